"""One fault: what it is, where it is, and what to do."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Place:
    """A span of a file. Lines and columns start at 1 and count characters; the end is exclusive."""

    file: str
    """From the project's root, with forward slashes."""
    line: int = 1
    column: int = 1
    end_line: int | None = None
    end_column: int | None = None
    sheet: str | None = None
    """The worksheet, in a workbook."""
    cell: tuple[str, int, int] | None = None
    """In a sheet, `line` and `column` name a cell. This is its text, and the span within that."""

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}:{self.column}"
        if self.cell is None:
            return where
        sheet = f'worksheet "{self.sheet}", ' if self.sheet else ""
        return f"{where} ({sheet}cell {column_letters(self.column)}{self.line})"


@dataclass(frozen=True, slots=True)
class Fix:
    """A certain repair: put `text` in place of a span of a text file."""

    place: Place
    text: str


@dataclass(frozen=True, slots=True)
class Diagnostic:
    code: str
    message: str
    help: str
    place: Place
    severity: Severity = "error"
    card: str | None = None
    """The name of the card that it is about."""
    related: tuple[tuple[str, Place], ...] = ()
    """Other places that explain it, each with a few words."""
    fix: Fix | None = None

    @property
    def is_error(self) -> bool:
        return self.severity == "error"


class DiagnosticError(Exception):
    """Work can't go on, for reasons that are the designer's to mend."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(f"{d.place}: {d.message}" for d in self.diagnostics)


def in_order(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Sorted by place. A fault in a value that several cards share is told once."""
    once: dict[tuple[str, str, Place, str], Diagnostic] = {}
    for d in diagnostics:
        once.setdefault((d.code, d.severity, d.place, d.message), d)
    return tuple(sorted(once.values(), key=_position))


def _position(diagnostic: Diagnostic) -> tuple[str, str, int, int]:
    place = diagnostic.place
    return place.file, place.sheet or "", place.line, place.column


def column_letters(column: int) -> str:
    """A column as spreadsheets name it: 28 is AB."""
    letters = ""
    while column > 0:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters
