"""What `greedy` does in positions of the duel where one way is plainly best."""

import pytest

from cardwright import load_project, start_match
from cardwright.engine import resolving
from cardwright.engine.cards import Catalog
from cardwright.engine.duel import board, turn
from cardwright.playtest import seating
from cardwright.playtest.bots import make_bot
from tests.support.files import write

SETTINGS = """
game: duel
rules: {empty_deck: nothing}
vocabulary:
  keywords:
    - {name: Thrift, has: "At the end of your turn, draw a card."}
    - {name: Rust, has: "At the end of your turn, this unit takes 1 damage."}
  statuses:
    - {name: Blight, polarity: negative, has: ["At the start of your turn, deal 2 damage to your leader."]}
"""
CARDS = """
defaults: {type: unit, cost: 2, attack: 2, health: 2}
cards:
  - {name: Imp}
  - {name: Ogre, cost: 3, attack: 3, health: 3}
  - {name: Titan, cost: 8, attack: 8, health: 8}
  - {name: Glass, attack: 6, health: 1}
  - {name: Door, attack: 0, abilities: [Guard]}
  - {name: Lurker, abilities: [Hidden]}
  - {name: Miser, abilities: [Thrift]}
  - {name: Tin Man, abilities: [Rust]}
  - {name: Drummer, attack: 0, abilities: [Adjacent units have +2 attack.]}
  - {name: Well, type: relic, abilities: ["Pay 2: Gain 1 armor."]}
  - {name: Club, type: weapon, durability: 1}
  - {name: Dart, type: spell, abilities: [Deal 2 damage to a unit.]}
  - {name: Rage, type: spell, abilities: [Give a unit +2 attack this turn.]}
  - {name: Windfall, type: spell, cost: 0, abilities: [Gain 1 mana this turn only.]}
  - {name: Bequest, type: spell, abilities: [Give a unit Thrift.]}
  - {name: Drizzle, type: spell, abilities: [Give a unit Rust.]}
  - {name: Curse, type: spell, abilities: [Blight a unit.]}
"""


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    root = write(tmp_path_factory.mktemp("duel"), {"cardwright.yaml": SETTINGS, "cards/all.yaml": CARDS})
    return Catalog(load_project(root).bundle())


@pytest.fixture
def turn_of(catalog):
    """Plays one turn from a position, and gives the match and what was said of it."""

    def play(hand=(), own=(), enemies=(), mana=2, health=(30, 30)):
        match = seating.new_match(catalog, 0, log=[])
        for player, names in enumerate((own, enemies)):
            match.seat_leader(match.blank_leader(), player).life = health[player]
            for name in names:
                board.enter(match, match.add(catalog.card(name), player, "hand"), player)
        for name in hand:
            match.add(catalog.card(name), 0, "hand")
        match.turn, match.asks_all = 7, True
        match.seats[0].resources.update({"mana": mana, "mana slot": mana})
        match.push(turn.action_phase)
        match.push(resolving.settle)
        match.advance()
        bot = make_bot("greedy", "duel", 0)
        while match.pending and (answer := bot.choose(match)) != ("end turn", None, None):
            match.apply(answer)
        return match, " ".join(line.text for line in match.log)

    return play


def row(match, player):
    return [match.name(thing) for thing in match.row(player)]


def test_it_trades_up(turn_of):
    match, _ = turn_of(own=["Imp"], enemies=["Glass"])
    assert row(match, 1) == []


@pytest.mark.parametrize(
    ("spell", "enemies", "left"), [("Dart", ["Glass", "Door"], 4), ("Rage", ["Glass"], 6)]
)
def test_it_finds_the_card_that_lets_its_attacks_win(turn_of, spell, enemies, left):
    match, _ = turn_of([spell], ["Imp", "Imp"], enemies, health=(30, left))
    assert match.result.winner == 0


def test_it_removes_what_would_kill_it(turn_of):
    match, _ = turn_of(own=["Titan"], enemies=["Imp"], health=(2, 12))
    assert row(match, 1) == []


def test_two_small_cards_that_use_the_mana_beat_one_larger(turn_of):
    match, _ = turn_of(["Ogre", "Imp", "Imp"], mana=4)
    assert row(match, 0) == ["Imp", "Imp"]


def test_it_gains_mana_only_when_it_can_spend_it(turn_of):
    assert row(turn_of(["Windfall", "Ogre"])[0], 0) == ["Ogre"]
    assert "Windfall" not in turn_of(["Windfall", "Titan"])[1]


def test_spare_mana_goes_on_an_ability_and_a_card_comes_first(turn_of):
    assert turn_of(own=["Well"])[0].leader(0).armor == 1
    assert row(turn_of(["Imp"], ["Well"])[0], 0) == ["Imp"]


def test_it_attacks_from_hiding_and_with_the_last_of_a_weapon(turn_of):
    match, _ = turn_of(own=["Lurker", "Club"], health=(30, 12))
    assert match.leader(1).life == 8


def test_it_places_a_unit_where_it_does_most(turn_of):
    match, _ = turn_of(["Drummer"], ["Imp", "Ogre"])
    assert row(match, 0) == ["Imp", "Drummer", "Ogre"]


@pytest.mark.parametrize(
    ("spell", "said"),
    [("Bequest", "Door gained Thrift"), ("Drizzle", "Titan gained Rust"), ("Curse", "Titan")],
)
def test_it_knows_a_designers_boon_from_a_bane(turn_of, spell, said):
    assert said in turn_of([spell], ["Door"], ["Titan"])[1]


def test_it_kills_the_unit_whose_keyword_is_worth_most(turn_of):
    match, _ = turn_of(["Dart"], enemies=["Tin Man", "Miser", "Imp"])
    assert row(match, 1) == ["Tin Man", "Imp"]


@pytest.mark.parametrize(
    ("deck", "kept"), [({"Imp": 15, "Titan": 15}, {"Imp"}), ({"Titan": 30}, {"Imp", "Titan"})]
)
def test_it_redraws_dear_cards_if_there_are_cheaper(catalog, deck, kept):
    for seed in range(5):
        match, bot = start_match(catalog, [deck, deck], seed=seed, first=0), make_bot("greedy", "duel", 0)
        dealt, back = match.seats[0].piles["hand"][:], []
        while match.phase == "mulligan" and match.pending.player == 0:
            back.append(bot.choose(match))
            match.apply(back[-1])
        assert [t for t in dealt if t not in back] == [t for t in dealt if match.name(t) in kept]
