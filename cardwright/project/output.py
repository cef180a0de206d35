"""Writing results: whole or not at all, and never over a file that isn't ours."""

import json
import os
import shutil
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from cardwright.diagnostics import Diagnostic, DiagnosticError, Place
from cardwright.effects.bundle import FORMAT

MANIFEST = ".cardwright-files.json"


def write_file(path: Path, content: bytes) -> None:
    """Replace `path` in one step, keeping its permissions."""
    with _reported(path):
        if path.exists() and not path.is_file() and not path.is_dir():
            path.write_bytes(content)  # a pipe or device can't be replaced
            return
        path = path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        staged = path.with_name(_temporary_name())
        try:
            staged.write_bytes(content)
            if path.is_file():
                shutil.copymode(path, staged)
            staged.replace(path)
        finally:
            staged.unlink(missing_ok=True)


def write_folder(folder: Path, files: Mapping[str, bytes], kind: str = "site") -> None:
    """Make `folder` hold `files`, and remove what an earlier output of this `kind` left there.

    A manifest in the folder records which files are ours. Any other file stays, and one that is
    in the way stops the write before anything has changed.
    """
    with _reported(folder):
        manifest = _read_manifest(folder)
        ours = {name for names in manifest.values() for name in names}
        ours |= {name for name in files if _is_a_bundle(folder / name)}
        changed = _changed(folder, files, ours)
        earlier = manifest.pop(kind, [])
        stale = set(earlier).difference(files, *manifest.values())
        listing = {"version": 1, "files": {**manifest, kind: sorted(files)}}
        _commit(folder, {**changed, MANIFEST: json.dumps(listing, indent=1).encode() + b"\n"}, stale)


def write_new_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Add files that become the designer's own. Nothing is written if one would replace another."""
    with _reported(folder):
        _commit(folder, _changed(folder, files, set()), set())


def _changed(folder: Path, files: Mapping[str, bytes], ours: set[str]) -> dict[str, bytes]:
    changed = {}
    for name, content in files.items():
        path = folder / name
        if not _inside(folder, name):
            raise _refusal(path, "this would be written outside the output folder", "remove the link")
        if path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content:
            continue
        if path.is_dir() or (path.exists() and name not in ours):
            message = f"{name} is already there, and Cardwright won't replace it"
            raise _refusal(path, message, "move it away, or choose another folder")
        changed[name] = content
    return changed


def _commit(folder: Path, files: Mapping[str, bytes], stale: set[str]) -> None:
    """Stage everything, then swap it in; if a swap fails, put back what was there."""
    staging = folder / _temporary_name()
    staging.mkdir(parents=True)
    moves: list[tuple[Path, Path]] = []

    def move(source: Path, target: Path) -> None:
        source.replace(target)
        moves.append((source, target))

    try:
        for number, content in enumerate(files.values()):
            (staging / f"new{number}").write_bytes(content)
        for number, name in enumerate(stale):
            if _inside(folder, name) and (folder / name).is_file():
                move(folder / name, staging / f"stale{number}")
        for number, name in enumerate(files):
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_file():
                move(path, staging / f"old{number}")
            move(staging / f"new{number}", path)
    except BaseException:
        for source, target in reversed(moves):
            target.replace(source)
        raise
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    emptied = {
        parent for name in stale if _inside(folder, name) for parent in PurePosixPath(name).parents[:-1]
    }
    for parent in sorted(emptied, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()


def _read_manifest(folder: Path) -> dict[str, list[str]]:
    try:
        listing = json.loads((folder / MANIFEST).read_bytes())["files"]
        return {kind: [name for name in names if isinstance(name, str)] for kind, names in listing.items()}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return {}


def _is_a_bundle(path: Path) -> bool:
    """`compile` keeps no manifest, but its file says what it is."""
    if path.suffix != ".json" or not path.is_file():
        return False
    with path.open("rb") as file:
        return f'"format": "{FORMAT}"'.encode() in file.read(50)


def _inside(folder: Path, name: str) -> bool:
    return "\0" not in name and Path(os.path.realpath(folder / name)).is_relative_to(os.path.realpath(folder))


def _temporary_name() -> str:
    return f".cardwright-{uuid.uuid4().hex[:12]}.tmp"


def _refusal(path: Path, message: str, help: str) -> DiagnosticError:
    return DiagnosticError(Diagnostic("bad-file", message, help, Place(path.as_posix())))


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        help = "choose a place that you may write to, and close any program that has the file open"
        raise _refusal(path, f"this can't be written: {error.strerror or error}", help) from error
