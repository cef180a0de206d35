"""Declaring attackers, one at a time. They all attack together once the player is done."""

from collections.abc import Sequence

from cardwright.diagnostics.wording import listed
from cardwright.engine import events, reading, resolving, standing
from cardwright.engine.decisions import Move, known_move
from cardwright.engine.idc import blocks
from cardwright.engine.idc.state import ATTACK, IdcState

DONE = Move("done")
_CONSTRAINTS = frozenset(("must attack", "attack alone", "attack limit"))
"""The rules that look at who else attacks."""
_ABOUT_ATTACKS = _CONSTRAINTS | {"attack", "be attacked", "attack at once"}


def attack_phase(match: IdcState) -> None:
    match.phase = ATTACK
    minions = match.minions(match.active)
    if match.rules.keys().isdisjoint(_ABOUT_ATTACKS):
        _offer(match, tuple([thing for thing in minions if match.units[thing].entered != match.turn]))
    else:
        _offer(match, tuple([thing for thing in minions if not _barred(match, thing)]))


def _offer(match: IdcState, able: tuple[int, ...]) -> None:
    if not able and not match.asks_all:
        _declare(match)
        return
    is_free = match.rules.keys().isdisjoint(_CONSTRAINTS)
    if not is_free:
        able = tuple([thing for thing in able if not _barred(match, thing)])
    moves = [known_move("attack", thing) for thing in able]
    if is_free or not why_not_done(match):
        moves.append(DONE)
    match.ask_move(match.active, "Choose an attacker, or be done", tuple(moves or [DONE]), _answered, (able,))


def _answered(match: IdcState, able: tuple[int, ...], move: Move) -> None:
    if move.card is None:
        _declare(match)
        return
    match.attackers += (move.card,)
    _offer(match, tuple([thing for thing in able if thing != move.card]))


def why_not(match: IdcState, thing: int) -> str | None:
    name = match.name(thing)
    if thing in (match.god(0), match.god(1)):
        return "A god never attacks: its minions do that."
    if thing not in match.minions(match.active):
        return f"Only the turn player's minions in play can attack, and {name} is not one."
    if thing in match.attackers:
        return f"{name} is attacking already."
    return _barred(match, thing) or f"{name} could not attack when attackers began to be declared."


def _barred(match: IdcState, thing: int) -> str | None:
    reason = _unable(match, thing)
    if reason or _CONSTRAINTS.isdisjoint(match.rules):
        return reason
    for entry in match.rules.get("attack limit", ()):
        applies = reading.is_side(entry.run, entry.rule.player, match.active) and standing.is_live(
            match, entry
        )
        if applies and len(match.attackers) >= reading.amount(match, entry.run, entry.rule.most):
            return f"No more minions can attack: {standing.blame(match, entry)}"
    able = [other for other in match.minions(match.active) if not _unable(match, other)]
    return _lonely(match, thing, able)


def _lonely(match: IdcState, thing: int, company: Sequence[int]) -> str | None:
    """The rule against a minion attacking with only these others."""
    others = [other for other in company if other != thing]
    for entry in standing.covering(match, "attack alone", thing):
        wanted = entry.rule.other
        if not any(wanted is None or reading.holds(match, entry.run, wanted, other) for other in others):
            return f"{match.name(thing)} needs company to attack: {standing.blame(match, entry)}"
    return None


def _unable(match: IdcState, thing: int) -> str | None:
    if match.is_new(match.units[thing], "attack at once"):
        return f"A minion can't attack on the turn that it arrives, and {match.name(thing)} just has."
    if "attack" not in match.rules and "be attacked" not in match.rules:
        return None
    god = match.god(1 - match.active)
    rule = standing.restriction(match, thing, "attack", god) or standing.restriction(
        match, god, "be attacked", thing
    )
    if rule is None:
        return None
    return f"{match.name(thing)} can't attack: {standing.blame(match, rule)}"


def why_not_done(match: IdcState) -> str | None:
    for thing in match.minions(match.active):
        rule = next(standing.covering(match, "must attack", thing), None)
        if rule is not None and thing not in match.attackers and not _barred(match, thing):
            return f"{match.name(thing)} must attack: {standing.blame(match, rule)}"
    for thing in match.attackers if "attack alone" in match.rules else ():
        able = [other for other in match.minions(match.active) if not _barred(match, other)]
        if (reason := _lonely(match, thing, match.attackers)) and not _lonely(match, thing, able):
            return reason
    return None


def _declare(match: IdcState) -> None:
    player, god = match.active, match.god(1 - match.active)
    # An attack limit may have left no room for the company that a minion needs.
    while "attack alone" in match.rules and (
        lonely := [thing for thing in match.attackers if _lonely(match, thing, match.attackers)]
    ):
        match.attackers = tuple([thing for thing in match.attackers if thing not in lonely])
    if match.applied:
        for thing in match.minions(player):
            standing.use_up(match, thing, "attack")
    if not match.attackers:
        return
    if match.log is not None:
        names = listed(map(match.name, match.attackers), "and")
        match.tell(
            "{names} attacked {god}.", *match.attackers, god, names=names, god=match.name(god), event="attack"
        )
    for thing in match.attackers:
        match.relies_on(thing, "must attack")
        if match.units[thing].entered == match.turn:
            match.relies_on(thing, "attack at once")
        events.emit(match, "attack", thing, god)
    match.push(blocks.block_phase)
    match.push(resolving.settle)
