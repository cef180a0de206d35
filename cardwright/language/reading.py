"""What goes into reading one line of card text, and what comes out."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardwright.effects.abilities import Ability
from cardwright.effects.expressions import Side

BROKEN = "broken-keyword"
"""The code of a use of a faulty definition. A project reports the definition, and none of its uses."""


@dataclass(frozen=True, slots=True)
class Bearer:
    """The card that a line is printed on."""

    type: str
    rarity: str | None = None
    id: str | None = None
    carried_by: Side = "you"
    """Of an item, whose units the card's other lines put it on."""


class Outline(NamedTuple):
    """What text that names a card may rely on."""

    type: str
    is_token: bool = False
    stats: str = ""
    """As in "1/1"."""


@dataclass(frozen=True, slots=True)
class TextProblem:
    """A fault in `text[start:end]`."""

    code: str
    message: str
    help: str
    start: int
    end: int
    severity: Literal["error", "warning"] = "error"
    fix: str | None = None
    """A certain replacement for the span, known to compile."""


@dataclass(frozen=True, slots=True)
class Reading:
    effect: Ability | None
    """None when the text has an error."""
    problems: tuple[TextProblem, ...] = ()
    names: tuple[tuple[str, int, int], ...] = ()
    """The id and span of each card that the text names. An empty id is for a name that no card has yet."""
