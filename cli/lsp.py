"""`cardwright lsp`"""

import logging

import click

from cardwright.editor.server import Server

from . import common


def _is_a_fault(record: logging.LogRecord) -> bool:
    """pygls logs a refused request, such as a rename to a name in use, as though it were a crash."""
    return not (record.exc_info and getattr(record.exc_info[1], "code", None))


@click.command()
@common.game_option()
@click.option("--stdio", is_flag=True, expose_value=False, hidden=True, help="Some editors always pass this.")
def command(game: str | None) -> None:
    """Serve an editor, by the Language Server Protocol on standard input and output.

    An editor starts this itself: set it as the language server of your card files, decks and scenarios.
    """
    log = logging.StreamHandler()
    log.addFilter(_is_a_fault)
    logging.basicConfig(level=logging.ERROR, handlers=[log])
    server = Server(game)
    server.lsp.start_io()
    if not server.was_shut_down:
        raise click.exceptions.Exit(1)
