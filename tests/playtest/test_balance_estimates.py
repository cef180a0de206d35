"""The estimator, on made-up outcomes whose true worths are known."""

from random import Random

import pytest

from cardwright.playtest.balance import verdicts
from cardwright.playtest.balance.estimates import Estimate, by_pairs, by_regression
from cardwright.playtest.balance.verdicts import Evidence

# The points that a copy adds. They average 0, and no two decks differ by 50 in all.
TRUE = {"titan": 8, "dud": -4, "twin": 1, "other twin": 1, "poor": -2} | {f"c{n}": -0.4 for n in range(10)}
PLACES = dict.fromkeys(TRUE, "deck")


def made_up(seed, games, worths=TRUE, pools=None, undecided=0.0):
    luck, decks, scores = Random(seed), [], []
    for _ in range(games):
        pair = [2 * luck.sample(luck.choice(pools or [list(worths)]), 4) for _ in range(2)]
        lead = sum(worths[card] for card in pair[0]) - sum(worths[card] for card in pair[1])
        decks.append(pair)
        scores.append(0.5 if luck.random() < undecided else float(100 * luck.random() < 55 + lead))
    return decks, scores


@pytest.mark.parametrize(("games", "undecided"), [(30, 0), (250, 0), (250, 0.5)])
def test_all_the_intervals_hold_together_in_nineteen_runs_of_twenty(games, undecided):
    runs = [by_regression(*made_up(seed, games, undecided=undecided), PLACES) for seed in range(100)]
    misses = [
        max(abs(e.worth - TRUE[c] * (1 - undecided)) / e.margin for c, e in run.items()) for run in runs
    ]
    # A method that fails 5% of the time fails in 10 or more of 100 less than 3% of the time.
    assert sum(miss > 1 for miss in misses) < 10
    # They are not simply wide: at half the width, many runs would have a miss.
    assert sum(miss > 0.5 for miss in misses) > 30


def test_planted_cards_are_found_and_twins_are_not_told_apart():
    found = by_regression(*made_up(0, 2000), PLACES)
    titan, dud, twin, other = (found[card] for card in ("titan", "dud", "twin", "other twin"))
    assert titan.worth - titan.margin > 0 > dud.worth + dud.margin
    assert abs(twin.worth - other.worth) < min(twin.margin, other.margin)


def test_factions_that_never_share_a_deck_are_each_judged_against_their_own():
    worths = {f"red{n}": 3 for n in range(8)} | {f"blue{n}": 0 for n in range(8)}
    pools = [list(worths)[:8], list(worths)[8:]]
    found = by_regression(*made_up(0, 1500, worths, pools), dict.fromkeys(worths, "deck"))
    assert len(found) == 16
    assert all(abs(e.worth) < e.margin < 4 for e in found.values())


def test_a_leader_that_always_comes_with_the_same_cards_is_not_measured():
    decks = [(["king", "pawn"], ["queen", "rook"]), (["queen", "rook"], ["king", "pawn"])] * 200
    king = by_regression(decks, [1, 0] * 200, {"king": "leader", "queen": "leader"})["king"]
    assert king.is_blind and king.margin > abs(king.worth)


def test_paired_intervals_hold():
    def run(luck):
        # Two copies worth 3 points each. Half the seeds decide the match whoever holds the card.
        def pair():
            first = float(luck.random() < 0.5)
            fated = luck.random() < 0.5
            return [(s if fated else float(luck.random() < 0.62), 2) for s in (first, 1 - first)]

        return by_pairs([pair() for _ in range(60)], 1)

    misses = [abs(found.worth - 3) / found.margin for found in map(run, map(Random, range(300)))]
    assert sum(miss > 1 for miss in misses) < 24 and sum(miss > 0.5 for miss in misses) > 60


SEEN = Evidence(games=300, decided=300, is_used=True)


@pytest.mark.parametrize(
    ("worth", "margin", "evidence", "verdict", "doubt"),
    [
        (4.1, 2.1, SEEN, "strong", None),
        (-9, 8, SEEN, "weak", None),
        (1, 4, SEEN, "fair", None),
        (1, 4.2, SEEN, "unknown", "few matches"),
        (40, 10, SEEN._replace(games=3, decided=3), "unknown", "few matches"),
        (-9, 2, SEEN._replace(is_used=False), "unknown", "never used"),
        (-9, 2, SEEN._replace(untested=("Sing.",)), "unknown", "untested ability"),
        (9, 2, SEEN._replace(untested=("Sing.",)), "strong", None),
        (0, 1, SEEN._replace(decided=40), "unknown", "undecided matches"),
    ],
)
def test_verdicts(worth, margin, evidence, verdict, doubt):
    found = verdicts.judged(Estimate(worth, margin), evidence, 1000, 100)
    assert (found["verdict"], found["doubt"]) == (verdict, doubt)


def test_halving_a_margin_takes_four_times_the_matches():
    assert verdicts.judged(Estimate(0, 10), SEEN, 1000, 100)["games_needed"] == 4000
