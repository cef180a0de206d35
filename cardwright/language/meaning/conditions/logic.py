"""The opposite of a condition, in its plainest form."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.language.meaning.discourse import NONE, ONE, other_side
from cardwright.language.meaning.nouns import selectors

_OPPOSITE: dict[str, ex.Comparison] = {"<": ">=", "<=": ">", ">=": "<", ">": "<="}


def any_of(things: ex.Selector) -> ex.Condition:
    return ex.Compare(ex.Count(things), ">=", ONE)


def none_of(things: ex.Selector) -> ex.Condition:
    return ex.Compare(ex.Count(things), "=", NONE)


def negated(condition: ex.Condition) -> ex.Condition:
    match condition:
        case ex.Not(inner):
            return inner
        case ex.Matches(ex.This() | ex.Bearer() | ex.Participant() as one, (test,)):
            return ex.Matches(one, (selectors.negated(test),))
        case ex.CoinShows(var, face):
            return ex.CoinShows(var, "tails" if face == "heads" else "heads")
        case ex.TurnOf(player):
            return ex.TurnOf(other_side(player))
        case ex.Compare(left, ">=", right) if right == ONE:
            return ex.Compare(left, "=", NONE)
        case ex.Compare(left, "=", right) if right == NONE:
            return ex.Compare(left, ">=", ONE)
        case ex.Compare(_, comparison, _) if comparison in _OPPOSITE:
            return replace(condition, comparison=_OPPOSITE[comparison])
    return ex.Not(condition)
