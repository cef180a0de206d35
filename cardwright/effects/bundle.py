"""`effects.json`: a compiled set, with all that an engine needs to play it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from cardwright.effects.abilities import Ability
from cardwright.effects.codec import EffectFormatError, from_json, to_json

FORMAT = "cardwright-effects"
VERSION = 1
_MOST_COPIES = 1_000_000

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class BundleAbility:
    text: str
    effect: Ability
    name: str | None = None


@dataclass(frozen=True, slots=True)
class BundleCard:
    id: str
    name: str
    type: str
    fields: Mapping[str, Any]
    abilities: tuple[BundleAbility, ...] = ()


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

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": self.game,
            "engine": self.engine,
            "title": self.title,
            "rules": dict(self.rules),
            "definition": dict(self.definition),
            **({"icons": list(self.icons)} if self.icons else {}),
            "decks": [_deck_json(deck) for deck in self.decks],
            "cards": [_card_json(card) for card in self.cards],
        }

    def dumps(self) -> str:
        """The file's text: a card to a line, so that it is quick to write and its diffs are readable."""
        data = self.to_json()
        cards = ",\n".join(f"  {_compact(card)}" for card in data.pop("cards"))
        head = "".join(f" {_compact(key)}: {_compact(value)},\n" for key, value in data.items())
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
        decks = _member({"decks": [], **data}, "decks", list, "bundle")
        return cls(
            game=_member(data, "game", str, "bundle"),
            engine=None if data.get("engine") is None else _member(data, "engine", str, "bundle"),
            rules=_member(data, "rules", dict, "bundle"),
            definition=_member(data, "definition", dict, "bundle"),
            cards=tuple(_read_card(card, f"cards[{i}]") for i, card in enumerate(cards)),
            decks=tuple(_read_deck(deck, f"decks[{i}]") for i, deck in enumerate(decks)),
            title=_member({"title": "", **data}, "title", str, "bundle"),
            icons=tuple(map(str, _member({"icons": [], **data}, "icons", list, "bundle"))),
        )

    @classmethod
    def loads(cls, text: str) -> "Bundle":
        try:
            data = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise EffectFormatError(f"this is not JSON: {error}") from None
        return cls.from_json(data)


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _card_json(card: BundleCard) -> dict[str, Any]:
    return {
        "id": card.id,
        "name": card.name,
        "type": card.type,
        "fields": {key: to_json(value) for key, value in card.fields.items()},
        "abilities": [
            {**({"name": a.name} if a.name else {}), "text": a.text, "effect": to_json(a.effect)}
            for a in card.abilities
        ],
    }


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
    abilities = _member(data, "abilities", list, path)
    return BundleCard(
        id=_member(data, "id", str, path),
        name=_member(data, "name", str, path),
        type=_member(data, "type", str, path),
        fields=_member(data, "fields", dict, path),
        abilities=tuple(_read_ability(item, f"{path}.abilities[{i}]") for i, item in enumerate(abilities)),
    )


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


def _read_ability(data: Any, path: str) -> BundleAbility:
    return BundleAbility(
        text=_member(data, "text", str, path),
        effect=from_json(data.get("effect"), f"{path}.effect"),
        name=_member(data, "name", str, path) if "name" in data else None,
    )
