"""A stat that is worked out, in place of the printed one."""

from typing import Any

from cardwright.effects import rules
from cardwright.language.lexing.words import adjective
from cardwright.language.meaning.amounts import scaling
from cardwright.language.meaning.discourse import UNIT, Things
from cardwright.language.meaning.frames import Frame, Object, Several, Subject
from cardwright.language.meaning.nouns import owners
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles, stats
from cardwright.language.meaning.verbs.roles import EACH, Who
from cardwright.language.syntax.tree import Argument, NounList, Phrase


def _is_formula(scope: Scope) -> bool:
    is_state = scope.states != "never" and not (scope.clause.duration or scope.duration)
    return is_state and scope.clause.find_after("equal to") is not None


def _is_base(scope: Scope, phrase: Phrase) -> bool:
    return stats.is_plain_stat(scope, phrase) and not phrase.find(adjective())


def _has_base(scope: Scope, who: Things, named: NounList, scaled: tuple[Argument, ...]) -> None:
    amount = scaling.scale(scope, scaled).of(scope, None, scope.clause)
    if who.plural or not who.is_self:
        raise scope.misfit()
    for phrase in named.all():
        scope.apply(rules.StatBonus(who.selector, stats.name_of(phrase), "more", amount, True), None)


def _base_is(scope: Scope, named: NounList, scaled: tuple[Argument, ...]) -> None:
    who, rest = owners.possessor(scope, named.first, UNIT)
    _has_base(scope, who or scope.me(), roles.with_first(named, rest), scaled)


_BASE = Several("STATS", _is_base)
_FORMULA: dict[str, Any] = {"when": _is_formula, "scaled": scaling.SCALED, "_each": EACH}

IS_EQUAL = Frame(
    "be",
    _base_is,
    "This card's Attack is equal to the number of cards in your hand.",
    named=Subject(_BASE),
    **_FORMULA,
)
FRAMES = (
    IS_EQUAL,
    Frame(
        "have",
        _has_base,
        "This card has Attack equal to the number of cards in your hand.",
        who=Who(UNIT, live=True),
        named=Object(_BASE),
        **_FORMULA,
    ),
)
