"""Cards in play: entering, standing in a row, changing sides and dying."""

from operator import attrgetter

from cardwright.effects.expressions import Cards
from cardwright.engine import events, standing, timing, zones
from cardwright.engine.duel import changes, gifts
from cardwright.engine.duel.state import DuelState, DuelUnit
from cardwright.engine.duel.texts import LEADER, SPELL, UNIT, WEAPON
from cardwright.engine.state import Unit

_BORN = attrgetter("born")


def has_room(match: DuelState, player: int) -> bool:
    return len(match.seats[player].board) <= match.settings["board_size"]


def may_equip(match: DuelState, player: int) -> bool:
    return "be equipped" not in match.rules or not standing.restriction(
        match, match.leader(player).id, "be equipped"
    )


def set_owner(match: DuelState, thing: int, player: int) -> None:
    if match.owners[thing] != player:
        match.owners = [*match.owners[:thing], player, *match.owners[thing + 1 :]]
        wake(match, thing)


def wake(match: DuelState, thing: int) -> None:
    """Put in force, for its owner, what a card does from a hand or a deck."""
    clauses = match.prints[thing].text.dormant
    if clauses or match.dormant:
        unit = DuelUnit(thing, match.cards[thing], match.owners[thing], 0, 0)
        others = [entry for entry in match.dormant if entry.run.source != thing]
        match.dormant = (*others, *gifts.entries_of(match, unit, clauses))
        standing.reindex(match)


def stand(match: DuelState, unit: DuelUnit, beside: Unit | None) -> None:
    """Put a unit in its player's row: to the right of another or of where that stood, or else at the end.

    Slots only order the row. Those who have left it keep theirs, so their neighbours can be found.
    """
    seat, unit.slot = match.seats[unit.player], match.next_serial()
    if beside is None:
        seat.board += (unit.id,)
        return
    left = beside.slot
    place = sum(match.units[thing].slot <= left for thing in seat.board)
    for thing in seat.board[place:]:
        match.units[thing].slot += 1
    for thing, old in match.gone.items():
        if old.player == unit.player and old.slot > left:
            match.gone[thing] = moved = old.copy()
            moved.slot += 1
    unit.slot, seat.board = left + 1, (*seat.board[:place], unit.id, *seat.board[place:])


def left_of(match: DuelState, player: int, place: int | None) -> DuelUnit | None:
    """Who stands before a place from 1: the leader, for the first. None for the right end."""
    row = match.seats[player].board
    return None if place is None or place >= len(row) else match.units[row[place - 1]]


def in_row(match: DuelState, thing: int, player: int) -> DuelUnit | None:
    """A unit as it stands or last stood, if that is in this player's row."""
    unit = match.last_seen(thing)
    return unit if unit is not None and unit.player == player and unit.card.type == UNIT else None


def is_next_to(match: DuelState, unit: Unit, other: Unit) -> bool:
    if unit.id == other.id or unit.player != other.player or not unit.card.type == other.card.type == UNIT:
        return False
    low, high = sorted((unit.slot, other.slot))
    return not any(low < match.units[thing].slot < high for thing in match.row(unit.player))


def enter(match: DuelState, thing: int, player: int, beside: Unit | None = None) -> DuelUnit:
    """Put a card into play, with what it gained in a hand or a deck. No event, and no look at the room."""
    card = match.cards[thing]
    if card.type == WEAPON and (old := match.weapon(player)) is not None:
        zones.destroy(match, (old.id,))
        if old.id in match.units:
            zones.erase(match, old.id)
    zones.lift(match, thing)
    if match.owners[thing] != player:
        set_owner(match, thing, player)
    match.zones[thing] = "play"
    match.units[thing] = unit = DuelUnit(thing, card, player, 0, match.turn)
    unit.born = match.next_serial()
    if card.type == UNIT:
        stand(match, unit, beside)
    elif card.type == LEADER:
        unit.life = unit.maximum = unit.full = unit.full or match.settings["starting_health"]
        match.seats[player].leader, match.seats[player].board = thing, (thing, *match.seats[player].board)
    elif card.type == WEAPON:
        leader = match.leader(player)
        unit.bearer, leader.gear = leader.id, (thing,)
    else:
        unit.bearer = thing
    start_afresh(match, unit)
    if thing in match.perished:
        match.perished -= {thing}
    if match.applied:
        zones.release(match, thing, match.applied)
    match.wounded = match.wounded or unit.life <= 0
    if (held := changes.forget(match, thing)) is not None:
        take_after(match, unit, held)
    elif unit.text.rules or _may_be_given(match, unit):
        unit.standing = gifts.entries_of(match, unit, unit.text.rules)
        standing.index_newest(match, unit.standing)
    return unit


def _may_be_given(match: DuelState, unit: DuelUnit) -> bool:
    """Whether a standing rule could give it abilities. Few are meant for spells."""
    givers = match.rules.get("bestow")
    return bool(givers) and (unit.card.type != SPELL or any(type(e.rule.who) is Cards for e in givers or ()))


def start_afresh(match: DuelState, unit: DuelUnit) -> None:
    """A card that has come into play has all the uses of its abilities."""
    for ability in unit.text.limited:
        match.counts.pop((unit.id, ability), None)
    if unit.text.powers:
        match.powered = tuple([t for t in match.units if t in match.powered or t == unit.id])


def take_after(match: DuelState, unit: DuelUnit, model: DuelUnit) -> None:
    """Give a card that has just entered play the changes and the damage of another."""
    unit.changes = tuple([change for change in model.changes if change.stat != "cost"])
    unit.gifts, unit.silenced, unit.scars = model.gifts, model.silenced, model.scars
    unit.statuses, unit.counters = model.statuses, model.counters
    changes.restate(match, unit)
    unit.life, match.wounded = unit.maximum - (model.maximum - model.life), True
    gifts.rewrite(match, unit)


def announce_arrival(match: DuelState, unit: DuelUnit) -> None:
    """A played unit counts as summoned too."""
    if unit.card.type == UNIT and "summon" in match.heard:
        events.emit(match, "summon", None, unit.id, player=unit.player)
    elif unit.card.type == WEAPON:
        events.emit(match, "equip", unit.id, unit.bearer, player=unit.player)
    if "enter" in match.heard:
        events.emit(match, "enter", None, unit.id, player=unit.player)


def hand_over(match: DuelState, unit: DuelUnit, player: int, borrowed: bool = False) -> None:
    """Give a unit or a relic to the other player. A unit needs room."""
    seat = match.seats[unit.player]
    unit.player, unit.entered, unit.attacks, unit.borrowed = player, match.turn, 0, borrowed
    if unit.card.type == UNIT:
        seat.board = tuple([thing for thing in seat.board if thing != unit.id])
        stand(match, unit, None)
    set_owner(match, unit.id, player)
    gifts.rewrite(match, unit)
    match.boosted_for = None
    match.tell("{player} took control of {0}.", unit.id, player=player, event="control")


def give_back(match: DuelState, thing: int, player: int) -> None:
    """A borrowed unit that finds its side full is destroyed."""
    unit = match.units[thing]
    if unit.card.type != UNIT or has_room(match, player):
        hand_over(match, unit, player)
    else:
        unit.doomed = match.wounded = True


def cancel_loans(match: DuelState, thing: int) -> None:
    match.timers = tuple([timer for timer in match.timers if not (timer.is_loan and timer.subject == thing)])


def put_away(match: DuelState, spell: int) -> None:
    """A spell that is done goes to the discard pile, which is no discarding."""
    unit = match.units.pop(spell)
    zones.put(match, spell, "removed" if unit.card.token else "discard")
    if unit.standing or _may_be_given(match, unit):
        standing.reindex(match)
    timing.card_left(match, spell)


def is_dying(unit: DuelUnit) -> bool:
    return unit.doomed or (unit.life <= 0 and unit.bearer != unit.id)


def bury_the_dead(match: DuelState) -> bool:
    """Have all who are dying die together, oldest first, and say whether there were any.

    A leader stays where it is, past healing, until the match is judged.
    """
    match.wounded = False
    dying = [u for u in match.units.values() if (u.life <= 0 and u.bearer != u.id) or u.doomed]
    if not dying:
        return False
    dead, changed = [], False
    for unit in sorted(dying, key=_BORN):
        if unit.id in match.perished or unit.reprieved:
            continue
        changed = True
        if "die" in match.rules and standing.cheats_death(match, unit.id, ()):
            spare(match, unit)
        elif unit.card.type != LEADER:
            dead.append(unit.id)
        else:
            _fall(match, unit)
    zones.destroy(match, dead)
    return changed


def spare(match: DuelState, unit: DuelUnit) -> None:
    if unit.maximum < 1:
        changes.change(match, unit.id, unit.id, changes.REMAINING, 1, timing.FOR_GOOD, sets=True)
    unit.life, unit.doomed = max(1, unit.life), False


def _fall(match: DuelState, leader: DuelUnit) -> None:
    death = events.acting(match, "death", leader.last_hit and leader.last_hit.actor, leader.id)
    declined, done = (_after_reprieve, (leader.id, True)), (_after_reprieve, (leader.id, False))
    if "instead death" in match.rules and events.replaced(match, death, declined, done):
        leader.reprieved, leader.doomed = True, False
    else:
        match.perished |= {leader.id}


def _after_reprieve(match: DuelState, thing: int, declined: bool) -> None:
    leader = match.units[thing]
    leader.reprieved = False
    if declined or is_dying(leader):
        match.perished |= {thing}
