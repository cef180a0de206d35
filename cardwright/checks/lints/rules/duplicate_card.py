"""One card under two names."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from cardwright.checks.compiled import CompiledCard
from cardwright.checks.lints.lint import Lint, no_notes
from cardwright.checks.lints.survey import Survey
from cardwright.diagnostics import Code, Diagnostic
from cardwright.diagnostics.wording import quoted

CODE = Code(
    "duplicate-card",
    "warning",
    "Two cards differ only in name, kingdom, wording or artwork, so a deck can hold twice the copy limit of "
    "what is really one card. Drafts are not compared. `allow` on either card silences it.",
    "- {name: Pike, type: weapon, rarity: rare, attack: 3, breaking_point: 2}\n"
    "- {name: Spear, type: weapon, rarity: rare, attack: 3, breaking_point: 2}",
    "- {name: Pike, type: weapon, rarity: rare, attack: 3, breaking_point: 2}\n"
    "- {name: Spear, type: weapon, rarity: rare, attack: 2, breaking_point: 3}",
)


def _run(survey: Survey) -> Iterator[Diagnostic]:
    for group in survey.look_alikes:
        originals: dict[Hashable, CompiledCard] = {}
        for likeness in group:
            card = likeness.card
            if CODE.name in card.card.allow:
                continue
            original = originals.setdefault((likeness.stats, likeness.costs), card)
            if original is not card:
                name = quoted(original.card.name)
                message = f"{quoted(card.card.name)} has the same stats and effects as {name}"
                found = card.diagnostic(CODE.name, message, "change one of them, or remove one")
                yield replace(found, related=((name, original.place()),))


LINT = Lint(CODE, _run, notes=no_notes)
