"""A scenario's match, with the names by which the file refers to its things."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.wording import counted, listed, quoted
from cardwright.effects.abilities import Manual
from cardwright.effects.steps import Described, Printed
from cardwright.engine.cards import CardSpec, Catalog
from cardwright.engine.decisions import Move, Refused, SetupError
from cardwright.engine.match import Match
from cardwright.model.definition import GameDefinition
from cardwright.model.spelling import name_key, nearest, plural
from cardwright.playtest.scenarios.answers import Answers
from cardwright.playtest.scenarios.protocol import Fields, Game
from cardwright.project.project import Project
from cardwright.sources.keys import Spellings, read_keys
from cardwright.sources.nodes import Map, Node, Seq
from cardwright.sources.values import read_items, read_number, read_words

_PLAIN_CARD = Spellings(("card", "as"))
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_COUNTED = ("relic", "mana slot")
"""Keys that read better in the plural."""
_SIDES = {"your": 0, "enemy": 1, "opponent": 1, "opponent's": 1}


def fault(node: Node, message: str, help: str) -> DiagnosticError:
    return DiagnosticError(node.fault("bad-scenario", message, help))


def spelt(definition: GameDefinition, keys: Mapping[str, Iterable[str]]) -> Spellings:
    """Some keys, each with its other names, and in the words that a project has for them."""
    spellings = {key: [*others, *[plural(key)] * (key in _COUNTED)] for key, others in keys.items()}
    shown = {}
    for key in keys.keys() & definition.words.keys():
        term = definition.words[key]
        spellings[key] += [plural(term.name), *term.forms]
        shown[key] = term.name.lower()
    return Spellings(spellings, shown=shown)


def fields_of(node: Node, keys: Spellings, what: str) -> dict[str, Node]:
    problems: list[Diagnostic] = []
    fields = read_keys(node, keys, what, problems)
    if problems:
        raise DiagnosticError(*problems)
    return fields


def entries(node: Node | None) -> list[Node]:
    """The items of a list. One item may stand without the brackets."""
    if node is None or node.empty:
        return []
    return [item for item in node.items if not item.empty] if isinstance(node, Seq) else [node]


def words(node: Node | None, what: str) -> list[Node]:
    """A list of single words, which may also be written in one string."""
    return [] if node is None else list(read_items(node, what))


class Stage:
    def __init__(self, project: Project, catalog: Catalog, match: Match, game: Game) -> None:
        self.project, self.catalog, self.definition = project, catalog, project.definition
        self.match = match
        """Another object after each step: don't keep it."""
        match.learn(catalog)
        self.answers = Answers(self, ())
        self.seen: frozenset[int] = frozenset()
        """Things that began in play, or that a step has named."""
        self.placed: frozenset[int] = frozenset()
        """Things that began in play."""
        self._leader, self._slot_name = spelt(self.definition, {game.leader: ()}), game.slot_name
        self.has_default = game.has_default
        self._labels: dict[str, int] = {}

    # Setting up.

    def card(self, node: Node) -> CardSpec:
        """The card that a name stands for, if it is sound."""
        name = read_words(node, "a card's name")
        compiled = self.project.named(name) or self.project.by_id.get(name)
        if compiled is not None and (compiled.errors or not compiled.complete):
            here = (("used here", node.place),)
            faults = [replace(error, related=error.related + here) for error in compiled.errors]
            unsound = node.fault("bad-scenario", f"{quoted(name)} has an error", "run `cardwright check`")
            raise DiagnosticError(*faults or [unsound])
        try:
            return self.catalog.card(name if compiled is None else compiled.card.id)
        except SetupError:
            near = nearest(name, self._card_names())
            help = f'did you mean "{near}"?' if near else 'add it to the project, or under "cards:" here'
            message = f"there is no card called {quoted(name)}"
            raise DiagnosticError(node.fault("unknown-card", message, help)) from None

    def _card_names(self) -> list[str]:
        cards = (*(compiled.card for compiled in self.project.cards), *self.definition.built_in_cards)
        return [card.name for card in cards if card.name]

    def unit(self, node: Node, keys: Spellings = _PLAIN_CARD) -> Fields:
        """A unit as written: a card's name, or a mapping with some of these keys."""
        return fields_of(node, keys, "this card") if isinstance(node, Map) else {"card": node}

    def add(
        self,
        node: Node | None,
        fields: Fields,
        player: int,
        pile: str = "hand",
        types: Collection[str] = (),
        blank: CardSpec | None = None,
    ) -> int:
        """Make the thing that `unit` read, under a pile. `blank` serves when it names no card."""
        if "card" in fields:
            card = self.card(fields["card"])
        elif blank is not None:
            card = blank
        else:
            assert node is not None
            raise fault(node, "this doesn't say which card it is", 'add "card:" and its name')
        if types and card.type not in types:
            word = self.definition.word
            message = f"{card.name} is of type {word(card.type)}, which can't go here"
            raise fault(fields["card"], message, f"use a card of type {listed(map(word, types))}")
        thing = self.match.add(card, player, pile)
        if "as" in fields:
            label = read_words(fields["as"], "a label")
            if name_key(label) in self._labels:
                raise fault(fields["as"], f"the label {quoted(label)} is used twice", "choose another")
            self._labels[name_key(label)] = thing
            self.match.labels[thing] = f"{card.name} ({label})"
        return thing

    def fill(self, node: Node | None, player: int, pile: str, types: Collection[str] = ()) -> None:
        """Put a list of cards in a pile, top first."""
        for entry in entries(node):
            self.add(entry, self.unit(entry), player, pile, types)

    # Names.

    def named(self, text: str) -> list[int]:
        """Every thing that some words may mean. A card's name means its labelled copies only if all are."""
        key, match = name_key(text), self.match
        if key in self._labels:
            return [self._labels[key]]
        whose, _, noun = key.removeprefix("the ").partition(" ")
        if whose in _SIDES and self._leader.find(noun):
            leader = match.seats[_SIDES[whose]].leader
            if leader is not None:
                return [leader]
        if copies := self._copies(key):
            return [thing for thing in copies if thing not in self._labels.values()] or copies
        name, number, only_tokens = _one_of_several(key)
        copies = [thing for thing in self._copies(name) if match.cards[thing].token or not only_tokens]
        return copies[number - 1 : number] if number else copies if only_tokens else []

    def _copies(self, key: str) -> list[int]:
        return [thing for thing, card in enumerate(self.match.cards) if key in (name_key(card.name), card.id)]

    def may_be_made(self, text: str) -> bool:
        """Whether some words could name a token that a step is yet to make."""
        name, number, only_tokens = _one_of_several(name_key(text))
        whole, part = self.project.named(text), self.project.named(name)
        made = {node.card for card in self.match.cards for node in card.nodes if isinstance(node, Printed)}
        if whole and (whole.card.token or whole.card.id in made):
            return True
        described = (node for card in self.match.cards for node in card.nodes if isinstance(node, Described))
        if any(name_key(node.name or "") in (name, name_key(text)) for node in described):
            return True
        return part is not None and bool(number or only_tokens)

    def slot_of(self, thing: int | None) -> str:
        unit = None if thing is None else self.match.units.get(thing)
        return "" if unit is None else self._slot_name(self, unit)

    def all_named(self, node: Node) -> list[int]:
        text = read_words(node, "a name")
        things = self.named(text)
        if not things:
            raise self.unknown(node, text)
        return things

    def unknown(self, node: Node, text: str, others: Sequence[str] = ()) -> DiagnosticError:
        here = [*self._labels, *dict.fromkeys(card.name for card in self.match.cards)]
        (leader,) = self._leader.words
        near = nearest(text, [*here, f"your {leader}", f"enemy {leader}", *others])
        help = f'did you mean "{near}"?' if near else f"it has {listed(here, 'and')}"
        if name_key(text) in map(name_key, self._card_names()):
            help = "that card exists: put it on a board, or in a hand or a deck"
            if self.may_be_made(text):
                help = "that token hasn't been made yet"
        return fault(node, f"nothing in this position is called {quoted(text)}", help)

    def find(
        self,
        node: Node,
        zone: str = "play",
        player: int | None = None,
        besides: Collection[int] = (),
        any_copy: bool = False,
    ) -> int:
        """The thing that a step names. Among copies, prefer this zone, this player's, and not `besides`.

        Two that began in play and fit as well are a fault, unless `any_copy` will do.
        """
        match = self.match
        side = match.active if player is None else player
        things = _best(
            self.all_named(node),
            lambda t: (match.zones[t] != zone, t in besides, match.controller(t) != side),
        )
        if not any_copy and len(self.placed.intersection(things, match.units)) > 1:
            raise self.ambiguous(node, things)
        self.seen |= {things[0]}
        return things[0]

    def subjects(self, node: Node) -> list[int]:
        """What an expectation is about: the copies that began in play, or else the first to take part."""
        things = self.all_named(node)
        began = [thing for thing in things if thing in self.placed]
        return began or _best(things, lambda t: t not in self.seen and t not in self.match.units)[:1]

    def ambiguous(self, node: Node, things: Sequence[int]) -> DiagnosticError:
        name = self.match.cards[things[0]].name
        help = f'label one where you set it up, as in "{{card: {name}, as: second}}"'
        return fault(node, f"{counted(len(things), 'card')} here are called {quoted(name)}", help)

    def ability(self, thing: int, fields: Fields, prefix: str, noun: str) -> int:
        """The printed ability that a step uses: its `ability`, or the first usable one with this prefix."""
        card = self.match.cards[thing]
        usable = [a.number for a in card.activated if a.prefix is not None and a.prefix.op == prefix]
        asked = range(1, len(card.lines) + 1)
        if "ability" in fields:
            number = read_number(fields["ability"], "ability", 1)
            if number not in asked:
                message = f"{card.name} has {counted(len(card.lines), 'ability', 'abilities')}, not {number}"
                raise fault(fields["ability"], message, "count its printed abilities from 1")
            asked = range(number, number + 1)
        for number in usable:
            if number in asked:
                return number
        for line in (card.lines[number - 1] for number in asked):
            if isinstance(line.effect, Manual):
                message = f"{quoted(line.text)} is resolved by hand, so a scenario can't use it"
                raise fault(next(iter(fields.values())), message, "reword it so that it compiles")
        which = (
            f"Ability {asked[0]} of {card.name} is not a" if "ability" in fields else f"{card.name} has no"
        )
        raise Refused(f"{which} {noun}.")

    # Playing.

    def move(self, move: Move) -> None:
        """Make a move, and answer the choices that it raises, up to the next move or the match's end."""
        self.match.apply(move)
        self.answers.give()


def _one_of_several(key: str) -> tuple[str, int, bool]:
    """Reads "second Sheep", "Sheep 2" and "copy of Imp": a name, a number or 0, and if only tokens count."""
    key, number = key.removeprefix("the "), 0
    first, _, rest = key.partition(" ")
    if first in _ORDINALS:
        key, number = rest, _ORDINALS.index(first) + 1
    elif numbered := re.fullmatch(r"(.+?) ?#? ?([1-9][0-9]{0,3})", key):
        key, number = numbered[1], int(numbered[2])
    name = re.sub(r"^copy of | (copy|token)$", "", key)
    return name, number, name != key


def _best(things: Sequence[int], rank: Callable[[int], bool | tuple[bool, ...]]) -> list[int]:
    ranks = [rank(thing) for thing in things]
    best = sorted(ranks)[0]
    return [thing for thing, own in zip(things, ranks, strict=True) if own == best]
