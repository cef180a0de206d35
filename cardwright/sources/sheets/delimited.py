"""CSV and TSV, with whichever separator the file uses."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import count, islice

from cardwright.diagnostics import Diagnostic, DiagnosticError, Fix, Place
from cardwright.diagnostics.wording import counted
from cardwright.sources import limits
from cardwright.sources.nodes import Scalar
from cardwright.sources.sheets.table import Table
from cardwright.sources.text import LINE_BREAK, SourceText

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_SEPARATORS = ",;\t|"
_QUOTED = re.compile('"(?:[^"]++|"")*+"')
_SAMPLE_ROWS = 40
_RAGGED = 0.5
"""Rows may leave out their last cells: this much of the header's width is still a row."""


def read_delimited(source: SourceText) -> Table:
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    declared = _SEPARATOR_LINE.match(source.text)
    start = declared.end() if declared else 0
    prefers = "\t" if source.file.lower().endswith(".tsv") else ","
    separator = (
        declared[1] if declared and declared[1] in _SEPARATORS else _sniff(source.text[start:], prefers)
    )
    table = Table(source.file)
    starts: dict[int, int] = {}
    table.fixer = partial(_fix, source, separator, starts)
    cells = 0
    for number, (at, row) in enumerate(_rows(source, start, separator), 1):
        cells += len(row) or 1
        if cells > limits.SHEET_CELLS:
            raise too_many_cells(source.file, None)
        if any(row):
            starts[number], table.widths[number] = at, len(row)
            table.add_row(number, [table.cell(number, c, text) for c, text in enumerate(row, 1) if text])
    table.warnings += _swallowed_rows(
        table, separator, is_spaced=f"{separator} " in _first_line(source, start)
    )
    return table


def _first_line(source: SourceText, start: int) -> str:
    return LINE_BREAK.split(source.text[start : start + 2000])[0]


def _swallowed_rows(table: Table, separator: str, is_spaced: bool) -> Iterator[Diagnostic]:
    """A quote that opens a cell runs on to the next quote, over any rows between."""
    width = max(Counter(table.widths.values()).items(), key=lambda pair: pair[::-1], default=(0, 0))[0]
    # Prose has a space after its commas; and these are a number and an ability's prefix: 1,000 and 1,5:
    in_prose = "" if separator == "\t" else r"(?!\d{3}\b|[\d,]+:" + ("" if is_spaced else r"|\s") + ")"
    between_cells = re.compile(re.escape(separator) + in_prose)
    for cell in (cell for row in table.rows for cell in row.cells.values() if "\n" in cell.text):
        rows = len(list(filter(str.strip, cell.text.split("\n")))) - 1
        cuts = len(between_cells.findall(cell.text))
        if width > 1 and cuts >= max(1, _RAGGED * (width - 1) * rows):
            message = f"this cell's opening quote runs on, and seems to swallow {counted(rows, 'row')}"
            help = 'if the quote is part of the text, put the whole cell in quotes and write "" for it'
            yield Diagnostic("bad-file", message, help, cell.span(0, len(cell.text)), "warning")


def _sniff(text: str, preferred: str) -> str:
    """The separator that cuts the most rows into the same number of cells."""
    sample = text[:200_000]

    def evenness(separator: str) -> tuple[float, int, bool]:
        rows = csv.reader(io.StringIO(sample, newline=""), delimiter=separator, skipinitialspace=True)
        widths = [len(row) for row in islice(filter(any, rows), _SAMPLE_ROWS)]
        width, even = max(Counter(w for w in widths if w > 1).items(), key=math.prod, default=(0, 0))
        # A mark that only some rows have is punctuation, unless it cuts them into many cells.
        is_likely = even * 2 > len(widths) or (even > 1 and width > 3) or separator == preferred
        return (
            is_likely * even / max(1, len(widths)) * min(width, 5),
            width * is_likely,
            separator == preferred,
        )

    return max(_SEPARATORS, key=evenness)


def _rows(source: SourceText, start: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the offset that it starts at."""
    stream = io.StringIO(source.text, newline="")
    stream.seek(start)
    reader = csv.reader(stream, delimiter=separator, strict=True, skipinitialspace=True)
    width = 0
    for number in count(1):
        at = stream.tell()
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error:
            stream.seek(at)
            line = stream.readline().rstrip("\r\n")
            row = [_unquoted(found[0]) for found in islice(_cells(line, 0, separator), limits.SHEET_CELLS)]
            # Many programs write tab-separated text with no quoting, so that a quote is only a quote.
            if separator != "\t" and (len(row) != width or any(cell.count('"') % 2 for cell in row)):
                message = "a quoted cell in this row is never closed, or has text after its closing quote"
                help = 'put the whole cell in quotes, and write "" for a quote inside it'
                place = Place(source.file, number, 1, cell=(line[:500], 0, len(line[:500])))
                raise DiagnosticError(Diagnostic("bad-file", message, help, place)) from None
        width = len(row) if any(row) else width
        yield at, row


def _cells(text: str, at: int, separator: str) -> Iterator[re.Match[str]]:
    """The cells of the row that starts at `at`. One is quoted only if its quotes enclose all of it."""
    end = re.escape(separator) + "\r\n"
    one_cell = re.compile(f" *{_QUOTED.pattern}(?= *(?:[{end}]|$)) *|[^{end}]*")
    while found := one_cell.match(text, at):
        yield found
        if not text.startswith(separator, found.end()):
            return
        at = found.end() + 1


def _unquoted(cell: str) -> str:
    return cell.strip()[1:-1].replace('""', '"') if _QUOTED.fullmatch(cell.strip()) else cell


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
    found = next(islice(_cells(source.text, starts[cell.start], separator), cell.end - 1, None), None)
    if found is None:
        return None
    style = '""' if _QUOTED.fullmatch(found[0].strip()) else "line"
    written = Scalar(source, found.start(), found.start() + len(found[0].rstrip()), cell.text, style)
    return source.fix_within(written, start, end, text)
