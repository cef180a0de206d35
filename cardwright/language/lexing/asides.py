"""Brackets in italics after a keyword or status, which are printed and not compiled."""

import re
from collections.abc import Sequence

from cardwright.language.lexing.lexicon import Lexicon, pieces

BRACKETED = re.compile(r"\((?:[^()]|\([^()]*\))*\)")
_MECHANICS = frozenset(("keyword", "status", "afflicted"))
_GOES_ON = re.compile(
    r"[.,;:](?! \()|\b(?:and|or|then|if|unless|for each|for every|equal to)\b", re.IGNORECASE
)


def without_asides(text: str, italic: Sequence[tuple[int, int]], lexicon: Lexicon) -> str:
    """Blanked out, so that every other word keeps its place."""
    slanted = {at for start, end in italic for at in range(start, end)}

    def blanked(found: re.Match[str]) -> str:
        letters = (at for at in range(*found.span()) if text[at].isalnum())
        is_aside = slanted.issuperset(letters) and ends_in_a_mechanic(text[: found.start()], lexicon)
        return " " * len(found[0]) if is_aside else found[0]

    return BRACKETED.sub(blanked, text)


def ends_in_a_mechanic(text: str, lexicon: Lexicon) -> bool:
    """Only its number, its target and a closing mark may follow it."""
    words = pieces(_GOES_ON.split(text.rstrip(" .,:"))[-1])
    return any(
        sense.cls in _MECHANICS or sense.value.startswith("status:")
        for at, word in enumerate(words)
        for size in range(1, lexicon.longest.get(word, 0) + 1)
        for sense in lexicon.senses.get(words[at : at + size], {}).values()
    )
