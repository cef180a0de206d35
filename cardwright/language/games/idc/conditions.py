"""The conditions of Iron Druid Chronicles alone: who attacks, who blocks, and how many block."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.language.games.idc import events
from cardwright.language.lexing.words import NUMBER
from cardwright.language.meaning.conditions import history
from cardwright.language.meaning.conditions.counting import anything, bounded
from cardwright.language.meaning.conditions.states import BE, Asked, ask, is_passive
from cardwright.language.meaning.conditions.subjects import Asking
from cardwright.language.meaning.discourse import ANYTHING, UNIT, Things, other_side
from cardwright.language.meaning.frames import After, Aux, Filler, Frame, Several, Subject
from cardwright.language.meaning.nouns import selectors, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList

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


def _is_fighting(scope: Scope, subject: Asking) -> ex.Condition:
    return subject([ex.State("attacking" if scope.clause.action == "attack" else "blocking")])


CONDITIONS = (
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
    history.looking_back(events.EVENTS, "If an ally blocked this turn, draw a card."),
    Frame(
        ("attack", "block"),
        _is_fighting,
        "This minion gets +2/+0 while blocking.",
        lambda scope: scope.clause.verb and scope.clause.verb.form == "ing",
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
