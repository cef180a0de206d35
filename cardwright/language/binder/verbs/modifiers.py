"""Text that changes events before they happen: "takes half damage", "prevent it", "gain 1 more"."""

from dataclasses import replace
from typing import NamedTuple

from cardwright.effects import expressions as ex
from cardwright.effects.rules import Change, Modify
from cardwright.effects.steps import PERMANENT
from cardwright.language.binder import amounts, causes, references, scaling, targets, things, times
from cardwright.language.binder.scope import HELP, THIS_EVENT, UNIT, Scope
from cardwright.language.binder.verbs import roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase

_VERB_EVENTS = {
    **dict.fromkeys(("deal", "take", "receive"), ("damage", "attack", "block", "cast")),
    **dict.fromkeys(("gain", "get", "give"), ("gain stat", "gain resource")),
    **{verb: (verb,) for verb in ("heal", "draw", "pool")},
}
CHANGEABLE = ("damage", "heal", "gain stat", "gain resource", "draw", "pool")


class Changed(NamedTuple):
    change: Change
    amount: ex.Amount | None = None
    rounding: ex.Rounding = "down"


def is_relative(phrase: Phrase) -> bool:
    """Whether a phrase is a change to an amount: "2 more", "+1", "double", "half"."""
    number = phrase.find("number")
    multiple = phrase.head.cls == "predet" or (phrase.leads and phrase.leads[0].value in ("half", "2", "3"))
    is_share = (
        phrase.owner
        or phrase.find("det", "its", "their", "my", "your", "the", "that much")
        or phrase.find("number")
    )
    return bool(
        phrase.find("adjective", "more", "extra", "less")
        or (number and number.form in ("+", "-") and (phrase.is_noun("damage") or phrase.head is number))
        or (multiple and not is_share and not phrase.head.means("pronoun", "that much"))
    )


def relative_change(scope: Scope, clause: Clause, phrase: Phrase) -> Changed | None:
    if not is_relative(phrase):
        return None
    multiple = phrase.head if phrase.head.cls == "predet" else phrase.leads[0] if phrase.leads else None
    if multiple and multiple.value == "half":
        return Changed("halve", None, amounts.rounding(scope, multiple.use()))
    if multiple and multiple.value in ("2", "3"):
        return Changed("multiply", ex.Number(int(multiple.use().value), printed=False))
    number = phrase.find("number")
    less = phrase.take("adjective", "less") or (number and number.form == "-")
    phrase.take("adjective", "more", "extra")
    printed = amounts.printed_count(scope, phrase, ("", "+", "-"))
    if phrase.take("det", "a") and printed is None:
        printed = ex.Number(1)
    return Changed("subtract" if less else "add", scaling.scale(scope, clause).of(scope, printed, phrase))


def _damage_change(scope: Scope, clause: Clause, phrase: Phrase) -> Changed | None:
    if found := relative_change(scope, clause, phrase):
        return found
    number = phrase.find("number")
    if number and number.form == "<=":
        return Changed("cap", amounts.constant(number, ("<=",)))
    if number and number.form == ">" and clause.take_aux("can't", "don't"):
        return Changed("cap", amounts.constant(number, (">",)))
    if (
        number
        or clause.peek("equal to")
        or phrase.find("det", "that much", "that", "the")
        or phrase.find("label")
    ):
        return None
    if phrase.take("det", "no") or clause.take_aux("can't", "don't"):
        phrase.take("det", "any")
        return Changed("prevent")
    if clause.action == "deal" and (word := phrase.take("adjective", "true", "lethal")):
        return Changed("true" if word.value == "true" else "lethal")
    return None


def emit(scope: Scope, clause: Clause, event: ex.Event, changed: Changed, once: bool = False) -> None:
    side = event.target.side if isinstance(event.target, ex.Units) and event.target.side != "both" else None
    duration = times.duration(scope, clause, side) or scope.duration
    if changed.change == "absorb" and any(
        m.things.each and m.things.selector == event.target for m in scope.mentions
    ):
        raise Unreadable(clause, "each of them needs a shield of its own", 'start with "For each ally,"')
    if changed.change == "absorb" and scope.states == "never":
        duration = duration or scope.heading.duration or PERMANENT
    scope.apply(Modify(event, *changed), duration, clause, once)


def change_this_event(scope: Scope, clause: Clause, changed: Changed) -> None:
    clause.adverb("instead")
    for event in scope.events:
        if event.kind == "attack":
            attacker = event.actor and things.subset(
                event.actor, [ex.State("attacking")] * scope.dialect.has_blocks
            )
            victim = None if scope.dialect.has_blocks and event.actor else event.target
            event = ex.Event("damage", attacker, victim, causes=("attack",))
        elif event.kind == "cast":
            event = ex.Event("damage", event.actor, causes=("spell",))
        if event.kind not in CHANGEABLE:
            raise Unreadable(clause, "this changes an amount, and its trigger has none")
        scope.apply(Modify(event, *changed), THIS_EVENT, clause)


def _is_before_damage(scope: Scope) -> bool:
    """Whether the trigger is an attack or a block whose damage comes in a later phase."""
    kinds = {event.kind for event in scope.events}
    return scope.dialect.has_blocks and bool(kinds) and kinds <= {"attack", "block", "unblocked"}


def _is_about_event(scope: Scope, clause: Clause) -> bool:
    kinds = _VERB_EVENTS.get(clause.action, CHANGEABLE)
    if _is_before_damage(scope) and (
        clause.action != "deal" or scope.events[0].kind != "attack" or len(scope.blocks) > 1
    ):
        return False
    return (
        bool(scope.events)
        and all(e.kind in kinds for e in scope.events)
        and not (times.has_duration(clause) or scope.duration)
    )


def _accept_event_subject(scope: Scope, clause: Clause, role: ex.Role) -> None:
    """The subject of "it takes 1 less" must be the unit in the event."""
    subject = clause.subject
    if subject is None:
        return
    phrase = subject.first
    if phrase.head.means("pronoun", "it", "he", "them", "you") or (
        phrase.find("det", "that", "the") and causes.is_deed(phrase)
    ):
        phrase.head.use()
        phrase.take("det", "that", "the")
    elif phrase.head.means("stat", "attack") and phrase.take("det", "that", "the"):
        phrase.head.use()
    elif (meant := references.participant(scope, role)) is None or targets.target(
        scope, subject, UNIT
    ).selector != meant.selector:
        raise Unreadable(subject, f"{scope.quote(subject)} has no part in the event that this changes")


def _adds_to_own_event(scope: Scope, clause: Clause) -> bool:
    """In "When your opponent draws a card, draw another", it is you who draws."""
    is_yours = clause.subject is None or clause.subject.first.head.means("pronoun", "you")
    patterns = [node for event in scope.events for node in (event, event.target)]
    return _is_about_event(scope, clause) and not (
        is_yours
        and clause.action != "heal"
        and any(getattr(node, whose, None) == "opponent" for node in patterns for whose in ("player", "side"))
    )


def _is_one_more(phrase: Phrase) -> bool:
    return bool(phrase.find("det", "another")) and (phrase.head.cls == "det" or phrase.is_noun("card", "gem"))


def modifies_event(scope: Scope, clause: Clause) -> bool:
    """ "Whenever you gain Gold, gain 1 more"."""
    if (
        clause.action in ("draw", "pool")
        and clause.peek_object(_is_one_more)
        and _adds_to_own_event(scope, clause)
        and not any(getattr(event.target, "where", ()) for event in scope.events)
        and (more := clause.object(_is_one_more))
    ):
        more.first.take("det", "another")
        more.first.head.use()
        _accept_event_subject(scope, clause, "target")
        change_this_event(scope, clause, Changed("add", ex.Number(1)))
        return True
    argument = clause.peek_object(is_relative) or clause.peek("for", test=is_relative)
    if argument is None or argument.group is None or not _adds_to_own_event(scope, clause):
        return False
    phrase = argument.group.first
    named = (
        phrase.head.value
        if phrase.head.cls in ("stat", "counter", "material") or phrase.is_noun("ap")
        else None
    )
    if named and any(event.detail not in (named, None) for event in scope.events):
        return False
    argument.take()
    if named or phrase.is_noun("card", "gem", "damage", "point"):
        phrase.head.use()
    if clause.action == "heal" and (
        it := clause.object(lambda p: p.head.means("pronoun", "it", "he", "them"))
    ):
        it.first.head.use()
    _accept_event_subject(scope, clause, "target")
    changed = relative_change(scope, clause, phrase)
    assert changed is not None
    change_this_event(scope, clause, changed)
    return True


def modifies_damage(scope: Scope, clause: Clause) -> bool:
    """ "Your Spells deal 1 extra damage", "This Troop takes half damage"."""
    argument = clause.peek_object(
        lambda p: p.is_noun("damage") or is_relative(p) or p.head.means("det", "no")
    )
    if argument is None or argument.group is None:
        return False
    phrase, takes = argument.group.first, clause.action not in ("deal", "") or clause.has_aux("be")
    changed = _damage_change(scope, clause, phrase)
    if changed is None:
        return False
    argument.take()
    clause.take_aux("be")
    if phrase.is_noun("damage"):
        phrase.head.use()
    if _is_about_event(scope, clause) and not clause.peek("to", "against"):
        _accept_event_subject(scope, clause, "target" if takes else "actor")
        change_this_event(scope, clause, changed)
        return True
    event = causes.damage_kind(scope, phrase, ex.Event("damage"))
    is_own = clause.subject is not None and causes.is_unowned(scope, clause.subject.first)
    event, once = _with_subject(scope, clause, event, takes)
    event = _narrowed(scope, clause, event)
    if _is_before_damage(scope) and not event.causes and not times.has_duration(clause):
        event = replace(event, causes=("attack",))
    if changed.change in ("cap", "subtract", "add"):
        clause.adverb("per hit")
    if is_own and event.actor is None and (event.target is None or scope.side_of(event.target) != "you"):
        event = replace(event, actor=scope.me(clause).selector)
    emit(scope, clause, event, changed, once)
    return True


def modifies_healing(scope: Scope, clause: Clause) -> bool:
    """ "Your healing spells heal 1 extra"."""
    subject, argument = (
        clause.subject,
        clause.peek_object(is_relative) or clause.peek("for", test=is_relative),
    )
    if subject is None or argument is None or argument.group is None or len(subject.members) > 1:
        return False
    if not subject.first.is_noun("spell", "trait", "skill", "visitation"):
        return False
    phrase = argument.group.first
    if phrase.head.means("stat", scope.dialect.life) or phrase.is_noun("damage", "point"):
        phrase.head.use()
    changed = relative_change(scope, clause, phrase)
    if changed is None or changed.change not in ("add", "subtract"):
        return False
    argument.take()
    subject.first.take("noun", "healing")
    is_own = causes.is_unowned(scope, subject.first)
    cause, actor = causes.deed(scope, subject.first)
    actor = scope.me(clause).selector if is_own else actor or ex.Units("both")
    emit(scope, clause, ex.Event("heal", actor, causes=(cause,)), changed)
    return True


def _with_subject(scope: Scope, clause: Clause, event: ex.Event, takes: bool) -> tuple[ex.Event, bool]:
    subject = clause.subject
    if takes:
        return replace(event, target=roles.subject_units(scope, clause, HELP, live=True).selector), False
    if subject and (
        subject.first.head.means("status", "poison", "burn")
        or subject.first.head.cls == "material"
        or subject.first.is_noun("weapon")
        and subject.first.find("material")
    ):
        return causes.caused_by(scope, subject, event), False
    if subject is None or not causes.is_deed(subject.first):
        return replace(event, actor=roles.subject_units(scope, clause, HELP, live=True).selector), False
    once = any(phrase.take("adjective", "next") for phrase in subject.members)
    _first_each_turn(scope, subject.first)
    event = causes.caused_by(scope, subject, event)
    if by := clause.prep("by"):
        event = replace(event, actor=targets.live(scope, by, UNIT).selector)
        for qualifier in subject.first.qualifiers:
            if qualifier.word.means("done", "cast", "make", "activate"):
                qualifier.word.use()
    return event, once


def _first_each_turn(scope: Scope, phrase: Phrase) -> None:
    """ "The first attack each turn" is a change that is made once a turn."""
    if scope.each_period and phrase.take("adjective", "first"):
        scope.first_time = scope.each_period


def _narrowed(scope: Scope, clause: Clause, event: ex.Event) -> ex.Event:
    """Add "to Burning enemies", "from Spells" and "with attacks"."""
    causes.lift_circumstance(clause)
    if event.target is None and (victims := clause.prep("to", "against", "on", test=roles.is_thing(scope))):
        event = replace(event, target=any_of(scope, victims))
        if event.target == event.actor and victims.first.head.cls == "pronoun":
            raise references.unnamed(scope, victims)
    if anything := clause.prep(
        "from", test=lambda phrase: phrase.is_noun("source") and phrase.find("det", "all", "any", "each")
    ):
        anything.first.head.use()
        anything.first.take("det")
    while source := clause.prep("from", "by", "with", "in", test=_is_source):
        event = causes.caused_by(scope, source, event)
    return event


def _is_source(phrase: Phrase) -> bool:
    return roles.not_time(phrase) and phrase.head.cls != "number"


def any_of(scope: Scope, group: Group) -> ex.Selector:
    """In a lasting state "an enemy" is any enemy; in an instruction it is a choice."""
    return (targets.live if scope.states == "never" else targets.pool)(scope, group, UNIT).selector


def damage_described(scope: Scope, clause: Clause, phrase: Phrase) -> ex.Event:
    """ "All Spell damage dealt to this Troop", "damage it takes"."""
    is_all = phrase.find("det", "all") is not None
    phrase.head.use()
    phrase.take("det", "all", "any", "the")
    for lead in phrase.leads:
        if lead.value == "all":
            lead.use()
    _first_each_turn(scope, phrase)
    event = causes.damage_kind(scope, phrase, ex.Event("damage"))
    for qualifier in phrase.qualifiers:
        word, inner = qualifier.word, qualifier.phrase
        if word.cls == "contact" and inner and word.value in ("take", "deal"):
            unit = targets.live(scope, Group([inner]), UNIT).selector
            event = replace(event, target=unit) if word.use().value == "take" else replace(event, actor=unit)
        elif word.means("done", "deal"):
            word.use()
        elif word.means("done", "take"):
            by = clause.prep("by", test=roles.is_thing(scope))
            event = replace(event, target=any_of(scope, by) if by else scope.me(word.use()).selector)
            word.use()
    event = _narrowed(scope, clause, event)
    if (
        event.target
        or (event.actor and phrase.qualifiers)
        or (is_all and clause.action == "prevent" and scope.states == "never")
    ):
        return event
    if (is_all and (phrase.qualifiers or clause.has_aux("be"))) or (
        event.actor and not isinstance(event.actor, ex.Units)
    ):
        return event
    return replace(event, target=scope.me(phrase).selector)
