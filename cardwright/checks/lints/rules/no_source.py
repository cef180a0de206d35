"""A counter that cards use and no card makes."""

from collections import defaultdict
from collections.abc import Iterator

from cardwright.checks.lints.lint import Finding, Lint, Notes, in_file_order, names, report
from cardwright.checks.lints.survey import Printing, Subject, Survey
from cardwright.diagnostics import Code, Diagnostic
from cardwright.effects.counters import counters_read
from cardwright.effects.expressions import Event, Measures, Resource, Stat
from cardwright.effects.steps import ChangeCounters, ChangeResource

CODE = Code(
    "no-source",
    "warning",
    "Cards spend, count or wait for a kind of counter, and no card of the set makes any.",
    "-2: Spend a Map Counter to draw 2 cards.",
    "-2: Spend a Map Counter to draw 2 cards.\n=1 PASSIVE: Gain a Map Counter.",
)


_USES = (Resource, ChangeResource, Event, ChangeCounters, Stat, Measures)


def _gains(survey: Survey) -> Iterator[tuple[Subject, ChangeResource | ChangeCounters]]:
    yield from (pair for pair in survey.everywhere(ChangeResource) if pair[1].mode == "gain")
    yield from (pair for pair in survey.everywhere(ChangeCounters) if pair[1].mode == "gain")


def _used(subject: Subject) -> Iterator[str | None]:
    for node in subject.nodes:
        yield from counters_read(node)
        if isinstance(node, Resource | ChangeResource | ChangeCounters):
            yield node.name
        elif isinstance(node, Event) and node.kind in ("gain resource", "spend resource"):
            yield node.detail


def _run(survey: Survey) -> Iterator[Diagnostic]:
    if survey.within is not None and not survey.within.cards.cards:
        return
    made = {step.name for _, step in _gains(survey)}
    counters = {term.name.lower(): term.name for term in survey.cards.definition.vocabulary.counters}
    missing = counters.keys() - made
    users: dict[str, list[Printing]] = defaultdict(list)
    for subject in survey.holding(*_USES) if missing else ():
        for name in missing.intersection(_used(subject)):
            users[counters[name]] += [p for p in subject.printings if not p.allows(CODE.name)]
    for counter, printings in sorted(users.items()):
        if printings and not survey.unread_text_mentions(counter):
            first, *others = ordered = in_file_order(printings)
            verb = "uses" if all(other.name == first.name for other in others) else "use"
            message = f"{names(ordered)} {verb} {counter} Counters, but no card makes any"
            help = f'add a card with "Gain a {counter} Counter.", or use another counter'
            yield report(CODE, first, Finding(message, help), others)


def _notes(survey: Survey) -> Notes:
    counters = {term.key for term in survey.cards.definition.vocabulary.counters}
    for subject in survey.holding(*_USES):
        yield from ((subject, f"uses {name}") for name in counters.intersection(_used(subject)))
    yield from ((subject, f"makes {step.name}") for subject, step in _gains(survey))


def _unmade(labels: set[str]) -> set[str]:
    return {label for label in labels if label.replace("uses", "makes", 1) not in labels}


LINT = Lint(CODE, _run, notes=_notes, needs=_unmade)
