""" "While" and "as long as": the condition of a lasting state, or how long an instruction's effect lasts."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import rewrite, walk
from cardwright.language.lexing.words import adjective, pronoun
from cardwright.language.meaning.conditions.reading import condition_of
from cardwright.language.meaning.nouns import anaphora, selectors
from cardwright.language.meaning.scope import THIS_EVENT, Scope
from cardwright.language.meaning.sentences import branching
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Subordinate

_IN_PLAY = st.Duration("while in play")
_STAYING = ((ex.State("in play"),), (ex.Fails(ex.State("dead")),))
_THIS_STAYS = tuple(ex.Matches(ex.This(), where) for where in _STAYING)


def says_how_long(scope: Scope, test: Subordinate) -> bool:
    """In a trigger, "while it is Burning" asks about that moment, but "while it is in play" is a length."""
    clause = test.clause
    stays = (
        clause.action == "survive" or clause.find_adverb("in play") or clause.find_object(adjective("alive"))
    )
    if not (scope.events and stays and _is_in_answer(scope, test)):
        return not scope.events
    # Only what can last has a length.
    return scope.line.rivals.choose(
        test, "could be how long this lasts, or a condition", (True, False), "decided"
    )


def _is_in_answer(scope: Scope, test: Subordinate) -> bool:
    """Whether it stands in the trigger's answer, and not in the trigger."""
    return test.joined_by == "," or any(
        part.start < test.start and part.clause.verb for part in scope.sentence
    )


def warn_if_asked_once(scope: Scope, test: Subordinate, steps: list[st.Step]) -> None:
    """In a trigger's answer, "as long as" is asked as the trigger runs, and can't end what it starts."""
    if test.word.value != "while" or not _is_in_answer(scope, test):
        return
    is_a_length = "long" in scope.written(test.word).lower()
    lasting = (
        (st.Apply, st.ChangeStat, st.TransferStat, st.TakeControl, st.Inflict) if is_a_length else st.Apply
    )
    if any(isinstance(step, lasting) and step.duration is not THIS_EVENT for step in steps):
        message = f"{scope.quote(test)} is asked once, as this happens, and doesn't say how long it lasts"
        scope.warn(
            test,
            "ambiguous",
            message,
            'write "if", or "while this card is in play", or give it a line with no trigger',
        )


def read(scope: Scope, test: Subordinate, body: Parts) -> None:
    is_leading = test.start < body[0].start
    if not is_leading:
        scope.mention(scope.this, body[0])
    if scope.states == "never":
        _for_as_long(scope, test, body, is_leading)
        return
    asking, stating = replace(scope, pure=True), replace(scope, states="always")
    if is_leading:
        condition, steps = condition_of(asking, test.clauses), branching.branch(stating, body).steps
        _check_pronoun(scope, test)
    else:
        steps = branching.branch(stating, body).steps
        condition = condition_of(replace(asking, testing="while"), test.clauses)
        if isinstance(condition, ex.Matches) and _is_many(scope, condition.subject):
            _of_each(scope, test, condition, steps)
            return
    if not all(map(_is_rule, steps)):
        raise Unreadable(test, '"while" needs a lasting state, and this is an instruction', 'write "if"')
    scope.emit(*(steps if condition in _THIS_STAYS else [st.If(condition, tuple(steps))]))


def _for_as_long(scope: Scope, test: Subordinate, body: Parts, is_leading: bool) -> None:
    condition = condition_of(replace(scope, pure=True) if is_leading else scope, test.clauses)
    if condition not in _THIS_STAYS:
        message = '"while" can only describe an ability that is always on'
        raise Unreadable(test, message, 'write "if", and say how long it lasts')
    steps = branching.branch(replace(scope, duration=_IN_PLAY), body).steps
    _check_pronoun(scope, test)
    if not any(getattr(node, "duration", None) == _IN_PLAY for node in walk(tuple(steps))):
        raise Unreadable(test, '"while" needs a lasting state, and this is an instruction', 'write "if"')
    scope.emit(*steps)


def _check_pronoun(scope: Scope, test: Subordinate) -> None:
    if (subject := test.clause.subject) and subject.first.head in pronoun("it", "he"):
        anaphora.check_only_self(scope, subject.first.head)


def _is_many(scope: Scope, selector: ex.Selector) -> bool:
    return any(m.things.selector == selector and m.things.plural for m in scope.discourse.mentions)


def _of_each(scope: Scope, test: Subordinate, condition: ex.Matches, steps: list[st.Step]) -> None:
    """ "Werewolves get +1/+0 while attacking" is asked of each of them."""
    those, narrowed = condition.subject, selectors.subset(condition.subject, list(condition.where))
    if not all(those in walk(step) for step in steps):
        raise Unreadable(test, "it isn't clear whether one of them is enough")
    scope.emit(*rewrite(tuple(steps), lambda node: narrowed if node == those else node))


def _is_rule(step: st.Step) -> bool:
    return (
        all(map(_is_rule, (*step.then, *step.otherwise)))
        if isinstance(step, st.If)
        else isinstance(step, st.Apply)
    )
