"""A line as the advice sees it, word by word, and the edits that can be made to it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from cardwright.effects.abilities import Skill, Spell, Trait
from cardwright.language.lexing.lexicon import pieces
from cardwright.language.lexing.scanner import CardNames
from cardwright.language.lexing.tokens import plain
from cardwright.language.lexing.words import Located, Sense, Span, WordClass
from cardwright.language.problems import Unreadable
from cardwright.language.reading import Bearer
from cardwright.language.syntax.prefixes import read_prefix

if TYPE_CHECKING:
    from cardwright.language.reader import Language

_TOKEN = re.compile(r"[+-]?\d+(?:[./-][+-]?\d+)?%?|[^\W\d_]+(?:['-][^\W\d_]+)*(?:(?<=s)')?|\S")
_OPENS_A_CLAUSE = frozenset([*".;:!,", "and", "then", "but"])
STOPS = frozenset(".;!")
POINTERS = frozenset({"it", "its", "they", "them", "their", "he", "she", "him", "her", "his"})


@dataclass(frozen=True, slots=True)
class Place:
    """Where a line is printed: in which game, on which card and in which set."""

    language: "Language"
    bearer: Bearer
    names: CardNames | None

    def compiles(self, text: str) -> bool:
        return self.language.compiles(text, self.bearer, self.names)

    def senses(self, words: str) -> Mapping[WordClass, Sense]:
        return self.language.lexicon.senses.get(pieces(words), {})

    def terms(self, cls: str) -> list[str]:
        return [name for (each, _), name in self.language.lexicon.printed.items() if each == cls]

    def noun(self, role: str) -> str:
        """The game's own word for its `fighter`, `leader`, `equipment` or `life`."""
        return self.printed(getattr(self.language.dialect, role))

    def printed(self, value: str) -> str:
        """A noun or a stat as the game prints it. If its nouns have no capitals, nor have its stats."""
        dialect = self.language.dialect
        stat = self.language.lexicon.printed.get(("stat", value))
        return stat if stat and dialect.printed(dialect.fighter).istitle() else dialect.printed(value)

    def this(self) -> str:
        """How the card speaks of itself."""
        dialect, kind = self.language.dialect, self.language.as_noun(self.bearer).type
        is_a_fighter = kind in dialect.unit_types and kind != dialect.leader
        return f"this {self.noun('fighter') if is_a_fighter else 'card'}"

    def prefixes(self, number: int = 2) -> list[str]:
        """One of each kind that the game has."""
        say = self.language.dialect.notation.say_prefix
        kinds = [say(Spell(number), True), say(Trait(number), False), say(Trait(number), True)]
        return list(dict.fromkeys([*kinds, say(Skill(), True), ""]))

    def verb(self, written: str, form: str) -> str:
        """A known verb in another form. Of the verbs with its meaning, it is the one spelt most like it."""
        value = sense.value if (sense := self.senses(written).get("verb")) else ""
        if (status := value.removeprefix("status:")) != value and not form:
            return self.language.lexicon.printed["status", status]
        if sense is None or sense.form == form:
            return written
        if form == "past" and status != value:
            return self.language.lexicon.adjectives.get(status, written)
        wanted, lower = Sense("verb", value, form), written.lower()
        found = [
            " ".join(key) for key, all in self.language.lexicon.senses.items() if all.get("verb") == wanted
        ]
        return max(found, key=lambda word: (word[0] == lower[0], _shared(word, lower)), default=written)


def _shared(one: str, other: str) -> int:
    return sum(a == b for a, b in zip(one, other, strict=False)) - abs(one.count(" ") - other.count(" "))


class Token(NamedTuple):
    key: str
    start: int
    end: int


class Edit(NamedTuple):
    start: int
    end: int
    new: str
    cost: float
    """How far it takes the line from what was written."""
    note: str = ""
    """What it changes in the meaning, to follow "which". A mere rewording has none."""


class Wording:
    def __init__(self, place: Place, text: str) -> None:
        self.place, self.text = place, plain(text)

    @cached_property
    def prefix(self) -> Span:
        """Even one that is wrong."""
        try:
            return read_prefix(self.text, self.place.language.dialect.notation, self.place.bearer)[1]
        except Unreadable as fault:
            return fault.where if self.written(fault.where).endswith(":") else Span(0, 0)

    @cached_property
    def tokens(self) -> list[Token]:
        return [Token(m[0].lower(), *m.span()) for m in _TOKEN.finditer(self.text, self.prefix.end)]

    def written(self, where: Located) -> str:
        return self.text[where.start : where.end]

    def classes(self, token: Token) -> Mapping[WordClass, Sense]:
        return self.place.senses(token.key)

    def within(self, where: Located) -> list[Token]:
        return [token for token in self.tokens if token.end > where.start and token.start < where.end]

    def before(self, where: Located) -> list[Token]:
        return [token for token in self.tokens if token.end <= where.start]

    def _between(self, where: Located, marks: frozenset[str]) -> Span:
        start = max((t.end for t in self.before(where) if t.key in marks), default=self.prefix.end)
        ends = (t.start for t in self.tokens if t.key in marks and t.end >= where.end and t.start >= start)
        tokens = self.within(Span(start, next(ends, len(self.text))))
        return Span(tokens[0].start, tokens[-1].end) if tokens else Span(start, start)

    def sentence(self, where: Located) -> Span:
        """Without its full stop."""
        return self._between(where, STOPS)

    def clause(self, where: Located) -> Span:
        """As far as marks and conjunctions show it: the line may not parse."""
        return self._between(where, _OPENS_A_CLAUSE)

    def opens_a_sentence(self, at: int) -> bool:
        return self.text[:at].rstrip()[-1:] in ("", ".", ":", "!")

    def quoted(self, where: Located) -> str:
        return (
            '"'
            + re.sub(r"^(?:[ ,;:.]|and |then |but )+|(?:[ ,;.!]| and| then)+$", "", self.written(where))
            + '"'
        )

    def reword(self, where: Located, new: str, cost: float) -> Edit:
        """Another way to say the same."""
        return Edit(where.start, where.end, new, cost)

    def change(self, where: Located, new: str, cost: float) -> Edit:
        return Edit(where.start, where.end, new, cost, f'has "{new.strip(" ,")}" for {self.quoted(where)}')

    def add(self, at: int, new: str, cost: float) -> Edit:
        return Edit(at, at, f" {new} ", cost, f'adds "{new.strip(" ,")}"')

    def drop(self, where: Located, cost: float) -> Edit:
        return Edit(where.start, where.end, " ", cost, f"leaves out {self.quoted(where)}")

    def edited(self, edit: Edit) -> str:
        """The line with the edit, and with its marks, capitals and articles put right."""
        before, after = self.text[: edit.start], self.text[edit.end :]
        if self.opens_a_sentence(edit.start):
            if edit.start == edit.end and self.tokens and not edit.new.rstrip().endswith(":"):
                after = self.lowered(after)
            rest = re.sub(r"^[ ,;:.]*(?:(?:and|then|but)\b *)*", "", edit.new + after, flags=re.IGNORECASE)
            line = f"{before} {rest[:1].upper()}{rest[1:]}"
        else:
            if article := re.search(r"\b([Aa])n? $", before):
                is_vowel = re.match(r" *(?!uni|one)[aeiou]", edit.new + after, re.IGNORECASE)
                before = f"{before[: article.end(1)]}{'n' if is_vowel else ''} "
            line = before + edit.new + after
        line = re.sub(r"(?:[ ,;:]|\b(?:and|then|but|or)\b)+(?=\.(?!\d)|$)|\( *\)| +(?=[,;)]|'s\b)", "", line)
        line += "." * self.text.rstrip().endswith(".")
        return " ".join(re.sub(r"([,.;!])[,.]+", r"\1", line).split())

    def lowered(self, words: str) -> str:
        """Words that no longer open a sentence."""
        first = words.split()[0] if words.strip() else ""
        senses = self.place.senses(first)
        is_proper = senses.keys() & {"status", "afflicted", "stat", "tag", "color", "rarity"} or (
            "noun" in senses and self.place.printed(senses["noun"].value)[0].isupper()
        )
        is_common = senses and first != "I" and not is_proper
        return words.replace(first, first.lower(), 1) if is_common else words
