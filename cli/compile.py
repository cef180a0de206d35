"""`cardwright compile`"""

from pathlib import Path

import click

from cardwright.diagnostics.wording import counted
from cardwright.project.output import write_file

from . import common


@click.command()
@common.project_argument
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    default="effects.json",
    show_default=True,
    help="The file to write, or - for standard output.",
)
@common.game_option()
@common.keep_going_option
@common.drafts_option
def command(path: Path, output: Path, game: str | None, keep_going: bool, drafts: bool) -> None:
    """Check a set, then write its effects bundle."""
    project = common.load(path, game)
    to_stdout = str(output) == "-"
    common.report_project(project, keep_going, err=to_stdout)
    bundle = project.bundle(drafts)
    if to_stdout:
        click.echo(bundle.dumps().encode("utf-8"), nl=False)
    else:
        write_file(output, bundle.dumps().encode("utf-8"))
        cards = counted(len(bundle.cards), "card")
        click.echo(f"Compiled {cards} to {output}, with {common.tally(project.diagnostics)}.")
    if project.errors:
        raise click.exceptions.Exit(1)
