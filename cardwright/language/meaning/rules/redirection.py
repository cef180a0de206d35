"""Damage that goes elsewhere, heals instead, or stops short of killing."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import MATERIAL, NUMBER, adjective, contact, det, noun, pronoun, stat
from cardwright.language.meaning.amounts import numbers, times
from cardwright.language.meaning.discourse import HELP, UNIT, Things
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Filler,
    Frame,
    Object,
    One,
    Patient,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.frames.slots import Placed
from cardwright.language.meaning.nouns import owners, targets
from cardwright.language.meaning.rules import damage_kinds, lasting
from cardwright.language.meaning.rules.damage_kinds import Damage, Hits
from cardwright.language.meaning.rules.lasting import BE, TIME, Covering, Time
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Clause, NounList, Phrase


class _Destination(After):
    """The last "to", as the earlier ones say which damage is meant."""

    def place(self, scope: Scope, clause: Clause) -> Placed:
        last = next((argument for argument in reversed(clause.back) if argument.value == "to"), None)
        return self.filler.fill(scope, last.nouns, clause.without(last)) if last and last.nouns else None


def _send_on(scope: Scope, to: NounList, hits: Hits, rule: type[rules.Reaction | rules.Instead]) -> None:
    phrase, following = hits.nouns.one(), scope.following
    if scope.clause.action == "redirect" and not scope.clause.find_aux("be") and not hits.victims:
        spared, hits = damage_kinds.source_after(scope, hits, "from")
        if spared is None:
            raise scope.misfit('write, say, "Redirect all damage dealt to an ally to this card"')
        hits = hits._replace(victims=spared)
    event = damage_kinds.described(scope, phrase.without(adjective("next")), hits)
    if following and scope.clause.subject and following.clause.subject is scope.clause.subject:
        raise Unreadable(following, "damage that is moved can't also be changed")
    receiver = targets.target(replace(scope, events=(event,)), to, UNIT)
    moved = rule(event, (st.Damage(receiver.selector, ex.EventAmount()),))
    scope.apply(moved, times.duration(scope, hits.time), phrase.find(adjective("next")) is not None)


def _send_this_on(scope: Scope, to: NounList) -> st.Step:
    scope.findings.cancels = True
    return st.Damage(targets.target(scope, to, UNIT).selector, ex.EventAmount())


def _is_this_hit(scope: Scope, phrase: Phrase) -> bool:
    is_named = phrase.head in pronoun("it") or (
        phrase.head in noun("damage") and phrase.find(det("that", "the"))
    )
    return bool(is_named) and scope.would and {event.kind for event in scope.events} == {"damage"}


def _heals_its_victim(scope: Scope, hits: Hits) -> None:
    event = damage_kinds.described(scope, hits.nouns.one(), hits)
    healed = event.target if isinstance(event.target, ex.This | ex.Bearer) else ex.Participant("target")
    heal = st.Heal(healed, scope.dialect.life, ex.EventAmount())
    scope.apply(rules.Instead(event, (heal,)), times.duration(scope, hits.time))


def _heals_instead(scope: Scope, who: Things, cause: NounList, time: Time) -> None:
    event = causes.caused_by(scope, cause, ex.Event("damage", target=who.selector))
    heal = st.Heal(
        ex.Participant("target") if who.plural else who.selector, scope.dialect.life, ex.EventAmount()
    )
    lasting.put(scope, who, [rules.Instead(event, (heal,))], time)


def _is_floor(phrase: Phrase) -> bool:
    return (number := phrase.find(NUMBER)) is not None and number.form == "<"


def _floor(scope: Scope, who: Things, least: Phrase, time: Time) -> None:
    level = numbers.constant(least.find(NUMBER) or least.head, ("<",))
    least.only(NUMBER)
    lasting.put(scope, who, [rules.Modify(ex.Event("damage", target=who.selector), "spare", level)], time)


def _floor_of(scope: Scope, life: Phrase, least: Phrase, time: Time) -> None:
    owner, rest = owners.possessor(scope, life, HELP)
    rest.only()
    _floor(scope, owner or scope.me(), least, time)


_TO = _Destination("to", Several("UNITS", roles.anything))
_HITS = Damage("DAMAGE", lambda scope, phrase: phrase.head in noun("damage") and not phrase.find(NUMBER))

FRAMES = (
    Frame(
        ("redirect", "move"),
        _send_this_on,
        "When an ally would take damage, redirect it to this card.",
        _doer=roles.DOER,
        _hit=Object(Filler("it", _is_this_hit, lambda scope, nouns: nouns.one().only(det("that", "the")))),
        to=_TO,
        _instead=Adverb("instead", default=None),
    ),
    Frame(
        "heal",
        _heals_its_victim,
        "Damage dealt to this card heals it instead.",
        when=lambda scope: (
            scope.clause.find_after("to")
            or (scope.clause.subject and scope.clause.subject.first.qualifier(contact("take")))
        ),
        hits=Subject(_HITS),
        _it=Object(Wording("it", pronoun("it", "he", "them"))),
        _instead=Adverb("instead"),
    ),
    Frame(
        ("deal", "redirect"),
        _send_on,
        "Damage dealt to this card is also dealt to the attacker.",
        to=_TO,
        hits=Subject(_HITS),
        _be=BE,
        _also=Adverb("also"),
        rule=rules.Reaction,
    ),
    Frame(
        "deal",
        _send_on,
        "Damage dealt to other allies is dealt to this card instead.",
        to=_TO,
        hits=Subject(_HITS),
        _be=BE,
        _instead=Adverb("instead"),
        rule=rules.Instead,
    ),
    Frame(
        "redirect",
        _send_on,
        "Redirect all damage dealt to an ally this turn to this card.",
        _doer=roles.DOER,
        to=_TO,
        hits=Patient(_HITS),
        _instead=Adverb("instead", default=None),
        rule=rules.Instead,
    ),
    Frame(
        "heal",
        _heals_instead,
        "Spell damage heals this card instead.",
        who=Object(roles.Covered(HELP)),
        cause=Subject(Several("DAMAGE", noun("damage") | MATERIAL)),
        _instead=Adverb("instead"),
        time=TIME,
    ),
    Frame(
        ("drop", "reduce"),
        _floor_of,
        "This card's health can't drop below 1 this turn.",
        life=Subject(One("STAT", lambda scope, phrase: phrase.head in stat(scope.dialect.life))),
        _barred=Aux("can't"),
        _be=Aux("be", default=None),
        least=Object(One("below NUMBER", lambda scope, phrase: phrase.head in NUMBER and _is_floor(phrase))),
        time=TIME,
    ),
    Frame(
        ("drop", "reduce"),
        _floor,
        "This card can't be reduced below 1 health this turn.",
        who=Covering(HELP),
        _barred=Aux("can't"),
        _be=Aux("be", default=None),
        least=Object(
            One("below NUMBER STAT", lambda scope, p: p.head in stat(scope.dialect.life) and _is_floor(p))
        ),
        time=TIME,
    ),
)
