"""The steps that give, remove and move statuses."""

from cardwright.effects import steps as s
from cardwright.engine import buffs, reading, standing, statuses, timing, verbs
from cardwright.engine.match import Match
from cardwright.engine.state import Run
from cardwright.engine.table import Verbs
from cardwright.engine.verbs import fighters, push_each

VERBS = Verbs()


@VERBS.runs(s.Inflict)
@verbs.lasting
def _inflict(match: Match, run: Run, step: s.Inflict, span: timing.Span) -> None:
    for unit in fighters(match, run, step.to, hostile=step.status in match.statuses.negative):
        statuses.inflict(match, run.source, unit, step.status, span)


@VERBS.can(s.Inflict)
@VERBS.can(s.InflictRandom)
def _can_inflict(match: Match, run: Run, step: s.Inflict | s.InflictRandom) -> bool:
    return bool(fighters(match, run, step.to))


def _unstated_span(match: Match, run: Run) -> timing.Span:
    return timing.span_of(match, run, s.PERMANENT) or timing.FOR_GOOD


@VERBS.runs(s.InflictRandom)
def _inflict_random(match: Match, run: Run, step: s.InflictRandom) -> None:
    count = reading.amount(match, run, step.count)
    for unit in fighters(match, run, step.to):
        negative = unit.player != run.player if step.polarity == "fitting" else step.polarity == "negative"
        if negative and not standing.vulnerable(match, run, (unit.id,)):
            continue
        fresh = [
            status
            for status in (match.statuses.negative if negative else match.statuses.positive)
            if match.can_hold(unit, status)
        ]
        for status in match.chance.sample(fresh, count):
            statuses.inflict(match, run.source, unit, status, _unstated_span(match, run))


@VERBS.runs(s.RemoveStatus)
def _remove_status(match: Match, run: Run, step: s.RemoveStatus) -> None:
    # Where there are no statuses, a buff is the positive one and a debuff the negative.
    if step.which in ("buffs", "debuffs") or not match.statuses.names:
        buffs.remove_buffs(match, run, step)
        return
    verbs.keep(run, step.result, 0)
    cures = step.which == "negative" or step.which in match.statuses.negative
    units = fighters(match, run, step.of, hostile=not cures)
    things = [u.id for u in units if not (cures and standing.stopped(match, u.id, "be cleansed", run.source))]
    most = len(match.statuses.names) if step.count is None else reading.amount(match, run, step.count)
    push_each(match, things, _pick_statuses, step, most)


def _pick_statuses(match: Match, thing: int, step: s.RemoveStatus, most: int, *picked: str) -> None:
    run, unit = match.runs[-1], match.units[thing]
    left = [status for status in statuses.held(match, unit, step.which) if status not in picked]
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
def _can_remove_status(match: Match, run: Run, step: s.RemoveStatus) -> bool:
    if not match.statuses.names:
        return True
    units = fighters(match, run, step.of)
    return any(statuses.held(match, unit, step.which) or step.which.endswith("buffs") for unit in units)


@VERBS.runs(s.MoveStatus)
def _move_status(match: Match, run: Run, step: s.MoveStatus) -> None:
    receivers = fighters(
        match, run, step.to, hostile=step.which == "negative" or step.which in match.statuses.negative
    )
    for giver in fighters(match, run, step.source):
        others = [unit for unit in receivers if unit is not giver]
        for status in statuses.held(match, giver, step.which) if others else ():
            if not step.copy:
                statuses.remove(match, giver, status, run.source)
            for unit in others:
                statuses.inflict(match, run.source, unit, status, _unstated_span(match, run))


@VERBS.can(s.MoveStatus)
def _can_move_status(match: Match, run: Run, step: s.MoveStatus) -> bool:
    givers = fighters(match, run, step.source)
    return bool(fighters(match, run, step.to)) and any(
        statuses.held(match, unit, step.which) for unit in givers
    )
