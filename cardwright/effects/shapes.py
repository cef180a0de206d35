"""The field types of every node, which the JSON reader and the JSON Schema both follow."""

import types
import typing
from dataclasses import MISSING, fields
from functools import cache
from typing import Any, NamedTuple, cast

from cardwright.effects import abilities, expressions, rules, steps
from cardwright.effects.node import NODES

_NAMES = {**vars(expressions), **vars(rules), **vars(steps), **vars(abilities)}


class Shape(NamedTuple):
    type: Any
    required: bool


@cache
def shapes(op: str) -> dict[str, Shape]:
    cls = NODES[op]
    hints = typing.get_type_hints(cls, _NAMES)
    return {f.name: Shape(hints[f.name], f.default is MISSING) for f in fields(cast(Any, cls))}


def alternatives(hint: Any) -> tuple[Any, ...]:
    """The members of a union, or the type alone."""
    is_union = typing.get_origin(hint) in (typing.Union, types.UnionType)
    return typing.get_args(hint) if is_union else (hint,)
