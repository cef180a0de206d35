"""Where each part of the built-in frame stands, on a card of any shape."""

from dataclasses import dataclass

from cardwright.model.layouts import Size
from cardwright.publish.face.model import HEIGHT, WIDTH, Box
from cardwright.publish.face.svg import Point

ART_HEIGHTS = (380, 320, 250, 170)
"""Tried in turn: a card with much to say gets a smaller picture before it gets small type."""
MOST_STATS = 6
MOST_COSTS = 2
MEDAL = 88
COST_MEDAL = 78
WIDEST_COSTS = 250
"""A cost in symbols stretches its medal."""
_TYPE_HEIGHT = 48
_SQUAT = 820
"""The least height with room for the picture above the text."""
_WIDE = 1.15


def frame_scale(size: Size) -> float:
    """The largest scale at which a card of this size has room for the whole frame."""
    least = (HEIGHT, WIDTH) if size.width > size.height * _WIDE else (WIDTH, _SQUAT)
    return min(size.width * 10 / least[0], size.height * 10 / least[1])


def canvas_of(size: Size) -> Size:
    """A card's size in the frame's own units."""
    return Size(*(round(side * 10 / frame_scale(size), 1) for side in size))


@dataclass(frozen=True, slots=True)
class Plan:
    canvas: Size
    art_height: int | None
    """On a card of the usual shape. None on a card with no text, whose picture takes the room."""
    stats: int = 0
    costs: tuple[float, ...] = ()
    """The width of each one's medal."""
    pips: int = 0
    has_plaque: bool = False

    @property
    def border(self) -> Box:
        return Box(18, 18, self.canvas.width - 36, self.canvas.height - 76)

    @property
    def title(self) -> Box:
        return Box(30, 32, self.canvas.width - 60, 68)

    @property
    def footer(self) -> Box:
        return Box(44, self.canvas.height - 54, self.canvas.width - 88, 24)

    @property
    def _is_side_by_side(self) -> bool:
        """On a wide card the text stands beside the picture."""
        return self.art_height is not None and self.canvas.height < _SQUAT - 1

    @property
    def _panel_bottom(self) -> float:
        return self.canvas.height - 76

    @property
    def _stat_line(self) -> float:
        return self.canvas.height - 112

    @property
    def _text_bottom(self) -> float:
        if self.stats:
            return self._stat_line - MEDAL / 2 - 5
        return self._panel_bottom - (44 if self.has_plaque else 12)

    @property
    def art(self) -> Box:
        width = self.canvas.width - 84
        if self.art_height is None:
            foot = self._text_bottom if self.stats or self.has_plaque else self._panel_bottom + 4
            return Box(42, 98, width, foot - 98 - _TYPE_HEIGHT)
        if self._is_side_by_side:
            return Box(42, 98, round(width * self.art_height / 800), self._panel_bottom - 98)
        return Box(42, 98, width, round(self.art_height * (1 + (self.canvas.height - HEIGHT) / 600)))

    @property
    def type_bar(self) -> Box:
        art, title = self.art, self.title
        if self._is_side_by_side:
            left = art.x + art.width + 2
            return Box(left, 106, title.x + title.width - left, _TYPE_HEIGHT)
        return Box(title.x, art.y + art.height - 2, title.width, _TYPE_HEIGHT)

    @property
    def panel(self) -> Box:
        bar = self.type_bar
        top = bar.y + _TYPE_HEIGHT - 4
        return Box(bar.x + 12, top, bar.width - 24, self._panel_bottom - top)

    @property
    def text(self) -> Box:
        x, y, width, _ = self.panel
        return Box(x + 18, y + 17, width - 36, self._text_bottom - y - 17)

    @property
    def cost_spots(self) -> list[Point]:
        return [(31 + sum(self.costs[:i]) + width / 2, 66) for i, width in enumerate(self.costs)]

    @property
    def pip_spots(self) -> list[Point]:
        step = 48 if self.pips <= 3 else 130 / (self.pips - 1)
        return [(self.canvas.width - 64 - step * i, 66) for i in reversed(range(self.pips))]

    @property
    def name(self) -> Box:
        left = 42 + sum(self.costs) if self.costs else 50
        right = self.pip_spots[0][0] - 30 if self.pips else self.canvas.width - 50
        return Box(left, self.title.y + 5, right - left, self.title.height - 10)

    @property
    def stat_spots(self) -> list[Point]:
        """The first at the left and the others at the right, as long as that leaves a gap."""
        last, line = self.canvas.width - 80, self._stat_line
        if self.stats > 3:
            return [(80 + (last - 80) * i / (self.stats - 1), line) for i in range(self.stats)]
        right: list[Point] = [(last - 96 * i, line) for i in reversed(range(max(1, self.stats - 1)))]
        return [(80, line), *right] if self.stats > 1 else right[: self.stats]

    @property
    def plaque(self) -> Box:
        """The room between the stats."""
        text = self.text
        if not self.stats:
            return Box(text.x, self._panel_bottom - 42, text.width, 36)
        left, right = max(132, text.x), self.canvas.width - (224 if self.stats == 3 else 132)
        return Box(left, self._stat_line - 22, right - left, 52)
