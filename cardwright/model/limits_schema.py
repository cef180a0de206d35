"""The JSON Schemas of a deck rule and of a format's cards."""

from typing import Any

from cardwright.model.definition import LARGEST_NUMBER
from cardwright.model.where import where_schema

_WORD = {"type": "string", "pattern": r"\S", "maxLength": 200}


def rule_schema() -> dict[str, Any]:
    reading = {"of": {**_WORD, "type": ["string", "null"]}, "field": _WORD}
    bound = {
        "description": "Give a number, {of: ZONE, field: FIELD}, or with `each: card`, {field: FIELD}.",
        "type": ["integer", "object", "null"],
        "minimum": -LARGEST_NUMBER,
        "maximum": LARGEST_NUMBER,
        "properties": reading,
        "additionalProperties": False,
    }
    field = {**_WORD, "type": ["string", "null"]}
    return {
        "description": "Write a rule as {name: ..., where: {...}, max: ...}.",
        "type": "object",
        "properties": {
            "name": _WORD,
            "zone": {
                "type": ["string", "array"],
                "items": _WORD,
                "description": "Name a zone, or list some.",
            },
            "where": where_schema(reading),
            "sum": {**field, "description": "Name the field to add up."},
            "distinct": {**field, "description": "Name the field whose different values are counted."},
            "each": {"type": ["string", "null"], "enum": ["card", None]},
            "min": bound,
            "max": bound,
        },
        "required": ["name"],
        "additionalProperties": False,
    }


def pool_schema() -> dict[str, Any]:
    """A reading is let through, so that `RuleSettler` can say where it belongs."""
    return where_schema({"of": _WORD, "field": _WORD})
