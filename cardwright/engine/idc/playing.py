"""Playing cards: the turn's compulsory one, and those that an effect plays, summons, equips or steals."""

from cardwright.effects import steps as s
from cardwright.effects.abilities import Triggered
from cardwright.effects.expressions import InPhase, Units
from cardwright.engine import (
    choosing,
    counters,
    events,
    reading,
    resolving,
    standing,
    status_verbs,
    timing,
    verbs,
    zones,
)
from cardwright.engine.cards import CardAbility
from cardwright.engine.decisions import Move, known_move
from cardwright.engine.idc import tokens
from cardwright.engine.idc.roles import GOD, ITEM, MINIONS
from cardwright.engine.idc.state import PLAY, RESOLVING, SPELL_PHASES, IdcState
from cardwright.engine.state import Run
from cardwright.engine.table import Verbs

VERBS = Verbs(verbs.CORE, status_verbs.VERBS, counters.VERBS, tokens.VERBS)

_OUT_OF_REACH = ("play", "removed", RESOLVING)


@VERBS.reads(InPhase)
def _in_phase(match: IdcState, run: Run, node: InPhase) -> bool:
    return match.phase in SPELL_PHASES and SPELL_PHASES.index(match.phase) + 1 in node.phases


def play_phase(match: IdcState, left: int = 1) -> None:
    """Ask for the next of the cards that the turn has left to play, if any can be played."""
    match.phase, player = PLAY, match.active
    hand = match.seats[player].piles["hand"]
    one_of_each = {match.cards[thing]: thing for thing in reversed(hand)}
    is_free, roles = "no play" not in match.rules, match.roles
    moves = [
        known_move("play", thing)
        for thing in reversed(one_of_each.values())
        if (is_free and roles[thing].is_plain) or not objection(match, thing, player)
    ]
    if moves:
        if left > 1:
            match.push(play_phase, left - 1)
        match.ask_move(player, "Play a card", tuple(moves), _play_from_hand)
    elif match.log is not None:
        shown = ", ".join(map(match.name, hand)) or "an empty hand"
        match.tell(
            "{player} had no card to play, and showed {shown}.", player=player, shown=shown, event="reveal"
        )


def _play_from_hand(match: IdcState, move: Move) -> None:
    assert move.card is not None
    match.push(resolving.settle)
    _play(match, move.card, match.active)


def objection(match: IdcState, thing: int, player: int) -> str | None:
    """The rule against playing a card just now, wherever it is played from."""
    card = match.cards[thing]
    if card.type == GOD:
        return "A god begins the match on the table, and is never played."
    if "no play" in match.rules and (rule := standing.player_restriction(match, player, "play", thing)):
        return f"{match.name(thing)} can't be played: {standing.blame(match, rule)}"
    for ability, terms in match.roles[thing].terms:
        run = Run(thing, player, ability)
        if not (reading.is_true(match, run, terms.condition) and resolving.can_do(match, run, terms.price)):
            return f'{match.name(thing)} can\'t be played: it says "{ability.text}"'
    if card.type != ITEM:
        return None
    if (now := (match.turn + 1) // 2) < match.settings["first_item_round"]:
        return f"Magic items can't be played in round {now}, by either player."
    role = match.roles[thing]
    if role.worn and not bearers(match, thing, player):
        return f"An item needs a legal bearer, and {match.name(thing)} has none."
    if not role.worn and _lacks_target(match, Run(thing, player, role.directions[0])):
        return f"An item that is used at once needs a legal first target, and {match.name(thing)} has none."
    return None


def _lacks_target(match: IdcState, run: Run) -> bool:
    """Whether a card's directions open with a target that nothing can be."""
    part = run.ability.part
    first = part.steps[0] if isinstance(part, Triggered) and part.steps else None
    if not isinstance(first, s.Choose) or first.pick != "chosen" or first.up_to:
        return False
    return not resolving.candidates(match, run, first)


def bearers(match: IdcState, item: int, player: int) -> list[int]:
    """Who may be given an item: the player's own minions, unless it says otherwise."""
    limits = match.roles[item].bearers
    found = match.minions(player)
    for place, (ability, who) in enumerate(limits):
        named = [t for t in reading.select(match, Run(item, player, ability), who) if t in match.units]
        if not (isinstance(who, Units) and who.side == "opponent"):
            named = [thing for thing in named if thing in match.seats[player].board]
        found = [thing for thing in named if place == 0 or thing in found]
    if "be equipped" not in match.rules:
        return found
    return [thing for thing in found if not standing.restriction(match, thing, "be equipped", item)]


def _play(match: IdcState, thing: int, player: int) -> None:
    prices = [(ability, terms.price) for ability, terms in match.roles[thing].terms if terms.price]
    if not prices:
        _play_paid(match, thing, player)
        return
    # Out of the hand first, so that it can't be its own price.
    zones.put(match, thing, RESOLVING)
    match.push(_play_paid, thing, player)
    for ability, price in reversed(prices):
        match.push(resolving.begin, Run(thing, player, ability), price)


def _play_paid(match: IdcState, thing: int, player: int) -> None:
    match.count_use(thing)
    if match.log is not None:
        match.tell("{player} played {0}.", thing, player=player, event="play")
    if match.cards[thing].type in MINIONS:
        _arrive(match, thing, player, "play")
    elif match.roles[thing].worn and not bearers(match, thing, player):
        # Its price took the last bearer.
        zones.discard(match, thing, "{0} went to the discard pile.")
    elif match.roles[thing].worn:
        prompt = f"Choose who carries {match.name(thing)}"
        match.ask(player, "thing", prompt, bearers(match, thing, player), _play_onto, thing, player)
    else:
        zones.put(match, thing, RESOLVING)
        match.push(_discard_used, thing)
        _follow_directions(match, thing, player)


def _arrive(match: IdcState, thing: int, player: int, how: str) -> None:
    zones.enter(match, thing, player, match.last_slot())
    events.emit(match, how, None, thing, player=player)
    events.emit(match, "enter", None, thing, player=player)


def _play_onto(match: IdcState, item: int, player: int, bearer: int) -> None:
    _equip(match, item, player, bearer)
    _follow_directions(match, item, player)


def _equip(match: IdcState, item: int, player: int, bearer: int) -> None:
    if item in match.units:
        zones.rehang(match, match.units[item], match.units[bearer])
    else:
        zones.enter(match, item, player, match.units[bearer].slot, bearer)
        events.emit(match, "enter", None, item, player=player)
    match.tell("{0} was equipped to {1}.", item, bearer, event="attach")
    events.emit(match, "equip", item, bearer, player=player)


def _follow_directions(match: IdcState, thing: int, player: int) -> None:
    events.emit(match, "play", None, thing, player=player)
    for ability in reversed(match.roles[thing].directions):
        match.push(_follow, thing, player, ability)


def _follow(match: IdcState, thing: int, player: int, ability: CardAbility) -> None:
    part, run = ability.part, Run(thing, player, ability)
    assert isinstance(part, Triggered)
    if not resolving.has_use_left(match, run) or not reading.is_true(match, run, part.condition):
        return
    if _lacks_target(match, run):
        match.tell("{0} had no target, and did nothing.", thing)
        return
    resolving.count_use(match, run)
    resolving.begin(match, run, part.steps, True)


def _discard_used(match: IdcState, thing: int) -> None:
    if match.zones[thing] == RESOLVING:
        zones.discard(match, thing, "{0} went to the discard pile.")


def _playable(match: IdcState, thing: int, player: int) -> bool:
    return match.zones[thing] not in _OUT_OF_REACH and not objection(match, thing, player)


@VERBS.runs(s.Choose)
def _choose(match: IdcState, run: Run, step: s.Choose) -> None:
    if run.player != match.active:
        step = match.roles[run.source].off_turn_choices.get((run.ability, step.var), step)
    choosing.choose(match, run, step)


@VERBS.can(s.Play)
def _can_play(match: IdcState, run: Run, step: s.Play) -> bool:
    return any(_playable(match, thing, run.player) for thing in reading.select(match, run, step.what))


@VERBS.runs(s.Play)
def _play_by_effect(match: IdcState, run: Run, step: s.Play) -> None:
    for thing in reversed(reading.select(match, run, step.what)):
        match.push(_play_if_able, thing, run.player)


def _play_if_able(match: IdcState, thing: int, player: int) -> None:
    if _playable(match, thing, player):
        _play(match, thing, player)
    else:
        match.tell_of_card("{0} could not be played.", thing)


def _summonable(match: IdcState, run: Run, step: s.Summon) -> list[int]:
    return [
        thing
        for thing in reading.select(match, run, step.what)
        if match.cards[thing].type in MINIONS
        and match.zones[thing] not in _OUT_OF_REACH
        and not standing.player_restriction(match, run.player, "summon", thing)
    ]


@VERBS.runs(s.Summon)
def _summon(match: IdcState, run: Run, step: s.Summon) -> None:
    for thing in _summonable(match, run, step):
        match.tell("{player} put {0} into play.", thing, player=run.player, event="summon")
        _arrive(match, thing, run.player, "summon")


def _fittings(match: IdcState, run: Run, step: s.Attach) -> list[tuple[int, int]]:
    """Each item that the step can move, with its new bearer."""
    unit = next(iter(verbs.in_play(match, run, step.to)), None)
    if unit is None or unit.bearer is not None:
        return []
    return [
        (item, unit.id)
        for item in reading.select(match, run, step.what)
        if match.roles[item].worn
        and match.zones[item] != "removed"
        and item not in unit.gear
        and (match.controller(item) == unit.player or not standing.restriction(match, item, "be stolen"))
        and (
            unit.id in bearers(match, item, unit.player) + bearers(match, item, 1 - unit.player)
            if match.roles[item].bearers
            else not standing.restriction(match, unit.id, "be equipped", item)
        )
    ]


@VERBS.runs(s.Attach)
def _attach(match: IdcState, run: Run, step: s.Attach) -> None:
    for item, bearer in _fittings(match, run, step):
        _equip(match, item, match.units[bearer].player, bearer)


def _stealable(match: IdcState, run: Run, step: s.TakeControl) -> list[int]:
    theirs = match.minions(1 - verbs.taker(run, step))
    wanted = [thing for thing in reading.select(match, run, step.what) if thing in theirs]
    return [thing for thing in wanted if not standing.restriction(match, thing, "be stolen")]


@VERBS.runs(s.TakeControl)
@verbs.lasting
def _take_control(match: IdcState, run: Run, step: s.TakeControl, span: timing.Span) -> None:
    for thing in standing.vulnerable(match, run, _stealable(match, run, step)):
        _hand_to(match, thing, verbs.taker(run, step))
        timing.lend(match, span, thing, _hand_to, 1 - verbs.taker(run, step))


def _hand_to(match: IdcState, thing: int, player: int) -> None:
    unit = match.units.get(thing)
    if unit is not None and unit.player != player:
        zones.hand_over(match, unit, player, match.last_slot())


def _in_combat(match: IdcState, run: Run, step: s.Withdraw) -> list[int]:
    things = reading.select(match, run, step.what)
    return [
        t
        for t in things
        if t in match.units and (match.in_state(t, "attacking") or match.in_state(t, "blocking"))
    ]


@VERBS.runs(s.Withdraw)
def _withdraw(match: IdcState, run: Run, step: s.Withdraw) -> None:
    for thing in _in_combat(match, run, step):
        if match.controller(thing) == run.player or standing.vulnerable(match, run, (thing,)):
            match.withdrawn |= {thing}
            match.tell("{0} was taken out of combat.", thing)


@VERBS.runs(s.Counter)
def _counter(match: IdcState, run: Run, step: s.Counter) -> None:
    if match.countered:
        match.countered = (*match.countered[:-1], True)


VERBS.can(s.Withdraw)(lambda match, run, step: bool(_in_combat(match, run, step)))
VERBS.can(s.Summon)(lambda match, run, step: bool(_summonable(match, run, step)))
VERBS.can(s.Attach)(lambda match, run, step: bool(_fittings(match, run, step)))
VERBS.can(s.TakeControl)(lambda match, run, step: bool(_stealable(match, run, step)))
