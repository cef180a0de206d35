"""Where cards go on a page. Lengths are in millimetres."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from statistics import mode

from cardwright.model.layouts import POKER, Size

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
    card: Size = POKER
    """As it lies on the page."""

    @classmethod
    def on(cls, paper: str, bleed: float) -> "Grid":
        return cls(*PAPERS[paper], bleed).of(POKER)

    def of(self, size: Size) -> "Grid":
        """The cards stand as they are read, unless the paper holds more of them on their side."""
        return max((replace(self, card=card) for card in (size, size.turned)), key=lambda g: g.capacity)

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

    def _is_turned(self, size: Size) -> bool:
        return size != size.turned and size.is_landscape != self.card.is_landscape

    def front(self, face: int, size: Size, place: int) -> Spot:
        row, column = divmod(place, self.columns)
        x, y = self.origin[0] + column * self.cell[0], self.origin[1] + row * self.cell[1]
        return Spot(face, x + self.bleed, y + self.bleed, (x, y, *self.cell), turn=90 * self._is_turned(size))

    def back(self, face: int, size: Size, place: int, shift: tuple[float, float]) -> Spot:
        """Behind that front, once the sheet is turned over its long edge, and scaled to the front's size."""
        front = self.front(face, size, place)
        x, y = self.width - front.bleed[0] - self.cell[0] + shift[0], front.bleed[1] + shift[1]
        width, height = size.turned if front.turn else size
        scale = min(self.card.width / width, self.card.height / height)
        left, top = x + (self.cell[0] - width * scale) / 2, y + (self.cell[1] - height * scale) / 2
        return Spot(face, left, top, (x, y, *self.cell), scale, -front.turn)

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
        """Up the left margin, from just above the lowest cut mark."""
        bottom = self.height - self.origin[1] - self.bleed
        return Note(text, (self.origin[0] - 3.6, bottom - 3, max(self.card.height, POKER.width) - 6))


def lay_out(
    paper: Grid,
    fronts: Sequence[tuple[int, int | None]],
    title: str,
    back_shift: tuple[float, float] | None,
    size_of: Callable[[int], Size] = lambda face: POKER,
) -> list[Page]:
    """Pages for faces, each with the face of its back. With a shift, a page of backs follows each page.

    A page holds cards of one size, either way up, so that every cut runs across the whole sheet.
    """
    by_size: dict[Size, list[tuple[int, int | None]]] = {}
    for front in fronts:
        by_size.setdefault(size_of(front[0]).upright, []).append(front)
    sheets = []
    for alike in by_size.values():
        grid = paper.of(mode(size_of(face) for face, _ in alike))
        sheets += [(grid, alike[at : at + grid.capacity]) for at in range(0, len(alike), grid.capacity)]
    pages = []
    for number, (grid, sheet) in enumerate(sheets, 1):
        note = grid.note(f"Print at 100% · sheet {number} of {len(sheets)} · {title[:24]}")
        spots = [grid.front(face, size_of(face), at) for at, (face, _) in enumerate(sheet)]
        pages.append(Page(spots, grid.marks(), note))
        if back_shift is not None:
            backs = ((at, back) for at, (_, back) in enumerate(sheet) if back is not None)
            pages.append(Page([grid.back(back, size_of(back), at, back_shift) for at, back in backs]))
    return pages
