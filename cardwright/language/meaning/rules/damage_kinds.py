"""Which damage a rule is about: "all Spell damage dealt to this Troop", "from Burning enemies"."""

from dataclasses import replace
from typing import NamedTuple

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.rules import Modify
from cardwright.language.lexing.words import (
    MATERIAL,
    STATUS,
    adjective,
    contact,
    det,
    done,
    link,
    noun,
    predet,
    pronoun,
)
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.discourse import UNIT, Things
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import After, Either, Every, Filler, Several, Slot
from cardwright.language.meaning.frames.slots import Fits
from cardwright.language.meaning.nouns import anaphora, kinds, targets
from cardwright.language.meaning.rules import apiece, immunities
from cardwright.language.meaning.rules.changes import Changed
from cardwright.language.meaning.rules.lasting import TIME, Time
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.rewriting import as_list
from cardwright.language.syntax.tree import NounList, Phrase


class Hits(NamedTuple):
    """A phrase for some damage, and the arguments that narrow it."""

    nouns: NounList
    victims: NounList | None
    sources: tuple[NounList, ...]
    time: Time
    spared: NounList | None = None
    """The materials after "except"."""


def is_source(scope: Scope, phrase: Phrase) -> bool:
    is_kind = phrase.head in MATERIAL | STATUS | noun("damage", "status", "source")
    return is_kind or kinds.is_thing(scope, phrase) or causes.is_deed(phrase)


def Damage(name: str, fits: Fits) -> Filler:
    sources: Slot = Either(
        After(("from", "by", "with", "in"), Several("CAUSE", is_source)),
        After(("with", "in"), Several("CAUSE", causes.is_means), lifts=True),
    )
    victims = After(("to", "against", "on"), Several("UNITS", kinds.is_thing), None)
    return Filler(
        name,
        fits,
        lambda scope, nouns, **rest: Hits(nouns, **rest),
        victims=victims,
        sources=Every(sources),
        spared=After("except", Several("MATERIAL", lambda scope, phrase: phrase.find(MATERIAL)), None),
        time=TIME,
    )


def any_of(scope: Scope, nouns: NounList) -> ex.Selector:
    """In a lasting state "an enemy" is any enemy; in an instruction it is a choice."""
    return (
        targets.live(scope, nouns, UNIT) if scope.states == "never" else targets.pool(scope, nouns, UNIT)
    ).selector


def source_after(scope: Scope, hits: Hits, preposition: str) -> tuple[NounList | None, Hits]:
    """The units after one preposition, where they are not what causes the damage; and the rest."""
    named = [argument.nouns for argument in scope.clause.arguments if argument.value == preposition]
    found = next((s for s in hits.sources if s in named and kinds.is_thing(scope, s.first)), None)
    return found, hits._replace(sources=tuple(source for source in hits.sources if source is not found))


def without_means(scope: Scope, phrase: Phrase, hits: Hits) -> tuple[Phrase, Hits]:
    """The "with attacks" of "damage with attacks" is one more source."""
    means, rest = phrase.split(link("with", "in"))
    is_means = means is not None and causes.is_means(scope, means)
    return (
        (rest, hits._replace(sources=(*hits.sources, as_list(means))))
        if means and is_means
        else (phrase, hits)
    )


def narrowed(scope: Scope, hits: Hits, event: ex.Event) -> ex.Event:
    if victims := hits.victims:
        if event.target:
            raise Leftover(victims)
        event = replace(event, target=any_of(scope, victims))
        if scope.states != "never" and victims.first.head.plural and isinstance(event.target, ex.Units):
            scope.mention(Things(event.target, "unit", event.target.side, plural=True), victims)
        if event.target == event.actor and victims.first.head in pronoun():
            raise anaphora.unnamed(scope, victims)
    return from_sources(scope, event, hits.sources, hits.spared)


def from_sources(
    scope: Scope, event: ex.Event, sources: tuple[NounList, ...], spared: NounList | None
) -> ex.Event:
    """ "From Elves", "from everything except iron"."""
    for source in sources:
        other, rest = source.first.split(link("other than"))
        if other and other.find(MATERIAL) and not spared:
            source, spared = replace(source, members=(rest, *source.members[1:])), as_list(other)
        is_any = (
            spared and source.first.head in pronoun("everyone", "anything") and not source.first.qualifiers
        )
        if is_any or (source.first.head in noun("source") and source.first.find(det("all", "any", "each"))):
            source.one().only(det("all", "any", "each"))
        else:
            event = causes.caused_by(scope, source, event)
    if spared and event.materials:
        raise Leftover(spared)
    return (
        replace(event, materials=immunities.any_material(spared), other_materials=True) if spared else event
    )


def first_each_turn(scope: Scope, phrase: Phrase) -> Phrase:
    """ "The first attack each turn" is a change that is made once a turn."""
    if not (scope.period and phrase.find(adjective("first"))):
        return phrase
    scope.findings.first_time = times.limit_of(1, scope.period)
    return phrase.without(adjective("first"))


def described(scope: Scope, phrase: Phrase, hits: Hits) -> ex.Event:
    clause, is_all = scope.clause, phrase.find(det("all")) is not None
    if phrase.start < clause.start and any(q.word in done("deal") for q in phrase.qualifiers):
        # A subject that is borrowed from the clause before leaves its "by this minion" behind.
        raise scope.misfit("say again, in a sentence of its own, which damage this is about")
    rest, hits = without_means(scope, first_each_turn(scope, phrase), hits)
    is_qualified = bool(rest.qualifiers)
    event, rest = causes.damage_kind(scope, rest, ex.Event("damage"))
    for qualifier in rest.qualifiers:
        if qualifier.word in contact("take", "deal") and qualifier.phrase:
            unit = targets.live(scope, qualifier.phrase, UNIT).selector
            event = (
                replace(event, target=unit) if qualifier.word.value == "take" else replace(event, actor=unit)
            )
            rest = rest.without(qualifier)
        elif qualifier.word in done("take"):
            takers, hits = source_after(scope, hits, "by")
            event = replace(event, target=any_of(scope, takers) if takers else scope.me(qualifier).selector)
    rest.only(det("all", "any", "the"), predet("all"), done("deal", "take"))
    event = narrowed(scope, hits, event)
    is_to_all = is_all and (
        is_qualified
        or clause.find_aux("be")
        or clause.action == "be"
        or (clause.action == "prevent" and scope.states == "never")
    )
    is_from_some = event.actor and (is_qualified or not isinstance(event.actor, ex.Units))
    return (
        event
        if event.target or is_to_all or is_from_some
        else replace(event, target=scope.me(phrase).selector)
    )


def modify(scope: Scope, event: ex.Event, changed: Changed, time: Time, once: bool = False) -> None:
    side = event.target.side if isinstance(event.target, ex.Units) and event.target.side != "both" else None
    duration = times.duration(scope, time, side) or scope.duration
    if changed.change == "absorb":
        if apiece.role_in(scope, replace(event, actor=None)):
            _shield_each(scope, Modify(event, *changed), duration)
            return
        if scope.states == "never":
            duration = duration or scope.usual_duration() or st.PERMANENT
    if (limit := scope.findings.first_time) and (role := apiece.role_in(scope, event)):
        scope.findings.first_time = replace(limit, each=role)
    scope.apply(Modify(event, *changed), duration, once)


def _shield_each(scope: Scope, shield: Modify, duration: st.Duration | None) -> None:
    """Each of the units that are there now has a budget of its own."""
    if scope.states != "never" or shield.event.target is None:
        raise Unreadable(
            scope.clause, "each of them needs a shield of its own", 'start with "For each ally,"'
        )
    each = ex.Ref(scope.new_var())
    own = replace(shield, event=replace(shield.event, target=each))
    lasts = duration or scope.usual_duration() or st.PERMANENT
    scope.emit(st.ForEach(each.var, shield.event.target, (st.Apply(own, lasts),)))
