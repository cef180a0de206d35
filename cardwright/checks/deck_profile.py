"""A deck's curve, colours and chances of drawing."""

from collections import Counter
from dataclasses import dataclass
from math import comb

from cardwright.checks.compiled import CardSet
from cardwright.checks.uncastable import prices
from cardwright.model.card import Card
from cardwright.model.deck import Deck

LATER_DRAWS = 5


@dataclass(frozen=True, slots=True)
class Odds:
    """The chance of holding at least one copy."""

    name: str
    count: int
    opening: float
    later: float
    """After `LATER_DRAWS` more cards."""


@dataclass(frozen=True, slots=True)
class DeckProfile:
    curve: dict[int, int]
    """Cards by cost: a cost field if the game has one, or else the cheapest ability that has a price."""
    colors: dict[str, dict[str, int]]
    """For each zone's label, cards by colour."""
    hand: int
    odds: tuple[Odds, ...]


def profile(deck: Deck, cards: CardSet) -> DeckProfile:
    definition = cards.definition
    curve: Counter[int] = Counter()
    colors: dict[str, Counter[str]] = {}
    for entry in (entry for entry in deck.entries if definition.zones[entry.zone].drawn):
        if (cost := lowest_cost(entry.card, cards)) is not None:
            curve[cost] += entry.count
        for key in definition.with_role("color"):
            held = entry.card.fields.get(key, ())
            for color in held if isinstance(held, tuple) else (str(held),):
                colors.setdefault(definition.zones[entry.zone].label, Counter())[color] += entry.count
    main = definition.main_zone or ""
    size = sum(entry.count for entry in deck.zone(main))
    hand = starting_hand(cards)
    odds = tuple(
        Odds(e.card.name, e.count, chance(e.count, size, hand), chance(e.count, size, hand + LATER_DRAWS))
        for e in sorted(deck.zone(main), key=lambda entry: -entry.count)
    )
    by_zone = {zone: dict(counts.most_common()) for zone, counts in colors.items()}
    return DeckProfile(dict(sorted(curve.items())), by_zone, hand, odds)


def starting_hand(cards: CardSet) -> int:
    return int(cards.rules.get("starting_hand", 5))


def chance(copies: int, size: int, drawn: int) -> float:
    """Of finding at least one of `copies` among `drawn` cards from a shuffled deck of `size`."""
    drawn = min(drawn, size)
    return 1 - comb(size - drawn, copies) / comb(size, copies)


def lowest_cost(card: Card, cards: CardSet) -> int | None:
    """What is printed as its cost. In a game whose cards need none, the least that an ability asks."""
    amount, keys = cards.definition.notation.amount, cards.definition.with_role("cost")
    if costs := [cost for key in keys if (cost := amount(card.fields.get(key))) is not None]:
        return sum(costs)
    if any(key in kind.required for kind in cards.definition.types.values() for key in keys):
        return None
    compiled = cards.by_id.get(card.id)
    return min(prices(compiled), default=None) if compiled else None
