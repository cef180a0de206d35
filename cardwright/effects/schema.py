"""The JSON Schema of a bundle, made from the IR's own types."""

import inspect
import typing
from typing import Any, Literal

from cardwright.effects import abilities, expressions, rules, steps
from cardwright.effects.bundle import FOR_GOOD, FORMAT, VERSION
from cardwright.effects.node import NODES, Node
from cardwright.effects.shapes import alternatives, shapes

FAMILIES: dict[str, Any] = {
    "ability": abilities.Ability,
    "prefix": abilities.Prefix,
    "step": steps.Step,
    "rule": rules.Rule,
    "selector": expressions.Selector,
    "filter": expressions.Filter,
    "amount": expressions.Amount,
    "condition": expressions.Condition,
}
_PLAIN = {int: "integer", str: "string", bool: "boolean", type(None): "null"}


def effects_schema() -> dict[str, Any]:
    text = {"type": "string"}
    modes = {"type": "array", "items": {"type": "array", "items": text}}
    ability = _record({"text": text, "effect": _ref("any-ability")}, name=text, modes=modes)
    card = _record(
        {
            "id": text,
            "name": text,
            "type": text,
            "fields": {"type": "object"},
            "abilities": {"type": "array", "items": ability},
        }
    )
    status = _record(
        {"id": text, "name": text, "polarity": {"enum": ["negative", "positive"]}},
        abilities={"type": "array", "items": ability},
        lasts={"anyOf": [{"type": "integer", "minimum": 1}, {"const": FOR_GOOD}]},
        until=ability,
    )
    counts = {"type": "object", "additionalProperties": {"type": "integer", "minimum": 1}}
    aside = {"type": "object", "additionalProperties": counts}
    deck = _record({"id": text, "name": text, "cards": counts}, aside=aside, format=text)
    bundle = _record(
        {
            "format": {"const": FORMAT},
            "version": {"const": VERSION},
            "game": text,
            "engine": {"type": ["string", "null"]},
            "rules": {"type": "object"},
            "definition": {"type": "object"},
            "cards": {"type": "array", "items": card},
        },
        statuses={"type": "array", "items": status},
        title=text,
        icons={"type": "array", "items": text},
        blanks={"type": "object", "additionalProperties": {"type": "object", "additionalProperties": text}},
        decks={"type": "array", "items": deck},
    )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Cardwright effects bundle",
        **bundle,
        "$defs": {
            **{f"any-{name}": _one_of(alternatives(family)) for name, family in FAMILIES.items()},
            **{_key(cls): _node(cls) for _, cls in sorted(NODES.items())},
        },
    }


def _record(required: dict[str, Any], **optional: Any) -> dict[str, Any]:
    return {"type": "object", "required": list(required), "properties": {**required, **optional}}


def _key(cls: type[Node]) -> str:
    return cls.op.replace(" ", "-")


def _ref(name: str) -> dict[str, Any]:
    return {"$ref": f"#/$defs/{name}"}


def _one_of(classes: tuple[type[Node], ...]) -> dict[str, Any]:
    """Branch on the name, so that a validator's error points at the faulty field."""
    tag = classes[0].tag
    return {
        **_record({tag: {"enum": [cls.op for cls in classes]}}),
        "allOf": [{"if": {"properties": {tag: {"const": c.op}}}, "then": _ref(_key(c))} for c in classes],
    }


def _node(cls: type[Node]) -> dict[str, Any]:
    fields = shapes(cls.op)
    return {
        "description": inspect.cleandoc(cls.__doc__ or ""),
        "type": "object",
        "required": [cls.tag, *(name for name, shape in fields.items() if shape.required)],
        "properties": {cls.tag: {"const": cls.op}, **{name: _type(s.type) for name, s in fields.items()}},
        "additionalProperties": False,
    }


def _type(hint: Any) -> dict[str, Any]:
    members = alternatives(hint)
    classes = tuple(m for m in members if isinstance(m, type) and issubclass(m, Node))
    options = [_nodes(classes)] if classes else []
    for member in members:
        if typing.get_origin(member) is Literal:
            options.append({"enum": list(typing.get_args(member))})
        elif typing.get_origin(member) is tuple:
            options.append({"type": "array", "items": _type(typing.get_args(member)[0])})
        elif member in _PLAIN:
            options.append({"type": _PLAIN[member]})
    return options[0] if len(options) == 1 else {"anyOf": options}


def _nodes(classes: tuple[type[Node], ...]) -> dict[str, Any]:
    for name, family in FAMILIES.items():
        if set(classes) == set(alternatives(family)):
            return _ref(f"any-{name}")
    return _ref(_key(classes[0])) if len(classes) == 1 else _one_of(classes)
