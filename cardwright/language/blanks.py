"""Compiles once the texts that differ only in their numbers.

The binder is given a `Blank` for each number from 2 to 99. A blank answers only what is true of all of those,
so an effect that was bound with blanks is right for any numbers put in their place.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any, Generic, NoReturn, TypeVar

from cardwright.effects.node import VALUES
from cardwright.language.lexicon import Lexicon
from cardwright.language.syntax import Word

T = TypeVar("T")
Filler = Callable[[Sequence[int]], Any]
_NUMBER = re.compile(r"(?<= )([1-9][0-9]|[2-9])(?= [A-Za-z]|[.,](?![0-9])|$)")
_LEAST, _MOST = 2, 99


class _NeedsValue(Exception):
    """The reading depends on which number it is."""


class Blank:
    """Equal numbers in a text share one. Arithmetic on it is a `TypeError`."""

    __slots__ = ("index",)

    def __init__(self, index: int) -> None:
        self.index = index

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int) and _LEAST <= other <= _MOST:
            raise _NeedsValue
        return isinstance(other, Blank) and other.index == self.index

    def __gt__(self, other: object) -> bool:
        if not isinstance(other, int) or _LEAST <= other <= _MOST:
            raise _NeedsValue
        return other < _LEAST

    def __lt__(self, other: object) -> bool:
        return not self > other

    __ge__, __le__ = __gt__, __lt__

    def __hash__(self) -> NoReturn:
        raise _NeedsValue

    def __repr__(self) -> NoReturn:
        raise _NeedsValue


Blanks = Sequence[tuple[int, Blank]]
"""Each with the place of its number in the text."""


def put_blanks(words: list[Word], blanks: Blanks) -> list[Word]:
    for at, blank in blanks:
        word = next((word for word in words if word.start <= at < word.end), None)
        if word is None or word.cls != "number" or word.high is not None:
            raise _NeedsValue
        word.number = blank  # type: ignore[assignment]
    return words


class Forms(Generic[T]):
    """What texts compile to, with their numbers left blank. A `T` is a node, or a tuple that holds some."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._fixed = {piece for spelling in lexicon.senses for piece in spelling if piece.isdigit()}
        self._forms: dict[object, Filler | None] = {}

    def compiled(self, text: str, context: object, compile: Callable[[Blanks], T | None]) -> T | None:
        """None if the text has to be compiled with its own numbers. `context` is all else that counts."""
        pieces = _NUMBER.split(text)
        printed = pieces[1::2]
        if not self._fixed.isdisjoint(printed):
            return None
        key = (context, *pieces[::2], *map(printed.index, printed))
        if key not in self._forms:
            places = [match.start() for match in _NUMBER.finditer(text)]
            blanks = [(at, Blank(printed.index(n))) for at, n in zip(places, printed, strict=True)]
            try:
                form = compile(blanks)
            except (_NeedsValue, TypeError):
                form = None
            self._forms[key] = None if form is None else _filler(form) or (lambda numbers: form)
        fill = self._forms[key]
        return None if fill is None else fill([*map(int, printed)])


def _filler(value: Any) -> Filler | None:
    """What rebuilds only the parts of a value that hold a blank; None if none does."""
    kind = type(value)
    if kind is Blank:
        return lambda numbers: numbers[value.index]
    parts = value if isinstance(value, tuple) else VALUES[kind](value) if kind in VALUES else ()
    fillers = [(at, fill) for at, part in enumerate(parts) if part and (fill := _filler(part))]
    if not fillers:
        return None

    def filled(numbers: Sequence[int]) -> Any:
        new = list(parts)
        for at, fill in fillers:
            new[at] = fill(numbers)
        return tuple(new) if kind is tuple else kind(*new)

    return filled
