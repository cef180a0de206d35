"""Durations that hang on which side a unit turns out to be on: "until the end of its next turn"."""

from dataclasses import replace
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import rewrite
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.nouns import selectors
from cardwright.language.meaning.scope import Scope

_SIDES: tuple[ex.Side, ...] = ("you", "opponent")


def by_side(scope: Scope, step: st.Step) -> list[st.Step]:
    """A step with such a duration as one for each side; any other step as it is."""
    timed: Any = step
    if not hasattr(step, "duration") or times.for_side(timed.duration, "you") is None:
        return [step]
    who = getattr(step.rule, "who", None) if isinstance(step, st.Apply) else getattr(step, "to", None)
    ours, theirs = (replace(timed, duration=times.for_side(timed.duration, side)) for side in _SIDES)
    if isinstance(who, ex.Units):
        return [
            _narrowed(each, who, replace(who, side=side))
            for each, side in zip((ours, theirs), _SIDES, strict=True)
        ]
    if isinstance(who, ex.Ref) and who.var in scope.discourse.plural_vars:
        return [
            _narrowed(each, who, selectors.subset(who, [ex.Has("side", side)]))
            for each, side in zip((ours, theirs), _SIDES, strict=True)
        ]
    if isinstance(who, ex.Ref | ex.Participant):
        return [st.If(ex.Matches(who, (ex.Has("side", "you"),)), (ours,), (theirs,))]
    return [step]


def _narrowed(step: st.Step, whole: ex.Selector, part: ex.Selector) -> st.Step:
    return rewrite(step, lambda node: part if node == whole else node)
