"""The projects that an editor has files of, checked with its unsaved text."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.editor.documents import Document, Kind
from cardwright.model.layouts import LAYOUTS_FILES
from cardwright.playtest.scenarios.files import scenario_files
from cardwright.project import Project, layout, loading
from cardwright.project.cache import Cache, load_for_checking
from cardwright.sources.text import holding, read_text

# Not every editor says when a file changes on disk.
_SECONDS_TRUSTED = 2.0
_FOLDERS: dict[str, tuple[Kind, tuple[str, ...]]] = {
    "cards": ("cards", layout.CARD_SUFFIXES),
    "decks": ("deck", layout.DECK_SUFFIXES),
    "scenarios": ("scenarios", layout.YAML_SUFFIXES),
}


@dataclass(eq=False)
class Snapshot:
    """A project, or the files of one folder that have none, at one moment."""

    root: Path
    opened: dict[Path, Kind]
    project: Project | None = None
    """None if the game can't be known."""
    diagnostics: tuple[Diagnostic, ...] = ()
    taken: float = field(default_factory=time.monotonic)
    _documents: dict[Path, Document] = field(default_factory=dict)

    def document(self, path: Path) -> Document:
        path = layout.absolute(path)
        if path not in self._documents:
            kind = self.opened.get(path) or _kind_in(path, self.root)
            self._documents[path] = Document.read(path, self.root, kind)
        return self._documents[path]

    def all_documents(self) -> list[Document]:
        cards, decks = loading.project_files(self.root, self.listed)
        scenarios = self.root / "scenarios"
        paths = [*cards, *decks, *(scenario_files(scenarios) if scenarios.is_dir() else ()), *self.opened]
        naming = (each.name.origin.file for each in (self.project.settings.mentions if self.project else ()))
        paths += [layout.absolute(self.root / file) for file in (*naming, *LAYOUTS_FILES)]
        return [self.document(path) for path in dict.fromkeys(paths)]

    @property
    def listed(self) -> list[Path]:
        """The open card files and decks, some of which may never have been saved."""
        return [path for path, kind in self.opened.items() if kind in ("cards", "deck")]


class Workspace:
    def __init__(self, game: str | None = None) -> None:
        """`game` serves the files that have no project."""
        self.game = game
        self._texts: dict[Path, bytes] = {}
        self._caches: dict[Path, Cache] = {}
        self._snapshots: dict[Path, Snapshot] = {}

    def set_text(self, path: Path, text: str | None) -> None:
        """None closes the file."""
        if text is None:
            self._texts.pop(path, None)
        else:
            self._texts[path] = text.encode("utf-8", "replace")
        self.forget()

    def forget(self) -> None:
        self._snapshots.clear()

    def roots(self) -> list[Path]:
        return list(dict.fromkeys(map(_root_of, self._texts)))

    @contextmanager
    def at(self, path: Path) -> Iterator[Snapshot]:
        """The project around a file or folder. Meanwhile, reading an open file gives its unsaved text."""
        root = _root_of(path)
        with holding(self._texts):
            snapshot = self._snapshots.get(root)
            if snapshot is None or time.monotonic() - snapshot.taken > _SECONDS_TRUSTED:
                snapshot = self._snapshots[root] = self.checked(root)
            yield snapshot

    def checked(self, root: Path) -> Snapshot:
        """A new snapshot, of whatever is being held."""
        has_project = (root / layout.SETTINGS_FILE).is_file()
        mine = (path for path in self._texts if _root_of(path) == root)
        opened = {
            path: _kind_in(path, root) if has_project else self._loose_kind(path, root) for path in mine
        }
        snapshot = Snapshot(root, opened)
        game = self.game if snapshot.listed else None
        if not has_project and game is None:
            return snapshot
        try:
            cache = self._caches.setdefault(root, Cache(root, writes=False))
            snapshot.project = load_for_checking(root, snapshot.listed, game, cache)
            snapshot.diagnostics = snapshot.project.with_looks_checked().diagnostics
        except DiagnosticError as error:
            snapshot.diagnostics = error.diagnostics
        snapshot.taken = time.monotonic()
        return snapshot

    def _loose_kind(self, path: Path, root: Path) -> Kind:
        with suppress(DiagnosticError):
            text = read_text(path, path.name).text if path.suffix.lower() in layout.YAML_SUFFIXES else ""
            keys = set(re.findall("^(scenarios|game):", text, re.MULTILINE))
            if "scenarios" in keys and ("game" in keys or self.game):
                return "scenarios"
        kind = loading.kind_of(path, root) if self.game else None
        return "cards" if kind == "cards" else "deck" if kind == "deck" else "other"


def _root_of(path: Path) -> Path:
    return layout.find_root(path) or (path if path.is_dir() else loading.loose_root([path]))


def _kind_in(path: Path, root: Path) -> Kind:
    parts = path.relative_to(root).parts if path.is_relative_to(root) else ()
    if not parts or parts[0] not in _FOLDERS or any(part.startswith((".", "~$")) for part in parts):
        return "other"
    kind, suffixes = _FOLDERS[parts[0]]
    return kind if path.suffix.lower() in suffixes else "other"
