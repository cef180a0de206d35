"""Who hears an event, and how triggers and deaths take turns."""

from cardwright.effects.expressions import Event, Selector, This, Together
from cardwright.engine import events, reading
from cardwright.engine.duel import board
from cardwright.engine.duel.state import DuelState
from cardwright.engine.duel.texts import WEAPON
from cardwright.engine.state import Happening, Standing

_ITS_OWN = ("play", "cast", "summon", "enter", "death", "leave")
"""Only a card's "this card" triggers hear these of the card itself."""
_ENDS = ("death", "leave", "draw", "discard", "recycle")
_APART = ("turn start", "turn end", "play", "cast", "attack", "death", "leave")


def _names_this(selector: Selector | None) -> bool:
    return type(selector) is This or (type(selector) is Together and This() in selector.parts)


def hears(match: DuelState, entry: Standing, event: Happening) -> bool:
    """A trigger that comes "after" the event is put off."""
    pattern, source = entry.rule.event, entry.run.source
    is_outside = source not in match.units and entry not in match.dormant
    if (
        (is_outside or (source == event.target and event.kind in _ITS_OWN))
        and not entry.applied
        and not (_names_this(pattern.target) and source == event.target)
        and not (_names_this(pattern.actor) and source in (event.actor, event.via))
    ):
        return False
    if pattern.after:
        match.postponed += ((entry, event),)
    return not pattern.after


def after_damage(match: DuelState, hit: Happening) -> None:
    """What a card has to say of its own damage, such as Lifesteal, holds for that of its death ability."""
    dealer = hit.actor if hit.via is None else hit.via
    if dealer in match.perished and dealer not in match.units and dealer in match.gone:
        for entry in match.gone[dealer].standing:
            is_own = entry.key == "on damage" and _names_this(entry.rule.event.actor)
            if (
                is_own
                and not entry.rule.event.after
                and reading.fits(match, entry.run, entry.rule.event, hit)
            ):
                events.set_off(match, entry, hit)


def resume_postponed(match: DuelState) -> bool:
    waiting, match.postponed = match.postponed, ()
    for entry, event in waiting:
        if _still_hears(match, entry, event) and reading.fits(match, entry.run, entry.rule.event, event):
            events.set_off(match, entry, event)
    return True


def _still_hears(match: DuelState, entry: Standing, event: Happening) -> bool:
    """The dead don't, unless it is of their own end, or they are the weapon that broke in the attack."""
    run = entry.run
    for other in match.rules.get(entry.key, ()):
        if other.run.source == run.source and other.run.ability is run.ability:
            return True
    if event.via is not None and event.via not in match.units and run.ability.cause == WEAPON:
        return run.source in (event.via, event.actor)
    return event.kind in _ENDS and run.source == event.target


def _stands_apart(pattern: Event) -> bool:
    """Any other trigger, such as one on damage, is part of the ability that set it off."""
    return pattern.after or pattern.kind in _APART


def between_abilities(match: DuelState) -> None:
    """While triggers wait their turn: finish the last ability's own, and then bury its dead."""
    if own := [raised for raised in match.raised if not _stands_apart(raised[1].rule.event)]:
        match.raised = tuple([raised for raised in match.raised if raised not in own])
        own.sort(key=lambda raised: raised[0])
        match.queue = (*((entry, run) for _, entry, run in own), *match.queue)
    elif match.wounded and _stands_apart(match.queue[0][0].rule.event):
        living = set(match.units)
        board.bury_the_dead(match)
        dead = living.difference(match.units)
        match.queue = tuple([each for each in match.queue if each[0].applied or each[1].source not in dead])
