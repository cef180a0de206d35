"""Assigning combat damage: long reach first, then everyone else at once. Nothing dies here."""

from typing import NamedTuple

from cardwright.engine import damage, events, resolving, standing
from cardwright.engine.decisions import Move, known_move
from cardwright.engine.idc.state import DAMAGE, IdcState
from cardwright.engine.state import Happening

_LONGEST_MENU = 40
_FOR_ONE_FIGHT = (
    "long reach",
    "lethal poison",
    "trample",
    "ignore immunity",
    "armament",
    "stat bonus",
    "be blocked",
    "one blocker",
    "block two",
    "must attack",
    "attack at once",
)
"""Rules that "its next attack" and "its next block" can hold up."""


class _Strike(NamedTuple):
    """Damage that one fighter has still to share among its opponents."""

    dealer: int
    opponents: tuple[int, ...]
    left: int
    fixed: tuple[int, ...] = ()
    """Each opponent's share, when the rules decide it."""


_Share = tuple[int, int, int]
"""A dealer, a victim and an amount."""


def damage_phase(match: IdcState) -> None:
    match.phase = DAMAGE
    if not match.attackers:
        return
    if not match.heard.isdisjoint(("attack over", "block over")):
        match.push(resolving.settle)
        match.push(_combat_over)
    match.push(resolving.settle)
    if match.applied:
        match.push(_use_up_rules)
    fighters = opponents(match) if "long reach" in match.rules else ()
    first = frozenset([thing for thing in fighters if match.relies_on(thing, "long reach")])
    if first:
        _share_out(match, _strikes(match, first, True), (), first)
    else:
        _share_out(match, _strikes(match, first, False), (), None)


def _combat_over(match: IdcState) -> None:
    for thing in match.fighting():
        events.emit(match, "attack over", thing)
    for thing in dict.fromkeys(blocker for blocker, _ in match.blocks if blocker not in match.withdrawn):
        events.emit(match, "block over", thing)


def opponents(match: IdcState) -> dict[int, tuple[int, ...]]:
    """Everyone who deals combat damage, attackers first, with those that it may be dealt to."""
    god, attackers = match.god(1 - match.active), match.fighting()
    pairs = [(b, a) for b, a in match.blocks if a in attackers and b not in match.withdrawn]
    blocked = {attacker for _, attacker in match.blocks}
    facing = {a: tuple([b for b, held in pairs if held == a]) if a in blocked else (god,) for a in attackers}
    for blocker, attacker in pairs:
        facing[blocker] = (*facing.get(blocker, ()), attacker)
    if match.settings["gods_strike_back"] and (through := [a for a in attackers if a not in blocked]):
        facing[god] = tuple(through)
    return facing


def _strikes(match: IdcState, some: frozenset[int], included: bool) -> tuple[_Strike, ...]:
    """The strikes of some fighters, or of all but those."""
    god, strikes = match.god(1 - match.active), []
    for dealer, faced in opponents(match).items():
        if (dealer in some) != included:
            continue
        power, fixed = match.read_stat(dealer, "attack"), list[int]()
        if "trample" in match.rules and dealer in match.attackers and god not in faced:
            needed = [max(0, match.stat(blocker, "health")) for blocker in faced]
            if power > sum(needed) and match.relies_on(dealer, "trample"):
                faced, fixed = (*faced, god), [*needed, power - sum(needed)]
        if faced:
            strikes.append(_Strike(dealer, faced, power, tuple(fixed)))
    return tuple(strikes)


def _share_out(
    match: IdcState, strikes: tuple[_Strike, ...], shares: tuple[_Share, ...], first: frozenset[int] | None
) -> None:
    """Ask for each share, then deal them together. `first` is the dealers, if they have long reach."""
    while strikes and len(strikes[0].opponents) == 1 and not match.asks_all:
        dealer, (victim,), left, _ = strikes[0]
        strikes, shares = strikes[1:], (*shares, (dealer, victim, left))
    if not strikes:
        landed = _deal(match, shares)
        if first is not None:
            stopped = _cut_down(match, landed)
            for thing in sorted(stopped.intersection(opponents(match)) - first):
                match.tell("{0} was cut down by long reach, and dealt nothing back.", thing)
            match.push(_after_long_reach, first | stopped)
        return
    dealer, faced, left, fixed = strikes[0]
    if fixed or len(faced) == 1:
        amounts = [fixed[0] if fixed else left]
    else:
        # A vast attack is offered only the shares that are small, or just enough, or all of it.
        enough = min(left, max(0, match.stat(faced[0], "health")))
        amounts = sorted({*range(min(left, _LONGEST_MENU)), enough, left})
    match.split = (dealer, faced[0], left)
    prompt = f"Choose how much of {match.name(dealer)}'s {left} damage goes to {match.name(faced[0])}"
    moves = [known_move("assign", faced[0], amount) for amount in amounts]
    match.ask(match.units[dealer].player, "move", prompt, moves, _answered, strikes, shares, first)


def _answered(
    match: IdcState,
    strikes: tuple[_Strike, ...],
    shares: tuple[_Share, ...],
    first: frozenset[int] | None,
    move: Move,
) -> None:
    (dealer, faced, left, fixed), amount = strikes[0], move.target or 0
    rest = (_Strike(dealer, faced[1:], left - amount, fixed[1:]),) if faced[1:] else ()
    match.push(_share_out, rest + strikes[1:], (*shares, (dealer, faced[0], amount)), first)


def why_not(match: IdcState, move: Move) -> str | None:
    (dealer, victim, left), amount = match.split, move.target
    assert match.pending is not None
    if move.card != victim:
        return f"Damage is shared out in order, and {match.name(victim)} is next."
    if len(match.pending.options) > 1 and type(amount) is int and 0 <= amount <= left:
        return None
    most = max(option.target for option in match.pending.options)
    share = f"exactly {most}" if len(match.pending.options) == 1 else f"0 to {most}"
    return (
        f"A fighter deals all of its attack and no more, so {match.name(dealer)} has {share} "
        f"for {match.name(victim)}, not {amount}."
    )


def _after_long_reach(match: IdcState, done: frozenset[int]) -> None:
    if (
        not resolving.interrupted(match, _after_long_reach, (done,))
        and match.god(1 - match.active) in match.units
    ):
        _share_out(match, _strikes(match, done, False), (), None)


def _deal(match: IdcState, shares: tuple[_Share, ...]) -> list[Happening]:
    """Deal some hits at once, and give those that landed."""
    blows = [damage.proposed(match, _blow(match, *share)) for share in shares if share[2]]
    return [blow for blow in blows if blow is not None and damage.land(match, blow)]


def _cut_down(match: IdcState, blows: list[Happening]) -> frozenset[int]:
    """The victims for whom one of some hits was lethal."""
    return frozenset(
        blow.target
        for blow in blows
        if blow.target is not None and ("lethal" in blow.causes or match.stat(blow.target, "health") <= 0)
    )


def _blow(match: IdcState, dealer: int, victim: int, amount: int) -> Happening:
    materials = standing.materials(match, dealer)
    causes: tuple[str, ...] = ("attack", "weapon") if materials else ("attack",)
    if match.relies_on(dealer, "lethal poison") and not standing.is_immune(
        match, victim, dealer, (), ("poison",)
    ):
        causes += ("lethal",)
    return damage.hit(match, dealer, victim, amount, causes, materials)


def _use_up_rules(match: IdcState) -> None:
    for thing in (*match.attackers, *(blocker for blocker, _ in match.blocks)):
        standing.use_up(match, thing, *_FOR_ONE_FIGHT)
    standing.use_up(match, match.god(1 - match.active), "be attacked")
