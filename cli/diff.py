"""`cardwright diff`"""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.formats import to_json
from cardwright.diagnostics.wording import counted
from cardwright.project import Project, layout
from cardwright.publish.changes import report
from cardwright.publish.changes.changelog import Changelog
from cardwright.publish.changes.compare import compare
from cardwright.publish.changes.versions import is_folder, label_of, version_at
from cardwright.publish.edition import Edition

from . import common


def _card_errors(project: Project) -> list[Diagnostic]:
    """A deck's errors are news for the changelog, and no obstacle to it."""
    decks = {deck.file for deck in project.decks}
    return [error for error in project.errors if error.place.file not in decks]


def _changelog(old: str, new: str | None, project: Path | None, drafts: bool) -> Changelog:
    folders = [Path(reference) for reference in (new, old) if reference and is_folder(reference)]
    root = layout.find_root(project or (folders[0] if folders and new else Path()))
    if root is None:
        raise common.no_project(project or Path(new or "."))
    with ExitStack() as stack:
        before = stack.enter_context(version_at(old, root))
        after = stack.enter_context(version_at(new or str(root), root))
        if errors := _card_errors(after):
            if new and not is_folder(new):
                errors = [replace(e, place=replace(e.place, file=f"{new}:{e.place.file}")) for e in errors]
            click.get_current_context().meta["cardwright.root"] = after.root
            raise DiagnosticError(*errors)
        if errors := _card_errors(before):
            common.show_notes([f"{old} has {counted(len(errors), 'error')}, so a change may be missed"])
        return compare(Edition(before, drafts), Edition(after, drafts), label_of(old))


@click.command()
@click.argument("old")
@click.argument("new", required=False)
@click.option("--project", type=common.EXISTING_PATH, help="The project whose revisions are meant.")
@common.format_option("markdown", "json")
@common.drafts_option
def command(old: str, new: str | None, project: Path | None, form: str, drafts: bool) -> None:
    """List what changed between two versions of a set.

    OLD and NEW are project folders or git revisions. NEW is the project as it is now, unless given.
    """
    try:
        log = _changelog(old, new, project, drafts)
    except DiagnosticError as error:
        if form != "json":
            raise
        diagnostics = list(map(to_json, error.diagnostics))
        common.echo_json({"changes": [], "rules": [], "broken_decks": [], "diagnostics": diagnostics})
        raise click.exceptions.Exit(1) from None
    if form == "json":
        common.echo_json({**report.as_json(log), "diagnostics": []})
    else:
        click.echo(report.as_markdown(log) if form == "markdown" else report.as_text(log))
