"""The formats of `cardwright export` that are folders of pictures."""

from pathlib import Path
from urllib.parse import quote

import click

from cardwright.diagnostics.wording import counted
from cardwright.project.layout import real
from cardwright.project.output import write_folder
from cardwright.publish.exports.cockatrice import cockatrice_files
from cardwright.publish.exports.pictures import png_files
from cardwright.publish.exports.tabletop import tabletop_files
from cardwright.publish.selection import Selection

from . import common
from .progress import progress
from .selection import finish

_COCKATRICE_STEPS = (
    "copy the folders into Cockatrice's data folder, restart it, and enable the new set when it asks",
    "if it finds no cards.xml, or shows a Magic card for one of yours, "
    "choose the file in customsets/ as the card database in its settings",
)


def export_pictures(
    selection: Selection,
    target: str,
    output: Path,
    preset: str,
    backs: bool,
    clear_corners: bool,
    base_url: str | None,
) -> None:
    if output.is_file():
        raise click.UsageError(f"'{output}' is a file, and {target} needs a folder.")
    if base_url and "://" not in base_url:
        raise click.UsageError("--base-url must be a whole address, such as https://example.org/my-set.")

    def address_of(file: str) -> str:
        return f"{base_url.rstrip('/')}/{quote(file)}" if base_url else (real(output) / file).as_uri()

    edition, cards, decks = selection.edition, selection.cards, selection.decks
    if target == "png":
        exported = png_files(edition, cards, preset, backs, progress, clear_corners)
    elif target == "tts":
        whole = [(card, count) for card, count in selection.copies if count and selection.own]
        exported = tabletop_files(edition, whole, decks, address_of, progress)
        if not base_url:
            common.show_notes(
                ["only you will see these pictures: to share them, upload them and give --base-url"]
            )
    else:
        cards = list({card.id: card for card in (*cards, *edition.definition.built_in_cards)}.values())
        exported = cockatrice_files(edition, cards, decks, address_of if base_url else None, progress)
        common.show_notes(_COCKATRICE_STEPS)
    write_folder(output, exported.files, kind=target)
    with_decks = f" and {counted(len(decks), 'deck')}" if decks and target != "png" else ""
    finish(selection, exported.warnings, f"Wrote {counted(len(cards), 'card')}{with_decks} to {output}")
