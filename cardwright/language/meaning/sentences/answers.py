"""The rules that a trigger and its steps make: reactions, or changes to the event itself."""

from collections.abc import Sequence
from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import Located
from cardwright.language.meaning.conditions import chances
from cardwright.language.meaning.scope import THIS_EVENT, Scope
from cardwright.language.meaning.variables import variables_read, variables_set
from cardwright.language.problems import Unreadable

Steps = tuple[st.Step, ...]
_REPLACEABLE = ("damage", "death", "heal", "gain status")


def rules_of(scope: Scope, steps: Sequence[st.Step], cancels: bool, where: Located) -> list[rules.Rule]:
    """`scope` is the one that the steps were read in."""
    events = scope.events
    condition, body = _guard(scope, tuple(steps))
    if scope.provided:
        condition = ex.AllOf((scope.provided, condition)) if condition else scope.provided
    body = _prevention_first(body)
    match body:
        case (
            st.Attempt(price, (st.Apply(rules.Modify(change="prevent")) as spared,), (), True) as offer,
        ) if spared.duration is THIS_EVENT and not _changes_event(price):
            # "You may discard this item to prevent it".
            if all(event.kind == "damage" for event in events):
                return [rules.Instead(event, (replace(offer, then=()),), condition) for event in events]
    if _changes_event(body):
        return _changes(events, condition, body, where)
    if not scope.would:
        if not body:
            raise Unreadable(where, f"{scope.quote(where)} doesn't say what happens")
        return [rules.Reaction(event, body, condition) for event in events]
    if not (cancels and _is_sure(body) and all(event.kind in _REPLACEABLE for event in events)):
        raise Unreadable(where, 'a "would" must be answered by what always happens "instead"')
    return [rules.Instead(event, body, condition) for event in events]


def _guard(scope: Scope, body: Steps) -> tuple[ex.Condition | None, Steps]:
    """The condition of the whole answer, which is asked as the event happens."""
    condition = None
    match body:
        case (st.If(test, then, ()) as only,) if not variables_read(test) & variables_set(only):
            if (
                scope.would
                or _changes_event(then)
                or not any(isinstance(node, ex.Chance) for node in walk(test))
            ):
                condition, body = test, then
    is_one_hit = all(event.kind != "cast" for event in scope.events)
    if is_one_hit and (scope.would or _changes_event(body)) and (saved := chances.saving_throw(body)):
        return ex.AllOf((condition, saved[0])) if condition else saved[0], saved[1]
    return condition, body


def _changes(
    events: tuple[ex.Event, ...], condition: ex.Condition | None, body: Steps, where: Located
) -> list[rules.Rule]:
    changes = [step.rule for step in body if isinstance(step, st.Apply) and step.duration is THIS_EVENT]
    rest = body[len(changes) :]
    if rest and changes == [rules.Modify(event, "prevent") for event in events] and not _changes_event(rest):
        return [rules.Instead(event, rest, condition) for event in events]
    if rest:
        message = "one trigger can't both change an event and do something else"
        raise Unreadable(where, message, "write two sentences, each with the trigger")
    return [replace(rule, condition=condition) for rule in changes if isinstance(rule, rules.Modify)]


def _is_sure(body: Steps) -> bool:
    match body:
        case (st.Attempt(optional=True, otherwise=()),):
            return True
        case (st.If() | st.Modes() | st.Table() | st.Attempt(), *_):
            return False
    return not any(isinstance(step, st.Flip | st.Roll) for step in body)


def _prevention_first(steps: Steps) -> Steps:
    """ "Discard this item and prevent that damage" is the same the other way round."""
    match steps:
        case (st.Move() | st.Destroy() as price, st.Apply(rules.Modify(change="prevent")) as prevention):
            return prevention, price
    return steps


def _changes_event(steps: Steps) -> bool:
    return any(isinstance(node, st.Apply) and node.duration is THIS_EVENT for node in walk(steps))
