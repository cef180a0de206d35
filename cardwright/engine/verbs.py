"""The steps that games carry out alike. Each game builds its own table on `CORE`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any

from cardwright.effects import rules as r
from cardwright.effects import steps as s
from cardwright.effects.expressions import Everything, Selector, This
from cardwright.engine import (
    buffs,
    choosing,
    damage,
    events,
    keywords,
    reading,
    resolving,
    sharing,
    standing,
    timing,
    zones,
)
from cardwright.engine.decisions import Result
from cardwright.engine.match import Match
from cardwright.engine.state import LARGEST, NEVER, Happening, Run, Standing, Unit
from cardwright.engine.table import Verbs

CORE = Verbs(reading.READERS, choosing.VERBS, keywords.VERBS)


def lasting(verb: Callable[[Any, Run, Any, timing.Span], None]) -> Callable[[Match, Run, Any], None]:
    """Wrap the runner of a step with a `duration`: it is handed the span, once that has begun."""

    @wraps(verb)
    def runner(match: Match, run: Run, step: Any) -> None:
        span = timing.span_of(match, run, step.duration)
        if span is None:
            return
        if step.duration.span.startswith("during"):
            steps = (replace(step, duration=s.THIS_TURN),)
            timing.at_end(match, (span[0] - 1, None), None, _begin_later, run.copy(), steps)
        else:
            verb(match, run, step, span)

    return runner


def _begin_later(match: Match, run: Run, steps: tuple[s.Step, ...]) -> None:
    run = run.copy()
    run.vars.pop(resolving.AT_THE_END, None)
    match.interrupts = ((resolving.begin, (run, steps)), *match.interrupts)


def keep(run: Run, var: int | None, value: object) -> None:
    """Fill a step's `result` variable, if it has one."""
    if var is not None:
        run.vars[var] = value


def in_play(match: Match, run: Run, selector: Selector) -> list[Unit]:
    return [match.units[thing] for thing in reading.select(match, run, selector) if thing in match.units]


def fighters(match: Match, run: Run, selector: Selector, hostile: bool = False) -> list[Any]:
    """The fighters that a selector means, as the game's own units. Gear stands for its bearer."""
    things = list(dict.fromkeys([match.wielder(unit).id for unit in in_play(match, run, selector)]))
    return [match.units[thing] for thing in (standing.vulnerable(match, run, things) if hostile else things)]


def push_each(match: Match, things: list[int], work: Callable[..., None], *arguments: object) -> None:
    """Push a frame for each thing, to run in their order."""
    for thing in reversed(things):
        match.push(work, thing, *arguments)


def _any_in_play(field: str) -> Callable[[Match, Run, Any], bool]:
    return lambda match, run, step: bool(in_play(match, run, getattr(step, field)))


def _anything(match: Match, run: Run, step: s.Destroy | s.Move | s.Reveal) -> bool:
    return bool(reading.select(match, run, step.what))


CORE.tests.update(
    {s.Damage: _any_in_play("to"), s.Heal: _any_in_play("to"), s.SwapStats: _any_in_play("second")}
)
CORE.tests.update(dict.fromkeys((s.Move, s.Reveal), _anything))


def blow_of(match: Match, run: Run, step: s.Damage, victim: int = 0) -> Happening | None:
    """The hit that a step proposes; None if it names a dealer, and there is none."""
    size = reading.amount(match, run, step.amount)
    dealers = () if step.source is None else reading.select(match, run, step.source)
    if step.source is not None and not dealers:
        return None
    causes: tuple[str, ...] = (run.ability.cause, "true") if step.true else (run.ability.cause,)
    if step.ignores_immunity:
        causes += ("piercing",)
    if step.ignores_barrier:
        causes += ("past barrier",)
    causes += step.marks
    blow = damage.hit(match, dealers[0] if dealers else run.source, victim, size, causes, step.materials)
    if status := run.ability.status:
        # What a status does to its own bearer is nobody's doing, as with Burn.
        is_own = step.source is None and type(step.to) is This
        blow = blow._replace(actor=None if is_own else blow.actor, causes=(status, *causes))
    if step.with_weapon and blow.actor is not None and (made_of := standing.materials(match, blow.actor)):
        blow = blow._replace(causes=(*causes, "weapon"), materials=made_of)
    return blow


@CORE.runs(s.Damage)
def _damage(match: Match, run: Run, step: s.Damage) -> None:
    targets = reading.select(match, run, step.to)
    blow = blow_of(match, run, step, targets[0] if targets else 0)
    keep(run, step.result, 0)
    if not targets or blow is None:
        return
    if step.split is not None:
        _share_out(match, step, blow, tuple(thing for thing in targets if thing in match.units))
    elif step.carry_over:
        keep(run, step.result, damage.carry_over(match, blow, match.struck(run, step, targets)))
    else:
        total = 0
        for victim in tuple(match.struck(run, step, targets)):
            total += damage.deal(match, blow if victim == blow.target else blow._replace(target=victim))
        keep(run, step.result, total)


def _share_out(match: Match, step: s.Damage, blow: Happening, targets: tuple[int, ...]) -> None:
    if len(targets) < 2:
        _deal_shares(match, step, blow, targets, [blow.amount] * len(targets))
    elif step.split == "chosen":
        sharing.by_choice(match, blow.amount, targets, None, (_deal_shares, (step, blow)))
    else:
        _deal_shares(match, step, blow, targets, sharing.by_luck(match, blow.amount, len(targets)))


def _deal_shares(
    match: Match, step: s.Damage, blow: Happening, targets: Sequence[int], shares: Sequence[int]
) -> None:
    hits = [blow._replace(target=victim, amount=size) for victim, size in zip(targets, shares, strict=True)]
    keep(match.runs[-1], step.result, sum([damage.deal(match, hit) for hit in hits]))


@CORE.runs(s.Heal)
def _heal(match: Match, run: Run, step: s.Heal) -> None:
    size, things = reading.amount(match, run, step.amount), reading.select(match, run, step.to)
    if step.split:
        hurt = tuple(
            thing for thing in things if thing in match.units and match.read_stat(thing, "damage") > 0
        )
        room = tuple(match.read_stat(thing, "damage") for thing in hurt)
        sharing.by_choice(match, min(size, sum(room)), hurt, room, (_heal_shares, (step,)))
        return
    healed = [damage.heal(match, run.source, thing, step.stat, size, run.ability.cause) for thing in things]
    keep(run, step.result, sum(healed))


def _heal_shares(match: Match, step: s.Heal, things: Sequence[int], shares: Sequence[int]) -> None:
    run, pairs = match.runs[-1], zip(things, shares, strict=True)
    healed = [damage.heal(match, run.source, t, step.stat, size, run.ability.cause) for t, size in pairs]
    keep(run, step.result, sum(healed))


def taker(run: Run, step: s.TakeControl) -> int:
    return run.player if step.taker == "you" else 1 - run.player


def _own_value(match: Match, thing: int, stat: str) -> int:
    return max(0, match.read_stat(thing, stat))


@CORE.runs(s.ChangeStat)
@lasting
def _change_stat(match: Match, run: Run, step: s.ChangeStat, span: timing.Span) -> None:
    size, total = reading.amount(match, run, step.amount), 0
    for thing in [unit.id for unit in in_play(match, run, step.to)]:
        if step.mode == "set":
            total += _set_stat(match, run, thing, step.stat, size, span)
        elif not run.paying and standing.is_proof(match, thing, run.source, step.mode == "gain"):
            match.tell("{0} was proof against the change.", thing)
        elif step.mode == "gain":
            total += damage.change_stat(match, run.source, thing, step.stat, size, span)
        elif standing.vulnerable(match, run, (thing,)):
            loss = _own_value(match, thing, step.stat) if size == LARGEST else size
            total += damage.change_stat(match, run.source, thing, step.stat, -loss, span)
    keep(run, step.result, total)


def _set_stat(match: Match, run: Run, thing: int, stat: str, value: int, span: timing.Span) -> int:
    change = value - match.read_stat(thing, stat)
    unit = match.stat_holder(match.units[thing], stat)
    if unit is None or (change < 0 and not standing.vulnerable(match, run, (thing,))):
        return 0
    if standing.is_proof(match, thing, run.source, change > 0):
        return 0
    maximum = unit.maximum
    size = damage.change_stat(match, run.source, thing, stat, change, span)
    if span == timing.FOR_GOOD:
        # "Survives with 1 Life" leaves the maximum alone.
        unit.maximum = max(maximum, unit.life)
    return size


def _has_enough(match: Match, run: Run, who: Selector, step: s.ChangeStat | s.TransferStat) -> bool:
    size = 1 if isinstance(step.amount, Everything) else reading.amount(match, run, step.amount)
    units = in_play(match, run, who)
    return bool(units) and all(
        match.read_stat(unit.id, step.stat) >= size
        and not standing.restriction(match, unit.id, "lose stat", run.source, step.stat)
        for unit in units
    )


@CORE.can(s.ChangeStat)
def _can_change_stat(match: Match, run: Run, step: s.ChangeStat) -> bool:
    return (
        _has_enough(match, run, step.to, step) if step.mode == "lose" else bool(in_play(match, run, step.to))
    )


@CORE.can(s.TransferStat)
def _can_transfer_stat(match: Match, run: Run, step: s.TransferStat) -> bool:
    return _has_enough(match, run, step.source, step)


@CORE.runs(s.TransferStat)
@lasting
def _transfer_stat(match: Match, run: Run, step: s.TransferStat, span: timing.Span) -> None:
    size, moved = reading.amount(match, run, step.amount), 0
    receivers = reading.select(match, run, step.to)
    for thing in standing.vulnerable(match, run, reading.select(match, run, step.source)):
        loss = min(size, _own_value(match, thing, step.stat))
        moved += damage.change_stat(match, run.source, thing, step.stat, -loss, span)
    for thing in receivers:
        damage.change_stat(match, run.source, thing, step.becomes, moved, span)
    keep(run, step.result, moved)


@CORE.runs(s.SwapStats)
@lasting
def _swap_stats(match: Match, run: Run, step: s.SwapStats, span: timing.Span) -> None:
    firsts, seconds = in_play(match, run, step.first), in_play(match, run, step.second)
    pairs = zip(firsts, seconds, strict=False)
    for first, second in pairs:
        one, other = (
            _own_value(match, first.id, step.first_stat),
            _own_value(match, second.id, step.second_stat),
        )
        _set_stat(match, run, first.id, step.first_stat, other, span)
        _set_stat(match, run, second.id, step.second_stat, one, span)


def _destroyable(match: Match, run: Run, step: s.Destroy) -> list[int]:
    spared = () if step.gods or not match.leaders_resist else (match.seats[0].leader, match.seats[1].leader)
    things = reading.select(match, run, step.what)
    return [
        thing for thing in things if thing not in spared and match.zones[thing] not in ("discard", "removed")
    ]


@CORE.can(s.Destroy)
def _can_destroy(match: Match, run: Run, step: s.Destroy) -> bool:
    things = _destroyable(match, run, step)
    return any(
        not standing.restriction(match, thing, "be destroyed", run.source)
        and not standing.restriction(match, thing, "die")
        for thing in things
    )


@CORE.runs(s.Destroy)
def _destroy(match: Match, run: Run, step: s.Destroy) -> None:
    things = standing.vulnerable(match, run, _destroyable(match, run, step))
    for thing in things:
        if match.home(thing) != "deck":
            zones.send(match, (thing,), "bottom")
        elif thing not in match.units and (thing not in match.gone or match.gone[thing].entered < 0):
            zones.bury(match, thing)
    doomed = [
        t for t in things if t in match.units and not standing.stopped(match, t, "be destroyed", run.source)
    ]
    if "die" in match.rules:
        doomed = [thing for thing in doomed if not standing.cheats_death(match, thing, run.ability.materials)]
    zones.destroy(match, doomed, run.source)


@CORE.runs(s.Move)
def move(match: Match, run: Run, step: s.Move) -> None:
    things = reading.select(match, run, step.what)
    hostile = [thing for thing in things if match.controller(thing) != run.player]
    immune = set(hostile).difference(standing.vulnerable(match, run, hostile))
    things = [thing for thing in things if thing not in immune and match.zones[thing] != "removed"]
    if step.ordered and step.to in ("top", "bottom"):
        _put_in_order(match, step, tuple(things), ())
        return
    keep(run, step.result, tuple(zones.send(match, things, step.to)) if step.to in zones.SENT else ())


def _put_in_order(
    match: Match, step: s.Move, left: tuple[int, ...], placed: tuple[int, ...], *more: int
) -> None:
    run, placed = match.runs[-1], placed + more
    if left := tuple([thing for thing in left if thing not in more]):
        choosing.ask_thing(
            match, run.player, "Choose the next card, from the top", left, _put_in_order, step, left, placed
        )
    else:
        keep(run, step.result, tuple(zones.send(match, placed, step.to)))


@CORE.runs(s.Draw)
def _draw(match: Match, run: Run, step: s.Draw) -> None:
    count, drawers = reading.amount(match, run, step.count), reading.players(match, run, step.player)
    keep(run, step.result, tuple([thing for player in drawers for thing in zones.draw(match, player, count)]))


@CORE.runs(s.PickUp)
def _pick_up(match: Match, run: Run, step: s.PickUp) -> None:
    count = reading.amount(match, run, step.count)
    piles = [
        match.seats[player].piles.get(step.zone, []) for player in reading.players(match, run, step.player)
    ]
    run.vars[step.var] = things = tuple([thing for pile in piles for thing in pile[:count]])
    for thing in things:
        zones.put(match, thing, "picked up")
        match.tell("{player} picked up {0}.", thing, player=run.player, event="reveal")
    _, earlier = run.vars.get(resolving.AT_THE_END, (None, ()))
    run.vars[resolving.AT_THE_END] = (_recycle_unused, (*earlier, *things))


def _recycle_unused(match: Match, *things: int) -> None:
    zones.send(
        match, [thing for thing in dict.fromkeys(things) if match.zones[thing] == "picked up"], "bottom"
    )


@CORE.runs(s.Reveal)
def _reveal(match: Match, run: Run, step: s.Reveal) -> None:
    for thing in reading.select(match, run, step.what):
        if step.private:
            match.tell_privately(
                run.player, "{player} looked at {0}.", "{player} looked at a card.", thing, event="reveal"
            )
        else:
            match.tell("{0} was revealed.", thing, event="reveal")


@CORE.runs(s.Shuffle)
def _shuffle(match: Match, run: Run, step: s.Shuffle) -> None:
    for player in reading.players(match, run, step.player):
        match.chance.shuffle(match.seats[player].piles.get(step.zone, []))
        match.tell("{player} shuffled the {zone}.", player=player, zone=step.zone, event="shuffle")


def gain(match: Match, player: int, name: str, size: int) -> int:
    """Give a player some of a resource, and say how much they got."""
    event = events.modified(match, Happening("gain resource", player=player, detail=name, amount=size))
    size = match.granted(player, name, event.amount)
    if size > 0:
        _add(match, player, name, size, "gained")
        events.announce(match, event._replace(amount=size))
    return size


def spend(match: Match, player: int, name: str, size: int) -> None:
    """Take what a player is known to have."""
    if size > 0:
        _add(match, player, name, -size, "spent")
        if "spend resource" in match.heard:
            events.emit(match, "spend resource", player=player, detail=name, amount=size)


def _add(match: Match, player: int, name: str, change: int, verb: str) -> None:
    resources = match.seats[player].resources
    now = resources.get(name, 0) + change
    resources[name] = now = now if now < LARGEST else LARGEST
    if match.log is not None and change:
        word = match.resource_names.get(name, name.title())
        sentence = "{player} {verb} {size} {word}, " + ("making {now}." if change > 0 else "leaving {now}.")
        match.tell(sentence, player=player, verb=verb, size=abs(change), word=word, now=now, event="resource")


@CORE.runs(s.ChangeResource)
def _change_resource(match: Match, run: Run, step: s.ChangeResource) -> None:
    asked, total = reading.amount(match, run, step.amount), 0
    for player in reading.players(match, run, step.player):
        has = match.seats[player].resources.get(step.name, 0)
        size = has if isinstance(step.amount, Everything) else asked
        if step.mode == "gain":
            total += gain(match, player, step.name, size)
        elif step.mode != "spend":
            loss = min(has, -match.granted(player, step.name, -size))
            _add(match, player, step.name, -loss, "lost")
            total += loss
        elif size <= has:
            spend(match, player, step.name, size)
            total += size
    if step.mode == "steal":
        gain(match, run.player, step.name, total)
    keep(run, step.result, total)


@CORE.can(s.ChangeResource)
def _can_change_resource(match: Match, run: Run, step: s.ChangeResource) -> bool:
    if step.mode == "gain" or isinstance(step.amount, Everything):
        return True
    size, payers = reading.amount(match, run, step.amount), reading.players(match, run, step.player)
    return all(match.seats[player].resources.get(step.name, 0) >= size for player in payers)


@CORE.runs(s.Win)
def _win(match: Match, run: Run, step: s.Win) -> None:
    (winner,) = reading.players(match, run, step.player)
    match.finish(
        Result("win", winner, match.turn, f"{match.name(run.source)} won it for {match.names[winner]}.")
    )


@CORE.runs(s.Apply)
def _apply(match: Match, run: Run, step: s.Apply) -> None:
    span = timing.span_of(match, run, step.duration)
    if span is None:
        return
    frozen = run.copy()
    frozen.vars.pop(resolving.AT_THE_END, None)
    match.serial += 1
    entry = Standing(standing.key_of(step.rule), step.rule, frozen, match.serial, True, step.once)
    helpful, is_delayed = buffs.helps(step.rule), isinstance(step.rule, r.Reaction)
    for var, value in list(frozen.vars.items()) if not (helpful and is_delayed) else ():
        if isinstance(value, tuple):
            # A delayed hit meets immunities when it comes.
            reached = value if helpful or is_delayed else standing.vulnerable(match, run, value)
            kept = tuple([t for t in reached if not standing.is_proof(match, t, run.source, helpful)])
            frozen.vars[var] = value if kept == value else kept
    if step.duration.span.startswith("during"):
        timing.at_end(match, (span[0] - 1, None), None, _put_in_force, entry)
    else:
        _put_in_force(match, entry)
    if span[0] != NEVER or span[1] is not None:
        timing.at_end(match, span, None, standing.end_rule, entry.serial)
    match.tell("{0} put a rule in force ({span}).", run.source, span=step.duration.span)


def _put_in_force(match: Match, entry: Standing) -> None:
    match.applied += (entry,)
    # Indexing costs more with every rule, and a loop may apply thousands.
    match.budget -= len(match.applied)
    standing.reindex(match)
    if type(entry.rule) is r.Bestow:
        keywords.announce_gift(match, entry)
