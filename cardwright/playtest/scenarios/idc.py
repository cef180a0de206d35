"""Positions and steps of the Iron Druid Chronicles card game."""

from copy import copy

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.wording import listed
from cardwright.engine import boosts, resolving, zones
from cardwright.engine.cards import blank_card
from cardwright.engine.decisions import Move, Refused
from cardwright.engine.idc import attacks, blocks, combat, spells, turn
from cardwright.engine.idc.roles import GOD, ITEM, MINIONS
from cardwright.engine.idc.state import (
    ATTACK,
    BLOCK,
    DAMAGE,
    FIRST_SPELLS,
    SECOND_SPELLS,
    SPELL_PHASES,
    THIRD_SPELLS,
    IdcState,
)
from cardwright.engine.state import Unit
from cardwright.playtest.scenarios import counters, statuses
from cardwright.playtest.scenarios import expectations as expect
from cardwright.playtest.scenarios.protocol import Failed, Fields, Game, Position, StepKind
from cardwright.playtest.scenarios.stage import Stage, entries, fault
from cardwright.sources.keys import Spellings, as_map, free_pairs
from cardwright.sources.nodes import Node, Scalar
from cardwright.sources.values import Choices, read_number

_UNIT = Spellings(
    {
        "card": (),
        "as": (),
        "health": ("hp", "life"),
        "items": ("item",),
        "weapon": (),
        "counters": (),
        "statuses": ("status",),
    }
)
_ITEM = Spellings(("card", "as", "counters"))
_PILES = ("hand", "deck", "discard")
_BLANK_GODS = [blank_card(name, GOD, attack=0, health=20) for name in ("your god", "the enemy god")]
_MAGIC = 4


def _match(stage: Stage) -> IdcState:
    assert isinstance(stage.match, IdcState)
    return stage.match


def _set_up(stage: Stage, position: Position) -> None:
    match = _match(stage)
    wounds = []
    for player, seat in enumerate(position.seats):
        for place, node in enumerate([seat.get("god"), *entries(seat.get("board"))]):
            fields = {} if node is None else stage.unit(node, _UNIT)
            if place == 0:
                thing = stage.add(node, fields, player, types=(GOD,), blank=_BLANK_GODS[player])
                match.seat_god(thing, player)
            else:
                thing = stage.add(node, fields, player, types=MINIONS)
                zones.enter(match, thing, player, match.last_slot())
            if "weapon" in fields:
                _arm(stage, match.units[thing], fields["weapon"])
            for entry in entries(fields.get("items")):
                own = stage.unit(entry, _ITEM)
                item = stage.add(entry, own, player, types=(ITEM,))
                worn = zones.enter(match, item, player, match.units[thing].slot, thing)
                counters.put_on(stage, worn, own.get("counters"))
            counters.put_on(stage, match.units[thing], fields.get("counters"))
            statuses.put_on(stage, match.units[thing], fields.get("statuses"))
            if "health" in fields:
                wounds.append((match.units[thing], read_number(fields["health"], "health")))
        for pile in _PILES:
            stage.fill(seat.get(pile), player, pile)
        if "counters" in seat:
            match.seats[player].resources.update(counters.by_name(stage, seat["counters"]))
        magic = read_number(seat["magic"], "magic", 0) if "magic" in seat else _MAGIC
        match.seats[player].resources["magic"] = magic
    # Health is given as it stands, so it is set after the bonuses of items and allies.
    boosts.refresh(match)
    for unit, health in wounds:
        boosts.wear(unit, "life", max(0, unit.life - health))
        unit.life, unit.maximum = health, max(unit.maximum, health)
    match.first_player = 1 - position.turn % 2
    if position.from_start:
        match.push(turn.begin, position.turn, 0)
    else:
        match.turn = position.turn
        turn.resume(match)
    match.push(resolving.settle)


def _arm(stage: Stage, unit: Unit, node: Node) -> None:
    """Give this one copy a weapon's material, as if it were printed."""
    materials = Choices(stage.definition.vocabulary.materials, "material", lower_case=True)
    unit.card = stage.match.cards[unit.id] = copy(unit.card)
    unit.card.materials = materials.several(node)


def _pairs(node: Node | None, what: str) -> list[tuple[Scalar, Node]]:
    problems: list[Diagnostic] = []
    pairs = [] if node is None else free_pairs(as_map(node, what, problems), problems)
    if problems:
        raise DiagnosticError(*problems)
    return pairs


def _is_in(stage: Stage, phase: str) -> bool:
    return stage.match.result is None and stage.match.phase == phase


def _pass_through(stage: Stage, phase: str) -> None:
    """Both players pass, if the match is in this spell phase."""
    now = stage.match.turn
    while _is_in(stage, phase) and stage.match.turn == now:
        stage.move(spells.PASS)


def _use(stage: Stage, fields: Fields, verb: str) -> None:
    thing = stage.find(fields[verb])
    noun = spells.NOUNS[verb]
    number = stage.ability(thing, fields, noun.lower(), noun if verb == "cast" else "Skill to activate")
    match = stage.match
    if match.pending and match.phase in SPELL_PHASES and match.pending.player != match.controller(thing):
        stage.move(spells.PASS)
    stage.move(Move(verb, thing, number))


def _play(stage: Stage, fields: Fields) -> None:
    stage.move(Move("play", stage.find(fields["play"], "hand")))


def _attack(stage: Stage, fields: Fields) -> None:
    attackers: list[int] = []
    for node in entries(fields["attack"]):
        attackers.append(stage.find(node, besides=attackers, any_copy=True))
    wanted = [
        (stage.find(blocker, player=1 - stage.match.active), stage.find(attacker))
        for blocker, blocked in _pairs(fields.get("blocks"), "blocks")
        for attacker in entries(blocked)
    ]
    _pass_through(stage, FIRST_SPELLS)
    for thing in attackers:
        stage.move(Move("attack", thing))
    stage.move(attacks.DONE)
    # Attack triggers may have taken a fighter away: a block that involves it is simply not made.
    wanted = [pair for pair in wanted if _match(stage).withdrawn.isdisjoint(pair)]
    for pair in wanted if stage.match.result is None else ():
        if reason := blocks.why_never(_match(stage), *pair):
            raise Refused(reason)
    while _is_in(stage, BLOCK):
        blocker = _match(stage).undecided[0][0]
        block = next((pair for pair in wanted if pair[0] == blocker), None)
        if block is not None:
            wanted.remove(block)
        stage.move(Move("hold", blocker) if block is None else Move("block", *block))
    if wanted and stage.match.result is None:
        raise Refused(f"A minion blocks one attacker, and {stage.match.name(wanted[0][0])} was given more.")


def _splits(stage: Stage, node: Node | None) -> dict[int, dict[int, int]]:
    splits = {}
    for name, shares in _pairs(node, "assign_damage"):
        dealer = stage.find(name)
        if shares.empty:
            raise fault(name, "this gives no shares of the damage", 'write it as "Brute: {Runt: 2, Imp: 1}"')
        side = 1 - stage.match.controller(dealer)
        splits[dealer] = {
            stage.find(victim, player=side): read_number(amount, "a share of damage")
            for victim, amount in _pairs(shares, "a split")
        }
    return splits


def _reach_second_spells(stage: Stage) -> None:
    _pass_through(stage, FIRST_SPELLS)
    if _is_in(stage, ATTACK):
        stage.move(attacks.DONE)


def _assign(stage: Stage, splits: dict[int, dict[int, int]]) -> None:
    match = _match(stage)
    facing, god = combat.opponents(match), match.god(1 - match.active)
    for dealer, shares in splits.items():
        spills = (god,) if match.clone().relies_on(dealer, "trample") else ()
        for victim, amount in shares.items():
            if amount and victim not in facing.get(dealer, ()) + spills:
                names = match.name(dealer), match.name(victim)
                raise Refused("{} is not fighting {}, so it can assign no damage to it.".format(*names))
    _pass_through(stage, SECOND_SPELLS)
    while _is_in(stage, DAMAGE) and (decision := stage.match.pending):
        dealer, victim, left = _match(stage).split
        if dealer in splits:
            stage.move(Move("assign", victim, splits[dealer].get(victim, 0)))
        elif decision.forced:
            stage.move(decision.options[0])
        else:
            among = listed(map(match.name, facing[dealer]), "and")
            raise Failed(
                f"{match.name(dealer)} must split {left} damage among {among}. "
                'Give the split, as in "assign_damage: {Brute: {Runt: 2, Imp: 1}}".'
            )


def _assign_damage(stage: Stage, fields: Fields) -> None:
    splits = _splits(stage, fields.get("assign_damage"))
    _reach_second_spells(stage)
    if not _is_in(stage, SECOND_SPELLS):
        raise Refused(stage.match.refusal(Move("assign")))
    _assign(stage, splits)


def _end_turn(stage: Stage, fields: Fields) -> None:
    if "end_turn" in fields:
        raise fault(fields["end_turn"], "end_turn takes no value", 'write "- end_turn" alone')
    if reason := stage.match.refusal(spells.PASS):
        raise Refused(reason)
    _reach_second_spells(stage)
    if _is_in(stage, SECOND_SPELLS):
        _assign(stage, {})
    _pass_through(stage, THIRD_SPELLS)


GAME = Game(
    leader=GOD,
    seat_keys=("god", "board", *_PILES, "magic", "counters"),
    set_up=_set_up,
    steps={
        "cast": StepKind(lambda stage, fields: _use(stage, fields, "cast"), optional=("ability",)),
        "activate": StepKind(lambda stage, fields: _use(stage, fields, "activate"), optional=("ability",)),
        "play": StepKind(_play),
        "attack": StepKind(_attack, optional=("blocks",)),
        "assign_damage": StepKind(_assign_damage, bare=True),
        "end_turn": StepKind(_end_turn, bare=True),
    },
    unit_measures={
        "health": expect.stat("health"),
        "attack": expect.stat("attack"),
        "counters": counters.OF_A_CARD,
        "statuses": statuses.HELD,
        "zone": expect.zone(),
    },
    seat_measures={
        "magic": expect.resource("magic"),
        **{pile: expect.pile_size(pile) for pile in _PILES},
        "board": expect.BOARD_SIZE,
        "counters": counters.OF_A_PLAYER,
    },
)
