"""Sheets of cards to cut out."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.diagnostics import Diagnostic
from cardwright.model.card import Card
from cardwright.project.layout import SETTINGS_FILE
from cardwright.publish.edition import Edition, Progress, unwatched
from cardwright.publish.face import extras
from cardwright.publish.printing.batches import typeset
from cardwright.publish.printing.press import Job
from cardwright.publish.printing.proofs import has_own_pages, press_for, proofread
from cardwright.publish.printing.sheets import Grid, lay_out
from cardwright.sources.text import file_error

MOST_CARDS = 20_000


@dataclass(frozen=True, slots=True)
class PrintOptions:
    paper: str = "a4"
    bleed: float = 0
    back_shift: tuple[float, float] | None = None
    """None for no backs."""
    tokens: bool = False


@dataclass(frozen=True, slots=True)
class Printed:
    pdf: bytes
    pages: int
    warnings: list[Diagnostic]


def check_size(copies: Sequence[tuple[Card, int]]) -> None:
    if (total := sum(count for _, count in copies)) > MOST_CARDS:
        message = f"that is {total:,} cards, and one run makes at most {MOST_CARDS:,}"
        raise file_error(
            "too-large", message, "lower `copies`, or take one card file at a time", SETTINGS_FILE
        )


def print_sheets(
    edition: Edition,
    copies: Sequence[tuple[Card, int]],
    options: PrintOptions,
    progress: Progress = unwatched,
) -> Printed:
    check_size(copies)
    designer = edition.designer
    cards = [card for card, _ in copies]
    faces = [designer.face(card) for card in progress(cards, "Drawing cards", len(cards))]
    back = len(faces)
    faces.append(extras.back(designer))
    fronts: list[tuple[int, int | None]] = [
        (i, back) for i, (_, count) in enumerate(copies) for _ in range(count)
    ]
    for name in extras.marker_names(designer) if options.tokens else ():
        fronts.append((len(faces), None))
        faces.append(extras.markers(designer, name))
    grid = Grid.on(options.paper, options.bleed)
    pages = lay_out(grid, fronts, designer.title, options.back_shift)
    job = Job(designer.title, faces, (grid.width, grid.height), pages)
    # A project's own page template may count pages or add a cover, so it is shown the whole job.
    whole = has_own_pages(edition)
    with press_for(edition) as press:
        pdf, overflows = typeset(press, job, progress, whole)
        return Printed(pdf, len(pages), proofread(edition, press, cards, faces, overflows))
