"""The other ways to write a step or an answer, each taken only where it can mean one thing."""

import pytest

from cardwright.playtest.scenarios.report import message
from tests.support.scenarios import run_yaml

GOW = """\
game: gow
defaults: {type: troop, rarity: common, colors: [red], attack: 2, life: 9}
cards:
  - {name: Page}
  - {name: Guard}
  - {name: Scout}
  - {name: Club, type: weapon, attack: 4, breaking_point: 2}
  - name: Mage
    abilities:
      - "-0: Deal 1 damage to any Troop."
      - "-0: Deal 1 damage to an enemy Column."
      - "-0: Deal 1 damage to an enemy Row."
      - "-0: Summon a Troop from your hand."
      - "-0: Deal 5 damage split as you like among enemy Troops."
      - "-0: Choose one: gain 1 Armor; or gain 2 Life."
scenarios:
  - you: {hand: [Scout, Club, Skull Gem], gem_deck: [red], board: [{card: Mage, at: front 1}]}
    opponent:
      board: [{card: Page, at: front 1, statuses: [hunters_mark]}, {card: Guard, at: front 2}]
"""
IDC = """\
game: idc
defaults: {type: combatant, attack: 2, health: 5}
cards: [{name: Page}, {name: Mote, immunities: [iron]}]
scenarios:
  - you: {board: [{card: Page, weapon: iron}]}
    opponent: {board: [Mote]}
"""


def run(position, *steps):
    (outcome,) = run_yaml(position + "    steps:\n" + "".join(f"      - {step}\n" for step in steps))
    return outcome


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("{cast: Mage, target: Guard}", "Guard: {hp: 8, status: []}"),
        ("{cast: Mage, choose: [front 2]}", "Guard: {life: 8}"),
        ("{cast: Mage, ability: 2, choose: [2]}", "Guard: {life: 8}, Page: {life: 9}"),
        ("{cast: Mage, ability: 3, choose: [Front-Line]}", "Guard: {life: 8}, Page: {life: 8}"),
        ("{cast: Mage, ability: 4, choose: [column 3]}", "Scout: {at: front 3}"),
        ("{cast: Mage, ability: 4, choose: [Scout, back]}", "Scout: {at: back 1}"),
        ("{cast: Mage, ability: 5, choose: [Guard, 4, Page, 1]}", "Guard: {life: 5}, Page: {life: 8}"),
        ("{cast: Mage, ability: 5, choose: [Guard, 1, Page, 4]}", "Guard: {life: 8}, Page: {life: 5}"),
        ("{cast: Mage, ability: 6, choose: [2]}", "Mage: {life: 11}"),
        ("{play: Scout, choose: [front 3]}", "Scout: {at: front 3}"),
        ("{refused: {play: Scout, choose: [back 3]}}", "Scout: {zone: hand}"),
        ("{play: Club, choose: [your hero]}", "your hero: {attack: 4}"),
        ("{attack: Mage, choose: [Page]}", "Page: {life: 5}"),
        ("{attack: Mage, target: the enemy Hero}", "opponent's hero: {life: 33}"),
        ("{pool: {}}", "you: {pond: 1}"),
    ],
)
def test_a_wording_with_one_meaning_is_taken(step, expected):
    outcome = run(GOW, step, f"expect: {{{expected}}}")
    assert outcome.ok, message(outcome)


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("{cast: Mage, choose: [front 1]}", "not among the options"),
        ("{cast: Mage, ability: 4, choose: [front]}", "not among the options"),
        ("{cast: Mage, ability: 5, choose: [Guard, 4, Page, 2]}", "No choice was left"),
        ("{attack: Mage}", 'needs a "target"'),
    ],
)
def test_a_wording_with_several_meanings_or_none_fails(step, said):
    assert said in run(GOW, step).failure


def test_the_only_target_of_an_attack_may_be_left_out():
    position = GOW[: GOW.index("    opponent:")]
    outcome = run(position, "attack: Mage", "expect: {enemy hero: {life: 33}}")
    assert outcome.ok, message(outcome)


def test_a_minion_may_be_given_a_weapon():
    outcome = run(
        IDC, "{attack: [Page], blocks: {Mote: Page}}", "assign_damage", "expect: {Mote: {health: 5}}"
    )
    assert outcome.ok, message(outcome)


EXTRA_PLAYS = """\
game: idc
defaults: {type: combatant, attack: 2, health: 5}
cards:
  - {name: Page}
  - {name: Guard}
  - {name: Ring, type: magic item, abilities: ["Equipped minion gets +2/+0."]}
  - {name: Muster, type: visitation, abilities: ["You may play two more cards this turn."]}
  - {name: Tidy, type: visitation, abilities: ["You may discard a card."]}
scenarios:
  - from: start
    you: {hand: [Muster, Tidy, Page, Ring], board: [Guard]}
"""


def test_extra_plays_may_be_steps_of_their_own():
    plays = "play: Muster", "play: Page", "{play: Ring, choose: [Page]}"
    outcome = run(EXTRA_PLAYS, *plays, "expect: {Page: {attack: 4, zone: play}, you: {hand: 1}}")
    assert outcome.ok, message(outcome)
    assert run(EXTRA_PLAYS, *plays, "play: Tidy").stopped_at == "step 4 (play: Tidy)"


def test_a_play_step_answers_no_other_offer():
    assert "needs an answer" in run(EXTRA_PLAYS, "play: Tidy", "play: Page").failure


def test_a_count_of_gems_is_in_a_color_that_the_card_can_spend():
    position = """\
game: gow
cards:
  - {name: Asp, type: troop, rarity: common, colors: [green], attack: 1, life: 5,
     abilities: ["-2: Gain 1 Life."]}
scenarios:
  - you: {board: [{card: Asp, gems: 3, hp: 2, status: poisoned}]}
"""
    outcome = run(position, "cast: Asp", "expect: {Asp: {gems: 1, life: 3}}")
    assert outcome.ok, message(outcome)


def test_an_expectation_beside_the_steps_is_told_where_to_go():
    (fault,) = run(IDC + "    expect: {Page: {health: 5}}\n", "end_turn").faults
    assert '"- expect:" in the list of steps' in fault.help
