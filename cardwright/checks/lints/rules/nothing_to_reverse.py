"""TEMPORARY on a Trait that changes nothing which can be undone."""

from cardwright.checks.lints.flow import Steps, branches, is_payment
from cardwright.checks.lints.lint import Finding, ability_lint
from cardwright.checks.lints.survey import Subject, Survey
from cardwright.diagnostics import Code
from cardwright.effects import steps as s
from cardwright.effects.abilities import Activated, Replacement, Trait, Triggered
from cardwright.effects.rules import Instead

CODE = Code(
    "nothing-to-reverse",
    "warning",
    "TEMPORARY undoes stat changes, statuses and lasting rules when the turn ends. It doesn't undo damage, "
    "healing, draws, counters or costs, so on a Trait with only those it misleads the player.",
    "=1 TEMPORARY ACTIVE: Draw a card.",
    "=1 ACTIVE: Draw a card.",
)

_REVERSIBLE = (
    s.ChangeStat,
    s.TransferStat,
    s.SwapStats,
    s.Inflict,
    s.InflictRandom,
    s.MoveStatus,
    s.TakeControl,
    s.Apply,
)


def _reverses(steps: Steps) -> bool:
    for step in steps:
        paid = isinstance(step, s.Attempt) and is_payment(step)
        inner = (step.then, step.otherwise) if paid and isinstance(step, s.Attempt) else branches(step)
        if isinstance(step, _REVERSIBLE) or any(map(_reverses, inner)):
            return True
    return False


def _judge(subject: Subject, survey: Survey) -> Finding | None:
    if not (isinstance(subject.prefix, Trait) and subject.prefix.temporary):
        return None
    for part in subject.siblings:
        doer = part.rule if isinstance(part, Replacement) else part
        if not isinstance(doer, Activated | Triggered | Instead) or _reverses(doer.steps):
            return None
    return Finding(
        "this Trait is TEMPORARY, but nothing that it does can be reversed",
        "remove TEMPORARY; it undoes only stat changes, statuses and lasting rules",
    )


LINT = ability_lint(CODE, _judge, Trait)
