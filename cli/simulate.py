"""`cardwright simulate`"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardwright.diagnostics.terminal import printable
from cardwright.diagnostics.wording import counted

from . import common, lineup, matches

if TYPE_CHECKING:
    from cardwright.playtest.simulation.plan import Plan
    from cardwright.project import Project

_ENDINGS = ("win", "draw", "timeout", "loop")


@click.command()
@click.argument("paths", metavar="DECK DECK...", nargs=-1, required=True, type=common.Deck(dir_okay=True))
@click.option(
    "--games", metavar="N", type=click.IntRange(1), default=200, show_default=True, help="For each two decks."
)
@click.option(
    "--bot",
    default="greedy",
    show_default=True,
    help="random or greedy; or one for each deck: greedy,random.",
)
@click.option(
    "--swap",
    "swaps",
    metavar='"OLD=NEW"',
    multiple=True,
    help="Measure a card: replay the first deck that holds OLD, with NEW in its place.",
)
@matches.options
@click.option("--cards", is_flag=True, help="List each card's play rate and each ability's use.")
@click.option("--save", type=common.FOLDER, help="Save some matches in this folder, for replay.")
@click.option("--save-only", type=click.Choice(_ENDINGS), multiple=True, help="Only those that end so.")
@click.option(
    "--save-limit", metavar="N", type=click.IntRange(1), default=3, show_default=True, help="For each ending."
)
@lineup.options
@common.format_option("json")
def command(form: str, **asked: Any) -> None:
    """Have bots play two decks, or a round robin of more, and report what happened.

    A folder stands for all the decks in it. Ctrl-C reports the matches finished so far.
    """
    from cardwright.project.output import check_output

    if asked["save_only"] and asked["save"] is None:
        raise click.UsageError("--save-only needs a folder to save in: add --save DIR.")
    with matches.failing_as(form):
        project, plan = _planned(**asked)
        if asked["page"] is not None:
            check_output(asked["page"])
        _simulate(project, plan, form, **asked)


def _planned(
    paths: Sequence[Path],
    project: Path | None,
    rules: Sequence[str],
    ignore_limits: bool,
    bot: str,
    swaps: Sequence[str],
    **asked: Any,
) -> tuple[Project, Plan]:
    from cardwright.engine.decisions import SetupError
    from cardwright.playtest.simulation.planning import make_plan
    from cardwright.playtest.simulation.swaps import newcomers, notes_on_copies, old_and_new

    loaded, decks = lineup.load(paths, project, rules)
    try:
        pairs = [old_and_new(loaded, swap) for swap in swaps]
    except SetupError as error:
        raise click.BadParameter(f"{error}.", param_hint="--swap") from None
    lineup.require_sound(loaded, decks, ignore_limits, newcomers(loaded, pairs))
    named = [(checked.deck.name, checked.deck.played) for checked in decks]
    bots, examples = matches.bot_names(bot), asked["save_limit"] if asked["save"] else 0
    try:
        plan = make_plan(
            loaded.bundle(drafts=True), named, bots, asked["games"], asked["seed"], pairs, examples
        )
    except SetupError as error:
        raise click.UsageError(matches.sentence(error)) from None
    common.show_notes(notes_on_copies(loaded, plan))
    return loaded, plan


def _simulate(
    project: Project,
    plan: Plan,
    form: str,
    /,
    jobs: int | None,
    scheduler: str | None,
    page: Path | None,
    save: Path | None,
    **asked: Any,
) -> None:
    from cardwright.playtest.simulation import runner, workers
    from cardwright.playtest.simulation.report import build_report

    with matches.progress(plan.total) as progress:
        outcome = runner.run(plan, jobs or workers.cores(), scheduler, progress)
    report = build_report(plan, outcome, project.definition, project.title)
    if form == "json":
        common.echo_json(report)
    else:
        from .simulate_text import lines

        for line in lines(report, asked["cards"]):
            click.echo(printable(line).rstrip())
    from cardwright.project.output import write_file

    with matches.after_the_results(outcome):
        if page is not None:
            from cardwright.playtest.simulation.page import report_page

            write_file(page, report_page(report).encode())
            click.echo(f"Wrote {page}.", err=True)
        if save is not None:
            from cardwright.playtest.simulation.examples import saved_matches

            count = 0
            for name, match in saved_matches(
                plan, outcome.tally, asked["save_only"] or _ENDINGS, project.title
            ):
                write_file(save / name, match)
                count += 1
            click.echo(f"Saved {counted(count, 'match', 'matches')} in {save}.", err=True)
