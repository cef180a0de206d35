"""What a Gems of War match keeps beyond the common state."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from cardwright.engine.cards import CardSpec
from cardwright.engine.gow.geometry import geometry
from cardwright.engine.match import PILES, Match
from cardwright.engine.state import Unit
from cardwright.model.switches import builtin_switches

COLORS = ("red", "blue", "green", "yellow", "purple", "brown")


class GowUnit(Unit):
    __slots__ = ("gems", "usable")

    def __init__(self, thing: int, card: CardSpec, player: int, slot: int, entered: int) -> None:
        Unit.__init__(self, thing, card, player, slot, entered)
        self.gems: tuple[int, ...] = ()
        self.usable: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
        """A memo: some Gems, and those of them that suit the card."""

    def copy(self) -> Self:
        twin = Unit.copy(self)
        twin.gems, twin.usable = self.gems, self.usable
        return twin


class Area(tuple[int, ...]):
    """The units of a Row or a Column."""

    is_column = False
    beyond: tuple[int, ...] = ()
    """Where carry-over goes after the last of them."""


class Storm(NamedTuple):
    kind: str
    first_turn: int
    last_turn: int


class Prices(NamedTuple):
    """What each move costs in AP."""

    troop: int
    weapon: int
    attack: int
    draw: int
    pool: int
    least: int


@dataclass(slots=True, eq=False)
class Layout:
    """What follows from where one side's units stand. It is worked out again only when they move."""

    board: tuple[int, ...] | None
    """The seat's board, by whose identity a layout is known to be current."""
    gaps: tuple[int, ...] = ()
    """The empty Columns."""
    exposed: tuple[int, ...] = ()
    """The units that an ordinary attack can reach."""
    pairs: tuple[tuple[int, int, int], ...] = ()
    """Each Column of two Troops: its number from 1, its front and its back."""
    risers: tuple[int, ...] = ()
    """Back-Line Troops with nobody before them."""
    free: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
    """The slots open to an ordinary Troop, and to a Legend or a Mythic."""


class GowState(Match):
    """Every attribute here is replaced whole, never changed in place, so a clone may share it."""

    __slots__ = (
        "ap_owed", "ap_total", "given_a_gem", "have_cast", "layouts", "muted", "paid", "storm",
        "swapped", "geometry", "prices",
    )  # fmt: skip

    switches = builtin_switches("gow")
    piles = {**PILES, "gem deck": "gem deck", "pond": "gem deck"}
    resource_names = {"ap": "AP"}
    unit_type = GowUnit

    if TYPE_CHECKING:
        units: dict[int, GowUnit]  # type: ignore[assignment]
        gone: dict[int, GowUnit]  # type: ignore[assignment]

        def last_seen(self, thing: int) -> GowUnit | None: ...
        def wielder(self, unit: Unit) -> GowUnit: ...

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        settings = self.settings
        self.geometry = geometry(settings["columns"], settings["legend_limit"])
        prices = [settings[name] for name in ("troop_ap", "weapon_ap", "attack_ap", "draw_ap", "pool_ap")]
        self.prices = Prices._make((*prices, min(prices)))
        self.layouts = (Layout(None), Layout(None))
        self.storm: Storm | None = None
        self.ap_total = settings["ap_per_turn"]
        """This turn's AP with every modifier, before it is held to its limits."""
        self.ap_owed = (0, 0)
        """Changes to each player's AP that came outside their turn, and wait for it."""
        self.paid: tuple[int, ...] = ()
        """The Gems of the latest Spell, or the Skull Gem of the latest attack."""
        self.have_cast: frozenset[int] = frozenset()
        self.given_a_gem: tuple[int, ...] = ()
        """A unit for each Gem attached this turn."""
        self.swapped: frozenset[int] = frozenset()
        """Columns swapped since the last attack of this turn."""
        self.muted: int | None = None
        """The defender of an Enraged attack, while that lasts."""

    def storm_kind(self) -> str | None:
        return None if self.storm is None else self.storm.kind

    def is_usual(self, status: str) -> bool:
        """Whether one of the game's statuses does what the rulebook says, and not what a project does."""
        return status not in self.statuses.restated

    def hero(self, player: int) -> GowUnit | None:
        """A player's Hero, if it lives."""
        leader = self.seats[player].leader
        return None if leader is None else self.units.get(leader)

    def weapon(self, hero: Unit) -> GowUnit | None:
        return self.last_seen(hero.gear[0]) if hero.gear else None
