"""The short cuts by which moves are listed, against the rules that refuse them; and a match's opening."""

import pytest

from cardwright.engine.decisions import Move
from cardwright.engine.start import start_match
from tests.support.engine import play_out, probing_set


def check_options(match):
    if match.pending.kind != "move":
        return
    hand, things = match.seats[match.active].piles["hand"], list(match.units)
    moves = [Move("play", thing) for thing in hand]
    moves += [Move("attack", attacker, target) for attacker in things for target in things]
    moves += [Move("activate", thing, number) for thing in things for number in range(1, 9)]
    legal = {move for move in moves if match.why_not(move) is None}
    offered = set(match.pending.options) - {Move("end turn")}
    assert offered <= legal
    # Only a second copy of a card is left out.
    assert {(verb, match.cards[card].id, target) for verb, card, target in legal} == {
        (verb, match.cards[card].id, target) for verb, card, target in offered
    }
    assert all(move.verb == "play" for move in legal - offered)


@pytest.mark.parametrize("seed", range(6))
def test_the_moves_that_are_offered_are_those_that_are_legal(seed):
    catalog, decks = probing_set("duel")
    play_out(start_match(catalog, decks * 2, seed=seed), seed, check_options)


def opening(**rules):
    catalog, decks = probing_set("duel")
    return start_match(catalog, decks * 2, first=1, rules={"mana_per_turn": 1, **rules}, asks_all=True)


def hands(match):
    return [len(seat.piles["hand"]) for seat in match.seats]


def test_the_second_player_gets_more_cards_and_more_mana_once():
    match = opening(mulligan=False, starting_hand=2, second_player_cards=3, second_player_mana=4)
    assert (match.active, hands(match)) == (1, [5, 3])
    mana = []
    for _ in range(4):
        mana.append(match.seats[match.active].resources["mana"])
        match.apply(Move("end turn"))
    assert mana == [1, 5, 2, 2]


def test_each_player_redraws_once_and_never_the_same_cards():
    match = opening()
    assert (match.pending.player, hands(match)) == (1, [4, 3])
    kept, *returned = match.seats[1].piles["hand"]
    for answer in (*returned, None):
        match.apply(answer)
    hand, deck = match.seats[1].piles["hand"], match.seats[1].piles["deck"]
    assert (len(hand), hand[0], set(returned) <= set(deck)) == (3, kept, True)
    assert match.pending.player == 0
    match.apply(None)
    assert (match.turn, match.pending.kind) == (1, "move")


def test_a_match_is_called_off_at_the_turn_limit():
    match = opening(mulligan=False, turn_limit=3)
    for _ in range(3):
        match.apply(Move("end turn"))
    assert (match.result.kind, match.result.turns) == ("timeout", 3)
