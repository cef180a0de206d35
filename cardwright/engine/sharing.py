"""Sharing an amount among units, by choice or by luck. However large it is, that is no loop."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from cardwright.engine.chance import Chance
from cardwright.engine.match import Match
from cardwright.engine.state import Frame

SINGLE_POINTS = 2000
"""Up to so many points are handed out one by one. More go in lumps, so that no amount can hang a match."""
_LUMPS = 100
"""A lump is this part of what is left. With fewer units than this, every split can still be made."""
_POINTS_A_STEP = 20


class Split(NamedTuple):
    """An amount that a player is part of the way through sharing out."""

    things: tuple[int, ...]
    given: tuple[int, ...]
    left: int
    room: tuple[int, ...] | None
    """For healing, the most that each can take in all. Damage has no limit."""
    then: Frame
    """It gets the things and their shares as its last two arguments."""

    @property
    def lump(self) -> int:
        return self.left // _LUMPS if self.left > SINGLE_POINTS else 1


def _charge(match: Match, points: int) -> None:
    """Little enough never to end a turn by itself, and enough that a real loop of splits is soon found."""
    match.budget -= min(points, SINGLE_POINTS) // _POINTS_A_STEP


def by_luck(match: Match, points: int, ways: int) -> list[int]:
    """Each point goes any of the ways with equal chance."""
    _charge(match, points)
    shares = [0] * ways
    if points <= SINGLE_POINTS:
        for _ in range(points):
            shares[match.chance.below(ways)] += 1
        return shares
    for place in range(ways):
        shares[place] = _one_share(match.chance, points, ways - place)
        points -= shares[place]
    return shares


def _one_share(chance: Chance, points: int, ways: int) -> int:
    """A binomial draw by its bell curve, in whole numbers so that every machine gets the same."""
    # Twelve even draws from 0 to 1, less 6, have a mean of 0 and a variance of 1.
    unit = 1 << 20
    deviation = sum(chance.below(unit + 1) for _ in range(12)) - 6 * unit
    share = (points + deviation * isqrt(points * (ways - 1)) // unit + ways // 2) // ways
    return max(0, min(points, share))


def by_choice(
    match: Match, points: int, things: tuple[int, ...], room: tuple[int, ...] | None, then: Frame
) -> None:
    """Ask the player of the innermost run where each point goes."""
    _charge(match, points)
    _ask(match, Split(things, (0,) * len(things), points, room, then))


def _ask(match: Match, split: Split) -> None:
    things, given, left, room, (then, arguments) = split
    if not left:
        then(match, *arguments, things, given)
        return
    points = "point" if split.lump == 1 else f"{split.lump} points"
    if room is None:
        prompt = f"Choose who takes the next {points} of damage, of {left} left"
    else:
        prompt = f"Choose who is healed by the next {points}, of {left} left"
        things = tuple(thing for thing, has, most in zip(things, given, room, strict=True) if has < most)
    # The step that the answer will take was paid for at the start.
    match.budget += 1
    match.ask(match.runs[-1].player, "thing", prompt, things, _give, split)


def _give(match: Match, split: Split, thing: int) -> None:
    things, given, left, room, then = split
    at = things.index(thing)
    size = split.lump if room is None else min(split.lump, room[at] - given[at])
    _ask(match, Split(things, (*given[:at], given[at] + size, *given[at + 1 :]), left - size, room, then))


def pending_split(match: Match) -> Split | None:
    """The split that the pending decision is about, if it is about one."""
    arguments = match.waiting_in(_give)
    return None if arguments is None else arguments[0]


def settle(match: Match, split: Split, shares: Sequence[int]) -> None:
    """Answer all that remains of the pending split at once, for a bot's tries. `shares` include the given."""
    match.pending = None
    match.push(_ask, split._replace(given=tuple(shares), left=0))
    match.advance()
