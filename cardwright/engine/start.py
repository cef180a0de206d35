"""Starting a match of whichever game a bundle is for."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from importlib import import_module
from typing import Any, SupportsIndex

from cardwright.effects.bundle import Bundle
from cardwright.engine.cards import Catalog
from cardwright.engine.chance import Chance
from cardwright.engine.decisions import SetupError
from cardwright.engine.match import Match
from cardwright.engine.recall import Recall
from cardwright.model.games import BUILT_IN_GAMES
from cardwright.model.switches import rules_fault

_LARGEST_DECK = 10_000


def match_class(engine: str | None) -> type[Match]:
    """Each game's package names its subclass `MATCH`."""
    if engine not in BUILT_IN_GAMES:
        raise SetupError("this game has no rules engine, so its matches can't be played")
    game: type[Match] = import_module(f"cardwright.engine.{engine}").MATCH
    return game


def changed_rules(engine: str | None, rules: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """A bundle's rules, with those that a match is to play differently."""
    switches = match_class(engine).switches
    if fault := rules_fault(switches, changes):
        raise SetupError(fault)
    for name, value in changes.items():
        if switches[name].compiled and value != rules.get(name, switches[name].default):
            raise SetupError(
                f"the rule {name} is compiled into the cards: use project.with_rules(...).bundle()"
            )
    return {**rules, **changes}


def _check_kinds(cards: object, decks: object, seed: object, rules: object, names: object) -> None:
    if not isinstance(cards, Bundle | Catalog):
        raise TypeError(
            f"cards must be a bundle, from load_bundle() or project.bundle(), not {type(cards).__name__}"
        )
    if not isinstance(decks, Collection) or not all(isinstance(deck, Mapping) for deck in decks):
        raise TypeError('decks must be a list of two mappings from card to count, such as {"Imp": 20}')
    if not isinstance(seed, SupportsIndex):
        raise TypeError(f"seed must be a whole number, not {type(seed).__name__}")
    if rules and not isinstance(rules, Mapping):
        raise TypeError(f"rules must be a mapping from name to value, not {type(rules).__name__}")
    if names and (isinstance(names, str) or not isinstance(names, Sequence) or len(names) != 2):
        raise TypeError("names must be a pair: one name for each player")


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
    _check_kinds(cards, decks, seed, rules, names)
    catalog = cards if isinstance(cards, Catalog) else Catalog(cards)
    if len(decks) != 2 or first not in (None, 0, 1):
        raise SetupError("a match needs two decks, and its first player is 0 or 1")
    if any(
        type(count) is not int or not 0 <= count <= _LARGEST_DECK for deck in decks for count in deck.values()
    ):
        raise SetupError(f"a deck holds a whole number of each card, from 0 to {_LARGEST_DECK}")
    game = match_class(catalog.engine)
    match = game(
        changed_rules(catalog.engine, catalog.rules, rules or {}), Chance(seed), log=log, asks_all=asks_all
    )
    match.learn(catalog)
    match.names = names or match.names
    match.field_names = catalog.field_names
    if count_usage:
        match.usage = Counter()
    match.deal(
        [[card for key, count in deck.items() for card in [catalog.card(key)] * count] for deck in decks],
        first,
    )
    match.advance()
    if not log:
        same = partial(start_match, catalog, list(map(dict, decks)), seed=seed, first=first, log=True)
        match.answers, match.recall = [], Recall(partial(same, rules=dict(rules or {}), asks_all=asks_all))
    return match
