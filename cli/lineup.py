"""What `simulate` and `play` share: reading the decks, the rule switches and the reasons not to play."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from cardwright.diagnostics import Diagnostic, DiagnosticError, Place
from cardwright.diagnostics.wording import listed

from . import common

if TYPE_CHECKING:
    from cardwright.checks.compiled import CheckedDeck
    from cardwright.project import Project

F = TypeVar("F", bound=Callable[..., Any])

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def options(command: F) -> F:
    for option in (
        click.option("--ignore-limits", is_flag=True, help="Play decks that break the deck limits."),
        click.option("--project", type=common.EXISTING_PATH, help="The project of decks kept outside it."),
        click.option("--rule", "rules", metavar="NAME=VALUE", multiple=True, help="Change a rule switch."),
    ):
        command = option(command)
    return command


def load(
    paths: Sequence[Path], project: Path | None, rules: Sequence[str]
) -> tuple[Project, list[CheckedDeck]]:
    """The project, with the switches changed, and the decks. A folder stands for all the decks in it."""
    from cardwright.project import layout
    from cardwright.project.loading import load_paths

    places = [project] if project else [*paths, Path()]
    root = next(filter(None, map(layout.find_root, places)), None)
    if root is None:
        raise common.no_project(places[0])
    for path in () if project else paths:
        if layout.find_root(path) not in (None, root):
            raise click.UsageError(f"'{path}' is in another project: say whose cards to use with --project.")
    click.get_current_context().meta["cardwright.root"] = root
    loaded = load_paths(root, [layout.absolute(path) for path in paths if not path.is_dir()])
    if loaded.definition.engine is None:
        message = f"{loaded.definition.name} has no rules engine, so its matches can't be played"
        help = "only gow, idc and games that build on them can be played"
        raise DiagnosticError(Diagnostic("bad-value", message, help, Place(layout.SETTINGS_FILE)))
    decks = []
    for path in paths:
        wanted = layout.absolute(path)
        found = [deck for deck in loaded.decks if layout.absolute(root / deck.file).is_relative_to(wanted)]
        if not found:
            fault = "holds none of the project's decks" if path.is_dir() else "is not a deck list"
            raise click.UsageError(f"'{path}' {fault}: use a .txt, .cod or .yaml deck.")
        decks += found
    return replace(loaded, rules={**loaded.rules, **dict(_switch(loaded, rule) for rule in rules)}), decks


def _switch(project: Project, setting: str) -> tuple[str, bool | int]:
    name, _, value = (part.strip().lower() for part in setting.partition("="))
    switches, name = project.definition.switches, name.replace("-", "_")
    if name not in switches:
        raise click.BadParameter(f"'{name}' is not {listed(switches)}.", param_hint="--rule")
    if isinstance(switches[name].default, bool):
        if value not in _FLAGS:
            raise click.BadParameter(f"{name} is true or false, not '{value}'.", param_hint="--rule")
        return name, _FLAGS[value]
    if not (value.isdecimal() and len(value) <= 6 and int(value) >= switches[name].min):
        message = f"{name} is a whole number from {switches[name].min} to 999999, not '{value}'."
        raise click.BadParameter(message, param_hint="--rule")
    return name, int(value)


def require_sound(
    project: Project, decks: Sequence[CheckedDeck], ignore_limits: bool, more_cards: Iterable[str] = ()
) -> None:
    from cardwright.playtest.lineup import LIMIT_CODES, faults_of

    faults = faults_of(project, decks, more_cards)
    others = [fault for fault in faults if fault.code not in LIMIT_CODES]
    if others or (faults and not ignore_limits):
        if not others:
            common.show_notes(["to play a deck that breaks the limits, add --ignore-limits"])
        raise DiagnosticError(*(others if ignore_limits else faults))
