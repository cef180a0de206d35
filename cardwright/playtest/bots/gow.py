"""How a Gems of War position looks to a bot."""

from collections.abc import Container
from functools import lru_cache

from cardwright.effects.abilities import Activated, Bonus, Spell, Trait
from cardwright.engine.cards import CardAbility, CardSpec
from cardwright.engine.decisions import Decision, Move
from cardwright.engine.gow import gems
from cardwright.engine.gow.board import FRONT, HERO
from cardwright.engine.gow.options import END_TURN
from cardwright.engine.gow.state import GowState, GowUnit, Storm
from cardwright.playtest.bots.appraisal import status_worth
from cardwright.playtest.bots.counters import counters_worth
from cardwright.playtest.bots.judgement import Judgement, Shortlist, each
from cardwright.playtest.bots.lasting import rules_in_favor

_STATUSES = {
    "poison": -220,
    "burn": -450,
    "death's mark": -400,
    "disease": -130,
    "entangle": -150,
    "freeze": -100,
    "hunter's mark": -200,
    "mana burn": -120,
    "silence": -140,
    "stun": -120,
    "web": -120,
    "barrier": 250,
    "enchant": 150,
    "enrage": 220,
    "immunize": 90,
}
_LIVING_HERO, _HERO_LIFE = 1500, 190
_TROOP, _TROOP_LIFE, _FRONT_ATTACK, _BACK_ATTACK = 200, 70, 60, 40
_COVERED_COLUMN, _THINNEST_COLUMN = 60, 40
_WEAPON_ATTACK, _WEAPON_WEAR = 45, 70
_POND_GEM, _USEFUL_GEM, _TRAIT_ON, _ACTIVE_TRAIT_ON = 35, 45, 50, 25
_AP, _EXTRA_AP, _COUNTER, _RULE = 10, 150, 35, 130
_STORM, _STORM_TURN, _OWN_COLOR = 60, 20, 20
_SPENT_GEM, _SAVING = 5, 250
_HAND = (0, 110, 210, 300, 380, 455, 525, 590, 650)
_SPARE_CARD = 55
_SKULL_IN_HAND, _STAT_IN_HAND, _LINE_IN_HAND = 40, 2, 5
_NEXT_DRAW = 4
"""The top card of a deck counts for one part in so many of what it would add to a hand."""
_WHIM = 80
_FREE = ("cast", "activate")


class _Gow(Judgement):
    def score(self, match: GowState, player: int) -> int:
        total = _side(match, player) - _side(match, 1 - player)
        if match.storm is not None:
            total += _storm(match, match.storm, player)
        if match.applied or match.timers:
            total += rules_in_favor(match, player, _RULE)
        return total

    def shortlist(self, match: GowState, decision: Decision) -> Shortlist:
        if decision.kind != "move":
            paying = decision.kind == "thing" and match.phase == "action" and decision.source is None
            return Shortlist([each(decision.options[:1] if paying else decision.options)])
        # What is free comes before what costs AP, so that a buff lands before the attack.
        abilities, attachments, swaps, paid = [], [], [], []
        for move in decision.options:
            if move.verb in _FREE:
                abilities.append((move,))
            elif move.verb == "attach":
                if _wants(match, match.units[move.target], move.card):
                    attachments.append((move,))
            elif move.verb == "swap":
                swaps.append((move,))
            elif move != END_TURN:
                paid.append((move,))
        # Gems that are spread evenly pay for nothing, so a Spell once begun is finished, even past a Bonus.
        if begun := [(m,) for (m,) in attachments if _is_saving_for(match, match.units[m.target], m.card)]:
            return Shortlist([begun])
        return Shortlist((attachments, abilities, swaps, paid), END_TURN, _WHIM)

    def is_routine(self, match: GowState, decision: Decision) -> bool:
        """Which Gem to pay with, or to let overflow."""
        return decision.source is None

    def credit(self, match: GowState, move: Move, used: Container[CardAbility], waited: int) -> int:
        """Attached Gems can pay for nothing else, unless their unit has a dearer ability yet to try."""
        if move.verb != "cast" or move.card is None:
            return 0
        spell, holder = self.abilities(match, move)[0], match.wielder(match.units[move.card])
        credit = 0
        for unit in (holder, *(match.units[thing] for thing in holder.gear)):
            held = len(gems.usable(match, unit))
            for other in unit.card.abilities if spell in used else ():
                left = held if isinstance(other.part, Activated) else held - spell.price
                if other.price > max(spell.price, left) and other not in used:
                    return -_SAVING
            counted = min(held, len(_gem_worth(unit.card)) - 1)
            credit += (_USEFUL_GEM - _SPENT_GEM) * max(0, counted - max(0, held - spell.price))
        return credit


def _storm(match: GowState, storm: Storm, player: int) -> int:
    """It is taken to suit whoever started it."""
    starter = match.active if (match.turn - storm.first_turn) % 2 else 1 - match.active
    hero = match.hero(starter)
    worth = _STORM + _STORM_TURN * (storm.last_turn - match.turn)
    worth += _OWN_COLOR * (hero is not None and storm.kind in hero.card.colors)
    return worth if starter == player else -worth


@lru_cache(maxsize=4096)
def _quality(card: CardSpec) -> int:
    """What a card in hand is worth beyond any other."""
    if card.type == "skull gem":
        return _SKULL_IN_HAND
    return _STAT_IN_HAND * (card.attack + card.life + card.armor) + _LINE_IN_HAND * len(card.lines)


@lru_cache(maxsize=4096)
def _gem_worth(card: CardSpec) -> tuple[int, ...]:
    """What each number of usable Gems is worth on a card. More than are listed add nothing."""
    prefixes = [(ability.prefix, isinstance(ability.part, Activated)) for ability in card.abilities]
    spells = [prefix.cost for prefix, _ in prefixes if isinstance(prefix, Spell)]
    traits = [(prefix.threshold, active) for prefix, active in prefixes if isinstance(prefix, Trait)]
    bonuses = [span for prefix, _ in prefixes if isinstance(prefix, Bonus) for span in prefix.ranges if span]
    needs = [*spells, *(need for need, _ in traits), *(span[0] for span in bonuses)]
    # The Gem Deck holds no more than this.
    counts = range(min(25, max(needs, default=0)) + 1)
    return tuple(
        _USEFUL_GEM * count
        + sum(_ACTIVE_TRAIT_ON if active else _TRAIT_ON for need, active in traits if need <= count)
        + 3 * any(span[0] <= count <= span[-1] for span in bonuses)
        for count in counts
    )


def _wants(match: GowState, unit: GowUnit, gem: int) -> bool:
    """Whether a Gem could do anything on a unit or its Weapon."""
    if "attach" in match.heard:
        return True
    return any(
        gems.suits(holder.card, match.cards[gem])
        and ("disease" in unit.statuses or len(gems.usable(match, holder)) < len(_gem_worth(holder.card)) - 1)
        for holder in (unit, *(match.units[thing] for thing in unit.gear))
    )


def _is_saving_for(match: GowState, unit: GowUnit, gem: int) -> bool:
    """Whether a unit, or its Weapon, has part of the cost of a Spell that this Gem would go towards."""
    return bool(unit.gems) and any(
        isinstance(ability.prefix, Spell)
        and gems.suits(holder.card, match.cards[gem])
        and 0 < len(gems.usable(match, holder)) < ability.prefix.cost
        for holder in (unit, *(match.units[thing] for thing in unit.gear))
        for ability in holder.card.activated
    )


def _gems_on(match: GowState, unit: GowUnit, diseased: bool) -> int:
    worth, count = _gem_worth(unit.card), len(gems.usable(match, unit))
    last = len(worth) - 1
    if diseased:
        times = match.settings["disease_multiplier"]
        count = min(count, times * last)
        return worth[count // times] + _USEFUL_GEM * (count - count // times)
    return worth[count if count < last else last]


def _side(match: GowState, player: int) -> int:
    seat, units = match.seats[player], match.units
    total, held, back = 0, len(seat.piles["hand"]), match.geometry.back
    width = match.geometry.width
    columns = [0] * width
    for thing in seat.board:
        unit = units[thing]
        if unit.slot == HERO:
            total += _LIVING_HERO + _HERO_LIFE * (unit.life + unit.armor)
            for carried in unit.gear:
                weapon = units[carried]
                total += _WEAPON_ATTACK * (weapon.attack + weapon.aura + unit.aura)
                total += _WEAPON_WEAR * weapon.life + _gems_on(match, weapon, "disease" in unit.statuses)
        else:
            total += _TROOP + _TROOP_LIFE * (unit.life + unit.armor)
            columns[(unit.slot - FRONT) % width] += unit.life + unit.armor
            if unit.slot < back:
                total += _COVERED_COLUMN + _FRONT_ATTACK * (unit.attack + unit.aura)
            else:
                total += _BACK_ATTACK * (unit.attack + unit.aura)
        if unit.gems:
            total += _gems_on(match, unit, "disease" in unit.statuses)
        if unit.counters:
            total += counters_worth(match, unit)
        for status in unit.statuses:
            worth = _STATUSES.get(status) if match.is_usual(status) else None
            worth = status_worth(match.statuses, status) if worth is None else worth
            # A Troop has less to lose or to guard than a Hero.
            total += worth if unit.slot == HERO else worth * 3 // 4
    # Blows that fall on one Column open a way to the Hero, and scattered ones don't.
    total += _THINNEST_COLUMN * min(columns)
    for name, amount in seat.resources.items():
        total += amount * (_AP if name == "ap" else _COUNTER)
    total += _POND_GEM * len(seat.piles["pond"])
    total += sum(map(_quality, map(match.cards.__getitem__, seat.piles["hand"])))
    if deck := seat.piles["deck"]:
        total += _quality(match.cards[deck[0]]) // _NEXT_DRAW
    granted = match.ap_owed[player] + (match.ap_total if player == match.active else 0)
    total += _EXTRA_AP * granted
    return total + (_HAND[held] if held < len(_HAND) else _HAND[-1] + _SPARE_CARD * (held + 1 - len(_HAND)))


JUDGEMENT = _Gow()
