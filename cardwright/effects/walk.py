"""Visit and rewrite IR values without naming their fields."""

from collections.abc import Callable, Container, Iterator
from typing import Any, TypeVar

from cardwright.effects.node import CHILDREN, VALUES, Node

T = TypeVar("T")
N = TypeVar("N", bound=Node)


def field_names(node: Node) -> tuple[str, ...]:
    return node.__match_args__


def with_field(node: N, name: str, value: object) -> N:
    """A copy with one field changed: `dataclasses.replace`, in a third of the time."""
    values = list(VALUES[type(node)](node))
    values[node.__match_args__.index(name)] = value
    return type(node)(*values)


def all_nodes(value: object) -> list[Node]:
    """Every node in a node or a tuple, parents first, in the order of their fields."""
    found = []
    pending: list[Any] = [value]
    while pending:
        item = pending.pop()
        kind = type(item)
        if kind is tuple:
            pending += item[::-1]
        elif kind in CHILDREN:
            found.append(item)
            if children := CHILDREN[kind]:
                pending += children(item)
    return found


def walk(value: object) -> Iterator[Node]:
    return iter(all_nodes(value))


def rewrite(value: T, change: Callable[[Node], Node], kinds: Container[type] = VALUES) -> T:
    """A copy with `change` made to each node, children first. One of none of the `kinds` is left whole."""
    kind: Any = type(value)
    old: Any = value
    if kind is not tuple:
        if kind not in kinds:
            return value
        old = VALUES[kind](value)
    new = None
    for at, child in enumerate(old):
        is_nested = type(child) in kinds or (child and type(child) is tuple)
        if is_nested and (changed := rewrite(child, change, kinds)) is not child:
            new = new or list(old)
            new[at] = changed
    result: Any = value if new is None else tuple(new) if kind is tuple else kind(*new)
    return result if kind is tuple else change(result)  # type: ignore[return-value]
