"""Compiles once the texts that differ only in their numbers, statuses, tags, colors and kingdoms.

The binder is given a blank for each, and the effect is filled in afterwards. A term's blank is a made-up
term, as a project's own would be. A number's blank notes all that it is asked, and the effect then serves
for any number that would have answered alike.
"""

import operator
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from cardwright.effects.node import VALUES
from cardwright.language.lexicon import Lexicon
from cardwright.language.syntax import Word

T = TypeVar("T")
Filler = Callable[[Mapping[str, object]], Any]
Answer = tuple[Callable[[Any, Any], object], str, Any, object]
"""A comparison, of a blank with another blank or with a number, and how it came out."""

SPECIAL_TERMS = ("barrier", "burn", "poison", "rogue")
"""The terms that the language knows by name, and that no blank can stand for."""
_CLASSES = {"status": "status", "afflicted": "status", "tag": "tag", "color": "color", "kingdom": "kingdom"}
_TOKEN = re.compile(r"([A-Za-z]+|(?<=[ +])[1-9][0-9]?(?= [A-Za-z]|[.,](?![0-9])|$))")


class Blanks:
    """Those of one text, while it is being bound."""

    def __init__(self, places: Mapping[int, str], values: Mapping[str, Any]) -> None:
        self.places, self.values = places, values
        self.answers: set[Answer] = set()

    def put_in(self, words: list[Word], offset: int = 0) -> list[Word]:
        """The text that the places count from starts at `offset` in the line."""
        for at, blank in self.places.items():
            word = next((word for word in words if word.start <= at + offset < word.end), Word("", ""))
            is_whole = word.start == at + offset
            if word.cls == "number" and word.high is None and blank.endswith("number"):
                word.number = _Number(blank, self)  # type: ignore[assignment]
            elif is_whole and word.cls in _CLASSES:
                word.value = blank
            elif is_whole and word.cls == "verb" and word.value.startswith("status:"):
                word.value = f"status:{blank}"
            else:
                self.value_of(blank)
        return words

    def value_of(self, blank: str) -> Any:
        """Knowing it makes the reading good for this value alone."""
        self.answers.add((operator.eq, blank, self.values[blank], True))
        return self.values[blank]


def _comparing(compare: Callable[[Any, Any], bool]) -> Callable[["_Number", object], bool]:
    def method(number: "_Number", other: object) -> bool:
        values = number.blanks.values
        against = other.blank if isinstance(other, _Number) else other
        answer = compare(values[number.blank], values[other.blank] if isinstance(other, _Number) else other)
        if isinstance(other, _Number | int):
            number.blanks.answers.add((compare, number.blank, against, answer))
        return answer

    return method


def _using(use: Callable[..., Any]) -> Callable[..., Any]:
    return lambda number, *others: use(number.blanks.value_of(number.blank), *others)


class _Number:
    """Not an `int`, so that nothing can use its value unnoticed: any other arithmetic is a `TypeError`."""

    def __init__(self, blank: str, blanks: Blanks) -> None:
        self.blank, self.blanks = blank, blanks

    __eq__, __lt__, __le__ = _comparing(operator.eq), _comparing(operator.lt), _comparing(operator.le)
    __gt__, __ge__ = _comparing(operator.gt), _comparing(operator.ge)
    __hash__, __repr__, __index__ = _using(hash), _using(repr), _using(int)
    __add__ = __radd__ = _using(operator.add)
    __mul__ = __rmul__ = _using(operator.mul)
    __sub__ = _using(operator.sub)

    def __deepcopy__(self, memo: object) -> "_Number":
        return self


class _Slot(NamedTuple):
    """A word that a blank may stand for."""

    cls: str
    value: Any
    grammar: str = ""
    """Equal for words that differ in nothing but their value."""


class Forms(Generic[T]):
    """What texts compile to, with their blanks. A `T` is a node, or a tuple that holds some."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._slots, self._fixed = _slots(lexicon)
        self._forms: dict[object, list[tuple[set[Answer], Filler]]] = {}

    def compiled(self, text: str, context: object, compile: Callable[[Blanks], T | None]) -> T | None:
        """None if the text must be compiled as it stands. `context` is all else that the result rests on."""
        pieces = _TOKEN.split(text)
        words = [*map(str.lower, pieces[1::2])] if text.isascii() else []
        slots = {2 * at + 1: slot for at, slot in enumerate(map(self._slots.get, words)) if slot}
        fixed = [term for word in self._fixed.keys() & words for term in self._fixed[word]]
        shape, blanks, values = [*pieces], {}, {}
        for at, slot in slots.items():
            blank = f"\0{at}number" if slot.cls == "number" else self._blank(slot, [*slots.values()], fixed)
            blanks[at], values[blank], shape[at] = blank, slot.value, blank + slot.grammar
        forms = self._forms.setdefault((context, "".join(shape)), [])
        fill = next((fill for answers, fill in forms if _answer_alike(values, answers)), None)
        if fill is None:
            given = Blanks({sum(map(len, pieces[:at])): blank for at, blank in blanks.items()}, values)
            fill = _form(compile, given)
            forms.append((given.answers, fill))
        found: T | None = fill(values)
        return found

    def _blank(self, term: _Slot, slots: list[_Slot], fixed: list[_Slot]) -> str:
        """It sorts among the text's other terms of its class as the term does, since effects are sorted."""
        after = max([value for cls, value, _ in fixed if cls == term.cls and value < term.value], default="")
        rank = len({value for cls, value, _ in slots if cls == term.cls and value < term.value})
        if term.cls != "status":
            return f"{after}\0{rank:03}{term.cls}"
        polarity = self._lexicon.polarity[term.value]
        # The binder asks whether a status harms.
        self._lexicon.polarity[blank := f"{after}\0{rank:03}{polarity}"] = polarity
        return blank


def _answer_alike(values: Mapping[str, object], answers: set[Answer]) -> bool:
    return all(ask(values[blank], values.get(other, other)) == was for ask, blank, other, was in answers)


@lru_cache(maxsize=8)
def _slots(lexicon: Lexicon) -> tuple[dict[str, _Slot], dict[str, list[_Slot]]]:
    """The words that a blank can stand for; and every other term, by its first word."""
    slots = {str(number): _Slot("number", number) for number in range(1, 100)}
    fixed: dict[str, list[_Slot]] = {}
    in_phrases = {piece for spelling in lexicon.senses if len(spelling) > 1 for piece in spelling}
    senses = [sense for meanings in lexicon.senses.values() for sense in meanings.values()]
    ambiguous = {*SPECIAL_TERMS, *(sense.value for sense in senses if sense.cls not in _CLASSES)}
    for (word, *_), meanings in lexicon.senses.items():
        for term in (sense for sense in meanings.values() if sense.cls in _CLASSES):
            own = [
                (s.cls, s.form) for s in meanings.values() if s.value.removeprefix("status:") == term.value
            ]
            slot = _Slot(_CLASSES[term.cls], term.value, repr(own))
            if word in in_phrases or term.value in ambiguous or len(own) < len(meanings):
                fixed.setdefault(word, []).append(slot)
            else:
                slots[word] = slot
    # A term that one spelling leaves in place must have no blank under another.
    kept = {slot.value for terms in fixed.values() for slot in terms}
    fixed |= {word: [slot] for word, slot in slots.items() if slot.value in kept}
    return {word: slot for word, slot in slots.items() if not (word in in_phrases or word in fixed)}, fixed


def _form(compile: Callable[[Blanks], object], blanks: Blanks) -> Filler:
    try:
        form = compile(blanks)
    except TypeError:  # arithmetic that a number's blank has no method for
        form = None
    return _filler(form, set(blanks.values)) or (lambda values: form)


def _filler(value: Any, blanks: set[str]) -> Filler | None:
    """What rebuilds only the parts of a value that hold a blank; None if none does."""
    kind = type(value)
    if kind is _Number:
        return operator.itemgetter(value.blank)
    if kind is str:
        return operator.itemgetter(value) if value in blanks else None
    parts = value if isinstance(value, tuple) else VALUES[kind](value) if kind in VALUES else ()
    fillers = [(at, fill) for at, part in enumerate(parts) if (fill := _filler(part, blanks))]
    if not fillers:
        return None

    def filled(values: Mapping[str, object]) -> Any:
        new = list(parts)
        for at, fill in fillers:
            new[at] = fill(values)
        return tuple(new) if kind is tuple else kind(*new)

    return filled
