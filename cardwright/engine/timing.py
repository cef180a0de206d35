"""Turns and durations."""

from collections.abc import Callable
from typing import Any

from cardwright.effects.steps import Duration
from cardwright.engine import reading, standing
from cardwright.engine.decisions import Result
from cardwright.engine.match import STEPS_A_TURN, Match
from cardwright.engine.state import NEVER, Run, Timer

Span = tuple[int, int | None]
"""The tick at which something ends, and the card whose leaving play would end it sooner."""
FOR_GOOD: Span = (NEVER, None)


def start_turn(match: Match, turn: int, player: int) -> bool:
    """Begin a turn, and end what lasted until it. False if the turn limit has ended the match instead."""
    if turn > match.settings["turn_limit"]:
        reason = f"Nobody had won after {turn - 1} turns, so the match was called off."
        match.finish(Result("timeout", None, turn - 1, reason))
        return False
    if match.usage is not None:
        standing.count_those_in_force(match)
    match.turn, match.active = turn, player
    match.turn_before_last, match.last_turn = match.last_turn, (match.history, match.gone)
    match.budget, match.suspects, match.history, match.gone = STEPS_A_TURN, frozenset(), (), {}
    if match.log is not None:
        match.tell("{player} began turn {turn}.", player=player, turn=turn, event="turn")
    if match.timers:
        _expire(match, 2 * turn)
    return True


def end_turn(match: Match) -> None:
    """End what lasted for this turn. Settle afterwards."""
    _expire(match, 2 * match.turn + 1)


def _expire(match: Match, tick: int) -> None:
    if match.timers:
        _ring(match, lambda timer: timer.tick <= tick)


def card_left(match: Match, thing: int) -> None:
    if match.timers:
        match.timers = tuple(timer for timer in match.timers if timer.subject != thing)
        _ring(match, lambda timer: timer.upheld_by == thing)


def _ring(match: Match, is_due: Callable[[Timer], bool]) -> None:
    due = [timer for timer in match.timers if is_due(timer)]
    match.timers = tuple(timer for timer in match.timers if not is_due(timer))
    for timer in reversed(due):
        work, arguments = timer.frame
        work(match, *arguments)


def next_turn_of(match: Match, player: int) -> int:
    return match.turn + (2 if match.active == player else 1)


def span_of(match: Match, run: Run, duration: Duration) -> Span | None:
    """When something that starts now would end; None if it is over already."""
    span = duration.span
    if span == "permanent":
        return (2 * match.turn + 1, None) if run.ability.temporary and not run.paying else FOR_GOOD
    if span == "this turn":
        return (2 * match.turn + 1, None)
    if span in ("this round", "until your turn"):
        return (2 * next_turn_of(match, run.player), None)
    if span == "while in play":
        return (NEVER, run.source) if run.source in match.units else None
    if span == "turns":
        turns = 1 if duration.turns is None else reading.amount(match, run, duration.turns)
        return (2 * (match.turn + turns) + 1, None)
    return (2 * next_turn_of(match, run.player if "your" in span else 1 - run.player) + 1, None)


def lend(match: Match, span: Span, thing: int, give_back: Callable[..., None], *arguments: Any) -> None:
    """Call `give_back(match, thing, *arguments)` when a span ends, of whatever the unit has become."""
    if span != FOR_GOOD:
        match.timers += (Timer(*span, thing, (give_back, (thing, *arguments)), True),)


def pass_loans(match: Match, old: int, new: int) -> None:
    match.timers = tuple(
        timer._replace(subject=new, frame=(timer.frame[0], (new, *timer.frame[1][1:])))
        if timer.is_loan and timer.subject == old
        else timer
        for timer in match.timers
    )


def at_end(match: Match, span: Span, subject: int | None, work: Callable[..., None], *arguments: Any) -> None:
    """Call `work(match, *arguments)` when a span ends, unless the subject has left play. It must not ask."""
    if span != FOR_GOOD:
        match.timers += (Timer(*span, subject, (work, arguments)),)
