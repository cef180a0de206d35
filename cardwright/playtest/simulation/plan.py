"""What a simulation will play. It is plain data, sent to every worker."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from cardwright.playtest.simulation.own_bots import OwnBot


class Entrant(NamedTuple):
    name: str
    cards: tuple[str, ...]
    """An id for each copy."""
    bot: str | OwnBot


class Swap(NamedTuple):
    """One entrant's matches, played again with every copy of a card replaced."""

    entrant: int
    old: str
    new: str


class Fixture(NamedTuple):
    """One match. Numbers 0 and 1 share a seed with the seats swapped, and so do 2 and 3, and so on."""

    number: int
    pairing: tuple[int, int]

    @property
    def seats(self) -> tuple[int, int]:
        """The entrant who goes first, and the other."""
        one, other = self.pairing
        return (other, one) if self.number % 2 else (one, other)


class Batch(NamedTuple):
    pairing: tuple[int, int]
    numbers: range


@dataclass(frozen=True)
class Plan:
    bundle: str
    """As `effects.json` holds it, with only the cards that are played."""
    entrants: tuple[Entrant, ...]
    games: int
    """For each pairing."""
    seed: int
    swaps: tuple[Swap, ...] = ()
    examples: int = 0
    """How many matches with each kind of ending to remember."""
    release: str = ""
    """The version and code of the Cardwright that made it. Any other might play other matches."""

    @property
    def pairings(self) -> list[tuple[int, int]]:
        return list(combinations(range(len(self.entrants)), 2))

    @property
    def total(self) -> int:
        return self.games * len(self.pairings)

    def batches(self, size: int) -> Iterator[Batch]:
        """The pairings take turns, so that a run which is cut short has played them about equally."""
        size += size % 2
        for start in range(0, self.games, size):
            for pairing in self.pairings:
                yield Batch(pairing, range(start, min(start + size, self.games)))
