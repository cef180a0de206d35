"""`cardwright schema`"""

from pathlib import Path

import click

from cardwright.project import bare_project
from cardwright.project.output import write_file
from cardwright.project.schemas import schema_files

from . import common


@click.command()
@click.argument("path", metavar="[PROJECT]", type=common.EXISTING_PATH, required=False)
@click.option(
    "-o", "--output", type=common.FOLDER, default="schemas", show_default=True, help="The folder to write."
)
@common.game_option("Write them for a game, not a project")
def command(path: Path | None, output: Path, game: str | None) -> None:
    """Write JSON Schemas for card files, YAML decks, layouts and effects.json.

    A project's schemas know its vocabulary, and its cards with their copy limits.
    """
    project = bare_project(game) if game and path is None else common.load(path, game)
    files = schema_files(project, closed=path is not None or game is None)
    for name, content in files.items():
        write_file(output / name, content)
    common.report(project.errors, project.root)
    click.echo(f"Wrote {', '.join(files)} to {output}")
    if project.errors:
        raise click.exceptions.Exit(1)
