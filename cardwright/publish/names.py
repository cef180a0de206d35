"""File names that are safe on every system and in every address."""

import hashlib
import re
from collections.abc import Iterable, Mapping

from cardwright.model.spelling import PLAIN_LETTERS, without_accents

_SAFE = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d|index)$)[a-z0-9][a-z0-9_-]{0,79}")

NO_LETTERS: Mapping[str, str] = {}
"""As `letters`, it gives the names that version 0.1 did."""


def _readable(text: str, letters: Mapping[str, str]) -> str:
    plain = "".join(letters.get(c, c) for c in without_accents(text).lower().replace("'", ""))
    return "-".join(re.findall("[a-z0-9]+", plain))[:60].strip("-")


def file_stem(key: str, letters: Mapping[str, str] = PLAIN_LETTERS) -> str:
    """A name that depends on the key alone, so an address lasts whatever else the set gains or loses."""
    if _SAFE.fullmatch(key):
        return key
    digest = hashlib.sha256(key.encode("utf-8", "replace")).hexdigest()[:8]
    return f"{_readable(key, letters)}-{digest}".lstrip("-")


def readable_stems(names: Iterable[str], letters: Mapping[str, str] = PLAIN_LETTERS) -> dict[str, str]:
    """The plainest name for each, unless another would have it too."""
    by_stem: dict[str, list[str]] = {}
    for name in dict.fromkeys(names):
        by_stem.setdefault(_readable(name, letters), []).append(name)
    return {
        name: stem if len(same) == 1 and _SAFE.fullmatch(stem) else file_stem(name, letters)
        for stem, same in by_stem.items()
        for name in same
    }
