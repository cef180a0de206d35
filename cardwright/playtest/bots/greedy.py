"""The `greedy` bot."""

from collections.abc import Sequence
from typing import Any, TypeVar

from cardwright.engine import sharing
from cardwright.engine.chance import Chance
from cardwright.engine.match import Match
from cardwright.playtest.bots.incentives import Incentives
from cardwright.playtest.bots.judgement import Judgement, Line
from cardwright.playtest.bots.splits import Shares, likely_shares, next_taker

T = TypeVar("T")

_VICTORY = 1 << 60
_STEPS_A_TRY = 6000
"""Less than a turn's, since a move that loops may be tried again at every decision."""
_MOST_LINES = 48
_MOST_ENDINGS = 24
"""How many ways of answering one move's own choices (modes, targets) are tried."""


class GreedyBot:
    """Tries each move on a clone, plays out its choices, and takes the one that scores best.

    The clones come from `imagined_by`, so the decks, the other hand and the dice are a guess of its own.
    """

    def __init__(self, judgement: Judgement, seed: int) -> None:
        self._judgement = judgement
        self._luck = Chance(seed)
        self._incentives = Incentives(judgement, self._luck)
        self._planned: Line = ()
        self._planned_on = 0
        self._sharing: tuple[object, Shares] = (None, ())
        """What stands for the split under way, and how it is to end."""

    def choose(self, match: Match) -> Any:
        decision = match.pending
        assert decision is not None
        if (split := sharing.pending_split(match)) is not None:
            if self._sharing[0] is not split.then:
                self._sharing = (split.then, self._best_shares(match, split, decision.player))
            return next_taker(split, self._sharing[1])
        if not (self._planned and self._planned_on == match.turn and self._planned[0] in decision.options):
            self._planned, self._planned_on = self._best_line(match), match.turn
        answer, self._planned = self._planned[0], self._planned[1:]
        if decision.kind == "move":
            self._incentives.note(match, answer)
        return answer

    def _best_line(self, match: Match) -> Line:
        decision, judgement = match.pending, self._judgement
        assert decision is not None
        player = decision.player
        tiers, idle, whim = judgement.shortlist(match, decision)
        world, to_beat = None, -2 * _VICTORY
        for lines in (_spread(tier, _MOST_LINES) for tier in tiers if tier):
            if idle is None and len(lines) == 1:
                return lines[0]
            if world is None:
                world = self._imagine(match, player)
                if idle is not None and judgement.is_settled(match, decision):
                    to_beat = judgement.score(world, player)
                elif idle is not None:
                    to_beat = self._outcome(world, (idle,), player, _MOST_ENDINGS)
            better = []
            for line in lines:
                credit, appeal = self._incentives.of(match, line[0]) if decision.kind == "move" else (0, 0)
                if (score := self._outcome(world, line, player, _MOST_ENDINGS) + credit) > to_beat:
                    better.append((score + appeal + self._luck.below(whim), line))
            if better:
                return max(better, key=lambda pair: pair[0])[1]
        return (idle,)

    def _best_shares(self, match: Match, split: sharing.Split, player: int) -> Shares:
        """A split is weighed whole and once, though it is answered a point at a time."""
        world = self._imagine(match, player)
        ways = likely_shares(match, split, player)
        return max(ways, key=lambda way: self._shared_out(world, split, way, player, _MOST_ENDINGS))

    def _imagine(self, match: Match, player: int) -> Match:
        world = match.imagined_by(player, self._luck.below(1 << 62))
        # Stopping at forced decisions too keeps a try from running on into the next turn.
        world.asks_all = True
        world.budget = min(world.budget, _STEPS_A_TRY)
        return world

    def _shared_out(self, world: Match, split: sharing.Split, way: Shares, player: int, endings: int) -> int:
        trial = world.clone()
        sharing.settle(trial, split, way)
        return self._played_out(trial, player, endings)

    def _outcome(self, world: Match, line: Line, player: int, endings: int) -> int:
        trial = world.clone()
        for answer in line:
            if trial.pending is None or answer not in trial.pending.options:
                break
            trial.apply(answer)
        return self._played_out(trial, player, endings)

    def _played_out(self, trial: Match, player: int, endings: int) -> int:
        judgement = self._judgement
        while (decision := trial.pending) is not None and not judgement.is_settled(trial, decision):
            if (split := sharing.pending_split(trial)) is not None:
                ways = likely_shares(trial, split, decision.player)[: max(1, endings)]
                if len(ways) > 1:
                    scores = [self._shared_out(trial, split, w, player, endings // len(ways)) for w in ways]
                    return max(scores) if decision.player == player else min(scores)
                sharing.settle(trial, split, ways[0])
            elif decision.forced:
                trial.apply(decision.options[0])
            elif endings < 2 or judgement.is_routine(trial, decision):
                trial.apply(judgement.habit(trial, decision))
            else:
                options = _spread(decision.options, endings)
                scores = [self._outcome(trial, (o,), player, endings // len(options)) for o in options]
                return max(scores) if decision.player == player else min(scores)
        if trial.result is not None and trial.result.winner is not None:
            return _VICTORY if trial.result.winner == player else -_VICTORY
        # A loop is scored like any position: a bot that steered round it would hide it from the designer.
        return judgement.score(trial, player)


def _spread(items: Sequence[T], most: int) -> Sequence[T]:
    """No more than `most` items, evenly spaced from the first to the last."""
    if len(items) <= most:
        return items
    return [items[place * (len(items) - 1) // (most - 1)] for place in range(most)]
