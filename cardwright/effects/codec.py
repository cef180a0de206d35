"""Effects to and from plain JSON values."""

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


def from_json(data: object, path: str = "effect") -> Ability:
    """Read an ability, refusing unknown operations, fields and values."""
    return typing.cast(Ability, _read(data, Ability, path, 0))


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
    words: frozenset[str]
    plain: frozenset[type]
    item: Any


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
            item = typing.get_args(member)[0]
        elif issubclass(member, Node):
            nodes[member.op] = member
        else:
            plain.add(member)
    return _Allowed(nodes, frozenset(words), frozenset(plain), item)


def _read(data: object, hint: Any, path: str, depth: int) -> object:
    if depth > _DEEPEST:
        raise EffectFormatError(f"{path}: nested more than {_DEEPEST} levels deep")
    allowed = _allowed(hint)
    if isinstance(data, dict) and allowed.nodes:
        return _read_node(data, allowed.nodes, path, depth)
    if isinstance(data, list) and allowed.item is not None:
        return tuple(_read(item, allowed.item, f"{path}[{i}]", depth + 1) for i, item in enumerate(data))
    if type(data) in allowed.plain or (isinstance(data, str) and data in allowed.words):
        return data
    raise EffectFormatError(f"{path}: {data!r:.60} is not allowed here")


def _read_node(data: dict[str, object], nodes: dict[str, type[Node]], path: str, depth: int) -> Node:
    tag = next(iter(nodes.values())).tag
    name = data.get(tag)
    if not isinstance(name, str) or name not in nodes:
        raise EffectFormatError(f"{path}: unknown operation {name!r:.60}")
    expected = shapes(name)
    for key in data:
        if key != tag and key not in expected:
            raise EffectFormatError(f"{path}: {name!r} has no field {key!r:.60}")
    values = {}
    for key, shape in expected.items():
        if key in data:
            values[key] = _read(data[key], shape.type, f"{path}.{key}", depth + 1)
        elif shape.required:
            raise EffectFormatError(f"{path}: {name!r} needs the field {key!r}")
    return nodes[name](**values)
