"""Trying answers on clones of a match."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from cardwright.engine import sharing
from cardwright.engine.chance import Chance
from cardwright.engine.decisions import Decision
from cardwright.engine.match import Match
from cardwright.playtest.bots.judgement import Judgement, Line
from cardwright.playtest.bots.splits import Shares, likely_shares
from cardwright.playtest.bots.targets import likely_answers

T = TypeVar("T")

_VICTORY = 1 << 60
_STEPS_A_TRY = 6000
"""Less than a turn's, since a move that loops may be tried again at every decision."""
_MOST_ENDINGS = 24
"""How many ways of answering one move's own choices (modes, targets) are tried."""
_LATER_ENDINGS = 4
"""The same, of a choice that will be weighed afresh when it really comes."""


class Aim(NamedTuple):
    """The choice that an ability opens with, and the answer that was best when the ability was tried."""

    decision: Decision
    answer: Any


class Lookahead:
    """What one decision could lead to.

    The clones come from `imagined_by`, so the decks, the other hand and the dice are a guess of its own.
    """

    def __init__(self, match: Match, player: int, judgement: Judgement, luck: Chance) -> None:
        self._match, self._player, self._judgement, self._luck = match, player, judgement, luck
        self._world: Match | None = None
        self._standing_still: int | None = None

    def gain(self, line: Line, idle: Any) -> tuple[int, Aim | None]:
        """How much better the position is once some answers have played out, than after the `idle` one."""
        world = self._imagined()
        if self._standing_still is None:
            assert world.pending is not None
            if idle is None or self._judgement.is_settled(world, world.pending):
                self._standing_still = self._judgement.score(world, self._player)
            else:
                self._standing_still = self._outcome(world, (idle,), _MOST_ENDINGS)[0]
        score, aim = self._outcome(world, line, _MOST_ENDINGS)
        return score - self._standing_still, aim

    def best_shares(self, split: sharing.Split) -> Shares:
        """A split is weighed whole and once, though it is answered a point at a time."""
        world, ways = self._imagined(), likely_shares(self._match, split, self._player)
        return max(ways, key=lambda way: self._shared_out(world, split, way, _MOST_ENDINGS))

    def _imagined(self) -> Match:
        if self._world is None:
            self._world = world = self._match.imagined_by(self._player, self._luck.below(1 << 62))
            world.rehearsing = True
            world.budget = min(world.budget, _STEPS_A_TRY)
        return self._world

    def _shared_out(self, world: Match, split: sharing.Split, way: Shares, endings: int) -> int:
        trial = world.clone()
        sharing.settle(trial, split, way)
        return self._played_out(trial, endings)[0]

    def _outcome(self, world: Match, line: Line, endings: int) -> tuple[int, Aim | None]:
        trial = world.clone()
        for answer in line:
            if trial.pending is None or answer not in trial.pending.options:
                break
            trial.apply(answer)
        return self._played_out(trial, endings)

    def _played_out(self, trial: Match, endings: int) -> tuple[int, Aim | None]:
        judgement, player = self._judgement, self._player
        while (decision := trial.pending) is not None and not judgement.is_settled(trial, decision):
            pick = max if decision.player == player else min
            if decision.kind != "move" and (split := sharing.pending_split(trial)) is not None:
                ways = likely_shares(trial, split, decision.player)[: max(1, endings)]
                if len(ways) > 1:
                    return pick([self._shared_out(trial, split, w, endings // len(ways)) for w in ways]), None
                sharing.settle(trial, split, ways[0])
            elif endings < 2 or judgement.is_routine(trial, decision):
                trial.apply(judgement.habit(trial, decision))
            else:
                likely = likely_answers(trial, decision, judgement)
                if len(likely) == 1:
                    trial.apply(likely[0])
                    continue
                is_opening = self._is_opening(trial)
                options = spread(likely, endings if is_opening else min(endings, _LATER_ENDINGS))
                scores = [self._outcome(trial, (option,), endings // len(options))[0] for option in options]
                score = pick(scores)
                is_foreseen = len(options) == len(likely) and is_opening
                return score, Aim(decision, options[scores.index(score)]) if is_foreseen else None
        if trial.result is not None and trial.result.winner is not None:
            return _VICTORY if trial.result.winner == player else -_VICTORY, None
        # A loop is scored like any position: a bot that steered round it would hide it from the designer.
        return judgement.score(trial, player), None

    def _is_opening(self, trial: Match) -> bool:
        """Whether an ability is yet to do anything, so that the real match will come to the same choice."""
        is_begun = any(run.acted for run in trial.runs)
        return not is_begun and trial.chance.state == self._imagined().chance.state


def spread(items: Sequence[T], most: int) -> Sequence[T]:
    """No more than `most` items, evenly spaced from the first to the last."""
    if len(items) <= most:
        return items
    return [items[place * (len(items) - 1) // (most - 1)] for place in range(most)]
