"""A card as its designer wrote it, once its fields are known to be sound."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cardwright.model.focus import Focus

FieldValue = int | bool | str | tuple[str, ...]


@dataclass(frozen=True, slots=True)
class AbilityText:
    text: str
    name: str | None = None
    manual: bool = False
    """Printed and resolved by hand, never parsed."""


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    name: str
    type: str
    """A key of the definition's `types`."""
    fields: Mapping[str, FieldValue] = field(default_factory=dict)
    """The game's own fields, defaults filled in. An optional list is empty, any other field absent."""
    tags: tuple[str, ...] = ()
    abilities: tuple[AbilityText, ...] = ()
    flavor: str | None = None
    art: str | None = None
    """A path from the project's root, with forward slashes."""
    artist: str | None = None
    copies: int = 1
    draft: bool = False
    allow: tuple[str, ...] = ()
    notes: str | None = None
    """Never published."""
    extra: Mapping[str, Any] = field(default_factory=dict)
    """Never published."""
    back: str | None = None
    """The path of a picture, or the name of the card on its other side."""
    art_focus: Focus | None = None
    token: bool = False
    """It is made in play, and no deck may hold it."""

    def published_fields(self) -> dict[str, Any]:
        """The card's `fields` in a bundle."""
        fields = {key: list(v) if isinstance(v, tuple) else v for key, v in self.fields.items()}
        credits = {"flavor": self.flavor, "art": self.art, "artist": self.artist, "back": self.back}
        focus = list(self.art_focus) if isinstance(self.art_focus, tuple) else self.art_focus
        added = {"art_focus": focus, "token": self.token}
        given = {key: value for key, value in (credits | added).items() if value}
        return {**fields, "tags": list(self.tags), **given, "copies": self.copies}
