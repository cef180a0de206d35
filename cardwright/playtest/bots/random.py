"""The `random` bot."""

from typing import Any

from cardwright.engine.chance import Chance
from cardwright.engine.match import Match
from cardwright.playtest.bots.judgement import Judgement


class RandomBot:
    """Picks any option with equal chance."""

    def __init__(self, judgement: Judgement, seed: int) -> None:
        self._below = Chance(seed).below

    def choose(self, match: Match) -> Any:
        assert match.pending is not None
        options = match.pending.options
        return options[self._below(len(options))]
