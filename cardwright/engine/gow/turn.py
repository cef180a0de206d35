"""A turn's phases, in order, and the Storm."""

from collections.abc import Callable

from cardwright.engine import events, resolving, standing, timing, zones
from cardwright.engine.decisions import Move
from cardwright.engine.gow import actions, gems, options, statuses
from cardwright.engine.gow.state import COLORS, GowState, Storm
from cardwright.engine.match import END_OF_REHEARSAL
from cardwright.engine.statuses import count_turn


def usual_ap(match: GowState) -> int:
    return match.settings["first_turn_ap" if match.turn == 1 else "ap_per_turn"]


def ap_within_limits(match: GowState, total: int) -> int:
    """The limits hold cards back, and never take a turn's own AP away or add to it."""
    usual = usual_ap(match)
    if total == usual:
        return total
    return min(max(total, min(usual, match.settings["min_ap"])), max(usual, match.settings["max_ap"]))


def _then(match: GowState, phase: Callable[[GowState], None]) -> None:
    """Go on to a phase, once what this one does has settled."""
    match.stack.append((_settle_into, (phase,)))


def _settle_into(match: GowState, phase: Callable[[GowState], None]) -> None:
    if resolving.interrupted(match, _settle_into, (phase,)):
        return
    if match.raised or match.gone:
        match.stack += ((phase, ()), (resolving.settle, ()))
        return
    # The usual case, in which nothing was set off, needs no more frames.
    if match.seats[0].board and match.seats[1].board:
        phase(match)
    else:
        match.judge()


def start(match: GowState, turn: int, player: int) -> None:
    timed = match.timers or match.phase == "setup"
    if not timing.start_turn(match, turn, player):
        return
    match.phase = "dawn"
    match.have_cast = match.swapped = frozenset()
    match.given_a_gem = ()
    if timed:
        _then(match, _hand_out_ap)
    else:
        _hand_out_ap(match)


def _hand_out_ap(match: GowState) -> None:
    match.phase = "start"
    player, owed = match.active, match.ap_owed
    match.ap_total = usual_ap(match) + owed[player]
    if "allowance" in match.rules:
        match.ap_total += standing.allowance(match, player, "ap")
    match.ap_owed = (0, owed[1]) if player == 0 else (owed[0], 0)
    match.seats[player].resources["ap"] = ap = ap_within_limits(match, match.ap_total)
    if match.log is not None:
        match.tell("{player} got {ap} AP.", player=player, ap=ap, event="resource")
    _announce(match, "turn start", _draw_and_pool)


def _announce(match: GowState, kind: str, phase: Callable[[GowState], None]) -> None:
    if kind in match.heard:
        events.emit(match, kind)
    if match.raised or match.interrupts:
        _then(match, phase)
    else:
        phase(match)


def _draw_and_pool(match: GowState) -> None:
    match.phase = "draw"
    _then(match, _passive_phase)
    if match.storm is not None and match.storm.first_turn <= match.turn:
        match.stack += [(_storm_card, (match.storm.kind,))] * match.settings["storm_cards"]
    if cards := match.settings["draws_per_turn"]:
        zones.draw(match, match.active, cards)
    if count := match.settings["pools_per_turn"]:
        gems.pool(match, match.active, count)


def _storm_card(match: GowState, kind: str) -> None:
    player, is_gem = match.active, kind in COLORS
    deck = match.seats[player].piles["gem deck" if is_gem else "deck"]
    if not deck or standing.player_restriction(match, player, "pool" if is_gem else "draw"):
        return
    thing = deck[0]
    card = match.cards[thing]
    match.tell("The Storm turned up {0}.", thing, event="reveal")
    if is_gem and kind in card.colors:
        gems.pool_next(match, player, 1, None)
    elif not is_gem and card.type == {"skull": "skull gem"}.get(kind, kind):
        zones.put(match, thing, "hand")
        match.tell("{player} kept {0}.", thing, player=player, event="draw")
        events.emit(match, "draw", None, thing, player=player)
    else:
        # A miss sets nothing off.
        zones.put(match, thing, match.home(thing))
        match.tell("{0} didn't suit the Storm, and was recycled.", thing, event="move")


def _passive_phase(match: GowState) -> None:
    match.phase = "passive"
    match.push(action_phase)
    _announce(match, "passive phase", _status_phase)


def _status_phase(match: GowState) -> None:
    if "on status phase" in match.rules:
        match.phase = "status"
        _announce(match, "status phase", statuses.status_phase)
    else:
        statuses.status_phase(match)


def action_phase(match: GowState) -> None:
    match.phase = "action"
    if match.rehearsing:
        match.pending = END_OF_REHEARSAL
    else:
        match.ask_move(match.active, "Choose a move", tuple(options.options(match)), _moved)


def _moved(match: GowState, move: Move) -> None:
    if move.verb == "end turn":
        match.phase = "end"
        if match.log is not None:
            match.tell("{player} ended the turn.", player=match.active, event="end turn")
        if match.statuses.turns:
            count_turn(match)
        _announce(match, "turn end", _reverse_temporary)
    else:
        match.stack.append(_TO_THE_NEXT_MOVE)
        actions.perform(match, move)


_TO_THE_NEXT_MOVE = (_settle_into, (action_phase,))


def _reverse_temporary(match: GowState) -> None:
    if match.timers:
        _then(match, _count_storm)
        timing.end_turn(match)
    else:
        _count_storm(match)


def _count_storm(match: GowState) -> None:
    if match.storm is not None and match.storm.last_turn <= match.turn:
        _then(match, _pass_turn)
        end_storm(match)
    else:
        _pass_turn(match)


def _pass_turn(match: GowState) -> None:
    match.seats[match.active].resources["ap"] = 0
    if match.timers:
        # What the last triggers did "this turn" ends with it too.
        match.push(start, match.turn + 1, 1 - match.active)
        match.push(resolving.settle)
        timing.end_turn(match)
    else:
        start(match, match.turn + 1, 1 - match.active)


def start_storm(match: GowState, player: int, kind: str) -> None:
    end_storm(match)
    turns = max(1, match.settings["storm_turns"] + standing.allowance(match, player, "storm"))
    match.storm = Storm(kind, match.turn + 1, match.turn + turns)
    match.tell(
        "{player} started a {kind} Storm, for {turns} turns.",
        player=player,
        kind=kind.title(),
        turns=turns,
        event="storm",
    )
    events.emit(match, "storm start", player=player, detail=kind)


def end_storm(match: GowState) -> None:
    storm, match.storm = match.storm, None
    if storm is not None:
        match.tell("The {kind} Storm ended.", kind=storm.kind.title(), event="storm")
        events.emit(match, "storm end", detail=storm.kind)
