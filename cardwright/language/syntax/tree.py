"""The tree of a line: sentences, their parts, clauses, arguments and noun phrases. It never changes.

A reader that is given a node answers for all of it. One that understands only some words hands on the rest,
made by `without`, and the last in line calls `only`, which refuses whatever is left.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import field
from typing import TypeAlias, TypeVar

from cardwright.language.lexing import words as w
from cardwright.language.lexing.words import Pattern, Span, Word
from cardwright.language.problems import Leftover
from cardwright.language.records import construct


@construct
class Qualifier:
    """What follows a noun and narrows it: "you control", "with 4 or less Life"."""

    word: Word
    phrase: Phrase | None = None

    @property
    def start(self) -> int:
        return min(self.word.start, (self.phrase or self.word).start)

    @property
    def end(self) -> int:
        return max(self.word.end, (self.phrase or self.word).end)


@construct
class Relative(Qualifier):
    """A clause about the noun: "that took damage this turn". Its word spans all of it."""

    clause: Clause = field(kw_only=True)


@construct
class Phrase:
    """A noun phrase. With no noun, its last word stands as the head, and is bare: "3", "Burning"."""

    head: Word
    words: tuple[Word, ...] = ()
    """Determiners, numbers and modifiers."""
    leads: tuple[Word, ...] = ()
    """What stands before the determiner or the owner: "half", "2 of"."""
    owner: Phrase | None = None
    qualifiers: tuple[Qualifier, ...] = ()
    span: Span | None = None
    """Of a part of a phrase, where the whole stands."""

    @property
    def start(self) -> int:
        if self.span:
            return self.span.start
        return (self.leads[0] if self.leads else self.owner or (self.words or (self.head,))[0]).start

    @property
    def end(self) -> int:
        return (self.span or (self.qualifiers[-1] if self.qualifiers else self.head)).end

    @property
    def is_bare(self) -> bool:
        return self.head.terminal == "BARE"

    def modifiers(self) -> tuple[Word, ...]:
        """The words before the noun; with no noun, all of them."""
        return (*self.leads, *self.words, self.head) if self.is_bare else (*self.leads, *self.words)

    def find(self, pattern: Pattern) -> Word | None:
        """The first such word that isn't the noun itself: a modifier, or what opens a qualifier."""
        words = self.leads + self.words
        if self.head.terminal == "BARE":
            words += (self.head,)
        if words and (word := pattern.first_in(words)):
            return word
        qualifier = self.qualifier(pattern) if self.qualifiers else None
        return qualifier.word if qualifier else None

    def qualifier(self, pattern: Pattern) -> Qualifier | None:
        for qualifier in self.qualifiers:
            if qualifier.word in pattern:
                return qualifier
        return None

    def linked(self, pattern: Pattern) -> Phrase | None:
        """The phrase after such a link."""
        qualifier = self.qualifier(pattern)
        return qualifier.phrase if qualifier else None

    def without(self, *read: Pattern | Word | Qualifier | Phrase | None) -> Phrase:
        """The rest. A `Phrase` is the owner. A pattern takes no noun, and no qualifier with a phrase."""
        head, words, leads, owner, qualifiers = self.head, self.words, self.leads, self.owner, self.qualifiers
        for part in read:
            if part is None:
                continue
            if isinstance(part, Qualifier):
                qualifiers = tuple([q for q in qualifiers if q is not part])
            elif isinstance(part, Phrase):
                owner = None if part is owner else owner
            else:
                gone = part if isinstance(part, Pattern) else (part,)
                words = words and tuple([word for word in words if word not in gone])
                leads = leads and tuple([word for word in leads if word not in gone])
                qualifiers = qualifiers and tuple([q for q in qualifiers if q.phrase or q.word not in gone])
                if head in gone and (head.terminal == "BARE" or head == part):
                    head = Word("", "", head.start, head.end)
        return Phrase(head, words, leads, owner, qualifiers, self.span or Span(self.start, self.end))

    def split(self, pattern: Pattern) -> tuple[Phrase | None, Phrase]:
        """The phrase after such a link, and the rest."""
        qualifier = self.qualifier(pattern)
        return (qualifier.phrase, self.without(qualifier)) if qualifier and qualifier.phrase else (None, self)

    def only(self, *read: Pattern | Word | Qualifier | Phrase | None) -> Word:
        """The head, for a reader that gives it a meaning. Anything else but these parts is refused."""
        if self.words or self.leads or self.owner or self.qualifiers:
            rest = self.without(*read) if read else self
            left: list[w.Located | None] = [*rest.leads, rest.owner, *rest.words, *rest.qualifiers]
            if first := next(filter(None, left), None):
                raise Leftover(first)
        return self.head

    def phrases(self) -> Iterator[Phrase]:
        """This phrase, and those inside it."""
        yield self
        for inner in (self.owner, *(qualifier.phrase for qualifier in self.qualifiers)):
            if inner:
                yield from inner.phrases()


@construct
class NounList:
    """One noun phrase, or several joined by "and" or "or"."""

    members: tuple[Phrase, ...]
    conjunctions: tuple[Word, ...] = ()

    @property
    def start(self) -> int:
        return self.members[0].start

    @property
    def end(self) -> int:
        return self.members[-1].end

    @property
    def first(self) -> Phrase:
        """To look at. To read, use `one` or `each`."""
        return self.members[0]

    @property
    def is_choice(self) -> bool:
        return any(word.value == "or" for word in self.conjunctions)

    def one(self) -> Phrase:
        if len(self.members) > 1:
            raise Leftover(Span(self.members[0].end + 1, self.end))
        return self.members[0]

    def each(self) -> tuple[Phrase, ...]:
        """The members, for a reader that honours `is_choice`. A mix of "and" and "or" is refused."""
        joins = [word for word in self.conjunctions if word.value != ","]
        if odd := [word for word in joins if word.value != joins[0].value]:
            raise Leftover(odd[0])
        return self.members

    def all(self) -> tuple[Phrase, ...]:
        """The members, for a reader that takes them all. An "or" is refused."""
        if choice := [word for word in self.conjunctions if word.value == "or"]:
            raise Leftover(choice[0])
        return self.members


@construct
class Argument:
    """What a clause holds besides its subject and verb."""

    word: Word | None
    nouns: NounList | None

    @property
    def start(self) -> int:
        return (self.word or self.nouns or Span(0, 0)).start

    @property
    def end(self) -> int:
        return (self.nouns or self.word or Span(0, 0)).end

    @property
    def value(self) -> str:
        """Its preposition or adverb."""
        return self.word.value if self.word else ""


@construct
class Object(Argument):
    """A list with no preposition: "3 damage"."""


@construct
class Prepositional(Argument):
    """ "To an enemy"."""


@construct
class Adverbial(Argument):
    """ "Instead", "once per turn"."""


@construct
class Scaling(Argument):
    """What an amount is worked out from: "for each Elf", "equal to its Attack", "plus 2", "(max 5)"."""


@construct
class Duration(Argument):
    """ "This turn", "until your next turn", "for 2 turns", "permanently"."""


@construct
class Moment(Argument):
    """A trigger with no verb: "at the start of your turn", "each turn", "on death"."""


@construct
class Until(Argument):
    """ "Until you find a Giant"."""

    clause: Clause


@construct
class Subclause(Argument):
    """A clause that does an adverb's work: "even if it is immune". Its word spans all of it."""

    clause: Clause


A = TypeVar("A", bound=Argument)
Test: TypeAlias = Pattern | Callable[[Phrase], object]
"""Of a phrase: a pattern for its head, or a function."""


def passes(phrase: Phrase, test: Test | None) -> bool:
    return test is None or (phrase.head in test if isinstance(test, Pattern) else bool(test(phrase)))


@construct
class Clause:
    """A verb with its subject and arguments. "+2 Attack" is a clause with no verb."""

    subject: NounList | None = None
    aux: tuple[Word, ...] = ()
    """Auxiliaries, and the adverbs among them."""
    verb: Word | None = None
    front: tuple[Argument, ...] = ()
    """The arguments before the verb; all of them, if it has no verb of its own."""
    back: tuple[Argument, ...] = ()
    shared: NounList | None = None
    """A neighbour's object, for the first verb of "Stun and Burn an enemy"."""
    join: Word | None = None
    start: int = 0
    end: int = 0

    @property
    def action(self) -> str:
        return self.verb.value if self.verb else ""

    @property
    def joined_by(self) -> str:
        return self.join.value if self.join else ""

    @property
    def stands_apart(self) -> bool:
        """After a semicolon, it shares no subject or duration with the clause before."""
        return self.join is not None and self.join.form == ";"

    @property
    def arguments(self) -> tuple[Argument, ...]:
        return self.front + self.back

    @property
    def particles(self) -> tuple[Word | Argument, ...]:
        """All but its subject and verb."""
        return (*self.aux, *self.front, *self.back)

    @property
    def duration(self) -> Duration | None:
        return self.find_kind(Duration)

    @property
    def moment(self) -> Moment | None:
        return self.find_kind(Moment)

    def find_kind(self, kind: type[A]) -> A | None:
        for argument in self.front + self.back:
            if isinstance(argument, kind):
                return argument
        return None

    def find_aux(self, *values: w.Auxiliary | w.Adverbial) -> Word | None:
        for word in self.aux:
            if word.value in values:
                return word
        return None

    def find_adverb(self, *values: w.Adverbial) -> Argument | None:
        for argument in self.front + self.back:
            if argument.word and not argument.nouns and argument.word.value in values:
                return argument
        return None

    def find_object(self, test: Test | None = None) -> Argument | None:
        """An argument with no preposition, whose first phrase passes the test. It may be a time."""
        for argument in self.front + self.back:
            if not argument.word and argument.nouns and passes(argument.nouns.first, test):
                return argument
        return None

    def find_after(self, *prepositions: w.Preposition, test: Test | None = None) -> Argument | None:
        for argument in self.front + self.back:
            word, nouns = argument.word, argument.nouns
            if word and nouns and word.value in prepositions and passes(nouns.first, test):
                return argument
        return None

    def without(self, *read: Argument | Word | NounList | None) -> Clause:
        """The rest. A `Word` is an auxiliary, and a `NounList` the subject."""
        return Clause(
            None if self.subject in read else self.subject,
            self.aux and tuple([word for word in self.aux if word not in read]),
            self.verb,
            self.front and tuple([argument for argument in self.front if argument not in read]),
            self.back and tuple([argument for argument in self.back if argument not in read]),
            self.shared,
            self.join,
            self.start,
            self.end,
        )

    def only(self, *read: Argument | Word | NounList | None) -> None:
        """Refuse anything but the verb and these parts."""
        rest = self.without(*read) if read else self
        left: list[w.Located] = [*filter(None, [rest.subject]), *rest.aux, *rest.arguments]
        if left:
            raise Leftover(min(left, key=lambda part: part.start))


@construct
class Part:
    """One stretch of a sentence. How far each reaches over the others is left open here."""

    clauses: tuple[Clause, ...]
    join: Word | None
    """The conjunction or mark before it, until a construction has given that a meaning."""

    @property
    def clause(self) -> Clause:
        return self.clauses[0]

    @property
    def joined_by(self) -> str:
        return self.clauses[0].joined_by

    @property
    def start(self) -> int:
        return self.clauses[0].start

    @property
    def end(self) -> int:
        return self.clauses[-1].end


@construct
class Order(Part):
    """A main clause: an instruction, or a rule."""


@construct
class Block(Order):
    """Sentences in square brackets. Its clause has no verb, and holds the adverb after them."""

    sentences: tuple[Sentence, ...]


@construct
class Opening(Part):
    """Phrases with no verb, before a comma: "Until your next turn,", "For each enemy,"."""


@construct
class Result(Part):
    """A result of a coin or a die, before what follows from it: "On a 6,", "Heads:"."""


@construct
class Subordinate(Part):
    """Clauses under one word. The first starts at that word, and the others are joined by "and" or "or"."""

    word: Word


@construct
class Trigger(Subordinate):
    """ "When this Troop dies", "the first time you draw"."""


@construct
class Condition(Subordinate):
    """ "If it is Burning", "unless you pay 1 magic", "while you control an Elf"."""


@construct
class Definition(Subordinate):
    """ "Where X is the number of Elves you control"."""


@construct
class Sentence:
    parts: tuple[Part, ...]
    opener: Word | None = None
    """The full stop or semicolon before it."""
