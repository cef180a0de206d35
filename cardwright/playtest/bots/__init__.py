"""Players that need no person. Each has its own luck, so one seed gives one match."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Protocol

from cardwright.engine.match import Match
from cardwright.playtest.bots.greedy import GreedyBot
from cardwright.playtest.bots.judgement import Judgement
from cardwright.playtest.bots.random import RandomBot


class Bot(Protocol):
    def choose(self, match: Match) -> Any:
        """An answer to the pending decision. The match is left as it was."""


BOTS: dict[str, Callable[[Judgement, int], Bot]] = {"random": RandomBot, "greedy": GreedyBot}


def make_bot(name: str, engine: str, seed: int) -> Bot:
    """A bot for one match. Each game's module here names its `JUDGEMENT`."""
    return BOTS[name](import_module(f"{__name__}.{engine}").JUDGEMENT, seed)
