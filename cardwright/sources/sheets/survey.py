"""A first pass over a workbook's XML.

The library that reads values gives no formulas, shows an error as a blank, and holds a whole
rectangle of cells in memory. This pass finds the first two, and refuses a rectangle that is too large.
"""

import posixpath
import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field
from xml.parsers import expat

from cardwright.sources import limits
from cardwright.sources.sheets.delimited import too_many_cells
from cardwright.sources.text import file_error

_REFERENCE = re.compile(r"([A-Za-z]{1,7})([0-9]{1,12})")


@dataclass(slots=True)
class Survey:
    """Of one worksheet. Cells are (row, column), from 1."""

    file: str
    name: str
    formulas: dict[tuple[int, int], str] = field(default_factory=dict)
    errors: dict[tuple[int, int], str] = field(default_factory=dict)
    """Cells with an error for a value; the text is empty where a formula has no saved result."""
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    """The column, first row and last row of each cell that is merged downwards."""
    padded: dict[tuple[int, int], int] = field(default_factory=dict)
    """How many digits a cell shows, where its format adds zeros in front."""
    rows: int = 0
    columns: int = 0

    def reach(self, row: int, column: int) -> None:
        if row > self.rows or column > self.columns:
            self.rows, self.columns = max(self.rows, row), max(self.columns, column)
            if self.rows * self.columns > limits.SHEET_CELLS:
                raise too_many_cells(self.file, self.name)


def survey(archive: zipfile.ZipFile, file: str) -> dict[str, Survey]:
    """By worksheet name. Damage raises whatever the zip and XML readers raise."""
    if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
        raise _too_large(file)
    # This reads each part no further than its stated size, so a part that lies about it is caught.
    if archive.testzip() is not None:
        raise zipfile.BadZipFile
    if "content.xml" in archive.namelist():
        scan = _Ods(file)
        _parse(archive, "content.xml", scan.start, scan.end, scan.text)
        return scan.surveys
    surveys, widths = {}, _xlsx_padding(archive)
    for name, part in _xlsx_parts(archive).items():
        sheet = _Xlsx(Survey(file, name), widths)
        _parse(archive, part, sheet.start, sheet.end, sheet.text)
        surveys[name] = sheet.survey
    return surveys


def _too_large(file: str) -> Exception:
    message = f"this workbook is over {limits.UNPACKED_BYTES // 1_000_000} MB once unpacked"
    return file_error("too-large", message, "split it into smaller workbooks", file)


def _parse(
    archive: zipfile.ZipFile,
    part: str,
    start: Callable[[str, dict[str, str]], None],
    end: Callable[[str], None] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    def refuse(*_: object) -> None:
        raise expat.ExpatError("a workbook may not declare entities")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    parser.EntityDeclHandler = refuse
    with archive.open(part) as stream:
        while chunk := stream.read(1 << 20):
            parser.Parse(chunk)
        parser.Parse(b"", True)


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _xlsx_parts(archive: zipfile.ZipFile) -> dict[str, str]:
    targets: dict[str, str] = {}
    parts: dict[str, str] = {}

    def relationship(tag: str, attributes: dict[str, str]) -> None:
        if _local(tag) == "Relationship":
            targets[attributes["Id"]] = posixpath.normpath(posixpath.join("/xl", attributes["Target"]))[1:]

    def sheet(tag: str, attributes: dict[str, str]) -> None:
        if _local(tag) == "sheet":
            parts[attributes["name"]] = targets[{_local(key): v for key, v in attributes.items()}["id"]]

    _parse(archive, "xl/_rels/workbook.xml.rels", relationship)
    _parse(archive, "xl/workbook.xml", sheet)
    return parts


def _xlsx_padding(archive: zipfile.ZipFile) -> dict[str, int]:
    """The digits that each style with a format such as `000` shows, by the style's number."""
    codes: dict[str, str] = {}
    styles: list[str] = []
    inside = ""

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal inside
        tag = _local(tag)
        if tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
            inside = tag
        elif (inside, tag) == ("numFmts", "numFmt"):
            codes[attributes.get("numFmtId", "")] = attributes.get("formatCode", "")
        elif (inside, tag) == ("cellXfs", "xf"):
            styles.append(codes.get(attributes.get("numFmtId", ""), ""))

    if "xl/styles.xml" in archive.namelist():
        _parse(archive, "xl/styles.xml", start)
    return {str(number): len(code) for number, code in enumerate(styles) if re.fullmatch("0{2,20}", code)}


def _position(reference: str) -> tuple[int, int]:
    found = _REFERENCE.fullmatch(reference)
    if found is None:
        raise ValueError(f"{reference} is not a cell")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column


class _Xlsx:
    def __init__(self, survey: Survey, widths: dict[str, int]) -> None:
        self.survey, self.widths = survey, widths
        self.row = self.column = self.width = 0
        self.kind = self.inside = ""
        self.formula: str | None = None
        self.value = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = self.inside = _local(tag)
        if tag == "c":
            self.kind, self.formula, self.value = attributes.get("t", ""), None, ""
            self.row, self.column = (
                _position(attributes["r"]) if "r" in attributes else (self.row, self.column + 1)
            )
            self.width = self.widths.get(attributes.get("s", ""), 0) if self.kind in ("", "n") else 0
        elif tag in ("v", "is", "f"):
            self.survey.reach(self.row, self.column)
            if self.width:
                self.survey.padded[self.row, self.column] = self.width
            self.formula = "" if tag == "f" else self.formula
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            (top, column), (bottom, _) = _position(first), _position(last or first)
            self.survey.merged.append((column, top, bottom))

    def text(self, text: str) -> None:
        if self.inside == "f":
            self.formula = (self.formula or "") + text
        elif self.inside == "v":
            self.value = text

    def end(self, tag: str) -> None:
        self.inside = ""
        if (self.formula is not None or self.kind == "e") and _local(tag) == "c":
            cell = self.row, self.column
            if self.formula is not None:
                self.survey.formulas[cell] = "=" + self.formula.removeprefix("=")
            if self.kind == "e" or not (self.value or self.kind in ("str", "inlineStr")):
                self.survey.errors[cell] = self.value
            self.formula, self.kind = None, ""


class _Ods:
    def __init__(self, file: str) -> None:
        self.file = file
        self.surveys: dict[str, Survey] = {}
        self.survey = Survey(file, "")
        self.row = self.column = self.height = self.width = self.size = 0
        self.in_error: tuple[int, int] | None = None
        self.in_number = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("table:table-cell", "table:covered-table-cell"):
            self._cell(attributes)
        elif tag == "table:table-row":
            self.row += self.height
            self.height, self.column, self.width = _repeats(attributes, "table:number-rows-repeated"), 1, 0
        elif tag == "table:table":
            name = attributes.get("table:name", "")
            self.survey = self.surveys[name] = Survey(self.file, name)
            self.row, self.height = 1, 0
        elif tag == "text:s":
            self._grow(_repeats(attributes, "text:c"))

    def _cell(self, attributes: dict[str, str]) -> None:
        self.column += self.width
        self.width = _repeats(attributes, "table:number-columns-repeated")
        cell, formula = (self.row, self.column), attributes.get("table:formula")
        self.in_number = attributes.get("office:value-type") == "float"
        if formula or any(key.startswith("office:") for key in attributes):
            self.survey.reach(self.row + self.height - 1, self.column + self.width - 1)
            self._grow(len(attributes.get("office:string-value", "")))
        if formula:
            # OpenDocument stores each comma of a formula as a semicolon.
            typed = re.sub("^[a-z]+:", "", formula).removeprefix("=").replace(";", ",")
            self.survey.formulas[cell] = "=" + typed
            if attributes.get("calcext:value-type") == "error":
                self.survey.errors[cell], self.in_error = "", cell
        if (spanned := _repeats(attributes, "table:number-rows-spanned")) > 1:
            self.survey.merged.append((self.column, self.row, self.row + spanned - 1))

    def text(self, text: str) -> None:
        self._grow(len(text))
        if self.in_number and re.fullmatch("0[0-9]{1,19}", text):
            self.survey.padded[self.row, self.column] = len(text)
        if self.in_error:
            self.survey.errors[self.in_error] += text.strip()

    def end(self, tag: str) -> None:
        if tag == "table:table-cell":
            self.in_error = None

    def _grow(self, characters: int) -> None:
        """Repeated cells and runs of spaces are a second kind of packing."""
        self.size += characters * max(1, self.width) * max(1, self.height)
        if self.size > limits.UNPACKED_BYTES:
            raise _too_large(self.file)


def _repeats(attributes: dict[str, str], key: str) -> int:
    return max(1, int(attributes.get(key, 1)))
