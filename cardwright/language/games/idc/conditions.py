"""The conditions of Iron Druid Chronicles alone: who attacks, who blocks, and how many block."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.language.games.idc import events
from cardwright.language.lexing.words import NUMBER, det, link, noun, pronoun
from cardwright.language.meaning.amounts import comparisons
from cardwright.language.meaning.conditions import history
from cardwright.language.meaning.conditions.counting import anything, bounded
from cardwright.language.meaning.conditions.states import BE, Asked, ask, is_passive
from cardwright.language.meaning.conditions.subjects import Asking
from cardwright.language.meaning.discourse import ANYTHING, UNIT, Things, other_side
from cardwright.language.meaning.frames import (
    After,
    Aux,
    Filler,
    Frame,
    Object,
    One,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import filters, kinds, selectors, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList, Phrase

_ATTACKER = Subject(
    Filler("UNIT", anything, lambda scope, nouns: targets.target(scope, nouns, UNIT)),
    lambda scope: scope.mention(scope.me(), scope.clause),
)
_SO_MANY = Several("NUMBER minions", lambda scope, phrase: phrase.find(NUMBER))


def _blocked_by_many(scope: Scope, blocked: Things, by: NounList | None) -> ex.Condition:
    """With no number, it is double blocked."""
    if blocked.plural:
        raise Unreadable(scope.clause, "blockers can be counted for one attacker at a time")
    several: tuple[ex.Comparison, ex.Amount, None] = (">=", ex.Number(2), None)
    comparison, amount, counted = bounded(scope, by, "blockers") if by else several
    minions = ex.Units("both", (ex.Has("type", scope.dialect.fighter),))
    blockers = targets.pool(scope, counted, UNIT).selector if counted else minions
    if isinstance(blockers, ex.Units):
        blockers = replace(blockers, side=other_side(blocked.side))
    blocking = selectors.subset(blockers, [ex.Near("blocking", blocked.selector)])
    return ex.Compare(ex.Count(blocking), comparison, amount)


def _is_under_way(scope: Scope) -> bool:
    """In "Can't attack unless another Witch attacks", they attack together."""
    verb, first = scope.clause.verb, scope.sentence[0].clause if scope.sentence else scope.clause
    is_company = (
        first.action == scope.clause.action == "attack" and first.find_aux("can't") and not scope.clause.aux
    )
    return verb is not None and (verb.form == "ing" or (bool(is_company) and verb.form != "past"))


def _is_fighting(scope: Scope, subject: Asking) -> ex.Condition:
    return subject([ex.State("attacking" if scope.clause.action == "attack" else "blocking")])


def _is_fighting_with(scope: Scope, subject: Asking, foes: NounList) -> ex.Condition:
    each = [filters.of_link(scope, "fighting", phrase) for phrase in foes.each()]
    if not all(each) or (len(each) > 1 and not foes.is_choice):
        raise Unreadable(foes, "a card can ask only whether it blocks a minion, or is blocked by one")
    return subject([selectors.either(tests[0] for tests in each)])


def _is_the_roll(scope: Scope, phrase: Phrase) -> bool:
    discourse = scope.discourse
    has_rolled = bool(discourse.outcomes) and discourse.outcomes[-1].verb == "roll"
    return phrase.head in pronoun("it") and has_rolled


def _roll_beats(scope: Scope, bound: Phrase) -> ex.Condition:
    roll = ex.Value(scope.discourse.outcomes[-1].var)
    comparison, other, rest = comparisons.comparison(scope, bound)
    kinds.finish(rest)
    return ex.Compare(roll, comparison, other)


def _is_carried_by(scope: Scope, bearers: NounList) -> ex.Condition:
    return ex.Matches(
        scope.mention(scope.me(), scope.clause).selector, tuple(filters.predicate(scope, bearers))
    )


CONDITIONS = (
    Frame(
        ("", "be", "equip"),
        _is_carried_by,
        "If equipped to a Witch, the bearer gets +1/+1.",
        lambda scope: scope.is_equipment,
        _be=BE,
        _item=Subject(Wording("this item", noun("magic item") | pronoun("this"), det("this")), None),
        bearers=After(("attached to", "to"), Several("UNITS", lambda scope, phrase: phrase.find(det("a")))),
    ),
    Frame(
        "be",
        _roll_beats,
        "Roll a die. If it is higher than this minion's attack, draw a card.",
        _roll=Subject(Filler("it", _is_the_roll, lambda scope, nouns: nouns.one().only())),
        bound=Object(One("higher than AMOUNT", lambda scope, p: p.is_bare and p.qualifier(link("than")))),
    ),
    Frame(
        "block",
        _blocked_by_many,
        "If this minion is blocked by two or more minions, draw a card.",
        _be=Aux("be"),
        blocked=_ATTACKER,
        by=After("by", _SO_MANY),
    ),
    Frame(
        "double block",
        _blocked_by_many,
        "If this minion is double blocked, draw a card.",
        _be=Aux("be"),
        blocked=_ATTACKER,
        by=After("by", _SO_MANY, None),
    ),
    Frame(
        "fight",
        _is_fighting_with,
        "This minion gets +2/+0 while fighting a Giant.",
        lambda scope: scope.clause.verb and scope.clause.verb.form == "ing",
        _be=BE,
        subject=Asked(ANYTHING),
        foes=Object(Several("UNITS", kinds.is_thing)),
    ),
    history.looking_back(events.EVENTS, "If an ally blocked this turn, draw a card."),
    Frame(
        ("attack", "block"),
        _is_fighting,
        "This minion gets +2/+0 while blocking.",
        _is_under_way,
        _be=BE,
        subject=Asked(ANYTHING),
    ),
    Frame(
        "block",
        ask,
        "If this minion is blocked, draw a card.",
        is_passive,
        _be=BE,
        subject=Asked(ANYTHING),
        tests=[ex.State("blocked")],
    ),
)
