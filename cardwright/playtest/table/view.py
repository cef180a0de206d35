"""What a game says of its own board and moves. Each game's module here names its `VIEW`."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from cardwright.engine.decisions import Move
from cardwright.engine.state import Unit


class Piece(NamedTuple):
    """A card in play."""

    name: str
    stats: str
    notes: tuple[str, ...] = ()
    place: str = ""

    def __str__(self) -> str:
        place = f"{self.place}: " if self.place else ""
        return "; ".join((f"{place}{self.name} ({self.stats})", *self.notes))


class Side(NamedTuple):
    """All that both players may know of one of them."""

    supplies: str
    leader: Piece | None
    rows: Sequence[Sequence[Piece | None]]
    """Nearest the other player first. An empty slot is None."""


class View(ABC):
    @abstractmethod
    def side(self, match: Any, player: int) -> Side: ...

    @abstractmethod
    def moment(self, match: Any) -> str:
        """The phase, and whatever else belongs to neither side."""

    @abstractmethod
    def card(self, match: Any, thing: int) -> str:
        """What is printed on a card, but for its name and its abilities."""

    def menu_entry(self, match: Any, move: Move) -> tuple[str, str]:
        """A heading that like moves share, and what sets this one apart; or the whole move, and nothing."""
        text = match.describe(move)
        return text[:1].upper() + text[1:], ""


def view_of(engine: str) -> View:
    view: View = import_module(f"{__package__}.{engine}").VIEW
    return view


def counters_on(unit: Unit) -> list[str]:
    return [
        f"{name.title()} Counters: {count}" if name else f"counters: {count}"
        for name, count in sorted(unit.counters.items())
    ]


def in_numbers(words: Iterable[str]) -> str:
    """Like things counted together: "2 red, 1 blue"."""
    return ", ".join(f"{count} {word}" for word, count in Counter(words).items())
