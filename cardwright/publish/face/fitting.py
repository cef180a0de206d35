"""Choosing type sizes from the fonts' own measures, so that a page needs no script to fit its text."""

import re
from collections.abc import Iterable, Sequence

from cardwright.publish.face.fonts import Typefaces
from cardwright.publish.face.model import SPACING, Box, Paragraph, Style

_SMALLEST = 1.0
_SLACK = 0.975
"""Kerning and rounding differ a little between renderers."""
_WIDE_SCRIPTS = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef"
_PIECE = re.compile(rf"\n|[{_WIDE_SCRIPTS}]|[^ \n\u200b{_WIDE_SCRIPTS}]+ *| +")
_LONG_WORD = re.compile(r"[!-~\u00c0-\u052f]{25,}")
_BEFORE_LONG_WORD = re.compile(f" (?={_LONG_WORD.pattern})")

Piece = tuple[float, float]
"""The width of something that can't be broken, with and without the space after it. Negative: a new line."""


def breakable(text: str) -> str:
    """Let a very long word, such as a web address, break across lines."""
    return _LONG_WORD.sub(lambda word: "\u200b".join(re.findall(".{1,8}", word[0])), text)


def _pieces(fonts: Typefaces, runs: Iterable[tuple[str, Style]]) -> list[Piece]:
    pieces: list[Piece] = []
    joined = False
    for text, style in runs:
        width = fonts[style].width
        # A browser takes a long word to a new line before it breaks it.
        for word in _PIECE.findall(breakable(_BEFORE_LONG_WORD.sub("\n", text))):
            if word == "\n":
                pieces.append((-1, -1))
            elif joined and pieces and pieces[-1][0] >= 0:
                before = pieces[-1][0]
                pieces[-1] = (before + width(word), before + width(word.rstrip(" ")))
            else:
                pieces.append((width(word), width(word.rstrip(" "))))
            joined = False
        joined = bool(text) and not text[-1].isspace()
    return pieces


def _lines(pieces: Sequence[Piece], room: float, used: float = 0) -> float:
    lines = 1
    for spaced, bare in pieces:
        if bare > room:
            return float("inf")
        if bare < 0:
            lines, used = lines + 1, 0
        elif used + bare > room:
            lines, used = lines + 1, spaced
        else:
            used += spaced
    return lines


def _sizes(largest: float) -> Iterable[float]:
    size = largest
    while size > _SMALLEST:
        yield size
        size = round(size - 1 if size > 16 else size * 0.9, 1)


def label_size(fonts: Typefaces, text: str, style: Style, box: Box, largest: float) -> float:
    pieces = _pieces(fonts, [(text, style)])
    for size in _sizes(largest):
        if _lines(pieces, box.width * _SLACK / size) * size * SPACING.label_line <= box.height:
            return size
    return _SMALLEST


class MeasuredBody:
    """Rules text, measured once and then tried in several boxes."""

    def __init__(self, fonts: Typefaces, paragraphs: Sequence[Paragraph]) -> None:
        badges = [
            fonts["bold"].width(p.badge.text) * SPACING.badge_size + 2 * SPACING.badge_padding
            if p.badge
            else 0
            for p in paragraphs
        ]
        self.hanging = 0 < max(badges, default=0) <= SPACING.gutter + 0.15
        self._paragraphs = [
            (_pieces(fonts, ((run.text, run.style) for run in p.runs)), badge, p.flavor)
            for p, badge in zip(paragraphs, badges, strict=True)
        ]

    def _height(self, room: float) -> float:
        height = SPACING.gap * (len(self._paragraphs) - 1)
        for pieces, badge, flavor in self._paragraphs:
            scale = SPACING.flavor_size if flavor else 1
            if badge and self.hanging:
                lines = _lines(pieces, room - SPACING.gutter)
            else:
                lines = _lines(pieces, room / scale, badge + 0.3 if badge else 0)
            height += lines * SPACING.line * scale
        return height

    def size_in(self, box: Box, largest: float) -> float:
        for size in _sizes(largest):
            if self._height(box.width * _SLACK / size) * size <= box.height:
                return size
        return _SMALLEST
