"""The `greedy` bot."""

from operator import itemgetter
from typing import Any

from cardwright.engine import sharing
from cardwright.engine.chance import Chance
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.match import Match
from cardwright.playtest.bots.incentives import Incentives
from cardwright.playtest.bots.judgement import Guess, Judgement, Line
from cardwright.playtest.bots.lookahead import Aim, Lookahead, spread
from cardwright.playtest.bots.splits import Shares, next_taker
from cardwright.playtest.bots.targets import likely_answers

_MOST_LINES = 48
_GUESSES_TRIED = 2
"""Of the moves whose gain can be guessed, no more are tried once one has been found to pay."""
_DRIFT_A_TURN = 30
_ANYTHING = -(1 << 62)


class GreedyBot:
    """Takes the move that gains most, by trying each on a clone unless a guess will do."""

    def __init__(self, judgement: Judgement, seed: int) -> None:
        self._judgement = judgement
        self._luck = Chance(seed)
        self._incentives = Incentives(judgement, self._luck)
        self._planned: Line = ()
        self._planned_on = 0
        self._aim: Aim | None = None
        self._declined: dict[Move, int] = {}
        """The turn on which each ability was last found not to pay."""
        self._gains: dict[Move, tuple[int, str, int]] = {}
        """The turn and phase in which each card or ability was last tried, and what it gained then."""
        self._sharing: tuple[object, Shares] = (None, ())
        """What stands for the split under way, and how it is to end."""

    def choose(self, match: Match) -> Any:
        decision = match.pending
        assert decision is not None
        if decision.kind != "move":
            if (split := sharing.pending_split(match)) is not None:
                if self._sharing[0] is not split.then:
                    self._sharing = (split.then, self._look(match, decision).best_shares(split))
                return next_taker(split, self._sharing[1])
            if (aim := self._aim) is not None and aim.decision == decision:
                self._aim = None
                return aim.answer
        if not (self._planned and self._planned_on == match.turn and self._planned[0] in decision.options):
            self._planned, self._planned_on = self._best_line(match, decision), match.turn
        answer, self._planned = self._planned[0], self._planned[1:]
        if decision.kind == "move":
            self._incentives.note(match, answer)
        return answer

    def _look(self, match: Match, decision: Decision) -> Lookahead:
        return Lookahead(match, decision.player, self._judgement, self._luck)

    def _best_line(self, match: Match, decision: Decision) -> Line:
        if decision.kind == "thing" and decision.source is not None:
            decision = decision._replace(options=tuple(likely_answers(match, decision, self._judgement)))
        tiers, idle, whim = self._judgement.shortlist(match, decision)
        look, put_off = self._look(match, decision), []
        for lines in (spread(tier, _MOST_LINES) for tier in tiers if tier):
            if idle is None and len(lines) == 1:
                return lines[0]
            if idle is not None:
                put_off += [line for line in lines if self._declined.get(line[0]) == match.turn]
                lines = [line for line in lines if line not in put_off] if put_off else lines
            if best := self._best_of(match, look, list(lines), idle, whim):
                return best
        return self._best_of(match, look, put_off, idle, whim) or (idle,)

    def _best_of(self, match: Match, look: Lookahead, lines: list[Line], idle: Any, whim: int) -> Line:
        """No answers, if none of the lines beats standing still."""
        is_move = match.pending is not None and match.pending.kind == "move"
        least, most, tried = _ANYTHING if idle is None else 0, _ANYTHING, 0
        best: Line = ()
        self._aim = None
        for hope, luck, guess, line in self._by_promise(match, lines, idle, whim):
            if best and (hope <= most or (guess and not guess.is_sure and tried >= _GUESSES_TRIED)):
                continue
            gain, aim = (guess.gain, None) if guess and guess.is_sure else look.gain(line, idle)
            tried += bool(guess and not guess.is_sure)
            credit = appeal = 0
            if is_move and not (guess and guess.is_sure):
                credit, appeal = self._incentives.of(match, line[0])
                self._gains[line[0]] = (match.turn, match.phase, gain + credit + appeal)
                if gain + credit <= least and self._judgement.abilities(match, line[0]):
                    self._declined[line[0]] = match.turn
            if gain + credit > least and (rank := gain + credit + appeal + luck) > most:
                most, best, self._aim = rank, line, aim
        return best

    def _by_promise(
        self, match: Match, lines: list[Line], idle: Any, whim: int
    ) -> list[tuple[int, int, Guess | None, Line]]:
        """Each line with the most that it may rank and its luck. Those that must be tried come first."""
        hopes = []
        for line in lines:
            luck = self._luck.below(whim) if whim else 0
            guess = self._guess(match, line[0], idle) if type(line[0]) is Move else None
            hopes.append((-_ANYTHING if guess is None else guess.gain + luck, luck, guess, line))
        return sorted(hopes, key=itemgetter(0), reverse=True)

    def _guess(self, match: Match, move: Move, idle: Any) -> Guess | None:
        """What was tried lately, and passed over, will not have got much better."""
        guess = self._judgement.guess(match, move)
        if guess is not None or move not in self._gains:
            return guess
        turn, phase, gain = self._gains[move]
        if move.verb == "play" and idle is None:
            return Guess(gain + _DRIFT_A_TURN * (match.turn - turn), False)
        is_fresh = move.verb in ("cast", "activate") and (turn, phase) == (match.turn, match.phase)
        return Guess(gain, False) if is_fresh else None
