"""A published set plays its own mechanics and switches as its source does."""

from pathlib import Path

import pytest

from cardwright import load_project, start_match
from cardwright.engine import statuses
from cardwright.project.published import load_published
from tests.support.files import run, write

FILES = {
    "cardwright.yaml": """
game: gow
rules: {burn_damage: 2}
formats: {cup: {banned: [Witch]}}
vocabulary:
  keywords: [{name: Stoke, does: "Gain {pond_size} Armor."}]
  statuses:
    - name: Scald
      polarity: negative
      has: At the start of your turn, this unit takes {burn_damage} damage.
    - {name: Poison, lasts: 2 turns}
""",
    "cards/a.yaml": """
defaults: {type: troop, rarity: common, colors: [red], attack: 1, life: 5}
cards:
  - {name: Witch, abilities: ["-1: Scald an enemy and Stoke.", "-2: Summon a Toad."]}
  - {name: Toad, token: true}
""",
    "decks/a.txt": "20 Witch",
}


@pytest.fixture
def sets(tmp_path):
    source = load_project(write(tmp_path / "source", FILES))
    (tmp_path / "effects.json").write_text(source.bundle().dumps(), encoding="utf-8")
    return source, load_published(tmp_path / "effects.json")


def life_lost(project, status):
    """By a Hero with the status, as its turn starts."""
    bundle = project.bundle()
    troop = next(card.name for card in bundle.cards if card.type == "troop" and not card.fields.get("token"))
    match = start_match(bundle, [{troop: 20}] * 2, first=0)
    hero = match.seats[1].leader
    statuses.inflict(match, None, match.units[hero], status)
    match.apply(("end turn",))
    return 35 - match.stat(hero, "life")


def test_it_gives_its_bundle_again(sets):
    ours, theirs = (project.bundle() for project in sets)
    assert (ours.statuses, ours.blanks, ours.definition) == (
        theirs.statuses,
        theirs.blanks,
        theirs.definition,
    )


@pytest.mark.parametrize("status", ["burn", "scald"])
def test_its_statuses_follow_a_changed_switch(sets, status):
    assert life_lost(sets[1], status) == 2
    assert life_lost(sets[1].with_rules({"burn_damage": 7}), status) == 7


def test_burn_still_burns_in_a_bundle_of_the_first_release():
    old = load_published(Path(__file__).parents[1] / "released/0.1.0/gow.effects.json")
    assert old.bundle().statuses == ()
    assert life_lost(old, "burn") == 3


@pytest.mark.parametrize("rule", ["hero_life", "trait_uses", "pond_size"])
def test_a_switch_that_is_compiled_in_needs_the_source(tmp_path, sets, rule):
    deck = sets[0].root / "decks/a.txt"
    rules = ("--rule", "columns=2", "--rule", f"{rule}=6")
    result = run("simulate", deck, deck, "--project", tmp_path / "effects.json", "--ignore-limits", *rules)
    assert result.exit_code == 2
    assert f"compiled with {rule}: only their project" in result.output


def test_a_token_is_legal_in_no_format(tmp_path, sets):
    (sets[0].root / "decks/a.txt").unlink()
    assert run("build", sets[0].root, "-o", tmp_path / "site").exit_code == 0
    witch, toad = ((tmp_path / f"site/cards/{card}.html").read_text("utf-8") for card in ("witch", "toad"))
    assert "Cup" in witch and "Cup" not in toad
