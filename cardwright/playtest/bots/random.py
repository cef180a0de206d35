"""The `random` bot."""

from random import Random
from typing import Any

from cardwright.engine.match import Match
from cardwright.playtest.bots.judgement import Judgement


class RandomBot:
    """Picks any option with equal chance."""

    def __init__(self, judgement: Judgement, seed: int) -> None:
        # Of all its methods, only this one is promised to give the same numbers in every Python.
        self._fraction = Random(seed).random

    def choose(self, match: Match) -> Any:
        assert match.pending is not None
        options = match.pending.options
        return options[int(self._fraction() * len(options))]
