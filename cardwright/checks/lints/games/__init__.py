"""What the lints need to know about a game. Each engine's module here gives it, as `following(rules)`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import Any

from cardwright.effects.abilities import Activated
from cardwright.effects.expressions import Event
from cardwright.model.builtin import restated_statuses
from cardwright.model.definition import GameDefinition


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
    budget_period: str = "a round"
    pays_for_cards: bool = False
    """Whether that resource also pays each card's `cost`."""
    incomes: Mapping[str, Income] = field(default_factory=dict)
    pond: int | None = None
    columns: int | None = None
    room: Mapping[str, int] = field(default_factory=dict)
    """The most that a player can have of `unit`, of cards in `hand`, or of a resource."""
    implied_trigger: Event | None = None
    """What an instruction waits for if its text has no trigger."""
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
    positive_statuses: frozenset[str] = frozenset()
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
    works_off_turn: Callable[[Activated, frozenset[str]], bool] | None = None
    """In a game where players act on each other's turns, whether an ability may be used then.

    It is given the positive statuses.
    """

    def with_statuses(self, definition: GameDefinition) -> "Game":
        """What is known of the game's own statuses doesn't hold for the parts that a project restates."""
        statuses = definition.vocabulary.statuses
        restated, reended = restated_statuses(definition), {s.key for s in statuses if s.until}
        cures, later_cures = (
            {status: tuple(s for s in ended if s not in reended) for status, ended in table.items()}
            for table in (self.cures, self.later_cures)
        )
        return replace(
            self,
            negative_statuses=frozenset(s.key for s in statuses if s.polarity == "negative"),
            positive_statuses=frozenset(s.key for s in statuses if s.polarity == "positive"),
            # Whether card text disables its bearer is not worked out, so any might.
            disabling_statuses=self.disabling_statuses | restated,
            cures=cures,
            later_cures={status: ended for status, ended in later_cures.items() if status not in restated},
            cured_by_spell_damage=self.cured_by_spell_damage - reended,
            leader_lacks=self.leader_lacks - {("status", status) for status in restated},
            web=None if "web" in restated else self.web,
        )


def game_of(engine: str, rules: Mapping[str, Any]) -> Game:
    game: Game = import_module(f"{__name__}.{engine}").following(rules)
    return game
