"""What `print` and `export` say before and after their work."""

from pathlib import Path

import click

from cardwright.diagnostics import Diagnostic
from cardwright.publish.selection import Contents, Selection

from . import common


def select(
    path: Path, game: str | None, drafts: bool, keep_going: bool, with_decks: bool, low_ink: bool = False
) -> Selection:
    project = common.load_with(path, None, game) if path.is_file() else common.load(path, game)
    contents = Contents(project.with_looks_checked(), path, with_decks)
    common.report_project(contents.judged, keep_going)
    selection = contents.published(drafts, low_ink)
    common.show_notes(selection.notes)
    return selection


def finish(selection: Selection, warnings: list[Diagnostic], done: str) -> None:
    common.report(warnings, selection.edition.project.root)
    click.echo(done)
    if selection.has_errors:
        raise click.exceptions.Exit(1)
