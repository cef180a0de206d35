"""Reads `rules`: the switches that a project, a scenario or a game definition sets."""

from collections.abc import Mapping

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.model.definition import GameDefinition, Switch
from cardwright.sources import values as read
from cardwright.sources.keys import Spellings, read_keys
from cardwright.sources.nodes import Node


def read_rules(
    node: Node | None, definition: GameDefinition, rules: Mapping[str, bool | int], problems: list[Diagnostic]
) -> dict[str, bool | int]:
    """`rules`, with the switches that a located mapping changes."""
    what = f"the rules of {definition.name}"
    given = read_keys(node, Spellings(list(definition.switches)), what, problems) if node is not None else {}
    return {**rules, **read_values(given, definition.switches, problems)}


def read_values(
    given: Mapping[str, Node], switches: Mapping[str, Switch], problems: list[Diagnostic]
) -> dict[str, bool | int]:
    values: dict[str, bool | int] = {}
    for name, node in given.items():
        switch = switches[name]
        try:
            if isinstance(switch.default, bool):
                values[name] = read.read_flag(node, name)
            else:
                values[name] = read.read_number(node, name, switch.min, switch.max)
        except DiagnosticError as error:
            problems += error.diagnostics
    return values
