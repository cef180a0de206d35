"""`cardwright export`"""

from pathlib import Path

import click

from . import common

SHEET_FORMATS = ("csv", "xlsx")
PICTURE_FORMATS = ("png", "tts", "cockatrice")
_PRESETS = ("default", "bleed", "poker", "game-crafter", "makeplayingcards")
_ONLY_FOR = {
    "preset": ("png",),
    "backs": ("png",),
    "clear_corners": ("png",),
    "base_url": ("tts", "cockatrice"),
}


@click.command()
@click.argument("path", type=common.EXISTING_PATH, default=".")
@click.option(
    "--to",
    "target",
    type=click.Choice((*SHEET_FORMATS, *PICTURE_FORMATS), case_sensitive=False),
    required=True,
    help="The format.",
)
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), required=True, help="The file or folder to write."
)
@click.option("--preset", type=click.Choice(_PRESETS, case_sensitive=False), help="png: the size and bleed.")
@click.option("--backs", is_flag=True, help="png: add the cards' backs.")
@click.option("--clear-corners", is_flag=True, help="png: round the corners, and leave them transparent.")
@click.option("--base-url", metavar="URL", help="tts, cockatrice: where the output folder will be online.")
@common.game_option()
@common.drafts_option
@common.keep_going_option
def command(
    path: Path,
    target: str,
    output: Path,
    preset: str | None,
    backs: bool,
    clear_corners: bool,
    base_url: str | None,
    game: str | None,
    drafts: bool,
    keep_going: bool,
) -> None:
    """Write a project, a card file or a deck in another program's format.

    csv and xlsx are one sheet to edit, with drafts and notes.

    png is a picture of each card, tts is for Tabletop Simulator, and cockatrice is for Cockatrice.
    Each of those is a folder.
    """
    for name, targets in _ONLY_FOR.items():
        if click.get_current_context().params[name] and target not in targets:
            raise click.UsageError(f"--{name.replace('_', '-')} is only for {' and '.join(targets)}.")
    if clear_corners and preset not in (None, "default", "poker"):
        raise click.UsageError(f"--clear-corners is for cards as they are cut, and {preset} adds bleed.")
    if target in SHEET_FORMATS:
        from .export_sheet import export_sheet

        export_sheet(path, game, target, output)
        return
    from .export_pictures import export_pictures
    from .selection import select

    selection = select(path, game, drafts, keep_going, with_decks=True)
    export_pictures(selection, target, output, preset or "default", backs, clear_corners, base_url)
