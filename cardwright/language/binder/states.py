"""Tells the sentences that describe a lasting state from instructions, and gathers their rules."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import conditions, references, times
from cardwright.language.binder.scope import ALWAYS, NONE, Scope, uses_variables
from cardwright.language.binder.segments import Segment
from cardwright.language.syntax import Clause


def rules_of(
    step: st.Step, conditions_so_far: tuple[ex.Condition, ...]
) -> list[tuple[rules.Rule, ex.Condition | None]] | None:
    """The lasting rules of a step, each with its condition; None if the step is an instruction."""
    if isinstance(step, st.Apply) and step.duration is ALWAYS:
        condition = (
            None
            if not conditions_so_far
            else conditions_so_far[0]
            if len(conditions_so_far) == 1
            else ex.AllOf(conditions_so_far)
        )
        return [(step.rule, condition)]
    if (
        isinstance(step, st.If)
        and isinstance(step.condition, ex.Chance)
        and len(step.then) == 1
        and not step.otherwise
    ):
        # A chance to change an event is drawn each time that the event comes.
        lasting = rules_of(step.then[0], conditions_so_far) or []
        changes = [
            (replace(rule, condition=step.condition), held)
            for rule, held in lasting
            if isinstance(rule, rules.Modify)
        ]
        return [*changes] or None
    if (
        not isinstance(step, st.If)
        or uses_variables(step.condition)
        or any(isinstance(n, ex.Chance) for n in walk(step.condition))
    ):
        return None
    branches = [(s, step.condition) for s in step.then] + [
        (s, conditions.negated(step.condition)) for s in step.otherwise
    ]
    found = [rules_of(inner, (*conditions_so_far, condition)) for inner, condition in branches]
    return (
        None if any(rules_ is None for rules_ in found) else [pair for pairs in found for pair in pairs or []]
    )


def as_a_state(scope: Scope, segments: list[Segment]) -> None:
    """In "It ignores immunities when it deals damage", the last words say only when that matters."""
    if (
        len(segments) != 2
        or segments[0].clause.action != "ignore"
        or segments[1].sub not in ("when", "whenever")
    ):
        return
    clause = segments[1].clause
    hit = clause.peek_object(lambda phrase: phrase.is_noun("damage") and not phrase.words)
    is_same = clause.subject is None or clause.subject.first.head.means("pronoun", "it", "he", "them")
    if clause.action == "deal" and is_same and hit and hit.group and len(clause.back) == 1:
        for word in (
            clause.sub,
            clause.verb,
            clause.subject and clause.subject.first.head,
            hit.group.first.head,
        ):
            if word:
                word.use()
        segments.pop().take_join()


def is_about_bearer(scope: Scope, segments: list[Segment]) -> bool:
    """What an item's bearer "gains", it has for as long as it carries the item."""
    clause = segments[0].clause
    if not (
        scope.is_equipment
        and scope.heading.prefix is None
        and clause.subject
        and (clause.action in ("gain", "lose") or (clause.action in ("get", "have") and len(segments) > 1))
    ):
        return False
    phrase = clause.subject.first
    is_pronoun = (
        phrase.head.cls == "pronoun"
        and bool(scope.mentions)
        and all(references.is_self(m.things) for m in scope.mentions)
    )
    return is_pronoun or phrase.is_noun("bearer") or phrase.find("participle", "equip") is not None


def is_state(segments: list[Segment]) -> bool:
    """Whether a sentence after a triggered one stands alone, as "Immune to Burn." does."""
    clause: Clause = segments[0].clause
    if segments[0].sub == "while":
        return True
    subject = clause.subject
    about_self = (
        subject is None
        or subject.first.find("det", "this", "your")
        or subject.first.find("participle", "equip")
    )
    stative = (
        clause.peek("immune to")
        or clause.has_aux("can't", "can")
        or (not clause.verb and segments[0].kind == "main")
    )
    return bool(
        about_self
        and stative
        and segments[0].kind == "main"
        and not any(times.has_duration(s.clause) for s in segments)
    )


def counts_own(steps: list[st.Step], segments: list[Segment]) -> bool:
    """After "put a counter on this minion", "It gets +1/+0 for each counter on it" is a lasting state."""
    clause, last = segments[0].clause, steps[-1] if steps else None
    return (
        isinstance(last, st.ChangeCounters)
        and last.on == ex.This()
        and clause.action in ("get", "have")
        and clause.peek("for each", "equal to", test=lambda phrase: phrase.is_noun("marker")) is not None
        and not times.has_duration(clause)
    )


def in_company(rule: rules.Rule, condition: ex.Condition | None) -> rules.Rule | None:
    """ "Can't attack unless another Witch is attacking" is settled as the attackers are named together."""
    attacking, others = ex.State("attacking"), ex.Fails(ex.Among(getattr(rule, "who", ex.This())))
    if not (isinstance(rule, rules.Restriction) and rule.deed == "attack" and attacking in walk(condition)):
        return None
    counted = (
        condition.left
        if isinstance(condition, ex.Compare) and (condition.comparison, condition.right) == ("=", NONE)
        else None
    )
    if not (isinstance(counted, ex.Count) and isinstance(counted.of, ex.Units)):
        return rule
    company = replace(counted.of, where=tuple(f for f in counted.of.where if f not in (attacking, others)))
    return rules.Restriction(rule.who, "attack alone", company)
