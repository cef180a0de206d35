"""The options of a choice of modes: `option 2` to the engine, and what it does to a player."""

from typing import Any

from cardwright.effects.steps import Modes
from cardwright.engine.match import Match


def names_of(step: Modes) -> list[str]:
    return [f"option {number}" for number in range(1, len(step.options) + 1)]


def place_of(option: str) -> int:
    return int(option.split()[1]) - 1


def meaning(match: Match, step: Modes, option: str) -> str | None:
    """What an option of the running ability does, if the bundle says."""
    said = match.catalog and match.catalog.modes.get((match.runs[-1].ability.text, step))
    return said[place_of(option)] if said else None


def label(match: Match, answer: Any) -> str:
    """As `describe`, but a mode is told by what it does. Whoever asks for one passes its step first."""
    is_mode = match.pending is not None and match.pending.kind == "option"
    return (is_mode and meaning(match, match.asked_with[0], answer)) or match.describe(answer)
