"""Gems of War, for the lints."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardwright.checks.lints.games import Game, Income

_STARTS_IN_PLAY = "a Hero starts the match in play"
_STAYS_PUT = "a Hero never changes places"

GAME = Game(
    leader="hero",
    leader_label="Hero",
    fighter_label="Troop",
    equipment="weapon",
    life="life",
    leader_never={
        ("play", "target"): _STARTS_IN_PLAY,
        ("summon", "target"): _STARTS_IN_PLAY,
        ("enter", "target"): _STARTS_IN_PLAY,
        ("swap", "target"): _STAYS_PUT,
        ("step up", "target"): _STAYS_PUT,
    },
    leader_lacks=frozenset({("line", "back"), ("status", "death's mark")}),
    leader_is_exposed=True,
    arrives_without_gems=frozenset({"troop"}),
    free_events={"swap": "swapping is free and unlimited"},
    disabling_statuses=frozenset({"silence", "stun", "disease"}),
    cures={"freeze": ("burn",), "burn": ("freeze", "entangle")},
    later_cures={"burn": ("entangle",)},
    cured_by_spell_damage=frozenset({"mana burn"}),
)


def following(rules: Mapping[str, Any]) -> Game:
    usual = rules["ap_per_turn"]
    ap = Income("AP", usual, least=min(usual, rules["min_ap"]), most=max(usual, rules["max_ap"]))
    return replace(
        GAME, incomes={"ap": ap}, pond=rules["pond_size"], columns=rules["columns"], web=rules["web_number"]
    )
