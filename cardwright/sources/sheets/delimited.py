"""CSV and TSV, with whichever separator the file uses."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice

from cardwright.diagnostics import Diagnostic, DiagnosticError, Fix, Place
from cardwright.sources import limits
from cardwright.sources.nodes import Scalar
from cardwright.sources.sheets.table import Table
from cardwright.sources.text import SourceText

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_SEPARATORS = ",;\t|"
_SAMPLE_ROWS = 40


def read_delimited(source: SourceText) -> Table:
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    declared = _SEPARATOR_LINE.match(source.text)
    start = declared.end() if declared else 0
    prefers = "\t" if source.file.lower().endswith(".tsv") else ","
    separator = (
        declared[1] if declared and declared[1] in _SEPARATORS else _sniff(source.text[start:], prefers)
    )
    try:
        return _table(source, start, separator, quotes=True)
    except DiagnosticError:
        if separator != "\t":
            raise
    # Many programs write tab-separated text with no quoting, so that a quote is only a quote.
    return _table(source, start, separator, quotes=False)


def _sniff(text: str, preferred: str) -> str:
    """The separator that cuts the most rows into the same number of cells."""
    sample = text[:200_000]

    def evenness(separator: str) -> tuple[float, int, bool]:
        rows = csv.reader(io.StringIO(sample, newline=""), delimiter=separator, skipinitialspace=True)
        widths = [len(row) for row in islice(filter(any, rows), _SAMPLE_ROWS)]
        width, count = max(Counter(w for w in widths if w > 1).items(), key=math.prod, default=(0, 0))
        # A mark that only some rows have is punctuation, unless it cuts them into many cells.
        is_likely = count * 2 > len(widths) or (count > 1 and width > 3) or separator == preferred
        return (
            is_likely * count / max(1, len(widths)) * min(width, 5),
            width * is_likely,
            separator == preferred,
        )

    return max(_SEPARATORS, key=evenness)


def _table(source: SourceText, start: int, separator: str, quotes: bool) -> Table:
    table = Table(source.file)
    starts: dict[int, int] = {}
    if quotes:
        table.fixer = partial(_fix, source, separator, starts)
    at = start

    def lines() -> Iterator[str]:
        nonlocal at
        for line in io.StringIO(source.text[start:], newline=""):
            at += len(line)
            yield line

    reader = csv.reader(
        lines(),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
        strict=True,
        skipinitialspace=True,
    )
    number, row_start, cells = 0, start, 0
    try:
        for number, row in enumerate(reader, 1):
            cells += len(row) or 1
            if cells > limits.SHEET_CELLS:
                raise too_many_cells(source.file, None)
            if any(row):
                starts[number], table.widths[number] = row_start, len(row)
                table.add_row(number, [table.cell(number, c, text) for c, text in enumerate(row, 1) if text])
            row_start = at
    except csv.Error:
        message = "a quoted cell in this row is never closed, or has text after its closing quote"
        help = 'put the whole cell in quotes, and write "" for a quote inside it'
        line = source.text[row_start : row_start + 500].splitlines()[0]
        place = Place(source.file, number + 1, 1, cell=(line, 0, len(line)))
        raise DiagnosticError(Diagnostic("bad-file", message, help, place)) from None
    return table


def too_many_cells(file: str, sheet: str | None) -> DiagnosticError:
    which = f'worksheet "{sheet}"' if sheet else "this sheet"
    message = f"{which} spans more than {limits.SHEET_CELLS:,} cells"
    help = "clear any stray cells far below or to the right of the cards, or split the sheet"
    return DiagnosticError(Diagnostic("too-large", message, help, Place(file, sheet=sheet)))


def _fix(
    source: SourceText, separator: str, starts: dict[int, int], cell: Scalar, start: int, end: int, text: str
) -> Fix | None:
    if re.search(f'["\n{re.escape(separator)}]', text):
        return None
    one_cell = re.compile(f' *(?:"(?:[^"]++|"")*+"|[^{re.escape(separator)}\r\n]*)')
    first = last = starts[cell.start] - 1
    for _ in range(cell.end):
        found = one_cell.match(source.text, last + 1)
        assert found is not None
        first, last = found.span()
    style = '""' if source.text[first:last].lstrip(" ").startswith('"') else "line"
    return source.fix_within(Scalar(source, first, last, cell.text, style), start, end, text)
