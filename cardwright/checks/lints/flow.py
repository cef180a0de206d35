"""Which steps of an ability run, and how large its amounts are sure to be."""

from collections.abc import Iterator

from cardwright.effects import expressions as x
from cardwright.effects import steps as s

Steps = tuple[s.Step, ...]


def branches(step: s.Step) -> tuple[Steps, ...]:
    """The lists of steps that a step may run. There are none for a verb or a choice."""
    match step:
        case s.If():
            return (step.then, step.otherwise)
        case s.Attempt():
            return (step.first + step.then, step.otherwise)
        case s.ForEach() | s.Repeat() | s.Perform():
            return (step.steps,)
        case s.Modes():
            return step.options
        case s.Table():
            return tuple(entry.steps for entry in step.entries)
    return ()


def possible(steps: Steps) -> Iterator[s.Step]:
    """Every step that may run, in printed order."""
    for step in steps:
        yield step
        for branch in branches(step):
            yield from possible(branch)


def unconditional(steps: Steps) -> Iterator[s.Step]:
    """The steps that run whenever a willing player can pay for them."""
    for step in steps:
        if isinstance(step, s.Attempt) and step.player == "you":
            yield from unconditional(step.first + step.then)
        else:
            yield step


def is_payment(attempt: s.Attempt) -> bool:
    """Whether its first steps are the price of the rest."""
    return bool(attempt.then)


def least(amount: x.Amount) -> int:
    """The smallest that an amount can be."""
    match amount:
        case x.Number():
            return amount.value
        case x.Between():
            return amount.low.value
        case x.Sum():
            return sum(map(least, amount.terms))
        case x.Times():
            return amount.factor * least(amount.of)
    return 0
