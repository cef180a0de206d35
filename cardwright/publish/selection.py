"""What a path stands for when it is printed or exported: a whole project, some card files, or a deck."""

from dataclasses import dataclass, replace
from pathlib import Path

from cardwright.checks.compiled import CheckedDeck
from cardwright.diagnostics import Diagnostic
from cardwright.model.card import Card
from cardwright.playtest.lineup import LIMIT_CODES
from cardwright.project import Project, layout
from cardwright.publish.edition import Edition
from cardwright.sources.text import file_error


@dataclass(frozen=True, slots=True)
class Selection:
    edition: Edition
    own: list[tuple[Card, int]]
    """The cards that the path holds, with their copies; none for a deck."""
    decks: list[CheckedDeck]
    """The decks that the path holds."""
    has_errors: bool
    notes: list[str]

    @property
    def copies(self) -> list[tuple[Card, int]]:
        """What to put on paper: the path's cards, or else the cards of its decks; and their tokens."""
        chosen = self.own or self._in_decks()
        return chosen + self.edition.tokens.brought_by(chosen)

    def _in_decks(self) -> list[tuple[Card, int]]:
        counts: dict[str, int] = {}
        for deck in self.decks:
            for card, count in (entry for zone in self.edition.contents(deck).values() for entry in zone):
                counts[card.id] = counts.get(card.id, 0) + count
        return [(self.edition.by_id[card_id], count) for card_id, count in counts.items()]

    @property
    def cards(self) -> list[Card]:
        """Each card once, with those that the decks need, and the tokens of all."""
        needed = [card.id for card, _ in self.own] + [i for deck in self.decks for i in deck.deck.counts]
        needed += [token.id for token in self.edition.tokens.of(map(self.edition.by_id.__getitem__, needed))]
        return [self.edition.by_id[card_id] for card_id in dict.fromkeys(needed)]


class Contents:
    """A project's cards and decks at or under a path, published or not."""

    def __init__(self, project: Project, path: Path, with_decks: bool) -> None:
        """`with_decks` also takes the decks of a path that holds cards."""
        target = layout.absolute(path)

        def within(file: str) -> bool:
            return layout.absolute(project.root / file).is_relative_to(target)

        self._project, self._path = project, path
        self._cards = {compiled.card.id for compiled in project.cards if within(compiled.place().file)}
        self._decks = [d for d in project.decks if within(d.file) and (with_decks or not self._cards)]
        self.judged = replace(project, diagnostics=self._relevant())
        """The project, with only the diagnostics that bear on the path."""

    def _relevant(self) -> tuple[Diagnostic, ...]:
        """Other decks' faults don't matter here, and a deck that only breaks a limit can still be cut out."""
        others = {deck.file for deck in self._project.decks} - {deck.file for deck in self._decks}
        return tuple(
            replace(diagnostic, severity="warning") if diagnostic.code in LIMIT_CODES else diagnostic
            for diagnostic in self._project.diagnostics
            if diagnostic.place.file not in others
        )

    def published(self, drafts: bool, low_ink: bool = False) -> Selection:
        """The part that players may see. Raises `DiagnosticError` if that is nothing."""
        edition = Edition(self._project, drafts, low_ink)
        published = {deck.file for deck in edition.decks}
        withheld = [deck.file for deck in self._decks if deck.file not in published]
        if withheld and not self._cards:
            message, help = "this deck names a card that is not published", "use --drafts to include drafts"
            raise file_error("unknown-card", message, help, withheld[0])
        selection = Selection(
            edition,
            own=[(card, card.copies) for card in edition.cards if card.id in self._cards],
            decks=[deck for deck in self._decks if deck.file in published],
            has_errors=bool(self.judged.errors),
            notes=[f"{file} was left out: it names a card that is not published" for file in withheld],
        )
        if not selection.cards:
            help = "give a project, a card file or a deck; drafts count only with --drafts"
            raise file_error("bad-file", "there are no cards here", help, self._path.as_posix())
        return selection
