"""Abilities that can help get used, however little of that shows on the board."""

import json
from collections import Counter

import pytest

from cardwright import start_match
from cardwright.playtest.bots import make_bot
from tests.support.files import project

GOW_CARDS = """
- {name: Idler, type: hero, life: 30}
- {name: Pawn, type: troop, rarity: common, kingdom: Adana, colors: [red], attack: 1, life: 2}
- {name: Knight, type: troop, rarity: common, kingdom: Adana, colors: [red], attack: 5, life: 9}
"""
GOW_DECK = {"Pawn": 20, "Knight": 10, "Skull Gem": 10, "Red Gem": 25}


def played(tmp_path, game, cards, decks, turns, seed=0):
    bundle = project(tmp_path, {"cards/a.yaml": cards}, game).bundle()
    match = start_match(bundle, decks, seed=seed, first=0, rules={"turn_limit": turns})
    bot, uses = make_bot("greedy", game, seed), Counter()
    while match.pending is not None:
        answer = bot.choose(match)
        if match.pending.kind == "move" and answer.verb in ("cast", "activate"):
            uses[answer.target] += 1
        match.apply(answer)
    return match, uses


def with_hero(tmp_path, *lines):
    cards = GOW_CARDS + f"- {{name: Seer, type: hero, life: 30, abilities: {json.dumps(lines)}}}"
    return played(tmp_path, "gow", cards, [{"Seer": 1, **GOW_DECK}, {"Idler": 1, **GOW_DECK}], 16)


@pytest.mark.parametrize(
    "line",
    [
        "-4: Draw a card.",
        "-4: Gain 1 AP.",
        "-3: Gain 1 Gold Counter.",
        "-3: Look at the top 4 cards of your deck. Add a Troop among them to your hand.",
        "-2: Your opponent reveals their hand.",
        "-3: Recycle the top 2 cards of your opponent's Deck.",
        "-4: Start a Red Storm.",
    ],
)
def test_a_spell_that_gains_little_is_cast_when_its_gems_have_no_other_use(tmp_path, line):
    assert with_hero(tmp_path, line)[1][1] > 0


@pytest.mark.parametrize("line", ["-1: Deal 3 damage to your Hero.", "-1: Cleanse an ally."])
def test_a_spell_that_hurts_or_does_nothing_is_not_cast(tmp_path, line):
    assert not with_hero(tmp_path, line)[1]


def test_a_cheap_spell_does_not_starve_a_dear_one(tmp_path):
    _, uses = with_hero(tmp_path, "-1: Give an allied Troop 2 Armor.", "-6: Deal 4 damage to all enemies.")
    assert uses[1] > 0 and uses[2] > 0


@pytest.mark.parametrize("line", ["-0: Reveal the top card of your deck.", "-2: Pool 2 Gems."])
def test_an_ability_that_only_pays_for_itself_makes_no_loop(tmp_path, line):
    match, uses = with_hero(tmp_path, line)
    assert match.result.kind != "loop"
    assert 0 < uses[1] <= 8


def test_a_shield_goes_on_its_own_side(tmp_path):
    cards = """
    - {name: Patron, type: god, attack: 0, health: 9}
    - {name: Wall, type: combatant, attack: 0, health: 2}
    - name: Warden
      type: god
      attack: 0
      health: 9
      abilities: ["Spell 4: Prevent all damage to target minion until your next turn."]
    """
    bundle = project(tmp_path, {"cards/a.yaml": cards}, "idc").bundle()
    match = start_match(bundle, [{"Warden": 1, "Wall": 9}, {"Patron": 1, "Wall": 9}], first=1)
    bot, sides = make_bot("greedy", "idc", 0), []
    while match.turn < 8:
        answer = bot.choose(match)
        if match.pending.kind == "thing":
            sides.append(match.controller(answer))
        match.apply(answer)
    assert set(sides) == {0}
