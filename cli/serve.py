"""`cardwright serve`"""

import time
import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from cardwright.project import layout
from cardwright.publish.gallery import play
from cardwright.publish.live import LiveGallery

from . import common

_USUAL_PORT = 8000


def _server(root: Path, port: int | None, drafts: bool, outline: bool) -> LiveGallery:
    if port is None:
        with suppress(OSError):
            return LiveGallery(root, _USUAL_PORT, drafts, outline)
    try:
        return LiveGallery(root, port or 0, drafts, outline)
    except OSError as error:
        raise click.UsageError(f"Port {port} can't be used: {error.strerror}. Give another --port.") from None


@click.command()
@common.project_argument
@click.option("--port", type=click.IntRange(0, 65535), help="Default: 8000, or a free one if that is taken.")
@click.option("--open", "open_browser", is_flag=True, help="Open the gallery in a browser.")
@click.option("--outline", is_flag=True, help="Outline the box of each picture and text on the cards.")
@common.drafts_option
def command(path: Path, port: int | None, open_browser: bool, drafts: bool, outline: bool) -> None:
    """Show the gallery on this computer, rebuilt whenever a file is saved."""
    root = layout.find_root(path)
    if root is None:
        raise common.no_project(path)
    with _server(root, port, drafts, outline) as server, suppress(KeyboardInterrupt):
        for number, build in enumerate(server.builds()):
            if number == 0:
                click.echo(f"Serving {server.address} (Ctrl+C stops it)")
                if build.engine is not None:
                    click.echo(f"Play a match at {server.address}{play.ADDRESS}", err=True)
                if open_browser:
                    webbrowser.open(server.address)
            common.report(build.diagnostics, root, err=True)
            click.echo(f"{time.strftime('%X')} Built, with {common.tally(build.diagnostics)}.", err=True)
