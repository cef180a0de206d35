"""`cardwright import`"""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from cardwright.diagnostics.terminal import printable
from cardwright.diagnostics.wording import counted
from cardwright.model.builtin import as_written
from cardwright.model.card_fields import FORMAT
from cardwright.model.definition import BUILT_IN_GAMES
from cardwright.project import importing, layout
from cardwright.project.loading import settings_at
from cardwright.project.output import write_new_files
from cardwright.project.starting import definition_in, repository_files, title_from, with_schema

from . import common


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=common.EXISTING_FILE)
@click.option(
    "-o", "--output", metavar="DIR", type=common.FOLDER, required=True, help="The project to write."
)
@common.game_option("The game of the cards")
@click.option("--infer", is_flag=True, help="Draft a definition for a game of your own from the sheet.")
@click.option(
    "--sheet", "sheets", metavar="NAME", multiple=True, help="Read only this worksheet; repeatable."
)
@click.option("--title", help="The set's title. By default it comes from DIR.")
def command(
    files: Sequence[Path],
    output: Path,
    game: str | None,
    infer: bool,
    sheets: Sequence[str],
    title: str | None,
) -> None:
    """Turn CSV, TSV, XLSX, ODS, JSON or YAML files into a YAML project, or add them to one.

    With --game duel, a new project gets a definition in the sheet's own words.

    No file is ever replaced. A faulty cell is reported, and is written as it was typed.
    """
    is_project = (output / layout.SETTINGS_FILE).is_file()
    if infer and (game or is_project):
        raise click.UsageError(
            "--infer drafts a new game in a new project: leave out --game, and use a new DIR."
        )
    if not (infer or game or is_project):
        raise click.UsageError("Name the game with --game, or use --infer for a game of your own.")
    title = title or title_from(layout.absolute(output).name)
    built_in = as_written(game) if game in BUILT_IN_GAMES and not is_project else None
    extends = built_in if built_in and built_in.adaptable else None
    if infer or extends:
        imported = importing.infer_project(files, title, sheets, extends)
        click.echo("Assumed:\n" + "".join(f"  - {printable(note)}\n" for note in imported.notes))
        if extends:
            imported.files = with_schema(imported.files, definition_in(imported.files))
    else:
        settings = settings_at(output, game, [])
        settings = settings if is_project else replace(settings, format=FORMAT)
        if game in BUILT_IN_GAMES and settings.definition.engine != game:
            raise click.UsageError(f"'{output}' is a project for {settings.definition.name}; use a new DIR.")
        imported = importing.import_sheets(files, settings, sheets)
        common.show_notes(imported.notes)
        if game and not is_project:
            imported.files |= importing.settings_files(game, title)
            imported.files = with_schema(imported.files, settings.definition)
    if not is_project:
        imported.files |= repository_files(output)
    write_new_files(output, imported.files)
    if extends:
        imported.diagnostics += importing.field_faults(output)
    common.report(imported.diagnostics)
    faulty = any(diagnostic.is_error for diagnostic in imported.diagnostics)
    faults = f", with {common.tally(imported.diagnostics)}" if imported.diagnostics else ""
    where = "this folder" if output == Path() else output
    following = f"cardwright {'build' if infer else 'check'} {shlex.quote(str(output))}"
    click.echo(f"Imported {counted(imported.cards, 'card')} to {where}{faults}. Next:\n\n  {following}")
    if imported.resembles:
        again = ["cardwright", "import", *map(str, files), *(word for s in sheets for word in ("--sheet", s))]
        again += ["--game", imported.resembles, "-o", f"{layout.absolute(output).name}-{imported.resembles}"]
        click.echo(
            f"\nThis looks like a {imported.resembles}. As one, its text is compiled and bots play it."
            f'\nThis drafts a definition that says "extends: {imported.resembles}", in your own words:'
            f"\n\n  {shlex.join(again)}"
        )
    if faulty:
        raise click.exceptions.Exit(1)
