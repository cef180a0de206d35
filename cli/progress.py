"""Progress bars, on a terminal only."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def progress(items: Iterable[T], label: str, total: int) -> Iterator[T]:
    """A job of one step can't say how far along it is, so its bar only shows that it is going."""
    if not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    counter = [MofNCompleteColumn()] if total > 1 else []
    columns = (TextColumn("{task.description}"), BarColumn(), *counter, TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=total if total > 1 else None)
        for item in items:
            yield item
            bar.advance(task)
