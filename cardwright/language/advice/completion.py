"""The words that may come next in a line that is being typed.

The grammar lets any phrase go with any verb, so a word that the parser accepts may still make no sense. The
words are ranked by how cards use them, and the first few by whether the line can then be finished. Where a
clause can't end yet, the prepositions that its verb's frames still need come before all others.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from cardwright.language.advice.usage import site_of, slots_after
from cardwright.language.advice.wording import Place, Wording
from cardwright.language.lexing.lexer import lex
from cardwright.language.lexing.lexicon import Lexicon, pieces
from cardwright.language.lexing.scanner import CardNames
from cardwright.language.lexing.tokens import plain
from cardwright.language.lexing.words import Sense, det
from cardwright.language.problems import Unreadable
from cardwright.language.reader import LONGEST_ABILITY, Language
from cardwright.language.reading import Bearer
from cardwright.language.syntax.parser import accepts
from cardwright.language.syntax.prefixes import prefix_words, read_prefix

_LONGEST_PHRASE = 6
_MOST_NAMES = 200
_MOST_TRIED = 20
_NEEDS_A_NOUN = det("a", "the", "your", "its", "their", "my", "his", "this", "no")
# The tagger looks ahead, so a word is tried both last and with something after it.
_SEQUELS = ("", " an enemy", " enemy", " a card", " 1 Attack", " 1 damage to an enemy", " to an enemy")


@dataclass(frozen=True, slots=True)
class NextWord:
    text: str
    start: int
    """It replaces what has been typed from this offset on."""
    kind: Literal["word", "term", "card"]
    meaning: str = ""


class Usage:
    """How often each word comes, and comes after another, in some card text."""

    def __init__(self, text: str) -> None:
        words = _words(text)
        self.alone, self.pairs = Counter(words), Counter(pairwise(words))

    def of(self, before: str, phrase: str) -> tuple[int, int]:
        words = _words(phrase) or [""]
        return min(self.pairs[pair] for pair in pairwise([before, *words])), min(self.alone[w] for w in words)


def _is_misspelt(lexicon: Lexicon, key: tuple[str, ...], sense: Sense) -> bool:
    """A designer's noun is read with either plural ending, but only the likelier is offered."""
    stem = key[-1].removesuffix("es")
    has_twin = stem != key[-1] and lexicon.senses.get((*key[:-1], stem + "s"), {}).get(sense.cls) == sense
    return has_twin and not stem.endswith(("s", "x", "z", "ch", "sh", "o"))


def _words(text: str) -> list[str]:
    """Every number is one word, and so is every mark that a sentence starts after."""
    return re.findall(r"[^\W_]+|[.,]", re.sub(r"\d+", "0", text.lower().replace(":", ".")))


def next_words(
    language: Language, typed: str, bearer: Bearer, names: CardNames | None, usage: Usage
) -> list[NextWord]:
    if len(typed) > LONGEST_ABILITY:
        return []
    line = _Line(language, plain(typed), bearer, names)
    before = {start: ["", *_words(typed[:start])][-1] for start in line.starts}
    fits: dict[object, bool] = {}
    words: dict[str, NextWord] = {}
    for word, likeness in line.candidates():
        if (word.start, likeness) not in fits:
            fits[word.start, likeness] = any(line.sequels(word))
        if fits[word.start, likeness]:
            words[word.text.lower()] = word
    likeliest = sorted(words.values(), key=lambda word: usage.of(before[word.start], word.text), reverse=True)
    needed = line.needed_prepositions()
    likeliest = [replace(word, meaning=needed.get(word.text, word.meaning)) for word in likeliest]
    likeliest.sort(key=lambda word: word.text not in needed)
    tried = sorted(likeliest[:_MOST_TRIED], key=lambda word: not line.can_finish(word))
    return [*line.prefix_words(), *tried, *likeliest[_MOST_TRIED:]]


class _Line:
    def __init__(self, language: Language, text: str, bearer: Bearer, names: CardNames | None) -> None:
        self.language, self.text, self.bearer, self.names = language, text, bearer, names
        self.starts = [word.start() for word in re.finditer(r"[^\W\d][\w'-]*", text)][-_LONGEST_PHRASE:]
        if not re.search(r"[^\W\d][\w'-]*$", text):
            self.starts.append(len(text))
        waits = re.search(r"(?:^|[:.] *)(?:when|whenever|if|at|while)\b[^,.]*$", text, re.IGNORECASE)
        self.ending = ", draw a card." if waits else "."

    def prefix_words(self) -> Iterator[NextWord]:
        start = self.starts[-1]
        for word in prefix_words(self.language.dialect.notation) if ":" not in self.text else ():
            spelt = word.upper() if start else word.capitalize()
            attempts = (f"{self.text[:start]}{spelt}{end}" for end in (":", " 1:"))
            if word.startswith(self.text[start:].lower()) and any(map(self._prefix_end, attempts)):
                yield NextWord(spelt, start, "word", "prefix")

    def needed_prepositions(self) -> dict[str, str]:
        """Each with the slot that it opens: "to UNITS"."""
        whole = self.text[: self.starts[-1]].rstrip()
        try:
            self.language.compared(whole + self.ending, self.bearer, self.names)
        except Unreadable as fault:
            line = Wording(Place(self.language, self.bearer, self.names), whole + self.ending)
            site = site_of(line, fault)
            has_object = site.verb is not None and site.verb.end < site.where.end == len(whole)
            written = {token.key for token in line.within(site.where)}
            slots = list(slots_after(site.frames[:2] if has_object else ()))
            wanted = [slot.prepositions[0] for slot in slots if written.isdisjoint(slot.prepositions)]
            fillers = {
                word: dict.fromkeys(s.filler.name for s in slots if word in s.prepositions) for word in wanted
            }
            return {word: f"{word} {' or '.join(names)}" for word, names in fillers.items()}
        return {}

    def _prefix_end(self, text: str) -> int | None:
        try:
            return read_prefix(text, self.language.dialect.notation, self.bearer)[1].end
        except Unreadable:
            return None

    def candidates(self) -> Iterator[tuple[NextWord, object]]:
        """Each spelling that goes on from what is typed, with the parts of speech that it may be."""
        lexicon = self.language.lexicon
        spellings = sorted(lexicon.senses.items(), key=lambda entry: entry[0] not in lexicon.renamed)
        for start in reversed(self.starts):
            begun = self.text[start:].lower().replace("-", " ")
            opens = not self.text[:start].strip() or self.text[:start].rstrip()[-1] in ":.\u2022"
            offered = set()
            for key, senses in spellings:
                spelling, sense = " ".join(key).replace(" 's", "'s"), next(iter(senses.values()))
                # Until a letter is typed, a meaning is offered in one phrase, not in all its wordings.
                is_another = not begun and sense in offered
                if spelling.startswith(begun) and spelling[0].isalpha() and not is_another:
                    if _is_misspelt(lexicon, key, sense):
                        continue
                    offered.add(sense)
                    yield (
                        self._word(spelling, sense, start, opens),
                        tuple((s.cls, s.form) for s in senses.values()),
                    )
            names = self.names.printed.values() if self.names else ()
            for name in [name for name in names if name.lower().startswith(begun)][:_MOST_NAMES]:
                yield NextWord(name, start, "card", "card"), "name"

    def _word(self, spelling: str, sense: Sense, start: int, opens: bool) -> NextWord:
        printed = self.language.lexicon.printed
        is_status = sense.value.startswith("status:") or sense.cls == "afflicted"
        cls, value = ("status", sense.value.removeprefix("status:")) if is_status else sense[:2]
        term = printed.get((cls, value))
        proper = term or self.language.dialect.capitals.get(value if cls == "noun" else "")
        if proper and pieces(spelling[: len(proper)]) == pieces(proper):
            spelling = proper + spelling[len(proper) :]
        elif term and term[0].isupper() and " " not in spelling:
            spelling = spelling.capitalize()
        spelling = spelling[0].upper() + spelling[1:] if opens else spelling
        return NextWord(
            spelling, start, "term" if term else "word", cls if term or cls in ("verb", "noun") else ""
        )

    def sequels(self, word: NextWord) -> Iterator[str]:
        """The line with the word, gone on with in each of the ways that the parser accepts."""
        text = self.text[: word.start] + word.text
        start = self._prefix_end(text)
        return (text + more for more in _SEQUELS if start is not None and self._parses(text + more, start))

    def can_finish(self, word: NextWord) -> bool:
        return any(
            self.language.compiles(t + self.ending, self.bearer, self.names) for t in self.sequels(word)
        )

    def _parses(self, text: str, start: int) -> bool:
        try:
            words = lex(text, start, self.language.lexicon, self.names)
        except Unreadable:
            return False
        stranded = any(word.terminal == "BARE" and word in _NEEDS_A_NOUN for word in words[:-1])
        return not stranded and accepts(words)
