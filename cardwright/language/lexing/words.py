"""A word with its meaning, and patterns that say which words are wanted."""

from __future__ import annotations

from functools import cache
from typing import Literal, NamedTuple, Protocol, TypeAlias, final

from cardwright.language.lexing import meanings

WordClass: TypeAlias = Literal[
    # From the word lists.
    "verb", "aux", "sub", "conj", "det", "predet", "pronoun", "noun", "adjective", "prep", "link", "post",
    "adverb", "keyword", "rarity",
    # From a project's vocabulary and cards.
    "stat", "status", "afflicted", "color", "tag", "kingdom", "counter", "material", "name",
    # A verb inside a noun phrase: "the summoned Troop", "Gems recycled", "that died", "damage it takes".
    "participle", "done", "relative", "contact",
    "number", "pair", "fraction", "label", "stop", "colon", "bullet", "bracket", "possessive", "unknown", "",
]  # fmt: skip


class Located(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


class Span(NamedTuple):
    start: int
    end: int


class Word(NamedTuple):
    """One word or fixed phrase. `cls` and `value` are its meaning."""

    cls: WordClass
    value: str
    start: int = 0
    end: int = 0
    form: str = ""
    """`plural` for a noun; `s`, `past` or `ing` for a verb; the comparison or sign of a number."""
    number: int = 0
    high: int | None = None
    """The top of a range, or the second half of `+1/+2`."""
    terminal: str = ""
    """What the grammar takes it for."""

    @property
    def plural(self) -> bool:
        return self.form == "plural"


@final
class Pattern:
    """Some meanings, or whole classes of them: `word in det("a", "any") | NUMBER`."""

    __slots__ = ("keys",)

    def __init__(self, keys: frozenset[WordClass | tuple[WordClass, str]]) -> None:
        self.keys = keys

    def __contains__(self, word: Word | None) -> bool:
        return word is not None and (word[0] in self.keys or word[:2] in self.keys)

    def __or__(self, other: Pattern) -> Pattern:
        return _union(self, other)


@cache
def _union(first: Pattern, second: Pattern) -> Pattern:
    return Pattern(first.keys | second.keys)


@cache
def term(cls: WordClass, *values: str) -> Pattern:
    """Words of a class whose meanings come from a vocabulary. With no values, the whole class."""
    return Pattern(frozenset([(cls, value) for value in values] or [cls]))


def noun(*values: meanings.Noun) -> Pattern:
    return term("noun", *values)


def det(*values: meanings.Det) -> Pattern:
    return term("det", *values)


def predet(*values: meanings.Predet) -> Pattern:
    return term("predet", *values)


def pronoun(*values: meanings.Pronoun) -> Pattern:
    return term("pronoun", *values)


def adjective(*values: meanings.Adjective) -> Pattern:
    return term("adjective", *values)


def link(*values: meanings.Link) -> Pattern:
    return term("link", *values)


def post(*values: meanings.Post) -> Pattern:
    return term("post", *values)


def prep(*values: meanings.Prep) -> Pattern:
    return term("prep", *values)


def conj(*values: meanings.Conj) -> Pattern:
    return term("conj", *values)


def sub(*values: meanings.Sub) -> Pattern:
    return term("sub", *values)


def adverb(*values: meanings.Adverb) -> Pattern:
    return term("adverb", *values)


def aux(*values: meanings.Aux | Literal["be", "have"]) -> Pattern:
    return term("aux", *values)


def verb(*values: meanings.Verb) -> Pattern:
    return term("verb", *values)


def participle(*values: meanings.Verb) -> Pattern:
    return term("participle", *values)


def done(*values: meanings.Verb) -> Pattern:
    return term("done", *values)


def relative(*values: meanings.Verb) -> Pattern:
    return term("relative", *values)


def contact(*values: meanings.Verb) -> Pattern:
    return term("contact", *values)


def stat(*values: str) -> Pattern:
    return term("stat", *values)


NUMBER = term("number")
PAIR = term("pair")
LABEL = term("label")
NAME = term("name")
TAG = term("tag")
COLOR = term("color")
STATUS = term("status")
AFFLICTED = term("afflicted")
COUNTER = term("counter")
MATERIAL = term("material")
KEYWORD = term("keyword")

Preposition: TypeAlias = meanings.Prep | meanings.Link
Adverbial: TypeAlias = meanings.Adverb | meanings.Post | Literal["not"]
"""Away from a noun, a word such as "at random" belongs to the verb."""
Auxiliary: TypeAlias = meanings.Aux | Literal["be", "have"]
Action: TypeAlias = meanings.Verb | Literal["", "status"]
"""A clause's verb: none, or `status` for any status that is used as one."""
