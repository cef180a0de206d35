"""What a match of this game holds besides the core's state, and how it answers the core's questions."""

from collections.abc import Mapping
from typing import Any

from cardwright.effects.abilities import Continuous, Skill
from cardwright.engine import boosts, standing, statuses, zones
from cardwright.engine.cards import CardAbility, CardSpec
from cardwright.engine.chance import Chance
from cardwright.engine.decisions import Move, Result, known_move
from cardwright.engine.idc.roles import MINIONS, Power, Role, role_of
from cardwright.engine.match import PILES, Match
from cardwright.engine.state import Unit
from cardwright.model.switches import builtin_switches

PLAY, ATTACK, BLOCK, DAMAGE = "play", "attack", "block", "damage"
FIRST_SPELLS, SECOND_SPELLS, THIRD_SPELLS = "first spell", "second spell", "third spell"
SPELL_PHASES = (FIRST_SPELLS, SECOND_SPELLS, THIRD_SPELLS)

RESOLVING = "resolving"
"""The pile of a visitation or an item whose directions are being followed."""


class IdcState(Match):
    __slots__ = (
        "attackers", "blocks", "blocks_made", "countered", "menus", "must_cover", "powers", "roles",
        "split", "undecided", "withdrawn",
    )  # fmt: skip

    switches = builtin_switches("idc")
    game = "idc"
    piles = {**PILES, RESOLVING: "deck"}
    resource_names = {"magic": "magic"}
    stats_go_negative = True
    life_stat = "health"
    leaders_resist = True

    def __init__(
        self,
        rules: Mapping[str, Any] | None = None,
        chance: Chance | None = None,
        *,
        log: bool = False,
        asks_all: bool = False,
    ) -> None:
        super().__init__(rules, chance, log=log, asks_all=asks_all)
        self.roles: list[Role] = []
        self.powers: list[dict[Move, Power]] = []
        """For each thing: its role, and the moves that use its Spells and Skills."""
        self.menus: tuple[tuple[Move, ...], tuple[Move, ...]] = ((), ())
        """What each player was last offered in a spell phase, if nothing has happened since."""
        self.attackers: tuple[int, ...] = ()
        self.blocks: tuple[tuple[int, int], ...] = ()
        """Each blocker with its attacker. Like `attackers`, it stays as declared until the turn ends."""
        self.blocks_made = False
        self.withdrawn: frozenset[int] = frozenset()
        """Attackers and blockers that have left play, changed sides or been taken out of combat since."""
        self.countered: tuple[bool, ...] = ()
        """For each Spell or Skill that waits for an answer, oldest first: whether it has been stopped."""
        self.undecided: tuple[tuple[int, tuple[int, ...]], ...] = ()
        """While blocks are declared: each minion still to be placed, with the attackers it may block."""
        self.must_cover = 0
        self.split = (0, 0, 0)
        """While damage is shared out: the dealer, the next of its opponents, and the damage left."""
        for seat in self.seats:
            seat.resources["magic"] = 0

    def add(self, card: CardSpec, player: int, zone: str) -> int:
        thing = super().add(card, player, zone)
        role = role_of(card)
        self.roles.append(role)
        powers = {}
        for power in role.powers:
            powers[known_move(power.verb, thing, power.ability.number)] = power
        self.powers.append(powers)
        return thing

    def part_from_clones(self) -> None:
        super().part_from_clones()
        self.roles, self.powers = self.roles[:], self.powers[:]

    def seat_god(self, thing: int, player: int) -> None:
        self.seats[player].leader = thing
        zones.enter(self, thing, player, 0)

    def god(self, player: int) -> int:
        god = self.seats[player].leader
        assert god is not None
        return god

    def minions(self, player: int) -> list[int]:
        seat = self.seats[player]
        return [thing for thing in seat.board if thing != seat.leader]

    def last_slot(self) -> int:
        """Board order is the order of arrival."""
        self.serial += 1
        return self.serial

    def fighting(self) -> list[int]:
        """The attackers that are still in the fight."""
        return [thing for thing in self.attackers if thing not in self.withdrawn]

    def relies_on(self, thing: int, keyword: str) -> bool:
        """Whether a unit has a keyword, at the moment when that makes a difference."""
        entry = standing.permission(self, thing, keyword) if keyword in self.rules else None
        if entry is not None and not entry.once:
            standing.used(self, entry)
        return entry is not None

    def is_new(self, unit: Unit, keyword: str) -> bool:
        """Whether a card arrived this turn, and lacks the keyword that excuses that."""
        return unit.entered == self.turn and not standing.permitted(self, unit.id, keyword)

    def is_on(self, source: int, ability: CardAbility) -> bool:
        if "have text" in self.rules and ability.prefix is None:
            rule = standing.restriction(self, source, "have text")
            # Printed rules that take text away don't cancel each other.
            is_alike = any(entry.run.ability is ability for entry in self.rules["have text"])
            return rule is None or (is_alike and not rule.applied)
        unit = self.last_seen(source) if type(ability.prefix) is Skill else None
        if unit is None:
            return True
        if standing.restriction(self, source if unit.bearer is None else unit.bearer, "activate"):
            return False
        at_once = type(ability.part) is Continuous or ability in self.roles[source].greetings
        return at_once or not self.is_new(unit, "act at once")

    uphold = boosts.refresh

    def checkpoint(self) -> None:
        """Nothing dies here: damage waits for its phase. But whoever has left is out of the fight."""
        for thing in self.attackers:
            if thing not in self.seats[self.active].board:
                self.withdrawn |= {thing}
        for thing, _ in self.blocks:
            if thing not in self.seats[1 - self.active].board:
                self.withdrawn |= {thing}
        if self.statuses_about and (outgrown := statuses.immune_to_held(self)):
            for unit, status in outgrown:
                statuses.remove(self, unit, status)
            boosts.refresh(self)

    def judge(self) -> None:
        if self.seats[0].leader not in self.units or self.seats[1].leader not in self.units:
            self.mourn([player for player in (0, 1) if self.seats[player].leader not in self.units])

    def mourn(self, losers: list[int]) -> None:
        """End the match with the death of these players' gods."""
        if len(losers) == 2:
            self.finish(Result("draw", None, self.turn, "Both gods died together, so the match was a draw."))
            return
        winner = 1 - losers[0]
        reason = f"{self.name(self.god(losers[0]))} died, so {self.names[winner]} won."
        self.finish(Result("win", winner, self.turn, reason))

    def has(self, thing: int, aspect: str, value: str) -> bool:
        if aspect == "type":
            own = self.cards[thing].type
            return own == value or (value == "minion" and own in MINIONS)
        # Where there are no statuses, a buff is the positive one and a debuff the negative.
        unit = self.last_seen(thing) if aspect == "status" and value in ("positive", "negative") else None
        sign = 1 if value == "positive" else -1
        return unit is not None and any(b.amount * sign > 0 and not b.standing for b in unit.boosts)

    def _in_combat(self, thing: int) -> bool:
        """One that has left play answers as it last stood; one that came back is a newcomer."""
        return thing not in self.withdrawn or thing not in self.units

    def in_state(self, thing: int, state: str) -> bool:
        if state == "blocking":
            return any(thing == blocker for blocker, _ in self.blocks) and self._in_combat(thing)
        if thing not in self.attackers or not self._in_combat(thing):
            return False
        if state == "attacking":
            return True
        return self.blocks_made and (state == "blocked") == any(thing == held for _, held in self.blocks)

    def is_near(self, unit: Unit, relation: str, other: Unit) -> bool:
        pair = {"blocking": (unit.id, other.id), "blocked by": (other.id, unit.id)}.get(relation)
        return pair in self.blocks and self._in_combat(unit.id) and self._in_combat(other.id)

    def restock(self, player: int) -> bool:
        piles = self.seats[player].piles
        if not piles["discard"]:
            return False
        for thing in piles["discard"][:]:
            zones.put(self, thing, "deck")
        self.chance.shuffle(piles["deck"])
        self.tell("{player} shuffled the discard pile into a new deck.", player=player, event="shuffle")
        return True
