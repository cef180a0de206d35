"""XLSX and ODS workbooks to tables."""

import datetime
import io
import re
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cardwright.diagnostics import DiagnosticError
from cardwright.sources.nodes import Scalar
from cardwright.sources.sheets.survey import Survey, survey
from cardwright.sources.sheets.table import ERROR_VALUE, Table
from cardwright.sources.text import file_error

# Words after a number and a colon are an ability's prefix, and no formula: =2 PASSIVE: Gain, =-3: Deal
_ABILITY = re.compile(r"=\s*[-+]?\d[\d,\- ]*[A-Za-z ]*:\s*[-+]?\d*\s*[A-Za-z]")
_CALCULATION = re.compile(r"=[^\s(]*(?:\(|$)|=.*\$?[A-Z]{1,3}\$?\d")


def read_workbook(data: bytes, file: str) -> list[Table]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            surveys = survey(archive, file)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tables = []
        for sheet in workbook.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet:
                values = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                tables.append(Table(file, sheet.name, hidden=sheet.visible != SheetVisibleEnum.Visible))
                _fill(tables[-1], values, surveys[sheet.name])
        return tables
    except (DiagnosticError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in the Rust reader is no Exception
        message = "this workbook is damaged, or is not an .xlsx or .ods file"
        help = "open it in a spreadsheet program and save it again"
        if data.startswith(b"\xd0\xcf\x11\xe0"):
            message = "this workbook has a password, or is in the old .xls format"
            help = "save it as .xlsx, with no password"
        raise file_error("bad-file", message, help, file) from error


def _fill(table: Table, values: Sequence[Sequence[object]], survey: Survey) -> None:
    table.formulas, table.padded = survey.formulas, survey.padded
    rows: dict[int, dict[int, Scalar]] = {}
    for number, row in enumerate(values, 1):
        if cells := {
            c: table.cell(number, c, *_text(value)) for c, value in enumerate(row, 1) if value != ""
        }:
            rows[number] = cells
    for number, column in survey.formulas.keys() | survey.errors.keys():
        saved = rows.get(number, {}).get(column)
        error = survey.errors.get((number, column), saved.text if saved and saved.style == "error" else None)
        if typed := _as_typed(survey.formulas.get((number, column)), error):
            rows.setdefault(number, {})[column] = table.cell(number, column, *typed)
    numbers = sorted(rows)
    for column, top, bottom in survey.merged:
        if first := rows.get(top, {}).get(column):
            for number in numbers[bisect_right(numbers, top) : bisect_left(numbers, bottom + 1)]:
                rows[number].setdefault(column, first)
    for number in numbers:
        table.add_row(number, [cell for _, cell in sorted(rows[number].items())])


def _as_typed(formula: str | None, error: str | None) -> tuple[str, str] | None:
    """The text and style of a cell whose saved value won't do; None if it will."""
    if formula and (_ABILITY.match(formula) or (error is not None and not _CALCULATION.match(formula))):
        # A spreadsheet puts = before an entry that starts with a sign.
        return re.sub("^=(?=[-+])", "", formula), "cell"
    if error is None:
        return None
    return formula or (error if ERROR_VALUE.fullmatch(error) else "#ERROR!"), "error"


def _text(value: object) -> tuple[str, str]:
    if isinstance(value, str):
        return value, "cell"
    if isinstance(value, bool):
        return str(value).lower(), "cell"
    if isinstance(value, int | float):
        return f"{value:.15g}", "cell"
    is_a_day = isinstance(value, datetime.datetime) and value.time() == datetime.time()
    return str(value)[:10] if is_a_day else str(value), "date"
