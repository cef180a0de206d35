"""A project's own counters on units."""

from pathlib import Path

import pytest
import yaml

from cardwright import load_project, start_match
from cardwright.playtest.bots.counters import counters_worth
from cardwright.playtest.table.view import view_of
from tests.mechanics.test_keywords import POST, play, project_with
from tests.support import files

CASES = yaml.safe_load(Path(__file__).with_name("counter_cases.yaml").read_text("utf-8"))
BODIES = {"gow": POST, "idc": {"type": "combatant", "attack": 2, "health": 10}}


def quarry(root, game, abilities, *others):
    body = BODIES[game]
    cards = [
        {**body, "name": "Foe", "attack": 3},
        {**body, "name": "Subject", "abilities": abilities},
        *others,
    ]
    return project_with(root, game, cards, counters=["Stone", "Moss"])


@pytest.mark.parametrize(
    ("game", "abilities", "steps", "expected"),
    [pytest.param(game, *case, id=case[0][-1]) for game, cases in CASES.items() for case in cases],
)
def test_in_play(tmp_path, game, abilities, steps, expected):
    subject = {"card": "Subject", "counters": {"Stone": 2}} | ({"gems": 2} if game == "gow" else {})
    scenario = {
        "you": {"board": [subject]},
        "opponent": {"board": [{"card": "Foe", "counters": {"Stone": 1}}]},
        "steps": [*({"cast": "Subject"} if step == "cast" else step for step in steps), {"expect": expected}],
    }
    play(quarry(tmp_path, game, abilities), {"scenarios": [scenario]})


@pytest.mark.parametrize(("whom", "sign"), [("an enemy", -1), ("an ally", 1)])
def test_the_table_shows_them_and_a_bot_knows_whether_they_are_wanted(tmp_path, whom, sign):
    bundle = load_project(quarry(tmp_path, "gow", [f"-1: Put a Stone Counter on {whom}."])).bundle()
    match = start_match(bundle, [{"Foe": 9}] * 2)
    hero = match.hero(0)
    hero.counters = {"stone": 2}
    assert "Stone Counters: 2" in view_of("gow").side(match, 0).leader.notes
    assert match.stat(hero.id, "stone counters") == 2
    assert counters_worth(match, hero) * sign > 0


def test_stats_and_lints_know_who_makes_and_reads_them(tmp_path):
    root = quarry(
        tmp_path, "gow", ["-1: Put a Moss Counter on an ally.", "-2: Stun an enemy with a Stone Counter."]
    )
    found = {entry["name"]: entry for entry in files.run_json("stats", root)[1]["counters"]}
    assert (found["Moss"]["makes"], found["Stone"]["reads"]) == (["Subject"], ["Subject"])
    assert ["Stone" in d.message for d in load_project(root).diagnostics if d.code == "no-source"] == [True]
