"""What a line has spoken of so far, for later words to refer to."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter
from typing import Literal, TypeAlias, final

from cardwright.effects import expressions as ex
from cardwright.effects.steps import Step
from cardwright.language.lexing.words import Word
from cardwright.language.meaning.variables import variables_read
from cardwright.language.records import record
from cardwright.language.syntax.tree import Argument, NounList, Phrase

Kind: TypeAlias = Literal["unit", "equipment", "card", "gem"]

ONE = ex.Number(1)
NONE = ex.Number(0, printed=False)
MANY = ex.Number(1000, printed=False)
"""The count of "any number of"."""


@final
@record
class Things:
    """What a noun phrase means."""

    selector: ex.Selector
    kind: Kind
    side: ex.Side = "both"
    plural: bool = False
    nouns: frozenset[str] = frozenset()
    """The words that later text may call them by: "that Troop", "the Human"."""
    each: bool = False
    """Plural, but named one at a time, so "it" can refer to them."""
    dead: bool = False

    @property
    def is_self(self) -> bool:
        return isinstance(self.selector, ex.This | ex.Bearer)


@record
class Want:
    """What a verb needs of a noun phrase."""

    kinds: tuple[Kind, ...] = ("unit",)
    intent: Literal["harm", "help", "neutral"] = "neutral"
    zone: ex.Zone | None = None
    """Where cards come from when the text doesn't say."""
    alive: bool = False
    side: ex.Side | None = None
    """Whose units they are when the text doesn't say."""
    moves: bool = False
    """They change zones, which a Hero or a god can't."""


HARM = Want(intent="harm", alive=True)
HELP = Want(intent="help", alive=True)
UNIT = Want()
ANYTHING = Want(("unit", "equipment", "card", "gem"))


@record
class Mention:
    things: Things
    sentence: int
    position: int
    by_noun_only: bool = False
    closed: bool = False
    """It was named where later text can't reach it, such as inside a loop."""

    def is_other(self, kind: Kind, side: ex.Side) -> bool:
        """Whether it could be a thing of this kind and side, and isn't this card."""
        things = self.things
        return (
            things.kind == kind
            and not things.is_self
            and (things.side == side or "both" in (side, things.side))
        )


@record
class Outcome:
    """What a step leaves behind, for "that much" and "each Gem recycled"."""

    verb: str
    noun: str
    var: int
    things: Things | None = None
    is_known: bool = False
    """Its size is printed, so "that much" is unlikely to mean it."""
    dice: int = 0


@dataclass(slots=True)
class Discourse:
    mentions: list[Mention] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    referents: dict[NounList | Phrase, Things] = field(default_factory=dict)
    """What the phrases read so far mean, so that verbs can share a subject or an object."""
    labels: dict[str, Things | Outcome] = field(default_factory=dict)
    """What "(call it X)" has named."""
    definitions: dict[str, tuple[NounList, tuple[Argument, ...]]] = field(default_factory=dict)
    """What "where X is …" says that each letter stands for, and its "plus" or "minus"."""
    noted: dict[str, tuple[list[Step], ex.Amount]] = field(default_factory=dict)
    """The steps that took down each letter's amount, and how to read it back."""
    counted: list[tuple[str, Word]] = field(default_factory=list)
    """What each verb has counted, for a later bare number."""
    plural_vars: set[int] = field(default_factory=set)
    subject: Things | None = None
    """The units that are the subject of the clause being read."""
    last_player: ex.Side | None = None
    last_counters: str | None = None
    """The stat of the counters on a card that were last spoken of."""
    named_players: frozenset[ex.Side] = frozenset()
    sentence: int = 0
    aside: Mention | None = None
    """What was last counted or asked about, as in "for each Gem in your Mana Pond"."""

    def mention(
        self, things: Things, position: int, by_noun_only: bool = False, closed: bool = False
    ) -> Things:
        self.mentions.append(Mention(things, self.sentence, position, by_noun_only, closed))
        return things

    def named(self, kind: Kind, side: ex.Side) -> list[Mention]:
        return [mention for mention in self.mentions if mention.is_other(kind, side)]

    def by_sentence(self) -> Iterator[list[Mention]]:
        """The mentions, from the latest sentence back."""
        for _, mentions in groupby(reversed(self.mentions), attrgetter("sentence")):
            yield [*mentions][::-1]

    def close(self, variables: set[int], since: int = 0) -> None:
        """Put what these variables hold out of the reach of later text."""
        self.mentions[since:] = [
            closed(mention) if variables_read(mention.things.selector) & variables else mention
            for mention in self.mentions[since:]
        ]

    def side_of(self, selector: ex.Selector) -> ex.Side:
        if isinstance(selector, ex.This | ex.Bearer):
            return "you"
        if isinstance(selector, ex.Units):
            return selector.side
        named = [*(m.things for m in self.mentions), *self.referents.values(), *self.labels.values()]
        return next((t.side for t in named if isinstance(t, Things) and t.selector == selector), "both")


def closed(mention: Mention) -> Mention:
    return Mention(mention.things, mention.sentence, mention.position, mention.by_noun_only, True)


def other_side(side: ex.Side) -> ex.Side:
    return "opponent" if side == "you" else "you" if side == "opponent" else side
