"""The events of a match that keeps no log, found by playing it again with one.

Wording events takes much of a match's time, so only those who ask for a view pay for it.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from cardwright.engine.decisions import Refused

if TYPE_CHECKING:
    from cardwright.engine.match import Match


class Recall(NamedTuple):
    """It never changes, so clones share it."""

    begin: Callable[..., "Match"]
    """Given the players' `names`, starts the same match with a log."""
    twin: "Match | None" = None
    answered: int = 0
    """How many of the match's answers the twin has had."""


def with_log(match: "Match") -> "Match":
    """The match itself, if it has a log or can't be played again; else a twin that has one."""
    if match.log is not None or match.recall is None or match.answers is None:
        return match
    begin, twin, answered = match.recall
    twin = begin(names=match.names) if twin is None else twin.clone()
    # A match whose state was changed from outside may have gone where its answers don't lead.
    with suppress(Refused):
        for answer in match.answers[answered:]:
            twin.apply(answer)
            answered += 1
    if match.result is not None and twin.result is None:
        twin.finish(match.result)
    match.recall = Recall(begin, twin, answered)
    return twin
