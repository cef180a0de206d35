"""What a bot asks of a game. Scores are whole numbers, so that every machine ranks moves alike."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from cardwright.effects import rules
from cardwright.engine import reading
from cardwright.engine.decisions import Decision
from cardwright.engine.match import Match
from cardwright.engine.state import Standing
from cardwright.playtest.bots.appraisal import keyword_worth

Line = tuple[Any, ...]
"""Answers to give one after another."""


class Shortlist(NamedTuple):
    """What is worth trying at a decision."""

    tiers: Iterable[Sequence[Line]]
    """A later tier is tried only if nothing in an earlier one beats standing still."""
    idle: Any = None
    """The move that leaves the position as it stands, if there is one: ending the turn, passing."""
    whim: int = 0
    """Up to so much is added to each score by luck, so that a card a little worse is still tried at times."""


class Judgement(ABC):
    """A game's sense of a position. It reads stats and kinds of ability, and never a card's name."""

    @abstractmethod
    def score(self, match: Any, player: int) -> int:
        """How good the position is for a player; a point of damage is worth about 100."""

    @abstractmethod
    def shortlist(self, match: Any, decision: Decision) -> Shortlist: ...

    def is_settled(self, match: Any, decision: Decision) -> bool:
        """Whether a tried move has played out, so that the position can be scored."""
        return decision.kind == "move"

    def is_routine(self, match: Any, decision: Decision) -> bool:
        """Whether a decision met on the way there is answered by `habit`, without trying each option."""
        return False

    def habit(self, match: Any, decision: Decision) -> Any:
        """A quick answer, with no looking ahead."""
        return decision.options[0]


def each(options: Iterable[Any]) -> list[Line]:
    return [(option,) for option in options]


def rules_in_favor(match: Match, player: int, worth: int) -> int:
    """What the rules that effects have applied, now or for later, do for a player. Most are `worth` alike."""
    balance = 0
    coming = [part for timer in match.timers for part in timer.frame[1] if type(part) is Standing]
    for entry in (*match.applied, *coming):
        who, gain = getattr(entry.rule, "who", None), worth * _helps(entry)
        if isinstance(entry.rule, rules.Bestow):
            gain = keyword_worth(match.statuses, entry.rule)
        elif who is None or not gain:
            balance += worth if entry.run.player == player else -worth
            continue
        for thing in reading.select(match, entry.run, entry.rule.who):
            if thing in match.units:
                balance += gain if match.units[thing].player == player else -gain
    return balance


def _helps(entry: Standing) -> int:
    """1 if a rule is good for the units that it names, -1 if it is bad, and 0 if that is not plain."""
    rule = entry.rule
    if isinstance(rule, rules.Restriction):
        return 1 if rule.deed in rules.SHIELDS else -1
    if isinstance(rule, rules.Permission):
        return -1 if rule.keyword == "must attack" else 1
    if isinstance(rule, rules.StatBonus | rules.CostChange):
        return 1 if (rule.direction == "more") == isinstance(rule, rules.StatBonus) else -1
    return int(isinstance(rule, rules.Immunity | rules.Armament))
