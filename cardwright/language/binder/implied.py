"""Triggers that have no "when": "Poison enemies that attack this Troop"."""

from dataclasses import replace
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.binder import causes, references, targets, times
from cardwright.language.binder.scope import ALWAYS, UNIT, Scope
from cardwright.language.binder.verbs import dispatch
from cardwright.language.syntax import Clause, Group


def implied(scope: Scope, clause: Clause) -> bool:
    """ "Poison enemies that attack this Troop", "its attacks inflict Burn"."""
    if scope.states == "never" or (
        clause.has_aux("can't", "can", "don't") and not times.has_duration(clause)
    ):
        return False
    if scope.dialect.deaths_wait and clause.action in ("die", "destroy") and not clause.peek_object():
        return False
    found = _relative_event(scope, clause) or _attack_event(scope, clause)
    if found is None:
        return False
    event, role, group = found
    with scope.setting(events=(event,), states="never"), scope.sealed_block() as steps:
        participant = references.participant(scope, role)
        assert participant is not None
        scope.mention(replace(participant, side="opponent"), clause)
        scope.mentions[-1].position = -1
        if group:
            scope.bound[group] = participant
        dispatch.perform(scope, clause)
    scope.emit(st.Apply(rules.Reaction(event, tuple(steps)), ALWAYS))
    return True


def _relative_event(scope: Scope, clause: Clause) -> tuple[ex.Event, ex.Role, Group | None] | None:
    groups = [clause.subject, *(argument.group for argument in clause.back)]
    for group in groups:
        phrase = group.first if group and len(group.members) == 1 else None
        for qualifier in phrase.qualifiers if phrase else []:
            word = qualifier.word
            if (
                group
                and phrase
                and word.means("done", "damage", "attack", "block")
                and not word.number
                and (by := clause.prep("by"))
            ):
                phrase.qualifiers.remove(qualifier)
                undergone = cast(ex.EventKind, word.use().value)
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
