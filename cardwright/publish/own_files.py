"""The project's own templates, theme, fonts and art. Nothing is read from outside the project."""

import hashlib
import os
from importlib.resources import files
from pathlib import Path

from pydantic import ValidationError

from cardwright.diagnostics import Diagnostic, DiagnosticError, Place
from cardwright.diagnostics.wording import listed, quoted
from cardwright.model.definition import GameDefinition
from cardwright.model.theme import Theme, theme_for
from cardwright.publish.face.artwork import prepared
from cardwright.publish.face.fonts import SHIPPED, FontError, Typefaces, typefaces
from cardwright.publish.face.model import Picture
from cardwright.sources.art import inside
from cardwright.sources.nodes import Map, Node, Seq, plain
from cardwright.sources.text import decode, file_error, read_bytes
from cardwright.sources.yaml_file import read_yaml

THEME_FILE = "templates/theme.yaml"


def _node_at(node: Node, path: tuple[int | str, ...]) -> Node:
    """The value at a path, or the nearest one on the way to it."""
    for step in path:
        inner: Node | None = None
        if isinstance(node, Map):
            inner = next((value for key, value in node.pairs if key.text.lower() == str(step).lower()), None)
        elif isinstance(node, Seq) and isinstance(step, int) and step < len(node.items):
            inner = node.items[step]
        node = inner or node
    return node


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

    def look(self, definition: GameDefinition) -> tuple[Theme, Typefaces]:
        data = self.read(THEME_FILE)
        problems: list[Diagnostic] = []
        documents = read_yaml(decode(data, THEME_FILE), problems) if data is not None else []
        if errors := [problem for problem in problems if problem.is_error]:
            raise DiagnosticError(*errors)
        changes = next((document for document in documents if not document.empty), None)

        def fault(path: tuple[int | str, ...], message: str, help: str) -> Diagnostic:
            place = _node_at(changes, path).place if changes else Place(THEME_FILE)
            return Diagnostic("bad-template", message, help, place)

        try:
            theme = theme_for(definition, plain(changes) if changes else None)
            return theme, typefaces(theme.fonts, self.read)
        except ValidationError as error:
            faults = []
            for problem in error.errors():
                setting = quoted(".".join(map(str, problem["loc"])) or "the theme")
                if problem["type"] == "extra_forbidden":
                    message, help = f"a theme has no setting {setting}", "check its spelling, or remove it"
                elif problem["type"] in ("model_type", "dict_type"):
                    message, help = f"{setting} can't be used as written", 'write it as "key: value" pairs'
                else:
                    message, help = (
                        f"{setting} can't be used as written",
                        problem["msg"].removeprefix("Value error, "),
                    )
                faults.append(fault(problem["loc"], message, help))
            raise DiagnosticError(*faults) from None
        except FontError as error:
            help = f"use {listed(SHIPPED)}, or the path of a .ttf or .otf file in the project"
            style = next(style for style, name in theme.fonts if name == error.name)
            raise DiagnosticError(
                fault(("fonts", style), f"{quoted(error.name)} is not a font", help)
            ) from None
