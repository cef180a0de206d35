"""A Spell that costs more than a player can ever have."""

from collections.abc import Iterator

from cardwright.checks.lints.flow import least
from cardwright.checks.lints.lint import Finding, Lint, Notes, reported
from cardwright.checks.lints.survey import Subject, Survey
from cardwright.diagnostics import Code, Diagnostic
from cardwright.effects.abilities import Spell
from cardwright.effects.rules import Allowance, CostChange
from cardwright.effects.steps import Attempt, ChangeResource

CODE = Code(
    "cost-unreachable",
    "warning",
    "A Spell costs more magic than a round gives, and no card of the set adds magic or makes Spells cheaper.",
    "Spell 6: Deal 6 damage to target minion.",
    "Spell 6: Deal 6 damage to target minion.\nSkill: Gain 2 magic.",
    game="idc",
)


def _price(subject: Subject, resource: str) -> int:
    """The prefix's cost, and any payment that the text opens with."""
    opening = subject.steps[0] if subject.steps else None
    paid = opening.first if isinstance(opening, Attempt) and not opening.optional else ()
    spent = (step for step in paid if isinstance(step, ChangeResource) and step.mode == "spend")
    cost = subject.prefix.cost if isinstance(subject.prefix, Spell) else 0
    return cost + sum(least(step.amount) for step in spent if step.name == resource)


def _helpers(survey: Survey, resource: str) -> Iterator[Subject]:
    for subject, step in survey.everywhere(ChangeResource):
        if step.name == resource and step.mode in ("gain", "steal"):
            yield subject
    for subject, allowance in survey.everywhere(Allowance):
        if allowance.of == resource and allowance.direction == "more":
            yield subject
    yield from (subject for subject, change in survey.everywhere(CostChange) if change.direction == "less")


def _run(survey: Survey) -> Iterator[Diagnostic]:
    resource, budget = survey.game.spell_resource, survey.game.spell_budget
    if resource is None:
        return
    dear = [subject for subject in survey.holding(Spell, Attempt) if _price(subject, resource) > budget]
    if not dear or survey.unread_text_mentions(resource):
        return
    if any(_price(helper, resource) <= budget for helper in _helpers(survey, resource)):
        return
    help = f"lower the cost to {budget}, or add a card that gives {resource}"
    for subject in dear:
        price = _price(subject, resource)
        message = f"this costs {price} {resource}, but a round gives {budget} and no card adds any"
        yield from reported(CODE, [(subject, Finding(message, help))])


def _notes(survey: Survey) -> Notes:
    resource, budget = survey.game.spell_resource, survey.game.spell_budget
    if resource is not None:
        yield from ((s, "dear") for s in survey.holding(Spell, Attempt) if _price(s, resource) > budget)
        yield from ((s, "helps") for s in _helpers(survey, resource) if _price(s, resource) <= budget)


LINT = Lint(CODE, _run, notes=_notes, needs=lambda labels: set() if "helps" in labels else labels)
