"""How a set uses words: counted file by file, and added up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import TypedDict

from cardwright.checks.proofreading.passages import BREAK, OPENERS, Kind, is_word, key_of, tokens
from cardwright.checks.usage import own_mechanics
from cardwright.language.mechanics import spellings_of
from cardwright.model.definition import GameDefinition

# The parts of a definition that are sentences, where the rest are names.
_SENTENCES = frozenset(("reminder", "about", "notice", "text", "does", "has", "when", "if", "until"))


class Tally(TypedDict):
    """One file's text, as plain JSON."""

    text: str
    """Its bare passages, a line each."""
    kinds: str
    """The initial of each one's kind."""
    pairs: dict[str, int]
    """Of neighbours in rules text: the key of the first, a space, and the second with its capitals."""
    prose: dict[str, int]
    """The words of the other passages."""
    names: list[str]
    """The words of its cards' names, tags and short fields."""
    foreign: int
    """How many passages were left out, for being in another language."""


KINDS: dict[str, Kind] = {"c": "compiled", "r": "rules", "t": "title", "p": "prose"}


def tally_of(passages: Sequence[tuple[Kind, str]], names: Iterable[str], foreign: int) -> Tally:
    rules = tokens(BREAK.join(["", *(text for kind, text in passages if kind in ("rules", "compiled")), ""]))
    pairs: dict[str, int] = {}
    for (first, second), count in Counter(pairwise(rules)).items():
        key = key_of(second)
        pair = f"{key_of(first)} {second if is_word(key) else key}"
        pairs[pair] = pairs.get(pair, 0) + count
    # A word that one joke repeats is still used only once.
    prose = Counter(word for kind, text in passages if kind in ("title", "prose") for word in words_in(text))
    return Tally(
        text=BREAK.join(text for _, text in passages),
        kinds="".join(kind[0] for kind, _ in passages),
        pairs=pairs,
        prose=prose,
        names=sorted(words_in(" ".join(names))),
        foreign=foreign,
    )


def words_in(text: str) -> set[str]:
    return set(filter(is_word, map(key_of, set(tokens(text)))))


def declared_words(definition: GameDefinition) -> set[str]:
    """Those of the game's terms, types, labels, values and icons, and those that it lists for acceptance."""

    def strings(value: object) -> Iterator[str]:
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict):
            for key, part in value.items():
                yield from () if key in _SENTENCES else strings(part)
        elif isinstance(value, list | tuple):
            for part in value:
                yield from strings(part)

    icons = [key for key, _ in definition.icons]
    inflected = [word for mechanic in own_mechanics(definition) for word in spellings_of(mechanic)]
    return words_in(" ".join(strings([definition.model_dump(exclude_defaults=True), icons, inflected])))


class Usage:
    def __init__(self, tallies: Sequence[Tally], declared: set[str]) -> None:
        self.declared = declared
        self.names = self.declared.union(*(tally["names"] for tally in tallies))
        """Words that are right because the designer has named something with them."""
        self.pairs: Counter[tuple[str, str]] = Counter()
        self.rules: Counter[str] = Counter()
        """The keys of rules text."""
        self.cased: dict[tuple[str, str], Counter[str]] = {}
        """For each pair, how its second word is written, at the start of a passage or within a sentence."""
        self.openings: Counter[str] = Counter()
        """The words that open its sentences."""
        written: dict[str, int] = {}
        prose: Counter[str] = Counter()
        for tally in tallies:
            prose.update(tally["prose"])
            for pair, count in tally["pairs"].items():
                written[pair] = written.get(pair, 0) + count
        for pair, count in written.items():
            first, _, second = pair.partition(" ")
            key = key_of(second)
            self.pairs[first, key] += count
            self.rules[key] += count
            if first in OPENERS:
                self.openings[key] += count
            if is_word(key) and (first == BREAK or first not in OPENERS):
                self.cased.setdefault((first, key), Counter())[second] += count
        self.words = Counter({key: count for key, count in (self.rules + prose).items() if is_word(key)})
        """In all the text."""

    @cached_property
    def forms(self) -> dict[str, Counter[str]]:
        """How each word of the rules is written within a sentence."""
        forms: dict[str, Counter[str]] = {}
        for (before, key), written in self.cased.items():
            if before != BREAK:
                forms.setdefault(key, Counter()).update(written)
        return forms

    def fit(self, *keys: str) -> int:
        """How often the least used pair in this run of keys is used."""
        return min(self.pairs[pair] for pair in pairwise(keys))
