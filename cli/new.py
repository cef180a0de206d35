"""`cardwright new`"""

import shlex
from pathlib import Path

import click

from cardwright.model.definition import BUILT_IN_GAMES
from cardwright.project.layout import SETTINGS_FILE, absolute
from cardwright.project.output import write_new_files
from cardwright.project.starting import new_project, repository_files, title_from

from . import common


@click.command()
@click.argument("folder", metavar="DIR", type=common.FOLDER)
@click.option(
    "--game", type=click.Choice(BUILT_IN_GAMES, case_sensitive=False), required=True, help="Which game."
)
@click.option("--starter", is_flag=True, help="Copy the game's whole starter set, not just a few cards.")
def command(folder: Path, game: str, starter: bool) -> None:
    """Start a small working project in DIR. No file is ever replaced.

    With --game duel, the project has a game definition to make your own. For any other game of your own,
    use `cardwright import SHEET --infer`.
    """
    if (folder / SETTINGS_FILE).exists():
        raise click.UsageError(f"'{folder}' is a project already; choose another folder.")
    files = new_project(game, title_from(absolute(folder).name), starter)
    write_new_files(folder, files | repository_files(folder))
    click.echo(f"Started a project in {folder}. Next:\n\n  cd {shlex.quote(str(folder))}\n  cardwright build")
