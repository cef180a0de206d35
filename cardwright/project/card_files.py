"""One card file of any format to its cards. What it gives depends only on its content and the game."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.project.layout import SHEET_SUFFIXES
from cardwright.sources.cards import CardReader
from cardwright.sources.entry import CardEntry
from cardwright.sources.json_file import read_json
from cardwright.sources.text import SourceText, read_text
from cardwright.sources.yaml_file import read_yaml


@dataclass(slots=True)
class CardFile:
    entries: list[CardEntry] = field(default_factory=list)
    problems: list[Diagnostic] = field(default_factory=list)
    """Those that belong to no one card."""
    notes: list[str] = field(default_factory=list)
    unread_text: str | None = None
    """Set if the file couldn't be read: as much of its text as is known."""


def read_card_file(path: Path, file: str, reader: CardReader) -> CardFile:
    result, text = CardFile(), ""
    try:
        if path.suffix.lower() in SHEET_SUFFIXES:
            from cardwright.sources.sheets.cards import read_sheet_cards
            from cardwright.sources.sheets.files import read_tables

            tables = read_tables(path, file)
            result.entries = read_sheet_cards(tables, file, reader, result.problems, result.notes)
            return result
        source = read_text(path, file)
        text = source.text
        is_json = path.suffix.lower() == ".json"
        for document in read_json(source) if is_json else read_yaml(source, result.problems):
            result.entries += reader.read_document(document, result.problems)
        result.problems = [_with_card(problem, source, result.entries) for problem in result.problems]
    except DiagnosticError as error:
        result.problems += error.diagnostics
        result.unread_text = text
    return result


def _with_card(problem: Diagnostic, source: SourceText, entries: list[CardEntry]) -> Diagnostic:
    """Name the card that a fault of syntax lies in."""
    if problem.code != "bad-file":
        return problem
    at = source.offset(problem.place.line, problem.place.column)
    around = (entry.card.name for entry in entries if entry.node.start <= at < entry.node.end)
    return replace(problem, card=next(around, None) or None)
