"""What `simulate`, `balance` and `play` share: their options, and how they refuse to play."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from cardwright.diagnostics import DiagnosticError

from . import common

if TYPE_CHECKING:
    from cardwright.checks.compiled import CheckedDeck
    from cardwright.project import Project

F = TypeVar("F", bound=Callable[..., Any])


rule_option = click.option(
    "--rule", "rules", metavar="NAME=VALUE", multiple=True, help="Change a rule switch."
)


def options(command: F) -> F:
    for option in (
        click.option("--ignore-limits", is_flag=True, help="Play decks that break the deck limits."),
        common.project_option,
        rule_option,
    ):
        command = option(command)
    return command


def load(
    paths: Sequence[Path], project: Path | None, rules: Sequence[str]
) -> tuple[Project, list[CheckedDeck]]:
    from cardwright.engine.decisions import SetupError
    from cardwright.playtest.lineup import load_decks, load_published_decks, root_of, with_rules
    from cardwright.project.published import bundle_at

    try:
        if bundle := bundle_at(project):
            loaded, decks = load_published_decks(bundle, paths)
        elif root := root_of(paths, project):
            click.get_current_context().meta["cardwright.root"] = root
            loaded, decks = load_decks(root, paths)
        else:
            raise common.no_project(project or paths[0])
    except SetupError as error:
        raise click.UsageError(f"{error}.") from None
    try:
        return with_rules(loaded, rules), decks
    except SetupError as error:
        raise click.BadParameter(f"{error}.", param_hint="--rule") from None


def require_sound(
    project: Project, decks: Sequence[CheckedDeck], ignore_limits: bool, more_cards: Iterable[str] = ()
) -> None:
    from cardwright.playtest.lineup import beyond_limits, faults_of

    faults = faults_of(project, decks, more_cards)
    if stopping := beyond_limits(faults) if ignore_limits else faults:
        if not beyond_limits(faults):
            common.show_notes(["to play a deck that breaks the limits, add --ignore-limits"])
        raise DiagnosticError(*stopping)
