"""Relative clauses that pick units by their past: "that took damage this turn", "you just played"."""

from typing import Any, cast

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import Word, det, noun, pronoun
from cardwright.language.meaning.frames import Adverb, Aux, Every, Frame, Frames, Object, Subject, Wording
from cardwright.language.meaning.scope import Scope


def _hurt(scope: Scope, this_turn: Word | None) -> list[ex.Filter]:
    """With no time, it is damage that the unit still has."""
    return [ex.TookPart("damage", "target") if this_turn else ex.State("damaged")]


def _took_part(scope: Scope, role: ex.Role, denied: Word | None) -> list[ex.Filter]:
    took_part = ex.TookPart(cast(ex.EventKind, scope.clause.action), role)
    return [ex.Fails(took_part) if denied else took_part]


def _played(scope: Scope, just: Word | None, this_turn: Word | None) -> list[ex.Filter]:
    if not (just or this_turn):
        raise scope.misfit('add "this turn"')
    return [ex.Has("side", "you"), ex.TookPart("play", "target")]


_THIS_TURN = Wording("this turn", noun("turn"), det("this"))
_DAMAGE = Object(Wording("damage", noun("damage")))
_PERFECT: dict[str, Any] = {"_have": Aux("have", default=None), "_already": Adverb("already", default=None)}
_PASSIVE: dict[str, Any] = {"_be": Aux("be"), "_been": Every(Aux("be")), **_PERFECT}
_DENIED = Aux("not", "didn't", default=None)

FRAMES: Frames[list[ex.Filter]] = Frames(
    "something that a unit can be picked by",
    (
        Frame(
            "take",
            _hurt,
            "Destroy an enemy that took damage this turn.",
            _has=Aux("be", default=None),  # "That's taken".
            _damage=_DAMAGE,
            this_turn=Object(_THIS_TURN, None),
            **_PERFECT,
        ),
        Frame(
            "damage",
            _hurt,
            "Destroy an enemy that has been damaged.",
            this_turn=Object(_THIS_TURN, None),
            **_PASSIVE,
        ),
        Frame(
            "deal",
            _hurt,
            "Destroy an enemy that was dealt damage this turn.",
            _damage=_DAMAGE,
            this_turn=Object(_THIS_TURN),
            **_PASSIVE,
        ),
        Frame(
            "attack",
            _took_part,
            "Destroy an enemy that didn't attack this turn.",
            role="actor",
            denied=_DENIED,
            _time=Object(_THIS_TURN),
            **_PERFECT,
        ),
        Frame(
            ("attack", "damage", "heal"),
            _took_part,
            "Destroy an enemy that hasn't been healed this turn.",
            role="target",
            denied=_DENIED,
            _time=Object(_THIS_TURN),
            **_PASSIVE,
        ),
        Frame(
            "play",
            _played,
            "Destroy an ally you played this turn.",
            _you=Subject(Wording("you", pronoun("you"))),
            just=Adverb("just", default=None),
            this_turn=Object(_THIS_TURN, None),
            **_PERFECT,
        ),
    ),
)
