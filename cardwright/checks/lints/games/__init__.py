"""What the lints need to know about a game. Each engine's module here gives it, as `following(rules)`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module

from cardwright.effects.abilities import Activated


@dataclass(frozen=True, slots=True)
class Income:
    """A resource that each turn grants, and the bounds on that grant once cards have changed it."""

    label: str
    usual: int
    least: int
    most: int


@dataclass(frozen=True)
class Game:
    """A fact that is left out is one that the game lacks, and the lints that rest on it find nothing."""

    leader: str
    """The card type of the unit that a player starts with."""
    leader_label: str
    fighter_label: str
    equipment: str
    """The card type that a unit carries."""
    life: str
    spell_resource: str | None = None
    """The resource that pays for Spells; None if the caster's own Gems do."""
    spell_budget: int = 0
    """How much of it a player gets."""
    incomes: Mapping[str, Income] = field(default_factory=dict)
    pond: int | None = None
    columns: int | None = None
    leader_never: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """By event kind and role, why a leader can't take that part."""
    leader_lacks: frozenset[tuple[str, str]] = frozenset()
    """Aspects and values that a leader never has."""
    leader_is_exposed: bool = False
    """Whether removal that names no kind of unit can name the leader."""
    arrives_without_gems: frozenset[str] = frozenset()
    """The card types whose Traits count Gems of their own."""
    free_events: Mapping[str, str] = field(default_factory=dict)
    """Events that a player can cause at will, and why."""
    negative_statuses: frozenset[str] = frozenset()
    disabling_statuses: frozenset[str] = frozenset()
    """Those that may stop a unit from using an ability again."""
    cures: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For a status, the statuses that inflicting it removes."""
    later_cures: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For a status, those that it removes before they matter even when they land after it."""
    cured_by_spell_damage: frozenset[str] = frozenset()
    deaths_wait: bool = False
    """Whether a unit with no life left goes on acting until the turn ends."""
    web: int | None = None
    """What Web makes each number of a Spell."""
    works_off_turn: Callable[[Activated], bool] | None = None
    """In a game where players act on each other's turns, whether an ability may be used then."""


def game_of(engine: str, rules: Mapping[str, int]) -> Game:
    game: Game = import_module(f"{__name__}.{engine}").following(rules)
    return game
