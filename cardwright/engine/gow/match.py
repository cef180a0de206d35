"""Gems of War's answers to the machine's questions."""

from collections.abc import Sequence

from cardwright.effects.expressions import Has, Near, Ref, Selector, Units
from cardwright.effects.steps import Choose, Damage
from cardwright.effects.walk import walk
from cardwright.engine import boosts, standing, zones
from cardwright.engine.cards import CardSpec, blank_card
from cardwright.engine.decisions import Move, Result, SetupError
from cardwright.engine.gow import actions, board, gems, statuses, turn
from cardwright.engine.gow.board import FRONT, HERO
from cardwright.engine.gow.state import Area, GowState, GowUnit
from cardwright.engine.gow.verbs import VERBS
from cardwright.engine.state import Happening, Run, Unit
from cardwright.engine.stats import COMMON
from cardwright.engine.statuses import remove

_OF_THE_HERO = ("life", "armor", "strength", "gems")
_ONE_PLACE = ("opposing", "ahead", "behind")
_CURED_BY = {"stun": "attack", "mana burn": "spell"}


class GowMatch(GowState):
    __slots__ = ()

    game = "gow"
    verbs = VERBS
    stats = {**COMMON, "breaking point": COMMON["life"], "gems": lambda _, unit: len(unit.gems)}
    recycles_gear = True

    def deal(self, decks: Sequence[Sequence[CardSpec]], first: int | None) -> None:
        for player, deck in enumerate(decks):
            heroes = [card for card in deck if card.type == "hero"]
            if len(heroes) > 1:
                raise SetupError(f"deck {player + 1} has {len(heroes)} Heroes, and a player has only one")
            self.seat_hero(heroes[0] if heroes else self.blank_hero(), player)
            for card in deck:
                if card.type != "hero":
                    self.add(card, player, "gem deck" if card.type == "gem" else "deck")
            piles = self.seats[player].piles
            self.chance.shuffle(piles["deck"])
            self.chance.shuffle(piles["gem deck"])
            for thing in piles["deck"][: self.settings["starting_hand"]]:
                zones.put(self, thing, "hand")
        # Flipped even when the first player is given, so that the rest of a seed's luck stays the same.
        toss = self.chance.below(2)
        self.first_player = toss if first is None else first
        self.push(turn.start, 1, self.first_player)

    def blank_hero(self) -> CardSpec:
        return blank_card("Hero", "hero", life=self.settings["hero_life"])

    def seat_hero(self, card: CardSpec, player: int) -> Unit:
        seat = self.seats[player]
        seat.leader, seat.resources["ap"] = self.add(card, player, "hand"), 0
        return zones.enter(self, seat.leader, player, HERO)

    def why_not(self, move: Move) -> str | None:
        return actions.why_not(self, move)

    def describe_move(self, move: Move) -> str:
        return actions.describe(self, move)

    uphold = boosts.refresh
    is_on = gems.is_on
    can_hold = statuses.can_hold
    wards_off = statuses.wards_off
    after_status = statuses.after_status

    def checkpoint(self) -> None:
        """Deaths, stepping up, and the statuses that end by themselves, until nothing more changes."""
        seats = self.seats
        while True:
            changed = self.wounded and self._bury_the_dead()
            about = self.statuses_about
            if about and ("enchant" in about or "immunity" in self.rules):
                changed = statuses.drop_outgrown(self) or changed
            first, second = self.layouts
            if (
                first.board is not seats[0].board
                or second.board is not seats[1].board
                or first.risers
                or second.risers
            ):
                changed = board.step_up(self) or changed
            if not changed:
                return
            if self.boosted or "stat bonus" in self.rules:
                boosts.refresh(self)
            self.budget -= 1
            if self.interrupts or self.budget < 0:
                return

    def _bury_the_dead(self) -> bool:
        self.wounded = False
        dead = [
            unit for unit in self.units.values() if (unit.life <= 0 or unit.doomed) and not unit.reprieved
        ]
        if dead:
            dead.sort(key=lambda unit: (unit.player != self.active, unit.slot))
            zones.destroy(self, [unit.id for unit in dead])
        return bool(dead)

    def judge(self) -> None:
        if self.seats[0].board and self.seats[1].board:
            return
        winner = 1 - self.active if self.seats[1 - self.active].board else self.active
        reason = f"{self.names[winner]} won: the other side had no units left."
        if not self.seats[winner].board:
            reason = (
                f"{self.names[winner]} won: neither side had a unit left, and a tie goes to the turn player."
            )
        self.finish(Result("win", winner, self.turn, reason))

    def read_stat(self, thing: int, name: str) -> int:
        unit, kind = self.last_seen(thing), self.cards[thing].type
        if kind == "weapon":
            if name in _OF_THE_HERO:
                return 0 if unit is None or unit.bearer is None else super().read_stat(unit.bearer, name)
        elif name == "breaking point" or (name == "attack" and kind == "hero"):
            weapon = None if unit is None else self.weapon(unit)
            if unit is None or weapon is None:
                return 0
            return weapon.life if name != "attack" else max(0, weapon.attack + weapon.aura + unit.aura)
        return super().read_stat(thing, name)

    def stat_holder(self, unit: Unit, stat: str) -> Unit | None:
        if unit.bearer is not None:
            return unit if stat in ("attack", "breaking point") else self.units.get(unit.bearer)
        if stat == "breaking point" or (stat == "attack" and unit.slot == HERO):
            return self.units.get(unit.gear[0]) if unit.gear else None
        return unit

    def stat_name(self, stat: str) -> str:
        return stat.title()

    def may_gain(self, unit: Unit, stat: str) -> bool:
        if stat == "attack" and "entangle" in self.wielder(unit).statuses and self.is_usual("entangle"):
            self.tell("{0} was Entangled, and gained no Attack.", self.wielder(unit).id)
            return False
        return True

    def has(self, thing: int, aspect: str, value: str) -> bool:
        if aspect == "type":
            return self.cards[thing].type == value
        if aspect == "kingdom":
            return self.cards[thing].kingdom == value
        unit = self.last_seen(thing)
        if unit is None:
            return False
        if unit.slot == HERO:
            return value == "front" and bool(board.layout(self, unit.player).gaps)
        return board.in_row(self.geometry, unit, value)

    def is_near(self, unit: Unit, relation: str, other: Unit) -> bool:
        return board.is_near(self, unit, relation, other)

    def place_of(self, thing: int) -> object:
        return self._holder(thing).id if self.zones[thing] == "attached" else super().place_of(thing)

    def _holder(self, gem: int) -> GowUnit:
        return next(unit for unit in self.units.values() if gem in unit.gems)

    def detach(self, thing: int) -> None:
        for unit in self.units.values():
            if thing in unit.gems:
                place = unit.gems.index(thing)
                unit.gems = unit.gems[:place] + unit.gems[place + 1 :]
                return

    def strip(self, unit: Unit) -> None:
        for gem in self.gone[unit.id].gems:
            zones.recycle(self, gem)

    def home(self, thing: int) -> str:
        return "gem deck" if self.cards[thing].type == "gem" else "deck"

    def struck(self, run: Run, step: Damage, targets: Sequence[int]) -> Sequence[int]:
        units = [self.wielder(self.units[thing]) for thing in targets if thing in self.units]
        if not step.carry_over:
            is_column = isinstance(targets, Area) and targets.is_column
            hits = self.settings["mythic_column_hits"] if is_column else 1
            return [u.id for u in units for _ in range(hits if u.card.rarity == "mythic" else 1)]
        if isinstance(targets, Area):
            return (*targets, *targets.beyond)
        wording, is_group = _wording(run, step)
        if len(units) == 1 and units[0].slot >= FRONT and not is_group:
            column = board.column_area(
                self, units[0].player, self.geometry.column_of(units[0].slot), lambda _: True
            )
            says_troop = Has("type", "troop") in walk(wording)
            return (*column[column.index(units[0].id) :], *(() if says_troop else column.beyond))
        return [unit.id for unit in sorted(units, key=lambda unit: unit.slot == HERO)]

    def damage_factor(self, hit: Happening) -> int:
        marked = hit.target is not None and "hunter's mark" in self.units[hit.target].statuses
        counts = marked and "attack" in hit.causes and self.is_usual("hunter's mark")
        return self.settings["hunters_mark_multiplier"] if counts else 1

    def in_state(self, thing: int, state: str) -> bool:
        return thing in self.paid if state == "spent" else super().in_state(thing, state)

    def negates(self, hit: Happening) -> bool:
        unit = None if hit.target is None else self.units[hit.target]
        if unit is None or "barrier" not in unit.statuses or not self.is_usual("barrier"):
            return False
        keywords = ("ignore barrier", *["attack past barrier"] * ("attack" in hit.causes))
        if "past barrier" in hit.causes or (
            hit.actor is not None and any(standing.permitted(self, hit.actor, each) for each in keywords)
        ):
            return False
        self.tell("A Barrier stopped {size} damage to {0}.", unit.id, size=hit.amount)
        remove(self, unit, "barrier", hit.actor)
        return True

    def after_damage(self, hit: Happening) -> None:
        unit = None if hit.target is None else self.units[hit.target]
        # A hit that kills cures nothing, so Stun still stops a death Trait.
        if unit is not None and unit.statuses and unit.life > 0:
            for status, cause in _CURED_BY.items():
                if cause in hit.causes:
                    statuses.end(self, unit, status, hit.actor)

    def granted(self, player: int, resource: str, change: int) -> int:
        if resource != "ap":
            return change
        if player != self.active or self.phase == "dawn":
            owed = list(self.ap_owed)
            owed[player] += change
            self.ap_owed = (owed[0], owed[1])
            self.tell(
                "{player} will have {change:+} AP next turn.", player=player, change=change, event="resource"
            )
            return 0
        before, self.ap_total = turn.ap_within_limits(self, self.ap_total), self.ap_total + change
        return turn.ap_within_limits(self, self.ap_total) - before


def _wording(run: Run, step: Damage) -> tuple[Selector, bool]:
    """The selector that some damage's targets came from, and whether it names a group, however small now."""
    selector = step.to
    for node in walk(run.ability.part):
        if isinstance(node, Choose) and step.to == Ref(node.var):
            if node.pick != "all":
                return node.among, False
            selector = node.among
    placed = any(isinstance(node, Near) and node.relation in _ONE_PLACE for node in walk(selector))
    return selector, isinstance(selector, Units) and not placed
