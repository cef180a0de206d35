"""A file of a project, as the editor has it or as it is on disk."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from cardwright.diagnostics import DiagnosticError, Place
from cardwright.project import layout
from cardwright.sources.json_file import read_json
from cardwright.sources.nodes import Node, Scalar
from cardwright.sources.sheets.files import read_tables
from cardwright.sources.text import SourceText, holding, read_text
from cardwright.sources.yaml_file import read_yaml

Kind = Literal["cards", "deck", "scenarios", "other"]
Span = tuple[int, int]
"""Offsets in a document's text."""


@dataclass(frozen=True, slots=True)
class Edit:
    span: Span
    text: str


@dataclass(eq=False)
class Document:
    path: Path
    kind: Kind
    source: SourceText
    """Empty for a workbook, or a file that can't be read."""
    is_text: bool = True
    suffix: str = field(init=False)

    def __post_init__(self) -> None:
        self.suffix = self.path.suffix.lower()

    @classmethod
    def read(cls, path: Path, root: Path, kind: Kind) -> "Document":
        file = layout.label(path, root)
        try:
            return cls(path, kind, read_text(path, file))
        except DiagnosticError:
            return cls(path, kind, SourceText(file, ""), is_text=False)

    @property
    def text(self) -> str:
        return self.source.text

    @property
    def is_tree(self) -> bool:
        return self.suffix in (*layout.YAML_SUFFIXES, ".json")

    @cached_property
    def trees(self) -> list[Node] | None:
        """The YAML or JSON documents in it. None if it is broken, or in another format."""
        with suppress(DiagnosticError):
            if self.is_tree:
                return list(read_json(self.source) if self.suffix == ".json" else read_yaml(self.source, []))
        return None

    def with_edits(self, edits: list[Edit]) -> "Document":
        text = self.text
        for edit in sorted(edits, key=lambda edit: edit.span, reverse=True):
            text = text[: edit.span[0]] + edit.text + text[edit.span[1] :]
        return Document(self.path, self.kind, SourceText(self.source.file, text))

    def contents(self) -> dict[Path, bytes]:
        """For `holding`."""
        return {self.path: self.text.encode("utf-8", "replace")} if self.is_text else {}

    def span(self, place: Place) -> Span:
        """A place with no end runs to the end of its line."""
        if place.cell is not None:
            return self._cell_span(place, *place.cell)
        line = self.source.line(place.line)
        if line is None:
            return len(self.text), len(self.text)
        start = self.source.offset(place.line, min(place.column, len(line) + 1))
        if place.end_line is None or place.end_column is None or self.source.line(place.end_line) is None:
            return start, self.source.offset(place.line, len(line) + 1)
        return start, min(self.source.offset(place.end_line, place.end_column), len(self.text))

    def _cell_span(self, place: Place, line: str, start: int, end: int) -> Span:
        """Only a sheet's fixes know where a cell is in the text of a CSV file."""
        if cell := self._cells.get((place.line, place.column)):
            before = max(cell.text.find(line), 0)
            if fix := cell.fix(before + start, before + end, ""):
                return self.span(fix.place)
        return self.span(Place(place.file, place.line))

    @cached_property
    def _cells(self) -> dict[tuple[int, int], Scalar]:
        with suppress(DiagnosticError), holding(self.contents()):
            tables = read_tables(self.path, self.source.file) if self.is_text else []
            rows = (row for table in tables for row in table.rows)
            return {(row.number, column): cell for row in rows for column, cell in row.cells.items()}
        return {}
