"""The picture of a card that has no art: an emblem over a landscape, the same every time."""

import math
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from cardwright.publish.face import svg
from cardwright.publish.face.colors import Color, from_hex
from cardwright.publish.face.model import Picture
from cardwright.publish.face.scenery import SCENES, Layer

_WARM_LIGHT = Color(0.9, 0.13, 88)
_NIGHT_SKY = Color(0.2, 0.07, 285)
_SHINE = "#fffaf0"
_NEARNESS = (0, 1 / 3, 2 / 3, 1)
_VARIANTS = 32
"""Skylines and skies are drawn from a stock of this many, which keeps a large set quick to build."""


@dataclass(frozen=True, slots=True)
class Subject:
    seed: str
    tints: tuple[str, ...]
    drift: float
    """How many degrees the hue of the sky may stray from the first tint."""
    scene: str
    emblem: str | None
    """An outline in a 100 by 100 box."""


@dataclass(frozen=True, slots=True)
class _Light:
    night: bool
    zenith: Color
    sky: Color
    horizon: Color
    shadow: Color


def _light(chance: Random, subject: Subject) -> _Light:
    tints = subject.tints
    # The coldest colour takes the sky and the warmest the horizon, as at sunset.
    colors = sorted(map(from_hex, tints), key=lambda color: abs((color.hue - 60 + 180) % 360 - 180))
    first, last = colors[-1], colors[0]
    hue = first.hue + (chance.random() * 2 - 1) * subject.drift
    chroma = min(0.15, first.chroma + 0.025)
    night = chance.random() < 0.45
    # Dark yellows look muddy, so their shadows lean to red.
    shade = hue - 45 if 55 < hue < 125 else hue
    horizon = Color(0.74 if night else 0.87, 0.13, last.hue if len(tints) > 1 else hue)
    return _Light(
        night,
        Color(0.19 if night else 0.36, chroma * 0.7, shade).towards(_NIGHT_SKY, 0.2),
        Color(0.38 if night else 0.62, chroma, (hue + shade) / 2 if night else hue),
        horizon.towards(_WARM_LIGHT, 0.15 if len(tints) > 1 else 0.2 + 0.25 * chance.random()),
        Color(0.17, chroma * 0.4, shade),
    )


def _stars(chance: Random, width: float, height: float, count: int, color: str) -> str:
    dots = "".join(f"M{chance.random() * width:.0f} {chance.random() * height:.0f}h.1" for _ in range(count))
    sparks = "".join(
        f"M{chance.random() * width:.0f} {chance.random() * height:.0f}q1 6 7 7q-6 1-7 7q-1-6-7-7q6-1 7-7"
        for _ in range(count // 9)
    )
    points = (
        f'<path d="{dots}" stroke="{color}" stroke-width="2.2" stroke-linecap="round" stroke-opacity=".7"/>'
    )
    return points + svg.path(sparks, color, opacity=0.85)


def _rays(at: svg.Point, count: int, inner: float, outer: float, spread: float) -> str:
    def point(turn: float, radius: float) -> svg.Point:
        angle = math.tau * turn / count
        return at[0] + radius * math.sin(angle), at[1] - radius * math.cos(angle)

    return "".join(
        svg.polygon([point(i, inner), point(i - spread, outer), point(i + spread, outer)])
        for i in range(count)
    )


def _clouds(chance: Random, width: float, height: float, color: str) -> str:
    bands = ""
    for side in (0.0, 0.72, 0.05, 0.68):
        x, y = (side + chance.random() * 0.16 - 0.06) * width, (0.12 + chance.random() * 0.42) * height
        length = 60 + chance.random() * 70
        bands += f"M{x:.0f} {y:.0f}h{length:.0f}m{-length * 0.6:.0f} 9h{length * 0.9:.0f}"
    return (
        f'<path d="{bands}" stroke="{color}" stroke-width="10" stroke-linecap="round" stroke-opacity=".22"/>'
    )


def _sigil(chance: Random) -> str:
    """A rosette, for a card whose words suggest no emblem."""
    petals = 5 + int(chance.random() * 4)
    outline = ""
    for ring, (inner, outer) in enumerate(((12, 49), (27, 40))):
        waist, swell = inner + (outer - inner) * (0.25 + chance.random() * 0.5), (0.5, 0.2)[ring]
        for petal in range(petals):
            turn = petal + ring / 2
            corners = ((turn, inner), (turn - swell, waist), (turn, outer), (turn + swell, waist))
            angles = ((math.tau * at / petals, reach) for at, reach in corners)
            a, b, c, d = (f"{50 + r * math.sin(t):.1f} {50 - r * math.cos(t):.1f}" for t, r in angles)
            outline += f"M{a}Q{b} {c}Q{d} {a}Z"
    return outline + "M43 50a7 7 0 1 1 14 0a7 7 0 1 1-14 0Z"


def _emblem(outline: str, at: svg.Point, radius: float, light: _Light) -> str:
    """Bright metal on a dark disc by night; a dark shape against the sun by day."""
    bright = light.horizon._replace(lightness=0.96, chroma=0.05).hex
    faces: tuple[str, ...]
    if light.night:
        disc = (light.zenith.hex, light.sky.towards(light.shadow, 0.3).hex)
        faces = (
            bright,
            light.horizon._replace(lightness=0.88).hex,
            light.horizon._replace(lightness=0.76).hex,
        )
        rim = light.shadow.hex
    else:
        disc = (bright, light.horizon.hex)
        faces = tuple(light.sky.towards(light.shadow, amount).hex for amount in (0.45, 0.68, 0.92))
        rim = bright
    metal = svg.gradient("m", (0, faces[0]), (0.5, faces[1]), (0.5, faces[2]), (1, faces[2]), to=(1, 0))
    shape = (
        f'<defs><path id="e" d="{outline}"/></defs>'
        f'<use href="#e" fill="{rim}" stroke="{rim}" stroke-width="3" stroke-linejoin="round"/>'
        '<use href="#e" fill="url(#m)"/>'
    )
    return (
        svg.gradient("d", *disc)
        + metal
        + svg.circle(at, radius, "url(#d)", bright, 2.5)
        + svg.circle(at, radius + 9, "none", bright, 1.2, 0.55)
        + svg.placed(shape, at, radius * 1.62)
    )


@lru_cache(maxsize=2048)
def _skylines(scene: str, variant: int, width: float, height: float) -> tuple[str, ...]:
    chance, depth = Random(variant), min(height * 0.24, 105)
    layers = (Layer(chance, width, height - 14 - depth * (1 - near), height + 2, near) for near in _NEARNESS)
    return tuple(map(SCENES[scene], layers))


def _landscape(skylines: tuple[str, ...], light: _Light) -> list[str]:
    layers = []
    for index, (outline, nearness) in enumerate(zip(skylines, _NEARNESS, strict=True)):
        color = light.sky.towards(light.horizon, 0.3).towards(light.shadow, 0.14 + nearness * 0.86)
        mist = color.towards(light.horizon, 0.4 * (1 - nearness))
        layers.append(svg.gradient(f"l{index}", color.hex, mist.hex) + svg.path(outline, f"url(#l{index})"))
    return layers


@lru_cache(maxsize=512)
def _sky(night: bool, variant: int, centre: svg.Point, height: float) -> str:
    chance, width = Random(variant), centre[0] * 2
    above = (
        _stars(chance, width, height * 0.6, 54, _SHINE) if night else _clouds(chance, width, height, _SHINE)
    )
    return above + svg.path(
        _rays(centre, 12 + 2 * int(chance.random() * 6), 0, 700, 0.2), _SHINE, opacity=0.075
    )


def generated_picture(subject: Subject, width: float, height: float) -> Picture:
    chance = Random(subject.seed)
    light = _light(chance, subject)
    radius = min(height * 0.36, width * 0.4, 185)
    centre = (width / 2, height * 0.46)
    layers = _landscape(_skylines(subject.scene, int(chance.random() * _VARIANTS), width, height), light)
    vignette = f'cx="{width / 2:g}" cy="{height / 2:g}" rx="{width * 0.75:g}" ry="{height * 0.8:g}"'
    shapes = [
        svg.gradient("s", (0, light.zenith.hex), (0.42, light.sky.hex), (0.8, light.horizon.hex)),
        svg.path(f"M0 0H{width:g}V{height:g}H0Z", "url(#s)"),
        _sky(light.night, int(chance.random() * _VARIANTS), centre, height),
        svg.glow("g", light.horizon.hex, 0.85, start=0.35),
        svg.circle(centre, radius * 1.75, "url(#g)"),
        *layers[:2],
        _emblem(subject.emblem or _sigil(chance), centre, radius, light),
        *layers[2:],
        svg.glow("v", light.shadow.hex, 0, 0.6, start=0.55),
        f'<ellipse {vignette} fill="url(#v)"/>',
    ]
    return Picture.drawn(width, height, "".join(shapes))


def outline_picture(subject: Subject, width: float, height: float) -> Picture:
    """The emblem alone, in thin lines that cost little ink."""
    outline = subject.emblem or _sigil(Random(subject.seed))
    shape = svg.path(outline, "none", subject.tints[0], 0.9)
    return Picture.drawn(
        width, height, svg.placed(shape, (width / 2, height / 2), min(height * 0.7, width * 0.8, 300))
    )
