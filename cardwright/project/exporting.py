"""A project's cards as one sheet. It is for editing, so drafts, notes and faulty values all go."""

from pathlib import Path

from cardwright.diagnostics import Diagnostic, DiagnosticError, in_order
from cardwright.project import layout
from cardwright.project.card_files import read_card_file
from cardwright.project.loading import project_files, settings_at
from cardwright.project.project import settle
from cardwright.sources.cards import CardReader
from cardwright.sources.opened import note_read
from cardwright.sources.records import record
from cardwright.sources.sheets import writing
from cardwright.sources.text import file_error


def export_sheet(
    root: Path, path: Path, game: str | None, form: str
) -> tuple[bytes, int, tuple[Diagnostic, ...]]:
    """The cards at or under `path`, how many they are, and their faults. Raises if anything would be lost."""
    problems: list[Diagnostic] = []
    settings = settings_at(root, game, problems)
    reader = CardReader(settings.definition, settings.format)
    chosen = [file for file in project_files(root, [path])[0] if file.is_relative_to(path)]
    files = [read_card_file(file, layout.label(file, root), reader) for file in chosen]
    entries = [entry for file in files for entry in file.entries]
    for art in filter(None, (path for entry in entries for path in (entry.card.art, entry.card.back))):
        note_read(root / art)
    problems += [problem for file in files for problem in file.problems]
    problems += [d for entry in entries if not entry.all_kept for d in entry.diagnostics]
    found = [d for entry in entries for d in settle(entry.diagnostics, entry.card, settings.ignored)]
    diagnostics = in_order([*settle(problems, None, settings.ignored), *found])
    if any(problem.is_error for problem in problems):
        raise DiagnosticError(*diagnostics)
    if path.is_file() and not chosen:
        help = "give a project or a card file; a deck can go to png, tts or cockatrice"
        raise file_error("bad-file", "there are no cards here", help, layout.label(path, root))
    records = [record(entry, settings.definition) for entry in entries]
    table = writing.columns(records, settings.definition, settings.format)
    if form == "csv":
        return writing.to_csv(table), len(entries), diagnostics
    for column in table:
        for entry, cell in zip(entries, column.cells, strict=True):
            if len(str(cell)) >= writing.LONGEST_CELL:
                message = f"this card's {column.header} is too long for a workbook's cell"
                raise DiagnosticError(
                    Diagnostic("too-large", message, "shorten it, or use csv", entry.place())
                )
    return writing.to_xlsx(table), len(entries), diagnostics
