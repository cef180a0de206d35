"""`templates/theme.yaml` to a theme, with each fault at its place."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from cardwright.diagnostics import Diagnostic, DiagnosticError, Place
from cardwright.diagnostics.wording import listed, quoted
from cardwright.model.definition import GameDefinition
from cardwright.model.spelling import nearest
from cardwright.model.theme import FONTS, Theme, theme_for
from cardwright.sources.font_files import is_font
from cardwright.sources.nodes import Map, Node, Seq, plain
from cardwright.sources.text import SourceText
from cardwright.sources.yaml_file import read_yaml


def read_theme(
    source: SourceText,
    definition: GameDefinition,
    root: Path,
    card_names: Iterable[str],
    warnings: list[Diagnostic],
) -> Theme:
    """Raises `DiagnosticError` if it can't be used."""
    problems: list[Diagnostic] = []
    documents = read_yaml(source, problems)
    if errors := [problem for problem in problems if problem.is_error]:
        raise DiagnosticError(*errors)
    changes = next((document for document in documents if not document.empty), None)

    def fault(path: tuple[int | str, ...], message: str, help: str) -> Diagnostic:
        place = _node_at(changes, path).place if changes else Place(source.file)
        return Diagnostic("bad-template", message, help, place)

    try:
        theme = theme_for(definition, plain(changes) if changes else None)
    except ValidationError as error:
        raise DiagnosticError(
            *(fault(problem["loc"], *_words(problem)) for problem in error.errors())
        ) from None
    help = f"use {listed(FONTS)}, or the path of a .ttf or .otf file in the project"
    missing = [
        (role, name) for role, name in theme.fonts if name and name not in FONTS and not is_font(root, name)
    ]
    if missing:
        raise DiagnosticError(
            *(fault(("fonts", role), f"{quoted(name)} is not a font", help) for role, name in missing)
        )
    warnings += _misspelt(changes, definition, card_names) if isinstance(changes, Map) else ()
    return theme


def _words(problem: ErrorDetails) -> tuple[str, str]:
    setting = quoted(".".join(map(str, problem["loc"])) or "the theme")
    if problem["type"] == "extra_forbidden":
        return f"a theme has no setting {setting}", "check its spelling, or remove it"
    is_shape = problem["type"] in ("model_type", "dict_type")
    help = 'write it as "key: value" pairs' if is_shape else problem["msg"].removeprefix("Value error, ")
    return f"{setting} can't be used as written", help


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


def _misspelt(changes: Map, definition: GameDefinition, card_names: Iterable[str]) -> Iterator[Diagnostic]:
    """Looks for what the game lacks. A theme may serve several sets, so only a near miss is reported."""
    roles = {"colors": "color", "rarities": "rarity", "groups": "group"}
    known = {
        section: [
            v for key, f in definition.fields.items() if f.role == role for v in definition.values_of(key)
        ]
        for section, role in roles.items()
    } | {"emblems": list(card_names)}
    for part, keys in (("types", definition.types), ("stats", definition.fields)):
        known[part] = [definition.shown.get(key, key) for key in keys]
    ours = theme_for(definition)
    for section, looks in changes.pairs:
        names = known.get(section.text.lower())
        if names and isinstance(looks, Map):
            fine = {name.lower() for name in (*names, *getattr(ours, section.text.lower()))}
            for key, _ in looks.pairs:
                if key.text.lower() not in fine and (near := nearest(key.text, names)):
                    message = f"this set has nothing called {quoted(key.text)}, so its look is never used"
                    yield key.fault("unknown-field", message, f'did you mean "{near}"?', "warning")
