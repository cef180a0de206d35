"""The Gems of War board, for a client: Columns of two slots, the Hero, and the Mana Pond."""

from collections.abc import Sequence
from typing import Any

from cardwright.engine import display as d
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.gow import board
from cardwright.engine.gow.state import GowState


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

        def place(slot: int) -> d.Place:
            ahead = grid.get(slot - shape.width) if slot >= shape.back else None
            if slot not in grid and ahead and board.is_large(ahead.card):
                return d.Place()
            return d.Place([grid[slot].id] if slot in grid else [], shape.names[slot])

        def row(label: str, start: int) -> d.Row:
            return d.Row(label, [place(start + column) for column in shape.columns])

        ap = match.seats[player].resources["ap"] if player == match.active else 0
        return d.Side(
            [row("Front-Line", board.FRONT), row("Back-Line", shape.back)],
            [d.Gauge("ap", ap, max(ap, match.settings["ap_per_turn"]))],
            [d.Row("Weapon", [d.Place(hero.gear)])] if (hero := match.hero(player)) and hero.gear else [],
        )

    def stats(self, match: GowState, thing: int) -> Sequence[str]:
        kind, unit = match.cards[thing].type, match.units.get(thing)
        if kind not in ("troop", "hero"):
            return ("attack", "breaking point") if kind == "weapon" else ()
        fights = kind == "troop" or bool(unit and unit.gear)
        return ["attack"] * fights + ["armor"] * bool(match.read_stat(thing, "armor")) + ["life"]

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

    def notices(self, match: GowState) -> Sequence[d.Notice]:
        storm = match.storm
        return (
            [d.Notice("Storm", f"{storm.kind.title()} Storm until turn {storm.last_turn}")] if storm else []
        )


DISPLAY = _Gow()
