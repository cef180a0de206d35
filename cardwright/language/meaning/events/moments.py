"""Triggers with no verb: "at the start of your turn", "each turn", "on death"."""

from typing import Literal

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import adjective, det, noun, stat
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.discourse import other_side
from cardwright.language.meaning.scope import Scope
from cardwright.language.syntax.tree import Argument, Phrase

_OWN = det("my", "its")


def moment_event(scope: Scope, argument: Argument) -> tuple[ex.Event, Literal["next", "every"]]:
    if argument.value == "status phase":
        return ex.Event("status phase", player="you"), "every"
    if argument.value == "draw phase":
        # The Passive Phase follows the Draw/Pool Phase at once.
        return ex.Event("passive phase", player="you"), "every"
    phrase = argument.nouns.one() if argument.nouns else None
    if phrase and times.is_time(phrase):
        return _turning(scope, phrase)
    # This card stands before every word of the sentence, for "it" to mean.
    scope.discourse.mention(scope.this, -1)
    return _occasion(scope, phrase) if phrase else ex.Event("death", target=ex.This()), "every"


def _occasion(scope: Scope, phrase: Phrase) -> ex.Event:
    """ "On play", "on kill", "on attack", "on ally death"."""
    if phrase.head in stat("attack"):
        phrase.only(_OWN, det("each"))
        return ex.Event("attack", actor=scope.me(phrase).selector)
    if phrase.head in noun("death") and (whose := phrase.find(noun("enemy", "ally") | adjective("allied"))):
        phrase.only(_OWN, whose)
        return ex.Event("death", target=ex.Units("opponent" if whose in noun("enemy") else "you"))
    if phrase.only(_OWN) in noun("kill"):
        return ex.Event("death", actor=scope.me(phrase).selector)
    return ex.Event("death" if phrase.head in noun("death") else "play", target=ex.This())


def _turning(scope: Scope, phrase: Phrase) -> tuple[ex.Event, Literal["next", "every"]]:
    heading = scope.line.heading
    edge, period = times.edge_and_period(phrase)
    once, every = period.find(adjective("next")) or period.find(det("this")), period.find(det("each"))
    side, rest = times.whose_turn(scope, period.without(once, every))
    rest.only()
    if not edge and side is None and heading.untriggered and heading.untriggered.kind != "directions":
        return heading.untriggered, "every"
    if period.head in noun("round"):
        # A player's round runs from the start of their turn to the end of the opponent's.
        side = other_side(side or "you") if edge == "end" else side or "you"
    if side is None:
        is_under_way = heading.use == "activated" or (edge == "end" and scope.events)
        side = "both" if edge and (every or once or is_under_way) else "you"
    if side == "both" and period.head in noun("turn"):
        side = scope.line.one_player or side
    return ex.Event("turn end" if edge == "end" else "turn start", player=side), "next" if once else "every"
