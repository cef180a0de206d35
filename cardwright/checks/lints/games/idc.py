"""Iron Druid Chronicles, for the lints."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardwright.checks.lints.games import Game
from cardwright.effects.abilities import Activated

_STARTS_IN_PLAY = "a god starts the match in play"
_NEVER_ATTACKS = "a god never attacks"


def _works_off_turn(ability: Activated, boons: frozenset[str]) -> bool:
    # Importing the engine would slow every check, and few cards get this far.
    from cardwright.engine.idc.off_turn import works_off_turn

    return works_off_turn(ability, boons)


GAME = Game(
    leader="god",
    leader_label="god",
    fighter_label="minion",
    equipment="magic item",
    life="health",
    spell_resource="magic",
    leader_never={
        ("play", "target"): _STARTS_IN_PLAY,
        ("summon", "target"): _STARTS_IN_PLAY,
        ("enter", "target"): _STARTS_IN_PLAY,
        ("attack", "actor"): _NEVER_ATTACKS,
        ("unblocked", "actor"): _NEVER_ATTACKS,
        ("block", "target"): _NEVER_ATTACKS,
    },
    deaths_wait=True,
    works_off_turn=_works_off_turn,
)


def following(rules: Mapping[str, Any]) -> Game:
    return replace(GAME, spell_budget=rules["magic_per_round"])
