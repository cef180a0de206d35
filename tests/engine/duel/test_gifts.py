"""Every keyword works, whichever kind of card gave it and however."""

import json

import pytest

from tests.support.scenarios import run_yaml

UNIT = {"type": "unit", "cost": 0, "attack": 2, "health": 4}
GIVERS = {
    "unit": UNIT,
    "spell": {"type": "spell", "cost": 0},
    "weapon": {"type": "weapon", "cost": 0, "attack": 1, "durability": 1},
    "relic": {"type": "relic", "cost": 0},
}
# Each ends with a new 2/4 Ash in play that has the keyword.
WAYS = {
    "Give all friendly units {}.": ["Ash", "Giver"],
    "Give all units in your hand {}.": ["Giver", "Ash"],
    "Summon an Ash with {}.": ["Giver"],
    "Your units have {}.": ["Giver", "Ash"],
    "Your units have {} while you have 20 or less health.": ["Ash", "Giver"],
    "Whenever you play a unit, give it {}.": ["Giver", "Ash"],
}
ROUND = ["end_turn", "end_turn"]
AT_ELM, AT_LEADER = ({"attack": "Ash", "target": target} for target in ("Elm", "enemy leader"))
PROOFS = {
    "Guard": ["end_turn", {"refused": {"attack": "Elm", "target": "your leader"}}],
    "Swift": [AT_LEADER],
    "Rush": [{"refused": AT_LEADER}, AT_ELM],
    "Tireless": [*ROUND, AT_LEADER, AT_LEADER, {"refused": AT_LEADER}],
    "Shield": [*ROUND, AT_ELM, {"expect": {"Ash": {"health": 4}}}],
    "Hidden": ["end_turn", {"refused": {"attack": "Elm", "target": "Ash"}}],
    "Deadly": [*ROUND, AT_ELM, {"expect": {"opponent": {"board": []}}}],
    "Lifesteal": [*ROUND, AT_ELM, {"expect": {"your leader": {"health": 12}}}],
    '"Whenever this attacks, gain 1 armor."': [*ROUND, AT_ELM, {"expect": {"your leader": {"armor": 1}}}],
}


@pytest.mark.parametrize(
    ("giver", "way"), [(g, way) for g in GIVERS for way in WAYS if g != "spell" or way[0] in "GS"]
)
def test_a_given_keyword_works(giver, way):
    cards = [UNIT | {"name": "Ash"}, UNIT | {"name": "Elm"}]
    scenarios = []
    for number, (keyword, proof) in enumerate(PROOFS.items()):
        cards.append(GIVERS[giver] | {"name": f"Giver {number}", "abilities": [way.format(keyword)]})
        hand = [{"card": f"Giver {number}", "as": "Giver"}, *["Ash"] * ("Ash" in WAYS[way])]
        you, steps = {"leader": {"health": 10}, "hand": hand}, [{"play": name} for name in WAYS[way]]
        position = {"rules": {"empty_deck": "nothing"}, "you": you, "opponent": {"board": ["Elm"]}}
        scenarios.append({"name": keyword, **position, "steps": steps + proof})
    outcomes = run_yaml(json.dumps({"game": "duel", "cards": cards, "scenarios": scenarios}))
    assert [(o.name, o.failure, [f.message for f in o.faults]) for o in outcomes if not o.ok] == []
    assert len(outcomes) == len(PROOFS)
