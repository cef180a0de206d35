"""Counters in a scenario: a player's, and those on a card."""

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.effects.counters import PLAYERS_OWN
from cardwright.engine.state import Unit
from cardwright.playtest.scenarios.protocol import Measure
from cardwright.playtest.scenarios.stage import Stage, fault
from cardwright.sources.keys import as_map, free_pairs
from cardwright.sources.nodes import Node, Scalar
from cardwright.sources.values import Choices, read_number


def by_name(stage: Stage, node: Node, _: str = "") -> dict[str, int]:
    problems: list[Diagnostic] = []
    pairs = free_pairs(as_map(node, "counters", problems), problems)
    if problems:
        raise DiagnosticError(*problems)
    advice = 'add it under "vocabulary: {counters: [...]}" in cardwright.yaml'
    kinds = Choices(stage.definition.vocabulary.counters, "counter", lower_case=True, advice=advice)
    return {kinds.one(name): read_number(count, name.text, 0) for name, count in pairs}


def _on_a_card(stage: Stage, node: Node, key: str = "counters") -> dict[str, int] | int:
    """Counts by name, or a plain number."""
    if isinstance(node, Scalar):
        return read_number(node, key, 0)
    counts = by_name(stage, node)
    if kept := PLAYERS_OWN.intersection(counts):
        raise fault(
            node, f"only a player has {min(kept).title()} Counters", 'put them under "you" or "opponent"'
        )
    return counts


def put_on(stage: Stage, unit: Unit, node: Node | None) -> None:
    if node is not None:
        counts = _on_a_card(stage, node)
        unit.counters = {k: n for k, n in ({"": counts} if isinstance(counts, int) else counts).items() if n}


def _held(stage: Stage, thing: int) -> dict[str, int]:
    unit = stage.match.units.get(thing)
    return {} if unit is None else dict(unit.counters)


OF_A_CARD = Measure(_held, _on_a_card)
OF_A_PLAYER = Measure(lambda stage, player: stage.match.seats[player].resources, by_name)
