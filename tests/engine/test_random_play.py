"""One test of random play for both games: on cards made at random from the IR, and on the starter decks."""

import random

import pytest

from cardwright.engine.start import start_match
from tests.support.engine import GAMES, Inventor, check_conserved, play_out, snapshot, starter_set


def check_random_match(cards, decks, seed, **options):
    match = start_match(cards, decks, seed=seed, **options)
    things, luck = len(match.cards), random.Random(seed)

    def watch(match):
        check_conserved(match)
        decision = match.pending
        assert len(set(decision.options)) == len(decision.options)
        if luck.random() > (0.02 if decision.kind == "move" else 0.1):
            return
        for option in decision.options:
            assert match.refusal(option) is None
            assert match.describe(option)
        before = snapshot(match)
        for twin in (match.clone(), match.imagined_by(decision.player, seed)):
            for _ in range(8):
                if twin.result is None:
                    twin.apply(luck.choice(twin.pending.options))
                    check_conserved(twin)
        assert snapshot(match) == before

    answers = play_out(match, seed, watch)
    check_conserved(match)
    assert len(match.cards) == things

    # The replay goes on from a clone at every answer, so whatever a clone fails to carry shows.
    replay = start_match(cards, decks, seed=seed, **options)
    for answer in answers:
        replay = replay.clone()
        replay.apply(answer)
    assert (replay.result, replay.zones, replay.log) == (match.result, match.zones, match.log)
    return match


@pytest.mark.parametrize("game", GAMES)
def test_any_well_typed_cards_can_be_played(game):
    for seed in range(30):
        bundle, deck = Inventor(game, seed).bundle_and_deck()
        options = {"log": seed % 2 == 0, "asks_all": seed % 3 == 0, "rules": {"turn_limit": 16}}
        check_random_match(bundle, [deck, deck], seed, **options)


@pytest.mark.parametrize("game", GAMES)
def test_the_starter_decks_can_be_played(game):
    catalog, decks = starter_set(game)
    for seed in range(8):
        pair = [decks[seed % len(decks)], decks[(seed + 1) % len(decks)]]
        assert check_random_match(catalog, pair, seed, log=True).result.kind != "loop"
