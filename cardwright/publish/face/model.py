"""What a face is made of. Lengths are tenths of a millimetre, times the face's `scale`."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from cardwright.model.focus import Focus, kept_part
from cardwright.model.layouts import POKER, Fit, Size

WIDTH = 630
HEIGHT = 880

Style = str
"""A key of the fonts: `regular`, `bold`, `italic`, `bold-italic`, `display`, or one of a layout's own."""
Align = Literal["start", "left", "center", "right"]
"""`start` is the side that the script begins on; flavor is then centred."""
Upright = Literal["top", "middle", "bottom"]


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
    bullet: float = 0.75
    icon: float = 0.95
    icon_drop: float = 0.18
    """How far an icon reaches below the line."""
    icon_margin: float = 0.04
    thickening: float = 0.035
    """The outline that stands for bold in a font that has none."""


SPACING = _Spacing()


@dataclass(frozen=True, slots=True)
class Icon:
    picture: Picture
    name: str
    width: float
    """In multiples of the type size."""


@dataclass(frozen=True, slots=True)
class Run:
    text: str
    """For an icon, its code as typed."""
    style: Style = "regular"
    term: str | None = None
    """The glossary entry that explains it."""
    icon: Icon | None = None
    tied: bool = False
    """No line breaks between it and the next."""
    faked: tuple[str, ...] = ()
    """`thickened` or `slanted`, where its font has no bold or no italics."""


def _clusters(runs: Iterable[Run]) -> list[list[Run]]:
    clusters: list[list[Run]] = []
    for run in runs:
        if clusters and clusters[-1][-1].tied:
            clusters[-1].append(run)
        else:
            clusters.append([run])
    return clusters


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
    style: Style
    align: Literal["left", "center", "right"]
    runs: tuple[Run, ...]
    rtl: bool
    line: float
    kind: ClassVar[str] = "label"

    @property
    def clusters(self) -> list[list[Run]]:
        return _clusters(self.runs)

    @property
    def is_plain(self) -> bool:
        """Its text and its style say all that there is to draw."""
        return not self.rtl and self.line == SPACING.label_line and self.runs == (Run(self.text, self.style),)

    @property
    def pictures(self) -> list[Picture]:
        return [run.icon.picture for run in self.runs if run.icon]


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
    rtl: bool = False
    item: bool = False
    """Of a list. Its first run is the bullet."""
    follows: bool = False
    """It goes on from the paragraph above, with no gap."""
    under_badge: bool = False
    """It goes on from a paragraph that has a badge."""

    @property
    def clusters(self) -> list[list[Run]]:
        """Its runs after any bullet, with those that are tied together in one list."""
        return _clusters(self.runs[self.item :])


@dataclass(frozen=True, slots=True)
class Body:
    paragraphs: tuple[Paragraph, ...]
    box: Box
    size: float
    floor: float
    color: str
    hanging: bool
    """Badges stand in a column of their own, not in the first line."""
    role: str = "text"
    align: Align = "start"
    valign: Upright = "middle"
    line: float = SPACING.line
    kind: ClassVar[str] = "text"

    @property
    def has_usual_lines(self) -> bool:
        return self.line == SPACING.line

    @property
    def pictures(self) -> list[Picture]:
        return [run.icon.picture for paragraph in self.paragraphs for run in paragraph.runs if run.icon]


@dataclass(frozen=True, slots=True)
class Plate:
    """A picture in its box."""

    picture: Picture
    box: Box
    focus: Focus | None = "center"
    fit: Fit = "cover"
    is_art: bool = False
    kind: ClassVar[str] = "picture"
    role: ClassVar[str] = "picture"

    @property
    def kept(self) -> tuple[float, float, float, float]:
        """The part of the picture that shows."""
        size = self.picture.width, self.picture.height
        shape = self.box.width / self.box.height
        return kept_part(size, shape, self.focus) if self.fit == "cover" else (0, 0, *size)

    @property
    def pictures(self) -> list[Picture]:
        return [self.picture]


Part = Plate | Label | Body


@dataclass(frozen=True, slots=True)
class Face:
    """The built-in frame, with its art and its texts; or else a layout's `layers`."""

    name: str
    frame: Picture | None
    """The size of the card, drawn over the art."""
    edge: str
    """The colour under everything, which a bleed continues."""
    labels: tuple[Label, ...]
    art: Picture | None = None
    art_box: Box = Box(0, 0, WIDTH, HEIGHT)
    body: Body | None = None
    art_focus: Focus | None = None
    size: Size = POKER
    """In millimetres."""
    scale: float = 1
    """How much larger than its lengths say it is drawn."""
    layers: tuple[Part, ...] = ()

    @property
    def canvas(self) -> Size:
        return Size(*(side * 10 / self.scale for side in self.size))

    @property
    def is_laid_out(self) -> bool:
        """A project's own `face.html` or `face.typ` may know only the built-in frame, at the usual size."""
        return self.frame is None or self.size != POKER

    @property
    def parts(self) -> list[Part]:
        """Bottom first."""
        art = self.art and Plate(self.art, self.art_box, self.art_focus, is_art=True)
        frame = self.frame and Plate(self.frame, Box(0, 0, *self.canvas), fit="stretch")
        return [part for part in (art, frame, *self.labels, self.body, *self.layers) if part]

    @property
    def texts(self) -> list[Label | Body]:
        return [part for part in self.parts if not isinstance(part, Plate)]

    @property
    def art_plate(self) -> Plate | None:
        return next((part for part in self.parts if isinstance(part, Plate) and part.is_art), None)
