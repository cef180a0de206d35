"""Rows of text under headers: what a worksheet, or a list of objects, is to the guesser."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from cardwright.diagnostics import DiagnosticError
from cardwright.diagnostics.diagnostic import column_letters
from cardwright.model.spelling import word_key
from cardwright.sources.garbled import mended
from cardwright.sources.inference.headers import COMMON, likely_header
from cardwright.sources.inference.shapes import has_letters, is_sentences, is_wordy
from cardwright.sources.keys import repeated_key
from cardwright.sources.nodes import Scalar
from cardwright.sources.sheets.table import Table

_BLANKS = frozenset({"-", "--", "–", "—", "n/a", "N/A"})
_LINE_BREAK = re.compile(r"(?:<br\s*/?>|\\n|_x000D_\n?)[ \t]*", re.IGNORECASE)


@dataclass(slots=True)
class Line:
    number: int
    cells: dict[str, str]
    """By the key of each column's header."""
    own: dict[str, Any] = field(default_factory=dict)
    """Data that is the designer's whatever the columns mean, by the name to keep it under."""
    unsure: bool = False
    """It may be no card, so it comes in as a draft."""

    @property
    def label(self) -> str:
        """What a person would know the row by."""
        texts = list(self.cells.values())
        return next(filter(has_letters, texts), texts[0] if texts else "")


@dataclass(eq=False)
class Listing:
    file: str
    name: str | None = None
    """The worksheet's name, or the key that the list stands under."""
    hidden: bool = False
    header_row: int | None = None
    """0 for a sheet with no header; None for objects, which have keys."""
    headers: dict[str, str] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)
    private: dict[str, str] = field(default_factory=dict)
    """Why a column is private, where its place in the file says so."""
    calculated: bool = False
    """Most of its numbers come from formulas."""
    tidied: Counter[str] = field(default_factory=Counter)
    fault: DiagnosticError | None = None
    """What stops the import, if this listing is taken for cards."""

    @property
    def where(self) -> str:
        kind = "the list" if self.header_row is None else "worksheet"
        return f'{kind} "{self.name}" of {self.file}' if self.name else self.file

    def columns(self) -> dict[str, list[str]]:
        """The values of each column that has any."""
        found: dict[str, list[str]] = {key: [] for key in self.headers}
        for line in self.lines:
            for key, text in line.cells.items():
                found[key].append(text)
        return {key: values for key, values in found.items() if values}

    def clear_blanks(self, name: str | None) -> None:
        """A dash says that a card has no such value, unless its column has other signs, such as `+`."""
        for key, values in self.columns().items():
            others = (value for value in values if value not in _BLANKS and value != "?")
            if key != name and all(any(map(str.isalnum, value)) for value in others):
                for line in self.lines:
                    if line.cells.get(key) in _BLANKS:
                        del line.cells[key]
                        self.tidied['cells of only a dash or "n/a", taken as blank'] += 1

    def tidy(self, text: str) -> str:
        *before, last = _LINE_BREAK.split(text)
        text = "\n".join([*(piece.rstrip(" \t") for piece in before), last])
        self.tidied["cells with line breaks written as <br> or \\n"] += bool(before)
        clean = text if text.isascii() else mended(text).replace("\ufffd", "?")
        self.tidied["cells that had been decoded wrongly, mended where possible"] += clean != text
        return clean.strip()


def from_table(table: Table) -> Listing:
    listing = Listing(table.file, table.name, table.hidden, 0)
    if not table.rows:
        return listing
    header = likely_header(table)
    listing.header_row = header.number if header.cells else 0
    body = [row for row in table.rows if row.number > header.number]
    keys: dict[int, str] = {}
    repeats: set[int] = set()
    for column in sorted({column for row in (header, *body) for column in row.cells}):
        letters = column_letters(column)
        text = " ".join(listing.tidy(header.cells[column].text).split()) if column in header.cells else ""
        unnamed = f"Column {letters}" if header.cells else f"Field {letters}"
        title = f"{text} ({letters})" if word_key(text) in listing.headers else text or unnamed
        keys[column] = word_key(title)
        is_second_count = COMMON.find(text) == "copies" and "copies" in map(COMMON.find, listing.headers)
        if text and (title != text or is_second_count):
            repeats.add(column)
        listing.headers[keys[column]] = title
        if header.cells and not text:
            listing.private[keys[column]] = "it has no header"
    for row in body:
        cells = {keys[c]: text for c, cell in row.cells.items() if (text := _text(cell, table, listing))}
        listing.lines.append(Line(row.number, cells))
    _set_aside(listing, keys, repeats)
    shown = (cell for column, cell in header.cells.items() if keys[column] not in listing.private)
    if len(counts := [cell for cell in shown if COMMON.find(cell.text) == "copies"]) > 1:
        listing.fault = DiagnosticError(repeated_key(counts[1], counts[0]))
    numbers = [(row.number, c) for row in body for c, cell in row.cells.items() if cell.text[-1].isdigit()]
    listing.calculated = sum(place in table.formulas for place in numbers) * 2 > len(numbers)
    return listing


def _text(cell: Scalar, table: Table, listing: Listing) -> str:
    if cell.style == "date":
        listing.tidied["dates, which may have been typed as 1-5 or 3/3, kept as text"] += 1
    if cell.style == "error":
        listing.tidied["formulas with no usable result, kept as text"] += 1
    width = table.padded.get((cell.start, cell.end), 0) if cell.text.isdigit() else 0
    return listing.tidy(cell.text.zfill(width))


def _set_aside(listing: Listing, keys: dict[int, str], repeats: Collection[int]) -> None:
    """A short table to the right of the cards is about the set and not its rows.

    It starts past an empty column, or with the labels for a column whose header `repeats` one of the cards'.
    """
    gaps = {column for column in keys if column - 1 not in keys}
    for start in sorted(c for c in keys if c > min(keys) + 1 and (c in gaps or c + 1 in repeats)):
        beside = {key for column, key in keys.items() if column >= start}
        held = [not beside.isdisjoint(line.cells) for line in listing.lines]
        labels = [line.cells[keys[start]] for line in listing.lines if keys[start] in line.cells]
        is_short = sum(held) <= 0.6 * len(held) and all(held[: sum(held)])
        is_a_tally = is_short and is_wordy(labels) and not is_sentences(labels)
        if is_a_tally or (start in gaps and any(column > start for column in repeats)):
            listing.private |= dict.fromkeys(beside, "it is in a table beside the cards")
            return
