"""What saying one ability needs to remember: the game's words, and what each variable is called."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.abilities import Ability
from cardwright.effects.rules import Rule
from cardwright.language.lexing.lexicon import Lexicon, plural_of
from cardwright.language.lexing.scanner import LABELS, CardNames
from cardwright.language.meaning.dialect import Dialect
from cardwright.language.reading import Bearer

Style = Literal["pronouns", "nouns", "labels"]
"""How to refer back: "it", "that enemy", or a letter. Only letters are always unambiguous."""
_COUNTED = ("point", "slot", "crystal", "coin", "gem", "orb", "shard", "token")
"""Resources that have a plural, as mana and gold have not."""


@dataclass(frozen=True, slots=True)
class Held:
    """What a variable holds."""

    noun: str
    plural: bool = False


def _none(*_: object) -> None:
    return None


class Manner(NamedTuple):
    """A game's own wordings. Each gives None for what it leaves to the shared ones."""

    as_read: Callable[[Ability], Ability] = lambda effect: effect
    """An effect as it stood before the dialect's last changes."""
    line: Callable[[Voice, Ability], str | None] = _none
    merged: Callable[[Voice, tuple[st.Step, ...]], tuple[str, int] | None] = _none
    """One clause for the first few of some steps, and how many those are."""
    step: Callable[[Voice, st.Step], str | None] = _none
    rule: Callable[[Voice, Rule, bool], str | None] = _none
    event: Callable[[Voice, ex.Event], str | None] = _none
    tallied: Callable[[Voice, ex.Event, bool], str | None] = _none
    condition: Callable[[Voice, ex.Condition, bool], str | None] = _none
    things: Callable[[Voice, ex.Selector, str], str | None] = _none
    adjective: Callable[[Voice, ex.Filter], str | None] = _none
    choice: Callable[[Voice, st.Choose], tuple[str, Held] | None] = _none


@dataclass(slots=True)
class Voice:
    dialect: Dialect
    lexicon: Lexicon
    bearer: Bearer
    names: CardNames | None
    style: Style
    manner: Manner
    held: dict[int, Held] = field(default_factory=dict)
    inline: dict[int, str] = field(default_factory=dict)
    """A choice's own words, waiting for the first mention of its variable."""
    events: tuple[ex.Event, ...] = ()
    needs_trigger: bool = False
    """Instructions with no trigger would not be read as the Passive Phase's."""
    has_referred: bool = False
    """Something has been said for which a pronoun could stand."""

    def uses_pronoun(self) -> bool:
        """Asked wherever one could stand."""
        self.has_referred = True
        return self.style == "pronouns"

    def word(self, noun: str, plural: bool = False) -> str:
        printed = self.dialect.capitals.get(noun, noun)
        return plural_of(printed) if plural else printed

    def term(self, cls: str, key: str) -> str:
        printed = self.lexicon.printed.get((cls, key), key)
        return (
            printed.lower() if cls == "material" or (cls == "stat" and self.dialect.stat_pairs) else printed
        )

    def keyword(self, key: str, amount: str = "") -> str:
        """With no amount, its word alone."""
        return self.lexicon.keywords[key].written(amount) if amount else self.term("keyword", key)

    def resource(self, name: str, plural: bool = True) -> str:
        if name in self.dialect.resources:
            return self.word(name, plural and self.word(name).lower().endswith(_COUNTED))
        return f"{self.term('counter', name)} Counter{'s' * plural}"

    def label(self, var: int) -> str:
        return LABELS[var % len(LABELS)]

    def naming(self, var: int | None, held: Held) -> str:
        """Note what a variable holds, and give the words that label it."""
        if var is None:
            return ""
        self.held[var] = held
        return f" (call it {self.label(var)})" if self.style == "labels" else ""

    def reference(self, var: int) -> str:
        if var in self.inline:
            return self.inline.pop(var)
        held = self.held.get(var, Held("target"))
        if self.style == "labels":
            return self.label(var)
        if self.uses_pronoun():
            return "them" if held.plural else "it"
        return f"{'those' if held.plural else 'that'} {self.word(held.noun, held.plural)}"


def article(words: str) -> str:
    is_vowel = words[0].lower() in "aeiou8" and not words.startswith(("unit", "unique"))
    return f"{'an' if is_vowel else 'a'} {words}"


def listed(words: list[str], conjunction: str) -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def sentence(clause: str) -> str:
    if clause.endswith('."'):
        return clause[0].upper() + clause[1:]
    return (
        f"{clause[0].upper()}{clause[1:]}."
        if not clause.endswith(".]")
        else f"{clause[0].upper()}{clause[1:-2]}]."
    )
