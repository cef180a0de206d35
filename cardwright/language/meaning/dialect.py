"""What a game brings to the language: its nouns, defaults, frames and notation."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, TypeVar

from cardwright.effects.abilities import Ability, Limit, Spell
from cardwright.effects.expressions import Condition, Event, Filter, Has, Side, Zone
from cardwright.effects.node import Node
from cardwright.effects.steps import Duration, Step
from cardwright.effects.walk import rewrite
from cardwright.language.lexing.lexicon import Lexicon, Passes
from cardwright.language.lexing.meanings import Adverb, Noun
from cardwright.language.lexing.words import Sense, Word
from cardwright.language.records import construct, record, replace
from cardwright.language.syntax.notation import Heading, Notation

if TYPE_CHECKING:
    from lark import ParseTree

    from cardwright.language.meaning.discourse import Kind, Things
    from cardwright.language.meaning.frames import Frames
    from cardwright.language.meaning.nouns.models import Model
    from cardwright.language.meaning.scope import Scope
    from cardwright.language.meaning.sentences.cues import Cue
    from cardwright.language.reading import Bearer
    from cardwright.language.syntax.tree import Clause, Phrase, Sentence
    from cardwright.model.definition import GameDefinition

__all__ = ["Defaults", "Dialect", "Heading"]

T = TypeVar("T")
_ONCE_A_TURN = Limit(1, "turn")


@record
class Defaults:
    """What text means where it doesn't say."""

    stat_duration: Duration
    """How long a stat change lasts."""
    harmed: Side
    """Whose "a Troop" is, for a harmful effect."""
    carrier: Noun
    """Who carries equipment. A leader has one piece, and any other unit may have several."""
    deed_owner: Literal["this card", "anyone"]
    """Whose "Spells" are, in "Spells deal 1 more"."""
    death: Literal["at once", "end of turn"]
    """When a unit with no life left leaves play."""
    free_ability: Noun
    """The noun for an ability that costs nothing to use."""
    free_spell_limit: Limit | None
    """How often a Spell that costs 0 may be cast."""
    usual_limit: Limit = _ONCE_A_TURN
    """How often a Trait or a Skill works."""
    changed: tuple[Kind, ...] = ("unit", "equipment")
    """The things whose stats can change."""
    spell_limit: Limit | None = None
    """How often an ability that has a cost may be used."""
    hidden_pick: Literal["chosen", "random"] = "chosen"
    """How a card is taken from a deck or the opponent's hand, unless the text says to choose or to search."""
    watching: Literal["for a stated time", "while it is in play"] = "for a stated time"
    """How long a trigger lasts that an instruction sets on the units that it has picked."""
    amended: Literal["either", "same target"] = "either"
    """What "it" is in an "instead" clause whose condition speaks of something else."""
    other: Literal["the named", "this too"] = "the named"
    """Whom "other units" leaves out once one has been named, on a card that is a unit."""
    sent: Literal["to its owner", "to anyone"] = "to its owner"
    """Into whose hand or deck a card can go."""
    asked_about: Literal["may be meant", "is meant"] = "may be meant"
    """Whether "it" and "its" are the equipment that a condition has just asked about."""
    ties: Literal["chosen", "random"] = "chosen"
    """Which is taken of several that are the highest or the lowest."""
    letters: Literal["read at each use", "read once"] = "read at each use"
    """When the amount of an X that several instructions use is worked out."""
    made: Literal["tokens", "any card"] = "tokens"
    """Which of a set's cards text can make new ones of."""


@construct
class Dialect:
    id: str
    title: str
    notation: Notation

    leader: Noun
    fighter: Noun
    """The noun for every unit but the leader."""
    unit_types: frozenset[Noun]
    equipment: Noun
    life: str
    resources: frozenset[str]
    stat_pairs: tuple[str, ...]
    """The stats of "+1/+1", if the game writes that."""
    piles_in_play: Mapping[str, Zone]
    """For a type of card that stays in play and is no unit, where it lies."""
    capitals: Mapping[str, str]
    """How the game prints its nouns."""
    defaults: Defaults

    orders: Frames[Step | None]
    events: Frames[list[Event]]
    conditions: Frames[Condition]
    subclauses: Frames[Adverb]
    """For the clauses that do an adverb's work."""
    rewordings: tuple[Callable[[Scope, Clause], Clause], ...]
    """Each turns some orders into plainer ones, before they meet their frames."""
    cue_rewordings: tuple[Callable[[Scope, Cue], Cue], ...]
    """The same for triggers."""
    cue_checks: tuple[Callable[[Scope, Cue, tuple[Event, ...]], None], ...]
    """Each refuses some triggers that the game's rules never set off."""
    circumstances: tuple[Callable[[Scope, Clause], tuple[Condition, Clause] | None], ...]
    """Each finds a condition that has no "if", such as "during a Storm", and gives the rest of its clause."""
    finishes: tuple[Callable[[Scope, Ability], Ability], ...]
    """The game's last changes to a whole ability, and its reasons to refuse one."""
    lacks: frozenset[str]
    """The operations, events, deeds, keywords and other words of the effects that this game can't run."""

    text_rewordings: tuple[Callable[[Scope, Sequence[Sentence]], Sequence[Sentence]], ...] = ()
    """Each turns a line's sentences into plainer ones, before anything is read."""
    passes: Passes = Passes()
    abilities_in: Callable[[str, Lexicon], Sequence[str]] = lambda line, lexicon: (line,)
    """The line once for each ability that it prints, with the others blanked out."""
    field_words: Callable[[GameDefinition], Sequence[tuple[str, Sense]]] = lambda definition: ()
    """The spellings that a definition's fields give to card text."""
    card_types: tuple[tuple[str, str], ...] = ()
    """The type of card that a noun means, where that has another name."""
    wear: str = "breaking point"
    """The stat that a leader's equipment loses with use."""
    quality: Callable[[Scope, Word], Filter | None] = lambda scope, word: None
    """The filter of one of the game's own adjectives."""
    stand_in: Callable[[Scope], Things | None] = lambda scope: None
    """Who text means when it names nobody, where that is not this unit or its bearer."""
    holder: Callable[[Scope, Things, str], Things | None] = lambda scope, named, stat: None
    """Whose a stat really is, where the game has its own rule for that."""
    referent: Callable[[Scope, Phrase], Things | None] = lambda scope, phrase: None
    """What a whole phrase refers to, where the game has its own rule for that."""
    type_made: Callable[[Scope, Phrase], str | None] = lambda scope, phrase: None
    """For the game's own ways to speak of a new card: its type, which is empty if that is open."""
    model: Callable[[Scope, Phrase], Model] | None = None
    """Reads such a phrase."""

    def noun_of(self, card_type: str) -> str:
        return next((noun for noun, name in self.card_types if name == card_type), card_type)

    def in_card_types(self, value: T) -> T:
        """An effect as it is kept. While a line is read or said, it calls each type by its noun."""
        return _retyped(value, dict(self.card_types))

    def in_nouns(self, value: T) -> T:
        return _retyped(value, {name: noun for noun, name in self.card_types})

    def with_usual_limit(self, limit: Limit) -> Dialect:
        """For rules in which a Trait or a Skill works more than once a turn."""

        def heading(tree: ParseTree | None, bearer: Bearer) -> Heading:
            usual = self.notation.heading(tree, bearer)
            return (
                replace(usual, limit=limit) if usual.limit and not isinstance(usual.prefix, Spell) else usual
            )

        notation, defaults = (
            replace(self.notation, heading=heading),
            replace(self.defaults, usual_limit=limit),
        )
        return replace(self, notation=notation, defaults=defaults)

    def printed(self, noun: str) -> str:
        return self.capitals.get(noun, noun)


def _retyped(value: T, names: Mapping[str, str]) -> T:
    def renamed(node: Node) -> Node:
        is_listed = isinstance(node, Has) and node.aspect == "type" and node.value in names
        return Has("type", names[node.value]) if is_listed and isinstance(node, Has) else node

    return rewrite(value, renamed) if names else value
