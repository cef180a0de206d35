"""A set once it is read and compiled: what the checks, the publishers and the playtests work from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from cardwright.diagnostics import Diagnostic, Place, Severity
from cardwright.effects.abilities import Ability, Part
from cardwright.language.meaning.keywords.meanings import Meaning
from cardwright.model.card import Card
from cardwright.model.deck import Deck, Verdict
from cardwright.model.definition import GameDefinition, RuleValue
from cardwright.model.spelling import name_key
from cardwright.model.vocabulary import Keyword
from cardwright.sources.deck_list import DeckList
from cardwright.sources.entry import CardEntry
from cardwright.sources.nodes import Scalar


@dataclass(frozen=True, slots=True)
class CompiledAbility:
    text: str
    """Its plain words. The card has the text as written, markup and all."""
    name: str | None
    manual: bool
    """Marked as resolved by hand, or of a game that has no card language."""
    effect: Ability | None
    """None when it is manual or can't be read."""
    source: Scalar
    names: tuple[tuple[str, int, int], ...] = ()
    """The id and span of each card that the text names."""

    def place(self, start: int = 0, end: int | None = None) -> Place:
        """Where `text[start:end]` stands in its file."""
        return self.source.span(start, len(self.text) if end is None else end)


@dataclass(frozen=True, slots=True)
class CompiledCard:
    card: Card
    abilities: tuple[CompiledAbility, ...]
    entry: CardEntry
    """The card as it was written."""
    errors: tuple[Diagnostic, ...] = ()
    """Its faults, before `draft` makes warnings of them."""

    @property
    def complete(self) -> bool:
        """Its type is known, and it has a sound value for each of that type's fields."""
        return self.entry.complete

    @property
    def file(self) -> str:
        return self.entry.node.origin.file

    @property
    def tally(self) -> tuple[int, int, int]:
        """How many abilities it has, and how many of them are compiled and manual."""
        abilities = self.abilities
        return len(abilities), sum(a.effect is not None for a in abilities), sum(a.manual for a in abilities)

    def place(self, field: str = "name") -> Place:
        """Where a field's value stands; the name's place if the card doesn't give it."""
        return self.entry.place(field)

    def diagnostic(
        self, code: str, message: str, help: str, place: Place | None = None, severity: Severity = "warning"
    ) -> Diagnostic:
        return Diagnostic(code, message, help, place or self.place(), severity, self.card.name)


@dataclass(frozen=True, slots=True)
class CheckedDeck:
    deck: Deck
    file: str
    verdicts: tuple[Verdict, ...]
    diagnostics: tuple[Diagnostic, ...]
    listing: DeckList = field(compare=False, repr=False)
    """As it was written, to be judged again in another format."""

    @property
    def legal(self) -> bool:
        """Every line was understood and every limit is kept."""
        return all(v.ok for v in self.verdicts) and not any(d.is_error for d in self.diagnostics)


@dataclass(frozen=True)
class CardSet:
    definition: GameDefinition
    """With the project's own vocabulary and limits."""
    rules: Mapping[str, RuleValue]
    """Every switch."""
    cards: tuple[CompiledCard, ...]
    """In the order written, drafts and faulty cards too. The game's built-in cards are not here."""
    decks: tuple[CheckedDeck, ...]

    @cached_property
    def by_id(self) -> dict[str, CompiledCard]:
        return {compiled.card.id: compiled for compiled in self.cards}

    def named(self, name: str) -> CompiledCard | None:
        """The card of this name, in any case and with either apostrophe."""
        return self._by_name.get(name_key(name))

    def meaning_of(self, keyword: Keyword, card_type: str, number: int | None) -> Meaning | None:
        """What a keyword stands for on a type of card. Only a project knows."""
        return None

    def abilities_of(self, status: str) -> tuple[Part, ...]:
        """Those that a status gives its bearer, if the project has defined it."""
        return ()

    @cached_property
    def definition_findings(self) -> Mapping[str, list[Diagnostic]]:
        """By its key, what the lints find in each of a project's definitions."""
        return {}

    @cached_property
    def plain_uses(self) -> Mapping[str, tuple[CompiledAbility, ...]]:
        """By its key, the plainest lines that use each of a project's definitions, placed at that."""
        return {}

    @cached_property
    def _by_name(self) -> dict[str, CompiledCard]:
        return {name_key(compiled.card.name): compiled for compiled in reversed(self.cards)}
