"""The duel, for the lints."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardwright.checks.lints.games import Game
from cardwright.effects.expressions import Event, This

_STARTS_IN_PLAY = "a leader starts the match in play"

GAME = Game(
    leader="leader",
    leader_label="leader",
    fighter_label="unit",
    equipment="weapon",
    life="health",
    spell_resource="mana",
    budget_period="the fullest turn",
    pays_for_cards=True,
    leader_never={(kind, "target"): _STARTS_IN_PLAY for kind in ("play", "summon", "enter")},
    implied_trigger=Event("play", target=This()),
    leader_is_exposed=True,
)


def following(rules: Mapping[str, Any]) -> Game:
    room = {"unit": rules["board_size"], "hand": rules["hand_size"], "mana slot": rules["max_mana"]}
    return replace(GAME, spell_budget=rules["max_mana"], room=room)
