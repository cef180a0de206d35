"""One form for effects that do the same, so that a test needn't know how the compiler arranges them."""

from dataclasses import replace
from itertools import product

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as x
from cardwright.effects import steps as st
from cardwright.effects.node import Node
from cardwright.effects.walk import field_names, rewrite, walk

_YOURS = x.Has("side", "you")
_NOT_LEADER = {"hero": "troop", "god": "minion"}
_READERS = (x.Ref, x.Value, x.CoinShows, x.Rolled)


def canonical(effect):
    return _plain(_renumbered(rewrite(_inlined(effect), _simplified)))


def _inlined(effect):
    """To choose all of some things is to name them."""
    whole = {node.var: node.among for node in walk(effect) if _chooses_all(node)}

    def change(node):
        if isinstance(node, x.Ref) and node.var in whole:
            return rewrite(whole[node.var], change)
        return type(node)(*(_without_choices_of_all(getattr(node, name)) for name in field_names(node)))

    return rewrite(effect, change) if whole else effect


def _without_choices_of_all(held):
    if not isinstance(held, tuple):
        return held
    return tuple(_without_choices_of_all(each) for each in held if not _chooses_all(each))


def _chooses_all(node):
    return isinstance(node, st.Choose) and node.pick == "all"


def _is_one(selector):
    if isinstance(selector, x.Units):
        return selector.side != "both" and any(
            x.Has("type", leader) in selector.where for leader in _NOT_LEADER
        )
    return isinstance(selector, x.This | x.Participant | x.Ref)


def _simplified(node):
    match node:
        case x.Per(x.Number(1), counted, x.Number(1)):
            return counted
        case x.Matches(one, (x.Fails(test),)) if _is_one(one):
            return x.Not(_simplified(x.Matches(one, (test,))))
        case x.Matches(subject, where):
            return x.Compare(x.Count(x.Subset(subject, where)), ">=", x.Number(1))
        case x.Compare(left, "=", x.Number(0)):
            return x.Not(x.Compare(left, ">=", x.Number(1)))
        case x.Compare(left, "<" | "<=" as comparison, right):
            return x.Not(x.Compare(left, ">=" if comparison == "<" else ">", right))
        case x.AnyOf(conditions):
            return x.Not(x.AllOf(tuple(_simplified(x.Not(each)) for each in conditions)))
        case x.Not(x.Not(condition)):
            return condition
        case st.If(x.Not(condition), then, otherwise):
            return st.If(condition, otherwise, then)
        case ab.Triggered(condition=condition) if condition:
            return replace(node, steps=(_simplified(st.If(condition, node.steps)),), condition=None)
    return node


def _renumbered(effect):
    """Variables count up as they are first read, and one that is never read has no number."""
    read = list(dict.fromkeys(node.var for node in walk(effect) if isinstance(node, _READERS)))

    def change(node):
        held = {name: getattr(node, name) for name in ("var", "result") if name in field_names(node)}
        return replace(node, **{name: read.index(v) if v in read else None for name, v in held.items()})

    return rewrite(effect, change)


def _plain(value):
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    if isinstance(value, x.Units | x.Subset | x.Together):
        return _truth_table(value)
    if isinstance(value, x.AllOf | x.AnyOf):
        return (value.op, *sorted(_plain(value.conditions), key=repr))
    if isinstance(value, x.Number) and value.value == 0:
        return 0
    if isinstance(value, Node):
        return (value.op, *(_plain(getattr(value, name)) for name in field_names(value)))
    return value


def _passes(node, ask):
    """Whether a unit is in a selector or passes a filter, given its answer to each simple question."""

    def answers(nodes):
        return [_passes(each, ask) for each in nodes]

    match node:
        case x.Units("both", where):
            return all(answers(where))
        case x.Units(side, where):
            return all(answers((x.Has("side", side), *where)))
        case x.Subset(of, where):
            return all(answers((of, *where)))
        case x.Together(options) | x.Either(options):
            return any(answers(options))
        case x.Among(things):
            return _passes(things, ask)
        case x.Fails(test):
            return not _passes(test, ask)
        case x.Has("side", "opponent"):
            return not ask(_YOURS)
        case x.Has("type", leader) if leader in _NOT_LEADER:
            return not ask(x.Has("type", _NOT_LEADER[leader]))
    return ask(node)


def _truth_table(selector):
    """The questions that a selector asks of a unit, and each set of answers that it takes."""
    asked = set()
    _passes(selector, asked.add)
    questions = sorted(asked, key=repr)
    rows = product((False, True), repeat=len(questions))
    taken = [row for row in rows if _passes(selector, dict(zip(questions, row, strict=True)).get)]
    return (*map(_plain, questions), *taken)
