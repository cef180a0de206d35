"""Positions and steps of the duel."""

import re

from cardwright.diagnostics.wording import counted, listed, quoted
from cardwright.engine import resolving
from cardwright.engine.decisions import Move
from cardwright.engine.duel import board, changes, gifts, moves, turn
from cardwright.engine.duel.match import DuelMatch
from cardwright.engine.duel.state import MANA, SLOTS, Change, DuelUnit
from cardwright.engine.duel.texts import LEADER, RELIC, UNIT, WEAPON
from cardwright.model.spelling import word_key
from cardwright.model.vocabulary import Term
from cardwright.playtest.scenarios import counters, statuses
from cardwright.playtest.scenarios import expectations as expect
from cardwright.playtest.scenarios.protocol import Failed, Fields, Game, Measure, Position, StepKind
from cardwright.playtest.scenarios.stage import Stage, entries, fault, spelt, words
from cardwright.sources.nodes import Node, Scalar
from cardwright.sources.values import Choices, read_number, read_words, whole_number

_PILES = ("hand", "deck", "discard")
_ANY_CARD: dict[str, tuple[str, ...]] = {"card": (), "as": (), "counters": ()}
_FIGHTER = {**_ANY_CARD, "attack": ("atk",), "health": ("hp", "life"), "statuses": ("status",)}
_KEYS: dict[str, dict[str, tuple[str, ...]]] = {
    LEADER: {**_FIGHTER, "armor": ("armour",), WEAPON: ()},
    UNIT: _FIGHTER,
    WEAPON: {**_ANY_CARD, "attack": ("atk",), "durability": ()},
    RELIC: _ANY_CARD,
}
_STATS = re.compile(r"([0-9]{1,10}) ?/ ?([0-9]{1,10})")
_NONE = "none"

_Placed = list[tuple[DuelUnit, Fields]]


def _match(stage: Stage) -> DuelMatch:
    assert isinstance(stage.match, DuelMatch)
    return stage.match


def _set_up(stage: Stage, position: Position) -> None:
    match = _match(stage)
    placed = [pair for player, seat in enumerate(position.seats) for pair in _seat(stage, player, seat)]
    # Stats are given as they stand, so they are set after the bonuses of other cards.
    for stats in (("health", "durability"), ("attack",)):
        changes.uphold(match)
        for unit, fields in placed:
            for stat in fields.keys() & stats:
                _set_stat(stage, unit, stat, fields[stat])
    match.first_player = 1 - position.turn % 2
    if position.from_start:
        match.push(turn.start, position.turn, 0)
    else:
        match.turn = position.turn
        match.push(turn.action_phase)
    match.push(resolving.settle)


def _seat(stage: Stage, player: int, seat: Fields) -> _Placed:
    match = _match(stage)
    placed = [_put_in_play(stage, seat.get(LEADER), player, LEADER)]
    weapons = [*entries(seat.get(WEAPON)), *entries(placed[0][1].get(WEAPON))]
    for node in entries(seat.get("board")):
        kind = _type_on_the_board(stage, node)
        if kind == WEAPON:
            weapons.append(node)
        elif kind == UNIT and not board.has_room(match, player):
            message = match.wording(f"a board holds only {counted(match.settings['board_size'], UNIT)}")
            raise fault(node, message, 'take some out, or raise "board_size" under "rules:"')
        else:
            placed.append(_put_in_play(stage, node, player, kind))
    if len(weapons) > 1:
        raise fault(weapons[1], match.wording("a leader has only one weapon"), "put this one in the hand")
    placed += [_put_in_play(stage, node, player, WEAPON) for node in weapons]
    placed += [_put_in_play(stage, node, player, RELIC) for node in entries(seat.get(RELIC))]
    for pile in _PILES:
        stage.fill(seat.get(pile), player, pile)
    pool = match.seats[player].resources
    if "counters" in seat:
        pool.update(counters.by_name(stage, seat["counters"]))
    given = {
        key: read_number(seat[key], stage.definition.word(key), 0) for key in seat.keys() & {MANA, SLOTS}
    }
    pool[SLOTS] = given.get(SLOTS, given.get(MANA, min(10, match.settings["max_mana"])))
    pool[MANA] = given.get(MANA, pool[SLOTS])
    return placed


def _type_on_the_board(stage: Stage, node: Node) -> str:
    """A board may list a weapon or a relic among its units."""
    fields = stage.unit(node, spelt(stage.definition, _KEYS[UNIT] | _KEYS[WEAPON]))
    kind = stage.card(fields["card"]).type if "card" in fields else UNIT
    return kind if kind in (WEAPON, RELIC) else UNIT


def _put_in_play(stage: Stage, node: Node | None, player: int, kind: str) -> tuple[DuelUnit, Fields]:
    match = _match(stage)
    fields = {} if node is None else stage.unit(node, spelt(stage.definition, _KEYS[kind]))
    blank = match.blank_leader() if kind == LEADER else None
    unit = board.enter(match, stage.add(node, fields, player, types=(kind,), blank=blank), player)
    counters.put_on(stage, unit, fields.get("counters"))
    statuses.put_on(stage, unit, fields.get("statuses"))
    if "armor" in fields:
        unit.armor = read_number(fields["armor"], stage.definition.word("armor"), 0)
    return unit, fields


def _set_stat(stage: Stage, unit: DuelUnit, stat: str, node: Node) -> None:
    """Health below the maximum is damage. Any other difference is a change, which Silence would undo."""
    match = _match(stage)
    value = read_number(node, stage.definition.word(stat), int(stat != "attack"))
    if stat == "attack":
        unit.changes += (Change(0, stat, value - unit.attack - unit.aura),)
    elif value > unit.maximum:
        unit.changes += (Change(0, "health", value - unit.maximum),)
    else:
        unit.life = value
    changes.restate(match, unit)


def _play(stage: Stage, fields: Fields) -> None:
    match, thing = _match(stage), stage.find(fields["play"], "hand")
    place = len(match.row(match.active)) + 1 if match.cards[thing].type == UNIT else None
    stage.move(Move("play", thing, read_number(fields["at"], "at", 1) if "at" in fields else place))


def _attack(stage: Stage, fields: Fields) -> None:
    match, attacker = _match(stage), stage.find(fields["attack"])
    if "target" in fields:
        stage.move(Move("attack", attacker, stage.find(fields["target"], player=1 - match.active)))
        return
    offered = match.pending.options if match.pending else ()
    open_to = [move.target for move in offered if move[:2] == ("attack", attacker)]
    if len(open_to) > 1:
        names = listed(map(match.name, open_to))
        raise Failed(f'{match.name(attacker)} may attack {names}. Say which, under "target".')
    stage.move(Move("attack", attacker, open_to[0] if open_to else match.seats[1 - match.active].leader))


def _activate(stage: Stage, fields: Fields) -> None:
    number = read_number(fields["ability"], "ability", 1) if "ability" in fields else None
    stage.move(Move("activate", stage.find(fields["activate"]), number))


def _end_turn(stage: Stage, fields: Fields) -> None:
    if "end_turn" in fields:
        raise fault(fields["end_turn"], "end_turn takes no value", 'write "- end_turn" alone')
    stage.move(moves.END_TURN)


def _stats_of(match: DuelMatch, thing: int) -> str:
    return f"{match.stat(thing, 'attack')}/{match.stat(thing, 'health')}"


def _read_stats(node: Node, what: str) -> str:
    text = read_words(node, what)
    if (found := _STATS.fullmatch(text)) is None:
        raise fault(node, f"{quoted(text)} is not a pair of stats", 'write two numbers, as in "2/3"')
    return f"{int(found[1])}/{int(found[2])}"


def _row(stage: Stage, player: int) -> list[str]:
    return sorted(_stats_of(_match(stage), thing) for thing in _match(stage).row(player))


def _expected_row(stage: Stage, node: Node, key: str) -> int | list[str]:
    if isinstance(node, Scalar) and whole_number(node.text) is not None:
        return read_number(node, key, 0)
    return sorted(_read_stats(item, key) for item in ([] if node.empty else words(node, key)))


def _weapon(stage: Stage, player: int) -> str:
    weapon = _match(stage).weapon(player)
    return _NONE if weapon is None else _stats_of(_match(stage), weapon.id)


def _expected_weapon(stage: Stage, node: Node, key: str) -> str:
    return _NONE if node.empty or word_key(read_words(node, key)) == _NONE else _read_stats(node, key)


def _keywords(stage: Stage, thing: int) -> frozenset[str]:
    held = gifts.keywords_of(_match(stage).clone(), thing)
    return frozenset(k.stem for k in stage.definition.vocabulary.keywords if k.key in held)


def _expected_keywords(stage: Stage, node: Node, _: str) -> frozenset[str]:
    terms = [Term(name=k.stem, forms=k.forms) for k in stage.definition.vocabulary.keywords]
    return frozenset(() if node.empty else Choices(terms, "keyword").several(node))


def _keywords_in_question(stage: Stage, held: frozenset[str], expected: frozenset[str]) -> frozenset[str]:
    """One that is only a trigger, a condition or an instruction needn't be listed."""
    return held & (expected | {k.stem for k in stage.definition.vocabulary.keywords if k.has})


GAME = Game(
    leader=LEADER,
    seat_keys=(LEADER, "board", WEAPON, RELIC, *_PILES, MANA, SLOTS, "counters"),
    set_up=_set_up,
    steps={
        "play": StepKind(_play, optional=("at",)),
        "attack": StepKind(_attack, optional=("target",)),
        "activate": StepKind(_activate, optional=("ability",)),
        "end_turn": StepKind(_end_turn, bare=True),
    },
    unit_measures={
        **{stat: expect.stat(stat) for stat in ("health", "attack", "armor", "durability", "cost")},
        "keywords": Measure(_keywords, _expected_keywords, _keywords_in_question),
        "statuses": statuses.HELD,
        "counters": counters.OF_A_CARD,
        "zone": expect.zone(),
        "at": expect.stat("position"),
    },
    seat_measures={
        MANA: expect.resource(MANA),
        SLOTS: expect.resource(SLOTS),
        **{pile: expect.pile_size(pile) for pile in _PILES},
        "board": Measure(_row, _expected_row, lambda _, row, said: len(row) if type(said) is int else row),
        WEAPON: Measure(_weapon, _expected_weapon),
        RELIC: expect.number(lambda stage, player: len(_match(stage).relics_of(player))),
        "counters": counters.OF_A_PLAYER,
    },
)
