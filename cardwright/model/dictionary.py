"""A language's words, with how often each is heard in film subtitles. The lists are pyspellchecker's."""

import gzip
from bisect import bisect_right
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path

LANGUAGES = {
    "en": ("English",),
    "de": ("German", "Deutsch"),
    "es": ("Spanish", "Español"),
    "fr": ("French", "Français"),
    "it": ("Italian", "Italiano"),
    "nl": ("Dutch", "Nederlands"),
    "pt": ("Portuguese", "Português"),
}
"""Those whose lists are full enough to proofread with."""

OBSCURE = 50
"""The frequency of a word that is listed, but hardly ever heard."""

_PAGE_BYTES = 1024
_FEW_WORDS = 5


class Dictionary:
    """A list is JSON with a word to a line, in order. It is searched as it lies, like a printed dictionary:
    opening it through `SpellChecker` takes fifteen times as long, a third of a small set's whole `check`.
    """

    def __init__(self, data: bytes) -> None:
        self._data = data
        starts = (data.find(b'\n"', at) for at in range(0, len(data), _PAGE_BYTES))
        self._starts = [start for start in starts if start >= 0]
        self._guide_words = [data[start + 2 : data.index(b'"', start + 2)] for start in self._starts]
        self._starts.append(len(data))

    def frequency(self, word: str) -> int:
        """Of a word in lower case; 0 if it is not listed."""
        key, data = word.encode("utf-8", "replace"), self._data
        page = bisect_right(self._guide_words, key)
        at = data.find(b'\n"%b":' % key, self._starts[page - 1], self._starts[page]) if page else -1
        return 0 if at < 0 else int(data[at + len(key) + 4 : data.index(b"\n", at + 1)].rstrip(b",\r"))

    def next_letters(self, start: str) -> set[str]:
        """Those that follow `start` in some word."""
        key = start.encode("utf-8", "replace")
        first, last = (bisect_right(self._guide_words, edge) for edge in (key, key + b"\xff"))
        rests = self._data[self._starts[max(first - 1, 0)] : self._starts[last]].split(b'\n"' + key)[1:]
        return {rest.decode("utf-8", "ignore")[0] for rest in {rest[:3] for rest in rests}} - {'"'}

    def is_rare(self, letters: str) -> bool:
        """Whether hardly any word has these letters in a row. A space stands for a word's start or end."""
        key = letters.replace(" ", '"').encode("utf-8", "replace")
        return len(self._data.split(key, _FEW_WORDS)) <= _FEW_WORDS

    @cached_property
    def letters(self) -> set[str]:
        return set(b"".join(self._guide_words).decode())


@cache
def dictionary(language: str) -> Dictionary:
    package = find_spec("spellchecker")
    assert package and package.origin
    packed = (Path(package.origin).parent / "resources" / f"{language}.json.gz").read_bytes()
    return Dictionary(gzip.decompress(packed))
