"""Turning what was asked for into a `Plan`, or saying why it can't be played."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from cardwright.diagnostics.wording import listed, quoted
from cardwright.effects.bundle import Bundle
from cardwright.effects.making import needed_by
from cardwright.engine.cards import CardSpec, Catalog
from cardwright.engine.decisions import SetupError
from cardwright.engine.start import start_match
from cardwright.model.definition import GameDefinition
from cardwright.model.spelling import nearest
from cardwright.playtest import seating
from cardwright.playtest.bots import BOTS
from cardwright.playtest.simulation.fingerprint import release
from cardwright.playtest.simulation.own_bots import OwnBot
from cardwright.playtest.simulation.plan import Entrant, Plan, Swap

NamedDeck = tuple[str, Mapping[str, int]]


def make_plan(
    bundle: Bundle,
    decks: Sequence[NamedDeck],
    bots: Sequence[str | OwnBot],
    games: int,
    seed: int,
    swaps: Iterable[tuple[str, str]] = (),
    examples: int = 0,
) -> Plan:
    """Raises `SetupError`, which is a `ValueError`, before any match is played."""
    if len(decks) < 2:
        raise SetupError("it takes two decks or more; name one twice for a mirror match")
    if type(games) is not int or games < 1 or type(seed) is not int:
        raise SetupError("the number of games is a whole number from 1 up, and the seed is a whole number")
    catalog, entrants = Catalog(bundle), []
    names = distinct([name for name, _ in decks])
    for name, (_, counts), bot in zip(names, decks, one_each(bots, len(decks)), strict=True):
        try:
            start_match(catalog, [counts, counts])
        except SetupError as error:
            raise SetupError(f"the deck {quoted(name)} can't be played: {error}") from None
        by_id: Counter[str] = Counter()
        for key, count in counts.items():
            by_id[catalog.card(key).id] += count
        entrants.append(Entrant(name, seating.card_list(by_id), bot))
    changes = tuple(_swap(bundle, catalog, entrants, old, new) for old, new in swaps)
    played = {card for entrant in entrants for card in entrant.cards} | {swap.new for swap in changes}
    played = needed_by(bundle, played)
    small = replace(bundle, cards=tuple(card for card in bundle.cards if card.id in played), decks=())
    return Plan(small.dumps(), tuple(entrants), games, seed, changes, examples, release())


def distinct(names: Sequence[str]) -> list[str]:
    """The names, with a number after each repeat."""
    taken: list[str] = []
    for name in names:
        numbered = (name if n == 1 else f"{name} ({n})" for n in range(1, len(names) + 2))
        taken.append(next(candidate for candidate in numbered if candidate not in taken))
    return taken


def one_each(bots: Sequence[str | OwnBot], decks: int) -> Sequence[str | OwnBot]:
    for bot in bots:
        if isinstance(bot, str) and bot not in BOTS:
            raise SetupError(f"there is no bot called {quoted(bot)}: use {listed(BOTS)}")
    if len(bots) not in (1, decks):
        raise SetupError(f"name one bot, or one for each of the {decks} decks, not {len(bots)}")
    return list(bots) * (decks // len(bots))


def _card(bundle: Bundle, catalog: Catalog, name: str) -> CardSpec:
    try:
        return catalog.card(name)
    except SetupError:
        near = nearest(name, [card.name for card in bundle.cards])
        hint = f"; did you mean {quoted(near)}?" if near else ""
        raise SetupError(f"the set has no card called {quoted(name)} to swap{hint}") from None


def _swap(bundle: Bundle, catalog: Catalog, entrants: Sequence[Entrant], old: str, new: str) -> Swap:
    """It is made in the first deck that holds the card, so that a mirror match can measure it."""
    leaving, joining = _card(bundle, catalog, old), _card(bundle, catalog, new)
    holder = next((index for index, entrant in enumerate(entrants) if leaving.id in entrant.cards), None)
    if holder is None:
        raise SetupError(f"{leaving.name} is in none of these decks, so it can't be swapped out")
    if joining.token:
        raise SetupError(f"{joining.name} is a token, and no deck may hold one")
    definition = GameDefinition.model_validate(bundle.definition)
    zones = [definition.zones[definition.zone_of(card.type)].label for card in (leaving, joining)]
    if zones[0] != zones[1]:
        raise SetupError(
            f"{joining.name} ({zones[1]}) can't take the place of {leaving.name} ({zones[0]}) in a deck list"
        )
    return Swap(holder, leaving.id, joining.id)
