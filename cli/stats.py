"""`cardwright stats`"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardwright.diagnostics import DiagnosticError, formats
from cardwright.diagnostics.terminal import printable
from cardwright.diagnostics.wording import counted, listed

from . import common
from .columns import chart, curve, wrapped

if TYPE_CHECKING:
    from cardwright.model.definition import GameDefinition, Role

_BY_ROLE: tuple[tuple[Role, str], ...] = (("rarity", "rarities"), ("color", "colors"), ("group", "groups"))
_LABELS = {
    "counters": {"makes": "made by", "spends": "spent by", "reads": "read by"},
    "statuses": {"makes": "made by", "spends": "removed by", "reads": "read by", "resists": "immune"},
}
_MOST_NAMES = 40


@click.command()
@common.project_argument
@common.drafts_option
@common.game_option()
@common.format_option("json")
def command(path: Path, drafts: bool, game: str | None, form: str) -> None:
    """Show a set's curve, rarities and colours, and which cards make and spend each counter and status."""
    from cardwright.playtest.set_stats import set_stats

    try:
        project = common.load(path, game)
    except DiagnosticError as error:
        if form != "json":
            raise
        common.echo_json({"cards": 0, "diagnostics": [formats.to_json(d) for d in error.diagnostics]})
        raise click.exceptions.Exit(1) from None
    stats = set_stats(project, project.published_cards(drafts))
    deck_files = {deck.file for deck in project.decks}
    errors = [error for error in project.errors if error.place.file not in deck_files]
    if form == "json":
        common.echo_json(
            {"title": project.title, **stats, "diagnostics": [formats.to_json(d) for d in errors]}
        )
    else:
        common.report(errors, project.root)
        for line in _lines(project.title, project.definition, stats):
            click.echo(printable(line).rstrip())
    if errors:
        raise click.exceptions.Exit(1)


def _lines(title: str, definition: GameDefinition, stats: dict[str, Any]) -> Iterator[str]:
    unread = ""
    if stats["manual"] and definition.engine:
        unread = f" ({stats['manual']:,} manual or unreadable, and not looked into)"
    abilities = counted(stats["abilities"], "ability", "abilities")
    tokens = f" ({counted(stats['tokens'], 'token')} among them)" if "tokens" in stats else ""
    yield f"{title}: {counted(stats['cards'], 'card')}{tokens}, {abilities}{unread}"
    yield from chart("Types", stats["types"])
    yield from curve({int(cost): count for cost, count in stats["curve"].items()}, stats["no_cost"])
    for role, key in _BY_ROLE:
        labels = (definition.fields[name].label for name in definition.with_role(role))
        yield from chart(listed(labels, "and"), stats[key])
    for title, counts in (("Tags", stats["tags"]), ("Keywords", stats.get("keywords"))):
        if counts:
            yield from ("", title, *wrapped(", ".join(f"{name} ({n})" for name, n in counts.items()), "  "))
    yield from _economy("Counters", stats["counters"], _LABELS["counters"], warn=True)
    yield from _economy("Resources", stats["resources"], _LABELS["counters"])
    yield from _economy("Statuses", stats["statuses"], _LABELS["statuses"])


def _economy(title: str, entries: list[Any], labels: dict[str, str], warn: bool = False) -> Iterator[str]:
    if entries:
        yield from ("", title)
    used = [entry for entry in entries if any(entry[role] for role in labels)]
    for entry in used:
        remark = ""
        if warn and not entry["makes"]:
            remark = " (no card makes it)"
        elif warn and not entry["spends"] + entry["reads"]:
            remark = " (no card spends or reads it)"
        yield f"  {entry['name']}{remark}"
        for role, label in labels.items():
            names, more = entry[role][:_MOST_NAMES], len(entry[role]) - _MOST_NAMES
            yield from wrapped(
                ", ".join(names) + (f" and {more:,} more" if more > 0 else ""), f"    {label:<11}"
            )
    if unused := [entry["name"] for entry in entries if entry not in used]:
        yield from wrapped(", ".join(unused), "  On no card: ")
