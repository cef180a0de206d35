"""What a bot asks of a game. Scores are whole numbers, so that every machine ranks moves alike."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Sequence
from typing import Any, NamedTuple

from cardwright.effects.expressions import This
from cardwright.engine.cards import CardAbility
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.match import Match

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


class Guess(NamedTuple):
    """What a move gains, worked out without making it."""

    gain: int
    is_sure: bool
    """No card could make much else of it, so it need not be tried. Otherwise the gain is a hopeful one."""


class Judgement(ABC):
    """A game's sense of a position. It reads stats and kinds of ability, and never a card's name."""

    @abstractmethod
    def score(self, match: Any, player: int) -> int:
        """How good the position is for a player; a point of damage is worth about 100."""

    @abstractmethod
    def shortlist(self, match: Any, decision: Decision) -> Shortlist: ...

    def guess(self, match: Any, move: Move) -> Guess | None:
        """None for a move that has to be tried."""
        return None

    def is_at_stake(self, match: Any, thing: int) -> bool:
        """Whether a unit is worth aiming at now, and not just as well later."""
        return True

    def likeness(self, match: Any, thing: int) -> object:
        """The same for units that make equally good targets."""
        return thing

    def is_settled(self, match: Any, decision: Decision) -> bool:
        """Whether a tried move has played out, so that the position can be scored."""
        return decision.kind == "move"

    def is_routine(self, match: Any, decision: Decision) -> bool:
        """Whether a decision met on the way there is answered by `habit`, without trying each option."""
        return False

    def habit(self, match: Any, decision: Decision) -> Any:
        """A quick answer, with no looking ahead."""
        return decision.options[0]

    def abilities(self, match: Match, move: Move) -> Sequence[CardAbility]:
        """Those that a move is made for."""
        if move.card is None or move.verb not in ("cast", "activate"):
            return ()
        return [ability for ability in match.cards[move.card].activated if ability.number == move.target]

    def credit(self, match: Any, move: Move, used: Container[CardAbility], waited: int) -> int:
        """How much less such a move costs than the score says. It has been on offer for `waited` turns."""
        return 0


def is_arrival_heard(match: Match) -> bool:
    """Whether a card in play may answer the arrival of another."""
    entries = match.rules.get("on play", ()) + match.rules.get("on enter", ())
    return any(type(entry.rule.event.target) is not This for entry in entries)


def each(options: Iterable[Any]) -> list[Line]:
    return [(option,) for option in options]
