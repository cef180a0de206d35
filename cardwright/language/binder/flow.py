"""Control flow: conditions, "otherwise", "may", "or", costs, loops and roll tables."""

from copy import deepcopy
from dataclasses import replace
from itertools import pairwise
from typing import Literal

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import (
    amendments,
    amounts,
    conditions,
    events,
    players,
    targets,
    things,
    times,
    triggers,
)
from cardwright.language.binder.scope import ANYTHING, ONE, THIS_EVENT, Scope, Things
from cardwright.language.binder.segments import Segment, segments_of
from cardwright.language.binder.verbs import dispatch, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Group, Located, Sentence

_CONDITIONS = ("if", "unless", "while")
_CHOICES = (st.Choose, st.ChooseArea)


def bind_sentence(scope: Scope, segments: list[Segment]) -> None:
    block, start = scope.steps, len(scope.steps)
    chain(scope, segments)
    mains = sum(
        segment.kind == "main" and segment.clause.action not in ("choose", "roll", "flip")
        for segment in segments
    )
    if len(block) > start and mains:
        scope.replaceable = (block, start, mains)


def chain(scope: Scope, segments: list[Segment]) -> None:
    while segments:
        if triggers.delayed(scope, segments):
            return
        head = segments[0]
        if head.kind == "main" and not head.clause.has_adverb("otherwise"):
            segments = _instructions(scope, segments)
            continue
        end = _end_of_body(segments)
        body, segments = segments[1:end], segments[end:]
        head.take_join()
        if head.kind == "main":
            body.insert(0, head)
        elif not body:
            raise Unreadable(head, f"{scope.quote(head)} doesn't say what happens")
        body[0].take_join()
        if head.kind == "label":
            _entry(scope, head, body)
        elif head.kind == "sub":
            _leading_condition(scope, head, body)
        else:
            _opening(scope, head, body)


def _end_of_body(segments: list[Segment]) -> int:
    """An opening condition governs the rest of its sentence, up to the next one that stands beside it."""
    for at in range(2, len(segments)):
        segment = segments[at]
        opens = segment.kind == "label" or segment.clause.has_adverb("otherwise", "if so")
        leads = (
            segment.kind == "sub"
            and segment.joined_by
            and at + 1 < len(segments)
            and segments[at + 1].joined_by == ","
        )
        if (
            segments[at - 1].kind in ("main", "sub")
            and segments[0].kind != "front"
            and (opens or leads or segment.joined_by == "\u2022" and segments[0].kind == "label")
        ):
            if any(earlier.kind == "main" for earlier in segments[1:at]):
                return at
    return len(segments)


def _opening(scope: Scope, head: Segment, body: list[Segment]) -> None:
    clause = head.clause
    if clause.adverb("otherwise"):
        _otherwise(scope, head, body)
    elif clause.adverb("if so"):
        _if_done(scope, head, body, succeeded=True)
    elif (during := _during(scope, clause)) is not None:
        with scope.setting(
            states="always" if scope.states != "never" and _is_stative(body) else scope.states
        ):
            _conditional(scope, during, *_branch(scope, body), head)
    elif group := clause.prep("for each"):
        _for_each(scope, head, group, body)
    else:
        clause.adverb("also")
        if instead := clause.adverb("instead"):
            body[0].clause.back.append(Argument(instead, None))
        stated, start = (
            times.duration(scope, clause, "you" if body[0].clause.subject is None else None),
            len(scope.steps),
        )
        with scope.setting(duration=stated or scope.duration):
            chain(scope, body)
        if stated:
            _check_lasts(scope, stated, scope.steps[start:], head)


def _check_lasts(scope: Scope, stated: st.Duration, steps: list[st.Step], head: Segment) -> None:
    """An opening duration has to be the duration of all that follows it."""
    actions = [step for step in steps if not isinstance(step, (*_CHOICES, st.Roll, st.Flip))]
    if not all(any(getattr(node, "duration", None) == stated for node in walk(step)) for step in actions):
        raise Unreadable(
            head,
            f"{scope.quote(head)} is a duration, and part of this happens at once",
            'for a delay, write "At the start of your next turn,"',
        )


def _during(scope: Scope, clause: Clause) -> ex.Condition | None:
    """ "During a Storm" and "during your opponent's turn" are conditions."""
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
        count = amounts.scale(scope, Clause(back=[Argument(head.clause.front[0].word, group)])).of(
            scope, ONE, group
        )
        with scope.sealed_block() as steps:
            chain(scope, body)
        scope.emit(st.Repeat(count, tuple(steps)))
        return
    whole = targets.pool(scope, group, ANYTHING)
    each = Things(ex.Ref(scope.new_var()), whole.kind, whole.side, nouns=whole.nouns)
    with scope.sealed_block() as steps:
        scope.mentions[:] = [m for m in scope.mentions if m.position != group.start]
        scope.sentence += 1
        scope.mention(each, group)
        _label(scope, head.clause, each)
        chain(scope, body)
    assert isinstance(each.selector, ex.Ref)
    scope.emit(st.ForEach(each.selector.var, whole.selector, tuple(steps)))


def _label(scope: Scope, clause: Clause, named: Things | None = None) -> None:
    """ "(call it X)" names what a clause picked or counted."""
    if word := clause.adverb("call it"):
        last = scope.steps[-1] if scope.steps else None
        if named is None and isinstance(last, (*_CHOICES, st.Strike)):
            named = scope.mentions[-1].things
        if named is None and not scope.outcomes:
            raise Unreadable(word, "there is nothing here to give a name to")
        outcome = None if named else scope.outcomes[-1]
        scope.labels[word.form] = named or (
            outcome.things or outcome if outcome else Things(ex.This(), "unit")
        )


def _branch(scope: Scope, body: list[Segment]) -> tuple[list[st.Step], tuple[int, int] | None]:
    """The steps of a branch, and the earlier steps that they replace, if they do."""
    with scope.setting(amended=None), scope.block() as steps:
        scope.branches.append(steps)
        try:
            chain(scope, body)
        finally:
            scope.branches.pop()
        return steps, scope.amended


def _conditional(
    scope: Scope,
    condition: ex.Condition,
    steps: list[st.Step],
    amended: tuple[int, int] | None,
    where: Located,
) -> None:
    block = scope.steps
    if amended is None:
        last = block[-1] if block else None
        if isinstance(last, st.If) and not last.otherwise and _are_opposites(last.condition, condition):
            block[-1] = replace(last, otherwise=tuple(steps))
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
    set_later = {var for step in block[start:] for var in _variables_set(step)}
    if (
        _is_about_death(condition)
        or set_later & _variables_read(condition)
        or (len(steps) > 1 and end < len(block))
    ):
        raise Unreadable(where, "this condition can't be known until the instruction that it changes is over")
    before = block[start - 1] if start else None
    if isinstance(before, _CHOICES) and before.var not in _variables_read(
        (condition, tuple(steps), tuple(block[end:]))
    ):
        start, old = start - 1, [before, *old]
        for mention in scope.mentions:
            mention.closed = mention.closed or bool(
                _variables_read(mention.things.selector)
                & {v for s in (*old, *steps) for v in _variables_set(s)}
            )
    block[start:end] = [_for_each_subject(scope, st.If(condition, tuple(steps), tuple(old)), where)]


def _variables_read(value: object) -> set[int]:
    return {
        node.var for node in walk(value) if isinstance(node, ex.Ref | ex.Value | ex.CoinShows | ex.Rolled)
    }


def _variables_set(step: st.Step) -> set[int]:
    found = (
        getattr(node, name, None)
        for node in walk(step)
        if isinstance(node, st.Step)
        for name in ("var", "result")
    )
    return {var for var in found if var is not None}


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


def _leading_condition(scope: Scope, head: Segment, body: list[Segment]) -> None:
    clause = head.clause
    if head.sub not in _CONDITIONS or clause.sub is None:
        raise Unreadable(head, f"{scope.quote(head)} can't stand here")
    clause.sub.use()
    if _is_about_doing(clause) and clause.subject:
        players.players(scope, clause.subject)
        succeeded = clause.take_aux("do", "did") is not None
        clause.take_aux("don't", "didn't", "can't")
        _if_done(scope, head, body, succeeded)
    elif _is_price(head):
        _unless_paid(scope, head, body)
    elif head.sub == "while" and not scope.events:
        _while(scope, head, body)
    else:
        looks_back = _looks_back(head)
        condition = _condition(scope, head)
        steps, amended = _branch(scope, body)
        if looks_back and amended is None:
            steps, amended = _before_last_sentence(scope, condition, steps, head)
        _conditional(scope, condition, steps, amended, head)


def _looks_back(segment: Segment) -> bool:
    clause = segment.clause
    was = clause.action in ("be", "have") and clause.verb is not None and clause.verb.form == "past"
    return was or clause.has_adverb("already") or clause.has_aux("already")


def _before_last_sentence(
    scope: Scope, condition: ex.Condition, steps: list[st.Step], where: Located
) -> tuple[list[st.Step], tuple[int, int] | None]:
    """ "Burn an enemy. If it was already Burning, …" asks how things stood before the Burn."""
    block = scope.steps
    about = _variables_read(condition)
    touched = [
        at
        for at, step in enumerate(block)
        if not isinstance(step, _CHOICES) and (_variables_read(step) & about or not about)
    ]
    if (
        not touched
        or _is_about_death(condition)
        or any(_variables_set(step) & about for step in block[touched[0] :])
    ):
        return steps, None
    if any(_variables_set(step) - {getattr(step, "result", None)} for step in block[touched[0] :]):
        raise Unreadable(where, '"already" can look back over plain instructions only')
    return [*block[touched[0] :], *steps], (touched[0], len(block))


def _condition(scope: Scope, segment: Segment) -> ex.Condition:
    with scope.setting(pure=scope.pure or scope.states == "always"):
        found = conditions.condition_of(scope, segment.clauses)
    return conditions.negated(found) if segment.sub == "unless" else found


def _while(scope: Scope, head: Segment, body: list[Segment]) -> None:
    with scope.setting(pure=True):
        if head.start > body[0].start:
            scope.mention(scope.this, body[0])
        condition = conditions.condition_of(scope, head.clauses) if head.start < body[0].start else None
    is_state = scope.states != "never"
    if condition is None and is_state:
        with scope.setting(states="always"):
            steps, _ = _branch(scope, body)
        with scope.setting(pure=True):
            condition = conditions.condition_of(scope, head.clauses)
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
            steps, _ = _branch(scope, body)
    if is_state and not all(isinstance(step, st.Apply | st.If) for step in steps):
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
        chain(scope, body)
    while otherwise and isinstance(otherwise[0], _CHOICES):
        scope.emit(otherwise.pop(0))
    payer = roles.acting_side(scope, price.clause)
    with scope.block() as paid:
        dispatch.perform(scope, price.clause)
    scope.emit(st.Attempt(tuple(paid), (), tuple(otherwise), True, payer))


def _if_done(scope: Scope, head: Segment, body: list[Segment], succeeded: bool) -> None:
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
        chain(scope, body)
    if succeeded:
        block.append(replace(attempt, then=(*attempt.then, *steps)))
    else:
        block.append(replace(attempt, otherwise=(*attempt.otherwise, *steps)))


def _otherwise(scope: Scope, head: Segment, body: list[Segment]) -> None:
    last = scope.steps[-1] if scope.steps else None
    looped = last.steps[0] if isinstance(last, st.ForEach) and len(last.steps) == 1 else None
    if not isinstance(last, st.If | st.Attempt | st.Table) or getattr(last, "otherwise", ()) or looped:
        raise Unreadable(head, '"otherwise" needs an "if" or a "may" just before it')
    with scope.block() as steps:
        body[0].clause.adverb("instead")
        chain(scope, body)
    if isinstance(last, st.Table):
        dice = next(outcome.dice for outcome in scope.outcomes if outcome.var == last.var)
        left = set(range(dice, 6 * dice + 1)) - {result for entry in last.entries for result in entry.results}
        scope.steps[-1] = replace(last, entries=(*last.entries, st.Entry(tuple(sorted(left)), tuple(steps))))
    else:
        scope.steps[-1] = replace(last, otherwise=tuple(steps))


def _entry(scope: Scope, head: Segment, body: list[Segment]) -> None:
    """ "On a 6, …", "1-3: …", "Heads: …"."""
    group = head.clause.front[0].take().group
    assert group is not None
    condition = conditions.chance_result(scope, group)
    before = scope.steps[-1] if scope.steps else None
    earlier = (
        before.entries
        if isinstance(before, st.Table)
        else (before.condition,)
        if isinstance(before, st.If)
        else ()
    )
    results = [result for entry in earlier for result in getattr(entry, "results", ())]
    if isinstance(condition, ex.Rolled) and results and set(results).isdisjoint(condition.results):
        # No roll reaches both entries, so "instead" has nothing to undo.
        for segment in body:
            segment.clause.adverb("instead")
    adds_on = any(segment.clause.has_adverb("also") or segment.clause.has_aux("also") for segment in body)
    steps, amended = _branch(scope, body)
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
        _conditional(scope, condition, steps, amended, head)


def _instructions(scope: Scope, segments: list[Segment]) -> list[Segment]:
    """Bind the first run of instructions, and return what is left."""
    head = segments[0]
    clause = head.clause
    if (chooser := _offers_modes(scope, clause)) is not None:
        _modes(scope, _options(segments[1:]), chooser, head, segments[1:])
        return []
    if word := clause.drop_aux("chance"):
        head.take_join()
        end = next(
            (
                at
                for at, s in enumerate(segments)
                if at and (s.joined_by == "then" or s.clause.has_aux("chance"))
            ),
            len(segments),
        )
        condition = ex.Chance(ex.Number(word.number))
        if clause.subject and (clause.subject.first.head.plural or clause.subject.first.find("det", "each")):
            raise Unreadable(
                word, "this doesn't say whether each one has its own chance", 'start with "For each enemy,"'
            )
        if clause.verb is None and len(segments) > 1 and segments[1].clause.block:
            segments, end = segments[1:], end - 1
        if segments[end - 1].kind == "sub" and segments[end - 1].sub == "if":
            return _trailing(scope, segments[: end - 1], segments[end - 1], segments[end:], condition)
        _conditional(scope, condition, *_branch(scope, segments[:end]), head)
        return segments[end:]
    if clause.action == "repeat" and len(segments) > 1 and segments[1].joined_by == ":":
        _repeat(scope, head, segments[1:])
        return []
    if _is_optional(scope, clause):
        _optional(scope, segments)
        return []
    run = _run_length(segments)
    following = segments[run] if run < len(segments) else None
    if (
        following
        and following.joined_by == "or"
        and following.kind == "main"
        and not _is_amendment(segments[run:])
        and not following.clause.has_aux("can't", "don't")
    ):
        end = next(
            (at for at, s in enumerate(segments) if at and (s.joined_by == "then" or s.kind != "main")),
            len(segments),
        )
        _modes(
            scope, _split(segments[:end], ("or",)), "random" if clause.adverb("randomly") else "you", head, []
        )
        return segments[end:]
    if following and following.joined_by in ("to", ":") and following.kind != "label":
        _cost(scope, segments[:run], segments[run:])
        return []
    if following and following.kind == "sub" and following.sub in _CONDITIONS and not _leads(segments, run):
        return _trailing(scope, segments[:run], following, segments[run + 1 :])
    for segment in segments[:run]:
        _instruction(scope, segment)
    return segments[run:]


def _repeat(scope: Scope, head: Segment, body: list[Segment]) -> None:
    """ "Do this 3 times: …"."""
    clause = head.clause
    word, group = clause.adverb("times"), clause.object(lambda phrase: phrase.is_noun("time"))
    if clause.verb is None or not (word or group):
        raise Unreadable(head, "this doesn't say how many times")
    printed = ex.Number(word.number) if word else group and amounts.printed_count(scope, group.first)
    for used in (clause.verb, *((group.first.head, *group.first.leads) if group else ())):
        used.use()
    _ = head.take_join(), body[0].take_join()
    count = amounts.scale(scope, clause).of(scope, printed, head)
    with scope.sealed_block() as steps:
        chain(scope, body)
    scope.emit(st.Repeat(count, tuple(steps)))


def _leads(segments: list[Segment], at: int) -> bool:
    """Whether a condition in mid-sentence opens the words after it, and does not close those before."""
    return bool(segments[at].joined_by) and at + 1 < len(segments) and segments[at + 1].joined_by == ","


def _run_length(segments: list[Segment]) -> int:
    """How many clauses act as one: those that share an object, or the list before an "or" or a price."""
    if segments[0].clause.has_adverb("either") or segments[0].joined_by not in ("and", "then", "but"):
        at = 1
        while (
            at < len(segments)
            and segments[at].kind == "main"
            and segments[at].joined_by in ("and", ",")
            and not segments[at].clause.has_adverb("either")
        ):
            at += 1
        joiner = segments[at].joined_by if at < len(segments) and segments[at].kind == "main" else ""
        is_list = (
            joiner == "or"
            and not _is_amendment(segments[at:])
            and not segments[at].clause.has_aux("can't", "don't")
        )
        if (is_list or joiner in ("to", ":")) and not any(
            s.clause.has_aux("may", "chance") for s in segments[1:at]
        ):
            if (
                joiner == ":"
                or is_list
                or all(
                    s.clause.action in ("spend", "discard", "recycle", "sacrifice", "take", "lose", "destroy")
                    for s in segments[:at]
                )
            ):
                return at
    at = 1
    while (
        at < len(segments)
        and segments[at - 1].clause.shared_object
        and not segments[at - 1].clause.back
        and segments[at].joined_by != "or"
    ):
        at += 1
    return at


def _is_amendment(segments: list[Segment]) -> bool:
    """ ", or 6 if it is Burning"."""
    clause = segments[0].clause
    is_gap = clause.verb is None or clause.verb.start < clause.start
    conditional = (
        len(segments) > 1
        and segments[1].sub in ("if", "unless", "while")
        or clause.peek("against") is not None
    )
    clause.replaces = clause.joined_by == "or" and conditional and (is_gap or clause.has_adverb("instead"))
    return clause.replaces


def _trailing(
    scope: Scope, body: list[Segment], sub: Segment, rest: list[Segment], also: ex.Condition | None = None
) -> list[Segment]:
    assert sub.clause.sub is not None
    _ = sub.clause.sub.use(), sub.take_join(), body[0].take_join()
    if _is_price(sub):
        _unless_paid(scope, sub, body)
    elif sub.sub == "while" and not scope.events:
        _while(scope, sub, body)
    else:
        looks_back = _looks_back(sub)
        steps, amended = _branch(scope, body)
        with scope.block() as choices:
            condition = _condition(scope, sub)
        while (
            steps
            and isinstance(steps[0], _CHOICES)
            and _variables_read((condition, tuple(choices))) & {v for s in steps for v in _variables_set(s)}
        ):
            scope.steps.insert(amended[0] if amended else len(scope.steps), steps.pop(0))
            amended = amended and (amended[0] + 1, amended[1] + 1)
        if _variables_read(condition) & {var for step in steps for var in _variables_set(step)}:
            raise Unreadable(sub, "this condition can't be known until the instruction before it is over")
        for choice in choices:
            scope.steps.insert(amended[0] if amended else len(scope.steps), choice)
            amended = amended and (amended[0] + 1, amended[1] + 1)
        if looks_back and amended is None:
            steps, amended = _before_last_sentence(scope, condition, steps, sub)
        _conditional(scope, condition, [st.If(also, tuple(steps))] if also else steps, amended, sub)
    return rest


def _is_optional(scope: Scope, clause: Clause) -> bool:
    by_player = clause.subject is not None and players.is_player(scope, clause.subject.first)
    is_permission = clause.action in ("attack", "block") and not by_player or clause.has_adverb("when played")
    return not is_permission and (
        clause.has_aux("may") or (by_player and clause.has_aux("can") and not clause.has_aux("only"))
    )


def _optional(scope: Scope, segments: list[Segment]) -> None:
    clause = segments[0].clause
    clause.drop_aux("may", "can")
    by_player = clause.subject is not None and players.is_player(scope, clause.subject.first)
    player = roles.acting_side(scope, clause) if by_player else "you"
    if player == "both":
        raise Unreadable(clause, "only one player can be offered a choice at a time")
    end = next(
        (
            at
            for at, s in enumerate(segments)
            if at and (s.kind != "main" and _leads(segments, at) or s.clause.has_adverb("otherwise"))
        ),
        len(segments),
    )
    if clause.verb is None and len(segments) > 1 and segments[1].clause.block:
        segments, end = segments[1:], end - 1
    with scope.setting(states="never"), scope.block() as steps:
        rest = _instructions(scope, segments[:end])
        first = len(steps)
        chain(scope, rest)
    only = steps[0] if len(steps) == 1 else None
    is_written_out = segments[0].clause.block is not None
    if isinstance(only, st.Attempt) and not only.optional and not is_written_out:
        scope.emit(replace(only, optional=True, player=player))
    elif isinstance(only, st.If) and not only.otherwise and not is_written_out:
        scope.emit(replace(only, then=(st.Attempt(only.then, optional=True, player=player),)))
    else:
        scope.emit(st.Attempt(tuple(steps[:first]), tuple(steps[first:]), optional=True, player=player))
    chain(scope, segments[end:])


def _cost(scope: Scope, price: list[Segment], body: list[Segment]) -> None:
    with scope.setting(states="never"):
        with scope.block() as paid:
            for segment in price:
                _instruction(scope, segment)
        body[0].take_join()
        scope.sentence += 1
        with scope.block() as bought:
            chain(scope, body)
    scope.emit(st.Attempt(tuple(paid), tuple(bought)))


def _offers_modes(scope: Scope, clause: Clause) -> Literal["you", "opponent", "random"] | None:
    """ "Choose one:"."""
    is_one = clause.peek_object(
        lambda p: p.head.means("number") and p.head.number == 1 and not p.qualifier("link")
    )
    if (
        clause.action != "choose"
        or is_one is None
        or clause.next is None
        or clause.next.joined_by not in (":", "\u2022")
    ):
        return None
    assert clause.verb and is_one.group
    _ = clause.verb.use(), is_one.take(), is_one.group.first.head.use()
    if clause.adverb("randomly", "random") or is_one.group.first.take_post("random"):
        return "random"
    return "opponent" if roles.acting_side(scope, clause) == "opponent" else "you"


def _split(segments: list[Segment], joins: tuple[str, ...]) -> list[list[Segment]]:
    is_list = "or" in joins and not any(segment.joined_by == "and" for segment in segments[1:])
    options: list[list[Segment]] = []
    for at, segment in enumerate(segments):
        after_main = at and segments[at - 1].kind == "main" and segment.kind == "main"
        if not at or segment.joined_by in joins or (is_list and after_main and segment.joined_by == ","):
            options.append([])
        options[-1].append(segment)
    return options


def _options(segments: list[Segment]) -> list[list[Segment]]:
    for joins in (("\u2022",), (";",)):
        found = [
            s for s in segments[1:] if s.joined_by in joins or (s.clause.join and s.clause.join.form in joins)
        ]
        if found:
            for segment in found:
                assert segment.clause.join is not None
                segment.clause.join.value = joins[0]
            return _split(segments, joins)
    return _split(segments, ("or",))


def _modes(
    scope: Scope,
    options: list[list[Segment]],
    pick: Literal["you", "opponent", "random"],
    head: Segment,
    listed: list[Segment],
) -> None:
    head.take_join()
    duration = times.duration(scope, head.clause) if listed else None
    bound = []
    for option in options:
        _ = option[0].take_join(), option[0].clause.adverb("either")
        option[0].clause.join = None
        group = (
            option[0].clause.front[0].group
            if listed and option[0].clause.front and not option[0].clause.verb
            else None
        )
        for word in group.conjunctions if group else []:
            word.value = "or" if word.value == "," else word.value
        earlier = len(scope.mentions)
        with scope.setting(duration=duration or scope.duration, states="never"), scope.block() as steps:
            chain(scope, option)
        own = {var for step in steps for var in _variables_set(step)} - _variables_read(
            tuple(scope.bound[g].selector for s in option if (g := s.clause.shared_object) in scope.bound)
        )
        for mention in scope.mentions[earlier:] if listed else []:
            mention.closed = mention.closed or bool(_variables_read(mention.things.selector) & own)
        bound.append(tuple(steps))
    if len(bound) < 2 and not (bound and isinstance(bound[0][-1], st.Modes)):
        raise Unreadable(head, "this offers nothing to choose between", 'join the options with "or"')
    scope.emit(st.Modes(tuple(bound), pick))


def _instruction(scope: Scope, segment: Segment) -> None:
    clause = segment.clause
    if clause.join and (
        clause.joined_by in ("and", "then", ",", "but") or clause.replaces or clause.has_aux("can't", "don't")
    ):
        segment.take_join()
    start = len(scope.steps)
    if clause.block is not None:
        segment.take_join()
        bind_sentences(scope, clause.block)
        scope.cancels = scope.cancels or bool(scope.would and clause.adverb("instead"))
        scope.last_action = (scope.steps, start)
        return
    with scope.setting(duration=scope.duration or _shared_duration(scope, clause)):
        if not amendments.amend(scope, clause):
            _perform(scope, clause)
    scope.last_action = (scope.steps, start)
    _label(scope, clause)


def _shared_duration(scope: Scope, clause: Clause) -> st.Duration | None:
    """In "It gets +2/+0 and can't be blocked this turn", the duration covers both."""
    following = clause.next
    if following is None or following.joined_by not in ("and", ",", "or") or times.has_duration(clause):
        return None
    stative = ("gain", "get", "lose", "have", "give", "be", "become", "")
    lasts = clause.action in stative or clause.has_aux("can't", "can")
    if (
        not lasts
        or following.subject is not clause.subject
        or (clause.action == "give") != (following.shared_object is not None)
    ):
        return None
    if not times.has_duration(following):
        return _shared_duration(scope, following)
    return times.duration(
        scope, Clause(back=deepcopy(following.back)), "you" if clause.subject is None else None
    )


def _perform(scope: Scope, clause: Clause) -> None:
    is_redirect = clause.subject is not None and clause.subject.first.is_noun("damage")
    instead = clause.replaces or (not scope.would and not is_redirect and clause.adverb("instead"))
    _fill_in_noun(scope, clause)
    start = len(scope.steps)
    if clause.verb and not clause.replaces and (during := _during(scope, clause)) is not None:
        _conditional(scope, during, *_branch(scope, [Segment("main", [clause])]), clause)
        return
    if not triggers.implied(scope, clause):
        dispatch.perform(scope, clause)
    _one_for_each(scope, start)
    if scope.would and clause.adverb("instead", "instead of dying"):
        scope.cancels = True
    repeats = clause.adverb("times")
    if repeats or clause.peek("for each"):
        count = ex.Number(repeats.number) if repeats else amounts.scale(scope, clause).of(scope, ONE, clause)
        if any(isinstance(step, st.Apply) for step in scope.steps[start:]):
            raise Unreadable(clause, "a rule can't be repeated")
        # "Hit an enemy twice" is one enemy; a random one is drawn anew each time.
        while (
            repeats
            and isinstance(first := scope.steps[start], _CHOICES)
            and first.pick == "chosen"
            and start + 1 < len(scope.steps)
        ):
            start += 1
        scope.steps[start:] = [st.Repeat(count, tuple(scope.steps[start:]))]
        _seal(scope, scope.steps[start])
    if instead:
        if not scope.branches or scope.branches[-1] is not scope.steps:
            raise Unreadable(clause, '"instead" needs a condition', 'write "If …, … instead"')
        if not any(isinstance(step, st.Apply) and step.duration is THIS_EVENT for step in scope.steps):
            scope.amended = scope.amended or amendments.replaced_by(scope, scope.steps, clause)


def _one_for_each(scope: Scope, start: int) -> None:
    """ "Recycle a Gem from each enemy" and "attach a Gem to each ally" pick anew for every unit."""
    steps = scope.steps[start:]
    picks = [step for step in steps if isinstance(step, st.Choose) and step.pick != "all"]
    holders = [step.among.to for step in picks if isinstance(step.among, ex.Attached)]
    holders += [step.to for step in steps if isinstance(step, st.Attach)]
    whole = next((h for h in holders if isinstance(h, ex.Ref) and h.var in scope.plural_vars), None)
    if whole is None or not any(
        mention.things.each and mention.things.selector == whole for mention in scope.mentions
    ):
        return
    naming = [step for step in steps if isinstance(step, _CHOICES) and step.var == whole.var]
    each = Things(ex.Ref(scope.new_var()), "unit")
    scope.steps[start:] = [
        *naming,
        roles.for_each(each, Things(whole, "unit"), [s for s in steps if s not in naming]),
    ]
    _seal(scope, scope.steps[-1])


def _fill_in_noun(scope: Scope, clause: Clause) -> None:
    """In "Heads: gain 3 Gold. Tails: gain 1", the second number is of the same thing."""
    argument = clause.peek_object(lambda phrase: phrase.find("number") and not things.is_thing(scope, phrase))
    if argument is None or argument.group is None or len(argument.group.members) > 1:
        return
    phrase = argument.group.first
    if phrase.head.cls in ("stat", "counter"):
        scope.last_nouns[clause.action] = phrase.head
    elif (
        phrase.head.cls == "number"
        and not phrase.words
        and clause.action in ("gain", "lose", "give", "steal")
        and (noun := scope.last_nouns.get(clause.action))
    ):
        phrase.words, phrase.head.type = [phrase.head], "NUMBER"
        phrase.head = replace(noun, start=phrase.head.start, end=phrase.head.end)


def _seal(scope: Scope, loop: st.Step) -> None:
    inside = _variables_set(loop)
    scope.outcomes[:] = [outcome for outcome in scope.outcomes if outcome.var not in inside]
    for mention in scope.mentions:
        mention.closed = mention.closed or bool(_variables_read(mention.things.selector) & inside)


def bind_sentences(scope: Scope, sentences: list[Sentence]) -> None:
    for sentence in joined_options(sentences):
        scope.sentence += 1
        bind_sentence(scope, segments_of(scope, sentence))


def joined_options(sentences: list[Sentence]) -> list[Sentence]:
    """After "Choose one:", options that are set off by semicolons are one sentence again."""
    found: list[Sentence] = []
    for sentence in sentences:
        opener = sentence[0].opener
        offers = found and any(
            clause.action == "choose" and after.joined_by == ":" for clause, after in pairwise(found[-1])
        )
        if offers and opener and opener.value == ";":
            sentence[0].join = opener
            found[-1] = [*found[-1], *sentence]
        else:
            found.append(sentence)
    return found
