"""One card as a file gives it."""

from dataclasses import dataclass, field
from typing import Any

from cardwright.diagnostics import Diagnostic, Place
from cardwright.model.card import Card
from cardwright.sources.nodes import Node, Scalar


@dataclass(slots=True)
class CardEntry:
    card: Card
    """The sound part of it. Its name is empty if it gave none, and its type if that is unknown."""
    node: Node
    values: dict[str, Node]
    """Each field that it gives, by its proper key."""
    ability_sources: tuple[Scalar | None, ...]
    """The text of each ability, or None where that has a fault already."""
    complete: bool
    diagnostics: list[Diagnostic]
    rejected: dict[str, Any] = field(default_factory=dict)
    """What couldn't be used, as typed, so that import and export lose nothing."""
    all_kept: bool = True
    """False if something written is in neither `card` nor `rejected`."""

    def place(self, key: str = "name") -> Place:
        return (self.values.get(key) or self.values.get("name") or self.node).place
