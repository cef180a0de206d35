"""Brings an ability to one normal form, so that two wordings of one meaning are equal."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.abilities import Ability, Compound, Continuous, Part, parts_of
from cardwright.effects.node import NODES, Node
from cardwright.effects.walk import T, all_nodes, rewrite, with_field

READERS = (ex.Ref, ex.Value, ex.CoinShows, ex.Rolled, st.Table)
_SETTERS = (
    st.Choose,
    st.ChooseArea,
    st.ChooseColor,
    st.ChooseNumber,
    st.Note,
    st.Roll,
    st.Flip,
    st.PickUp,
    st.ForEach,
)
_BLOCKS = {
    kind: [name for name in kind.__match_args__ if name in ("steps", "then", "otherwise", "first")]
    for kind in NODES.values()
    if kind.__module__ != ex.__name__
}
"""Each class of node that is a step or may hold one, with its fields that list steps."""
_VARIABLE_FIELD = dict.fromkeys(_SETTERS, "var") | {
    kind: "result" for kind in NODES.values() if "result" in kind.__match_args__ and kind not in _SETTERS
}
_READER_KINDS = frozenset(READERS)
_KEEPS_ITS_SELECTORS = (st.Apply, st.Attempt, st.Repeat, st.Modes, st.Table, st.Perform)


def reads(value: object) -> Counter[int]:
    return _reads_among(all_nodes(value))


def _reads_among(nodes: list[Any]) -> Counter[int]:
    return Counter([node.var for node in nodes if type(node) in _READER_KINDS])


def variable_set(node: Node) -> int | None:
    name = _VARIABLE_FIELD.get(type(node))
    return None if name is None else getattr(node, name)


def normal(ability: Ability) -> Ability:
    nodes = all_nodes(ability)
    counts = _reads_among(nodes)

    def simplify(node: Node) -> Node:
        if getattr(node, "result", None) is not None and not counts[cast(Any, node).result]:
            node = with_field(node, "result", None)
        if isinstance(node, st.Modes):
            nested = [
                o[0].options
                if len(o) == 1 and isinstance(o[0], st.Modes) and o[0].pick in ("you", node.pick)
                else (o,)
                for o in node.options
            ]
            return replace(
                node, options=tuple(_block(option, counts) for options in nested for option in options)
            )
        if isinstance(node, st.ForEach) and not counts[node.var]:
            node = st.Repeat(ex.Count(node.among), node.steps)
        for name in _BLOCKS[type(node)]:
            steps = getattr(node, name)
            if steps and type(steps) is tuple and (block := _block(steps, counts)) != steps:
                node = with_field(node, name, block)
        return node

    simple = rewrite(ability, simplify, _BLOCKS)
    return _renumbered(simple, nodes if simple is ability else all_nodes(simple))


def joined(abilities: Sequence[Ability]) -> Ability:
    """Several abilities as those of one line, with their variables kept apart."""
    parts: list[Part] = []
    first = 0
    for ability in abilities:
        own = {var for node in all_nodes(ability) if (var := variable_set(node)) is not None}
        parts += parts_of(with_variables(ability, {var: var + first for var in own}))
        first += len(own)
    return merged(parts)


def merged(parts: Sequence[Part]) -> Ability:
    """Lasting states that follow one another, on the same condition, are one."""
    out: list[Part] = []
    for part in parts:
        last = out[-1] if out else None
        if isinstance(last, Continuous) and isinstance(part, Continuous) and last.condition == part.condition:
            out[-1] = replace(last, rules=last.rules + part.rules)
        else:
            out.append(part)
    return out[0] if len(out) == 1 else Compound(tuple(out))


def _block(steps: tuple[st.Step, ...], counts: Counter[int]) -> tuple[st.Step, ...]:
    out: list[st.Step] = []
    for step in steps:
        if isinstance(step, st.Choose) and step.pick == "all" and not counts[step.var] and len(steps) > 1:
            continue
        step = _hoisted(step, out)
        while (
            out
            and isinstance(last := out[-1], st.Choose)
            and last.pick == "all"
            and _can_inline(last, step, counts)
        ):
            out.pop()
            step = _inlined(step, last)
        out.append(step)
    return tuple(out)


def _inlined(step: st.Step, choice: st.Choose) -> st.Step:
    return rewrite(
        step, lambda node: choice.among if isinstance(node, ex.Ref) and node.var == choice.var else node
    )


def _can_inline(choice: st.Choose, step: st.Step, counts: Counter[int]) -> bool:
    """ "All enemies" needs no variable when only the next step reads it."""
    if counts[choice.var] != 1 or isinstance(step, _KEEPS_ITS_SELECTORS):
        return False
    head = step.condition if isinstance(step, st.If) else step.among if isinstance(step, st.ForEach) else step
    return reads(head)[choice.var] == 1


def _hoisted(step: st.Step, before: list[st.Step]) -> st.Step:
    """A target that one branch names and another refers to is picked before they part."""
    while True:
        if isinstance(step, st.If):
            branches = [step.then, step.otherwise]
        elif isinstance(step, st.Modes):
            branches = list(step.options)
        elif isinstance(step, st.Table):
            branches = [entry.steps for entry in step.entries]
        else:
            return step
        shared = [
            at
            for at, branch in enumerate(branches)
            if branch
            and isinstance(branch[0], st.Choose | st.ChooseArea)
            and any(reads(other)[branch[0].var] for other in branches if other is not branch)
        ]
        if not shared:
            return step
        before.append(branches[shared[0]][0])
        branches[shared[0]] = branches[shared[0]][1:]
        if isinstance(step, st.If):
            step = replace(step, then=branches[0], otherwise=branches[1])
        elif isinstance(step, st.Modes):
            step = replace(step, options=tuple(branches))
        else:
            step = replace(
                step, entries=tuple(replace(e, steps=b) for e, b in zip(step.entries, branches, strict=True))
            )


def _renumbered(ability: Ability, nodes: list[Node]) -> Ability:
    numbers: dict[int, int] = {}
    for node in nodes:
        if type(node) in _VARIABLE_FIELD and (var := variable_set(node)) is not None:
            numbers.setdefault(var, len(numbers))
    if all(old == new for old, new in numbers.items()):
        return ability
    return with_variables(ability, numbers)


def with_variables(value: T, numbers: dict[int, int]) -> T:
    def renumber(node: Node) -> Node:
        for name in ("var", "result"):
            if (var := getattr(node, name, None)) is not None:
                return with_field(node, name, numbers.get(var, -1))
        return node

    return rewrite(value, renumber)
