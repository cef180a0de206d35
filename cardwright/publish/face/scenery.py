"""The skylines of generated pictures. Each gives the outline of one layer, from far (0) to near (1)."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from cardwright.publish.face.svg import Point, polygon


@dataclass(frozen=True, slots=True)
class Layer:
    chance: Random
    width: float
    ground: float
    bottom: float
    nearness: float

    def between(self, low: float, high: float) -> float:
        # Only `random` is promised to give the same numbers in every version of Python.
        return low + (high - low) * self.chance.random()

    def spots(self, gap: float) -> list[float]:
        found, x = [], -self.between(0, gap)
        while x < self.width + gap:
            found.append(x)
            x += gap * self.between(0.6, 1.4)
        return found

    def reach(self, x: float) -> float:
        """How tall things grow here: the sides rise and the middle stays open for the emblem."""
        side = min(1.0, abs(x / self.width - 0.5) * 2)
        return 0.3 + (0.9 + self.nearness * 0.6) * side**2

    def land(self, skyline: list[Point]) -> str:
        return polygon([(-60, self.bottom), *skyline, (self.width + 60, self.bottom)])

    def hills(self, swell: float) -> str:
        phase, length = self.between(0, 6.3), self.between(60, 110)
        across = range(-12, int(self.width) + 24, 12)
        heights = (self.ground + swell * math.sin(phase + x / length) for x in across)
        skyline = " ".join(f"{x} {y:.1f}" for x, y in zip(across, heights, strict=True))
        return f"M-12 {self.bottom:.0f} {skyline}V{self.bottom:.0f}Z"


def _peaks(layer: Layer) -> str:
    skyline: list[Point] = []
    for x in layer.spots(105):
        top = layer.ground - layer.between(60, 120) * layer.reach(x) * (1 - layer.nearness * 0.6)
        foot = layer.ground + layer.between(-6, 8)
        ledge = top + (foot - top) * layer.between(0.3, 0.55)
        skyline += [(x - 40, foot), (x - 22, ledge), (x - 15, ledge + 3), (x, top), (x + 17, ledge + 6)]
    return layer.land(skyline)


def _forest(layer: Layer) -> str:
    trees = []
    for x in layer.spots(24 + 30 * layer.nearness):
        tall = layer.between(60, 100) * layer.reach(x) * (0.8 + layer.nearness * 0.4)
        foot = layer.ground + 8
        boughs = [
            (0.13, 0.64),
            (0.06, 0.66),
            (0.2, 0.36),
            (0.1, 0.39),
            (0.27, 0.06),
            (0.03, 0.1),
            (0.03, -0.3),
        ]
        right = [(x + tall * out, foot - tall * up) for out, up in boughs]
        trees.append(polygon([(x, foot - tall), *right, *((2 * x - px, py) for px, py in reversed(right))]))
    return layer.hills(5) + "".join(trees)


def _dunes(layer: Layer) -> str:
    tombs = ""
    if layer.nearness < 0.5:
        for x in (layer.between(20, 130), layer.width - layer.between(20, 130)):
            tall, foot = layer.between(60, 125) * (1 - layer.nearness), layer.ground + 16
            tombs += polygon([(x - tall * 1.15, foot), (x, foot - tall), (x + tall * 1.15, foot)])
    return layer.hills(13) + tombs


def _sea(layer: Layer) -> str:
    length = 36 + 70 * layer.nearness
    dip = length * 0.2
    start = -layer.between(0, length)
    crests = f"q{length * 0.6:.0f} {dip * 1.6:.0f} {length:.0f} 0" * int(layer.width / length + 3)
    return f"M{start:.0f} {layer.bottom:.0f}V{layer.ground - dip / 2:.0f}{crests}V{layer.bottom:.0f}Z"


def _towers(layer: Layer) -> str:
    if layer.nearness == 1:
        return layer.hills(7)
    towers = []
    for x in layer.spots(36 + 16 * layer.nearness):
        half, foot = layer.between(9, 17), layer.ground + 12
        top = foot - layer.between(45, 120) * layer.reach(x) * (1 - layer.nearness * 0.45)
        left, right = x - half, x + half
        if layer.between(0, 1) < 0.55:
            roof = [(left - 3, top), (x, top - half * 2.6), (right + 3, top)]
        else:
            notches = [(-3, 0), (-3, -11), (4, -11), (4, -6), (half - 3, -6), (half - 3, -11)]
            roof = [(left + dx, top + dy) for dx, dy in notches]
            roof += [(right - dx, top + dy) for dx, dy in reversed(notches)]
        towers.append(polygon([(left, foot), (left, top), *roof, (right, top), (right, foot)]))
    return layer.hills(3) + "".join(towers)


def _shards(layer: Layer, gap: float, point: float, lean: float) -> str:
    shards = []
    for x in layer.spots(gap):
        tall, foot = layer.between(45, 105) * layer.reach(x), layer.ground + 18
        half, tilt = 5 + tall * 0.11, layer.between(-lean, lean) * tall
        shoulder = foot - tall * (1 - point)
        tip = [
            (x + tilt * 0.8 - half, shoulder),
            (x + tilt, foot - tall),
            (x + tilt * 0.8 + half, shoulder + 4),
        ]
        shards.append(polygon([(x - half, foot), *tip, (x + half, foot)]))
    return "".join(shards)


def _stones(layer: Layer) -> str:
    return layer.hills(11) + (_shards(layer, 74, 0.07, 0.07) if 0.5 < layer.nearness < 1 else "")


def _crystals(layer: Layer) -> str:
    return layer.hills(5) + _shards(layer, 38 + 20 * layer.nearness, 0.42, 0.32)


SCENES: dict[str, Callable[[Layer], str]] = {
    "peaks": _peaks,
    "forest": _forest,
    "dunes": _dunes,
    "sea": _sea,
    "towers": _towers,
    "stones": _stones,
    "crystals": _crystals,
}
