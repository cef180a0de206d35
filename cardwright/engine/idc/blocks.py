"""Declaring blocks, a defending minion at a time.

As many different attackers must be blocked as can be. So a minion may take an attacker, or stay back, only if
the minions after it can still make up that number: a maximum matching, once some blocks are barred.
"""

from collections.abc import Collection, Sequence

from cardwright.engine import events, resolving, standing
from cardwright.engine.decisions import Move, known_move
from cardwright.engine.idc.state import BLOCK, IdcState

_DUTIES = frozenset(("let pass", "need not block", "must be blocked"))

_Undecided = Sequence[tuple[int, tuple[int, ...]]]


def block_phase(match: IdcState) -> None:
    match.phase = BLOCK
    attackers = tuple(match.fighting())
    restricted = "block" in match.rules or "be blocked" in match.rules
    undecided = []
    for thing in match.minions(1 - match.active):
        able = tuple([a for a in attackers if not _barred(match, thing, a)]) if restricted else attackers
        if able:
            twice = len(able) > 1 and match.relies_on(thing, "block two")
            often = len(able) > 1 and "block any" in match.rules and match.relies_on(thing, "block any")
            undecided += [(thing, able)] * (len(able) if often else 1 + twice)
    if not _DUTIES.isdisjoint(match.rules):
        # Those that are told what to block, and then those that need not, leave the rest to the others.
        undecided.sort(key=lambda entry: (not _lures(match, *entry), not _is_excused(match, entry[0])))
    match.undecided = tuple(undecided)
    match.must_cover = _most_covered(undecided, ())
    _offer(match)


def _most_covered(undecided: _Undecided, covered: Collection[int]) -> int:
    """How many attackers can end up blocked, counting those that are already."""
    if not undecided:
        return len(covered)
    first = undecided[0][1]
    if all(able is first for _, able in undecided):
        return len(covered) + min(len(undecided), len(set(first).difference(covered)))
    blocker_of: dict[int, int] = {}

    def place(minion: int, tried: set[int]) -> bool:
        """Find the minion an attacker, moving others aside if need be."""
        for attacker in sorted(undecided[minion][1], key=blocker_of.__contains__):
            if attacker not in tried:
                tried.add(attacker)
                if attacker not in blocker_of or place(blocker_of[attacker], tried):
                    blocker_of[attacker] = minion
                    return True
        return False

    return len(covered) + sum(place(minion, set(covered)) for minion in range(len(undecided)))


def _offer(match: IdcState) -> None:
    if not match.undecided:
        _declare(match)
        return
    (blocker, able), rest = match.undecided[0], match.undecided[1:]
    covered = {attacker for _, attacker in match.blocks}
    if not _DUTIES.isdisjoint(match.rules):
        moves = _dutiful_moves(match, blocker, able, rest)
        match.ask(1 - match.active, "move", f"Choose what {match.name(blocker)} blocks", moves, _answered)
        return
    spare = _most_covered(rest, covered) >= match.must_cover
    # If all can block the same attackers, covering one more attacker is as good as covering another.
    is_free = spare or all(other is able for _, other in rest)
    moves = [
        known_move("block", blocker, attacker)
        for attacker in able
        if (
            spare and not _crowded(match, blocker, attacker)
            if attacker in covered
            else is_free or _most_covered(rest, covered | {attacker}) >= match.must_cover
        )
    ]
    if spare:
        moves.append(Move("hold", blocker))
    match.ask(1 - match.active, "move", f"Choose what {match.name(blocker)} blocks", moves, _answered)


def _lures(match: IdcState, blocker: int, attackers: Sequence[int]) -> list[int]:
    return [attacker for attacker in attackers if standing.restriction(match, blocker, "let pass", attacker)]


def _is_excused(match: IdcState, blocker: int) -> bool:
    return standing.permitted(match, blocker, "need not block")


def _dutiful_moves(match: IdcState, blocker: int, able: tuple[int, ...], rest: _Undecided) -> list[Move]:
    """A minion's moves when cards change who has to block, or to be blocked."""
    covered = {attacker for _, attacker in match.blocks}
    open_to_it = [attacker for attacker in able if not _crowded(match, blocker, attacker)]
    lures = _lures(match, blocker, open_to_it)
    options: list[int | None] = [*lures] or [*open_to_it, None]
    urgent = {
        attacker for attacker in match.fighting() if standing.permitted(match, attacker, "must be blocked")
    }
    others = [entry for entry in rest if not _is_excused(match, entry[0])]
    for_urgent = [(minion, tuple([a for a in attackers if a in urgent])) for minion, attackers in others]

    def coverage(attacker: int | None) -> tuple[int, int]:
        held = covered if attacker is None else covered | {attacker}
        return _most_covered(for_urgent, held & urgent), _most_covered(others, held)

    if lures or not _is_excused(match, blocker):
        best = max(map(coverage, options))
        options, match.must_cover = [option for option in options if coverage(option) == best], best[1]
    return [
        Move("hold", blocker) if option is None else known_move("block", blocker, option)
        for option in options
    ]


def _answered(match: IdcState, move: Move) -> None:
    if move.card is not None and move.target is not None:
        match.blocks += ((move.card, move.target),)
    match.undecided = match.undecided[1:]
    match.push(_offer)


def _barred(match: IdcState, blocker: int, attacker: int) -> str | None:
    rule = standing.restriction(match, blocker, "block", attacker) or standing.restriction(
        match, attacker, "be blocked", blocker
    )
    if rule is None:
        return None
    return f"{match.name(blocker)} can't block {match.name(attacker)}: {standing.blame(match, rule)}"


def _crowded(match: IdcState, blocker: int, attacker: int) -> str | None:
    others = [other for other, held in match.blocks if held == attacker]
    if blocker in others:
        return f"{match.name(blocker)} is blocking {match.name(attacker)} already."
    if len(others) >= (most := match.settings["max_blockers"]):
        return f"No more than {most} minion{'s' * (most != 1)} may block one attacker."
    if others and (rule := next(standing.covering(match, "one blocker", attacker), None)):
        return f"Only one minion may block {match.name(attacker)}: {standing.blame(match, rule)}"
    return None


def why_never(match: IdcState, blocker: int, attacker: int) -> str | None:
    """The rule against a block, whatever the other minions do."""
    if blocker in (match.god(0), match.god(1)):
        return "A god is never declared as a blocker: it faces whatever its minions leave."
    if blocker not in match.minions(1 - match.active):
        return f"Only the defender's minions in play can block, and {match.name(blocker)} is not one."
    if attacker not in match.fighting():
        return f"Only an attacker can be blocked, and {match.name(attacker)} is not attacking."
    return _barred(match, blocker, attacker)


def why_not(match: IdcState, move: Move) -> str:
    """The rule against a block, or against staying back, that was not offered."""
    assert move.card is not None
    blocker, name = move.card, match.name(match.undecided[0][0])
    if move.target is not None and (reason := why_never(match, blocker, move.target)):
        return reason
    if blocker != match.undecided[0][0]:
        return f"Blocks are declared in board order, and {name} is next."
    if move.target is not None and (reason := _crowded(match, blocker, move.target)):
        return reason
    for attacker in match.fighting():
        rule = standing.restriction(match, blocker, "let pass", attacker) or standing.permission(
            match, attacker, "must be blocked"
        )
        if rule is not None and attacker != move.target and not _barred(match, blocker, attacker):
            return f"{name} must block {match.name(attacker)}: {standing.blame(match, rule)}"
    what = "stay back" if move.target is None else f"be spent on {match.name(move.target)}"
    return f"As many attackers as possible must be blocked ({match.must_cover} here), so {name} can't {what}."


def _declare(match: IdcState) -> None:
    match.blocks_made = True
    for blocker, attacker in match.blocks:
        if match.log is not None:
            match.tell("{0} blocked {1}.", blocker, attacker, event="block")
        match.relies_on(attacker, "one blocker")
        events.emit(match, "block", blocker, attacker)
    covered = {attacker for _, attacker in match.blocks}
    for attacker in match.fighting():
        if attacker not in covered:
            match.tell("{0} was not blocked.", attacker)
            events.emit(match, "unblocked", attacker)
        else:
            events.emit(match, "blocked", target=attacker)
    if "block" in match.rules or "be blocked" in match.rules:
        _note_restrictions(match)
    match.push(resolving.settle)


def _note_restrictions(match: IdcState) -> None:
    """Count each rule that kept a minion from a block as used."""
    pairs = [(b, a) for b in match.minions(1 - match.active) for a in match.fighting()]
    rules = [standing.restriction(match, blocker, "block", attacker) for blocker, attacker in pairs]
    rules += [standing.restriction(match, attacker, "be blocked", blocker) for blocker, attacker in pairs]
    for rule in {rule.serial: rule for rule in rules if rule is not None}.values():
        standing.used(match, rule)
