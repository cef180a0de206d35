"""A word with its meaning, and patterns that say which words are wanted."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias, TypeVar, final

from cardwright.language.lexing import meanings

WordClass: TypeAlias = Literal[
    # From the word lists.
    "verb", "aux", "sub", "conj", "det", "predet", "pronoun", "noun", "adjective", "prep", "link", "post",
    "adverb", "keyword", "rarity",
    # From a project's vocabulary and cards.
    "stat", "status", "afflicted", "color", "tag", "kingdom", "counter", "material", "name",
    # An ability in quotation marks.
    "quotation",
    # A verb inside a noun phrase: "the summoned Troop", "Gems recycled", "that died", "damage it takes".
    "participle", "done", "relative", "contact",
    "number", "pair", "fraction", "label", "stop", "colon", "bullet", "bracket", "possessive", "unknown", "",
]  # fmt: skip
Terminal: TypeAlias = Literal[
    # In a noun phrase. One with no noun ends in a BARE word: "deal 3", "is Burning".
    "PREDET", "DET", "NUMBER", "MODIFIER", "MOD_CONJ", "NOUN", "BARE", "PRONOUN", "POSSESSIVE",
    # After a noun.
    "LINK", "POSTWORD", "CONTACT", "CONTACT_VERB", "CONJ",
    # In a clause.
    "VERB", "AUX", "PREP", "ADVERB", "COMMA", "LPAR", "RPAR",
    # Between clauses.
    "JOIN", "SUB", "STOP", "LBRACKET", "RBRACKET", "UNKNOWN", "",
]  # fmt: skip
Meaning = TypeVar("Meaning", contravariant=True)


class Located(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


class Span(NamedTuple):
    start: int
    end: int


class Sense(NamedTuple):
    """One meaning of a spelling."""

    cls: WordClass
    value: str
    form: str = ""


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
    terminal: Terminal = ""
    """What the grammar takes it for."""
    inner: tuple[Word, ...] = ()
    """Of a clause that stands as one word: the word that opens it, and then its own."""

    @property
    def plural(self) -> bool:
        return self.form == "plural"

    def tagged(self, terminal: Terminal) -> Word:
        return tuple.__new__(Word, self[:7] + (terminal, self[8]))


NOTHING = Word("", "")
THIS_TURN, THIS_GAME = 1, 2
"""The `number` of a past verb that has taken in its time."""
_MARGIN = [NOTHING] * 5


def padded(words: Sequence[Word]) -> list[Word]:
    """A copy in which a look a few places past either end finds `NOTHING`."""
    return [*words, *_MARGIN]


@final
class Pattern:
    """Some meanings, or whole classes of them: `word in det("a", "any") | NUMBER`."""

    __slots__ = ("_values", "keys")

    def __init__(self, keys: frozenset[WordClass | tuple[WordClass, str]]) -> None:
        self.keys = keys
        self._values: dict[WordClass, set[str]] = {}
        """For each class, the meanings that are wanted. None are listed if all of them are."""
        for key in keys:
            cls, value = (key, None) if isinstance(key, str) else key
            values = self._values.setdefault(cls, set())
            if value is not None and cls not in keys:
                values.add(value)

    @property
    def classes(self) -> frozenset[WordClass]:
        return frozenset(self._values)

    def __contains__(self, word: Word | Sense | None) -> bool:
        if word is None or word.cls not in self._values:
            return False
        values = self._values[word.cls]
        return not values or word.value in values

    def first_in(self, words: Iterable[Word]) -> Word | None:
        wanted = self._values
        for word in words:
            if word.cls in wanted and (not (values := wanted[word.cls]) or word.value in values):
                return word
        return None

    @cache  # noqa: B019 (patterns are constants)
    def __or__(self, other: Pattern) -> Pattern:
        return Pattern(self.keys | other.keys)


@cache
def _pattern(cls: WordClass, *values: str) -> Pattern:
    return Pattern(frozenset((cls, value) for value in values) if values else frozenset([cls]))


def term(cls: WordClass, *values: str) -> Pattern:
    """Words of a class whose meanings come from a vocabulary. With no values, the whole class."""
    return _pattern(cls, *values)


@cache
def classes(*names: WordClass) -> Pattern:
    """Every word of these classes."""
    return Pattern(frozenset(names))


class _OfClass(Protocol[Meaning]):
    def __call__(self, *values: Meaning) -> Pattern:
        """The words with these meanings. With none, the whole class."""


def _of_class(cls: WordClass) -> _OfClass[Any]:
    return cache(lambda *values: _pattern(cls, *values))


noun: _OfClass[meanings.Noun] = _of_class("noun")
det: _OfClass[meanings.Det] = _of_class("det")
predet: _OfClass[meanings.Predet] = _of_class("predet")
pronoun: _OfClass[meanings.Pronoun] = _of_class("pronoun")
adjective: _OfClass[meanings.Adjective] = _of_class("adjective")
link: _OfClass[meanings.Link] = _of_class("link")
post: _OfClass[meanings.Post] = _of_class("post")
prep: _OfClass[meanings.Prep] = _of_class("prep")
conj: _OfClass[meanings.Conj] = _of_class("conj")
sub: _OfClass[meanings.Sub] = _of_class("sub")
adverb: _OfClass[meanings.Adverb] = _of_class("adverb")
aux: _OfClass[meanings.Aux | Literal["be", "have"]] = _of_class("aux")
verb: _OfClass[meanings.Verb] = _of_class("verb")
participle: _OfClass[meanings.Verb] = _of_class("participle")
done: _OfClass[meanings.Verb] = _of_class("done")
relative: _OfClass[meanings.Verb] = _of_class("relative")
contact: _OfClass[meanings.Verb] = _of_class("contact")
stat: _OfClass[str] = _of_class("stat")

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
QUOTATION = term("quotation")

Preposition: TypeAlias = meanings.Prep | meanings.Link
Adverbial: TypeAlias = meanings.Adverb | meanings.Post | Literal["not"]
"""Away from a noun, a word such as "at random" belongs to the verb."""
Auxiliary: TypeAlias = meanings.Aux | Literal["be", "have"]
Action: TypeAlias = meanings.Verb | Literal["", "status"]
"""A clause's verb: none, or `status` for any status that is used as one."""
