"""What the game's steps share: finding their units, and room on the board."""

from collections.abc import Callable

from cardwright.effects.expressions import Selector
from cardwright.engine import standing, verbs
from cardwright.engine.gow import board
from cardwright.engine.gow.state import GowState
from cardwright.engine.state import Run, Unit


def fighters(match: GowState, run: Run, selector: Selector, hostile: bool = False) -> list[Unit]:
    """The Troops and Heroes that a selector means: a Weapon stands for its Hero."""
    things = list(dict.fromkeys([match.wielder(unit).id for unit in verbs.in_play(match, run, selector)]))
    return [match.units[thing] for thing in (standing.vulnerable(match, run, things) if hostile else things)]


def push_each(match: GowState, things: list[int], work: Callable[..., None], *arguments: object) -> None:
    """Push a frame for each thing, to run in their order."""
    for thing in reversed(things):
        match.push(work, thing, *arguments)


def ask_slot(
    match: GowState, thing: int, slots: list[int], then: Callable[..., None], *arguments: object
) -> None:
    if slots:
        names, prompt = (
            [match.geometry.names[slot] for slot in slots],
            f"Choose a slot for {match.name(thing)}",
        )
        match.ask(match.runs[-1].player, "slot", prompt, names, then, thing, *arguments)
    else:
        match.tell("There was no slot for {0}.", thing)


def slots_for(match: GowState, player: int, thing: int) -> list[int]:
    card = match.cards[thing]
    return board.free_slots(match.geometry, board.grid(match, player), card) if card.type == "troop" else []
