"""A compiled line of card text: its prefix, and one of the kinds of ability."""

from __future__ import annotations

from typing import ClassVar, Literal, TypeAlias

from cardwright.effects.expressions import Condition, Event, Role
from cardwright.effects.node import Node, node
from cardwright.effects.rules import Instead, Modify, Rule
from cardwright.effects.steps import Step


@node("spell")
class Spell(Node):
    """Costs so many attached Gems, or so much magic."""

    cost: int


@node("trait")
class Trait(Node):
    """Needs at least so many usable Gems attached. What a `temporary` one does is reversed at end of turn."""

    threshold: int
    temporary: bool = False
    advanced: bool = False


@node("bonus")
class Bonus(Node):
    """Is on while the count of usable Gems is in one of these inclusive, ascending ranges."""

    ranges: tuple[tuple[int, ...], ...]


@node("skill")
class Skill(Node):
    """Is free, and can't be used on the turn that its card is played."""


Prefix: TypeAlias = Spell | Trait | Bonus | Skill


@node("limit", optional=("each",))
class Limit(Node):
    """How often one card may use an ability. The rules' own limits are filled in, so none means no limit.

    With `each`, uses are counted apart for each unit that has this role in the event.
    """

    times: int
    per: Literal["turn", "round", "match"]
    each: Role | None = None


class BaseAbility(Node):
    __slots__ = ()
    tag: ClassVar[str] = "kind"

    @property
    def unique(self) -> bool:
        """Whether the text marks its card as unique."""
        return any(isinstance(part, Unique) for part in parts_of(self))


@node("activated")
class Activated(BaseAbility):
    """Used by its controller, while the `condition` holds. `any_turn` lets it be used off-turn regardless."""

    prefix: Prefix
    steps: tuple[Step, ...]
    limit: Limit | None = None
    condition: Condition | None = None
    any_turn: bool = False


@node("triggered", optional=("keyword",))
class Triggered(BaseAbility):
    """Runs after any of its events, if the `condition` held then. A declined "may" does not use it up.

    `keyword` is the project's label for its trigger. A card that loses that keyword loses the ability.
    """

    prefix: Prefix | None
    events: tuple[Event, ...]
    steps: tuple[Step, ...]
    limit: Limit | None = None
    condition: Condition | None = None
    keyword: str | None = None


@node("continuous")
class Continuous(BaseAbility):
    """Holds while the card is in play, its prefix is met and the `condition` is true."""

    prefix: Prefix | None
    rules: tuple[Rule, ...]
    condition: Condition | None = None


@node("replacement", optional=("keyword",))
class Replacement(BaseAbility):
    """Changes an event as it is about to happen. Each change is a use."""

    prefix: Prefix | None
    rule: Modify | Instead
    limit: Limit | None = None
    keyword: str | None = None


@node("unique")
class Unique(BaseAbility):
    """Marks the card as unique: a deck may hold one. It is a rule of deck building, not of play."""


@node("compound")
class Compound(BaseAbility):
    """One line that prints several abilities. Each has the line's prefix, and at most one is activated."""

    parts: tuple[Activated | Triggered | Continuous | Replacement | Unique, ...]


@node("manual")
class Manual(BaseAbility):
    """Printed, and resolved by hand."""


Part: TypeAlias = Activated | Triggered | Continuous | Replacement | Unique
Ability: TypeAlias = Part | Compound | Manual


def parts_of(ability: BaseAbility) -> tuple[Part, ...]:
    if isinstance(ability, Compound):
        return ability.parts
    return (ability,) if isinstance(ability, Part) else ()
