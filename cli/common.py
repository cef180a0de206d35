"""What several commands share: options, finding a project, and showing diagnostics."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.terminal import printable, render
from cardwright.diagnostics.wording import counted
from cardwright.model.games import BUILT_IN_GAMES

if TYPE_CHECKING:
    from cardwright.project import Project
    from cardwright.project.cache.memo import Memo

F = TypeVar("F", bound=Callable[..., Any])

EXISTING_PATH = click.Path(exists=True, readable=False, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, readable=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)


class Deck(click.Path):
    """A deck's file, or with a published set for `--project`, the name of one that it carries."""

    def __init__(self, dir_okay: bool) -> None:
        super().__init__(exists=True, dir_okay=dir_okay, readable=False, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if ctx and isinstance(project := ctx.params.get("project"), Path) and not os.path.exists(value):  # noqa: PTH110
            from cardwright.project.published import bundle_at

            if bundle_at(project):
                return Path(value)
        return super().convert(value, param, ctx)


def _known_game(ctx: click.Context, param: click.Parameter, game: str | None) -> str | None:
    if game is None or os.path.isfile(game):  # noqa: PTH113
        return game
    if game.lower() not in BUILT_IN_GAMES:
        raise click.BadParameter(
            f"'{game}' is not {', '.join(BUILT_IN_GAMES)}, or the path of a game definition."
        )
    return game.lower()


def _games(ctx: click.Context, param: click.Parameter, typed: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    return [game for game in BUILT_IN_GAMES if game.startswith(typed)] or [CompletionItem(typed, type="file")]


def game_option(help: str = "The game of a file that has no project", **more: Any) -> Callable[[F], F]:
    help += f": {', '.join(BUILT_IN_GAMES)}, or the path of a game definition."
    return click.option(
        "--game", metavar="GAME", callback=_known_game, shell_complete=_games, help=help, **more
    )


def format_option(*formats: str) -> Callable[[F], F]:
    choice = click.Choice(["text", *formats], case_sensitive=False)
    return click.option(
        "--format", "form", type=choice, default="text", show_default=True, help="How to print it."
    )


project_argument = click.argument("path", metavar="[PROJECT]", type=EXISTING_PATH, default=".")
project_option = click.option(
    "--project",
    type=EXISTING_PATH,
    is_eager=True,
    help="Whose cards to use: a project, a published gallery's folder, or its effects.json.",
)
drafts_option = click.option("--drafts", is_flag=True, help="Include draft cards.")
keep_going_option = click.option(
    "--keep-going", is_flag=True, help="Write what is sound despite errors; unreadable text becomes manual."
)


def no_project(path: Path) -> click.UsageError:
    takes_game = any(param.name == "game" for param in click.get_current_context().command.params)
    other_way = "name the game with --game, or " if takes_game else ""
    if "project" in click.get_current_context().params:
        other_way = f"give --project a project or a published gallery's folder, or {other_way}"
    return click.UsageError(
        f"'{path}' is not in a project (no cardwright.yaml): {other_way}start one with 'cardwright new'."
    )


def load(path: Path | None, game: str | None = None, memo: Memo | None = None) -> Project:
    """The project of `path`. Having none, and no game, is wrong usage."""
    from cardwright.project import layout, load_project

    path = path or Path()
    root = layout.find_root(path)
    if root is None and game is None:
        raise no_project(path)
    click.get_current_context().meta["cardwright.root"] = root
    return memo.load_project(path, game) if memo else load_project(path, game)


def load_with(file: Path, project: Path | None, game: str | None = None) -> Project:
    """The project of `file`. One kept outside any is read with `project`, or with the current one."""
    from cardwright.project import layout
    from cardwright.project.loading import load_paths

    root = layout.find_root(project or file) or (None if game or project else layout.find_root(Path()))
    if root is None:
        return load(project or file, game)
    click.get_current_context().meta["cardwright.root"] = root
    return load_paths(root, [layout.absolute(file)])


def report(diagnostics: Iterable[Diagnostic], root: Path | None = None, err: bool = False) -> None:
    """Draw each diagnostic with its line of source. They are results, unless `err` says otherwise."""
    from cardwright.sources.text import line_finder

    line_of = line_finder(root or Path())
    stream = sys.stderr if err else sys.stdout
    color = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    for diagnostic in diagnostics:
        click.echo(render(diagnostic, line_of, color) + "\n", err=err)


def report_project(project: Project, keep_going: bool = False, err: bool = False) -> None:
    """Show a project's notes and diagnostics before its output is written; stop if it has errors."""
    show_notes(project.notes)
    report(project.diagnostics, project.root, err)
    if project.errors and not keep_going:
        hint = (
            " Use --keep-going to write the rest."
            if "keep_going" in click.get_current_context().params
            else ""
        )
        click.echo(f"{tally(project.diagnostics)}. Nothing was written.{hint}", err=err)
        raise click.exceptions.Exit(1)


def show_notes(notes: Iterable[str]) -> None:
    for note in notes:
        click.echo(f"note: {printable(note)}", err=True)


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(diagnostic.is_error for diagnostic in diagnostics)
    counts = ((errors, "error"), (len(diagnostics) - errors, "warning"))
    return ", ".join(counted(count, noun) for count, noun in counts if count) or "no problems"


def echo_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))
