"""What follows from a throw: "On a 6, …", "1-3: …", "Heads: …"."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.meaning.conditions import chances
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import branching, sequels
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Part


def entry(scope: Scope, head: Part, body: Parts) -> None:
    results = head.clause.front[0].nouns
    assert results is not None
    condition = chances.chance_result(scope, results)
    scope.discourse.sentence += 1
    tests = [getattr(step, "condition", step) for step in scope.steps if isinstance(step, st.If | st.Table)]
    is_resumed = any(getattr(test, "var", None) == getattr(condition, "var", -1) for test in tests)
    if is_resumed and not isinstance(scope.steps[-1], st.If | st.Table) and body[0].joined_by == ":":
        message = "it isn't clear whether the sentence before this belongs to the last result"
        raise Unreadable(head, message, 'join it to that with "then"')
    table = _table_so_far(scope)
    listed = {result for entry in table.entries for result in entry.results} if table else set()
    if isinstance(condition, ex.Rolled) and listed and listed.isdisjoint(condition.results):
        # No roll reaches both entries, so "instead" has nothing to undo.
        body = tuple(map(sequels.without_instead, body))
    adds_on = any(part.clause.find_adverb("also") or part.clause.find_aux("also") for part in body)
    taken = branching.branch(scope, body)
    if (
        isinstance(condition, ex.Rolled)
        and table
        and table.var == condition.var
        and not (adds_on or taken.amends)
    ):
        scope.steps[-1] = replace(
            table, entries=(*table.entries, st.Entry(condition.results, tuple(taken.steps)))
        )
    else:
        branching.conditional(scope, condition, taken, head)


def _table_so_far(scope: Scope) -> st.Table | None:
    match scope.steps[-1:]:
        case [st.Table() as table]:
            return table
        case [st.If(ex.Rolled(var, results), then, ())]:
            return st.Table(var, (st.Entry(results, then),))
    return None
