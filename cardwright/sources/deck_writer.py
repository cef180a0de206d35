"""Decks written out so that they read back the same."""

from collections.abc import Iterable, Sequence

from cardwright.model.card import Card
from cardwright.sources.card_index import CardIndex, with_id
from cardwright.sources.deck_list import DeckList, LineReader
from cardwright.sources.text import SourceText

Section = tuple[str, Sequence[tuple[Card, int]]]
"""A heading, and the cards under it with their counts."""


def listed_name(card: Card, index: CardIndex) -> str:
    """A name that finds this card and no other."""
    return with_id(card) if index.is_shared(card) else card.name


def deck_text(
    sections: Iterable[Section], unknown: Iterable[tuple[str, int]], index: CardIndex, format: str | None
) -> str:
    """`unknown` has the names that are no card's, with their counts."""
    blocks = [
        [f"{heading}:", *(_line(listed_name(card, index), count, card, index) for card, count in entries)]
        for heading, entries in sections
    ]
    # They come first, since under a heading a name may find a card that it didn't.
    if strangers := [_line(" ".join(name.split()), count, None, index) for name, count in unknown]:
        blocks.insert(0, ["# Not in the set", *strangers])
    if format is not None:
        blocks.insert(0, [f"Format: {format}"])
    return "\n\n".join("\n".join(block) for block in blocks)


def _line(name: str, count: int, card: Card | None, index: CardIndex) -> str:
    """The plainest that reads back: "300 Spears" won't do for 300 of Spears if it is a card itself."""
    forms = (f"{count} {name}", f"{count}x {name}", f'{count} "{name}"')
    for form in forms:
        deck = DeckList("", "")
        LineReader(deck, index).read(SourceText("", form).lines())
        read = [(line.card.id, line.count) for line in deck.lines] if card else deck.unknown
        if read == [(card.id if card else name, count)]:
            return form
    return forms[-1]
