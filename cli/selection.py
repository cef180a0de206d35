"""What `print` and `export` make of a path: a whole project, some of its card files, or a deck."""

from dataclasses import dataclass, replace
from pathlib import Path

import click

from cardwright.checks.compiled import CheckedDeck
from cardwright.diagnostics import Diagnostic
from cardwright.model.card import Card
from cardwright.project import Project, layout
from cardwright.publish.edition import Edition
from cardwright.sources.text import file_error

from . import common

_DECK_LIMITS = ("deck-size", "deck-quota", "copy-limit")


@dataclass(frozen=True, slots=True)
class Selection:
    edition: Edition
    own: list[tuple[Card, int]]
    """The cards that the path holds, with their copies; none for a deck."""
    decks: list[CheckedDeck]
    """The decks that the path holds."""
    has_errors: bool

    @property
    def copies(self) -> list[tuple[Card, int]]:
        """What to put on paper: the path's cards, or else the cards of its decks."""
        if self.own:
            return self.own
        counts: dict[str, int] = {}
        for deck in self.decks:
            for card, count in (entry for zone in self.edition.contents(deck).values() for entry in zone):
                counts[card.id] = counts.get(card.id, 0) + count
        return [(self.edition.by_id[card_id], count) for card_id, count in counts.items()]

    @property
    def cards(self) -> list[Card]:
        """Each card once, with those that the decks need."""
        needed = [card.id for card, _ in self.own] + [i for deck in self.decks for i in deck.deck.counts]
        return [self.edition.by_id[card_id] for card_id in dict.fromkeys(needed)]

    def finish(self, warnings: list[Diagnostic], done: str) -> None:
        common.report(warnings, self.edition.project.root)
        click.echo(done)
        if self.has_errors:
            raise click.exceptions.Exit(1)


def _relevant(project: Project, decks: list[CheckedDeck]) -> tuple[Diagnostic, ...]:
    """Other decks' faults don't matter here, and a deck that only breaks a limit can still be cut out."""
    others = {deck.file for deck in project.decks} - {deck.file for deck in decks}
    return tuple(
        replace(diagnostic, severity="warning") if diagnostic.code in _DECK_LIMITS else diagnostic
        for diagnostic in project.diagnostics
        if diagnostic.place.file not in others
    )


def select(
    path: Path, game: str | None, drafts: bool, keep_going: bool, with_decks: bool, low_ink: bool = False
) -> Selection:
    """`with_decks` also takes the decks of a path that holds cards."""
    project = common.load_with(path, None, game) if path.is_file() else common.load(path, game)
    target = layout.absolute(path)

    def within(file: str) -> bool:
        return layout.absolute(project.root / file).is_relative_to(target)

    cards = {compiled.card.id for compiled in project.cards if within(compiled.place().file)}
    decks = [deck for deck in project.decks if within(deck.file) and (with_decks or not cards)]
    judged = replace(project, diagnostics=_relevant(project, decks))
    common.report_project(judged, keep_going)
    edition = Edition(project, drafts, low_ink)
    published = {deck.file for deck in edition.decks}
    withheld = [deck.file for deck in decks if deck.file not in published]
    if withheld and not cards:
        help = "use --drafts to include drafts"
        raise file_error("unknown-card", "this deck names a card that is not published", help, withheld[0])
    common.show_notes(f"{file} was left out: it names a card that is not published" for file in withheld)
    own = [(card, card.copies) for card in edition.cards if card.id in cards]
    selection = Selection(edition, own, [d for d in decks if d.file in published], bool(judged.errors))
    if not selection.cards:
        help = "give a project, a card file or a deck; drafts count only with --drafts"
        raise file_error("bad-file", "there are no cards here", help, path.as_posix())
    return selection
