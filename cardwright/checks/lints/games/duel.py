"""The duel, for the lints."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardwright.checks.lints.games import Game

_STARTS_IN_PLAY = "a leader starts the match in play"

GAME = Game(
    leader="leader",
    leader_label="leader",
    fighter_label="unit",
    equipment="weapon",
    life="health",
    spell_resource="mana",
    leader_never={(kind, "target"): _STARTS_IN_PLAY for kind in ("play", "summon", "enter")},
)


def following(rules: Mapping[str, Any]) -> Game:
    return replace(GAME, spell_budget=rules["max_mana"])
