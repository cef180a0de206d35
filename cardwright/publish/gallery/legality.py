"""How a card, and a deck, stand in each of a game's formats."""

from dataclasses import dataclass

from cardwright.checks.compiled import CheckedDeck
from cardwright.checks.deck_limits import DeckLimits
from cardwright.diagnostics.wording import counted
from cardwright.model.card import Card
from cardwright.project.decks import DeckChecker
from cardwright.publish.edition import Edition


@dataclass(frozen=True, slots=True)
class FormatVerdict:
    label: str
    legal: bool
    remark: str = ""


class Legality:
    def __init__(self, edition: Edition) -> None:
        self._formats = edition.definition.formats
        self._limits = DeckLimits(edition.definition)
        self._checker = DeckChecker(edition.project)

    def of_card(self, card: Card) -> list[FormatVerdict]:
        """None for a token, which no deck may hold."""
        found = []
        for key, format in () if card.token else self._formats.items():
            book = self._limits.book(key)
            most = book.most_copies(card)
            if book.is_banned(card):
                remark = "Banned"
            elif most in (None, 0, self._limits.most_copies(card)):
                remark = ""
            else:
                remark = f"At most {counted(most or 0, 'copy', 'copies')}"
            found.append(FormatVerdict(format.label, most != 0, remark))
        return found

    def of_deck(self, checked: CheckedDeck) -> list[FormatVerdict]:
        found = []
        for key, format in self._formats.items():
            judged = self._checker.in_format(checked, key)
            first, *more = [fault.message for fault in judged.diagnostics if fault.is_error] or [""]
            remark = first[:1].upper() + first[1:] + (f"; and {len(more)} more" if more else "")
            found.append(FormatVerdict(format.label, judged.legal, remark and f"{remark}."))
        return found
