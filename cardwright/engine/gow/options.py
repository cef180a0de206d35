"""The moves on offer in the Action Phase. Most of a match's time is spent here."""

from functools import lru_cache

from cardwright.effects.abilities import Bonus
from cardwright.engine import resolving
from cardwright.engine.decisions import Move
from cardwright.engine.gow import actions, board, combat, fielding, gems
from cardwright.engine.gow.state import GowState, GowUnit, Layout

END_TURN, DRAW, POOL = Move("end turn"), Move("draw"), Move("pool")
_SWAPS = [Move("swap", None, column) for column in range(GowState.switches["columns"].max + 1)]
_ABOUT_ABILITIES = frozenset(("cost change", "cast", "activate", "swap"))


class _ByTarget(dict[int | None, Move]):
    """The moves of one verb and one card, each built when it is first wanted."""

    def __init__(self, verb: str, card: int) -> None:
        self.verb, self.card = verb, card

    def __missing__(self, target: int | None) -> Move:
        return self.setdefault(target, Move(self.verb, self.card, target))


_by_target = lru_cache(maxsize=4096)(_ByTarget)


@lru_cache(maxsize=2048)
def _moves(verb: str, card: int, targets: tuple[int | None, ...]) -> tuple[Move, ...]:
    """The same few moves come up over and over, and looking them up is quicker than building them."""
    return tuple(map(_by_target(verb, card).__getitem__, targets))


def options(match: GowState) -> list[Move]:
    """Every different legal move, but for a swap that would only undo the last."""
    player, units = match.active, match.units
    seat, layout = match.seats[player], match.layouts[player]
    if layout.board is not seat.board:
        layout = board.layout(match, player)
    moves = [END_TURN]
    hindered, plain = "receive gems" in match.rules, match.rules.keys().isdisjoint(_ABOUT_ABILITIES)
    for thing in seat.board:
        unit = units[thing]
        if unit.statuses:
            hindered = True
        if len(unit.gems) >= unit.card.cheapest or not plain:
            _add_abilities(match, unit, unit, plain, moves)
        if unit.gear and (len(unit.gems) >= units[unit.gear[0]].card.cheapest or not plain):
            _add_abilities(match, units[unit.gear[0]], unit, plain, moves)
    for column, front, back in layout.pairs:
        if column not in match.swapped and not (
            (match.have_cast or not plain) and actions.why_no_swap(match, front, back)
        ):
            moves.append(_SWAPS[column])
    if pond := seat.piles["pond"]:
        takers, cards = seat.board, match.cards
        if hindered:
            takers = tuple([thing for thing in takers if not gems.why_no_gem(match, units[thing])])
        one_of_each = {}
        for gem in pond:
            one_of_each[cards[gem]] = gem
        for gem in one_of_each.values():
            moves += map(_by_target("attach", gem).__getitem__, takers)
    if "free play" in match.rules:
        paid: list[Move] = []
        _add_paid_moves(match, layout, paid, max(match.prices))
        moves += [move for move in paid if actions.can_pay(match, move)]
    elif seat.resources["ap"] >= match.prices.least:
        _add_paid_moves(match, layout, moves, seat.resources["ap"])
    return moves


def _add_abilities(match: GowState, unit: GowUnit, holder: GowUnit, plain: bool, moves: list[Move]) -> None:
    """With `plain` rules and no status, a Spell or a Trait turns on its Gems and its own text alone."""
    counted, suited = unit.usable
    count = len(suited if counted is holder.gems else gems.usable(match, unit))
    for ability in unit.card.activated:
        if plain and not holder.statuses and type(ability.prefix) is not Bonus:
            if count < ability.price or (ability.has_terms and resolving.why_unusable(match, unit, ability)):
                continue
        elif actions.why_not_paid_for(match, unit, ability) or actions.why_not_worded(match, unit, ability):
            continue
        moves.append(_by_target("cast" if ability.cause == "spell" else "activate", unit.id)[ability.number])


def _add_paid_moves(match: GowState, layout: Layout, moves: list[Move], ap: int) -> None:
    player, cards, rules = match.active, match.cards, match.rules
    seat, prices = match.seats[player], match.prices
    free_to_play = seat.leader in match.units and "no play" not in rules and "be equipped" not in rules
    one_of_each = {}
    for thing in seat.piles["hand"]:
        one_of_each[cards[thing]] = thing
    for card, thing in one_of_each.items():
        if card.type == "skull gem":
            if ap >= prices.attack:
                _add_attacks(match, moves)
        elif free_to_play or not fielding.why_not_played(match, player, thing):
            if card.type == "troop" and ap >= prices.troop:
                moves += _moves("play", thing, layout.free[card.rarity in board.LARGE])
            elif card.type == "weapon" and ap >= prices.weapon:
                moves += _moves("play", thing, (None,))
    if (
        ap >= prices.draw
        and seat.piles["deck"]
        and ("no draw" not in rules or not actions.why_not_taken(match, "draw"))
    ):
        moves.append(DRAW)
    if (
        ap >= prices.pool
        and seat.piles["gem deck"]
        and ("no pool" not in rules or not actions.why_not_taken(match, "pool"))
    ):
        moves.append(POOL)


def _add_attacks(match: GowState, moves: list[Move]) -> None:
    usual = combat.usual_targets(match, match.active)
    back_line_may = "attack from back-line" in match.rules
    for thing in match.seats[match.active].board:
        unit = match.units[thing]
        if unit.slot >= match.geometry.back and not back_line_may:
            break
        unhindered = usual is not None and unit.slot != board.HERO and not (unit.statuses or back_line_may)
        if unhindered or not combat.why_no_attack(match, unit):
            targets = combat.targets(match, unit) if usual is None else usual
            moves += map(_by_target("attack", thing).__getitem__, targets)
