"""Stat changes that can be taken back: those with a duration, and those that a standing rule holds up."""

from cardwright.engine import reading, standing
from cardwright.engine.match import Match
from cardwright.engine.state import LARGEST, NEVER, Boost, Standing, Unit

_UNSETTLES_BONUSES = frozenset(("kinship", "be buffed", "be debuffed", "have text"))


def field_of(stat: str) -> str:
    """Health and Breaking Point are kept where Life is."""
    return stat if stat in ("attack", "armor") else "life"


def shift(
    match: Match, unit: Unit, field: str, change: int, key: object, ends: int = NEVER, upheld: bool = False
) -> int:
    """Raise or lower a stat, remember it under a key, and give the change that was really made."""
    value: int = getattr(unit, field)
    if change > 0:
        change = max(0, min(change, LARGEST - value))
    elif not match.stats_go_negative or field == "armor" or (field == "attack" and key is None):
        change = max(change, -max(0, value))
    setattr(unit, field, value + change)
    match.wounded = True
    if field == "life" and (change > 0 or key is not None or match.stats_go_negative):
        unit.maximum += change
    elif field != "attack" and change < 0 and key is None:
        wear(unit, field, -change)
        return change
    if key is None:
        # Lasting changes are kept as one gain and one loss a stat, for "remove all buffs".
        key = (field, change > 0)
    if change or upheld:
        old = next((boost for boost in unit.boosts if boost.key == key), None)
        total, left = (
            (change, max(0, change)) if old is None else (old.amount + change, old.left + max(0, change))
        )
        others = [boost for boost in unit.boosts if boost is not old]
        boost = Boost(key, field, total, left, ends, upheld)
        unit.boosts = tuple(sorted((*others, boost), key=lambda b: (b.ends, not b.standing)))
    return change


def wear(unit: Unit, field: str, loss: int) -> None:
    """Take a loss out of the gains that end soonest."""
    worn = []
    for boost in unit.boosts:
        taken = min(loss, boost.left) if boost.stat == field else 0
        loss -= taken
        worn.append(boost._replace(left=boost.left - taken) if taken else boost)
    unit.boosts = tuple(worn)


def take_back(match: Match, thing: int, key: object) -> None:
    """Undo what is left of a change. That never kills."""
    unit = match.units.get(thing)
    boost = None if unit is None else next((b for b in unit.boosts if b.key == key), None)
    if unit is None or boost is None:
        return
    unit.boosts = tuple(other for other in unit.boosts if other is not boost)
    change = -boost.amount if boost.amount < 0 or boost.stat == "attack" else -boost.left
    if boost.stat == "attack":
        unit.attack = unit.attack + change if match.stats_go_negative else max(0, unit.attack + change)
    elif boost.stat == "armor":
        unit.armor = max(0, unit.armor + change)
    else:
        unit.maximum = max(1, unit.maximum - boost.amount)
        unit.life = min(unit.maximum, max(unit.life + change, min(unit.life, 1)))
    if boost.amount:
        match.tell("A change of {change:+} to a stat of {0} ended.", thing, change=boost.amount, event="stat")


def refresh(match: Match) -> None:
    """Bring every unit's stats in line with the `stat bonus` rules that cover it now."""
    units, entries = match.units, match.rules.get("stat bonus", ())
    # Steady bonuses come out the same while the same cards are in play, and the same terms are met.
    now: list[object] = [entries, match.seats[0].board, match.seats[1].board, *units]
    is_settled = match.rules.keys().isdisjoint(_UNSETTLES_BONUSES)
    for entry in entries:
        ability = entry.run.ability
        if not (ability.steady and is_settled):
            match.boosted_for = None
            break
        if ability.prefix is not None:
            now.append(match.is_on(entry.run.source, ability))
        if condition := ability.part.condition:  # type: ignore[union-attr]
            now.append(reading.is_true(match, entry.run, condition))
    else:
        if now == match.boosted_for:
            return
        match.boosted_for = now
    for unit in units.values():
        unit.aura = 0
    wanted: dict[tuple[int, int], tuple[Standing, int]] = {}
    match.boosted = False
    for entry in entries:
        if not standing.is_live(match, entry):
            continue
        size, stat = standing.signed_amount(match, entry), entry.rule.stat
        for thing in reading.select(match, entry.run, entry.rule.who):
            holder = match.stat_holder(units[thing], stat) if thing in units else None
            if holder is None or standing.is_proof(match, thing, entry.run.source, size > 0):
                continue
            change = size - getattr(holder.card, field_of(stat)) if entry.rule.base else size
            match.boosted = True
            if stat == "attack":
                (holder if holder.bearer is None else units[thing]).aura += change
            else:
                wanted[holder.id, entry.serial] = (entry, change)
    for unit in units.values():
        for boost in unit.boosts:
            if boost.standing and (unit.id, boost.key) not in wanted:
                take_back(match, unit.id, boost.key)
    for (thing, _), (entry, change) in wanted.items():
        _uphold(match, units[thing], entry, change)


def _uphold(match: Match, unit: Unit, entry: Standing, change: int) -> None:
    """Grant a bonus to Armor or Life once, and follow its amount as that moves."""
    field, key = field_of(entry.rule.stat), (unit.id, entry.serial)
    granted_on, granted = match.counts.get(key, (-1, 0))
    held = next((boost for boost in unit.boosts if boost.key == entry.serial), None)
    if held is None:
        # Stepping in and out of a prefix's terms is no way to mend Armor over and over.
        again = change > 0 and granted_on == match.turn and entry.run.ability.prefix is not None
        shift(match, unit, field, 0 if again else change, entry.serial, upheld=True)
        match.counts[key] = (-1 if match.phase == "setup" else match.turn, change)
    elif change != granted:
        worn = max(0, held.amount - held.left)
        take_back(match, unit.id, entry.serial)
        shift(match, unit, field, change, entry.serial, upheld=True)
        if change > 0 and (lost := min(worn, change)):
            setattr(unit, field, getattr(unit, field) - lost)
            wear(unit, field, lost)
        match.counts[key] = (granted_on, change)
