"""What a card does, as keywords read from its compiled effects and never from its text."""

from collections.abc import Iterable, Iterator
from typing import Literal

from cardwright.effects import abilities, rules, steps
from cardwright.effects.node import Node
from cardwright.effects.walk import walk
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
    "does": {"cleanse": "remove status", "steal": "transfer stat"},
}
_VERBS = (
    *(steps.Damage, steps.Heal, steps.ChangeStat, steps.TransferStat, steps.RemoveStatus, steps.Destroy),
    *(steps.Draw, steps.Pool, steps.PickUp, steps.Reveal, steps.Summon, steps.Attach, steps.TakeControl),
    *(steps.Roll, steps.Flip, steps.Strike, steps.Reposition, steps.Create, steps.Transform),
)


def _immunities(rule: rules.Immunity, vocabulary: Vocabulary) -> Iterable[str]:
    if rule.value == "negative":
        return [status.key for status in vocabulary.statuses if status.polarity == "negative"]
    return [rule.value or rule.against]


def _resources(step: steps.ChangeResource) -> Iterator[tuple[Aspect, str]]:
    if step.mode == "steal" or (step.mode == "gain" and step.player != "opponent"):
        yield "makes", step.name
    elif step.mode in ("spend", "lose") and step.player != "opponent":
        yield "spends", step.name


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
        case rules.Allowance(of="ap" | "magic", direction="more", player="you" | "both"):
            yield "makes", node.of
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


def meaning_of(
    effects: tuple[abilities.Ability | None, ...], vocabulary: Vocabulary, currency: str | None = None
) -> dict[Aspect, list[str]]:
    """`currency` is what a Spell's cost is paid in."""
    found: dict[Aspect, list[str]] = {}
    pairs = (pair for node in walk(effects) for pair in _of_node(node, vocabulary, currency))
    for aspect, value in dict.fromkeys(pairs):
        found.setdefault(aspect, []).append(value)
    return found


def spell_costs(effects: tuple[abilities.Ability | None, ...]) -> list[int]:
    """The cost of each ability that has one."""
    spells = (next((n for n in walk(effect) if isinstance(n, abilities.Spell)), None) for effect in effects)
    return [spell.cost for spell in spells if spell]
