"""A note of the files that a piece of work has read, so that its output can spare them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_READ: ContextVar[set[Path]] = ContextVar("read")


@contextmanager
def noting_reads() -> Iterator[set[Path]]:
    read: set[Path] = set()
    token = _READ.set(read)
    try:
        yield read
    finally:
        _READ.reset(token)


def note_read(path: Path) -> None:
    _READ.get(set()).add(path)


def reads_so_far() -> frozenset[Path]:
    return frozenset(_READ.get(()))
