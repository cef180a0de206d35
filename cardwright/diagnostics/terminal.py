"""Diagnostics drawn for people, with the faulty words underlined."""

import re
import unicodedata
from collections.abc import Callable

from cardwright.diagnostics.diagnostic import Diagnostic, Place

LineOf = Callable[[Place], str | None]
"""The text of the line that a place starts on, if it can be had."""

_WIDEST = 150
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_STYLES = {"error": "1;31", "warning": "1;33", "frame": "1;34", "strong": "1"}


def printable(text: str) -> str:
    """One line that a terminal shows and doesn't obey, with as many characters as `text`."""
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def render(diagnostic: Diagnostic, line_of: LineOf = lambda _: None, color: bool = False) -> str:
    def paint(text: str, style: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if color else text

    places = [diagnostic.place, *(place for _, place in diagnostic.related)]
    margin = " " * max(2, *(len(str(place.line)) for place in places))

    def snippet(place: Place, title: str, mark: str, style: str) -> list[str]:
        lines = [f"{margin}{paint('-->', 'frame')} {printable(title)}"]
        if excerpt := _excerpt(place, line_of):
            text, start, end = excerpt
            bar = paint(f"{margin} |", "frame")
            underline = paint(mark * max(1, _width(text[start:end])), style)
            numbered = paint(f"{place.line:>{len(margin)}} |", "frame")
            lines += [bar, f"{numbered} {text}".rstrip(), f"{bar} {' ' * _width(text[:start])}{underline}"]
        return lines

    heading = paint(f"{diagnostic.severity}[{diagnostic.code}]", diagnostic.severity)
    lines = [heading + paint(f": {printable(diagnostic.message)}", "strong")]
    card = f", {diagnostic.card[:80]}" if diagnostic.card else ""
    lines += snippet(diagnostic.place, f"{diagnostic.place}{card}", "^", diagnostic.severity)
    for words, place in diagnostic.related:
        lines += snippet(place, f"{place}, {words}", "-", "frame")
    if diagnostic.help:
        lines.append(f"{margin} {paint('=', 'frame')} help: {printable(diagnostic.help)}")
    return "\n".join(lines)


def _excerpt(place: Place, line_of: LineOf) -> tuple[str, int, int] | None:
    """The text to show, cut to a window if it is long, and the span to underline."""
    if place.cell is not None:
        text, start, end = place.cell
    elif place.end_column is not None and (line := line_of(place)) is not None:
        text, start = line, place.column - 1
        end = place.end_column - 1 if place.end_line == place.line else len(line.rstrip())
    else:
        return None
    if len(text) > _WIDEST:
        first = max(0, min(start - _WIDEST // 3, len(text) - _WIDEST))
        before, after = "..." if first else "", "..." if first + _WIDEST < len(text) else ""
        shift = len(before) - first
        text = before + text[first : first + _WIDEST] + after
        start, end = start + shift, min(end, first + _WIDEST) + shift
    return (printable(text), start, end) if text.strip() else None


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text
    )
