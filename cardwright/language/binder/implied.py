"""Triggers that have no "when": "Poison enemies that attack this Troop"."""

from dataclasses import replace
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.binder import causes, references, targets, times
from cardwright.language.binder.scope import ALWAYS, UNIT, Scope
from cardwright.language.binder.verbs import dispatch, modifiers, roles
from cardwright.language.syntax import Clause, Group, Phrase

_FIGHTS: dict[str, ex.Role] = {"blocking": "actor", "blocked by": "target"}


def implied(scope: Scope, clause: Clause) -> bool:
    """ "Poison enemies that attack this Troop", "its attacks inflict Burn"."""
    if _feeds_on_damage(scope, clause):
        return True
    lasting = scope.duration if scope.states == "never" and _awaits(clause) and not scope.events else None
    if (scope.states == "never" and not lasting) or (
        clause.has_aux("can't", "can", "don't") and not (times.has_duration(clause) or scope.duration)
    ):
        return False
    is_poisoned = clause.subject and clause.subject.members[-1].qualifier("done", "damage")
    if scope.dialect.deaths_wait and clause.action in ("die", "destroy") and is_poisoned:
        return False
    if clause.subject is None and clause.verb and clause.verb.form == "s" and scope.this.kind == "unit":
        scope.mention(scope.this, clause)
    found = _relative_event(scope, clause) or _attack_event(scope, clause)
    if found is None:
        return False
    event, role, group = found
    inner = None if lasting else scope.duration
    with scope.setting(events=(event,), states="never", duration=inner), scope.sealed_block() as steps:
        participant = references.participant(scope, role)
        assert participant is not None
        scope.mention(replace(participant, side="opponent"), clause)
        scope.mentions[-1].position = -1
        if group:
            scope.bound[group] = participant
        dispatch.perform(scope, clause)
        # What else the sentence says of the same units comes with the same event.
        while group and (later := clause.next) and later.subject is group and later.join and not later.sub:
            if later.joined_by != "or" or later.has_aux("can't"):
                later.join.use()
            later.is_read, clause = True, later
            dispatch.perform(scope, later)
    scope.emit(st.Apply(rules.Reaction(event, tuple(steps)), lasting or ALWAYS))
    return True


def _awaits(clause: Clause) -> bool:
    """ "Until your next turn, any minion that attacks takes 2 damage"."""
    does = clause.subject and clause.subject.first.qualifier("relative", "attack", "block", "damage")
    return bool(
        does and does.word.form != "past" and clause.action == "take" and clause.peek_object(_is_plain_damage)
    )


def _feeds_on_damage(scope: Scope, clause: Clause) -> bool:
    """ "Heals 1 for each point of damage it deals"."""
    named = [argument.group.first for argument in clause.back if argument.group]
    dealt = next(
        (q for phrase in named if phrase.is_noun("damage") and (q := phrase.qualifier("contact", "deal"))),
        None,
    )
    if (
        clause.action != "heal"
        or dealt is None
        or dealt.phrase is None
        or dealt.word.form == "past"
        or scope.events
    ):
        return False
    if clause.subject:
        targets.target(scope, clause.subject, UNIT)
    elif dealt.phrase.head.cls == "pronoun" and not clause.peek_object(roles.is_thing(scope)):
        scope.mention(scope.me(clause), clause)
    event = ex.Event("damage", targets.live(scope, Group([dealt.phrase]), UNIT).selector)
    duration = times.duration(scope, clause)
    with scope.setting(events=(event,), states="never", outcomes=[]), scope.sealed_block() as steps:
        dispatch.perform(scope, clause)
    scope.apply(rules.Reaction(event, tuple(steps)), duration, clause)
    return True


def _is_plain_damage(phrase: Phrase) -> bool:
    number = phrase.find("number")
    return phrase.is_noun("damage") and bool(number and not number.form) and not modifiers.is_relative(phrase)


def _relative_event(scope: Scope, clause: Clause) -> tuple[ex.Event, ex.Role, Group | None] | None:
    is_hit = clause.action == "take" and clause.peek_object(_is_plain_damage) is not None
    is_timed = is_hit or scope.duration is not None or times.has_duration(clause)
    groups = [clause.subject, *(argument.group for argument in clause.back)]
    for group in groups:
        phrase = group.first if group and len(group.members) == 1 else None
        for qualifier in phrase.qualifiers if phrase else []:
            word = qualifier.word
            if (
                group
                and phrase
                and qualifier.phrase
                and word.cls == "link"
                and word.value in _FIGHTS
                and is_timed
            ):
                # "Minions blocked by this one can't cast spells this turn", each time that it blocks.
                phrase.qualifiers.remove(qualifier)
                pair = [
                    targets.pool(scope, each, UNIT).selector for each in (group, Group([qualifier.phrase]))
                ]
                role = _FIGHTS[word.use().value]
                blocker, attacker = pair if role == "actor" else pair[::-1]
                return ex.Event("block", blocker, attacker), role, group
            if (
                group
                and phrase
                and word.means("done", "damage", "attack", "block", "destroy")
                and not word.number
                and (by := clause.prep("by"))
            ):
                phrase.qualifiers.remove(qualifier)
                undergone = cast(ex.EventKind, word.use().value.replace("destroy", "death"))
                return (
                    ex.Event(
                        undergone,
                        targets.pool(scope, by, UNIT).selector,
                        targets.pool(scope, group, UNIT).selector,
                    ),
                    "target",
                    group,
                )
            is_present = word.cls in ("relative", "contact") and word.form != "past"
            if (
                group
                and phrase
                and is_present
                and word.value in ("attack", "damage", "block", "destroy")
                and not phrase.is_noun("damage")
            ):
                phrase.qualifiers.remove(qualifier)
                other = (
                    targets.pool(scope, Group([qualifier.phrase]), UNIT).selector
                    if qualifier.phrase
                    else None
                )
                named = targets.pool(scope, group, UNIT).selector
                kind: ex.EventKind = "death" if word.use().value == "destroy" else word.value  # type: ignore[assignment]
                if word.cls == "relative":
                    return ex.Event(kind, named, other), "actor", group
                return ex.Event(kind, other, named), "target", group
    return None


def _attack_event(scope: Scope, clause: Clause) -> tuple[ex.Event, ex.Role, Group | None] | None:
    subject = clause.subject
    inflicts = clause.action == "inflict" or clause.action.startswith("status:")
    if (
        subject is None
        or not inflicts
        or not (subject.first.head.means("stat", "attack") and subject.first.head.plural)
    ):
        return None
    _, attacker = causes.deed(scope, subject.first)
    clause.subject = None
    return ex.Event("attack", attacker or scope.me(clause).selector), "target", None
