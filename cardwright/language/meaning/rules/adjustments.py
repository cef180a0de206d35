"""Clauses about the amount itself: "that damage is doubled", "prevent the next 2 damage"."""

from dataclasses import replace
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects.rules import Modify
from cardwright.language.lexing.words import (
    MATERIAL,
    NUMBER,
    Word,
    adjective,
    det,
    done,
    noun,
    predet,
    pronoun,
)
from cardwright.language.meaning.amounts import measures, numbers, scaling, times
from cardwright.language.meaning.amounts.scaling import SCALED
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Frame,
    Object,
    One,
    Patient,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.rules import apiece, changes, damage_kinds
from cardwright.language.meaning.rules.changes import INSTEAD, Changed
from cardwright.language.meaning.rules.damage_kinds import Damage, Hits
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.roles import DOER
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.rewriting import as_list, with_verb
from cardwright.language.syntax.tree import Argument, Clause, NounList, Phrase


def _is_this_event(scope: Scope, phrase: Phrase) -> bool:
    is_that = phrase.find(det("that", "the")) and not phrase.find(adjective("next"))
    is_it = phrase.head in pronoun("it", "that", "that much") or (
        is_that and phrase.head in noun("damage", "healing", "amount")
    )
    has_amount = bool(scope.events) and all(
        event.kind in (*changes.CHANGEABLE, "attack") for event in scope.events
    )
    return bool(is_it) and has_amount and not scope.clause.duration


def _is_adjustable(scope: Scope, phrase: Phrase) -> bool:
    is_passive = scope.clause.action == "be" or scope.clause.find_aux("be") is not None
    return (
        _is_this_event(scope, phrase)
        or phrase.head in noun("damage")
        or (is_passive and phrase.head in noun("healing"))
    )


def _adjust(scope: Scope, hits: Hits, changed: Changed) -> None:
    phrase = hits.nouns.one()
    if _is_this_event(scope, phrase):
        if narrowing := next(filter(None, (hits.victims, hits.spared, *hits.sources)), None):
            raise Leftover(narrowing)
        phrase.only(det("that", "the"), done("deal", "take"))
        changes.change_this_event(scope, changed)
        return
    if (instead := scope.clause.find_adverb("instead")) and not scope.would:
        raise Leftover(instead)
    scope.findings.cancels |= instead is not None
    if phrase.head in noun("healing"):
        _adjust_healing(scope, phrase, hits, changed)
        return
    once = phrase.find(adjective("next")) is not None and changed.change != "absorb"
    event = damage_kinds.described(scope, phrase.without(adjective("next")), hits)
    damage_kinds.modify(scope, event, changed, hits.time, once)


def _adjust_healing(scope: Scope, phrase: Phrase, hits: Hits, changed: Changed) -> None:
    """ "All healing on this minion is doubled"."""
    if not (phrase.find(det("all")) or hits.victims):
        message = f"this doesn't say whose {scope.quote(phrase)}"
        raise Unreadable(phrase, message, 'write "all healing"', "unclear-target")
    phrase.only(det("all"))
    if changed.change in ("true", "lethal", "absorb") or hits.sources or hits.spared:
        raise scope.misfit()
    healed = damage_kinds.any_of(scope, hits.victims) if hits.victims else ex.Units("both")
    damage_kinds.modify(scope, ex.Event("heal", target=healed), changed, hits.time)


def _by(scope: Scope, hits: Hits, by: NounList | None, scaled: tuple[Argument, ...]) -> None:
    amount = scaling.scale(scope, scaled).of(scope, measures.measure(scope, by) if by else None, scope.clause)
    _adjust(scope, hits, Changed("subtract" if scope.clause.action == "reduce" else "add", amount))


def _down_to(scope: Scope, hits: Hits, most: Word) -> None:
    _adjust(
        scope, hits, Changed("cap", numbers.constant(most, ("", "<="))) if most.number else Changed("prevent")
    )


def _scaled_by(scope: Scope, hits: Hits, word: Word | None = None) -> None:
    """By "halve", "doubled" or "by half"."""
    word = word or scope.clause.verb
    assert word is not None
    factor = {"double": 2, "triple": 3}.get(word.value.removesuffix("d"))
    _adjust(
        scope,
        hits,
        changes.multiplied_by(factor) if factor else Changed("halve", None, numbers.rounding(scope, word)),
    )


def _with_one_point(scope: Scope, phrase: Phrase) -> Phrase:
    """ "The first point of damage" is 1 damage, and not a whole hit."""
    if numbers.number_in(phrase) or not scope.written(phrase.head).lower().startswith("point of"):
        return phrase
    if not phrase.find(adjective("first", "next")):
        return phrase
    return replace(phrase, words=(*phrase.words, Word("number", "", phrase.start, phrase.end, number=1)))


def _prevent(scope: Scope, hits: Hits, per_hit: Word | None) -> None:
    phrase = _with_one_point(scope, hits.nouns.one())
    if (number := numbers.number_in(phrase)) is None or (
        scope.clause.action != "prevent" and phrase.head not in noun("damage")
    ):
        if per_hit:
            raise Leftover(per_hit)
        _adjust(scope, hits, Changed("prevent"))
        return
    amount, rest = (
        numbers.constant(number._replace(form="") if number.form == "up to" else number),
        phrase.without(number),
    )
    if scope.period and rest.find(adjective("first")):
        # "The first 2 damage each turn" may come in several hits.
        event = damage_kinds.described(scope, rest.without(adjective("first")), hits)
        if apiece.role_in(scope, event):
            message = f"{scope.quote(phrase)} is read as shared by all of them, and not as so much for each"
            scope.warn(phrase, "ambiguous", message, 'write "all", or give each unit a keyword that says so')
        budget = Modify(
            event, "absorb", amount, renews=True, per="turn" if scope.period == "turn" else "round"
        )
        scope.apply(budget, times.duration(scope, hits.time))
        return
    is_budget = phrase.find(adjective("next")) or not (per_hit or _is_of_each_hit(scope, hits))
    if is_budget and per_hit:
        raise Leftover(per_hit)
    _adjust(scope, hits._replace(nouns=as_list(rest)), Changed("absorb" if is_budget else "subtract", amount))


def _is_of_each_hit(scope: Scope, hits: Hits) -> bool:
    """As an instruction, "prevent 2 damage" is that much in all, unless it says "from each attacker"."""
    kinds = {event.kind for event in scope.events}
    is_one_hit = bool(kinds) and kinds <= {"damage", "attack"} and not hits.time
    return (
        scope.states != "never"
        or is_one_hit
        or any(source.first.find(det("each")) for source in hits.sources)
    )


def _of_a_kind(scope: Scope, hits: Hits, kind: Phrase, even_gods: Word | None) -> None:
    if even_gods and hits.victims:
        raise Leftover(even_gods)
    word = kind.find(adjective("lethal", "true"))
    kind.only(word)
    if hits.nouns.first.head in MATERIAL:
        # "Iron is lethal to this minion".
        made_of = tuple(
            word for member in hits.nouns.each() for word in (*member.words, member.only(*member.words))
        )
        hits = hits._replace(
            nouns=as_list(Phrase(Word("noun", "damage", hits.nouns.start, hits.nouns.end), made_of))
        )
    _adjust(scope, hits, Changed("true" if word in adjective("true") else "lethal"))


def _is_kind(scope: Scope, phrase: Phrase) -> bool:
    return (phrase.is_bare or phrase.head in noun("damage")) and phrase.find(
        adjective("lethal", "true")
    ) is not None


def _has_no_amount(scope: Scope) -> bool:
    return scope.would and all(event.kind not in changes.CHANGEABLE for event in scope.events)


def _cancel(scope: Scope) -> None:
    scope.findings.cancels = True


def _none_is_dealt(scope: Scope, clause: Clause) -> Clause:
    """ "No damage is dealt to it" is "All damage to it is prevented"."""
    subject = clause.subject
    if not (
        subject and clause.action == "deal" and subject.first.head in noun("damage") and clause.find_aux("be")
    ):
        return clause
    none = subject.first.find(det("no")) or (clause.find_aux("can't") and subject.first.find(det("all")))
    if not none:
        return clause
    words = tuple(word._replace(value="all") if word is none else word for word in subject.first.words)
    whole = roles.with_first(subject, replace(subject.first, words=words))
    return replace(with_verb(clause, "prevent"), subject=whole).without(
        none.value == "all" and clause.find_aux("can't") or None
    )


_HITS = Damage("DAMAGE", _is_adjustable)
_DONE_TO: dict[str, Any] = {"_doer": DOER, "hits": Patient(_HITS), "_instead": INSTEAD}
_SAID_OF: dict[str, Any] = {"hits": Subject(_HITS), "_instead": INSTEAD}
_AMOUNT = Several(
    "AMOUNT", lambda scope, phrase: not damage_kinds.is_source(scope, phrase) or phrase.find(NUMBER)
)
_HALF = Wording("half", predet("half"))

REWORDINGS = (_none_is_dealt,)
FRAMES = (
    Frame(
        "prevent",
        _cancel,
        "When an ally would be destroyed, prevent it and heal it for 3.",
        when=_has_no_amount,
        _it=Object(Wording("it", pronoun("it", "that"))),
        _instead=INSTEAD,
    ),
    Frame(
        ("prevent", "ignore"),
        _prevent,
        "Prevent the next 2 damage to an ally this turn.",
        per_hit=Adverb("per hit", default=None),
        **_DONE_TO,
    ),
    Frame(
        "reduce",
        _scaled_by,
        "Reduce damage from Spells by half (rounded up).",
        word=After("by", _HALF),
        **_DONE_TO,
    ),
    Frame(
        "reduce",
        _down_to,
        "Reduce damage from Spells to 1.",
        most=After("to", Wording("NUMBER", NUMBER)),
        **_DONE_TO,
    ),
    Frame(
        ("reduce", "increase"),
        _by,
        "Reduce damage from Spells by 1.",
        by=After("by", _AMOUNT, None),
        scaled=SCALED,
        **_DONE_TO,
    ),
    Frame(
        ("double", "triple", "halve"), _scaled_by, "Double all damage dealt to enemies this turn.", **_DONE_TO
    ),
    Frame(
        "be",
        _by,
        "Damage from Spells is increased by 1.",
        by=After("boosted by", _AMOUNT),
        scaled=SCALED,
        **_SAID_OF,
    ),
    Frame(
        "be",
        _of_a_kind,
        "Damage dealt by this card is True damage.",
        kind=Object(One("True", _is_kind)),
        even_gods=Adverb("even gods", default=None),
        hits=Subject(
            Damage("DAMAGE", lambda scope, phrase: phrase.head in MATERIAL or _is_adjustable(scope, phrase))
        ),
        _instead=INSTEAD,
    ),
)
