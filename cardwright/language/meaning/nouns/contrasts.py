"""A "those" that is set against the units named before it, and so can't be some of them."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import noun
from cardwright.language.meaning.discourse import Things
from cardwright.language.meaning.nouns.selectors import negated
from cardwright.language.meaning.scope import Scope
from cardwright.language.syntax.tree import Phrase

_OPPOSITES = (
    {ex.Has("line", "front"), ex.Has("line", "back")},
    {ex.State("attacking"), ex.State("blocking")},
)


def widened(scope: Scope, those: Phrase, named: Things, asked: list[ex.Filter]) -> ex.Selector:
    """After "allies in the Front-Line", "those in the Back-Line" are picked from all allies."""
    picks = {
        ex.Ref(s.var): s.among for s in scope.earlier_steps if isinstance(s, st.Choose) and s.pick == "all"
    }
    pool = picks.get(named.selector) if isinstance(named.selector, ex.Ref) else named.selector
    if those.head not in noun("one") or not isinstance(pool, ex.Units):
        return named.selector
    against = [old for old in pool.where if any(_exclude(old, new) for new in asked)]
    if not against:
        return named.selector
    wider = replace(pool, where=tuple(old for old in pool.where if old not in against))
    verb = scope.clause.verb
    is_gapped = verb is None or verb.start < scope.clause.start
    if is_gapped or not any(_may_have_changed(scope, old) for old in against):
        return wider
    question = "could be some of the units just named, or others"
    return scope.line.rivals.choose(those, question, (named.selector, wider), "usual")


def _exclude(old: ex.Filter, new: ex.Filter) -> bool:
    match old, new:
        case ex.Has("material" | "rarity" as aspect, value), ex.Has(other, another):
            return aspect == other and value != another
        case ex.Fails(ex.State("armed")), ex.Has("material"):
            return True
    return new == negated(old) or {old, new} in _OPPOSITES


def _may_have_changed(scope: Scope, test: ex.Filter) -> bool:
    changes: tuple[type, ...]
    match test.filter if isinstance(test, ex.Fails) else test:
        case ex.Has("status", status) if status != "barrier":
            changes = (st.Inflict, st.InflictRandom, st.RemoveStatus)
        case ex.Has("line"):
            changes = (st.Reposition, st.Exchange)
        case ex.Measures() | ex.Has("status", "barrier") | ex.State("damaged" | "equipped"):
            return True
        case _:
            return False
    return any(isinstance(step, changes) for step in walk(scope.earlier_steps))
