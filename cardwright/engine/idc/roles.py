"""What a card's text makes of it in this game, worked out once for each card."""

from typing import NamedTuple

from cardwright.effects.abilities import Activated, Continuous, Spell, Triggered
from cardwright.effects.expressions import Bearer, Event, Selector, This
from cardwright.effects.rules import EquipTo, PlayTerms
from cardwright.effects.steps import Choose, Counter
from cardwright.effects.walk import walk
from cardwright.engine.cards import CardAbility, CardSpec
from cardwright.engine.idc.off_turn import kinds_of, own_side_choices, with_choices, works_off_turn

MINIONS = ("badass", "rogue", "combatant", "wild card")
GOD, ITEM = "god", "magic item"

_ARRIVALS = ("play", "summon", "enter", "equip")


class Power(NamedTuple):
    """A Spell or a Skill that its controller uses."""

    ability: CardAbility
    verb: str
    cost: int
    off_turn: bool
    has_terms: bool
    """Its own text may bar its use: by a limit, a condition, a price or a target."""
    narrowed: CardAbility | None
    """The ability as it must be usable off-turn, when only its user's side may be buffed."""
    kinds: tuple[str, ...]
    answers: Event | None
    """What it counters, if it is used only in answer to something."""


class Role(NamedTuple):
    powers: tuple[Power, ...]
    directions: tuple[CardAbility, ...]
    """What it does when it is played as a visitation or an item."""
    worn: bool
    """It is an item that stays on a bearer."""
    bearers: tuple[tuple[CardAbility, Selector], ...]
    """Each limit that it prints on who may carry it."""
    greetings: frozenset[CardAbility]
    """Triggers that answer its own arrival."""
    off_turn_choices: dict[tuple[CardAbility, int], Choose]
    """What stands in for an ability's choice, by its variable, on the other player's turn."""
    terms: tuple[tuple[CardAbility, PlayTerms], ...]
    """What it asks of whoever plays it."""
    is_plain: bool
    """Only another card could keep it from being played."""


def role_of(card: CardSpec) -> Role:
    if card.role is None:
        card.role = _worked_out(card)
    role: Role = card.role
    return role


def _worked_out(card: CardSpec) -> Role:
    powers, directions, greetings = [], [], []
    bearers: list[tuple[CardAbility, Selector]] = []
    terms: list[tuple[CardAbility, PlayTerms]] = []
    off_turn_choices: dict[tuple[CardAbility, int], Choose] = {}
    for ability in card.abilities:
        part = ability.part
        if isinstance(part, Activated):
            verb, cost = ("cast", part.prefix.cost) if isinstance(part.prefix, Spell) else ("activate", 0)
            has_terms = bool(part.limit or part.condition or ability.needs)
            narrowed = None
            if choices := own_side_choices(part, card.boons):
                narrowed = CardAbility(with_choices(part, choices), ability.number, ability.text, card.type)
                off_turn_choices |= {(ability, var): choice for var, choice in choices.items()}
            answers = next((step.of for step in walk(part) if isinstance(step, Counter)), None)
            off_turn, kinds = works_off_turn(part, card.boons), kinds_of(part, card.boons)
            powers.append(Power(ability, verb, cost, off_turn, has_terms, narrowed, kinds, answers))
        elif isinstance(part, Continuous):
            bearers += [(ability, rule.who) for rule in part.rules if isinstance(rule, EquipTo)]
            terms += [(ability, rule) for rule in part.rules if isinstance(rule, PlayTerms)]
        elif isinstance(part, Triggered):
            if any(event.kind == "directions" for event in part.events):
                directions.append(ability)
            if any(e.kind in _ARRIVALS and This() in (e.actor, e.target) for e in part.events):
                greetings.append(ability)
    used_at_once = 0 < len(directions) == len(card.abilities) - len(terms) and Bearer() not in card.nodes
    worn = card.type == ITEM and not used_at_once
    return Role(
        tuple(powers),
        tuple(directions),
        worn,
        tuple(bearers),
        frozenset(greetings),
        off_turn_choices,
        tuple(terms),
        card.type not in (GOD, ITEM) and not terms,
    )
