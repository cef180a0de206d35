"""The plain data of a match.

A thing (a card, or any other piece) is an integer, the same in every zone. Only `Unit`, `Seat` and a running
`Run` are ever changed in place, and the collections that a unit holds are replaced whole, for cheap clones.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self, TypeAlias

from cardwright.engine.cards import CardAbility, CardSpec

Frame: TypeAlias = tuple[Callable[..., None], tuple[Any, ...]]
"""Work still to do: a function of the match, and its other arguments, none of which may change."""

NEVER = 1 << 60
LARGEST = 1_000_000_000
"""Amounts stop here, so that repeated doubling can't slow a match to a halt."""
_NO_COUNTERS: Mapping[str, int] = {}


class Happening(NamedTuple):
    """An event, proposed or past. The `event` operation says what each kind's parts are."""

    kind: str
    actor: int | None = None
    target: int | None = None
    player: int = 0
    detail: str | None = None
    amount: int = 0
    causes: tuple[str, ...] = ()
    """Of damage, and of the death that it led to; `true` and `lethal` too. Of a status, its polarity."""
    materials: tuple[str, ...] = ()
    via: int | None = None
    """The Weapon or item through which the actor acted."""


class Boost(NamedTuple):
    """A stat change that can be taken back."""

    key: object
    stat: str
    amount: int
    """Below 0 for a loss."""
    left: int
    """How much of a gain is not yet worn away."""
    ends: int = NEVER
    standing: bool = False
    """It lasts for as long as a rule covers the unit."""


class Unit:
    """A card in play: a fighter, or the gear that one carries. A game's subclass may keep more."""

    __slots__ = (
        "armor",
        "attack",
        "aura",
        "bearer",
        "boosts",
        "card",
        "counters",
        "doomed",
        "entered",
        "excess",
        "gear",
        "id",
        "last_hit",
        "life",
        "maximum",
        "player",
        "reprieved",
        "scars",
        "slot",
        "standing",
        "statuses",
    )

    def __init__(self, thing: int, card: CardSpec, player: int, slot: int, entered: int) -> None:
        self.id = thing
        self.card = card
        self.player = player
        self.slot = slot
        """Its place in board order, lowest first. What else it means is up to the game."""
        self.entered = entered
        """The turn on which it came under this player's control."""
        self.attack = card.attack
        self.aura = 0
        """Attack from standing rules."""
        self.armor = card.armor
        self.life = self.maximum = card.life
        self.boosts: tuple[Boost, ...] = ()
        self.statuses: dict[str, int] = {}
        """Each with a count that the game keeps. Replace it; never change it in place."""
        self.counters: Mapping[str, int] = _NO_COUNTERS
        """By name, which is empty for plain ones."""
        self.gear: tuple[int, ...] = ()
        self.bearer: int | None = None
        self.last_hit: Happening | None = None
        """What took it to no life, or doomed it."""
        self.excess = 0
        """How much of its last hit it had no Armor or Life left for."""
        self.doomed = False
        """It took lethal damage."""
        self.scars: tuple[tuple[int, int | None], ...] = ()
        """Damage that can't be healed: each amount, with its turn, or None if that is for good."""
        self.reprieved = False
        """Something is happening instead of its death."""
        self.standing: tuple[Standing, ...] = ()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.id = self.id
        twin.card = self.card
        twin.player = self.player
        twin.slot = self.slot
        twin.entered = self.entered
        twin.attack = self.attack
        twin.aura = self.aura
        twin.armor = self.armor
        twin.life = self.life
        twin.maximum = self.maximum
        twin.boosts = self.boosts
        twin.statuses = self.statuses
        twin.counters = self.counters
        twin.gear = self.gear
        twin.bearer = self.bearer
        twin.last_hit = self.last_hit
        twin.excess = self.excess
        twin.doomed = self.doomed
        twin.scars = self.scars
        twin.reprieved = self.reprieved
        twin.standing = self.standing
        return twin


class Seat:
    """What one player has."""

    __slots__ = ("board", "leader", "piles", "resources")

    def __init__(self, names: Iterable[str]) -> None:
        self.piles: dict[str, list[int]] = {name: [] for name in names}
        """Decks are top first."""
        self.resources: dict[str, int] = {}
        """What the game pays with, and the player's counters."""
        self.board: tuple[int, ...] = ()
        """Fighters in play, in board order."""
        self.leader: int | None = None
        """Alive or not."""

    def copy(self) -> "Seat":
        twin = Seat.__new__(Seat)
        twin.piles = {name: pile[:] for name, pile in self.piles.items()}
        twin.resources = self.resources.copy()
        twin.board, twin.leader = self.board, self.leader
        return twin


class Run:
    """One use of an ability, or the point of view from which a standing rule is read."""

    __slots__ = (
        "ability",
        "acted",
        "began",
        "declined",
        "event",
        "numbers",
        "paying",
        "player",
        "source",
        "vars",
    )

    def __init__(self, source: int, player: int, ability: CardAbility) -> None:
        self.source = source
        self.player = player
        self.ability = ability
        self.event: Happening | None = None
        self.vars: dict[int, Any] = {}
        self.numbers: int | None = None
        """What all its printed numbers count as, if the game overrides them."""
        self.paying = False
        """It is in the middle of a cost, which is never reversed."""
        self.acted = False
        self.declined = False
        self.began = 0
        """How long the turn's history was when it began."""

    def copy(self) -> "Run":
        twin = Run.__new__(Run)
        twin.source, twin.player, twin.ability = self.source, self.player, self.ability
        twin.event, twin.vars, twin.numbers = self.event, self.vars.copy(), self.numbers
        twin.paying, twin.acted, twin.declined = self.paying, self.acted, self.declined
        twin.began = self.began
        return twin

    def about(self, event: Happening) -> "Run":
        """A fresh run that answers an event."""
        twin = self.copy()
        twin.event = event
        twin.paying = twin.acted = twin.declined = False
        return twin


@dataclass(slots=True, eq=False)
class Standing:
    """A rule or a trigger, as one card or one `apply` step holds it up."""

    key: str
    """What it is indexed under."""
    rule: Any
    run: Run
    serial: int
    """Unique in the match; newer ones are higher."""
    applied: bool = False
    """It came from an `apply` step, and doesn't depend on its card."""
    once: bool = False
    giver: "Standing | None" = None
    """The `bestow` rule that it came from, and hangs on."""
    gifts: "dict[tuple[int, int], list[Standing]] | None" = field(default=None, init=False)
    """A memo of a `bestow` rule: what it gives each unit, under each controller."""


class Timer(NamedTuple):
    """Something to do when a duration ends."""

    tick: int
    """Twice the turn's number for its start, and one more for its end."""
    upheld_by: int | None
    """A card whose leaving play ends it early."""
    subject: int | None
    """A unit whose leaving play makes it needless."""
    frame: Frame
    is_loan: bool = False
    """It gives the subject back, which is its frame's first argument."""
