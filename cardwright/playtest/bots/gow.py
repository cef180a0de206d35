"""How a Gems of War position looks to a bot."""

from functools import lru_cache

from cardwright.effects.abilities import Activated, Bonus, Spell, Trait
from cardwright.engine.cards import CardSpec
from cardwright.engine.decisions import Decision
from cardwright.engine.gow import gems
from cardwright.engine.gow.board import HERO
from cardwright.engine.gow.options import END_TURN
from cardwright.engine.gow.state import GowState, GowUnit
from cardwright.playtest.bots.appraisal import status_worth
from cardwright.playtest.bots.counters import counters_worth
from cardwright.playtest.bots.judgement import Judgement, Shortlist, each, rules_in_favor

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
_COVERED_COLUMN = 60
_WEAPON_ATTACK, _WEAPON_WEAR = 45, 70
_POND_GEM, _USEFUL_GEM, _TRAIT_ON, _ACTIVE_TRAIT_ON = 35, 45, 50, 25
_AP, _EXTRA_AP, _COUNTER, _STORM, _RULE = 10, 150, 35, 130, 130
_HAND = (0, 110, 210, 300, 380, 455, 525, 590, 650)
_SPARE_CARD = 55
_WHIM = 80
_FREE = ("cast", "activate")


class _Gow(Judgement):
    def score(self, match: GowState, player: int) -> int:
        total = _side(match, player) - _side(match, 1 - player)
        if match.storm is not None:
            total += _STORM if match.active == player else -_STORM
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
    for name, amount in seat.resources.items():
        total += amount * (_AP if name == "ap" else _COUNTER)
    total += _POND_GEM * len(seat.piles["pond"])
    granted = match.ap_owed[player] + (match.ap_total if player == match.active else 0)
    total += _EXTRA_AP * granted
    return total + (_HAND[held] if held < len(_HAND) else _HAND[-1] + _SPARE_CARD * (held + 1 - len(_HAND)))


JUDGEMENT = _Gow()
