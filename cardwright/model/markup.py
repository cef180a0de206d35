"""Finding the marks of Markdown and HTML in a text. Whatever isn't found here is text."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

Markup = Literal["none", "markdown", "html"]
Span = tuple[int, int]
BULLET = "• "
LONGEST_MARKED = 50_000
"""No card has room for more, so longer text is left as it is."""

_ATTRIBUTES = r"""(?:\s+[\w-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*\s*"""
_BREAK = r"<br\s*/?>"
_LIST_TAG = rf"</?(?:ul|li){_ATTRIBUTES}>"
_HTML = re.compile(
    rf"(?P<list>(?:(?<!\s)\s++)?(?:{_BREAK}\s*+)?{_LIST_TAG}(?:\s|{_BREAK}|{_LIST_TAG})*+)|(?P<break>{_BREAK})"
    rf"|<(?P<closes>/?)(?P<style>b|strong|i|em){_ATTRIBUTES}>|(?P<entity>&#?\w{{1,10}};)",
    re.IGNORECASE,
)
_MARKDOWN = re.compile(rf"(?P<escape>\\\*)|(?P<break>{_BREAK})|\*+", re.IGNORECASE)
_LINE = re.compile(rf"(.*?)(?:\r\n?|\n|{_BREAK}|\Z)", re.IGNORECASE)
# "- 3: Deal 4 damage" is a cost, typed with a space.
_ITEM = re.compile(r"[ \t]*(?:\*|-(?![ \t]+(?:\d+|X)\b[A-Za-z ]{0,30}:))[ \t]+(?=\S)")
_SOMETHING_TO_STRESS = re.compile(r"[^\W_]")


class Swap(NamedTuple):
    """Written text that stands for other text: a line break, a bullet, an entity, or nothing."""

    start: int
    end: int
    text: str = ""


class Emphasis(NamedTuple):
    style: Literal["bold", "italic"]
    opener: Span
    closer: Span
    """Empty, at the text's end, for a tag that is never closed."""


@dataclass(slots=True)
class Marks:
    swaps: list[Swap] = field(default_factory=list)
    """With the openers and closers, which stand for nothing. No two overlap."""
    emphases: list[Emphasis] = field(default_factory=list)


def marks(text: str, markup: Markup) -> Marks:
    if len(text) > LONGEST_MARKED:
        return Marks()
    found = _html(text) if markup == "html" else _markdown(text) if markup == "markdown" else Marks()
    found.swaps.sort()
    return found


def telltale(text: str, markup: Markup) -> Span | None:
    """The first part of a text that shows it to be written in this markup. `<br>` is a break in any."""
    if ("<" if markup == "html" else "*") not in text:
        return None
    found = marks(text, markup)
    spans = [(each.opener[0], each.closer[1]) for each in found.emphases]
    if markup == "html" and (tag := re.search(_LIST_TAG, text, re.IGNORECASE)):
        spans.append(tag.span())
    return min(spans, default=None)


def _html(text: str) -> Marks:
    found = Marks()
    opened: dict[str, list[Span]] = {"bold": [], "italic": []}
    for mark in _HTML.finditer(text):
        words = ""
        if mark["list"]:
            words = "\n" + BULLET * ("<li" in mark[0].lower())
        elif mark["break"]:
            words = "\n"
        elif mark["entity"]:
            if (words := html.unescape(mark[0])) == mark[0]:
                continue
        else:
            style: Literal["bold", "italic"] = "bold" if mark["style"].lower()[0] in "bs" else "italic"
            if not mark["closes"]:
                opened[style].append(mark.span())
            elif opened[style]:
                found.emphases.append(Emphasis(style, opened[style].pop(), mark.span()))
        found.swaps.append(Swap(*mark.span(), words))
    end = (len(text), len(text))
    found.emphases += [Emphasis("bold", opener, end) for opener in opened["bold"]]
    found.emphases += [Emphasis("italic", opener, end) for opener in opened["italic"]]
    return found


def _items(text: str) -> Iterator[Swap]:
    """One dash alone makes no list, unless a colon leads to it: it may sign a quotation."""
    lines = ((line, _ITEM.match(text, *line.span(1))) for line in _LINE.finditer(text))
    before = ""
    for is_list, group in groupby(lines, key=lambda pair: pair[1] is not None):
        run = list(group)
        if is_list and (len(run) > 1 or before.rstrip("* \t").endswith(":")):
            yield from (Swap(*item.span(), BULLET) for _, item in run if item)
        before = run[-1][0][1]


def _markdown(text: str) -> Marks:
    found = Marks(list(_items(text)))
    bullets = {at for swap in found.swaps for at in range(swap.start, swap.end)}
    opened: list[Span] = []
    for mark in _MARKDOWN.finditer(text):
        start, end = mark.span()
        if mark["escape"] or mark["break"]:
            found.swaps.append(Swap(start, end, "*" if mark["escape"] else "\n"))
            continue
        before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
        is_times = end - start == 1 and (before + after).isalnum() and not (before + after).isalpha()
        if start in bullets or is_times or (end - start == 1 and before + after in ("XX", "XY")):
            continue
        # "(*" and "**a *b***" open; in "a**b**c" stars may do either.
        closes = not before.isspace() and before not in '(["“'
        closes |= before == '"' and not after.isalnum()
        while closes and opened and start < end:
            first, last = opened[-1]
            # The "**" of "*a**b**c*" doesn't close the "*".
            if after.isalnum() and (last - first, end - start) in ((1, 2), (2, 1)):
                break
            opened.pop()
            if not _SOMETHING_TO_STRESS.search(text, last, start) and min(last - first, end - start) < 2:
                break  # Stats such as */* are no italics.
            size = min(2, last - first, end - start)
            opener, closer = (last - size, last), (start, start + size)
            found.emphases.append(Emphasis("bold" if size == 2 else "italic", opener, closer))
            found.swaps += [Swap(*opener), Swap(*closer)]
            opened += [(first, last - size)] * (last - size > first)
            start += size
        if start < end and not after.isspace():
            opened.append((start, end))
    return found
