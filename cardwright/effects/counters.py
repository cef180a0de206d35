"""The counters on a card are read, and watched, as a stat."""

from collections.abc import Iterator

from cardwright.effects.expressions import Event, Measures, Stat
from cardwright.effects.node import Node
from cardwright.effects.steps import ChangeResource

PLAYERS_OWN = frozenset({"gold", "soul", "map"})
"""Counters that never go on a card."""
_ALL = "counters"


def counter_stat(name: str | None) -> str:
    return f"{name} {_ALL}" if name else _ALL


def counter_of(stat: str | None) -> str | None:
    """The name of the counters that a stat counts, if they are of one kind."""
    return stat.removesuffix(f" {_ALL}") if stat and stat.endswith(f" {_ALL}") else None


def counters_read(node: Node) -> Iterator[str]:
    """The kind of counter on cards that a node counts or waits for, if any."""
    stat = (
        node.stat if isinstance(node, Stat | Measures) else node.detail if isinstance(node, Event) else None
    )
    if name := counter_of(stat):
        yield name


def resource_change(step: ChangeResource) -> tuple[str, str]:
    """Its name and mode, as a player would count it: an empty slot is a slot, and a refill gains mana."""
    if step.name == "spent mana":
        return "mana", "gain" if step.mode == "lose" else "lose"
    return "mana slot" if step.name == "empty mana slot" else step.name, step.mode
