"""Changing files so that a fault, Ctrl-C or a kill at any instant leaves none missing or half written.

New content is written aside, and each file then changes by one rename.
"""

import os
import posixpath
import shutil
import signal
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from zlib import crc32

Step = tuple[str, bytes | None]
"""A file's path in the folder, and its new content; None removes it."""


def swap_file(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    staged = path.with_name(_temporary_name(path))
    try:
        staged.write_bytes(content)
        if path.is_file():
            shutil.copymode(path, staged)
        staged.replace(path)
    finally:
        staged.unlink(missing_ok=True)


def swap_folder(folder: Path, steps: Sequence[Step]) -> None:
    """Take the steps in order. If one fails or is interrupted, the folder is put back as it was."""
    with _finishing_first():
        _sweep(folder)
        (_update if folder.exists() else _create)(folder, steps)


@contextmanager
def _finishing_first() -> Iterator[None]:
    """A request to end the process, as from `kill` or a cancelled CI job, waits until the block is over."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    asked: list[int] = []
    usual = signal.signal(signal.SIGTERM, lambda number, _: asked.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual or signal.SIG_DFL)
        if asked:
            signal.raise_signal(signal.SIGTERM)


def _update(folder: Path, steps: Sequence[Step]) -> None:
    with _workshop(folder) as workshop:
        # All slow work comes first, so the folder holds both old and new files only during the renames.
        spares: dict[str, Path | None] = {}
        for number, (name, content) in enumerate(steps):
            if content is not None:
                (workshop / f"new{number}").write_bytes(content)
            if name not in spares:
                spares[name] = _spare_copy(folder / name, workshop / f"old{number}")
        begun: dict[str, Path | None] = {}
        try:
            for number, (name, content) in enumerate(steps):
                path = folder / name
                begun[name] = spares[name]
                if content is None:
                    path.unlink(missing_ok=True)
                    _prune(folder, name)
                else:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    (workshop / f"new{number}").replace(path)
        except BaseException:
            _undo(folder, begun)
            raise


def _create(folder: Path, steps: Sequence[Step]) -> None:
    """A folder that isn't there yet appears whole, in one rename."""
    staged = folder.with_name(_temporary_name(folder))
    try:
        staged.mkdir(parents=True)
        for parent in {posixpath.dirname(name) for name, content in steps if content is not None}:
            (staged / parent).mkdir(parents=True, exist_ok=True)
        for name, content in steps:
            if content is not None:
                (staged / name).write_bytes(content)
        staged.rename(folder)
    finally:
        shutil.rmtree(staged, ignore_errors=True)


@contextmanager
def _workshop(folder: Path) -> Iterator[Path]:
    """Beside the folder, so that what a killed run leaves isn't published; inside, if files can't cross."""
    name = _temporary_name(folder)
    workshop = folder / name
    try:
        workshop.mkdir()
        with suppress(OSError):
            workshop = workshop.rename(folder.parent / name)
        yield workshop
    finally:
        for place in (folder, folder.parent):
            shutil.rmtree(place / name, ignore_errors=True)


def _sweep(folder: Path) -> None:
    """Clear away what killed runs left. Version 0.1 put no prefix of the folder's in the name."""
    ours = f"{_prefix(folder)}*.tmp"
    for left in (*folder.parent.glob(ours), *folder.glob(ours), *folder.glob(f".cardwright-{'?' * 12}.tmp")):
        shutil.rmtree(left, ignore_errors=True)


def _spare_copy(path: Path, spare: Path) -> Path | None:
    if not os.path.lexists(path):
        return None
    try:
        spare.hardlink_to(path)
    except OSError:
        shutil.copy2(path, spare, follow_symlinks=False)
    return spare


def _undo(folder: Path, begun: dict[str, Path | None]) -> None:
    for name, spare in reversed(begun.items()):
        path = folder / name
        with suppress(OSError):
            if spare is None:
                path.unlink(missing_ok=True)
                _prune(folder, name)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                spare.replace(path)


def _prune(folder: Path, name: str) -> None:
    """Remove the folders that losing this file has emptied."""
    with suppress(OSError):
        for parent in PurePosixPath(name).parents[:-1]:
            (folder / parent).rmdir()


def _prefix(target: Path) -> str:
    return f".cardwright-{crc32(os.fsencode(target.name)):08x}-"


def _temporary_name(target: Path) -> str:
    return f"{_prefix(target)}{uuid.uuid4().hex[:8]}.tmp"
