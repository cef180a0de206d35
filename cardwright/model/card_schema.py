"""JSON Schemas of a game's card files and YAML decks, for editors and other tools.

They take keys and values in the spellings that the checker takes, and offer the proper ones.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from cardwright.model import focus
from cardwright.model.card_fields import common_fields, field_spellings, type_spellings
from cardwright.model.definition import LARGEST_NUMBER, GameDefinition
from cardwright.model.spelling import plurals, word_key
from cardwright.model.vocabulary import Term

DIALECT = "https://json-schema.org/draft/2020-12/schema"
Schema = dict[str, Any]

_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_OPTIONAL_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_BLANK: Schema = {"enum": [None, []]}
_ABOUT = {
    "name": "The card's name, which no other card has.",
    "id": "Stays the same when the card is renamed. By default it comes from the name.",
    "abilities": "One line of rules text for each ability.",
    "flavor": "Printed in italics, with no effect on play.",
    "art": "The path of a picture, from the project's root.",
    "art_focus": "What a crop of the art keeps: a side or corner, or [x, y] in percent.",
    "back": "The path of a picture, or the name of the card on its other side.",
    "token": "Other cards make it in play, and no deck may hold it.",
    "copies": "How many to print.",
    "draft": "Its errors are only warnings, and it is published only with --drafts.",
    "allow": "Warning codes to silence on this card.",
    "notes": "Never published.",
    "extra": "Data of your own. Never published.",
}


def _letters(word: str) -> str:
    """A pattern for one word in any case, with any gaps. JSON Schema has no flag for case."""
    pieces = (
        "['’]" if c == "'" else f"[{c}{c.upper()}]" if c.isalpha() else _escaped(c) for c in word_key(word)
    )
    return "[ _-]?".join(pieces)


def _any_of(words: Iterable[str]) -> str:
    return "(?:" + "|".join(dict.fromkeys(_letters(word) for word in words)) + ")"


def _exactly(words: Iterable[str]) -> str:
    return f"^{_any_of(words)}$"


def _forms(terms: Iterable[Term]) -> list[str]:
    return [form for term in terms for form in (term.name, *plurals(term.name), *term.forms)]


def _choice(proper: Iterable[str], spellings: Iterable[str]) -> Schema:
    return {"if": {"type": "string", "pattern": _exactly(spellings)}, "else": {"enum": list(proper)}}


def _list(proper: Iterable[str], terms: tuple[Term, ...]) -> Schema:
    if not terms:
        return {"type": ["array", "string"], "items": _TEXT}
    word = _any_of(_forms(terms))
    several = {"type": "string", "pattern": f"^{word}(?:(?:[,;/|+& ]|and )+{word})*$"}
    return {
        "if": several,
        "else": {"type": "array", "items": {"if": several, "else": {"enum": list(proper)}}},
    }


def _number(least: int, most: int) -> Schema:
    digits = "^-?[0-9]{1,6}$" if least < 0 else "^[0-9]{1,6}$" if least == 0 else "^0*[1-9][0-9]{0,5}$"
    return {"type": ["integer", "string"], "minimum": least, "maximum": most, "pattern": digits}


def _flag() -> Schema:
    return {"type": ["boolean", "string"], "pattern": _exactly(["true", "false", "yes", "no"])}


def _field(definition: GameDefinition, key: str) -> Schema:
    field, terms, proper = definition.fields[key], definition.terms_of(key), definition.values_of(key)
    shapes = {
        "number": _number(field.min, field.max),
        "flag": _flag(),
        "list": _list(proper, terms),
        "choice": _choice(proper, _forms(terms)) if terms else _TEXT,
    }
    return {
        "title": field.label,
        **shapes.get(field.kind, _TEXT),
        **({"examples": list(proper)} if terms else {}),
    }


def _common(definition: GameDefinition) -> dict[str, Schema]:
    types, tags = type_spellings(definition), definition.vocabulary.tags
    names = [definition.shown.get(key, key) for key in types]
    text = {"type": "string", "maxLength": 2000}
    named = {
        "properties": {"text": text, "name": _OPTIONAL_TEXT, "manual": _flag()},
        "required": ["text"],
        "additionalProperties": False,
    }
    unquoted = {
        "maxProperties": 1,
        "minProperties": 1,
        "propertyNames": {"not": {"enum": ["text", "name", "manual"]}},
    }
    ability = {**text, "type": ["string", "object", "null"], "if": unquoted, "else": named}
    shapes = {
        "name": {**_TEXT, "minLength": 1},
        "type": {
            **_choice(names, (*names, *(form for forms in types.values() for form in forms))),
            "examples": names,
        },
        "tags": _list((tag.name for tag in tags), tags),
        "abilities": {"type": ["array", "string"], "items": ability},
        "art_focus": {
            "type": ["string", "array"],
            "examples": list(focus.NAMED),
            "items": {"type": ["number", "string"], "minimum": 0, "maximum": 100},
            "minItems": 2,
            "maxItems": 2,
        },
        "copies": _number(0, LARGEST_NUMBER),
        "draft": _flag(),
        "token": _flag(),
        "allow": _list((), ()),
        "extra": {"type": "object"},
    }
    about = {key: {"description": words} for key, words in _ABOUT.items()}
    return {key: about.get(key, {}) | shapes.get(key, _TEXT) for key in common_fields(definition)}


class _CardSchema:
    def __init__(self, definition: GameDefinition) -> None:
        self.definition = definition
        self.types = type_spellings(definition)
        spellings = field_spellings(definition).items()
        self.keys = {key: _exactly((self.shown(key), *forms)) for key, forms in spellings}

    def shown(self, key: str) -> str:
        return self.definition.shown.get(key, key)

    def lacks(self, key: str) -> Schema:
        return {"$ref": f"#/$defs/lacks-{_anchor(key)}"}

    def needs(self, key: str) -> Schema:
        name = self.shown(key)
        return {"if": self.lacks(key), "then": {"required": [name], "properties": {name: {"not": _BLANK}}}}

    def is_type(self, card_type: str) -> Schema:
        value = {"type": "string", "pattern": _exactly((self.shown(card_type), *self.types[card_type]))}
        return {"type": "object", "not": self.lacks("type"), "patternProperties": {self.keys["type"]: value}}

    def fields(self) -> Schema:
        """Any of the game's fields, each with a sound value or left blank."""
        values = {
            key: {"if": {"type": "null"}, "else": {"$ref": f"#/$defs/{_anchor(key)}"}} for key in self.keys
        }
        others = {
            f"^(?!{_escaped(self.shown(key))}$){pattern[1:]}": values[key]
            for key, pattern in self.keys.items()
        }
        return {
            "type": "object",
            "properties": {self.shown(key): value for key, value in values.items()},
            "patternProperties": others,
            "additionalProperties": False,
        }

    def of_type(self, card_type: str) -> Schema:
        """No field that this type doesn't have."""
        barred = [key for key in self.definition.fields if key not in self.definition.types[card_type].fields]
        patterns = "|".join(self.keys[key] for key in barred)
        return {"propertyNames": {"not": {"pattern": patterns}}} if barred else {}

    def on_cards(self, selector: Schema, rule: Schema) -> Schema:
        """Apply `rule` to each finished card of a file that `selector` fits."""
        each = {"items": {"if": {"allOf": [selector, {"not": {"$ref": "#/$defs/unfinished"}}]}, "then": rule}}
        return {**each, "properties": {"cards": each}}

    def unless_shared(self, key: str, rule: Schema) -> Schema:
        return {"if": {"properties": {"defaults": self.lacks(key)}}, "then": rule}

    def rules_of(self, card_type: str, selector: Schema) -> list[Schema]:
        required = self.definition.types[card_type].required
        rules = [self.unless_shared(key, self.on_cards(selector, self.needs(key))) for key in required]
        return [self.on_cards(selector, self.of_type(card_type)), *rules]

    def document(self) -> Schema:
        rules = [self.on_cards({}, {"allOf": [{"$ref": "#/$defs/fields"}, self.needs("name")]})]
        if len(self.types) > 1:
            rules.append(self.unless_shared("type", self.on_cards({}, self.needs("type"))))
        for card_type in self.types:
            own = {"$ref": f"#/$defs/is-{_anchor(card_type)}"}
            by_default = {"type": "object", "required": ["defaults"], "properties": {"defaults": own}}
            inherited = {"allOf": self.rules_of(card_type, self.lacks("type"))}
            rules += self.rules_of(card_type, own)
            rules.append({"if": by_default, "then": inherited} if len(self.types) > 1 else inherited)
        shapes = _common(self.definition) | {
            key: _field(self.definition, key) for key in self.definition.fields
        }
        blank = {key: {"patternProperties": {pattern: _BLANK}} for key, pattern in self.keys.items()}
        draft = {"type": "object", "required": ["draft"], "properties": {"draft": {"const": True}}}
        card = {
            "type": ["object", "null"],
            "properties": {key: {"title": key} for key in map(self.shown, self.keys)},
        }
        return {
            "$schema": DIALECT,
            "title": f"{self.definition.name} cards",
            "type": ["object", "array", "null"],
            "items": card,
            "properties": {
                "$schema": {"type": "string"},
                "defaults": {"$ref": "#/$defs/fields"},
                "cards": {"type": ["array", "null"], "items": card},
            },
            "additionalProperties": False,
            "allOf": rules,
            "$defs": {
                "fields": self.fields(),
                "unfinished": {"anyOf": [{"type": "null"}, draft]},
                **{_anchor(key): shape for key, shape in shapes.items()},
                **{f"lacks-{_anchor(key)}": shape for key, shape in blank.items()},
                **{f"is-{_anchor(key)}": self.is_type(key) for key in self.types},
            },
        }


def _anchor(key: str) -> str:
    return "the-" + re.sub(r"[^A-Za-z0-9_]", lambda found: f"-{ord(found[0]):x}", key)


def cards_schema(definition: GameDefinition) -> Schema:
    return _CardSchema(definition).document()


def deck_schema(definition: GameDefinition, most_copies: Mapping[str, int], closed: bool) -> Schema:
    """`most_copies` is by card name. A `closed` schema allows no other card."""
    count = {"type": "integer", "minimum": 1}
    cards = {
        "description": "How many of each card.",
        "type": "object",
        "properties": {name: {**count, "maximum": most} for name, most in most_copies.items()},
        "additionalProperties": False if closed else {**count, "maximum": 10_000},
    }
    named: Schema = {"format": {"enum": list(definition.formats)}} if definition.formats else {}
    aside = (zone for kind in definition.types for zone in definition.zones_of(kind)[1:])
    named |= dict.fromkeys(aside, cards)
    return {
        "$schema": DIALECT,
        "title": f"{definition.name} deck",
        "description": "Sums, such as a deck's size, are left to `cardwright check`.",
        "type": "object",
        "properties": {"$schema": {"type": "string"}, "name": _TEXT, "notes": _TEXT, "cards": cards, **named},
        "required": ["cards"],
        "additionalProperties": False,
    }


def _escaped(text: str) -> str:
    """Only what JavaScript's stricter patterns allow to be escaped."""
    return re.sub(r"[\\^$.*+?()[\]{}|/]", r"\\\g<0>", text)
