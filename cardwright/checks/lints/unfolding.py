"""An ability as it would be with its keywords written out, so that no lint need know of them."""

from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.abilities import Part
from cardwright.effects.node import Node
from cardwright.effects.rules import Bestow, Grant
from cardwright.effects.walk import field_names, rewrite, with_field

Holder = Bestow | Grant | s.Described
"""It holds abilities that are not its own card's to use as they stand."""


def unfolded(part: Part) -> tuple[Part, list[Holder]]:
    """And each holder that it had. Those in the result have no abilities, and a `Perform` no steps."""
    bestowed: list[Holder] = []

    def emptied(node: Node) -> Node:
        if isinstance(node, x.Named):
            return node.condition
        if isinstance(node, Bestow):
            bestowed.append(node)
            return Bestow(node.who, node.keyword, ())
        if isinstance(node, Grant | s.Described):
            bestowed.append(node)
            return with_field(node, "abilities", ())
        for name in field_names(node):
            if (held := _spliced(getattr(node, name))) is not getattr(node, name):
                node = with_field(node, name, held)
        return node

    return rewrite(part, emptied), bestowed


def _spliced(held: object) -> object:
    if not isinstance(held, tuple) or not any(isinstance(item, s.Perform | tuple) for item in held):
        return held
    items: list[object] = []
    for item in held:
        if isinstance(item, s.Perform):
            items += [*item.steps, s.Perform(item.keyword, (), None, item.target, item.by)]
        else:
            items.append(_spliced(item))
    return tuple(items)
