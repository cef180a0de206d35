"""`cardwright explain`"""

from __future__ import annotations

import json
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardwright.diagnostics import formats
from cardwright.diagnostics.terminal import printable, render

from . import common

if TYPE_CHECKING:
    from cardwright.project import Project
    from cardwright.project.explaining import Explanation

_WIDTH = 100


def _codes(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from cardwright.checks.registry import all_codes

    return [code for code in all_codes() if code.startswith(typed)]


@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("words", metavar="[TEXT]", nargs=-1)
@common.game_option("The game, outside a project")
@click.option(
    "--type", "card_type", help="The type of card that the text is on.  [default: the game's usual unit]"
)
@click.option("--rarity", help="That card's rarity.  [default: the highest]")
@click.option(
    "--project",
    "path",
    type=common.EXISTING_PATH,
    help="The project whose words and cards count.  [default: the one you are in]",
)
@click.option("--lines", type=common.EXISTING_FILE, help="Explain each line of a file.")
@click.option("--code", shell_complete=_codes, help="Give a diagnostic's reason and examples.")
@common.format_option("json")
def command(
    words: tuple[str, ...],
    game: str | None,
    card_type: str | None,
    rarity: str | None,
    path: Path | None,
    lines: Path | None,
    code: str | None,
    form: str,
) -> None:
    """Say what a line of card text means, or why it can't be read. TEXT may also be a card's name."""
    if unknown := next((word for word in words if word.startswith("--") and " " not in word), None):
        raise click.NoSuchOption(unknown)
    if sum(given is not None for given in (words or None, lines, code)) != 1:
        raise click.UsageError("Give one of TEXT, --lines FILE and --code CODE.")
    if code is not None:
        _explain_code(code, form)
        return
    from cardwright.project import explaining

    project = _project(path or Path(), game)
    try:
        bearer = explaining.bearer_for(project, card_type, rarity)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    if lines:
        found = explaining.explain_file(project, lines, bearer)
    else:
        found = explaining.explain(project, " ".join(words), bearer)
    failed = False
    for explanation in found:
        failed = failed or any(diagnostic.is_error for diagnostic in explanation.diagnostics)
        click.echo(json.dumps(_as_json(explanation)) if form == "json" else _as_text(explanation))
    if failed:
        raise click.exceptions.Exit(1)


def _project(path: Path, game: str | None) -> Project:
    """The project around `path`, for its words and names, unless it is of another game."""
    from cardwright.project import bare_project, layout

    around = common.load(path, game) if game is None or layout.find_root(path) else None
    project = around if around and game in (None, around.definition.id) else bare_project(game or "")
    if project.compiler.language is None:
        raise click.UsageError(
            f"{project.definition.name} prints its text as written: there is nothing to explain."
        )
    return project


def _as_json(explanation: Explanation) -> dict[str, object]:
    from cardwright.effects.codec import to_json

    return {
        "text": explanation.text,
        "compiled": explanation.compiled,
        "canonical": explanation.canonical,
        "effect": to_json(explanation.effect),
        "diagnostics": [formats.to_json(diagnostic) for diagnostic in explanation.diagnostics],
        "notes": dict(explanation.notes),
    }


def _as_text(explanation: Explanation) -> str:
    rows = (
        [("Means", explanation.canonical), *explanation.notes]
        if explanation.canonical
        else list(explanation.notes)
    )
    said = [printable(explanation.text)] if rows else []
    for label, words in rows:
        lead = f"  {label + ':':<8} "
        said.append(
            textwrap.fill(printable(words), _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead))
        )
    said += [render(diagnostic, explanation.line_at) for diagnostic in explanation.diagnostics]
    return "\n".join(said) + "\n"


def _explain_code(name: str, form: str) -> None:
    from cardwright.checks.registry import all_codes
    from cardwright.model.spelling import nearest

    codes = all_codes()
    code = codes.get(name.strip().lower())
    if code is None:
        near = nearest(name, codes)
        advice = f"Did you mean '{near}'?" if near else f"The codes are: {', '.join(sorted(codes))}."
        raise click.UsageError(f"There is no diagnostic code '{name}'. {advice}")
    if form == "json":
        parts = {"severity": code.severity, "reason": code.reason, "bad": code.bad, "good": code.good}
        click.echo(json.dumps({"code": code.name, **parts}))
        return
    click.echo(f"{code.severity}[{code.name}]\n\n{textwrap.fill(code.reason, _WIDTH)}")
    for title, example in (("Given the keyword", code.defined), ("Bad", code.bad), ("Good", code.good)):
        if example:
            click.echo(f"\n{title}:\n{textwrap.indent(example.rstrip(), '    ')}")
