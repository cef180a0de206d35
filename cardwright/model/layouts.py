"""A designer's own faces: which cards get which size, back and layers. Lengths are in millimetres."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardwright.diagnostics import Place
from cardwright.model.card import Card
from cardwright.model.definition import GameDefinition
from cardwright.model.spelling import word_key
from cardwright.model.where import card_keys, held

LAYOUTS_FILE = "templates/layouts.yaml"
LAYOUTS_FILES = (LAYOUTS_FILE, "templates/layouts.yml")


class Size(NamedTuple):
    width: float
    height: float

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def upright(self) -> "Size":
        return self.turned if self.is_landscape else self

    def __str__(self) -> str:
        return f"{self.width:g} × {self.height:g} mm"


POKER = Size(63, 88)
SIZES = {
    "poker": POKER,
    "bridge": Size(57, 89),
    "mini": Size(44, 63),
    "square": Size(70, 70),
    "tarot": Size(70, 120),
}
SHORTEST, LONGEST = 10, 400
BLEED = 3.0
CORNER = 2.9
"""The radius that a card is cut to."""
TYPE_POINTS = 9
"""The size of a text layer that gives none."""

SLOT = re.compile(r"\{([^{}\n]+)\}")
TEXT_SLOTS = ("abilities", "type_line", "set_title", "set_version")
"""What a text layer may name besides a card's fields."""

Fit = Literal["cover", "contain", "stretch"]
Area = tuple[float, float, float, float]
"""x, y, width and height, from the card's top left."""


@dataclass(frozen=True, slots=True)
class Layer:
    written: str
    """The picture's path, the text or the colour, with each `{field}` under its proper key."""
    at: Area
    is_on: Callable[[Card], bool]
    place: Place


@dataclass(frozen=True, slots=True)
class PictureLayer(Layer):
    fit: Fit = "cover"


@dataclass(frozen=True, slots=True)
class Family:
    """Each is one of the theme's fonts by its role, one of ours by its name, or the path of a file."""

    body: str
    bold: str
    italic: str


@dataclass(frozen=True, slots=True)
class TextLayer(Layer):
    font: Family | None = None
    """None for the theme's."""
    style: Literal["regular", "bold", "italic"] = "regular"
    points: float = TYPE_POINTS
    color: str | None = None
    align: Literal["start", "left", "center", "right"] = "start"
    valign: Literal["top", "middle", "bottom"] = "middle"


@dataclass(frozen=True, slots=True)
class FillLayer(Layer):
    radius: float = 0
    opacity: float = 1


@dataclass(frozen=True, slots=True)
class Layout:
    fits: Callable[[Card], bool]
    place: Place
    size: Size = POKER
    layers: tuple[Layer, ...] = ()
    """Bottom first. With none, the built-in frame is drawn."""
    background: str = "#ffffff"
    back: str | None = None
    back_place: Place | None = None


BUILT_IN = Layout(lambda card: True, Place(LAYOUTS_FILE))


def slot_keys(definition: GameDefinition, in_text: bool) -> Mapping[str, str]:
    """What `{...}` may hold, by the `word_key` of each spelling."""
    extra = {word_key(key): key for key in TEXT_SLOTS} | {"text": "abilities", "rules": "abilities"}
    return (extra if in_text else {}) | card_keys(definition)


def has(card: Card, key: str) -> bool:
    """Whether a card has something to show for a field. A number always is, even 0."""
    return bool(card.abilities) if key == "abilities" else any(v is not False for v in held(card, key))


def paths(written: str, card: Card) -> list[str]:
    """What a path may stand for on a card, the most exact first. None if the card lacks a field in it.

    A list gives its values joined by hyphens, or else its first.
    """
    if not all(has(card, key) for key in SLOT.findall(written)):
        return []

    def filled(most: int | None) -> str:
        def words(slot: re.Match[str]) -> str:
            return "-".join(slot[1] if v is True else str(v) for v in held(card, slot[1])[:most])

        return SLOT.sub(words, written)

    return list(dict.fromkeys(map(filled, (None, 1))))
