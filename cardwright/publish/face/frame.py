"""The drawing of a card's frame: everything on a face but its art and its text."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from random import Random

from cardwright.model.layouts import Size
from cardwright.model.theme import CardStyle, StatStyle
from cardwright.publish.face import svg
from cardwright.publish.face.colors import tone
from cardwright.publish.face.model import WIDTH, Box, Picture
from cardwright.publish.face.plan import COST_MEDAL, MEDAL, Plan

_DISC = "M6 50a44 44 0 1 1 88 0a44 44 0 1 1-88 0Z"
_MEDALS = {
    "coin": _DISC,
    "swords": "M10 50a40 40 0 1 1 80 0a40 40 0 1 1-80 0Z",
    "shield": "M50 2C62 9 76 12 92 12C94 56 84 82 50 99C16 82 6 56 8 12C24 12 38 9 50 2Z",
    "heart": "M50 17C60-4 99 0 99 36C99 64 70 82 50 98C30 82 1 64 1 36C1 0 40-4 50 17Z",
    "hexagon": "M50 1L93 25V75L50 99L7 75V25Z",
}
_BLADE = "M-3-3L14 1L88 78L96 72L99 77L92 85L102 95L95 102L85 92L77 99L72 96L78 88L1 14Z"
_FLOURISH = (
    "M315 36V8L303 20C280 8 262 24 232 14C240 24 246 27 254 28C226 30 206 22 180 26C200 36 230 36 260 36Z"
)
_CORNER = "M14 150C26 120 20 96 24 60L12 12L60 24C90 20 110 26 140 14"
_CORNER += "C126 32 100 34 62 34L34 34V62C34 100 32 128 14 150Z"


@dataclass(frozen=True, slots=True)
class Frame:
    style: CardStyle
    plan: Plan
    tints: tuple[str, ...]
    metal: str
    ornate: bool
    pips: tuple[tuple[str, str], ...]
    """The tint and icon outline of each colour."""
    stats: tuple[StatStyle, ...]
    costs: tuple[StatStyle, ...]
    seal: str
    """The outline of the icon that ends the type line."""
    low_ink: bool


def whole(canvas: Size) -> str:
    return f"M0 0H{canvas.width:g}V{canvas.height:g}H0Z"


def metal_gradient(color: str) -> str:
    shades = (tone(color, light, vivid) for light, vivid in ((0.93, 0.5), (0.7, 1), (0.86, 0.9), (0.58, 1)))
    return svg.gradient("metal", *shades, to=(0.6, 1))


@lru_cache(maxsize=8)
def texture(pattern: str, canvas: Size) -> str:
    """Light and shade to lay over the whole of a coloured card."""
    width, height = map(ceil, canvas)
    if pattern == "facets":
        chance, columns, rows = Random(7), width // 70 + 2, height // 70 + 2
        grid = [
            [
                (x * 70 + chance.random() * 44 - 57, y * 70 + chance.random() * 44 - 57)
                for x in range(columns + 1)
            ]
            for y in range(rows + 1)
        ]
        shades = ["", "", "", ""]
        for y in range(rows):
            for x in range(columns):
                for corner in (grid[y][x + 1], grid[y + 1][x]):
                    shades[int(chance.random() * 4)] += svg.polygon([grid[y][x], corner, grid[y + 1][x + 1]])
        paints = (("#fff", 0.2), ("#fff", 0.08), ("#000", 0.2))
        return "".join(svg.path(d, color, opacity=o) for d, (color, o) in zip(shades, paints, strict=False))
    if pattern == "none":
        return ""
    rising = "".join(f"M{x} {height}l{height} {-height}" for x in range(-height, width, 18))
    lines = svg.path(rising, "none", "#000", 2.5, 0.16)
    return svg.mirrored(lines, width) if pattern == "braid" else lines


def _braid(color: str, shadow: str, canvas: Size) -> str:
    """Two strands that cross over and under, down each side."""
    crossings = range(104, int(canvas.height) - 90, 26)
    under, over = ("".join(f"M{30 - d} {y}c0 13 {2 * d} 13 {2 * d} 26" for y in crossings) for d in (6, -6))
    strands = "".join(svg.path(d, "none", shadow, 7) + svg.path(d, "none", color, 3.4) for d in (under, over))
    return svg.mirrored(strands, canvas.width)


def _plate(frame: Frame, box: Box, corner: float) -> str:
    cut = frame.style.corners == "cut"
    outline = svg.plate(box, corner, cut)
    if frame.low_ink:
        return svg.path(outline, "#fff", frame.tints[0], 2)
    return (
        svg.path(outline, "none", frame.style.edge, 8, 0.75)
        + svg.path(outline, "url(#plate)", "url(#metal)", 3.5)
        + svg.path(
            svg.plate(Box(box.x + 6, box.y + 5, box.width - 12, box.height / 2 - 5), corner * 0.6, cut),
            "#fff",
            opacity=0.07,
        )
    )


def _jewel(name: str, outline: str, tint: str, frame: Frame) -> str:
    if frame.low_ink:
        return svg.path(outline, "#fff", tint, 3)
    return (
        svg.gradient(name, tone(tint, 0.63), tone(tint, 0.47), tone(tint, 0.33, 0.8))
        + svg.path(outline, "none", frame.style.edge, 11)
        + svg.path(outline, f"url(#{name})", "url(#metal)", 5)
    )


def _medal(name: str, stat: StatStyle, at: svg.Point, size: float, frame: Frame) -> str:
    shapes = _jewel(name, _MEDALS[stat.shape], stat.tint, frame)
    if stat.shape == "swords":
        steel, line = ("#fff", stat.tint) if frame.low_ink else ("#dfe3ea", frame.style.edge)
        shapes = svg.mirrored(svg.path(_BLADE, steel, line, 3), 100) + shapes
    return svg.placed(shapes, at, size)


def _pip(name: str, tint: str, icon: str, at: svg.Point, frame: Frame) -> str:
    mark = svg.placed(svg.path(icon, tint if frame.low_ink else "#fff"), (50, 50), 60)
    if frame.low_ink:
        return svg.placed(svg.path(_DISC, "#fff", tint, 4) + mark, at, 46)
    ball = svg.gradient(name, tone(tint, 0.76), tint, tone(tint, 0.42))
    return svg.placed(ball + svg.path(_DISC, f"url(#{name})", tone(tint, 0.9, 0.4), 4) + mark, at, 47)


def caption_box(at: svg.Point) -> Box:
    return Box(at[0] - 40, at[1] + 29, 80, 22)


def _ground(frame: Frame) -> str:
    """The border and the coloured body, with a window for the art."""
    style, art = frame.style, svg.plate(frame.plan.art, 0)
    border, canvas = svg.plate(frame.plan.border, 20, style.corners == "cut"), frame.plan.canvas
    if frame.low_ink:
        return svg.path(border, "none", frame.tints[0], 3)
    tints = frame.tints if len(frame.tints) > 1 else frame.tints * 2
    spread = [(0.3 + 0.4 * i / (len(tints) - 1), tint) for i, tint in enumerate(tints)]
    return (
        svg.gradient("body", *spread, to=(1, 0))
        + svg.gradient("plate", *((at, tone(tint, 0.29, 0.55)) for at, tint in spread), to=(1, 0))
        + svg.gradient("paper", style.paper, style.paper, tone(frame.tints[0], 0.88, 0.2))
        + metal_gradient(frame.metal)
        + f'<clipPath id="body-only"><path clip-rule="evenodd" d="{border}{art}"/></clipPath>'
        + f'<path fill-rule="evenodd" fill="{style.edge}" d="{whole(canvas)}{art}"/>'
        + f'<g clip-path="url(#body-only)">{svg.path(border, "url(#body)")}'
        + f"{texture(style.pattern, canvas)}</g>"
        + (
            _braid(tone(frame.metal, 0.8), tone(frame.tints[0], 0.22, 0.5), canvas)
            if style.pattern == "braid"
            else ""
        )
        + svg.path(border, "none", "url(#metal)", 4)
        + svg.path(art, "none", style.edge, 4)
    )


def _panel(frame: Frame) -> str:
    plan, style = frame.plan, frame.style
    if frame.low_ink or plan.panel.height < 20:
        return ""
    cut = style.corners == "cut"
    shapes = svg.path(svg.plate(plan.panel, 8, cut), "url(#paper)", style.edge, 3)
    if plan.panel.height > 160:
        centre = (plan.panel.x + plan.panel.width / 2, plan.panel.y + plan.panel.height / 2)
        watermark = svg.path(frame.seal, frame.tints[0], opacity=0.05)
        shapes += svg.placed(watermark, centre, min(220, plan.panel.height - 60))
    return shapes


@lru_cache(maxsize=2048)
def draw_frame(frame: Frame) -> Picture:
    plan, edge, width = frame.plan, frame.style.edge, frame.plan.canvas.width
    shapes = [_ground(frame), _panel(frame), _plate(frame, plan.title, 16), _plate(frame, plan.type_bar, 13)]
    if frame.ornate and not frame.low_ink:
        crest = svg.mirrored(svg.path(_FLOURISH, "url(#metal)", edge, 1.5), WIDTH)
        crest += svg.path("M315 9l12 15-12 15-12-15Z", tone(frame.tints[0], 0.65), edge, 2)
        shapes.append(svg.mirrored(svg.path(_CORNER, "url(#metal)", edge, 1.5), width))
        shapes.append(f'<g transform="translate({(width - WIDTH) / 2:g})">{crest}</g>')
    seal = svg.path(frame.seal, frame.tints[0] if frame.low_ink else tone(frame.metal, 0.82))
    shapes.append(svg.placed(seal, (width - 62, plan.type_bar.y + plan.type_bar.height / 2), 33))
    for index, ((tint, icon), at) in enumerate(zip(frame.pips, plan.pip_spots, strict=True)):
        shapes.append(_pip(f"pip{index}", tint, icon, at, frame))
    for index, (cost, at) in enumerate(zip(frame.costs, plan.cost_spots, strict=True)):
        if (width := plan.costs[index]) > COST_MEDAL:
            outline = svg.plate(Box(at[0] - width / 2 + 5, at[1] - 33, width - 10, 66), 33)
            shapes.append(_jewel(f"cost{index}", outline, cost.tint, frame))
        else:
            shapes.append(_medal(f"cost{index}", cost, at, COST_MEDAL, frame))
    for index, (stat, at) in enumerate(zip(frame.stats, plan.stat_spots, strict=True)):
        shapes.append(_medal(f"stat{index}", stat, at, MEDAL, frame))
    fill, line = ("#fff", "#888") if frame.low_ink else (edge, tone(frame.metal, 0.62))
    for at in plan.cost_spots + plan.stat_spots:
        shapes.append(svg.path(svg.plate(caption_box(at), 8, frame.style.corners == "cut"), fill, line, 1.5))
    return Picture.drawn(*plan.canvas, "".join(shapes))
