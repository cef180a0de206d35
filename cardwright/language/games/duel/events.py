"""A duel's own events: spells, which are cards, and what happens to a card that is not in play."""

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import det, noun, pronoun
from cardwright.language.meaning.discourse import Want
from cardwright.language.meaning.events.roles import PASSIVE, PLAYER, no_time
from cardwright.language.meaning.frames import Frame, Object, Several, Subject
from cardwright.language.meaning.nouns import selectors, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.records import replace
from cardwright.language.syntax.tree import NounList, Phrase

_HELD = Want(("card",), zone="hand")
_SPELL = ex.Has("type", "visitation")


def _is_this(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in pronoun("self", "this") or phrase.find(det("this")) is not None


def _cast(scope: Scope, spells: NounList, side: ex.Side = "both") -> list[ex.Event]:
    found = targets.pool(replace(scope, actor=side), spells, _HELD).selector
    if found == ex.This():
        return [ex.Event("play", target=found)]
    return [ex.Event("cast", target=selectors.subset(found, [_SPELL]))]


def _own_card(scope: Scope, card: NounList | None, side: ex.Side = "you") -> list[ex.Event]:
    this = targets.pool(scope, card, _HELD) if card else scope.mention(scope.this, scope.clause)
    return [ex.Event("draw", target=this.selector)]


_SPELLS = Several("SPELLS", lambda scope, p: no_time(scope, p) and p.head not in noun("minion", "weapon"))
_THIS = Several("this card", _is_this)

EVENTS = (
    Frame("cast", _cast, "Whenever you cast a spell, draw a card.", side=PLAYER, spells=Object(_SPELLS)),
    Frame("cast", _cast, "Whenever a spell is cast, draw a card.", _be=PASSIVE, spells=Subject(_SPELLS)),
    Frame("draw", _own_card, "When you draw this, gain 2 armor.", side=PLAYER, card=Object(_THIS)),
    Frame("draw", _own_card, "When this is drawn, gain 2 armor.", _be=PASSIVE, card=Subject(_THIS, None)),
)
