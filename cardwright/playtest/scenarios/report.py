"""Outcomes, for people and for programs."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardwright.diagnostics import formats
from cardwright.playtest.scenarios.runner import Outcome


def message(outcome: Outcome) -> str:
    """Why a scenario failed: its faults; or what was expected, what happened, and what led there."""
    faults = [f"{d.place}: {d.message}" + (f" ({d.help})" if d.help else "") for d in outcome.faults]
    return "\n".join([*faults, *explanation(outcome)])


def explanation(outcome: Outcome) -> Iterator[str]:
    """The lines that tell of a sound scenario's failure."""
    if outcome.failure:
        yield f"{outcome.place}, {outcome.stopped_at}"
        yield from outcome.failure.splitlines()
        yield "What happened:"
        yield from (f"  {line}" for line in story(outcome))


def story(outcome: Outcome) -> Iterator[str]:
    for passage in outcome.trace:
        yield passage.heading
        yield from (f"  {event}" for event in passage.events)


def to_json(outcomes: Sequence[Outcome], trace: bool = False) -> dict[str, Any]:
    passed = sum(outcome.ok for outcome in outcomes)
    scenarios = []
    for outcome in outcomes:
        entry = {
            "name": outcome.name,
            "ok": outcome.ok,
            "message": message(outcome),
            "file": outcome.place.file,
            "line": outcome.place.line,
            "diagnostics": [formats.to_json(fault) for fault in outcome.faults],
        }
        if trace or not outcome.ok:
            entry["trace"] = [{"step": part.heading, "events": list(part.events)} for part in outcome.trace]
        scenarios.append(entry)
    return {"passed": passed, "failed": len(outcomes) - passed, "scenarios": scenarios}
