"""A slot says where an argument stands, and its filler what kind of phrase that is and how it is read."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

from cardwright.language.lexing import words as w
from cardwright.language.lexing.words import Pattern
from cardwright.language.syntax import tree
from cardwright.language.syntax.tree import Clause, NounList, Phrase

if TYPE_CHECKING:
    from cardwright.language.meaning.scope import Scope

Reader: TypeAlias = Callable[["Scope"], Any]
"""Gives a slot's value. Reading may pick a target, so nothing is read until every argument has its place."""
Placed: TypeAlias = tuple[Reader, Clause] | None
"""A slot's reader and the rest of the clause, if the clause has an argument for it."""
Fits: TypeAlias = Pattern | Callable[["Scope", Phrase], object]
"""A pattern for the head of a list's first phrase, or a test of that phrase."""

REQUIRED: Any = object()


class Filler:
    """A kind of phrase. `read` is given the scope, the list, and the value of each of its own `slots`."""

    def __init__(self, name: str, fits: Fits, read: Callable[..., object], **slots: Slot) -> None:
        self.name, self._fits, self._read, self._slots = name, fits, read, Slots(slots)

    def fits(self, scope: Scope, phrase: Phrase) -> bool:
        return (
            phrase.head in self._fits if isinstance(self._fits, Pattern) else bool(self._fits(scope, phrase))
        )

    def fill(self, scope: Scope, nouns: NounList, rest: Clause) -> Placed:
        if not self._slots:
            return lambda scope: self._read(scope, nouns), rest
        if (placed := place_all(scope, self._slots, rest)) is None:
            return None
        readers, rest = placed
        return lambda scope: self._read(scope, nouns, **read_all(scope, readers)), rest


def Wording(name: str, head: Pattern, *extras: Pattern) -> Filler:
    """A set phrase, with the words that it may have and that change nothing. Its value is its head."""
    return Filler(name, head, lambda scope, nouns: nouns.one().only(*extras))


def One(name: str, fits: Fits) -> Filler:
    """A phrase that the frame's own function reads."""
    return Filler(name, fits, lambda scope, nouns: nouns.one())


def Several(name: str, fits: Fits) -> Filler:
    """A list that the frame's own function reads."""
    return Filler(name, fits, lambda scope, nouns: nouns)


class Slot(ABC):
    """With a `default` it may stay empty. A default that is a function is called with the scope."""

    position = 3
    """Where it is written, the verb being 2."""
    lifts = False

    def __init__(self, usage: str, default: object) -> None:
        self.usage, self.default = usage, default

    @abstractmethod
    def place(self, scope: Scope, clause: Clause) -> Placed: ...

    def read_default(self, scope: Scope) -> object:
        return self.default(scope) if callable(self.default) else self.default


class Subject(Slot):
    """With `active`, the subject of a passive is not taken."""

    position = 0

    def __init__(self, filler: Filler, default: object = REQUIRED, active: bool = False) -> None:
        super().__init__(filler.name, default)
        self.filler, self.active = filler, active

    def place(self, scope: Scope, clause: Clause) -> Placed:
        subject = clause.subject
        if subject is None or (self.active and clause.find_aux("be")):
            return None
        fits = self.filler.fits(scope, subject.first)
        return self.filler.fill(scope, subject, clause.without(subject)) if fits else None


class Object(Slot):
    def __init__(self, filler: Filler, default: object = REQUIRED) -> None:
        super().__init__(filler.name, default)
        self.filler = filler

    def place(self, scope: Scope, clause: Clause) -> Placed:
        for argument in clause.arguments:
            if not argument.word and argument.nouns and self.filler.fits(scope, argument.nouns.first):
                return self.filler.fill(scope, argument.nouns, clause.without(argument))
        return None


class Patient(Object):
    """What a verb is done to: the subject of a passive, its object, or one shared with a neighbour."""

    def place(self, scope: Scope, clause: Clause) -> Placed:
        be, subject, shared = clause.find_aux("be"), clause.subject, clause.shared
        if be and subject:
            fits = self.filler.fits(scope, subject.first)
            return self.filler.fill(scope, subject, clause.without(be, subject)) if fits else None
        if (placed := super().place(scope, clause)) or not (shared and self.filler.fits(scope, shared.first)):
            return placed
        return self.filler.fill(scope, shared, clause)


class After(Slot):
    """What follows a preposition. With `lifts`, it may be one that the parser hung on a noun."""

    position = 4

    def __init__(
        self,
        prepositions: w.Preposition | tuple[w.Preposition, ...],
        filler: Filler,
        default: object = REQUIRED,
        lifts: bool = False,
    ) -> None:
        self.prepositions = (prepositions,) if isinstance(prepositions, str) else prepositions
        super().__init__(f"{self.prepositions[0]} {filler.name}", default)
        self.filler, self.lifts = filler, lifts

    def place(self, scope: Scope, clause: Clause) -> Placed:
        for argument in clause.arguments:
            nouns = argument.nouns
            if argument.value in self.prepositions and nouns and self.filler.fits(scope, nouns.first):
                return self.filler.fill(scope, nouns, clause.without(argument))
        return self._lift(scope, clause) if self.lifts else None

    def _lift(self, scope: Scope, clause: Clause) -> Placed:
        for argument in reversed(clause.arguments):
            nouns = argument.nouns
            if nouns and (found := self._detached(scope, nouns.members[-1])):
                lighter = replace(argument, nouns=replace(nouns, members=(*nouns.members[:-1], found[1])))
                front, back = (
                    tuple(lighter if each is argument else each for each in arguments)
                    for arguments in (clause.front, clause.back)
                )
                return self.filler.fill(scope, NounList((found[0],)), replace(clause, front=front, back=back))
        return None

    def _detached(self, scope: Scope, phrase: Phrase) -> tuple[Phrase, Phrase] | None:
        """The phrase that fits, and its host without it."""
        for at, qualifier in enumerate(phrase.qualifiers):
            if (inner := qualifier.phrase) is None:
                continue
            if qualifier.word.value in self.prepositions and self.filler.fits(scope, inner):
                return inner, phrase.without(qualifier)
            if found := self._detached(scope, inner):
                lighter = tree.Qualifier(qualifier.word, found[1])
                qualifiers = (*phrase.qualifiers[:at], lighter, *phrase.qualifiers[at + 1 :])
                return found[0], replace(phrase, qualifiers=qualifiers)
        return None


class Adverb(Slot):
    """One of some adverbs, before the verb or after it. Its value is the word."""

    position = 5

    def __init__(self, *values: w.Adverbial, default: object = REQUIRED) -> None:
        super().__init__(values[0], default)
        self.values = values

    def place(self, scope: Scope, clause: Clause) -> Placed:
        argument = clause.find_adverb(*self.values)
        word = argument.word if argument else clause.find_aux(*self.values)
        return (lambda scope: word, clause.without(argument or word)) if word else None


class Aux(Slot):
    """One of some auxiliaries: "can't", "must", the "be" of a passive. Its value is the word."""

    position = 1

    def __init__(self, *values: w.Auxiliary, default: object = REQUIRED) -> None:
        super().__init__(values[0], default)
        self.values = values

    def place(self, scope: Scope, clause: Clause) -> Placed:
        word = clause.find_aux(*self.values)
        return (lambda scope: word, clause.without(word)) if word else None


class Of(Slot):
    """An argument of one class of the tree, for the frame's own function to read."""

    position = 5

    def __init__(self, kind: type[tree.Argument], usage: str, default: object = REQUIRED) -> None:
        super().__init__(usage, default)
        self.kind = kind

    def place(self, scope: Scope, clause: Clause) -> Placed:
        found = clause.find_kind(self.kind)
        return (lambda scope: found, clause.without(found)) if found else None


class Lasting(Of):
    """A duration. Whose "next turn" it is can hang on the other slots, so it is handed over unread."""

    def __init__(self, default: object = None) -> None:
        super().__init__(tree.Duration, "DURATION", default)

    def place(self, scope: Scope, clause: Clause) -> Placed:
        placed = super().place(scope, clause)
        last = clause.back[-1] if clause.back else None
        # "This turn only".
        return (placed[0], placed[1].without(last)) if placed and last and last.value == "only" else placed


class Either(Slot):
    """The first of some slots that the clause has an argument for."""

    def __init__(self, *options: Slot, default: object = REQUIRED) -> None:
        super().__init__(options[0].usage, default)
        self.options, self.position = options, options[0].position
        self.lifts = any(option.lifts for option in options)

    def place(self, scope: Scope, clause: Clause) -> Placed:
        for option in self.options:
            if placed := option.place(scope, clause):
                return placed
        return None


class Every(Slot):
    """As many arguments as fit a slot, in a tuple."""

    def __init__(self, slot: Slot, default: object = ()) -> None:
        super().__init__(slot.usage, default)
        self.slot, self.position, self.lifts = slot, slot.position, slot.lifts

    def place(self, scope: Scope, clause: Clause) -> Placed:
        readers = []
        while placed := self.slot.place(scope, clause):
            readers.append(placed[0])
            clause = placed[1]
        return (lambda scope: tuple(read(scope) for read in readers), clause) if readers else None


class Slots(dict[str, Slot]):
    """By name, in the order that they are read."""

    @cached_property
    def by_turn(self) -> list[tuple[str, Slot]]:
        """In the order that they are placed: one that lifts first, and then those that are required."""
        return sorted(self.items(), key=lambda pair: (not pair[1].lifts, pair[1].default is not REQUIRED))


def place_all(scope: Scope, slots: Slots, clause: Clause) -> tuple[dict[str, Reader], Clause] | None:
    """A reader for each slot, and what is left of the clause. None if a required slot stays empty."""
    readers: dict[str, Any] = dict.fromkeys(slots)
    for name, slot in slots.by_turn:
        if placed := slot.place(scope, clause):
            readers[name], clause = placed
        elif slot.default is REQUIRED:
            return None
        else:
            readers[name] = slot.read_default
    return readers, clause


def read_all(scope: Scope, readers: Mapping[str, Reader]) -> dict[str, Any]:
    """Slots are read in the order that they are declared. One named `_…` is checked, and has no value."""
    values = {}
    for name, read in readers.items():
        value = read(scope)
        if name[0] != "_":
            values[name] = value
    return values


class Rest(Slot):
    """All that the other slots leave, as a clause. It is declared last."""

    def __init__(self) -> None:
        super().__init__("", None)

    def place(self, scope: Scope, clause: Clause) -> Placed:
        return lambda scope: clause, clause.without(clause.subject, *clause.particles)
