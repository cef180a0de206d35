"""The Iron Druid board, for a client: each attacker steps forward, and its blockers stand before it."""

from collections.abc import Sequence

from cardwright.engine import display as d
from cardwright.engine import standing
from cardwright.engine.decisions import Move
from cardwright.engine.idc.state import RESOLVING, IdcState

_KEYWORDS = ("long reach", "lethal poison", "must attack", "trample")


class _Idc(d.Display):
    zones = (d.HAND, d.DECK, d.DISCARD, d.Zone(RESOLVING, "Being played", "all", "spread", True), *d.ASIDE)

    def side(self, match: IdcState, player: int) -> d.Side:
        minions = match.minions(player)
        lanes: list[list[int]] = []
        for attacker in match.attackers:
            fighters = [attacker, *(blocker for blocker, held in match.blocks if held == attacker)]
            # One that blocks several attackers stands before the first.
            lanes.append([thing for thing in fighters if thing in minions and thing not in match.withdrawn])
            minions = [thing for thing in minions if thing not in lanes[-1]]
        combat = d.Row("Attackers" if player == match.active else "Blockers", list(map(d.Place, lanes)))
        magic = match.seats[player].resources["magic"]
        return d.Side(
            [*([combat] if lanes else []), d.Row("Minions", [d.Place([thing]) for thing in minions])],
            [d.Gauge("magic", magic, max(magic, match.settings["magic_per_round"]))],
        )

    def stats(self, match: IdcState, thing: int) -> Sequence[str]:
        return ("attack", "health") if match.cards[thing].life else ()

    def picks(self, match: IdcState, move: Move) -> Sequence[d.Spot]:
        spot = {"block": move.target, "hold": None, "assign": None}.get(move.verb, move.card)
        return () if spot is None else (spot,)

    def keywords(self, match: IdcState, thing: int) -> Sequence[str]:
        return [keyword for keyword in _KEYWORDS if next(standing.covering(match, keyword, thing), None)]

    def states(self, match: IdcState, thing: int) -> Sequence[str]:
        unit = match.units[thing]
        if unit.bearer is not None:
            return ()
        materials = standing.materials(match, thing)
        states = {
            "dying": unit.life <= 0 or unit.doomed,
            "attacking": match.in_state(thing, "attacking"),
            **{f"blocks {match.name(held)}": True for blocker, held in match.blocks if blocker == thing},
            "just arrived": unit.entered == match.turn and thing in match.minions(unit.player),
            f"{'/'.join(materials)} weapon": materials and materials != unit.card.materials,
        }
        return [state for state, holds in states.items() if holds]


DISPLAY = _Idc()
