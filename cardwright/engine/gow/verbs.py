"""The game's table of steps, and those of them that deal in cards, Gems, attacks and Storms."""

from dataclasses import replace

from cardwright.effects import steps as s
from cardwright.effects.expressions import Everything
from cardwright.engine import choosing, counters, reading, resolving, standing, status_verbs, verbs, zones
from cardwright.engine.gow import board, board_verbs, combat, fielding, gems, tokens, turn
from cardwright.engine.gow.aiming import ask_slot, slots_in
from cardwright.engine.gow.reading import READERS
from cardwright.engine.gow.state import COLORS, GowState, GowUnit
from cardwright.engine.state import Run
from cardwright.engine.table import Verbs
from cardwright.engine.verbs import fighters, push_each

VERBS = Verbs(verbs.CORE, READERS, board_verbs.VERBS, status_verbs.VERBS, counters.VERBS, tokens.VERBS)


@VERBS.runs(s.ChooseColor)
def _choose_color(match: GowState, run: Run, step: s.ChooseColor) -> None:
    match.ask(run.player, "color", "Choose a color", COLORS, choosing.store, step.var)


@VERBS.runs(s.Strike)
def _strike(match: GowState, run: Run, step: s.Strike) -> None:
    verbs.keep(run, step.result, ())
    push_each(match, [unit.id for unit in fighters(match, run, step.attacker)], _aim, step)


def _in_reach(match: GowState, run: Run, unit: GowUnit, step: s.Strike | None) -> tuple[int, ...]:
    targets = combat.open_targets(match, unit)
    if step is None or step.target is None:
        return targets
    named = reading.select(match, run, step.target)
    return tuple(thing for thing in targets if thing in named)


def _aim(match: GowState, thing: int, step: s.Strike | None) -> None:
    if resolving.interrupted(match, _aim, (thing, step)) or thing not in match.units:
        return
    if targets := _in_reach(match, match.runs[-1], match.units[thing], step):
        prompt, result = f"Choose whom {match.name(thing)} attacks", step.result if step else None
        match.ask(match.runs[-1].player, "thing", prompt, targets, _struck, thing, result)
    else:
        match.tell("{0} could not attack.", thing)


def _struck(match: GowState, thing: int, result: int | None, target: int) -> None:
    run = match.runs[-1]
    match.paid = tuple(gem for gem in match.paid if match.cards[gem].type == "gem")
    if result is not None:
        run.vars[result] = tuple(dict.fromkeys((*reading.things_in(run, result), target)))
    combat.attack(match, thing, target)


@VERBS.can(s.Strike)
def _can_strike(match: GowState, run: Run, step: s.Strike) -> bool:
    return any(_in_reach(match, run, unit, step) for unit in fighters(match, run, step.attacker))


def _may_arrive(match: GowState, player: int, thing: int, how: str) -> bool:
    if match.zones[thing] in ("play", "removed"):
        return False
    if how == "play":
        return not fielding.why_not_played(match, player, thing)
    return not standing.player_restriction(match, player, "summon", thing)


@VERBS.runs(s.Summon)
@VERBS.runs(s.Play)
def _bring_in(match: GowState, run: Run, step: s.Summon | s.Play) -> None:
    push_each(match, list(reading.select(match, run, step.what)), _arrive, step)


def _slots(match: GowState, run: Run, thing: int, step: s.Summon | s.Play) -> list[int]:
    spot = step.spot if isinstance(step, s.Summon) else None
    return slots_in(match, run, spot, match.cards[thing], run.player)


def _arrive(match: GowState, thing: int, step: s.Summon | s.Play) -> None:
    player, kind, how = match.runs[-1].player, match.cards[thing].type, step.op
    hero = match.hero(player)
    if kind == "skull gem" and how == "play" and match.zones[thing] not in ("attached", "removed"):
        if attackers := _attackers(match, player):
            match.ask(player, "thing", "Choose an attacker", attackers, _spend_skull, thing)
    elif not _may_arrive(match, player, thing, how):
        match.tell_of_card("{0} could not be brought into play.", thing)
    elif kind == "troop":
        ask_slot(match, thing, _slots(match, match.runs[-1], thing, step), _arrived, how)
    elif kind == "weapon" and hero is not None:
        fielding.equip(match, thing, hero, played=how == "play")


def _attackers(match: GowState, player: int) -> list[int]:
    return [thing for thing in match.seats[player].board if combat.open_targets(match, match.units[thing])]


def _spend_skull(match: GowState, skull: int, attacker: int) -> None:
    zones.recycle(match, skull)
    _aim(match, attacker, None)


def _arrived(match: GowState, thing: int, how: str, slot: str) -> None:
    fielding.field(match, thing, match.runs[-1].player, match.geometry.slots[slot], how)


@VERBS.can(s.Summon)
@VERBS.can(s.Play)
def _can_bring_in(match: GowState, run: Run, step: s.Summon | s.Play) -> bool:
    def fits(thing: int) -> bool:
        kind = match.cards[thing].type
        if kind == "skull gem":
            return step.op == "play" and bool(_attackers(match, run.player))
        room = match.hero(run.player) if kind == "weapon" else _slots(match, run, thing, step)
        return bool(room) and _may_arrive(match, run.player, thing, step.op)

    return any(map(fits, reading.select(match, run, step.what)))


def _attachable(match: GowState, thing: int, unit: GowUnit) -> bool:
    kind = match.cards[thing].type
    if thing in unit.gems or thing in unit.gear or match.zones[thing] == "removed":
        return False
    if kind == "weapon":
        return unit.slot == board.HERO and not standing.restriction(match, unit.id, "be equipped", thing)
    return kind in ("gem", "skull gem") and not gems.why_no_gem(match, unit, colored=kind == "gem")


@VERBS.runs(s.Attach)
def _attach(match: GowState, run: Run, step: s.Attach) -> None:
    for unit in fighters(match, run, step.to)[:1]:
        for thing in reading.select(match, run, step.what):
            if not _attachable(match, thing, unit):
                match.tell_of_card("{0} could not be attached.", thing)
            elif match.cards[thing].type == "weapon":
                fielding.equip(match, thing, unit, played=False)
            else:
                gems.attach(match, thing, unit)


@VERBS.can(s.Attach)
def _can_attach(match: GowState, run: Run, step: s.Attach) -> bool:
    things = reading.select(match, run, step.what)
    return any(
        _attachable(match, thing, unit) for unit in fighters(match, run, step.to)[:1] for thing in things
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


@VERBS.runs(s.ExtendStorm)
def _extend_storm(match: GowState, run: Run, step: s.ExtendStorm) -> None:
    if match.storm is not None:
        turns = reading.amount(match, run, step.turns)
        match.storm = match.storm._replace(last_turn=match.storm.last_turn + turns)
        match.tell(
            "The Storm now lasts to the end of turn {last}.", last=match.storm.last_turn, event="storm"
        )


VERBS.can(s.ExtendStorm)(lambda match, run, step: match.storm is not None)
VERBS.runs(s.EndStorm)(lambda match, run, step: turn.end_storm(match))
VERBS.can(s.EndStorm)(lambda match, run, step: match.storm is not None)
