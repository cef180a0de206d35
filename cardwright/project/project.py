"""A loaded project."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from cardwright.checks.compiled import CardSet, CheckedDeck, CompiledAbility, CompiledCard
from cardwright.diagnostics import Diagnostic, in_order
from cardwright.effects.abilities import Part
from cardwright.effects.bundle import Bundle, BundleCard, BundleDeck
from cardwright.language.meaning.keywords.meanings import Meaning
from cardwright.model.card import Card
from cardwright.model.deck import Deck
from cardwright.model.definition import RuleValue
from cardwright.model.vocabulary import Keyword
from cardwright.model.withholding import naming_only
from cardwright.project.definition_lints import definition_findings, plain_uses
from cardwright.project.definitions import bundle_ability, bundle_blanks, bundle_statuses, status_abilities
from cardwright.project.design import Design
from cardwright.project.settings import Settings

if TYPE_CHECKING:
    from cardwright.project.compiler import Compiler


@dataclass(frozen=True)
class Project(CardSet):
    root: Path
    settings: Settings
    diagnostics: tuple[Diagnostic, ...]
    """In order of place, with `draft`, `allow` and `lint.ignore` applied."""
    compiler: Compiler
    """Has the project's `language`, and the `names` of its cards."""
    notes: tuple[str, ...] = ()
    """Things worth saying that are no fault, such as which worksheets were skipped."""
    has_source: bool = True
    """False for a published set, whose cards can't be compiled again."""

    @property
    def title(self) -> str:
        return self.settings.title

    @property
    def version(self) -> str:
        return self.settings.version

    @property
    def errors(self) -> tuple[Diagnostic, ...]:
        return tuple(diagnostic for diagnostic in self.diagnostics if diagnostic.is_error)

    @cached_property
    def design(self) -> Design:
        return Design(self, self.root)

    def meaning_of(self, keyword: Keyword, card_type: str, number: int | None) -> Meaning | None:
        language = self.compiler.language
        return language.meaning_of(keyword, card_type, number, self.compiler.names) if language else None

    def abilities_of(self, status: str) -> tuple[Part, ...]:
        return self._status_abilities.get(status, ())

    @cached_property
    def definition_findings(self) -> Mapping[str, list[Diagnostic]]:
        return definition_findings(self)

    @cached_property
    def plain_uses(self) -> Mapping[str, tuple[CompiledAbility, ...]]:
        return plain_uses(self)

    @cached_property
    def _status_abilities(self) -> dict[str, tuple[Part, ...]]:
        return status_abilities(self)

    def with_looks_checked(self) -> Project:
        """With the faults of its theme, layouts and backs too. They stop nothing that draws no card."""
        return replace(
            self, diagnostics=in_order([*self.diagnostics, *self.settled(self.design.diagnostics())])
        )

    def published_cards(self, drafts: bool = False) -> tuple[CompiledCard, ...]:
        """The cards that players may see. Only a draft among them can lack some of its fields."""
        return tuple(c for c in self.cards if (drafts and c.card.type if c.card.draft else c.complete))

    def published_decks(self, drafts: bool = False) -> tuple[CheckedDeck, ...]:
        """The decks that name no card which players may not see."""
        hidden = self.by_id.keys() - {compiled.card.id for compiled in self.published_cards(drafts)}
        return tuple(checked for checked in self.decks if hidden.isdisjoint(checked.deck.counts))

    def bundle(self, drafts: bool = False) -> Bundle:
        """The set as `effects.json` holds it, in order of id. Unreadable abilities become manual."""
        shown = [compiled for compiled in self.published_cards(drafts) if compiled.complete]
        game = naming_only((compiled.card for compiled in shown), self.definition)
        cards = tuple(sorted((bundle_card(self.compiler, each) for each in shown), key=lambda card: card.id))
        ids = {card.id for card in cards} | {card.id for card in game.built_in_cards}
        keys = deck_keys(self.published_decks(drafts))
        legal = (checked for checked in self.decks if checked.legal and checked.deck.counts.keys() <= ids)
        decks = tuple(_bundle_deck(keys[checked.file], checked.deck) for checked in legal)
        icons = tuple(key for key, _ in game.icons)
        bundle = Bundle(
            game.id, game.engine, dict(self.rules), game.to_json(), cards, decks, self.title, icons
        )
        return replace(bundle, statuses=tuple(bundle_statuses(self)), blanks=bundle_blanks(self))

    def with_rules(self, rules: Mapping[str, RuleValue]) -> Project:
        """The project as it plays with some switches changed. Its `diagnostics` stay as they were."""
        from cardwright.project.switching import with_rules

        return with_rules(self, rules)

    def settled(self, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
        """Further diagnostics about this project, with `draft`, `allow` and `lint.ignore` applied."""
        ignored = self.settings.ignored
        kept = []
        for diagnostic in diagnostics:
            compiled = self.named(diagnostic.card) if diagnostic.card else None
            kept += settle([diagnostic], compiled.card if compiled else None, ignored)
        return kept


def settle(diagnostics: Iterable[Diagnostic], card: Card | None, ignored: set[str]) -> list[Diagnostic]:
    """A draft's errors become warnings, and warnings that are allowed or ignored go."""
    if card is not None and card.draft:
        diagnostics = (replace(diagnostic, severity="warning") for diagnostic in diagnostics)
    allowed = card.allow if card is not None else ()
    return [d for d in diagnostics if d.is_error or not (d.code in ignored or d.code in allowed)]


def deck_keys(decks: Sequence[CheckedDeck]) -> dict[str, str]:
    """By file, a short name for each deck: its file's stem, unless another has the same."""
    stems = [PurePosixPath(deck.file).stem for deck in decks]
    return {
        deck.file: stem if stems.count(stem) == 1 else deck.file
        for deck, stem in zip(decks, stems, strict=True)
    }


def _bundle_deck(key: str, deck: Deck) -> BundleDeck:
    aside: dict[str, dict[str, int]] = {}
    for entry in (entry for entry in deck.entries if entry.aside):
        aside.setdefault(entry.zone, {})[entry.card.id] = entry.count
    return BundleDeck(key, deck.name, deck.played, aside, deck.format)


def bundle_card(compiler: Compiler, compiled: CompiledCard) -> BundleCard:
    card = compiled.card
    bearer = compiler.bearer(card)
    abilities = tuple(bundle_ability(compiler, a.text, a.effect, bearer, a.name) for a in compiled.abilities)
    return BundleCard(card.id, card.name, card.type, card.published_fields(), abilities)
