"""Starting a match of whichever game a bundle is for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

from cardwright.effects.bundle import Bundle
from cardwright.engine.cards import Catalog
from cardwright.engine.chance import Chance
from cardwright.engine.decisions import SetupError
from cardwright.engine.match import Match

_ENGINES = ("gow", "idc")
_LARGEST_DECK = 10_000


def match_class(engine: str | None) -> type[Match]:
    """Each game's package names its subclass `MATCH`."""
    if engine not in _ENGINES:
        raise SetupError("this game has no rules engine, so its matches can't be played")
    game: type[Match] = import_module(f"cardwright.engine.{engine}").MATCH
    return game


def start_match(
    cards: Bundle | Catalog,
    decks: Sequence[Mapping[str, int]],
    *,
    seed: int = 0,
    first: int | None = None,
    rules: Mapping[str, Any] | None = None,
    log: bool = False,
    asks_all: bool = False,
    names: tuple[str, str] | None = None,
    count_usage: bool = False,
) -> Match:
    """Shuffle two decks, each a count by card id or name, and play up to the first decision.

    Deck limits are not checked. With no `first` player (0 or 1), luck decides.
    """
    catalog = cards if isinstance(cards, Catalog) else Catalog(cards)
    if len(decks) != 2 or first not in (None, 0, 1):
        raise SetupError("a match needs two decks, and its first player is 0 or 1")
    if any(
        type(count) is not int or not 0 <= count <= _LARGEST_DECK for deck in decks for count in deck.values()
    ):
        raise SetupError(f"a deck holds a whole number of each card, from 0 to {_LARGEST_DECK}")
    game = match_class(catalog.engine)
    match = game({**catalog.rules, **(rules or {})}, Chance(seed), log=log, asks_all=asks_all)
    match.names = names or match.names
    if count_usage:
        match.usage = Counter()
    match.deal(
        [[card for key, count in deck.items() for card in [catalog.card(key)] * count] for deck in decks],
        first,
    )
    match.advance()
    return match
