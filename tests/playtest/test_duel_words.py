"""A duel's scenarios, board and reports are in the project's own words."""

import re

import pytest

from tests.support.files import run, run_json, write
from tests.support.playtest import starter_folder

SETTINGS = """
game: duel
words:
  {leader: War Chief, health: grit, armor: hide, mana: ember, unit: brave, Guard: Sentinel, Freeze: Chill}
"""
CARDS = """
- {name: Scout, type: brave, cost: 1, attack: 2, grit: 3, abilities: ["Sentinel", "On death: Draw a card."]}
- {name: Muddle, type: spell, cost: 1, abilities: [Frobnicate a brave.]}
"""


@pytest.fixture
def outcomes(tmp_path):
    def play(*scenarios):
        files = {"cardwright.yaml": SETTINGS, "cards/all.yaml": CARDS}
        write(tmp_path, files | {"scenarios/a.yaml": "".join(f"- {{{one}}}\n" for one in scenarios)})
        return [(one["ok"], one["message"]) for one in run_json("test", tmp_path)[1]["scenarios"]]

    return play


def test_both_the_new_words_and_the_old_are_read(outcomes):
    new = """you: {war chief: {grit: 9, hide: 2}, embers: 4, board: [{card: Scout, statuses: [Chilled]}]},
      steps: [{expect: {your war chief: {grit: 9, hide: 2}, you: {ember: 4, ember slots: 4},
      Scout: {keywords: [Sentinel], statuses: [Chill]}}}]"""
    old = """you: {leader: {health: 9, armor: 2}, mana: 4, board: [{card: Scout, statuses: [Frozen]}]},
      steps: [{expect: {your leader: {health: 9, armor: 2}, you: {mana: 4, mana slots: 4},
      Scout: {keywords: [Guard, On death], statuses: [Freeze]}}}]"""
    assert outcomes(new, old) == [(True, ""), (True, "")]


@pytest.mark.parametrize(
    ("expected", "said"),
    [
        ("Scout: {health: 1}", "Expected Scout's grit to be 1, but it was 3."),
        ("Scout: {keywords: []}", "keywords to be [], but it was [Sentinel]."),
        ("Scout: {keywords: [Sentinel, When played]}", "but it was [Sentinel]."),
        ("Scout: {keywords: [Sentinal]}", 'did you mean "Sentinel"?'),
        ("Scout: {gritt: 3}", 'did you mean "grit"?'),
        ("you: {board: [2/3, 2/3]}", "Expected your board to be [2/3, 2/3], but it was [2/3]."),
        ("you: {board: 2}", "Expected your board to be 2, but it was 1."),
        ("you: {board: [Scout]}", '"Scout" is not a pair of stats'),
        ("you: {weapon: 1/1}", "to be 1/1, but it was none."),
    ],
)
def test_a_miss_is_told_in_the_new_words(outcomes, expected, said):
    ((ok, message),) = outcomes(f"you: {{board: [Scout]}}, steps: [{{expect: {{{expected}}}}}]")
    assert not ok and said in message


def test_a_faulty_card_or_position_fails_only_its_own_scenario(outcomes):
    results = outcomes(
        "you: {hand: [Muddle]}, steps: [{play: Muddle}]",
        "rules: {board_size: 1}, you: {board: [Scout, Scout]}, steps: [end_turn]",
        "you: {board: [Scout]}, opponent: {board: [{card: Scout, grit: 0}]}, steps: [end_turn]",
        "you: {hand: [Scout]}, steps: [{play: Scout}]",
    )
    assert [ok for ok, _ in results] == [False, False, False, True]
    assert "Frobnicate" in results[0][1] and "a board holds only 1 brave " in results[1][1]


def test_a_simulation_its_report_and_a_replay_use_none_of_the_renamed_words(tmp_path):
    decks = sorted((starter_folder("duel") / "decks").iterdir())[1::2]
    page, saved = tmp_path / "report.html", tmp_path / "matches"
    told = run(
        "simulate", *decks, "--games", 2, "--jobs", 1, "--cards", "--report", page, "--save", saved
    ).output
    told += "".join(run("replay", file, "--boards").output for file in saved.iterdir())
    told += re.sub(r"(?s)<style.*?</style>|<[^>]*>", " ", page.read_text("utf-8"))
    assert "lamps" in told and "Bulwark" in told
    assert not re.findall(r"(?i)\b(?:mana|leaders?|relics?|guard|hidden|on death)\b", told)
