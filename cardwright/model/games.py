"""The games that have a card language and a rules engine."""

from typing import Literal, get_args

Engine = Literal["gow", "idc", "duel"]
"""The one place where a game registers. Each layer finds the game's own part by this name."""
BUILT_IN_GAMES: tuple[str, ...] = get_args(Engine)
