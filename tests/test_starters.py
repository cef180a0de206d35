"""The starter sets check clean, and their scenarios hold every ability to its text."""

import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from cardwright import load_project, start_match
from cardwright.effects.abilities import Activated, Manual, Triggered, Unique
from cardwright.effects.keywords import named_keywords
from cardwright.effects.steps import Inflict
from cardwright.effects.walk import rewrite, walk
from cardwright.engine.cards import Catalog
from cardwright.playtest.scenarios.files import scenario_files
from cardwright.playtest.scenarios.report import message
from cardwright.playtest.scenarios.runner import Runner
from cardwright.project import with_cards
from cardwright.sources.text import read_text
from cardwright.sources.yaml_file import read_yaml

STARTERS = Path(__file__).parent.parent / "cards"
each_game = pytest.mark.parametrize("game", ["gow", "idc", "duel"])


@cache
def starter(game):
    return load_project(STARTERS / game)


@cache
def scenario_sets(game):
    """For each file, the project with that file's own cards, and each scenario with its text."""
    found = []
    for file in scenario_files(STARTERS / game):
        source = read_text(file, file.name)
        (document,) = read_yaml(source, [])
        project = with_cards(starter(game), document.get("cards"), document.get("defaults"))
        texts = source.text.split("\nscenarios:")[1].split("\n  - name:")[1:]
        found.append((project, list(zip(document.get("scenarios").items, texts, strict=True))))
    return found


def without(project, card, index):
    """The project with one ability doing nothing. If it could be used, it still can."""
    ability = card.abilities[index]
    idle = rewrite(
        ability.effect, lambda n: replace(n, steps=()) if isinstance(n, Activated | Triggered) else n
    )
    abilities = list(card.abilities)
    abilities[index] = replace(ability, effect=Manual() if idle == ability.effect else idle)
    changed = replace(card, abilities=tuple(abilities))
    return replace(project, cards=tuple(changed if other is card else other for other in project.cards))


def is_missed(game, card, index):
    for project, scenarios in scenario_sets(game):
        about = [node for node, text in scenarios if card.card.name in text]
        runner = about and Runner(without(project, card, index))
        if any(runner.run(node, 1).failure for node in about):
            return True
    return False


@each_game
def test_the_set_checks_clean_with_nothing_silenced_or_manual(game):
    project = starter(game)
    assert project.with_looks_checked().diagnostics == ()
    assert not project.settings.ignored
    assert not [c.card.name for c in project.cards if c.card.allow or c.card.draft or not c.card.flavor]
    assert all(ability.effect for card in project.cards for ability in card.abilities)
    assert [checked.legal for checked in project.decks] == [True] * {"gow": 5, "idc": 4, "duel": 4}[game]


@each_game
def test_the_scenarios_pass(game):
    assert scenario_sets(game)
    for project, scenarios in scenario_sets(game):
        runner = Runner(project)
        outcomes = [runner.run(node, 1) for node, _ in scenarios]
        assert not [f"{outcome.name}\n{message(outcome)}" for outcome in outcomes if not outcome.ok]


@each_game
def test_a_scenario_fails_when_any_one_ability_stops_working(game):
    assert not [
        f"{card.card.name}: {ability.text}"
        for card in starter(game).cards
        for index, ability in enumerate(card.abilities)
        if not isinstance(ability.effect, Unique) and not is_missed(game, card, index)
    ]


@each_game
def test_every_deck_can_win_a_match(game):
    project, chance = starter(game), random.Random(1)
    catalog, decks = Catalog(project.bundle()), [checked.deck.counts for checked in project.decks]

    def wins(deck, rival, seed):
        match = start_match(catalog, [deck, rival], seed=seed)
        while match.result is None:
            match.apply(chance.choice(match.pending.options))
        return match.result.winner == 0

    for deck, rival in zip(decks, [*decks[1:], decks[0]], strict=True):
        assert any(wins(deck, rival, seed) for seed in range(30))


def test_the_gems_of_war_set_shows_the_whole_game():
    project = starter("gow")
    cards = [compiled.card for compiled in project.cards]
    effects = tuple(ability.effect for compiled in project.cards for ability in compiled.abilities)
    assert len(cards) >= 72
    assert len({card.fields["kingdom"] for card in cards}) == 4
    assert {card.type for card in cards} == {"hero", "troop", "weapon"}
    assert {card.fields.get("rarity") for card in cards} >= set(project.definition.values_of("rarity"))
    assert len({node.status for node in walk(effects) if isinstance(node, Inflict)}) == len(
        project.definition.vocabulary.statuses
    )
    assert {card.id for card in cards if not card.token} <= {
        key for checked in project.decks for key in checked.deck.counts
    }


def test_the_duel_set_shows_the_whole_game():
    project = starter("duel")
    cards = [compiled.card for compiled in project.cards]
    dealt = [card for card in cards if not card.token]
    assert len(dealt) >= 60 and len(dealt) < len(cards)
    assert {card.type for card in cards} == set(project.definition.types)
    assert {card.fields["faction"] for card in cards} == {"Kiln", "Mire", "Belfry", "Town"}
    assert {card.id for card in dealt} == {key for checked in project.decks for key in checked.deck.counts}
    named = set(named_keywords(tuple(a.effect for compiled in project.cards for a in compiled.abilities)))
    assert named >= {keyword.key for keyword in project.definition.vocabulary.keywords}
