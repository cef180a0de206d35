""" "Can only": what units are held to, or alone allowed."""

from dataclasses import replace
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.language.lexing.words import NUMBER, Word, det, noun
from cardwright.language.meaning.discourse import HELP, Things
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import Adverb, After, Frame, Object, Subject
from cardwright.language.meaning.nouns import kinds
from cardwright.language.meaning.rules import lasting, restrictions
from cardwright.language.meaning.rules.lasting import BE, CAN, TIME, Covering, Time
from cardwright.language.meaning.rules.restrictions import ANY, UNITS
from cardwright.language.meaning.scope import Scope
from cardwright.language.syntax import tree
from cardwright.language.syntax.tree import Clause, NounList


def only_against(scope: Scope, who: Things, allowed: NounList, time: Time, deed: rules.Deed) -> None:
    lasting.put(
        scope, who, [rules.Restriction(who.selector, deed, restrictions.all_but(scope, allowed))], time
    )


def _only_hurt_by(scope: Scope, who: Things, by: NounList, time: Time) -> None:
    if all(
        kinds.is_thing(scope, one) and not causes.is_deed(one) and one.head not in noun("weapon")
        for one in by.members
    ):
        hits = ex.Event("damage", restrictions.all_but(scope, by), who.selector)
        lasting.put(scope, who, [rules.Modify(hits, "prevent")], time)
        return
    harm = causes.caused_by(scope, by, ex.Event("damage", target=who.selector))
    if not (harm.materials and harm.actor is None and harm.causes in ((), ("weapon",))):
        raise scope.misfit()
    others = ex.Event("damage", target=who.selector, materials=harm.materials, other_materials=True)
    lasting.put(scope, who, [rules.Modify(others, "prevent")], time)


def _opens_with_only(clause: Clause) -> bool:
    only = clause.find_adverb("only")
    return bool(
        only and clause.subject and only.start < clause.subject.start and clause.find_aux("can", "may")
    )


def _only_these(scope: Scope, few: NounList, time: Time) -> None:
    if any(phrase.find(NUMBER | det("a")) for phrase in few.members):
        raise scope.misfit()
    deed: rules.Deed = "attack" if scope.clause.action == "attack" else "block"
    lasting.put(scope, None, [rules.Restriction(restrictions.all_but(scope, few), deed)], time)


def _turned_round(scope: Scope, clause: Clause) -> Clause:
    """ "Only Witches can block it" is "It can only be blocked by Witches"."""
    if clause.action not in ("attack", "block", "damage", "destroy") or not _opens_with_only(clause):
        return clause
    be, only = clause.find_aux("be"), clause.find_adverb("only")
    other = (
        clause.find_after("by") if be else clause.find_object(lambda phrase: kinds.is_thing(scope, phrase))
    )
    if not (other and only and only.word):
        return clause
    few = tree.Object(None, clause.subject) if be else tree.Prepositional(Word("prep", "by"), clause.subject)
    rest = clause.without(be, other, only)
    aux = (*rest.aux, only.word, *([] if be else [Word("aux", "be")]))
    return replace(rest, subject=other.nouns, aux=aux, back=(*rest.back, few))


CAN_ONLY: dict[str, Any] = {"who": Covering(HELP), "_can": CAN, "_only": Adverb("only"), "time": TIME}
BY_THESE: dict[str, Any] = {"_be": BE, "allowed": After("by", ANY), **CAN_ONLY}

REWORDINGS = (_turned_round,)
FRAMES = (
    Frame(
        ("attack", "block"),
        _only_these,
        "Only Elves can attack.",
        when=lambda scope: _opens_with_only(scope.clause),
        few=Subject(UNITS),
        _only=Adverb("only"),
        _can=CAN,
        time=TIME,
    ),
    Frame(
        "attack",
        only_against,
        "This card can only attack Elves.",
        allowed=Object(UNITS),
        deed="attack",
        **CAN_ONLY,
    ),
    Frame("attack", only_against, "This card can only be attacked by Elves.", deed="be attacked", **BY_THESE),
    Frame(
        "damage",
        _only_hurt_by,
        "This card can only be damaged by iron.",
        _be=BE,
        by=After("by", ANY),
        **CAN_ONLY,
    ),
)
