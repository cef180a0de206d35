"""Relative clauses that pick units by their past: "that took damage this turn", "you just played"."""

from typing import Any, cast, get_args

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import Word, det, noun, pronoun
from cardwright.language.meaning.frames import (
    Adverb,
    Aux,
    Either,
    Every,
    Frame,
    Frames,
    Object,
    Subject,
    Wording,
)
from cardwright.language.meaning.scope import Scope


def _period(time: Word | None, is_own_deed: bool = False) -> ex.Period | None:
    """What a unit did "last turn", it did on its own."""
    if time is None or time.cls != "adverb":
        return None
    return "its last turn" if is_own_deed and time.value == "last turn" else cast(ex.Period, time.value)


def _hurt(scope: Scope, this_turn: Word | None) -> list[ex.Filter]:
    """With no time, it is damage that the unit still has."""
    return [ex.TookPart("damage", "target", _period(this_turn)) if this_turn else ex.State("damaged")]


def _took_part(scope: Scope, role: ex.Role, denied: Word | None, time: Word | None) -> list[ex.Filter]:
    if time is None and {event.kind for event in scope.events} != {"turn end"}:
        # Only as a turn ends is it plain which turn is meant.
        raise scope.misfit('add "this turn"')
    took_part = ex.TookPart(cast(ex.EventKind, scope.clause.action), role, _period(time, role == "actor"))
    return [ex.Fails(took_part) if denied else took_part]


def _played(scope: Scope, just: Word | None, this_turn: Word | None) -> list[ex.Filter]:
    if not (just or this_turn):
        raise scope.misfit('add "this turn"')
    return [ex.Has("side", "you"), ex.TookPart("play", "target", _period(this_turn, True))]


EARLIER = Adverb(*get_args(ex.Period))
_WHEN = (Object(Wording("this turn", noun("turn"), det("this"))), EARLIER)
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
            this_turn=Either(*_WHEN, default=None),
            **_PERFECT,
        ),
        Frame(
            "damage",
            _hurt,
            "Destroy an enemy that has been damaged.",
            this_turn=Either(*_WHEN, default=None),
            **_PASSIVE,
        ),
        Frame(
            "deal",
            _hurt,
            "Destroy an enemy that was dealt damage this turn.",
            _damage=_DAMAGE,
            this_turn=Either(*_WHEN),
            **_PASSIVE,
        ),
        Frame(
            "attack",
            _took_part,
            "Destroy an enemy that didn't attack this turn.",
            role="actor",
            denied=_DENIED,
            time=Either(*_WHEN, default=None),
            **_PERFECT,
        ),
        Frame(
            "cast",
            _took_part,
            "Destroy an enemy that has cast a Spell this turn.",
            role="actor",
            denied=_DENIED,
            _spell=Object(Wording("a Spell", noun("spell"), det("a")), None),
            time=Either(*_WHEN, default=None),
            **_PERFECT,
        ),
        Frame(
            ("attack", "damage", "heal"),
            _took_part,
            "Destroy an enemy that hasn't been healed this turn.",
            role="target",
            denied=_DENIED,
            time=Either(*_WHEN),
            **_PASSIVE,
        ),
        Frame(
            "play",
            _played,
            "Destroy an ally you played this turn.",
            _you=Subject(Wording("you", pronoun("you"))),
            just=Adverb("just", default=None),
            this_turn=Either(*_WHEN, default=None),
            **_PERFECT,
        ),
    ),
)
