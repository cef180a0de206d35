"""The ways that a word gets mistyped, and how likely each is.

A likelihood is a logarithm to base 10: 0 is a common slip, and -1 one that is a tenth as common.
"""

from collections.abc import Iterator
from functools import lru_cache

from cardwright.model.dictionary import Dictionary
from cardwright.model.spelling import without_accents

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_PLACES = {key: (row, column + row / 3) for row, keys in enumerate(_ROWS) for column, key in enumerate(keys)}
_TOUCHING = {
    (one, other)
    for one, (row, column) in _PLACES.items()
    for other, (other_row, other_column) in _PLACES.items()
    if abs(row - other_row) <= 1 and abs(column - other_column) < 1.1
}
_VOWELS = "aeiouy"
SLIP, NEAR_MISS, STRAY, TWO_SLIPS = 0.0, -0.5, -1.0, -1.2
_AT_THE_START = -0.6
LONGEST_WORD = 30


def likelihood(typed: str, meant: str) -> float:
    """That `meant` comes out as `typed`, which is one edit from it."""
    at = next((i for i, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), None)
    at = min(len(typed), len(meant)) if at is None else at
    place = _AT_THE_START if at == 0 else 0.0
    if len(typed) < len(meant):
        return place + SLIP
    if len(typed) > len(meant):
        extra, beside = typed[at], typed[max(at - 1, 0) : at] + typed[at + 1 : at + 2]
        is_near = any((extra, other) in _TOUCHING for other in beside)
        return place + (SLIP if extra in beside else NEAR_MISS if is_near else STRAY)
    if typed[at + 1 :] != meant[at + 1 :]:
        return place / 2 + SLIP
    one, other = typed[at], meant[at]
    if without_accents(one) == without_accents(other):
        return SLIP
    is_near = (one, other) in _TOUCHING or (one in _VOWELS and other in _VOWELS)
    return place + (NEAR_MISS if is_near else STRAY)


@lru_cache(maxsize=1 << 14)
def listed_neighbours(typed: str, dictionary: Dictionary) -> dict[str, float]:
    """The listed words that `typed` may be a slip for."""
    if len(typed) > LONGEST_WORD:
        return {}
    found = {
        meant: likelihood(typed, meant)
        for meant in _one_edit(typed, dictionary)
        if meant != typed and dictionary.frequency(meant)
    }
    if not found and len(typed) >= 7:
        twice = {second for first in _redoubled(typed) for second in _redoubled(first)}
        found = {meant: TWO_SLIPS for meant in twice if meant != typed and dictionary.frequency(meant)}
    return found


def _one_edit(word: str, dictionary: Dictionary) -> Iterator[str]:
    """Only those whose letters up to the edit begin some word."""
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        letters = _next_letters(head, dictionary)
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in letters:
            yield head + letter + tail
            yield head + letter + tail[1:]
        if tail[:1] not in letters:
            return


@lru_cache(maxsize=1 << 14)
def _next_letters(head: str, dictionary: Dictionary) -> set[str]:
    """So many words share a first letter that it is quicker to try every second one."""
    return dictionary.next_letters(head) if len(head) > 1 else dictionary.letters


def _redoubled(word: str) -> Iterator[str]:
    """With one letter doubled or undoubled. People double the wrong one: "tommorow"."""
    for at in range(1, len(word)):
        yield word[:at] + (word[at + 1 :] if word[at] == word[at - 1] else word[at] + word[at:])


def gapped(word: str) -> set[str]:
    """Itself, and itself less each letter. Two words within one edit have one of these in common."""
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}


def one_edit_apart(one: str, other: str) -> bool:
    """For two words that have a `gapped` form in common."""
    if len(one) != len(other):
        return True
    differ = [at for at in range(len(one)) if one[at] != other[at]]
    return len(differ) == 1 or (
        len(differ) == 2 and differ[1] - differ[0] == 1 and sorted(one) == sorted(other)
    )
