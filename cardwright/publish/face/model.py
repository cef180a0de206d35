"""What a face is made of. Lengths are tenths of a millimetre on a 63 by 88 mm card."""

import hashlib
from dataclasses import dataclass
from typing import Literal, NamedTuple

WIDTH = 630
HEIGHT = 880

Style = Literal["regular", "bold", "italic", "display"]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Picture:
    name: str
    """A file name made from the content, so equal pictures are stored once and never go stale in a cache."""
    data: bytes
    width: float = 0
    height: float = 0

    @property
    def is_drawing(self) -> bool:
        return self.name.endswith(".svg")

    @classmethod
    def of(cls, data: bytes, suffix: str, width: float = 0, height: float = 0) -> "Picture":
        return cls(f"{hashlib.sha256(data).hexdigest()[:16]}.{suffix}", data, width, height)

    @classmethod
    def drawn(cls, width: float, height: float, shapes: str) -> "Picture":
        size = f'width="{width:g}" height="{height:g}" viewBox="0 0 {width:g} {height:g}"'
        drawing = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{shapes}</svg>'
        return cls.of(drawing.encode(), "svg", width, height)


@dataclass(frozen=True, slots=True)
class Label:
    """A short text, centred in the height of its box."""

    role: str
    text: str
    box: Box
    size: float
    floor: float
    """Below this size the text still fits, but is too small to read."""
    color: str
    style: Style = "bold"
    align: Literal["left", "center", "right"] = "left"


@dataclass(frozen=True, slots=True)
class Run:
    text: str
    style: Style = "regular"
    term: str | None = None
    """The glossary entry that explains it."""


@dataclass(frozen=True, slots=True)
class Badge:
    """An ability's cost or threshold."""

    text: str
    tint: str
    term: str | None = None


@dataclass(frozen=True, slots=True)
class Paragraph:
    runs: tuple[Run, ...]
    badge: Badge | None = None
    flavor: bool = False


@dataclass(frozen=True, slots=True)
class Body:
    paragraphs: tuple[Paragraph, ...]
    box: Box
    size: float
    floor: float
    color: str
    hanging: bool
    """Badges stand in a column of their own, not in the first line."""


@dataclass(frozen=True, slots=True)
class Face:
    name: str
    frame: Picture
    """The size of the card, drawn over the art."""
    edge: str
    """The colour of the border, which a bleed continues."""
    labels: tuple[Label, ...]
    art: Picture | None = None
    art_box: Box = Box(0, 0, WIDTH, HEIGHT)
    body: Body | None = None


class _Spacing(NamedTuple):
    """Measures of a body in multiples of its type size, for the fitter and both renderers."""

    line: float = 1.12
    word: float = 0.05
    """Added to each space."""
    gap: float = 0.42
    gutter: float = 2.15
    badge_size: float = 0.94
    badge_padding: float = 0.36
    flavor_size: float = 0.9
    label_line: float = 1.05


SPACING = _Spacing()
