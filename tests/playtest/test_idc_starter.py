from pathlib import Path

from cardwright.project import load_project
from tests.support.scenarios import scenario_tests

STARTER = Path(__file__).parents[2] / "cards" / "idc"

test_scenario = scenario_tests(STARTER)


def test_the_set_is_clean_with_a_legal_deck_for_each_god():
    project = load_project(STARTER)
    assert project.diagnostics == ()
    assert not [ability for card in project.cards for ability in card.abilities if ability.manual]
    assert all(checked.legal for checked in project.decks)
    gods = [e.card.id for checked in project.decks for e in checked.deck.entries if e.card.type == "god"]
    assert sorted(gods) == sorted(c.card.id for c in project.cards if c.card.type == "god")
    assert len(gods) == 4
