"""No deck may hold a token."""

from collections.abc import Iterator

from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import quoted
from cardwright.sources.deck_list import DeckList


def tokens_in(deck: DeckList) -> Iterator[Diagnostic]:
    for line in deck.lines:
        if line.card.token and line.count:
            message = f"{quoted(line.card.name)} is a token, and no deck may hold one"
            yield Diagnostic("token-in-deck", message, "take it out: other cards make it in play", line.place)
