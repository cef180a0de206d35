"""`cardwright build`"""

from pathlib import Path

import click

from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import counted
from cardwright.project.layout import absolute
from cardwright.project.output import write_folder
from cardwright.publish.gallery import gallery_files

from . import common
from .progress import progress


@click.command()
@common.project_argument
@click.option(
    "-o", "--output", type=common.FOLDER, default="site", show_default=True, help="The folder to write."
)
@common.game_option()
@common.keep_going_option
@common.drafts_option
@click.option(
    "--since", metavar="REF", help="Add a page of what has changed since a git revision or a folder."
)
def command(
    path: Path, output: Path, game: str | None, keep_going: bool, drafts: bool, since: str | None
) -> None:
    """Check a set, then write effects.json and its gallery.

    With errors, the output folder stays as it was. Files in it that Cardwright didn't write are kept.
    """
    project = common.load(path, game).with_looks_checked()
    if any(absolute(output).is_relative_to(project.root / folder) for folder in ("cards", "decks")):
        raise click.UsageError(
            f"'{output}' is among the project's own cards or decks; choose another with -o."
        )
    common.report_project(project, keep_going)
    warnings: list[Diagnostic] = []
    files = gallery_files(project, drafts=drafts, since=since, progress=progress, warnings=warnings)
    common.report(warnings, project.root)
    write_folder(output, {**files, "effects.json": project.bundle(drafts).dumps().encode("utf-8")})
    cards, decks = project.published_cards(drafts), project.published_decks(drafts)
    common.show_notes(
        f"{deck.file} was left out: it names a card that is not published"
        for deck in project.decks
        if not any(deck is shown for shown in decks)
    )
    left_out = f" ({len(project.cards) - len(cards):,} left out)" if len(cards) < len(project.cards) else ""
    built = f"{counted(len(cards), 'card')}{left_out} and {counted(len(decks), 'deck')}"
    tally = common.tally([*project.diagnostics, *warnings])
    click.echo(f"Built {built}, with {tally}. Open {output / 'index.html'}")
    if project.errors:
        raise click.exceptions.Exit(1)
