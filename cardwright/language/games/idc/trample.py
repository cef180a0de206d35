"""Trample written out: "Excess damage this minion deals to its blockers goes through to the enemy god"."""

from typing import Any

from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import TAG, Word, adjective, contact, det, done, noun, pronoun
from cardwright.language.meaning.discourse import HELP, Things
from cardwright.language.meaning.frames import After, Aux, Filler, Frame, Object, One, Subject
from cardwright.language.meaning.nouns import kinds
from cardwright.language.meaning.rules.lasting import TIME, Time, covered, put
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences.subclauses import THIS
from cardwright.language.syntax.tree import NounList, Phrase

_EXCESS = adjective("excess", "extra", "current")
_SPELT = ("excess", "extra", "leftover", "remaining")
"""The other spellings of those adjectives, such as "total", would mean all the damage."""


def _is_excess(scope: Scope) -> bool:
    subject = scope.clause.subject
    if subject is None or subject.first.head not in noun("damage"):
        return False
    word = subject.first.find(_EXCESS)
    return scope.written(word).lower() in _SPELT if word else bool(scope.clause.find_after("beyond killing"))


def _read_dealer(scope: Scope, nouns: NounList) -> Things:
    """On an item, "this minion" is its bearer."""
    phrase = nouns.one()
    if (
        THIS.fits(scope, phrase)
        or (phrase.head in TAG and phrase.find(det("this")))
        or (phrase.head in pronoun("it") and not scope.discourse.mentions)
    ):
        phrase.only(det("this"))
        return scope.me()
    return covered(scope, nouns, HELP)


def _read_blockers(scope: Scope, nouns: NounList) -> Word:
    return nouns.one().only(det("its", "a", "the"))


def _read_god(scope: Scope, nouns: NounList) -> Word:
    god = nouns.one()
    if god.owner and god.owner.only(det("your", "the")) in noun("opponent"):
        return god.only(god.owner)
    side = god.find(noun("enemy") | adjective("enemy", "blocking"))
    if side is None:
        raise scope.misfit('write "the enemy god"')
    return god.only(side, det("the"))


def _trample(
    scope: Scope, damage: Phrase, dealer: Things, blockers: Word | None, god: Word, time: Time
) -> None:
    dealt = damage.qualifier(contact("deal"))
    who = _read_dealer(scope, NounList((dealt.phrase,))) if dealt and dealt.phrase else dealer
    damage.only(dealt, _EXCESS, det("any"), noun("combat"), done("deal"))
    if dealt and scope.clause.find_after("from", "by"):
        raise scope.misfit()
    verb = scope.clause.verb
    if verb is None or god.start < verb.start or (blockers and blockers.start > verb.start):
        raise scope.misfit()
    if any(isinstance(step, st.Damage) for step in scope.earlier_steps) and not blockers:
        message = "this gives trample, which works in combat and not on the damage just dealt"
        scope.warn(scope.clause, "ambiguous", message, 'write "This minion gains trample this turn"')
    put(scope, who, [rules.Permission(who.selector, "trample")], time)


_GOD = Filler("the enemy god", noun("god"), _read_god)
_DAMAGE: dict[str, Any] = {
    "when": _is_excess,
    "damage": Subject(One("excess damage", noun("damage"))),
    "dealer": After(("from", "by"), Filler("UNITS", kinds.is_thing, _read_dealer), lambda scope: scope.me()),
    "blockers": After(
        ("to", "beyond killing"), Filler("its blockers", noun("blocker"), _read_blockers), None
    ),
    "time": TIME,
}

FRAMES = (
    Frame(
        ("go", "carry over"),
        _trample,
        "Excess damage this minion deals to its blockers goes through to the enemy god.",
        god=After(("to", "on"), _GOD),
        **_DAMAGE,
    ),
    Frame(
        "deal",
        _trample,
        "Excess combat damage is dealt to the enemy god.",
        _be=Aux("be"),
        god=After("to", _GOD),
        **_DAMAGE,
    ),
    Frame("damage", _trample, "Excess damage hits the enemy god.", god=Object(_GOD), **_DAMAGE),
)
