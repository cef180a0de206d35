"""The steps that deal damage and change stats."""

from cardwright.effects import steps as s
from cardwright.engine import damage, events, reading, resolving, standing, status_verbs, timing, verbs
from cardwright.engine.duel import aiming, changes, gifts
from cardwright.engine.duel.state import DuelState
from cardwright.engine.state import LARGEST, Happening, Run
from cardwright.engine.table import Verbs

VERBS = Verbs()
_MOST_HITS = 200
"""A larger random split falls in lumps, so that no amount can hang a match."""


@VERBS.runs(s.Damage)
def _damage(match: DuelState, run: Run, step: s.Damage) -> None:
    blow = verbs.blow_of(match, run, step) if step.split else None
    if blow is None:
        verbs.CORE.runners[s.Damage](match, run, step)
        return
    # What adds to the damage gives more points, and not more to each.
    increases: set[int] = set()
    points = events.modified(match, blow._replace(target=None), 1, increases).amount
    verbs.keep(run, step.result, 0)
    _next_point(match, step, blow, frozenset(increases), points, -(-points // _MOST_HITS))


def _next_point(
    match: DuelState, step: s.Damage, blow: Happening, increases: frozenset[int], left: int, lump: int
) -> None:
    """A frame. Each point is a hit of its own, and none falls on the dying."""
    arguments = (step, blow, increases, left, lump)
    if resolving.interrupted(match, _next_point, arguments) or left <= 0:
        return
    run = match.runs[-1]
    victims = aiming.alive(match, [unit.id for unit in verbs.fighters(match, run, step.to)])
    if victims and step.split == "chosen" and aiming.is_asked(match, run):
        points = "point" if lump == 1 else f"{lump} points"
        prompt = f"Choose who takes the next {points} of damage, of {left} left"
        match.ask(run.player, "thing", prompt, victims, _land_point, *arguments)
    elif victims:
        _land_point(match, *arguments, match.chance.pick(victims))


def _land_point(
    match: DuelState,
    step: s.Damage,
    blow: Happening,
    increases: frozenset[int],
    left: int,
    lump: int,
    victim: int,
) -> None:
    run = match.runs[-1]
    landing = damage.proposed(match, blow._replace(target=victim, amount=min(lump, left)), 1, set(increases))
    dealt = 0 if landing is None else damage.land(match, landing)
    if step.result is not None:
        run.vars[step.result] = reading.number_in(run, step.result) + dealt
    match.push(_next_point, step, blow, increases, left - lump, lump)


@VERBS.runs(s.Heal)
def _heal(match: DuelState, run: Run, step: s.Heal) -> None:
    """What takes the place of healing does so on the unhurt too."""
    if "instead heal" in match.rules and step.stat == "health" and not step.split:
        size = reading.amount(match, run, step.amount)
        for unit in verbs.fighters(match, run, step.to) if 0 < size < LARGEST else ():
            if unit.life >= unit.maximum:
                event = events.acting(
                    match, "heal", run.source, unit.id, step.stat, size, (run.ability.cause,)
                )
                events.replaced(match, event, None)
    if step.split and not aiming.is_asked(match, run):
        _heal_at_random(match, run, step)
    else:
        verbs.CORE.runners[s.Heal](match, run, step)


def _heal_at_random(match: DuelState, run: Run, step: s.Heal) -> None:
    left, total = reading.amount(match, run, step.amount), 0
    lump = -(-left // _MOST_HITS)
    while left > 0 and (hurt := [u.id for u in verbs.fighters(match, run, step.to) if u.life < u.maximum]):
        total += damage.heal(
            match, run.source, match.chance.pick(hurt), step.stat, min(lump, left), run.ability.cause
        )
        left -= lump
    verbs.keep(run, step.result, total)


def _may_change(match: DuelState, run: Run, thing: int, helps: bool) -> bool:
    if not run.paying and standing.is_proof(match, thing, run.source, helps):
        return False
    return helps or bool(standing.vulnerable(match, run, (thing,)))


def _set(match: DuelState, run: Run, thing: int, stat: str, value: int, span: timing.Span) -> int:
    if not _may_change(match, run, thing, value >= match.read_stat(thing, stat)):
        return 0
    return changes.change(match, run.source, thing, stat, value, span, sets=True)


@VERBS.runs(s.ChangeStat)
@verbs.lasting
def _change_stat(match: DuelState, run: Run, step: s.ChangeStat, span: timing.Span) -> None:
    size, total = reading.amount(match, run, step.amount), 0
    for thing in list(reading.select(match, run, step.to)):
        if step.mode == "set":
            total += _set(match, run, thing, step.stat, size, span)
        elif _may_change(match, run, thing, step.mode == "gain"):
            loss = max(0, match.read_stat(thing, step.stat)) if size == LARGEST else size
            total += changes.change(
                match, run.source, thing, step.stat, size if step.mode == "gain" else -loss, span
            )
    verbs.keep(run, step.result, total)


@VERBS.can(s.ChangeStat)
def _can_change_stat(match: DuelState, run: Run, step: s.ChangeStat) -> bool:
    if step.mode == "lose" and step.stat != "cost":
        return verbs.CORE.tests[s.ChangeStat](match, run, step)
    return bool(reading.select(match, run, step.to))


@VERBS.runs(s.TransferStat)
@verbs.lasting
def _transfer_stat(match: DuelState, run: Run, step: s.TransferStat, span: timing.Span) -> None:
    size, moved = reading.amount(match, run, step.amount), 0
    receivers = list(reading.select(match, run, step.to))
    for thing in list(reading.select(match, run, step.source)):
        loss = max(0, min(size, match.read_stat(thing, step.stat)))
        if _may_change(match, run, thing, helps=False):
            changes.change(match, run.source, thing, step.stat, -loss, span)
            moved += loss
    for thing in receivers:
        changes.change(match, run.source, thing, step.becomes, moved, span)
    verbs.keep(run, step.result, moved)


@VERBS.runs(s.SwapStats)
@verbs.lasting
def _swap_stats(match: DuelState, run: Run, step: s.SwapStats, span: timing.Span) -> None:
    pairs = zip(reading.select(match, run, step.first), reading.select(match, run, step.second), strict=False)
    values = [
        (first, match.read_stat(first, step.first_stat), second, match.read_stat(second, step.second_stat))
        for first, second in pairs
    ]
    for first, one, second, other in values:
        _set(match, run, first, step.first_stat, max(0, other), span)
        _set(match, run, second, step.second_stat, max(0, one), span)


@VERBS.runs(s.RemoveStatus)
def _remove_status(match: DuelState, run: Run, step: s.RemoveStatus) -> None:
    status_verbs.VERBS.runners[s.RemoveStatus](match, run, step)
    if step.which not in ("buffs", "debuffs"):
        return
    good = step.which == "buffs"
    for unit in [match.units[each.id] for each in verbs.in_play(match, run, step.of)]:
        printed = {"attack": unit.card.attack, "health": unit.full}
        ending = [c for c in unit.changes if (c.amount > (printed.get(c.stat, 0) if c.sets else 0)) == good]
        unit.changes = tuple([change for change in unit.changes if change not in ending])
        unit.gifts = tuple([gift for gift in unit.gifts if not (good and gift.clauses)])
        changes.restate(match, unit)
        gifts.rewrite(match, unit)
        if step.result is not None:
            run.vars[step.result] = reading.number_in(run, step.result) + len(ending)
