"""The opening hands, and a turn from its start to its end."""

from collections.abc import Callable

from cardwright.engine import choosing, events, statuses, timing, zones
from cardwright.engine.decisions import Move
from cardwright.engine.duel import combat, mana, moves, options, piles
from cardwright.engine.duel.playing import SETTLE
from cardwright.engine.duel.state import DuelState
from cardwright.engine.match import END_OF_REHEARSAL
from cardwright.engine.state import Frame


def open_hand(match: DuelState, player: int, count: int) -> None:
    """Cards that are dealt set nothing off."""
    held = match.seats[player].piles
    for thing in held["deck"][: max(0, min(count, match.settings["hand_size"] - len(held["hand"])))]:
        zones.put(match, thing, "hand")
        match.tell_privately(player, "{player} drew {0}.", "{player} drew a card.", thing, event="draw")


def mulligan(match: DuelState, player: int, *picked: int | None) -> None:
    """A frame: ask for cards to redraw until the answer is "no more". None of them can come straight back."""
    match.phase, held = "mulligan", match.seats[player].piles
    things = [thing for thing in picked if thing is not None]
    left = [thing for thing in held["hand"] if thing not in things]
    if None not in picked and left and len(things) < len(held["deck"]):
        so_far = f", besides {', '.join(map(match.name, things))}" if things else ""
        prompt = f"Choose a card to redraw{so_far}"
        choosing.ask_thing(match, player, prompt, left, mulligan, player, *things, optional=True)
    elif things:
        count = f"{len(things)} cards" if len(things) > 1 else "1 card"
        match.tell("{player} put back {count}.", player=player, count=count, event="move")
        for thing in things:
            zones.put(match, thing, "deck")
        open_hand(match, player, len(things))
        match.chance.shuffle(held["deck"])


def _then(match: DuelState, phase: Callable[[DuelState], None]) -> None:
    """Go on to a phase, once what has been done has settled."""
    if match.is_quiet():
        phase(match)
    else:
        match.stack += ((phase, ()), SETTLE)


def start(match: DuelState, turn: int, player: int) -> None:
    if match.history or match.long_ago[0]:
        match.long_ago = match.long_ago[0] + match.history, {**match.long_ago[1], **match.gone}
    if not timing.start_turn(match, turn, player):
        return
    match.phase, match.attackers = "start", 0
    for thing in match.seats[player].board:
        match.units[thing].attacks = 0
    mana.refill(match, player)
    if "turn start" in match.heard:
        events.emit(match, "turn start")
    _then(match, _draw)


def _draw(match: DuelState) -> None:
    piles.draw(match, match.active)
    _then(match, action_phase)


def action_phase(match: DuelState) -> None:
    match.phase = "action"
    if match.rehearsing:
        match.pending = END_OF_REHEARSAL
    else:
        match.ask_move(match.active, "Choose a move", options.options(match), _moved)


_ACT: Frame = (action_phase, ())


def _moved(match: DuelState, move: Move) -> None:
    if move.verb != "end turn":
        match.stack.append(_ACT)
        moves.perform(match, move)
        return
    match.phase = "end"
    if match.log is not None:
        match.tell("{player} ended the turn.", player=match.active, event="end turn")
    if match.statuses_about and match.statuses.turns:
        statuses.count_turn(match)
    if "turn end" in match.heard:
        events.emit(match, "turn end")
    if match.raised or match.interrupts:
        _then(match, _clear_up)
    else:
        _clear_up(match)


def _clear_up(match: DuelState) -> None:
    if "freeze" in match.statuses_about:
        combat.thaw(match)
    mana.lapse(match, match.active)
    if not match.settings["damage_lasts"]:
        for thing in match.row(0) + match.row(1):
            match.units[thing].life = match.units[thing].maximum
    if match.timers or match.raised or match.interrupts:
        timing.end_turn(match)
        match.stack += ((_pass_turn, ()), SETTLE)
    else:
        _pass_turn(match)


def _pass_turn(match: DuelState) -> None:
    if match.timers:
        # What the last triggers did "this turn" ends with it too.
        timing.end_turn(match)
    start(match, match.turn + 1, 1 - match.active)
