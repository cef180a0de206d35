"""A change to all attackers or blockers that lasts beyond one combat is a rule, and reaches later ones."""

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.node import Node
from cardwright.effects.walk import rewrite, walk, with_field
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.variables import uses_variables, variables_read

_PASSING = ("attacking", "blocking", "blocked", "unblocked", "blocked by")
_IN_COMBAT = frozenset(("attack", "block", "blocked", "unblocked", "attack over", "block over", "damage"))
_BEFORE_COMBAT = frozenset(("directions", "turn start", "play"))
_BLOCKS = ("steps", "first", "then", "otherwise")


def as_rules(scope: Scope, ability: ab.Ability) -> ab.Ability:
    """ "For two rounds, all attackers get -1/-0" is not of those who attack just now."""
    if not any(word in scope.line.text.lower() for word in ("attack", "block", "defend")):
        return ability

    def change(node: Node) -> Node:
        if not isinstance(node, ab.Activated | ab.Triggered):
            return node
        kinds = {event.kind for event in getattr(node, "events", ())}
        if kinds & _IN_COMBAT:
            return node
        is_early, read = bool(kinds) and kinds <= _BEFORE_COMBAT, variables_read(node)

        def in_blocks(inner: Node) -> Node:
            for name in _BLOCKS:
                if isinstance(block := getattr(inner, name, None), tuple):
                    inner = with_field(inner, name, _standing(block, is_early, read))
            return inner

        return rewrite(node, in_blocks)

    return rewrite(ability, change) if any(map(_is_passing, walk(ability))) else ability


def _is_passing(group: object) -> bool:
    tests = walk(group.where) if isinstance(group, ex.Units) else ()
    return any(getattr(test, "state", getattr(test, "relation", None)) in _PASSING for test in tests)


def _standing(block: tuple[st.Step, ...], is_early: bool, read: set[int]) -> tuple[st.Step, ...]:
    """`is_early` says that nobody fights yet, so that even "this turn" is of a combat to come."""
    # Those that something else is done to are particular units, as in "Hit all attackers. They get …".
    picked = variables_read(tuple(step for step in block if not isinstance(step, st.Apply | st.ChangeStat)))
    groups: dict[Node, ex.Selector] = {
        ex.Ref(step.var): step.among
        for step in block
        if isinstance(step, st.Choose)
        and step.pick == "all"
        and _is_passing(step.among)
        and step.var not in picked
    }

    def standing(step: st.Step) -> st.Step:
        if not isinstance(step, st.Apply | st.ChangeStat):
            return step
        if step.duration in (st.THIS_TURN, st.PERMANENT) and not is_early:
            return step
        live = rewrite(step, lambda node: groups.get(node, node))
        if isinstance(live, st.Apply):
            return live
        is_bonus = live.mode in ("gain", "lose") and not isinstance(live.amount, ex.Everything | ex.Between)
        if not (is_bonus and _is_passing(live.to)) or live.result in read or uses_variables(live.amount):
            return step
        bonus = rules.StatBonus(live.to, live.stat, "more" if live.mode == "gain" else "less", live.amount)
        return st.Apply(bonus, live.duration)

    steps = tuple(map(standing, block))
    idle = variables_read(block) - variables_read(steps)
    return tuple(step for step in steps if not (isinstance(step, st.Choose) and step.var in idle))
