"""Phrases that open a sentence: a duration, "for each enemy", "during a Storm"."""

from __future__ import annotations

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import (
    branching,
    events,
    flow,
    orders,
    scaling,
    targets,
    things,
    times,
)
from cardwright.language.binder.scope import ANYTHING, ONE, Scope, Things, Want
from cardwright.language.binder.segments import Segment
from cardwright.language.binder.variables import CHOICES
from cardwright.language.binder.verbs import standing
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Group


def opening(scope: Scope, head: Segment, body: list[Segment]) -> None:
    clause = head.clause
    if clause.adverb("otherwise"):
        branching.else_branch(scope, head, body)
    elif clause.adverb("if so"):
        branching.if_done(scope, head, body, succeeded=True)
    elif (during := during_condition(scope, clause)) is not None:
        with scope.setting(
            states="always" if scope.states != "never" and _is_stative(body) else scope.states
        ):
            branching.conditional(scope, during, *branching.branch(scope, body), head)
    elif group := clause.prep("for each"):
        _for_each(scope, head, group, body)
    else:
        if word := clause.adverb("not attacking"):
            standing.forgo_attack(scope, scope.mention(scope.me(word), word), st.THIS_TURN)
        clause.adverb("also")
        clause.adverb("either way")
        if instead := clause.adverb("instead"):
            body[0].clause.back.append(Argument(instead, None))
        stated, start = (
            times.duration(scope, clause, "you" if body[0].clause.subject is None else None),
            len(scope.steps),
        )
        with scope.setting(duration=stated or scope.duration):
            flow.chain(scope, body)
        if stated:
            _check_lasts(scope, stated, scope.steps[start:], head)


def _check_lasts(scope: Scope, stated: st.Duration, steps: list[st.Step], head: Segment) -> None:
    """An opening duration has to be the duration of all that follows it."""
    actions = [step for step in steps if not isinstance(step, (*CHOICES, st.Roll, st.Flip))]
    if not all(any(getattr(node, "duration", None) == stated for node in walk(step)) for step in actions):
        raise Unreadable(
            head,
            f"{scope.quote(head)} is a duration, and part of this happens at once",
            'for a delay, write "At the start of your next turn,"',
        )


def during_condition(scope: Scope, clause: Clause) -> ex.Condition | None:
    """ "During a Storm" and "during your opponent's turn" are conditions."""
    if (
        scope.dialect.has_blocks
        and not clause.verb
        and {event.kind for event in scope.events} == {"attack"}
        and clause.adverb("alone")
    ):
        attackers = scope.side_of(scope.events[0].actor or ex.Units("both"))
        return ex.Compare(ex.Count(ex.Units(attackers, (ex.State("attacking"),))), "=", ONE)
    fights = (
        scope.dialect.has_blocks
        and scope.states != "never"
        and clause.peek_object(lambda p: p.head.cls == "pair")
    )
    is_own = (
        clause.subject is None
        or clause.subject.first.find("det", "this")
        or clause.subject.first.find("participle", "equip")
    )
    if fights and is_own and (foes := clause.prep("against", test=lambda phrase: phrase.head.cls == "tag")):
        # "+2/+0 against Vampires" holds while it blocks one or is blocked by one.
        me = scope.me(clause).selector
        kinds = targets.pool(scope, foes, Want(side="opponent")).selector
        tests = [ex.Count(things.subset(kinds, [ex.Near(how, me)])) for how in ("blocking", "blocked by")]
        return ex.AnyOf(tuple(ex.Compare(count, ">=", ONE) for count in tests))
    if storms := clause.prep("during", "in", test=lambda phrase: phrase.is_noun("storm")):
        storms.first.take("det", "a", "any")
        return ex.StormActive(
            tuple(sorted(kind for phrase in storms.each() for kind in events.storm_kinds(phrase)))
        )
    argument = clause.peek(
        "during", "on", test=lambda phrase: phrase.is_noun("turn") and not phrase.find("adjective", "next")
    )
    if (
        argument
        and argument.group
        and (scope.states != "never" or scope.events)
        and not argument.group.first.find("det", "this", "each")
    ):
        side = times.whose_turn(scope, argument.group.first)
        if side in ("you", "opponent"):
            argument.take()
            return ex.TurnOf(side)
    return None


def _is_stative(body: list[Segment]) -> bool:
    return all(segment.clause.action != "gain" for segment in body)


def _for_each(scope: Scope, head: Segment, group: Group, body: list[Segment]) -> None:
    if (
        not things.is_thing(scope, group.first)
        or group.first.find("number")
        or any(q.word.number for q in group.first.qualifiers)
    ):
        count = scaling.scale(scope, Clause(back=[Argument(head.clause.front[0].word, group)])).of(
            scope, ONE, group
        )
        with scope.sealed_block() as steps:
            flow.chain(scope, body)
        scope.emit(st.Repeat(count, tuple(steps)))
        return
    whole = targets.pool(scope, group, ANYTHING)
    each = Things(ex.Ref(scope.new_var()), whole.kind, whole.side, nouns=whole.nouns)
    with scope.sealed_block() as steps:
        scope.mentions[:] = [m for m in scope.mentions if m.position != group.start]
        scope.sentence += 1
        scope.mention(each, group)
        orders.label(scope, head.clause, each)
        flow.chain(scope, body)
    assert isinstance(each.selector, ex.Ref)
    scope.emit(st.ForEach(each.selector.var, whole.selector, tuple(steps)))
