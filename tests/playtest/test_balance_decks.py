"""Random decks, judged by the same code as a designer's."""

from collections import Counter
from random import Random

import pytest

from cardwright import load_project
from cardwright.diagnostics import Place
from cardwright.model.rulebook import Rulebook
from cardwright.playtest.balance.decks import DeckBuilder, NoDeck
from cardwright.project.decks import DeckChecker
from cardwright.sources.deck_list import DeckLine, DeckList
from tests.support.files import write
from tests.support.playtest import starter

GAME = """\
name: Guilds
extends: duel
fields:
  points: {kind: number}
  budget: {kind: number}
  deck_limit: {kind: number}
  guild: {values: [Ash, Elm, Oak, Yew]}
limits:
  size: {deck: 12}
  quota: {leader: {min: 1, max: 1}}
  rules:
    - {name: Points, zone: deck, sum: points, max: {of: leader, field: budget}}
    - {name: Early game, where: {cost: {max: 1}}, min: 4}
    - {name: Two guilds, distinct: guild, max: 2}
    - {name: Printed limit, each: card, max: {field: deck_limit}}
formats:
  cup: {banned: [Unit 1]}
"""
UNITS = [
    f"- {{name: Unit {n}, type: unit, cost: {n % 3}, attack: 1, health: 1, points: {n % 5}, "
    f"guild: {['Ash', 'Elm', 'Oak', 'Yew'][n % 4]}{', deck_limit: 1' * (n % 7 == 0)}}}"
    for n in range(28)
]
OTHERS = """
- {name: Miser, type: leader, budget: 16}
- {name: Prince, type: leader, budget: 30}
- {name: Treasure, type: unit, cost: 1, attack: 1, health: 1, points: 31}
"""


@pytest.fixture(scope="module")
def guilds(tmp_path_factory):
    files = {
        "cardwright.yaml": "game: game.yaml",
        "game.yaml": GAME,
        "cards/a.yaml": "\n".join(UNITS) + OTHERS,
    }
    project = load_project(write(tmp_path_factory.mktemp("guilds"), files))
    assert not project.errors
    return project


def builder(project, format=None):
    return DeckBuilder(
        Rulebook(project.definition, format), [c.card for c in project.cards if not c.card.token]
    )


def faults(checker, deck, format=None):
    cards, zone_of = {card.id: card for card in checker.index.cards}, checker.index.definition.zone_of
    lines = [DeckLine(cards[c], n, Place("deck"), zone_of(cards[c].type)) for c, n in Counter(deck).items()]
    checked = checker.checked(DeckList("deck", "deck", lines, format=format))
    return [d.message for d in checked.diagnostics] + [v.label for v in checked.verdicts if not v.ok]


@pytest.mark.parametrize("game", ["gow", "idc", "duel"])
def test_every_card_of_a_starter_set_gets_a_legal_deck_that_can_pay_for_it(game):
    decks, checker = builder(starter(game)), DeckChecker(starter(game))
    built = {card: decks.deck(Random(card), card).cards for card in decks.places()}
    assert len(set(built.values())) == len(built) == sum(not c.card.token for c in starter(game).cards)
    for card, deck in built.items():
        assert card in deck and faults(checker, deck) == []


def test_stated_rules_and_formats_are_kept(guilds):
    decks, checker = builder(guilds, "cup"), DeckChecker(guilds)
    built = [decks.deck(Random(seed)).cards for seed in range(80)]
    assert [fault for deck in built for fault in faults(checker, deck, "cup")] == []
    assert guilds.by_id.keys() - {card for deck in built for card in deck} == {"treasure", "unit-1"}


def test_a_card_that_no_deck_can_hold_names_the_rule(guilds):
    with pytest.raises(NoDeck, match="Points"):
        builder(guilds).deck(Random(0), "treasure")


def test_stand_ins_take_only_the_places_of_the_card_and_keep_the_deck_legal():
    decks, checker = builder(starter("duel")), DeckChecker(starter("duel"))
    others = [
        c
        for c, place in decks.places().items()
        if place == decks.places()["dray-horse"] and c != "dray-horse"
    ]
    for seed in range(20):
        deck = decks.deck(Random(seed), "dray-horse")
        bare = decks.without(deck, "dray-horse", others, Random(seed))
        assert [old for old, new in zip(deck.cards, bare, strict=True) if old != new] == ["dray-horse"] * 2
        assert faults(checker, bare) == []
