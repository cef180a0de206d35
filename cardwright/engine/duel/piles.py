"""Hands and decks: drawing, and moving cards out of play and between piles."""

from collections.abc import Sequence

from cardwright.effects.expressions import Filter
from cardwright.engine import damage, events, reading, standing, zones
from cardwright.engine.duel import board, changes
from cardwright.engine.duel.state import DuelState
from cardwright.engine.duel.texts import LEADER
from cardwright.engine.state import Happening, Run

_TOLD = {
    "hand": "{0} went to the hand of {player}.",
    "top": "{0} went on top of the deck of {player}.",
    "bottom": "{0} went to the bottom of the deck of {player}.",
    "shuffled": "{0} was shuffled into the deck of {player}.",
    "discard": "{0} was discarded.",
    "removed": "{0} was removed from the game.",
}
DESTINATIONS = frozenset(_TOLD)


def has_room(match: DuelState, player: int) -> bool:
    return len(match.seats[player].piles["hand"]) < match.settings["hand_size"]


def _to_hand(match: DuelState, thing: int, player: int) -> bool:
    """A card with no room is discarded, which sets nothing off."""
    if has_room(match, player):
        zones.put(match, thing, "hand", player)
        return True
    changes.forget(match, thing)
    zones.put(match, thing, "removed" if match.cards[thing].token else "discard", player)
    match.tell("{player} had a full hand, so {0} was discarded.", thing, player=player, event="move")
    return False


def draw(
    match: DuelState, player: int, count: int = 1, run: Run | None = None, where: tuple[Filter, ...] = ()
) -> list[int]:
    """Draw from the top, or at random from the cards that pass a run's filters. Gives those kept."""
    if "no draw" in match.rules and (rule := standing.player_restriction(match, player, "draw")):
        standing.used(match, rule)
        match.tell("{0} stopped a draw.", rule.run.source)
        return []
    if "modify draw" in match.rules:
        count = events.modified_amount(match, Happening("draw", player=player, amount=count))
    deck = match.seats[player].piles["deck"]
    things = (
        match.chance.sample(reading.kept(match, run, deck, where), count) if run and where else deck[:count]
    )
    kept = [thing for thing in things if _take(match, thing, player)]
    if len(things) < count and not where:
        _run_dry(match, player, count - len(things))
    return kept


def _take(match: DuelState, thing: int, player: int) -> bool:
    if not _to_hand(match, thing, player):
        return False
    if match.log is not None:
        match.tell_privately(player, "{player} drew {0}.", "{player} drew a card.", thing, event="draw")
    if "draw" in match.heard:
        events.emit(match, "draw", None, thing, player=player)
    return True


def _run_dry(match: DuelState, player: int, draws: int) -> None:
    rule, leader = str(match.settings["empty_deck"]), match.leader(player)
    match.tell("{player} had no card to draw.", player=player)
    if rule == "lose":
        match.perished |= {leader.id}
        match.decked |= {player}
    elif rule == "fatigue":
        match.interrupts += ((_tire, (player, draws)),)


def _tire(match: DuelState, player: int, draws: int) -> None:
    """A frame: each failed draw is a hit of its own."""
    leader, counts = match.leader(player), list(match.fatigue)
    counts[player] += 1
    match.fatigue = (counts[0], counts[1])
    damage.deal(match, damage.hit(match, None, leader.id, counts[player], ("fatigue",)))
    if draws > 1 and leader.life > 0:
        match.push(_tire, player, draws - 1)
    if match.interrupts:
        match.stack.extend(reversed(match.interrupts))
        match.interrupts = ()


def send(match: DuelState, things: Sequence[int], to: str, player: int | None = None) -> list[int]:
    """Move cards from anywhere to one of the `DESTINATIONS`: a player's, or else their controller's.

    A leader stays. Gives the cards that got there.
    """
    moving = [thing for thing in dict.fromkeys(things) if match.cards[thing].type != LEADER]
    left_play = [thing for thing in moving if thing in match.units]
    departed = zones.withdraw(match, left_play)
    notices, arrived = [], []
    for thing in reversed(moving) if to == "top" else moving:
        owner, was = match.owners[thing] if player is None else player, match.zones[thing]
        if was == "hand" == to and owner == match.owners[thing]:
            continue
        board.set_owner(match, thing, owner)
        match.perished -= {thing}
        if not lay(match, thing, to, owner):
            continue
        arrived.append(thing)
        match.tell_of_card(_TOLD[to], thing, was, owner)
        if to in ("bottom", "discard"):
            notices.append(Happening("recycle" if to == "bottom" else "discard", None, thing, owner))
    for notice in notices:
        events.announce(match, notice)
    zones.see_off(
        match, left_play, [Happening("leave", None, t, match.active, to) for t in left_play], departed
    )
    for thing in left_play if match.applied else ():
        # What was in store for a card in play doesn't follow it into a pile.
        zones.release(match, thing, match.applied)
    return arrived


def lay(match: DuelState, thing: int, to: str, player: int) -> bool:
    """Put a card that is not in play in one of the `DESTINATIONS`, if there is room. No event."""
    if to == "hand":
        return _to_hand(match, thing, player)
    if to in ("discard", "removed"):
        changes.forget(match, thing)
        zones.put(match, thing, "removed" if match.cards[thing].token else to, player)
        return True
    zones.put(match, thing, "deck", player)
    deck = match.seats[player].piles["deck"]
    if to != "bottom":
        place = 0 if to == "top" else match.chance.below(len(deck))
        deck.insert(place, deck.pop())
    return True
