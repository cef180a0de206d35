"""95% confidence intervals."""

from collections.abc import Mapping
from math import comb, sqrt

_Z = 1.959963984540054

_FEW = 50

Interval = tuple[float, float]


def wilson(successes: float, trials: float) -> Interval:
    """Wilson's score interval for a proportion. With no trials it could be anything."""
    if not trials:
        return (0.0, 1.0)
    rate, spread = successes / trials, _Z * _Z / trials
    middle = (rate + spread / 2) / (1 + spread)
    half = _Z * sqrt(rate * (1 - rate) / trials + spread / (4 * trials)) / (1 + spread)
    return (max(0.0, middle - half), min(1.0, middle + half))


def wilson_in_groups(groups: Mapping[tuple[int, int], int]) -> Interval:
    """The same for trials that come in groups, counted by (trials, successes).

    If the trials of a group tend to agree they tell less than their number says, and the interval is widened.
    """
    trials = sum(size * count for (size, _), count in groups.items())
    successes = sum(won * count for (_, won), count in groups.items())
    if not 0 < successes < trials:
        seeds = sum(count for (size, _), count in groups.items() if size)
        return wilson(seeds if successes else 0, seeds)
    scatter = sum(count * (won * trials - size * successes) ** 2 for (size, won), count in groups.items())
    design_effect = max(1.0, scatter / (trials * successes * (trials - successes)))
    return wilson(successes / design_effect, trials / design_effect)


def paired_mean(changes: Mapping[float, int]) -> tuple[float, Interval]:
    """The mean of changes from -1 to 1, counted by size. One made-up pair goes each way."""
    pairs, total = sum(changes.values()), sum(size * count for size, count in changes.items())
    middle = total / (pairs + 2)
    square = (sum(size * size * count for size, count in changes.items()) + 2) / (pairs + 2)
    half = _Z * sqrt((square - middle * middle) / (pairs + 2))
    return total / max(1, pairs), (max(-1.0, middle - half), min(1.0, middle + half))


def could_be_even(wins: int, losses: int) -> bool:
    """By Wilson's interval; or with few matches, where that is too bold, by the exact binomial test."""
    low, high = wilson(wins, trials := wins + losses)
    if trials > _FEW:
        return low <= 0.5 <= high
    return bool(40 * sum(comb(trials, count) for count in range(min(wins, losses) + 1)) > 2**trials)


def paired_difference(gained: int, lost: int, pairs: int) -> Interval:
    """Bonett and Price's interval for a change in a proportion, from the pairs that came out differently."""
    return paired_mean({1: gained, -1: lost, 0: pairs - gained - lost})[1]
