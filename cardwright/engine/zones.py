"""Moving things: between piles, into play and out of it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from operator import attrgetter

from cardwright.effects.expressions import This
from cardwright.engine import events, standing, timing
from cardwright.engine.match import Match
from cardwright.engine.state import Happening, Standing, Unit

_SLOT, _ID = attrgetter("slot"), attrgetter("id")


def lift(match: Match, thing: int) -> None:
    """Take a thing that is not in play out of its pile, or wherever else it lies."""
    zone = match.zones[thing]
    if zone in match.piles:
        owner = match.owners[thing]
        pile = match.seats[owner].piles[zone]
        (pile if thing in pile else match.seats[1 - owner].piles[zone]).remove(thing)
        if match.gone:
            match.gone.pop(thing, None)
    elif zone != "play":
        match.detach(thing)


def put(match: Match, thing: int, zone: str, player: int | None = None) -> None:
    """Move a thing that is not in play to the bottom of a pile: its owner's, by default. No event."""
    lift(match, thing)
    match.zones[thing] = zone
    match.seats[match.owners[thing] if player is None else player].piles[zone].append(thing)


def recycle(match: Match, thing: int) -> None:
    """Put a thing that is not in play under its owner's deck."""
    if match.cards[thing].token:
        _vanish(match, thing)
        return
    put(match, thing, match.home(thing))
    if "recycle" in match.heard:
        events.emit(match, "recycle", None, thing, player=match.owners[thing])


def discard(match: Match, thing: int, sentence: str) -> None:
    """Put a thing that is not in play in its owner's discard pile. No event."""
    if match.cards[thing].token:
        _vanish(match, thing)
    else:
        put(match, thing, "discard")
        match.tell(sentence, thing, event="move")


def bury(match: Match, thing: int) -> None:
    """Put away a card that has been destroyed, and is off the board by now. No event."""
    if match.log is not None:
        match.tell("{0} was destroyed.", thing, event="death")
    if match.cards[thing].token:
        _vanish(match, thing)
    else:
        put(match, thing, "discard")
    match.perished |= {thing}


def _vanish(match: Match, token: int) -> None:
    put(match, token, "removed")
    match.tell("{0} was a token, and left the game.", token, event="move")


def send(match: Match, things: Sequence[int], to: str) -> list[int]:
    """Move things from anywhere to their owners' `hand`, `bottom`, `top`, `shuffled`, `discard` or `removed`.

    A leader stays, and a thing of another deck goes only to that. Gives the things that moved.
    """
    leaders = (match.seats[0].leader, match.seats[1].leader)
    moving = [thing for thing in things if thing not in leaders]
    departed = withdraw(match, [thing for thing in moving if thing in match.units])
    left_play = [thing for thing in moving if match.zones[thing] == "play"]
    notices = []
    for thing in reversed(moving) if to == "top" else moving:
        home, owner, was = match.home(thing), match.owners[thing], match.zones[thing]
        where = to if to in ("top", "shuffled") or home == "deck" else "bottom"
        if where in ("bottom", "discard") and match.cards[thing].token:
            _vanish(match, thing)
            continue
        put(match, thing, where if where in ("hand", "discard", "removed") else home)
        pile = match.seats[owner].piles[match.zones[thing]]
        if where == "top":
            pile.insert(0, pile.pop())
        elif where == "shuffled":
            match.chance.shuffle(pile)
        match.tell_of_card(SENT[where], thing, was)
        if where in ("bottom", "discard"):
            notices.append(Happening("recycle" if where == "bottom" else "discard", None, thing, owner))
    notices += [Happening("leave", None, thing, match.active) for thing in left_play]
    see_off(match, left_play, notices, departed)
    return moving


SENT = {
    "hand": "{0} went to its owner's hand.",
    "bottom": "{0} was recycled.",
    "top": "{0} went on top of its deck.",
    "shuffled": "{0} was shuffled into its deck.",
    "discard": "{0} was discarded.",
    "removed": "{0} was removed from the game.",
}


def enter(match: Match, thing: int, player: int, slot: int, bearer: int | None = None) -> Unit:
    """Put a card that is not in play into play, as printed: as a fighter, or on a bearer. No event."""
    lift(match, thing)
    card = match.cards[thing]
    match.zones[thing] = "play"
    match.units[thing] = unit = match.unit_type(thing, card, player, slot, match.turn)
    match.wounded = match.wounded or card.life <= 0
    for ability in card.abilities:
        if ability.limit is not None and ability.limit.per != "match":
            match.counts.pop((thing, ability), None)
    if match.applied:
        release(match, thing, match.applied)
    if bearer is None:
        line_up(match, player)
    else:
        unit.bearer = bearer
        match.units[bearer].gear += (thing,)
    if card.abilities:
        unit.standing = standing.printed_rules(match, thing, player)
    if unit.standing or "bestow" in match.rules:
        standing.index_newest(match, unit.standing)
    return unit


def release(match: Match, thing: int, entries: Iterable[Standing]) -> int:
    """Free a card from the applied rules that were aimed at it, and say how many there were."""
    changed: dict[int, Standing | None] = {}
    for entry in entries:
        if entry.run.source == thing and isinstance(getattr(entry.rule, "who", None), This):
            changed[entry.serial] = None
        elif any(isinstance(value, tuple) and thing in value for value in entry.run.vars.values()):
            run = entry.run.copy()
            for var, value in entry.run.vars.items():
                if isinstance(value, tuple) and thing in value:
                    run.vars[var] = tuple(other for other in value if other != thing)
            changed[entry.serial] = replace(entry, run=run)
    if changed:
        match.applied = tuple(filter(None, (changed.get(entry.serial, entry) for entry in match.applied)))
        standing.reindex(match)
    return len(changed)


def line_up(match: Match, player: int) -> None:
    """Put a player's board in order again, after a unit's `slot` has changed."""
    fighters = [unit for unit in match.units.values() if unit.player == player and unit.bearer is None]
    fighters.sort(key=_SLOT)
    match.seats[player].board = tuple(map(_ID, fighters))


def hand_over(match: Match, unit: Unit, player: int, slot: int) -> None:
    """Give a fighter, with what it carries, to a player. It counts as newly arrived."""
    for part in (unit, *(match.units[item] for item in unit.gear)):
        part.player, part.slot, part.entered = player, slot, match.turn
        part.standing = standing.printed_rules(match, part.id, player)
        part.standing += standing.status_rules(match, part, *part.statuses)
    line_up(match, 0)
    line_up(match, 1)
    standing.reindex(match)
    match.tell("{player} took control of {0}.", unit.id, player=player, event="control")


def rehang(match: Match, item: Unit, bearer: Unit) -> None:
    """Move a Weapon or an item that is in play to another bearer, as it is."""
    if item.bearer is not None:
        old = match.units[item.bearer]
        old.gear = tuple(thing for thing in old.gear if thing != item.id)
    bearer.gear += (item.id,)
    item.bearer, item.player = bearer.id, bearer.player
    item.standing = standing.printed_rules(match, item.id, item.player)
    standing.reindex(match)


def destroy(match: Match, things: Sequence[int], killer: int | None = None) -> None:
    """Have units in play die together, unless a rule has something happen instead.

    With no `killer`, each died of its last hit, if it had one.
    """
    deaths = []
    for thing in things:
        unit = match.units[thing]
        if unit.reprieved:
            continue
        if killer is None and unit.last_hit is not None and (unit.life <= 0 or unit.doomed):
            death = unit.last_hit._replace(kind="death", target=thing, detail=None)
        else:
            death = events.acting(match, "death", killer, thing)
        if "instead death" in match.rules and events.replaced(
            match, death, (_after_reprieve, (death, True)), (_after_reprieve, (death, False))
        ):
            unit.reprieved, unit.doomed = True, False
        else:
            deaths.append(death)
    if deaths:
        _bury(match, deaths)


def _after_reprieve(match: Match, death: Happening, declined: bool) -> None:
    unit = None if death.target is None else match.units.get(death.target)
    if unit is not None and unit.reprieved:
        unit.reprieved, match.wounded = False, True
        if declined or (unit.life <= 0 and unit.card.life > 0):
            _bury(match, [death])


def _bury(match: Match, deaths: Sequence[Happening]) -> None:
    dead = [death.target for death in deaths if death.target is not None]
    departed = withdraw(match, dead)
    for thing in dead:
        bury(match, thing)
    left = [Happening("leave", None, t, match.active) for t in dead] if "leave" in match.heard else []
    see_off(match, dead, [*deaths, *left], departed)


def erase(match: Match, thing: int) -> None:
    """Take a unit out of the game unannounced. What it carries goes as when it leaves play."""
    departed = withdraw(match, (thing,))
    put(match, thing, "removed")
    see_off(match, (thing,), (), [entry for entry in departed if entry.run.source != thing])


def withdraw(match: Match, things: Sequence[int]) -> list[Standing]:
    """Take units and their gear off the board, and give their triggers. `see_off` finishes the job."""
    departed: list[Standing] = []
    if not things:
        return departed
    for thing in dict.fromkeys([part for t in things for part in (t, *match.units[t].gear)]):
        match.gone[thing] = unit = match.units.pop(thing)
        departed += unit.standing
        if "bestow" in match.rules:
            departed += [
                e for held in match.rules.values() for e in held if e.giver and e.run.source == thing
            ]
        if unit.bearer is None:
            seat = match.seats[unit.player]
            seat.board = tuple([other for other in seat.board if other != thing])
        elif (bearer := match.units.get(unit.bearer)) is not None and unit.bearer not in things:
            bearer.gear = tuple([other for other in bearer.gear if other != thing])
    if departed:
        standing.reindex(match)
    return departed


def see_off(
    match: Match, things: Sequence[int], notices: Sequence[Happening], departed: Sequence[Standing]
) -> None:
    """Announce what has happened, and only then strip the units that left of what they carry."""
    for notice in notices:
        events.announce(match, notice, (), departed)
    for thing in things:
        unit = match.gone[thing]
        match.strip(unit)
        for item in unit.gear:
            if match.zones[item] == "play":
                recycled = match.recycles_gear
                if match.cards[item].token:
                    _vanish(match, item)
                    kinds: tuple[str, ...] = ("leave",)
                else:
                    put(match, item, "deck" if recycled else "discard")
                    match.tell(SENT["bottom" if recycled else "discard"], item, event="move")
                    kinds = ("recycle" if recycled else "discard", "leave")
                for kind in kinds:
                    events.announce(match, Happening(kind, None, item, match.owners[item]), (), departed)
                timing.card_left(match, item)
        timing.card_left(match, thing)


def draw(match: Match, player: int, count: int = 1) -> list[int]:
    """Draw cards, as far as the deck and the standing rules allow."""
    drawn: list[int] = []
    if "no draw" in match.rules and (rule := standing.player_restriction(match, player, "draw")):
        standing.used(match, rule)
        match.tell("{0} stopped a draw.", rule.run.source)
        return drawn
    if "modify draw" in match.rules:
        count = events.modified_amount(match, Happening("draw", player=player, amount=count))
    piles = match.seats[player].piles
    while len(drawn) < count and (piles["deck"] or match.restock(player)):
        thing = piles["deck"][0]
        put(match, thing, "hand")
        drawn.append(thing)
        if match.log is not None:
            match.tell_privately(player, "{player} drew {0}.", "{player} drew a card.", thing, event="draw")
        if "draw" in match.heard:
            events.emit(match, "draw", None, thing, player=player)
    return drawn
