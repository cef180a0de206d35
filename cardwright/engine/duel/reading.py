"""What an effect reads in a duel that it reads nowhere else, or differently."""

from collections.abc import Sequence

from cardwright.effects import expressions as x
from cardwright.engine import reading
from cardwright.engine.duel import changes, combat, gifts
from cardwright.engine.duel.state import DuelState, DuelUnit
from cardwright.engine.duel.texts import LEADER, UNIT, WEAPON
from cardwright.engine.state import Run
from cardwright.engine.stats import COMMON, Stats
from cardwright.engine.table import Verbs

READERS = Verbs()
_EVERYONE, _PARTS = slice(None), {LEADER: slice(1), UNIT: slice(1, None)}
_HAS = reading.FILTERS[x.Has]


@READERS.reads(x.Units)
def _units(match: DuelState, run: Run, node: x.Units) -> Sequence[int]:
    """Most ask first for a type, which the order of a board tells without a look at each."""
    where, part = node.where, _EVERYONE
    if where and type(first := where[0]) is x.Has and first.aspect == "type" and first.value in _PARTS:
        where, part = where[1:], _PARTS[first.value]
    if node.side == "both":
        things = match.seats[match.active].board[part] + match.seats[1 - match.active].board[part]
    else:
        things = match.seats[run.player if node.side == "you" else 1 - run.player].board[part]
    return reading.kept(match, run, things, where) if where else things


@READERS.reads(x.Cards)
def _cards(match: DuelState, run: Run, node: x.Cards) -> Sequence[int]:
    if node.zone == "relics":
        relics = [
            thing for player in reading.players(match, run, node.player) for thing in match.relics_of(player)
        ]
        return reading.kept(match, run, relics, node.where)
    things = reading.SELECTORS[x.Cards](match, run, node)
    if node.zone != "discard" or not any(map(_asks_of_death, node.where)):
        return things
    # A token that died is in no discard pile, and is among the dead all the same.
    piles = (match.seats[player].piles["removed"] for player in reading.players(match, run, node.player))
    tokens = [thing for pile in piles for thing in pile if thing in match.perished]
    return [*things, *reading.kept(match, run, tokens, node.where)]


def _asks_of_death(test: x.Filter) -> bool:
    return test == x.State("dead") or (isinstance(test, x.TookPart) and test.kind == "death")


@READERS.reads(x.Has)
def _has(match: DuelState, run: Run, node: x.Has, thing: int) -> bool:
    if node.aspect == "type":
        return match.cards[thing].type == node.value
    return gifts.has(match, thing, node.value) if node.aspect == "keyword" else _HAS(match, run, node, thing)


def _durability(match: DuelState, unit: DuelUnit) -> int:
    if unit.card.type == WEAPON:
        return unit.life
    return match.units[unit.gear[0]].life if unit.gear else 0


def _position(match: DuelState, unit: DuelUnit) -> int:
    """From 1 on the left, in a row or in a hand."""
    seat = match.seats[match.owners[unit.id]]
    if match.zones[unit.id] == "hand":
        return seat.piles["hand"].index(unit.id) + 1
    return sum(match.units[t].slot < unit.slot for t in seat.board) if unit.card.type == UNIT else 0


def _rarity(match: DuelState, unit: DuelUnit) -> int:
    fields = match.catalog.definition.get("fields", {}) if match.catalog else {}
    listed = [value["name"].lower() for value in fields.get("rarity", {}).get("values", ())]
    return listed.index(unit.card.rarity) + 1 if unit.card.rarity in listed else 0


STATS: Stats = {
    **COMMON,
    "attack": lambda match, unit: max(
        0, combat.attack_of(match, unit) + changes.bonus_in_pile(match, unit, "attack")
    ),
    "health": lambda match, unit: unit.life + changes.bonus_in_pile(match, unit, "health"),
    "cost": lambda match, unit: changes.cost(match, unit.id),
    "original cost": lambda match, unit: match.prints[unit.id].cost,
    "durability": _durability,
    "excess": lambda _, unit: max(0, -unit.life),
    "position": _position,
    "rarity": _rarity,
    changes.REMAINING: COMMON["health"],
}
