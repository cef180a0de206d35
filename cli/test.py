"""`cardwright test`"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from cardwright.diagnostics.terminal import printable
from cardwright.playtest.scenarios import report
from cardwright.playtest.scenarios.files import FileReport, Suite, scenario_files
from cardwright.playtest.scenarios.runner import Outcome
from cardwright.project import layout

from . import common


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=common.EXISTING_PATH)
@common.game_option()
@common.format_option("json")
@click.option("--trace", is_flag=True, help="Show what happened in the scenarios that pass, too.")
@click.option(
    "-k", "--only", metavar="WORDS", default="", help="Run the scenarios whose names hold these words."
)
def command(paths: Sequence[Path], game: str | None, form: str, trace: bool, only: str) -> None:
    """Run scenarios: positions, moves, and what must be true after them.

    Each PATH is a project, a scenario file or a folder of them. With none, the scenarios of the
    project around the current folder are run.
    """
    if not paths:
        root = layout.find_root(Path())
        if root is None and game is None:
            raise common.no_project(Path())
        paths = [root or Path()]
    common.show_notes(f"{path} holds no scenario files" for path in paths if not scenario_files(path))
    outcomes: list[Outcome] = []
    for file in Suite(game, lambda name: only.casefold() in name.casefold()).run_paths(paths):
        common.show_notes(file.notes)
        outcomes += file.outcomes
        if form == "text" and file.outcomes:
            _show(file, trace)
    failed = sum(not outcome.ok for outcome in outcomes)
    if form == "json":
        common.echo_json(report.to_json(outcomes, trace))
    else:
        click.echo(f"{len(outcomes) - failed} passed, {failed} failed")
    if failed:
        raise click.exceptions.Exit(1)


def _show(file: FileReport, trace: bool) -> None:
    click.echo(printable(file.file))
    for outcome in file.outcomes:
        mark = click.style("ok  ", fg="green") if outcome.ok else click.style("FAIL", fg="red", bold=True)
        click.echo(f"  {mark} {printable(outcome.name)}")
        if outcome.faults:
            click.echo()
            common.report(outcome.faults, file.root)
        elif not outcome.ok:
            _indented(report.explanation(outcome))
        elif trace:
            _indented(report.story(outcome))


def _indented(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(f"       {printable(line)}")
    click.echo()
