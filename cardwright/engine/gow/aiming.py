"""What the game's steps share: room on the board."""

from collections.abc import Callable

from cardwright.effects.steps import Spot
from cardwright.engine import reading
from cardwright.engine.cards import CardSpec
from cardwright.engine.gow import board
from cardwright.engine.gow.state import GowState
from cardwright.engine.state import Run, Unit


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
        match.tell_of_card("There was no slot for {0}.", thing)


def _free_slots(match: GowState, player: int, card: CardSpec) -> list[int]:
    return board.free_slots(match.geometry, board.grid(match, player), card) if card.type == "troop" else []


def slots_for(match: GowState, player: int, thing: int) -> list[int]:
    return _free_slots(match, player, match.cards[thing])


def slots_in(match: GowState, run: Run, spot: Spot | None, card: CardSpec, player: int) -> list[int]:
    free = _free_slots(match, player, card)
    if spot is None:
        return free
    if spot.relation in ("front", "back", "empty column"):
        # A front slot is free only in an empty Column.
        return [slot for slot in free if (slot >= match.geometry.back) == (spot.relation == "back")]
    others = [match.last_seen(t) for t in reading.select(match, run, spot.near)] if spot.near else []
    return [
        slot
        for slot in free
        if any(board.is_near(match, Unit(-1, card, player, slot, 0), spot.relation, o) for o in others if o)
    ]
