"""The duel's answers to the machine's questions."""

from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

from cardwright.engine import standing, statuses
from cardwright.engine.cards import CardAbility, CardSpec, Catalog, blank_card
from cardwright.engine.decisions import Move, Result, SetupError
from cardwright.engine.duel import board, changes, moves, triggers, turn
from cardwright.engine.duel.playing import SETTLE
from cardwright.engine.duel.reading import STATS
from cardwright.engine.duel.state import DuelState, DuelUnit
from cardwright.engine.duel.texts import LEADER, UNIT, DuelAbility, print_of
from cardwright.engine.duel.verbs import VERBS
from cardwright.engine.duel.wording import Wording
from cardwright.engine.state import Run, Unit

_SETS: WeakKeyDictionary[Catalog, tuple[Wording, frozenset[str], CardSpec]] = WeakKeyDictionary()


def _of_the_set(catalog: Catalog) -> tuple[Wording, frozenset[str], CardSpec]:
    """Its words, what its cards look back on (any may be made in mid-match), and a blank leader."""
    if catalog not in _SETS:
        wording = Wording(catalog.definition.get("words", {}))
        remembered = frozenset(kind for card in catalog.printed for kind in catalog.card(card.id).remembers)
        _SETS[catalog] = wording, remembered, blank_card(wording("Leader"), LEADER)
    return _SETS[catalog]


class DuelMatch(DuelState):
    __slots__ = ()

    verbs = VERBS
    stats = STATS

    def learn(self, catalog: Catalog) -> None:
        super().learn(catalog)
        self.wording, remembered, _ = _of_the_set(catalog)
        self.heard |= remembered
        self.remembered |= remembered

    def note(self, card: CardSpec) -> None:
        super().note(card)
        printed = print_of(card)
        self.places_matter |= printed.minds_places
        self.gives_powers |= printed.gives_powers
        self.has_duties |= printed.speaks_of_duties

    def add(self, card: CardSpec, player: int, zone: str) -> int:
        thing = super().add(card, player, zone)
        self.prints.append(
            printed := self.prints[-1] if thing and self.cards[thing - 1] is card else print_of(card)
        )
        if printed.text.dormant:
            board.wake(self, thing)
        return thing

    def deal(self, decks: Sequence[Sequence[CardSpec]], first: int | None) -> None:
        for player, deck in enumerate(decks):
            leaders = [card for card in deck if card.type == LEADER]
            if len(leaders) > 1:
                raise SetupError(
                    self.wording(f"deck {player + 1} has {len(leaders)} leaders, and a player has one")
                )
            self.seat_leader(leaders[0] if leaders else self.blank_leader(), player)
            for card in deck:
                if card.type != LEADER:
                    self.add(card, player, "deck")
            self.chance.shuffle(self.seats[player].piles["deck"])
        # Flipped even when the first player is given, so that the rest of a seed's luck stays the same.
        toss = self.chance.below(2)
        self.active = self.first_player = first = toss if first is None else first
        turn.open_hand(self, first, self.settings["starting_hand"])
        turn.open_hand(self, 1 - first, self.settings["starting_hand"] + self.settings["second_player_cards"])
        self.push(turn.start, 1, first)
        if self.settings["mulligan"]:
            self.push(turn.mulligan, 1 - first)
            self.push(turn.mulligan, first)

    def blank_leader(self) -> CardSpec:
        return _of_the_set(self.catalog)[2] if self.catalog else blank_card("Leader", LEADER)

    def seat_leader(self, card: CardSpec, player: int) -> DuelUnit:
        """Before any other card of that player enters play."""
        return board.enter(self, self.add(card, player, "hand"), player)

    def name(self, thing: int) -> str:
        name = super().name(thing)
        is_blank = self.cards[thing].id == f"blank-{LEADER}" and thing not in self.labels
        if not is_blank:
            return name
        owner = self.names[self.owners[thing]]
        return f"your {name.lower()}" if owner.lower() == "you" else f"{owner}'s {name.lower()}"

    def why_not(self, move: Move) -> str | None:
        return moves.why_not(self, move)

    def describe_move(self, move: Move) -> str:
        return moves.describe(self, move)

    def describe(self, answer: Any) -> str:
        if self.pending and self.pending.kind == "slot" and answer in self.pending.options:
            return moves.describe_place(self, answer)
        return super().describe(answer)

    def place_of(self, thing: int) -> object:
        return thing if thing in self.altered else super().place_of(thing)

    uphold = changes.uphold

    def is_on(self, source: int, ability: CardAbility) -> bool:
        if type(ability) is DuelAbility and ability.lent and self.owners[source] != self.active:
            return False
        if "have text" in self.rules and not ability.status:
            rule = standing.restriction(self, source, "have text")
            # Printed rules that take text away don't cancel each other.
            is_alike = any(entry.run.ability is ability for entry in self.rules["have text"])
            return rule is None or (is_alike and not rule.applied)
        return True

    hears = triggers.hears
    after_damage = triggers.after_damage

    def trigger_order(self, run: Run) -> tuple[int, int]:
        unit = self.last_seen(run.source)
        return (1, run.source) if unit is None else (0, unit.born)

    def checkpoint(self) -> None:
        """Nothing dies inside an ability."""
        if self.queue and not self.runs:
            triggers.between_abilities(self)
        if self.statuses_about and "immunity" in self.rules:
            for unit, status in statuses.immune_to_held(self):
                statuses.remove(self, unit, status)

    def judge(self) -> None:
        """With no trigger left to run, the dying die; then "after" triggers run; then a dead leader loses."""
        if (self.wounded and board.bury_the_dead(self)) or (
            self.postponed and triggers.resume_postponed(self)
        ):
            self.stack.append(SETTLE)
        elif self.seats[0].leader in self.perished or self.seats[1].leader in self.perished:
            self._mourn([player for player in (0, 1) if self.seats[player].leader in self.perished])

    def _mourn(self, losers: list[int]) -> None:
        if len(losers) == 2:
            self.finish(
                Result("draw", None, self.turn, "Both players lost together, so the match was a draw.")
            )
            return
        loser = losers[0]
        cause = f"{self.name(self.leader(loser).id)} died"
        if loser in self.decked:
            cause = f"{self.names[loser]} had no card to draw"
        self.finish(Result("win", 1 - loser, self.turn, f"{cause}, so {self.names[1 - loser]} won."))

    def user_of(self, thing: int) -> int | None:
        return None if self.cards[thing].type == UNIT else self.seats[self.owners[thing]].leader

    def is_dead(self, thing: int) -> bool:
        """It looks ahead to the deaths that are due."""
        unit = self.units.get(thing)
        return thing in self.perished or (unit is not None and board.is_dying(unit))

    def in_state(self, thing: int, state: str) -> bool:
        return state == "attacking" and self.fight[:1] == (thing,)

    def is_near(self, unit: Unit, relation: str, other: Unit) -> bool:
        return relation in ("adjacent", "beside") and board.is_next_to(self, unit, other)

    def stat_holder(self, unit: Unit, stat: str) -> Unit | None:
        return self.weapon(unit.player) if stat == "durability" and unit.gear else unit
