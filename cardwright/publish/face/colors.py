"""Colour arithmetic in OKLCH, where equal steps look equal."""

import math
from functools import lru_cache
from typing import NamedTuple


class Color(NamedTuple):
    lightness: float
    chroma: float
    hue: float

    @property
    def hex(self) -> str:
        return _to_hex(round(self.lightness, 2), round(self.chroma, 3), round(self.hue) % 360)

    def towards(self, other: "Color", amount: float) -> "Color":
        turn = (other.hue - self.hue + 180) % 360 - 180
        return Color(
            self.lightness + (other.lightness - self.lightness) * amount,
            self.chroma + (other.chroma - self.chroma) * amount,
            self.hue + turn * amount,
        )


@lru_cache(maxsize=1024)
def from_hex(code: str) -> Color:
    channels = (int(code[i : i + 2], 16) / 255 for i in (1, 3, 5))
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    long = math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b)
    medium = math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b)
    short = math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b)
    red_green = 1.9779984951 * long - 2.4285922050 * medium + 0.4505937099 * short
    yellow_blue = 0.0259040371 * long + 0.7827717662 * medium - 0.8086757660 * short
    return Color(
        0.2104542553 * long + 0.7936177850 * medium - 0.0040720468 * short,
        math.hypot(red_green, yellow_blue),
        math.degrees(math.atan2(yellow_blue, red_green)) % 360,
    )


@lru_cache(maxsize=65536)
def _to_hex(lightness: float, chroma: float, hue: int) -> str:
    red_green, yellow_blue = chroma * math.cos(math.radians(hue)), chroma * math.sin(math.radians(hue))
    long = (lightness + 0.3963377774 * red_green + 0.2158037573 * yellow_blue) ** 3
    medium = (lightness - 0.1055613458 * red_green - 0.0638541728 * yellow_blue) ** 3
    short = (lightness - 0.0894841775 * red_green - 1.2914855480 * yellow_blue) ** 3
    linear = (
        4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short,
        -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short,
        -0.0041960863 * long - 0.7034186147 * medium + 1.7076147010 * short,
    )
    clamped = (min(1.0, max(0.0, c)) for c in linear)
    encoded = (12.92 * c if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in clamped)
    return "#" + "".join(f"{round(c * 255):02x}" for c in encoded)


def tone(code: str, lightness: float, vividness: float = 1.0) -> str:
    """The same hue at another lightness."""
    color = from_hex(code)
    return Color(lightness, color.chroma * vividness, color.hue).hex
