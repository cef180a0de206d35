"""Attacks. In a reason for refusal, `{0}` stands for the attacker and `{1}` for its target."""

from cardwright.engine import damage, events, resolving, standing, statuses, zones
from cardwright.engine.gow import board
from cardwright.engine.gow.board import FRONT, HERO
from cardwright.engine.gow.state import GowState
from cardwright.engine.state import Happening, Unit

_ABOUT_REACH = frozenset(("attack", "be attacked", "attack back-line", "attack hero", "taunt"))
_FOR_ONE_ATTACK = (
    "stat bonus",
    "attack from back-line",
    "attack back-line",
    "attack hero",
    "attack without empty column",
    "carry-over",
    "ignore barrier",
    "attack past barrier",
)


def why_no_attack(match: GowState, unit: Unit) -> str | None:
    if "entangle" in unit.statuses and match.is_usual("entangle"):
        return "{0} is Entangled, and can't attack."
    if unit.slot == HERO:
        if not unit.gear:
            return "A Hero needs a Weapon to attack."
        if not board.layout(match, unit.player).gaps and not standing.permitted(
            match, unit.id, "attack without empty column"
        ):
            return "A Hero needs an empty Column on its own side to attack."
    elif unit.slot >= match.geometry.back and not standing.permitted(match, unit.id, "attack from back-line"):
        return "{0} is in the Back-Line, and only the Front-Line attacks."
    if "attack" in match.rules and standing.restriction(match, unit.id, "attack"):
        return "A card says that {0} can't attack."
    return None


def why_out_of_reach(match: GowState, attacker: Unit, target: Unit) -> str | None:
    lane = (
        match.geometry.column_of(attacker.slot)
        if match.settings["attack_lanes"] and attacker.slot != HERO
        else None
    )
    if target.slot == HERO:
        gaps = board.layout(match, target.player).gaps
        if not (gaps if lane is None else lane in gaps) and not standing.permitted(
            match, attacker.id, "attack hero"
        ):
            if lane is None:
                return "A Hero can be attacked only while one of its Columns is empty."
            return "With attack lanes, a Troop reaches the Hero only when the facing Column is empty."
    elif target.slot >= match.geometry.back and not standing.permitted(
        match, attacker.id, "attack back-line"
    ):
        return "{1} is in the Back-Line, which can't be attacked."
    elif lane is not None and match.geometry.column_of(target.slot) != lane:
        return "With attack lanes, a Troop attacks only down its own Column."
    rules = match.rules
    if "be attacked" in rules and standing.restriction(match, target.id, "be attacked", attacker.id):
        return "A card says that {1} can't be attacked by {0}."
    if "attack" in rules and standing.restriction(match, attacker.id, "attack", target.id):
        return "A card says that {0} can't attack {1}."
    return None


def usual_targets(match: GowState, player: int) -> tuple[int, ...] | None:
    """The targets of all a player's attackers alike; None if some rule may set them apart."""
    if match.settings["attack_lanes"] or not match.rules.keys().isdisjoint(_ABOUT_REACH):
        return None
    return board.layout(match, 1 - player).exposed


def targets(match: GowState, attacker: Unit) -> tuple[int, ...]:
    enemies = match.seats[1 - attacker.player].board
    found = [thing for thing in enemies if not why_out_of_reach(match, attacker, match.units[thing])]
    return tuple([thing for thing in found if standing.permitted(match, thing, "taunt")] or found)


def open_targets(match: GowState, unit: Unit) -> tuple[int, ...]:
    """Whom a unit could attack now, Skull Gem and AP aside."""
    if unit.bearer is not None or why_no_attack(match, unit):
        return ()
    return targets(match, unit)


def attack(match: GowState, thing: int, target: int, skull: int | None = None) -> None:
    """One legal attack. Its triggers wait until it is over."""
    attacker, defender = match.units[thing], match.units[target]
    weapon = attacker.gear[0] if attacker.gear else None
    enraged = "enrage" in attacker.statuses and match.is_usual("enrage")
    match.muted = target if enraged else None
    if match.log is not None:
        match.tell("{0} attacked {1}.", thing, target, event="attack")
    if "attack" in match.heard:
        events.announce(match, Happening("attack", thing, target, attacker.player, via=weapon))
    causes = ("attack",) if weapon is None else ("attack", "weapon")
    blow = Happening(
        "damage", thing, target, match.active, None, match.read_stat(thing, "attack"), causes, (), weapon
    )
    factor = match.settings["enrage_multiplier"] if enraged else 1
    if FRONT <= defender.slot < match.geometry.back and standing.permitted(match, thing, "carry-over"):
        column = board.column_area(
            match, defender.player, match.geometry.column_of(defender.slot), lambda _: True
        )
        damage.carry_over(match, blow, column, factor)
    else:
        damage.deal(match, blow, factor)
    if enraged:
        statuses.remove(match, attacker, "enrage")
    if match.applied:
        standing.use_up(match, thing, *_FOR_ONE_ATTACK)
    _end_attack(match, thing, target, weapon, enraged, skull)


def _end_attack(
    match: GowState, thing: int, target: int, weapon: int | None, enraged: bool, skull: int | None
) -> None:
    if resolving.interrupted(match, _end_attack, (thing, target, weapon, enraged, skull)):
        return
    match.muted = None
    defender = match.units.get(target)
    if enraged and defender is not None and defender.slot != HERO:
        statuses.inflict(match, thing, defender, "enrage")
    if weapon is not None and (wear := match.settings["weapon_wear"]):
        damage.change_stat(match, None, weapon, "breaking point", -wear)
    if skull is not None and match.zones[skull] == "picked up":
        zones.recycle(match, skull)
