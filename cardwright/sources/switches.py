"""Reads `rules`: the switches that a project, a scenario or a game definition sets."""

from collections.abc import Iterator, Mapping

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.wording import listed, quoted
from cardwright.model.blanks import blanks_in
from cardwright.model.definition import GameDefinition, RuleValue
from cardwright.model.notation import icon_key
from cardwright.model.rewording import reworded_text
from cardwright.model.spelling import nearest
from cardwright.model.switches import Switch
from cardwright.sources import values as read
from cardwright.sources.keys import Spellings, read_keys
from cardwright.sources.nodes import Map, Node, Scalar, Seq


def read_rules(
    node: Node | None, definition: GameDefinition, rules: Mapping[str, RuleValue], problems: list[Diagnostic]
) -> dict[str, RuleValue]:
    """`rules`, with the switches that a located mapping changes."""
    what = f"the rules of {definition.name}"
    names = {name: [reworded_text(name.replace("_", " "), definition.words)] for name in definition.switches}
    given = read_keys(node, Spellings(names), what, problems) if node is not None else {}
    return {**rules, **read_values(given, definition.switches, problems)}


def read_values(
    given: Mapping[str, Node], switches: Mapping[str, Switch], problems: list[Diagnostic]
) -> dict[str, RuleValue]:
    values: dict[str, RuleValue] = {}
    for name, node in given.items():
        switch = switches[name]
        try:
            if switch.values:
                values[name] = _read_word(node, name, switch.values)
            elif isinstance(switch.default, bool):
                values[name] = read.read_flag(node, name)
            else:
                values[name] = read.read_number(node, name, switch.min, switch.max)
        except DiagnosticError as error:
            problems += error.diagnostics
    return values


def _read_word(node: Node, name: str, allowed: tuple[str, ...]) -> str:
    given, words = read.read_scalar(node, name), Spellings(allowed)
    if word := words.find(given.text):
        return word
    message = f"{name} can't be {quoted(given.text)}"
    raise DiagnosticError(words.unknown(given, "bad-value", message, f"use {listed(allowed)}"))


def misspelt_blanks(node: Node, definition: GameDefinition) -> Iterator[Diagnostic]:
    """Braces that nearly name a switch would be printed as they are."""
    if isinstance(node, Scalar):
        for blank in blanks_in(node.text):
            name = blank[1]
            if name in definition.switches or icon_key(name) in definition.notation.icons:
                continue
            if near := nearest(name, definition.switches):
                message, help = f"{quoted(name)} is not a switch", f'did you mean "{near}"?'
                yield node.part(*blank.span(1)).fault("bad-value", message, help, "warning")
    elif isinstance(node, Seq | Map):
        for part in node.items if isinstance(node, Seq) else (value for _, value in node.pairs):
            yield from misspelt_blanks(part, definition)
