"""What `simulate` and `balance` share: where matches are played, their progress, and how a run ends."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from cardwright.diagnostics import DiagnosticError, formats
from cardwright.diagnostics.terminal import printable

from . import common

if TYPE_CHECKING:
    from cardwright.playtest.simulation.runner import Outcome

F = TypeVar("F", bound=Callable[..., Any])

_INTERRUPTED = 130
_SECONDS_BETWEEN_LINES = 10


def options(command: F) -> F:
    for option in (
        click.option(
            "--report", "page", type=click.Path(dir_okay=False, path_type=Path), help="Write an HTML report."
        ),
        click.option("--scheduler", metavar="URL", help="Play on the Dask cluster of this scheduler."),
        click.option(
            "--jobs", metavar="J", type=click.IntRange(1), help="Processes to use.  [default: one a core]"
        ),
        click.option(
            "--seed", type=int, default=0, show_default=True, help="The same seed plays the same matches."
        ),
    ):
        command = option(command)
    return command


def bot_names(text: str) -> list[str]:
    return text.replace(" ", "").lower().split(",")


def sentence(error: Exception) -> str:
    text = printable(str(error))
    return text[0].upper() + text[1:] + "." * (text[-1] not in ".?")


@contextmanager
def failing_as(form: str) -> Iterator[None]:
    """Whoever asked for JSON gets it even when nothing could be played."""
    from cardwright.playtest.simulation.workers import WorkerError

    try:
        yield
    except DiagnosticError as error:
        if form != "json":
            raise
        common.echo_json({"games": 0, "diagnostics": [formats.to_json(d) for d in error.diagnostics]})
        raise click.exceptions.Exit(1) from None
    except WorkerError as error:
        raise failure(form, str(error)) from None


def failure(form: str, message: str) -> click.ClickException:
    if form == "json":
        common.echo_json({"games": 0, "error": message})
    return click.ClickException(printable(message))


@contextmanager
def after_the_results(outcome: Outcome[Any]) -> Iterator[None]:
    """For writing files, so that a fault there loses no results. It ends with the run's exit code."""
    try:
        yield
    except DiagnosticError as error:
        common.report(error.diagnostics, err=True)
        raise click.exceptions.Exit(1) from None
    if outcome.failure is not None:
        raise click.ClickException(printable(outcome.failure))
    if outcome.interrupted:
        raise click.exceptions.Exit(_INTERRUPTED)


@contextmanager
def progress(total: int) -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal; in a log, a line now and then."""
    if sys.stderr.isatty():
        from rich import progress as bars
        from rich.console import Console

        columns = ("Playing", bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn())
        with bars.Progress(*columns, "Ctrl-C stops", console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("", total=total)
            yield lambda done, _: bar.update(task, completed=done)
        return
    last = time.monotonic()

    def line(done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() - last >= _SECONDS_BETWEEN_LINES:
            last = time.monotonic()
            click.echo(f"Played {done:,} of {total:,} matches.", err=True)

    yield line
