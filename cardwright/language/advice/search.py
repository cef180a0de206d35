"""Finds the nearest wording of a refused line that compiles, trying the cheapest edits first."""

import heapq
from itertools import count
from typing import NamedTuple

from cardwright.language.advice.cuts import cuts
from cardwright.language.advice.edits import mends
from cardwright.language.advice.usage import site_of
from cardwright.language.advice.wording import STOPS, Edit, Place, Wording
from cardwright.language.lexing.words import Span
from cardwright.language.problems import Unreadable
from cardwright.language.readings import UnknownWords

_BUDGET = 3000
"""Characters compiled for one line, so that a long line has fewer tries and no line is slow."""
_SLIGHT = 1.7
"""An edit that costs less loses nothing that the rest of the line may lean on."""
_MOST_EDITS = 4
_MOST_CHANGES = 3
_LEAST_KEPT = 0.3
"""With a smaller share of its words than this, a line is no longer the designer's."""


class Offer(NamedTuple):
    text: str
    notes: tuple[str, ...]
    """How its meaning differs from what was written."""


class _Draft(NamedTuple):
    line: Wording
    fault: Unreadable
    edits: tuple[Edit, ...]


def nearest(line: Wording, fault: Unreadable) -> Offer | None:
    """An edit that mends one fault and shows up another is built on."""
    order, seen, budget = count(), {line.text}, _BUDGET
    queue: list[tuple[float, int, _Draft, Edit]] = []
    fallback = None

    def expand(draft: _Draft) -> None:
        spent = sum(edit.cost for edit in draft.edits)
        site = site_of(draft.line, draft.fault)
        for edit in (*mends(draft.line, draft.fault, site), *cuts(draft.line, draft.fault, site)):
            heapq.heappush(queue, (spent + edit.cost, next(order), draft, edit))

    expand(_Draft(line, fault, ()))
    while queue and budget > -_BUDGET / 3:
        _, _, draft, edit = heapq.heappop(queue)
        # The end of the budget is kept for cuts, which seldom fail.
        if budget < 0 and (edit.new.strip() or edit.end - edit.start < 15):
            continue
        if not _may_follow(line, draft, edit):
            continue
        text, edits = draft.line.edited(edit), (*draft.edits, edit)
        notes = tuple(edit.note for edit in edits if edit.note)
        edited = Wording(line.place, text)
        if text in seen or '"' in text or len(notes) > _MOST_CHANGES or _is_too_little(line, edited):
            continue
        seen.add(text)
        budget -= len(text)
        outcome = _attempt(line.place, text)
        if outcome is True:
            return Offer(text, notes)
        if outcome is False:
            fallback = fallback or Offer(text, notes)
            budget = min(budget, _BUDGET // 8)
        elif outcome and len(edits) < _MOST_EDITS and _is_progress(draft, edit, edited, outcome):
            expand(_Draft(edited, outcome, edits))
    return fallback


def _may_follow(line: Wording, draft: _Draft, edit: Edit) -> bool:
    """Guess upon guess makes nonsense that compiles: after one loss, only a whole clause may go."""
    where = Span(edit.start, edit.end)
    if not edit.note:
        return True
    if draft.line.written(where).lower() not in line.text.lower():
        return False
    if all(not each.note or each.cost < _SLIGHT for each in draft.edits) or isinstance(
        draft.fault, UnknownWords
    ):
        return True
    clause = draft.line.clause(draft.fault.where)
    is_a_head = (
        "sub" in draft.line.classes(draft.line.within(clause)[0]) if clause.start < clause.end else True
    )
    is_a_sentence = draft.line.written(where)[-1:] in STOPS
    covers = where.start <= clause.start and where.end >= clause.end
    return not edit.new.strip() and (is_a_sentence or (covers and not is_a_head))


def _attempt(place: Place, text: str) -> Unreadable | bool | None:
    """The line's fault, or else whether it is free of warnings. None if it can be read in two ways."""
    try:
        reading, disputes = place.language.compared(text, place.bearer, place.names)
    except Unreadable as fault:
        return fault
    return None if disputes else not reading.problems


def _is_too_little(line: Wording, edited: Wording) -> bool:
    """A whole sentence is always worth keeping."""
    body = edited.text[edited.prefix.end :].strip()
    is_a_sentence = len(edited.tokens) > 3 and body in line.text
    return not is_a_sentence and len(edited.tokens) < _LEAST_KEPT * len(line.tokens)


def _is_progress(draft: _Draft, edit: Edit, edited: Wording, fault: Unreadable) -> bool:
    """Whether the fault is another one, and no doing of the edit."""
    old = draft.fault
    if old.where.end <= draft.line.prefix.end or not draft.line.prefix.end and old.code == "bad-prefix":
        return fault.where.end > edited.prefix.end and fault.code != "bad-prefix"
    if isinstance(old, UnknownWords):
        return not isinstance(fault, UnknownWords) or len(fault.words) < len(old.words)
    if isinstance(fault, UnknownWords) or fault.message == old.message and fault.message:
        return False
    end = min(len(edited.text), edit.end + len(edited.text) - len(draft.line.text))
    is_elsewhere = fault.where.start >= end and edited.written(fault.where) not in draft.line.written(
        old.where
    )
    return is_elsewhere or (bool(fault.help) and fault.where.end > edited.prefix.end)
