"""`cardwright export --to csv|xlsx`"""

from pathlib import Path

import click

from cardwright.diagnostics.wording import counted
from cardwright.project import exporting, layout
from cardwright.project.loading import loose_root
from cardwright.project.output import write_file

from . import common


def export_sheet(path: Path, game: str | None, form: str, output: Path) -> None:
    root = layout.find_root(path)
    if root is None and game is None:
        raise common.no_project(path)
    if output.is_dir():
        raise click.UsageError(f"'{output}' is a folder; --to {form} writes one file.")
    path = layout.absolute(path)
    root = click.get_current_context().meta["cardwright.root"] = root or loose_root([path])
    content, cards, diagnostics = exporting.export_sheet(root, path, game, form)
    write_file(output, content)
    common.report(diagnostics, root)
    faults = f", with {common.tally(diagnostics)}" if diagnostics else ""
    click.echo(f"Exported {counted(cards, 'card')} to {output}{faults}.")
    if any(diagnostic.is_error for diagnostic in diagnostics):
        raise click.exceptions.Exit(1)
