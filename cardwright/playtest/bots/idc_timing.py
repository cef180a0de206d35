"""Which Iron Druid Spells and Skills are worth a bot's try in each spell phase.

Nothing dies before the turn's end, so most of them lose nothing by waiting to see the fight.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cardwright.effects import rules as r
from cardwright.effects import steps as s
from cardwright.effects.expressions import Bearer, InPhase, This
from cardwright.effects.walk import walk
from cardwright.engine.cards import CardAbility
from cardwright.engine.decisions import Move
from cardwright.engine.idc.state import FIRST_SPELLS, SECOND_SPELLS, IdcState

_STEERING = s.Choose | s.If | s.Attempt | s.ForEach | s.Roll | s.Flip | s.Perform
_CHANGES_WHO_FIGHTS = r.Restriction | s.TakeControl | s.Move | s.Destroy | s.Summon | s.Play | s.Transform
_CAN_WAIT = s.Damage | s.Heal | s.Draw | s.ChangeResource | s.Reveal | s.PickUp | s.Shuffle
_EARLY_KEYWORDS = ("attack at once", "one blocker")


class _Timing(NamedTuple):
    is_early: bool
    """It may change who attacks or blocks."""
    is_for_a_fight: bool
    is_timed: bool
    """Its text names a phase."""
    is_passing: bool
    """All that it does is to help in this turn's fight, or to keep a minion alive to the turn's end."""
    heals: bool
    """And does nothing else."""
    is_personal: bool
    """It matters which copy of the card uses it."""


def timely(match: IdcState, player: int, moves: Iterable[Move]) -> list[Move]:
    units = [match.units[thing] for thing in match.seats[player].board]
    different: dict[object, Move] = {}
    for move in moves:
        assert move.card is not None
        ability = match.powers[move.card][move].ability
        timing = _timing(ability)
        if match.phase == FIRST_SPELLS:
            is_wanted = timing.is_early
        elif match.phase == SECOND_SPELLS:
            is_wanted = timing.is_for_a_fight and bool(match.attackers)
        elif timing.is_passing:
            is_wanted = any(unit.life <= 0 for unit in units)
        else:
            is_wanted = not timing.heals or any(unit.life < unit.maximum for unit in units)
        if is_wanted or timing.is_timed:
            different.setdefault(move if timing.is_personal else ability, move)
    return list(different.values())


def can_wait(ability: CardAbility) -> bool:
    return not _timing(ability).is_for_a_fight


@lru_cache(maxsize=4096)
def _timing(ability: CardAbility) -> _Timing:
    nodes = list(walk(ability.part))
    deeds = [node for node in nodes if isinstance(node, s.Step) and not isinstance(node, _STEERING)]
    return _Timing(
        any(
            isinstance(n, _CHANGES_WHO_FIGHTS) or getattr(n, "keyword", "") in _EARLY_KEYWORDS for n in nodes
        ),
        not all(isinstance(step, _CAN_WAIT) for step in deeds),
        any(isinstance(node, InPhase) for node in nodes),
        all(map(_is_passing, deeds)),
        all(isinstance(step, s.Heal) and step.stat == "health" for step in deeds),
        any(isinstance(node, This | Bearer) for node in nodes),
    )


def _is_passing(step: s.Step) -> bool:
    match step:
        case s.ChangeStat(_, stat, mode, _, s.THIS_TURN):
            return stat == "attack" or mode == "gain"
        case s.Apply(r.Permission(_, keyword), s.THIS_TURN):
            return keyword not in ("cast at once", "act at once")
        case s.Apply(r.Restriction(_, deed), s.THIS_TURN):
            return deed in ("attack", "block", "be blocked")
        case s.Apply(r.Modify(event, "prevent" | "absorb" | "subtract"), s.THIS_TURN):
            return event.kind == "damage"
    return False
