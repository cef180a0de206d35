"""The moves of a turn: the rule that refuses each, and what each does.

| verb | card | target |
|---|---|---|
| `play` | a card in hand | nothing; or for a unit its place in the row, from 1 on the left |
| `attack` | the attacker | the defender |
| `activate` | a card in play | the number of the ability's line |
| `end turn` | | |
"""

from cardwright.engine import standing
from cardwright.engine.cards import CardAbility
from cardwright.engine.decisions import Move
from cardwright.engine.duel import changes, combat, playing
from cardwright.engine.duel.gifts import printed_name
from cardwright.engine.duel.state import MANA, DuelState
from cardwright.engine.duel.texts import UNIT
from cardwright.engine.state import Standing

END_TURN = Move("end turn")


def why_not(match: DuelState, move: Move) -> str | None:
    verb, thing, target = move
    if verb == "end turn":
        return "To end the turn takes no card." if move != END_TURN else match.wording(_BOUND)
    if verb not in _CHECKS:
        return f"This game has no move called {verb!r}."
    if thing is None or not match.is_thing(thing) or (verb == "attack" and not match.is_thing(target)):
        return "That move must name cards of this match."
    reason = _CHECKS[verb](match, thing, target)
    if reason is None:
        return None
    other = target if verb == "attack" and target is not None else thing
    rule = standing.restriction(match, thing, "attack") or combat.is_shielded(match, thing, other)
    return match.wording(reason).format(
        match.name(thing),
        match.name(other),
        attack=match.stat_name("attack"),
        blame=rule and _blame(match, rule),
        board_size=match.settings["board_size"],
        cost=changes.cost(match, thing),
        mana=match.seats[match.active].resources[MANA],
    )


def _blame(match: DuelState, rule: Standing) -> str:
    ability, name = rule.run.ability, match.name(rule.run.source)
    if ability.label and not ability.status:
        return f"{name} has {printed_name(match, ability.label)}."
    return standing.blame(match, rule)


_BOUND = "A card says that a unit must attack before the turn ends."


def _why_not_played(match: DuelState, thing: int, place: int | None) -> str | None:
    player = match.active
    if thing not in match.seats[player].piles["hand"]:
        return "A card is played from the turn player's hand, and {0} isn't there."
    if changes.cost(match, thing) > match.seats[player].resources[MANA]:
        return "{0} costs {cost} mana, with only {mana} left."
    if place is not None and match.cards[thing].type != UNIT:
        return "Only a unit takes a place in the row, and {0} is none."
    if place is not None and not 1 <= place <= len(match.seats[player].board):
        return "The row has no such place for {0}."
    return playing.objection(match, thing, player)


def _why_not_attacking(match: DuelState, thing: int, target: int | None) -> str | None:
    if thing not in match.seats[match.active].board or target is None:
        return "Only the turn player's characters attack, and {0} is not one of them."
    unit = match.units[thing]
    return combat.why_no_attack(match, unit) or combat.why_not_attacked(match, unit, target)


def power_of(match: DuelState, thing: int, number: int | None) -> CardAbility | None:
    """The paid ability that a move means: with no number, the card's first."""
    powers = playing.powers(match, match.units[thing]) if thing in match.units else ()
    return next((ability for own, ability in powers if number in (None, own)), None)


def _why_not_activated(match: DuelState, thing: int, number: int | None) -> str | None:
    if thing not in match.units or match.units[thing].player != match.active:
        return "Only the turn player's cards in play are activated, and {0} is not one of them."
    ability = power_of(match, thing, number)
    if ability is None:
        return "{0} has no such ability to pay for."
    return playing.why_not_activated(match, match.units[thing], ability)


_CHECKS = {"play": _why_not_played, "attack": _why_not_attacking, "activate": _why_not_activated}


def describe(match: DuelState, move: Move) -> str:
    verb, thing, target = move
    if thing is None or not match.is_thing(thing):
        return "end the turn" if verb == "end turn" else verb
    name = match.name(thing)
    if verb == "attack" and target is not None and match.is_thing(target):
        return f"attack {match.name(target)} with {name}"
    if verb == "activate" and (ability := power_of(match, thing, target)):
        return f'use {name}: "{ability.text}"'
    return f"{verb} {name}" + (f" at place {target}" if verb == "play" and target is not None else "")


def describe_place(match: DuelState, option: str) -> str:
    row, at = [match.name(thing) for thing in match.row(match.active)], place_of(option) - 1
    if not 0 < at < len(row):
        return f"{option}, at the {'right' if at else 'left'} end"
    return f"{option}, between {row[at - 1]} and {row[at]}"


def place_of(option: str) -> int:
    return int(option.split()[1])


def perform(match: DuelState, move: Move) -> None:
    verb, thing, target = move
    assert thing is not None
    if verb == "attack":
        assert target is not None
        combat.attack(match, thing, target)
    elif verb == "activate":
        ability = power_of(match, thing, target)
        assert ability is not None
        playing.activate(match, match.units[thing], ability)
    elif (
        target is None and match.places_matter and match.cards[thing].type == UNIT and match.row(match.active)
    ):
        places = [f"place {number}" for number in range(len(match.row(match.active)) + 1, 0, -1)]
        match.ask(match.active, "slot", f"Choose a place for {match.name(thing)}", places, _placed, thing)
    else:
        playing.play_from_hand(match, thing, target)


def _placed(match: DuelState, thing: int, option: str) -> None:
    playing.play_from_hand(match, thing, place_of(option))
