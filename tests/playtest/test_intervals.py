import random

import pytest

from cardwright.playtest.simulation.intervals import paired_difference, wilson, wilson_in_groups


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(540, 1000, (0.509, 0.571)), (0, 10, (0, 0.278)), (10, 10, (0.722, 1)), (0, 0, (0, 1))],
)
def test_wilson(wins, games, expected):
    assert wilson(wins, games) == pytest.approx(expected, abs=0.0005)


def test_pairs_that_always_agree_count_as_one_trial_each():
    assert wilson_in_groups({(2, 2): 30, (2, 0): 20}) == pytest.approx(wilson(30, 50))
    assert wilson_in_groups({(2, 2): 2, (0, 0): 5}) == pytest.approx(wilson(2, 2))


def test_pairs_that_disagree_never_narrow_the_interval():
    assert wilson_in_groups({(2, 1): 50}) == pytest.approx(wilson(50, 100))


def test_the_interval_on_a_difference_holds_the_truth_19_times_in_20():
    luck, held = random.Random(0), 0
    for _ in range(1000):
        changes = luck.choices((1, -1, 0), (0.15, 0.05, 0.8), k=100)
        low, high = paired_difference(changes.count(1), changes.count(-1), 100)
        held += low <= 0.1 <= high
    assert 930 <= held <= 975
