"""When two spellings are the same word, and which word a misspelling is nearest to."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"))
_GAPS = re.compile(r"[\s_\-\u2010-\u2015\u2212]+")
_NOT_A_WORD = re.compile(r"[\W_]+")

PLAIN_LETTERS = {
    "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ß": "ss",
    "ħ": "h", "ı": "i", "ŧ": "t", "ŋ": "n", "ĸ": "k", "ŀ": "l", "ĳ": "ij", "ə": "e",
}  # fmt: skip
"""The Latin letters that aren't a plain letter with an accent, as an English keyboard types them."""
_PLAIN_LETTERS = str.maketrans(PLAIN_LETTERS)


def name_key(name: str) -> str:
    """Card names match in any case and with either apostrophe."""
    if not name.isascii() or "`" in name:
        name = unicodedata.normalize("NFC", name).translate(_APOSTROPHES)
    return " ".join(name.casefold().split())


@lru_cache(maxsize=4096)
def word_key(word: str) -> str:
    """Keys and fixed values also match with spaces, hyphens or underscores, or none."""
    return _GAPS.sub("", name_key(word)) or word.strip()


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    # Only Latin accents go: in other scripts a combining mark makes a different letter.
    kept = (c for c in unicodedata.normalize("NFD", text) if not "\u0300" <= c <= "\u036f")
    return unicodedata.normalize("NFC", "".join(kept))


def folded(text: str) -> str:
    """As typed with no special keys, for matching and sorting: `Ærie Søren` is `aerie soren`."""
    return without_accents(name_key(text)).translate(_PLAIN_LETTERS)


def slug(name: str) -> str:
    """The id that a card has when it gives none: `Dragon's Claw` is `dragons-claw`."""
    words = _NOT_A_WORD.sub("-", without_accents(name_key(name)).replace("'", "")).strip("-")
    return words or "card-" + name_key(name).encode("utf-8", "replace").hex()


def plurals(word: str) -> tuple[str, ...]:
    """The regular English plurals that `word` may take."""
    if word.endswith("y"):
        return (word + "s", word[:-1] + "ies")
    return (word + "s", word + "es")


def plural(noun: str) -> str:
    """The likeliest one, to show. A noun that seems to be a plural already stays as it is."""
    if re.search(r"(?:ss|us|x|ch|sh|\b[Hh]ero)$", noun):
        return noun + "es"
    return noun if noun.endswith("s") else re.sub("(?<=[^aeiou])y$", "ie", noun) + "s"


def nearest(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `word` is most likely a misspelling of, if any is close."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    by_key = {word_key(candidate): candidate for candidate in candidates}
    key = word_key(word[:200])
    found = process.extractOne(key, list(by_key), scorer=OSA.distance, score_cutoff=max(1, len(key) // 3))
    return by_key[found[0]] if found else None


def certain(word: str, candidates: Iterable[str]) -> str | None:
    """The only candidate within one edit or transposition of `word`, if there is exactly one."""
    from rapidfuzz.distance import OSA

    key = word_key(word[:200])
    close = {c for c in candidates if OSA.distance(key, word_key(c), score_cutoff=1) <= 1}
    return close.pop() if len(close) == 1 else None
