"""What a Gems of War match keeps beyond the common state."""

from typing import NamedTuple

from cardwright.engine.match import Match
from cardwright.engine.state import Unit

COLORS = ("red", "blue", "green", "yellow", "purple", "brown")

# In the order in which their cleanse rolls are made.
NEGATIVE = (
    "poison",
    "burn",
    "death's mark",
    "disease",
    "entangle",
    "freeze",
    "hunter's mark",
    "mana burn",
    "silence",
    "stun",
    "web",
)
POSITIVE = ("barrier", "enchant", "enrage", "immunize")


class Storm(NamedTuple):
    kind: str
    first_turn: int
    last_turn: int


class GowState(Match):
    """Every attribute here is replaced whole, never changed in place, so a clone may share it."""

    storm: Storm | None = None
    ap_total = 2
    """This turn's AP with every modifier, before it is held to its limits."""
    ap_owed = (0, 0)
    """Changes to each player's AP that came outside their turn, and wait for it."""
    have_cast: frozenset[int] = frozenset()
    given_a_gem: frozenset[int] = frozenset()
    swapped: frozenset[int] = frozenset()
    """Columns swapped since the last attack of this turn."""
    muted: int | None = None
    """The defender of an Enraged attack, while that lasts."""

    def hero(self, player: int) -> Unit | None:
        """A player's Hero, if it lives."""
        leader = self.seats[player].leader
        return None if leader is None else self.units.get(leader)

    def weapon(self, hero: Unit) -> Unit | None:
        return self.last_seen(hero.gear[0]) if hero.gear else None

    def wielder(self, unit: Unit) -> Unit:
        """Whose Gems and statuses count for a card: a Weapon's Hero, or else the unit itself."""
        return unit if unit.bearer is None else self.last_seen(unit.bearer) or unit
