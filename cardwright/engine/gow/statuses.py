"""The game's own statuses: what ends them, and the Status Phase."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter

from cardwright.effects.abilities import Triggered
from cardwright.engine import choosing, reading, resolving, standing, statuses, zones
from cardwright.engine.cards import CardAbility
from cardwright.engine.gow import board, gems
from cardwright.engine.gow.state import GowState
from cardwright.engine.state import Happening, Run, Unit

_Tick = Callable[[GowState, tuple[int, ...]], None]

_PUTS_OUT = {"freeze": ("burn",), "burn": ("freeze", "entangle")}


def can_hold(match: GowState, unit: Unit, status: str) -> bool:
    if status in unit.statuses:
        return False
    if status == "death's mark" and unit.slot == board.HERO:
        return not match.is_usual(status)
    return status != "enchant" or not _outgrows_enchant(match, unit)


def _outgrows_enchant(match: GowState, unit: Unit) -> bool:
    return match.is_usual("enchant") and gems.can_afford_a_spell(match, match.units[unit.id])


def wards_off(match: GowState, unit: Unit, status: str) -> bool:
    if "immunize" not in unit.statuses or status not in match.statuses.negative:
        return False
    if match.is_usual("immunize"):
        match.tell("Immunize kept {status} off {0}.", unit.id, status=match.statuses.printed(status))
        statuses.remove(match, unit, "immunize")
    return match.is_usual("immunize")


def after_status(match: GowState, unit: Unit, gain: Happening) -> None:
    for other in _PUTS_OUT.get(gain.detail or "", ()):
        end(match, unit, other, gain.actor)


def end(match: GowState, unit: Unit, status: str, source: int | None = None) -> None:
    """The event has come that ends a status by the rulebook. A project's `until` takes that event's place."""
    if status not in match.statuses.reended:
        statuses.remove(match, unit, status, source)


def drop_outgrown(match: GowState) -> bool:
    """End the statuses that units can no longer have, and say whether there were any."""
    outgrown = statuses.immune_to_held(match) if "immunity" in match.rules else []
    if "enchant" in match.statuses_about:
        enchanted = [unit for unit in match.units.values() if "enchant" in unit.statuses]
        outgrown += [(unit, "enchant") for unit in enchanted if _outgrows_enchant(match, unit)]
    for unit, status in outgrown:
        statuses.remove(match, unit, status)
    return bool(outgrown)


def status_phase(match: GowState, start: int = 0) -> None:
    """A frame: tick the turn player's statuses a kind at a time, with deaths and triggers after each."""
    match.phase = "status"
    if not match.statuses_about:
        return
    marked = [unit for unit in match.units.values() if unit.statuses]
    match.statuses_about = frozenset([status for unit in marked for status in unit.statuses])
    marked = [unit for unit in marked if unit.player == match.active]
    if not marked:
        return
    marked.sort(key=attrgetter("slot"))
    present = {status for unit in marked for status in unit.statuses}
    for place, kind in enumerate(match.statuses.names, 1):
        if place > start and kind in present and (tick := _tick_of(match, kind)):
            match.push(status_phase, place)
            match.push(resolving.settle)
            tick(match, tuple([unit.id for unit in marked if kind in unit.statuses]))
            return
    if not present.isdisjoint(match.statuses.negative):
        match.push(resolving.settle)
        _cleanse_rolls(match, marked)


def _tick_of(match: GowState, status: str) -> _Tick | None:
    if status in match.statuses.ticks:
        return partial(_read_out, status)
    return _TICKS.get(status) if match.is_usual(status) else None


def _read_out(status: str, match: GowState, things: tuple[int, ...]) -> None:
    for thing in reversed(things):
        if status == "burn" and match.is_usual(status):
            match.push(_burn_free, thing)
        for ability in reversed(match.statuses.ticks[status]):
            match.push(_run_line, thing, ability)


def _run_line(match: GowState, thing: int, ability: CardAbility) -> None:
    unit, part = match.units.get(thing), ability.part
    if unit is None or ability.status not in unit.statuses:
        return
    assert isinstance(part, Triggered)
    run = Run(thing, unit.player, ability)
    run.event = Happening("status phase", player=unit.player)
    if not (resolving.has_use_left(match, run) and reading.is_true(match, run, part.condition)):
        return
    resolving.count_use(match, run)
    if ability.status in match.statuses.restated:
        resolving.tell_of_trigger(match, run)
    resolving.begin(match, run, part.steps, True)


def _burn_free(match: GowState, thing: int) -> None:
    end(match, match.units[thing], "entangle")


def _deaths_mark(match: GowState, things: tuple[int, ...]) -> None:
    doomed, calls = [], match.settings["deaths_mark_calls"]
    for thing in things:
        roll = match.chance.die(f"the Death's Mark on {match.name(thing)}", match.settings["deaths_mark_die"])
        fatal = "1" if calls == 1 else f"{calls} or less"
        match.tell(
            "{0} rolled {roll} for Death's Mark, which kills on {fatal}.",
            thing,
            roll=roll,
            fatal=fatal,
            event="roll",
        )
        if roll <= calls and not standing.stopped(match, thing, "be destroyed"):
            doomed.append(thing)
    zones.destroy(match, doomed)


def _repeated(things: tuple[int, ...], times: int) -> tuple[int, ...]:
    return tuple(thing for thing in things for _ in range(times))


def _mana_burn(match: GowState, things: tuple[int, ...]) -> None:
    for thing in reversed(_repeated(things, match.settings["mana_burn_gems"])):
        match.push(_choose_burnt_gem, thing)


def _choose_burnt_gem(match: GowState, thing: int) -> None:
    unit = match.units[thing]
    if unit.gems:
        prompt = f"Choose the Gem that {match.name(unit.id)} loses to Mana Burn"
        choosing.ask_thing(match, unit.player, prompt, unit.gems, _burn_gem, unit.id)


def _burn_gem(match: GowState, thing: int, gem: int) -> None:
    match.tell("Mana Burn recycled a {1} from {0}.", thing, gem, event="move")
    zones.recycle(match, gem)


def _enchant(match: GowState, things: tuple[int, ...]) -> None:
    _choose_enchanted(match, _repeated(things, match.settings["enchant_gems"]))


def _choose_enchanted(match: GowState, things: tuple[int, ...]) -> None:
    """`things` has a unit once for each Gem that it has yet to pick up."""
    if things and match.seats[match.active].piles["gem deck"]:
        prompt = "Choose the Enchanted unit that picks up the next Gem"
        match.ask(match.active, "thing", prompt, tuple(dict.fromkeys(things)), _pick_up_gem, things)


def _pick_up_gem(match: GowState, things: tuple[int, ...], thing: int) -> None:
    unit, gem = match.units[thing], match.seats[match.active].piles["gem deck"][0]
    match.tell("{0} picked up a {1} for Enchant.", thing, gem, event="reveal")
    if gems.suits(unit.card, match.cards[gem]) and not gems.why_no_gem(match, unit):
        gems.attach(match, gem, unit)
    else:
        zones.send(match, (gem,), "bottom")
    place = things.index(thing)
    _choose_enchanted(match, things[:place] + things[place + 1 :])


def _cleanse_rolls(match: GowState, units: Sequence[Unit]) -> None:
    faces, first, step = (match.settings[name] for name in ("cleanse_die", "cleanse_calls", "cleanse_step"))
    for unit in units:
        thing = unit.id
        for status in [status for status in match.statuses.unstated if status in unit.statuses]:
            calls = first + step * unit.statuses[status]
            unit.statuses = {**unit.statuses, status: unit.statuses[status] + 1}
            if standing.stopped(match, thing, "be cleansed", None, "roll"):
                continue
            # With every number called the die can't matter, so a script need not supply it.
            certain = calls >= faces and match.chance.dice == ()
            purpose = f"the roll to cleanse {match.name(thing)} of {status}"
            roll = faces if certain else match.chance.die(purpose, faces)
            if match.log is not None:
                sentence = "{0} rolled {roll} to cleanse {status}, needing {calls} or less."
                match.tell(
                    sentence,
                    thing,
                    roll=roll,
                    status=match.statuses.printed(status),
                    calls=calls,
                    event="roll",
                )
            if roll <= calls:
                statuses.cleanse(match, None, unit, (status,))


_TICKS: dict[str, _Tick] = {"death's mark": _deaths_mark, "mana burn": _mana_burn, "enchant": _enchant}
"""For the statuses that card text can't say."""
