"""How the slots of a board of any width are numbered and named."""

from functools import cache

# Slots are numbered in board order. Columns are numbered from 0, and face the one of the same number.
HERO, WEAPON, FRONT = 0, 1, 2


class Geometry:
    """The slots of a side of the board. Matches of one size share one, from `geometry`."""

    __slots__ = ("back", "columns", "legends", "names", "slots", "width")

    def __init__(self, width: int, legends: int) -> None:
        self.width, self.columns = width, range(width)
        """A slot's number is `width` more than that of the one before it."""
        self.back = FRONT + width
        """The first slot of the Back-Line."""
        self.legends = legends
        """How many Legends and Mythics a side may hold."""
        rows = (("front", FRONT), ("back", self.back))
        self.names = {start + c: f"{row} {c + 1}" for row, start in rows for c in self.columns}
        self.slots = {name: slot for slot, name in self.names.items()}

    def column_of(self, slot: int) -> int:
        return (slot - FRONT) % self.width


geometry = cache(Geometry)
