"""Typesetting a long job in batches, since Typst holds most of a megabyte for each card that it lays out."""

from collections.abc import Sequence
from dataclasses import replace

from cardwright.publish.edition import Progress
from cardwright.publish.printing.press import Job, Press
from cardwright.publish.printing.sheets import Page

PAGES_A_BATCH = 12


def typeset(press: Press, job: Job, progress: Progress, whole: bool) -> tuple[bytes, dict[int, list[str]]]:
    """As `Press.pdf`, in batches unless the job must stay `whole`."""
    label = f"Typesetting {len(job.pages)} pages"
    if whole or len(job.pages) <= PAGES_A_BATCH:
        [result] = map(press.pdf, progress([job], label, 1))
        return result
    starts = range(0, len(job.pages), PAGES_A_BATCH)
    parts = []
    overflows: dict[int, list[str]] = {}
    for start in progress(starts, label, len(starts)):
        batch, numbers = _batch(job, job.pages[start : start + PAGES_A_BATCH])
        pdf, found = press.pdf(batch)
        parts.append(press.set_aside(pdf, len(batch.pages)))
        overflows |= {numbers[face]: roles for face, roles in found.items()}
    return press.bind(job, parts), overflows


def _batch(job: Job, pages: Sequence[Page]) -> tuple[Job, list[int]]:
    """A job of these pages and only their faces, with the number that each face had before."""
    numbers = sorted({spot.face for page in pages for spot in page.spots})
    renumbered = {old: new for new, old in enumerate(numbers)}
    pages = [replace(p, spots=[replace(spot, face=renumbered[spot.face]) for spot in p.spots]) for p in pages]
    return replace(job, faces=[job.faces[number] for number in numbers], pages=pages), numbers
