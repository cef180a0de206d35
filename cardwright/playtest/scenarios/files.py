"""Finding scenario files, and running each with the cards that it may use."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardwright.diagnostics import Diagnostic, DiagnosticError, in_order
from cardwright.diagnostics.wording import counted, listed, quoted
from cardwright.model.definition import BUILT_IN_GAMES
from cardwright.playtest.scenarios.runner import Outcome, Runner
from cardwright.playtest.scenarios.stage import entries, fault
from cardwright.project import Project, bare_project, layout, load_project, with_cards
from cardwright.sources.keys import Spellings, read_keys
from cardwright.sources.nodes import Node, Seq
from cardwright.sources.text import SourceText, read_text
from cardwright.sources.values import read_words
from cardwright.sources.yaml_file import read_yaml

_KEYS = Spellings(("game", "defaults", "cards", "scenarios"))


@dataclass
class FileReport:
    file: str
    root: Path
    """The folder that `file`, and the files of its diagnostics, are named from."""
    outcomes: list[Outcome] = field(default_factory=list)
    """A fault that stops a whole file is one failure, named for the file."""
    notes: list[str] = field(default_factory=list)


def scenario_files(path: Path) -> list[Path]:
    """A file itself, or the YAML files in a folder. Of a project within it, only those in scenarios/."""
    path = layout.absolute(path)
    if not path.is_dir():
        return [path]

    def is_wanted(file: Path) -> bool:
        root = layout.find_root(file)
        if root is None or not root.is_relative_to(path):
            root = path if (path / "scenarios").is_dir() else None
        return root is None or file.is_relative_to(root / "scenarios")

    return list(filter(is_wanted, layout.files_in(path, layout.YAML_SUFFIXES)))


class Suite:
    """Runs files, loading each project once. `game` serves a file that has no project and names none."""

    def __init__(
        self,
        game: str | None = None,
        wanted: Callable[[str], bool] = lambda name: True,
        loaded: Mapping[Path, Project] | None = None,
    ) -> None:
        self._game, self._wanted = game, wanted
        self._projects: dict[Path | str, Project] = dict((loaded or {}).items())

    def run_paths(self, paths: Iterable[Path]) -> Iterator[FileReport]:
        for path in dict.fromkeys(file for given in paths for file in scenario_files(given)):
            root = layout.find_root(path)
            report = FileReport(layout.label(path, root or Path.cwd()), root or Path.cwd())
            if root is None and report.file.startswith("../"):
                report.file = path.as_posix()
            try:
                self._run(read_text(path, report.file), report, root, path.parent)
            except DiagnosticError as error:
                _stopped(report, error.diagnostics)
            yield report

    def run_text(self, text: str, file: str = "scenarios.yaml") -> FileReport:
        """Run scenarios that belong to no file or project."""
        report = FileReport(file, Path.cwd())
        try:
            self._run(SourceText(file, text), report, None, report.root)
        except DiagnosticError as error:
            _stopped(report, error.diagnostics)
        return report

    def _run(self, source: SourceText, report: FileReport, root: Path | None, folder: Path) -> None:
        problems: list[Diagnostic] = []
        documents = [node for node in read_yaml(source, problems) if not node.empty]
        parts = [
            {"scenarios": node}
            if isinstance(node, Seq)
            else read_keys(node, _KEYS, "a scenario file", problems)
            for node in documents
        ]
        if errors := [problem for problem in problems if problem.is_error]:
            raise DiagnosticError(*errors)
        if not documents:
            report.notes.append(f"{report.file} is empty")
        for node, fields in zip(documents, parts, strict=True):
            if "scenarios" not in fields:
                raise fault(node, "this file has no scenarios", 'list them under "scenarios:"')
            project = self._project(node, fields.get("game"), report, root, folder)
            if "cards" in fields:
                project = with_cards(project, fields["cards"], fields.get("defaults"))
                _note_errors(report, project, f"the cards of {report.file} have")
            runner = Runner(project)
            for number, scenario in enumerate(entries(fields["scenarios"]), 1):
                if self._wanted(runner.name(scenario, number)):
                    report.outcomes.append(runner.run(scenario, number))

    def _project(
        self, document: Node, named: Node | None, report: FileReport, root: Path | None, folder: Path
    ) -> Project:
        game = None if named is None else read_words(named, "game")
        if root is not None:
            if root not in self._projects:
                self._projects[root] = load_project(root)
                _note_errors(report, self._projects[root], "the project has")
            project = self._projects[root]
            if named is not None and game is not None and not _is_game_of(project, game):
                message = f"this file is in a project of {project.definition.name}, not of {quoted(game)}"
                raise fault(named, message, 'remove "game:", or move the file out of the project')
        else:
            if named is not None and game is not None:
                game = _found_game(named, game, folder)
            game = game or self._game
            if game is None:
                message = "this file is in no project, and doesn't say which game it is for"
                raise fault(document, message, f'add "game:" and {listed(BUILT_IN_GAMES)}, or use --game')
            if game not in self._projects:
                self._projects[game] = bare_project(game)
            project = self._projects[game]
        if project.definition.engine is None:
            message = f"{project.definition.name} has no rules engine, so its scenarios can't be played"
            raise fault(named or document, message, f"extend {listed(BUILT_IN_GAMES)} to have one")
        return project


def _is_game_of(project: Project, game: str) -> bool:
    return game.lower() not in BUILT_IN_GAMES or game.lower() == project.definition.engine


def _found_game(node: Node, game: str, folder: Path) -> str:
    """A built-in game, or a definition's path from the scenario file."""
    if game.lower() in BUILT_IN_GAMES:
        return game.lower()
    if (
        game.lower().endswith((*layout.YAML_SUFFIXES, ".json"))
        and len(game) < 200
        and (folder / game).is_file()
    ):
        return str(folder / game)
    help = f"use {', '.join(BUILT_IN_GAMES)}, or the path of a game definition"
    raise DiagnosticError(node.fault("bad-value", f"{quoted(game)} is not a built-in game, nor a file", help))


def _note_errors(report: FileReport, project: Project, subject: str) -> None:
    """Tell of the errors that a scenario could feel: not those of decks, nor lints on cards that run."""
    decks = {checked.file for checked in project.decks}
    sound = {compiled.card.name for compiled in project.cards if not compiled.errors}
    if errors := [e for e in project.errors if e.card not in sound and e.place.file not in decks]:
        first = f"{errors[0].place}: {errors[0].message}"
        report.notes.append(
            f"{subject} {counted(len(errors), 'error')}, and a faulty card fails the scenarios that use it. "
            f"The first is at {first}"
        )


def _stopped(report: FileReport, faults: Iterable[Diagnostic]) -> None:
    ordered = in_order(faults)
    report.outcomes.append(Outcome(report.file, ordered[0].place, faults=ordered))
