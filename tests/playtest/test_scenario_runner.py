"""The runner itself: answers, refusals, expectations and faults, on cards of the simpler game."""

import textwrap

import pytest

from cardwright.playtest.scenarios.report import message
from tests.support.scenarios import run_yaml

CARDS = """\
game: idc
defaults: {type: combatant, attack: 2, health: 5}
cards:
  - {name: Page}
  - {name: Guard}
  - {name: Hag, abilities: ["Spell 1: Deal 1 damage to an enemy minion."]}
  - {name: Twin, abilities: ["Spell 1: Deal 1 damage to an enemy minion. Deal 2 damage to an enemy."]}
  - {name: Fan, abilities: ["Spell 1: Deal 1 damage to up to two enemy minions."]}
  - {name: Gambler, abilities: ["Spell 1: Roll a die and deal that much damage to the enemy god."]}
  - {name: Tosser, abilities: ["Spell 1: Flip a coin. If heads, deal 3 damage to the enemy god."]}
  - {name: Wild, abilities: ["Spell 1: Deal 1 damage to a random enemy minion."]}
  - {name: Fork, abilities: ["Spell 1: Choose one: draw a card; or deal 2 damage to the enemy god."]}
  - {name: Dawn, abilities: ["At the start of your turn, deal 1 damage to an enemy."]}
  - {name: Broken, abilities: ["Spell 1: Deal 1 damgae to an enemy."]}
  - {name: Poet, abilities: [{text: "Spell 1: Recite a limerick.", manual: true}]}
scenarios:
"""
FIRST_LINE = CARDS.count("\n") + 1


def run(*steps, you="[Hag]", opponent="[Guard, Page]", more=""):
    lines = [f"- you: {{board: {you}}}", f"  opponent: {{board: {opponent}}}", f"  {more}", "  steps:"]
    text = "\n".join([*lines, *(f"    - {step}" for step in steps)])
    (outcome,) = run_yaml(CARDS + textwrap.indent(text, "  "))
    return outcome


def passes(*steps, **position):
    outcome = run(*steps, **position)
    assert outcome.ok, message(outcome)


def failure(*steps, **position):
    outcome = run(*steps, **position)
    assert outcome.failure, message(outcome)
    return message(outcome)


def faults(*steps, **position):
    outcome = run(*steps, **position)
    assert outcome.faults and not outcome.failure, message(outcome)
    return outcome.faults


def test_a_failure_gives_every_miss_its_place_and_the_events():
    told = failure(
        "{cast: Hag, choose: [Guard]}", "expect: {Guard: {health: 3}, you: {magic: 4}, winner: you}"
    )
    assert f"scenarios.yaml:{FIRST_LINE + 5}:" in told
    assert "Expected Guard's health to be 3, but it was 4." in told
    assert "Expected your magic to be 4, but it was 3." in told
    assert "Expected the winner to be you, but it was none." in told
    assert "Hag dealt 1 damage to Guard, leaving 4 health." in told


def test_a_missing_answer_shows_the_choice_and_its_options():
    told = failure("cast: Hag")
    assert "Guard or Page" in told and "Deal 1 damage to an enemy minion" in told


def test_an_unused_answer_fails():
    assert 'No choice was left for "Page"' in failure("{cast: Hag, choose: [Guard, Page]}")


def test_a_wrong_answer_fails_with_the_options():
    assert '"Hag" is not among the options' in failure("{cast: Hag, choose: [Hag]}")


@pytest.mark.parametrize("answers", ["[Guard]", "[Guard, Guard]"])
def test_the_answer_to_a_forced_choice_may_be_given_or_left_out(answers):
    passes(
        f"{{cast: Twin, choose: {answers}}}", "expect: {Guard: {health: 2}}", you="[Twin]", opponent="[Guard]"
    )


def test_a_wrong_answer_to_a_forced_choice_is_a_refusal():
    passes("refused: {cast: Hag, choose: [enemy god]}", opponent="[Guard]")


@pytest.mark.parametrize("answers", ["[Guard]", "[Guard, done]"])
def test_up_to_stops_with_the_answers(answers):
    passes(
        f"{{cast: Fan, choose: {answers}}}", "expect: {Guard: {health: 4}, Page: {health: 5}}", you="[Fan]"
    )


def test_an_option_is_chosen_by_its_number():
    passes("{cast: Fork, choose: [Option 2]}", "expect: {enemy god: {health: 18}}", you="[Fork]")


def test_a_refusal_midway_leaves_the_position_as_it_was():
    passes(
        "refused: {cast: Twin, choose: [Guard, Twin]}",
        "expect: {Guard: {health: 5}, you: {magic: 4}}",
        you="[Twin]",
    )


def test_a_refusal_ignores_answers_that_it_never_reaches():
    passes("refused: {cast: Hag, choose: [Hag, Guard, yes]}")


@pytest.mark.parametrize(
    "step", ["{cast: Hag, choose: [Guard]}", "{cast: Hag, choose: [Guard, Page]}", "{cast: Hag}"]
)
def test_a_legal_step_is_not_refused(step):
    assert "Expected a refusal" in failure(f"refused: {step}")


def test_a_refusal_can_be_held_to_its_rule():
    told = failure("{refused: {attack: [your god]}, because: round 1}")
    assert "A god never attacks" in told


def test_an_unexpected_refusal_names_the_rule():
    assert "Only healing and buffs" in failure("cast: Hag", you="[Page]", opponent="[Hag]")


@pytest.mark.parametrize(
    "step",
    [
        "refused: {cast: Hgg}",
        "refused: {cast: Page, choose: [Gaurd]}",
        "refused: {attack: [your god], blocks: {Gaurd: Hag}}",
        "refused: {assign_damage: {Hag: {Gaurd: 2}}}",
        "expect: {Gaurd: {health: 5}}",
    ],
)
def test_a_misspelt_name_is_a_located_fault(step):
    (fault,) = faults(step)
    assert fault.place.line == FIRST_LINE + 4
    assert fault.help in ('did you mean "Guard"?', 'did you mean "Hag"?')


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("end_trun", '"end_trun" is not a step'),
        ("{cast: Hag, chose: [Guard]}", '"chose" is not a key'),
        ("{cast: Hag, play: Page}", "are in one step"),
        ("cast", "incomplete"),
        ("{cast: Hag, ability: 2}", "has 1 ability, not 2"),
        ("refused: {expect: {winner: you}}", "only a move can be refused"),
        ("expect: {}", "expects nothing"),
        ("expect: {Hag: {}}", "expects nothing"),
        ("expect: {Hag: {helth: 5}}", '"helth" is not something to expect'),
        ("expect: {Hag: {health: }}", "must be a whole number"),
        ("expect: {Hag: {zone: dicard}}", 'zone can\'t be "dicard"'),
        ("expect: {winer: you}", 'called "winer"'),
        ("{swap: 1}", "not a step of this game"),
    ],
)
def test_a_faulty_step_is_a_located_fault(step, said):
    (fault,) = faults(step)
    assert said in fault.message and fault.place.line == FIRST_LINE + 4


@pytest.mark.parametrize(
    "more",
    [
        "dice: [7]",
        "coins: [edge]",
        "turn: 0",
        "from: end",
        "seed: x",
        "rules: {storm_turns: 2}",
        "storm: red",
    ],
)
def test_a_faulty_position_is_a_located_fault(more):
    assert [fault.place.line for fault in faults("end_turn", more=more)] == [FIRST_LINE + 2]


def test_faults_of_form_are_all_told_at_once():
    assert len(faults("end_trun", "cast", more="trun: 3")) == 3


def test_a_faulty_card_fails_only_where_it_is_used():
    (fault,) = faults("end_turn", you="[Broken]")
    assert (fault.code, fault.card) == ("unknown-word", "Broken")
    passes("end_turn")


def test_a_manual_ability_is_a_fault_and_not_a_refusal():
    assert "resolved by hand" in faults("refused: {cast: Poet}", you="[Poet]")[0].message


def test_a_name_means_the_unlabelled_copy():
    board = "[{card: Guard, as: spare}, Guard]"
    passes("{cast: hag, choose: [GUARD]}", "expect: {Guard: {health: 4}, spare: {health: 5}}", opponent=board)


def test_copies_that_differ_need_a_label():
    assert (
        "2 cards here are called"
        in faults("expect: {Guard: {health: 5}}", opponent="[Guard, {card: Guard, health: 1}]")[0].message
    )


def test_dice_and_coins_are_used_in_order():
    steps = [
        "cast: Gambler",
        "cast: Tosser",
        "expect: {enemy god: {health: 16}}",
        "cast: Gambler",
        "cast: Tosser",
    ]
    more = "dice: [4, 1]\n  coins: [tails, heads]"
    passes(*steps, "expect: {enemy god: {health: 12}}", you="[Gambler, Tosser]", more=more)


@pytest.mark.parametrize("step", ["cast: Gambler", "refused: {cast: Gambler}", "cast: Tosser"])
def test_needing_one_more_die_or_coin_fails(step):
    assert "ran out of dice or coins" in failure(step, you="[Gambler, Tosser]")


def test_other_luck_follows_the_seed():
    def story(seed):
        return run("cast: Wild", you="[Wild]", more=f"seed: {seed}").trace

    assert story(1) == story(1)
    assert len({story(seed) for seed in range(8)}) == 2


def test_choices_before_the_first_move_and_between_turns_are_answered():
    passes(
        "end_turn",
        "{end_turn: true, choose: [Page]}",
        "expect: {Guard: {health: 4}, Page: {health: 4}}",
        you="[Dawn]",
        more="from: start\n  choose: [Guard]",
    )


def test_a_split_that_is_not_given_fails_with_its_options():
    told = failure("{attack: [Hag], blocks: {Guard: Hag, Page: Hag}}", "end_turn")
    assert "Hag must split 2 damage among Guard and Page" in told


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("scenarios: [{steps: [end_turn]}]", "which game"),
        ("game: chess\nscenarios: []", "not a built-in game"),
        ("game: idc\ncards: []", "no scenarios"),
        ("game: idc\nscenarios: [{name: Idle}]", "no steps"),
        ("game: idc\nscenarois: []", "not a key"),
    ],
)
def test_a_faulty_file_is_one_failure(text, said):
    (outcome,) = run_yaml(text)
    assert said in outcome.faults[0].message


def test_a_name_means_the_copy_that_began_in_play_or_else_the_first():
    (outcome,) = run_yaml(
        CARDS
        + """\
  - opponent: {board: [{card: Page, health: 0}], deck: [Guard, Guard, Page]}
    steps: [end_turn, {expect: {Page: {zone: discard}, Guard: {zone: hand}}}]
"""
    )
    assert outcome.ok, message(outcome)
