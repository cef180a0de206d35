"""`cardwright build`"""

from functools import partial
from pathlib import Path

import click

from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import counted
from cardwright.project.cache.memo import Memo
from cardwright.project.layout import absolute, find_root
from cardwright.project.output import read_earlier, write_folder
from cardwright.publish.gallery import gallery_files, reuse, runtime

from . import common
from .progress import progress


def _runtime_files(folder: Path) -> dict[str, bytes]:
    try:
        return runtime.pyodide_files(folder)
    except ValueError as error:
        help = f"Run `npm install pyodide@{runtime.PYODIDE}`, and give node_modules/pyodide"
        message = f"'{folder}' is not Pyodide's npm package: {error}. {help}."
        raise click.BadParameter(message, param_hint="--runtime") from None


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
@click.option("--play", is_flag=True, help="Add a table, where visitors play the set in their browser.")
@click.option(
    "--runtime",
    "runtime_folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="As --play, with this copy of Pyodide's npm package in the site, so that nothing remote is loaded.",
)
@click.option("--no-cache", is_flag=True, help="Compile and draw every card afresh, and write no cache.")
def command(
    path: Path,
    output: Path,
    game: str | None,
    keep_going: bool,
    drafts: bool,
    since: str | None,
    play: bool,
    runtime_folder: Path | None,
    no_cache: bool,
) -> None:
    """Check a set, then write effects.json and its gallery.

    With errors, the output folder stays as it was. Files in it that Cardwright didn't write are kept.
    """
    memo = Memo(None if no_cache else find_root(path))
    project = common.load(path, game, memo).with_looks_checked()
    if any(absolute(output).is_relative_to(project.root / folder) for folder in ("cards", "decks")):
        raise click.UsageError(
            f"'{output}' is among the project's own cards or decks; choose another with -o."
        )
    pyodide = runtime.LOCAL if runtime_folder else runtime.REMOTE if play else None
    if pyodide and project.definition.engine is None:
        raise click.UsageError(f"{project.definition.name} has no rules engine, so it can't be played.")
    copied = _runtime_files(runtime_folder) if runtime_folder else {}
    common.report_project(project, keep_going)
    warnings: list[Diagnostic] = []
    earlier = reuse.Earlier(memo, partial(read_earlier, output))
    files = gallery_files(
        project,
        drafts=drafts,
        since=since,
        progress=progress,
        warnings=warnings,
        pyodide=pyodide,
        earlier=earlier,
    )
    common.report(warnings, project.root)
    write_folder(output, {**files, **copied, "effects.json": project.bundle(drafts).dumps().encode("utf-8")})
    memo.save()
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
