"""Sheets of cards to cut out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.model.card import Card
from cardwright.model.layouts import Size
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


def _sides(
    edition: Edition, copies: Sequence[tuple[Card, int]], has_backs: bool
) -> tuple[list[Card], list[tuple[int, int | None]]]:
    """The cards to draw, and the number among them of each front. With no backs, a reverse is a card too."""
    counts = {card.id: count for card, count in copies}
    cards = edition.faces.with_reverses([card for card, _ in copies])
    reverses: Counter[str] = Counter()
    for card, count in () if has_backs else copies:
        if reverse := edition.faces.reverse(card):
            reverses[reverse.id] += count
    counts = {**reverses, **counts}
    return cards, [(number, None) for number, card in enumerate(cards) for _ in range(counts.get(card.id, 0))]


def _check_fit(edition: Edition, cards: Iterable[Card], paper: Grid) -> None:
    for layout in dict.fromkeys(map(edition.faces.layout, cards)):
        if not paper.of(layout.size).capacity:
            bleed = ", with its bleed," * bool(paper.bleed)
            message = f"a card of {layout.size}{bleed} doesn't fit on {Size(paper.width, paper.height)} paper"
            help = 'make it smaller, or use "cardwright export --to png"'
            raise DiagnosticError(Diagnostic("too-large", message, help, layout.place))


def print_sheets(
    edition: Edition,
    copies: Sequence[tuple[Card, int]],
    options: PrintOptions,
    progress: Progress = unwatched,
) -> Printed:
    check_size(copies)
    designer, grid = edition.designer, Grid.on(options.paper, options.bleed)
    cards, fronts = _sides(edition, copies, options.back_shift is not None)
    _check_fit(edition, (cards[number] for number, _ in fronts), grid)
    faces = [edition.faces.front(card) for card in progress(cards, "Drawing cards", len(cards))]
    if options.back_shift is not None:
        numbers = {face: number for number, face in enumerate(faces)}
        backs = {number: edition.faces.back(cards[number]) for number in dict(fronts)}
        for back in backs.values():
            if back not in numbers:
                numbers[back] = len(faces)
                faces.append(back)
        fronts = [(number, numbers[backs[number]]) for number, _ in fronts]
    for name in extras.marker_names(designer) if options.tokens else ():
        fronts.append((len(faces), None))
        faces.append(extras.markers(designer, name))
    pages = lay_out(grid, fronts, designer.title, options.back_shift, lambda number: faces[number].size)
    job = Job(designer.title, faces, (grid.width, grid.height), pages, options.bleed)
    # A project's own page template may count pages or add a cover, so it is shown the whole job.
    whole = has_own_pages(edition)
    with press_for(edition) as press:
        pdf, overflows = typeset(press, job, progress, whole)
        return Printed(pdf, len(pages), proofread(edition, press, cards, faces, overflows))
