"""A stretch of text with every sense that it could have, before one is chosen."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from cardwright.language.lexing.words import Pattern, Sense, Word, WordClass


class Lexeme(NamedTuple):
    senses: Mapping[WordClass, Sense]
    start: int
    end: int
    word: Word | None = None
    """Set when its spelling settles what it is: a number, a mark, a card's name."""

    @classmethod
    def of(cls, word: Word) -> Lexeme:
        return cls({word.cls: Sense(word.cls, word.value, word.form)}, word.start, word.end, word)

    def may_be(self, pattern: Pattern) -> bool:
        for sense in self.senses.values():  # noqa: SIM110 (a generator costs three times as much)
            if sense in pattern:
                return True
        return False

    def must_be(self, pattern: Pattern) -> bool:
        return len(self.senses) == 1 and self.may_be(pattern)

    def as_word(self, cls: WordClass) -> Word:
        _, value, form = self.senses[cls]
        return self.word or Word(cls, value, self.start, self.end, form)


class Match(NamedTuple):
    """What the scanner finds at one token."""

    lexemes: tuple[Lexeme, ...]
    length: int
    """In tokens."""
    replaces: int = 0
    """How many of the lexemes before it go."""


NO_LEXEME = Lexeme({}, 0, 0)
