"""Where cards go on a page. Lengths are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass, field

CARD = (63.0, 88.0)
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_MARGIN = 5.0
"""What a home printer can't reach."""
_MARK = 4.0
_MARK_GAP = 0.8
_MARK_MARGIN = 3.5

Line = tuple[float, float, float, float]


@dataclass(frozen=True, slots=True)
class Spot:
    face: int
    x: float
    y: float
    bleed: tuple[float, float, float, float]
    """The box to fill with the colour of the card's edge."""
    scale: float = 1
    turn: int = 0
    """Degrees clockwise."""


@dataclass(frozen=True, slots=True)
class Note:
    text: str
    at: tuple[float, float, float]
    """Where it starts in the left margin, and how far up it may run."""


@dataclass(frozen=True, slots=True)
class Page:
    spots: Sequence[Spot]
    marks: Sequence[Line] = field(default_factory=tuple)
    note: Note | None = None


@dataclass(frozen=True, slots=True)
class Grid:
    width: float
    height: float
    bleed: float
    sideways: bool

    @classmethod
    def on(cls, paper: str, bleed: float) -> "Grid":
        """The cards stand upright, unless the paper holds more of them on their side."""
        return max((cls(*PAPERS[paper], bleed, turned) for turned in (False, True)), key=lambda g: g.capacity)

    @property
    def card(self) -> tuple[float, float]:
        return (CARD[1], CARD[0]) if self.sideways else CARD

    @property
    def cell(self) -> tuple[float, float]:
        return self.card[0] + 2 * self.bleed, self.card[1] + 2 * self.bleed

    @property
    def columns(self) -> int:
        return int((self.width - 2 * _MARGIN) // self.cell[0])

    @property
    def rows(self) -> int:
        return int((self.height - 2 * _MARGIN) // self.cell[1])

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def origin(self) -> tuple[float, float]:
        return (self.width - self.columns * self.cell[0]) / 2, (self.height - self.rows * self.cell[1]) / 2

    def front(self, face: int, place: int) -> Spot:
        row, column = divmod(place, self.columns)
        x, y = self.origin[0] + column * self.cell[0], self.origin[1] + row * self.cell[1]
        return Spot(face, x + self.bleed, y + self.bleed, (x, y, *self.cell), turn=90 * self.sideways)

    def back(self, face: int, place: int, shift: tuple[float, float]) -> Spot:
        """Behind that front, once the sheet is turned over its long edge."""
        front = self.front(face, place)
        x, y = self.width - front.bleed[0] - self.cell[0] + shift[0], front.bleed[1] + shift[1]
        return Spot(face, x + self.bleed, y + self.bleed, (x, y, *self.cell), turn=-front.turn)

    def marks(self) -> list[Line]:
        """Cut marks in the margins, clear of the page's edge."""
        left, top = self.origin
        lines: list[Line] = []
        for x in self._cuts(left, self.columns, 0):
            near, far = top - _MARK_GAP, max(_MARK_MARGIN, top - _MARK_GAP - _MARK)
            lines += [(x, far, x, near), (x, self.height - near, x, self.height - far)]
        for y in self._cuts(top, self.rows, 1):
            near, far = left - _MARK_GAP, max(_MARK_MARGIN, left - _MARK_GAP - _MARK)
            lines += [(far, y, near, y), (self.width - near, y, self.width - far, y)]
        return lines

    def _cuts(self, start: float, count: int, axis: int) -> list[float]:
        firsts = [start + i * self.cell[axis] + self.bleed for i in range(count)]
        return sorted({round(at, 3) for first in firsts for at in (first, first + self.card[axis])})

    def note(self, text: str) -> Note:
        """Up the left margin, between the cut marks of the last row."""
        bottom = self.height - self.origin[1] - self.bleed
        return Note(text, (self.origin[0] - 3.6, bottom - 3, self.card[1] - 6))


def lay_out(
    grid: Grid, fronts: Sequence[tuple[int, int | None]], title: str, back_shift: tuple[float, float] | None
) -> list[Page]:
    """Pages for faces, each with the face of its back. With a shift, a page of backs follows each page."""
    pages = []
    starts = range(0, len(fronts), grid.capacity)
    for number, start in enumerate(starts, 1):
        sheet = list(enumerate(fronts[start : start + grid.capacity]))
        note = grid.note(f"Print at 100% · sheet {number} of {len(starts)} · {title[:24]}")
        pages.append(Page([grid.front(face, place) for place, (face, _) in sheet], grid.marks(), note))
        if back_shift is not None:
            pages.append(
                Page([grid.back(back, at, back_shift) for at, (_, back) in sheet if back is not None])
            )
    return pages
