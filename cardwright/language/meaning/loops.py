"""Steps that were written for a group, and have to run once for each of its members."""

from collections.abc import Sequence

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.node import Node
from cardwright.effects.walk import rewrite, walk
from cardwright.language.meaning.discourse import Things
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.variables import variables_set


def reads_each(value: object, ref: ex.Selector) -> bool:
    return any(_read_subject(node) == ref for node in walk(value))


def _read_subject(node: Node) -> object:
    if isinstance(node, ex.Stat | ex.Owner):
        return node.of
    if isinstance(node, ex.Shares) and node.aspect == "side":
        return node.other
    return (
        node.to if isinstance(node, ex.Attached) else node.subject if isinstance(node, ex.Matches) else None
    )


def one_at_a_time(scope: Scope, step: st.Step, whole: ex.Selector | None) -> st.Step:
    """ "Deal damage to all enemies equal to their Attack" reads each one's own Attack."""
    discourse = scope.discourse
    if not (isinstance(whole, ex.Ref) and whole.var in discourse.plural_vars and reads_each(step, whole)):
        return step
    each = ex.Ref(scope.new_var())

    def single(node: Node) -> Node:
        if isinstance(node, ex.Count) and node.of == each:
            return ex.Count(whole)
        return each if node == whole else node

    results = {getattr(node, "result", None) for node in walk(step)}
    discourse.outcomes[:] = [outcome for outcome in discourse.outcomes if outcome.var not in results]
    return st.ForEach(each.var, whole, (rewrite(step, single),))


def on_each(scope: Scope, step: st.Step, who: Things) -> st.Step:
    """A step on some units, as a loop if it reads a stat of theirs."""
    whole = who.selector
    if isinstance(whole, ex.Together) and any(isinstance(n, ex.Stat) and n.of == whole for n in walk(step)):
        step = for_each(scope, whole, [step])
    return one_at_a_time(scope, step, whole)


def for_each(scope: Scope, whole: ex.Selector, body: Sequence[st.Step]) -> st.ForEach:
    each = ex.Ref(scope.new_var())
    return st.ForEach(each.var, whole, rewrite(tuple(body), lambda node: each if node == whole else node))


def seal(scope: Scope, loop: st.Step) -> None:
    """What a loop picks or counts means nothing after it."""
    inside, discourse = variables_set(loop), scope.discourse
    discourse.outcomes[:] = [outcome for outcome in discourse.outcomes if outcome.var not in inside]
    discourse.close(inside)
