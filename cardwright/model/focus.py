"""Which part of a picture a crop keeps."""

import re

from cardwright.model.spelling import word_key

Focus = str | tuple[int, int]
"""One of `NAMED`, or a point in percent from the top left."""

NAMED = {
    "top": (50, 0),
    "bottom": (50, 100),
    "left": (0, 50),
    "right": (100, 50),
    "center": (50, 50),
    "top left": (0, 0),
    "top right": (100, 0),
    "bottom left": (0, 100),
    "bottom right": (100, 100),
}
_NAMES = {word_key("".join(name.split()[::order])): name for name in NAMED for order in (1, -1)}
_NAMES |= {"centre": "center", "middle": "center"}
_POINT = re.compile(r"[(\[]?\s*(\d{1,3}(?:\.\d+)?) ?%?[\s,;/]+(\d{1,3}(?:\.\d+)?) ?%?\s*[)\]]?")
_HEAD = (50, 20)
"""Where the face usually is, in a picture that is taller than wide."""


def written(text: str) -> Focus | None:
    """The focus that `Top-left`, `30, 20` or `[30%, 20%]` spells."""
    found = _POINT.fullmatch(text.strip())
    if found is None:
        return _NAMES.get(word_key(text[:50]))
    x, y = map(float, found.groups())
    are_fractions = max(x, y) <= 1 and bool(x % 1 or y % 1)
    return None if max(x, y) > 100 or are_fractions else (round(x), round(y))


def kept_part(
    size: tuple[float, float], shape: float, focus: Focus | None
) -> tuple[float, float, float, float]:
    """The left, top, width and height of the largest part that is `shape` times as wide as tall.

    It has the focus as near to its middle as can be.
    """
    if focus is None:
        focus = _HEAD if size[1] > size[0] else "center"
    point = NAMED[focus] if isinstance(focus, str) else focus
    width, height = min(size[0], size[1] * shape), min(size[1], size[0] / shape)
    left, top = (
        min(max(whole * percent / 100 - part / 2, 0), whole - part)
        for whole, percent, part in zip(size, point, (width, height), strict=True)
    )
    return left, top, width, height
