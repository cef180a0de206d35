"""The Iron Druid board and moves, in words."""

from cardwright.engine import standing
from cardwright.engine.decisions import Move
from cardwright.engine.idc.state import IdcState
from cardwright.engine.match import Match
from cardwright.playtest.table.view import Piece, Side, View, counters_on

_IN_A_ROW = 3
_KEYWORDS = ("long reach", "lethal poison", "must attack")


class _Idc(View):
    def side(self, match: IdcState, player: int) -> Side:
        seat = match.seats[player]
        piles = (f"{name} {len(seat.piles[name])}" for name in ("hand", "deck", "discard"))
        own = (
            f"{count} {name.title()}" for name, count in seat.resources.items() if count and name != "magic"
        )
        supplies = ", ".join((f"{seat.resources['magic']} magic", *piles, *own))
        minions: list[Piece | None] = [_piece(match, thing) for thing in match.minions(player)]
        minions += [None] * (-len(minions) % _IN_A_ROW if minions else _IN_A_ROW)
        rows = [minions[start : start + _IN_A_ROW] for start in range(0, len(minions), _IN_A_ROW)]
        god = match.god(player)
        return Side(supplies, _piece(match, god) if god in match.units else None, rows)

    def moment(self, match: IdcState) -> str:
        return f"{match.phase} phase"

    def card(self, match: IdcState, thing: int) -> str:
        card = match.cards[thing]
        parts = [" ".join((*card.tags, card.type))]
        parts += [f"{card.attack}/{card.life}"] if card.life else []
        parts += [f"{material} weapon" for material in card.materials]
        return "; ".join([*parts, *([f"immune to {', '.join(card.immunities)}"] if card.immunities else [])])

    def menu_entry(self, match: Match, move: Move) -> tuple[str, str]:
        verb, card, target = move
        if card is None or verb not in ("play", "attack", "block", "assign"):
            return super().menu_entry(match, move)
        if verb == "block":
            return "Block", match.name(target or 0)
        if verb == "assign":
            return "Deal", f"{target} damage"
        return "Play" if verb == "play" else "Add to the attack", match.name(card)


def _piece(match: IdcState, thing: int) -> Piece:
    unit = match.units[thing]
    health = f"{unit.life} health" if unit.life == unit.maximum else f"{unit.life} of {unit.maximum} health"
    # Reading a rule that holds by chance must not move the match's own luck.
    aside = match.clone()
    notes = [f"{'/'.join(materials)} weapon"] if (materials := standing.materials(aside, thing)) else []
    notes += [f"immune to {', '.join(unit.card.immunities)}"] if unit.card.immunities else []
    notes += [keyword for keyword in _KEYWORDS if next(standing.covering(aside, keyword, thing), None)]
    notes += [name for status, name in match.statuses.names.items() if status in unit.statuses]
    notes += [
        ", ".join((f"carries {match.name(item)}", *counters_on(match.units[item]))) for item in unit.gear
    ]
    notes += counters_on(unit) + ["token"] * unit.card.token
    notes += ["just arrived"] if unit.entered == match.turn else []
    notes += ["ATTACKING"] if thing in match.fighting() else []
    notes += [f"BLOCKS {match.name(held)}" for blocker, held in match.blocks if blocker == thing]
    notes += ["DYING"] if unit.life <= 0 or unit.doomed else []
    return Piece(match.name(thing), f"{match.stat(thing, 'attack')} attack, {health}", tuple(notes))


VIEW = _Idc()
