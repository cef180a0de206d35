"""`cardwright balance`"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardwright.diagnostics.terminal import printable
from cardwright.diagnostics.wording import listed, quoted

from . import common, lineup, matches

if TYPE_CHECKING:
    from cardwright.playtest.balance.study import Study


@click.command()
@common.project_argument
@click.option(
    "--games",
    metavar="N",
    type=click.IntRange(1),
    default=2000,
    show_default=True,
    help="Matches in all; with --vary, for each value.",
)
@click.option(
    "--vary",
    metavar='"CARD.FIELD=2,3,4"',
    multiple=True,
    help="Measure only this card, with each of these values of a number field, or of its first Spell's cost.",
)
@click.option("--bot", default="greedy", show_default=True, help="random or greedy.")
@click.option("--legal-in", metavar="FORMAT", help="Build decks for this format.")
@matches.options
@lineup.rule_option
@common.format_option("json")
def command(form: str, jobs: int | None, scheduler: str | None, page: Path | None, **asked: Any) -> None:
    """Have bots play random legal decks, and say which cards are too strong or too weak.

    PROJECT may be a published set. Ctrl-C reports on the matches finished so far.
    """
    from cardwright.playtest.simulation import runner, workers
    from cardwright.project.output import check_output, write_file

    with matches.failing_as(form):
        study = _study(form, **asked)
        if page is not None:
            check_output(page)
        from cardwright.playtest.balance.report import build_report

        with matches.progress(study.total) as progress:
            outcome = runner.run_job(study.job(), jobs or workers.cores(), scheduler, progress)
    report = build_report(study, outcome)
    if form == "json":
        common.echo_json(report)
    else:
        from .balance_text import lines

        for line in lines(report):
            click.echo(printable(line).rstrip())
    with matches.after_the_results(outcome):
        if page is not None:
            from cardwright.playtest.balance.page import report_page

            write_file(page, report_page(report).encode())
            click.echo(f"Wrote {page}.", err=True)


def _study(
    form: str,
    path: Path,
    rules: Sequence[str],
    vary: Sequence[str],
    bot: str,
    games: int,
    seed: int,
    legal_in: str | None,
) -> Study:
    from cardwright.engine.decisions import SetupError
    from cardwright.model.rulebook import format_named
    from cardwright.playtest.balance.decks import NoDeck
    from cardwright.playtest.balance.study import make_study
    from cardwright.playtest.balance.variants import varying

    project, _ = lineup.load([], path, rules)
    format = legal_in and format_named(project.definition, legal_in)
    if legal_in and format is None:
        known = listed(project.definition.formats, "and") or "none"
        raise click.BadParameter(
            f"{quoted(legal_in)} is no format: the game has {known}.", param_hint="--legal-in"
        )
    try:
        study = make_study(project, matches.bot_names(bot), games, seed, format or None)
    except SetupError as error:
        raise click.UsageError(matches.sentence(error)) from None
    except NoDeck as error:
        raise matches.failure(form, matches.sentence(error)) from None
    try:
        for text in vary:
            study = varying(study, text)
    except SetupError as error:
        raise click.BadParameter(matches.sentence(error), param_hint="--vary") from None
    return study
