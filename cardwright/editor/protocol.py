"""Our offsets, edits and diagnostics in the protocol's terms."""

from collections.abc import Iterable
from pathlib import Path

from lsprotocol import types
from pygls import uris
from pygls.workspace import PositionCodec

from cardwright.diagnostics import Diagnostic, Place
from cardwright.editor.documents import Document, Edit, Span
from cardwright.editor.workspace import Snapshot
from cardwright.project import layout


def path_of(uri: str) -> Path | None:
    """None for a document that is no file, such as one that has never been given a name."""
    path = uris.to_fs_path(uri) if uris.uri_scheme(uri) == "file" else None
    return layout.absolute(Path(path)) if path else None


class Wire:
    def __init__(self) -> None:
        self.codec = PositionCodec()
        """Counts columns in the units that the editor chose."""
        self.uris: dict[Path, str] = {}
        """Each open file's address, as the editor spells it."""

    def uri(self, path: Path) -> str:
        return self.uris.get(path) or path.as_uri()

    def offset(self, document: Document, position: types.Position) -> int:
        line = document.source.line(position.line + 1)
        if line is None:
            return len(document.text)
        column = units = 0
        while column < len(line) and units < position.character:
            units += self.codec.client_num_units(line[column])
            column += 1
        return document.source.offset(position.line + 1, column + 1)

    def range(self, document: Document, span: Span) -> types.Range:
        return types.Range(self._position(document, span[0]), self._position(document, span[1]))

    def _position(self, document: Document, offset: int) -> types.Position:
        place = document.source.place(offset, offset)
        before = document.text[offset - place.column + 1 : offset]
        return types.Position(place.line - 1, self.codec.client_num_units(before))

    def location(self, snapshot: Snapshot, place: Place) -> types.Location:
        document = snapshot.document(snapshot.root / place.file)
        return types.Location(self.uri(document.path), self.range(document, document.span(place)))

    def text_edit(self, document: Document, edit: Edit) -> types.TextEdit:
        return types.TextEdit(self.range(document, edit.span), edit.text)

    def workspace_edit(self, edits: Iterable[tuple[Document, list[Edit]]]) -> types.WorkspaceEdit:
        changes = {self.uri(doc.path): [self.text_edit(doc, edit) for edit in own] for doc, own in edits}
        return types.WorkspaceEdit(changes=changes)

    def diagnostic(self, snapshot: Snapshot, document: Document, found: Diagnostic) -> types.Diagnostic:
        where = "" if document.is_text or found.place.cell is None else f"{found.place}: "
        related = [
            types.DiagnosticRelatedInformation(self.location(snapshot, place), words)
            for words, place in found.related
        ]
        return types.Diagnostic(
            self.range(document, document.span(found.place)),
            f"{where}{found.message}\n{found.help}".rstrip(),
            severity=types.DiagnosticSeverity.Error if found.is_error else types.DiagnosticSeverity.Warning,
            code=found.code,
            source="cardwright",
            related_information=related or None,
        )
