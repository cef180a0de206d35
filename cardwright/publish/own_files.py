"""The project's own templates, fonts and art. Nothing is read from outside the project."""

import hashlib
import os
from importlib.resources import files
from pathlib import Path

from cardwright.publish.face.artwork import prepared
from cardwright.publish.face.model import Picture
from cardwright.sources.art import inside
from cardwright.sources.text import decode, file_error, read_bytes


class OwnFiles:
    def __init__(self, root: Path) -> None:
        self._root = Path(os.path.realpath(root))

    def read(self, name: str) -> bytes | None:
        """A file of the project, if it has one by that name."""
        if not os.path.lexists(self._root / name):
            return None
        path = inside(self._root, name)
        if path is None:
            raise file_error("bad-template", "this is outside the project", "copy it into the project", name)
        return read_bytes(path, name)

    def template(self, name: str) -> str | None:
        """The project's own version of one of our templates, else ours."""
        if ".." in name.split("/") or "\\" in name:
            return None
        data = self.read(f"templates/{name}")
        if data is not None:
            return decode(data, f"templates/{name}").text
        ours = files("cardwright.templates").joinpath(*name.split("/"))
        return ours.read_text(encoding="utf-8") if ours.is_file() else None

    def static_files(self) -> dict[str, bytes]:
        """What the project wants copied into its gallery as it is."""
        folder = self._root / "templates" / "gallery" / "static"
        found = (
            path for path in sorted(folder.rglob("*")) if path.is_file() and not path.name.startswith(".")
        )
        return {
            path.relative_to(folder).as_posix(): self.read(path.relative_to(self._root).as_posix()) or b""
            for path in found
        }

    def art(self, name: str, cover: tuple[int, int] = (0, 0)) -> Picture | None:
        """As `picture`, for a painting, which may as well be a JPEG."""
        return self.picture(name, cover, exact=False)

    def picture(self, name: str, cover: tuple[int, int] = (0, 0), exact: bool = True) -> Picture | None:
        """None for one that can't be used. `check` has said why. `cover` is its box, in pixels."""
        path = inside(self._root, name)
        try:
            if path is None or not path.is_file():
                return None
            status = path.stat()
        except OSError:
            return None
        return prepared(path, (status.st_mtime_ns, status.st_size), cover, exact)

    def fingerprint(self, name: str) -> bytes | None:
        """Tells whether a file is the same in two versions of a project."""
        path = inside(self._root, name)
        try:
            return hashlib.sha256(path.read_bytes()).digest() if path and path.is_file() else None
        except OSError:
            return None
