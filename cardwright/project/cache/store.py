"""The cache's folder: one record for each card file. One that can't be read or written is a miss."""

import hashlib
import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib import metadata, resources
from pathlib import Path

from cardwright.diagnostics import DiagnosticError
from cardwright.project.cache.records import FileRecord
from cardwright.project.output import replace_file
from cardwright.project.settings import Settings
from cardwright.sources.text import read_bytes

FOLDER = ".cardwright"
_RECORD_NAME = re.compile(r"[0-9a-f]{32}\.record")
_DECIDING_PACKAGES = (
    "checks",
    "diagnostics",
    "effects",
    "engine",
    "grammar",
    "language",
    "model",
    "project",
    "sources",
)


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


@cache
def _our_version() -> str:
    """The code counts as well as the number, since two installs from a repository may share a number."""
    code = hashlib.sha256()
    with suppress(metadata.PackageNotFoundError):
        code.update(metadata.version("cardwright").encode())
    for package in _DECIDING_PACKAGES:
        home = (
            resources.files("cardwright.grammar")
            if package == "grammar"
            else Path(__file__).parents[2] / package
        )
        for folder, folders, names in os.walk(str(home)):
            folders[:] = sorted(set(folders) - {"__pycache__"})
            for name in sorted(names):
                with suppress(OSError):
                    code.update(Path(folder, name).read_bytes())
    return code.hexdigest()


class Cache:
    """One project's records. With `writes` off, new ones are kept in memory only."""

    def __init__(self, root: Path, writes: bool = True) -> None:
        self._folder = root / FOLDER / "check"
        self._writes = writes and not any(map(os.path.islink, (self._folder, self._folder.parent)))
        self._records: dict[str, FileRecord | None] = {}

    def get(self, file: str, key: str) -> FileRecord | None:
        """What was last recorded of `file` under these settings. The file may have changed since."""
        if file not in self._records:
            self._records[file] = self._read(file, key)
        record = self._records[file]
        return record if record is not None and record.key == key else None

    def put(self, record: FileRecord) -> None:
        """A record is replaced in one step, so that a run beside this one sees the old or the new."""
        self._records[record.file] = record
        if not self._writes:
            return
        body, path = record.dumps(), self._path(record.file)
        with suppress(OSError, DiagnosticError):
            if not os.path.lexists(ignore := self._folder.with_name(".gitignore")):
                replace_file(ignore, b"# Cardwright's cache. It is safe to delete.\n*\n")
            if path.is_symlink() or not path.is_file():
                path.unlink(missing_ok=True)
            replace_file(path, self._seal(record.file, record.key, body) + b"\n" + body)

    def keep_only(self, files: Iterable[str]) -> None:
        """Forget the files that have gone."""
        wanted = {self._path(file).name for file in files}
        with suppress(OSError):
            for path in self._folder.iterdir() if self._writes else ():
                if path.name not in wanted and _RECORD_NAME.fullmatch(path.name):
                    path.unlink()

    def _read(self, file: str, key: str) -> FileRecord | None:
        with suppress(DiagnosticError):
            seal, _, body = read_bytes(self._path(file), file).partition(b"\n")
            if seal == self._seal(file, key, body):
                return FileRecord.loads(body)
        return None

    def _path(self, file: str) -> Path:
        return self._folder / f"{digest_of(file)}.record"

    @staticmethod
    def _seal(file: str, key: str, body: bytes) -> bytes:
        """It covers our version, so a record in another version's format is never parsed."""
        return digest_of([file, key, digest(body)]).encode()
