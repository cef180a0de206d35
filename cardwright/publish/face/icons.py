"""The words that call for our icons and scenes."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal

from cardwright.model.builtin import shipped_yaml
from cardwright.model.spelling import folded

_SHORTEST_STEM = 5
_LONGEST_WORD = 40
_ENDINGS = ("r", "er", "eer", "ier", "ess", "y", "ing", "d", "ed", "en", "n")


@cache
def _words() -> dict[str, Any]:
    return dict(shipped_yaml(files("cardwright.templates") / "icons" / "words.yaml"))


@cache
def _by_word(kind: str) -> dict[str, str]:
    return {word: name for name, words in _words()[kind].items() for word in words.split()}


@cache
def _halves() -> frozenset[str]:
    return frozenset((*_by_word("emblems"), *_by_word("scenes"), *_words()["halves"].split()))


def _forms(word: str) -> Iterator[str]:
    """The word, its stem, and its two halves if both are words: a Musketeer, a Thunderhead, a Warhorse."""
    for form in (word, re.sub(r"(?<!s)s$", "", word), re.sub(r"(?<=[sxho])es$", "", word)):
        yield form
        yield from (stem for end in _ENDINGS if len(stem := form.removesuffix(end)) >= _SHORTEST_STEM)
        for cut in range(3, len(form) - 2):
            if form[:cut] in _halves() and form[cut:] in _halves():
                yield from (form[cut:], form[:cut])


@lru_cache(maxsize=8192)
def _called_for(kind: str, word: str) -> str | None:
    known = _by_word(kind)
    return next((known[form] for form in _forms(word[:_LONGEST_WORD]) if form in known), None)


def suggested(kind: Literal["emblems", "scenes"], phrases: Iterable[str]) -> str | None:
    """What the first phrase with a known word calls for."""
    for phrase in phrases:
        # The last word says what a thing is, unless "of" follows: a Tomb Asp, the Warden of Cogs.
        for part in re.split(r" of |, ", folded(phrase)):
            for word in reversed(re.findall("[a-z]+", part)):
                if found := _called_for(kind, word):
                    return found
    return None
