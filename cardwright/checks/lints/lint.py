"""What a lint is, and how it reports."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardwright.checks.lints.survey import Printing, Subject, Survey
from cardwright.diagnostics import Code, Diagnostic
from cardwright.diagnostics.wording import listed, quoted
from cardwright.effects.node import Node

_MOST_NAMED = 6


@dataclass(frozen=True, slots=True)
class Lint:
    code: Code
    run: Callable[[Survey], Iterable[Diagnostic]]
    """Reports all that it finds: `draft`, `allow` and `lint.ignore` are applied afterwards, by card name."""


class Finding(NamedTuple):
    message: str
    help: str


def report(code: Code, at: Printing, finding: Finding, others: Sequence[Printing] = ()) -> Diagnostic:
    diagnostic = at.card.diagnostic(code.name, *finding, at.ability.place(), code.severity)
    related = tuple((quoted(other.name), other.ability.place()) for other in others[:_MOST_NAMED])
    return replace(diagnostic, related=related)


def names(printings: Iterable[Printing], last: str = "and") -> str:
    return listed(map(quoted, dict.fromkeys(printing.name for printing in printings)), last, _MOST_NAMED)


def in_file_order(printings: Iterable[Printing]) -> list[Printing]:
    """Drafts come last, so that a finished card carries the report."""

    def position(printing: Printing) -> tuple[bool, str, int]:
        source = printing.ability.source
        return printing.card.card.draft, source.place.file, source.start

    return sorted(dict.fromkeys(printings), key=position)


def reported(code: Code, findings: Iterable[tuple[Subject, Finding | None]]) -> Iterator[Diagnostic]:
    """A diagnostic for each line that prints a subject with a finding, and only one to a line."""
    told: set[Printing] = set()
    for subject, finding in findings:
        for printing in subject.printings if finding else ():
            if finding and printing not in told:
                told.add(printing)
                yield report(code, printing, finding)


def ability_lint(code: Code, judge: Callable[[Subject, Survey], Finding | None], *kinds: type[Node]) -> Lint:
    """A lint that judges abilities one at a time. It sees only those with a node of one of the `kinds`."""

    def run(survey: Survey) -> Iterator[Diagnostic]:
        return reported(code, ((subject, judge(subject, survey)) for subject in survey.holding(*kinds)))

    return Lint(code, run)
