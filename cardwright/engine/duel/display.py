"""The duel's board, for a client: a row of units with the gaps between them, and relics beside the leader."""

from collections.abc import Sequence
from typing import Any

from cardwright.effects.abilities import Activated
from cardwright.engine import display as d
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.duel import combat, gifts
from cardwright.engine.duel.state import MANA, SLOTS, DuelState
from cardwright.engine.duel.texts import LEADER, PLAYABLE, SPELL, UNIT, WEAPON

_STATS = {UNIT: ("attack", "health"), WEAPON: ("attack", "durability")}


class _Duel(d.Display):
    zones = (d.HAND, d.DECK, d.DISCARD, *d.ASIDE)
    bookkeeping = (SLOTS,)

    def side(self, match: DuelState, player: int) -> d.Side:
        places = [d.Place((), "place 1", is_gap=True)]
        for number, thing in enumerate(match.row(player), 2):
            places += [d.Place([thing]), d.Place((), f"place {number}", is_gap=True)]
        spells = [u.id for u in match.units.values() if u.card.type == SPELL and u.player == player]
        beside = {
            match.wording("Weapon"): match.leader(player).gear,
            match.wording("Relics"): match.relics_of(player),
            "Being played": spells,
        }
        pool = match.seats[player].resources
        return d.Side(
            [d.Row(match.wording("Units"), places)],
            [d.Gauge(MANA, pool[MANA], pool[SLOTS])],
            [
                d.Row(label, [d.Place([thing]) for thing in things])
                for label, things in beside.items()
                if things
            ],
        )

    def stats(self, match: DuelState, thing: int) -> Sequence[str]:
        kind = match.cards[thing].type
        if kind == LEADER:
            return [
                stat
                for stat in ("attack", "armor", "health")
                if stat == "health" or match.read_stat(thing, stat)
            ]
        return (*["cost"] * (kind in PLAYABLE and thing not in match.units), *_STATS.get(kind, ()))

    def picks(self, match: DuelState, move: Move) -> Sequence[d.Spot]:
        spots = (move.card, move.target if move.verb == "attack" else None)
        return [spot for spot in spots if spot is not None]

    def label(self, match: DuelState, option: Any) -> str:
        return (
            "keep the rest" if option is None and match.phase == "mulligan" else super().label(match, option)
        )

    def word(self, match: DuelState, name: str) -> str:
        return gifts.printed_name(match, name)

    def places(self, match: DuelState, decision: Decision, answer: Any) -> Sequence[str]:
        return [d.place_id(decision.player, answer)] if decision.kind == "slot" else ()

    def keywords(self, match: DuelState, thing: int) -> Sequence[str]:
        # What a card did as it was played is over by now, and what it may pay for is among the moves.
        text = match.units[thing].text
        spent = {
            c.key for c in text.clauses if c.ability in text.plays or isinstance(c.ability.part, Activated)
        }
        return [keyword for keyword in gifts.keywords_of(match, thing) if keyword not in spent]

    def states(self, match: DuelState, thing: int) -> Sequence[str]:
        unit = match.units[thing]
        is_up = unit.card.type == UNIT and unit.player == match.active
        is_resting = is_up and combat.why_not_ready(match, unit) is not None
        states = {
            "silenced": unit.silenced,
            "attacking": match.in_state(thing, "attacking"),
            "has attacked" if unit.attacks else "just arrived": is_resting,
        }
        return [state for state, holds in states.items() if holds]


DISPLAY = _Duel()
