"""One test of random play for every game: on cards made at random from the IR, and on the starter decks."""

import os
import random
from collections import Counter

import pytest

from cardwright.engine.start import start_match
from tests.support.engine import ENGINES, Inventor, check_conserved, play_out, snapshot, starter_set

MOST_LOOKS = 25
"""A match that loops has thousands of decisions, and a vast state to compare at each."""


def check_random_match(cards, decks, seed, **options):
    match = start_match(cards, decks, seed=seed, **options)
    things, luck, looks = len(match.cards), random.Random(seed), []

    def watch(match):
        check_conserved(match)
        decision = match.pending
        assert len(set(decision.options)) == len(decision.options)
        if luck.random() > (0.02 if decision.kind == "move" else 0.1) or len(looks) >= MOST_LOOKS:
            return
        looks.append(decision)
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
    assert all(card.token for card in match.cards[things:])

    # The replay goes on from a clone at every answer, so whatever a clone fails to carry shows.
    replay = start_match(cards, decks, seed=seed, **options)
    for answer in answers:
        replay = replay.clone()
        replay.apply(answer)
    assert (replay.result, replay.zones, replay.log) == (match.result, match.zones, match.log)
    return match


@pytest.mark.parametrize("game", ENGINES)
def test_any_well_typed_cards_can_be_played(game):
    for seed in range(20):
        bundle, deck = Inventor(game, seed).bundle_and_deck()
        options = {"log": seed % 2 == 0, "asks_all": seed % 3 == 0, "rules": {"turn_limit": 16}}
        check_random_match(bundle, [deck, deck], seed, **options)


@pytest.mark.parametrize("game", ENGINES)
def test_the_starter_decks_can_be_played(game):
    """Set CARDWRIGHT_RANDOM_MATCHES for a long run, in which most matches are only checked at their end."""
    catalog, decks = starter_set(game)
    ends = Counter()
    for seed in range(int(os.environ.get("CARDWRIGHT_RANDOM_MATCHES", "6"))):
        pair = random.Random(seed).choices(decks, k=2)
        if seed < 6 or seed % 100 == 0:
            match = check_random_match(catalog, pair, seed, log=True)
        else:
            match = start_match(catalog, pair, seed=seed)
            play_out(match, seed)
            check_conserved(match)
        ends[match.result.kind] += 1
    print(game, dict(ends))
    assert not ends["loop"]
