"""A loaded project under other switches, for one scenario or one run."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from cardwright.checks.compiled import CompiledCard
from cardwright.diagnostics.wording import listed
from cardwright.model.definition import GameDefinition, RuleValue
from cardwright.model.switches import rules_fault
from cardwright.project.compiler import Compiler

if TYPE_CHECKING:
    from cardwright.project.project import Project


def with_rules(project: Project, changes: Mapping[str, RuleValue]) -> Project:
    if fault := rules_fault(project.definition.switches, changes):
        raise ValueError(fault)
    rules = {**project.rules, **changes}
    if rules == project.rules:
        return project
    definition, cards = project.definition.following(rules), project.cards
    compiler = Compiler(definition, project.root, (compiled.card for compiled in cards))
    if _compiled_in(definition) != _compiled_in(project.definition):
        if not project.has_source:
            raise ValueError(_needs_source(project, changes))
        cards = tuple(_recompiled(compiled, compiler) for compiled in cards)
    settings = replace(project.settings, definition=definition, rules=rules)
    return replace(
        project, definition=definition, rules=rules, settings=settings, compiler=compiler, cards=cards
    )


def _compiled_in(definition: GameDefinition) -> object:
    """All that switches change in compiled cards."""
    words = definition.vocabulary
    return (
        [definition.followed[name] for name, switch in definition.switches.items() if switch.compiled],
        [keyword.texts for keyword in words.keywords],
    )


def _needs_source(project: Project, changes: Mapping[str, RuleValue]) -> str:
    game = project.definition
    fixed = (
        name
        for name, value in changes.items()
        if _compiled_in(game.following({**project.rules, name: value})) != _compiled_in(game)
    )
    return f"the published cards were compiled with {listed(fixed)}: only their project can change that"


def _recompiled(old: CompiledCard, compiler: Compiler) -> CompiledCard:
    entry, card = old.entry, old.entry.card
    if card.type:
        defaults = compiler.definition.types[card.type].defaults
        unstated = {key: value for key, value in defaults.items() if key not in entry.values}
        entry = replace(entry, card=replace(card, fields={**card.fields, **unstated}))
    new, _ = compiler.compile(entry)
    # A line that prints its reminder has the project's own numbers in it, and no longer reads.
    abilities = (now if now.effect else was for was, now in zip(old.abilities, new.abilities, strict=True))
    return replace(new, abilities=tuple(abilities), errors=old.errors)
