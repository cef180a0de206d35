"""A deck, and how it stands against a limit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from cardwright.model.card import Card
from cardwright.model.limits import Range

RuleCode = Literal["deck-size", "deck-quota", "copy-limit", "deck-rule", "not-in-format"]


@dataclass(frozen=True, slots=True)
class DeckEntry:
    card: Card
    count: int
    zone: str
    """A key of the definition's `zones`."""
    aside: bool = False
    """A heading has put it in another zone than its type's first, such as a sideboard."""


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    entries: tuple[DeckEntry, ...]
    """One for each different card in each zone, in the order of first mention."""
    unknown: tuple[tuple[str, int], ...] = ()
    """The names in its list that are no card's, with their counts."""
    format: str | None = None
    """A key of the definition's `formats`."""

    def zone(self, zone: str) -> Iterator[DeckEntry]:
        return (entry for entry in self.entries if entry.zone == zone)

    @property
    def counts(self) -> dict[str, int]:
        """Copies by card id, of all its zones together."""
        return _counts(self.entries)

    @property
    def played(self) -> dict[str, int]:
        """The copies that a match starts with, which leaves out a sideboard."""
        return _counts(entry for entry in self.entries if not entry.aside)


def _counts(entries: Iterable[DeckEntry]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for entry in entries:
        counts[entry.card.id] = counts.get(entry.card.id, 0) + entry.count
    return counts


@dataclass(frozen=True, slots=True)
class Verdict:
    """One limit, and what a deck has of the thing that it counts."""

    code: RuleCode
    label: str
    """What is counted: "Gem Deck", "Skull Gems", "Copies of one Epic"."""
    count: int
    """Where each card is judged by itself, that of the card which comes nearest to a bound or passes it."""
    allowed: Range
    ok: bool
