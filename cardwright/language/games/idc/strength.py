"""A minion's own attack, dealt as a blow of its weapon."""

from typing import Any

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import adjective, det, noun, stat
from cardwright.language.meaning.amounts import scaling
from cardwright.language.meaning.frames import Frame, Object, One
from cardwright.language.meaning.rules import formulas
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import damage, hits
from cardwright.language.syntax.tree import Argument, Phrase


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
    rest.only(det("its"), adjective("full"), rest.find(stat("attack") | noun("combat")))
    attack = ex.Stat("attack", (source.units if source else scope.me()).selector)
    hit = hits.Hit(scaling.scale(scope, scaled).of(scope, attack, blow), true, made_of)
    slots["with_weapon"] = True
    damage.damage(scope, hit=hit, source=source, **slots)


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
    *formulas.FRAMES,
)
