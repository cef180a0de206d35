"""A project's deck lists, read and judged."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from cardwright.checks.compiled import CheckedDeck
from cardwright.checks.deck_limits import DeckLimits
from cardwright.checks.deck_tokens import tokens_in
from cardwright.checks.uncastable import uncastable
from cardwright.diagnostics import DiagnosticError, in_order
from cardwright.model.deck import Deck, DeckEntry
from cardwright.project import layout
from cardwright.project.project import Project, settle
from cardwright.sources.card_index import CardIndex
from cardwright.sources.deck_files import read_deck
from cardwright.sources.deck_list import DeckList
from cardwright.sources.text import read_text


class DeckChecker:
    def __init__(self, project: Project, unread_texts: Iterable[str] = ()) -> None:
        """`unread_texts` are those of the card files that couldn't be read."""
        self._project = project
        self._limits = DeckLimits(project.definition)
        self.index = CardIndex(project.definition, (c.card for c in project.cards), unread_texts)

    def read(self, path: Path) -> CheckedDeck:
        file = layout.label(path, self._project.root)
        try:
            return self.checked(read_deck(read_text(path, file), self.index))
        except DiagnosticError as error:
            unreadable = DeckList(path.stem, file, problems=list(error.diagnostics), is_readable=False)
            return self.checked(unreadable)

    def in_format(self, checked: CheckedDeck, format: str | None) -> CheckedDeck:
        """The same deck, as if it named this format."""
        listing = checked.listing
        problems = [problem for problem in listing.problems if problem not in listing.format_faults]
        return self.checked(replace(listing, format=format, problems=problems))

    def checked(self, listing: DeckList) -> CheckedDeck:
        project, definition = self._project, self._project.definition
        verdicts, faults = self._limits.judge(listing)
        warnings = project.settled(uncastable(listing, definition, project.by_id))
        entries: dict[tuple[str, str], DeckEntry] = {}
        for line in listing.lines:
            key, card = (line.card.id, line.zone), line.card
            count = line.count + (entries[key].count if key in entries else 0)
            entries[key] = DeckEntry(card, count, line.zone, line.zone != definition.zone_of(card.type))
        found = [*listing.problems, *tokens_in(listing), *(faults if listing.is_readable else ())]
        diagnostics = in_order([*settle(found, None, project.settings.ignored), *warnings])
        deck = Deck(listing.name, tuple(entries.values()), tuple(listing.unknown), listing.format)
        return CheckedDeck(deck, listing.file, tuple(verdicts), diagnostics, listing)
