"""Attacks: who may make one, on whom, and the fight."""

from collections.abc import Sequence

from cardwright.engine import damage, events, reading, resolving, standing, statuses, timing
from cardwright.engine.duel import board, changes
from cardwright.engine.duel.gifts import may
from cardwright.engine.duel.state import DuelState, DuelUnit
from cardwright.engine.duel.texts import UNIT
from cardwright.engine.state import Happening, Standing

_FOR_ONE_ATTACK = (
    "attack",
    "attack at once",
    "attack units at once",
    "ignore taunt",
    "must attack",
    "stat bonus",
)


def attack_of(match: DuelState, unit: DuelUnit) -> int:
    """A leader has its weapon's too, on its own turn."""
    total = unit.attack + unit.aura
    if unit.gear and unit.player == match.active:
        weapon = match.units[unit.gear[0]]
        total += max(0, weapon.attack + weapon.aura)
    return total if total > 0 else 0


def _is_new(match: DuelState, unit: DuelUnit) -> bool:
    """Too new to attack whom it likes."""
    return (
        unit.entered == match.turn
        and unit.card.type == UNIT
        and not (unit.borrowed or may(match, unit, "attack at once"))
    )


def why_not_ready(match: DuelState, unit: DuelUnit) -> str | None:
    """Why a character's chance to attack this turn is past, or yet to come. `{0}` stands for it."""
    if unit.attacks and (unit.attacks > 1 or not may(match, unit, "attack twice")):
        return "{0} has made all its attacks for this turn."
    if unit.entered == match.turn and _is_new(match, unit) and not may(match, unit, "attack units at once"):
        return "A unit can't attack on the turn that it came under your control, as {0} did."
    return None


def why_no_attack(match: DuelState, unit: DuelUnit) -> str | None:
    """What keeps a character from attacking anybody."""
    if (unit.attacks or unit.entered == match.turn) and (reason := why_not_ready(match, unit)):
        return reason
    if not attack_of(match, unit):
        return "{0} has no {attack}, so it can't attack."
    if "attack" in match.rules and standing.restriction(match, unit.id, "attack"):
        return "{0} can't attack: {blame}"
    if "attack limit" in match.rules and _is_one_too_many(match, unit):
        return "A card says that no more units can attack this turn."
    return None


def _is_one_too_many(match: DuelState, unit: DuelUnit) -> bool:
    return (
        unit.card.type == UNIT
        and not unit.attacks
        and any(
            reading.is_side(entry.run, entry.rule.player, unit.player)
            and match.attackers >= entry.rule.most.value
            and standing.is_live(match, entry)
            for entry in match.rules["attack limit"]
        )
    )


def guards(match: DuelState, player: int) -> list[int]:
    """A player's characters that must be attacked first, if they can be."""
    units, is_given = match.units, "taunt" in match.rules
    return [
        thing
        for thing in match.seats[player].board
        if (is_given or "taunt" in units[thing].text.permissions) and may(match, units[thing], "taunt")
    ]


def is_shielded(match: DuelState, attacker: int, target: int) -> Standing | None:
    """The rule that keeps one character from attacking another."""
    return standing.restriction(match, target, "be attacked", attacker) or standing.restriction(
        match, attacker, "attack", target
    )


def targets(match: DuelState, unit: DuelUnit, guarding: Sequence[int]) -> Sequence[int]:
    """Whom a character that can attack may pick, given the other side's `guards`."""
    enemies: Sequence[int] = match.seats[1 - unit.player].board
    leader = enemies[0]
    if "be attacked" in match.rules:
        guarding = [t for t in guarding if not standing.restriction(match, t, "be attacked", unit.id)]
    if guarding and not may(match, unit, "ignore taunt"):
        enemies = guarding
    if "be attacked" in match.rules or "attack" in match.rules:
        enemies = [thing for thing in enemies if not is_shielded(match, unit.id, thing)]
    if unit.entered == match.turn and _is_new(match, unit):
        return [thing for thing in enemies if thing != leader]
    return enemies


def why_not_attacked(match: DuelState, unit: DuelUnit, target: int) -> str | None:
    """`{0}` stands for the attacker, and `{1}` for the target."""
    if target not in match.seats[1 - unit.player].board:
        return "An attack picks an enemy unit or the enemy leader, and {1} is neither."
    if target in targets(match, unit, guards(match, 1 - unit.player)):
        return None
    if is_shielded(match, unit.id, target):
        return "{0} can't attack {1}: {blame}"
    if target == match.seats[1 - unit.player].leader and _is_new(match, unit):
        return "{0} has just arrived, and can attack only units this turn."
    return "A character with Guard must be attacked first, and {1} lacks Guard."


def attack(match: DuelState, attacker: int, target: int) -> None:
    unit = match.units[attacker]
    match.attackers += unit.card.type == UNIT and not unit.attacks
    unit.attacks += 1
    match.stack.append((resolving.settle, ()))
    fight(match, attacker, target)


def _deed(match: DuelState, kind: str, attacker: int, target: int | None) -> Happening:
    gear = match.card_state(attacker).gear
    return Happening(kind, attacker, target, match.active, via=gear[0] if gear else None)


def fight(match: DuelState, attacker: int, target: int) -> None:
    """Triggers on the attack finish first. Those that come "after" it wait for its deaths."""
    if match.log is not None:
        match.tell("{0} attacked {1}.", attacker, target, event="attack")
    outer, match.fight = match.fight, (attacker, target)
    afterwards: tuple[tuple[Standing, Happening], ...] = ()
    if "attack" in match.heard:
        waiting, match.postponed = match.postponed, ()
        events.announce(match, _deed(match, "attack", attacker, target))
        afterwards, match.postponed = match.postponed, waiting
    if match.is_quiet():
        _exchange_blows(match, outer, afterwards)
    else:
        match.stack += ((_exchange_blows, (outer, afterwards)), (resolving.settle, ()))


def _exchange_blows(
    match: DuelState, outer: tuple[int, ...], afterwards: tuple[tuple[Standing, Happening], ...]
) -> None:
    pair = [match.units[thing] for thing in match.fight if thing in match.units]
    if len(pair) == 2 and not (board.is_dying(pair[0]) or board.is_dying(pair[1])):
        attacker, target = pair
        strikes_back = target.card.type == UNIT and match.settings["defenders_strike_back"]
        sizes = attack_of(match, attacker), attack_of(match, target) if strikes_back else 0
        weapon = attacker.gear[0] if attacker.gear and attacker.player == match.active else None
        blows = (
            Happening(
                "damage", attacker.id, target.id, match.active, None, sizes[0], ("attack",), (), weapon
            ),
            Happening("damage", target.id, attacker.id, match.active, None, sizes[1], ("attack",)),
        )
        for blow in [damage.proposed(match, blow) for blow in blows if blow.amount]:
            if blow is not None:
                damage.land(match, blow)
        if weapon is not None:
            changes.change(match, attacker.id, weapon, "durability", -1, timing.FOR_GOOD)
        if "attack over" in match.heard:
            events.announce(match, _deed(match, "attack over", attacker.id, None))
        if match.applied:
            standing.use_up(match, attacker.id, *_FOR_ONE_ATTACK)
        match.postponed += afterwards
    match.fight = outer


def thaw(match: DuelState) -> None:
    """As a turn ends: its player's Frozen characters that have missed an attack in it."""
    for thing in match.seats[match.active].board:
        unit = match.units[thing]
        is_usual = "freeze" not in match.statuses.reended and "freeze" not in match.statuses.turns
        if "freeze" in unit.statuses and is_usual and not why_not_ready(match, unit):
            statuses.remove(match, unit, "freeze")
