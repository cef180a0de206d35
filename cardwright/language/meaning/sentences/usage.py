"""Sentences about when an ability may be used, or its card played, and not about what it does."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects.abilities import Spell
from cardwright.effects.steps import Duration
from cardwright.language.lexing.words import Adverbial, adjective, det, noun, pronoun
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.conditions import logic
from cardwright.language.meaning.conditions.reading import condition_of
from cardwright.language.meaning.discourse import ONE
from cardwright.language.meaning.nouns import players
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import flow, scoping
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax import tree
from cardwright.language.syntax.rewriting import implied, joined, with_clause
from cardwright.language.syntax.tree import Clause, Moment, NounList, Opening, Order, Subordinate, Trigger

_PHASES: tuple[Adverbial, ...] = (
    *("phase 1", "phase 2", "phase 3", "phase 1 2", "phase 2 3", "phase 1 3"),
    *("your phase 1", "your phase 2", "your phase 3"),
)


_AT_ONCE = (
    "heal",
    "draw",
    "discard",
    "destroy",
    "return",
    "sacrifice",
    "spend",
    "look at",
    "move",
    "remove",
    "damage",
)


def _is_this(nouns: NounList) -> bool:
    return nouns.first.head in pronoun("this", "self") or nouns.first.find(det("this")) is not None


def _said_of_this(clause: Clause) -> Clause | None:
    """The rest of a clause whose verb is done to this card or this ability, if it is."""
    subject, named = clause.subject, clause.find_object(lambda phrase: not times.is_time(phrase))
    if subject and not (_is_this(subject) or subject.first.head in pronoun("you")):
        return None
    if named and named.nouns and not _is_this(named.nouns):
        return None
    for nouns in filter(None, (subject, named.nouns if named else None)):
        nouns.one().only(det("this"))
    return clause.without(subject, named, clause.find_aux("can", "may"), clause.find_aux("be"))


def is_about_use(scope: Scope, parts: Parts, is_limited: bool) -> bool:
    """Read "Once per round." or "Use only during your opponent's turn.", if the sentence is such."""
    clause, barred = parts[0].clause, parts[0].clause.find_aux("can't")
    if isinstance(parts[0], Subordinate):
        return False
    if clause.action in ("activate", "cast"):
        is_this = clause.find_aux("be") or (clause.find_object() and scope.line.heading.prefix)
        is_clear = (is_this and len(parts) == 2 and scoping.test_word(parts[1])) if barred else True
        rest = _said_of_this(clause) if is_clear and not clause.find_adverb("when played") else None
    else:
        says_when = len(parts) == 1 and not clause.verb and (is_limited or clause.find_adverb(*_PHASES))
        rest = clause if says_when and all(a.value in ("only", *_PHASES) for a in clause.arguments) else None
    if rest is None:
        return False
    if len(parts) == 1 and not (rest.arguments or is_limited):
        message = f"{scope.quote(clause)} doesn't say when, or what"
        scope.warn(clause, "does-nothing", message, 'remove it, or go on with "only if …"')
    _timing(scope, rest.without(barred))
    for part in parts[1:]:
        if isinstance(part, Subordinate):
            _requirement(scope, part, is_barred=barred is not None)
        elif part.clause.verb and part.clause.verb.start >= part.start:
            raise Leftover(part)
        else:
            _timing(scope, replace(part.clause, subject=None, aux=()))
    return True


def _timing(scope: Scope, clause: Clause) -> None:
    only = clause.find_adverb("only") or clause.find_aux("only")
    clause = _phase(scope, clause).without(only, clause.find_aux("only"))
    if scope.line.heading.limit is None:
        # That is the rule already.
        clause = clause.without(clause.find_adverb("unlimited"))
    phase = clause.find_after("during", "in", test=lambda p: p.head in noun("phase") and p.find(det("any")))
    if when := clause.find_adverb("any time") or phase:
        if when.nouns:
            when.nouns.one().only(det("any"))
        scope.findings.any_turn = True
    elif (when := clause.find_after("during", "on", "of", test=noun("turn"))) and when.nouns:
        side, rest = times.whose_turn(scope, when.nouns.one())
        rest.only(None if side else det("any"))
        scope.findings.any_turn = side != "you"
        if side and side != "both" and (only or side == "you"):
            scope.require(ex.TurnOf(side))
    clause.only(when)


def _requirement(scope: Scope, test: Subordinate, is_barred: bool) -> None:
    is_state = test.word.value == "when" and test.clause.action in ("be", "have", "control")
    if not (scoping.test_word(test) or is_state):
        raise Leftover(test)
    first = _phase(scope, test.clause)
    clauses = (first.without(first.find_adverb("only")), *test.clauses[1:])
    is_unless = (test.word.value == "unless") != is_barred
    condition = _attack_under_way(scope, clauses, is_unless) or condition_of(
        replace(scope, pure=True), clauses
    )
    scope.require(logic.negated(condition) if is_unless else condition)


def _attack_under_way(scope: Scope, clauses: tuple[Clause, ...], is_unless: bool) -> ex.Condition | None:
    """ "While your opponent is attacking", which names a moment of their turn."""
    clause = clauses[0]
    state, subject = clause.find_object(adjective("attacking")), clause.subject
    if not (
        state and state.nouns and subject and players.is_player(scope, subject.first) and len(clauses) == 1
    ):
        return None
    state.nouns.one().only()
    clause.only(state, subject)
    side = players.side(scope, subject)
    scope.findings.any_turn |= side != "you" and not is_unless
    return ex.Compare(ex.Count(ex.Units(side, (ex.State("attacking"),))), ">=", ONE)


def _phase(scope: Scope, clause: Clause) -> Clause:
    if (phase := clause.find_adverb(*_PHASES)) is None:
        return clause
    scope.require(ex.InPhase(tuple(int(piece) for piece in phase.value.split() if piece.isdigit())))
    if phase.value.startswith("your"):
        scope.require(ex.TurnOf("you"))
    return clause.without(phase, clause.find_adverb("only"))


def without_phase(scope: Scope, parts: Parts) -> Parts:
    """A phase that covers all of an ability's first sentence says when the ability is used."""
    covers_all = isinstance(parts[0], Opening) or len(parts) == 1
    if scope.line.heading.prefix is not None and (untimed := _without_turn(scope, parts, covers_all)):
        return untimed
    return (with_clause(parts[0], _phase(scope, parts[0].clause)), *parts[1:]) if covers_all else parts


def _without_turn(scope: Scope, parts: Parts, covers_all: bool) -> Parts | None:
    """So does "during your opponent's turn", of what happens at once and so can't last that long."""
    clause, is_opening = parts[0].clause, isinstance(parts[0], Opening)
    when = clause.find_adverb("any time") or clause.find_after("during", "on", test=noun("turn"))
    if (
        not (when and covers_all)
        or isinstance(when, Duration | Moment)
        or scope.line.heading.use == "automatic"
    ):
        return None
    if any(isinstance(part, Trigger) or part.clause.moment for part in parts):
        return None
    only, main = clause.find_adverb("only"), parts[-1].clause
    is_meant = is_opening or only or clause.find_aux("may", "can")
    if when.nouns and not (
        is_meant
        and (main.action in _AT_ONCE or (main.action == "deal" and not main.subject))
        and not main.find_aux("can't")
    ):
        return None
    _timing(scope, Clause(back=(when, only or tree.Adverbial(implied("adverb", "only", when), None))))
    rest = clause.without(when, only)
    if is_opening and not rest.arguments:
        return (joined(parts[1]), *parts[2:])
    return (with_clause(parts[0], rest), *parts[1:])


def is_about_cost(scope: Scope, parts: Parts) -> bool:
    """ "This spell costs 1 less if you control a Witch"."""
    orders = [part.clause for part in parts if isinstance(part, Order)]
    if len(orders) != 1 or orders[0].action != "cost":
        return False
    return isinstance(scope.line.heading.prefix, Spell) and (
        not orders[0].subject or _is_this(orders[0].subject)
    )


def play_terms(scope: Scope, parts: Parts) -> rules.PlayTerms | None:
    """ "Can only be played if you control a Witch", "To play this minion, discard a card"."""
    if scope.line.heading.prefix is not None:
        return None
    if purpose := parts[0].clause.find_adverb("to play") or parts[-1].clause.find_adverb("to play"):
        with replace(scope, states="never").sealed() as inner:
            flow.chain(inner, tuple(with_clause(part, part.clause.without(purpose)) for part in parts))
        if not inner.steps:
            raise Unreadable(parts[0], f"{scope.quote(parts[0])} doesn't say what it costs")
        return rules.PlayTerms(None, tuple(inner.steps))
    clause, test = parts[0].clause, scoping.test_word(parts[-1])
    names_it = clause.action == "play" and (
        clause.find_aux("be") or clause.find_object() or not clause.subject
    )
    if not (
        names_it
        and len(parts) == 2
        and test
        and isinstance(parts[0], Order)
        and (rest := _said_of_this(clause))
    ):
        return None
    barred = rest.find_aux("can't")
    rest.only(barred, rest.find_aux("only"), rest.find_adverb("only"))
    condition = condition_of(replace(scope, pure=True), parts[-1].clauses)
    return rules.PlayTerms(logic.negated(condition) if bool(barred) != (test == "unless") else condition)
