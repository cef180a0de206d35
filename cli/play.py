"""`cardwright play`"""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from pathlib import Path

import click

from . import common, lineup


@click.command()
@click.argument("paths", metavar="DECK DECK", nargs=2, type=common.Deck(dir_okay=False))
@click.option(
    "--bot", type=click.Choice(["greedy", "random"]), help="Who plays the second deck.  [default: greedy]"
)
@click.option("--hot-seat", is_flag=True, help="Two people take turns at the keyboard.")
@click.option("--first", type=click.IntRange(1, 2), help="The deck that goes first.  [default: by luck]")
@click.option("--seed", type=int, help="The same seed deals the same cards.  [default: a new one]")
@click.option("--save", type=click.Path(dir_okay=False, path_type=Path), help="Save the match, for replay.")
@common.format_option("json")
@lineup.options
def command(
    paths: Sequence[Path],
    bot: str | None,
    hot_seat: bool,
    first: int | None,
    seed: int | None,
    save: Path | None,
    form: str,
    rules: Sequence[str],
    project: Path | None,
    ignore_limits: bool,
) -> None:
    """Play the first deck against a bot with the second, or against another person."""
    from cardwright.engine.cards import Catalog
    from cardwright.engine.decisions import SetupError
    from cardwright.playtest import seating
    from cardwright.playtest.table import sitting
    from cardwright.playtest.table.journal import Journal
    from cardwright.project.output import write_file

    from .play_json import converse
    from .play_session import Session

    if hot_seat and bot:
        raise click.UsageError("A hot-seat match has no bot: give --hot-seat or --bot.")
    loaded, decks = lineup.load(paths, project, rules)
    lineup.require_sound(loaded, decks, ignore_limits)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    bot = None if hot_seat else bot or "greedy"
    catalog, names = Catalog(loaded.bundle(drafts=True)), [checked.deck.name for checked in decks]
    match = seating.new_match(catalog, seed)
    match.names = sitting.seat_names(bot)
    journal = Journal(match, catalog)
    try:
        cards = [seating.card_list(checked.deck.played) for checked in decks]
        seating.deal(match, catalog, cards, None if first is None else first - 1)
    except SetupError as error:
        raise click.UsageError(f"These decks can't be played: {error}.") from None

    def keep(path: Path) -> None:
        write_file(path, journal.saved(loaded.title, f"played with seed {seed}", names, (None, bot)))

    if save is not None:
        # At once, so that a path which can't be written costs nobody a match.
        keep(save)
    opponent = sitting.opponent(catalog, bot, seed)
    try:
        if form == "json":
            converse(match, opponent)
        else:
            Session(match, opponent, keep).run(f"{names[0]} against {names[1]}, seed {seed}.")
    finally:
        if save is not None:
            keep(save)
            click.echo(f"Saved the match in {save}.", err=True)
