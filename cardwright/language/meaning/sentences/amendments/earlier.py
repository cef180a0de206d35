"""Finding the step that a clause changes, and putting the changed one in its place."""

from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import NUMBER, det, pronoun
from cardwright.language.meaning import loops
from cardwright.language.meaning.discourse import UNIT
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Several,
)
from cardwright.language.meaning.nouns import descriptions, kinds, selectors, targets
from cardwright.language.meaning.scope import Scope, Steps
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList

Amendable: TypeAlias = (
    st.Damage | st.Heal | st.ChangeStat | st.TransferStat | st.ChangeResource | st.Draw | st.Pool
)

STEPS: dict[str, tuple[type[Amendable], ...]] = {
    **dict.fromkeys(("deal", "take", "be", "ignore", "double", "triple", "increase", "reduce"), (st.Damage,)),
    **dict.fromkeys(("gain", "get", "give", "lose", "remove"), (st.ChangeStat, st.ChangeResource)),
    "heal": (st.Heal,),
    "steal": (st.TransferStat, st.ChangeResource),
    "draw": (st.Draw,),
    "pool": (st.Pool,),
    "": (st.Damage, st.Heal, st.ChangeStat, st.ChangeResource),
}
_MODES = {"gain": "gain", "get": "gain", "give": "gain", "lose": "lose", "remove": "lose", "steal": "steal"}
NEW = det("a", "another", "all", "each") | NUMBER


class Earlier(NamedTuple):
    block: Steps
    at: int
    step: Amendable

    @property
    def amount(self) -> ex.Amount:
        return self.step.count if isinstance(self.step, st.Draw | st.Pool) else self.step.amount

    def sized(self, amount: ex.Amount) -> Amendable:
        step = self.step
        return (
            replace(step, count=amount)
            if isinstance(step, st.Draw | st.Pool)
            else replace(step, amount=amount)
        )


def find(scope: Scope) -> Earlier | None:
    """The latest step of the verb's kind, in this block or, from a new branch, in the one around it."""
    action, here = scope.clause.action, scope.blocks[-1]
    for block in scope.blocks[:-3:-1] if here.is_branch and here.amends is None else (here,):
        for at, step in reversed([*enumerate(block.steps)]):
            if isinstance(step, STEPS[action]):
                mode = getattr(step, "mode", None)
                return Earlier(block, at, step) if mode in (None, _MODES.get(action, mode)) else None
            if any(isinstance(node, STEPS[action]) for node in walk(step)):
                return None
    return None


def earlier(scope: Scope) -> Earlier:
    found = find(scope)
    assert found is not None
    return found


def put_back(scope: Scope, old: Earlier, new: Amendable, victims: NounList | None) -> None:
    clause, is_here = scope.clause, old.block is scope.blocks[-1]
    # A sentence's opening "Then" is not in the tree.
    if not is_here and scope.line.text[: clause.start].rpartition(".")[2].lstrip().lower().startswith("then"):
        raise Unreadable(clause, "this could change the instruction before it, or follow it", 'drop "Then"')
    step: st.Step = new
    if victims and (only := _narrowing(scope, victims, new)):
        if not is_here:
            raise Unreadable(clause, "this has two conditions", 'join them with "and"')
        step = st.If(only, (new,), (old.step,))
    if is_here:
        old.block.steps[old.at] = loops.one_at_a_time(scope, step, getattr(new, "to", None))
    else:
        scope.emit(step)
        scope.blocks[-1].amends = (old.at, old.at + 1)


def _narrowing(scope: Scope, victims: NounList, step: Amendable) -> ex.Condition | None:
    """The test of "double damage to Undead"; none for "to it"."""
    if not isinstance(step, st.Damage | st.ChangeStat | st.Heal):
        raise Unreadable(victims, "this changes the instruction before it, and can't name a target")
    phrase = victims.first
    if len(victims.members) == 1 and (phrase.head in pronoun() or phrase.find(det("that", "the"))):
        if targets.target(scope, phrase, UNIT).selector == step.to:
            return None
    elif len(victims.members) == 1 and not phrase.find(NEW):
        side, _, where, rest = descriptions.classify(scope, phrase)
        if (
            where
            and side != "you"
            and not any(isinstance(test, ex.Near) and test.to == step.to for test in where)
        ):
            rest.only()
            return ex.Matches(step.to, selectors.ordered(where))
    raise Unreadable(victims, "this changes the hit before it, and can't name a new target")


COMMON: dict[str, Any] = {
    "victims": After(("to", "against", "for"), Several("UNITS", kinds.is_thing), default=None),
    "_be": Aux("be", default=None),
}
INSTEAD = Adverb("instead", default=None)
HIT = "Deal 3 damage to an enemy"
"""What the examples amend."""
