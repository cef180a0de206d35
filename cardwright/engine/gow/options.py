"""The moves on offer in the Action Phase. Most of a match's time is spent here."""

from functools import lru_cache

from cardwright.engine.decisions import Move
from cardwright.engine.gow import actions, board, combat, fielding, gems
from cardwright.engine.gow.state import GowState, Layout
from cardwright.engine.state import Unit

END_TURN, DRAW, POOL = Move("end turn"), Move("draw"), Move("pool")


@lru_cache(maxsize=8192)
def _moves(verb: str, card: int | None, targets: tuple[int | None, ...]) -> tuple[Move, ...]:
    """The same few moves come up over and over, and looking them up is quicker than building them."""
    return tuple([Move(verb, card, target) for target in targets])


def options(match: GowState) -> list[Move]:
    """Every different legal move, but for a swap that would only undo the last."""
    player, units = match.active, match.units
    seat, layout = match.seats[player], board.layout(match, player)
    moves = [END_TURN]
    hindered, discounts = "receive gems" in match.rules, "cost change" in match.rules
    for thing in seat.board:
        unit = units[thing]
        if unit.statuses:
            hindered = True
        count = len(unit.gems)
        for user in (unit, units[unit.gear[0]]) if unit.gear else (unit,):
            least = user.card.cheapest
            if discounts or (count >= least and len(gems.usable(match, user)) >= least):
                _add_abilities(match, user, moves)
    for column, front, back in layout.pairs:
        if column not in match.swapped and not actions.why_no_swap(match, front, back):
            moves += _moves("swap", None, (column,))
    if pond := seat.piles["pond"]:
        takers, cards = seat.board, match.cards
        if hindered:
            takers = tuple([thing for thing in takers if not gems.why_no_gem(match, units[thing])])
        for gem in pond if len(pond) == 1 else {cards[gem]: gem for gem in pond}.values():
            moves += _moves("attach", gem, takers)
    if seat.resources["ap"] > 0:
        _add_paid_moves(match, layout, moves)
    return moves


def _add_abilities(match: GowState, unit: Unit, moves: list[Move]) -> None:
    for ability in unit.card.activated:
        if not actions.why_not_paid_for(match, unit, ability) and not actions.why_not_worded(
            match, unit, ability
        ):
            moves += _moves(actions.verb_of(ability), unit.id, (ability.number,))


def _add_paid_moves(match: GowState, layout: Layout, moves: list[Move]) -> None:
    player, cards, rules = match.active, match.cards, match.rules
    seat = match.seats[player]
    free_to_play = seat.leader in match.units and "no play" not in rules and "be equipped" not in rules
    for card, thing in {cards[thing]: thing for thing in seat.piles["hand"]}.items():
        if card.type == "skull gem":
            _add_attacks(match, moves)
        elif free_to_play or not fielding.why_not_played(match, player, thing):
            if card.type == "troop":
                moves += _moves("play", thing, layout.free[card.rarity in board.LARGE])
            elif card.type == "weapon":
                moves += _moves("play", thing, (None,))
    if seat.piles["deck"] and ("no draw" not in rules or not actions.why_not_taken(match, "draw")):
        moves.append(DRAW)
    if seat.piles["gem deck"] and ("no pool" not in rules or not actions.why_not_taken(match, "pool")):
        moves.append(POOL)


def _add_attacks(match: GowState, moves: list[Move]) -> None:
    for thing in match.seats[match.active].board:
        unit = match.units[thing]
        if not combat.why_no_attack(match, unit):
            moves += _moves("attack", thing, combat.targets(match, unit))
