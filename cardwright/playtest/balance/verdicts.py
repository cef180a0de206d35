"""What an estimate lets us say of a card, and how many matches it would take to say more."""

from math import ceil, floor, log10
from typing import Any, NamedTuple

from cardwright.playtest.balance.estimates import Estimate

FAIR = 5
"""A card within so many points of the average is fair."""
FEWEST = 20
"""The decided matches that a card must be in before its interval is believed."""
_HALF_LUCK = 15
"""The margin at which about half of an estimate is luck, if cards' true worths are spread by 5 points."""


class Evidence(NamedTuple):
    games: int
    """Those in which a deck held the card."""
    decided: int
    is_used: bool
    untested: tuple[str, ...] = ()
    """Its manual abilities, and those that the bot could have chosen to use and never did."""


def judged(estimate: Estimate, evidence: Evidence, played: int, usual_scatter: float) -> dict[str, Any]:
    """`usual_scatter` is the margin that one match gives, for when this card's own is no guide."""
    worth = _points(estimate.worth)
    low, high = _points(estimate.worth - estimate.margin), _points(estimate.worth + estimate.margin)
    verdict = (
        "strong" if low > 0 else "weak" if high < 0 else "fair" if max(-low, high) <= FAIR else "unknown"
    )
    doubt, needed = _doubt(verdict, estimate, evidence), None
    if doubt == "few matches":
        is_thin = evidence.games < FEWEST or estimate.is_blind
        scatter = usual_scatter if is_thin else estimate.margin * played**0.5
        # A rough estimate is mostly luck, so plan for a worth nearer to 0.
        likely = abs(worth) / (1 + (estimate.margin / _HALF_LUCK) ** 2)
        # The interval must clear 0 or fit within the fair range, whichever comes first.
        room = FAIR / 2 if is_thin else max(likely, FAIR - likely)
        least = played * FEWEST / evidence.decided if evidence.decided else 0
        needed = round_up(max((scatter / room) ** 2, least, played + 1))
    return {
        "worth": worth,
        "interval": [low, high],
        "verdict": "unknown" if doubt else verdict,
        "doubt": doubt,
        "games_needed": needed,
        "games": evidence.games,
        "untested": list(evidence.untested),
    }


def unmeasured(doubt: str) -> dict[str, Any]:
    figures = {"worth": 0.0, "interval": [-100.0, 100.0], "verdict": "unknown"}
    return {**figures, "doubt": doubt, "games_needed": None, "games": 0, "untested": []}


def _doubt(verdict: str, estimate: Estimate, evidence: Evidence) -> str | None:
    """What the bot left unused could only have added, so it casts no doubt on `strong`."""
    if evidence.games < FEWEST:
        return "few matches"
    if not evidence.is_used:
        return "never used"
    if verdict not in ("strong", "weak") and 2 * evidence.decided < evidence.games:
        return "undecided matches"
    if evidence.decided < FEWEST:
        return "few matches"
    if verdict != "strong" and evidence.untested:
        return "untested ability"
    if verdict != "unknown":
        return None
    return "inseparable" if estimate.is_blind and evidence.games >= 10 * FEWEST else "few matches"


def _points(value: float) -> float:
    return round(max(-100.0, min(100.0, value)), 1) + 0.0


def round_up(count: float) -> int:
    """To two figures."""
    step: int = 10 ** max(0, floor(log10(count)) - 1)
    return ceil(count / step) * step
