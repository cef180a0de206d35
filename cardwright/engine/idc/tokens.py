"""Tokens on the table, which has room for any number of minions."""

from cardwright.effects import steps as s
from cardwright.engine import events, making, verbs, zones
from cardwright.engine.cards import CardSpec
from cardwright.engine.idc.roles import MINIONS
from cardwright.engine.idc.state import IdcState
from cardwright.engine.state import Run
from cardwright.engine.table import Verbs

VERBS = Verbs()


def _may_summon(match: IdcState, player: int, card: CardSpec) -> bool:
    return card.type in MINIONS and not making.is_banned(match, card, player)


@VERBS.runs(s.Create)
def _create(match: IdcState, run: Run, step: s.Create) -> None:
    verbs.keep(run, step.result, ())
    if step.to != "play":
        making.put_in_piles(match, run, step)
        return
    for player, card in making.ordered(match, run, step):
        if not _may_summon(match, player, card):
            match.tell("{name} could not be summoned.", name=card.name)
            continue
        thing = making.make(match, card, player, step.result)
        match.tell("{player} put {0} into play.", thing, player=player, event="summon")
        zones.enter(match, thing, player, match.last_slot())
        for kind in ("summon", "enter"):
            events.emit(match, kind, None, thing, player=player)


@VERBS.can(s.Create)
def _can_create(match: IdcState, run: Run, step: s.Create) -> bool:
    return any(step.to != "play" or _may_summon(match, *each) for each in making.ordered(match, run, step))


def _new_form(match: IdcState, run: Run, step: s.Transform) -> CardSpec | None:
    return next((card for card in making.models(match, run, step.into) if card.type in MINIONS), None)


@VERBS.runs(s.Transform)
def _transform(match: IdcState, run: Run, step: s.Transform) -> None:
    units, card = making.changeable(match, run, step), _new_form(match, run, step)
    verbs.keep(run, step.result, ())
    for unit in units:
        if card and (new := making.transform(match, run, unit, card, step.result)):
            _take_over_the_fight(match, unit.id, new.id)


def _take_over_the_fight(match: IdcState, old: int, new: int) -> None:
    def now(thing: int) -> int:
        return new if thing == old else thing

    match.attackers = tuple(map(now, match.attackers))
    match.blocks = tuple((now(blocker), now(attacker)) for blocker, attacker in match.blocks)
    match.withdrawn = frozenset(map(now, match.withdrawn))


@VERBS.can(s.Transform)
def _can_transform(match: IdcState, run: Run, step: s.Transform) -> bool:
    return bool(making.changeable(match, run, step) and _new_form(match, run, step))
