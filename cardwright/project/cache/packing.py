"""Effects and diagnostics as compact JSON. Nothing is validated: a record's seal has vouched for it."""

import json
from typing import Any

from cardwright.diagnostics import Diagnostic, Fix, Place
from cardwright.effects.abilities import BaseAbility
from cardwright.effects.node import NODES, VALUES, Node
from cardwright.effects.steps import If


def _packed_node(node: Node) -> dict[str, tuple[Any, ...]]:
    return {node.op: VALUES[type(node)](node)}


def _unpacked_node(packed: dict[str, list[Any]]) -> Node:
    [(op, fields)] = packed.items()
    return NODES[op](*[as_tuple(field) if type(field) is list else field for field in fields])


def as_tuple(items: list[Any]) -> tuple[Any, ...]:
    return tuple([as_tuple(item) if type(item) is list else item for item in items])


dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=_packed_node).encode
loads_effects = json.JSONDecoder(object_hook=_unpacked_node).decode
"""For a value in which every JSON object is a node of an effect."""


class EffectPacker:
    """Gives what `dumps` does. Lines share their steps, so each of those is packed once."""

    def __init__(self) -> None:
        self._packed: dict[int, tuple[str, object]] = {}
        """By `id`, with the value itself, which must outlive its `id`."""

    def dumps(self, value: object) -> str:
        if known := self._packed.get(id(value)):
            return known[0]
        if type(value) is tuple:
            return f"[{','.join(map(self.dumps, value))}]"
        if isinstance(value, BaseAbility | If):
            text = f'{{"{value.op}":{self.dumps(VALUES[type(value)](value))}}}'
        else:
            text = dumps(value)
        self._packed[id(value)] = text, value
        return text


def packed_place(place: Place) -> list[Any]:
    return [place.file, place.line, place.column, place.end_line, place.end_column, place.sheet, place.cell]


def unpacked_place(packed: list[Any]) -> Place:
    return Place(*as_tuple(packed))


def packed_diagnostic(found: Diagnostic) -> list[Any]:
    related = [[words, packed_place(place)] for words, place in found.related]
    fix = found.fix and [packed_place(found.fix.place), found.fix.text]
    place = packed_place(found.place)
    return [found.code, found.message, found.help, place, found.severity, found.card, related, fix]


def unpacked_diagnostic(packed: list[Any]) -> Diagnostic:
    code, message, help, place, severity, card, related, fix = packed
    related = tuple((words, unpacked_place(at)) for words, at in related)
    fix = fix and Fix(unpacked_place(fix[0]), fix[1])
    return Diagnostic(code, message, help, unpacked_place(place), severity, card, related, fix)
