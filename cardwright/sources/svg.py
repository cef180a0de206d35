"""An SVG picture made safe to publish: it draws, and can neither run nor fetch anything."""

import math
import re
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cardwright.sources import limits

_SVG = "http://www.w3.org/2000/svg"
_LINK = "{http://www.w3.org/1999/xlink}href"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_DRAWING = re.compile(
    "svg|g|defs|symbol|use|switch|style|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath"
    "|image|marker|pattern|mask|clipPath|linearGradient|radialGradient|stop|filter|fe[A-Z][A-Za-z]+"
)
_RUNNING = ("script", "handler", "foreignObject", "iframe", "embed", "object")
_BITMAP = r"data:image/(?:png|jpe?g|gif|webp)[;,]"
_OWN_LINK = re.compile(rf"\s*(?:#|{_BITMAP})", re.IGNORECASE)
# An escape could spell any of the others.
_FETCH = re.compile(
    rf"""url\((?!\s*["']?(?:#|{_BITMAP}|data:(?:application/)?(?:x-)?font))|@import|image-set|src\(|\\""",
    re.IGNORECASE,
)
_LENGTH = re.compile(r"\s*(\d*\.?\d+(?:[eE][+-]?\d+)?)\s*(px|pt|pc|mm|cm|in|em|)\s*")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
_USUAL_SIZE = (100.0, 100.0)

SCRIPTS, LINKS = "scripts or web content", "links to other files"


@dataclass(frozen=True, slots=True)
class Svg:
    data: bytes
    """One `svg` element, with its size in pixels and a `viewBox`."""
    width: float
    height: float
    removed: tuple[str, ...]
    """`SCRIPTS` and `LINKS`, if it had them."""


def inert_svg(data: bytes) -> Svg:
    """Only what is known to draw is kept. Raises `ValueError`, with the reason."""
    try:
        # Expat reads no outside entity, and stops at those that grow without bounds.
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise ValueError(f"it isn't well-formed XML ({error})") from None
    if _name(root) != "svg":
        raise ValueError("it isn't an SVG drawing")
    removed: dict[str, None] = {}
    clean = _cleaned(root, removed, 0)
    width, height = _size(clean)
    clean.attrib.setdefault("viewBox", f"0 0 {width:g} {height:g}")
    view = _view(clean)
    if math.isclose(width / height, view[0] / view[1], rel_tol=1e-3):
        # Or a browser would keep its shape in a box that print stretches it to.
        clean.set("preserveAspectRatio", "none")
    clean.attrib |= {"xmlns": _SVG, "width": f"{width:g}", "height": f"{height:g}", "x": "0", "y": "0"}
    return Svg(ElementTree.tostring(clean, encoding="unicode").encode(), width, height, tuple(removed))


def _name(element: Element) -> str:
    """Elements of another namespace keep it, and so match no name of SVG's."""
    return element.tag.removeprefix(f"{{{_SVG}}}")


def _cleaned(element: Element, removed: dict[str, None], depth: int) -> Element:
    if depth > limits.NESTING:
        raise ValueError(f"its groups are nested more than {limits.NESTING} deep")
    name = _name(element)
    clean = Element("g" if name == "a" else name)
    for key, value in element.attrib.items():
        key = {_LINK: "href", _SPACE: "xml:space"}.get(key, key)
        if key.lower().startswith("on"):
            removed[SCRIPTS] = None
        elif key.startswith("{") or (key == "href" and name == "a"):
            continue
        elif not _OWN_LINK.match(value) if key == "href" else "(" in value and _FETCH.search(value):
            removed[LINKS] = None
        else:
            clean.set(key, value)
    if name == "style":
        clean.text = _styles("".join(element.itertext()), removed)
        return clean
    clean.text = element.text
    for child in element:
        if _DRAWING.fullmatch(_name(child)) or _name(child) == "a":
            clean.append(_cleaned(child, removed, depth + 1))
            clean[-1].tail = child.tail
        elif child.tag.rpartition("}")[2] in _RUNNING and name != "switch":
            removed[SCRIPTS] = None
    return clean


def _styles(sheet: str, removed: dict[str, None]) -> str:
    """Without the declarations that fetch something."""
    pieces = re.findall(r"""(?:\([^()]*\)|[^;{}])+;?|[;{}]""", sheet)
    kept = "".join(piece for piece in pieces if not _FETCH.search(piece))
    if kept != sheet:
        removed[LINKS] = None
    return kept


def _view(root: Element) -> list[float]:
    """The width and height of its `viewBox`."""
    try:
        return [float(number) for number in re.split(r"[\s,]+", root.get("viewBox", "").strip())][2:]
    except ValueError:
        return []


def _size(root: Element) -> tuple[float, float]:
    lengths = (_LENGTH.fullmatch(root.get(key, "")) for key in ("width", "height"))
    width, height = (float(found[1]) * _PIXELS[found[2]] if found else None for found in lengths)
    if len(view := _view(root)) != 2:
        root.attrib.pop("viewBox", None)
        view = [width or _USUAL_SIZE[0], height or _USUAL_SIZE[1]]
    size = (view[0], view[1]) if width is None or height is None else (width, height)
    if not all(math.isfinite(length) and 1e-3 < length < 1e7 for length in (*size, *view)):
        raise ValueError("its width or height is zero, or vast")
    return size
