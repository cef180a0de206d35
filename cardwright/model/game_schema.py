"""The JSON Schema of a game definition."""

from typing import Any, get_args

from cardwright.model.card_schema import DIALECT, Schema
from cardwright.model.definition import BUILT_IN_GAMES, LARGEST_NUMBER, Kind, Role, WordList
from cardwright.model.limits_schema import pool_schema, rule_schema
from cardwright.model.markup import Markup

_WORD: Schema = {"type": "string", "pattern": r"\S", "maxLength": 200}
_TEXT: Schema = {"type": "string"}
_WORDS: Schema = {"type": "array", "items": _WORD}
_FLAG: Schema = {"type": "boolean"}
_SETTING = {"type": ["integer", "boolean", "string"]}
_COUNT: Schema = {"type": "integer", "minimum": 0, "maximum": LARGEST_NUMBER}
_NUMBER: Schema = {**_COUNT, "minimum": -LARGEST_NUMBER}
_LINES: Schema = {
    "type": ["string", "array"],
    "items": _TEXT,
    "description": "An ability, or a list of them.",
}
_VALUE: Schema = {"type": ["integer", "boolean", "string", "array"], "items": _WORD}


def _object(
    about: str, needs: tuple[str, ...] = (), also: Schema | None = None, /, **properties: Schema
) -> Schema:
    """`also` is a simpler value that may stand for the object."""
    schema = {**(also or {}), "description": about, "properties": properties, "additionalProperties": False}
    schema["type"] = [also["type"], "object"] if also else "object"
    return schema | ({"required": list(needs)} if needs else {})


def _each(about: str, value: Schema) -> Schema:
    return {"description": about, "type": "object", "propertyNames": _WORD, "additionalProperties": value}


def _one_of(values: Any) -> Schema:
    return {"type": "string", "enum": list(values)}


def _or_null(schema: Schema) -> Schema:
    nothing = {"enum": [*schema["enum"], None]} if "enum" in schema else {}
    return {**schema, "type": [schema["type"], "null"], **nothing}


def _terms(*required: str, **more: Schema) -> Schema:
    about = "A word, or {name, forms, reminder} with its synonyms and irregular plurals."
    simple = None if required else _WORD
    term = _object(
        about,
        tuple(dict.fromkeys(("name", *required))),
        simple,
        name=_WORD,
        forms=_WORDS,
        reminder=_TEXT,
        **more,
    )
    return {"type": "array", "items": term}


def game_schema() -> Schema:
    field = _object(
        "Something that a card may state.",
        label=_WORD,
        kind=_one_of(get_args(Kind)),
        role=_one_of(get_args(Role)),
        short=_or_null(_WORD),
        aliases=_WORDS,
        min=_NUMBER,
        max=_NUMBER,
        values=_terms(),
        vocabulary=_or_null(_one_of(get_args(WordList))),
        lower_case=_FLAG,
        tints=_each("A colour for each value.", {"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}),
    )
    card_type = _object(
        "A type of card. A field that no type lists is optional on all of them.",
        label=_WORD,
        plural=_or_null(_WORD),
        aliases=_WORDS,
        required=_WORDS,
        optional=_WORDS,
        defaults=_each("The value of an optional field that a card leaves out.", _VALUE),
        built_in=_FLAG,
    )
    card = _object(
        "A card that every set has.",
        ("name", "type"),
        id=_WORD,
        name=_WORD,
        type=_WORD,
        fields=_each("", _VALUE),
        text=_TEXT,
    )
    zone = _object(
        "A pile of a deck.", label=_WORD, types=_WORDS, headings=_WORDS, drawn=_FLAG, pays_for=_or_null(_WORD)
    )
    bounds = _object("A number, or {min, max}.", (), _COUNT, min=_COUNT, max=_or_null(_COUNT))
    limits = _object(
        "Each key names a card type, a zone, a group, a flag, a fixed value or a tag.",
        size=_each("How many cards a deck or zone has.", bounds),
        quota=_each("How many of some kind of card a deck has.", bounds),
        copies=_each(
            "The most copies of one card. A key may be a card's name; `default` is for the rest.", _COUNT
        ),
        by_name={**_or_null(_FLAG), "description": "Different cards of one name share a copy limit."},
        rules={"type": "array", "items": rule_schema(), "description": 'Start each rule with "- name: ...".'},
    )
    deck_format = _object(
        "A way to play: the cards that it takes, those that it bans, and the limits that it changes.",
        label=_WORD,
        where=pool_schema(),
        banned={**_WORDS, "type": ["array", "string"]},
        limits=limits,
    )
    switch = _object(
        "A rule that a project may change.",
        ("default",),
        default=_SETTING,
        values=_WORDS,
        min=_COUNT,
        max=_COUNT,
        compiled=_FLAG,
        about=_TEXT,
    )
    vocabulary = _object(
        "The game's words.",
        **{
            kind: _terms()
            for kind in ("stats", "colors", "tags", "kingdoms", "counters", "materials", "terms")
        },
        statuses=_terms(
            "name",
            polarity=_one_of(("negative", "positive")),
            adjectives=_WORDS,
            has=_LINES,
            lasts={**_TEXT, "description": 'As in "2 turns", or "for good".'},
            until={**_TEXT, "description": 'A trigger that ends it: "this Troop takes damage".'},
        ),
        keywords=_terms(
            does={**_TEXT, "description": 'An instruction: "Gain N Armor."'},
            has=_LINES,
            when={**_TEXT, "description": 'A trigger: "this Troop dies".'},
            **{"if": {**_TEXT, "description": 'A condition: "your Hero has 15 or less Life".'}},
        ),
        words={**_WORDS, "description": "Words and phrases that proofreading accepts."},
    )
    game = _object(
        "A game: its fields, card types, deck limits and words.",
        version={"type": "integer", "enum": [1]},
        id=_WORD,
        name=_WORD,
        extends=_one_of(BUILT_IN_GAMES),
        engine=_or_null(_one_of(BUILT_IN_GAMES)),
        adaptable=_FLAG,
        words=_each(
            "With `extends: duel`, your name for a card type, stat or keyword: `unit: creature`.",
            _object("A word, or {name, forms}.", ("name",), _WORD, name=_WORD, forms=_WORDS),
        ),
        notice=_TEXT,
        repeated_names=_FLAG,
        markup={**_one_of(get_args(Markup)), "description": "How card text marks bold, italics and lists."},
        fields=_each("The game's own fields, in the order that they are shown.", field),
        types=_each("The types of card.", card_type),
        cards={"type": "array", "items": card},
        zones=_each("The piles that a deck is sorted into.", zone),
        groups=_each("Card types that a limit counts together.", _object("", label=_WORD, types=_WORDS)),
        limits=limits,
        formats=_each("The formats that a deck may name.", deck_format),
        switches=_each("Rules that a project may change.", switch),
        rules=_each("Other defaults for some of the switches.", _SETTING),
        vocabulary=vocabulary,
    )
    return {"$schema": DIALECT, "title": "Cardwright game definition", **game}
