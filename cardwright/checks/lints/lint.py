"""What a lint is, and how it reports."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from cardwright.checks.compiled import CompiledCard
from cardwright.checks.lints.survey import Printing, Subject, Survey
from cardwright.diagnostics import Code, Diagnostic
from cardwright.diagnostics.wording import listed, quoted
from cardwright.effects.abilities import Activated, Continuous, Replacement, Triggered
from cardwright.effects.node import Node
from cardwright.model.rewording import reworded_text

_MOST_NAMED = 6

Notes = Iterable[tuple[Subject, str]]


def no_notes(survey: Survey) -> Notes:
    return ()


def _note_everything(survey: Survey) -> Notes:
    return ((subject, "") for subject in survey.holding(Activated, Triggered, Continuous, Replacement))


@dataclass(frozen=True, slots=True)
class Lint:
    code: Code
    run: Callable[[Survey], Iterable[Diagnostic]]
    """Reports all that it finds: `draft`, `allow` and `lint.ignore` are applied afterwards, by card name."""
    scope: Literal["card", "set"] = "set"
    """A `card` lint's findings are cached with the card's file. The rest of the set may reach it only
    through `notes` and the leaders' tags."""
    notes: Callable[[Survey], Notes] = _note_everything
    """Labels each ability that bears on other cards. With the cache, a lint sees one card with each label,
    and of the other unchanged cards perhaps only those with a label that it `needs`."""
    needs: Callable[[set[str]], set[str]] = set
    """Given every label in the set."""
    card_notes: Callable[[Survey], Iterable[tuple[CompiledCard, str]]] = lambda survey: ()
    """As `notes`, for what a card states outside its abilities."""


class Finding(NamedTuple):
    message: str
    help: str


def in_own_words(finding: Finding, survey: Survey) -> Finding:
    """In the designer's `words`. It must name no card."""
    return Finding(*(reworded_text(text, survey.cards.definition.words) for text in finding))


def report(code: Code, at: Printing, finding: Finding, others: Sequence[Printing] = ()) -> Diagnostic:
    diagnostic = at.card.diagnostic(code.name, *finding, at.ability.place(), code.severity)
    related = tuple((quoted(other.name), other.ability.place()) for other in others[:_MOST_NAMED])
    return replace(diagnostic, related=related)


def names(printings: Iterable[Printing], last: str = "and") -> str:
    return listed(map(quoted, dict.fromkeys(printing.name for printing in printings)), last, _MOST_NAMED)


def in_file_order(printings: Iterable[Printing]) -> list[Printing]:
    """Drafts come last, so that a finished card carries the report."""

    def position(printing: Printing) -> tuple[bool, str, int, int, int, str]:
        source = printing.ability.source
        return (
            printing.card.card.draft,
            source.origin.file,
            source.start,
            source.end,
            source.offset,
            printing.name,
        )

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
        found = ((subject, judge(subject, survey)) for subject in survey.holding(*kinds))
        return reported(
            code, ((subject, finding and in_own_words(finding, survey)) for subject, finding in found)
        )

    return Lint(code, run, "card", no_notes)
