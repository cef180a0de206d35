"""`cardwright check`"""

from collections.abc import Sequence
from pathlib import Path

import click

from cardwright.checks.registry import all_codes
from cardwright.diagnostics import formats
from cardwright.diagnostics.terminal import printable
from cardwright.diagnostics.wording import counted
from cardwright.project import layout
from cardwright.project.checking import Report, check_paths

from . import common


@click.command()
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=common.EXISTING_PATH)
@common.game_option()
@common.format_option("json", "github", "sarif")
@click.option("--fix", is_flag=True, help="Mend the misspellings that have one certain fix.")
@click.option("--no-cache", is_flag=True, help="Read every file afresh, and write no cache.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def command(
    paths: Sequence[Path], game: str | None, form: str, fix: bool, no_cache: bool, strict: bool
) -> None:
    """Check cards and decks, and lint them.

    Each PATH is a project, or a file or folder in one. With none, the project around the current
    folder is checked.
    """
    paths = paths or [layout.find_root(Path()) or Path()]
    for path in paths:
        if game is None and layout.find_root(path) is None:
            raise common.no_project(path)
    base = Path.cwd() if form in ("github", "sarif") else None
    report = check_paths(paths, game, fix=fix, base=base, cache=not no_cache)
    for fixed in report.fixed:
        assert fixed.fix is not None
        click.echo(
            printable(f'fixed {fixed.place}: {fixed.message}; it now reads "{fixed.fix.text}"'), err=True
        )
    common.show_notes(report.notes)
    _show(report, form)
    if report.summary["errors"] or (strict and report.diagnostics):
        raise click.exceptions.Exit(1)


def _show(report: Report, form: str) -> None:
    if form == "json":
        listed = [formats.to_json(diagnostic) for diagnostic in report.diagnostics]
        common.echo_json({"summary": report.summary, "diagnostics": listed, "notes": report.notes})
    elif form == "sarif":
        from importlib.metadata import version

        common.echo_json(formats.to_sarif(report.diagnostics, all_codes(), version("cardwright")))
    elif form == "github":
        for diagnostic in report.diagnostics:
            click.echo(formats.to_github(diagnostic))
        click.echo(_summary(report), err=True)
    else:
        common.report(report.diagnostics, report.base)
        click.echo(_summary(report))


def _summary(report: Report) -> str:
    summary = report.summary
    manual = f" ({summary['manual']:,} manual)" if summary["manual"] else ""
    abilities = counted(summary["abilities"], "ability", "abilities") + manual
    checked = f"{counted(summary['cards'], 'card')}, {abilities} and {counted(summary['decks'], 'deck')}"
    fixable = sum(diagnostic.fix is not None for diagnostic in report.diagnostics)
    hint = f" --fix can mend {fixable:,}." if fixable else ""
    return f"Checked {checked}: {common.tally(report.diagnostics)}.{hint}"
