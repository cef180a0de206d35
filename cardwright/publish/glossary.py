"""The words of a game that have reminder text, and where they occur in a card's text."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from cardwright.checks.compiled import CompiledCard
from cardwright.language.mechanics import Use, mechanic_words, spellings_of
from cardwright.model.builtin import as_written
from cardwright.model.definition import GameDefinition
from cardwright.model.notation import Notation
from cardwright.model.spelling import name_key, slug, word_key
from cardwright.model.vocabulary import Keyword, Status, Term, Vocabulary

_ENDING = r"(?:s|es|ed|d|ing)?"


@dataclass(frozen=True, slots=True)
class Entry:
    key: str
    name: str
    reminder: str
    section: str
    is_status: bool
    is_keyword: bool = False
    """It is printed in bold."""
    amount: str = ""
    """What stands for N, in the entry for one use of a keyword."""

    @property
    def reference(self) -> str:
        """What `Glossary.entry` takes."""
        return f"{self.key} {self.amount}" if self.amount else self.key


def _spelling(form: str) -> str:
    words = (re.escape(word).replace("'", "['’]") for word in re.split(r"[\s-]+", form))
    pattern = r"[\s-]+".join(words)
    # A keyword in capitals isn't the ordinary word: "a Storm is active" says nothing of ACTIVE.
    return f"(?-i:{pattern})" if form.isupper() else pattern


def _sections(vocabulary: Vocabulary) -> dict[str, tuple[Term, ...]]:
    return {
        "Negative statuses": tuple(s for s in vocabulary.statuses if s.polarity == "negative"),
        "Positive statuses": tuple(s for s in vocabulary.statuses if s.polarity == "positive"),
        "Terms": vocabulary.terms,
        "Stats": vocabulary.stats,
        "Counters": vocabulary.counters,
        "Materials": vocabulary.materials,
        "Colors": vocabulary.colors,
        "Tags": vocabulary.tags,
    }


class CardMentions:
    """Where a text names cards. The Poison of "Poison Ivy" is no status."""

    def __init__(self, cards: Iterable[CompiledCard]) -> None:
        self._by_first_word: dict[str, set[str]] = {}
        self._in_line: dict[str, list[str]] = {}
        for compiled in cards:
            if first := re.search(r"\w+", compiled.card.name):
                self._by_first_word.setdefault(first[0], set()).add(
                    name_key(compiled.card.name[first.start() :])
                )
            for ability in compiled.abilities:
                if ability.effect:
                    self._in_line[ability.text] = [ability.text[start:end] for _, start, end in ability.names]
        self._sizes = {word: {len(name) for name in names} for word, names in self._by_first_word.items()}

    def spans(self, text: str, line: str = "") -> list[tuple[int, int]]:
        """`line` is the whole ability that the text is from, if it is from one."""
        if line in self._in_line:
            patterns = (r"\s+".join(map(re.escape, name.split())) for name in self._in_line[line])
            return [found.span() for pattern in patterns for found in re.finditer(pattern, text)]
        return [
            (word.start(), word.start() + size)
            for word in re.finditer(r"\w+", text)
            for size in self._sizes.get(word[0], ())
            if name_key(text[word.start() :][:size]) in self._by_first_word[word[0]]
            and re.match(r"(?:e?s)?(?!\w)", text[word.start() + size :])
        ]


class Glossary:
    def __init__(
        self,
        vocabulary: Vocabulary,
        notation: Notation | None = None,
        named_terms: Container[str] = (),
        played: bool = False,
    ) -> None:
        """`named_terms` has the keys of the terms that are keywords.

        A `played` status needs no reminder.
        """
        self.entries: dict[str, Entry] = {}
        self._by_form: dict[str, Entry] = {}
        self._materials = {
            word_key(form) for term in vocabulary.materials for form in (term.name, *term.forms)
        }
        self._plain = notation.plain if notation else str
        self._words = mechanic_words(vocabulary)
        self._keywords: dict[str, Keyword] = {}
        for keyword in vocabulary.keywords:
            reminder = self._plain(keyword.reminder_text())
            entry = Entry(slug(keyword.stem), keyword.name, reminder, "Keywords", False, True)
            self.entries[entry.key], self._keywords[entry.key] = entry, keyword
            self._by_form[word_key(keyword.stem)] = entry
        forms: set[str] = set()
        for section, terms in _sections(vocabulary).items():
            for term in terms:
                if not (term.reminder or (played and isinstance(term, Status))) or not term.name.strip():
                    continue
                adjectives = spellings_of(term) if isinstance(term, Status) else {}
                is_status = isinstance(term, Status)
                is_keyword = is_status or (section == "Terms" and term.key in named_terms)
                reminder = self._plain(term.reminder)
                entry = Entry(slug(term.name), term.name, reminder, section, is_status, is_keyword)
                entry = self.entries.setdefault(entry.key, entry)
                for form in filter(str.strip, (term.name, *term.forms, *adjectives)):
                    self._by_form.setdefault(word_key(form), entry)
                    forms.add(form)
        longest_first = "|".join(_spelling(form) for form in sorted(forms, key=lambda f: (-len(f), f)))
        self._mention = re.compile(rf"(?<!\w)({longest_first or '(?!)'}){_ENDING}(?!\w)", re.IGNORECASE)

    def named(self, name: str) -> Entry | None:
        return self._by_form.get(word_key(name))

    def entry(self, reference: str) -> Entry:
        """For one use of a keyword, with its blanks filled in."""
        key, _, amount = reference.rpartition(" ")
        if reference in self.entries:
            return self.entries[reference]
        use = Use(self._keywords[key], 0, 0, amount=amount)
        return replace(self.entries[key], name=use.name, reminder=self._plain(use.reminder), amount=amount)

    def with_inner(self, references: Iterable[str]) -> list[Entry]:
        """Their entries, and then those of the keywords and statuses that a keyword's reminder names."""
        found: dict[str, Entry] = {}
        pending = list(map(self.entry, references))
        for entry in pending:
            if found.setdefault(entry.reference, entry) is entry and entry.key in self._keywords:
                inner = (inner for _, inner in self.split(entry.reminder) if inner and inner.is_keyword)
                pending += [each for each in inner if each.key != entry.key]
        return list(found.values())

    def split(self, text: str, names: Sequence[tuple[int, int]] = ()) -> Iterator[tuple[str, Entry | None]]:
        """The text in pieces, each with its entry, if any. `names` are the spans that name cards."""
        found = [
            (use.start, use.whole_end, self.entry(f"{slug(use.mechanic.stem)} {use.amount}"))
            for use in (self._words.uses(text, names) if self._keywords else ())
            if isinstance(use.mechanic, Keyword)
        ]
        done = 0
        for start, end, entry in sorted([*found, *self._terms(text, names)], key=lambda it: (it[0], -it[1])):
            if start < done:
                continue
            if start > done:
                yield text[done:start], None
            yield text[start:end], entry
            done = end
        if done < len(text):
            yield text[done:], None

    def _terms(self, text: str, names: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int, Entry]]:
        for mention in self._mention.finditer(text):
            entry = self.named(mention[1])
            start, end = mention.span(1)
            # A card that is named just as a term is, is taken to be about it.
            in_name = any(a <= start and end <= b and (a, b) != (start, end) for a, b in names)
            if entry is not None and not in_name and not self._is_damage_kind(entry, mention):
                yield *mention.span(), entry

    def _is_damage_kind(self, entry: Entry, mention: re.Match[str]) -> bool:
        """A word may be both a term and a material: "magic damage" isn't the magic that pays for spells."""
        if entry.section == "Materials" or word_key(mention[1]) not in self._materials:
            return False
        before, after = mention.string[: mention.start()].lower(), mention.string[mention.end() :].lower()
        return after.startswith((" damage", " weapon")) or before.endswith(("immune to ", "immunity to "))


def glossary_of(definition: GameDefinition) -> Glossary:
    """A term with a capital is a keyword in a game with no card language, and in a game made for adapting."""
    terms = definition.vocabulary.terms if definition.engine is None and definition.markup != "none" else ()
    if definition.engine and definition.adaptable:
        terms = as_written(definition.engine).vocabulary.terms
    named_terms = {term.key for term in terms if term.name[:1].isupper()}
    return Glossary(definition.vocabulary, definition.notation, named_terms, definition.engine is not None)
