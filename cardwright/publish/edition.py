"""A project as players may see it. Everything that is published starts from here."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import PurePosixPath
from typing import Protocol, TypeVar

from cardwright.checks.compiled import CheckedDeck, CompiledCard
from cardwright.effects.abilities import Ability
from cardwright.effects.steps import Described
from cardwright.model.card import Card
from cardwright.model.layouts import TextLayer
from cardwright.model.spelling import nearest
from cardwright.project.project import Project, deck_keys
from cardwright.publish.described import described_cards
from cardwright.publish.face.compose import Designer
from cardwright.publish.face.faces import Faces
from cardwright.publish.face.fonts import Measure, measured, typefaces
from cardwright.publish.face.wording import one_line
from cardwright.publish.glossary import CardMentions
from cardwright.publish.names import readable_stems
from cardwright.publish.own_files import OwnFiles
from cardwright.publish.tokens import Tokens
from cardwright.sources.card_index import CardIndex
from cardwright.sources.deck_writer import deck_text

T = TypeVar("T")


class Progress(Protocol):
    """Passes items through, and may show how many of them have gone by."""

    def __call__(self, items: Iterable[T], label: str, total: int) -> Iterator[T]: ...


def unwatched(items: Iterable[T], label: str, total: int) -> Iterator[T]:
    return iter(items)


def _named_cards(project: Project, drafts: bool) -> Iterator[CompiledCard]:
    for compiled in project.cards:
        card = compiled.card
        if card.name and (drafts or not card.draft):
            written = str(compiled.entry.rejected.get("type", ""))
            kind = card.type or nearest(written, project.definition.types) or project.compiler.ordinary_type
            # Without a type, its abilities were read as an ordinary card's.
            as_read = card.type or kind == project.compiler.ordinary_type
            abilities = (
                compiled.abilities if as_read else tuple(replace(a, effect=None) for a in compiled.abilities)
            )
            yield replace(compiled, card=replace(card, type=kind), abilities=abilities)


class Edition:
    def __init__(
        self,
        project: Project,
        drafts: bool = False,
        low_ink: bool = False,
        faulty: bool = False,
        measure: Measure = measured,
    ) -> None:
        """With `faulty`, for the designer's eyes, a card with a typo is shown as far as it can be read."""
        self.project = project
        self.definition = project.definition
        self.drafts = drafts
        self.low_ink = low_ink
        self._measure = measure
        self.files = OwnFiles(project.root)
        self.cards: list[Card] = []
        """The set's own cards in the order written, without their notes and extra data."""
        self.effects: dict[str, tuple[Ability | None, ...]] = {}
        """By card id, one for each ability; None for one that is resolved by hand."""
        for compiled in _named_cards(project, drafts) if faulty else project.published_cards(drafts):
            if compiled.card.id not in self.effects:
                self.cards.append(replace(compiled.card, notes=None, extra={}, allow=()))
                self.effects[compiled.card.id] = tuple(ability.effect for ability in compiled.abilities)
        held = {*self.effects, *(card.id for card in self.definition.built_in_cards)}
        self.decks = [deck for deck in project.decks if deck.deck.counts.keys() <= held]

    @cached_property
    def _described(self) -> dict[Described, Card]:
        return described_cards(self.project, self.effects.values())

    @cached_property
    def by_id(self) -> dict[str, Card]:
        """Every card that has a face: the game's, the set's, and the tokens that the set's texts describe."""
        cards = (*self.definition.built_in_cards, *self.cards, *self._described.values())
        return {card.id: card for card in cards}

    @cached_property
    def all_effects(self) -> dict[str, tuple[Ability | None, ...]]:
        """`effects`, and those of the described tokens."""
        return self.effects | {card.id: token.abilities for token, card in self._described.items()}

    @cached_property
    def designer(self) -> Designer:
        design = self.project.design
        theme, layers = design.theme([]), (layer for layout in design.layouts for layer in layout.layers)
        families = (layer.font for layer in layers if isinstance(layer, TextLayer) and layer.font)
        fonts = typefaces(theme.fonts, families, lambda path: self.files.read(path) or b"", self._measure)
        title, version = self.project.title, self.project.version
        names = CardMentions(self.project.by_id[card.id] for card in self.cards)
        return Designer(
            self.definition,
            theme,
            fonts,
            title,
            version,
            self.files.art,
            self.low_ink,
            names,
            self.files.picture,
        )

    @cached_property
    def faces(self) -> Faces:
        return Faces(self.designer, self.project.design, self.files, self.by_id)

    @cached_property
    def tokens(self) -> Tokens:
        return Tokens(self.project, self.by_id, self.all_effects, self._described)

    def contents(self, deck: CheckedDeck) -> dict[str, list[tuple[Card, int]]]:
        """A deck's cards and their counts, for each zone that has any."""
        zones = {
            zone: [(self.by_id[entry.card.id], entry.count) for entry in deck.deck.zone(zone)]
            for zone in self.definition.zones
        }
        return {zone: entries for zone, entries in zones.items() if entries}

    @cached_property
    def card_index(self) -> CardIndex:
        """Of the whole project, as that is what a list that we write is read back against."""
        return CardIndex(self.definition, (compiled.card for compiled in self.project.cards))

    def deck_text(self, deck: CheckedDeck) -> str:
        """The list to copy."""
        sections = [(self.definition.zones[zone].label, held) for zone, held in self.contents(deck).items()]
        return deck_text(sections, deck.deck.unknown, self.card_index, deck.deck.format)

    def deck_title(self, deck: CheckedDeck) -> str:
        """A deck that is named only by its file gets a capital, and spaces for its hyphens."""
        name = one_line(deck.deck.name)
        if name != PurePosixPath(deck.file).stem or not name.islower():
            return name
        return name.replace("-", " ").replace("_", " ").capitalize()

    def deck_stem(self, deck: CheckedDeck) -> str:
        return self._deck_stems[deck.file]

    @cached_property
    def deck_keys(self) -> dict[str, str]:
        """By file, what each deck's address is made from."""
        return deck_keys(self.decks)

    @cached_property
    def _deck_stems(self) -> dict[str, str]:
        readable = readable_stems(self.deck_keys.values())
        return {file: readable[name] for file, name in self.deck_keys.items()}
