"""Random cards made straight from the IR's types, and random play that checks what must always hold."""

import random
import typing
from collections import Counter
from functools import cache
from pathlib import Path

from cardwright.effects import abilities as a
from cardwright.effects import expressions as x
from cardwright.effects import steps as s
from cardwright.effects.bundle import Bundle, BundleAbility, BundleCard
from cardwright.effects.node import NODES
from cardwright.effects.shapes import alternatives, shapes
from cardwright.engine.cards import Catalog
from cardwright.engine.chance import Chance
from cardwright.engine.match import attributes_of
from cardwright.engine.start import match_class
from cardwright.engine.state import Run, Seat, Unit
from cardwright.engine.table import STEP_TYPES
from cardwright.model.builtin import builtin_definition
from cardwright.project import load_project

GAMES = ("gow", "idc")
ENGINES = (*GAMES, "duel")
_FIGHTERS = {"gow": ("hero", "troop"), "idc": ("god", "combatant"), "duel": ("leader", "unit")}
_GEAR = {"gow": ("weapon",), "idc": ("magic item", "visitation"), "duel": ("weapon", "spell", "relic")}


def bundle_of(game, cards):
    definition = builtin_definition(game)
    return Bundle(game, game, definition.default_rules, definition.to_json(), tuple(cards))


@cache
def _set_in(folder):
    project = load_project(folder)
    return Catalog(project.bundle()), [checked.deck.counts for checked in project.decks]


def starter_set(game):
    return _set_in(Path(__file__).parents[2] / "cards" / game)


def probing_set(game):
    """The cards that probes are added to: a game's own set for the purpose, or else its starter."""
    folder = Path(__file__).parents[1] / "engine" / game / "set"
    return _set_in(folder) if folder.is_dir() else starter_set(game)


def card(name, kind, *effects, **fields):
    lines = tuple(BundleAbility(f"{name} {number}", effect) for number, effect in enumerate(effects, 1))
    return BundleCard(name.lower().replace(" ", "-"), name, kind, fields, lines)


class Inventor:
    """Makes well-typed IR with no regard for sense: any selector goes with any verb."""

    def __init__(self, game, seed):
        self.game, self.random = game, random.Random(seed)
        verbs = match_class(game).verbs
        self.lacks = verbs.lacks
        self.foreign = STEP_TYPES - set(verbs.runners) | {NODES[op] for op in self.lacks if op in NODES}
        vocabulary = builtin_definition(game).vocabulary
        words = {name: [term.key for term in terms] or ["none"] for name, terms in vocabulary}
        stats, statuses = words["stats"], words["statuses"]
        mana = ["mana", "mana slot", "empty mana slot", "spent mana"]
        resources = {"gow": ["ap", "gold"], "idc": ["magic"], "duel": mana}[game]
        stats = stats + ["remaining health", "position"] * (game == "duel")
        kinds = [*_FIGHTERS[game], *_GEAR[game], "minion", "gem", "skull gem"]
        self.words = {
            **dict.fromkeys(("stat", "first_stat", "second_stat", "becomes"), stats),
            "by": [*stats, "strength", "gems", "statuses", "negative statuses", "maximum", "damage"],
            "status": statuses,
            "card": ["card-0", "card-1", "nothing"],
            "keyword": ["dig", "barbs"],
            "field": ["kingdom", "rarity", "tags"],
            "tags": words["tags"][:3],
            "which": [*statuses[:3], "negative", "positive", "buffs", "debuffs"],
            "value": [*kinds, "red", "you", "front", "back", "negative", "burn", "iron", "taunt", "mythic"],
            "detail": [*stats, *resources, "burn", "negative", "spell"],
            "name": resources,
            **dict.fromkeys(("kind", "kinds"), ["red", "skull", "troop", "random", "chosen"]),
            "causes": ["attack", "spell", "trait", "skill", "true"],
            **dict.fromkeys(("materials", "exceptions"), words["materials"][:3]),
        }

    def value(self, hint, name, depth):
        pick = self.random.choice
        options = [option for option in alternatives(hint) if option not in self.foreign]
        if type(None) in options and (depth <= 0 or self.random.random() < 0.6):
            return None
        if depth <= 0 or self.random.random() < 0.4:
            plain = (x.This, x.Units, x.Ref, x.Number, x.Has, x.TurnOf)
            options = [option for option in options if option in plain] or options
        hint = pick(options)
        if typing.get_origin(hint) is typing.Literal:
            return pick(typing.get_args(hint))
        if typing.get_origin(hint) is tuple:
            lengths = (0, 0, 0, 1) if name in ("where", "causes", "materials") else (1, 1, 2)
            length = 0 if depth < 0 else pick(lengths)
            return tuple(self.value(typing.get_args(hint)[0], name, depth) for _ in range(length))
        if hint is int:
            return pick((0, 1) if name in ("var", "result") else (0, 1, 1, 2, 3, 5))
        if hint in (bool, str, type(None)):
            return (
                pick(self.words[name])
                if hint is str
                else self.random.random() < 0.3
                if hint is bool
                else None
            )
        fields = {
            key: shape for key, shape in shapes(hint.op).items() if f"{hint.op}.{key}" not in self.lacks
        }
        return hint(**{key: self.value(shape.type, key, depth - 1) for key, shape in fields.items()})

    def ability(self, kind):
        pick = self.random.choice
        steps = tuple(self.value(s.Step, "steps", 3) for _ in range(pick((1, 2, 3))))
        if kind == "visitation" or (kind == "magic item" and pick((True, False))):
            return a.Triggered(None, (x.Event("directions"),), steps)
        if self.game == "duel" and (kind == "spell" or self.random.random() < 0.3):
            return a.Triggered(None, (x.Event(pick(("play", "play", "death")), target=x.This()),), steps)
        passives = [None, a.Spell(0)] if self.game == "duel" else [None, a.Skill()]
        if self.game == "gow":
            passives = [a.Trait(pick((0, 0, 1)), pick((False, True))), a.Bonus(((0, 1), (3, 3)))]
        limit = a.Limit(1, pick(("turn", "turn", "round", "match")))
        sort = pick(("spell", "spell", "active", "triggered", "triggered", "continuous", "replacement"))
        if sort == "spell":
            return a.Activated(a.Spell(pick((1, 1, 2))), steps)
        if sort == "active":
            return a.Activated(passives[self.game != "gow"], steps, limit)
        passives = passives[:1] if self.game == "duel" else passives
        if sort == "triggered":
            events = tuple(self.value(x.Event, "events", 1) for _ in range(3))
            return a.Triggered(pick(passives), events, steps, pick((limit, limit, None)))
        made = self.value(a.Continuous if sort == "continuous" else a.Replacement, "", 4)
        if sort == "continuous":
            return a.Continuous(pick(passives), made.rules, made.condition)
        return a.Replacement(pick(passives), made.rule, made.limit)

    def bundle_and_deck(self):
        pick, (leader, fighter) = self.random.choice, _FIGHTERS[self.game]
        cards = []
        for number, kind in enumerate([leader, *[fighter] * 6, *_GEAR[self.game] * 2]):
            fields = {"attack": pick((0, 2, 4)), "life" if self.game == "gow" else "health": pick((2, 5, 9))}
            if kind == "weapon":
                fields = {"attack": 3, "breaking_point": 2}
            if self.game == "duel":
                fields |= {"cost": pick((0, 1, 2, 3)), "durability": 2}
            elif self.game == "gow":
                fields |= {"rarity": pick(("common",) * 4 + ("legendary", "mythic")), "colors": ["red"]}
            elif kind == fighter:
                fields |= {"weapon": pick((None, "iron")), "immunities": pick(([], [], ["iron"]))}
            cards.append(card(f"Card {number}", kind, *(self.ability(kind) for _ in range(3)), **fields))
        deck = {c.id: 1 if c.type == leader else 2 for c in cards}
        if self.game == "gow":
            deck |= {"skull-gem": 6, "red-gem": 12, "blue-gem": 3}
        return bundle_of(self.game, cards), deck


def check_conserved(match):
    """Every card and Gem is in just one place, the one that `zones` says, and the boards agree with it."""
    found = [(thing, name) for seat in match.seats for name, pile in seat.piles.items() for thing in pile]
    found += [(thing, "play") for thing in match.units]
    found += [(gem, "attached") for unit in match.units.values() for gem in getattr(unit, "gems", ())]
    assert sorted(found) == list(enumerate(match.zones))
    for player, seat in enumerate(match.seats):
        fighters = [unit for unit in match.units.values() if unit.player == player and unit.bearer is None]
        assert seat.board == tuple(unit.id for unit in sorted(fighters, key=lambda unit: unit.slot))
        assert len({unit.slot for unit in fighters}) == len(fighters)
        assert all(count >= 0 for count in seat.resources.values())
    carried = Counter((item, unit.id) for unit in match.units.values() for item in unit.gear)
    assert carried == Counter((u.id, u.bearer) for u in match.units.values() if u.bearer not in (None, u.id))
    if match.pending is not None and match.pending.kind == "move":
        assert not match.runs
        assert not any(seat.piles["picked up"] for seat in match.seats)
    if match.game == "duel":
        _check_duel(match)


def _check_duel(match):
    """The limits that its rules set, and that nothing is left half done when a move is due."""
    limits = match.settings
    for player, seat in enumerate(match.seats):
        assert seat.board[0] == seat.leader
        assert len(match.row(player)) <= limits["board_size"]
        assert all(match.cards[thing].type == "unit" for thing in match.row(player))
        assert len(seat.piles["hand"]) <= limits["hand_size"]
        assert seat.resources["mana slot"] <= limits["max_mana"]
        assert len(match.leader(player).gear) <= 1
        assert all(match.owners[thing] == player for pile in seat.piles.values() for thing in pile)
    assert all(match.zones[thing] in ("hand", "deck", "picked up") for thing in match.altered)
    for unit in match.units.values():
        assert (match.owners[unit.id], unit.card) == (unit.player, match.cards[unit.id])
        assert unit.life <= unit.maximum and unit.armor >= 0
    if match.pending is not None and match.pending.kind == "move":
        assert not (match.postponed or match.raised or match.fight or match.playing is not None)
        assert not any(match.is_dead(u.id) or u.card.type == "spell" for u in match.units.values())


def snapshot(value):
    """All of a match as plain values, to compare before and after."""
    if isinstance(value, dict):
        return [(key, snapshot(item)) for key, item in value.items()]
    if isinstance(value, list | tuple):
        return [snapshot(item) for item in value]
    if isinstance(value, Unit | Seat | Run | Chance):
        return [snapshot(getattr(value, name)) for name in attributes_of(type(value)) if name != "usable"]
    if hasattr(value, "pending"):
        return snapshot({name: getattr(value, name) for name in attributes_of(type(value))})
    return value


def play_out(match, seed, watch=None):
    """Answer at random until the match ends, and give the answers."""
    answers, pick = [], random.Random(seed).choice
    while match.result is None:
        if watch is not None:
            watch(match)
        answers.append(pick(match.pending.options))
        match.apply(answers[-1])
    return answers
