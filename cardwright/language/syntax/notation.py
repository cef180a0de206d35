"""How a game writes what stands before the colon, and what that makes of the text after it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Literal

from lark import ParseTree

from cardwright.effects.abilities import Ability, Limit, Prefix
from cardwright.effects.expressions import Event
from cardwright.effects.steps import Duration
from cardwright.language.reading import Bearer
from cardwright.language.records import construct, record


@record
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
    is_use_assumed: bool = False
    """The prefix could have said whether the ability is used by choice, and doesn't."""
    has_one_trigger: bool = False
    """A trigger in a later sentence is one that the ability sets up, and starts no ability of its own."""


class BadPrefix(Exception):
    def __init__(self, message: str, help: str, code: str = "bad-prefix") -> None:
        super().__init__(message)
        self.message, self.help, self.code = message, help, code


@construct
class Notation:
    id: str
    """Its grammar is grammar/ID.lark."""
    title: str
    prefix_pattern: str
    """Matches whatever looks like an attempt at a prefix, up to and with its colon."""
    prefix_help: str
    trigger_help: str
    rounding_help: str
    heading: Callable[[ParseTree | None, Bearer], Heading]
    say_prefix: Callable[[Prefix | None, bool], str]
    """The printed prefix, given whether the ability is activated."""
    say_cost: Callable[[Prefix | None], str]
    always: str
    """What opens an ability that is always on, with no limit."""
    activation: str
    """When an activated ability can be used."""
    afflictions: Callable[[Ability, Mapping[str, Any], Callable[[Ability], str]], list[tuple[str, str]]]
    """What the statuses that rewrite abilities would make of one, given the rules and a way to say it."""
