"""A card that nobody would play, since another does all that it does and more."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardwright.checks.lints.likeness import Likeness
from cardwright.checks.lints.lint import Lint, no_notes
from cardwright.checks.lints.survey import Survey
from cardwright.diagnostics import Code, Diagnostic
from cardwright.diagnostics.wording import listed, quoted

CODE = Code(
    "strictly-better",
    "warning",
    "Another card has the same type, rarity, colors, tags and effects, with no stat lower and no cost "
    "higher, and is better in at least one. Drafts are not compared. `allow` on either card silences it.",
    "- {name: Pike, type: weapon, rarity: rare, attack: 3, breaking_point: 2}\n"
    "- {name: Halberd, type: weapon, rarity: rare, attack: 4, breaking_point: 2}",
    "- {name: Pike, type: weapon, rarity: rare, attack: 3, breaking_point: 2}\n"
    "- {name: Halberd, type: weapon, rarity: epic, attack: 4, breaking_point: 2}",
)

Merits = tuple[int, ...]


def _outdone(distinct: Sequence[Merits]) -> dict[Merits, Merits]:
    """For each that another outdoes, the first that does. Sets are bit masks, so no pair is ever compared."""
    at_least: list[dict[int, int]] = []
    for column in zip(*distinct, strict=True):
        masks, mask = {}, 0
        for index in sorted(range(len(column)), key=column.__getitem__, reverse=True):
            masks[column[index]] = mask = mask | 1 << index
        at_least.append(masks)
    found = {}
    for index, merits in enumerate(distinct):
        rivals = (1 << len(distinct)) - 1 - (1 << index)
        for masks, value in zip(at_least, merits, strict=True):
            rivals &= masks[value]
        if rivals:
            found[merits] = distinct[(rivals & -rivals).bit_length() - 1]
    return found


def _merits(likeness: Likeness) -> Merits:
    return (*(value for _, value in likeness.stats), *(-cost for cost in likeness.costs))


def _report(worse: Likeness, better: Likeness) -> Diagnostic:
    stats = zip(better.stats, worse.stats, strict=True)
    edges = [f"{label} {high} against {low}" for (label, high), (_, low) in stats if high > low]
    costs = sorted(zip(better.costs, worse.costs, strict=True))
    edges += [f"a cost of {low} against {high}" for low, high in costs if low < high]
    name = quoted(better.card.card.name)
    message = f"{name} is strictly better than {quoted(worse.card.card.name)}: {listed(edges, 'and')}"
    found = worse.card.diagnostic(CODE.name, message, "give the weaker card something that the other lacks")
    return replace(found, related=((name, better.card.place()),))


def _run(survey: Survey) -> Iterator[Diagnostic]:
    for group in survey.look_alikes:
        compared = [
            (_merits(likeness), likeness) for likeness in group if CODE.name not in likeness.card.card.allow
        ]
        # Of several cards with the same merits the first stands for all: the rest are its duplicates.
        first: dict[Merits, Likeness] = {}
        for merits, likeness in compared:
            first.setdefault(merits, likeness)
        for worse, better in _outdone(list(first)).items():
            yield _report(first[worse], first[better])


LINT = Lint(CODE, _run, notes=no_notes)
