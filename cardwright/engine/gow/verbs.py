"""The steps that only this game has, or that it carries out in its own way."""

from collections.abc import Callable
from dataclasses import replace

from cardwright.effects import steps as s
from cardwright.effects.expressions import Everything, Selector
from cardwright.engine import choosing, reading, resolving, standing, timing, verbs, zones
from cardwright.engine.gow import board, combat, fielding, gems, statuses, turn
from cardwright.engine.gow.state import COLORS, NEGATIVE, POSITIVE, GowState
from cardwright.engine.state import Area, Run, Unit
from cardwright.engine.table import Verbs

VERBS = Verbs(verbs.CORE)


def _fighters(match: GowState, run: Run, selector: Selector, hostile: bool = False) -> list[Unit]:
    """The Troops and Heroes that a selector means: a Weapon stands for its Hero."""
    things = list(dict.fromkeys([match.wielder(unit).id for unit in verbs.in_play(match, run, selector)]))
    return [match.units[thing] for thing in (standing.vulnerable(match, run, things) if hostile else things)]


def _each(match: GowState, things: list[int], work: Callable[..., None], *arguments: object) -> None:
    """Push a frame for each thing, to run in their order."""
    for thing in reversed(things):
        match.push(work, thing, *arguments)


@VERBS.runs(s.ChooseArea)
def _choose_area(match: GowState, run: Run, step: s.ChooseArea) -> None:
    names = ("front", "back") if step.shape == "row" else ("column 1", "column 2", "column 3")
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


@VERBS.runs(s.ChooseColor)
def _choose_color(match: GowState, run: Run, step: s.ChooseColor) -> None:
    match.ask(run.player, "color", "Choose a color", COLORS, choosing.store, step.var)


@VERBS.runs(s.Inflict)
@verbs.lasting
def _inflict(match: GowState, run: Run, step: s.Inflict, span: timing.Span) -> None:
    for unit in _fighters(match, run, step.to, hostile=step.status in NEGATIVE):
        statuses.inflict(match, run.source, unit, step.status, span)


@VERBS.can(s.Inflict)
@VERBS.can(s.InflictRandom)
def _can_inflict(match: GowState, run: Run, step: s.Inflict | s.InflictRandom) -> bool:
    return bool(_fighters(match, run, step.to))


def _unstated_span(match: GowState, run: Run) -> timing.Span:
    return timing.span_of(match, run, s.PERMANENT) or timing.FOR_GOOD


@VERBS.runs(s.InflictRandom)
def _inflict_random(match: GowState, run: Run, step: s.InflictRandom) -> None:
    count = reading.amount(match, run, step.count)
    for unit in _fighters(match, run, step.to):
        negative = unit.player != run.player if step.polarity == "fitting" else step.polarity == "negative"
        if negative and not standing.vulnerable(match, run, (unit.id,)):
            continue
        fresh = [
            status
            for status in (NEGATIVE if negative else POSITIVE)
            if statuses.can_hold(match, unit, status)
        ]
        for status in match.chance.sample(fresh, count):
            statuses.inflict(match, run.source, unit, status, _unstated_span(match, run))


@VERBS.runs(s.RemoveStatus)
def _remove_status(match: GowState, run: Run, step: s.RemoveStatus) -> None:
    if step.which in ("buffs", "debuffs"):
        verbs.remove_buffs(match, run, step)
        return
    verbs.keep(run, step.result, 0)
    cures = step.which == "negative" or step.which in NEGATIVE
    units = _fighters(match, run, step.of, hostile=not cures)
    things = [u.id for u in units if not (cures and standing.stopped(match, u.id, "be cleansed", run.source))]
    most = len(NEGATIVE) if step.count is None else reading.amount(match, run, step.count)
    _each(match, things, _pick_statuses, step, most)


def _pick_statuses(match: GowState, thing: int, step: s.RemoveStatus, most: int, *picked: str) -> None:
    run, unit = match.runs[-1], match.units[thing]
    left = [status for status in statuses.held(unit, step.which) if status not in picked]
    if step.count is None:
        picked = tuple(left)
    elif left and len(picked) < most:
        prompt, forced = f"Choose a status to take off {match.name(thing)}", most - len(picked) >= len(left)
        match.ask(run.player, "word", prompt, left, _pick_statuses, thing, step, most, *picked, forced=forced)
        return
    statuses.cleanse(match, run.source, unit, picked)
    if step.result is not None:
        run.vars[step.result] = reading.number_in(run, step.result) + len(picked)


@VERBS.can(s.RemoveStatus)
def _can_remove_status(match: GowState, run: Run, step: s.RemoveStatus) -> bool:
    units = _fighters(match, run, step.of)
    return any(statuses.held(unit, step.which) or step.which.endswith("buffs") for unit in units)


@VERBS.runs(s.MoveStatus)
def _move_status(match: GowState, run: Run, step: s.MoveStatus) -> None:
    receivers = _fighters(match, run, step.to, hostile=step.which == "negative" or step.which in NEGATIVE)
    for giver in _fighters(match, run, step.source):
        others = [unit for unit in receivers if unit is not giver]
        for status in statuses.held(giver, step.which) if others else ():
            if not step.copy:
                statuses.remove(match, giver, status, run.source)
            for unit in others:
                statuses.inflict(match, run.source, unit, status, _unstated_span(match, run))


@VERBS.can(s.MoveStatus)
def _can_move_status(match: GowState, run: Run, step: s.MoveStatus) -> bool:
    givers = _fighters(match, run, step.source)
    return bool(_fighters(match, run, step.to)) and any(statuses.held(unit, step.which) for unit in givers)


def _movable(match: GowState, run: Run, step: s.Reposition | s.Exchange) -> list[Unit]:
    troops = [unit for unit in verbs.in_play(match, run, step.what) if unit.slot >= board.FRONT]
    return [unit for unit in troops if not standing.restriction(match, unit.id, "swap", run.source)]


def _partner(match: GowState, run: Run, unit: Unit, to: str) -> Unit | None:
    """The other Troop of a Column, if swapping with it takes a unit where it should go."""
    in_front = unit.slot < board.BACK
    other = board.grid(match, unit.player).get(unit.slot + 3 if in_front else unit.slot - 3)
    if other is None or to == ("front" if in_front else "back"):
        return None
    return None if standing.restriction(match, other.id, "swap", run.source) else other


def _slots_elsewhere(match: GowState, unit: Unit) -> list[int]:
    side = board.grid(match, unit.player)
    del side[unit.slot]
    return [
        slot
        for slot in board.free_slots(side, unit.card)
        if board.column_of(slot) != board.column_of(unit.slot)
    ]


@VERBS.runs(s.Reposition)
def _reposition(match: GowState, run: Run, step: s.Reposition) -> None:
    units = _movable(match, run, step)
    if step.to == "column":
        _each(match, [unit.id for unit in units], _change_column)
        return
    moved = set()
    for unit in units:
        if unit.id not in moved and (other := _partner(match, run, unit, step.to)) is not None:
            moved.add(other.id)
            board.change_places(match, unit, other)


@VERBS.can(s.Reposition)
def _can_reposition(match: GowState, run: Run, step: s.Reposition) -> bool:
    return any(
        _slots_elsewhere(match, unit) if step.to == "column" else _partner(match, run, unit, step.to)
        for unit in _movable(match, run, step)
    )


def _ask_slot(
    match: GowState, thing: int, slots: list[int], then: Callable[..., None], *arguments: object
) -> None:
    if slots:
        names, prompt = [board.SLOT_NAMES[slot] for slot in slots], f"Choose a slot for {match.name(thing)}"
        match.ask(match.runs[-1].player, "slot", prompt, names, then, thing, *arguments)
    else:
        match.tell("There was no slot for {0}.", thing)


def _change_column(match: GowState, thing: int) -> None:
    board.step_up(match)
    _ask_slot(match, thing, _slots_elsewhere(match, match.units[thing]), _column_changed)


def _column_changed(match: GowState, thing: int, slot: str) -> None:
    unit = match.units[thing]
    unit.slot = board.SLOTS[slot]
    zones.line_up(match, unit.player)
    match.tell("{0} moved to {slot}.", thing, slot=slot)


def _exchangeable(match: GowState, run: Run, step: s.Exchange) -> tuple[Unit, Unit] | None:
    units = _movable(match, run, step)
    if len(units) < 2 or units[0].player != units[1].player:
        return None
    first, second = units[:2]
    side = board.grid(match, first.player)
    for unit, other in ((first, second), (second, first)):
        if board.is_large(unit.card) and (other.slot >= board.BACK or other.slot + 3 in side):
            return None
    return first, second


@VERBS.runs(s.Exchange)
def _exchange(match: GowState, run: Run, step: s.Exchange) -> None:
    if (pair := _exchangeable(match, run, step)) is not None:
        board.change_places(match, *pair)


VERBS.can(s.Exchange)(lambda match, run, step: _exchangeable(match, run, step) is not None)


@VERBS.runs(s.Strike)
def _strike(match: GowState, run: Run, step: s.Strike) -> None:
    verbs.keep(run, step.result, ())
    _each(match, [unit.id for unit in _fighters(match, run, step.attacker)], _aim, step.result)


def _aim(match: GowState, thing: int, result: int | None) -> None:
    if resolving.interrupted(match, _aim, thing, result) or thing not in match.units:
        return
    if targets := combat.open_targets(match, match.units[thing]):
        prompt = f"Choose whom {match.name(thing)} attacks"
        match.ask(match.runs[-1].player, "thing", prompt, targets, _struck, thing, result)
    else:
        match.tell("{0} could not attack.", thing)


def _struck(match: GowState, thing: int, result: int | None, target: int) -> None:
    run = match.runs[-1]
    if result is not None:
        run.vars[result] = tuple(dict.fromkeys((*reading.things_in(run, result), target)))
    combat.attack(match, thing, target)


@VERBS.can(s.Strike)
def _can_strike(match: GowState, run: Run, step: s.Strike) -> bool:
    return any(combat.open_targets(match, unit) for unit in _fighters(match, run, step.attacker))


def _slots_for(match: GowState, player: int, thing: int) -> list[int]:
    card = match.cards[thing]
    return board.free_slots(board.grid(match, player), card) if card.type == "troop" else []


@VERBS.runs(s.TakeControl)
@verbs.lasting
def _take_control(match: GowState, run: Run, step: s.TakeControl, span: timing.Span) -> None:
    units = _fighters(match, run, step.what, hostile=True)
    _each(match, [u.id for u in units if u.player != run.player and u.slot >= board.FRONT], _seize, span)


def _seize(match: GowState, thing: int, span: timing.Span) -> None:
    _ask_slot(match, thing, _slots_for(match, match.runs[-1].player, thing), _seized, span)


def _seized(match: GowState, thing: int, span: timing.Span, slot: str) -> None:
    unit = match.units[thing]
    timing.at_end(match, span, thing, _give_back, thing, unit.player, unit.slot)
    zones.hand_over(match, unit, 1 - unit.player, board.SLOTS[slot])


def _give_back(match: GowState, thing: int, player: int, old_slot: int) -> None:
    """Return a borrowed Troop to its old slot or the first free one; with none, it is recycled."""
    unit = match.units.get(thing)
    if unit is None or unit.player == player:
        return
    if slots := _slots_for(match, player, thing):
        zones.hand_over(match, unit, player, old_slot if old_slot in slots else slots[0])
    else:
        zones.send(match, (thing,), "bottom")


@VERBS.can(s.TakeControl)
def _can_take_control(match: GowState, run: Run, step: s.TakeControl) -> bool:
    units = verbs.in_play(match, run, step.what)
    return any(unit.player != run.player and _slots_for(match, run.player, unit.id) for unit in units)


def _may_arrive(match: GowState, player: int, thing: int, how: str) -> bool:
    if match.zones[thing] in ("play", "removed"):
        return False
    if how == "play":
        return not fielding.why_not_played(match, player, thing)
    return not standing.player_restriction(match, player, "summon", thing)


@VERBS.runs(s.Summon)
@VERBS.runs(s.Play)
def _bring_in(match: GowState, run: Run, step: s.Summon | s.Play) -> None:
    _each(match, list(reading.select(match, run, step.what)), _arrive, step.op)


def _arrive(match: GowState, thing: int, how: str) -> None:
    player, kind = match.runs[-1].player, match.cards[thing].type
    hero = match.hero(player)
    if kind == "skull gem" and how == "play" and match.zones[thing] not in ("attached", "removed"):
        if attackers := _attackers(match, player):
            match.ask(player, "thing", "Choose an attacker", attackers, _spend_skull, thing)
    elif not _may_arrive(match, player, thing, how):
        match.tell("{0} could not be brought into play.", thing)
    elif kind == "troop":
        _ask_slot(match, thing, _slots_for(match, player, thing), _arrived, how)
    elif kind == "weapon" and hero is not None:
        fielding.equip(match, thing, hero, played=how == "play")


def _attackers(match: GowState, player: int) -> list[int]:
    return [thing for thing in match.seats[player].board if combat.open_targets(match, match.units[thing])]


def _spend_skull(match: GowState, skull: int, attacker: int) -> None:
    zones.recycle(match, skull)
    _aim(match, attacker, None)


def _arrived(match: GowState, thing: int, how: str, slot: str) -> None:
    fielding.field(match, thing, match.runs[-1].player, board.SLOTS[slot], how)


@VERBS.can(s.Summon)
@VERBS.can(s.Play)
def _can_bring_in(match: GowState, run: Run, step: s.Summon | s.Play) -> bool:
    def fits(thing: int) -> bool:
        kind = match.cards[thing].type
        if kind == "skull gem":
            return step.op == "play" and bool(_attackers(match, run.player))
        room = match.hero(run.player) if kind == "weapon" else _slots_for(match, run.player, thing)
        return bool(room) and _may_arrive(match, run.player, thing, step.op)

    return any(map(fits, reading.select(match, run, step.what)))


def _attachable(match: GowState, thing: int, unit: Unit) -> bool:
    kind = match.cards[thing].type
    if thing in unit.gems or thing in unit.gear or match.zones[thing] == "removed":
        return False
    if kind == "weapon":
        return unit.slot == board.HERO and not standing.restriction(match, unit.id, "be equipped", thing)
    return kind in ("gem", "skull gem") and not gems.why_no_gem(match, unit, colored=kind == "gem")


@VERBS.runs(s.Attach)
def _attach(match: GowState, run: Run, step: s.Attach) -> None:
    for unit in _fighters(match, run, step.to)[:1]:
        for thing in reading.select(match, run, step.what):
            if not _attachable(match, thing, unit):
                match.tell("{0} could not be attached to {1}.", thing, unit.id)
            elif match.cards[thing].type == "weapon":
                fielding.equip(match, thing, unit, played=False)
            else:
                gems.attach(match, thing, unit)


@VERBS.can(s.Attach)
def _can_attach(match: GowState, run: Run, step: s.Attach) -> bool:
    things = reading.select(match, run, step.what)
    return any(
        _attachable(match, thing, unit) for unit in _fighters(match, run, step.to)[:1] for thing in things
    )


@VERBS.runs(s.Move)
def _move(match: GowState, run: Run, step: s.Move) -> None:
    if step.to not in ("pond", "your pond"):
        verbs.move(match, run, step)
        return
    moving = [thing for thing in reading.select(match, run, step.what) if match.cards[thing].type == "gem"]
    verbs.keep(run, step.result, tuple(moving))
    for gem in reversed(moving):
        match.push(gems.add_to_pond, gem, match.owners[gem] if step.to == "pond" else run.player)


@VERBS.runs(s.Pool)
def _pool(match: GowState, run: Run, step: s.Pool) -> None:
    count = reading.amount(match, run, step.count)
    verbs.keep(run, step.result, ())
    for player in reversed(reading.players(match, run, step.player)):
        everything = len(match.seats[player].piles["gem deck"])
        match.push(
            gems.pool, player, everything if isinstance(step.count, Everything) else count, step.result
        )


@VERBS.can(s.Draw)
@VERBS.can(s.Pool)
def _can_take(match: GowState, run: Run, step: s.Draw | s.Pool) -> bool:
    pile, count = "deck" if step.op == "draw" else "gem deck", reading.amount(match, run, step.count)
    return all(
        len(match.seats[player].piles[pile]) >= count for player in reading.players(match, run, step.player)
    )


@VERBS.runs(s.ChangeResource)
def _change_resource(match: GowState, run: Run, step: s.ChangeResource) -> None:
    change = verbs.CORE.runners[s.ChangeResource]
    if step.name == "ap" and step.mode == "steal":
        # The other player holds no AP outside their turn, so it comes out of their next.
        change(match, run, replace(step, mode="lose"))
        step = replace(step, mode="gain", player="you")
    change(match, run, step)


@VERBS.runs(s.StartStorm)
def _start_storm(match: GowState, run: Run, step: s.StartStorm) -> None:
    if step.kind == "chosen":
        match.ask(run.player, "color", "Choose the Storm's color", COLORS, turn.start_storm, run.player)
    else:
        turn.start_storm(match, run.player, match.chance.pick(COLORS) if step.kind == "random" else step.kind)


VERBS.runs(s.EndStorm)(lambda match, run, step: turn.end_storm(match))
VERBS.can(s.EndStorm)(lambda match, run, step: match.storm is not None)
