"""`cardwright deck`"""

from dataclasses import asdict
from pathlib import Path

import click

from cardwright.checks.compiled import CheckedDeck
from cardwright.checks.deck_profile import LATER_DRAWS, DeckProfile, profile
from cardwright.diagnostics import DiagnosticError, formats
from cardwright.diagnostics.terminal import printable
from cardwright.diagnostics.wording import listed
from cardwright.model.rulebook import format_named
from cardwright.project import Project, layout
from cardwright.project.decks import DeckChecker
from cardwright.project.published import bundle_at, load_published

from . import common
from .columns import chart, curve


@click.command()
@click.argument("file", type=common.Deck(dir_okay=False))
@common.project_option
@click.option("--legal-in", "asked", metavar="FORMAT", help="Judge it in this format, whichever it names.")
@common.game_option()
@common.format_option("json")
def command(file: Path, project: Path | None, asked: str | None, game: str | None, form: str) -> None:
    """Show one deck against each limit, with its curve, colours and draw odds."""
    try:
        loaded, checked = _load(file, project, game)
    except DiagnosticError as error:
        if form != "json":
            raise
        common.echo_json({"legal": False, "diagnostics": [formats.to_json(d) for d in error.diagnostics]})
        raise click.exceptions.Exit(1) from None
    checker, known = DeckChecker(loaded), loaded.definition.formats
    if asked is not None:
        checked = checker.in_format(checked, _format(asked, loaded))
    legal_in = {key: checker.in_format(checked, key).legal for key in known}
    # A fault in a setting, or in one of the deck's cards, may be why it is judged as it is.
    names = {entry.card.name for entry in checked.deck.entries}
    decks = {deck.file for deck in loaded.decks}
    causes = [d for d in loaded.errors if d.place.file not in decks and (d.card is None or d.card in names)]
    diagnostics = [*causes, *checked.diagnostics]
    shape = profile(checked.deck, loaded)
    if form == "json":
        limits = [
            {"code": v.code, "label": v.label, "count": v.count, **v.allowed.model_dump(), "ok": v.ok}
            for v in checked.verdicts
        ]
        cards = [{"name": e.card.name, "count": e.count, "zone": e.zone} for e in checked.deck.entries]
        head = {"name": checked.deck.name, "legal": checked.legal, "cards": cards, "limits": limits}
        head |= {"format": checked.deck.format, "formats": legal_in}
        common.echo_json({**head, **asdict(shape), "diagnostics": [formats.to_json(d) for d in diagnostics]})
    else:
        common.report(diagnostics, loaded.root)
        for line in _lines(checked, shape, {known[key].label: ok for key, ok in legal_in.items()}, loaded):
            click.echo(printable(line).rstrip())
    if causes or not checked.legal:
        raise click.exceptions.Exit(1)


def _load(file: Path, project: Path | None, game: str | None) -> tuple[Project, CheckedDeck]:
    bundle = bundle_at(project)
    if bundle and not file.exists():
        from cardwright.engine.decisions import SetupError
        from cardwright.playtest.lineup import carried_deck

        try:
            return (loaded := load_published(bundle)), carried_deck(loaded, bundle, file)
        except SetupError as error:
            raise click.UsageError(printable(f"{error}.")) from None
    loaded = load_published(bundle, [file]) if bundle else common.load_with(file, project, game)
    label = layout.label(layout.absolute(file), loaded.root)
    checked = next((deck for deck in loaded.decks if deck.file == label), None)
    if checked is None:
        raise click.UsageError(f"'{file}' is not a deck list: use a .txt, .cod or .yaml deck.")
    return loaded, checked


def _format(asked: str, loaded: Project) -> str:
    known = loaded.definition.formats
    if (key := format_named(loaded.definition, asked)) is None:
        choices = f"use {listed(known)}" if known else "this game has none"
        raise click.BadParameter(printable(f"'{asked}' is not a format: {choices}."), param_hint="--legal-in")
    return key


def _lines(checked: CheckedDeck, shape: DeckProfile, legal_in: dict[str, bool], loaded: Project) -> list[str]:
    within = f" in {loaded.definition.formats[checked.deck.format].label}" if checked.deck.format else ""
    lines = [f"{checked.deck.name}: {'legal' if checked.legal else 'not legal'}{within}"]
    if checked.verdicts:
        width = max(len(verdict.label) for verdict in checked.verdicts)
        lines += ["", "Limits"]
        lines += [
            f"  {'ok ' if v.ok else 'NO '} {v.label:<{width}} {v.count:>4}  ({v.allowed})"
            for v in checked.verdicts
        ]
    if legal_in:
        lines += ["", "Formats", *(f"  {'ok ' if ok else 'NO '} {label}" for label, ok in legal_in.items())]
    lines += curve(shape.curve)
    for zone, colors in shape.colors.items():
        lines += chart(f"Colours in the {zone}", colors)
    if shape.odds:
        width = max(len("Draw odds (at least one)") - 5, *(len(odds.name) for odds in shape.odds))
        opening, later = f"first {shape.hand}", f"first {shape.hand + LATER_DRAWS}"
        lines += ["", f"{'Draw odds (at least one)':<{width + 5}} {opening:>9} {later:>9}"]
        lines += [f"{o.count:>4} {o.name:<{width}} {o.opening:>9.1%} {o.later:>9.1%}" for o in shape.odds]
    return lines
