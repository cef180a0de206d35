"""Making tokens in the middle of a match. Where one may stand is up to each game."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager

from cardwright.effects import steps as s
from cardwright.effects.expressions import Selector
from cardwright.engine import reading, standing, timing, verbs, zones
from cardwright.engine.cards import CardSpec
from cardwright.engine.match import Match
from cardwright.engine.state import Run, Unit

MOST_TOKENS = 100
"""That one player owns at a time, so that tokens which make tokens can't swamp a match."""
_STEPS_A_TOKEN = 20


def models(match: Match, run: Run, of: s.Printed | s.Described | s.RandomCard | Selector) -> list[CardSpec]:
    """What the tokens would be. A bundle may lack a card, if that is a draft."""
    assert not isinstance(of, s.Described | s.RandomCard)
    if isinstance(of, s.Printed):
        cards = [match.catalog.card(of.card)] if match.catalog and of.card in match.catalog else []
    else:
        cards = [match.cards[t] for t in reading.select(match, run, of) if match.home(t) == "deck"]
    leaders = [match.cards[seat.leader].type for seat in match.seats if seat.leader is not None]
    return [card.as_token for card in cards if card.type not in leaders]


def ordered(match: Match, run: Run, step: s.Create) -> list[tuple[int, CardSpec]]:
    """Each token that a step asks for, with the player who gets it, as far as `MOST_TOKENS` allows."""
    count, cards = min(reading.amount(match, run, step.count), MOST_TOKENS), models(match, run, step.of)
    return [
        (player, card)
        for player in reading.players(match, run, step.player)
        for card in [card for card in cards for _ in range(count)][: room(match, player)]
    ]


def room(match: Match, player: int) -> int:
    piles = (pile for name, pile in match.seats[player].piles.items() if name != "removed")
    things = (*(thing for pile in piles for thing in pile), *match.units)
    return max(0, MOST_TOKENS - sum(match.cards[t].token and match.owners[t] == player for t in things))


def _number_of(match: Match, card: CardSpec) -> int:
    """For the label of the newest. Printed copies in a hand or a deck are secret, and aren't counted."""
    alike = [thing for thing, other in enumerate(match.cards) if other.id == card.id]
    seen = sum(match.cards[thing].token or match.zones[thing] not in ("hand", "deck") for thing in alike)
    taken = {match.labels.get(thing) for thing in alike}
    return next(number for number in itertools.count(seen) if f"{card.name} #{number}" not in taken)


def make(match: Match, card: CardSpec, player: int, result: int | None = None) -> int:
    """A new token, in no pile that a card can see. It joins the running step's `result`."""
    match.part_from_clones()
    match.budget -= _STEPS_A_TOKEN + len(match.cards) // 50
    thing = match.add(card, player, "removed")
    if match.log is not None and (number := _number_of(match, card)) > 1:
        match.labels = match.labels | {thing: f"{card.name} #{number}"}
    if result is not None:
        run = match.runs[-1]
        run.vars[result] = (*reading.things_in(run, result), thing)
    return thing


@contextmanager
def _imagined(match: Match, card: CardSpec, player: int) -> Iterator[int]:
    """A token that is not made after all, for filters to look at."""
    cards, owners, places = match.cards, match.owners, match.zones
    match.cards, match.owners, match.zones = [*cards, card], [*owners, player], [*places, "removed"]
    yield len(cards)
    match.cards, match.owners, match.zones = cards, owners, places


def is_banned(match: Match, card: CardSpec, player: int) -> bool:
    """Whether a rule stops a player from summoning such a token."""
    if "no summon" not in match.rules:
        return False
    with _imagined(match, card, player) as thing:
        return standing.player_restriction(match, player, "summon", thing) is not None


def put_in_piles(match: Match, run: Run, step: s.Create) -> None:
    """A `create` step whose tokens don't go into play."""
    wanted = ordered(match, run, step)
    for player, card in wanted:
        thing = make(match, card, player, step.result)
        zones.put(match, thing, "hand" if step.to == "hand" else "deck")
        if step.to == "top":
            deck = match.seats[player].piles["deck"]
            deck.insert(0, deck.pop())
        sentence, veiled = "{player} got {0}, a token, {where}.", "{player} got a token {where}."
        match.tell_privately(player, sentence, veiled, thing, where=_PLACES[step.to], event="create")
    for player in dict(wanted) if step.to == "shuffled" else ():
        match.chance.shuffle(match.seats[player].piles["deck"])


_PLACES = {
    "hand": "in hand",
    "top": "on top of the deck",
    "bottom": "at the bottom of the deck",
    "shuffled": "shuffled into the deck",
}


def changeable(match: Match, run: Run, step: s.Transform) -> list[Unit]:
    """The fighters that a `transform` step is aimed at."""
    units = verbs.in_play(match, run, step.what)
    return [unit for unit in units if unit.bearer is None and unit.id != match.seats[unit.player].leader]


def transform(match: Match, run: Run, old: Unit, card: CardSpec, result: int | None) -> Unit | None:
    """Put a token in a unit's place, unless that is proof. It has been in play for as long as the unit."""
    if standing.stopped(match, old.id, "be transformed"):
        return None
    if old.player != run.player and not standing.vulnerable(match, run, (old.id,)):
        return None
    thing = make(match, card, match.owners[old.id], result)
    match.tell("{0} was transformed into {1}.", old.id, thing, event="transform")
    timing.pass_loans(match, old.id, thing)
    zones.erase(match, old.id)
    new = zones.enter(match, thing, old.player, old.slot)
    new.entered = old.entered
    return new
