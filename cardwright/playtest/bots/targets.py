"""The targets that are worth a bot's try."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from cardwright.effects import steps as s
from cardwright.effects.expressions import Ref
from cardwright.effects.walk import walk
from cardwright.engine import choosing
from cardwright.engine.cards import CardAbility
from cardwright.engine.decisions import Decision
from cardwright.engine.match import Match
from cardwright.engine.state import Unit
from cardwright.playtest.bots.judgement import Judgement

_TWISTS = frozenset(("damage", "heal", "gain stat", "lose stat", "death"))
"""A card that hears one of these may gain by being hurt, or lose by being helped."""


def likely_answers(match: Match, decision: Decision, judgement: Judgement) -> Sequence[Any]:
    """Plain harm is for enemies, plain help for allies, and healing for the hurt."""
    choice = choosing.pending_choice(match)
    if choice is None or choice.chooser != "you":
        return decision.options
    purpose = _purpose(match.runs[-1].ability, choice.var)
    likely: dict[object, Any] = {}
    for thing in decision.options:
        if (unit := match.units.get(thing)) is None:
            likely[thing] = thing
        elif judgement.is_at_stake(match, thing) and _suits(unit, purpose, decision.player):
            likely.setdefault(judgement.likeness(match, thing), thing)
    return list(likely.values()) or decision.options


def _suits(unit: Unit, purpose: str | None, player: int) -> bool:
    if purpose == "heal" and unit.life >= unit.maximum:
        return False
    is_usual = purpose is None or (unit.player == player) == (purpose != "harm")
    return is_usual or not _TWISTS.isdisjoint(unit.card.hears)


@lru_cache(maxsize=4096)
def _purpose(ability: CardAbility, var: int) -> str | None:
    """`harm`, `help` or `heal`, if that is all that an ability does with a choice."""
    chosen, nodes = Ref(var), list(walk(ability.part))
    purposes = []
    for node in nodes:
        match node:
            case s.Damage(to, result=None) | s.ChangeStat(to, _, "lose", result=None) if to == chosen:
                purposes.append("harm")
            case s.Heal(to, "life" | "health") if to == chosen:
                purposes.append("heal")
            case s.ChangeStat(to, _, "gain") if to == chosen:
                purposes.append("help")
    is_plain = len(purposes) == nodes.count(chosen) and len(set(purposes)) == 1
    is_about_cost = any(getattr(node, "stat", "") == "cost" for node in nodes)
    return purposes[0] if is_plain and not is_about_cost else None
