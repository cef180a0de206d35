"""What is said of an earlier amount: "doubled if …", "this damage is True", "Boosted by …"."""

from dataclasses import replace
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import AFFLICTED, Word, det, noun, predet, pronoun, stat
from cardwright.language.meaning.amounts import measures, numbers, scaling
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Either,
    Filler,
    Frame,
    Object,
    One,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences.amendments.earlier import (
    COMMON,
    HIT,
    INSTEAD,
    STEPS,
    Amendable,
    Earlier,
    earlier,
)
from cardwright.language.meaning.verbs import hits, roles
from cardwright.language.problems import Leftover
from cardwright.language.syntax.tree import Argument, NounList, Phrase

_THIS = det("this", "that", "the")


def _is_the_amount(scope: Scope, phrase: Phrase) -> bool:
    if phrase.head in pronoun("it", "that"):
        return not scope.clause.find_object(AFFLICTED)
    is_the_damage = phrase.head in noun("damage") and len(phrase.words) == 1 and phrase.words[0] in _THIS
    return is_the_damage or phrase.head in pronoun("this")


def _is_about_it(scope: Scope) -> bool:
    """Whether the earlier amount is the clause's subject or object, or is understood."""
    clause = scope.clause
    if clause.action in ("be", "ignore") or clause.find_aux("be"):
        return clause.subject is not None and _is_the_amount(scope, clause.subject.first)
    if clause.action in ("double", "triple"):
        named = clause.find_object()
        return _is_the_amount(scope, named.nouns.first) if named and named.nouns else clause.subject is None
    return clause.action == ""


def _multiply(scope: Scope, old: Earlier, word: Word | None = None) -> Amendable:
    word = word or scope.clause.verb
    assert word is not None
    factor = 2 if word.value in ("2", "double", "doubled") else 3
    return old.sized(numbers.multiplied(factor, old.amount, word))


def _halve(scope: Scope, old: Earlier, word: Word) -> Amendable:
    return old.sized(numbers.halved(scope, old.amount, word))


def _boost(scope: Scope, old: Earlier, scaled: tuple[Argument, ...]) -> Amendable:
    return old.sized(scaling.scale(scope, scaled).of(scope, old.amount, scope.clause))


def _is_true(scope: Scope, phrase: Phrase) -> bool:
    is_armor = scope.clause.action == "ignore" and phrase.head in stat("armor")
    is_true = phrase.find(hits.TRUE) and (phrase.head in noun("damage") | hits.TRUE)
    return isinstance(earlier(scope).step, st.Damage) and bool(is_armor or is_true)


def _make_true(scope: Scope, old: Earlier, kind: Phrase) -> Amendable:
    kind.only(hits.TRUE)
    assert isinstance(old.step, st.Damage)
    return replace(old.step, true=True)


def _names_the_hit(scope: Scope) -> bool:
    clause = scope.clause
    named = clause.subject or ((found := clause.find_object()) and found.nouns)
    if not named or clause.duration or clause.find_after("to", "from"):
        return False
    return (
        named.first.head in noun("damage")
        and not named.first.qualifiers
        and _is_the_amount(scope, named.first)
    )


def _adjust(scope: Scope, old: Earlier, by: NounList, scaled: tuple[Argument, ...]) -> Amendable:
    change = scaling.scale(scope, scaled).of(scope, measures.measure(scope, by), by)
    if isinstance(old.amount, ex.Capped | ex.Difference):
        raise Leftover(by)
    is_more = scope.clause.action == "increase"
    return old.sized(numbers.added(old.amount, change) if is_more else ex.Difference(old.amount, change))


def _is_dealt_otherwise(scope: Scope) -> bool:
    """In a branch, "deal it as True damage" with no new target."""
    named = scope.clause.find_object(lambda phrase: _is_the_amount(scope, phrase))
    return bool(
        named and scope.blocks[-1].is_branch and not scope.steps and not scope.clause.find_after("to")
    )


def _deal_as_true(scope: Scope, old: Earlier) -> Amendable:
    assert isinstance(old.step, st.Damage)
    return replace(old.step, true=True)


_ANY: Any = tuple(STEPS)
_IT = Filler("this damage", _is_the_amount, lambda scope, nouns: nouns.one().only(_THIS))
_ABOUT: dict[str, Any] = {
    "_it": Either(Subject(_IT), Object(_IT), default=None),
    "_instead": INSTEAD,
    **COMMON,
}

FRAMES = (
    Frame(
        _ANY,
        _multiply,
        f"{HIT}, doubled if it is damaged.",
        when=_is_about_it,
        word=Either(Object(Wording("double", predet("2", "3"))), Adverb("doubled", "tripled")),
        **_ABOUT,
    ),
    Frame(
        ("double", "triple"),
        _multiply,
        f"{HIT}. If it is damaged, double the damage.",
        when=_is_about_it,
        **_ABOUT,
    ),
    Frame(
        _ANY,
        _halve,
        f"{HIT}, halved (rUp) if it is Rare.",
        when=_is_about_it,
        word=Adverb("halved"),
        **_ABOUT,
    ),
    Frame(
        _ANY,
        _boost,
        f"{HIT}. Boosted by its Armor.",
        when=lambda scope: scope.clause.find_after("boosted by", "plus") and _is_about_it(scope),
        scaled=scaling.SCALED,
        **_ABOUT,
    ),
    Frame(
        _ANY,
        _make_true,
        f"{HIT}. This damage ignores Armor.",
        when=_is_about_it,
        kind=Object(One("True", _is_true)),
        **_ABOUT,
    ),
    Frame(
        "deal",
        _deal_as_true,
        f"{HIT}. If it is damaged, deal it as True damage.",
        when=_is_dealt_otherwise,
        _true=Adverb("true"),
        **_ABOUT,
    ),
    Frame(
        ("increase", "reduce"),
        _adjust,
        f"{HIT}. Increase this damage by 1 for each other ally.",
        when=_names_the_hit,
        by=After("by", Several("AMOUNT", roles.anything)),
        scaled=scaling.SCALED,
        **_ABOUT,
    ),
)
