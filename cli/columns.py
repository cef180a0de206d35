"""Tables and bar charts in plain text."""

import shutil
import textwrap
from collections.abc import Mapping, Sequence

from rich.cells import cell_len

_LONGEST_BAR = 30
_WIDEST = 110
_LONGEST_CURVE = 15


def table(rows: Sequence[Sequence[str]], align: str) -> list[str]:
    """`align` has a `<` or a `>` for each column."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(cell: str, width: int, side: str) -> str:
        gap = " " * (width - cell_len(cell))
        return cell + gap if side == "<" else gap + cell

    return ["  " + "  ".join(map(padded, row, widths, align)) for row in rows]


def chart(title: str, counts: Mapping[str, int]) -> list[str]:
    if not any(counts.values()):
        return []
    scale = min(1, _LONGEST_BAR / max(counts.values()))
    rows = [(key, f"{n:,}", "#" * max(n > 0, round(n * scale))) for key, n in counts.items()]
    return ["", title, *table(rows, "<><")]


def curve(by_cost: Mapping[int, int], free: int = 0) -> list[str]:
    """A short curve has a row for every cost, so that a gap in it shows."""
    if not by_cost:
        return []
    span = range(min(by_cost), max(by_cost) + 1)
    rows = {str(cost): by_cost.get(cost, 0) for cost in (span if len(span) <= _LONGEST_CURVE else by_cost)}
    return chart("Curve (cards by lowest cost)", rows | ({"none": free} if free else {}))


def wrapped(text: str, lead: str = "") -> list[str]:
    """Text after `lead`, with its later lines indented as far."""
    width = max(len(lead) + 20, min(_WIDEST, shutil.get_terminal_size((_WIDEST, 0)).columns - 1))
    return textwrap.wrap(
        text, width, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )
