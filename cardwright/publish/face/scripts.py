"""What a writing system needs: a direction, places to break, room between lines, and a font."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

from cardwright.publish.face.fonts import Font, read_font

WIDE = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef"
"""A line may break between any two of these."""
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
"""Thai, Lao, Burmese and Khmer have no spaces. Browsers and Typst find their words by dictionary."""
_TALL = re.compile(f"[{UNSPACED}\u0600-\u06ff\u0900-\u0dff]")
_TALL_LINE = 1.4
_WORD = re.compile(r"\S+")
_CODE = re.compile(r"\{[^{}]*\}")


def runs_from_the_right(text: str) -> bool:
    """By most of its words, so that a keyword in Latin letters may come first; in a tie, by the first."""
    if text.isascii():
        return False
    ways = []
    for word in _WORD.findall(_CODE.sub(" ", text)):
        classes = (unicodedata.bidirectional(letter) for letter in word)
        ways += [next((way != "L" for way in classes if way in ("L", "R", "AL")), None)]
    right, left = ways.count(True), ways.count(False)
    return right > left or (right == left and next((way for way in ways if way is not None), False))


def line_height(texts: Iterable[str], usual: float) -> float:
    """Marks above and below the letters would touch at the usual spacing."""
    return _TALL_LINE if any(not text.isascii() and _TALL.search(text) for text in texts) else usual


@dataclass(frozen=True)
class StandIn:
    """A font of ours for a script that the theme's fonts may lack."""

    family: str
    package: str
    stem: str
    ranges: tuple[tuple[int, int], ...]

    @cached_property
    def letters(self) -> re.Pattern[str]:
        return re.compile("[{}]".format("".join(f"{chr(a)}-{chr(b)}" for a, b in self.ranges)))

    @cached_property
    def data(self) -> bytes:
        return (files(self.package) / "files" / f"{self.stem}.ttf").read_bytes()

    @cached_property
    def licence(self) -> str:
        return (files(self.package) / "LICENSE").read_text(encoding="utf-8")

    @cache  # noqa: B019 (stand-ins are constants)
    def font(self, bold: bool = False) -> Font:
        return read_font(self.data, bold, self.licence)


STAND_INS = (
    StandIn("Heebo", "fontpkg_heebo", "Heebo[wght]", ((0x590, 0x5FF), (0xFB1D, 0xFB4F))),
    StandIn(
        "Noto Sans Arabic",
        "fontpkg_noto_sans_arabic",
        "NotoSansArabic[wdth,wght]",
        ((0x600, 0x6FF), (0x750, 0x77F), (0x8A0, 0x8FF), (0xFB50, 0xFDFF), (0xFE70, 0xFEFC)),
    ),
    StandIn("Noto Sans Thai", "fontpkg_noto_sans_thai", "NotoSansThai[wdth,wght]", ((0xE00, 0xE7F),)),
)


def stand_ins_for(text: str, font: Font) -> Iterator[StandIn]:
    """Those that have to help a font with a text."""
    if not text.isascii():
        lacking = "".join(set(text).difference(font.advances))
        yield from (each for each in STAND_INS if each.letters.search(lacking))


def width(font: Font, text: str) -> float:
    """In multiples of the type size, with each letter in the font that will draw it."""
    if text.isascii():
        return font.width(text)
    helpers = [each.font(font.weight > 400) for each in stand_ins_for(text, font)]
    return sum(
        next((each for each in (font, *helpers) if letter in each.advances), font).width(letter)
        for letter in text
        if unicodedata.category(letter) not in ("Mn", "Cf")
    )
