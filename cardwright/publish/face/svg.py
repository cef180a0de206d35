"""The few SVG constructions that frames and pictures share."""

from collections.abc import Iterable

from cardwright.publish.face.model import Box

Point = tuple[float, float]


def _stops(colors: Iterable[tuple[float, str]]) -> str:
    return "".join(f'<stop offset="{at:.3g}" stop-color="{color}"/>' for at, color in colors)


def gradient(name: str, *colors: str | tuple[float, str], to: Point = (0, 1)) -> str:
    """Colours with no offset are spread evenly."""
    last = max(1, len(colors) - 1)
    stops = ((i / last, c) if isinstance(c, str) else c for i, c in enumerate(colors))
    return f'<linearGradient id="{name}" x2="{to[0]}" y2="{to[1]}">{_stops(stops)}</linearGradient>'


def glow(name: str, color: str, inner: float, outer: float = 0, start: float = 0) -> str:
    """A round fade from one opacity to another."""
    stops = "".join(
        f'<stop offset="{at}" stop-color="{color}" stop-opacity="{opacity}"/>'
        for at, opacity in ((start, inner), (1, outer))
    )
    return f'<radialGradient id="{name}">{stops}</radialGradient>'


def polygon(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in points) + "Z"


def plate(box: Box, corner: float, cut: bool = False) -> str:
    """The outline of a box with round or cut corners."""
    x, y, width, height = box
    across, down, c = width - 2 * corner, height - 2 * corner, corner
    turn = "l" if cut else f"a{c:g} {c:g} 0 0 1 "
    return (
        f"M{x + c:g} {y:g}h{across:g}{turn}{c:g} {c:g}v{down:g}{turn}{-c:g} {c:g}"
        f"h{-across:g}{turn}{-c:g} {-c:g}v{-down:g}{turn}{c:g} {-c:g}Z"
    )


def inset(box: Box, by: float) -> Box:
    return Box(box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by)


def _paint(fill: str, stroke: str | None, width: float, opacity: float) -> str:
    outline = f' stroke="{stroke}" stroke-width="{width:.3g}" stroke-linejoin="round"' if stroke else ""
    # A plain `opacity` would cost a renderer a whole extra layer for each shape.
    faded = f' {"stroke" if fill == "none" else "fill"}-opacity="{opacity:.2g}"' if opacity < 1 else ""
    return f'fill="{fill}"{outline}{faded}'


def path(outline: str, fill: str, stroke: str | None = None, width: float = 1, opacity: float = 1) -> str:
    return f'<path d="{outline}" {_paint(fill, stroke, width, opacity)}/>'


def circle(
    at: Point, radius: float, fill: str, stroke: str | None = None, width: float = 1, opacity: float = 1
) -> str:
    return (
        f'<circle cx="{at[0]:.0f}" cy="{at[1]:.0f}" r="{radius:.1f}" {_paint(fill, stroke, width, opacity)}/>'
    )


def placed(shapes: str, at: Point, size: float) -> str:
    """Shapes drawn in a 100 by 100 box, centred on a point at another size."""
    move = f"translate({at[0] - size / 2:.1f} {at[1] - size / 2:.1f})"
    return f'<g transform="{move} scale({size / 100:.3f})">{shapes}</g>'


def mirrored(shapes: str, width: float) -> str:
    return f'{shapes}<g transform="matrix(-1 0 0 1 {width:g} 0)">{shapes}</g>'
