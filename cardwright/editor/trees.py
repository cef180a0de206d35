"""Finding things in located YAML and JSON values."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from cardwright.model.spelling import word_key
from cardwright.sources.nodes import Map, Node, Scalar, Seq


@dataclass(frozen=True, slots=True)
class Leaf:
    scalar: Scalar
    keys: tuple[str, ...]
    """The keys that lead to it, outermost first, as `word_key` spells them."""
    is_key: bool = False


def leaves(nodes: Iterable[Node], keys: tuple[str, ...] = ()) -> Iterator[Leaf]:
    for node in nodes:
        if isinstance(node, Scalar):
            yield Leaf(node, keys)
        elif isinstance(node, Seq):
            yield from leaves(node.items, keys)
        elif isinstance(node, Map):
            for key, value in node.pairs:
                yield Leaf(key, keys, is_key=True)
                yield from leaves([value], (*keys, word_key(key.text)))


def value_of(node: Node, key: str) -> Node | None:
    pairs = reversed(node.pairs) if isinstance(node, Map) else ()
    return next((value for name, value in pairs if word_key(name.text) == key), None)
