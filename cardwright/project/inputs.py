"""The designer's own files, which no output may replace."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from cardwright.diagnostics import DiagnosticError
from cardwright.project import layout
from cardwright.project.settings import read_settings
from cardwright.sources.opened import noting_reads, reads_so_far
from cardwright.sources.text import read_text

_FOLDERS = {
    "cards": (*layout.CARD_SUFFIXES, *layout.UNREAD_SUFFIXES),
    "decks": layout.DECK_SUFFIXES,
    "scenarios": layout.YAML_SUFFIXES,
    "templates": None,
    "fonts": None,
    "icons": None,
}
"""The endings of the files that are read in each folder of a project; None for any."""


class Inputs:
    """What this command has read, and what any command reads of its projects and the one round `output`."""

    def __init__(self, output: Path) -> None:
        self._output = output

    def __contains__(self, path: Path) -> bool:
        """By the file itself, so that no link or other spelling of its path gets by."""
        return (identity := _identity(path)) is not None and identity in self._identities

    @cached_property
    def _identities(self) -> set[object]:
        read = reads_so_far()
        roots = {path.parent for path in read if path.name == layout.SETTINGS_FILE}
        roots.update(filter(None, map(layout.find_root, (self._output, layout.real(self._output)))))
        return set(map(_identity, (*read, *(path for root in roots for path in _project_files(root)))))


def _project_files(root: Path) -> Iterator[Path]:
    with noting_reads() as settings_and_game, suppress(DiagnosticError):
        read_settings(read_text(root / layout.SETTINGS_FILE, layout.SETTINGS_FILE), root, [])
    yield from settings_and_game
    for folder, suffixes in _FOLDERS.items():
        yield from layout.files_in(root / folder, suffixes)


def _identity(path: Path) -> object:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # Some network and virtual drives number no files.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(layout.real(path))
