"""`cardwright simulate`"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardwright.diagnostics import DiagnosticError, formats
from cardwright.diagnostics.terminal import printable
from cardwright.diagnostics.wording import counted

from . import common, lineup

if TYPE_CHECKING:
    from cardwright.playtest.simulation.plan import Plan
    from cardwright.project import Project

_ENDINGS = ("win", "draw", "timeout", "loop")
_INTERRUPTED = 130
_SECONDS_BETWEEN_LINES = 10


@click.command()
@click.argument("paths", metavar="DECK DECK...", nargs=-1, required=True, type=common.Deck(dir_okay=True))
@click.option(
    "--games", metavar="N", type=click.IntRange(1), default=200, show_default=True, help="For each two decks."
)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed plays the same matches.")
@click.option(
    "--bot",
    default="greedy",
    show_default=True,
    help="random or greedy; or one for each deck: greedy,random.",
)
@click.option(
    "--swap",
    "swaps",
    metavar='"OLD=NEW"',
    multiple=True,
    help="Measure a card: replay the first deck that holds OLD, with NEW in its place.",
)
@click.option("--jobs", metavar="J", type=click.IntRange(1), help="Processes to use.  [default: one a core]")
@click.option("--scheduler", metavar="URL", help="Play on the Dask cluster of this scheduler.")
@click.option(
    "--report", "page", type=click.Path(dir_okay=False, path_type=Path), help="Write an HTML report."
)
@click.option("--cards", is_flag=True, help="List each card's play rate and each ability's use.")
@click.option("--save", type=common.FOLDER, help="Save some matches in this folder, for replay.")
@click.option("--save-only", type=click.Choice(_ENDINGS), multiple=True, help="Only those that end so.")
@click.option(
    "--save-limit", metavar="N", type=click.IntRange(1), default=3, show_default=True, help="For each ending."
)
@lineup.options
@common.format_option("json")
def command(form: str, **asked: Any) -> None:
    """Have bots play two decks, or a round robin of more, and report what happened.

    A folder stands for all the decks in it. Ctrl-C reports the matches finished so far.
    """
    from cardwright.playtest.simulation.workers import WorkerError
    from cardwright.project.output import check_output

    if asked["save_only"] and asked["save"] is None:
        raise click.UsageError("--save-only needs a folder to save in: add --save DIR.")
    try:
        project, plan = _planned(**asked)
        if asked["page"] is not None:
            check_output(asked["page"])
        _simulate(project, plan, form, **asked)
    except DiagnosticError as error:
        if form != "json":
            raise
        common.echo_json({"games": 0, "diagnostics": [formats.to_json(d) for d in error.diagnostics]})
        raise click.exceptions.Exit(1) from None
    except WorkerError as error:
        if form == "json":
            common.echo_json({"games": 0, "error": str(error)})
        raise click.ClickException(printable(str(error))) from None


def _planned(
    paths: Sequence[Path],
    project: Path | None,
    rules: Sequence[str],
    ignore_limits: bool,
    bot: str,
    swaps: Sequence[str],
    **asked: Any,
) -> tuple[Project, Plan]:
    from cardwright.engine.decisions import SetupError
    from cardwright.playtest.simulation.planning import make_plan
    from cardwright.playtest.simulation.swaps import newcomers, notes_on_copies, old_and_new

    loaded, decks = lineup.load(paths, project, rules)
    try:
        pairs = [old_and_new(loaded, swap) for swap in swaps]
    except SetupError as error:
        raise click.BadParameter(f"{error}.", param_hint="--swap") from None
    lineup.require_sound(loaded, decks, ignore_limits, newcomers(loaded, pairs))
    named = [(checked.deck.name, checked.deck.played) for checked in decks]
    bots, examples = bot.replace(" ", "").lower().split(","), asked["save_limit"] if asked["save"] else 0
    try:
        plan = make_plan(
            loaded.bundle(drafts=True), named, bots, asked["games"], asked["seed"], pairs, examples
        )
    except SetupError as error:
        text = printable(str(error))
        raise click.UsageError(text[0].upper() + text[1:] + "." * (text[-1] != "?")) from None
    common.show_notes(notes_on_copies(loaded, plan))
    return loaded, plan


def _simulate(
    project: Project,
    plan: Plan,
    form: str,
    /,
    jobs: int | None,
    scheduler: str | None,
    page: Path | None,
    save: Path | None,
    **asked: Any,
) -> None:
    from cardwright.playtest.simulation import runner, workers
    from cardwright.playtest.simulation.report import build_report

    with _progress(plan.total) as progress:
        outcome = runner.run(plan, jobs or workers.cores(), scheduler, progress)
    report = build_report(plan, outcome, project.definition, project.title)
    if form == "json":
        common.echo_json(report)
    else:
        from .simulate_text import lines

        for line in lines(report, asked["cards"]):
            click.echo(printable(line).rstrip())
    # The results are out already, so a file that can't be written loses none of them.
    from cardwright.project.output import write_file

    try:
        if page is not None:
            from cardwright.playtest.simulation.page import report_page

            write_file(page, report_page(report).encode())
            click.echo(f"Wrote {page}.", err=True)
        if save is not None:
            from cardwright.playtest.simulation.examples import saved_matches

            count = 0
            for name, match in saved_matches(
                plan, outcome.tally, asked["save_only"] or _ENDINGS, project.title
            ):
                write_file(save / name, match)
                count += 1
            click.echo(f"Saved {counted(count, 'match', 'matches')} in {save}.", err=True)
    except DiagnosticError as error:
        common.report(error.diagnostics, err=True)
        raise click.exceptions.Exit(1) from None
    if outcome.failure is not None:
        raise click.ClickException(printable(outcome.failure))
    if outcome.interrupted:
        raise click.exceptions.Exit(_INTERRUPTED)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[int, int], None]]:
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
