"""The base of every IR value, and the table of their stable names."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, ClassVar, TypeVar, dataclass_transform

Getter = Callable[[Any], tuple[Any, ...]]

# The annotation of a field that can hold no node.
_PLAIN = re.compile(r"(?:str|int|bool|None|Side|Zone|Literal\[[^]]*\]|tuple|[][ |,.])*")


class Node:
    """What every class shares is written once here, since `dataclass` would compile it anew for each."""

    __slots__ = ()
    __match_args__: ClassVar[tuple[str, ...]]
    op: ClassVar[str]
    """The name in the JSON form. It never changes, whatever the class is called."""
    tag: ClassVar[str] = "op"
    """The JSON key that holds the name."""
    omitted: ClassVar[dict[str, object]]
    """The fields that the JSON form leaves out at these defaults, so that released effects don't change."""

    def __eq__(self, other: object) -> bool:
        kind = type(self)
        return kind is type(other) and VALUES[kind](self) == VALUES[kind](other)

    def __hash__(self) -> int:
        return hash(VALUES[type(self)](self))

    def members(self) -> dict[str, Any]:
        """Those of its JSON object, with the nodes among them still as nodes."""
        keys, values = _MEMBERS[type(self)]
        members = dict(zip(keys, values(self)))  # noqa: B905
        for name, default in self.omitted.items():
            if members[name] == default:
                del members[name]
        return members

    def to_json(self) -> dict[str, Any]:
        """As a bundle holds it."""
        return {name: to_json(held) for name, held in self.members().items()}

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), VALUES[type(self)](self)

    def __repr__(self) -> str:
        pairs = zip(self.__match_args__, VALUES[type(self)](self), strict=True)
        return f"{type(self).__name__}({', '.join([f'{name}={value!r}' for name, value in pairs])})"


NODES: dict[str, type[Node]] = {}
VALUES: dict[type, Getter] = {}
"""For each class of node, what gives the values of its fields."""
CHILDREN: dict[type, Getter | None] = {}
"""The same for the fields that may hold nodes, last first. None if it has no such field."""
_MEMBERS: dict[type, tuple[tuple[str, ...], Getter]] = {}
"""The keys of its JSON object, and what gives their values."""

N = TypeVar("N", bound=Node)


def to_json(value: object) -> Any:
    if isinstance(value, Node):
        return value.to_json()
    return [to_json(item) for item in value] if isinstance(value, tuple) else value


def _getter(names: list[str]) -> Getter:
    if len(names) > 1:
        return attrgetter(*names)
    if not names:
        return lambda node: ()
    only = attrgetter(*names)
    return lambda node: (only(node),)


@dataclass_transform(frozen_default=True)
def node(op: str, optional: tuple[str, ...] = ()) -> Callable[[type[N]], type[N]]:
    def register(cls: type[N]) -> type[N]:
        doc, cls.__doc__ = cls.__doc__, op  # or `dataclass` would make one up, slowly
        made: Any = dataclass(frozen=True, slots=True, eq=False, repr=False)(cls)
        made.op, made.__doc__ = op, doc
        nested = [field.name for field in reversed(fields(made)) if not _PLAIN.fullmatch(str(field.type))]
        made.omitted = {field.name: field.default for field in fields(made) if field.name in optional}
        NODES[op] = made
        VALUES[made] = _getter([field.name for field in fields(made)])
        _MEMBERS[made] = (made.tag, *made.__match_args__), _getter(["op", *made.__match_args__])
        CHILDREN[made] = _getter(nested) if nested else None
        return made  # type: ignore[no-any-return]

    return register
