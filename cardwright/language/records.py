"""Frozen dataclasses that are quick to declare, make and copy. A line makes a hundred or so.

`dataclass(frozen=True)` compiles five methods for each class, and sets each field through a call.
"""

import dataclasses
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar, dataclass_transform

T = TypeVar("T")
_set = object.__setattr__


def _refuse(self: object, name: str, value: object = None) -> NoReturn:
    raise dataclasses.FrozenInstanceError(f"cannot change {name!r}")


def _initializer(cls: Any) -> Any:
    fields = sorted(dataclasses.fields(cls), key=lambda field: bool(field.kw_only))
    positional = [field for field in fields if not field.kw_only]
    names = [field.name for field in fields]
    listed = [*names[: len(positional)], *["*"] * (len(names) > len(positional)), *names[len(positional) :]]
    values = ", ".join(f"{name!r}: {name}" for name in names)
    made: dict[str, Any] = {"_set": _set}
    exec(f"def __init__(self, {', '.join(listed)}): _set(self, '__dict__', {{{values}}})", made)
    made["__init__"].__defaults__ = tuple(
        f.default for f in positional if f.default is not dataclasses.MISSING
    )
    return made["__init__"]


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(dataclasses.field,))
def construct(cls: type[T]) -> type[T]:
    """One that is compared by identity, so that two verbs can be seen to share one object."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` would make one up, slowly
    made: Any = dataclasses.dataclass(init=False, eq=False, repr=False)(cls)
    made.__init__, made.__setattr__, made.__delattr__ = _initializer(made), _refuse, _refuse
    made.is_record = True
    return cls


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def record(cls: type[T]) -> type[T]:
    """One that is compared by its fields."""
    made: Any = construct(cls)
    made.__eq__ = lambda self, other: type(self) is type(other) and self.__dict__ == other.__dict__
    made.__hash__ = lambda self: hash(tuple(self.__dict__.values()))
    made.__repr__ = lambda self: f"{cls.__name__}({self.__dict__})"
    return cls


if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(old, /, **changes):
        """`dataclasses.replace`, in a fifth of the time for the classes declared here."""
        if not hasattr(old, "is_record"):
            return dataclasses.replace(old, **changes)
        new = object.__new__(type(old))
        _set(new, "__dict__", old.__dict__ | changes)
        return new
