"""How a project writes emphasis, lists and icons, and the plain words that such text comes to."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from cardwright.model.markup import LONGEST_MARKED, Markup, Span, Swap, marks
from cardwright.model.spelling import name_key

ICON_FOLDER = "icons"

_NAME = r"[^\W_][\w /+-]{0,39}"
# Codes may overlap until it is known which have pictures: "Cost:x:fire:".
_CODE = re.compile(rf"(?=(\{{{_NAME}\}}|\[{_NAME}\]|:{_NAME}:))")
_MAY_BE_MARKED = re.compile(r"[{\[:*<&-]")
_BETWEEN_SYMBOLS = re.compile(r"(?:[0-9]{1,7}(?![0-9])|[\s,+XxYy])*")


def icon_key(name: str) -> str:
    """What a code and its picture's name have in common: `{W/U}` is `w-u.svg`."""
    return re.sub(r"[ _/-]+", "-", name_key(name))


def codes_in(text: str) -> Iterator[Span]:
    """All that has the shape of an icon's code."""
    return (found.span(1) for found in _CODE.finditer(text))


class Symbol(NamedTuple):
    """An icon's code, and where it stands in the plain words."""

    start: int
    end: int
    code: str
    """As typed."""

    @property
    def key(self) -> str:
        return icon_key(self.code[1:-1])


@dataclass(frozen=True, slots=True)
class Plain:
    """A text's words with no markup. An icon is its name, and each item of a list a line with a bullet."""

    text: str
    bold: tuple[Span, ...] = ()
    italic: tuple[Span, ...] = ()
    icons: tuple[Symbol, ...] = ()
    """Each span takes in any space that was added to keep the name from its neighbours."""
    unknown: tuple[Symbol, ...] = ()
    """Codes in braces that have no picture. They stay as typed."""
    sources: tuple[Span, ...] | None = None
    """Where each character was written. None if the text is just as written."""

    def source(self, start: int, end: int) -> Span:
        """Where `text[start:end]` was written."""
        if not self.sources:
            return start, end
        start, end = min(start, len(self.sources)), min(end, len(self.sources))
        if start < end:
            return self.sources[start][0], self.sources[end - 1][1]
        at = self.sources[start - 1][1] if start else self.sources[0][0]
        return at, at


class Notation:
    def __init__(self, markup: Markup = "none", icons: Mapping[str, str] | None = None) -> None:
        self.markup = markup
        self.icons = dict(icons or {})
        """Each picture's path, by its `icon_key`."""
        self.read = lru_cache(maxsize=4096)(self._read)

    def plain(self, text: str) -> str:
        return self.read(text).text

    def icon_name(self, key: str) -> str:
        """What an icon is searched and read aloud as."""
        return re.sub(r"[_-]+", " ", PurePosixPath(self.icons[key]).stem)

    def amount(self, cost: object) -> int | None:
        """What a cost counts as: its numbers, and one for each symbol. Beside a symbol, X is nothing."""
        if not isinstance(cost, str):
            return cost if isinstance(cost, int) else None
        plain = self.read(cost)
        symbols = sorted(plain.icons + plain.unknown)
        edges = [0, *(edge for symbol in symbols for edge in symbol[:2]), len(plain.text)]
        rest = " ".join(plain.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
        if not (_BETWEEN_SYMBOLS.fullmatch(rest) if symbols else re.fullmatch("[0-9]{1,7}", rest)):
            return None
        return sum(map(int, re.findall("[0-9]+", rest))) + sum(_worth(symbol.key) for symbol in symbols)

    def _symbols(self, text: str, swaps: list[Swap]) -> Iterator[Span]:
        taken, done = {at for swap in swaps for at in range(swap.start, swap.end)}, 0
        for start, end in codes_in(text):
            is_icon = text[start] == "{" or icon_key(text[start + 1 : end - 1]) in self.icons
            if is_icon and start >= done and taken.isdisjoint(range(start, end)):
                done = end
                yield start, end

    def _read(self, text: str) -> Plain:
        may_be_marked = _MAY_BE_MARKED.search(text) if self.icons or self.markup != "none" else "{" in text
        if not may_be_marked or len(text) > LONGEST_MARKED:
            return Plain(text)
        found = marks(text, self.markup)
        symbols = dict(self._symbols(text, found.swaps))
        if not found.swaps and not symbols:
            return Plain(text)
        words, done = _Words(), 0
        icons, unknown = [], []
        for swap in sorted([*found.swaps, *(Swap(*span) for span in symbols.items())]):
            words.copy(text, done, swap.start)
            done, code = swap.end, text[swap.start : swap.end]
            if swap.start not in symbols:
                words.put(swap)
            elif (key := icon_key(code[1:-1])) in self.icons:
                icons.append((words.name(swap._replace(text=self.icon_name(key))), code))
            else:
                words.copy(text, swap.start, swap.end)
                unknown.append(Symbol(len(words.letters) - len(code), len(words.letters), code))
        words.copy(text, done, len(text))
        words.trim()
        stressed: dict[str, list[Span]] = {"bold": [], "italic": []}
        for each in found.emphases:
            stressed[each.style].append((words.index(each.opener[1]), words.index(each.closer[0])))
        return Plain(
            "".join(words.letters),
            tuple(sorted(stressed["bold"])),
            tuple(sorted(stressed["italic"])),
            tuple(Symbol(*words.spans_of(span), code) for span, code in icons),
            tuple(unknown),
            tuple(words.sources),
        )


def _worth(key: str) -> int:
    """`{3}` is three, and `{X}` nothing."""
    return int(key) if re.fullmatch("[0-9]{1,7}", key) else int(key not in ("x", "y"))


class _Words:
    """Plain words, as they are put together."""

    def __init__(self) -> None:
        self.letters: list[str] = []
        self.sources: list[Span] = []
        self._name_end = -1
        """Where the last icon's name ends."""

    def _add(self, letter: str, source: Span) -> None:
        if len(self.letters) == self._name_end and (letter.isalnum() or letter == "{"):
            self.letters.append(" ")
            self.sources.append(self.sources[-1])
        self.letters.append(letter)
        self.sources.append(source)

    def copy(self, text: str, start: int, end: int) -> None:
        # The spaces on the two sides of a tag are one.
        while start < end and text[start] == " " and (not self.letters or self.letters[-1] in " \n"):
            start += 1
        for at in range(start, end):
            self._add(text[at], (at, at + 1))

    def put(self, swap: Swap) -> None:
        for letter in swap.text if self.letters else swap.text.lstrip("\n"):
            self._add(letter, swap[:2])

    def name(self, swap: Swap) -> Span:
        """Add an icon's name, and give where it was written."""
        is_joined = bool(self.letters) and (self.letters[-1].isalnum() or self.letters[-1] == "}")
        self._name_end = -1
        self.put(swap._replace(text=" " * is_joined + swap.text))
        self._name_end = len(self.letters)
        return swap[:2]

    def trim(self) -> None:
        while self.letters and self.letters[-1] in " \n":
            del self.letters[-1], self.sources[-1]

    def index(self, written_at: int) -> int:
        """How many of the letters were written before an offset."""
        return bisect_left(self.sources, (written_at, 0))

    def spans_of(self, written: Span) -> Span:
        return self.index(written[0]), self.index(written[1])


@lru_cache(maxsize=16)
def notation_for(markup: Markup, icons: tuple[tuple[str, str], ...]) -> Notation:
    return Notation(markup, dict(icons))
