"""What `simulate` concludes, and a bot of one's own."""

from collections import Counter

import pytest

import cardwright
from cardwright.playtest.simulation import findings
from cardwright.playtest.simulation.planning import make_plan
from cardwright.playtest.simulation.report import build_report
from cardwright.playtest.simulation.runner import Outcome
from cardwright.playtest.simulation.tally import Tally
from tests.support.files import project
from tests.support.playtest import CARDS

MORE = """
- {name: Ox, type: god, attack: 0, health: 40}
- name: Nurse
  type: god
  attack: 0
  health: 40
  abilities: ["At the start of your turn, heal 40 damage from your god."]
- {name: Sloth, type: combatant, attack: 6, health: 6, abilities: ["This minion can't attack."]}
"""
GOW = """
- {name: Hermit, type: hero}
- {name: Imp, type: troop, rarity: common, colors: [red], attack: 3, life: 3}
"""


@pytest.fixture(scope="module")
def yard(tmp_path_factory):
    return project(tmp_path_factory.mktemp("yard"), {"cards/all.yaml": CARDS + MORE}, "idc")


def deck(card, god="Patron", copies=8):
    return {god: 1, card: copies}


def said(report):
    return " ".join(finding.text for finding in findings.findings(report))


def test_a_swap_is_not_called_better_because_time_outs_fell(yard):
    plan = make_plan(
        yard.bundle(),
        [("one", deck("Brute")), ("two", deck("Brute"))],
        ["random"],
        100,
        0,
        [("Brute", "Thug")],
    )
    # Of 100 matches that timed out, the new card wins 20 and loses 60.
    tally = Tally(swapped=Counter({(0, 0, 1): 20, (0, 0, -1): 60, (0, 0, 0): 20}))
    (swap,) = build_report(plan, Outcome(tally), yard.definition, "")["swaps"]
    assert (swap["difference"], swap["score_difference"], swap["within_noise"]) == (0.2, -0.2, False)
    assert "so Brute is the better card" in findings._swap(swap).text


def test_lopsided_match_ups_are_named_though_a_deck_is_even_overall(yard):
    decks = {"brutes": deck("Brute"), "thugs": deck("Thug"), "statues": deck("Statue")}
    text = said(cardwright.simulate(yard, decks, games=8, rules={"turn_limit": 40}))
    assert "For thugs, wins against losses overall are within the noise" in text
    assert "thugs beats statues, 8 to 0" in text and "brutes beats thugs, 8 to 0" in text


def test_a_few_matches_give_no_percentage_and_no_verdict(yard):
    report = cardwright.simulate(yard, [deck("Brute"), deck("Statue")], games=5)
    assert (report["decks"][0]["wins"], report["decks"][0]["within_noise"]) == (5, True)
    assert "%" not in said(report)


@pytest.mark.parametrize(
    ("both", "limit", "cause", "cards"),
    [
        (deck("Sloth"), 30, "barred", ["Sloth"]),
        (deck("Statue"), 30, "declined", ["Statue"]),
    ],
)
def test_time_outs_name_their_cards(yard, both, limit, cause, cards):
    report = cardwright.simulate(yard, [both, both], games=1, rules={"turn_limit": limit})
    assert [(found["cause"], found["cards"]) for found in report["timeout_causes"]] == [(cause, cards)]
    assert cards[0] in said(report)


@pytest.mark.parametrize(
    ("god", "cause", "words"), [("Nurse", "undone", "Nurse"), ("Ox", "slow", "turn_limit=")]
)
def test_healing_is_told_from_a_limit_that_is_too_low(yard, god, cause, words):
    decks = [deck("Thug", copies=1), {god: 1}]
    report = cardwright.simulate(yard, decks, games=1, rules={"turn_limit": 24})
    assert ([found["cause"] for found in report["timeout_causes"]], words in said(report)) == ([cause], True)


def test_a_time_out_names_the_rule(tmp_path):
    cards, both = project(tmp_path, {"cards/all.yaml": GOW}), {"Hermit": 1, "Imp": 3}
    report = cardwright.simulate(cards, [both, both], games=1, rules={"turn_limit": 30})
    assert "An attack needs a Skull Gem" in said(report)


class Dicer:
    def __init__(self, rng):
        self.rng = rng

    def choose(self, match):
        return self.rng.choice(match.view(match.pending.player)["pending"]["options"])["id"]


def test_a_bot_of_ones_own_plays_alike_in_any_number_of_processes(yard):
    def last(match):
        return match.pending.options[-1]

    decks = [deck("Brute"), deck("Thug", copies=1)]
    one, two = (
        cardwright.simulate(yard, decks, games=8, bot=[Dicer, last], jobs=jobs, rules={"turn_limit": 20})
        for jobs in (1, 2)
    )
    assert one == two
    # The last option is never to attack.
    assert (one["bots"], one["decks"][1]["wins"]) == (["Dicer", "last"], 0) and one["decks"][0]["wins"]


def test_a_bots_wrong_answer_is_laid_at_its_door(yard):
    def dunce(match):
        return "pass the salt"

    with pytest.raises(RuntimeError, match="the bot dunce answered 'pass the salt'"):
        cardwright.simulate(yard, [deck("Brute"), deck("Thug")], bot=dunce)
    with pytest.raises(TypeError, match="bot must be"):
        cardwright.simulate(yard, [deck("Brute"), deck("Thug")], bot=3)
