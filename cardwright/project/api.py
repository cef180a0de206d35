"""The public functions that sit on top of a project."""

import os
from functools import cache

from cardwright.diagnostics import Diagnostic, DiagnosticError, Place
from cardwright.diagnostics.wording import listed
from cardwright.effects.abilities import Ability
from cardwright.language.reading import Bearer
from cardwright.model.builtin import builtin_definition
from cardwright.model.spelling import word_key
from cardwright.project.compiler import loadable
from cardwright.project.loading import bare_project, load_project
from cardwright.project.project import Project

_built_in = cache(bare_project)
_HIGHEST = "mythic"


def check_project(path: str | os.PathLike[str] = ".", game: str | None = None) -> tuple[Diagnostic, ...]:
    """Every error and warning of the project that `path` is or is in. It never raises for a faulty file."""
    try:
        return load_project(path, game).with_looks_checked().diagnostics
    except DiagnosticError as error:
        return error.diagnostics


def compile_ability(
    text: str, game: str | Project, *, type: str | None = None, rarity: str | None = _HIGHEST
) -> Ability:
    """The effect of one line of card text, or `DiagnosticError`.

    `game` is a built-in game's id, or a project, whose vocabulary and card names then count. `type` is by
    default that of an ordinary unit. The default `rarity` stands for the highest in any game.
    """
    for name, value, kinds in (
        ("text", text, str),
        ("game", game, str | Project),
        ("rarity", rarity, str | None),
    ):
        if not isinstance(value, kinds):
            raise TypeError(f"{name} can't be {value.__class__.__name__}")
    project = game if isinstance(game, Project) else _built_in(builtin_definition(game).id)
    compiler = project.compiler
    if compiler.language is None:
        raise ValueError(f"{project.definition.name} has no card language: its text is printed as written")
    type = next((key for key, name in project.definition.shown.items() if name == type), type)
    if type is not None and type not in project.definition.types:
        raise ValueError(f"{type!r} is not a card type of {project.definition.name}")
    rarities = [
        v for key in project.definition.with_role("rarity") for v in project.definition.values_of(key)
    ]
    if rarity == _HIGHEST and rarities and _HIGHEST not in rarities:
        rarity = rarities[-1]
    if rarity is not None and rarities and word_key(rarity) not in map(word_key, rarities):
        raise ValueError(f"{rarity!r} is not a rarity of {project.definition.name}: use {listed(rarities)}")
    plain, bearer = project.definition.notation.read(text), Bearer(type or compiler.ordinary_type, rarity)
    reading = loadable(
        compiler.language.read(compiler.language.to_read(plain), bearer, compiler.names), plain.text
    )
    if reading.effect is not None:
        return reading.effect
    raise DiagnosticError(
        *(
            Diagnostic(p.code, p.message, p.help, Place("<text>", 1, start + 1, 1, end + 1), p.severity)
            for p in reading.problems
            for start, end in [plain.source(p.start, p.end)]
        )
    )
