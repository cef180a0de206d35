"""A minion's own attack: dealt as a blow of its weapon, or worked out from the game as it stands."""

from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.language.lexing.words import adjective, det, noun, stat
from cardwright.language.meaning.amounts import scaling
from cardwright.language.meaning.discourse import UNIT, Things
from cardwright.language.meaning.frames import Frame, Object, One, Several, Subject
from cardwright.language.meaning.nouns import owners
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import damage, hits, roles, stats
from cardwright.language.meaning.verbs.roles import EACH, Who
from cardwright.language.syntax.tree import Argument, NounList, Phrase


def _is_own_blow(scope: Scope, phrase: Phrase) -> bool:
    is_sized = scope.clause.find_after("equal to") is not None
    return (
        phrase.head in noun("damage")
        and bool(phrase.find(det("its")) and scope.clause.subject)
        and not is_sized
    )


def _strike(
    scope: Scope, source: damage.Dealer | None, blow: Phrase, scaled: tuple[Argument, ...], **slots: Any
) -> None:
    true, made_of, rest = hits.kind_of(blow)
    rest.only(det("its"), rest.find(stat("attack") | noun("combat")))
    attack = ex.Stat("attack", (source.units if source else scope.me()).selector)
    hit = hits.Hit(scaling.scale(scope, scaled).of(scope, attack, blow), true, made_of)
    slots["with_weapon"] = True
    damage.damage(scope, hit=hit, source=source, **slots)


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

FRAMES = (
    Frame(
        "deal",
        _strike,
        "This minion deals its damage to an enemy minion.",
        source=damage.DEALER,
        to=damage.VICTIMS,
        blow=Object(One("its damage", _is_own_blow)),
        scaled=scaling.SCALED,
        **damage.MANNER,
    ),
    Frame(
        "be",
        _base_is,
        "This minion's attack is equal to the number of cards in your hand.",
        named=Subject(_BASE),
        **_FORMULA,
    ),
    Frame(
        "have",
        _has_base,
        "This minion has attack equal to the number of cards in your hand.",
        who=Who(UNIT, live=True),
        named=Object(_BASE),
        **_FORMULA,
    ),
)
