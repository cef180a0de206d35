"""Who a state is asked of: one unit, each of a list, some or all of a group."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import NAME, NUMBER, TAG, Word, adjective, det, noun, predet, pronoun
from cardwright.language.meaning.conditions.counting import bounded, with_first
from cardwright.language.meaning.conditions.logic import any_of, none_of
from cardwright.language.meaning.discourse import UNIT, Things, Want
from cardwright.language.meaning.nouns import anaphora, descriptions, owners, results, selectors, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList, Phrase

Asking: TypeAlias = Callable[[Sequence[ex.Filter]], ex.Condition]
"""A subject that has been read, and waits for what is said of it, which may refer to it."""

DEAD, IN_PLAY, EQUIPPED = ex.State("dead"), ex.State("in play"), ex.State("equipped")
_EVERY = det("all", "each", "both") | predet("all", "each", "both")
_SOME = det("a", "any", "no", "another") | predet("any", "some") | NUMBER


def asked_of(scope: Scope, subject: NounList | None, want: Want, named_only: bool = False) -> Asking:
    """With `named_only`, "an enemy" is one of the units that the ability has named."""
    if subject is None:
        # "Poison an enemy. If already Poisoned, …" is about the unit last named.
        named = anaphora.by_noun(scope, scope.clause, UNIT, lambda earlier: True)
        meant = scope.mention(named if named and not named.is_self else scope.me(), scope.clause)
        return lambda tests: ex.Matches(meant.selector, selectors.ordered(tests))
    phrase = subject.first
    if phrase.head in pronoun("it", "them") | det("both"):
        _check_not_of_a_rule(scope, phrase)
    is_other_card = phrase.head in NAME and phrase.head.value != scope.line.bearer.id and not phrase.words
    if len(subject.members) > 1 and not subject.is_choice and all(m.find(_SOME) for m in subject.members):
        # "An Elf and an Orc" asks for one of each.
        parts = [_of_group(scope, NounList((member,)), want, named_only) for member in subject.all()]
        return lambda tests: ex.AllOf(tuple(part(tests) for part in parts))
    if is_other_card or phrase.find(_SOME | _EVERY):
        return _of_group(scope, subject, want, named_only)
    if len(subject.members) > 1 and all(map(anaphora.is_pointing, subject.members)):
        units = [targets.target(scope, member, want) for member in subject.each()]
        if not any(unit.plural for unit in units):
            joined = ex.AnyOf if subject.is_choice else ex.AllOf
            return lambda tests: joined(
                tuple(ex.Matches(u.selector, selectors.ordered(tests)) for u in units)
            )
    if phrase.head.plural and not phrase.find(det("these", "the")):
        return _of_group(scope, subject, want, named_only)
    found = targets.target(scope, subject, want)
    is_each = phrase.head in pronoun() and scope.testing == "while"
    if found.plural and not isinstance(found.selector, ex.Ref) and not is_each:
        message = f"it isn't clear whether one of {scope.quote(subject)} is enough"
        raise Unreadable(subject, message, 'write "any of them"')
    return partial(_of_one, scope, found)


def _check_not_of_a_rule(scope: Scope, they: Phrase) -> None:
    """In "Can block two attackers if they are Giants", they are no units that a condition can look at."""
    lists = [
        a.nouns for part in scope.sentence for a in part.clause.arguments if a.nouns and a.end < they.start
    ]
    named = next((n for n in lists if _could_be_meant(n.first, they)), None)
    if named is None or not all(mention.things.is_self for mention in scope.discourse.mentions):
        return
    message, help = (
        f"{scope.quote(they)} can't stand for {scope.quote(named)}",
        "describe them in the rule itself",
    )
    if they.leads:
        raise Unreadable(they, message, help, "unclear-pronoun")
    scope.warn(they, "ambiguous", f"{message}, so it is read as this card", help)


def _could_be_meant(named: Phrase, they: Phrase) -> bool:
    is_units = named.head in noun("troop", "minion", "unit", "ally", "enemy", "attacker", "blocker") | TAG
    is_one = not named.head.plural and named.find(det("a") | NUMBER) is not None
    return is_units and (is_one or (named.head.plural and they.head not in pronoun("it")))


def _of_one(scope: Scope, found: Things, said: Sequence[ex.Filter]) -> ex.Condition:
    tests = selectors.ordered(said)
    for stat in sorted({test.stat for test in tests if isinstance(test, ex.Measures)}):
        found = owners.holder_of(scope, found, stat, reading=True)
    if found.kind == "equipment" and tests == (EQUIPPED,):
        # An item is equipped for as long as it is in play.
        tests = (IN_PLAY,)
    if isinstance(found.selector, ex.Units):
        # A dead Hero is no longer among the units.
        is_leader = scope.dialect.leader in found.nouns
        if tests == (IN_PLAY,) or (is_leader and tests == (ex.Fails(DEAD),)):
            return any_of(found.selector)
        if is_leader and tests == (DEAD,):
            return none_of(found.selector)
    return ex.Matches(found.selector, tests)


def _of_group(scope: Scope, subject: NounList, want: Want, named_only: bool) -> Asking:
    phrase = subject.first
    every = phrase.find(_EVERY)
    if phrase.head in det("both"):
        phrase = replace(phrase, head=Word("pronoun", "them", phrase.head.start, phrase.head.end))
    comparison, amount, counted = bounded(scope, with_first(subject, phrase.without(_EVERY, predet("any"))))
    is_pronoun = phrase.head in pronoun()
    if named_only and not is_pronoun:
        group = _among_named(scope, counted.one())
    else:
        found = targets.pool(scope, counted, want)
        found = _or_those_hit(scope, phrase, found)
        group = scope.discourse.mention(found, subject.start, closed=not is_pronoun).selector

    def all_are(tests: Sequence[ex.Filter]) -> ex.Condition:
        if len(tests) != 1:
            raise Unreadable(subject, '"all" can be checked for one thing at a time')
        among = _with_the_dead(scope, subject, group) if DEAD in tests else group
        return none_of(selectors.subset(among, [selectors.negated(tests[0])]))

    def some_are(tests: Sequence[ex.Filter]) -> ex.Condition:
        among = _with_the_dead(scope, subject, group) if DEAD in tests else group
        implied = {ex.Units: IN_PLAY, ex.Attached: EQUIPPED}.get(type(among))
        passing = selectors.subset(among, [test for test in tests if test != implied])
        return ex.Compare(ex.Count(passing), comparison, amount)

    return all_are if every else some_are


def _or_those_hit(scope: Scope, phrase: Phrase, found: Things) -> Things:
    """After "Silence all enemy Troops", "if any Troop was already Silenced" asks about those."""
    is_already = scope.clause.find_aux("already") or scope.clause.find_adverb("already")
    aimed = results.last_aimed_at(scope) if is_already and not phrase.find(adjective("other")) else None
    if not (aimed and isinstance(found.selector, ex.Units) and found.side == "both"):
        return found
    return replace(aimed, selector=selectors.subset(aimed.selector, found.selector.where))


def _among_named(scope: Scope, phrase: Phrase) -> ex.Selector:
    named = anaphora.by_noun(scope, phrase, UNIT, lambda earlier: True)
    side, _, tests, rest = descriptions.classify(scope, phrase)
    if named is None:
        raise anaphora.unnamed(scope, phrase)
    rest.only()
    return selectors.subset(
        named.selector, [*tests, *([ex.Has("side", side)] if side and side != named.side else [])]
    )


def _with_the_dead(scope: Scope, subject: NounList, group: ex.Selector) -> ex.Selector:
    """The dead have left the board, so they are looked for among the units that the ability picked."""
    if not isinstance(group, ex.Units):
        return group
    named = anaphora.by_noun(scope, subject.first, UNIT, lambda earlier: isinstance(earlier.selector, ex.Ref))
    if named is None:
        raise Unreadable(subject, "this doesn't say when", 'add "this turn", or start with "When"')
    return selectors.subset(named.selector, list(group.where))
