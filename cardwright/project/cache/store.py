"""The cache's folder: a record for each card file, and one for the gallery. A faulty one is a miss."""

import hashlib
import json
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from cardwright.diagnostics import DiagnosticError
from cardwright.project.cache.records import FileRecord
from cardwright.project.output import replace_file
from cardwright.project.settings import Settings

FOLDER = ".cardwright"
_RECORD_NAME = re.compile(r"[0-9a-f]{32}\.record")
_LARGEST_RECORD = 500_000_000
_DECIDING_PACKAGES = (
    "checks", "diagnostics", "effects", "engine", "grammar", "language", "model", "project", "schema",
    "sources",
)  # fmt: skip


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def digest_of(value: object) -> str:
    return digest(json.dumps(value).encode())


def settings_key(settings: Settings) -> str:
    """Stands for everything outside the card files that decides what they mean."""
    game = [
        settings.definition.model_dump_json(),
        settings.definition.icons,
        settings.format,
        settings.language,
    ]
    return digest_of([_our_version(), game, sorted(settings.rules.items()), sorted(settings.ignored)])


def stamp(root: Path, name: str) -> str:
    """Changes whenever a file does. Reading every picture would cost more than the rest of a run."""
    try:
        path = Path(os.path.realpath(root / name))
        status = path.stat()
    except (OSError, ValueError):
        return ""
    return f"{path} {status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


@cache
def versions_of(*packages: str) -> tuple[str, ...]:
    found = []
    for package in packages:
        with suppress(metadata.PackageNotFoundError):
            found.append(metadata.version(package))
    return tuple(found)


def _our_version() -> str:
    """The code counts as well as the number, since two installs from a repository may share a number."""
    return digest_of([sys.version, versions_of("cardwright"), code_digest(*_DECIDING_PACKAGES)])


@cache
def code_digest(*packages: str) -> str:
    """Of every file in these packages of ours."""
    code = hashlib.sha256()
    for package in packages:
        spec = find_spec(f"cardwright.{package}")
        assert spec and spec.submodule_search_locations
        home = spec.submodule_search_locations[0]
        for folder, folders, names in os.walk(home):
            folders[:] = sorted(set(folders) - {"__pycache__"})
            for name in sorted(names):
                with suppress(OSError), open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                    code.update(file.read())
    return code.hexdigest()


class SealedFolder:
    """One command's records, each under a name and a key. With `writes` off, it is only read."""

    def __init__(self, root: Path, command: str, writes: bool = True) -> None:
        self._folder = root / FOLDER / command
        self.writes = writes and not any(map(os.path.islink, (self._folder, self._folder.parent)))

    def read(self, name: str, key: str) -> bytes | None:
        path = self._path(name)
        with suppress(OSError):
            if path.is_file() and path.stat().st_size <= _LARGEST_RECORD:
                seal, _, body = path.read_bytes().partition(b"\n")
                if seal == self._seal(name, key, body):
                    return body
        return None

    def write(self, name: str, key: str, body: bytes) -> None:
        """A record is replaced in one step, so that a run beside this one sees the old or the new."""
        if not self.writes:
            return
        path = self._path(name)
        with suppress(OSError, DiagnosticError):
            if not os.path.lexists(ignore := self._folder.with_name(".gitignore")):
                replace_file(ignore, b"# Cardwright's cache. It is safe to delete.\n*\n")
            if path.is_symlink() or not path.is_file():
                path.unlink(missing_ok=True)
            replace_file(path, self._seal(name, key, body) + b"\n" + body)

    def keep_only(self, names: Iterable[str]) -> None:
        wanted = {self._path(name).name for name in names}
        with suppress(OSError):
            for path in self._folder.iterdir() if self.writes else ():
                if path.name not in wanted and _RECORD_NAME.fullmatch(path.name):
                    path.unlink()

    def _path(self, name: str) -> Path:
        return self._folder / f"{digest_of(name)}.record"

    @staticmethod
    def _seal(name: str, key: str, body: bytes) -> bytes:
        """It covers our version, so a record in another version's format is never parsed."""
        return digest_of([name, key, digest(body)]).encode()


class Cache:
    """One project's records of its card files. With `writes` off, new ones are kept in memory only."""

    def __init__(self, root: Path, writes: bool = True) -> None:
        self._folder = SealedFolder(root, "check", writes)
        self._records: dict[str, FileRecord | None] = {}

    def get(self, file: str, key: str) -> FileRecord | None:
        """What was last recorded of `file` under these settings. The file may have changed since."""
        if file not in self._records:
            body = self._folder.read(file, key)
            self._records[file] = FileRecord.loads(body) if body else None
        record = self._records[file]
        return record if record is not None and record.key == key else None

    def put(self, record: FileRecord) -> None:
        self._records[record.file] = record
        if self._folder.writes:
            self._folder.write(record.file, record.key, record.dumps())

    def keep_only(self, files: Iterable[str]) -> None:
        """Forget the files that have gone."""
        self._folder.keep_only(files)
