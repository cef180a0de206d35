"""`cardwright print`"""

from pathlib import Path

import click

from cardwright.diagnostics.terminal import printable
from cardwright.diagnostics.wording import counted
from cardwright.model.layouts import BLEED
from cardwright.project.output import write_file
from cardwright.publish.changes.versions import to_reprint
from cardwright.publish.printing.pdf import PrintOptions, print_sheets
from cardwright.publish.printing.sheets import PAPERS

from . import common
from .progress import progress
from .selection import finish, select


def _offset(ctx: click.Context, param: click.Parameter, shift: tuple[float, float] | None) -> object:
    if shift and not all(-20 <= length <= 20 for length in shift):
        raise click.BadParameter("each must be between -20 and 20 millimetres.")
    return shift


@click.command()
@click.argument("path", type=common.EXISTING_PATH, default=".")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default="cards.pdf",
    show_default=True,
    help="The PDF to write.",
)
@click.option(
    "--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", show_default=True
)
@click.option("--backs", is_flag=True, help="Put a page of backs after each page, for long-edge duplex.")
@click.option(
    "--back-offset",
    type=(float, float),
    metavar="X Y",
    callback=_offset,
    help="Print backs, moved right and down by so many millimetres.",
)
@click.option("--bleed", is_flag=True, help="Add 3 mm round each card; fewer fit a page.")
@click.option("--low-ink", is_flag=True, help="Outlines on white, without art.")
@click.option("--tokens", is_flag=True, help="Add markers for statuses and counters.")
@click.option(
    "--changed-since", metavar="REF", help="Only cards that differ from a git revision or a folder."
)
@common.game_option()
@common.drafts_option
@common.keep_going_option
def command(
    path: Path,
    output: Path,
    paper: str,
    backs: bool,
    back_offset: tuple[float, float] | None,
    bleed: bool,
    low_ink: bool,
    tokens: bool,
    changed_since: str | None,
    game: str | None,
    drafts: bool,
    keep_going: bool,
) -> None:
    """Make sheets of cards to cut out, from a project, a card file or a deck."""
    if output.suffix.lower() != ".pdf" and output.is_file():
        raise click.UsageError(f"'{output}' is not a PDF, so it won't be replaced.")
    selection = select(path, game, drafts, keep_going, with_decks=False, low_ink=low_ink)
    copies = [(card, count) for card, count in selection.copies if count]
    nothing = "Every card has 0 copies"
    if changed_since is not None:
        changed = to_reprint(
            selection.edition, changed_since, (card for card, _ in copies), backs or back_offset is not None
        )
        copies = [(card, count) for card, count in copies if card.id in changed]
        nothing = f"No card has changed since {printable(changed_since)}"
    if not copies:
        finish(selection, [], f"{nothing}, so nothing was written.")
        return
    options = PrintOptions(paper, BLEED * bleed, back_offset or ((0, 0) if backs else None), tokens)
    printed = print_sheets(selection.edition, copies, options, progress)
    write_file(output, printed.pdf)
    total = counted(sum(count for _, count in copies), "card")
    finish(selection, printed.warnings, f"Wrote {total} on {counted(printed.pages, 'page')} to {output}")
