from collections import Counter
from dataclasses import replace

import pytest

from cardwright import simulate, start_match
from cardwright.playtest.bots import make_bot
from tests.support.files import project
from tests.support.playtest import starter, starter_match

each_game = pytest.mark.parametrize("game", ["gow", "idc", "duel"])


@each_game
def test_greedy_beats_random_in_mirror_matches(game):
    names = [checked.deck.name for checked in starter(game).decks]
    reports = [simulate(starter(game), [name, name], games=6, bot="greedy,random") for name in names]
    assert sum(report["decks"][0]["wins"] for report in reports) >= 0.9 * 6 * len(names)


def with_hidden_cards_moved(match, player):
    twin = match.clone()
    twin.chance.state += 1
    theirs = twin.seats[1 - player].piles
    unseen, held = (theirs["hand"] + theirs["deck"])[::-1], len(theirs["hand"])
    theirs["hand"], theirs["deck"] = unseen[:held], unseen[held:]
    for zone in ("hand", "deck"):
        for thing in theirs[zone]:
            twin.zones[thing] = zone
    twin.seats[player].piles["deck"].reverse()
    for seat in twin.seats:
        seat.piles.get("gem deck", []).reverse()
    return twin


@each_game
def test_greedy_sees_neither_hidden_cards_nor_the_dice(game):
    match, compared = starter_match(game, 1), 0
    while match.pending is not None and compared < 80:
        answer = make_bot("greedy", game, compared).choose(match)
        if match.pending.kind == "move":
            twin = with_hidden_cards_moved(match, match.pending.player)
            assert make_bot("greedy", game, compared).choose(twin) == answer
            compared += 1
        match.apply(answer)
    assert compared > 20


@each_game
def test_greedy_knows_no_card_by_name(game):
    bundle, decks = starter(game).bundle(), [checked.deck.counts for checked in starter(game).decks[:2]]
    renamed = replace(bundle, cards=tuple(replace(c, name=f"Card {n}") for n, c in enumerate(bundle.cards)))
    one, other = (simulate(cards, decks, games=2) for cards in (bundle, renamed))
    assert (one["decisions"], one["turns"]) == (other["decisions"], other["turns"])


@each_game
def test_thinking_leaves_the_match_as_it_was(game):
    watched, alone = starter_match(game, 2), starter_match(game, 2)
    thinker, mover = make_bot("greedy", game, 0), make_bot("random", game, 0)
    for _ in range(60):
        thinker.choose(watched)
        answer = mover.choose(alone)
        watched.apply(answer)
        alone.apply(answer)
        assert (watched.pending, watched.chance.state) == (alone.pending, alone.chance.state)


def test_random_picks_each_option_about_as_often():
    match, bot = starter_match("gow", 0), make_bot("random", "gow", 0)
    options = match.pending.options
    picks = Counter(bot.choose(match) for _ in range(300 * len(options)))
    assert set(picks) == set(options)
    assert all(230 < count < 370 for count in picks.values())


def test_greedy_finds_the_mode_and_the_target_that_win(tmp_path):
    cards = """
    - {name: Victim, type: god, attack: 0, health: 3}
    - {name: Wall, type: combatant, attack: 0, health: 2}
    - name: Smiter
      type: god
      attack: 0
      health: 9
      abilities: ["Spell 4: Choose one: • Draw 2 cards. • Deal 3 damage to an enemy."]
    """
    bundle = project(tmp_path, {"cards/a.yaml": cards}, "idc").bundle()
    match = start_match(bundle, [{"Smiter": 1, "Wall": 9}, {"Victim": 1, "Wall": 9}], first=1)
    bot = make_bot("greedy", "idc", 0)
    while match.pending is not None:
        match.apply(bot.choose(match))
    assert (match.result.winner, match.result.turns) == (0, 2)


def test_greedy_walks_into_a_loop_that_pays_so_that_it_is_reported(tmp_path):
    cards = '[{name: Miser, type: hero, abilities: ["-0: Gain 1 Armor."]}]'
    bundle = project(tmp_path, {"cards/a.yaml": cards}).bundle()
    report = simulate(bundle, [{"Miser": 1}, {"Miser": 1}], games=1)
    assert report["loop_cards"] == [{"cards": ["Miser"], "games": 1}]
