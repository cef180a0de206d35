"""The stats that every game works out alike. A game's table adds its own to `COMMON`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from cardwright.effects.expressions import RARITIES

if TYPE_CHECKING:
    from cardwright.engine.match import Match
    from cardwright.engine.state import Unit

Stats: TypeAlias = Mapping[str, Callable[[Any, Any], int]]
"""For each stat, what reads it off a match and one of its units."""


def _statuses(match: Match, unit: Unit, counted: tuple[str, ...] | Mapping[str, str]) -> int:
    return sum(status in counted for status in match.wielder(unit).statuses)


def _percent(_: Match, unit: Unit) -> int:
    return max(100 * unit.life // max(1, unit.maximum), 51 * (2 * unit.life > unit.maximum))


COMMON: Stats = {
    "attack": lambda _, unit: max(0, unit.attack + unit.aura),
    "life": lambda _, unit: unit.life,
    "health": lambda _, unit: unit.life,
    "armor": lambda _, unit: unit.armor,
    "strength": lambda _, unit: unit.life + unit.armor,
    "maximum": lambda _, unit: unit.maximum,
    "damage": lambda _, unit: unit.maximum - unit.life,
    "percent": _percent,
    "rarity": lambda _, unit: RARITIES.index(unit.card.rarity) + 1 if unit.card.rarity in RARITIES else 0,
    "excess": lambda _, unit: 0 if unit.life > 0 else unit.excess,
    "counters": lambda _, unit: sum(unit.counters.values()),
    "statuses": lambda match, unit: _statuses(match, unit, match.statuses.names),
    "negative statuses": lambda match, unit: _statuses(match, unit, match.statuses.negative),
    "positive statuses": lambda match, unit: _statuses(match, unit, match.statuses.positive),
}
