"""The Gems of War board, for a client: Columns of two slots, the Hero, and the Mana Pond."""

from collections.abc import Sequence
from typing import Any

from cardwright.engine import display as d
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.gow import board
from cardwright.engine.gow.state import GowState

_STATS = {"troop": ("attack", "armor", "life"), "weapon": ("attack", "breaking point")}


class _Gow(d.Display):
    zones = (
        d.HAND,
        d.Zone("pond", "Mana Pond", "all", "spread"),
        d.DECK,
        d.Zone("gem deck", "Gem Deck", "nobody", "stack"),
        d.DISCARD._replace(label="Destroyed"),
        *d.ASIDE,
    )
    words = {"ap": "AP"}

    def side(self, match: GowState, player: int) -> d.Side:
        grid, shape = board.grid(match, player), match.geometry

        def row(label: str, start: int) -> d.Row:
            slots = [start + column for column in shape.columns]
            return d.Row(label, [d.Place([grid[s].id] if s in grid else [], shape.names[s]) for s in slots])

        ap = match.seats[player].resources["ap"] if player == match.active else 0
        return d.Side(
            [row("Front-Line", board.FRONT), row("Back-Line", shape.back)],
            [d.Gauge("ap", ap, max(ap, match.settings["ap_per_turn"]))],
        )

    def stats(self, match: GowState, thing: int) -> Sequence[str]:
        if match.cards[thing].type != "hero":
            return _STATS.get(match.cards[thing].type, ())
        return _STATS["troop"] if thing in match.units and match.units[thing].gear else ("armor", "life")

    def picks(self, match: GowState, move: Move) -> Sequence[d.Spot]:
        verb, card, target = move
        if card is None:
            return ()
        if target is None or verb in ("cast", "activate"):
            return (card,)
        return (card, d.place_id(match.active, match.geometry.names[target]) if verb == "play" else target)

    def things_of(self, match: GowState, move: Move) -> Sequence[int]:
        if move.verb == "swap" and move.target is not None:
            return list(board.column_area(match, match.active, move.target - 1, lambda thing: True))
        return super().things_of(match, move)

    def places(self, match: GowState, decision: Decision, answer: Any) -> Sequence[str]:
        return [d.place_id(decision.player, answer)] if decision.kind == "slot" else ()

    def attached(self, match: GowState, thing: int) -> Sequence[int]:
        return (*match.units[thing].gear, *match.units[thing].gems)

    def states(self, match: GowState, thing: int) -> Sequence[str]:
        unit = match.units[thing]
        return ["fills its Column"] if unit.slot >= board.FRONT and board.is_large(unit.card) else []

    def notices(self, match: GowState) -> Sequence[d.Notice]:
        storm = match.storm
        return (
            [d.Notice("Storm", f"{storm.kind.title()} Storm until turn {storm.last_turn}")] if storm else []
        )


DISPLAY = _Gow()
