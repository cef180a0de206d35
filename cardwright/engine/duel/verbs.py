"""The duel's table of steps, and those of them that it carries out in its own way."""

from collections.abc import Sequence

from cardwright.effects import expressions as x
from cardwright.effects import rules as r
from cardwright.effects import steps as s
from cardwright.engine import (
    choosing,
    counters,
    events,
    reading,
    resolving,
    standing,
    status_verbs,
    timing,
    verbs,
    zones,
)
from cardwright.engine.duel import aiming, board, changes, combat, gifts, mana, piles, playing, tokens
from cardwright.engine.duel.reading import READERS
from cardwright.engine.duel.stat_verbs import VERBS as STAT_VERBS
from cardwright.engine.duel.state import DuelState
from cardwright.engine.duel.texts import RELIC, SPELL, UNIT
from cardwright.engine.state import Run
from cardwright.engine.table import EXTRAS, Verbs

VERBS = Verbs(
    verbs.CORE,
    status_verbs.VERBS,
    counters.VERBS,
    READERS,
    STAT_VERBS,
    aiming.VERBS,
    mana.VERBS,
    tokens.VERBS,
    claims=EXTRAS,
)


def _destroyable(match: DuelState, run: Run, step: s.Destroy) -> list[int]:
    things = reading.select(match, run, step.what)
    return [
        thing
        for thing in things
        if match.zones[thing] not in ("discard", "removed")
        and not (thing in match.units and match.cards[thing].type == SPELL)
    ]


@VERBS.runs(s.Destroy)
def _destroy(match: DuelState, run: Run, step: s.Destroy) -> None:
    """A card in play is only marked: it dies with the rest, once the ability is over."""
    for thing in standing.vulnerable(match, run, _destroyable(match, run, step)):
        if thing not in match.units:
            changes.forget(match, thing)
            zones.discard(match, thing, "{0} was destroyed.")
        elif not (match.units[thing].doomed or standing.stopped(match, thing, "be destroyed", run.source)):
            unit = match.units[thing]
            if unit.life > 0 or unit.last_hit is None:
                unit.last_hit = events.acting(match, "death", run.source, thing, causes=(run.ability.cause,))
            unit.doomed = match.wounded = True


@VERBS.can(s.Destroy)
def _can_destroy(match: DuelState, run: Run, step: s.Destroy) -> bool:
    things = aiming.alive(match, _destroyable(match, run, step))
    return any(not standing.restriction(match, thing, "be destroyed", run.source) for thing in things)


@VERBS.runs(s.Silence)
def _silence(match: DuelState, run: Run, step: s.Silence) -> None:
    things = [unit.id for unit in verbs.in_play(match, run, step.what)]
    for thing in standing.vulnerable(match, run, things):
        gifts.silence(match, match.units[thing], step.keeps_stats)


@VERBS.can(s.Silence)
def _can_silence(match: DuelState, run: Run, step: s.Silence) -> bool:
    return bool(verbs.in_play(match, run, step.what))


def _is_fixed(who: x.Selector) -> bool:
    """It means the same cards for as long as a rule lasts."""
    if isinstance(who, x.Together):
        return all(map(_is_fixed, who.parts))
    return (
        _is_fixed(who.of)
        if isinstance(who, x.Subset)
        else isinstance(who, x.Ref | x.This | x.Participant | x.Bearer)
    )


@VERBS.runs(s.Apply)
def _apply(match: DuelState, run: Run, step: s.Apply) -> None:
    """To give a card a keyword, or take one away, is a change to that card, which its copies keep."""
    rule = step.rule
    is_loss = isinstance(rule, r.Restriction) and rule.deed == "have keyword" and rule.detail is not None
    if isinstance(rule, r.Grant) and rule.single:
        _give_or_take(match, run, step)
    elif not (is_loss or isinstance(rule, r.Bestow | r.Grant)) or step.once or not _is_fixed(rule.who):  # type: ignore[union-attr]
        verbs.CORE.runners[s.Apply](match, run, step)
    else:
        _give_or_take(match, run, step)


@verbs.lasting
def _give_or_take(match: DuelState, run: Run, step: s.Apply, span: timing.Span) -> None:
    rule = step.rule
    assert isinstance(rule, r.Bestow | r.Grant | r.Restriction)
    is_gift = not isinstance(rule, r.Restriction)
    things = [
        t
        for t in reading.select(match, run, rule.who)
        if not standing.is_proof(match, t, run.source, is_gift)
    ]
    if not isinstance(rule, r.Restriction):
        for thing in things:
            gifts.give(match, run, thing, rule, span)
        return
    keyword = rule.detail or ""
    for thing in things:
        gifts.take(match, thing, keyword, span)
    if any(gifts.has(match, thing, keyword) for thing in things if thing in match.units):
        # What another card holds up can be kept off only by a rule.
        verbs.CORE.runners[s.Apply](match, run, step)


@VERBS.runs(s.TakeControl)
@verbs.lasting
def _take_control(match: DuelState, run: Run, step: s.TakeControl, span: timing.Span) -> None:
    player = verbs.taker(run, step)
    for thing in standing.vulnerable(match, run, _takeable(match, run, step)):
        unit = match.units[thing]
        if unit.card.type == UNIT and not board.has_room(match, player):
            match.tell("{player} had no room for {0}.", thing, player=player)
        elif not standing.stopped(match, thing, "be stolen", run.source):
            board.cancel_loans(match, thing)
            timing.lend(match, span, thing, board.give_back, unit.player)
            board.hand_over(match, unit, player, borrowed=span[0] == 2 * match.turn + 1)


def _takeable(match: DuelState, run: Run, step: s.TakeControl) -> list[int]:
    units = verbs.in_play(match, run, step.what)
    return [u.id for u in units if u.card.type in (UNIT, RELIC) and u.player != verbs.taker(run, step)]


@VERBS.can(s.TakeControl)
def _can_take_control(match: DuelState, run: Run, step: s.TakeControl) -> bool:
    return bool(_takeable(match, run, step)) and board.has_room(match, verbs.taker(run, step))


@VERBS.runs(s.Move)
def _move(match: DuelState, run: Run, step: s.Move) -> None:
    things = [
        thing
        for thing in reading.select(match, run, step.what)
        if step.to in piles.DESTINATIONS
        # A token that has been in play is in no discard pile, and can come back all the same.
        and (
            match.zones[thing] != "removed"
            or (match.cards[thing].token and step.to not in ("discard", "removed"))
        )
        and (match.owners[thing] == run.player or standing.vulnerable(match, run, (thing,)))
        and not (step.to == "removed" and standing.stopped(match, thing, "be banished", run.source))
    ]
    _put_in_order(
        match,
        step,
        *((tuple(things), ()) if step.ordered and step.to in ("top", "bottom") else ((), tuple(things))),
    )


def _put_in_order(
    match: DuelState, step: s.Move, left: tuple[int, ...], placed: tuple[int, ...], *more: int
) -> None:
    run, placed = match.runs[-1], placed + more
    if left := tuple([thing for thing in left if thing not in more]):
        prompt = "Choose the next card, from the top"
        choosing.ask_thing(match, run.player, prompt, left, _put_in_order, step, left, placed)
        return
    players = () if step.player is None else reading.players(match, run, step.player)
    moved = piles.send(match, placed, step.to, players[0] if len(players) == 1 else None)
    verbs.keep(run, step.result, tuple(moved))


@VERBS.runs(s.Draw)
def _draw(match: DuelState, run: Run, step: s.Draw) -> None:
    count, drawn = reading.amount(match, run, step.count), []
    for player in reading.players(match, run, step.player):
        size = len(match.seats[player].piles["deck"]) if isinstance(step.count, x.Everything) else count
        drawn += piles.draw(match, player, size, run, step.where)
    verbs.keep(run, step.result, tuple(drawn))


@VERBS.can(s.Draw)
def _can_draw(match: DuelState, run: Run, step: s.Draw) -> bool:
    count = reading.amount(match, run, step.count)
    decks = (match.seats[player].piles["deck"] for player in reading.players(match, run, step.player))
    return all(len(reading.kept(match, run, deck, step.where)) >= count for deck in decks)


def _may_play(match: DuelState, thing: int, player: int) -> bool:
    return match.zones[thing] not in ("play", "removed") and not playing.objection(match, thing, player)


@VERBS.runs(s.Play)
def _play(match: DuelState, run: Run, step: s.Play) -> None:
    verbs.push_each(match, list(reading.select(match, run, step.what)), _play_one, run.player)


def _play_one(match: DuelState, thing: int, player: int) -> None:
    if _may_play(match, thing, player):
        playing.play(match, thing, player)


@VERBS.can(s.Play)
def _can_play(match: DuelState, run: Run, step: s.Play) -> bool:
    return any(_may_play(match, thing, run.player) for thing in reading.select(match, run, step.what))


@VERBS.runs(s.Counter)
def _counter(match: DuelState, run: Run, step: s.Counter) -> None:
    if match.playing is not None and run.event is not None and run.event.target == match.playing:
        match.countered = True
        match.tell("{0} was countered.", match.playing)


@VERBS.runs(s.Withdraw)
def _withdraw(match: DuelState, run: Run, step: s.Withdraw) -> None:
    if not set(match.fight).isdisjoint(reading.select(match, run, step.what)):
        match.tell("The attack of {0} was stopped.", match.fight[0])
        match.fight = ()


@VERBS.runs(s.Strike)
def _strike(match: DuelState, run: Run, step: s.Strike) -> None:
    verbs.keep(run, step.result, ())
    verbs.push_each(match, [unit.id for unit in verbs.fighters(match, run, step.attacker)], _strike_one, step)


def _victims(match: DuelState, run: Run, attacker: int, step: s.Strike) -> Sequence[int]:
    if attacker not in match.units or match.is_dead(attacker):
        return ()
    if step.target is None:
        return aiming.alive(match, match.seats[1 - match.owners[attacker]].board)
    units = verbs.in_play(match, run, step.target)
    return aiming.alive(match, [unit.id for unit in units if unit.bearer is None and unit.id != attacker])


def _strike_one(match: DuelState, attacker: int, step: s.Strike) -> None:
    """It fights at once, whatever Guard says, and uses up no attack."""
    run = match.runs[-1]
    if not resolving.interrupted(match, _strike_one, (attacker, step)) and (
        victims := _victims(match, run, attacker, step)
    ):
        victim = match.chance.pick(victims)
        if step.result is not None:
            run.vars[step.result] = tuple(dict.fromkeys((*reading.things_in(run, step.result), victim)))
        combat.fight(match, attacker, victim)


@VERBS.can(s.Strike)
def _can_strike(match: DuelState, run: Run, step: s.Strike) -> bool:
    return any(_victims(match, run, unit.id, step) for unit in verbs.fighters(match, run, step.attacker))
