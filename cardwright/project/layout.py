"""Where a project keeps its files."""

import os
import re
from collections.abc import Collection
from pathlib import Path

SETTINGS_FILE = "cardwright.yaml"
YAML_SUFFIXES = (".yaml", ".yml")
SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
CARD_SUFFIXES = (*YAML_SUFFIXES, ".json", *SHEET_SUFFIXES)
DECK_SUFFIXES = (".txt", ".dek", ".dec", ".cod", *YAML_SUFFIXES)
UNREAD_SUFFIXES = (".xls", ".numbers", ".gsheet")


def absolute(path: Path) -> Path:
    """With no `..`, and with links left as they are."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def real(path: Path) -> Path:
    """With links followed. Unlike `Path.resolve`, it never raises for a link that leads to itself."""
    return Path(os.path.realpath(path))


def portable_stem(stem: str) -> str:
    """Windows keeps some names for devices, whatever their ending, and git can't check them out there."""
    return f"{stem}-cards" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)[0-9¹²³]", stem) else stem


def find_root(path: Path) -> Path | None:
    """The project that `path` is, or is inside."""
    path = absolute(path)
    return next((folder for folder in (path, *path.parents) if os.path.isfile(folder / SETTINGS_FILE)), None)  # noqa: PTH113


def files_in(folder: Path, suffixes: Collection[str] | None) -> list[Path]:
    """At any depth and in a fixed order, without hidden files and spreadsheets' lock files."""
    found, seen = [], set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        seen.add(os.path.realpath(parent))
        folders[:] = [
            name
            for name in sorted(folders)
            if not name.startswith(".") and os.path.realpath(Path(parent, name)) not in seen
        ]
        shown = (Path(parent, name) for name in names if not name.startswith((".", "~$")))
        found += [path for path in shown if suffixes is None or path.suffix.lower() in suffixes]
    return sorted(found, key=lambda path: path.parts)


def label(path: Path, root: Path) -> str:
    """What diagnostics call a file: its path from the project's root."""
    try:
        return Path(os.path.relpath(path, root)).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()
