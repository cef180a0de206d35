"""What the runner asks of a game. Each game answers with a `GAME` in the module named for its engine.

A game's code raises `DiagnosticError` for a fault of the scenario, `Refused` for a move against the rules,
and `Failed` when a step needs something that the scenario didn't give.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from cardwright.sources.nodes import Node

if TYPE_CHECKING:
    from cardwright.engine.match import Match
    from cardwright.engine.state import Unit
    from cardwright.playtest.scenarios.stage import Stage

Fields = Mapping[str, Node]
"""A mapping of the file, by its proper keys. Keys with no value are left out."""


class Failed(Exception):
    """A sound scenario didn't go as it says. The message may have several lines."""


@dataclass(frozen=True)
class Position:
    turn: int
    from_start: bool
    seats: tuple[Fields, Fields]
    """`you`, who is player 0 and whose turn it is, and `opponent`."""
    beside: Fields
    """The scenario's own keys, the game's `scenario_keys` among them."""


@dataclass(frozen=True)
class StepKind:
    run: Callable[[Stage, Fields], None]
    """Look up every name, and only then call `stage.move` for each move. It may be run again on a clone."""
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    """Keys beside the step's own and `choose`."""
    bare: bool = False
    """It may be written as a word alone."""


@dataclass(frozen=True)
class Measure:
    """Something that `expect` can state."""

    actual: Callable[[Stage, int], Any]
    """Of a thing or a player; a measure of the match is given 0."""
    expected: Callable[[Stage, Node, str], Any]
    """Reads the file's value, given its key. A dict is compared on its own keys, a missing one being 0.

    A number is compared with the sum of a dict.
    """
    compared: Callable[[Stage, Any, Any], Any] = lambda stage, actual, expected: actual
    """As much of the actual value as the expected one speaks of."""


@dataclass(frozen=True)
class Game:
    leader: str
    """The word in `your hero` and `enemy god`. Like any key, it follows a project's `words`."""
    seat_keys: tuple[str, ...]
    set_up: Callable[[Stage, Position], None]
    """Build the position on `stage.match`, and push the frames that play from it. The runner advances."""
    steps: Mapping[str, StepKind]
    unit_measures: Mapping[str, Measure]
    seat_measures: Mapping[str, Measure]
    match_measures: Mapping[str, Measure] = field(default_factory=dict)
    """Besides `winner` and `result`."""
    has_default: Callable[[Match], bool] = lambda match: False
    """Whether the pending decision is of a slot that may be left unsaid, and is then the first."""
    scenario_keys: tuple[str, ...] = ()
    slot_name: Callable[[Stage, Unit], str] = lambda stage, unit: ""
    """The place on the board by which an answer may point to a unit."""
