"""What the lints find in a definition itself. It is said once, there, and not on each card that uses it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cardwright.checks.compiled import CompiledAbility
from cardwright.checks.registry import AbilityLinter
from cardwright.checks.usage import defined, inherited
from cardwright.diagnostics import Diagnostic
from cardwright.effects.abilities import Spell
from cardwright.language import Bearer, Language
from cardwright.language.mechanics import Mechanic
from cardwright.model.vocabulary import Status

if TYPE_CHECKING:
    from cardwright.project.project import Project

_CODES = ("hits-hero", "self-cleansing", "does-nothing", "roll-table", "over-cap")
"""Those that turn on neither a card's prefix nor the rest of its line."""


def definition_findings(project: Project) -> dict[str, list[Diagnostic]]:
    """By key. A finding is a definition's own if its plainest use has it, whatever the number."""
    mechanics = [written for written in project.settings.mechanics if written.texts]
    if not mechanics or (language := project.compiler.language) is None:
        return {}
    linter, bearer = AbilityLinter(replace(project, cards=(), decks=())), Bearer(language.dialect.fighter)
    found: dict[str, list[Diagnostic]] = {}
    for key, lines in project.plain_uses.items():
        each = [linter.lint(line.source, line.effect, bearer.type) if line.effect else [] for line in lines]
        found[key] = [d for d in each[0] if d.code in _CODES and d in each[-1]] if each else []
    own = {}
    for written in mechanics:
        text = " ".join(defined(project.definition, written).texts)
        deeper = {key: held for key, held in found.items() if key != written.key}
        own[written.key] = [
            d for d in found[written.key] if not inherited(d, text, deeper, project.definition)
        ]
    return own


def plain_uses(project: Project) -> dict[str, tuple[CompiledAbility, ...]]:
    mechanics = [written for written in project.settings.mechanics if written.texts]
    if not mechanics or (language := project.compiler.language) is None:
        return {}
    bearer, names = Bearer(language.dialect.fighter), project.compiler.names
    found = {}
    for written in mechanics:
        where = written.texts[0] if len(written.texts) == 1 else written.name
        found[written.key] = tuple(
            CompiledAbility(line, None, False, language.plain_effect(line, bearer, names), where)
            for line in _plain_lines(defined(project.definition, written), language)
        )
    return found


def _plain_lines(mechanic: Mechanic, language: Language) -> Iterator[str]:
    notation = language.dialect.notation
    spell, target = notation.say_prefix(Spell(1), True), f"an enemy {language.dialect.fighter}"
    if isinstance(mechanic, Status):
        yield f"{spell} Inflict {mechanic.name} on {target}."
    elif not mechanic.is_label:
        lead = f"{spell} " if mechanic.does else notation.always
        yield from (f"{lead}{mechanic.written(n, target)}." for n in (1, 2)[: 1 + mechanic.takes_amount])
