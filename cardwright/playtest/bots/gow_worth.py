"""What a Gems of War position is worth to a bot. A point of damage is about 100."""

from functools import lru_cache

from cardwright.effects.abilities import Activated, Bonus, Spell, Trait
from cardwright.engine.cards import CardSpec
from cardwright.engine.gow import gems
from cardwright.engine.gow.board import FRONT, HERO
from cardwright.engine.gow.state import GowState, GowUnit, Storm
from cardwright.playtest.bots.appraisal import status_worth
from cardwright.playtest.bots.counters import counters_worth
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
LIVING_HERO, HERO_LIFE = 1500, 190
_TROOP, TROOP_LIFE, FRONT_ATTACK, BACK_ATTACK = 200, 70, 60, 40
_COVERED_COLUMN, THINNEST_COLUMN = 60, 40
_WEAPON_ATTACK, _WEAPON_WEAR = 45, 70
POND_GEM, USEFUL_GEM, _TRAIT_ON, _ACTIVE_TRAIT_ON = 35, 45, 50, 25
AP, _EXTRA_AP, _COUNTER, _RULE = 10, 150, 35, 130
_STORM, _STORM_TURN, _OWN_COLOR = 60, 20, 20
_HAND = (0, 110, 210, 300, 380, 455, 525, 590, 650)
_SPARE_CARD = 55
_SKULL_IN_HAND, _STAT_IN_HAND, _LINE_IN_HAND = 40, 2, 5
_NEXT_DRAW = 4
"""The top card of a deck counts for one part in so many of what it would add to a hand."""


def score(match: GowState, player: int) -> int:
    total = _side(match, player) - _side(match, 1 - player)
    if match.storm is not None:
        total += _storm(match, match.storm, player)
    if match.applied or match.timers:
        total += rules_in_favor(match, player, _RULE)
    return total


def _storm(match: GowState, storm: Storm, player: int) -> int:
    """It is taken to suit whoever started it."""
    starter = match.active if (match.turn - storm.first_turn) % 2 else 1 - match.active
    hero = match.hero(starter)
    worth = _STORM + _STORM_TURN * (storm.last_turn - match.turn)
    worth += _OWN_COLOR * (hero is not None and storm.kind in hero.card.colors)
    return worth if starter == player else -worth


@lru_cache(maxsize=4096)
def quality(card: CardSpec) -> int:
    """What a card in hand is worth beyond any other."""
    if card.type == "skull gem":
        return _SKULL_IN_HAND
    return _STAT_IN_HAND * (card.attack + card.life + card.armor) + _LINE_IN_HAND * len(card.lines)


@lru_cache(maxsize=4096)
def gem_worth(card: CardSpec) -> tuple[int, ...]:
    """What each number of usable Gems is worth on a card. More than are listed add nothing."""
    prefixes = [(ability.prefix, isinstance(ability.part, Activated)) for ability in card.abilities]
    spells = [prefix.cost for prefix, _ in prefixes if isinstance(prefix, Spell)]
    traits = [(prefix.threshold, active) for prefix, active in prefixes if isinstance(prefix, Trait)]
    bonuses = [span for prefix, _ in prefixes if isinstance(prefix, Bonus) for span in prefix.ranges if span]
    needs = [*spells, *(need for need, _ in traits), *(span[0] for span in bonuses)]
    # The Gem Deck holds no more than this.
    counts = range(min(25, max(needs, default=0)) + 1)
    return tuple(
        USEFUL_GEM * count
        + sum(_ACTIVE_TRAIT_ON if active else _TRAIT_ON for need, active in traits if need <= count)
        + 3 * any(span[0] <= count <= span[-1] for span in bonuses)
        for count in counts
    )


def _gems_on(match: GowState, unit: GowUnit, diseased: bool) -> int:
    worth, count = gem_worth(unit.card), len(gems.usable(match, unit))
    last = len(worth) - 1
    if diseased:
        times = match.settings["disease_multiplier"]
        count = min(count, times * last)
        return worth[count // times] + USEFUL_GEM * (count - count // times)
    return worth[count if count < last else last]


def _side(match: GowState, player: int) -> int:
    seat, units = match.seats[player], match.units
    total, held, back = 0, len(seat.piles["hand"]), match.geometry.back
    for thing in seat.board:
        unit = units[thing]
        if unit.slot == HERO:
            total += LIVING_HERO + HERO_LIFE * (unit.life + unit.armor)
            for carried in unit.gear:
                weapon = units[carried]
                total += _WEAPON_ATTACK * (weapon.attack + weapon.aura + unit.aura)
                total += _WEAPON_WEAR * weapon.life + _gems_on(match, weapon, "disease" in unit.statuses)
        else:
            total += troop_worth(unit.attack + unit.aura, unit.life + unit.armor, unit.slot < back)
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
    total += THINNEST_COLUMN * min(columns_of(match, player))
    for name, amount in seat.resources.items():
        total += amount * (AP if name == "ap" else _COUNTER)
    total += POND_GEM * len(seat.piles["pond"])
    total += sum(map(quality, map(match.cards.__getitem__, seat.piles["hand"])))
    if deck := seat.piles["deck"]:
        total += quality(match.cards[deck[0]]) // _NEXT_DRAW
    granted = match.ap_owed[player] + (match.ap_total if player == match.active else 0)
    total += _EXTRA_AP * granted
    return total + hand_worth(held)


def hand_worth(held: int) -> int:
    return _HAND[held] if held < len(_HAND) else _HAND[-1] + _SPARE_CARD * (held + 1 - len(_HAND))


def troop_worth(attack: int, strength: int, in_front: bool) -> int:
    worth = _TROOP + TROOP_LIFE * strength
    return worth + (_COVERED_COLUMN + FRONT_ATTACK * attack if in_front else BACK_ATTACK * attack)


def columns_of(match: GowState, player: int) -> list[int]:
    """The Life and Armor that stand in each."""
    columns = [0] * match.geometry.width
    for thing in match.seats[player].board:
        if (unit := match.units[thing]).slot != HERO:
            columns[(unit.slot - FRONT) % len(columns)] += unit.life + unit.armor
    return columns
