"""What a duel keeps beyond the common state."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from cardwright.engine.cards import CardSpec
from cardwright.engine.duel.texts import RELIC, Clause, Print, print_of
from cardwright.engine.duel.wording import Wording
from cardwright.engine.match import PILES, Match
from cardwright.engine.state import Happening, Standing, Unit
from cardwright.model.switches import builtin_switches

MANA, SLOTS = "mana", "mana slot"
_PLAIN = Wording({})


class Change(NamedTuple):
    """One change to a stat of a card."""

    key: int
    """What a timer ends it by; 0 if it is for good."""
    stat: str
    amount: int
    sets: bool = False


class Gift(NamedTuple):
    """Abilities that a card was given, or a keyword that it `lost`."""

    key: int
    clauses: tuple[Clause, ...] = ()
    lost: str | None = None
    single: object = None
    """The abilities, if they don't stack."""


class DuelUnit(Unit):
    """A leader, a unit, a weapon, a relic or a spell being cast; or a card in a pile that has been changed.

    A weapon's `bearer` is its leader. A relic or a spell is its own, which keeps it from being a fighter.
    """

    __slots__ = ("attacks", "bonus", "born", "borrowed", "changes", "full", "gifts", "silenced", "text")

    def __init__(self, thing: int, card: CardSpec, player: int, slot: int, entered: int) -> None:
        Unit.__init__(self, thing, card, player, slot, entered)
        printed = print_of(card)
        self.text = printed.text
        self.life = self.maximum = self.full = printed.life
        """`full` is its maximum before any change."""
        self.bonus = 0
        """Health from standing rules."""
        self.changes: tuple[Change, ...] = ()
        self.gifts: tuple[Gift, ...] = ()
        self.silenced = False
        self.attacks = 0
        """How many it has made in its controller's latest turn."""
        self.born = 0
        """Lower for a card that has been in play longer."""
        self.borrowed = False
        """It is its controller's for this turn only."""

    def copy(self) -> Self:
        twin = Unit.copy(self)
        twin.text, twin.full, twin.bonus, twin.changes = self.text, self.full, self.bonus, self.changes
        twin.gifts, twin.silenced, twin.attacks = self.gifts, self.silenced, self.attacks
        twin.born, twin.borrowed = self.born, self.borrowed
        return twin


class DuelState(Match):
    """Every attribute here is replaced whole, never changed in place, so a clone may share it.

    A card's owner is whoever last controlled it. A seat's `board` is its leader, and then its row.
    """

    __slots__ = (
        "altered", "attackers", "countered", "decked", "fatigue", "fight", "has_duties", "powered",
        "places_matter", "playing", "postponed", "prints", "wording", "gives_powers",
    )  # fmt: skip

    game = "duel"
    switches = builtin_switches("duel")
    piles = {**PILES, "relics": "deck"}
    """That of `relics` stays empty, since they are in play."""
    unit_type = DuelUnit
    stats_go_negative = True
    life_stat = "health"

    if TYPE_CHECKING:
        units: dict[int, DuelUnit]  # type: ignore[assignment]
        gone: dict[int, DuelUnit]  # type: ignore[assignment]

        def last_seen(self, thing: int) -> DuelUnit | None: ...

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.prints: list[Print] = []
        """For each thing, as `cards` is."""
        self.altered: Mapping[int, DuelUnit] = {}
        """The cards in a hand or a deck that are not as printed."""
        self.fatigue = (0, 0)
        """How many draws each player has failed."""
        self.decked: frozenset[int] = frozenset()
        """The players who have lost by failing to draw."""
        self.playing: int | None = None
        """The card that is being played."""
        self.countered = False
        """A trigger has stopped that card from taking effect."""
        self.attackers = 0
        """How many units have attacked this turn."""
        self.fight: tuple[int, ...] = ()
        """The attacker and the defender, while an attack lasts."""
        self.postponed: tuple[tuple[Standing, Happening], ...] = ()
        """The "after" triggers that wait for the dead to be gone."""
        self.places_matter = False
        """Some card of this match asks where units stand, so players are asked too."""
        self.powered: tuple[int, ...] = ()
        """The cards in play that print an ability to pay for, and maybe some that have left."""
        self.gives_powers = self.has_duties = False
        """Some card of this match speaks of giving an ability to pay for; of a duty to attack."""
        self.wording = _PLAIN
        for seat in self.seats:
            seat.resources.update({MANA: 0, SLOTS: 0})

    def leader(self, player: int) -> DuelUnit:
        """It stays in play to the end, even if it is dead."""
        return self.units[self.seats[player].board[0]]

    def row(self, player: int) -> tuple[int, ...]:
        """A player's units, from left to right."""
        return self.seats[player].board[1:]

    def weapon(self, player: int) -> DuelUnit | None:
        gear = self.leader(player).gear
        return self.units[gear[0]] if gear else None

    def relics_of(self, player: int) -> list[int]:
        return [unit.id for unit in self.units.values() if unit.card.type == RELIC and unit.player == player]

    def off_board(self, thing: int) -> DuelUnit:
        known = self.altered.get(thing) or self.gone.get(thing)
        return known or DuelUnit(thing, self.cards[thing], self.owners[thing], 0, 0)

    def controller(self, thing: int) -> int:
        return self.owners[thing]

    def card_state(self, thing: int) -> DuelUnit:
        """A card as it stands, wherever it is. Change only one that is in play."""
        return self.units.get(thing) or self.off_board(thing)

    def is_quiet(self) -> bool:
        """Whether there is surely nothing to settle, which is quicker to see than to go through."""
        return not (
            self.wounded or self.raised or self.interrupts or self.postponed or self.spent or self.boosted
            or self.decked or "stat bonus" in self.rules or "immunity" in self.rules
        )  # fmt: skip

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def part_from_clones(self) -> None:
        super().part_from_clones()
        self.prints = self.prints[:]

    def worded(self, sentence: str) -> str:
        return self.wording(sentence)

    def stat_name(self, stat: str) -> str:
        return self.wording.name(stat)
