"""The base of every IR value, and the table of their stable names."""

import re
from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, fields
from operator import attrgetter
from typing import Any, ClassVar, NoReturn, TypeVar, dataclass_transform

Getter = Callable[[Any], tuple[Any, ...]]

# The annotation of a field that can hold no node.
_PLAIN = re.compile(r"(?:str|int|bool|None|Side|Zone|Literal\[[^]]*\]|tuple|[][ |,.])*")


class Node:
    """A large set makes millions, so what `dataclass` would write for them is written here, for speed."""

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

    def to_json(self) -> dict[str, Any]:
        """As a bundle holds it."""
        pairs = zip(self.__match_args__, VALUES[type(self)](self), strict=True)
        given = {name: to_json(held) for name, held in pairs if held != self.omitted.get(name, MISSING)}
        return {self.tag: self.op, **given}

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


def _refuse(self: Node, name: str, value: object = None) -> NoReturn:
    raise FrozenInstanceError(f"cannot change {name!r}")


def _initializer(cls: Any) -> Any:
    """Sets each slot directly, in half the time that a frozen dataclass takes."""
    names = [field.name for field in fields(cls)]
    scope = {f"set_{name}": getattr(cls, name).__set__ for name in names}
    body = "; ".join(f"set_{name}(self, {name})" for name in names)
    exec(f"def __init__({', '.join(['self', *names])}): {body or 'pass'}", scope)
    scope["__init__"].__defaults__ = tuple(f.default for f in fields(cls) if f.default is not MISSING)
    return scope["__init__"]


@dataclass_transform(frozen_default=True)
def node(op: str, optional: tuple[str, ...] = ()) -> Callable[[type[N]], type[N]]:
    def register(cls: type[N]) -> type[N]:
        doc, cls.__doc__ = cls.__doc__, op  # or `dataclass` would make one up, slowly
        made: Any = dataclass(slots=True, init=False, eq=False, repr=False)(cls)
        made.__setattr__ = made.__delattr__ = _refuse
        made.op, made.__doc__, made.__init__ = op, doc, _initializer(made)
        nested = [field.name for field in reversed(fields(made)) if not _PLAIN.fullmatch(str(field.type))]
        made.omitted = {field.name: field.default for field in fields(made) if field.name in optional}
        NODES[op] = made
        VALUES[made] = _getter([field.name for field in fields(made)])
        CHILDREN[made] = _getter(nested) if nested else None
        return made  # type: ignore[no-any-return]

    return register
