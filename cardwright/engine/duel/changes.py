"""Changes to a card's stats, the bonuses that standing rules hold up, and what a card costs."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

from cardwright.effects.expressions import Cards
from cardwright.engine import events, reading, standing, timing
from cardwright.engine.duel.state import Change, DuelState, DuelUnit
from cardwright.engine.duel.texts import LEADER, WEAPON, Clause, DuelAbility
from cardwright.engine.state import LARGEST, Happening, Run, Standing

REMAINING = "remaining health"
_UNSETTLING = ("kinship", "be buffed", "be debuffed", "have text", "have keyword")
_STATUSES = attrgetter("statuses")
_HELD = ("hand", "deck", "picked up")


def editable(match: DuelState, thing: int) -> DuelUnit | None:
    """A card in play, or a copy of one in a hand or a deck that no clone shares."""
    if thing in match.units:
        return match.units[thing]
    if match.zones[thing] not in _HELD:
        return None
    old = match.altered.get(thing)
    unit = old.copy() if old else DuelUnit(thing, match.cards[thing], match.owners[thing], 0, 0)
    match.altered = {**match.altered, thing: unit}
    return unit


def forget(match: DuelState, thing: int) -> DuelUnit | None:
    """Make a card in a pile as printed again, and give what it was."""
    old = match.altered.get(thing)
    if old is not None:
        match.altered = {other: unit for other, unit in match.altered.items() if other != thing}
    return old


def _changed(value: int, changes: tuple[Change, ...], stat: str) -> int:
    for change in changes:
        if change.stat == stat:
            value = change.amount if change.sets else min(LARGEST, value + change.amount)
    return value


def restate(match: DuelState, unit: DuelUnit) -> None:
    """Work out a card's stats afresh. Health rises with its maximum, and falls only to meet it."""
    unit.attack = _changed(unit.card.attack, unit.changes, "attack")
    maximum = _changed(unit.full, unit.changes, "health") + unit.bonus
    if maximum != unit.maximum:
        unit.life = unit.life + maximum - unit.maximum if maximum > unit.maximum else min(unit.life, maximum)
        unit.maximum, match.wounded = maximum, True


def _record(unit: DuelUnit, new: Change) -> None:
    changes = unit.changes
    if new.sets and not new.key:
        changes = tuple([change for change in changes if change.stat != new.stat])
    elif not (new.sets or new.key):
        # Lasting gains add up to one, so that a card that grows for ever stays quick to read.
        at = max((at for at, change in enumerate(changes) if change.stat == new.stat), default=-1)
        if at >= 0 and not (changes[at].key or changes[at].sets) and changes[at].amount * new.amount > 0:
            new = new._replace(amount=changes[at].amount + new.amount)
            changes = changes[:at] + changes[at + 1 :]
    unit.changes = (*changes, new)


def key_for(match: DuelState, span: timing.Span, expire: Callable[[DuelState, int], None]) -> int:
    """A key for whatever lasts for a span. `expire` is given it when the span ends."""
    if span == timing.FOR_GOOD:
        return 0
    key = match.next_serial()
    timing.at_end(match, span, None, expire, key)
    return key


def holders(match: DuelState, holds: Callable[[DuelUnit], bool]) -> Iterator[DuelUnit]:
    """The cards, in play or in a pile, of which something is true, ready to be changed."""
    things = [unit.id for unit in (*match.units.values(), *match.altered.values()) if holds(unit)]
    return filter(None, [editable(match, thing) for thing in things])


def _expire(match: DuelState, key: int) -> None:
    for unit in holders(match, lambda unit: any(change.key == key for change in unit.changes)):
        unit.changes = tuple([change for change in unit.changes if change.key != key])
        restate(match, unit)
        if unit.id in match.units:
            match.tell("A change to a stat of {0} ended.", unit.id, event="stat")


def change(
    match: DuelState, source: int, thing: int, stat: str, amount: int, span: timing.Span, sets: bool = False
) -> int:
    """Add to a stat, take from it (below 0) or set it, and give how far that moved it."""
    kind = match.cards[thing].type
    if stat == "durability" and kind != WEAPON:
        gear = match.units[thing].gear if thing in match.units else ()
        return change(match, source, gear[0], stat, amount, span, sets) if gear else 0
    before = match.read_stat(thing, stat)
    deed = "gain stat" if (amount > before if sets else amount > 0) else "lose stat"
    if not (amount or sets) or (deed in match.rules and standing.stopped(match, thing, deed, source, stat)):
        return 0
    event = Happening(deed, source, thing, match.active, stat, abs(amount))
    if amount > 0 and not sets and "modify gain stat" in match.rules:
        amount = events.modified_amount(match, event)
    unit = editable(match, thing)
    if unit is None:
        return 0
    _apply(match, unit, "health" if stat == "durability" else stat, amount, span, sets)
    now = match.read_stat(thing, stat)
    if thing in match.units and now != before:
        sentence = "The {stat} of {0} went from {before} to {now}."
        match.tell(sentence, thing, stat=match.stat_name(stat), before=before, now=now, event="stat")
        if deed in match.heard:
            events.announce(match, event._replace(amount=abs(now - before)))
    return abs(now - before)


def _apply(match: DuelState, unit: DuelUnit, stat: str, amount: int, span: timing.Span, sets: bool) -> None:
    is_spent = amount < 0 and stat == "health" and unit.card.type in (LEADER, WEAPON)
    if stat == "armor":
        before, unit.armor = unit.armor, max(0, min(LARGEST, amount if sets else unit.armor + amount))
        timing.at_end(match, span, unit.id, _shed_armor, unit.id, unit.armor - before)
    elif stat == "maximum":
        life = unit.life
        _record(unit, Change(key_for(match, span, _expire), "health", amount, sets))
        restate(match, unit)
        unit.life = min(life, unit.maximum)
    elif stat == REMAINING or is_spent:
        life = amount if sets else unit.life + amount
        if sets and life > unit.maximum:
            _record(unit, Change(0, "health", life - unit.maximum))
            restate(match, unit)
        unit.life, match.wounded = min(life, unit.maximum), True
    else:
        _record(unit, Change(key_for(match, span, _expire), stat, amount, sets))
        restate(match, unit)
        if sets and stat == "health":
            unit.life = unit.maximum


def _shed_armor(match: DuelState, thing: int, gained: int) -> None:
    if thing in match.units:
        match.units[thing].armor = max(0, match.units[thing].armor - gained)


def _is_upheld(match: DuelState, entries: tuple[Standing, ...]) -> bool:
    """Steady bonuses come out the same while the same cards are in play, and the same conditions hold."""
    first, second = match.seats[0].board, match.seats[1].board
    now: list[object] = [entries, first, second, match.units[first[0]].gear, match.units[second[0]].gear]
    if match.statuses_about:
        now.append(list(map(_STATUSES, map(match.units.get, first + second))))
    is_steady = match.rules.keys().isdisjoint(_UNSETTLING)
    for entry in entries:
        ability = entry.run.ability
        if not (is_steady and type(ability) is DuelAbility and ability.steady):
            match.boosted_for = None
            return False
        if condition := ability.part.condition:  # type: ignore[union-attr]
            now.append(reading.is_true(match, entry.run, condition))
    before, match.boosted_for = match.boosted_for, now
    return now == before


def uphold(match: DuelState) -> None:
    """Bring every card in play in line with the `stat bonus` rules that cover it now."""
    units, entries = match.units, match.rules.get("stat bonus", ())
    if _is_upheld(match, entries):
        return
    for unit in units.values():
        unit.aura = 0
    health: dict[int, int] = {}
    # Health first, since a bonus to attack may hang on damage.
    for entry in entries:
        if entry.rule.stat in ("health", "durability"):
            for unit, size in _covered(match, entry):
                base = _changed(unit.full, unit.changes, "health") if entry.rule.base else 0
                health[unit.id] = health.get(unit.id, 0) + size - base
    for unit in units.values():
        if unit.bonus != health.get(unit.id, 0):
            unit.bonus = health.get(unit.id, 0)
            restate(match, unit)
            match.boosted_for = None
    for entry in entries:
        if entry.rule.stat == "attack":
            for unit, size in _covered(match, entry):
                unit.aura += size - unit.attack if entry.rule.base else size
    match.boosted = bool(entries)


def _covered(match: DuelState, entry: Standing) -> Sequence[tuple[DuelUnit, int]]:
    if not standing.is_live(match, entry):
        return ()
    size = standing.signed_amount(match, entry)
    return [
        (match.units[thing], size)
        for thing in reading.select(match, entry.run, entry.rule.who)
        if thing in match.units and not standing.is_proof(match, thing, entry.run.source, size > 0)
    ]


def cost(match: DuelState, thing: int, paying: bool = False) -> int:
    """What a card costs: as printed, then its changes, then in a pile other cards' rules and its own."""
    printed = match.prints[thing]
    total, text = printed.cost, printed.text
    if (altered := match.altered.get(thing)) is not None:
        total, text = _changed(total, altered.changes, "cost"), altered.text
    if (text.costs or "cost bonus" in match.rules) and match.zones[thing] in _HELD:
        own = [_own_rule(match, thing, clause) for clause in text.costs if match.zones[thing] == "hand"]
        for entry in (*match.rules.get("cost bonus", ()), *own):
            if _reaches(match, entry, thing):
                total = _repriced(match, entry, total)
                if paying:
                    standing.used(match, entry)
    return total if total > 0 else 0


def _reaches(match: DuelState, entry: Standing, thing: int) -> bool:
    """Whether a rule covers a card in a pile. One on the cards of a pile doesn't reach those of another."""
    who = entry.rule.who
    return (type(who) is not Cards or who.zone == match.zones[thing]) and standing.is_live(
        match, entry, thing
    )


def bonus_in_pile(match: DuelState, unit: DuelUnit, stat: str) -> int:
    """What standing rules add to the attack or health of a card for as long as it is in a hand or a deck."""
    if match.zones[unit.id] not in _HELD:
        return 0
    return sum(
        standing.signed_amount(match, entry)
        - entry.rule.base * (unit.attack if stat == "attack" else unit.life)
        for entry in match.rules.get("stat bonus", ())
        if entry.rule.stat == stat and type(entry.rule.who) is Cards and _reaches(match, entry, unit.id)
    )


def _own_rule(match: DuelState, thing: int, clause: Clause) -> Standing:
    return Standing(clause.key, clause.rule, Run(thing, match.owners[thing], clause.ability), -1 - thing)


def _repriced(match: DuelState, entry: Standing, total: int) -> int:
    size, rule = standing.signed_amount(match, entry), entry.rule
    if rule.base:
        return abs(size)
    return total + size if rule.minimum is None else max(total + size, min(total, rule.minimum.value))
