import json
import pickle

import pytest

import cardwright
from cardwright.playtest.simulation import runner
from cardwright.playtest.simulation.planning import make_plan
from tests.support.files import run, run_json
from tests.support.playtest import FREE, starter, starter_folder, yard


@pytest.fixture(scope="module")
def decks(tmp_path_factory):
    return yard(tmp_path_factory.mktemp("yard"))


def simulate(decks, names, *options):
    code, report = run_json("simulate", *(decks[n] for n in names.split()), FREE, "--jobs", 1, *options)
    assert code == 0
    return report


def test_a_deck_that_can_deal_no_damage_never_wins(decks):
    report = simulate(decks, "brutes statues", "--games", 10, "--rule", "turn_limit=60")
    brutes, statues = report["decks"]
    assert (brutes["name"], brutes["wins"], brutes["win_rate"], statues["wins"]) == ("brutes", 10, 1, 0)
    assert brutes["interval"] == pytest.approx([0.722, 1], abs=0.001)
    assert not brutes["within_noise"]
    # Each deck goes first in half of the matches.
    assert report["first_player_wins"] == 5
    assert report["first_player"]["within_noise"]
    assert (report["seed"], report["bots"], report["rules"]["turn_limit"]) == (0, ["greedy", "greedy"], 60)


def test_time_outs_are_not_draws(decks):
    report = simulate(decks, "statues bards", "--games", 3)
    assert [report[key] for key in ("games", "timeouts", "draws", "loops")] == [3, 3, 0, 0]
    assert report["turns"]["histogram"] == [[12, 3]]


def test_loops_are_counted_apart_and_name_their_cards(decks):
    report = simulate(decks, "echoes statues", "--games", 2, "--bot", "random")
    assert [report[key] for key in ("timeouts", "draws", "loops")] == [0, 0, 2]
    assert report["loop_cards"] == [{"cards": ["Echo"], "games": 2}]


def test_plays_uses_unused_abilities_and_manual_ones(decks):
    report = simulate(decks, "bards statues", "--games", 4)
    bard = next(card for card in report["decks"][0]["cards"] if card["name"] == "Bard")
    # One card must be played in each of a player's six turns.
    assert (bard["plays"], bard["play_rate"]) == (24, 1)
    assert [(a["ability"], a["uses"]) for a in bard["abilities"]] == [(1, 24), (2, 0)]
    assert [(a["card"], a["ability"], a["card_played"]) for a in report["never_used"]] == [("Bard", 2, True)]
    assert (report["manual_abilities"], report["left_out"][0]["text"]) == (1, "Sing a song.")


def test_the_terminal_report_says_the_same(decks):
    text = run(
        "simulate", decks["bards"], decks["statues"], FREE, "--games", 2, "--jobs", 1, "--cards"
    ).stdout
    for words in ("within the noise", "2 of 2 matches timed out", "1 manual ability", "turn_limit=12"):
        assert words in text
    assert "never" in next(line for line in text.splitlines() if "Spell 9" in line)


def test_a_round_robin_plays_every_pairing(decks):
    report = simulate(decks, "brutes thugs statues", "--games", 4, "--bot", "random")
    assert (report["games"], [deck["games"] for deck in report["decks"]]) == (12, [8, 8, 8])
    assert [pairing["games"] for pairing in report["pairings"]] == [4, 4, 4]
    assert sum(deck["wins"] for deck in report["decks"]) + report["timeouts"] + report["draws"] == 12


def test_swapping_a_card_for_its_twin_changes_no_match(decks):
    (swap,) = simulate(
        decks, "thugs thugs", "--games", 30, "--bot", "random", "--swap", "brute = Twin Brute"
    )["swaps"]
    assert swap["before"]["wins"] > 0
    assert (swap["deck"], swap["gained"], swap["lost"], swap["within_noise"]) == ("thugs", 0, 0, True)


def test_swapping_out_the_only_threat_is_measured(decks):
    options = ("--games", 10, "--rule", "turn_limit=30")
    report = simulate(decks, "brutes statues", *options, "--swap", "Brute=Statue")
    (swap,) = report["swaps"]
    assert (swap["difference"], swap["after"]["wins"], swap["within_noise"]) == (-1, 0, False)
    assert swap["interval"][1] < 0
    assert {**report, "swaps": []} == simulate(decks, "brutes statues", *options)


def test_the_seed_decides_the_matches(decks):
    one, again, other = (
        simulate(decks, "thugs thugs", "--games", 8, "--bot", "random", "--seed", s) for s in "112"
    )
    assert one == again
    assert one["decisions"] != other["decisions"]


def test_saved_matches_are_the_ones_that_were_counted(tmp_path):
    files = sorted((starter_folder("gow") / "decks").iterdir())[:2]
    _, report = run_json("simulate", *files, "--games", 2, "--jobs", 1, "--save", tmp_path)
    saved = [json.loads(file.read_bytes()) for file in tmp_path.iterdir()]
    assert sorted(m["turns"][-1]["number"] for m in saved) == [report["turns"]["min"], report["turns"]["max"]]
    assert sum(m["result"]["winner"] == 0 for m in saved) == report["first_player_wins"]


def test_what_is_kept_does_not_grow_with_the_number_of_matches(decks):
    bundle = cardwright.load_project(decks["thugs"]).bundle()
    pair = [("one", {"Patron": 1, "Thug": 8}), ("other", {"Patron": 1, "Brute": 8})]
    few, many = (
        runner.run(make_plan(bundle, pair, ["random"], n, 0, examples=2), 1).tally for n in (60, 600)
    )
    assert len(pickle.dumps(many)) < 1.3 * len(pickle.dumps(few))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--bot", "clever"], 'no bot called "clever"'),
        (["--bot", "greedy,random,random"], "one for each of the 2 decks"),
        (["--games", "0"], "--games"),
        (["--swap", "Brute"], "Old Card=New Card"),
        (["--swap", "Brute=Thugg"], 'did you mean "Thug"?'),
        (["--swap", "Bard=Thug"], "in none of these decks"),
        (["--swap", "Brute=Patron"], "can't take the place of"),
        (["--rule", "turn_limit=soon"], "whole number"),
        (["--rule", "storm_turns=2"], "magic_per_round"),
        (["--save-only", "loop"], "--save DIR"),
    ],
)
def test_wrong_usage(decks, options, words):
    result = run("simulate", decks["brutes"], decks["statues"], FREE, *options)
    assert (result.exit_code, words in result.stderr) == (2, True), result.stderr


def test_an_illegal_deck_is_refused_unless_limits_are_ignored(decks):
    code, report = run_json("simulate", decks["brutes"], decks["statues"])
    assert code == 1
    assert "deck-size" in {diagnostic["code"] for diagnostic in report["diagnostics"]}


def test_only_the_errors_of_cards_that_are_played_stop_a_run(tmp_path):
    decks = yard(tmp_path)
    broken = '[{name: Dud, type: combatant, attack: 1, health: 1, abilities: ["Skill: Wibble."]}]'
    (tmp_path / "cards" / "dud.yaml").write_text(broken, "utf-8")
    assert simulate(decks, "brutes statues", "--games", 1)["games"] == 1
    code, report = run_json("simulate", decks["brutes"], decks["statues"], FREE, "--swap", "Brute=Dud")
    assert (code, [diagnostic["card"] for diagnostic in report["diagnostics"]]) == (1, ["Dud"])


def test_the_python_api_gives_the_report_of_the_command():
    files = sorted((starter_folder("idc") / "decks").iterdir())[:2]
    _, report = run_json("simulate", *files, "--games", 2, "--jobs", 1, "--seed", 5)
    assert cardwright.simulate(starter("idc"), [file.stem for file in files], games=2, seed=5) == report
    with pytest.raises(ValueError, match="no deck called"):
        cardwright.simulate(starter("idc"), ["nobody", "nothing"])
    with pytest.raises(ValueError, match="two decks"):
        cardwright.simulate(starter("idc"), [files[0].stem])
