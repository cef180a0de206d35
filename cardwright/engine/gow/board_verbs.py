"""The steps that aim at Rows and Columns, and that move Troops."""

from cardwright.effects import steps as s
from cardwright.engine import reading, standing, timing, verbs, zones
from cardwright.engine.gow import board
from cardwright.engine.gow.aiming import ask_slot, slots_for
from cardwright.engine.gow.state import Area, GowState
from cardwright.engine.state import Run, Unit
from cardwright.engine.table import Verbs
from cardwright.engine.verbs import fighters, push_each

VERBS = Verbs()


@VERBS.runs(s.ChooseArea)
def _choose_area(match: GowState, run: Run, step: s.ChooseArea) -> None:
    names = ["front", "back"] if step.shape == "row" else [f"column {c + 1}" for c in match.geometry.columns]
    occupied = [name for name in names if _area(match, run, step, name)]
    if step.pick == "random":
        _area_chosen(match, step, match.chance.pick(occupied or names))
        return
    prompt, empty = f"Choose a {step.shape.title()}", [name for name in names if name not in occupied]
    match.ask(run.player, step.shape, prompt, occupied or names[:1], _area_chosen, step, also=empty)


def _area(match: GowState, run: Run, step: s.ChooseArea, name: str) -> Area:
    def wanted(thing: int) -> bool:
        return reading.passes(match, run, step.where, thing)

    parts = [
        board.row_area(match, player, name, wanted)
        if step.shape == "row"
        else board.column_area(match, player, int(name[-1]) - 1, wanted)
        for player in reading.players(match, run, step.side)
    ]
    area = Area(thing for part in parts for thing in part)
    area.is_column, area.beyond = parts[-1].is_column, parts[-1].beyond
    return area


def _area_chosen(match: GowState, step: s.ChooseArea, name: str) -> None:
    run = match.runs[-1]
    run.vars[step.var] = _area(match, run, step, name)
    match.tell("{0} aimed at {area}.", run.source, area=name if step.shape == "column" else f"the {name} Row")


def _movable(match: GowState, run: Run, step: s.Reposition | s.Exchange) -> list[Unit]:
    troops = [unit for unit in verbs.in_play(match, run, step.what) if unit.slot >= board.FRONT]
    return [unit for unit in troops if not standing.restriction(match, unit.id, "swap", run.source)]


def _partner(match: GowState, run: Run, unit: Unit, to: str) -> Unit | None:
    """The other Troop of a Column, if swapping with it takes a unit where it should go."""
    in_front = unit.slot < match.geometry.back
    other = board.grid(match, unit.player).get(
        unit.slot + match.geometry.width if in_front else unit.slot - match.geometry.width
    )
    if other is None or to == ("front" if in_front else "back"):
        return None
    return None if standing.restriction(match, other.id, "swap", run.source) else other


def _slots_elsewhere(match: GowState, unit: Unit, to: str) -> list[int]:
    side = board.grid(match, unit.player)
    taken = side.keys() - {board.HERO} if to == "empty column" else {unit.slot}
    barred = set(map(match.geometry.column_of, taken))
    del side[unit.slot]
    return [
        slot
        for slot in board.free_slots(match.geometry, side, unit.card)
        if match.geometry.column_of(slot) not in barred
    ]


@VERBS.runs(s.Reposition)
def _reposition(match: GowState, run: Run, step: s.Reposition) -> None:
    units = _movable(match, run, step)
    if step.to in ("column", "empty column"):
        push_each(match, [unit.id for unit in units], _change_column, step.to)
        return
    moved = set()
    for unit in units:
        if unit.id not in moved and (other := _partner(match, run, unit, step.to)) is not None:
            moved.add(other.id)
            board.change_places(match, unit, other)


@VERBS.can(s.Reposition)
def _can_reposition(match: GowState, run: Run, step: s.Reposition) -> bool:
    return any(
        _slots_elsewhere(match, unit, step.to)
        if step.to.endswith("column")
        else _partner(match, run, unit, step.to)
        for unit in _movable(match, run, step)
    )


def _change_column(match: GowState, thing: int, to: str) -> None:
    board.step_up(match)
    ask_slot(match, thing, _slots_elsewhere(match, match.units[thing], to), _column_changed)


def _column_changed(match: GowState, thing: int, slot: str) -> None:
    unit = match.units[thing]
    unit.slot = match.geometry.slots[slot]
    zones.line_up(match, unit.player)
    match.tell("{0} moved to {slot}.", thing, slot=slot, event="move")


def _exchangeable(match: GowState, run: Run, step: s.Exchange) -> tuple[Unit, Unit] | None:
    units = _movable(match, run, step)
    if len(units) < 2 or units[0].player != units[1].player:
        return None
    first, second = units[:2]
    side = board.grid(match, first.player)
    for unit, other in ((first, second), (second, first)):
        if board.is_large(unit.card) and (
            other.slot >= match.geometry.back or other.slot + match.geometry.width in side
        ):
            return None
    return first, second


@VERBS.runs(s.Exchange)
def _exchange(match: GowState, run: Run, step: s.Exchange) -> None:
    if (pair := _exchangeable(match, run, step)) is not None:
        board.change_places(match, *pair)


VERBS.can(s.Exchange)(lambda match, run, step: _exchangeable(match, run, step) is not None)


@VERBS.runs(s.TakeControl)
@verbs.lasting
def _take_control(match: GowState, run: Run, step: s.TakeControl, span: timing.Span) -> None:
    units = fighters(match, run, step.what, hostile=True)
    taker = verbs.taker(run, step)
    push_each(
        match, [u.id for u in units if u.player != taker and u.slot >= board.FRONT], _seize, taker, span
    )


def _seize(match: GowState, thing: int, taker: int, span: timing.Span) -> None:
    ask_slot(match, thing, slots_for(match, taker, thing), _seized, span)


def _seized(match: GowState, thing: int, span: timing.Span, slot: str) -> None:
    unit = match.units[thing]
    timing.lend(match, span, thing, _give_back, unit.player, unit.slot)
    zones.hand_over(match, unit, 1 - unit.player, match.geometry.slots[slot])


def _give_back(match: GowState, thing: int, player: int, old_slot: int) -> None:
    """Return a borrowed Troop to its old slot or the first free one; with none, it is recycled."""
    unit = match.units.get(thing)
    if unit is None or unit.player == player:
        return
    if slots := slots_for(match, player, thing):
        zones.hand_over(match, unit, player, old_slot if old_slot in slots else slots[0])
    else:
        zones.send(match, (thing,), "bottom")


@VERBS.can(s.TakeControl)
def _can_take_control(match: GowState, run: Run, step: s.TakeControl) -> bool:
    units = verbs.in_play(match, run, step.what)
    taker = verbs.taker(run, step)
    return any(unit.player != taker and slots_for(match, taker, unit.id) for unit in units)
