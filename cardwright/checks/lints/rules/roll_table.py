"""Die results that can't come up, or that are listed twice."""

from collections import Counter
from itertools import combinations

from cardwright.checks.lints.lint import Finding, ability_lint
from cardwright.checks.lints.survey import Subject, Survey
from cardwright.diagnostics import Code
from cardwright.diagnostics.wording import listed
from cardwright.effects.expressions import Rolled
from cardwright.effects.steps import If, Roll, Table

CODE = Code(
    "roll-table",
    "error",
    "An ability lists a result that its six-sided dice can't roll, or gives one result two entries.",
    "-2: Roll a die: • 1-3: Draw a card. • 3-6: Pool a Gem.",
    "-2: Roll a die: • 1-3: Draw a card. • 4-6: Pool a Gem.",
)

_SIDES = 6


def _slips(roll: Roll, subject: Subject) -> list[int]:
    """The results that two ranges, each in a sentence of its own, share. One within the other is an extra."""
    tests = [step.condition for step in subject.steps if isinstance(step, If)]
    named = [set(test.results) for test in tests if isinstance(test, Rolled) and test.var == roll.var]
    ranges = [results for results in named if results and max(results) - min(results) < len(results)]
    return sorted({n for a, b in combinations(ranges, 2) if not (a < b or b < a) for n in a & b})


def _judge(subject: Subject, survey: Survey) -> Finding | None:
    for roll in subject.find(Roll):
        tables = [
            [result for entry in table.entries for result in set(entry.results)]
            for table in subject.find(Table)
            if table.var == roll.var
        ]
        tests = [list(test.results) for test in subject.find(Rolled) if test.var == roll.var]
        low, high = roll.dice.value, roll.dice.value * _SIDES
        if outside := sorted({n for results in tables + tests for n in results if not low <= n <= high}):
            dice = "a die" if low == 1 else f"{low} dice"
            message = f"{dice} can't roll {listed(map(str, outside), most=4)}"
            return Finding(message, f"use results from {low} to {high}")
        repeats = [n for results in tables for n, times in Counter(results).items() if times > 1]
        if twice := sorted(repeats) or _slips(roll, subject):
            return Finding(
                f"a roll of {listed(map(str, twice))} has more than one entry", "list each result once"
            )
    return None


LINT = ability_lint(CODE, _judge, Roll)
