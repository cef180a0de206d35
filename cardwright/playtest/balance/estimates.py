"""From outcomes to each card's worth, in points of win rate. `docs/balance.md` gives the reasons."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.special import stdtrit

Floats = NDArray[np.float64]
Decks = tuple[Sequence[str], Sequence[str]]

_RISK = 0.05
_COIN = 0.25
"""The variance of a fair coin, and the most that a match's score can have."""
_PRIOR_MATCHES = 4
_ROWS_AT_ONCE = 2000


class Estimate(NamedTuple):
    worth: float
    margin: float
    """Half the width of its interval."""
    is_blind: bool = False
    """The matches say next to nothing about it, and the margin is mostly what any card could be worth."""


UNMEASURED = Estimate(0.0, 100.0, True)


def reach(judged: int, freedom: float) -> float:
    """How many standard errors it takes for so many intervals to hold together (Bonferroni)."""
    return float(stdtrit(max(1.0, freedom), 1 - _RISK / 2 / max(1, judged)))


def by_regression(
    decks: Sequence[Decks], scores: Sequence[float], places: Mapping[str, object]
) -> dict[str, Estimate]:
    """Least squares of the first player's score on the difference between the two decks' copies of each card.

    `places` has the cards to judge, with equal values for those that could take each other's place.
    """
    ids = sorted({card for pair in decks for deck in pair for card in deck})
    if not ids:
        return {}
    first, second = (_copies([pair[seat] for pair in decks], ids) for seat in (0, 1))
    # The last column is the worth of going first.
    design = sparse.csr_array(sparse.hstack([first - second, sparse.csr_array(np.ones((len(decks), 1)))]))
    outcome = np.array(scores) - 0.5
    # One made-up even match for each card. It stands for "a copy is worth under 100 points", so it moves
    # no estimate that has data, and gives one that has none an interval that says so.
    inverse = np.linalg.inv((design.T @ design).toarray() + np.eye(len(ids) + 1))
    slopes = inverse @ (design.T @ outcome)
    misses = outcome - design @ slopes
    leverage = np.concatenate([(rows.toarray() * (rows @ inverse)).sum(axis=1) for rows in _slices(design)])
    freedom = len(decks) - leverage.sum() + _PRIOR_MATCHES
    variance = (misses @ misses + _PRIOR_MATCHES * _COIN) / freedom

    judged, contrasts = _contrasts(sparse.csr_array(sparse.vstack([first, second])), ids, places)
    spread = contrasts @ inverse
    from_prior = (spread**2).sum(axis=1)
    pooled = variance * ((spread * contrasts).sum(axis=1) - from_prior)
    scatter = design.T @ design.multiply((misses**2 / (1 - leverage))[:, None])
    robust = ((spread @ scatter.toarray()) * spread).sum(axis=1)
    # The robust figure (HC2) is too small for a card with few matches, and the pooled one for a wild card.
    noise, doubt = np.maximum(pooled, robust), _COIN * from_prior
    margins = reach(len(judged), freedom) * np.sqrt(noise + doubt)
    columns = zip(judged, contrasts @ slopes, margins, doubt > noise, strict=True)
    return {card: Estimate(100 * float(w), 100 * float(m), bool(blind)) for card, w, m, blind in columns}


def by_pairs(pairs: Sequence[Sequence[tuple[float, int]]], judged: int) -> Estimate:
    """From matches grouped by seed, each as the score of the deck that held the card, and its copies."""
    if not pairs:
        return UNMEASURED
    gains = np.array([sum(score - 0.5 for score, _ in pair) for pair in pairs])
    copies = np.array([sum(held for _, held in pair) for pair in pairs])
    worth = gains.sum() / copies.sum()
    # As if one more pair had gone each way, so that a few which agree don't seem certain.
    scatter = ((gains - worth * copies) ** 2).sum() + 2
    margin = reach(judged, len(pairs)) * np.sqrt(scatter) / copies.sum()
    return Estimate(100 * float(worth), 100 * float(margin))


def _copies(decks: Sequence[Sequence[str]], ids: Sequence[str]) -> sparse.csr_array:
    column = {card: at for at, card in enumerate(ids)}
    columns = np.array([column[card] for deck in decks for card in deck])
    rows = np.repeat(np.arange(len(decks)), [len(deck) for deck in decks])
    return sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape=(len(decks), len(ids)))


def _slices(design: sparse.csr_array) -> list[sparse.csr_array]:
    return [design[start : start + _ROWS_AT_ONCE] for start in range(0, design.shape[0], _ROWS_AT_ONCE)]


def _contrasts(
    decks: sparse.csr_array, ids: Sequence[str], places: Mapping[str, object]
) -> tuple[list[str], Floats]:
    """A row for each card that has peers: itself, less their average, in which it has its own share."""
    together = (decks.T @ decks).toarray()
    judged, rows = [], []
    for place in dict.fromkeys(places.values()):
        members = np.array([at for at, card in enumerate(ids) if places.get(card) == place], dtype=int)
        # Factions that never share a deck are judged apart. Leaders, each alone in its deck, go together.
        _, pools = connected_components(sparse.csr_array(together[np.ix_(members, members)]), directed=False)
        pools = np.where(np.bincount(pools)[pools] > 1, pools, -1)
        for at, pool in zip(members, pools, strict=True):
            if len(peers := members[pools == pool]) > 1:
                row = np.zeros(len(ids) + 1)
                row[peers] = -1 / len(peers)
                row[at] += 1
                judged.append(ids[at])
                rows.append(row)
    return judged, np.array(rows).reshape(len(rows), len(ids) + 1)
