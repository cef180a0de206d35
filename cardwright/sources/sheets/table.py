"""A worksheet as rows of located cells."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass, field

from cardwright.diagnostics import Diagnostic, Fix, Place
from cardwright.sources.nodes import Node, Scalar
from cardwright.sources.text import nfc

# What a spreadsheet would take for a formula, a date or an error, were it not for an apostrophe.
_RISKY = r"(?:[=+\-@−–—]|\d[\d,\-–/ ]*(?::|$)|#[A-Z/0]+[?!]?$)"
_GUARDED = re.compile(f"'+{_RISKY}")
_NEEDS_GUARD = re.compile(rf"[=+\-@]|'+{_RISKY}|#[A-Z/0]+[?!]?$")
ERROR_VALUE = re.compile(r"#(?:NAME\?|ERROR!|VALUE!|REF!|DIV/0!|NUM!|NULL!|N/A|SPILL!)|Err:5\d\d")


@dataclass(slots=True)
class Row:
    number: int
    cells: dict[int, Scalar]
    """The cells that hold something, by column. Both count from 1."""


@dataclass(eq=False)
class Table:
    file: str
    name: str | None = None
    """The worksheet's name, in a workbook."""
    hidden: bool = False
    rows: list[Row] = field(default_factory=list)
    """Those that aren't blank."""
    widths: dict[int, int] = field(default_factory=dict)
    """In a text file, how many cells each row has, blank ones too."""
    formulas: Container[tuple[int, int]] = ()
    padded: dict[tuple[int, int], int] = field(default_factory=dict)
    """In a workbook, the cells that are calculated; and the digits that a format such as `000` shows."""
    warnings: list[Diagnostic] = field(default_factory=list)
    """About how the file was cut into rows."""
    fixer: Callable[[Scalar, int, int, str], Fix | None] | None = None

    def cell(self, row: int, column: int, text: str, style: str = "cell") -> Scalar:
        if column == 1:  # a byte-order mark that an earlier program took for text
            text = text.removeprefix("ï»¿").removeprefix("\ufeff")
        text = nfc(text.replace("\r\n", "\n").replace("\r", "\n").strip())
        if _GUARDED.match(text):
            text = text[1:]
        elif text.startswith(("#", "Err:")) and ERROR_VALUE.fullmatch(text):
            style = "error"
        return Scalar(self, row, column, text, style)

    def add_row(self, number: int, cells: list[Scalar]) -> None:
        if filled := {cell.end: cell for cell in cells if cell.text}:
            self.rows.append(Row(number, filled))

    def place_of(self, node: Node) -> Place:
        return Place(self.file, node.start, node.end, sheet=self.name, cell=("", 0, 0))

    def place_within(self, scalar: Scalar, start: int, end: int) -> Place:
        """The place shows only the line of the cell that the span starts on."""
        first = scalar.text.rfind("\n", 0, start) + 1
        last = scalar.text.find("\n", start)
        line = scalar.text[first : last if last >= 0 else None]
        shown = (line, start - first, min(end - first, len(line)))
        return Place(self.file, scalar.start, scalar.end, sheet=self.name, cell=shown)

    def fix_within(self, scalar: Scalar, start: int, end: int, text: str) -> Fix | None:
        return self.fixer(scalar, start, end, text) if self.fixer else None


def guarded(text: str, typed: bool = False) -> str:
    """`text` as it must be saved to be read back the same. A `typed` cell is known to hold text."""
    is_safe = typed and text.startswith(("=", "+", "-", "@"))
    return f"'{text}" if _NEEDS_GUARD.match(text) and not is_safe else text
