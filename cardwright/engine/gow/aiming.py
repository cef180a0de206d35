"""What the game's steps share: room on the board."""

from collections.abc import Callable

from cardwright.engine.gow import board
from cardwright.engine.gow.state import GowState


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
