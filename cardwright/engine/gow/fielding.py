"""Putting Troops and Weapons into play."""

from cardwright.engine import events, standing, zones
from cardwright.engine.gow import board
from cardwright.engine.gow.state import GowState
from cardwright.engine.state import Unit


def why_not_played(match: GowState, player: int, card: int) -> str | None:
    """What stops a Troop or a Weapon from being played, AP and room aside. `{0}` stands for it."""
    hero = match.hero(player)
    if hero is None:
        return "Without a living Hero, no card but a Skull Gem can be played."
    if "no play" in match.rules and standing.player_restriction(match, player, "play", card):
        return "A card says that {0} can't be played."
    if match.cards[card].type == "weapon" and standing.restriction(match, hero.id, "be equipped", card):
        return "A card says that the Hero can't be equipped with {0}."
    return None


def field(match: GowState, card: int, player: int, slot: int, how: str, ap: int = 0) -> None:
    """Put a Troop in a legal slot. It comes by `play`, for so many `ap`, or by `summon`."""
    zones.enter(match, card, player, slot)
    if card in match.have_cast or card in match.given_a_gem:
        match.have_cast -= {card}
        match.given_a_gem = tuple(thing for thing in match.given_a_gem if thing != card)
    match.count_use(card)
    if match.log is not None:
        verb, place = "played" if how == "play" else "summoned", match.geometry.names[slot]
        match.tell(
            "{player} {verb} {0} at {place}.", card, player=player, verb=verb, place=place, event="play"
        )
    for kind in (how, "enter"):
        if kind in match.heard:
            events.emit(match, kind, None, card, player=player, amount=ap)


def equip(match: GowState, card: int, hero: Unit, played: bool, ap: int = 0) -> None:
    """Give a Hero a Weapon, and recycle the one that it had."""
    if hero.gear:
        zones.send(match, hero.gear, "bottom")
    match.tell("{0} was equipped with {1}.", hero.id, card, event="attach")
    if card in match.units:
        zones.rehang(match, match.units[card], hero)
    else:
        zones.enter(match, card, hero.player, board.WEAPON, hero.id)
        match.count_use(card)
        if played:
            events.emit(match, "play", None, card, player=hero.player, amount=ap)
        events.emit(match, "enter", None, card, player=hero.player)
    events.emit(match, "equip", card, hero.id, player=hero.player)
