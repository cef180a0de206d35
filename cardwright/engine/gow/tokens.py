"""Tokens on the board: each needs a slot, as any Troop does."""

from cardwright.effects import steps as s
from cardwright.effects.expressions import Everything
from cardwright.engine import making, verbs
from cardwright.engine.cards import CardSpec
from cardwright.engine.gow import board, fielding
from cardwright.engine.gow.aiming import slots_in
from cardwright.engine.gow.state import GowState
from cardwright.engine.match import Match
from cardwright.engine.state import Run, Unit
from cardwright.engine.table import Verbs

VERBS = Verbs()


@VERBS.runs(s.Create)
def _create(match: GowState, run: Run, step: s.Create) -> None:
    verbs.keep(run, step.result, ())
    if step.to != "play":
        making.put_in_piles(match, run, step)
    else:
        _summon_next(match, step, tuple(making.ordered(match, run, step)))


Waiting = tuple[tuple[int, CardSpec], ...]


def _summon_next(match: GowState, step: s.Create, waiting: Waiting) -> None:
    """Once one finds no room, the others like it aren't tried."""
    while waiting:
        (player, card), hero = waiting[0], match.hero(waiting[0][0])
        is_allowed = not making.is_banned(match, card, player)
        if is_allowed and card.type == "weapon" and hero is not None:
            fielding.equip(match, making.make(match, card, player, step.result), hero, played=False)
            waiting = waiting[1:]
        elif is_allowed and (slots := slots_in(match, match.runs[-1], step.spot, card, player)):
            names = [match.geometry.names[slot] for slot in slots]
            match.ask(player, "slot", f"Choose a slot for {card.name}", names, _summon, step, waiting)
            return
        else:
            if not (is_allowed and isinstance(step.count, Everything)):
                why = "There was no slot for {name}." if is_allowed else "{name} could not be summoned."
                match.tell(why, name=card.name)
            waiting = tuple(other for other in waiting if other != (player, card))


def _summon(match: GowState, step: s.Create, waiting: Waiting, slot: str) -> None:
    player, card = waiting[0]
    thing = making.make(match, card, player, step.result)
    fielding.field(match, thing, player, match.geometry.slots[slot], "summon")
    match.push(_summon_next, step, waiting[1:])


def is_placing(match: Match) -> bool:
    """Whether the pending decision is a token's slot."""
    return match.waiting_in(_summon) is not None


@VERBS.can(s.Create)
def _can_create(match: GowState, run: Run, step: s.Create) -> bool:
    def fits(player: int, card: CardSpec) -> bool:
        room = match.hero(player) if card.type == "weapon" else slots_in(match, run, step.spot, card, player)
        return bool(room) and not making.is_banned(match, card, player)

    return any(step.to != "play" or fits(*each) for each in set(making.ordered(match, run, step)))


def _may_become(match: GowState, unit: Unit, card: CardSpec) -> bool:
    """A Legend or a Mythic still needs a Column to itself."""
    side = board.grid(match, unit.player)
    del side[unit.slot]
    return card.type == "troop" and not (
        board.is_large(card) and board.why_not_placed(match.geometry, side, card, unit.slot)
    )


@VERBS.runs(s.Transform)
def _transform(match: GowState, run: Run, step: s.Transform) -> None:
    units, cards = making.changeable(match, run, step), making.models(match, run, step.into)
    verbs.keep(run, step.result, ())
    for unit in units if cards else ():
        if not _may_become(match, unit, cards[0]):
            match.tell("There was no room for {0} to become {name}.", unit.id, name=cards[0].name)
        else:
            making.transform(match, run, unit, cards[0], step.result)


@VERBS.can(s.Transform)
def _can_transform(match: GowState, run: Run, step: s.Transform) -> bool:
    cards = making.models(match, run, step.into)[:1]
    return any(
        _may_become(match, unit, card) for unit in making.changeable(match, run, step) for card in cards
    )
