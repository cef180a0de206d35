"""A game as data: its card types, fields, deck limits, rule switches and words."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, TypeVar

import pydantic
from pydantic import BaseModel, ConfigDict, model_validator

from cardwright.model.blanks import filled
from cardwright.model.card import Card, FieldValue
from cardwright.model.games import BUILT_IN_GAMES as BUILT_IN_GAMES
from cardwright.model.games import Engine as Engine
from cardwright.model.limits import Format, Limits
from cardwright.model.markup import Markup
from cardwright.model.notation import Notation, notation_for
from cardwright.model.spelling import plural, slug
from cardwright.model.switches import LARGEST_NUMBER as LARGEST_NUMBER
from cardwright.model.switches import RuleValue as RuleValue
from cardwright.model.switches import Switch
from cardwright.model.vocabulary import Term, Vocabulary

Kind = Literal["number", "number or text", "text", "choice", "list", "flag"]
Role = Literal["stat", "cost", "color", "rarity", "group", "detail", "text", "hidden"]
WordList = Literal["colors", "tags", "kingdoms", "counters", "materials", "statuses"]

_TEXTS = ("reminder", "has", "until", "does", "when", "if_", "text")
"""What a word or a built-in card may have blanks in."""

Named = TypeVar("Named", bound=BaseModel)


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


def _with_labels(parts: Any) -> Any:
    """Give each entry of a mapping the label that its key suggests, unless it has one."""
    if not isinstance(parts, dict):
        return parts
    return {
        key: {"label": key.replace("_", " ").title(), **part} if isinstance(part, dict) else part
        for key, part in parts.items()
    }


class Field(_Part):
    """Something that a card of this game may state."""

    label: str
    kind: Kind = "text"
    role: Role = "detail"
    """How a card face shows it: a badge (`stat`, `cost`), the frame (`color`, `rarity`), a section of
    the set (`group`), a labelled line (`detail`), a paragraph (`text`), or not at all."""
    short: str | None = None
    """A label that fits a badge."""
    aliases: tuple[str, ...] = ()
    min: int = 0
    max: int = LARGEST_NUMBER
    values: tuple[Term, ...] = ()
    """What a choice or list may hold, in order. A list with none, and no `vocabulary`, takes anything."""
    vocabulary: WordList | None = None
    """Take the values from this list of the game's vocabulary."""
    lower_case: bool = False
    """Cards hold the value in lower case, not as the definition spells it."""
    tints: dict[str, str] = {}
    """A `#rrggbb` colour for each value, where the theme has none."""


class CardType(_Part):
    label: str
    plural: str | None = None
    aliases: tuple[str, ...] = ()
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    defaults: dict[str, FieldValue] = {}
    built_in: bool = False
    """Only the definition's own cards have this type."""

    @property
    def fields(self) -> tuple[str, ...]:
        return self.required + self.optional

    @property
    def plural_label(self) -> str:
        return self.plural or plural(self.label)

    @property
    def spellings(self) -> tuple[str, ...]:
        """What a designer or a player may call it."""
        return self.label, self.plural or self.label + "s", *self.aliases, self.plural_label


class BuiltInCard(_Part):
    """A card that every project of the game has."""

    id: str
    name: str
    type: str
    fields: dict[str, FieldValue] = {}
    text: str = ""
    """A reminder to print on it, not an ability."""

    @model_validator(mode="before")
    @classmethod
    def _with_id(cls, value: Any) -> Any:
        return {"id": slug(value["name"]), **value} if isinstance(value, dict) and "name" in value else value


class Zone(_Part):
    """A pile that a deck list is sorted into."""

    label: str
    types: tuple[str, ...] = ()
    """With none, it takes every card that no other zone does."""
    headings: tuple[str, ...] = ()
    """Other names for it in a deck list."""
    drawn: bool = True
    """False for cards that start in play, or beside it."""
    pays_for: str | None = None
    """A list field. A card with a paid ability needs a card here that shares one of its values."""


class Group(_Part):
    """Several card types that a limit counts together."""

    label: str
    types: tuple[str, ...] = ()
    """With none, every card."""


def _with_defaults(key: str, kind: CardType, rules: Mapping[str, RuleValue]) -> CardType:
    defaults = {field: rules.get(f"{key}_{field}", value) for field, value in kind.defaults.items()}
    return kind.model_copy(update={"defaults": defaults})


class GameDefinition(_Part):
    version: Literal[1] = 1
    id: str
    name: str
    engine: Engine | None = None
    """Whose card language and rules it uses. With none, rules text is printed as written."""
    adaptable: bool = False
    """A game that extends it may rename its `words`, list other values for its choices, and add types."""
    notice: str = ""
    """Small print for everything published."""
    repeated_names: bool = False
    """Cards may share a name when their ids differ."""
    fields: dict[str, Field] = {}
    types: dict[str, CardType]
    cards: tuple[BuiltInCard, ...] = ()
    zones: dict[str, Zone] = {"deck": Zone(label="Deck")}
    groups: dict[str, Group] = {}
    limits: Limits = Limits()
    formats: dict[str, Format] = {}
    switches: dict[str, Switch] = {}
    vocabulary: Vocabulary = Vocabulary()
    words: dict[str, Term] = {}
    """The designer's name for each of the engine's own words that has one, by that word in lower case."""
    markup: Markup = "none"
    icons: tuple[tuple[str, str], ...] = pydantic.Field(default=(), exclude=True)
    """The key and path of each of the project's icons. They come from its folder, and no file states them."""
    templates: dict[tuple[str, str], str] = pydantic.Field(default={}, exclude=True)
    """Each text that had blanks, as it was written, by its word's name and the text as it now reads."""
    followed: dict[str, RuleValue] = pydantic.Field(default={}, exclude=True)
    """The switches that filled them."""

    @model_validator(mode="before")
    @classmethod
    def _label_parts(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        labelled = ("fields", "types", "zones", "groups")
        return {key: _with_labels(part) if key in labelled else part for key, part in value.items()}

    @property
    def notation(self) -> Notation:
        return notation_for(self.markup, self.icons)

    @property
    def shown(self) -> dict[str, str]:
        """What a designer writes for each card type and field that `words` has renamed, by its key."""
        return {key: term.name.lower() for key, term in self.words.items() if key in self.types | self.fields}

    def word(self, own: str) -> str:
        """The designer's name for one of the engine's own words, as it stands inside a sentence."""
        return self.words[own].name if own in self.words else own

    @property
    def default_rules(self) -> dict[str, RuleValue]:
        return {name: switch.default for name, switch in self.switches.items()}

    def following(self, rules: Mapping[str, RuleValue]) -> "GameDefinition":
        """With the blanks in its texts filled from these switches, even if others have filled them.

        In a game with an engine, a switch such as `hero_life` is also that type's default for that field.
        """
        templates: dict[tuple[str, str], str] = {}

        def text(name: str, old: str) -> str:
            template = self.templates.get((name, old), old)
            if (new := filled(template, rules)) != template:
                templates[name, new] = template
            return new

        def entry(old: Named) -> Named:
            parts, name = vars(old), vars(old)["name"]
            new = {
                key: text(name, part) if isinstance(part, str) else tuple(text(name, line) for line in part)
                for key in _TEXTS
                if (part := parts.get(key))
            }
            return old if new.items() <= parts.items() else old.model_copy(update=new)

        lists = {kind: tuple(map(entry, words)) for kind, words in self.vocabulary if kind != "words"}
        changes: dict[str, object] = {
            "vocabulary": self.vocabulary.model_copy(update=lists),
            "cards": tuple(map(entry, self.cards)),
        }
        if self.engine:
            changes["types"] = {key: _with_defaults(key, kind, rules) for key, kind in self.types.items()}
        # Not `model_copy`, which would keep the cached `built_in_cards`.
        parts = {key: getattr(self, key) for key in GameDefinition.model_fields}
        return GameDefinition.model_construct(
            None, **parts | changes | {"templates": templates, "followed": dict(rules)}
        )

    @cached_property
    def built_in_cards(self) -> tuple[Card, ...]:
        return tuple(Card(c.id, c.name, c.type, c.fields, flavor=c.text or None) for c in self.cards)

    def with_role(self, *roles: Role) -> dict[str, Field]:
        return {key: field for key, field in self.fields.items() if field.role in roles}

    def terms_of(self, key: str) -> tuple[Term, ...]:
        """The fixed values of a field, with their printed spelling and synonyms."""
        field = self.fields[key]
        listed: tuple[Term, ...] = getattr(self.vocabulary, field.vocabulary) if field.vocabulary else ()
        return field.values + listed

    def values_of(self, key: str) -> dict[str, str]:
        """The fixed values of a field in order: as a card holds each, and as it is printed."""
        lower = self.fields[key].lower_case
        return {term.key if lower else term.name: term.name for term in self.terms_of(key)}

    def zone_of(self, card_type: str) -> str:
        """The zone that lists the type, else the first that lists none, else the first."""
        named = (key for key, zone in self.zones.items() if card_type in zone.types)
        open_ = (key for key, zone in self.zones.items() if not zone.types)
        return next(named, None) or next(open_, None) or next(iter(self.zones))

    def zones_of(self, card_type: str) -> tuple[str, ...]:
        """Its own zone, then those that a heading may put it in."""
        return self._zones_of.get(card_type) or (self.zone_of(card_type),)

    @cached_property
    def _zones_of(self) -> dict[str, tuple[str, ...]]:
        """A zone that lists no types, and that none falls to, takes any card that could be drawn."""
        homes = {kind: self.zone_of(kind) for kind in self.types}
        spare = [key for key, zone in self.zones.items() if not zone.types and key not in homes.values()]
        found = {}
        for kind, home in homes.items():
            listing = [key for key, zone in self.zones.items() if kind in zone.types and key != home]
            found[kind] = (home, *listing, *(spare if self.zones[home].drawn else ()))
        return found

    @property
    def main_zone(self) -> str | None:
        """The first that is drawn from."""
        return next((key for key, zone in self.zones.items() if zone.drawn), None)

    @property
    def has_deck_limits(self) -> bool:
        limits = self.limits
        return bool(limits.size or limits.quota or limits.copies or limits.rules or self.formats)

    def to_json(self) -> dict[str, Any]:
        """The bundle's `definition`. `GameDefinition.model_validate` reads it back."""
        return self.model_dump(mode="json")
