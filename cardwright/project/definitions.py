"""A project's own definitions: its statuses for the bundle, and each fault once, where it is written."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cardwright.checks.usage import defined
from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import quoted
from cardwright.effects.abilities import Ability, Manual, Part, parts_of
from cardwright.effects.bundle import FOR_GOOD, BundleAbility, BundleStatus
from cardwright.effects.steps import modes_in
from cardwright.language.lexing.lexicon import needed_as
from cardwright.language.reading import Bearer, Reading
from cardwright.model.blanks import written_span
from cardwright.model.builtin import restated_statuses, usual_statuses, usual_templates
from cardwright.model.vocabulary import Keyword, Status
from cardwright.project.compiler import Compiler, loadable
from cardwright.sources.mechanics import Written

if TYPE_CHECKING:
    from cardwright.project.project import Project

_PLAYED = ("polarity", "has", "lasts", "until")


def definition_problems(project: Project) -> Iterator[Diagnostic]:
    notation = project.definition.notation
    engine = project.definition.engine
    for written in project.settings.mechanics:
        if engine and (need := needed_as(engine, written.key)):
            message = f"{quoted(written.name.text)} can't be defined: it is {need}"
            yield written.name.fault("bad-value", message, "choose another name")
            continue
        for number, reading in definition_readings(project, written).items():
            source = written.texts[number]
            plain = notation.read(source.text)
            for problem in reading.problems:
                span = written_span(plain.text, project.rules, problem.start, problem.end)
                place = source.span(*plain.source(*span))
                yield Diagnostic(problem.code, problem.message, problem.help, place, problem.severity)


def definition_readings(project: Project, written: Written) -> dict[int, Reading]:
    """By the number of each of its `texts`."""
    compiler = project.compiler
    if not written.texts or compiler.language is None:
        return {}
    entry = defined(project.definition, written)
    if isinstance(entry, Keyword):
        return compiler.language.read_definition(entry, compiler.names)
    readings = compiler.language.read_status(entry, compiler.names)[written.first :]
    return {
        at: loadable(r, text.text) for at, (r, text) in enumerate(zip(readings, written.texts, strict=False))
    }


def status_abilities(project: Project) -> dict[str, tuple[Part, ...]]:
    found = {}
    for written in project.settings.mechanics:
        if isinstance(status := defined(project.definition, written), Status):
            lines = [*definition_readings(project, written).values()][: len(status.has) - written.first]
            found[status.key] = tuple(part for line in lines if line.effect for part in parts_of(line.effect))
    return found


def bundle_statuses(project: Project) -> Iterator[BundleStatus]:
    """Those that play otherwise than the game's own, without the `has` lines that are the game's."""
    definition = project.definition
    usual, restated = usual_statuses(definition), restated_statuses(definition)
    for status in definition.vocabulary.statuses if definition.engine else ():
        known = usual.get(status.key)
        if known is None or any(getattr(status, part) != getattr(known, part) for part in _PLAYED):
            compiled = bundle_status(project.compiler, status)
            yield compiled if status.key in restated else replace(compiled, abilities=None)


def bundle_blanks(project: Project) -> dict[str, dict[str, str]]:
    """So that a published set's own words still follow the switches."""
    definition = project.definition
    usual = usual_templates(definition.engine, definition.followed)
    blanks: dict[str, dict[str, str]] = {}
    for (name, text), written in definition.templates.items():
        if usual.get((name, text)) != written:
            blanks.setdefault(name, {})[text] = written
    return blanks


def bundle_ability(
    compiler: Compiler, text: str, effect: Ability | None, bearer: Bearer, name: str | None = None
) -> BundleAbility:
    language = compiler.language if modes_in(effect) else None
    modes = language.modes(effect, bearer, compiler.names) if language and effect else ()
    return BundleAbility(text, effect or Manual(), name, modes)


def bundle_status(compiler: Compiler, status: Status) -> BundleStatus:
    """A line that can't be read becomes manual."""
    assert compiler.language is not None
    readings = compiler.language.read_status(status, compiler.names)
    lines = [
        bundle_ability(compiler, text, loadable(reading, text).effect, Bearer(compiler.ordinary_type))
        for text, reading in zip(status.texts, readings, strict=True)
    ]
    until = lines.pop() if status.until else None
    turns = int(status.lasts.split()[0]) if status.lasts[:1].isdigit() else None
    lasts = FOR_GOOD if status.lasts == FOR_GOOD else turns
    return BundleStatus(status.key, status.name, status.polarity, tuple(lines), lasts, until)
