"""The few ways of sharing out damage or healing that are worth a bot's try."""

from collections.abc import Iterator, Sequence

from cardwright.engine.match import Match
from cardwright.engine.sharing import Split

Shares = tuple[int, ...]
"""For each of a split's things, its points in all."""


def likely_shares(match: Match, split: Split, player: int) -> list[Shares]:
    """Their number depends on the units, and not on the amount."""
    return list(dict.fromkeys(_ways(match, split, player)))


def _ways(match: Match, split: Split, player: int) -> Iterator[Shares]:
    enough = split.room or [max(0, match.stat(thing, "strength")) for thing in split.things]
    wants = [max(0, most - has) for most, has in zip(enough, split.given, strict=True)]
    places = sorted(range(len(wants)), key=wants.__getitem__)
    allies = [at for at in places if match.controller(split.things[at]) == player]
    enemies = [at for at in places if at not in allies]
    # Each unit in turn gets just enough, and then those that need the least.
    for first in places:
        yield _filled(split, wants, [first, *(allies + enemies if split.room else enemies)])
    if split.room is None:
        for only in places:
            yield _filled(split, wants, [only])
        victims = enemies or allies
        yield _filled(split, [-(-split.left // len(victims))] * len(wants), victims)


def _filled(split: Split, wants: Sequence[int], order: Sequence[int]) -> Shares:
    """What is over at the end goes to the first."""
    shares, left = list(split.given), split.left
    for at in dict.fromkeys(order):
        size = min(left, wants[at])
        shares[at] += size
        left -= size
    shares[order[0]] += left
    return tuple(shares)


def next_taker(split: Split, shares: Shares) -> int:
    """The one that is furthest from its share, since a whole lump always fits there."""
    return split.things[max(range(len(shares)), key=lambda at: shares[at] - split.given[at])]
