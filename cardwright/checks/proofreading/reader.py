"""From cards to warnings: count each file, judge every line by the whole set, and place what is found."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from cardwright.checks.compiled import CompiledCard
from cardwright.checks.proofreading.foreign import in_language
from cardwright.checks.proofreading.passages import (
    BREAK,
    Doubt,
    Line,
    Passage,
    bare,
    key_of,
    passages_of,
    tokens,
    written_span,
)
from cardwright.checks.proofreading.typos import Speller
from cardwright.checks.proofreading.usage import KINDS, Tally, Usage, declared_words, tally_of, words_in
from cardwright.checks.proofreading.wording import RARE, Stylist
from cardwright.diagnostics import Diagnostic, Place
from cardwright.diagnostics.wording import quoted
from cardwright.model.definition import GameDefinition
from cardwright.model.dictionary import LANGUAGES, dictionary

SPELLING, WORDING = "spelling", "inconsistent-wording"
_ABOUT_A_WORD = ("unknown-word", "unreadable-text", "bad-prefix", "wrong-verb", "bad-value", "too-large")
_MOST_IN_A_PASSAGE = 20

Flagged = Mapping[tuple[str, str | None, int], list[Place]]
"""By file, worksheet and line."""


class Mark(NamedTuple):
    """A fault in a span of one of a file's bare passages."""

    passage: int
    start: int
    end: int
    code: str
    meant: str
    why: str
    is_certain: bool


@dataclass(frozen=True)
class Copy:
    """The text of one file."""

    passages: Sequence[Passage]
    tally: Tally

    def warnings(self, marks: Iterable[Mark], flagged: Flagged) -> Iterator[Diagnostic]:
        """Less those that a card allows, and those about words that are `flagged` already."""
        for mark in marks:
            card, _, _, source = self.passages[mark.passage]
            start, end = written_span(source.text, mark.start, mark.end)
            place, written = source.span(start, end), bare(source.text)[mark.start : mark.end]
            others = flagged.get((place.file, place.sheet, place.line), ())
            if mark.code in card.card.allow or any(_overlap(place, other) for other in others):
                continue
            help = f'did you mean "{mark.meant}"? If it is right, add it to `vocabulary.words`'
            found = card.diagnostic(mark.code, f"{quoted(written)} {mark.why}", help, place)
            is_certain = mark.is_certain and source.text[start:end] == written
            yield replace(found, fix=source.fix(start, end, mark.meant)) if is_certain else found


def flagged_places(diagnostics: Iterable[Diagnostic]) -> Flagged:
    """Where a reader or the compiler has objected to the words."""
    places = defaultdict(list)
    for place in (d.place for d in diagnostics if d.code in _ABOUT_A_WORD):
        for line in range(place.line, (place.end_line or place.line) + 1):
            places[place.file, place.sheet, line].append(place)
    return places


def _overlap(one: Place, other: Place) -> bool:
    if one.cell and other.cell:
        (text, start, end), (other_text, other_start, other_end) = one.cell, other.cell
        return (one.column, text) == (other.column, other_text) and start < other_end and other_start < end
    ends = [(place.end_line or place.line, place.end_column or place.column) for place in (one, other)]
    return (one.line, one.column) < ends[1] and (other.line, other.column) < ends[0]


class Proofreader:
    def __init__(self, definition: GameDefinition, language: str | None, ignored: set[str]) -> None:
        """With no `language`, it is English."""
        self._definition, self._language = definition, language or "en"
        self._codes = {SPELLING, WORDING} - ignored
        self._has_list = self._language in LANGUAGES
        self._paragraphs = list(definition.with_role("text"))
        self._accepted = {tuple(map(key_of, tokens(entry))) for entry in definition.vocabulary.words}

    def copy_of(self, cards: Sequence[CompiledCard]) -> Copy:
        """Of the cards of one file."""
        cards = cards if self._codes else ()
        names = {name for card in cards for name in self._names_on(card)}
        found = [
            (one, bare(one.source.text)) for card in cards for one in passages_of(card, self._paragraphs)
        ]
        kept = found
        if self._has_list and any(one.kind != "compiled" for one, _ in found):
            kept = in_language(found, self._language, self._declared | words_in(" ".join(names)))
        tally = tally_of([(one.kind, text) for one, text in kept], names, len(found) - len(kept))
        return Copy([passage for passage, _ in kept], tally)

    def notes(self, tallies: Sequence[Tally]) -> tuple[str, ...]:
        if not _is_foreign(tallies):
            return ()
        why = f"they don't seem to be in {LANGUAGES[self._language][0]}"
        return (f'the cards were not proofread, as {why}: set "language" in cardwright.yaml',)

    def read(self, tallies: Sequence[Tally]) -> list[list[Mark]]:
        """What is wrong in each file of a set."""
        kinds = {KINDS[initial] for tally in tallies for initial in set(tally["kinds"])}
        if not kinds or _is_foreign(tallies):
            return [[] for _ in tallies]
        usage, is_english = Usage(tallies, self._declared), self._language == "en"
        spells = SPELLING in self._codes and self._has_list and kinds != {"compiled"}
        judges = _Judges(
            usage,
            Speller(usage, dictionary(self._language), is_english) if spells else None,
            Stylist(usage, is_english) if WORDING in self._codes else None,
            self._accepted,
        )
        return [list(judges.marks(tally)) for tally in tallies]

    @cached_property
    def _declared(self) -> set[str]:
        return declared_words(self._definition)

    def _names_on(self, card: CompiledCard) -> Iterator[str]:
        name, text = card.card.name, card.abilities[0].text if card.abilities else ""
        # A card that is called by its first words has their typos in its name too.
        if name.count(" ") < 2 or not text.startswith(name.rstrip(".…")):
            yield name
        yield from card.card.tags
        for key, value in card.card.fields.items():
            if isinstance(value, tuple):
                yield from value
            elif isinstance(value, str) and key not in self._paragraphs and value.count(" ") < 3:
                yield value


def _is_foreign(tallies: Sequence[Tally]) -> bool:
    return sum(tally["foreign"] for tally in tallies) > max(sum(len(tally["kinds"]) for tally in tallies), 2)


class _Judges:
    def __init__(
        self, usage: Usage, speller: Speller | None, stylist: Stylist | None, accepted: set[tuple[str, ...]]
    ) -> None:
        self._speller, self._stylist, self._accepted = speller, stylist, accepted
        self._suspects = speller.suspects if speller else set()
        self._unusual = {pair for pair, count in usage.pairs.items() if count <= RARE}
        self._unusual.update(pair for pair, forms in usage.cased.items() if min(forms.values()) <= RARE)
        self._unusual.update(pair for pair in usage.pairs if pair[1] in self._suspects)

    def marks(self, tally: Tally) -> Iterator[Mark]:
        pairs = ((first, key_of(second)) for first, _, second in (p.partition(" ") for p in tally["pairs"]))
        if not tally["prose"] and not (self._unusual and self._unusual.intersection(pairs)):
            return
        for number, (initial, text) in enumerate(
            zip(tally["kinds"], tally["text"].split(BREAK), strict=False)
        ):
            line, done = Line(text, KINDS[initial]), 0
            for code, doubt in sorted(
                islice(self._doubts(line), _MOST_IN_A_PASSAGE), key=lambda pair: pair[1].first
            ):
                if doubt.first > done and not self._is_accepted(line, doubt):
                    done = doubt.last
                    span = line.span(doubt.first, doubt.last)
                    yield Mark(number, *span, code, doubt.meant, doubt.why, doubt.is_certain)

    def _doubts(self, line: Line) -> Iterator[tuple[str, Doubt]]:
        """Only a word that is unusual, or has an unusual neighbour, is looked at."""
        keys, last = line.keys, len(line.keys) - 2
        if line.is_rules:
            odd = [at for at, pair in enumerate(pairwise(keys)) if pair in self._unusual]
            places = sorted({near for at in odd for near in (at, at + 1) if 1 <= near <= last})
        else:
            places = [
                at for at in range(1, last + 1) if keys[at] in self._suspects or keys[at] == keys[at - 1]
            ]
        for at in places:
            if self._stylist and line.is_rules:
                yield from ((WORDING, doubt) for doubt in self._stylist.doubts(line, at))
            if self._speller and (doubt := self._speller.doubt(line, at)):
                yield SPELLING, doubt

    def _is_accepted(self, line: Line, doubt: Doubt) -> bool:
        """Whether an entry of `vocabulary.words` covers it."""
        return any(
            tuple(line.keys[first:end]) in self._accepted
            for first in range(max(doubt.first - 3, 1), doubt.first + 1)
            for end in range(doubt.last + 1, doubt.last + 5)
        )
