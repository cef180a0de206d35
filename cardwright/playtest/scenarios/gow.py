"""Gems of War in a scenario: its seats, its steps, and what can be expected of them."""

import re
from typing import cast

from cardwright.diagnostics import DiagnosticError
from cardwright.diagnostics.wording import listed, quoted
from cardwright.engine import boosts, resolving, zones
from cardwright.engine.cards import CardSpec
from cardwright.engine.decisions import Move, Refused
from cardwright.engine.gow import board, tokens, turn
from cardwright.engine.gow.match import GowMatch
from cardwright.engine.gow.state import COLORS, Storm
from cardwright.engine.state import Unit
from cardwright.model.spelling import word_key
from cardwright.playtest.scenarios import counters, expectations, statuses
from cardwright.playtest.scenarios.protocol import Failed, Fields, Game, Measure, Position, StepKind
from cardwright.playtest.scenarios.stage import Stage, entries, fault, words
from cardwright.sources.keys import Spellings
from cardwright.sources.nodes import Node, Scalar
from cardwright.sources.values import read_number, read_scalar, read_words, whole_number

_STATE = {"life": ("hp", "health"), "armor": ("armour",), "gems": (), "statuses": ("status",), "counters": ()}
_TROOP_KEYS = Spellings({"card": (), "as": (), "at": (), "attack": ("atk",), **_STATE})
_HERO_KEYS = Spellings({"card": (), "as": (), "weapon": (), **_STATE})
_WEAPON_KEYS = Spellings({"card": (), "as": (), "breaking_point": ("bp",), "counters": ()})
_GEMS = Spellings({kind: (f"{kind} gem",) for kind in COLORS})
_ATTACHABLE = Spellings({kind: (f"{kind} gem",) for kind in (*COLORS, "skull")})
_STORMS = {kind: (f"{kind} storm",) for kind in (*COLORS, "skull", "troop", "weapon", "none")}
_DECK_TYPES = ("troop", "weapon", "skull gem")
_MOST_GEMS = 100


def _match(stage: Stage) -> GowMatch:
    return cast(GowMatch, stage.match)


def _one_of(node: Node, allowed: Spellings, noun: str) -> str:
    scalar = read_scalar(node, noun)
    if found := allowed.find(scalar.text):
        return found
    raise DiagnosticError(allowed.unknown(scalar, "bad-value", f"{quoted(scalar.text)} is not {noun}"))


def _gem(stage: Stage, node: Node, allowed: Spellings = _GEMS) -> CardSpec:
    return stage.catalog.card(_one_of(node, allowed, "a Gem's color") + "-gem")


def _set_up(stage: Stage, position: Position) -> None:
    match = _match(stage)
    match.turn, match.first_player = position.turn, (position.turn - 1) % 2
    placed = [entry for player in (0, 1) for entry in _seat(stage, position.seats[player], player)]
    if "storm" in position.beside:
        kind = _one_of(position.beside["storm"], Spellings(_STORMS), "a kind of Storm")
        # It is new: none of its turns has come yet.
        first = position.turn + (not position.from_start)
        match.storm = (
            None if kind == "none" else Storm(kind, first, first + match.settings["storm_turns"] - 1)
        )
    for unit, fields in placed:
        counters.put_on(stage, unit, fields.get("counters"))
    # The stats given are the current ones, with whatever Bonuses are on.
    boosts.refresh(match)
    for unit, fields in placed:
        _set_stats(match, unit, fields)
    if position.from_start:
        match.push(turn.start, position.turn, 0)
        return
    resources = match.seats[0].resources
    match.ap_total = max(turn.usual_ap(match), resources["ap"] if "ap" in position.seats[0] else 0)
    match.push(turn.action_phase)
    match.push(resolving.settle)


def _seat(stage: Stage, fields: Fields, player: int) -> list[tuple[Unit, Fields]]:
    match, seat = _match(stage), stage.match.seats[player]
    placed = _hero(stage, fields.get("hero"), player) + _troops(stage, fields.get("board"), player)
    for pile in ("hand", "deck"):
        stage.fill(fields.get(pile), player, pile, _DECK_TYPES)
    stage.fill(fields.get("discard"), player, "discard", _DECK_TYPES)
    for key in ("gem_deck", "pond"):
        for node in words(fields.get(key), key):
            match.add(_gem(stage, node), player, key.replace("_", " "))
    if "counters" in fields:
        seat.resources.update(counters.by_name(stage, fields["counters"]))
    seat.resources["ap"] = (
        read_number(fields["ap"], "ap", 0) if "ap" in fields else match.settings["ap_per_turn"]
    )
    return placed


def _hero(stage: Stage, node: Node | None, player: int) -> list[tuple[Unit, Fields]]:
    match, seat = _match(stage), stage.match.seats[player]
    dead = isinstance(node, Scalar) and node.text.strip().lower() == "none"
    fields = {} if node is None or dead else stage.unit(node, _HERO_KEYS)
    seat.leader = stage.add(node, fields, player, "discard", ("hero",), match.blank_hero())
    if "card" not in fields and "as" not in fields:
        match.labels[seat.leader] = ("your Hero", "the enemy Hero")[player]
    if dead:
        return []
    placed = [(_dressed(stage, zones.enter(match, seat.leader, player, board.HERO), fields), fields)]
    if "weapon" in fields:
        own = stage.unit(fields["weapon"], _WEAPON_KEYS)
        thing = stage.add(fields["weapon"], own, player, types=("weapon",))
        placed.append((zones.enter(match, thing, player, board.WEAPON, seat.leader), own))
    return placed


def _troops(stage: Stage, node: Node | None, player: int) -> list[tuple[Unit, Fields]]:
    match = _match(stage)
    listed = [(entry, stage.unit(entry, _TROOP_KEYS)) for entry in entries(node)]
    slots = [_slot(match, fields["at"]) if "at" in fields else None for _, fields in listed]
    placed = []
    # The front first, then those with no slot given, which take the first that is free, then the back.
    in_order = sorted(zip(slots, listed, strict=True), key=lambda pair: pair[0] or match.geometry.back - 0.5)
    for slot, (entry, fields) in in_order:
        thing = stage.add(entry, fields, player, types=("troop",))
        free = (s for s in match.geometry.names if s not in slots and not _why_not_at(match, thing, s))
        slot = slot or next(free, board.FRONT)
        if reason := _why_not_at(match, thing, slot):
            message = f"{match.cards[thing].name} can't stand at {match.geometry.names[slot]}"
            raise fault(fields.get("at", entry), message, reason[0].lower() + reason[1:].rstrip("."))
        placed.append((_dressed(stage, zones.enter(match, thing, player, slot), fields), fields))
    return placed


def _why_not_at(match: GowMatch, thing: int, slot: int) -> str | None:
    """Only the slot's own Column is looked at: a scenario may set a Legend beside a Mythic."""
    side = board.grid(match, match.owners[thing])
    column = {
        s: unit for s, unit in side.items() if s >= board.FRONT and (s - slot) % match.geometry.width == 0
    }
    return board.why_not_placed(match.geometry, column, match.cards[thing], slot)


def _slot(match: GowMatch, node: Node) -> int:
    return match.geometry.slots[_slot_name(match, node)]


def _slot_name(match: GowMatch, node: Node, *others: str) -> str:
    scalar, names = read_scalar(node, "a slot"), Spellings([*match.geometry.slots, *others])
    if names.find(scalar.text) is None and re.fullmatch("(front|back)[0-9]+", word_key(scalar.text)):
        help = f'the board ends at Column {match.geometry.width}; the rule "columns" changes that'
        raise fault(node, f"{quoted(scalar.text)} is not a slot", help)
    return _one_of(node, names, "a slot")


def _place_of(stage: Stage, unit: Unit) -> str:
    return _match(stage).geometry.names.get(unit.slot, "")


def _stands_at(stage: Stage, thing: int) -> str:
    unit = stage.match.units.get(thing)
    return (_place_of(stage, unit) if unit else "") or "none"


def _gem_count(stage: Stage, thing: int) -> int:
    unit = _match(stage).units.get(thing)
    return len(unit.gems) if unit else 0


def _attached(stage: Stage, unit: Unit, node: Node | None) -> list[CardSpec]:
    """Gems by their colors; or a count, as in `expect`, of Gems in a color that the card can use."""
    if isinstance(node, Scalar) and whole_number(node.text) is not None:
        usable = unit.card.colors or COLORS
        color = next(color for color in COLORS if color in usable)
        return [stage.catalog.card(f"{color}-gem")] * read_number(node, "gems", 0, _MOST_GEMS)
    return [_gem(stage, color, _ATTACHABLE) for color in words(node, "gems")]


def _dressed(stage: Stage, unit: Unit, fields: Fields) -> Unit:
    for card in _attached(stage, unit, fields.get("gems")):
        gem = stage.match.add(card, unit.player, "pond")
        zones.lift(stage.match, gem)
        stage.match.zones[gem] = "attached"
        _match(stage).units[unit.id].gems += (gem,)
    statuses.put_on(stage, unit, fields.get("statuses"))
    if unit.slot == board.HERO and "death's mark" in unit.statuses and _match(stage).is_usual("death's mark"):
        raise fault(fields["statuses"], "a Hero can't have Death's Mark", "put it on a Troop")
    return unit


def _set_stats(match: GowMatch, unit: Unit, fields: Fields) -> None:
    for key, least in (("attack", 0), ("armor", 0), ("life", 1), ("breaking_point", 1)):
        if key in fields:
            value, field = read_number(fields[key], key, least), boosts.field_of(key)
            if field != "attack":
                boosts.wear(unit, field, max(0, getattr(unit, field) - value))
            setattr(unit, field, value - (unit.aura if field == "attack" else 0))
    unit.maximum = max(unit.maximum, unit.life)


def _use(verb: str, prefix: str, noun: str) -> StepKind:
    def run(stage: Stage, fields: Fields) -> None:
        thing = stage.find(fields[verb])
        kinds = {a.prefix.op for a in stage.match.cards[thing].activated if a.prefix is not None}
        # An ability under a Bonus is used like an ACTIVE Trait.
        kind = "bonus" if prefix == "trait" and prefix not in kinds else prefix
        stage.move(Move(verb, thing, stage.ability(thing, fields, kind, noun)))

    return StepKind(run, optional=("ability",))


def _play(stage: Stage, fields: Fields) -> None:
    match, thing = _match(stage), stage.find(fields["play"], "hand")
    card = match.cards[thing]
    at = fields.get("at") or (stage.answers.take("slot") if card.type == "troop" else None)
    slot = None if at is None else _slot(match, at)
    if slot is None and card.type == "troop":
        slot = next(
            iter(board.free_slots(match.geometry, board.grid(match, match.active), card)), board.FRONT
        )
    if card.type == "weapon" and (hero := match.seats[match.active].leader) is not None:
        stage.answers.discard(hero)
    stage.move(Move("play", thing, slot))


def _attach(stage: Stage, fields: Fields) -> None:
    match, unit = stage.match, stage.find(fields["to"])
    card = _gem(stage, fields["attach"], _ATTACHABLE)
    if card.type != "gem":
        raise Refused("A Skull Gem can be attached only by a card's effect.")
    gem = next((gem for gem in match.seats[match.active].piles["pond"] if match.cards[gem] is card), None)
    if gem is None:
        raise Refused(f"A Gem is attached from the turn player's Mana Pond, which holds no {card.name}.")
    stage.move(Move("attach", gem, unit))


def _attack(stage: Stage, fields: Fields) -> None:
    match, attacker = stage.match, stage.find(fields["attack"])
    if target := fields.get("target") or stage.answers.take("thing"):
        stage.move(Move("attack", attacker, stage.find(target, player=1 - match.active)))
        return
    open_to = [thing for thing in match.units if match.refusal(Move("attack", attacker, thing)) is None]
    if len(open_to) > 1:
        raise Failed(f'The attack needs a "target": {listed(map(match.name, open_to))}.')
    stage.move(Move("attack", attacker, open_to[0] if open_to else match.seats[1 - match.active].leader))


def _swap(stage: Stage, fields: Fields) -> None:
    columns = Spellings({str(c + 1): (f"column {c + 1}",) for c in _match(stage).geometry.columns})
    stage.move(Move("swap", None, int(_one_of(fields["swap"], columns, "a Column"))))


def _bare(key: str, verb: str) -> StepKind:
    def run(stage: Stage, fields: Fields) -> None:
        if key in fields:
            message = f'"{key}" takes no value, and this has {quoted(read_words(fields[key], key))}'
            raise fault(fields[key], message, f'write "{key}" alone, once for each time')
        stage.move(Move(verb))

    return StepKind(run, bare=True)


def _destroyed(stage: Stage, player: int) -> int:
    seat = stage.match.seats[player]
    return sum(thing != seat.leader for thing in seat.piles["discard"])


GAME = Game(
    leader="hero",
    seat_keys=("hero", "board", "hand", "deck", "gem_deck", "pond", "discard", "counters", "ap"),
    has_default=tokens.is_placing,
    scenario_keys=("storm",),
    slot_name=_place_of,
    set_up=_set_up,
    steps={
        "cast": _use("cast", "spell", "Spell"),
        "activate": _use("activate", "trait", "ACTIVE Trait"),
        "play": StepKind(_play, optional=("at",)),
        "attach": StepKind(_attach, required=("to",)),
        "attack": StepKind(_attack, optional=("target",)),
        "swap": StepKind(_swap),
        "draw": _bare("draw", "draw"),
        "pool": _bare("pool", "pool"),
        "end_turn": _bare("end_turn", "end turn"),
    },
    unit_measures={
        **{name: expectations.stat(name) for name in ("life", "armor", "attack")},
        "breaking_point": expectations.stat("breaking point"),
        "gems": Measure(_gem_count, lambda _, node, key: read_number(node, key)),
        "statuses": statuses.HELD,
        "at": Measure(_stands_at, lambda stage, node, _: _slot_name(_match(stage), node, "none")),
        "counters": counters.OF_A_CARD,
        "zone": expectations.zone("destroyed", "attached"),
    },
    seat_measures={
        "ap": expectations.resource("ap"),
        "counters": counters.OF_A_PLAYER,
        **{
            key: expectations.pile_size(key.replace("_", " ")) for key in ("hand", "deck", "gem_deck", "pond")
        },
        "discard": expectations.number(_destroyed),
        "board": expectations.BOARD_SIZE,
    },
    match_measures={
        "storm": expectations.word(lambda stage, _: _match(stage).storm_kind() or "none", _STORMS)
    },
)
