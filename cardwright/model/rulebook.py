"""A game's sizes, quotas, copy limits, rules and format, as one list of one kind of rule."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from cardwright.model import where as wheres
from cardwright.model.card import Card
from cardwright.model.deck import RuleCode
from cardwright.model.definition import GameDefinition
from cardwright.model.limits import Bound, DeckRule, Format, Range, Reading
from cardwright.model.selectors import Selector, selectors
from cardwright.model.spelling import folded, word_key

_ANY_CARD = Selector("cards", "card", lambda card: True)


@dataclass(frozen=True, slots=True)
class Rule:
    """It takes the cards of `zones` that pass `fits` and `where`, and holds a figure between two bounds."""

    code: RuleCode
    label: str
    min: Bound = None
    max: Bound = None
    selector: Selector = _ANY_CARD
    """The cards that it may count, whatever else the deck holds, and what to call them."""
    zones: tuple[str, ...] = ()
    """With none, every zone."""
    where: wheres.Where = field(default_factory=dict)
    """The tests that read another card of the deck."""
    measure: Literal["count", "sum", "distinct"] = "count"
    key: str = ""
    """The field whose values are summed or told apart."""
    each: bool = False
    """Every card has a figure of its own."""
    names_a_card: bool = False
    """It isn't worth showing to a deck that lacks the card."""

    @property
    def reads(self) -> tuple[str, ...]:
        """The zones whose one card it reads."""
        bounds = [bound.of for bound in (self.min, self.max) if isinstance(bound, Reading) and bound.of]
        tests = [reading["of"] for _, reading in wheres.readings(self.where)]
        return tuple(dict.fromkeys([*tests, *bounds]))

    def takes(self, card: Card, zone: str) -> bool:
        return (not self.zones or zone in self.zones) and self.selector.fits(card)


def card_names(card: Card) -> tuple[str, ...]:
    """What a limit or a ban may call a card, folded: the most particular first."""
    return folded(f"{card.name} ({card.id})"), folded(card.id), folded(card.name)


def distinct_values(card: Card, key: str) -> dict[str, str]:
    """A card's values for a field, each under what it has in common with its other spellings."""
    return {wheres.comparable(value): str(value) for value in wheres.held(card, key)}


def format_named(definition: GameDefinition, name: str) -> str | None:
    """The key of the format that has this key or label, in any spelling."""
    labels = {word_key(found.label): key for key, found in definition.formats.items()}
    return (labels | {word_key(key): key for key in definition.formats}).get(word_key(name))


class Rulebook:
    """The rules that hold in one format, or in none."""

    def __init__(self, definition: GameDefinition, format: str | None = None) -> None:
        self.definition = definition
        self.format = None if format is None else definition.formats[format]
        self.limits = definition.limits.changed(self.format.limits) if self.format else definition.limits
        self._selectors = {"default": _ANY_CARD} | selectors(definition)
        self._named = {folded(key): key for key in self.limits.copies if key not in self._selectors}
        self._kinds = [key for key in self.limits.copies if key != "default" and key in self._selectors]
        self._banned = {folded(name) for name in (self.format.banned if self.format else ())}
        self._copy_keys: dict[str, str | None] = {}
        self.rules = (
            *self._ranges("deck-size", self.limits.size),
            *self._ranges("deck-quota", self.limits.quota),
            *self._copies(),
            *map(self._stated, self.limits.rules),
            *(self._pool(self.format) if self.format else ()),
        )

    def weight(self, rule: Rule, card: Card) -> int:
        """What one copy adds to a rule's count or sum."""
        return (wheres.amount(card, rule.key, self.definition) or 0) if rule.measure == "sum" else 1

    def strictness(self, card: Card) -> tuple[float, str]:
        """Of cards that count as one, the copy limit of the first in this order holds."""
        key = self._copy_key(card)
        return math.inf if key is None else self.limits.copies[key], card.id

    def is_banned(self, card: Card) -> bool:
        return not self._banned.isdisjoint(card_names(card))

    def most_copies(self, card: Card) -> int | None:
        """The most of `card` that any legal deck can hold."""
        caps = []
        for rule in self.rules:
            takes = all(rule.takes(card, zone) for zone in self.definition.zones_of(card.type))
            if takes and rule.measure == "count" and not rule.reads:
                most = rule.max
                caps.append(
                    wheres.amount(card, most.field, self.definition) if isinstance(most, Reading) else most
                )
        return min((cap for cap in caps if cap is not None), default=None)

    def _copy_key(self, card: Card) -> str | None:
        if card.id not in self._copy_keys:
            copies = self.limits.copies
            own = [self._named[name] for name in card_names(card) if name in self._named]
            fitting = own[:1] or [key for key in self._kinds if self._selectors[key].fits(card)]
            default = "default" if "default" in copies else None
            self._copy_keys[card.id] = min(fitting, key=copies.__getitem__, default=default)
        return self._copy_keys[card.id]

    def _ranges(self, code: RuleCode, ranges: Mapping[str, Range]) -> Iterator[Rule]:
        for key, allowed in ranges.items():
            selector = self._selectors[key]
            label = selector.label[0].upper() + selector.label[1:]
            yield Rule(code, label, allowed.min, allowed.max, selector, selector.zones)

    def _copies(self) -> Iterator[Rule]:
        def held_by(key: str) -> Callable[[Card], bool]:
            return lambda card: self._copy_key(card) == key

        for key, most in self.limits.copies.items():
            kind = self._selectors.get(key)
            label = f"Copies of one {kind.one}" if kind else f"Copies of {key}"
            selector = Selector(label, kind.one if kind else key, held_by(key))
            yield Rule("copy-limit", label, None, most, selector, each=True, names_a_card=kind is None)

    def _stated(self, rule: DeckRule) -> Rule:
        reading = {key: test for key, test in rule.where.items() if any(wheres.readings({key: test}))}
        fixed = {key: test for key, test in rule.where.items() if key not in reading}
        return Rule(
            "deck-rule",
            rule.name,
            rule.min,
            rule.max,
            Selector("cards", "card", wheres.matcher(fixed, self.definition)),
            rule.zone,
            reading,
            "sum" if rule.sum else "distinct" if rule.distinct else "count",
            rule.sum or rule.distinct or "",
            rule.each is not None,
        )

    def _pool(self, format: Format) -> Iterator[Rule]:
        keys, built_in = wheres.card_keys(self.definition), {c.id for c in self.definition.built_in_cards}
        tests = [
            (keys[word_key(key)], wheres.matcher({key: test}, self.definition))
            for key, test in format.where.items()
        ]

        def is_outside(card: Card) -> bool:
            # Every deck needs the game's own cards, and they belong to no set and have no rarity.
            asked = (fits for key, fits in tests if card.id not in built_in or wheres.held(card, key))
            return not all(fits(card) for fits in asked) and not self.is_banned(card)

        for stated, words, fits in (
            (format.banned, "banned in", self.is_banned),
            (tests, "not in", is_outside),
        ):
            if stated:
                label = f"Cards {words} {format.label}"
                yield Rule("not-in-format", label, None, 0, Selector(label, f"{words} {format.label}", fits))
