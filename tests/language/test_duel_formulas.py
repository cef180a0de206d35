"""A duel's formulas in a designer's own words: wordings that mean the same, and those that are refused."""

import pytest

from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language import Bearer
from tests.support import files
from tests.support.language import Line, duel

GAME = """
name: Orchard
extends: duel
words: {unit: sprite, relic: totem}
vocabulary:
  counters: [Sand]
  keywords:
    - {name: Bloom, when: you play this card from your hand}
    - {name: Wilt, when: this sprite or totem is destroyed}
    - {name: Cornered, if: your opponent controls more sprites than you do}
    - {name: Ripe N, if: at least N allied sprites have come into play this match}
    - name: Hourglass N
      has:
        - When this card comes into play, put N Sand counters on it.
        - At the start of your turn, remove a Sand counter from this card.
          Then, if it has no Sand counters, destroy it.
"""
CARDS = """
- {name: Pip, type: unit, cost: 1, attack: 1, health: 1}
- {name: Plum, type: unit, cost: 1, attack: 2, health: 2}
"""


@pytest.fixture(scope="module")
def compiler(tmp_path_factory):
    written = {"cardwright.yaml": "game: game.yaml", "game.yaml": GAME, "cards/a.yaml": CARDS}
    return files.project(tmp_path_factory.mktemp("orchard"), written).compiler


def effect(compiler, text, kind="unit"):
    return compiler.language.compile(text, Bearer(kind), compiler.names).effect


@pytest.mark.parametrize(
    ("formula", "plain"),
    [
        (
            "When played: Gain +X/+0 (X equals the number of enemy units).",
            "When played: Gain +1/+0 for each enemy unit.",
        ),
        (
            "When played: Give an allied unit the following effect: Can't be attacked. Draw a card.",
            'When played: Give an allied unit "Can\'t be attacked." Draw a card.',
        ),
        (
            "Give your leader the following effect: Can't be attacked. On death: Gain 1 armor.",
            'Give your leader "Can\'t be attacked." On death: Gain 1 armor.',
        ),
        (
            "Give a unit the following effect: Can't be attacked. This effect lasts until your next turn.",
            'Give a unit "Can\'t be attacked" until your next turn.',
        ),
        ("Choose: Gain 2 armor, or draw a card.", "Choose one: Gain 2 armor; or draw a card."),
        ("Gain Guard, Swift, or Shield.", "Gain Guard or Swift or Shield."),
        ("When played: Remove all effects from a unit.", "When played: Silence a unit."),
        ("Destroy a unit with attack 3 or less.", "Destroy a unit with 3 or less attack."),
        ("Subtract 1 from damage dealt to this unit.", "Reduce damage to this unit by 1."),
        ("Spells cost your opponent 1 more to play.", "Enemy spells cost (1) more."),
        (
            "Whenever an ally dies, draw a card. (This effect activates only once per turn.)",
            "Once per turn, when an ally dies, draw a card.",
        ),
    ],
)
def test_a_formula_means_its_plain_wording(formula, plain):
    assert duel(formula) == duel(plain)


@pytest.mark.parametrize(
    "text",
    [
        "When played: Draw a card. X equals the number of enemy units.",
        "When played: Draw X cards. X equals 2. X equals 3.",
        "When played: Gain +X/+X.",
        "Destroy an allied unit. Deal X damage to an enemy unit. X equals that unit's attack.",
        "Deal 1 damage to a random enemy. Repeat this 3 times.",
        "Deal 2 damage. Restore 2 health. If you have 10 mana, deal 4 damage and restore 4 health instead.",
        "Whenever this unit attacks a unit, this unit takes no damage.",
        "Deal 1 more damage when attacking.",
        "While this unit is in your hand, whenever you play a spell, subtract 1 from its cost.",
    ],
)
def test_what_could_be_read_in_two_ways_or_in_none_is_refused(text):
    assert Line(text, "duel", "unit").compiled() is None


@pytest.mark.parametrize(
    "text",
    [
        "Randomly summon a Pip or a Plum.",
        "Summon a random Pip or Plum.",
        "Randomly summon 1 of the following cards: Pip, Plum.",
    ],
)
def test_a_random_one_of_some_named_cards_is_a_new_one(compiler, text):
    options = tuple((st.Create(st.Printed(card)),) for card in ("pip", "plum"))
    assert effect(compiler, text, "spell").steps == (st.Modes(options, "random"),)


def test_a_relic_takes_the_keywords_of_a_unit(compiler):
    text = "Hourglass (2). Bloom: Ripe (3) - Draw a card. Wilt: Summon a Pip."
    assert effect(compiler, text, "relic") == effect(compiler, text)
    assert any(isinstance(node, st.ChangeCounters) for node in walk(effect(compiler, text, "relic")))


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("If you are Cornered, draw a card.", "If Cornered is active for you, draw a card."),
        ("If you have Cornered, draw a card.", "If Cornered is active for you, draw a card."),
        ("A Pip is put into play on your side.", "Summon a Pip."),
        ("Two Pips are put into your hand.", "Add 2 Pips to your hand."),
    ],
)
def test_a_formal_wording_means_the_short_one(compiler, text, plain):
    assert effect(compiler, text, "spell") == effect(compiler, plain, "spell")
