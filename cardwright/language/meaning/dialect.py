"""What a game brings to the language: its nouns, defaults, frames and notation."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from cardwright.effects.abilities import Ability, Limit, Spell
from cardwright.effects.expressions import Condition, Event, Side
from cardwright.effects.steps import Duration, Step
from cardwright.language.lexing.meanings import Adverb, Noun
from cardwright.language.records import construct, record, replace
from cardwright.language.syntax.notation import Heading, Notation

if TYPE_CHECKING:
    from lark import ParseTree

    from cardwright.language.meaning.frames import Frames
    from cardwright.language.meaning.scope import Scope
    from cardwright.language.meaning.sentences.cues import Cue
    from cardwright.language.reading import Bearer
    from cardwright.language.syntax.tree import Clause, Sentence

__all__ = ["Defaults", "Dialect", "Heading"]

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
