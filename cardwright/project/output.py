"""Writing results: whole or not at all, and never over a file that isn't ours."""

# A gallery has thousands of files, and making a `Path` for each takes longer than reading it.
# ruff: noqa: PTH114, PTH116, PTH123

import errno
import json
import os
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from stat import S_ISDIR, S_ISREG

from cardwright.diagnostics import Diagnostic, DiagnosticError, Place
from cardwright.effects.bundle import FORMAT
from cardwright.project.inputs import Inputs
from cardwright.project.layout import real
from cardwright.project.swapping import Step, swap_file, swap_folder

MANIFEST = ".cardwright-files.json"
_PLAIN_NAME = re.compile(r"\w[\w.-]*")

_ADVICE: dict[int | None, str] = {
    errno.ENOSPC: "the disk is full: make room on it, or choose another",
    errno.ELOOP: "a link on this path leads to itself: remove it",
}


def write_file(path: Path, content: bytes) -> None:
    """Write a command's result, unless that would replace a file that a project reads."""
    check_output(path)
    replace_file(path, content)


def check_output(path: Path) -> None:
    """Raises as `write_file` would for one of the designer's files. Call it before long work."""
    with _reported(path):
        _spare(path, Inputs(path))


def replace_file(path: Path, content: bytes) -> None:
    """Replace `path` in one step, whoever's it is, keeping its permissions."""
    with _reported(path):
        if _status(path) and not path.is_file() and not path.is_dir():
            path.write_bytes(content)  # a pipe or device can't be replaced
        else:
            swap_file(real(path), content)


def write_folder(folder: Path, files: Mapping[str, bytes], kind: str = "site") -> None:
    """Make `folder` hold `files`, and remove what an earlier output of this `kind` left there.

    A manifest in the folder records which files are ours. Any other file stays, and one that is
    in the way stops the write before anything has changed.
    """
    with _reported(folder):
        manifest, inputs = _read_manifest(folder), Inputs(folder)
        ours = {name for names in manifest.values() for name in names}
        respelt = _respelt(folder, files, ours)
        ours |= {
            name
            for name in files
            if name in respelt or (name.endswith(".json") and _is_a_bundle(folder / name))
        }
        changed = _changed(folder, files, ours) | {name: files[name] for name in respelt}
        for name in changed if folder.exists() else ():
            _spare(folder / name, inputs)
        earlier = manifest.pop(kind, [])
        stale = [
            name
            for name in sorted(set(earlier).difference(files, *manifest.values()))
            if _inside(folder, name) and (folder / name).is_file() and folder / name not in inputs
        ]
        # We claim files before they appear and until they have gone, so a killed run blocks no later one.
        steps: list[Step] = [(MANIFEST, _listing(manifest | {kind: sorted({*earlier, *files})}))]
        steps += [(name, None) for name in respelt.values() if name in stale]
        # What is new comes before the pages that may link to it, and what is stale goes after them.
        order = sorted(changed, key=lambda name: (name in ours, name.endswith(".html"), "/" not in name))
        steps += [(name, changed[name]) for name in order]
        steps += [(name, None) for name in stale if name not in respelt.values()]
        swap_folder(real(folder), [*steps, (MANIFEST, _listing(manifest | {kind: sorted(files)}))])


def read_earlier(folder: Path, name: str) -> bytes | None:
    """What an earlier output left in a folder under this name, if that is an ordinary file."""
    path = f"{folder}/{name}"
    with suppress(OSError):
        if S_ISREG(os.stat(path).st_mode):
            with open(path, "rb", buffering=0) as file:
                return file.read()
    return None


def write_new_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Add files that become the designer's own. Nothing is written if one would replace another."""
    with _reported(folder):
        swap_folder(real(folder), list(_changed(folder, files, set()).items()))


def _spare(path: Path, inputs: Inputs) -> None:
    if path.is_file() and not _is_a_bundle(path) and path in inputs:
        message = "this is one of the files that the project reads, and Cardwright won't replace it"
        raise _refusal(path, message, "give the output another name, or put it in another folder")


def _respelt(folder: Path, files: Collection[str], ours: Collection[str]) -> dict[str, str]:
    """On a disk that ignores case: for each new name that leads to a file of ours, that file's name."""
    known = {name.casefold(): name for name in ours}
    found = {}
    for name in files:
        if name not in ours and (old := known.get(name.casefold())):
            with suppress(OSError):
                if (folder / name).samefile(folder / old):
                    found[name] = old
    return found


def _changed(folder: Path, files: Mapping[str, bytes], ours: set[str]) -> dict[str, bytes]:
    changed = {}
    holds = cache(partial(_inside, folder))
    for name, content in files.items():
        path, last = f"{folder}/{name}", name.rpartition("/")[2]
        # Links are followed once for each folder, and then only for a name that may lead elsewhere.
        is_plain = _PLAIN_NAME.fullmatch(last) and not os.path.islink(path)
        if not holds(name.removesuffix(last) if is_plain else name):
            raise _refusal(
                folder / name, "this would be written outside the output folder", "remove the link"
            )
        if status := _status(path):
            if status.st_size == len(content) and read_earlier(folder, name) == content:
                continue
            if S_ISDIR(status.st_mode) or name not in ours:
                message = f"{name} is already there, and Cardwright won't replace it"
                raise _refusal(folder / name, message, "move it away, or choose another folder")
        changed[name] = content
    return changed


def _status(path: Path | str) -> os.stat_result | None:
    """Unlike `Path.exists`, it raises for a link that leads to itself."""
    try:
        return os.stat(path)
    except FileNotFoundError:
        return None


def _listing(manifest: Mapping[str, list[str]]) -> bytes:
    return json.dumps({"version": 1, "files": manifest}, indent=1).encode() + b"\n"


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
    return "\0" not in name and real(folder / name).is_relative_to(real(folder))


def _refusal(path: Path, message: str, help: str) -> DiagnosticError:
    return DiagnosticError(Diagnostic("bad-file", message, help, Place(path.as_posix())))


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        help = "choose a place that you may write to, and close any program that has the file open"
        help = _ADVICE.get(error.errno, help)
        raise _refusal(path, f"this can't be written: {error.strerror or error}", help) from error
