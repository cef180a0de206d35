"""Conditions and what hangs on them: "if", "while", "otherwise", "if you do", and roll tables."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import rewrite, walk
from cardwright.language.binder import (
    chances,
    conditions,
    flow,
    players,
    references,
    things,
    triggers,
)
from cardwright.language.binder.scope import Scope
from cardwright.language.binder.segments import Segment
from cardwright.language.binder.variables import CHOICES, variables_read, variables_set
from cardwright.language.binder.verbs import dispatch, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Located


def branch(scope: Scope, body: list[Segment]) -> tuple[list[st.Step], tuple[int, int] | None]:
    """The steps of a branch, and the earlier steps that they replace, if they do."""
    with scope.setting(amended=None), scope.block() as steps:
        scope.branches.append(steps)
        try:
            flow.chain(scope, body)
        finally:
            scope.branches.pop()
        return steps, scope.amended


def conditional(
    scope: Scope,
    condition: ex.Condition,
    steps: list[st.Step],
    amended: tuple[int, int] | None,
    where: Located,
) -> None:
    block = scope.steps
    if amended is None:
        last = block[-1] if isinstance(condition, ex.CoinShows) and block else None
        if isinstance(last, st.If) and not last.otherwise and _are_opposites(last.condition, condition):
            block[-1] = replace(last, otherwise=tuple(steps))
        elif _is_about_death(condition) and scope.dialect.deaths_wait and _is_mid_fight(scope, block):
            raise Unreadable(
                where, "nothing dies until damage resolves", 'write "When this minion kills a minion, …"'
            )
        elif (
            _is_about_death(condition)
            and scope.dialect.deaths_wait
            and any(isinstance(s, st.Damage) for s in block)
        ):
            triggers.when_it_dies(scope, condition, steps, where)
        else:
            block.append(_for_each_subject(scope, st.If(condition, tuple(steps)), where))
        return
    start, end = amended
    old = block[start:end]
    set_later = {var for step in block[start:] for var in variables_set(step)}
    if (
        _is_about_death(condition)
        or set_later & variables_read(condition)
        or (len(steps) > 1 and end < len(block))
    ):
        raise Unreadable(where, "this condition can't be known until the instruction that it changes is over")
    before = block[start - 1] if start else None
    if isinstance(before, CHOICES) and before.var not in variables_read(
        (condition, tuple(steps), tuple(block[end:]))
    ):
        start, old = start - 1, [before, *old]
        for mention in scope.mentions:
            mention.closed = mention.closed or bool(
                variables_read(mention.things.selector)
                & {v for s in (*old, *steps) for v in variables_set(s)}
            )
    block[start:end] = [_for_each_subject(scope, st.If(condition, tuple(steps), tuple(old)), where)]


def _is_mid_fight(scope: Scope, block: list[st.Step]) -> bool:
    return not block and any(
        event.kind in ("attack", "block", "damage", "attack over") for event in scope.events
    )


def _are_opposites(first: ex.Condition, second: ex.Condition) -> bool:
    return isinstance(first, ex.CoinShows) and conditions.negated(first) == second


def _is_about_death(condition: ex.Condition) -> bool:
    return any(node == ex.State("dead") for node in walk(condition))


def _for_each_subject(scope: Scope, step: st.If, where: Located) -> st.Step:
    """ "If they are Burning, Stun them" is asked of each of them."""
    plural = [
        n.subject
        for n in walk(step.condition)
        if isinstance(n, ex.Matches) and isinstance(n.subject, ex.Ref) and n.subject.var in scope.plural_vars
    ]
    if not plural:
        return roles.one_at_a_time(
            scope, step, getattr(step.then[0], "to", None) if step.otherwise and step.then else None
        )
    if not all(any(node == plural[0] for node in walk(action)) for action in (*step.then, *step.otherwise)):
        raise Unreadable(
            where,
            "it isn't clear whether one of them is enough",
            'write "if any of them" or "if all of them"',
        )
    return roles.one_at_a_time(scope, step, plural[0])


def _is_about_doing(clause: Clause) -> bool:
    """ "If you do", "if they can't"."""
    return clause.verb is None and bool(clause.aux) and not clause.back


def leading_condition(scope: Scope, head: Segment, body: list[Segment]) -> None:
    clause = head.clause
    if head.sub not in flow.CONDITIONS or clause.sub is None:
        raise Unreadable(head, f"{scope.quote(head)} can't stand here")
    clause.sub.use()
    if _is_about_doing(clause) and clause.subject:
        players.players(scope, clause.subject)
        succeeded = clause.take_aux("do", "did") is not None
        clause.take_aux("don't", "didn't", "can't")
        if_done(scope, head, body, succeeded)
    elif _is_price(head):
        _unless_paid(scope, head, body)
    elif head.sub == "while" and not scope.events:
        _while(scope, head, body)
    else:
        looks_back = _looks_back(head)
        condition = _condition(scope, head)
        steps, amended = branch(scope, body)
        if looks_back and amended is None:
            steps, amended = _before_last_sentence(scope, condition, steps, head)
        conditional(scope, condition, steps, amended, head)


def _looks_back(segment: Segment) -> bool:
    clause = segment.clause
    was = clause.action in ("be", "have") and clause.verb is not None and clause.verb.form == "past"
    return was or clause.has_adverb("already") or clause.has_aux("already")


def _before_last_sentence(
    scope: Scope, condition: ex.Condition, steps: list[st.Step], where: Located
) -> tuple[list[st.Step], tuple[int, int] | None]:
    """ "Burn an enemy. If it was already Burning, …" asks how things stood before the Burn."""
    block = scope.steps
    about = variables_read(condition)
    touched = [
        at
        for at, step in enumerate(block)
        if not isinstance(step, CHOICES) and (variables_read(step) & about or not about)
    ]
    if (
        not touched
        or _is_about_death(condition)
        or any(variables_set(step) & about for step in block[touched[0] :])
    ):
        return steps, None
    if any(variables_set(step) - {getattr(step, "result", None)} for step in block[touched[0] :]):
        raise Unreadable(where, '"already" can look back over plain instructions only')
    return [*block[touched[0] :], *steps], (touched[0], len(block))


def _condition(scope: Scope, segment: Segment) -> ex.Condition:
    with scope.setting(pure=scope.pure or scope.states == "always"):
        found = conditions.condition_of(scope, segment.clauses)
    return conditions.negated(found) if segment.sub == "unless" else found


def _is_rule(step: st.Step) -> bool:
    if isinstance(step, st.If):
        return all(_is_rule(inner) for inner in (*step.then, *step.otherwise))
    return isinstance(step, st.Apply)


def _is_many(scope: Scope, selector: ex.Selector) -> bool:
    return any(mention.things.selector == selector and mention.things.plural for mention in scope.mentions)


def _while(scope: Scope, head: Segment, body: list[Segment]) -> None:
    with scope.setting(pure=True):
        if head.start > body[0].start:
            scope.mention(scope.this, body[0])
        condition = conditions.condition_of(scope, head.clauses) if head.start < body[0].start else None
    is_state = scope.states != "never"
    if condition is None and is_state:
        with scope.setting(states="always"):
            steps, _ = branch(scope, body)
        with scope.setting(pure=True, in_while=True):
            condition = conditions.condition_of(scope, head.clauses)
        if isinstance(condition, ex.Matches) and _is_many(scope, condition.subject):
            # "Werewolves get +1/+0 while attacking" is asked of each of them.
            those, narrowed = condition.subject, things.subset(condition.subject, list(condition.where))
            if not all(those in walk(step) for step in steps):
                raise Unreadable(head, "it isn't clear whether one of them is enough")
            scope.steps.extend(rewrite(tuple(steps), lambda node: narrowed if node == those else node))
            return
    else:
        condition = condition or conditions.condition_of(scope, head.clauses)
        steps = []
    stays = condition in (
        ex.Matches(ex.This(), (ex.State("in play"),)),
        ex.Matches(ex.This(), (ex.Fails(ex.State("dead")),)),
    )
    if not is_state and not stays:
        raise Unreadable(
            head,
            '"while" can only describe an ability that is always on',
            'write "if", and say how long it lasts',
        )
    if not steps:
        with scope.setting(
            states="always" if is_state else "never",
            duration=None if is_state else st.Duration("while in play"),
        ):
            steps, _ = branch(scope, body)
        if (it := head.clause.subject) and it.first.head.means("pronoun", "it", "he"):
            references.check_only_self(scope, it.first.head)
    lasts = any(
        getattr(node, "duration", None) == st.Duration("while in play") for node in walk(tuple(steps))
    )
    if not (all(_is_rule(step) for step in steps) if is_state else lasts):
        raise Unreadable(head, '"while" needs a lasting state, and this is an instruction', 'write "if"')
    scope.steps.extend(steps if stays else [st.If(condition, tuple(steps))])


def _is_price(segment: Segment) -> bool:
    clause = segment.clause
    pays = clause.action in ("spend", "discard", "recycle", "sacrifice") and not clause.aux
    return (
        segment.sub == "unless"
        and pays
        and clause.subject is not None
        and clause.verb is not None
        and clause.verb.form != "past"
    )


def _unless_paid(scope: Scope, price: Segment, body: list[Segment]) -> None:
    with scope.block() as otherwise:
        flow.chain(scope, body)
    while otherwise and isinstance(otherwise[0], CHOICES):
        scope.emit(otherwise.pop(0))
    payer = roles.acting_side(scope, price.clause)
    with scope.block() as paid:
        dispatch.perform(scope, price.clause)
    scope.emit(st.Attempt(tuple(paid), (), tuple(otherwise), True, payer))


def if_done(scope: Scope, head: Segment, body: list[Segment], succeeded: bool) -> None:
    block = scope.steps
    if succeeded and block and isinstance(block[-1], st.If) and head.kind == "front":
        raise Unreadable(head, f"it isn't clear what {scope.quote(head)} refers to")
    if not (block and isinstance(block[-1], st.Attempt)):
        if (
            scope.last_action is None
            or scope.last_action[0] is not block
            or scope.last_action[1] >= len(block)
        ):
            raise Unreadable(head, f"it isn't clear what {scope.quote(head)} refers to")
        start = scope.last_action[1]
        block[start:] = [st.Attempt(tuple(block[start:]))]
    attempt = block.pop()
    assert isinstance(attempt, st.Attempt)
    with scope.block() as steps:
        flow.chain(scope, body)
    if succeeded:
        block.append(replace(attempt, then=(*attempt.then, *steps)))
    else:
        block.append(replace(attempt, otherwise=(*attempt.otherwise, *steps)))


def else_branch(scope: Scope, head: Segment, body: list[Segment]) -> None:
    last = scope.steps[-1] if scope.steps else None
    looped = last.steps[0] if isinstance(last, st.ForEach) and len(last.steps) == 1 else None
    if not isinstance(last, st.If | st.Attempt | st.Table) or getattr(last, "otherwise", None) or looped:
        raise Unreadable(head, '"otherwise" needs an "if" or a "may" just before it')
    with scope.block() as steps:
        body[0].clause.adverb("instead")
        flow.chain(scope, body)
    if isinstance(last, st.Table):
        dice = next(outcome.dice for outcome in scope.outcomes if outcome.var == last.var)
        left = set(range(dice, 6 * dice + 1)) - {result for entry in last.entries for result in entry.results}
        scope.steps[-1] = replace(last, entries=(*last.entries, st.Entry(tuple(sorted(left)), tuple(steps))))
    else:
        scope.steps[-1] = replace(last, otherwise=tuple(steps))


def table_entry(scope: Scope, head: Segment, body: list[Segment]) -> None:
    """ "On a 6, …", "1-3: …", "Heads: …"."""
    group = head.clause.front[0].take().group
    assert group is not None
    condition = chances.chance_result(scope, group)
    scope.sentence += 1
    before = scope.steps[-1] if scope.steps else None
    earlier = (
        before.entries
        if isinstance(before, st.Table)
        else (before.condition,)
        if isinstance(before, st.If)
        else ()
    )
    tested = [
        getattr(getattr(step, "condition", step), "var", None)
        for step in scope.steps
        if isinstance(step, st.If | st.Table)
    ]
    if (
        not earlier
        and getattr(condition, "var", -1) in tested
        and head.clause.next
        and head.clause.next.joined_by == ":"
    ):
        raise Unreadable(
            head,
            "it isn't clear whether the sentence before this belongs to the last result",
            'join it to that with "then"',
        )
    results = [result for entry in earlier for result in getattr(entry, "results", ())]
    if isinstance(condition, ex.Rolled) and results and set(results).isdisjoint(condition.results):
        # No roll reaches both entries, so "instead" has nothing to undo.
        for segment in body:
            segment.clause.adverb("instead")
    adds_on = any(segment.clause.has_adverb("also") or segment.clause.has_aux("also") for segment in body)
    steps, amended = branch(scope, body)
    last = scope.steps[-1] if scope.steps else None
    if isinstance(last, st.If) and isinstance(last.condition, ex.Rolled) and not last.otherwise:
        last = st.Table(last.condition.var, (st.Entry(last.condition.results, last.then),))
    if (
        isinstance(condition, ex.Rolled)
        and isinstance(last, st.Table)
        and last.var == condition.var
        and not (adds_on or amended)
    ):
        scope.steps[-1] = replace(last, entries=(*last.entries, st.Entry(condition.results, tuple(steps))))
    else:
        conditional(scope, condition, steps, amended, head)


def trailing(
    scope: Scope, body: list[Segment], sub: Segment, rest: list[Segment], also: ex.Condition | None = None
) -> list[Segment]:
    assert sub.clause.sub is not None
    sub.clause.sub.use()
    sub.take_join()
    body[0].take_join()
    if _is_price(sub):
        _unless_paid(scope, sub, body)
    elif sub.sub == "while" and not scope.events:
        _while(scope, sub, body)
    else:
        looks_back = _looks_back(sub)
        steps, amended = branch(scope, body)
        with scope.block() as choices:
            condition = _condition(scope, sub)
        while (
            steps
            and isinstance(steps[0], CHOICES)
            and variables_read((condition, tuple(choices))) & {v for s in steps for v in variables_set(s)}
        ):
            scope.steps.insert(amended[0] if amended else len(scope.steps), steps.pop(0))
            amended = amended and (amended[0] + 1, amended[1] + 1)
        if variables_read(condition) & {var for step in steps for var in variables_set(step)}:
            raise Unreadable(sub, "this condition can't be known until the instruction before it is over")
        for choice in choices:
            scope.steps.insert(amended[0] if amended else len(scope.steps), choice)
            amended = amended and (amended[0] + 1, amended[1] + 1)
        if looks_back and amended is None:
            steps, amended = _before_last_sentence(scope, condition, steps, sub)
        conditional(scope, condition, [st.If(also, tuple(steps))] if also else steps, amended, sub)
    return rest
