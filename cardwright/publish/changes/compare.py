"""Telling a change of behaviour from a change of words, by comparing compiled effects."""

import re
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Literal

from rapidfuzz import fuzz

from cardwright.effects.abilities import Ability
from cardwright.effects.expressions import Has
from cardwright.effects.node import Node
from cardwright.effects.walk import rewrite
from cardwright.model.card import AbilityText, Card, FieldValue
from cardwright.model.spelling import name_key
from cardwright.publish.edition import Edition
from cardwright.publish.face.wording import one_line

Kind = Literal["added", "removed", "renamed", "functional", "wording", "cosmetic"]
TITLES: dict[Kind, str] = {
    "added": "New cards",
    "removed": "Removed",
    "renamed": "Renamed",
    "functional": "Plays differently",
    "wording": "Reworded, and plays the same",
    "cosmetic": "Cosmetic changes",
}
_SIMILAR_NAME = 75
_BLANKS: dict[str, FieldValue] = {"flag": False, "list": ()}


@dataclass(frozen=True, slots=True)
class Difference:
    kind: Kind
    label: str
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Change:
    card: str
    kind: Kind
    id: str | None
    """None for a card that is gone."""
    differences: tuple[Difference, ...] = ()


@dataclass(frozen=True, slots=True)
class BrokenDeck:
    file: str
    name: str
    reasons: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Changelog:
    title: str
    since: str
    changes: tuple[Change, ...]
    broken_decks: tuple[BrokenDeck, ...]

    def by_kind(self) -> dict[Kind, list[Change]]:
        kinds = {kind: [change for change in self.changes if change.kind == kind] for kind in TITLES}
        return {kind: changes for kind, changes in kinds.items() if changes}


def _words(text: str) -> str:
    """Text that isn't compiled means the same only if its words and signs are the same."""
    return re.sub(r"[.,;:!'\"“”](?!\d)|\s", "", name_key(one_line(text)))


def _unordered(value: FieldValue | None) -> Hashable:
    return frozenset(value) or None if isinstance(value, tuple) else value


def _shown(value: FieldValue | None, printed: dict[str, str]) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    values = value if isinstance(value, tuple) else () if value is None else (str(value),)
    return one_line(", ".join(printed.get(each, each) for each in values))


class _Comparison:
    def __init__(self, old: Edition, new: Edition) -> None:
        self.old, self.new = old, new
        self.now: dict[str, Card] = {}
        """The new version of each old card, by its old id."""
        self.gone, self.fresh = list(old.cards), list(new.cards)

    def _behaviour(self, edition: Edition, card: Card) -> tuple[Ability | str, ...]:
        """A card's effects, with the cards that they name under their present ids."""

        def renamed(node: Node) -> Node:
            if not (isinstance(node, Has) and node.aspect == "card"):
                return node
            if node.value == card.id:
                return replace(node, value="")
            known = self.now.get(node.value) if edition is self.old else None
            return replace(node, value=known.id) if known else node

        pairs = zip(card.abilities, edition.effects[card.id], strict=True)
        return tuple(
            rewrite(effect, renamed) if effect else _words(ability.text) for ability, effect in pairs
        )

    def _play(self, edition: Edition, card: Card) -> Hashable:
        fields = frozenset(
            (key, _unordered(value)) for key, value in card.fields.items() if value not in ((), False)
        )
        return card.type, fields, frozenset(card.tags), self._behaviour(edition, card)

    def _pair(self, key: Callable[[Edition, Card], Hashable], least_likeness: float = 0) -> None:
        """Match cards that have the same key; among several, those whose names are most alike."""
        candidates: dict[Hashable, list[Card]] = {}
        for card in self.fresh:
            candidates.setdefault(key(self.new, card), []).append(card)
        candidates.pop(None, None)
        pairs = [(a, b) for a in self.gone for b in candidates.get(key(self.old, a), ())]
        scored = [(fuzz.token_set_ratio(name_key(a.name), name_key(b.name)), a, b) for a, b in pairs]
        taken: set[str] = set()
        for likeness, was, card in sorted(scored, key=lambda pair: -pair[0]):
            if likeness >= least_likeness and was.id not in self.now and card.id not in taken:
                self.now[was.id] = card
                taken.add(card.id)
        self.gone = [card for card in self.gone if card.id not in self.now]
        self.fresh = [card for card in self.fresh if card.id not in taken]

    def match(self) -> None:
        self._pair(lambda _, card: card.id)
        self._pair(lambda _, card: name_key(card.name))
        # A card that names a renamed card can be recognised only after that one has been.
        matched = -1
        while matched != len(self.now):
            matched = len(self.now)
            self._pair(lambda e, card: self._play(e, card) if card.fields or card.abilities else None)
        self._pair(lambda e, c: (c.type, c.flavor, self._behaviour(e, c)) if c.flavor else None)
        self._pair(lambda e, c: (c.type, self._behaviour(e, c)) if c.abilities else None, _SIMILAR_NAME)

    def _fields(self, was: Card, card: Card) -> Iterator[Difference]:
        before, after = self.old.definition, self.new.definition
        if was.type != card.type:
            yield Difference("functional", "Type", before.types[was.type].label, after.types[card.type].label)
        for key, field in (before.fields | after.fields).items():
            blank = _BLANKS.get(field.kind)
            a, b = was.fields.get(key, blank), card.fields.get(key, blank)
            if a != b:
                kind: Kind = "cosmetic" if _unordered(a) == _unordered(b) else "functional"
                if field.role == "text" and _words(str(a)) == _words(str(b)):
                    kind = "wording"
                printed = (after if key in after.fields else before).values_of(key)
                shown = ("", "") if field.role == "hidden" else (_shown(a, printed), _shown(b, printed))
                yield Difference(kind, field.label, *shown)
        if was.tags != card.tags:
            kind = "cosmetic" if set(was.tags) == set(card.tags) else "functional"
            yield Difference(kind, "Tags", ", ".join(was.tags), ", ".join(card.tags))

    def _abilities(self, was: Card, card: Card) -> Iterator[Difference]:
        old = list(zip(was.abilities, self._behaviour(self.old, was), strict=True))
        new = list(zip(card.abilities, self._behaviour(self.new, card), strict=True))
        if len(old) != len(new):
            # An ability that came or went shouldn't make those after it look changed.
            for pair in [pair for pair in old if pair in new]:
                if pair in new:
                    old.remove(pair)
                    new.remove(pair)
        for (a, did), (b, does) in zip_longest(old, new, fillvalue=(AbilityText(""), "")):
            if did != does or a.text != b.text:
                # Marking text as resolved by hand, or letting it compile, doesn't change what players do.
                same = did == does or (a.manual != b.manual and _words(a.text) == _words(b.text))
                yield Difference(
                    "wording" if same else "functional", "Ability", one_line(a.text), one_line(b.text)
                )
            if a.name != b.name and a.text and b.text:
                yield Difference("cosmetic", "Ability name", a.name or "", b.name or "")

    def _looks(self, was: Card, card: Card) -> Iterator[Difference]:
        for label, a, b in (("Flavor", was.flavor, card.flavor), ("Artist", was.artist, card.artist)):
            if a != b:
                yield Difference("cosmetic", label, one_line(a or ""), one_line(b or ""))
        if was.copies != card.copies:
            yield Difference("cosmetic", "Copies", str(was.copies), str(card.copies))
        if was.art != card.art or (
            was.art and self.old.files.fingerprint(was.art) != self.new.files.fingerprint(was.art)
        ):
            yield Difference("cosmetic", "Art", "", "")

    def changes(self) -> Iterator[Change]:
        yield from (Change(card.name, "added", card.id) for card in self.fresh)
        yield from (Change(card.name, "removed", None) for card in self.gone)
        for was in self.old.cards:
            if (card := self.now.get(was.id)) is None:
                continue
            if was.name != card.name:
                yield Change(
                    card.name, "renamed", card.id, (Difference("renamed", "Name", was.name, card.name),)
                )
            differences = (*self._fields(was, card), *self._abilities(was, card), *self._looks(was, card))
            if differences:
                weightiest = min((d.kind for d in differences), key=list(TITLES).index)
                yield Change(card.name, weightiest, card.id, differences)


def compare(old: Edition, new: Edition, since: str) -> Changelog:
    comparison = _Comparison(old, new)
    comparison.match()
    were_legal = {deck.file for deck in old.project.decks if deck.legal}
    broken = tuple(
        BrokenDeck(deck.file, deck.deck.name, tuple(d.message for d in deck.diagnostics if d.is_error))
        for deck in new.decks
        if deck.file in were_legal and not deck.legal
    )
    title = f"{new.project.title} {new.project.version}".strip()
    if old.project.version and old.project.version != new.project.version:
        since = f"version {old.project.version}"
    changes = sorted(comparison.changes(), key=lambda change: list(TITLES).index(change.kind))
    return Changelog(title, since, tuple(changes), broken)
