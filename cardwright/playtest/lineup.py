"""Whether some of a project's decks are fit to play."""

from collections.abc import Iterable, Sequence

from cardwright.checks.compiled import CheckedDeck
from cardwright.diagnostics import Diagnostic
from cardwright.project import Project

LIMIT_CODES = ("deck-size", "deck-quota", "copy-limit")


def faults_of(project: Project, decks: Sequence[CheckedDeck], more: Iterable[str] = ()) -> list[Diagnostic]:
    """The errors in the settings, these decks, their cards and `more` cards. Other cards' don't matter."""
    ids = {*more, *(card for checked in decks for card in checked.deck.counts)}
    cards = [project.by_id[card] for card in sorted(ids) if card in project.by_id]
    names, deck_files = {compiled.card.name for compiled in cards}, {deck.file for deck in project.decks}
    faults = [
        d for d in project.errors if d.place.file not in deck_files and (d.card is None or d.card in names)
    ]
    # A draft's unreadable text is left out like a manual ability, but it can't be played without its stats.
    faults += [
        d for compiled in cards if compiled.card.draft and not compiled.complete for d in compiled.errors
    ]
    faults += [d for checked in decks for d in checked.diagnostics if d.is_error]
    return list(dict.fromkeys(faults))
