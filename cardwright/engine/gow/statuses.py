"""Statuses: how they land and leave, and the Status Phase."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from cardwright.effects.expressions import This
from cardwright.engine import choosing, damage, events, resolving, standing, timing, zones
from cardwright.engine.gow import board, gems
from cardwright.engine.gow.state import NEGATIVE, POSITIVE, GowState
from cardwright.engine.state import Happening, Standing, Unit

_PUTS_OUT = {"freeze": ("burn",), "burn": ("freeze", "entangle")}
_BURN_DAMAGE = 3


def printed(status: str) -> str:
    return " ".join(word.capitalize() for word in status.split())


def held(unit: Unit, which: str) -> list[str]:
    """A unit's statuses that go by a name, or by `negative` or `positive`."""
    if which not in ("negative", "positive"):
        return [which] if which in unit.statuses else []
    names = NEGATIVE if which == "negative" else POSITIVE
    return [status for status in names if status in unit.statuses]


def _event(match: GowState, kind: str, source: int | None, unit: Unit, status: str) -> Happening:
    polarity = "negative" if status in NEGATIVE else "positive"
    return events.acting(match, kind, source, unit.id, status, 0, (polarity,))


def can_hold(match: GowState, unit: Unit, status: str) -> bool:
    """Whether a status would be anything new to a unit."""
    if status in unit.statuses or (status == "death's mark" and unit.slot == board.HERO):
        return False
    return status != "enchant" or not gems.can_afford_a_spell(match, unit)


def _immunity(match: GowState, unit: Unit, status: str, source: int | None) -> Standing | None:
    names = (status, "negative", None) if status in NEGATIVE else (status, "positive")
    for entry in match.rules.get("immunity", ()):
        rule = entry.rule
        if rule.against != "status" or rule.value not in names or not standing.is_live(match, entry, unit.id):
            continue
        if rule.source is None or (
            source is not None and standing.holds_user(match, entry, rule.source, source)
        ):
            return entry
    return None


def inflict(
    match: GowState, source: int | None, unit: Unit, status: str, span: timing.Span = timing.FOR_GOOD
) -> None:
    if not can_hold(match, unit, status):
        return
    if (immunity := _immunity(match, unit, status, source)) is not None:
        standing.used(match, immunity)
        match.tell("{0} was immune to {status}.", unit.id, status=printed(status))
        return
    event = _event(match, "gain status", source, unit, status)
    if not events.replaced(match, event, (_land, (event, span))):
        _land(match, event, span)


def _land(match: GowState, event: Happening, span: timing.Span) -> None:
    unit, status = None if event.target is None else match.units.get(event.target), event.detail or ""
    if unit is None or status in unit.statuses:
        return
    if status in NEGATIVE and "immunize" in unit.statuses:
        match.tell("Immunize kept {status} off {0}.", unit.id, status=printed(status))
        remove(match, unit, "immunize")
        return
    foreseen = events.foresee(match, event)
    unit.statuses = {**unit.statuses, status: 0}
    match.statuses_about |= {status}
    if match.log is not None:
        match.tell("{0} gained {status}.", unit.id, status=printed(status))
    timing.at_end(match, span, unit.id, _lapse, unit.id, status)
    events.announce(match, event, foreseen)
    for other in _PUTS_OUT.get(status, ()):
        remove(match, unit, other, event.actor)


def _lapse(match: GowState, thing: int, status: str) -> None:
    if thing in match.units:
        remove(match, match.units[thing], status)


def remove(match: GowState, unit: Unit, status: str, source: int | None = None) -> None:
    if status not in unit.statuses:
        return
    event = _event(match, "lose status", source, unit, status) if "lose status" in match.heard else None
    foreseen = () if event is None else events.foresee(match, event)
    unit.statuses = {name: age for name, age in unit.statuses.items() if name != status}
    if match.timers:
        match.timers = tuple(timer for timer in match.timers if timer.frame != (_lapse, (unit.id, status)))
    if match.log is not None:
        match.tell("{0} lost {status}.", unit.id, status=printed(status))
    if event is not None:
        events.announce(match, event, foreseen)


def cleanse(match: GowState, source: int | None, unit: Unit, which: Sequence[str]) -> None:
    event = events.acting(match, "cleanse", source, unit.id)
    foreseen = events.foresee(match, event)
    for status in which:
        remove(match, unit, status, source)
    if any(status in NEGATIVE for status in which):
        events.announce(match, event, foreseen)


def drop_outgrown(match: GowState) -> bool:
    """End the statuses that units can no longer have, and say whether there were any."""
    units, outgrown = match.units, []
    for entry in match.rules.get("immunity", ()):
        rule = entry.rule
        if rule.value not in match.statuses_about and rule.value not in ("negative", "positive", None):
            continue
        for thing in (entry.run.source,) if type(rule.who) is This else units:
            if thing in units and (unit := units[thing]).statuses:
                for status in held(unit, rule.value or "negative"):
                    if _immunity(match, unit, status, None):
                        outgrown.append((unit, status))
    if "enchant" in match.statuses_about:
        for unit in units.values():
            if "enchant" in unit.statuses and gems.can_afford_a_spell(match, unit):
                outgrown.append((unit, "enchant"))
    for unit, status in outgrown:
        remove(match, unit, status)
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
    for place, (kinds, tick) in enumerate(_TICKS[start:], start + 1):
        if not present.isdisjoint(kinds):
            things = tuple([unit.id for unit in marked if not unit.statuses.keys().isdisjoint(kinds)])
            match.push(status_phase, place)
            match.push(resolving.settle)
            tick(match, things)
            return


def _poison(match: GowState, things: tuple[int, ...]) -> None:
    for thing in things:
        heads = match.chance.heads(f"the Poison on {match.name(thing)}")
        match.tell("{0} flipped {face} for Poison.", thing, face="heads" if heads else "tails")
        if not heads:
            damage.deal(match, damage.hit(match, None, thing, 1, ("poison", "status", "true")))


def _burn(match: GowState, things: tuple[int, ...]) -> None:
    for thing in things:
        damage.deal(match, damage.hit(match, None, thing, _BURN_DAMAGE, ("burn", "status")))
        remove(match, match.units[thing], "entangle")


def _deaths_mark(match: GowState, things: tuple[int, ...]) -> None:
    doomed = []
    for thing in things:
        roll = match.chance.die(f"the Death's Mark on {match.name(thing)}")
        match.tell("{0} rolled {roll} for Death's Mark, which kills on 1.", thing, roll=roll)
        if roll == 1 and not standing.stopped(match, thing, "be destroyed"):
            doomed.append(thing)
    zones.destroy(match, doomed)


def _mana_burn(match: GowState, things: tuple[int, ...]) -> None:
    if len(things) > 1:
        match.push(_mana_burn, things[1:])
    unit = match.units[things[0]]
    if unit.gems:
        prompt = f"Choose the Gem that {match.name(unit.id)} loses to Mana Burn"
        choosing.ask_thing(match, unit.player, prompt, unit.gems, _burn_gem, unit.id)


def _burn_gem(match: GowState, thing: int, gem: int) -> None:
    match.tell("Mana Burn recycled a {1} from {0}.", thing, gem)
    zones.recycle(match, gem)


def _enchant(match: GowState, things: tuple[int, ...]) -> None:
    if things and match.seats[match.active].piles["gem deck"]:
        prompt = "Choose the Enchanted unit that picks up the next Gem"
        match.ask(match.active, "thing", prompt, things, _pick_up_gem, things)


def _pick_up_gem(match: GowState, things: tuple[int, ...], thing: int) -> None:
    unit, gem = match.units[thing], match.seats[match.active].piles["gem deck"][0]
    match.tell("{0} picked up a {1} for Enchant.", thing, gem)
    if gems.suits(unit.card, match.cards[gem]) and not gems.why_no_gem(match, unit):
        gems.attach(match, gem, unit)
    else:
        zones.send(match, (gem,), "bottom")
    _enchant(match, tuple(other for other in things if other != thing))


def _cleanse_rolls(match: GowState, things: tuple[int, ...]) -> None:
    for thing in things:
        unit = match.units[thing]
        for status in held(unit, "negative"):
            if status == "poison":
                continue
            calls = unit.statuses[status] + 1
            unit.statuses = {**unit.statuses, status: calls}
            if standing.stopped(match, thing, "be cleansed", None, "roll"):
                continue
            # With all six numbers called the die can't matter, so a script need not supply it.
            certain = calls >= 6 and match.chance.dice == ()
            roll = 6 if certain else match.chance.die(f"the roll to cleanse {match.name(thing)} of {status}")
            if match.log is not None:
                sentence = "{0} rolled {roll} to cleanse {status}, needing {calls} or less."
                match.tell(sentence, thing, roll=roll, status=printed(status), calls=calls)
            if roll <= calls:
                cleanse(match, None, unit, (status,))


_TICKS: tuple[tuple[tuple[str, ...], Callable[[GowState, tuple[int, ...]], None]], ...] = (
    (("poison",), _poison),
    (("burn",), _burn),
    (("death's mark",), _deaths_mark),
    (("mana burn",), _mana_burn),
    (("enchant",), _enchant),
    (NEGATIVE, _cleanse_rolls),
)
