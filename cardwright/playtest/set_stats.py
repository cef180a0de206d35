"""A set at a glance: its curve, rarities and colours, and which cards make and spend what."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from cardwright.checks.compiled import CardSet, CompiledCard
from cardwright.checks.deck_profile import lowest_cost
from cardwright.checks.usage import uses_on
from cardwright.effects import expressions as e
from cardwright.effects import rules, steps
from cardwright.effects.counters import counters_read, resource_change
from cardwright.effects.node import Node
from cardwright.effects.walk import walk
from cardwright.model.definition import Role
from cardwright.model.vocabulary import Keyword

_ROLES = ("makes", "spends", "reads", "resists")
_HANDED_OUT = {"ap": "AP", "magic": "Magic", "mana": "Mana", "mana slot": "Mana slot"}
_GROUPS = {
    "negative": "Any negative status",
    "positive": "Any positive status",
    "fitting": "Any status",
    "buffs": "Buffs",
    "debuffs": "Debuffs",
    "storm": "Storm",
}

_Mention = tuple[str, str, str]
"""`counters` or `statuses`, which one, and what a card does with it."""


def set_stats(card_set: CardSet, cards: Sequence[CompiledCard]) -> dict[str, Any]:
    definition = card_set.definition
    abilities = [ability for compiled in cards for ability in compiled.abilities]
    # No deck holds a token, so it has no place on a curve or among the rarities.
    dealt = [compiled for compiled in cards if not compiled.card.token]
    costs = Counter(lowest_cost(compiled.card, card_set) for compiled in dealt)
    types = Counter(compiled.card.type for compiled in cards)
    economy = _economy(card_set, cards)
    return {
        "cards": len(cards),
        **({"tokens": len(cards) - len(dealt)} if len(dealt) < len(cards) else {}),
        "abilities": len(abilities),
        "manual": sum(ability.effect is None for ability in abilities),
        "types": {kind.label: types[key] for key, kind in definition.types.items() if types[key]},
        "curve": {str(cost): costs[cost] for cost in sorted(cost for cost in costs if cost is not None)},
        "no_cost": costs[None],
        "rarities": _values(card_set, dealt, "rarity"),
        "colors": _values(card_set, dealt, "color"),
        "groups": {name: count for name, count in _values(card_set, dealt, "group").items() if count},
        "tags": dict(Counter(tag for compiled in cards for tag in sorted(compiled.card.tags)).most_common()),
        **({"keywords": _keywords(card_set, cards)} if definition.vocabulary.keywords else {}),
        **economy,
    }


def _keywords(card_set: CardSet, cards: Sequence[CompiledCard]) -> dict[str, int]:
    """How many cards name each."""
    uses = (
        dict.fromkeys(use.mechanic for use in uses_on(compiled, card_set.definition)) for compiled in cards
    )
    return dict(Counter(m.stem for used in uses for m in used if isinstance(m, Keyword)).most_common())


def _values(card_set: CardSet, cards: Sequence[CompiledCard], role: Role) -> dict[str, int]:
    """Cards by the values of the fields with a role, in the game's order. A card may count under several."""
    counts: Counter[str] = Counter()
    for key in card_set.definition.with_role(role):
        printed = card_set.definition.values_of(key)
        counts.update(dict.fromkeys(printed.values(), 0))
        for held in (compiled.card.fields.get(key) for compiled in cards):
            values = held if isinstance(held, tuple) else () if held in (None, "") else (held,)
            counts.update(printed.get(str(value), str(value)) for value in values)
    return dict(counts)


def _economy(card_set: CardSet, cards: Sequence[CompiledCard]) -> dict[str, list[dict[str, Any]]]:
    vocabulary = card_set.definition.vocabulary
    terms = {"counters": vocabulary.counters, "statuses": vocabulary.statuses}
    found: dict[tuple[str, str], dict[str, list[str]]] = {
        (kind, term.key): {} for kind, listed in terms.items() for term in listed
    }
    for compiled in cards:
        nodes = walk(tuple(ability.effect for ability in compiled.abilities))
        for kind, key, role in dict.fromkeys(mention for node in nodes for mention in _mentions(node)):
            found.setdefault((kind, key), {}).setdefault(role, []).append(compiled.card.name)
    economy: dict[str, list[dict[str, Any]]] = {"counters": [], "resources": [], "statuses": []}
    renamed = {own: term.name[:1].upper() + term.name[1:] for own, term in card_set.definition.words.items()}
    handed_out = {key: renamed.get(key, name) for key, name in _HANDED_OUT.items()}
    for (kind, key), users in found.items():
        printed = (handed_out if kind == "counters" else _GROUPS) | {t.key: t.name for t in terms[kind]}
        roles = {role: sorted(users.get(role, ())) for role in _ROLES}
        section = "resources" if kind == "counters" and key in handed_out else kind
        economy[section].append({"name": printed.get(key, key.title()), **roles})
    return economy


def _mentions(node: Node) -> Iterator[_Mention]:
    yield from (("counters", name, "reads") for name in counters_read(node))
    match node:
        case steps.ChangeCounters(name=str(name), mode=change):
            yield "counters", name, "makes" if change == "gain" else "spends"
        case steps.ChangeResource():
            name, mode = resource_change(node)
            # What is stolen must have been made by some other card.
            yield "counters", name, "makes" if mode == "gain" else "spends"
        case rules.Allowance(of=name, direction=direction) if name in _HANDED_OUT:
            yield "counters", name, "makes" if direction == "more" else "spends"
        case e.Resource(name=name) | e.Event(kind="gain resource" | "spend resource", detail=str(name)):
            yield "counters", name, "reads"
        case steps.Inflict(status=name) | steps.InflictRandom(polarity=name) | steps.MoveStatus(which=name):
            yield "statuses", name, "makes"
            if isinstance(node, steps.MoveStatus) and not node.copy:
                yield "statuses", name, "spends"
        case steps.RemoveStatus(which=name):
            yield "statuses", name, "spends"
        case (
            e.Has(aspect="status", value=name) | e.Event(kind="gain status" | "lose status", detail=str(name))
        ):
            yield "statuses", name, "reads"
        case e.Stat(stat=stat) | e.Measures(stat=stat) if stat.endswith("statuses"):
            yield "statuses", "fitting" if stat == "statuses" else stat.split()[0], "reads"
        case rules.Immunity(against="status", value=value):
            yield "statuses", value or "negative", "resists"
        case steps.StartStorm():
            yield "statuses", "storm", "makes"
        case steps.EndStorm():
            yield "statuses", "storm", "spends"
        case e.StormActive() | e.Event(kind="storm start" | "storm end"):
            yield "statuses", "storm", "reads"
