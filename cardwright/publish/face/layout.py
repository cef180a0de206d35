"""Where each part of a card stands."""

from dataclasses import dataclass

from cardwright.publish.face.model import WIDTH, Box
from cardwright.publish.face.svg import Point

BORDER = Box(18, 18, WIDTH - 36, 804)
TITLE = Box(30, 32, WIDTH - 60, 68)
FOOTER = Box(44, 826, WIDTH - 88, 24)
ART_HEIGHTS = (380, 320, 250, 170)
"""Tried in turn: a card with much to say gets a smaller picture before it gets small type."""
MOST_STATS = 6
MOST_COSTS = 2
MEDAL = 88
COST_MEDAL = 78
WIDEST_COSTS = 250
"""A cost in symbols stretches its medal."""
_PANEL_BOTTOM = 804
_STAT_LINE = 768
_TYPE_HEIGHT = 48


@dataclass(frozen=True, slots=True)
class Layout:
    art_height: int | None
    """None on a card with no text, whose picture takes the room."""
    stats: int = 0
    costs: tuple[float, ...] = ()
    """The width of each one's medal."""
    pips: int = 0
    has_plaque: bool = False

    @property
    def _text_bottom(self) -> float:
        return _STAT_LINE - MEDAL / 2 - 5 if self.stats else _PANEL_BOTTOM - (44 if self.has_plaque else 12)

    @property
    def art(self) -> Box:
        foot = self._text_bottom if self.stats or self.has_plaque else _PANEL_BOTTOM + 4
        return Box(42, 98, WIDTH - 84, self.art_height or foot - 98 - _TYPE_HEIGHT)

    @property
    def type_bar(self) -> Box:
        return Box(TITLE.x, self.art.y + self.art.height - 2, TITLE.width, _TYPE_HEIGHT)

    @property
    def panel(self) -> Box:
        top = self.type_bar.y + _TYPE_HEIGHT - 4
        return Box(42, top, WIDTH - 84, _PANEL_BOTTOM - top)

    @property
    def text(self) -> Box:
        top = self.panel.y + 17
        return Box(60, top, WIDTH - 120, self._text_bottom - top)

    @property
    def cost_spots(self) -> list[Point]:
        return [(31 + sum(self.costs[:i]) + width / 2, 66) for i, width in enumerate(self.costs)]

    @property
    def pip_spots(self) -> list[Point]:
        step = 48 if self.pips <= 3 else 130 / (self.pips - 1)
        return [(566 - step * i, 66) for i in reversed(range(self.pips))]

    @property
    def name(self) -> Box:
        left = 42 + sum(self.costs) if self.costs else 50
        right = self.pip_spots[0][0] - 30 if self.pips else 580
        return Box(left, TITLE.y + 5, right - left, TITLE.height - 10)

    @property
    def stat_spots(self) -> list[Point]:
        """The first at the left and the others at the right, as long as that leaves a gap."""
        if self.stats > 3:
            return [(80 + 470 * i / (self.stats - 1), _STAT_LINE) for i in range(self.stats)]
        right: list[Point] = [(550 - 96 * i, _STAT_LINE) for i in reversed(range(max(1, self.stats - 1)))]
        return [(80, _STAT_LINE), *right] if self.stats > 1 else right[: self.stats]

    @property
    def plaque(self) -> Box:
        """The room between the stats."""
        if not self.stats:
            return Box(60, _PANEL_BOTTOM - 42, WIDTH - 120, 36)
        right = 406 if self.stats == 3 else 498
        return Box(132, _STAT_LINE - 22, right - 132, 52)
