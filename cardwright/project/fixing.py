"""Applying certain fixes to the designer's files, changing nothing else."""

from collections.abc import Iterable
from pathlib import Path

from cardwright.diagnostics import Diagnostic, Fix
from cardwright.project.output import replace_file
from cardwright.sources.text import read_text


def apply_fixes(root: Path, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Returns those that were fixed. Of two fixes that overlap, one waits for the next run."""
    by_file: dict[str, list[tuple[Fix, Diagnostic]]] = {}
    for diagnostic in diagnostics:
        if diagnostic.fix is not None:
            by_file.setdefault(diagnostic.fix.place.file, []).append((diagnostic.fix, diagnostic))
    return [fixed for file, fixes in by_file.items() for fixed in _fix_file(root / file, file, fixes)]


def _fix_file(path: Path, file: str, fixes: list[tuple[Fix, Diagnostic]]) -> list[Diagnostic]:
    source = read_text(path, file)
    pieces, done, fixed = [], 0, []
    last = None
    for fix, diagnostic in sorted(fixes, key=lambda pair: (pair[0].place.line, pair[0].place.column)):
        place = fix.place
        start = source.offset(place.line, place.column)
        writable = fix.text.encode(source.encoding, "ignore").decode(source.encoding) == fix.text
        if start >= done and start != last and writable:
            pieces += [source.text[done:start], fix.text]
            done, last = source.offset(place.end_line or place.line, place.end_column or place.column), start
            fixed.append(diagnostic)
    if fixed:
        replace_file(path, source.encoded("".join(pieces) + source.text[done:]))
    return fixed
