"""What the language needs to know about a game. `gow` and `idc` each answer it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from cardwright.effects.abilities import Ability, Limit, Prefix
from cardwright.effects.expressions import Event
from cardwright.effects.steps import Duration
from cardwright.language.reading import Bearer
from cardwright.language.tables import Tree


@dataclass(frozen=True, slots=True)
class Heading:
    """A prefix, and what it makes of the text after it."""

    prefix: Prefix | None
    use: Literal["activated", "either", "automatic"]
    """`either` is activated unless the text has a trigger."""
    limit: Limit | None = None
    untriggered: Event | None = None
    """When the instructions of an automatic ability run, if they name no trigger."""
    states: Literal["by verb", "always", "never"] = "by verb"
    """Whether text with no trigger or duration describes a lasting state."""
    duration: Duration | None = None
    """How long a rule lasts when the text doesn't say."""


class BadPrefix(Exception):
    def __init__(self, message: str, help: str, code: str = "bad-prefix") -> None:
        super().__init__(message)
        self.message, self.help, self.code = message, help, code


@dataclass(frozen=True, slots=True, eq=False)
class Dialect:
    id: str
    title: str
    leader: str
    fighter: str
    """The noun for every unit but the leader."""
    unit_types: frozenset[str]
    equipment: str
    life: str
    resources: frozenset[str]
    stat_duration: Duration
    """How long a stat change lasts when the text doesn't say."""
    harm_means_enemy: bool
    """Whether a harmful effect on "a Troop" can only mean the enemy's."""
    deaths_wait: bool
    """Whether a unit with no life left stays in play until the end of the turn."""
    has_blocks: bool
    has_materials: bool
    """Whether a unit's "weapon" is what it is made of, and not a card."""
    one_weapon: bool
    """Whether equipment is the leader's one Weapon, and not items that any unit may carry."""
    newcomers_wait: bool
    """Whether a unit can't attack on the turn that it arrives."""
    bare_deeds_are_own: bool
    """Whether "Spells deal 1 more" means this card's Spells."""
    free_ability: str
    """The noun for an ability that costs nothing to use."""
    free_spell_limit: Limit | None
    """How often a Spell that costs 0 may be cast."""
    stat_pairs: tuple[str, ...]
    """The stats of "+1/+1", if the game writes that."""
    prefix_pattern: str
    """Matches whatever looks like an attempt at a prefix, up to and with its colon."""
    prefix_help: str
    trigger_help: str
    rounding_help: str
    heading: Callable[[Tree | None, Bearer], Heading]
    say_prefix: Callable[[Prefix | None, bool], str]
    """The printed prefix, given whether the ability is activated."""
    say_cost: Callable[[Prefix | None], str]
    activation: str
    """When an activated ability can be used."""
    afflictions: Callable[[Ability, Callable[[Ability], str]], list[tuple[str, str]]]
    """What the statuses that rewrite abilities would make of one, given a way to say an ability."""
    lacks: frozenset[str]
    """The operations, events, deeds, keywords and other words of the IR that this game can't run."""
    capitals: Mapping[str, str]
    """How the game prints its nouns."""
