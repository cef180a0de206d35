"""Where a text names keywords and statuses, and what they stand for there. The text need not compile."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from cardwright.language.lexing.lexicon import form_of, inflections
from cardwright.model.spelling import word_key
from cardwright.model.vocabulary import Keyword, Status, Vocabulary

Mechanic: TypeAlias = Keyword | Status
Span: TypeAlias = tuple[int, int]

_LONGEST_ENDING = 4
_NUMBERS = "one|two|three|four|five|six|seven|eight|nine|ten"


class Use(NamedTuple):
    mechanic: Mechanic
    start: int
    end: int
    """Of its word alone."""
    form: str | None = ""
    """`s`, `past` or `ing`, if it is inflected. None for a synonym."""
    amount: str = "N"
    whole_end: int = 0
    """Past its number and marks, if they follow at once."""

    @property
    def name(self) -> str:
        """With its number, and without its target."""
        if isinstance(self.mechanic, Status):
            return self.mechanic.name
        return self.mechanic.written(self.amount, "…").removesuffix(" …")

    @property
    def reminder(self) -> str:
        if isinstance(self.mechanic, Status):
            return self.mechanic.reminder
        return self.mechanic.reminder_text(self.amount, "the target")

    @property
    def definition(self) -> str:
        """What it stands for, whatever its reminder says; or that, if it is not defined in card text."""
        if isinstance(status := self.mechanic, Status):
            does = " ".join(status.has) or status.reminder.removesuffix(status.ending).rstrip()
            return f"{does} {status.ending}".strip()
        bare = self.mechanic.model_copy(update={"reminder": ""})
        return self._replace(mechanic=bare).reminder or self.reminder


def stem_of(mechanic: Mechanic) -> str:
    return mechanic.stem if isinstance(mechanic, Keyword) else mechanic.name


def inflected(mechanic: Mechanic, stem: str) -> dict[str, str]:
    """A stem's forms, if it were this mechanic's: "Digs Deep", but "Mana Burns"."""
    if isinstance(mechanic, Status):
        before, space, last = stem.rpartition(" ")
        return {form: before + space + word for form, word in inflections(last).items()}
    if mechanic.has or mechanic.is_label:
        return {"": stem}
    first, space, after = stem.partition(" ")
    return {form: word + space + after for form, word in inflections(first).items()}


def spellings_of(mechanic: Mechanic) -> dict[str, str | None]:
    """Each with its form."""
    stem = stem_of(mechanic)
    found: dict[str, str | None] = {}
    for word in (*mechanic.forms, *(mechanic.adjectives if isinstance(mechanic, Status) else ())):
        is_irregular = word[:1].lower() == stem[:1].lower() and len(word) <= len(stem) + _LONGEST_ENDING
        found[word] = form_of(word) if is_irregular else None
    return found | {word: form for form, word in reversed(inflected(mechanic, stem).items())}


def _pattern(spelling: str) -> str:
    return r"[\s-]+".join(re.escape(word).replace("'", "['’]") for word in re.split(r"[\s-]+", spelling))


class MechanicWords:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.mechanics: tuple[Mechanic, ...] = (*vocabulary.statuses, *vocabulary.keywords)
        spelt = {
            word: (mechanic, form)
            for mechanic in self.mechanics
            for word, form in spellings_of(mechanic).items()
            if word.strip()
        }
        self._spelt = {word_key(word): found for word, found in spelt.items()}
        # A longer term that holds one of these words is no use of it.
        terms = (*vocabulary.terms, *vocabulary.tags, *vocabulary.kingdoms)
        longer = [term.name for term in terms] + [f"{term.name} Counter" for term in vocabulary.counters]
        words = sorted({*spelt, *filter(str.strip, longer)}, key=lambda word: (-len(word), word))
        self._word = re.compile(
            rf"(?<!\w)(?:{'|'.join(map(_pattern, words)) or '(?!)'})(?!\w)", re.IGNORECASE
        )
        self._counted = "|".join(["damage", *(_pattern(stat.name) for stat in vocabulary.stats)])

    def uses(self, text: str, names: Iterable[Span] = ()) -> Iterator[Use]:
        """`names` are the spans that name cards. One that is just the mechanic's word is still a use."""
        names = list(names)
        for found in self._word.finditer(text):
            start, end = found.span()
            in_name = any(a <= start and end <= b and (a, b) != (start, end) for a, b in names)
            if not in_name and (known := self._spelt.get(word_key(found[0]))):
                yield self._numbered(Use(known[0], start, end, known[1], whole_end=end), text)

    def _numbered(self, use: Use, text: str) -> Use:
        keyword = use.mechanic
        if not (isinstance(keyword, Keyword) and keyword.takes_amount):
            return use
        lead, _, tail = keyword.pattern.partition("N")
        marks = "".join(rf"(?:\s*{re.escape(mark)})?" for mark in re.findall(r"\w+|\S", lead))
        # In "Give each ally with Thorns 2 Armor", the number is the Armor's.
        counts_next = "" if keyword.does else rf"(?! (?:{self._counted})\b)"
        closing = rf"(?:{re.escape(tail)})?" if "TARGET" not in tail else ""
        before = r"[^.:;]*?\s" + _pattern(lead.partition("TARGET")[2].strip()) if "TARGET" in lead else marks
        pattern = re.compile(
            rf"{before}\s*(\d+|(?-i:[XN])|{_NUMBERS})\b{counts_next}{closing}", re.IGNORECASE
        )
        if (found := pattern.match(text, use.end)) is None:
            return use
        return use._replace(amount=found[1], whole_end=use.end if "TARGET" in lead else found.end())

    def at_any_depth(self, uses: Iterable[Use]) -> list[Use]:
        """These, and then those in their definitions: one for each mechanic and number."""
        found: dict[tuple[Mechanic, str], Use] = {}
        pending = list(uses)
        for use in pending:
            if found.setdefault((use.mechanic, use.amount), use) is use and any(use.mechanic.texts):
                pending += self.uses(use.definition)
        return list(found.values())


@lru_cache(maxsize=8)
def mechanic_words(vocabulary: Vocabulary) -> MechanicWords:
    return MechanicWords(vocabulary)
