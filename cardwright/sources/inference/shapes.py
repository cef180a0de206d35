"""What a column's values look like."""

import re
from collections.abc import Iterable, Sequence

from cardwright.model.spelling import word_key

LIKE_A_NUMBER = re.compile(
    r"[-+−]?(?:[\d.,]+|[xyn*?])(?:\s?[-+*/dx]\s?(?:\d+|[xy*])){0,2}[+*%]?|d\d+(?:[-+]\d+)?|n/a|[-–—∞]",
    re.IGNORECASE,
)
_UNSPACED = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
_MOST_CHOICES = 24


def word_count(text: str) -> float:
    """Chinese and Japanese have no spaces, and about two characters to a word."""
    return len(text.split()) + (0 if text.isascii() else len(_UNSPACED.findall(text)) / 2)


def is_sentence(text: str) -> bool:
    return text.endswith((".", "!", "。")) and word_count(text) >= 3


def is_prose(values: Sequence[str]) -> bool:
    return sum(map(word_count, values)) > 4 * len(values)


def is_sentences(values: Sequence[str]) -> bool:
    """Prose, or lines too short for that which end as sentences do."""
    ended = sum(value.endswith((".", "?", "。")) for value in values if len(value) > 3)
    return is_prose(values) or ended * 2 > len(values)


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_wordy(values: Sequence[str]) -> bool:
    return sum(map(has_letters, values)) >= 0.9 * len(values)


def distinct(values: Iterable[str]) -> dict[str, str]:
    """The first spelling of each different value, by its key."""
    found: dict[str, str] = {}
    for value in values:
        found.setdefault(word_key(value), value)
    return found


def is_category(values: Sequence[str], most: int = _MOST_CHOICES) -> bool:
    kinds = distinct(values)
    return len(kinds) <= min(most, max(2, len(values) * 0.6)) and all(
        len(value) <= 40 and "\n" not in value for value in kinds.values()
    )


def is_unique(values: Sequence[str]) -> bool:
    return len({value.casefold() for value in values}) == len(values)


def has_leading_zeros(values: Sequence[str]) -> bool:
    return any(re.fullmatch(r"0\d+[a-z]?", value) for value in values)


def counts_rows(values: Sequence[str]) -> bool:
    """Numbers that go up by one from row to row, but for a few gaps."""
    if len(values) < 10 or not all(re.fullmatch("[0-9]{1,15}", value) for value in values):
        return False
    steps = [int(later) - int(earlier) for earlier, later in zip(values, values[1:], strict=False)]
    return is_unique(values) and steps.count(1) >= 0.8 * len(steps)


def singular(text: str) -> str:
    return re.sub("(?<=ero|tch|nch|.sh|.ss|box)es$|(?<=[^su])s$", "", re.sub("ies$", "y", text))


def term_key(text: str) -> str:
    """The same for `Creature`, `CREATURES` and `-- Creatures: --`."""
    return singular(re.sub(r"[\W_]+", "", text.casefold()))
