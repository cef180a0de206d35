"""Cards under a key of a card file that isn't `cards`."""

from collections.abc import Iterator

from cardwright.sources.abilities import ABILITY_KEYS
from cardwright.sources.keys import Spellings
from cardwright.sources.nodes import Map, Node, Seq


def stray_cards(node: Node, keys: Spellings) -> Iterator[Map]:
    """The mappings that read as cards, and that no alias brings into use."""
    if not isinstance(node, Map | Seq) or node.aliased:
        return
    if isinstance(node, Map) and _is_a_card(node, keys):
        yield node
        return
    for part in node.items if isinstance(node, Seq) else (value for _, value in node.pairs[node.merged :]):
        yield from stray_cards(part, keys)


def _is_a_card(node: Map, keys: Spellings) -> bool:
    """One with an anchor of its own and no name is a pattern for cards, or an ability kept for later."""
    written = {key.text for key, _ in node.pairs}
    fields = set(map(keys.find, written))
    if node.has_anchor:
        return "name" in fields and not written <= ABILITY_KEYS.keys()
    return not fields.isdisjoint(("name", "type"))
