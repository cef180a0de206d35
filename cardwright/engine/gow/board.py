"""The board: Columns of two slots a side, with the Hero behind them all."""

from collections.abc import Callable
from functools import lru_cache

from cardwright.engine import events, zones
from cardwright.engine.cards import CardSpec
from cardwright.engine.gow.geometry import FRONT as FRONT
from cardwright.engine.gow.geometry import HERO as HERO
from cardwright.engine.gow.geometry import WEAPON as WEAPON
from cardwright.engine.gow.geometry import Geometry
from cardwright.engine.gow.state import Area, GowState, Layout
from cardwright.engine.state import Unit
from cardwright.model.blanks import in_words

LARGE = ("legendary", "mythic")
"""The rarities whose Troops take a whole Column."""

Grid = dict[int, Unit]


def grid(match: GowState, player: int) -> Grid:
    """A player's Troops and Hero, by slot."""
    units = match.units
    return {(unit := units[thing]).slot: unit for thing in match.seats[player].board}


def is_large(card: CardSpec) -> bool:
    return card.rarity in LARGE


def why_not_placed(shape: Geometry, side: Grid, card: CardSpec, slot: int) -> str | None:
    if slot not in shape.names:
        return f"A Troop goes in a slot from front 1 to back {shape.width}."
    if is_large(card):
        if sum(unit.slot >= FRONT and is_large(unit.card) for unit in side.values()) >= shape.legends:
            troops = "Troop" if shape.legends == 1 else "Troops"
            return f"A player may have only {in_words(shape.legends)} Legend or Mythic {troops} in play."
        if slot >= shape.back or slot in side or slot + shape.width in side:
            return "A Legend or a Mythic needs a wholly empty Column, and stands at its front."
    if slot in side:
        return "That slot is taken, and a Troop is never pushed back or replaced."
    if slot >= shape.back:
        if slot - shape.width not in side:
            return "A Back-Line slot can be filled only behind another Troop."
        if is_large(side[slot - shape.width].card):
            return "No Troop may stand behind a Legend or a Mythic."
    return None


def free_slots(shape: Geometry, side: Grid, card: CardSpec) -> list[int]:
    return [slot for slot in shape.names if slot not in side and not why_not_placed(shape, side, card, slot)]


Places = tuple[int, ...]


@lru_cache(maxsize=8192)
def _arrangement(
    shape: Geometry, slots: Places, large: Places
) -> tuple[Places, slice, tuple[tuple[int, int, int], ...], Places, tuple[Places, Places]]:
    """The parts of a `Layout` for some filled slots, with places in board order for the units."""
    back, width = shape.back, shape.width
    gaps = tuple(c for c in shape.columns if FRONT + c not in slots and back + c not in slots)
    backs = [(place, slot - width) for place, slot in enumerate(slots) if slot >= back]
    behind = [slot + width for slot in slots if FRONT <= slot < back and slot not in large]
    ordinary = tuple(slot for slot in (*range(FRONT, back), *behind) if slot not in slots)
    return (
        gaps,
        slice(1 if HERO in slots and not gaps else 0, len(slots) - len(backs)),
        tuple((ahead - FRONT + 1, slots.index(ahead), place) for place, ahead in backs if ahead in slots),
        tuple(place for place, ahead in backs if ahead not in slots),
        (ordinary, () if len(large) >= shape.legends else tuple(FRONT + column for column in gaps)),
    )


def layout(match: GowState, player: int) -> Layout:
    known, things = match.layouts[player], match.seats[player].board
    if known.board is things:
        return known
    slots, large = [], []
    for thing in things:
        unit = match.units[thing]
        slots.append(unit.slot)
        if unit.card.rarity in LARGE and unit.slot != HERO:
            large.append(unit.slot)
    gaps, exposed, pairs, risers, free = _arrangement(match.geometry, tuple(slots), tuple(large))
    known = Layout(
        things,
        gaps,
        things[exposed],
        tuple([(column, things[front], things[back]) for column, front, back in pairs]) if pairs else (),
        tuple([things[place] for place in risers]) if risers else (),
        free,
    )
    match.layouts = (known, match.layouts[1]) if player == 0 else (match.layouts[0], known)
    return known


def step_up(match: GowState) -> bool:
    """Move forward every Back-Line Troop with nobody before it, and say whether there was one."""
    moved = False
    for player in (match.active, 1 - match.active):
        known = match.layouts[player]
        if risers := (known if known.board is match.seats[player].board else layout(match, player)).risers:
            moved = True
            for thing in risers:
                match.units[thing].slot -= match.geometry.width
            zones.line_up(match, player)
            for thing in risers:
                match.tell(
                    "{0} stepped up to {slot}.",
                    thing,
                    slot=match.geometry.names[match.units[thing].slot],
                    event="move",
                )
                events.emit(match, "step up", None, thing)
    return moved


def change_places(match: GowState, first: Unit, second: Unit) -> None:
    first.slot, second.slot = second.slot, first.slot
    zones.line_up(match, first.player)
    if match.log is not None:
        match.tell("{0} and {1} changed places.", first.id, second.id, event="move")
    if "swap" in match.heard:
        for unit in (first, second):
            events.emit(match, "swap", None, unit.id)


def in_row(shape: Geometry, unit: Unit, row: str) -> bool:
    """A Mythic is in both Rows, and a Hero in neither."""
    if unit.slot < FRONT:
        return False
    return (
        unit.slot < shape.back if row == "front" else unit.slot >= shape.back or unit.card.rarity == "mythic"
    )


def row_area(match: GowState, player: int, row: str, wanted: Callable[[int], bool]) -> Area:
    shape = match.geometry
    units = sorted(grid(match, player).values(), key=lambda unit: shape.column_of(unit.slot))
    return Area(unit.id for unit in units if in_row(shape, unit, row) and wanted(unit.id))


def column_area(match: GowState, player: int, column: int, wanted: Callable[[int], bool]) -> Area:
    side = grid(match, player)
    troops = [side[slot].id for slot in (FRONT + column, match.geometry.back + column) if slot in side]
    hero = (side[HERO].id,) if HERO in side and wanted(side[HERO].id) else ()
    area = Area(filter(wanted, troops) if troops else hero)
    area.is_column, area.beyond = True, hero if troops else ()
    return area


def is_near(match: GowState, unit: Unit, relation: str, other: Unit) -> bool:
    """Whether `unit` stands so to `other`. Either may have just left play."""
    other, shape = match.wielder(other), match.geometry
    if unit.id == other.id:
        return relation in ("row", "column") and unit.slot >= FRONT
    if unit.bearer is not None:
        return False
    # A Hero stands behind every Column.
    columns = shape.columns if other.slot == HERO else (shape.column_of(other.slot),)
    if relation == "opposing":
        if unit.player == other.player:
            return False
        if unit.slot == HERO:
            return any(column in columns for column in layout(match, unit.player).gaps)
        return unit.slot < shape.back and shape.column_of(unit.slot) in columns
    if unit.slot == HERO or (unit.player != other.player and relation != "column"):
        return False
    aligned = shape.column_of(unit.slot) in columns
    if relation == "column":
        return aligned
    if other.slot == HERO:
        return relation in ("ahead", "adjacent") and unit.slot + shape.width not in grid(match, unit.player)
    same_row = any(in_row(shape, unit, row) and in_row(shape, other, row) for row in ("front", "back"))
    beside = same_row and abs(shape.column_of(unit.slot) - columns[0]) == 1
    # The Troop that stood behind one that has gone has stepped up into its slot by now.
    behind = aligned and other.slot < shape.back and (unit.slot >= shape.back or other.id not in match.units)
    ahead = aligned and unit.slot < other.slot
    found = {"row": same_row, "beside": beside, "ahead": ahead, "behind": behind}
    return beside or ahead or behind if relation == "adjacent" else found.get(relation, False)
