"""A set's compiled abilities, each distinct one indexed once for all the lints."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar, cast

from cardwright.checks.compiled import CardSet, CompiledAbility, CompiledCard
from cardwright.checks.lints.games import Game
from cardwright.checks.lints.likeness import Likeness, alike
from cardwright.checks.lints.reach import Bindings
from cardwright.checks.lints.unfolding import Holder, unfolded
from cardwright.effects.abilities import Ability, Part, Prefix, parts_of
from cardwright.effects.expressions import This
from cardwright.effects.node import Node
from cardwright.effects.steps import Described, Inflict, Step
from cardwright.effects.walk import walk

N = TypeVar("N", bound=Node)
_ANY_UNIT = "unit"


@dataclass(slots=True, eq=False)
class Printing:
    """One line of one card."""

    card: CompiledCard
    ability: CompiledAbility

    @property
    def name(self) -> str:
        return self.card.card.name

    def allows(self, code: str) -> bool:
        return code in self.card.card.allow


@dataclass(eq=False)
class Subject:
    """One part of an ability on one type of card, and every line that prints it.

    Its keywords are written out. Each ability that it gives, by a keyword or a status, is a subject too.
    """

    part: Part
    siblings: tuple[Part, ...]
    """All the parts of its line, itself included."""
    card_type: str
    game: Game
    nodes: tuple[Node, ...]
    written: tuple[Part, ...] = ()
    """The line with its keywords as printed. Only the line's first subject has it."""
    printings: list[Printing] = field(default_factory=list)

    @property
    def prefix(self) -> Prefix | None:
        return getattr(self.part, "prefix", None)

    @property
    def steps(self) -> tuple[Step, ...]:
        return getattr(self.part, "steps", ())

    @cached_property
    def bindings(self) -> Bindings:
        return Bindings(self.nodes)

    def find(self, kind: type[N]) -> list[N]:
        return cast(list[N], [node for node in self.nodes if type(node) is kind])


def _bearer_type(holder: Holder, card_type: str) -> str:
    if isinstance(holder, Described):
        return holder.type
    return card_type if holder.who == This() else _ANY_UNIT


class Survey:
    def __init__(self, cards: CardSet, game: Game, within: "Survey | None" = None) -> None:
        """`within` is a set that these cards are being tried against, without being part of it."""
        self.cards, self.game, self.within = cards, game, within
        self._holding: dict[type[Node], list[Subject]] = defaultdict(list)
        self._unread: list[str] = []
        # The language gives one object for a repeated text, so identity finds repeats without hashing them.
        known: dict[tuple[int, str], list[Subject]] = {}
        for card in cards.cards:
            for ability in card.abilities:
                if ability.effect is None:
                    self._unread.append(ability.text.casefold())
                elif card.card.type:
                    key = (id(ability.effect), card.card.type)
                    if key not in known:
                        parts = parts_of(ability.effect)
                        known[key] = self._subjects(parts, card.card.type, set())
                        for subject in known[key][:1]:
                            subject.written = parts
                    printing = Printing(card, ability)
                    for subject in known[key]:
                        subject.printings.append(printing)

    def _subjects(self, parts: tuple[Part, ...], card_type: str, seen: set[object]) -> list[Subject]:
        """`seen` has the statuses that the line has led to so far, as one may inflict itself."""
        bestowed: list[Holder] = []
        if self.cards.definition.vocabulary.keywords:
            opened = list(map(unfolded, parts))
            parts, bestowed = tuple(part for part, _ in opened), [b for _, rules in opened for b in rules]
        own = [self._indexed(part, parts, card_type) for part in parts]
        given = [(rule.abilities, _bearer_type(rule, card_type)) for rule in bestowed]
        for status in (step.status for subject in own for step in subject.find(Inflict)):
            if status not in seen and (abilities := self.cards.abilities_of(status)):
                seen.add(status)
                given.append((abilities, _ANY_UNIT))
        return own + [subject for lines, kind in given for subject in self._subjects(lines, kind, seen)]

    def of_effect(self, effect: Ability) -> list[Subject]:
        """The subjects of a line that is on no card. They don't join this survey."""
        apart = Survey(replace(self.cards, cards=(), decks=()), self.game)
        return apart._subjects(parts_of(effect), _ANY_UNIT, set())

    def _indexed(self, part: Part, siblings: tuple[Part, ...], card_type: str) -> Subject:
        subject = Subject(part, siblings, card_type, self.game, tuple(walk(part)))
        for kind in set(map(type, subject.nodes)):
            self._holding[kind].append(subject)
        return subject

    def holding(self, *kinds: type[Node]) -> list[Subject]:
        """The subjects that have a node of any of these kinds."""
        return list(dict.fromkeys(subject for kind in kinds for subject in self._holding.get(kind, ())))

    def everywhere(self, kind: type[N]) -> Iterator[tuple[Subject, N]]:
        """Each node of a kind, here and in the surrounding set."""
        for subject in self._holding.get(kind, ()):
            for node in subject.find(kind):
                yield subject, node
        if self.within:
            yield from self.within.everywhere(kind)

    def unread_text_mentions(self, word: str) -> bool:
        """Whether a manual or faulty ability has this word, and so might do anything with it."""
        if any(word.casefold() in text for text in self._unread):
            return True
        return self.within is not None and self.within.unread_text_mentions(word)

    @cached_property
    def leader_tags(self) -> frozenset[str]:
        leaders = (c.card for c in self.cards.cards if c.card.type == self.game.leader)
        tags = frozenset(tag.lower() for leader in leaders for tag in leader.tags)
        return tags | self.within.leader_tags if self.within else tags

    @cached_property
    def look_alikes(self) -> list[list[Likeness]]:
        return alike(self.cards)
