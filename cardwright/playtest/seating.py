"""Sitting two decks down to a match."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from hashlib import blake2b
from typing import Any

from cardwright.engine.cards import Catalog
from cardwright.engine.chance import Chance
from cardwright.engine.decisions import Line, Result
from cardwright.engine.match import Match
from cardwright.engine.start import match_class


def card_list(counts: Mapping[str, int]) -> tuple[str, ...]:
    """A deck as one id for each copy, sorted so that the order of a deck list's lines changes no match."""
    return tuple(card for card in sorted(counts) for _ in range(counts[card]))


def derived_seed(*parts: object) -> int:
    """A seed for one purpose, unrelated to any other and the same on every machine."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest(), "big")


def new_match(catalog: Catalog, seed: int, log: list[Line] | None = None) -> Match:
    """A match that is yet to be dealt."""
    match = match_class(catalog.engine)(catalog.rules, Chance(seed))
    match.learn(catalog)
    match.log = log
    return match


def deal(match: Match, catalog: Catalog, decks: Sequence[Sequence[str]], first: int | None) -> None:
    """Deal two `card_list`s. A card put in another's place in a list takes its place in the shuffle too."""
    specs = {card: catalog.card(card) for deck in decks for card in dict.fromkeys(deck)}
    match.deal([[specs[card] for card in deck] for deck in decks], first)
    if match.log is not None:
        _number_copies(match)


def play_to_the_end(match: Match, choosers: Sequence[Callable[[Match], Any]]) -> Result:
    """Play a match that has been dealt, with a chooser for each seat."""
    match.advance()
    apply = match.apply
    while (decision := match.pending) is not None:
        apply(choosers[decision.player](match))
    assert match.result is not None
    return match.result


def _number_copies(match: Match) -> None:
    """In the log, tell apart the fighters that share a name."""
    copies = Counter(card.name for card in match.cards)
    seen: Counter[str] = Counter()
    for thing, card in enumerate(match.cards):
        if card.life and copies[card.name] > 1:
            seen[card.name] += 1
            match.labels[thing] = f"{card.name} #{seen[card.name]}"
