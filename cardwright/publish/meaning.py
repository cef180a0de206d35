"""What a card does, as keywords read from its compiled effects and never from its text."""

from collections.abc import Iterable, Iterator
from typing import Literal

from cardwright.checks.usage import is_built_in
from cardwright.effects import abilities, rules, steps
from cardwright.effects.counters import resource_change
from cardwright.effects.expressions import This
from cardwright.effects.node import Node
from cardwright.effects.walk import walk
from cardwright.model.definition import GameDefinition
from cardwright.model.rewording import reworded_text
from cardwright.model.vocabulary import Vocabulary

Aspect = Literal["inflicts", "immune", "makes", "spends", "trigger", "does"]

SYNONYMS: dict[Aspect, dict[str, str]] = {
    "trigger": {
        "dies": "death",
        "destroyed": "death",
        "kill": "death",
        "played": "play",
        "start of turn": "turn start",
        "end of turn": "turn end",
        "spell": "cast",
    },
    "does": {
        "cleanse": "remove status",
        "steal": "transfer stat",
        "buff": "change stat",
        "discount": "change cost",
        "return": "move to hand",
        "bounce": "move to hand",
        "restore": "heal",
    },
}
_VERBS = (
    *(steps.Damage, steps.Heal, steps.ChangeStat, steps.TransferStat, steps.RemoveStatus, steps.Destroy),
    *(steps.Draw, steps.Pool, steps.PickUp, steps.Reveal, steps.Summon, steps.Attach, steps.TakeControl),
    *(steps.Roll, steps.Flip, steps.Strike, steps.Reposition, steps.Create, steps.Transform),
    steps.Silence,
)


def _immunities(rule: rules.Immunity, vocabulary: Vocabulary) -> Iterable[str]:
    if rule.value == "negative":
        return [status.key for status in vocabulary.statuses if status.polarity == "negative"]
    return [rule.value or rule.against]


def _resources(step: steps.ChangeResource) -> Iterator[tuple[Aspect, str]]:
    name, mode = resource_change(step)
    if mode == "steal" or (mode == "gain" and step.player != "opponent"):
        yield "makes", name
    elif mode in ("spend", "lose") and step.player != "opponent":
        yield "spends", name


def _deed(node: Node) -> str | None:
    """What players call an operation, where that turns on its parts."""
    match node:
        case steps.Create(of=steps.Described(type="weapon"), to="play"):
            return "equip"
        case steps.Create(to="play"):
            return "summon"
        case steps.Move(to="discard"):
            return "discard"
        case steps.Move(to="hand"):
            return "move to hand"
        case steps.ChangeStat(stat="cost") | rules.StatBonus(stat="cost"):
            return "change cost"
        case steps.ChangeStat(stat="armor", mode="gain"):
            return "gain armor"
        case rules.StatBonus() | steps.SwapStats():
            return "change stat"
        case rules.Grant():
            return "give ability"
        case rules.Bestow(who=who) if who != This():
            return "give keyword"
    return None


def _of_node(node: Node, vocabulary: Vocabulary, currency: str | None) -> Iterator[tuple[Aspect, str]]:
    match node:
        case steps.Inflict():
            yield "inflicts", node.status
        case steps.InflictRandom():
            yield "inflicts", "random"
        case rules.Immunity():
            yield from (("immune", value) for value in _immunities(node, vocabulary))
        case steps.ChangeResource():
            yield from _resources(node)
        case steps.ChangeCounters(name=str(name)):
            yield "makes" if node.mode == "gain" else "spends", name
        case rules.Allowance(of="ap" | "magic" | "mana", direction="more", player="you" | "both"):
            yield "makes", node.of
        case rules.Allowance(of="mana", direction="less", player="you" | "both"):
            yield "spends", node.of
        case steps.StartStorm():
            yield from (("makes", "storm"), ("makes", f"{node.kind} storm"))
        case abilities.Spell() if currency and node.cost:
            yield "spends", currency
        case abilities.Triggered():
            yield from (("trigger", event.kind) for event in node.events if event.kind != "directions")
        case rules.Reaction():
            yield "trigger", node.event.kind
        case rules.Permission():
            yield "does", node.keyword
    if isinstance(node, _VERBS):
        yield "does", node.op
    if deed := _deed(node):
        yield "does", deed


def meaning_of(
    effects: tuple[abilities.Ability | None, ...], definition: GameDefinition, currency: str | None = None
) -> dict[Aspect, list[str]]:
    """`currency` is what a Spell's cost is paid in."""
    found: dict[Aspect, list[str]] = {}
    pairs = (pair for node in walk(effects) for pair in _of_node(node, definition.vocabulary, currency))
    keywords = _permissions_by_keyword(effects, definition)
    for aspect, value in dict.fromkeys(pairs):
        word = keywords.get(value) or reworded_text(value, definition.words).lower()
        found.setdefault(aspect, []).append(value if aspect in ("inflicts", "immune") else word)
    return found


def _permissions_by_keyword(effects: object, definition: GameDefinition) -> dict[str, str]:
    """Players know a permission that one of the game's own keywords gives by that keyword's name."""
    names = {k.key: k.stem.lower() for k in definition.vocabulary.keywords if is_built_in(k, definition)}
    given = (
        rule
        for rule in walk(effects if names else ())
        if isinstance(rule, rules.Bestow) and rule.keyword in names
    )
    return {
        node.keyword: names[rule.keyword]
        for rule in given
        for node in walk(rule.abilities)
        if isinstance(node, rules.Permission)
    }


def spell_costs(effects: tuple[abilities.Ability | None, ...]) -> list[int]:
    """The cost of each ability that has one."""
    spells = (next((n for n in walk(effect) if isinstance(n, abilities.Spell)), None) for effect in effects)
    return [spell.cost for spell in spells if spell]
