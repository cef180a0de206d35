"""One instruction, with the words that repeat it, share a duration with it, or make it a replacement."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.binder import (
    amendments,
    amounts,
    branching,
    flow,
    implied,
    openings,
    scaling,
    things,
    times,
    turns,
)
from cardwright.language.binder.scope import ONE, THIS_EVENT, Scope, Things
from cardwright.language.binder.segments import Segment
from cardwright.language.binder.variables import CHOICES, variables_read, variables_set
from cardwright.language.binder.verbs import dispatch, roles, standing
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause


def label(scope: Scope, clause: Clause, named: Things | None = None) -> None:
    """ "(call it X)" names what a clause picked or counted."""
    if word := clause.adverb("call it"):
        last = scope.steps[-1] if scope.steps else None
        if named is None and isinstance(last, (*CHOICES, st.Strike)):
            named = scope.mentions[-1].things
        if named is None and not scope.outcomes:
            raise Unreadable(word, "there is nothing here to give a name to")
        outcome = None if named else scope.outcomes[-1]
        scope.labels[word.form] = named or (
            outcome.things or outcome if outcome else Things(ex.This(), "unit")
        )


def instruction(scope: Scope, segment: Segment) -> None:
    clause = segment.clause
    if clause.join and (
        clause.joined_by in ("and", "then", ",", "but") or clause.replaces or clause.has_aux("can't", "don't")
    ):
        segment.take_join()
    start = len(scope.steps)
    if clause.block is not None:
        segment.take_join()
        flow.bind_sentences(scope, clause.block)
        scope.cancels = scope.cancels or bool(scope.would and clause.adverb("instead"))
        scope.last_action = (scope.steps, start)
        return
    with scope.setting(duration=scope.duration or _shared_duration(scope, clause)):
        if not amendments.amend(scope, clause):
            _perform(scope, clause)
    scope.last_action = (scope.steps, start)
    label(scope, clause)


def _shared_duration(scope: Scope, clause: Clause) -> st.Duration | None:
    """In "It gets +2/+0 and can't be blocked this turn", the duration covers both."""
    following = clause.next
    if following is None or following.joined_by not in ("and", ",", "or") or times.has_duration(clause):
        return None
    stative = ("gain", "get", "lose", "have", "give", "be", "become", "")
    lasts = clause.action in stative or clause.has_aux("can't", "can")
    shares_object = clause.shared_object is not None and not clause.back
    shares_subject = following.subject is clause.subject and (clause.action == "give") == (
        following.shared_object is not None
    )
    if not (shares_object or (lasts and shares_subject)):
        return None
    if {clause.action, following.action} == {"attack", "block"} and (
        turn := standing.bare_next_turn(following)
    ):
        # Each has a next turn of its own.
        clause.back.append(deepcopy(turn))
        return None
    if not times.has_duration(following):
        return _shared_duration(scope, following)
    side = (
        things.side_of(scope, deepcopy(clause.subject.first))
        if clause.subject and _names_a_side(clause)
        else None
    )
    return times.duration(scope, Clause(back=deepcopy(following.back)), side if clause.subject else "you")


def _names_a_side(clause: Clause) -> bool:
    phrase = clause.subject.first if clause.subject and len(clause.subject.members) == 1 else None
    return phrase is not None and any(word.value in ("enemy", "allied", "your") for word in phrase.words)


def _perform(scope: Scope, clause: Clause) -> None:
    is_redirect = (
        clause.subject is not None
        and (clause.subject.first.is_noun("damage") or clause.subject.first.head.cls == "material")
        or clause.action == "redirect"
    )
    instead = clause.replaces or (not scope.would and not is_redirect and clause.adverb("instead"))
    _fill_in_noun(scope, clause)
    if word := clause.adverb("not attacking"):
        standing.forgo_attack(scope, scope.me(word), st.THIS_TURN)
    start = len(scope.steps)
    if not clause.replaces and (during := openings.during_condition(scope, clause)) is not None:
        branching.conditional(scope, during, *branching.branch(scope, [Segment("main", [clause])]), clause)
        return
    if not implied.implied(scope, clause):
        dispatch.perform(scope, clause)
    _one_for_each(scope, start)
    scope.steps[start:] = [split for step in scope.steps[start:] for split in turns.by_side(scope, step)]
    if scope.would and clause.adverb("instead", "instead of dying"):
        scope.cancels = True
    repeats = clause.adverb("times")
    if repeats or clause.peek("for each"):
        count = ex.Number(repeats.number) if repeats else scaling.scale(scope, clause).of(scope, ONE, clause)
        if any(isinstance(step, st.Apply) for step in scope.steps[start:]):
            raise Unreadable(clause, "a rule can't be repeated")
        # "Hit an enemy twice" is one enemy; a random one is drawn anew each time.
        while (
            repeats
            and isinstance(first := scope.steps[start], CHOICES)
            and first.pick == "chosen"
            and start + 1 < len(scope.steps)
        ):
            start += 1
        scope.steps[start:] = [st.Repeat(count, tuple(scope.steps[start:]))]
        seal(scope, scope.steps[start])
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
    naming = [step for step in steps if isinstance(step, CHOICES) and step.var == whole.var]
    each = Things(ex.Ref(scope.new_var()), "unit")
    scope.steps[start:] = [
        *naming,
        roles.for_each(each, Things(whole, "unit"), [s for s in steps if s not in naming]),
    ]
    seal(scope, scope.steps[-1])


def _fill_in_noun(scope: Scope, clause: Clause) -> None:
    """In "Heads: gain 3 Gold. Tails: gain 1", the second number is of the same thing."""
    argument = clause.peek_object(lambda phrase: phrase.find("number") and not things.is_thing(scope, phrase))
    if argument is None or argument.group is None or len(argument.group.members) > 1:
        return
    phrase = argument.group.first
    is_damage = clause.action == "take" and phrase.is_noun("damage") and len(phrase.words) == 1
    if phrase.head.cls == "stat" or amounts.resource_named(scope, phrase) or is_damage:
        scope.last_nouns.append((clause.action, phrase.head))
    elif (
        phrase.head.cls == "number"
        and not phrase.words
        and clause.action in ("gain", "lose", "give", "steal", "take")
        and (noun := next((noun for verb, noun in reversed(scope.last_nouns) if verb == clause.action), None))
    ):
        phrase.words, phrase.head.type = [phrase.head], "NUMBER"
        phrase.head = replace(noun, start=phrase.head.start, end=phrase.head.end)


def seal(scope: Scope, loop: st.Step) -> None:
    inside = variables_set(loop)
    scope.outcomes[:] = [outcome for outcome in scope.outcomes if outcome.var not in inside]
    for mention in scope.mentions:
        mention.closed = mention.closed or bool(variables_read(mention.things.selector) & inside)
