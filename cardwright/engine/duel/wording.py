"""The engine's sentences in the designer's own words."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardwright.model.rewording import reworded_text

_BLANK = re.compile(r"(\{[^}]*\})")


class _Word(NamedTuple):
    name: str
    forms: Sequence[str]


class Wording:
    """Give it only the engine's own words: a card's name or text goes in a blank, which is left alone."""

    def __init__(self, words: Mapping[str, Any]) -> None:
        self._words = {own: _Word(word["name"], word.get("forms", ())) for own, word in words.items()}
        self._known: dict[str, str] = {}

    def __call__(self, sentence: str) -> str:
        if sentence not in self._known:
            parts = _BLANK.split(sentence)
            parts[::2] = [reworded_text(part, self._words) for part in parts[::2]]
            self._known[sentence] = "".join(parts)
        return self._known[sentence]

    def name(self, own: str) -> str:
        """Of a stat, a keyword or a resource."""
        return self._words[own].name if own in self._words else own.removeprefix("own ")
