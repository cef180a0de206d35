"""The JSON Schema of `templates/layouts.yaml`. Its reader takes the keys and choices from here."""

from typing import Any, get_args

from cardwright.model.card_schema import DIALECT
from cardwright.model.layouts import LONGEST, SHORTEST, SIZES, TYPE_POINTS, Fit
from cardwright.model.theme import FONTS
from cardwright.model.where import where_schema

Schema = dict[str, Any]

THEME_FONTS = ("body", "display", "bold", "italic")


def _about(description: str, **schema: Any) -> Schema:
    return {"description": description, **schema}


def _numbers(count: int, **bounds: float) -> Schema:
    return {"type": "array", "items": {"type": "number", **bounds}, "minItems": count, "maxItems": count}


def _mapping(properties: Schema, *required: str) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": [*required],
        "additionalProperties": False,
    }


_WHERE = {"$ref": "#/$defs/where"}
_COLOR = 'A colour, as "#rrggbb"; or "{field}" for the tint of that field\'s value.'
_FONT = {"type": "string", "examples": [*THEME_FONTS, *FONTS, "fonts/MyTitles.ttf"]}
FAMILY = dict.fromkeys(("body", "bold", "italic"), _FONT)
_ANY_LAYER = {
    "at": _about("x, y, width and height in millimetres, from the top left.", **_numbers(4)),
    "if": _about(
        "A field that the card must have, or a test like `for`.", anyOf=[{"type": "string"}, _WHERE]
    ),
    "unless": _about("The opposite of `if`.", anyOf=[{"type": "string"}, _WHERE]),
}
LAYERS: dict[str, Schema] = {
    "picture": {
        "picture": _about('A path from the project\'s root, such as "frames/{rarity}.png".', type="string"),
        **_ANY_LAYER,
        "fit": _about("How a picture of another shape fills the box.", enum=[*get_args(Fit)]),
    },
    "text": {
        "text": _about('Words and fields, such as "{attack}/{health}".', type=["string", "number"]),
        **_ANY_LAYER,
        "font": _about(
            "A font of the theme, one of ours, or a file.", anyOf=[_FONT, _mapping(FAMILY, "body")]
        ),
        "style": {"enum": ["regular", "bold", "italic"]},
        "size": _about(
            "In points. It shrinks to fit the box.",
            type="number",
            minimum=1,
            maximum=500,
            default=TYPE_POINTS,
        ),
        "color": _about(_COLOR, type="string"),
        "align": {"enum": ["left", "center", "right"]},
        "valign": {"enum": ["top", "middle", "bottom"], "default": "middle"},
    },
    "fill": {
        "fill": _about(_COLOR, type="string"),
        **_ANY_LAYER,
        "radius": _about("Of the corners, in millimetres.", type="number", minimum=0, maximum=LONGEST),
        "opacity": {"type": "number", "minimum": 0, "maximum": 1},
    },
}
LAYOUT: Schema = {
    "for": _about("The cards that it is for. By default, all.", **_WHERE),
    "size": _about(
        "A name, or [width, height] in millimetres.",
        anyOf=[{"enum": [*SIZES]}, _numbers(2, minimum=SHORTEST, maximum=LONGEST)],
    ),
    "landscape": {"type": "boolean"},
    "back": _about("A picture's path or a card's name, for the cards that give no `back`.", type="string"),
    "background": _about(_COLOR, type="string"),
    "layers": _about("Bottom first. With none, the built-in frame is drawn.", **{"$ref": "#/$defs/layers"}),
}


def layouts_schema() -> Schema:
    kinds = [_mapping(keys, kind, "at") for kind, keys in LAYERS.items()]
    return {
        "$schema": DIALECT,
        "title": "Card layouts",
        "description": "The first that fits a card is used, and the built-in frame if none does.",
        "type": ["array", "null"],
        "items": _mapping(LAYOUT),
        "$defs": {
            "where": where_schema(),
            "layers": {"type": "array", "items": {"anyOf": [*kinds, {"$ref": "#/$defs/layers"}]}},
        },
    }
