"""The duel's board and moves, in the project's own words."""

from cardwright.engine.chance import Chance
from cardwright.engine.decisions import Move
from cardwright.engine.duel import changes, gifts
from cardwright.engine.duel.display import DISPLAY
from cardwright.engine.duel.state import MANA, SLOTS, DuelState
from cardwright.engine.duel.texts import LEADER, PLAYABLE, UNIT, WEAPON
from cardwright.playtest.table.view import Piece, Side, View, counters_on

_IN_A_ROW = 4


class _Duel(View):
    def side(self, match: DuelState, player: int) -> Side:
        # Reading a rule that holds by chance must not move the match's own luck.
        match = _aside(match)
        seat = match.seats[player]
        mana = f"{seat.resources[MANA]} of {seat.resources[SLOTS]} {match.wording.name(MANA)}"
        piles = (f"{name} {len(seat.piles[name])}" for name in ("hand", "deck", "discard"))
        others = (
            f"{n} {name.title()}" for name, n in seat.resources.items() if n and name not in (MANA, SLOTS)
        )
        failed = [f"failed draws {match.fatigue[player]}"] if match.fatigue[player] else []
        units = _rows([_piece(match, thing) for thing in match.row(player)]) or [[None] * _IN_A_ROW]
        relics = _rows([_piece(match, thing) for thing in match.relics_of(player)])
        leader = _piece(match, match.leader(player).id)
        return Side(", ".join((mana, *piles, *others, *failed)), leader, units + relics)

    def moment(self, match: DuelState) -> str:
        return {"mulligan": "opening hands", "action": "playing and attacking"}.get(
            match.phase, f"{match.phase} of the turn"
        )

    def card(self, match: DuelState, thing: int) -> str:
        match = _aside(match)
        card = match.cards[thing]
        parts = [" ".join((*map(str.title, card.tags), match.wording.name(card.type)))]
        parts += [f"{changes.cost(match, thing)} {match.wording.name(MANA)}"] if card.type in PLAYABLE else []
        parts += [_pair(match, thing)] if card.type in (UNIT, WEAPON) else []
        return "; ".join(parts)

    def menu_entry(self, match: DuelState, move: Move) -> tuple[str, str]:
        verb, card, target = move
        if verb == "play" and card is not None:
            return "Play", f"{match.name(card)} ({changes.cost(_aside(match), card)})"
        if verb == "attack" and card is not None and target is not None:
            return f"Attack with {match.name(card)}", match.name(target)
        return super().menu_entry(match, move)


def _aside(match: DuelState) -> DuelState:
    log, match.log = match.log, None
    twin = match.clone()
    match.log, twin.chance = log, Chance()
    return twin


def _rows(pieces: list[Piece]) -> list[list[Piece | None]]:
    padded = [*pieces, *[None] * (-len(pieces) % _IN_A_ROW)]
    return [padded[start : start + _IN_A_ROW] for start in range(0, len(padded), _IN_A_ROW)]


def _pair(match: DuelState, thing: int) -> str:
    return f"{match.stat(thing, 'attack')}/{match.stat(thing, 'health')}"


def _stats(match: DuelState, thing: int) -> str:
    unit, word = match.units[thing], match.stat_name
    if unit.card.type not in (UNIT, LEADER):
        return match.wording.name(unit.card.type)
    left = unit.life if unit.life == unit.maximum else f"{unit.life} of {unit.maximum}"
    attack = match.stat(thing, "attack")
    parts = [f"{attack} {word('attack')}"] if attack or unit.card.type == UNIT else []
    parts += [f"{left} {word('health')}"] + [f"{unit.armor} {word('armor')}"] * bool(unit.armor)
    return ", ".join(parts)


def _piece(match: DuelState, thing: int) -> Piece:
    unit = match.units[thing]
    held = [gifts.printed_name(match, key) for key in DISPLAY.keywords(match, thing)]
    notes = [", ".join(held)] if held else []
    notes += [name for status, name in match.statuses.names.items() if status in unit.statuses]
    notes += [f"wields {match.name(weapon)} {_pair(match, weapon)}" for weapon in unit.gear]
    notes += [*counters_on(unit), *DISPLAY.states(match, thing)]
    return Piece(match.name(thing), _stats(match, thing), tuple(notes))


VIEW = _Duel()
