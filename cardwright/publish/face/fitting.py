"""Choosing type sizes from the fonts' own measures, so that a page needs no script to fit its text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardwright.publish.face import scripts
from cardwright.publish.face.fonts import Font, Typefaces
from cardwright.publish.face.model import SPACING, Align, Body, Box, Label, Paragraph, Run, Style, Upright
from cardwright.publish.face.runs import letters, tied
from cardwright.publish.face.scripts import UNSPACED, WIDE

SMALLEST_TEXT = 18
"""About 5 points."""
_SMALLEST = 1.0
_SLACK = 0.975
"""Kerning and rounding differ a little between renderers."""
_PIECE = re.compile(rf"\n|[{WIDE}]|(?P<unspaced>[{UNSPACED}]+ *)|[^ \n\u200b{WIDE}{UNSPACED}]+ *| +")
_UNSPACED_WORD = 2.5
"""How far short of the edge a line of Thai may end, in multiples of the type size."""
_LONG_WORD = re.compile(r"[!-~\u00c0-\u052f]{25,}")
_BEFORE_LONG_WORD = re.compile(f" (?={_LONG_WORD.pattern})")

Piece = tuple[float, float]
"""How far an unbroken piece moves the line on, and the room that it needs. Negative: a new line."""


def breakable(text: str) -> str:
    """Let a very long word, such as a web address, break across lines."""
    return _LONG_WORD.sub(lambda word: "\u200b".join(re.findall(".{1,8}", word[0])), text)


def _text_pieces(font: Font, text: str) -> Iterator[Piece]:
    # A browser takes a long word to a new line before it breaks it.
    for found in _PIECE.finditer(breakable(_BEFORE_LONG_WORD.sub("\n", text))):
        word = found[0]
        if word == "\n":
            yield -1, -1
        elif found["unspaced"]:
            # We don't know where its words end, so each letter asks for the room of a word.
            rest = scripts.width(font, word.rstrip(" "))
            for letter in word:
                yield (width := scripts.width(font, letter)), max(0, min(rest, _UNSPACED_WORD))
                rest -= width
        else:
            yield scripts.width(font, word), scripts.width(font, word.rstrip(" "))


def _pieces(fonts: Typefaces, runs: Iterable[Run]) -> list[Piece]:
    pieces: list[Piece] = []
    joined = False
    for run in runs:
        if run.icon:
            own = [(run.icon.width + 2 * SPACING.icon_margin,) * 2]
        else:
            own = list(_text_pieces(fonts[run.style], run.text))
        if joined and own and own[0][0] >= 0 and pieces and pieces[-1][0] >= 0:
            before = pieces.pop()[0]
            own[0] = (before + own[0][0], before + own[0][1])
        pieces += own
        joined = run.tied if run.icon else bool(run.text) and not run.text[-1].isspace()
    return pieces


def line_width(fonts: Typefaces, runs: Iterable[Run]) -> float:
    """Of the runs on one line, in multiples of the type size."""
    return sum(max(0, step) for step, _ in _pieces(fonts, runs)) / _SLACK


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


def _in_font(run: Run, fonts: Typefaces, font: Style) -> Run:
    """The run in a family whose other styles are `FONT-bold` and so on. What that lacks is faked."""
    if run.style == "regular":
        return run if font == "regular" else replace(run, style=font)
    bold, italic = "bold" in run.style, "italic" in run.style
    if font in ("bold", "italic"):
        bold, italic, font = bold or font == "bold", italic or font == "italic", "regular"
    prefix = "" if font == "regular" else f"{font}-"
    wanted = ["bold-italic"] * (bold and italic) + ["bold"] * bold + ["italic"] * italic
    style = next((prefix + name for name in wanted if prefix + name in fonts), font)
    chosen = fonts[style]

    def is_like(other: str) -> bool:
        like = fonts.get(other, fonts[font])
        return (chosen.file.name, chosen.weight) == (like.file.name, like.weight)

    faked = ("thickened",) * (bold and chosen.weight < 600 and (is_like(font) or is_like(f"{prefix}italic")))
    faked += ("slanted",) * (italic and not chosen.italic and (is_like(font) or is_like(f"{prefix}bold")))
    return run if (style, faked) == (run.style, run.faked) else replace(run, style=style, faked=faked)


def label_runs(fonts: Typefaces, runs: Sequence[Run], style: Style) -> tuple[Run, ...]:
    return tied([_in_font(run, fonts, style) for run in runs])


def fit_label(
    fonts: Typefaces,
    role: str,
    runs: Sequence[Run],
    box: Box,
    largest: float,
    color: str,
    style: Style = "bold",
    align: Align = "center",
) -> Label:
    runs, text = label_runs(fonts, runs, style), "".join(run.text for run in runs)
    pieces, rtl = _pieces(fonts, runs), scripts.runs_from_the_right(letters(runs))
    line = scripts.line_height([text], SPACING.label_line)
    fitting = (s for s in _sizes(largest) if _lines(pieces, box.width * _SLACK / s) * s * line <= box.height)
    side = ("right" if rtl else "left") if align == "start" else align
    floor = min(16, largest * 0.6)
    return Label(role, text, box, next(fitting, _SMALLEST), floor, color, style, side, runs, rtl, line)


class MeasuredText:
    """Paragraphs, measured once and then tried in several boxes."""

    def __init__(self, fonts: Typefaces, paragraphs: Iterable[Paragraph], font: Style = "regular") -> None:
        self._paragraphs = tuple(
            replace(p, runs=tuple(_in_font(run, fonts, font) for run in p.runs)) for p in paragraphs
        )
        self._badges = [
            scripts.width(fonts["bold"], p.badge.text) * SPACING.badge_size + 2 * SPACING.badge_padding
            if p.badge
            else 0
            for p in self._paragraphs
        ]
        self._hanging = 0 < max(self._badges, default=0) <= SPACING.gutter + 0.15
        self._pieces = [_pieces(fonts, p.runs[p.item :]) for p in self._paragraphs]
        self._line = scripts.line_height((run.text for p in self._paragraphs for run in p.runs), SPACING.line)

    def _height(self, room: float) -> float:
        height = -SPACING.gap
        for paragraph, pieces, badge in zip(self._paragraphs, self._pieces, self._badges, strict=True):
            scale = SPACING.flavor_size if paragraph.flavor else 1
            hangs = self._hanging and bool(badge or paragraph.under_badge)
            indent = SPACING.gutter * hangs + SPACING.bullet * paragraph.item
            lines = _lines(pieces, room / scale - indent, badge + 0.3 if badge and not hangs else 0)
            height += lines * self._line * scale + SPACING.gap * (not paragraph.follows)
        return height

    def size_in(self, box: Box, largest: float) -> float:
        fitting = (s for s in _sizes(largest) if self._height(box.width * _SLACK / s) * s <= box.height)
        return next(fitting, _SMALLEST)

    def fitted(self, box: Box, largest: float, color: str) -> Body:
        size, floor = self.size_in(box, largest), min(SMALLEST_TEXT, largest)
        return Body(self._paragraphs, box, size, floor, color, self._hanging, line=self._line)


def fit_text(
    fonts: Typefaces,
    paragraphs: Iterable[Paragraph],
    box: Box,
    largest: float,
    color: str,
    *,
    font: Style = "regular",
    align: Align = "start",
    valign: Upright = "middle",
    role: str = "text",
) -> Body:
    """The paragraphs in the largest type that fits the box. `font` is a key of `fonts`."""
    body = MeasuredText(fonts, paragraphs, font).fitted(box, largest, color)
    return replace(body, align=align, valign=valign, role=role)
