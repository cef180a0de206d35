"""Binds a sentence's clauses in order, and sends each to the construction that governs it."""

from __future__ import annotations

from itertools import takewhile

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.binder import (
    amounts,
    branching,
    chances,
    offers,
    openings,
    orders,
    scaling,
    times,
    triggers,
)
from cardwright.language.binder.scope import ONE, Scope
from cardwright.language.binder.segments import Segment, segments_of
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Sentence, Word

CONDITIONS = ("if", "unless", "while")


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
    while segments := [segment for segment in segments if not segment.clause.is_read]:
        if apart := triggers.own_trigger_at(segments):
            chain(scope, segments[:apart])
            segments = segments[apart:]
            segments[0].take_join()
        if triggers.delayed(scope, segments):
            return
        head = segments[0]
        if head.kind == "main" and not head.clause.has_adverb("otherwise"):
            segments = instructions(scope, segments)
            continue
        end = _end_of_body(segments)
        body, segments = segments[1:end], segments[end:]
        head.take_join()
        if head.kind == "main":
            body.insert(0, head)
        elif not body:
            raise Unreadable(head, f"{scope.quote(head)} doesn't say what happens")
        body[0].follow(head)
        if head.kind == "label":
            branching.table_entry(scope, head, body)
        elif head.kind == "sub":
            branching.leading_condition(scope, head, body)
        else:
            openings.opening(scope, head, body)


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
        ) and any(earlier.kind == "main" for earlier in segments[1:at]):
            return at
    return len(segments)


def instructions(scope: Scope, segments: list[Segment]) -> list[Segment]:
    """Bind the first run of instructions, and return what is left."""
    head = segments[0]
    clause = head.clause
    if (chooser := offers.offers_modes(scope, clause)) is not None:
        offers.modes(scope, offers.listed_options(segments[1:]), chooser, head, segments[1:])
        return []
    if word := clause.drop_aux("chance"):
        head.take_join()
        end = next(
            (
                at
                for at, s in enumerate(segments)
                if at
                and (s.joined_by == "then" or s.clause.has_aux("chance") or s.clause.has_adverb("otherwise"))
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
            return branching.trailing(
                scope, segments[: end - 1], segments[end - 1], segments[end:], condition
            )
        branching.conditional(scope, condition, *branching.branch(scope, segments[:end]), head)
        return segments[end:]
    if clause.action == "repeat" and len(segments) > 1 and segments[1].joined_by == ":":
        _repeat(scope, head, segments[1:])
        return []
    if clause.action == "repeat":
        _repeat_last_sentence(scope, head)
        return segments[1:]
    if offers.is_optional(scope, clause):
        offers.optional(scope, segments)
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
        offers.modes(
            scope,
            offers.split(segments[:end], ("or",)),
            "random" if clause.adverb("randomly") else offers.whose_choice(segments[:end]),
            head,
            [],
        )
        return segments[end:]
    # "Spend 2 Gold and draw a card" is a price too.
    is_spent = clause.action == "remove" and clause.peek_object(lambda phrase: phrase.is_noun("marker"))
    pays = (
        (clause.action == "spend" or is_spent)
        and following
        and following.joined_by in ("and", "then")
        and following.kind == "main"
    )
    if (
        following
        and following.kind != "label"
        and (following.joined_by in ("to", ":") or (pays and following.clause.action != "spend"))
    ):
        offers.cost(scope, segments[:run], segments[run:])
        return []
    if (
        following
        and following.kind == "sub"
        and following.sub in CONDITIONS
        and not opens_rest(segments, run)
    ):
        return branching.trailing(scope, segments[:run], following, segments[run + 1 :])
    for segment in segments[:run]:
        if not segment.clause.is_read:
            orders.instruction(scope, segment)
    return segments[run:]


def _repeat_last_sentence(scope: Scope, head: Segment) -> None:
    """ "Repeat this for each allied Dragon", "do it again"."""
    clause, block = head.clause, scope.steps
    latest = scope.last_action if head.joined_by else scope.replaceable
    if latest is None or latest[0] is not block or clause.verb is None:
        raise Unreadable(head, "it isn't clear what is repeated", 'write "Do this 3 times: …"')
    clause.verb.use()
    head.take_join()
    clause.adverb("again")
    word = clause.adverb("times")
    if word and word.number > 1:
        raise Unreadable(
            word, "it isn't clear whether the first time is one of these", 'write "Do this 3 times: …"'
        )
    more = scaling.scale(scope, clause).of(scope, ONE, head)
    total = ex.Number(2) if more == ONE else amounts.added(ONE, more)
    block[latest[1] :] = [st.Repeat(total, tuple(block[latest[1] :]))]
    orders.seal(scope, block[-1])


def _repeat(scope: Scope, head: Segment, body: list[Segment]) -> None:
    """ "Do this 3 times: …"."""
    clause = head.clause
    word, group = clause.adverb("times"), clause.object(lambda phrase: phrase.is_noun("time"))
    if clause.verb is None or not (word or group):
        raise Unreadable(head, "this doesn't say how many times")
    printed = ex.Number(word.number) if word else group and amounts.printed_count(scope, group.first)
    for used in (clause.verb, *((group.first.head, *group.first.leads) if group else ())):
        used.use()
    head.take_join()
    body[0].take_join()
    count = scaling.scale(scope, clause).of(scope, printed, head)
    with scope.sealed_block() as steps:
        chain(scope, body)
    scope.emit(st.Repeat(count, tuple(steps)))


def opens_rest(segments: list[Segment], at: int) -> bool:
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
        if (
            (is_list or joiner in ("to", ":"))
            and not any(s.clause.has_aux("may", "chance") for s in segments[1:at])
            and (
                joiner == ":"
                or is_list
                or all(
                    s.clause.action in ("spend", "discard", "recycle", "sacrifice", "take", "lose", "destroy")
                    for s in segments[:at]
                )
            )
        ):
            return at
    at = 1
    while at < len(segments) and _goes_on(segments[at - 1].clause, segments[at]):
        at += 1
    # In "gets +1/+1 and can't be blocked while …", both states hold for that long.
    end = at
    while end < len(segments) and _is_same_breath(segments[0].clause, segments[end]):
        end += 1
    return end if end < len(segments) and segments[end].sub == "while" and not segments[end].joined_by else at


def _is_same_breath(first: Clause, segment: Segment) -> bool:
    is_shared = segment.kind == "main" and segment.clause.subject is first.subject
    return is_shared and segment.joined_by == "and" and not times.has_duration(first)


def _goes_on(before: Clause, segment: Segment) -> bool:
    if segment.joined_by == "or" or (segment.joined_by == "," and before.has_aux("can't", "don't")):
        # In "can't attack or block unless …", the condition is of both.
        is_shared = segment.kind == "main" and segment.clause.subject is before.subject
        if is_shared and all(clause.has_aux("can't", "don't") for clause in (before, segment.clause)):
            return True
    return bool(before.shared_object) and not before.back and segment.joined_by != "or"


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


def looped_rolls(sentences: list[Sentence]) -> list[Sentence]:
    """ "Roll a die for each enemy. On a 6, Stun it." is "For each enemy, [Roll a die. On a 6, Stun it.]"."""
    for at, sentence in enumerate(sentences):
        roll = sentence[-1]
        results = list(takewhile(_reads_a_roll, sentences[at + 1 :]))
        if roll.action not in ("roll", "flip") or not results or len(sentence) > 2:
            continue
        if len(sentence) == 1 and (each := roll.peek("for each")) and each in roll.back:
            roll.back.remove(each)
            opening = Clause(front=[each], start=each.start, end=each.end)
        elif len(sentence) == 2 and sentence[0].verb is None and sentence[0].peek("for each") and roll.join:
            roll.join.use()
            opening, roll.join = sentence[0], None
        else:
            continue
        body = Clause(
            block=[[roll], *results], join=Word("conj", ","), start=roll.start, end=results[-1][-1].end
        )
        return [*sentences[:at], [opening, body], *looped_rolls(sentences[at + 1 + len(results) :])]
    return sentences


def _reads_a_roll(sentence: Sentence) -> bool:
    first = sentence[0]
    groups = [argument.group for argument in (*first.front, *first.back) if argument.group]
    is_test = first.verb is None or first.sub is not None
    return first.has_adverb("otherwise") or (
        is_test and any(chances.is_chance_result(g.first) for g in groups)
    )


def bind_sentences(scope: Scope, sentences: list[Sentence]) -> None:
    for sentence in offers.joined_options(sentences):
        scope.sentence += 1
        bind_sentence(scope, segments_of(scope, sentence))
