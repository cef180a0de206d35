"""A bundle's cards, prepared once for any number of matches."""

import sys
from collections.abc import Iterable, Mapping
from copy import copy
from functools import cached_property
from typing import Any

from cardwright.effects.abilities import Activated, Continuous, Limit, Part, Prefix, Unique, parts_of
from cardwright.effects.bundle import Bundle, BundleCard
from cardwright.effects.expressions import Attached, Cards, Event, Has, Ref, Tally, TookPart, Units, Value
from cardwright.effects.keywords import printed_keywords
from cardwright.effects.node import Node
from cardwright.effects.rules import Bestow, Grant, Rule
from cardwright.effects.steps import (
    Attach,
    Attempt,
    Choose,
    Create,
    Damage,
    Draw,
    Modes,
    Move,
    Perform,
    Play,
    Pool,
    Step,
    Summon,
    Transform,
    modes_in,
)
from cardwright.effects.walk import walk
from cardwright.engine.decisions import SetupError

_CAUSES = {"bonus": "trait"}
"""A prefix is the cause of what its ability does, under its own name unless it is here."""
_PRINTED = ("type", "tag", "color", "kingdom", "rarity", "card")
_STEADY_OPS = frozenset(
    ("continuous", "stat bonus", "permission", "armament", "equip to", "this", "bearer", "units", "among")
    + ("fails", "either", "number", "count", "per", "sum", "storm", "turn")
)


class CardAbility:
    """One part of a printed line."""

    __slots__ = (
        "_bestowed",
        "cause",
        "ends_status",
        "keyed",
        "label",
        "has_terms",
        "price",
        "limit",
        "materials",
        "needs",
        "number",
        "part",
        "prefix",
        "status",
        "steady",
        "suits",
        "target",
        "temporary",
        "text",
        "ticks",
    )

    def __init__(self, part: Part, number: int, text: str, card_type: str) -> None:
        self.part = part
        self.number = number
        """Which printed line it is, from 1; or 0 if a keyword or a status gave it."""
        self.text = text
        self.prefix: Prefix | None = getattr(part, "prefix", None)
        self.temporary: bool = getattr(self.prefix, "temporary", False)
        """What it does is reversed as the turn ends."""
        self.limit: Limit | None = getattr(part, "limit", None)
        self.label: str | None = getattr(part, "keyword", None)
        self.keyed: tuple[tuple[str, Rule], ...] | None = None
        """A memo: its rules, each with the key that it is indexed under."""
        self.status: str | None = None
        """The status whose line it is."""
        self.ends_status = False
        """It is that status's `until`."""
        self.ticks = False
        """The Status Phase runs it for all that status's bearers, with no checkpoint until the last."""
        self._bestowed: dict[int, tuple[CardAbility, ...]] = {}
        self.cause = card_type if self.prefix is None else _CAUSES.get(self.prefix.op, self.prefix.op)
        self.materials = tuple(
            dict.fromkeys(m for node in walk(part) if isinstance(node, Damage) for m in node.materials)
        )
        self.needs = _needs(_written_out(part.steps)) if isinstance(part, Activated) else ()
        """The opening cost and the first chosen target, without which it can't be used."""
        self.price: int = getattr(self.prefix, "cost", 0) or getattr(self.prefix, "threshold", 0)
        """What its prefix asks for, as printed."""
        self.has_terms = bool(self.limit or getattr(part, "condition", None) or self.needs)
        """Its own text may stand in the way of its use."""
        self.target = None if self.limit or getattr(part, "condition", None) else plain_target(self.needs)
        """If all that it needs is a unit with certain things printed on it, the selector of those."""
        self.suits: dict[CardSpec, bool] = {}
        """The cards that have been held against that selector's filters so far."""
        self.steady = (
            bool(number)
            and isinstance(part, Continuous)
            and all(map(is_steady, walk((part.rules, part.condition))))
        )
        """Its prefix and its condition aside, it reads only what is printed on the cards in play."""

    def __deepcopy__(self, memo: object) -> "CardAbility":
        return self

    def bestowed(self, rule: Bestow | Grant) -> tuple["CardAbility", ...]:
        """The abilities that one of its rules gives. They are made once, since uses are counted by them."""
        if id(rule) not in self._bestowed:
            self._bestowed[id(rule)] = tuple(
                CardAbility(part, 0, self.text, "keyword") for part in rule.abilities
            )
        return self._bestowed[id(rule)]


def _written_out(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    return tuple(
        inner
        for step in steps
        for inner in (_written_out(step.steps) if isinstance(step, Perform) else (step,))
    )


def is_steady(node: Node) -> bool:
    if isinstance(node, Has):
        return node.aspect in ("type", "tag", "card", "side")
    return node.op in _STEADY_OPS


def plain_target(needs: tuple[Attempt | Choose, ...]) -> Units | None:
    among = needs[0].among if len(needs) == 1 and isinstance(needs[0], Choose) else None
    if not isinstance(among, Units):
        return None
    printed = (
        node.aspect in _PRINTED if isinstance(node, Has) else node.op in ("either", "fails")
        for node in walk(among.where)
    )
    return among if all(printed) else None


def _needs(steps: tuple[Step, ...]) -> tuple[Attempt | Choose, ...]:
    needs: list[Attempt | Choose] = []
    if steps and isinstance(cost := steps[0], Attempt) and not cost.optional and not cost.otherwise:
        needs.append(cost)
        steps = (*cost.first, *cost.then, *steps[1:])
    for place, step in enumerate(steps):
        if isinstance(step, Choose) and step.pick == "chosen":
            if not step.up_to and not _supplied(step, steps[:place]):
                needs.append(step)
            break
    return tuple(needs)


def _supplied(choice: Choose, earlier: tuple[Step, ...]) -> bool:
    """Whether earlier steps may bring about the candidates: "draw a card, then recycle a card"."""
    read = {type(node) for node in walk(choice.among)}
    done = {type(node) for node in walk(earlier)}
    if read & {Ref, Value} or done & {Summon, Play, Create, Transform}:
        return True
    return bool(read & {Cards, Attached} and done & {Draw, Pool, Move, Attach})


class CardSpec:
    """What is printed on a card. It is shared between matches, and never changes."""

    def __init__(self, card: BundleCard, boons: frozenset[str] = frozenset(), token: bool = False) -> None:
        fields = card.fields
        self.token = token
        self.role: Any = None
        """A memo: what its game has worked out from its text."""
        self.boons = boons
        """Its project's own positive statuses, for a game that must know which abilities are buffs."""
        self.id, self.name, self.type, self.fields = card.id, card.name, card.type, fields
        self.attack = self.number("attack")
        self.armor = self.number("armor")
        self.life = self.number("life") or self.number("health") or self.number("breaking_point")
        """Life, health or Breaking Point: the stat that a card leaves play without."""
        self.colors = self.words("colors")
        self.tags = self.words("tags")
        self.immunities = self.words("immunities")
        self.materials = self.words("weapon")
        self.kingdom = "".join(self.words("kingdom"))
        self.rarity = "".join(self.words("rarity"))
        self.unique = bool(fields.get("unique")) or any(a.effect.unique for a in card.abilities)
        self.lines = card.abilities
        self.abilities = tuple(
            CardAbility(part, number, line.text, card.type)
            for number, line in enumerate(card.abilities, 1)
            for part in parts_of(line.effect)
            if not isinstance(part, Unique)
        )
        self.activated = tuple(a for a in self.abilities if isinstance(a.part, Activated))
        self.cheapest = min((ability.price for ability in self.activated), default=sys.maxsize)
        """The least that any activated ability's prefix asks for."""
        self.nodes: tuple[Node, ...] = tuple(walk(tuple(a.part for a in self.abilities)))
        self.keywords = frozenset(printed_keywords(tuple(a.part for a in self.abilities)))
        self.remembers = frozenset(
            node.kind if isinstance(node, TookPart) else node.event.kind
            for node in self.nodes
            if isinstance(node, TookPart | Tally)
        )
        """The kinds of event that it asks about after they have happened."""
        self.hears: frozenset[str] = self.remembers | {
            node.kind for node in self.nodes if isinstance(node, Event)
        }
        if any(node.op == "phase" for node in self.nodes):
            self.hears |= {"phase"}

    @cached_property
    def as_token(self) -> "CardSpec":
        if self.token:
            return self
        twin = copy(self)
        twin.token, twin.role = True, None
        return twin

    def number(self, key: str) -> int:
        value = self.fields.get(key) or 0
        if not isinstance(value, int):
            raise SetupError(f"{self.name}: {key} must be a whole number, not {value!r}")
        return value

    def words(self, key: str) -> tuple[str, ...]:
        value = self.fields.get(key) or ()
        return tuple(str(word).lower() for word in (value if isinstance(value, list | tuple) else (value,)))

    def __deepcopy__(self, memo: object) -> "CardSpec":
        """It is known by its identity, so a copy of a bot must remember the very same cards."""
        return self

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Catalog:
    """The cards of a bundle, built-in ones included. Make one, and start every match from it."""

    def __init__(self, bundle: Bundle) -> None:
        self.engine = bundle.engine
        self.definition = bundle.definition
        self.rules: Mapping[str, Any] = bundle.rules
        try:
            built_in = [
                BundleCard(card["id"], card["name"], card["type"], dict(card.get("fields", {})))
                for card in bundle.definition.get("cards", ())
            ]
        except (KeyError, TypeError, ValueError):
            raise SetupError("each of the definition's cards needs an id, a name and a type") from None
        self._cards = {card.id: card for card in (*built_in, *bundle.cards)}
        self._ids = {_name_key(card.name): card.id for card in self._cards.values()}
        self.field_names = frozenset(bundle.definition.get("fields", ()))
        self.statuses = bundle.statuses
        self._boons = frozenset(status.id for status in self.statuses if status.polarity == "positive")
        self._specs: dict[str, CardSpec] = {}

    def card(self, key: str) -> CardSpec:
        """The card with this id, or else this name."""
        card_id = key if key in self._cards else self._ids.get(_name_key(key))
        if card_id is None:
            raise SetupError(f'the bundle has no card "{key}"')
        if card_id not in self._specs:
            card = self._cards[card_id]
            self._specs[card_id] = CardSpec(card, self._boons, self.is_token(card))
        return self._specs[card_id]

    def __contains__(self, card_id: str) -> bool:
        return card_id in self._cards

    @property
    def printed(self) -> Iterable[BundleCard]:
        return self._cards.values()

    def is_token(self, card: BundleCard) -> bool:
        """A game's own field of that name means something else."""
        return card.fields.get("token") is True and "token" not in self.field_names

    @cached_property
    def modes(self) -> dict[tuple[str, Modes], tuple[str, ...]]:
        """By a line's text and a step of it, what each of that step's options does."""
        lines = [line for card in self.printed for line in card.abilities]
        lines += [line for status in self.statuses for line in status.abilities or ()]
        return {
            (line.text, step): said
            for line in lines
            if line.modes
            for step, said in zip(modes_in(line.effect), line.modes, strict=False)
            if len(said) == len(step.options)
        }

    @cached_property
    def remembered(self) -> frozenset[str]:
        """The kinds of event that a token may ask about, though they happened before it was made."""
        tokens = filter(self.is_token, self._cards.values())
        return frozenset(kind for card in tokens for kind in self.card(card.id).remembers)


def _name_key(name: str) -> str:
    return " ".join(str(name).replace("\u2019", "'").casefold().split())


def blank_card(name: str, card_type: str, **fields: Any) -> CardSpec:
    """A card with no abilities, for a seat that names no Hero or god."""
    return CardSpec(BundleCard(f"blank-{card_type}", name, card_type, fields))
