"""A deck, and how it stands against a limit."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from cardwright.model.card import Card
from cardwright.model.definition import Range


@dataclass(frozen=True, slots=True)
class DeckEntry:
    card: Card
    count: int
    zone: str
    """A key of the definition's `zones`."""


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    entries: tuple[DeckEntry, ...]
    """One for each different card, in the order of first mention."""
    unknown: tuple[tuple[str, int], ...] = ()
    """The names in its list that are no card's, with their counts."""

    def zone(self, zone: str) -> Iterator[DeckEntry]:
        return (entry for entry in self.entries if entry.zone == zone)

    @property
    def counts(self) -> dict[str, int]:
        """Copies by card id."""
        return {entry.card.id: entry.count for entry in self.entries}


@dataclass(frozen=True, slots=True)
class Verdict:
    """One limit, and what a deck has of the thing that it counts."""

    code: Literal["deck-size", "deck-quota", "copy-limit"]
    label: str
    """What is counted: "Gem Deck", "Skull Gems", "Copies of one Epic"."""
    count: int
    allowed: Range

    @property
    def ok(self) -> bool:
        return self.allowed.admits(self.count)
