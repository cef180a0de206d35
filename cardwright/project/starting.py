"""The files of a new project."""

from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable

from cardwright.model.builtin import builtin_definition
from cardwright.model.card_schema import cards_schema
from cardwright.project.layout import SETTINGS_FILE
from cardwright.project.schemas import dumped
from cardwright.sources.yaml_writer import to_yaml

_CARDS_SCHEMA = "schemas/cards.schema.json"
_NOT_COPIED = ("__pycache__", ".cardwright", "site")


def new_project(game: str, title: str, starter: bool) -> dict[str, bytes]:
    """A few cards and a legal deck; or, with `starter`, the game's whole starter set."""
    ignore = {".gitignore": b"/site/\n"}
    if starter:
        return ignore | dict(_walk(files("cardwright.cards").joinpath(game)))
    project = dict(_walk(files("cardwright.templates").joinpath("new").joinpath(game)))
    schema_line = f"# yaml-language-server: $schema=../{_CARDS_SCHEMA}\n".encode()
    project["cards/cards.yaml"] = schema_line + project["cards/cards.yaml"]
    project[_CARDS_SCHEMA] = dumped(cards_schema(builtin_definition(game)))
    project[SETTINGS_FILE] = settings_file(game, title)
    return ignore | project


def settings_file(game: str, title: str) -> bytes:
    return to_yaml({"game": game, "title": title, "version": "0.1"}).encode("utf-8")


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
