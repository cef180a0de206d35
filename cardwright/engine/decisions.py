"""What a match shows to whoever plays it."""

from functools import lru_cache
from typing import Any, Literal, NamedTuple

Kind = Literal["move", "thing", "slot", "column", "row", "color", "number", "option", "yes or no", "word"]


class Move(NamedTuple):
    """An answer to a decision of kind `move`. Each game names its own verbs."""

    verb: str
    card: int | None = None
    target: int | None = None
    """A thing, or whatever else the verb needs: a slot, a Column, the number of a printed ability."""


known_move = lru_cache(maxsize=8192)(Move)
"""The same few moves come up over and over, and looking one up is quicker than building it."""


class Decision(NamedTuple):
    """A question that the match waits on.

    An answer is a `Move`, a thing's id, a number, a bool, or a word (`front 2`, `column 2`, `back`, `red`,
    `option 2`), as the `kind` says. `None` among the options means "no more".
    """

    player: int
    kind: Kind
    prompt: str
    options: tuple[Any, ...]
    forced: bool = False
    """There is nothing to weigh, so the first option will do. Only a match that `asks_all` stops for one."""
    also: tuple[Any, ...] = ()
    """Legal answers that are not worth offering: a second copy of a card, an empty Row."""
    source: int | None = None
    """The card whose ability asks."""
    text: str = ""
    """That ability, as printed."""


class Result(NamedTuple):
    kind: Literal["win", "draw", "timeout", "loop"]
    winner: int | None
    turns: int
    reason: str
    cards: tuple[str, ...] = ()
    """The names of the cards that kept a loop going."""


NOBODY = -1
"""Whom a line is private to, if it names a card that neither player saw."""


class Line(NamedTuple):
    """One sentence of a match's log."""

    text: str
    private_to: int | None = None
    veiled: str = ""
    """What the other player is told of a private line."""

    def seen_by(self, player: int) -> str:
        return self.text if self.private_to in (None, player) else self.veiled


class Told(Line):
    """A line with what it says as data too. As a tuple it is just the line."""

    kind: str
    turn: int
    player: int | None
    things: tuple[int, ...]
    cards: tuple[str, ...]
    """Their cards' ids at the time. One that is changed later, out of sight, must not show here."""
    values: dict[str, object]


class Refused(Exception):
    """An answer was against the rules. The message names the rule, and the match is as it was."""


class SetupError(ValueError):
    """A match can't be made from this bundle, these decks or this position."""
