"""A snapshot's diagnostics by file, those of its open scenarios among them."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cardwright.diagnostics import Diagnostic, in_order
from cardwright.editor.documents import Document
from cardwright.editor.outline import scenario_project
from cardwright.editor.workspace import Snapshot
from cardwright.playtest.scenarios.files import Suite
from cardwright.project import layout


def problems_by_file(snapshot: Snapshot, game: str | None) -> dict[Path, list[Diagnostic]]:
    found: dict[Path, list[Diagnostic]] = {path: [] for path in snapshot.opened}
    for diagnostic in snapshot.diagnostics:
        found.setdefault(layout.absolute(snapshot.root / diagnostic.place.file), []).append(diagnostic)
    for path, kind in snapshot.opened.items():
        if kind == "scenarios":
            found[path] = problems_in(snapshot.document(path), snapshot, game)
    return found


def problems_in(document: Document, snapshot: Snapshot, game: str | None) -> list[Diagnostic]:
    if document.kind == "scenarios":
        return list(in_order(_of_scenarios(document, snapshot, game)))
    return [found for found in snapshot.diagnostics if found.place.file == document.source.file]


def _of_scenarios(document: Document, snapshot: Snapshot, game: str | None) -> Iterator[Diagnostic]:
    """The faults of the file and of its own cards. Its scenarios are played, and a failure is a warning."""
    if snapshot.project is None and snapshot.diagnostics:
        return
    for tree in document.trees or ():
        project = scenario_project(tree, snapshot.project)
        yield from project.diagnostics if project else ()
    loaded = {snapshot.root: snapshot.project} if snapshot.project else {}
    for report in Suite(game, loaded=loaded).run_paths([document.path]):
        for outcome in report.outcomes:
            here = replace(outcome.place, file=document.source.file)
            if outcome.failure:
                yield Diagnostic("failed-scenario", outcome.failure, "", here, "warning")
            for fault in outcome.faults:
                if fault.place.file == report.file:
                    yield replace(fault, place=replace(fault.place, file=here.file), related=())
                else:
                    used = next((place for _, place in fault.related if place.file == report.file), here)
                    message = f"a card that this uses has an error: {fault.message}"
                    yield Diagnostic("bad-scenario", message, "", used, related=(("the error", fault.place),))
