"""The nine phases of a turn."""

from cardwright.engine import events, resolving, standing, statuses, timing, zones
from cardwright.engine.idc import attacks, combat, playing, spells
from cardwright.engine.idc.state import FIRST_SPELLS, SECOND_SPELLS, THIRD_SPELLS, IdcState
from cardwright.engine.state import Frame, Unit

_SETTLE: Frame = (resolving.settle, ())


def begin(match: IdcState, turn: int, player: int) -> None:
    if not timing.start_turn(match, turn, player):
        return
    match.phase = "start"
    magic = max(0, match.settings["magic_per_round"])
    if "allowance" in match.rules:
        magic = max(0, magic + standing.allowance(match, player, "magic"))
        kept = max(0, standing.allowance(match, player, "kept magic"))
        magic += min(kept, match.seats[player].resources["magic"])
    match.seats[player].resources["magic"] = magic
    if match.log is not None:
        match.tell("{player} had {magic} magic for the round.", player=player, magic=magic, event="resource")
    events.emit(match, "turn start")
    resume(match)
    match.stack += ((_draw, ()), _SETTLE)


def resume(match: IdcState) -> None:
    """Push the rest of a turn whose card has been played."""
    match.stack.extend(_AFTER_THE_CARD)


def _draw(match: IdcState) -> None:
    if cards := match.settings["draws_per_turn"]:
        zones.draw(match, match.active, cards)
    match.stack += ((playing.play_phase, (match.settings["plays_per_turn"],)), _SETTLE)


def _bury_the_dead(match: IdcState) -> None:
    """Whoever is at no health, or took lethal damage, dies: again and again, until nobody does."""
    match.phase = "burial"
    dying = [u.id for u in match.units.values() if (u.life <= 0 or u.doomed) and u.bearer is None]
    if "die" in match.rules:
        dying = [thing for thing in dying if not _is_spared(match, match.units[thing])]
    if not dying:
        return
    losers = [player for player in (0, 1) if match.god(player) in dying]
    if losers and "instead death" not in match.rules:
        match.mourn(losers)
        return
    match.push(_bury_the_dead)
    if losers:
        # A card may yet save a god. If none does, the match ends before anyone's death triggers.
        match.push(_judge_the_gods)
        zones.destroy(match, [match.god(player) for player in losers])
    else:
        match.push(resolving.settle)
        in_order = [*match.seats[match.active].board, *match.seats[1 - match.active].board]
        zones.destroy(match, [thing for thing in in_order if thing in dying])


def _is_spared(match: IdcState, unit: Unit) -> bool:
    if not standing.cheats_death(match, unit.id, unit.last_hit.materials if unit.last_hit else ()):
        return False
    unit.life, unit.doomed = max(1, unit.life), False
    unit.maximum = max(unit.maximum, unit.life)
    return True


def _judge_the_gods(match: IdcState) -> None:
    if not resolving.interrupted(match, _judge_the_gods):
        match.judge()


def _end_of_turn(match: IdcState) -> None:
    if match.statuses.turns:
        statuses.count_turn(match)
    events.emit(match, "turn end")
    if match.raised or match.interrupts:
        match.push(_bury_the_dead)
        match.push(resolving.settle)


def _expiry(match: IdcState) -> None:
    match.push(_pass_the_turn)
    if match.timers or match.attackers:
        match.attackers, match.blocks, match.blocks_made, match.withdrawn = (), (), False, frozenset()
        timing.end_turn(match)
        match.push(_bury_the_dead)
        match.push(resolving.settle)


def _pass_the_turn(match: IdcState) -> None:
    begin(match, match.turn + 1, 1 - match.active)


_PHASES: tuple[Frame, ...] = (
    (spells.spell_phase, (FIRST_SPELLS,)),
    (attacks.attack_phase, ()),
    (spells.spell_phase, (SECOND_SPELLS,)),
    (combat.damage_phase, ()),
    (spells.spell_phase, (THIRD_SPELLS,)),
    (_bury_the_dead, ()),
    (_end_of_turn, ()),
    (_expiry, ()),
)
_AFTER_THE_CARD = _PHASES[::-1]
