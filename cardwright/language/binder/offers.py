"""What a player is offered: "you may", a price to pay, and "choose one"."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise
from typing import Literal

from cardwright.effects import steps as st
from cardwright.language.binder import (
    flow,
    orders,
    players,
    times,
)
from cardwright.language.binder.scope import Scope
from cardwright.language.binder.segments import Segment
from cardwright.language.binder.variables import variables_read, variables_set
from cardwright.language.binder.verbs import roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Sentence


def is_optional(scope: Scope, clause: Clause) -> bool:
    by_player = clause.subject is not None and players.is_player(scope, clause.subject.first)
    is_permission = (
        clause.action in ("attack", "block")
        and not by_player
        or clause.action == "equip"
        and clause.has_aux("be")
        or clause.has_adverb("when played")
    )
    is_permission = is_permission or (
        not by_player and clause.action in ("cast", "activate") and clause.has_adverb("immediately")
    )
    is_permission = is_permission or (
        clause.subject is not None and clause.subject.first.find("det", "no") is not None
    )
    return not is_permission and (
        clause.has_aux("may") or (by_player and clause.has_aux("can") and not clause.has_aux("only"))
    )


def optional(scope: Scope, segments: list[Segment]) -> None:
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
            if at
            and (
                s.kind != "main"
                and flow.opens_rest(segments, at)
                or s.clause.has_adverb("otherwise")
                or s.clause.has_aux("may")
            )
        ),
        len(segments),
    )
    if clause.verb is None and len(segments) > 1 and segments[1].clause.block:
        segments, end = segments[1:], end - 1
    with scope.setting(states="never"), scope.block() as steps:
        rest = flow.instructions(scope, segments[:end])
        first = len(steps)
        flow.chain(scope, rest)
    only = steps[0] if len(steps) == 1 else None
    is_written_out = segments[0].clause.block is not None
    if isinstance(only, st.Attempt) and not only.optional and not is_written_out:
        scope.emit(replace(only, optional=True, player=player))
    elif isinstance(only, st.If) and not only.otherwise and not is_written_out:
        scope.emit(replace(only, then=(st.Attempt(only.then, optional=True, player=player),)))
    else:
        scope.emit(st.Attempt(tuple(steps[:first]), tuple(steps[first:]), optional=True, player=player))
    flow.chain(scope, segments[end:])


def cost(scope: Scope, price: list[Segment], body: list[Segment]) -> None:
    with scope.setting(states="never"):
        with scope.block() as paid:
            for segment in price:
                orders.instruction(scope, segment)
        body[0].take_join()
        scope.sentence += 1
        with scope.block() as bought:
            flow.chain(scope, body)
    scope.emit(st.Attempt(tuple(paid), tuple(bought)))


def offers_modes(scope: Scope, clause: Clause) -> Literal["you", "opponent", "random"] | None:
    """ "Choose one:"."""
    is_one = clause.peek_object(
        lambda p: p.head.means("number") and p.head.number == 1 and not p.qualifier("link")
    )
    if (
        clause.action != "choose"
        or (is_one is None and (clause.subject is None or clause.peek_object() is not None))
        or clause.next is None
        or clause.next.joined_by not in (":", "\u2022")
    ):
        return None
    assert clause.verb
    clause.verb.use()
    one = is_one and is_one.take().group
    if one:
        one.first.head.use()
    if clause.adverb("randomly", "random") or (one and one.first.take_post("random")):
        return "random"
    return "opponent" if roles.acting_side(scope, clause) == "opponent" else "you"


def whose_choice(options: list[Segment]) -> Literal["you", "opponent"]:
    """In "Your opponent discards a card or loses 2 magic", they pick."""
    subjects = [option.clause.subject for option in options]
    return "opponent" if all(subject and subject.first.is_noun("opponent") for subject in subjects) else "you"


def split(segments: list[Segment], joins: tuple[str, ...]) -> list[list[Segment]]:
    is_list = "or" in joins and not any(segment.joined_by == "and" for segment in segments[1:])
    options: list[list[Segment]] = []
    for at, segment in enumerate(segments):
        after_main = at and segments[at - 1].kind == "main" and segment.kind == "main"
        if not at or segment.joined_by in joins or (is_list and after_main and segment.joined_by == ","):
            options.append([])
        options[-1].append(segment)
    return options


def listed_options(segments: list[Segment]) -> list[list[Segment]]:
    for joins in (("\u2022",), (";",)):
        found = [
            s for s in segments[1:] if s.joined_by in joins or (s.clause.join and s.clause.join.form in joins)
        ]
        if found:
            for segment in found:
                assert segment.clause.join is not None
                segment.clause.join.value = joins[0]
            return split(segments, joins)
    return split(segments, ("or",))


def modes(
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
        option[0].take_join()
        option[0].clause.adverb("either")
        if pick == "opponent" and listed:
            _check_doer(scope, option[0].clause)
        option[0].clause.join = None
        group = (
            option[0].clause.front[0].group
            if listed and option[0].clause.front and not option[0].clause.verb
            else None
        )
        for word in group.conjunctions if group else []:
            word.value = "or" if word.value == "," else word.value
        earlier = len(scope.mentions)
        scope.sentence += bool(listed)
        with scope.setting(duration=duration or scope.duration, states="never"), scope.block() as steps:
            flow.chain(scope, option)
        own = {var for step in steps for var in variables_set(step)} - variables_read(
            tuple(scope.bound[g].selector for s in option if (g := s.clause.shared_object) in scope.bound)
        )
        for mention in scope.mentions[earlier:] if listed else []:
            mention.closed = mention.closed or bool(variables_read(mention.things.selector) & own)
        bound.append(tuple(steps))
    if len(bound) < 2 and not (bound and isinstance(bound[0][-1], st.Modes)):
        raise Unreadable(head, "this offers nothing to choose between", 'join the options with "or"')
    price = bound[0][0] if len(bound) == 2 and len(bound[0]) == 1 and not listed else None
    if isinstance(price, st.ChangeResource) and price.mode == "spend" and isinstance(price.player, str):
        # In "pay 1 magic or discard this", a player who can't pay has no choice.
        scope.emit(st.Attempt(bound[0], (), bound[1], True, price.player))
    else:
        scope.emit(st.Modes(tuple(bound), pick))


def _check_doer(scope: Scope, clause: Clause) -> None:
    """After "Your opponent chooses:", a reader takes a bare "discard a card" for theirs."""
    is_loss = clause.action in ("discard", "sacrifice", "take") and clause.subject is None
    if is_loss and not re.search(r"\b(your|this|allied|enemy|it|them)\b", scope.quote(clause)):
        raise Unreadable(clause, "this doesn't say which player does it", 'start with "they" or "you"')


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
