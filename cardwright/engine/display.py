"""What a game says of its board, for a client to draw. Each game's `display` module names its `DISPLAY`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from string import capwords
from typing import Any, Literal, NamedTuple

from cardwright.engine import modes
from cardwright.engine.decisions import Decision, Move

Spot = int | str
"""Something on the table that can be pointed at: a thing, or the id of a place."""


class Zone(NamedTuple):
    """One of a seat's piles."""

    name: str
    label: str
    seen_by: Literal["all", "owner", "nobody"]
    shape: Literal["hand", "stack", "spread", "board"]
    passing: bool = False
    """It is seldom used, and needs no room while it is empty."""


HAND = Zone("hand", "Hand", "owner", "hand")
DECK = Zone("deck", "Deck", "nobody", "stack")
DISCARD = Zone("discard", "Discards", "all", "stack")
ASIDE = (
    Zone("picked up", "Picked up", "all", "spread", True),
    Zone("removed", "Removed", "all", "stack", True),
)


class Place(NamedTuple):
    things: Sequence[int] = ()
    label: str = ""
    """A place with a label is there even when it is empty, and an answer may point at it."""
    is_gap: bool = False
    """It lies between others, and takes no room of its own."""


class Row(NamedTuple):
    label: str
    places: Sequence[Place]


class Gauge(NamedTuple):
    """A resource that is spent and refilled."""

    name: str
    value: int
    most: int


class Side(NamedTuple):
    rows: Sequence[Row]
    """Nearest the other player first."""
    gauges: Sequence[Gauge]
    beside: Sequence[Row] = ()
    """What is in play beside the leader, and doesn't fight."""


class Notice(NamedTuple):
    """Something that belongs to neither side."""

    name: str
    text: str


def place_id(player: int, label: str) -> str:
    return f"{player}:{label}"


class Display(ABC):
    """Its methods are given a clone, so they may read rules that throw dice."""

    zones: Sequence[Zone]
    words: Mapping[str, str] = {}
    """The stats and resources that aren't printed as their names with capitals."""
    bookkeeping: Sequence[str] = ()
    """The resources that mean nothing to a player."""

    @abstractmethod
    def side(self, match: Any, player: int) -> Side: ...

    @abstractmethod
    def stats(self, match: Any, thing: int) -> Sequence[str]:
        """The names of those that a card shows, in order."""

    @abstractmethod
    def picks(self, match: Any, move: Move) -> Sequence[Spot]:
        """What a player would point at to make a move, in order."""

    def stat(self, match: Any, thing: int, name: str) -> int:
        value: int = match.read_stat(thing, name)
        return value

    def word(self, match: Any, name: str) -> str:
        """A stat, a resource or a keyword, as it is printed."""
        return self.words.get(name) or capwords(name)

    def label(self, match: Any, option: Any) -> str:
        return modes.label(match, option)

    def things_of(self, match: Any, move: Move) -> Sequence[int]:
        """The things that a move refers to."""
        spots = (move.card, *self.picks(match, move))
        return list(dict.fromkeys(spot for spot in spots if isinstance(spot, int)))

    def places(self, match: Any, decision: Decision, answer: Any) -> Sequence[str]:
        """The ids of the places that stand for an answer which is neither a move nor a thing."""
        return ()

    def attached(self, match: Any, thing: int) -> Sequence[int]:
        gear: Sequence[int] = match.units[thing].gear
        return gear

    def keywords(self, match: Any, thing: int) -> Sequence[str]:
        """The game's own that a unit has now. A project's are found without asking."""
        return ()

    def states(self, match: Any, thing: int) -> Sequence[str]:
        """What else a player must know of a unit, in a word or two each."""
        return ()

    def notices(self, match: Any) -> Sequence[Notice]:
        return ()


def display_of(game: str) -> Display:
    display: Display = import_module(f"{__package__}.{game}.display").DISPLAY
    return display
