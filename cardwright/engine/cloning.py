"""Copies of a match: exact ones, and those that hold only what a player knows."""

from __future__ import annotations

from functools import cache, partial
from random import Random
from typing import TYPE_CHECKING, TypeVar

from cardwright.engine.chance import Chance

if TYPE_CHECKING:
    from cardwright.engine.match import Match

M = TypeVar("M", bound="Match")


@cache
def _added_by(game: type) -> tuple[str, ...]:
    """What a game's classes hold beyond `Match`, which comes before `ABC` and `object`."""
    return tuple(name for base in game.__mro__[:-3] for name in vars(base)["__slots__"])


def clone(match: M) -> M:
    twin = object.__new__(type(match))
    twin.chance = match.chance.copy()
    twin.log = None if match.log is None else match.log[:]
    twin.answers = None if match.answers is None else match.answers[:]
    twin.usage = None
    twin.zones = match.zones[:]
    twin.seats = (match.seats[0].copy(), match.seats[1].copy())
    twin.units = {thing: unit.copy() for thing, unit in match.units.items()}
    twin.gone = match.gone.copy()
    twin.stack = match.stack[:]
    twin.runs = [run.copy() for run in match.runs]
    twin.counts = match.counts.copy()
    # The rest is only ever replaced whole. A loop over the names would take as long as all the above.
    twin._resume = match._resume
    twin.active = match.active
    twin.applied = match.applied
    twin.asks_all = match.asks_all
    twin.boosted = match.boosted
    twin.boosted_for = match.boosted_for
    twin.budget = match.budget
    twin.cards = match.cards
    twin.catalog = match.catalog
    twin.consulting = match.consulting
    twin.decisions = match.decisions
    twin.dormant = match.dormant
    twin.field_names = match.field_names
    twin.first_player = match.first_player
    twin.heard = match.heard
    twin.history = match.history
    twin.interrupts = match.interrupts
    twin.labels = match.labels
    twin.last_turn = match.last_turn
    twin.long_ago = match.long_ago
    twin.names = match.names
    twin.owners = match.owners
    twin.pending = match.pending
    twin.perished = match.perished
    twin.phase = match.phase
    twin.queue = match.queue
    twin.raised = match.raised
    twin.readers = match.readers
    twin.recall = match.recall
    twin.rehearsing = match.rehearsing
    twin.remembered = match.remembered
    twin.result = match.result
    twin.rules = match.rules
    twin.serial = match.serial
    twin.settings = match.settings
    twin.spent = match.spent
    twin.statuses = match.statuses
    twin.statuses_about = match.statuses_about
    twin.suspects = match.suspects
    twin.timers = match.timers
    twin.turn = match.turn
    twin.turn_before_last = match.turn_before_last
    twin.wounded = match.wounded
    game: type = type(match)
    for name in _added_by(game):
        setattr(twin, name, getattr(match, name))
    return twin


def deal_afresh(match: Match, player: int, seed: int) -> None:
    """Give a match new luck, and shuffle all that a player can't see."""
    match.chance = Chance(seed)
    # Of all its methods, only this one is promised to give the same numbers in every Python.
    luck = partial(next, iter(Random(match.chance.state).random, None))
    shown = match.pending.options if match.pending and match.pending.kind == "thing" else ()
    for number, seat in enumerate(match.seats):
        piles = seat.piles
        for deck in dict.fromkeys(match.piles.values()):
            hand = piles["hand"] if number != player and match.piles["hand"] == deck else []
            things = hand + piles[deck]
            # Sorted first, so that nothing of the true order survives.
            unseen = sorted(sorted(set(things).difference(shown)), key=luck)
            if len(unseen) < len(things):
                unseen = [thing if thing in shown else unseen.pop() for thing in things]
            piles[deck] = unseen[len(hand) :]
            if hand:
                piles["hand"] = unseen[: len(hand)]
                for thing in piles[deck]:
                    match.zones[thing] = deck
                for thing in piles["hand"]:
                    match.zones[thing] = "hand"
