"""Damage, healing and other changes to stats."""

from collections.abc import Sequence

from cardwright.engine import boosts, events, standing, timing
from cardwright.engine.match import Match
from cardwright.engine.state import Happening, Unit


def hit(
    match: Match,
    dealer: int | None,
    victim: int,
    amount: int,
    causes: tuple[str, ...],
    materials: tuple[str, ...] = (),
) -> Happening:
    """Proposed damage. `true`, `lethal` and `piercing` (it ignores immunities) go among its causes."""
    unit = None if dealer is None else match.last_seen(dealer)
    actor, via = (dealer, None) if unit is None or unit.bearer is None else (unit.bearer, dealer)
    return Happening("damage", actor, victim, match.active, None, amount, causes, materials, via)


def deal(match: Match, blow: Happening, factor: int = 1) -> int:
    """Deal one hit to one unit, and give the damage done. Nothing dies of it until the game says so."""
    landing = proposed(match, blow, factor)
    return 0 if landing is None else land(match, landing)


def carry_over(match: Match, blow: Happening, victims: Sequence[int], factor: int = 1) -> int:
    """Run one amount through some units: what is more than enough to kill each goes on to the next."""
    left, total = blow.amount, 0
    increases: set[int] = set()
    for place, victim in enumerate(victims, 1):
        if victim not in match.units:
            continue
        landing = proposed(match, blow._replace(target=victim, amount=left), factor, increases)
        if landing is None:
            break
        enough = max(0, match.stat(victim, "life" if "true" in landing.causes else "strength"))
        share = landing.amount if place == len(victims) else min(enough, landing.amount)
        if share and not land(match, landing._replace(amount=share)):
            break
        left, total, factor = landing.amount - share, total + share, 1
        if not left:
            break
    return total


def proposed(
    match: Match, blow: Happening, factor: int = 1, increases: set[int] | None = None
) -> Happening | None:
    """A hit after immunities and standing rules; None if nothing is left of it."""
    unit = None if blow.target is None else match.units.get(blow.target)
    if unit is not None and unit.bearer is not None:
        unit = match.units[unit.bearer]
        blow = blow._replace(target=unit.id)
    if unit is None or blow.amount <= 0:
        return None
    if (blow.materials or "immunity" in match.rules) and standing.is_immune(
        match, unit.id, blow.actor, blow.causes, blow.materials
    ):
        match.tell("{0} was immune to the damage.", unit.id)
        return None
    factor *= match.damage_factor(blow)
    if factor != 1 or "modify damage" in match.rules:
        blow = events.modified(match, blow, factor, increases)
    if blow.amount <= 0:
        return None
    if "instead damage" in match.rules and events.replaced(match, blow, (_land_after_all, (blow,))):
        return None
    return blow


def _land_after_all(match: Match, blow: Happening) -> None:
    land(match, blow)


def land(match: Match, blow: Happening) -> int:
    """Commit a `proposed` hit."""
    unit = None if blow.target is None else match.units.get(blow.target)
    if unit is None or match.negates(blow):
        return 0
    foreseen = events.foresee(match, blow) if "damage" in match.heard else ()
    to_armor = 0 if "true" in blow.causes else min(unit.armor, blow.amount)
    to_life = blow.amount - to_armor
    if not match.stats_go_negative:
        to_life = min(to_life, unit.life)
    was_safe = unit.life > 0 and not unit.doomed
    unit.armor -= to_armor
    unit.life -= to_life
    unit.excess = blow.amount - to_armor - to_life
    match.wounded = True
    if unit.boosts:
        boosts.wear(unit, "armor", to_armor)
        boosts.wear(unit, "life", to_life)
    if "unhealable" in blow.causes or "unhealable this turn" in blow.causes:
        unit.scars += ((to_life, None if "unhealable" in blow.causes else match.turn),)
    if "lethal" in blow.causes and not unit.doomed:
        unit.doomed, unit.last_hit = True, blow
    elif was_safe and unit.life <= 0:
        unit.last_hit = blow
    if match.log is not None:
        _tell_of(match, unit, blow)
    if "damage" in match.heard:
        events.announce(match, blow, foreseen)
    if "lose stat" in match.heard:
        for stat, loss in (("armor", to_armor), (match.life_stat, to_life)):
            if loss:
                events.announce(match, blow._replace(kind="lose stat", detail=stat, amount=loss))
    match.after_damage(blow)
    return blow.amount


def _tell_of(match: Match, unit: Unit, blow: Happening) -> None:
    kind = "".join(f"{word} " for word in ("True", "lethal") if word.lower() in blow.causes)
    source = blow.causes[0].title() if blow.actor is None else match.name(blow.actor)
    left = f"{unit.life} {match.stat_name(match.life_stat)}"
    if unit.armor or unit.card.armor:
        left = f"{unit.armor} Armor and {left}"
    sentence = "{source} dealt {size} {kind}damage to {0}, leaving {left}."
    things = (unit.id,) if blow.actor is None else (unit.id, blow.actor)
    match.tell(sentence, *things, source=source, size=blow.amount, kind=kind, left=left, event="damage")


def heal(match: Match, healer: int | None, thing: int, stat: str, size: int, cause: str) -> int:
    """Restore a stat, up to its maximum or its printed value, and give how much was restored."""
    unit = match.stat_holder(match.units[thing], stat) if thing in match.units else None
    field = boosts.field_of(stat)
    if unit is None or size <= 0 or _missing(match, unit, field) <= 0 or not match.may_gain(unit, stat):
        return 0
    if standing.stopped(match, unit.id, "gain stat", healer, stat):
        return 0
    event = events.acting(match, "heal", healer, unit.id, stat, size, (cause,))
    if stat == match.life_stat:
        if standing.stopped(match, unit.id, "be healed", healer, cause):
            return 0
        event = events.modified(match, event)
        if event.amount <= 0 or events.replaced(match, event, (_restore, (event,))):
            return 0
    before = _missing(match, unit, field)
    _restore(match, event)
    return before - _missing(match, unit, field)


def _missing(match: Match, unit: Unit, field: str) -> int:
    """As much as could be restored."""
    full: int = unit.maximum if field == "life" else getattr(unit.card, field)
    if unit.scars and field == "life":
        full -= sum(amount for amount, turn in unit.scars if turn in (None, match.turn))
    return full - int(getattr(unit, field))


def _restore(match: Match, event: Happening) -> None:
    unit, stat = None if event.target is None else match.units.get(event.target), event.detail or ""
    field = boosts.field_of(stat)
    if unit is None or (size := min(event.amount, _missing(match, unit, field))) <= 0:
        return
    foreseen = events.foresee(match, event)
    setattr(unit, field, getattr(unit, field) + size)
    sentence = "{0} got back {size} {stat}, and now has {now}."
    match.tell(
        sentence, unit.id, size=size, stat=match.stat_name(stat), now=getattr(unit, field), event="heal"
    )
    kind = "heal" if stat == match.life_stat else "gain stat"
    events.announce(match, event._replace(kind=kind, amount=size), foreseen)


def change_stat(
    match: Match, source: int | None, thing: int, stat: str, change: int, span: timing.Span = timing.FOR_GOOD
) -> int:
    """Raise or lower (below 0) a stat for a span, and give the size of the real change."""
    target = match.units.get(thing)
    unit = None if target is None else match.stat_holder(target, stat)
    if target is None or unit is None or not change:
        return 0
    kind = "gain stat" if change > 0 else "lose stat"
    if change > 0 and not match.may_gain(unit, stat):
        return 0
    if kind in match.rules and any(standing.stopped(match, t, kind, source, stat) for t in {thing, unit.id}):
        return 0
    # A Hero's Attack is kept on its Weapon, but it is the Hero that gains it.
    subject = unit.bearer if stat == "attack" and unit.bearer is not None else unit.id
    event = events.acting(match, kind, source, subject, stat, abs(change))
    if change > 0 and "modify gain stat" in match.rules:
        change = events.modified_amount(match, event)
    key = None
    if span != timing.FOR_GOOD:
        match.serial += 1
        key = match.serial
        timing.at_end(match, span, unit.id, boosts.take_back, unit.id, key)
    was_safe = unit.life > 0
    size = abs(boosts.shift(match, unit, boosts.field_of(stat), change, key, span[0]))
    if was_safe and unit.life <= 0:
        unit.last_hit = event
    if size:
        if match.log is not None:
            verb, name, now = (
                "gained" if change > 0 else "lost",
                match.stat_name(stat),
                match.stat(subject, stat),
            )
            match.tell(
                "{0} {verb} {size} {name}, and now has {now}.",
                subject,
                verb=verb,
                size=size,
                name=name,
                now=now,
                event="stat",
            )
        if kind in match.heard:
            events.announce(match, event._replace(amount=size))
    return size
