"""Triggers that have no "when": "Poison enemies that attack this Troop", "its attacks inflict Burn"."""

from dataclasses import replace
from typing import NamedTuple

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import (
    AFFLICTED,
    NUMBER,
    STATUS,
    TAG,
    adjective,
    contact,
    det,
    done,
    link,
    noun,
    post,
    predet,
    pronoun,
    relative,
    stat,
)
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.discourse import HARM, UNIT
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.nouns import anaphora, kinds, targets
from cardwright.language.meaning.nouns.participants import leaders_fight
from cardwright.language.meaning.rules import changes
from cardwright.language.meaning.scope import ALWAYS, Scope
from cardwright.language.meaning.sentences import flow, orders, turns
from cardwright.language.meaning.sentences.cues import Cue
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.rewriting import as_list, implied, with_argument, with_clause, with_first
from cardwright.language.syntax.tree import Clause, NounList, Order, Phrase, Prepositional, Qualifier

_EVENTS: dict[str, ex.EventKind] = {
    "attack": "attack",
    "damage": "damage",
    "block": "block",
    "destroy": "death",
}
_ELSEWHERE = det() | predet() | NUMBER | adjective("adjacent", "facing", "other", "random", "allied")
_ELSEWHERE |= kinds.LINE | post() | link("in", "ahead", "behind", "beside", "adjacent", "opposing")
"""Words that pick out other units than the one that is attacked."""


class _Implied(NamedTuple):
    event: ex.Event
    role: ex.Role
    """The part in it of the units that the clause is about."""
    units: NounList | None
    clause: Clause
    once: bool = False


def trigger(scope: Scope, clause: Clause, after: Parts) -> Parts | None:
    """Read an order that implies a trigger. The parts after it come back, less those that share it."""
    if _feeds_on_damage(scope, clause):
        return after
    lasting = scope.duration if scope.states == "never" and not scope.events and _awaits(clause) else None
    attacks = clause.subject.first if clause.subject and clause.subject.first.head in stat("attack") else None
    if (
        attacks
        and scope.states == "never"
        and (clause.duration or scope.duration or attacks.find(adjective("next")))
    ):
        lasting = (
            times.duration(scope, clause.duration)
            or scope.duration
            or scope.line.heading.duration
            or st.PERMANENT
        )
        clause = clause.without(clause.duration)
    is_rule = clause.find_aux("can't", "can", "don't") and not (clause.duration or scope.duration)
    is_poisoned = clause.subject and clause.subject.members[-1].find(done("damage"))
    is_lethal = (
        is_poisoned and clause.action in ("die", "destroy") and scope.dialect.defaults.death != "at once"
    )
    is_scarred = (
        is_rule
        and clause.action == "heal"
        and clause.subject
        and clause.subject.members[-1].find(done("damage") | contact("damage"))
    )
    if is_scarred and scope.states != "never":
        message = "this doesn't say for how long, so it is read as for the rest of the match"
        scope.warn(clause, "ambiguous", message, 'add "permanently" or "this turn"')
        scope, is_rule = replace(scope, duration=st.PERMANENT), False
    if (scope.states == "never" and not lasting) or is_rule or is_lethal:
        return None
    if clause.subject is None and clause.verb and clause.verb.form == "s" and scope.this.kind == "unit":
        scope.mention(scope.this, clause)
    elif _points_back(scope, clause):
        scope.mention(scope.me(clause), clause)
    further, after = _further_statuses(clause, after) if attacks else ((), after)
    clause = replace(clause, back=further[-1].clause.back, shared=None) if further else clause
    if (found := _of_a_relative(scope, clause) or _of_attacks(scope, clause)) is None:
        return None
    if found.once and not lasting:
        raise Unreadable(clause, "a lasting state has no next attack", 'write "its attacks"')
    _warn_if_never(scope, found)
    found = _of_its_player(scope, found)
    answering = replace(
        scope, events=(found.event,), states="never", duration=None if lasting else scope.duration
    )
    with answering.sealed() as inner:
        participant = anaphora.participant(inner, found.role)
        assert participant is not None
        scope.discourse.mention(replace(participant, side="opponent"), -1)
        if found.units:
            scope.discourse.referents[found.units] = participant
        if further or found.clause.find_aux("chance"):
            if after and found.clause.find_aux("chance"):
                raise Leftover(after[0])
            others = (with_clause(p, replace(p.clause, back=found.clause.back, shared=None)) for p in further)
            flow.chain(inner, (Order((found.clause,), None), *others))
        else:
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
        inner.steps[:] = [split for step in inner.steps for split in turns.by_side(inner, step)]
    _check_in_time(scope, found, inner.steps)
    scope.emit(st.Apply(rules.Reaction(found.event, tuple(inner.steps)), lasting or ALWAYS, found.once))
    return after


def _further_statuses(clause: Clause, after: Parts) -> tuple[Parts, Parts]:
    """The "and Stun the target" of "Its attacks Burn and Stun the target", and what is left after that."""
    count = 0
    while clause.shared and count < len(after) and after[count].joined_by in ("and", ","):
        clause = after[count].clause
        if clause.subject or not clause.action.startswith("status"):
            break
        count += 1
    return after[:count], after[count:]


def _of_its_player(scope: Scope, found: _Implied) -> _Implied:
    """In "Whoever kills this minion discards a card", that is the killer's player."""
    clause = found.clause
    is_a_players = clause.action in ("draw", "discard") and clause.find_object(noun("card"))
    if not (is_a_players and found.role == "actor" and found.units is clause.subject and clause.subject):
        return found
    if not scope.written(clause.subject).lower().startswith("whoever"):
        return found
    source = Phrase(implied("noun", "source", clause.subject), (implied("det", "the", clause.subject),))
    player = as_list(Phrase(implied("noun", "owner", clause.subject), owner=source))
    return found._replace(clause=replace(clause, subject=player), units=None)


def _warn_if_never(scope: Scope, found: _Implied) -> None:
    """A trigger that is only implied may be one that the game's rules never set off."""
    try:
        for check in scope.dialect.cue_checks:
            check(scope, Cue(found.clause.start, found.clause.end, (found.clause,), ()), (found.event,))
    except Unreadable as fault:
        scope.warn(fault.where, fault.code, fault.message, fault.help)


def _check_in_time(scope: Scope, found: _Implied, steps: list[st.Step]) -> None:
    """In "takes no damage from minions it kills", the damage is dealt before anyone has been killed."""
    changed = [s for s in steps if isinstance(s, st.Apply) and isinstance(s.rule, rules.Modify)]
    if found.event.kind != "death" or not changed:
        return
    is_turn_over = scope.dialect.defaults.death != "at once" and changed[0].duration == st.THIS_TURN
    if found.role == "target" or is_turn_over:
        raise Unreadable(found.clause, "that damage has been dealt by the time that the unit dies")


def _points_back(scope: Scope, clause: Clause) -> bool:
    """ "This minion deals 2 damage to any minion that damages it"."""
    subject = clause.subject.first if clause.subject and len(clause.subject.members) == 1 else None
    if subject is None or subject.qualifiers or scope.discourse.mentions:
        return False
    if scope.is_equipment:
        is_own = subject.head in noun("bearer")
    else:
        is_leader = scope.is_leader_card and subject.head in noun(scope.dialect.leader)
        is_own = scope.this.kind == "unit" and bool(
            subject.find(det("this", "your") if is_leader else det("this"))
        )
    others = (a.nouns.members[-1].linked(relative()) for a in clause.back if a.nouns)
    return is_own and any(other and other.head in pronoun("it") for other in others)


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
    is_afflicted = clause.action in ("be", "become", "gain", "get") and clause.find_object(AFFLICTED | STATUS)
    return does is not None and does.form != "past" and bool(_is_hit(clause) or is_afflicted)


def _feeds_on_damage(scope: Scope, clause: Clause) -> bool:
    """ "Heals 1 for each point of damage it deals"."""
    feeds = clause.action == "heal" or (clause.action == "gain" and not scope.earlier_steps)
    for argument in clause.back if feeds and not scope.events else ():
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
        means, rest = damage.split(link("with"))
        if means and causes.is_deed(means) and not (means.words or means.owner):
            event, damage = causes.caused_by(scope, means, event), rest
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
        *others, last = nouns.members
        is_one_kind = not others or (
            nouns.is_choice and not any(each.qualifiers or anaphora.is_pointing(each) for each in others)
        )
        for qualifier in last.qualifiers if is_one_kind else ():
            word, other, kind = qualifier.word, qualifier.phrase, _EVENTS.get(qualifier.word.value)
            named: Phrase | NounList = last.without(qualifier)
            named = replace(nouns, members=(*others, last.without(qualifier))) if others else named
            if other and word in link("blocking", "blocked by") and is_timed:
                # "Minions blocked by this one can't cast spells this turn", each time that it blocks.
                first, second = units(named), units(other)
                if word.value == "blocking":
                    return _Implied(ex.Event("block", first, second), "actor", nouns, clause)
                return _Implied(ex.Event("block", second, first), "target", nouns, clause)
            by = clause.find_after("by") if kind and word in done() and not word.number else None
            if kind and by and by.nouns and kind != "attack" and causes.is_deed(by.nouns.first):
                event = causes.caused_by(scope, by.nouns, ex.Event(kind, target=units(named)))
                return _Implied(event, "target", nouns, clause.without(by))
            if kind and by:
                return _Implied(
                    ex.Event(kind, units(by.nouns), units(named)), "target", nouns, clause.without(by)
                )
            if (
                kind
                and word in relative() | contact()
                and word.form != "past"
                and last.head not in noun("damage")
            ):
                second, first = units(other), units(named)
                if word in relative():
                    return _Implied(ex.Event(kind, first, second), "actor", nouns, clause)
                return _Implied(ex.Event(kind, second, first), "target", nouns, clause)
    return None


def _is_side_effect(scope: Scope, clause: Clause) -> bool:
    """Whether attacks are said to do more than their damage. "Attacks deal 2 damage" could be all of it."""
    action, is_also = clause.action.partition(":")[0], clause.find_adverb("also") or clause.find_aux("also")
    if action == "deal":
        hit = clause.find_object(noun("damage"))
        return bool(is_also and hit and hit.nouns and not changes.is_relative(hit.nouns.first))
    if action == "damage":
        return bool(is_also and not clause.aux and leaders_fight(scope))
    return action in ("inflict", "status", "steal", "drain", "remove", "recycle") and not clause.aux


def _of_attacks(scope: Scope, clause: Clause) -> _Implied | None:
    if not (clause.subject and clause.subject.first.head in stat("attack")):
        return None
    attacks, clause = _whose_attacks(clause.subject.one(), clause)
    is_next = attacks.find(adjective("next"))
    inflicts = clause.action.partition(":")[0] in ("inflict", "status")
    if not ((attacks.head.plural or is_next) and (inflicts or _is_side_effect(scope, clause))):
        return None
    _, attacker, rest = causes.deed(scope, attacks)
    rest.only(is_next)
    event = ex.Event("attack", attacker or scope.me(clause).selector)
    if clause.action in ("steal", "drain") and isinstance(event.actor, ex.Units):
        return None
    clause = _on_the_target(clause.without(clause.subject))
    if victims := _kind_of_target(scope, clause):
        event = replace(event, target=targets.pool(scope, victims, HARM).selector)
    return _Implied(event, "target", victims, clause, is_next is not None)


def _kind_of_target(scope: Scope, clause: Clause) -> NounList | None:
    """In "its attacks Poison Giants", those are the Giants that it attacks."""
    named = next((a.nouns for a in clause.back if a.nouns and kinds.is_thing(scope, a.nouns.first)), None)
    if named is None or clause.action in ("deal", "damage"):
        return None
    is_kind = all(
        (phrase.head in TAG or (phrase.head.plural and phrase.head in noun("enemy", scope.dialect.fighter)))
        and not (phrase.owner or phrase.find(_ELSEWHERE))
        for phrase in named.members
    )
    return named if is_kind else None


def _whose_attacks(attacks: Phrase, clause: Clause) -> tuple[Phrase, Clause]:
    """ "Attacks with this Weapon" and "attacks from allies" are "this Weapon's" and "allies' attacks"."""
    tool, rest = attacks.without(done("make")).split(link("with"))
    by = next((argument for argument in clause.front if argument.value in ("from", "by")), None)
    if rest.owner or rest.words or (tool and by):
        return attacks, clause
    if tool and tool.head in noun("weapon") and tool.find(det("this")):
        return replace(rest, owner=tool), clause
    if by and by.nouns:
        return replace(rest, owner=by.nouns.one()), clause.without(by)
    return attacks, clause


def _on_the_target(clause: Clause) -> Clause:
    """ "Their targets" is the one of each attack, and to "hit" is to deal the attacker's Attack."""
    for argument in clause.back:
        named = argument.nouns.first if argument.nouns else None
        if named and named.head in noun("target") and (own := named.find(det("their", "its"))):
            words = tuple(word._replace(value="the") if word is own else word for word in named.words)
            one = replace(named, head=named.head._replace(form=""), words=words)
            clause = with_argument(clause, argument, with_first(argument, one))
    if clause.action == "damage" and not clause.find_after("for"):
        attacker = Phrase(implied("noun", "attacker", clause), (implied("det", "the", clause),))
        size = as_list(Phrase(implied("stat", "attack", clause), owner=attacker))
        return replace(clause, back=(*clause.back, Prepositional(implied("prep", "for", clause), size)))
    return clause
