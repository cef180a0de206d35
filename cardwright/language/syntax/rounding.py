"""Pairs each "rounded up" or "(rDwn)" with the division that it serves, however far back that is."""

from collections.abc import Sequence
from itertools import takewhile

from cardwright.effects.expressions import Rounding
from cardwright.language.lexing import words as w
from cardwright.language.lexing.words import Word
from cardwright.language.problems import Leftover

ROUNDING = w.adverb("up", "down")
_HALVES = w.predet("half") | w.adverb("halved") | w.verb("halve") | w.participle("halve") | w.done("halve")
_COUNTS = w.NUMBER | w.predet("some")


def _is_group_size(words: Sequence[Word], at: int) -> bool:
    """The 2 of "for each 2 Gems"."""
    if words[at] not in _COUNTS or words[at].terminal == "BARE":
        return False
    before = (word for word in reversed(words[:at]) if word.terminal not in ("DET", "MODIFIER"))
    return next(before, None) in w.prep("for each")


def roundings(words: Sequence[Word]) -> dict[int, Rounding]:
    """By the start of the dividing word. One rounding serves every half before it, but only one group."""
    found: dict[int, Rounding] = {}
    if not ROUNDING.first_in(words):
        return found
    stated = [word for word in words if word in ROUNDING]
    unserved = list(stated)
    for at, word in enumerate(words):
        offered = stated if word in _HALVES else []
        if _is_group_size(words, at):
            # One that follows a later half is that half's.
            own = list(takewhile(lambda later: later not in _HALVES, words[at:]))
            offered = [rounding for rounding in unserved if rounding in own]
        if rounding := next((r for r in offered if r.start > word.start), None):
            found[word.start] = "up" if rounding.value == "up" else "down"
            unserved = [other for other in unserved if other is not rounding]
    if unserved:
        raise Leftover(unserved[0])
    return found
