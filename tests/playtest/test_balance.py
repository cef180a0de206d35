"""`cardwright balance` on a set whose matches are short. It has no decks."""

import pytest

from tests.support.files import run, run_json, write

SETTINGS = """\
format: 2
game: duel
title: Pit <b>Fights</b>
rules: {starting_health: 10, mulligan: false}
limits: {size: {deck: 8}}
"""
CARDS = """\
defaults: {type: unit, cost: 1, attack: 1, health: 2}
cards:
  - {name: Chief, type: leader, health: 10}
  - {name: Titan, attack: 9, health: 9}
  - {name: Twin}
  - {name: Other Twin}
  - {name: Rat}
  - {name: Bat}
  - {name: Cat}
  - {name: Dr. Slow, cost: 99}
  - {name: Bard, abilities: [{text: Sing a song., manual: true}]}
  - {name: Hen, abilities: ["On death: Summon a Chick."]}
  - {name: Chick, token: true}
  - {name: Mage, abilities: ["Pay 2: Deal 5 damage to the enemy leader."]}
  - {name: Typo, abilities: [Wibble the wobble.]}
"""
QUICK = ("--bot", "random", "--jobs", 1)


@pytest.fixture(scope="module")
def pit(tmp_path_factory):
    return write(tmp_path_factory.mktemp("pit"), {"cardwright.yaml": SETTINGS, "cards/all.yaml": CARDS})


@pytest.fixture(scope="module")
def report(pit):
    code, report = run_json("balance", pit, "--games", 400, *QUICK)
    assert code == 0, report
    return report


def test_every_card_is_ranked_and_the_far_too_strong_one_leads(report):
    cards = {card["name"]: card for card in report["cards"]}
    assert (report["games"], len(cards), report["varied"]) == (400, 12, [])
    assert (report["cards"][0]["name"], cards["Titan"]["verdict"]) == ("Titan", "strong")
    assert cards["Dr. Slow"]["interval"][1] < cards["Titan"]["interval"][0]
    assert cards["Twin"]["interval"][0] < cards["Other Twin"]["worth"] < cards["Twin"]["interval"][1]
    assert report["tokens"] == [{"name": "Chick", "made_by": ["Hen"]}]


def test_what_was_not_tested_is_unknown_and_says_why(report):
    cards = {card["name"]: (card["verdict"], card["doubt"]) for card in report["cards"]}
    doubts = {
        "Dr. Slow": "never used",
        "Bard": "untested ability",
        "Typo": "left out",
        "Chief": "no stand-in",
    }
    assert {name: cards[name] for name in doubts} == {name: ("unknown", why) for name, why in doubts.items()}


@pytest.mark.parametrize("games", [1, 7])
def test_a_few_matches_settle_nothing(pit, games):
    _, report = run_json("balance", pit, "--games", games, *QUICK)
    assert {card["verdict"] for card in report["cards"]} == {"unknown"}
    assert next(card for card in report["cards"] if card["name"] == "Titan")["games_needed"] > 100


def test_any_number_of_jobs_gives_the_same_report_and_another_seed_does_not(pit):
    one, two, other = (
        run_json("balance", pit, "--games", 30, "--bot", "random", "--jobs", jobs, "--seed", seed)[1]["cards"]
        for jobs, seed in ((1, 0), (2, 0), (1, 1))
    )
    assert one == two != other


def test_vary_finds_the_cost_at_which_a_card_stops_being_strong(pit):
    _, report = run_json("balance", pit, "--games", 61, *QUICK, "--vary", "titan.Mana=1, 98, 99")
    cheap, dear, dearer = report["varied"]
    assert (report["games"], [card["name"] for card in report["cards"]]) == (61, ["Titan"])
    assert (cheap["card"], cheap["field"], cheap["value"], cheap["verdict"]) == ("Titan", "cost", 1, "strong")
    assert report["cards"][0]["worth"] == cheap["worth"]
    # Neither can ever be paid, and the decks and seeds are the same.
    assert (dear["worth"], dear["interval"]) == (dearer["worth"], dearer["interval"])
    assert [row["nearest_to_fair"] for row in report["varied"]] == [False, True, False]


def test_cost_is_the_first_spells_where_cards_have_none(tmp_path):
    cards = """
    - {name: Patron, type: god, attack: 0, health: 6}
    - {name: Statue, type: combatant, attack: 0, health: 1}
    - {name: Bust, type: combatant, attack: 0, health: 1}
    - {name: Witch, type: combatant, attack: 0, health: 1, abilities: ["Spell 9: Deal 9 damage to an enemy."]}
    """
    limits = "{size: {total: 7}, quota: {badass: 0, rogue: 0, others: 0, combatant: 6}}"
    write(tmp_path, {"cardwright.yaml": f"game: idc\nlimits: {limits}", "cards/all.yaml": cards})
    options = ("--games", 20, "--jobs", 1, "--rule", "turn_limit=6")
    _, report = run_json("balance", tmp_path, *options, "--vary", "Witch.cost=1,9")
    # Only a Witch that can pay deals any damage, so with the other nobody ever wins.
    cheap, dear = report["varied"]
    assert (cheap["interval"][0] > 0, dear["worth"], dear["verdict"]) == (True, 0, "unknown")


def test_the_terminal_and_the_page_lead_with_what_to_change(pit, tmp_path):
    text = run("balance", pit, "--games", 120, *QUICK, "--report", tmp_path / "report.html").stdout
    page = (tmp_path / "report.html").read_text("utf-8")
    for shown in (text, page):
        assert shown.index("Titan is strong") < shown.index("Typo") < shown.index("Verdict")
    assert '--vary "Titan.cost=2,3,4"' in text
    assert "Worth against cost" in page and "<b>Fights" not in page


def test_a_published_set_gives_the_same_figures(tmp_path):
    files = {"cardwright.yaml": SETTINGS, "cards/all.yaml": CARDS[: CARDS.index("  - {name: Typo")]}
    source, bundle = write(tmp_path / "source", files), tmp_path / "effects.json"
    run("compile", source, "-o", bundle)
    one, other = (run_json("balance", path, "--games", 20, *QUICK) for path in (source, bundle))
    assert one == other and one[1]["games"] == 20


def test_the_report_replaces_no_file_of_the_project(pit):
    result = run("balance", pit, *QUICK, "--report", pit / "cards" / "all.yaml")
    assert (result.exit_code, (pit / "cards" / "all.yaml").read_text("utf-8")) == (1, CARDS)


def test_a_set_too_small_for_a_deck_names_the_limit(tmp_path):
    write(tmp_path, {"cardwright.yaml": SETTINGS.replace("deck: 8", "deck: 30"), "cards/all.yaml": CARDS})
    code, report = run_json("balance", tmp_path)
    assert (code, report["games"], '"Cards in the Deck"' in report["error"]) == (1, 0, True)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--vary", "Titan"], "Card Name.cost=2,3,4"),
        (["--vary", "Titen.cost=2"], 'did you mean "Titan"?'),
        (["--vary", "Dr. Slow.speed=2"], "vary its cost, attack or health"),
        (["--vary", "Titan.health=0"], "from 1 to"),
        (["--vary", "Titan.cost="], "whole number"),
        (["--vary", "Chick.cost=2"], "token"),
        (["--vary", "Typo.cost=2"], "errors"),
        (["--bot", "clever"], "no bot called"),
        (["--legal-in", "cup"], "no format"),
        (["--rule", "turn_limit=soon"], "whole number"),
    ],
)
def test_wrong_usage(pit, options, words):
    result = run("balance", pit, *options)
    assert (result.exit_code, words in result.stderr) == (2, True), result.stderr
