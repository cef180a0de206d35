"""Counters on the cards in play."""

from cardwright.effects import steps as s
from cardwright.effects.counters import counter_stat
from cardwright.effects.expressions import Everything
from cardwright.engine import events, reading, standing, verbs
from cardwright.engine.match import Match
from cardwright.engine.state import LARGEST, Run, Unit
from cardwright.engine.table import Verbs

VERBS = Verbs()


@VERBS.runs(s.ChangeCounters)
def _change_counters(match: Match, run: Run, step: s.ChangeCounters) -> None:
    size, total = reading.amount(match, run, step.amount), 0
    for unit in _holders(match, run, step):
        if step.name and unit.player != run.player and not standing.vulnerable(match, run, (unit.id,)):
            continue
        if step.mode == "gain":
            total += _shift(match, run, unit, step.name or "", size)
            continue
        left = size
        for name in [step.name] if step.name else sorted(unit.counters):
            left -= _shift(match, run, unit, name, -left)
        total += size - left
    verbs.keep(run, step.result, total)


def _holders(match: Match, run: Run, step: s.ChangeCounters) -> list[Unit]:
    """One that has just left play can still give up its counters, so that they can be moved."""
    things = reading.select(match, run, step.on)
    for thing in things if step.name and step.mode == "lose" else ():
        if thing not in match.units and thing in match.gone:
            # Clones share the units that are gone.
            match.gone[thing] = match.gone[thing].copy()
    find = match.last_seen if step.name and step.mode == "lose" else match.units.get
    return list(filter(None, map(find, things)))


def _shift(match: Match, run: Run, unit: Unit, name: str, change: int) -> int:
    """Put some on or take some off, and say how many that came to."""
    kind, stat, held = (
        "gain stat" if change > 0 else "lose stat",
        counter_stat(name),
        unit.counters.get(name, 0),
    )
    event = events.acting(match, kind, run.source, unit.id, stat, abs(change))._replace(player=run.player)
    if change > 0 and name:
        change = events.modified_amount(match, event)
    now = max(0, min(LARGEST, held + change))
    if now == held:
        return 0
    unit.counters = {other: count for other, count in {**unit.counters, name: now}.items() if count}
    what = stat.title() if name else stat
    match.tell(
        "The {what} on {0} went from {held} to {now}.",
        unit.id,
        what=what,
        held=held,
        now=now,
        event="counter",
    )
    if name and kind in match.heard:
        events.announce(match, event._replace(amount=abs(now - held)))
    return abs(now - held)


@VERBS.can(s.ChangeCounters)
def _can_change_counters(match: Match, run: Run, step: s.ChangeCounters) -> bool:
    size = 1 if isinstance(step.amount, Everything) else reading.amount(match, run, step.amount)
    units, stat = _holders(match, run, step), counter_stat(step.name)
    return bool(units) and (step.mode == "gain" or all(match.stat(u.id, stat) >= size for u in units))
