"""What a comparison of two versions finds."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["added", "removed", "renamed", "functional", "wording", "cosmetic"]
TITLES: dict[Kind, str] = {
    "added": "New cards",
    "removed": "Removed",
    "renamed": "Renamed",
    "functional": "Plays differently",
    "wording": "Reworded, and plays the same",
    "cosmetic": "Cosmetic changes",
}
RULES_TITLE = "Rules and limits"


@dataclass(frozen=True, slots=True)
class Difference:
    kind: Kind
    label: str
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Change:
    card: str
    kind: Kind
    id: str | None
    """None for a card that is gone."""
    differences: tuple[Difference, ...] = ()


@dataclass(frozen=True, slots=True)
class BrokenDeck:
    file: str
    name: str
    reasons: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Changelog:
    title: str
    since: str
    changes: tuple[Change, ...]
    broken_decks: tuple[BrokenDeck, ...]
    rules: tuple[Difference, ...] = ()
    """The game's switches and deck limits."""
    mended: tuple[str, ...] = ()
    """The ids of the cards that a fault kept out of the old version."""

    @property
    def to_print(self) -> set[str | None]:
        """The ids of the cards that a print of the old version lacks."""
        return {*self.mended, *(change.id for change in self.changes)}

    def by_kind(self) -> dict[Kind, list[Change]]:
        kinds = {kind: [change for change in self.changes if change.kind == kind] for kind in TITLES}
        return {kind: changes for kind, changes in kinds.items() if changes}
