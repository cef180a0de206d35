"""How an Iron Druid position looks to a bot. A move made during combat is scored once its damage is dealt."""

from collections.abc import Container
from functools import lru_cache
from typing import Any

from cardwright.effects import rules
from cardwright.engine.cards import CardAbility, CardSpec
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.idc.attacks import DONE
from cardwright.engine.idc.roles import MINIONS
from cardwright.engine.idc.spells import PASS
from cardwright.engine.idc.state import (
    ATTACK,
    BLOCK,
    DAMAGE,
    FIRST_SPELLS,
    PLAY,
    SECOND_SPELLS,
    THIRD_SPELLS,
    IdcState,
)
from cardwright.engine.state import NEVER, Unit
from cardwright.playtest.bots.appraisal import status_worth
from cardwright.playtest.bots.counters import counters_worth
from cardwright.playtest.bots.idc_timing import can_wait, timely
from cardwright.playtest.bots.judgement import Guess, Judgement, Line, Shortlist, each, is_arrival_heard
from cardwright.playtest.bots.lasting import rules_in_favor
from cardwright.playtest.bots.lookahead import spread

_DEAD_GOD, _GOD_HEALTH, _GOD_IN_DANGER, _LOW_HEALTH = 100_000, 90, 60, 8
_MINION, _ATTACK, _HEALTH, _ABILITY, _ITEM = 150, 70, 55, 50, 300
_WOUND_BEYOND_DEATH = 10
_PASSING_ATTACK = 15
_CARD, _RULE = 110, 110
_KEPT_FOR_LATER = 52
"""The percentage of its worth that a minion has in hand, since it will be as good next turn."""
_NEXT_DRAW = 32
"""The top card of the deck counts for one part in so many of what it would add to the hand."""
_MAGIC_BEFORE_COMBAT, _MAGIC, _COUNTER = 35, 8, 35
_MOST_BLOCKS_TRIED, _MOST_PARTIES, _LONE_ATTACKERS = 2, 4, 1
_CROWD = 17
_PATIENT_TURNS = 12
_WHIM, _SAVING = 350, 150


class _Idc(Judgement):
    def score(self, match: IdcState, player: int) -> int:
        total = _god(match, player) - _god(match, 1 - player)
        total += _forces(match, player) * _caution(match, player) // 100 - _forces(match, 1 - player)
        before_combat = match.phase in (PLAY, FIRST_SPELLS)
        if match.applied or match.timers:
            total += rules_in_favor(match, player, _RULE, beyond_this_turn=match.phase == THIRD_SPELLS)
        piles = match.seats[player].piles
        total += sum(map(_quality, map(match.cards.__getitem__, piles["hand"])))
        if piles["deck"]:
            total += _quality(match.cards[piles["deck"][0]]) // _NEXT_DRAW
        magic = _MAGIC_BEFORE_COMBAT if before_combat else _MAGIC
        for seat, sign in ((player, 1), (1 - player, -1)):
            for name, amount in match.seats[seat].resources.items():
                total += sign * amount * (magic if name == "magic" else _COUNTER)
        return total

    def shortlist(self, match: IdcState, decision: Decision) -> Shortlist:
        options = decision.options
        if decision.kind != "move":
            return Shortlist([each(options)])
        if match.phase == ATTACK:
            parties = _war_parties(match, options)
            return Shortlist([_all_or_none(parties) if _is_a_crowd(match) else parties])
        if match.phase == DAMAGE or (match.phase == BLOCK and _is_a_crowd(match)):
            return Shortlist([each([self.habit(match, decision)])])
        if match.phase == BLOCK:
            ranked = sorted(options, key=lambda move: -_block_appeal(match, move))
            return Shortlist([each(ranked[:_MOST_BLOCKS_TRIED])])
        if match.phase == PLAY:
            return Shortlist([each(options)], whim=_WHIM)
        return Shortlist([each(timely(match, decision.player, options[:-1]))], PASS)

    def guess(self, match: IdcState, move: Move) -> Guess | None:
        if move.verb != "play" or move.card is None:
            return None
        card = match.cards[move.card]
        if card.type not in MINIONS or _acts_on_arrival(card):
            return None
        gain = (
            (_minion(card.attack, card.life, len(card.lines)) - _CARD) * _caution(match, match.active) // 100
        )
        return Guess(gain - _quality(card), not is_arrival_heard(match))

    def credit(self, match: IdcState, move: Move, used: Container[CardAbility], waited: int) -> int:
        """A try in mid-fight is scored after it, when magic seems cheap. Other Spells are waiting for it."""
        if match.phase != SECOND_SPELLS or move.verb != "cast" or match.pending is None:
            return 0
        spell, left = self.abilities(match, move)[0], match.seats[match.pending.player].resources["magic"]
        offered = [ability for other in match.pending.options for ability in self.abilities(match, other)]
        is_in_the_way = spell in used and any(
            other.price > left - spell.price and other not in used and can_wait(other) for other in offered
        )
        return (_MAGIC - _MAGIC_BEFORE_COMBAT) * spell.price - _SAVING * is_in_the_way

    def is_at_stake(self, match: IdcState, thing: int) -> bool:
        if match.phase != SECOND_SPELLS or not match.attackers or match.units[thing].bearer is not None:
            return True
        is_blocking = any(thing == blocker for blocker, _ in match.blocks)
        return is_blocking or thing in match.attackers or thing == match.god(1 - match.active)

    def likeness(self, match: IdcState, thing: int) -> object:
        unit = match.units[thing]
        if match.applied or unit.gear or unit.statuses or unit.counters or unit.bearer is not None:
            return thing
        if match.phase == SECOND_SPELLS and match.blocks:
            return thing
        return unit.card, unit.player, unit.attack, unit.life, unit.maximum, thing in match.attackers

    def is_settled(self, match: IdcState, decision: Decision) -> bool:
        fighting = match.phase in (ATTACK, BLOCK, DAMAGE) or (
            match.phase == SECOND_SPELLS and match.attackers
        )
        return decision.kind == "move" and not fighting

    def is_routine(self, match: IdcState, decision: Decision) -> bool:
        return decision.kind == "move"

    def habit(self, match: IdcState, decision: Decision) -> Any:
        options = decision.options
        if decision.kind != "move":
            return options[0]
        if match.phase == BLOCK:
            options = (*options[:_CROWD], options[-1]) if _is_a_crowd(match) else options
            return max(options, key=lambda move: _block_appeal(match, move))
        if match.phase == DAMAGE:
            enough = max(0, match.stat(options[0].card, "health"))
            return next((move for move in options if move.target == enough), options[0])
        # Passing, or being done with attackers.
        return options[-1]


@lru_cache(maxsize=4096)
def _acts_on_arrival(card: CardSpec) -> bool:
    is_heard = not card.hears.isdisjoint(("play", "enter"))
    return is_heard or any(isinstance(node, rules.StatBonus | rules.PlayTerms) for node in card.nodes)


def _caution(match: IdcState, player: int) -> int:
    """Attacks are optional, so two careful players would stall: its own losses count for ever less."""
    return max(30, 85 - 2 * max(0, match.turn - _PATIENT_TURNS)) if match.active == player else 100


def _minion(attack: int, health: int, abilities: int) -> int:
    return _MINION + _ATTACK * max(0, attack) + _HEALTH * health + _ABILITY * abilities


@lru_cache(maxsize=4096)
def _quality(card: CardSpec) -> int:
    """What a card in hand is worth beyond any other."""
    if not card.life:
        return 0
    return _minion(card.attack, card.life, len(card.lines)) * _KEPT_FOR_LATER // 100 - _CARD


def _war_parties(match: IdcState, options: tuple[Move, ...]) -> list[Line]:
    """Nobody, everybody and the strongest few; and the second strongest alone."""
    able = [move for move in options if move.card is not None]
    able.sort(key=lambda move: -_might(match.units[move.card or 0]))
    parties = [(*able[:size], DONE) for size in range(0 if DONE in options else 1, len(able) + 1)]
    different = {match.cards[move.card or 0]: move for move in reversed(able)}
    alone = [(move, DONE) for move in able[1:] if move in different.values()]
    return [*spread(parties, _MOST_PARTIES), *alone[:_LONE_ATTACKERS]]


def _is_a_crowd(match: IdcState) -> bool:
    """Only tokens make one. Playing out every way to fight it would take minutes."""
    return len(match.seats[0].board) + len(match.seats[1].board) > 2 * _CROWD


def _all_or_none(parties: list[Line]) -> list[Line]:
    return list(dict.fromkeys((parties[0], max(parties, key=len))))


def _might(unit: Unit) -> int:
    return unit.attack + unit.aura + unit.life


def _block_appeal(match: IdcState, move: Move) -> int:
    """A guess from the two fighters' stats alone: kill it, and live."""
    if move.card is None or move.target is None:
        return 0
    blocker, attacker = match.units[move.card], match.units[move.target]
    others = [match.stat(other, "attack") for other, held in match.blocks if held == move.target]
    left, threat = attacker.life - sum(others), attacker.attack + attacker.aura
    kills = 0 < left <= blocker.attack + blocker.aura
    dies = threat >= blocker.life
    appeal = 3 * kills * _might(attacker) - (1 if others else 2) * dies * _might(blocker)
    return appeal + (threat if not others else 1 if left > 0 else -1)


def _god(match: IdcState, player: int) -> int:
    god = match.units.get(match.god(player))
    if god is None or god.doomed:
        return -_DEAD_GOD
    worth = _GOD_HEALTH * god.life - _GOD_IN_DANGER * max(0, _LOW_HEALTH - god.life)
    return worth - _DEAD_GOD * (god.life <= 0)


def _forces(match: IdcState, player: int) -> int:
    seat, units = match.seats[player], match.units
    total = _CARD * len(seat.piles["hand"])
    for thing in seat.board:
        unit = units[thing]
        if unit.statuses and unit.life > 0:
            total += sum(status_worth(match.statuses, s) for s in unit.statuses if s in match.statuses.names)
        if unit.counters and unit.life > 0:
            total += counters_worth(match, unit)
        if thing == seat.leader:
            total += _ITEM * len(unit.gear)
        elif unit.life <= 0 or unit.doomed:
            # As good as dead, but the nearer to 1 the easier to save.
            total += 0 if unit.doomed else max(0, _WOUND_BEYOND_DEATH * (3 + unit.life))
        else:
            attack, health = unit.attack + unit.aura, unit.life
            for boost in unit.boosts:
                if boost.ends != NEVER and boost.stat == "attack":
                    attack -= boost.amount
                    total += _PASSING_ATTACK * boost.amount * (match.phase != THIRD_SPELLS)
                elif boost.ends != NEVER and boost.amount > 0:
                    health -= boost.left
            total += _minion(attack, health, len(unit.card.lines)) + _ITEM * len(unit.gear)
    return total


JUDGEMENT = _Idc()
