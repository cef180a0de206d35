"""The files of a new project."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from importlib import metadata
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from tempfile import TemporaryDirectory

from cardwright.model.card_fields import FORMAT
from cardwright.model.card_schema import cards_schema
from cardwright.model.definition import GameDefinition
from cardwright.model.game_schema import game_schema
from cardwright.model.layout_schema import layouts_schema
from cardwright.model.layouts import LAYOUTS_FILE
from cardwright.model.markup import Markup
from cardwright.project.layout import SETTINGS_FILE
from cardwright.project.schemas import dumped
from cardwright.project.settings import read_settings
from cardwright.sources.text import decode
from cardwright.sources.yaml_writer import to_yaml

GAME_FILE = "game.yaml"
_GAME_SCHEMA = "schemas/game.schema.json"
_CARDS_SCHEMA = "schemas/cards.schema.json"
_LAYOUTS_SCHEMA = "schemas/layouts.schema.json"
_NOT_COPIED = ("__pycache__", ".cardwright", "site")


def new_project(game: str, title: str, starter: bool) -> dict[str, bytes]:
    """A few cards and a legal deck; or, with `starter`, the game's whole starter set."""
    new = files("cardwright.templates").joinpath("new")
    if starter:
        project = dict(_walk(files("cardwright.cards").joinpath(game)))
    else:
        project = dict(_walk(new.joinpath(game)))
        if GAME_FILE in project:
            project[GAME_FILE] = to_yaml({"name": title}).encode("utf-8") + project[GAME_FILE]
        project[SETTINGS_FILE] = settings_file(GAME_FILE if GAME_FILE in project else game, title, "markdown")
    return with_schema(project, definition_in(project))


def definition_in(project: Mapping[str, bytes]) -> GameDefinition:
    """The game of a project that is not yet written."""
    with TemporaryDirectory() as folder:
        for name in (name for name in project if "/" not in name):
            Path(folder, name).write_bytes(project[name])
        return read_settings(decode(project[SETTINGS_FILE], SETTINGS_FILE), Path(folder), []).definition


def with_schema(project: Mapping[str, bytes], definition: GameDefinition) -> dict[str, bytes]:
    """A project's files and a schema for its cards, which each card file names for editors."""
    result = {**project, _CARDS_SCHEMA: dumped(cards_schema(definition))}
    for name, content in project.items():
        if name.startswith("cards/") and name.endswith(".yaml"):
            schema = "../" * name.count("/") + _CARDS_SCHEMA
            result[name] = f"# yaml-language-server: $schema={schema}\n".encode() + content
    if GAME_FILE in project and definition.adaptable:
        result[_GAME_SCHEMA] = dumped(game_schema())
        result[GAME_FILE] = f"# yaml-language-server: $schema={_GAME_SCHEMA}\n".encode() + project[GAME_FILE]
    if LAYOUTS_FILE in project:
        result[_LAYOUTS_SCHEMA] = dumped(layouts_schema())
        named = f"# yaml-language-server: $schema=../{_LAYOUTS_SCHEMA}\n"
        result[LAYOUTS_FILE] = named.encode() + project[LAYOUTS_FILE]
    return result


def repository_files(folder: Path) -> dict[str, bytes]:
    """What a new project needs in git and on GitHub, less any file that `folder` has already."""
    workflow = files("cardwright.templates").joinpath("new").joinpath("workflow.yml").read_bytes()
    wanted = {
        ".github/workflows/cardwright.yml": workflow.replace(b"|| ''", f"|| '{_our_source()}'".encode()),
        ".gitignore": b"/site/\n",
    }
    return {name: content for name, content in wanted.items() if not os.path.lexists(folder / name)}


def _our_source() -> str:
    """The repository and commit that pip installed us from, if it did, and the address holds no password."""
    try:
        origin = json.loads(metadata.distribution("cardwright").read_text("direct_url.json") or "{}")
        source = f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    except (metadata.PackageNotFoundError, KeyError, ValueError):
        return ""
    return source if re.fullmatch(r"git\+https://[\w./~-]+@[0-9a-f]+", source) else ""


def settings_file(game: str, title: str, markup: Markup | None = None) -> bytes:
    """With no `markup`, the game's own holds."""
    settings = {"format": FORMAT, "game": game, "title": title, "version": "0.1"}
    return to_yaml(settings | ({"markup": markup} if markup else {})).encode("utf-8")


def title_from(name: str) -> str:
    """A title from the name of a file or folder: `cogs-and-crypts` is "Cogs And Crypts"."""
    words = name.encode("utf-8", "replace").decode().replace("-", " ").replace("_", " ").split()
    return " ".join(word[0].upper() + word[1:] for word in words) or "Untitled"


def _walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for item in folder.iterdir():
        if item.name in _NOT_COPIED:
            continue
        if item.is_dir():
            yield from _walk(item, f"{prefix}{item.name}/")
        else:
            yield prefix + item.name, item.read_bytes()
