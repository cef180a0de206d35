"""`effects.json`: a compiled set, with all that an engine needs to play it."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from cardwright.effects.abilities import Ability
from cardwright.effects.codec import EffectFormatError, from_json, to_json
from cardwright.effects.node import Node

FORMAT = "cardwright-effects"
VERSION = 1
FOR_GOOD = "for good"
_MOST_COPIES = 1_000_000

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class BundleAbility:
    text: str
    effect: Ability
    name: str | None = None
    modes: tuple[tuple[str, ...], ...] = ()
    """For each `modes` step, outermost and earliest first, what its options do in words."""


@dataclass(frozen=True, slots=True)
class BundleCard:
    id: str
    name: str
    type: str
    fields: Mapping[str, Any]
    abilities: tuple[BundleAbility, ...] = ()


@dataclass(frozen=True, slots=True)
class BundleStatus:
    """A status that the project defines. For one of the game's own, what is None stays as the game has it."""

    id: str
    name: str
    polarity: str
    abilities: tuple[BundleAbility, ...] | None = None
    lasts: int | str | None = None
    """So many of its bearer's turns, or `for good`."""
    until: BundleAbility | None = None
    """A trigger whose one step removes it."""


@dataclass(frozen=True, slots=True)
class BundleDeck:
    id: str
    name: str
    cards: Mapping[str, int]
    """Copies by card id, as `start_match` takes them."""
    aside: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """The same for each zone that a heading put cards in, such as a sideboard."""
    format: str | None = None


@dataclass(frozen=True, slots=True)
class Bundle:
    game: str
    engine: str | None
    rules: Mapping[str, Any]
    definition: Mapping[str, Any]
    cards: tuple[BundleCard, ...]
    decks: tuple[BundleDeck, ...] = ()
    """The set's legal decks."""
    title: str = ""
    icons: tuple[str, ...] = ()
    """The names of the set's icons, which tell what a cost such as `2[fire]` counts as."""
    statuses: tuple[BundleStatus, ...] = ()
    blanks: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By a word's name, each of the designer's texts that follows a switch, and how it was written."""

    def to_json(self) -> dict[str, Any]:
        return self._head() | {"cards": [_card_json(card) for card in self.cards]}

    def _head(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": self.game,
            "engine": self.engine,
            "title": self.title,
            "rules": dict(self.rules),
            "definition": dict(self.definition),
            **({"statuses": [status_json(status) for status in self.statuses]} if self.statuses else {}),
            **({"icons": list(self.icons)} if self.icons else {}),
            **({"blanks": {name: dict(texts) for name, texts in self.blanks.items()}} if self.blanks else {}),
            "decks": [_deck_json(deck) for deck in self.decks],
        }

    def dumps(self) -> str:
        """The file's text: a card to a line, so that it is quick to write and its diffs are readable."""
        cards = ",\n".join(f"  {_compact(_card_json(card, lambda node: node))}" for card in self.cards)
        head = "".join(f" {_compact(key)}: {_compact(value)},\n" for key, value in self._head().items())
        return f'{{\n{head} "cards": [\n{cards}\n ]\n}}\n'

    @classmethod
    def from_json(cls, data: object) -> "Bundle":
        """Read a bundle, or raise `EffectFormatError`."""
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise EffectFormatError(f'this is not a bundle: its "format" must be "{FORMAT}"')
        version = _member(data, "version", int, "bundle")
        if version != VERSION:
            raise EffectFormatError(
                f"bundle.version: this Cardwright reads version {VERSION}, not {version}; upgrade it"
            )
        cards = _member(data, "cards", list, "bundle")
        statuses = _member(data, "statuses", list, "bundle") if "statuses" in data else []
        decks = _member({"decks": [], **data}, "decks", list, "bundle")
        return cls(
            game=_member(data, "game", str, "bundle"),
            engine=None if data.get("engine") is None else _member(data, "engine", str, "bundle"),
            rules=_member(data, "rules", dict, "bundle"),
            definition=_member(data, "definition", dict, "bundle"),
            cards=tuple(_read_card(card, f"cards[{i}]") for i, card in enumerate(cards)),
            statuses=tuple(read_status(status, f"statuses[{i}]") for i, status in enumerate(statuses)),
            decks=tuple(_read_deck(deck, f"decks[{i}]") for i, deck in enumerate(decks)),
            title=_member({"title": "", **data}, "title", str, "bundle"),
            icons=tuple(map(str, _member({"icons": [], **data}, "icons", list, "bundle"))),
            blanks=_read_blanks(_member({"blanks": {}, **data}, "blanks", dict, "bundle")),
        )

    @classmethod
    def loads(cls, text: str) -> "Bundle":
        try:
            data = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise EffectFormatError(f"this is not JSON: {error}") from None
        return cls.from_json(data)


_compact = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=Node.members).encode


def _card_json(card: BundleCard, written: Callable[[Ability], object] = to_json) -> dict[str, Any]:
    return {
        "id": card.id,
        "name": card.name,
        "type": card.type,
        "fields": {key: to_json(value) for key, value in card.fields.items()},
        "abilities": [_ability_json(ability, written) for ability in card.abilities],
    }


def _ability_json(ability: BundleAbility, written: Callable[[Ability], object] = to_json) -> dict[str, Any]:
    name = {"name": ability.name} if ability.name else {}
    modes = {"modes": list(map(list, ability.modes))} if ability.modes else {}
    return {**name, "text": ability.text, "effect": written(ability.effect), **modes}


def status_json(status: BundleStatus) -> dict[str, Any]:
    data = {
        "id": status.id,
        "name": status.name,
        "polarity": status.polarity,
        "abilities": None if status.abilities is None else [_ability_json(a) for a in status.abilities],
        "lasts": status.lasts,
        "until": status.until and _ability_json(status.until),
    }
    return {key: value for key, value in data.items() if value is not None}


def _deck_json(deck: BundleDeck) -> dict[str, Any]:
    given = {"aside": {zone: dict(counts) for zone, counts in deck.aside.items()}, "format": deck.format}
    return {"id": deck.id, "name": deck.name, "cards": dict(deck.cards)} | {
        k: v for k, v in given.items() if v
    }


def _member(data: object, key: str, kind: type[T], path: str) -> T:
    value = data.get(key) if isinstance(data, dict) else None
    if not isinstance(value, kind):
        raise EffectFormatError(f"{path}.{key}: is missing, or is not a {kind.__name__}")
    return value


def _read_card(data: object, path: str) -> BundleCard:
    abilities = _read_abilities(data, path)
    return BundleCard(
        id=_member(data, "id", str, path),
        name=_member(data, "name", str, path),
        type=_member(data, "type", str, path),
        fields=_member(data, "fields", dict, path),
        abilities=abilities,
    )


def read_status(data: Any, path: str) -> BundleStatus:
    polarity, lasts = _member(data, "polarity", str, path), data.get("lasts")
    if polarity not in ("negative", "positive"):
        raise EffectFormatError(f'{path}.polarity: must be "negative" or "positive"')
    if lasts not in (None, FOR_GOOD) and not (type(lasts) is int and lasts > 0):
        raise EffectFormatError(f'{path}.lasts: must be a number of turns, or "{FOR_GOOD}"')
    return BundleStatus(
        id=_member(data, "id", str, path),
        name=_member(data, "name", str, path),
        polarity=polarity,
        abilities=_read_abilities(data, path) if "abilities" in data else None,
        lasts=lasts,
        until=_read_ability(data["until"], f"{path}.until") if "until" in data else None,
    )


def _read_abilities(data: object, path: str) -> tuple[BundleAbility, ...]:
    items = _member(data, "abilities", list, path)
    return tuple(_read_ability(item, f"{path}.abilities[{i}]") for i, item in enumerate(items))


def _read_blanks(data: dict[str, Any]) -> dict[str, dict[str, str]]:
    named = {name: _member(data, name, dict, "blanks") for name in data}
    return {
        name: {text: _member(texts, text, str, f"blanks.{name}") for text in texts}
        for name, texts in named.items()
    }


def _read_deck(data: Any, path: str) -> BundleDeck:
    name = _member(data, "name", str, path)
    aside = _member({"aside": {}, **data}, "aside", dict, path)
    return BundleDeck(
        id=_member(data, "id", str, path),
        name=name,
        cards=_read_counts(data, "cards", path),
        aside={zone: _read_counts(aside, zone, f"{path}.aside") for zone in aside},
        format=_member(data, "format", str, path) if "format" in data else None,
    )


def _read_counts(data: object, key: str, path: str) -> dict[str, int]:
    counts = _member(data, key, dict, path)
    if not all(type(count) is int and 0 < count <= _MOST_COPIES for count in counts.values()):
        raise EffectFormatError(f"{path}.{key}: a count is not a whole number from 1 to {_MOST_COPIES:,}")
    return counts


def _read_modes(data: Any, path: str) -> tuple[tuple[str, ...], ...]:
    modes = _member({"modes": [], **data}, "modes", list, path)
    if not all(isinstance(said, list) and all(isinstance(text, str) for text in said) for said in modes):
        raise EffectFormatError(f"{path}.modes: must be a list of lists of texts")
    return tuple(map(tuple, modes))


def _read_ability(data: Any, path: str) -> BundleAbility:
    return BundleAbility(
        text=_member(data, "text", str, path),
        effect=from_json(data.get("effect"), f"{path}.effect"),
        name=_member(data, "name", str, path) if "name" in data else None,
        modes=_read_modes(data, path),
    )
