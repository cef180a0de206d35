"""What a duel's cards are worth to a bot, from their stats and effects. A point of damage is about 100."""

from functools import lru_cache

from cardwright.effects import rules as r
from cardwright.engine import standing
from cardwright.engine.duel.state import DuelState, DuelUnit
from cardwright.engine.duel.texts import RELIC, UNIT, WEAPON, Text
from cardwright.engine.status_book import StatusBook
from cardwright.playtest.bots.appraisal import rule_worth, status_worth
from cardwright.playtest.bots.counters import counters_worth

_BODY, _ATTACK, _HEALTH = 70, 90, 80
_WEAPON, _SWING = 40, 45
"""A swing is worth less than its damage, or it would be saved for ever."""
_RELIC, _RELIC_A_MANA = 150, 110
_ANY_RULE, _COVER, _POWER, _MOST_FOR_A_RULE = 25, 25, 150, 360
_RULE_SHARE, _STATUS_SHARE, _PASSING_SHARE = 65, 60, 40
"""Percentages."""
_TURNS = 3
_BY_STATS = {
    "taunt": (0, 15),
    "attack twice": (45, 0),
    "attack at once": (0, 0),
    "attack units at once": (0, 0),
}
"""What a permission adds for each point of attack and of health. Speed shows in the attacks it allows."""


@lru_cache(maxsize=4096)
def _text_worth(book: StatusBook, text: Text) -> tuple[int, int, int]:
    """By itself, for each point of attack, and for each point of health."""
    worth = by_attack = by_health = 0
    for clause in text.clauses:
        rule = clause.rule
        if clause.sort == "power":
            worth += _POWER
        elif clause.sort == "permission" and clause.key in _BY_STATS:
            by_attack += _BY_STATS[clause.key][0]
            by_health += _BY_STATS[clause.key][1]
        elif isinstance(rule, r.Restriction) and rule.deed in ("be attacked", "be targeted"):
            # Cover that an attack gives away must not be worth more than the attack.
            worth += _COVER
        elif clause.sort in ("rule", "permission"):
            judged = rule_worth(book, rule, _TURNS) * _RULE_SHARE // 100
            worth += max(-_MOST_FOR_A_RULE, min(_MOST_FOR_A_RULE, judged)) or _ANY_RULE
    return worth, by_attack, by_health


def _fighter(book: StatusBook, text: Text, attack: int, health: int) -> int:
    worth, by_attack, by_health = _text_worth(book, text)
    worth += _BODY + (_ATTACK + by_attack) * attack + (_HEALTH + by_health) * health
    return max(worth, _BODY + _HEALTH * health // 2)


def _weapon(book: StatusBook, text: Text, attack: int, durability: int) -> int:
    return _WEAPON + (_SWING * attack + _text_worth(book, text)[0] // 4) * durability


def _relic(book: StatusBook, text: Text, cost: int) -> int:
    return _RELIC + _RELIC_A_MANA * cost + _text_worth(book, text)[0]


def as_printed(match: DuelState, thing: int) -> int:
    """What a card would be worth in play: nothing, for a spell."""
    card, printed = match.cards[thing], match.prints[thing]
    if card.type == UNIT:
        return _fighter(match.statuses, printed.text, card.attack, printed.life)
    if card.type == WEAPON:
        return _weapon(match.statuses, printed.text, card.attack, printed.life)
    return _relic(match.statuses, printed.text, printed.cost) if card.type == RELIC else 0


def in_play(match: DuelState, unit: DuelUnit, ending: frozenset[int]) -> int:
    """A leader's health aside. `ending` has the keys of the changes that this turn takes with it."""
    book, kind = match.statuses, unit.card.type
    attack, health = unit.attack + unit.aura, unit.life
    for change in unit.changes:
        if change.key in ending and change.stat == "attack":
            attack = unit.card.attack + unit.aura if change.sets else attack - change.amount
        elif change.key in ending and change.stat == "health" and change.amount > 0:
            health = min(health, max(1, unit.maximum - change.amount))
    attack = max(0, attack)
    if kind == UNIT:
        if not match.settings["damage_lasts"]:
            health = unit.maximum
        if "attack" in match.rules and standing.restriction(match, unit.id, "attack"):
            attack = (attack + 1) // 2
        worth = _fighter(book, unit.text, attack, health)
        if unit.gifts and all(gift.key for gift in unit.gifts):
            own = _fighter(book, match.prints[unit.id].text, attack, health)
            worth = own + (worth - own) * _PASSING_SHARE // 100
    elif kind == WEAPON:
        worth = _weapon(book, unit.text, attack, health)
    elif kind == RELIC:
        worth = _relic(book, unit.text, match.prints[unit.id].cost)
    else:
        worth = _text_worth(book, unit.text)[0] + _ATTACK * attack
    if unit.statuses:
        worth += sum(status_worth(book, status) for status in unit.statuses) * _STATUS_SHARE // 100
    if unit.counters:
        worth += counters_worth(match, unit)
    return max(_BODY, worth) if kind == UNIT else worth
