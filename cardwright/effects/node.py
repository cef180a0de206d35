"""The base of every IR value, and the table of their stable names."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, TypeVar, dataclass_transform


class Node:
    __slots__ = ()
    op: ClassVar[str]
    """The name in the JSON form. It never changes, whatever the class is called."""
    tag: ClassVar[str] = "op"
    """The JSON key that holds the name."""


NODES: dict[str, type[Node]] = {}

N = TypeVar("N", bound=Node)


@dataclass_transform(frozen_default=True)
def node(op: str) -> Callable[[type[N]], type[N]]:
    def register(cls: type[N]) -> type[N]:
        made = dataclass(frozen=True, slots=True)(cls)
        made.op = op
        NODES[op] = made
        return made

    return register
