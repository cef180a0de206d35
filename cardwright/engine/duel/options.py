"""The moves that are offered. `moves.why_not` is the rule; this takes short cuts where no card meddles."""

from collections.abc import Sequence

from cardwright.engine.decisions import Move, known_move
from cardwright.engine.duel import aiming, changes, combat, playing
from cardwright.engine.duel.gifts import may
from cardwright.engine.duel.moves import END_TURN
from cardwright.engine.duel.state import MANA, DuelState, DuelUnit
from cardwright.engine.duel.texts import UNIT

_ON_PLAYS = frozenset(("cost bonus", "no play", "be equipped", "have text", "have keyword"))
_ON_POWERS = frozenset(("cost change", "activate", "cast", "have text", "have keyword"))
_ON_ATTACKS = frozenset(("attack", "be attacked", "attack limit", "ignore taunt", "have keyword"))
_EXCUSES = frozenset(("attack at once", "attack units at once", "attack twice"))


def options(match: DuelState) -> tuple[Move, ...]:
    player, units, meddling = match.active, match.units, match.rules.keys()
    seat = match.seats[player]
    mana = seat.resources[MANA]
    found = _plays(match, seat.piles["hand"], mana) if seat.piles["hand"] else []
    is_plain, is_bound, turn = meddling.isdisjoint(_ON_ATTACKS), False, match.turn
    is_excused = not meddling.isdisjoint(_EXCUSES)
    guarding: Sequence[int] | None = None
    for thing in seat.board:
        unit = units[thing]
        if unit.attacks or unit.entered == turn:
            # Only a permission lets it attack, and most have none.
            if not (unit.text.permissions or unit.gear or unit.borrowed or is_excused):
                continue
            is_simple = False
        elif unit.attack + unit.aura <= 0 and not unit.gear:
            continue
        else:
            is_simple = is_plain and not unit.gear and "ignore taunt" not in unit.text.permissions
        if not is_simple and combat.why_no_attack(match, unit):
            continue
        if guarding is None:
            guarding = combat.guards(match, 1 - player)
        targets = (
            (guarding or match.seats[1 - player].board)
            if is_simple
            else combat.targets(match, unit, guarding)
        )
        for target in targets:
            found.append(known_move("attack", thing, target))
        if match.has_duties and targets and may(match, unit, "must attack"):
            is_bound = True
    for thing in units if match.gives_powers else match.powered:
        if thing in units and units[thing].player == player:
            _add_powers(match, units[thing], mana, found)
    if not is_bound:
        found.append(END_TURN)
    return tuple(found)


def _plays(match: DuelState, hand: list[int], mana: int) -> list[Move]:
    player, prints, altered, found, seen = match.active, match.prints, match.altered, [], []
    is_plain = match.rules.keys().isdisjoint(_ON_PLAYS)
    has_room = len(match.seats[player].board) <= match.settings["board_size"]
    for thing in hand:
        printed = prints[thing]
        if is_plain and printed.is_plain and thing not in altered:
            if printed.cost > mana or printed in seen:
                continue
            seen.append(printed)
            if printed.type == UNIT:
                is_open = has_room
            else:
                is_open = not printed.aimed or not playing.objection(match, thing, player)
        elif thing not in altered and printed in seen:
            continue
        else:
            seen += [printed] * (thing not in altered)
            is_open = changes.cost(match, thing) <= mana and not playing.objection(match, thing, player)
        if is_open:
            found.append(known_move("play", thing))
    return found


def _add_powers(match: DuelState, unit: DuelUnit, mana: int, found: list[Move]) -> None:
    powers = unit.text.powers
    if (
        len(powers) == 1
        and powers[0].is_plain_power
        and match.rules.keys().isdisjoint(_ON_POWERS)
        and not match.gives_powers
    ):
        ability = powers[0]
        if ability.price > mana:
            return
        turn, uses = match.counts.get((unit.id, ability), (0, 0))
        if uses and turn == match.turn:
            return
        if not ability.aims or aiming.is_plainly_aimable(match, unit.id, unit.player, ability):
            found.append(known_move("activate", unit.id, ability.number))
            return
    for number, power in playing.powers(match, unit):
        if not playing.why_not_activated(match, unit, power):
            found.append(known_move("activate", unit.id, number))
