"""Statuses: how they land and leave. A game's own are in its package, and answer the hooks of `Match`."""

from collections.abc import Sequence

from cardwright.effects.expressions import This
from cardwright.engine import events, standing, timing
from cardwright.engine.match import Match
from cardwright.engine.state import Happening, Standing, Unit


def held(match: Match, unit: Unit, which: str) -> list[str]:
    """A unit's statuses that go by a name, or by `negative` or `positive`."""
    if which not in ("negative", "positive"):
        return [which] if which in unit.statuses else []
    names = match.statuses.negative if which == "negative" else match.statuses.positive
    return [status for status in names if status in unit.statuses]


def _event(match: Match, kind: str, source: int | None, unit: Unit, status: str) -> Happening:
    polarity = "negative" if status in match.statuses.negative else "positive"
    return events.acting(match, kind, source, unit.id, status, 0, (polarity,))


def _immunity(match: Match, unit: Unit, status: str, source: int | None) -> Standing | None:
    names = (status, "negative", None) if status in match.statuses.negative else (status, "positive")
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
    match: Match, source: int | None, unit: Unit, status: str, span: timing.Span = timing.FOR_GOOD
) -> None:
    if not match.can_hold(unit, status):
        return
    if (immunity := _immunity(match, unit, status, source)) is not None:
        standing.used(match, immunity)
        match.tell("{0} was immune to {status}.", unit.id, status=match.statuses.printed(status))
        return
    event = _event(match, "gain status", source, unit, status)
    if not events.replaced(match, event, (_land, (event, span))):
        _land(match, event, span)


def _land(match: Match, event: Happening, span: timing.Span) -> None:
    unit, status = None if event.target is None else match.units.get(event.target), event.detail or ""
    if unit is None or status in unit.statuses or match.wards_off(unit, status):
        return
    foreseen = events.foresee(match, event)
    put_on(match, unit, status)
    if match.log is not None:
        match.tell(
            "{0} gained {status}.", unit.id, status=match.statuses.printed(status), event="gain status"
        )
    timing.at_end(match, span, unit.id, lapse, unit.id, status)
    events.announce(match, event, foreseen)
    match.after_status(unit, event)


def put_on(match: Match, unit: Unit, status: str) -> None:
    """Give a unit a status and its abilities. No event."""
    unit.statuses = {**unit.statuses, status: 0}
    match.statuses_about |= {status}
    if status in match.statuses.lines:
        entries = standing.status_rules(match, unit, status)
        unit.standing += entries
        standing.index_newest(match, entries)


def lapse(match: Match, thing: int, status: str) -> None:
    """A frame: a status ends by itself, which is no cleanse."""
    if thing in match.units:
        remove(match, match.units[thing], status)


def remove(match: Match, unit: Unit, status: str, source: int | None = None) -> None:
    if status not in unit.statuses:
        return
    event = _event(match, "lose status", source, unit, status) if "lose status" in match.heard else None
    foreseen = () if event is None else events.foresee(match, event)
    unit.statuses = {name: age for name, age in unit.statuses.items() if name != status}
    if match.timers:
        match.timers = tuple(timer for timer in match.timers if timer.frame != (lapse, (unit.id, status)))
    if match.log is not None:
        match.tell("{0} lost {status}.", unit.id, status=match.statuses.printed(status), event="lose status")
    if event is not None:
        # While its own triggers still hear, so that a status can answer its own end.
        events.announce(match, event, foreseen)
    if status in match.statuses.lines:
        unit.standing = tuple([entry for entry in unit.standing if entry.run.ability.status != status])
        standing.reindex(match)


def cleanse(match: Match, source: int | None, unit: Unit, which: Sequence[str]) -> None:
    event = events.acting(match, "cleanse", source, unit.id)
    foreseen = events.foresee(match, event)
    for status in which:
        remove(match, unit, status, source)
    if any(status in match.statuses.negative for status in which):
        events.announce(match, event, foreseen)


def immune_to_held(match: Match) -> list[tuple[Unit, str]]:
    """The statuses that units have, though they are now immune to them."""
    units, found = match.units, []
    for entry in match.rules.get("immunity", ()):
        rule = entry.rule
        if rule.value not in match.statuses_about and rule.value not in ("negative", "positive", None):
            continue
        for thing in (entry.run.source,) if type(rule.who) is This else units:
            if thing in units and (unit := units[thing]).statuses:
                for status in held(match, unit, rule.value or "negative"):
                    if _immunity(match, unit, status, None):
                        found.append((unit, status))
    return found


def count_turn(match: Match) -> None:
    """As a turn's end begins: those of its player's statuses that are in their last turn end with it."""
    turns = match.statuses.turns
    for thing in match.seats[match.active].board:
        unit = match.units[thing]
        for status in [status for status in unit.statuses if status in turns]:
            unit.statuses = {**unit.statuses, status: unit.statuses[status] + 1}
            if unit.statuses[status] >= turns[status]:
                timing.at_end(match, (2 * match.turn + 1, None), thing, lapse, thing, status)
