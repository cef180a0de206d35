"""The words that a game adds to card text, with their inflections and reminder texts."""

import re
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

OPEN_LISTS = ("tags", "kingdoms", "counters", "materials")
"""The lists that a project may add to, since their words have no rules of their own."""

_BLANK = re.compile(r"\b(N|TARGET)\b")


class Term(BaseModel):
    """A word of the game. A definition may give just its name."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    forms: tuple[str, ...] = ()
    """Synonyms and irregular plurals; regular plurals need no entry."""
    reminder: str = ""
    id: str | None = Field(default=None, exclude_if=lambda id: id is None)
    """The engine's own word for it, where `words` has renamed it."""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: object) -> object:
        return {"name": value} if isinstance(value, str) else value

    @property
    def key(self) -> str:
        """How effects and scenarios spell the term: `death's mark`, `fir bolg`."""
        return self.id or self.name.lower()


class Status(Term):
    """A status. Its name and forms serve as nouns and as verbs: "Burn it"."""

    polarity: Literal["negative", "positive"]
    adjectives: tuple[str, ...] = ()
    """Words for a unit that has it: "Frozen"."""
    has: tuple[str, ...] = ()
    """Its bearer's abilities, in card text."""
    lasts: str = ""
    """`for good`, or as in `2 turns`. With neither, the game's own rule ends it."""
    until: str = ""
    """A trigger that ends it."""

    @property
    def texts(self) -> tuple[str, ...]:
        return (*self.has, self.until) if self.until else self.has

    @property
    def ending(self) -> str:
        """Its `lasts` and `until` as a sentence, if it has either."""
        until = re.sub(r"(?i)^until ", "", self.until).rstrip(".")
        ends = [self.lasts, until and f"until {until}"]
        return f"It lasts {', or '.join(filter(None, ends))}." * any(ends)


class Keyword(BaseModel):
    """A designer's own word, defined in card text by one of `does`, `has`, `when` and `if`.

    It has none if its definition is faulty, or if its game has no engine and it is only explained.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, serialize_by_alias=True)

    name: str
    """It may hold `N`, for an amount, and `TARGET`, for units: `Spell Damage +N`."""
    does: str = ""
    """An instruction."""
    has: tuple[str, ...] = ()
    """An ability, or a list of them."""
    when: str = ""
    """A trigger."""
    if_: str = Field(default="", alias="if")
    """A condition."""
    forms: tuple[str, ...] = ()
    """Other spellings of its word, such as an irregular past."""
    reminder: str = ""
    """By default, the definition."""
    id: str | None = Field(default=None, exclude_if=lambda id: id is None)
    """The engine's own word for it, where `words` has renamed it."""

    @property
    def stem(self) -> str:
        """The words before any blank or mark: `Spell Damage`."""
        return _BLANK.split(self.name)[0].strip().rstrip(" :+-([")

    @property
    def key(self) -> str:
        """How effects spell it."""
        return self.id or self.stem.lower()

    @property
    def pattern(self) -> str:
        """The rest of the name, in lower case but for its blanks."""
        return "".join(
            piece if _BLANK.fullmatch(piece) else piece.lower()
            for piece in _BLANK.split(self.name.strip()[len(self.stem) :])
        )

    @property
    def takes_amount(self) -> bool:
        return "N" in _BLANK.findall(self.name)

    @property
    def takes_target(self) -> bool:
        return "TARGET" in _BLANK.findall(self.name)

    @property
    def is_label(self) -> bool:
        """Whether it may stand before a colon."""
        return bool(self.when or self.if_)

    @property
    def texts(self) -> tuple[str, ...]:
        return self.has or (self.does or self.when or self.if_,)

    def written(self, amount: object = "N", target: str = "TARGET") -> str:
        return _filled(self.name, amount, target)

    def reminder_text(self, amount: object = "N", target: str = "TARGET") -> str:
        is_opened = re.match(r"(?i)(when|whenever|at|on|if|unless|the first time)\b", self.texts[0])
        opening = "" if is_opened or not self.is_label else "When " if self.when else "If "
        defined = (opening + " ".join(self.texts)).strip()
        sentence = defined[:1].upper() + defined[1:] + "." * (defined[-1:] not in ("", "."))
        return _filled(self.reminder or sentence, amount, target)


def _filled(text: str, amount: object, target: str) -> str:
    return _BLANK.sub(lambda blank: str(amount) if blank[0] == "N" else target, text)


class Vocabulary(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    stats: tuple[Term, ...] = ()
    statuses: tuple[Status, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    colors: tuple[Term, ...] = ()
    tags: tuple[Term, ...] = ()
    kingdoms: tuple[Term, ...] = ()
    counters: tuple[Term, ...] = ()
    materials: tuple[Term, ...] = ()
    terms: tuple[Term, ...] = ()
    """Rules words that only need explaining: "carry-over", "long reach"."""
    words: tuple[str, ...] = ()
    """Words and phrases that proofreading accepts. They mean nothing to the compiler."""
