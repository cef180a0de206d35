"""`cardwright replay`"""

from pathlib import Path

import click

from cardwright.diagnostics.terminal import printable

from . import common


@click.command()
@click.argument("file", type=common.EXISTING_FILE)
@click.option("--from-turn", "start", metavar="N", type=click.IntRange(0), default=0, help="Start at turn N.")
@click.option("--boards", is_flag=True, help="Show the board as each turn begins.")
@click.option("--full", is_flag=True, help="Don't shorten a very long turn, such as a loop.")
def command(file: Path, start: int, boards: bool, full: bool) -> None:
    """Retell a match that play or simulate saved. It needs no project."""
    from cardwright.playtest.table.retelling import retell
    from cardwright.playtest.table.saved import read_match

    match = read_match(file)
    last = max((turn.number for turn in match.turns), default=0)
    if start > last:
        raise click.BadParameter(f"the match's last turn is {last}.", param_hint="--from-turn")
    for line in retell(match, start, boards, full):
        click.echo(printable(line))
