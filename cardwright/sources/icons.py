"""The pictures in a project's icons/ folder."""

from pathlib import Path

from cardwright.model.notation import ICON_FOLDER, icon_key

_SUFFIXES = (".png", ".svg")
"""Of two pictures of one name, the later kind is drawn."""


def icon_files(root: Path) -> dict[str, str]:
    """Each picture's path from `root`, by its `icon_key`."""
    paths = [path for path in sorted((root / ICON_FOLDER).glob("[!.]*")) if path.suffix.lower() in _SUFFIXES]
    paths.sort(key=lambda path: _SUFFIXES.index(path.suffix.lower()))
    return {icon_key(path.stem): f"{ICON_FOLDER}/{path.name}" for path in paths}
