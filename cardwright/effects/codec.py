"""Effects to and from plain JSON values."""

import json
import typing
from functools import cache
from typing import Any, Literal, NamedTuple

from cardwright.effects.abilities import Ability
from cardwright.effects.node import VALUES, Node
from cardwright.effects.node import to_json as to_json
from cardwright.effects.shapes import alternatives, shapes

_DEEPEST = 100


class EffectFormatError(ValueError):
    """JSON that is not an effect. The message starts with the path of the faulty value."""


dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=Node.members).encode
"""The JSON text of plain values that may have nodes among them."""


def from_json(data: object, path: str = "effect") -> Ability:
    """Read an ability, refusing unknown operations, fields and values."""
    try:
        return typing.cast(Ability, _read(data, _allowed(Ability), 0))
    except _Fault as fault:
        raise EffectFormatError(f"{path}{fault.path}: {fault}") from None


def is_too_deep(effect: Ability) -> bool:
    """Whether `from_json` would refuse its JSON for the nesting."""
    level: list[Any] = [effect]
    for _ in range(_DEEPEST + 1):
        below: list[Any] = []
        for value in level:
            if (kind := type(value)) in VALUES:
                below += VALUES[kind](value)
            elif kind is tuple:
                below += value
        if not below:
            return False
        level = below
    return True


class _Allowed(NamedTuple):
    nodes: dict[str, type[Node]]
    tag: str
    words: frozenset[str]
    plain: frozenset[type]
    item: "_Allowed | None"


@cache
def _allowed(hint: Any) -> _Allowed:
    nodes: dict[str, type[Node]] = {}
    words: set[str] = set()
    plain: set[type] = set()
    item = None
    for member in alternatives(hint):
        origin = typing.get_origin(member)
        if origin is Literal:
            words.update(typing.get_args(member))
        elif origin is tuple:
            item = _allowed(typing.get_args(member)[0])
        elif issubclass(member, Node):
            nodes[member.op] = member
        else:
            plain.add(member)
    tag = next(iter(nodes.values()), Node).tag
    return _Allowed(nodes, tag, frozenset(words), frozenset(plain), item)


@cache
def _fields(op: str) -> tuple[dict[str, _Allowed], tuple[str, ...]]:
    """What each may hold, and those that are required."""
    expected = shapes(op)
    required = tuple(key for key, shape in expected.items() if shape.required)
    return {key: _allowed(shape.type) for key, shape in expected.items()}, required


class _Fault(Exception):
    path = ""
    """It is put together on the way out, so that a sound value costs none."""


def _read(data: Any, allowed: _Allowed, depth: int) -> object:
    if depth > _DEEPEST:
        raise _Fault(f"nested more than {_DEEPEST} levels deep")
    if type(data) in allowed.plain or (isinstance(data, str) and data in allowed.words):
        return data
    if isinstance(data, dict) and allowed.nodes:
        return _read_node(data, allowed, depth)
    if not isinstance(data, list) or allowed.item is None:
        raise _Fault(f"{data!r:.60} is not allowed here")
    items: list[object] = []
    try:
        for item in data:
            items.append(_read(item, allowed.item, depth + 1))  # noqa: PERF401
    except _Fault as fault:
        fault.path = f"[{len(items)}]{fault.path}"
        raise
    return tuple(items)


def _read_node(data: dict[str, object], allowed: _Allowed, depth: int) -> Node:
    name = data.get(allowed.tag)
    if not isinstance(name, str) or name not in allowed.nodes:
        raise _Fault(f"unknown operation {name!r:.60}")
    fields, required = _fields(name)
    values = {}
    for key, value in data.items():
        if key in fields:
            try:
                values[key] = _read(value, fields[key], depth + 1)
            except _Fault as fault:
                fault.path = f".{key}{fault.path}"
                raise
        elif key != allowed.tag:
            raise _Fault(f"{name!r} has no field {key!r:.60}")
    for key in required:
        if key not in values:
            raise _Fault(f"{name!r} needs the field {key!r}")
    return allowed.nodes[name](**values)
