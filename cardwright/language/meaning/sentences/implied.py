"""Triggers that have no "when": "Poison enemies that attack this Troop", "its attacks inflict Burn"."""

from dataclasses import replace
from typing import NamedTuple

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, contact, done, link, noun, pronoun, relative, stat
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.discourse import UNIT
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.nouns import anaphora, kinds, targets
from cardwright.language.meaning.rules import changes
from cardwright.language.meaning.scope import ALWAYS, Scope
from cardwright.language.meaning.sentences import orders
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.problems import Leftover
from cardwright.language.syntax.rewriting import with_argument, with_first
from cardwright.language.syntax.tree import Clause, NounList, Order, Phrase, Qualifier

_EVENTS: dict[str, ex.EventKind] = {
    "attack": "attack",
    "damage": "damage",
    "block": "block",
    "destroy": "death",
}


class _Implied(NamedTuple):
    event: ex.Event
    role: ex.Role
    """The part in it of the units that the clause is about."""
    units: NounList | None
    clause: Clause


def trigger(scope: Scope, clause: Clause, after: Parts) -> Parts | None:
    """Read an order that implies a trigger. The parts after it come back, less those that share it."""
    if _feeds_on_damage(scope, clause):
        return after
    lasting = scope.duration if scope.states == "never" and not scope.events and _awaits(clause) else None
    is_rule = clause.find_aux("can't", "can", "don't") and not (clause.duration or scope.duration)
    is_poisoned = clause.subject and clause.subject.members[-1].find(done("damage"))
    is_lethal = (
        is_poisoned and clause.action in ("die", "destroy") and scope.dialect.defaults.death != "at once"
    )
    if (scope.states == "never" and not lasting) or is_rule or is_lethal:
        return None
    if clause.subject is None and clause.verb and clause.verb.form == "s" and scope.this.kind == "unit":
        scope.mention(scope.this, clause)
    if (found := _of_a_relative(scope, clause) or _of_attacks(scope, clause)) is None:
        return None
    answering = replace(
        scope, events=(found.event,), states="never", duration=None if lasting else scope.duration
    )
    with answering.sealed() as inner:
        participant = anaphora.participant(inner, found.role)
        assert participant is not None
        scope.discourse.mention(replace(participant, side="opponent"), -1)
        if found.units:
            scope.discourse.referents[found.units] = participant
        orders.perform(inner, found.clause)
        # What else the sentence says of the same units comes with the same event.
        while (
            found.units
            and after
            and isinstance(later := after[0], Order)
            and later.clause.subject is found.units
        ):
            if later.join and later.joined_by == "or" and not later.clause.find_aux("can't"):
                raise Leftover(later.join)
            orders.perform(inner, later.clause)
            after = after[1:]
    scope.emit(st.Apply(rules.Reaction(found.event, tuple(inner.steps)), lasting or ALWAYS))
    return after


def _is_hit(clause: Clause) -> bool:
    def is_plain(phrase: Phrase) -> bool:
        number = phrase.find(NUMBER)
        return (
            phrase.head in noun("damage")
            and bool(number and not number.form)
            and not changes.is_relative(phrase)
        )

    return clause.action == "take" and clause.find_object(is_plain) is not None


def _awaits(clause: Clause) -> bool:
    """ "Until your next turn, any minion that attacks takes 2 damage"."""
    does = clause.subject.first.find(relative("attack", "block", "damage")) if clause.subject else None
    return does is not None and does.form != "past" and _is_hit(clause)


def _feeds_on_damage(scope: Scope, clause: Clause) -> bool:
    """ "Heals 1 for each point of damage it deals"."""
    for argument in clause.back if clause.action == "heal" and not scope.events else ():
        damage = (
            argument.nouns.first if argument.nouns and argument.nouns.first.head in noun("damage") else None
        )
        dealt = damage.qualifier(contact("deal")) if damage else None
        if not (damage and dealt and dealt.phrase and dealt.word.form != "past"):
            continue
        if clause.subject:
            targets.target(scope, clause.subject, UNIT)
        elif dealt.phrase.head in pronoun() and not clause.find_object(lambda p: kinds.is_thing(scope, p)):
            scope.mention(scope.me(clause), clause)
        event = ex.Event("damage", targets.live(scope, dealt.phrase, UNIT).selector)
        qualifiers = tuple(
            Qualifier(q.word._replace(cls="done")) if q is dealt else q for q in damage.qualifiers
        )
        healing = with_argument(
            clause, argument, with_first(argument, replace(damage, qualifiers=qualifiers))
        )
        duration, discourse = times.duration(scope, clause.duration), scope.discourse
        outcomes, discourse.outcomes = discourse.outcomes, []
        with replace(scope, events=(event,), states="never").sealed() as inner:
            orders.perform(inner, healing.without(clause.duration))
        discourse.outcomes = outcomes
        scope.apply(rules.Reaction(event, tuple(inner.steps)), duration)
        return True
    return False


def _of_a_relative(scope: Scope, clause: Clause) -> _Implied | None:
    def units(phrase: Phrase | NounList | None) -> ex.Selector | None:
        return targets.pool(scope, phrase, UNIT).selector if phrase else None

    is_timed = _is_hit(clause) or scope.duration or clause.duration
    for nouns in filter(None, (clause.subject, *(argument.nouns for argument in clause.back))):
        for qualifier in nouns.first.qualifiers if len(nouns.members) == 1 else ():
            word, other, kind = qualifier.word, qualifier.phrase, _EVENTS.get(qualifier.word.value)
            named = nouns.first.without(qualifier)
            if other and word in link("blocking", "blocked by") and is_timed:
                # "Minions blocked by this one can't cast spells this turn", each time that it blocks.
                first, second = units(named), units(other)
                if word.value == "blocking":
                    return _Implied(ex.Event("block", first, second), "actor", nouns, clause)
                return _Implied(ex.Event("block", second, first), "target", nouns, clause)
            if kind and word in done() and not word.number and (by := clause.find_after("by")):
                return _Implied(
                    ex.Event(kind, units(by.nouns), units(named)), "target", nouns, clause.without(by)
                )
            if (
                kind
                and word in relative() | contact()
                and word.form != "past"
                and named.head not in noun("damage")
            ):
                second, first = units(other), units(named)
                if word in relative():
                    return _Implied(ex.Event(kind, first, second), "actor", nouns, clause)
                return _Implied(ex.Event(kind, second, first), "target", nouns, clause)
    return None


def _of_attacks(scope: Scope, clause: Clause) -> _Implied | None:
    subject, inflicts = clause.subject, clause.action.partition(":")[0] in ("inflict", "status")
    if not (subject and inflicts and subject.first.head in stat("attack") and subject.first.head.plural):
        return None
    _, attacker, rest = causes.deed(scope, subject.one())
    rest.only()
    return _Implied(
        ex.Event("attack", attacker or scope.me(clause).selector), "target", None, clause.without(subject)
    )
