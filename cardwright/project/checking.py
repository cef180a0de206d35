"""Checking some paths, which may be files or folders of several projects."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardwright.diagnostics import Diagnostic, DiagnosticError, Place
from cardwright.diagnostics.wording import listed
from cardwright.model.layouts import LAYOUTS_FILE
from cardwright.project import layout
from cardwright.project.cache import Cache, load_for_checking
from cardwright.project.design import THEME_FILE
from cardwright.project.fixing import apply_fixes
from cardwright.project.loading import kind_of, load_paths, loose_root
from cardwright.project.project import Project

_COUNTS = ("cards", "abilities", "compiled", "manual", "decks", "errors", "warnings")
_MOST_FIX_ROUNDS = 10


@dataclass(slots=True)
class Report:
    base: Path
    """The folder that the diagnostics' files are named from."""
    diagnostics: list[Diagnostic] = field(default_factory=list)
    summary: dict[str, int] = field(default_factory=lambda: dict.fromkeys(_COUNTS, 0))
    notes: list[str] = field(default_factory=list)
    fixed: list[Diagnostic] = field(default_factory=list)


def check_paths(
    paths: Sequence[Path],
    game: str | None = None,
    fix: bool = False,
    base: Path | None = None,
    cache: bool = False,
) -> Report:
    """Each project is read whole, and what concerns `paths` is reported.

    Files are named from `base`; by default from the project's root, if there is only one project.
    """
    groups: dict[Path | None, list[Path]] = {}
    for path in map(layout.absolute, paths):
        groups.setdefault(layout.find_root(path), []).append(path)
    projects = {root or loose_root(group): group for root, group in groups.items()}
    report = Report(base or (next(iter(projects)) if len(projects) == 1 else Path.cwd()))
    for root, group in projects.items():
        try:
            found = _check(root, group, game, fix, cache, report)
        except DiagnosticError as error:
            found = list(error.diagnostics)
        report.diagnostics += _renamed(found, root, report.base)
    report.summary["errors"] = sum(diagnostic.is_error for diagnostic in report.diagnostics)
    report.summary["warnings"] = len(report.diagnostics) - report.summary["errors"]
    return report


def _check(
    root: Path, paths: Sequence[Path], game: str | None, fix: bool, cache: bool, report: Report
) -> list[Diagnostic]:
    chosen = _chooser(root, paths)
    rounds = _MOST_FIX_ROUNDS if fix else 0
    kept = Cache(root) if cache and (root / layout.SETTINGS_FILE).is_file() else None
    while True:
        project = load_for_checking(root, paths, game, kept) if kept else load_paths(root, paths, game)
        settings = {layout.SETTINGS_FILE, *(each.name.origin.file for each in project.settings.mentions)}
        found = [
            d
            for d in project.with_looks_checked().diagnostics
            if d.place.file in settings
            or any(chosen(place.file) for place in (d.place, *(place for _, place in d.related)))
        ]
        fixed = apply_fixes(root, found) if rounds else []
        if not fixed:
            break
        report.fixed += _renamed(fixed, root, report.base)
        rounds -= 1
    _count(project, chosen, report.summary)
    report.notes += project.notes
    for path in paths:
        file = layout.label(path, root)
        if path.is_dir() or file in (layout.SETTINGS_FILE, THEME_FILE, LAYOUTS_FILE) or kind_of(path, root):
            continue
        if path.suffix.lower() in layout.YAML_SUFFIXES:
            report.notes.append(f"{file} was skipped: it holds neither cards nor a deck")
        else:
            help = f"cards are {listed(layout.CARD_SUFFIXES)}; decks are {listed(layout.DECK_SUFFIXES)}"
            found.append(Diagnostic("bad-file", "this is not a kind of file that is read", help, Place(file)))
    return found


def _chooser(root: Path, paths: Iterable[Path]) -> Callable[[str], bool]:
    """Whether a file is among `paths` or under one. The settings stand for the whole project."""
    labels = {layout.label(path, root) for path in paths}
    if labels & {".", layout.SETTINGS_FILE}:
        return lambda file: True
    folders = tuple(f"{label}/" for label in labels)
    return lambda file: file in labels or file.startswith(folders)


def _count(project: Project, chosen: Callable[[str], bool], summary: dict[str, int]) -> None:
    for compiled in project.cards:
        if chosen(compiled.file):
            abilities, readable, manual = compiled.tally
            summary["cards"] += 1
            summary["abilities"] += abilities
            summary["compiled"] += readable
            summary["manual"] += manual
    summary["decks"] += sum(chosen(deck.file) for deck in project.decks)


def _renamed(diagnostics: list[Diagnostic], root: Path, base: Path) -> list[Diagnostic]:
    if os.path.realpath(root) == os.path.realpath(base):
        return diagnostics

    def moved(place: Place) -> Place:
        return replace(place, file=layout.label(root / place.file, base))

    return [
        replace(
            d,
            place=moved(d.place),
            related=tuple((words, moved(place)) for words, place in d.related),
            fix=d.fix and replace(d.fix, place=moved(d.fix.place)),
        )
        for d in diagnostics
    ]
