"""What a published table runs on: Pyodide, and the engine's own source for it to import."""

import io
import zipfile
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path

from cardwright.model.games import BUILT_IN_GAMES

PYODIDE = "314.0.8"
"""`.ci/pyodide` installs this version for the tests."""
REMOTE = f"https://cdn.jsdelivr.net/npm/pyodide@{PYODIDE}/"
LOCAL = "pyodide/"

_NEEDED = ("pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_SHIPPED = (".mjs", ".js", ".wasm", ".zip", ".json", ".md")
_PACKAGES = ("diagnostics", "effects", "engine", "model", "playtest.bots", "playtest.table", "schema")
_MODULES = ("__init__.py", "playtest/__init__.py", "playtest/seating.py")


def pyodide_files(folder: Path) -> dict[str, bytes]:
    """A copy of Pyodide's npm package, for the site. Raises `ValueError` if the folder is not that."""
    try:
        if missing := [name for name in _NEEDED if not (folder / name).is_file()]:
            raise ValueError(f"it has no {missing[0]}")
        found = (path for path in sorted(folder.iterdir()) if path.suffix in _SHIPPED and path.is_file())
        return {LOCAL + path.name: path.read_bytes() for path in found}
    except OSError as error:
        raise ValueError(f"it can't be read ({error.strerror})") from None


def _sources(game: str) -> Iterator[tuple[str, bytes]]:
    others = set(BUILT_IN_GAMES) - {game}
    for package in (*_PACKAGES, f"engine.{game}"):
        for file in files(f"cardwright.{package}").iterdir():
            is_wanted = file.name.endswith((".py", ".switches.json", ".statuses.json"))
            if is_wanted and file.name.partition(".")[0] not in others:
                yield f"{package.replace('.', '/')}/{file.name}", file.read_bytes()
    for name in _MODULES:
        yield name, files("cardwright").joinpath(*name.split("/")).read_bytes()


@cache
def engine_sources(game: str) -> dict[str, bytes]:
    """All that `playtest.table.host` imports for one game, the same from a checkout on any system."""
    return {f"cardwright/{name}": text.replace(b"\r\n", b"\n") for name, text in sorted(_sources(game))}


def archive(game: str, bundle: str) -> bytes:
    """The engine and `effects.json` as a zip, with no dates, so that building again changes nothing."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as zipped:
        for name, content in {**engine_sources(game), "effects.json": bundle.encode()}.items():
            zipped.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
