"""Which function runs each step, and which reads each selector, filter, amount and condition."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar, get_args
from weakref import WeakSet

from cardwright.effects.steps import Step
from cardwright.engine.cards import CardSpec
from cardwright.engine.decisions import SetupError

if TYPE_CHECKING:
    from cardwright.engine.match import Match
    from cardwright.engine.state import Run

F = TypeVar("F", bound=Callable[..., Any])

STEP_TYPES: frozenset[type] = frozenset(get_args(Step))
EXTRAS = frozenset((
    "described", "random card", "grant", "event.after", "stat bonus.minimum", "move.player",
    "draw.where", "summon.player", "summon.result",
))  # fmt: skip
"""Operations and fields that a game must claim, since the core alone would pass over them."""


class Verbs:
    """A game's table of steps: its own, on top of the tables that it is made from."""

    def __init__(self, *bases: Verbs, claims: frozenset[str] = frozenset()) -> None:
        self.lacks = EXTRAS - claims
        self.runners: dict[type, Callable[[Match, Run, Any], None]] = {}
        self.tests: dict[type, Callable[[Match, Run, Any], bool]] = {}
        self.readers: dict[type, Callable[..., Any]] = {}
        self._checked: WeakSet[CardSpec] = WeakSet()
        for base in bases:
            self.runners.update(base.runners)
            self.tests.update(base.tests)
            self.readers.update(base.readers)

    def runs(self, step: type) -> Callable[[F], F]:
        """Register `function(match, run, step)` to carry out a step. It may push frames, and ask."""
        return lambda function: _entered(self.runners, step, function)

    def can(self, step: type) -> Callable[[F], F]:
        """Register `function(match, run, step)` to say whether all of a step can be done, for `attempt`."""
        return lambda function: _entered(self.tests, step, function)

    def reads(self, node: type) -> Callable[[F], F]:
        """Register `function(match, run, node)` to read a node. A filter's is given the thing as well."""
        return lambda function: _entered(self.readers, node, function)

    def check(self, card: CardSpec) -> None:
        """Refuse a card with a step that belongs to another game."""
        if card not in self._checked:
            for node in card.nodes:
                if type(node) in STEP_TYPES and type(node) not in self.runners:
                    raise SetupError(f'{card.name}: this game has no "{node.op}" step')
                stated = (f"{node.op}.{k}" for k, usual in node.omitted.items() if getattr(node, k) != usual)
                for name in self.lacks.intersection((node.op, *stated)):
                    raise SetupError(f'{card.name}: this game has no "{name}"')
            self._checked.add(card)


def _entered(table: dict[type, Any], step: type, function: F) -> F:
    table[step] = function
    return function
