"""Damage that a unit already has, or is about to have: removed, moved, turned to healing or held off."""

from dataclasses import replace
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.binder import amounts, causes, scaling, targets, things, times
from cardwright.language.binder.scope import (
    HELP,
    UNIT,
    Scope,
    Things,
)
from cardwright.language.binder.verbs import modifiers, roles, standing
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Phrase


def _is_wound(phrase: Phrase) -> bool:
    return phrase.is_noun("damage") and not phrase.qualifier("done")


def _holder(scope: Scope, clause: Clause, phrase: Phrase) -> Things:
    on = phrase.detach("on")
    found = (
        targets.target_phrase(scope, on, UNIT) if on else roles.recipient(scope, clause, UNIT, "from", "on")
    )
    found = found or things.possessor(scope, phrase, UNIT)
    if found is None:
        raise Unreadable(
            phrase,
            f"this doesn't say whose {scope.quote(phrase)}",
            'add "from this minion"',
            "unclear-target",
        )
    phrase.head.use()
    return found


def remove(scope: Scope, clause: Clause) -> bool:
    """ "Remove all damage from it" heals it."""
    is_passive = clause.subject is not None and _is_wound(clause.subject.first) and clause.take_aux("be")
    group = clause.subject if is_passive else clause.object(_is_wound)
    if group is None:
        return False
    if not is_passive:
        roles.doer(scope, clause)
    phrase = group.first
    who = _holder(scope, clause, phrase)
    size = amounts.quantity(scope, phrase) or (ex.Everything() if phrase.take("det", "any") else None)
    amount = scaling.scale(scope, clause).of(scope, size, phrase)
    scope.emit(st.Heal(who.selector, scope.dialect.life, amount, scope.outcome("heal", "", amount)))
    return True


def move(scope: Scope, clause: Clause) -> bool:
    """ "Move up to 3 damage from your god to a minion": the one is healed, and the other takes as much."""
    group = clause.object(_is_wound)
    if group is None:
        return False
    roles.doer(scope, clause)
    giver = _holder(scope, clause, group.first)
    taker = roles.recipient(scope, clause, UNIT, "to", "on")
    size = amounts.quantity(scope, group.first)
    if taker is None or size is None or taker.plural:
        raise roles.misfit(scope, clause, 'write, say, "Move 2 damage from an ally to this minion"')
    moved = scope.outcome("heal", "")
    scope.emit(st.Heal(giver.selector, scope.dialect.life, size, moved))
    scope.emit(st.Damage(taker.selector, ex.Value(moved)))
    return True


def heals_instead(scope: Scope, clause: Clause) -> bool:
    """ "Fire damage heals this minion instead"."""
    subject = clause.subject
    if subject is None or not (subject.first.is_noun("damage") or subject.first.head.cls == "material"):
        return False
    healed = clause.object(roles.is_thing(scope))
    if healed is None or not clause.adverb("instead"):
        raise roles.misfit(scope, clause, 'write, say, "Fire damage heals this minion instead"')
    who = targets.live(scope, healed, HELP)
    event = causes.caused_by(scope, subject, ex.Event("damage", target=who.selector))
    patient = ex.Participant("target") if who.plural else who.selector
    heal = st.Heal(patient, scope.dialect.life, ex.EventAmount())
    standing.put(scope, clause, who, [rules.Instead(event, (heal,))])
    return True


def floor(scope: Scope, clause: Clause) -> bool:
    """ "Its health can't drop below 1", "can't be reduced below 1 health"."""
    if clause.action not in ("drop", "reduce") or not clause.has_aux("can't"):
        return False
    least = clause.object(lambda phrase: (number := phrase.find("number")) and number.form == "<")
    if least is None:
        return False
    subject, life = clause.subject, scope.dialect.life
    if subject and subject.first.head.means("stat", life) and least.first.head.cls == "number":
        who = things.possessor(scope, subject.first, HELP) or scope.me(clause)
        subject.first.head.use()
    elif least.first.head.means("stat", life):
        who = standing.covered(scope, clause, HELP)
        least.first.head.use()
    else:
        raise roles.misfit(scope, clause)
    clause.take_aux("can't")
    clause.take_aux("be")
    level = amounts.constant(least.first.find("number") or least.first.head, ("<",))
    standing.put(scope, clause, who, [rules.Modify(ex.Event("damage", target=who.selector), "spare", level)])
    return True


def pierces(scope: Scope, clause: Clause) -> bool:
    """ "This damage ignores immunities", after the hit."""
    subject = clause.subject
    hits = [at for at, step in enumerate(scope.steps) if isinstance(step, st.Damage)]
    if not (
        subject
        and hits
        and subject.first.is_noun("damage", "spell", "skill")
        and subject.first.find("det", "this", "that", "the")
    ):
        return False
    ignored = clause.object(lambda phrase: phrase.is_noun("immunity"))
    if ignored is None:
        return False
    for phrase in (subject.first, ignored.first):
        phrase.head.use()
        phrase.take("det", "this", "that", "the", "all")
    for at in hits:
        scope.steps[at] = replace(cast(st.Damage, scope.steps[at]), ignores_immunity=True)
    return True


def redirects(scope: Scope, clause: Clause) -> bool:
    """ "Damage dealt to your Hero is dealt to this Troop instead", "… is also dealt to the attacker"."""
    subject = clause.subject
    if subject is None or not subject.first.is_noun("damage") or not clause.take_aux("be"):
        return False
    after, clause.back = clause.back, []
    once = subject.first.take("adjective", "next") is not None
    event = modifiers.damage_described(scope, clause, subject.first)
    clause.back = after
    is_echo = (clause.take_aux("also") or clause.adverb("also")) is not None
    if not (is_echo or clause.adverb("instead") or clause.action == "redirect"):
        raise roles.misfit(scope, clause)
    _send_on(scope, clause, event, once, is_echo)
    return True


def redirect(scope: Scope, clause: Clause) -> None:
    """ "Redirect all damage dealt to your god this turn to this minion"."""
    if redirects(scope, clause):
        return
    group = clause.object(lambda phrase: phrase.is_noun("damage") and not phrase.find("number"))
    ends = [argument for argument in clause.back if argument.word and argument.word.value == "to"]
    if group is None or not ends:
        raise roles.misfit(scope, clause)
    roles.doer(scope, clause)
    clause.back.remove(ends[-1])
    if len(ends) == 1 and (source := clause.peek("from", test=roles.is_thing(scope))) and source.word:
        source.word.value = "to"
    if not clause.peek("to"):
        raise roles.misfit(
            scope, clause, 'write, say, "Redirect all damage dealt to your god to this minion"'
        )
    once = group.first.take("adjective", "next") is not None
    event = modifiers.damage_described(scope, clause, group.first)
    clause.back.append(ends[-1])
    clause.adverb("instead")
    _send_on(scope, clause, event, once, False)


def _send_on(scope: Scope, clause: Clause, event: ex.Event, once: bool, is_echo: bool) -> None:
    receiver = clause.prep("to")
    if receiver is None:
        raise roles.misfit(scope, clause)
    if clause.next and clause.subject and clause.next.subject is clause.subject:
        raise Unreadable(clause.next, "damage that is moved can't also be changed")
    with scope.setting(events=(event,)):
        moved = (st.Damage(targets.target(scope, receiver, UNIT).selector, ex.EventAmount()),)
    rule = rules.Reaction(event, moved) if is_echo else rules.Instead(event, moved)
    scope.apply(rule, times.duration(scope, clause), clause, once)
