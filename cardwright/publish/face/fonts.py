"""The fonts of a theme and of layouts, with the widths of their letters."""

import io
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple, dataclass, field
from functools import lru_cache
from importlib.resources import files
from typing import Any

from cardwright.model.layout_schema import THEME_FONTS
from cardwright.model.layouts import Family
from cardwright.model.theme import FontChoice
from cardwright.publish.face.model import SPACING, Picture, Style

SHIPPED = {
    "Alegreya Sans": (
        "fontpkg_alegreya_sans",
        "AlegreyaSans-Medium",
        "AlegreyaSans-ExtraBold",
        "AlegreyaSans-Italic",
        "AlegreyaSans-ExtraBoldItalic",
    ),
    "Cinzel": ("fontpkg_cinzel", *["Cinzel[wght]"] * 4),
    "Vollkorn": ("fontpkg_vollkorn", *["Vollkorn[wght]"] * 2, *["Vollkorn-Italic[wght]"] * 2),
}
"""The package that holds each family, and its regular, bold, italic and bold italic file."""

_DIGITS = "0123456789"
_UNKNOWN_WIDTH = 1.0


@dataclass(frozen=True, slots=True)
class Font:
    file: Picture
    family: str
    weight: int
    italic: bool
    advances: dict[str, float]
    licence: str = ""
    _words: dict[str, float] = field(default_factory=dict)

    def width(self, text: str) -> float:
        """In multiples of the type size."""
        if text not in self._words:
            self._words[text] = sum(self.advances.get(letter, _UNKNOWN_WIDTH) for letter in text)
        return self._words[text]


Typefaces = dict[Style, Font]


Measure = Callable[[bytes, bool], Sequence[Any]]


@lru_cache(maxsize=64)
def measured(data: bytes, bold: bool) -> tuple[str, str, int, bool, dict[str, float]]:
    """A font's file ending, family, weight, slant and advances."""
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    font = TTFont(io.BytesIO(data), lazy=True)
    variable = "fvar" in font and any(axis.axisTag == "wght" for axis in font["fvar"].axes)
    weight = (700 if bold else 400) if variable else font["OS/2"].usWeightClass
    glyphs = font.getGlyphSet(location={"wght": weight} if variable else None)
    em = font["head"].unitsPerEm
    advances = {chr(code): glyphs[name].width / em for code, name in font.getBestCmap().items()}
    # Cards use lining figures, which are about as wide as the widest of the default ones.
    widest = max(advances.get(digit, 0) for digit in _DIGITS) * 1.05
    advances.update({digit: widest for digit in _DIGITS if digit in advances})
    advances[" "] = advances.get(" ", 0.25) + SPACING.word
    italic = bool(font["head"].macStyle & 2)
    family = font["name"].getBestFamilyName()
    return "otf" if "CFF " in font else "ttf", family, weight, italic, advances


def read_font(data: bytes, bold: bool, licence: str = "", measure: Measure = measured) -> Font:
    ending, family, weight, italic, advances = measure(data, bold)
    return Font(Picture.of(data, ending), family, weight, italic, advances, licence)


def _font(name: str, style: Style, read_file: Callable[[str], bytes], measure: Measure) -> Font:
    bold = style in ("bold", "bold-italic", "display")
    if name in SHIPPED:
        package, *stems = SHIPPED[name]
        stem = stems[bold + 2 * ("italic" in style)]
        licence = (files(package) / "LICENSE").read_text(encoding="utf-8")
        return read_font((files(package) / "files" / f"{stem}.ttf").read_bytes(), bold, licence, measure)
    return read_font(read_file(name), bold, "", measure)


def family_key(family: Family | None) -> Style:
    """The key of a layer's font in `Typefaces`."""
    if family is None or family == Family(*["body"] * 3):
        return "regular"
    if family.body in THEME_FONTS and family.body == family.bold == family.italic:
        return family.body
    return f"font{zlib.crc32(repr(family).encode()):x}"


def typefaces(
    choice: FontChoice,
    families: Iterable[Family],
    read_file: Callable[[str], bytes],
    measure: Measure = measured,
) -> Typefaces:
    """The theme's fonts, and those of the layouts. Their files are known to be sound."""
    bold, italic = choice.bold or choice.body, choice.italic or choice.body
    by_role = {"body": choice.body, "bold": bold, "italic": italic, "display": choice.display}

    def styles(family: Family) -> dict[Style, Font]:
        body, bold, italic = (by_role.get(name, name) for name in astuple(family))
        names = {
            "regular": body,
            "bold": bold,
            "italic": italic,
            "bold-italic": bold if italic == body else italic,
        }
        return {style: _font(name, style, read_file, measure) for style, name in names.items()}

    fonts = styles(Family("body", "bold", "italic")) | {
        "display": _font(choice.display, "display", read_file, measure)
    }
    for family in families:
        if (key := family_key(family)) not in fonts:
            fonts |= {
                f"{key}-{style}".removesuffix("-regular"): font for style, font in styles(family).items()
            }
    return fonts
