"""Telling a change of behaviour from a change of words, by comparing compiled effects."""

import re
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import zip_longest

from rapidfuzz.distance import OSA

from cardwright.checks.compiled import CompiledCard
from cardwright.effects.expressions import Has
from cardwright.effects.node import Node
from cardwright.effects.steps import Printed
from cardwright.effects.walk import rewrite
from cardwright.model.card import AbilityText, Card, FieldValue
from cardwright.model.notation import Notation
from cardwright.model.spelling import name_key
from cardwright.publish.changes.changelog import TITLES, BrokenDeck, Change, Changelog, Difference, Kind
from cardwright.publish.changes.definitions import Definitions
from cardwright.publish.changes.game_rules import changed_rules
from cardwright.publish.changes.normal_form import in_normal_order, normal_form, order_matters
from cardwright.publish.changes.pairing import pair_names
from cardwright.publish.edition import Edition
from cardwright.publish.face.wording import one_line

_BLANKS: dict[str, FieldValue] = {"flag": False, "list": ()}

Meaning = tuple[Node, ...] | str
"""An ability's effect in normal form, or its words if it isn't compiled."""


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


def _is_slip(a: str, b: str) -> bool:
    """The texts differ by one slip of the keys, and not in a number."""
    return OSA.distance(_words(a), _words(b), score_cutoff=1) <= 1 and re.findall(r"\d+", a) == re.findall(
        r"\d+", b
    )


def _keep_order(first: Meaning, second: Meaning) -> bool:
    """Text that isn't compiled may be one instruction after another."""
    if isinstance(first, str) or isinstance(second, str):
        return isinstance(first, str) and isinstance(second, str)
    return any(order_matters(a, b) for a in first for b in second)


def _in_order(meanings: tuple[Meaning, ...]) -> tuple[Meaning, ...]:
    return tuple(in_normal_order(meanings, repr, _keep_order)) if len(meanings) > 1 else meanings


def _notation(edition: Edition, other: Edition) -> Notation:
    """Turning markup on, or adding a picture for an icon, changes no card's words."""
    own, others = edition.definition.notation, other.definition.notation
    return Notation(others.markup if own.markup == "none" else own.markup, others.icons | own.icons)


def _in_plain_words(card: Card, notation: Notation) -> Card:
    plain = notation.plain
    return replace(
        card,
        fields={key: plain(v) if isinstance(v, str) else v for key, v in card.fields.items()},
        abilities=tuple(
            AbilityText(plain(a.text), a.name and plain(a.name), a.manual) for a in card.abilities
        ),
        flavor=card.flavor and plain(card.flavor),
    )


class _Version:
    """One side of a comparison. A card that a typo keeps from being published is still one of its cards."""

    def __init__(self, edition: Edition, notation: Notation) -> None:
        self.edition = edition
        project = edition.project
        self.compiled: dict[str, CompiledCard] = {}
        for compiled in project.cards:
            if edition.drafts or not compiled.card.draft:
                self.compiled.setdefault(compiled.card.id, compiled)
        self.cards = [_in_plain_words(compiled.card, notation) for compiled in self.compiled.values()]
        self.unread_files = {error.place.file for error in project.errors if error.card is None}
        """Any card may be in these."""

    def effects(self, card: Card) -> list[Node | None]:
        return [ability.effect for ability in self.compiled[card.id].abilities]

    def is_published(self, card: Card) -> bool:
        return card.id in self.edition.effects

    def knows(self, card: Card, key: str) -> bool:
        """False for a field that a fault of the card may have hidden."""
        entry = self.compiled[card.id].entry
        if key in entry.rejected:
            return False
        is_sound = not any(diagnostic.is_error for diagnostic in entry.diagnostics) and entry.complete
        return is_sound or key in entry.values


class _Comparison:
    def __init__(self, old: Edition, new: Edition) -> None:
        self.old, self.new = _Version(old, _notation(old, new)), _Version(new, _notation(new, old))
        self.now: dict[str, Card] = {}
        """The new version of each old card, by its old id."""
        self.gone, self.fresh = self.old.cards, self.new.cards
        self._taken: set[str] = set()
        self._definitions = Definitions(old.project, new.project, _words)
        self._normal_form = cache(partial(normal_form, redefined=self._definitions.redefined))

    def _meanings(self, version: _Version, card: Card, loosely: bool = False) -> tuple[Meaning, ...]:
        """With the cards that they name under their present ids; `loosely`, all unmatched cards as one."""

        def renamed(node: Node) -> Node:
            if isinstance(node, Printed):
                return replace(node, card=present(node.card))
            if isinstance(node, Has) and node.aspect == "card":
                return replace(node, value=present(node.value))
            return self._definitions.as_named_now(node) if version is self.old else node

        def present(card_id: str) -> str:
            if card_id == card.id:
                return ""
            if version is self.old and card_id in self.now:
                return self.now[card_id].id
            is_open = card_id in version.compiled and (version is self.old or card_id not in self._taken)
            return " " if loosely and is_open else card_id

        return tuple(
            self._normal_form(
                rewrite(a.effect, renamed) if a.names or self._definitions.has_renamings else a.effect
            )
            if a.effect
            else _words(written.text)
            for a, written in zip(version.compiled[card.id].abilities, card.abilities, strict=True)
        )

    def _behaviour(self, version: _Version, card: Card, loosely: bool = False) -> Hashable:
        return card.type, _in_order(self._meanings(version, card, loosely))

    def _play(self, version: _Version, card: Card, loosely: bool = False) -> Hashable:
        if not (card.fields or card.abilities):
            return None
        fields = frozenset(
            (key, _unordered(value)) for key, value in card.fields.items() if value not in ((), False)
        )
        return fields, frozenset(card.tags), self._behaviour(version, card, loosely)

    def _likeness(self, version: _Version, card: Card) -> Hashable:
        """Tells apart the cards that play identically."""
        play = self._play(version, card) if card.flavor or card.art else None
        return play and (play, card.flavor, card.art)

    def _pair(self, key: Callable[[_Version, Card], Hashable], only_alike: bool = False) -> None:
        """Match cards that have the same key; among several, those whose names are most alike."""
        if not (self.gone and self.fresh):
            return
        groups: dict[Hashable, tuple[list[Card], list[Card]]] = {}
        for side, (version, cards) in enumerate(((self.old, self.gone), (self.new, self.fresh))):
            for card in cards:
                groups.setdefault(key(version, card), ([], []))[side].append(card)
        groups.pop(None, None)
        for old, new in filter(all, groups.values()):
            for was, at in pair_names([c.name for c in old], [c.name for c in new], only_alike).items():
                self.now[old[was].id] = new[at]
                self._taken.add(new[at].id)
        self.gone = [card for card in self.gone if card.id not in self.now]
        self.fresh = [card for card in self.fresh if card.id not in self._taken]

    def match(self) -> None:
        self._pair(lambda _, card: card.id)
        self._pair(lambda _, card: name_key(card.name))
        self._pair(self._likeness)
        self._pair(self._play)
        # A card that names a renamed card is recognised once that one is, and then whatever it names.
        self._pair(self._play)
        self._pair(lambda version, card: self._play(version, card, loosely=True))
        self._pair(lambda v, card: (card.flavor, self._behaviour(v, card)) if card.flavor else None)
        self._pair(lambda v, card: self._behaviour(v, card) if card.abilities else None, only_alike=True)

    def _knows(self, was: Card, card: Card, key: str) -> bool:
        return self.old.knows(was, key) and self.new.knows(card, key)

    def _fields(self, was: Card, card: Card) -> Iterator[Difference]:
        before, after = self.old.edition.definition, self.new.edition.definition
        if was.type and card.type and was.type != card.type:
            yield Difference("functional", "Type", before.types[was.type].label, after.types[card.type].label)
        for key, field in (before.fields | after.fields).items():
            blank = _BLANKS.get(field.kind)
            a, b = was.fields.get(key, blank), card.fields.get(key, blank)
            if a != b and was.type and card.type and self._knows(was, card, key):
                kind: Kind = "cosmetic" if _unordered(a) == _unordered(b) else "functional"
                if field.role == "text" and _words(str(a)) == _words(str(b)):
                    kind = "wording"
                printed = (after if key in after.fields else before).values_of(key)
                shown = ("", "") if field.role == "hidden" else (_shown(a, printed), _shown(b, printed))
                yield Difference(kind, field.label, *shown)
        if was.token != card.token and self._knows(was, card, "token"):
            yield Difference("functional", "Token", _shown(was.token, {}), _shown(card.token, {}))
        if was.tags != card.tags and self._knows(was, card, "tags"):
            kind = "cosmetic" if set(was.tags) == set(card.tags) else "functional"
            yield Difference(kind, "Tags", ", ".join(was.tags), ", ".join(card.tags))

    def _abilities(self, was: Card, card: Card, is_redefined: bool) -> Iterator[Difference]:
        """With `is_redefined`, a definition accounts for a line that plays otherwise in the same words."""
        is_untouched = was.abilities == card.abilities and self.old.effects(was) == self.new.effects(card)
        if is_untouched or not self._knows(was, card, "abilities"):
            return
        before, after = self._meanings(self.old, was), self._meanings(self.new, card)
        old, new = (
            list(zip(was.abilities, before, strict=True)),
            list(zip(card.abilities, after, strict=True)),
        )
        if before != after and _in_order(before) == _in_order(after):
            yield Difference("cosmetic", "Order of abilities", "", "")
            old.sort(key=lambda pair: after.index(pair[1]))
            new.sort(key=lambda pair: after.index(pair[1]))
        if len(old) != len(new):
            # An ability that came or went shouldn't make those after it look changed.
            for pair in [pair for pair in old if pair in new]:
                if pair in new:
                    old.remove(pair)
                    new.remove(pair)
        for (a, did), (b, does) in zip_longest(old, new, fillvalue=(AbilityText(""), "")):
            if a.text != b.text or (did != does and not is_redefined):
                # Marking text as resolved by hand, or letting it compile, doesn't change what players do.
                one_compiles = isinstance(did, str) != isinstance(does, str)
                same = did == does or (one_compiles and _words(a.text) == _words(b.text))
                is_typo = one_compiles and not (a.manual or b.manual) and _is_slip(a.text, b.text)
                if a.text != b.text or not same or a.manual != b.manual:
                    kind: Kind = "wording" if same or is_typo else "functional"
                    yield Difference(kind, "Ability", one_line(a.text), one_line(b.text))
            if a.name != b.name and a.text and b.text:
                yield Difference("cosmetic", "Ability name", a.name or "", b.name or "")

    def _looks(self, was: Card, card: Card) -> Iterator[Difference]:
        for label, a, b in (("Flavor", was.flavor, card.flavor), ("Artist", was.artist, card.artist)):
            if a != b and self._knows(was, card, label.lower()):
                yield Difference("cosmetic", label, one_line(a or ""), one_line(b or ""))
        if was.copies != card.copies and self._knows(was, card, "copies"):
            yield Difference("cosmetic", "Copies", str(was.copies), str(card.copies))
        old_files, new_files = self.old.edition.files, self.new.edition.files
        for label, a, b in (("Art", was.art, card.art), ("Back", was.back, card.back)):
            is_moved = label == "Art" and was.art_focus != card.art_focus
            if is_moved or a != b or (a and old_files.fingerprint(a) != new_files.fingerprint(a)):
                yield Difference("cosmetic", label, "", "")

    def changes(self) -> Iterator[Change]:
        old, new = self.old, self.new
        for added in filter(new.is_published, self.fresh):
            if new.compiled[added.id].file not in old.unread_files:
                yield Change(added.name, "added", added.id)
        for was in filter(old.is_published, self.gone):
            if old.compiled[was.id].file not in new.unread_files:
                yield Change(was.name, "removed", None)
        for was in self.old.cards:
            if (card := self.now.get(was.id)) is None:
                continue
            if was.name and card.name and was.name != card.name:
                yield Change(
                    card.name, "renamed", card.id, (Difference("renamed", "Name", was.name, card.name),)
                )
            redefined = self._definitions.reaching(old.compiled[was.id], new.compiled[card.id])
            abilities = self._abilities(was, card, any(d.kind == "functional" for d in redefined))
            differences = (*self._fields(was, card), *abilities, *redefined, *self._looks(was, card))
            if differences:
                weightiest = min((d.kind for d in differences), key=list(TITLES).index)
                yield Change(card.name, weightiest, card.id, differences)

    def mended(self) -> Iterator[str]:
        yield from (
            self.now[c.id].id for c in self.old.cards if c.id in self.now and not self.old.is_published(c)
        )
        yield from (c.id for c in self.fresh if self.new.compiled[c.id].file in self.old.unread_files)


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
    rules = tuple(changed_rules(old, new))
    return Changelog(title, since, tuple(changes), broken, rules, tuple(comparison.mended()))
