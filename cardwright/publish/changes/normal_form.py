"""One form for all the effects that play alike. It serves comparison only, and is never run or stored."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import rules, steps
from cardwright.effects.node import Node
from cardwright.effects.walk import field_names, rewrite, walk, with_field
from cardwright.publish.changes.dependence import READERS, Footprints, clash

T = TypeVar("T")

_SETS = frozenset(
    (
        *("where", "filters", "conditions", "terms", "results", "phases", "options", "events"),
        *("kinds", "causes", "materials", "exceptions", "tags"),
    )
)
"""The fields whose order means nothing."""
_BLOCKS = ("steps", "first", "then", "otherwise", "price")
_MIRRORED: dict[str, ex.Comparison] = {"<": ">", "<=": ">=", "=": "=", ">=": "<=", ">": "<"}
_DIE = (1, 2, 3, 4, 5, 6)
_ON_EACH_UNIT = (steps.Damage, steps.Heal, steps.ChangeStat, steps.Inflict)
_ORDERED_RULES = (
    rules.Modify,
    rules.Instead,
    rules.Reaction,
    rules.Kinship,
    rules.Armament,
    rules.CostChange,
)
_MOST_COINS = 4


def normal_form(ability: ab.Ability, redefined: frozenset[str] = frozenset()) -> tuple[Node, ...]:
    parts = [_normal_part(part, redefined) for part in ab.parts_of(ability)]
    return tuple(in_normal_order(parts, repr, order_matters)) or (ability,)


def order_matters(first: Node, second: Node) -> bool:
    """Abilities of one card take effect in printed order when they answer the same event."""
    return not _answered(first).isdisjoint(_answered(second))


def _answered(part: Node) -> set[str]:
    return {node.kind for node in walk(getattr(part, "events", None) or part) if isinstance(node, ex.Event)}


def in_normal_order(items: Sequence[T], key: Callable[[T], str], depends: Callable[[T, T], bool]) -> list[T]:
    """The first, by key, of the orders that keep each item after those that it depends on."""
    keys = [key(item) for item in items]
    waits = {at: {i for i in range(at) if depends(items[i], item)} for at, item in enumerate(items)}
    ordered = []
    while waits:
        at = min((at for at, earlier in waits.items() if earlier.isdisjoint(waits)), key=keys.__getitem__)
        ordered.append(items[at])
        del waits[at]
    return ordered


def _normal_part(part: ab.Part, redefined: frozenset[str]) -> ab.Part:
    setters: dict[int, Node] = {}
    part = _with_durations(part)
    for node in walk(part):
        if (var := _variable_set(node)) is not None:
            setters.setdefault(var, node)
    # A fair coin's faces may be exchanged throughout, unless its heads are counted.
    counted = {node.var for node in walk(part) if isinstance(node, ex.Value)}
    coins = [
        var for var, setter in setters.items() if _is_one_throw(setter, steps.Flip) and var not in counted
    ]
    variants = [part]
    for coin in coins[:_MOST_COINS]:
        variants += [_turned_over(variant, coin) for variant in variants]
    normaliser = _Normaliser(part, setters, redefined)
    return min((_renumbered(rewrite(variant, normaliser.node)) for variant in variants), key=repr)


def _variable_set(node: Node) -> int | None:
    return None if isinstance(node, READERS) else getattr(node, "var", getattr(node, "result", None))


def _is_one_throw(setter: Node | None, kind: type[steps.Flip | steps.Roll]) -> bool:
    return isinstance(setter, kind) and setter == kind(setter.var)


def _turned_over(part: ab.Part, coin: int) -> ab.Part:
    def turn(node: Node) -> Node:
        if isinstance(node, ex.CoinShows) and node.var == coin:
            return replace(node, face="tails" if node.face == "heads" else "heads")
        return node

    return rewrite(part, turn)


def _with_durations(part: ab.Part) -> ab.Part:
    """TEMPORARY, said as "until end of turn" on each step that it would undo."""
    prefix = getattr(part, "prefix", None)
    if not (isinstance(prefix, ab.Trait) and prefix.temporary):
        return part
    attempts = [node for node in walk(part) if isinstance(node, steps.Attempt) and node.then]
    costs = {id(node) for it in attempts if not any(map(_is_benefit, it.first)) for node in walk(it.first)}

    def shorten(node: Node) -> Node:
        lasts = getattr(node, "duration", None) == steps.PERMANENT and id(node) not in costs
        return with_field(node, "duration", steps.THIS_TURN) if lasts else node

    # These have no duration of their own to say it with.
    needed = any(isinstance(node, steps.InflictRandom | steps.MoveStatus) for node in walk(part))
    shortened: Any = rewrite(part, shorten)
    return replace(shortened, prefix=replace(prefix, temporary=needed))  # type: ignore[no-any-return]


def _is_benefit(step: steps.Step) -> bool:
    is_gain = isinstance(step, steps.ChangeStat) and step.mode == "gain"
    return is_gain or isinstance(step, steps.Apply | steps.TransferStat)


def _with_variables(value: T, name: Callable[[int], object]) -> T:
    def rename(node: Node) -> Node:
        for field in ("var", "result"):
            if (var := getattr(node, field, None)) is not None:
                node = with_field(node, field, name(var))
        return node

    return rewrite(value, rename)


def _renumbered(part: ab.Part) -> ab.Part:
    numbers: dict[int, int] = {}
    return _with_variables(part, lambda var: numbers.setdefault(var, len(numbers)))


class _Normaliser:
    def __init__(self, part: ab.Part, setters: dict[int, Node], redefined: frozenset[str]) -> None:
        self._setters = setters
        self._footprints = Footprints(setters, isinstance(part, ab.Activated), redefined)
        self._carries_over = any(getattr(node, "carry_over", False) for node in walk(part))
        self._readers = [node.var for node in walk(part) if isinstance(node, READERS)]

    def _key(self, value: object) -> str:
        """A variable's number depends on the order of the text, so what sets it stands in for it."""

        def source(var: int) -> str:
            return repr(_with_variables(self._setters.get(var), lambda _: 0))

        return repr(_with_variables(value, source))

    def node(self, node: Node) -> Node:
        """Its children are in normal form already."""
        node = self._restated(node)
        for name in field_names(node):
            held = getattr(node, name)
            if not isinstance(held, tuple):
                continue
            if name == "options":
                held = tuple(map(self._block, held))
            if name in _SETS or (name == "parts" and not self._carries_over):
                held = tuple(sorted(held, key=self._key))
            elif name in _BLOCKS:
                held = self._block(held)
            elif name == "rules":
                held = tuple(in_normal_order(held, self._key, _rules_clash))
            node = with_field(node, name, held)
        return node

    def _restated(self, node: Node) -> Node:
        match node:
            case ex.CoinShows(var=var, face="tails"):
                return ex.Not(ex.CoinShows(var, "heads"))
            case ex.Throw(of="coin", results=(0,)):
                return ex.Throw("coin", (1,))
            case ex.Not(condition=ex.Not(condition=inner)):
                return inner
            case ex.Compare() if self._key(node.left) > self._key(node.right):
                return ex.Compare(node.right, _MIRRORED[node.comparison], node.left)
            case steps.If(condition=ex.Not(condition=inner)):
                return self._restated(steps.If(inner, node.otherwise, node.then))
            case steps.If(condition=ex.Rolled(var=var, results=results)) if self._is_die(var):
                entries = (steps.Entry(results, node.then), steps.Entry(_DIE, node.otherwise))
                return self._restated(steps.Table(var, entries))
            case steps.Table() if self._is_die(node.var):
                faces = (next((e.steps for e in node.entries if n in e.results), ()) for n in _DIE)
                lines = (steps.Entry((n,), self._block(does)) for n, does in zip(_DIE, faces, strict=True))
                return steps.Table(node.var, tuple(lines))
        return node

    def _is_die(self, var: int) -> bool:
        return _is_one_throw(self._setters.get(var), steps.Roll)

    def _block(self, block: tuple[steps.Step, ...]) -> tuple[steps.Step, ...]:
        marked = [(step, self._footprints.of(step)) for step in self._without_all(block)]
        ordered = in_normal_order(marked, lambda it: self._key(it[0]), lambda a, b: clash(a[1], b[1]))
        return tuple(step for step, _ in ordered)

    def _without_all(self, block: tuple[steps.Step, ...]) -> tuple[steps.Step, ...]:
        """ "Burn and Poison all enemies" as "Burn all enemies and Poison all enemies"."""
        for at, step in enumerate(block):
            if not (
                isinstance(step, steps.Choose) and step.pick == "all" and isinstance(step.among, ex.Units)
            ):
                continue
            them, rest = ex.Ref(step.var), block[at + 1 :]
            uses = [i for i, s in enumerate(rest) if isinstance(s, _ON_EACH_UNIT) and s.to == them]
            if not uses or len(uses) != self._readers.count(step.var):
                continue
            if not clash(self._footprints.of(step.among), self._footprints.of(rest[: uses[-1]])):
                said: Any = [with_field(s, "to", step.among) if i in uses else s for i, s in enumerate(rest)]
                return self._without_all((*block[:at], *said))
        return block


def _rules_clash(first: Node, second: Node) -> bool:
    is_ordered = isinstance(first, _ORDERED_RULES) or getattr(first, "base", False)
    return type(first) is type(second) and (is_ordered or getattr(second, "base", False))
