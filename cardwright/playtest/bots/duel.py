"""How a duel's position looks to a bot."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache

from cardwright.effects import rules as r
from cardwright.effects.expressions import Ref
from cardwright.engine import buffs, reading
from cardwright.engine.cards import CardAbility
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.duel import board, changes, combat
from cardwright.engine.duel.gifts import may
from cardwright.engine.duel.moves import END_TURN
from cardwright.engine.duel.state import MANA, SLOTS, DuelState
from cardwright.engine.duel.texts import RELIC, SPELL, UNIT
from cardwright.engine.match import Match
from cardwright.engine.state import Standing
from cardwright.playtest.bots import duel_worth
from cardwright.playtest.bots.appraisal import rule_worth
from cardwright.playtest.bots.judgement import Judgement, Shortlist, each

_LIFE, _LOW_LIFE, _IN_DANGER = 60, 14, 7
_ATTACK_TO_COME = 40
"""Less than a point of damage, so that an attack is always better made than kept."""
_KILL_IN_SIGHT, _DEATH_IN_SIGHT = 50_000, 1200
_CARD, _CARD_A_MANA, _HIDDEN_CARD = 110, 50, 160
_FULL_HAND = 2
"""With so little room left, the next cards would be lost."""
_SLOT, _RULE, _CHANGE_IN_A_PILE = 330, 90, 45
_KEPT_COST, _KEPT_SHARE = 3, 3
_FRESH_TURNS = 4
_STALE_A_TURN, _STALEST = 15, 95
"""Percentages of a spell's worth in hand."""


class _Duel(Judgement):
    def score(self, match: DuelState, player: int) -> int:
        ending = _ending(match)
        total = _life(match, player) - _life(match, 1 - player)
        for unit in match.units.values():
            worth = duel_worth.in_play(match, unit, ending)
            total += worth if (unit.player == player) != unit.borrowed else -worth
        if match.active == player:
            total += _attacks_to_come(match, player) + _plays_to_come(match, player)
        if _is_threatened(match, player):
            total -= _DEATH_IN_SIGHT
        if match.applied or match.timers or match.altered:
            total += _rules(match, player) + _changes_in_piles(match, player)
        own, other = match.seats[player], match.seats[1 - player]
        kept = _hand(match, player) - _HIDDEN_CARD * len(other.piles["hand"])
        kept += _SLOT * (own.resources[SLOTS] - other.resources[SLOTS])
        return total + kept * _patience(match) // 100

    def shortlist(self, match: DuelState, decision: Decision) -> Shortlist:
        if match.phase == "mulligan":
            return Shortlist([each([_to_redraw(match, decision)])])
        if decision.kind != "move":
            return Shortlist([each(decision.options)])
        moves = {_likeness(match, move): move for move in decision.options if move != END_TURN}
        return Shortlist([each(moves.values())], END_TURN if END_TURN in decision.options else None)

    def is_routine(self, match: DuelState, decision: Decision) -> bool:
        """A unit's place is weighed only once the unit is chosen."""
        return decision.kind == "slot"

    def abilities(self, match: Match, move: Move) -> Sequence[CardAbility]:
        if move.verb == "play" and move.card is not None and match.cards[move.card].type == SPELL:
            return match.cards[move.card].abilities
        return super().abilities(match, move)

    def credit(self, match: DuelState, move: Move, used: Container[CardAbility], waited: int) -> int:
        """A spell is kept for a good moment, and the longer none comes the less it will do for."""
        if move.verb != "play" or move.card is None or waited <= _FRESH_TURNS:
            return 0
        kept = _hand(match, match.active) * _held(match, move.card) // _whole_hand(match, match.active)
        return kept * _patience(match) * min(_STALEST, _STALE_A_TURN * (waited - _FRESH_TURNS)) // 10_000


def _to_redraw(match: DuelState, decision: Decision) -> int | None:
    """A card that the first turns can't pay for, unless most of the deck is no cheaper."""
    piles = match.seats[decision.player].piles
    costs = sorted(match.prints[thing].cost for thing in piles["hand"] + piles["deck"])
    most = max(_KEPT_COST * match.settings["mana_per_turn"], costs[len(costs) // _KEPT_SHARE])
    return next((t for t in decision.options if t is not None and match.prints[t].cost > most), None)


def _likeness(match: DuelState, move: Move) -> object:
    """The same for attacks that differ only in which of some like units takes part."""
    if move.verb != "attack":
        return move
    pair = (match.units[thing] for thing in move[1:] if isinstance(thing, int))
    return tuple([(u.text, u.attack, u.aura, u.life, u.attacks, tuple(u.statuses)) for u in pair])


def _patience(match: DuelState) -> int:
    """The percentage of its worth that a card or a slot still has, as the turns to use it in run out."""
    return max(30, 100 - 4 * match.turn)


def _ending(match: DuelState) -> frozenset[int]:
    due = (timer.frame[1] for timer in match.timers if timer.tick <= 2 * match.turn + 1)
    return frozenset([given[0] for given in due if len(given) == 1 and type(given[0]) is int])


def _life(match: DuelState, player: int) -> int:
    """Each point counts for more as it runs low."""
    leader = match.leader(player)
    life = leader.life + leader.armor
    short = max(0, _LOW_LIFE - max(0, life))
    return _LIFE * life - _IN_DANGER * short * short


def _attacks_to_come(match: DuelState, player: int) -> int:
    """So that a gain of attack, or of an attack, is worth something before it is used."""
    guarding, enemy = combat.guards(match, 1 - player), match.leader(1 - player)
    ready = unblocked = 0
    for thing in match.seats[player].board:
        unit = match.units[thing]
        if combat.why_no_attack(match, unit):
            continue
        swings = 2 if not unit.attacks and may(match, unit, "attack twice") else 1
        size = combat.attack_of(match, unit) * swings
        if enemy.id in combat.targets(match, unit, guarding):
            unblocked += size
            # A weapon's swings are counted in its own worth.
            ready += max(0, unit.attack + unit.aura) * swings
        elif unit.card.type == UNIT and len(match.seats[1 - player].board) > 1:
            ready += size // 4
    return _ATTACK_TO_COME * ready + _KILL_IN_SIGHT * (unblocked >= enemy.life + enemy.armor)


def _is_threatened(match: DuelState, player: int) -> bool:
    """Whether the other side's board could kill the leader in one turn."""
    units, leader, weapon = match.units, match.leader(player), match.weapon(1 - player)
    force = weapon.attack if weapon else 0
    for thing in match.row(1 - player):
        if "freeze" not in units[thing].statuses:
            force += max(0, units[thing].attack + units[thing].aura)
    left = leader.life + leader.armor - force
    return left <= 0 and left + sum(units[thing].life for thing in combat.guards(match, player)) <= 0


def _held(match: DuelState, thing: int) -> int:
    """Always less than the card is worth in play."""
    worth = _CARD + _CARD_A_MANA * match.prints[thing].cost
    return min(worth, duel_worth.as_printed(match, thing) // 2 or worth)


def _whole_hand(match: DuelState, player: int) -> int:
    return sum([_held(match, thing) for thing in match.seats[player].piles["hand"]])


def _hand(match: DuelState, player: int) -> int:
    hand, worth = match.seats[player].piles["hand"], _whole_hand(match, player)
    spare = len(hand) + _FULL_HAND - match.settings["hand_size"]
    return worth if spare <= 0 or not hand else worth - worth * min(spare, _FULL_HAND) * 2 // (3 * len(hand))


def _plays_to_come(match: DuelState, player: int) -> int:
    """A share of what the mana that is left could put in play, so that two small cards can beat one large."""
    mana = match.seats[player].resources[MANA]
    kinds = (UNIT, RELIC) if board.has_room(match, player) else (RELIC,)
    offers = [
        (cost, duel_worth.as_printed(match, thing) - _held(match, thing))
        for thing in match.seats[player].piles["hand"]
        if match.cards[thing].type in kinds and (cost := changes.cost(match, thing)) <= mana
    ]
    return _best_buy(tuple(sorted(offers)), mana) * 2 // 3


@lru_cache(maxsize=8192)
def _best_buy(offers: tuple[tuple[int, int], ...], mana: int) -> int:
    best = {0: 0}
    for cost, worth in offers:
        for spent, had in list(best.items()):
            if spent + cost <= mana:
                best[spent + cost] = max(best.get(spent + cost, 0), had + worth)
    return max(best.values())


def _rules(match: DuelState, player: int) -> int:
    """What the rules that effects have applied, now or for later, do for a player."""
    coming = [part for timer in match.timers for part in timer.frame[1] if type(part) is Standing]
    total = 0
    for entry in (*match.applied, *coming):
        rule, who = entry.rule, getattr(entry.rule, "who", None)
        if isinstance(who, Ref):
            things = reading.select(match, entry.run, who)
            total += _RULE * _balance(match, things, player) * (1 if _helps(rule) else -1)
            continue
        if isinstance(rule, r.StatBonus):
            is_own = "opponent" not in (getattr(who, "side", None), getattr(who, "player", None))
            worth = _RULE if is_own == _helps(rule) else -_RULE
        else:
            worth = rule_worth(match.statuses, rule, 1) or _RULE
        total += worth if entry.run.player == player else -worth
    return total


def _helps(rule: r.Rule) -> bool:
    return buffs.helps(rule) != (isinstance(rule, r.StatBonus) and rule.stat == "cost")


def _balance(match: DuelState, things: Iterable[int], player: int) -> int:
    return sum(1 if match.owners[thing] == player else -1 for thing in things)


def _changes_in_piles(match: DuelState, player: int) -> int:
    total = 0
    for thing, card in match.altered.items():
        gain = card.attack - card.card.attack + card.maximum - card.full + len(card.gifts)
        gain -= sum(c.amount - match.prints[thing].cost * c.sets for c in card.changes if c.stat == "cost")
        total += gain * _balance(match, (thing,), player)
    return _CHANGE_IN_A_PILE * total


JUDGEMENT = _Duel()
