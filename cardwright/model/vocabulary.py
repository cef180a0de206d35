"""The words that a game adds to card text, with their inflections and reminder texts."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, model_validator

OPEN_LISTS = ("tags", "kingdoms", "counters", "materials")
"""The lists that a project may add to, since their words have no rules of their own."""


class Term(BaseModel):
    """A word of the game. A definition may give just its name."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    forms: tuple[str, ...] = ()
    """Synonyms and irregular plurals; regular plurals need no entry."""
    reminder: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: object) -> object:
        return {"name": value} if isinstance(value, str) else value

    @property
    def key(self) -> str:
        """How effects and scenarios spell the term: `death's mark`, `fir bolg`."""
        return self.name.lower()


class Status(Term):
    """A status. Its name and forms serve as nouns and as verbs: "Burn it"."""

    polarity: Literal["negative", "positive"]
    adjectives: tuple[str, ...] = ()
    """Words for a unit that has it: "Frozen"."""


class Vocabulary(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    stats: tuple[Term, ...] = ()
    statuses: tuple[Status, ...] = ()
    colors: tuple[Term, ...] = ()
    tags: tuple[Term, ...] = ()
    kingdoms: tuple[Term, ...] = ()
    counters: tuple[Term, ...] = ()
    materials: tuple[Term, ...] = ()
    terms: tuple[Term, ...] = ()
    """Rules words that only need explaining: "carry-over", "long reach"."""
    words: tuple[str, ...] = ()
    """Words and phrases that proofreading accepts. They mean nothing to the compiler."""
