"""Visit and rewrite IR values without naming their fields."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar, cast

from cardwright.effects.node import Node

T = TypeVar("T")


def field_names(node: Node) -> tuple[str, ...]:
    return cast(tuple[str, ...], cast(Any, node).__match_args__)


def walk(value: object) -> Iterator[Node]:
    """Every node in a node or a tuple, parents first, in the order of their fields."""
    pending = [value]
    while pending:
        item = pending.pop()
        if isinstance(item, Node):
            yield item
            pending.extend([getattr(item, name) for name in reversed(field_names(item))])
        elif type(item) is tuple:
            pending.extend(reversed(item))


def rewrite(value: T, change: Callable[[Node], Node]) -> T:
    """A copy with `change` applied to every node, children first."""
    if isinstance(value, Node):
        old = [getattr(value, name) for name in field_names(value)]
        new = [rewrite(child, change) for child in old]
        same = all(a is b for a, b in zip(old, new, strict=True))
        return cast(T, change(value if same else type(value)(*new)))
    if type(value) is tuple:
        before = cast(tuple[object, ...], value)
        items = tuple([rewrite(item, change) for item in before])
        return value if all(a is b for a, b in zip(before, items, strict=True)) else cast(T, items)
    return value
