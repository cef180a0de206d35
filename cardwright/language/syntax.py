"""The untyped tree of a line: sentences, clauses and phrases of words.

The binder marks each word that it gives a meaning to. A line with an unmarked word is refused, so no part
of the text can be dropped.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import filterfalse
from operator import attrgetter
from typing import Protocol, final


class Located(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


@final
@dataclass(slots=True, eq=False)
class Word:
    """One word or fixed phrase. `cls` and `value` are its meaning, and `type` its terminal."""

    cls: str
    value: str
    start: int = 0
    end: int = 0
    form: str = ""
    """`plural` for a noun; `s`, `past` or `ing` for a verb; the comparison or sign of a number."""
    number: int = 0
    high: int | None = None
    """The top of a range, or the second half of `+1/+2`."""
    type: str = ""
    used: bool = False

    @property
    def plural(self) -> bool:
        return self.form == "plural"

    def means(self, cls: str, *values: str) -> bool:
        return self.cls == cls and (not values or self.value in values)

    def use(self) -> Word:
        self.used = True
        return self


@final
@dataclass(slots=True, eq=False)
class Qualifier:
    word: Word
    phrase: Phrase | None = None


@final
@dataclass(slots=True, eq=False)
class Phrase:
    head: Word
    words: list[Word] = field(default_factory=list)
    """Determiners, numbers and modifiers."""
    leads: list[Word] = field(default_factory=list)
    """What stands before the determiner or the owner: "half", "2 of"."""
    owner: Phrase | None = None
    qualifiers: list[Qualifier] = field(default_factory=list)

    @property
    def start(self) -> int:
        return (self.leads[0] if self.leads else self.owner or (self.words or [self.head])[0]).start

    @property
    def end(self) -> int:
        return (
            (self.qualifiers[-1].phrase or self.qualifiers[-1].word).end if self.qualifiers else self.head.end
        )

    def find(self, cls: str, *values: str) -> Word | None:
        """A word before the head, or a head that is no noun."""
        for word in self.words:
            if word.cls == cls and (not values or word.value in values):
                return word
        return self.head if self.head.type == "BARE" and self.head.means(cls, *values) else None

    def take(self, cls: str, *values: str) -> Word | None:
        word = self.find(cls, *values)
        return word and word.use()

    def is_noun(self, *values: str) -> bool:
        return self.head.cls == "noun" and self.head.value in values

    def qualifier(self, cls: str, *values: str) -> Qualifier | None:
        for qualifier in self.qualifiers:
            if qualifier.word.cls == cls and (not values or qualifier.word.value in values):
                return qualifier
        return None

    def take_post(self, *values: str) -> Word | None:
        found = self.qualifier("post", *values) if self.qualifiers else None
        return found and found.word.use()

    def detach(self, *links: str) -> Phrase | None:
        """Take the phrase after a link out of this one, for a verb or a noun to read."""
        found = self.qualifier("link", *links)
        if found is None:
            return None
        self.qualifiers.remove(found)
        found.word.use()
        return found.phrase


@final
@dataclass(slots=True, eq=False)
class Group:
    members: list[Phrase]
    conjunctions: list[Word] = field(default_factory=list)

    @property
    def start(self) -> int:
        return self.members[0].start

    @property
    def end(self) -> int:
        return self.members[-1].end

    @property
    def first(self) -> Phrase:
        return self.members[0]

    @property
    def is_choice(self) -> bool:
        return any(word.value == "or" for word in self.conjunctions)

    def each(self) -> list[Phrase]:
        """The members, for a reader that goes on to honour `is_choice`. Mixed "and" and "or" stay unread."""
        if len({word.value for word in self.conjunctions} - {","}) < 2:
            for word in self.conjunctions:
                word.use()
        return self.members


@final
@dataclass(slots=True, eq=False)
class Argument:
    word: Word | None
    """The preposition or the adverb."""
    group: Group | None
    taken: bool = False

    @property
    def start(self) -> int:
        return (self.word or self.group or NOWHERE).start

    @property
    def end(self) -> int:
        return (self.group or self.word or NOWHERE).end

    def take(self) -> Argument:
        self.taken = True
        if self.word:
            self.word.use()
        return self


NOWHERE = Word("", "")
_IS_TAKEN = attrgetter("taken")
Test = Callable[[Phrase], object]


@final
@dataclass(slots=True, eq=False)
class Clause:
    front: list[Argument] = field(default_factory=list)
    aux: list[Word] = field(default_factory=list)
    verb: Word | None = None
    back: list[Argument] = field(default_factory=list)
    join: Word | None = None
    opener: Word | None = None
    """The stop before a sentence's first clause."""
    sub: Word | None = None
    block: list[Sentence] | None = None
    subject: Group | None = None
    """Set by the binder: the clause's own, or the one that it shares with the clause before."""
    shared_object: Group | None = None
    """Set by the binder: the next verb's object, for the first verb of "Stun and Burn an enemy"."""
    next: Clause | None = None
    is_read: bool = False
    """Set by the binder: the clause before has read this one as part of itself."""
    replaces: bool = False
    """Set by the binder: the clause amends an earlier one, as "instead" or ", or 6 if" do."""
    start: int = 0
    end: int = 0

    @property
    def action(self) -> str:
        return self.verb.value if self.verb else ""

    @property
    def joined_by(self) -> str:
        return self.join.value if self.join else ""

    def open(self) -> Iterator[Argument]:
        """The arguments that nothing has read yet."""
        return filterfalse(_IS_TAKEN, self.front + self.back)

    def has_aux(self, *values: str) -> bool:
        return bool(self.aux) and any(word.value in values for word in self.aux)

    def take_aux(self, *values: str) -> Word | None:
        return next((word.use() for word in self.aux if word.value in values), None) if self.aux else None

    def drop_aux(self, *values: str) -> Word | None:
        """Take an auxiliary that governs the clause as a whole, which is then bound without it."""
        word = self.take_aux(*values)
        self.aux = [other for other in self.aux if other is not word]
        return word

    def peek(self, *prepositions: str, test: Test | None = None) -> Argument | None:
        for argument in self.open():
            word, group = argument.word, argument.group
            if word and group and word.value in prepositions and (test is None or test(group.first)):
                return argument
        return None

    def prep(self, *prepositions: str, test: Test | None = None) -> Group | None:
        argument = self.peek(*prepositions, test=test)
        return argument and argument.take().group

    def has_adverb(self, *values: str) -> bool:
        return any(a.word and not a.group and a.word.value in values for a in self.open())

    def adverb(self, *values: str) -> Word | None:
        for argument in self.open():
            if argument.word and not argument.group and argument.word.value in values:
                return argument.take().word
        return None

    def peek_object(self, test: Test | None = None) -> Argument | None:
        for argument in self.open():
            if not argument.word and argument.group and (test is None or test(argument.group.first)):
                return argument
        return None

    def object(self, test: Test | None = None) -> Group | None:
        argument = self.peek_object(test)
        return argument and argument.take().group


Sentence = list[Clause]
