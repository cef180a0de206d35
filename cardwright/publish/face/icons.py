"""Our icons, and the words that call for them."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal
from xml.etree import ElementTree

from cardwright.model.builtin import shipped_yaml

_SHORTEST_PART = 5
_LONGEST_WORD = 14


@cache
def outlines() -> dict[str, str]:
    sheet = ElementTree.fromstring((files("cardwright.templates") / "icons" / "icons.svg").read_bytes())
    return {icon.attrib["id"]: icon.attrib["d"] for icon in sheet}


@cache
def _by_word() -> dict[str, dict[str, str]]:
    kinds = shipped_yaml(files("cardwright.templates") / "icons" / "words.yaml")
    return {
        kind: {word: name for name, words in listed.items() for word in words.split()}
        for kind, listed in kinds.items()
    }


@lru_cache(maxsize=8192)
def _called_for(kind: str, word: str) -> str | None:
    """By the word itself, its singular, or a part of it: a Musketeer, a Thunderhead, a Warhammer."""
    known = _by_word()[kind]
    lengths = range(min(len(word), _LONGEST_WORD) - 1, _SHORTEST_PART - 1, -1)
    parts = (part for length in lengths for part in (word[-length:], word[:length]))
    return next(
        (known[f] for f in (word, word.removesuffix("s"), word.removesuffix("es"), *parts) if f in known),
        None,
    )


def suggested(kind: Literal["emblems", "scenes"], phrases: Iterable[str]) -> str | None:
    """What the first phrase with a known word calls for."""
    for phrase in phrases:
        # The last word says what a thing is, unless "of" follows: a Tomb Asp, the Warden of Cogs.
        for part in re.split(r" of |, ", phrase.lower()):
            for word in reversed(re.findall("[a-z]+", part)):
                if found := _called_for(kind, word):
                    return found
    return None
