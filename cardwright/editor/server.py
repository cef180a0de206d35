"""The language server: each request and notification, and when diagnostics are published."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from cardwright.editor import mechanics, renaming
from cardwright.editor.completing import completions
from cardwright.editor.documents import Document, Edit
from cardwright.editor.fixes import quick_fixes
from cardwright.editor.hovering import hover
from cardwright.editor.outline import Mention, outline_of
from cardwright.editor.problems import problems_by_file, problems_in
from cardwright.editor.protocol import Wire, path_of
from cardwright.editor.workspace import Snapshot, Workspace
from cardwright.language.mechanics import stem_of
from cardwright.sources.text import SourceText

_PAUSE_SECONDS = 0.1
_WATCHED = "**/*.{yaml,yml,json,csv,tsv,xlsx,xlsm,ods,txt,cod,png,jpg,jpeg,webp,svg}"
_ITEM_KINDS = {
    "word": types.CompletionItemKind.Keyword,
    "term": types.CompletionItemKind.Constant,
    "card": types.CompletionItemKind.Class,
    "value": types.CompletionItemKind.EnumMember,
}


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except renaming.CannotRename as refusal:
        raise JsonRpcException(str(refusal), types.LSPErrorCodes.RequestFailed.value) from None


class Server:
    def __init__(self, game: str | None = None) -> None:
        # Whole texts are sent: pygls would apply a change by Python's idea of a line, not the protocol's.
        self.lsp = LanguageServer("cardwright", version("cardwright"), types.TextDocumentSyncKind.Full)
        self.workspace, self.wire = Workspace(game), Wire()
        self.was_shut_down = False
        self._published: dict[Path, list[types.Diagnostic]] = {}
        self._edited: set[Path] = set()
        self._waiting: asyncio.TimerHandle | None = None
        kinds = [types.CodeActionKind.QuickFix, types.CodeActionKind.SourceFixAll]
        self._on(types.INITIALIZED, self._initialized)
        self._on(types.SHUTDOWN, self._shut_down)
        self._on(types.TEXT_DOCUMENT_DID_OPEN, self._edit)
        self._on(types.TEXT_DOCUMENT_DID_CHANGE, self._edit)
        self._on(types.TEXT_DOCUMENT_DID_SAVE, self._edit)
        self._on(types.TEXT_DOCUMENT_DID_CLOSE, self._close)
        self._on(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, self._changed_on_disk)
        self._on(types.TEXT_DOCUMENT_CODE_ACTION, self._actions, types.CodeActionOptions(kinds))
        self._on(types.TEXT_DOCUMENT_COMPLETION, self._complete, types.CompletionOptions([" "]))
        self._on(types.TEXT_DOCUMENT_HOVER, self._hover)
        self._on(types.TEXT_DOCUMENT_DEFINITION, self._definition)
        self._on(types.TEXT_DOCUMENT_REFERENCES, self._references)
        self._on(types.TEXT_DOCUMENT_PREPARE_RENAME, self._prepare_rename)
        self._on(types.TEXT_DOCUMENT_RENAME, self._rename)

    def _on(self, method: str, handler: Callable[[Any], Any], options: object = None) -> None:
        # pygls marks each handler with attributes, which a bound method can't take.
        self.lsp.feature(method, options)(partial(handler))

    def _initialized(self, params: types.InitializedParams) -> None:
        able = self.lsp.client_capabilities.workspace
        if able and able.did_change_watched_files and able.did_change_watched_files.dynamic_registration:
            options = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher(_WATCHED)])
            registration = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
            self.lsp.client_register_capability(types.RegistrationParams([registration]))

    def _shut_down(self, params: None) -> None:
        self.was_shut_down = True

    def _edit(self, params: types.DidChangeTextDocumentParams) -> None:
        uri = params.text_document.uri
        self.wire.codec = self.lsp.workspace.position_codec
        if path := path_of(uri):
            self.wire.uris[path] = uri
            self._edited.add(path)
            self.workspace.set_text(path, self.lsp.workspace.get_text_document(uri).source)
            self._publish_soon()

    def _close(self, params: types.DidCloseTextDocumentParams) -> None:
        if path := path_of(params.text_document.uri):
            self.workspace.set_text(path, None)
            self._publish_soon()

    def _changed_on_disk(self, params: types.DidChangeWatchedFilesParams) -> None:
        self.workspace.forget()
        self._publish_soon()

    def _publish_soon(self) -> None:
        """A burst of keys is checked once."""
        if self._waiting is not None:
            self._waiting.cancel()
        self._waiting = asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._publish)

    def _publish(self) -> None:
        if self.was_shut_down:
            return
        found: dict[Path, list[types.Diagnostic]] = {path: [] for path in self._published}
        for root in self.workspace.roots():
            with self.workspace.at(root) as snapshot:
                for path, problems in problems_by_file(snapshot, self.workspace.game).items():
                    document = snapshot.document(path)
                    found[path] = [self.wire.diagnostic(snapshot, document, problem) for problem in problems]
        opened = {document.uri: document.version for document in self.lsp.workspace.text_documents.values()}
        for path in sorted(found, key=lambda path: path not in self._edited):
            if path in self._edited or found[path] != self._published.get(path, []):
                uri = self.wire.uri(path)
                params = types.PublishDiagnosticsParams(uri, found[path], opened.get(uri))
                self.lsp.text_document_publish_diagnostics(params)
        self._published = {path: problems for path, problems in found.items() if problems}
        self._edited.clear()

    @contextmanager
    def _reading(self, target: types.TextDocumentIdentifier) -> Iterator[tuple[Document, Snapshot]]:
        self.wire.codec = self.lsp.workspace.position_codec
        if (path := path_of(target.uri)) is None:
            yield Document(Path(), "other", SourceText("", "")), Snapshot(Path(), {})
            return
        with self.workspace.at(path) as snapshot:
            yield snapshot.document(path), snapshot

    def _mention(self, document: Document, snapshot: Snapshot, position: types.Position) -> Mention | None:
        return outline_of(document, snapshot).mention_at(self.wire.offset(document, position))

    def _mechanic(
        self, document: Document, snapshot: Snapshot, position: types.Position
    ) -> mechanics.Occurrence | None:
        """A card's name comes first."""
        if self._mention(document, snapshot, position):
            return None
        return mechanics.occurrence_at(document, snapshot, self.wire.offset(document, position))

    def _actions(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        with self._reading(params.text_document) as (document, snapshot):
            problems = problems_in(document, snapshot, self.workspace.game)
            first, last = params.range.start.line, params.range.end.line
            told = ((problem, self.wire.diagnostic(snapshot, document, problem)) for problem in problems)
            near = [
                pair for pair in told if pair[1].range.start.line <= last and first <= pair[1].range.end.line
            ]
            actions = [
                types.CodeAction(
                    fix.title,
                    types.CodeActionKind.QuickFix,
                    [diagnostic],
                    is_preferred=fix.is_certain,
                    edit=self.wire.workspace_edit([(document, fix.edits)]),
                )
                for outline in ([outline_of(document, snapshot)] if near else [])
                for problem, diagnostic in near
                for fix in quick_fixes(problem, document, outline)
            ]
            only = params.context.only
            if only is None or types.CodeActionKind.QuickFix in only:
                return sorted(actions, key=lambda action: not action.is_preferred)
            certain = {document.span(p.fix.place): p.fix.text for p in problems if p.fix}
            if not certain or not any(kind in ("source", "source.fixAll") for kind in only):
                return []
            edit = self.wire.workspace_edit([(document, [Edit(*pair) for pair in certain.items()])])
            return [types.CodeAction("Make every certain fix", types.CodeActionKind.SourceFixAll, edit=edit)]

    def _complete(self, params: types.CompletionParams) -> types.CompletionList:
        with self._reading(params.text_document) as (document, snapshot):
            found = completions(document, snapshot, self.wire.offset(document, params.position))
            on_text = self.lsp.client_capabilities.text_document
            each = on_text.completion.completion_item if on_text and on_text.completion else None
            able = each.snippet_support if each else False
            items = [
                types.CompletionItem(
                    item.label,
                    kind=_ITEM_KINDS[item.kind],
                    detail=item.detail or None,
                    sort_text=f"{rank:05}",
                    text_edit=self.wire.text_edit(
                        document, item.snippet if able and item.snippet else item.edit
                    ),
                    insert_text_format=types.InsertTextFormat.Snippet if able and item.snippet else None,
                )
                for rank, item in enumerate(found)
            ]
        return types.CompletionList(is_incomplete=True, items=items)

    def _hover(self, params: types.HoverParams) -> types.Hover | None:
        with self._reading(params.text_document) as (document, snapshot):
            if (found := hover(document, snapshot, self.wire.offset(document, params.position))) is None:
                return None
            content = types.MarkupContent(types.MarkupKind.Markdown, found[0])
            return types.Hover(content, self.wire.range(document, found[1]))

    def _definition(self, params: types.DefinitionParams) -> types.Location | None:
        with self._reading(params.text_document) as (document, snapshot):
            if (found := self._mechanic(document, snapshot, params.position)) and snapshot.project:
                place = mechanics.place_of(found.use.mechanic, snapshot.project)
                return self.wire.location(snapshot, place) if place else None
            mention = self._mention(document, snapshot, params.position)
            return self.wire.location(snapshot, mention.card.place()) if mention else None

    def _references(self, params: types.ReferenceParams) -> list[types.Location]:
        with self._reading(params.text_document) as (document, snapshot):
            named: Iterable[tuple[Document, Sequence[Mention | mechanics.Occurrence] | None]] = ()
            if mention := self._mention(document, snapshot, params.position):
                named = renaming.mentions_of(mention.card, snapshot)
            elif occurrence := self._mechanic(document, snapshot, params.position):
                named = mechanics.occurrences_of(occurrence.use.mechanic.key, snapshot)
            return [
                types.Location(self.wire.uri(other.path), self.wire.range(other, found.span))
                for other, mentions in named
                for found in mentions or ()
                if params.context.include_declaration or not found.is_definition
            ]

    def _prepare_rename(self, params: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder | None:
        with self._reading(params.text_document) as (document, snapshot):
            if (found := self._mechanic(document, snapshot, params.position)) and snapshot.project:
                with _refusals():
                    mechanics.check_is_own(found.use.mechanic, snapshot.project)
                return types.PrepareRenamePlaceholder(
                    self.wire.range(document, found.span), stem_of(found.use.mechanic)
                )
            if (mention := self._mention(document, snapshot, params.position)) is None:
                return None
            return types.PrepareRenamePlaceholder(
                self.wire.range(document, mention.span), mention.card.card.name
            )

    def _rename(self, params: types.RenameParams) -> types.WorkspaceEdit | None:
        self.workspace.forget()
        with self._reading(params.text_document) as (document, snapshot), _refusals():
            if mention := self._mention(document, snapshot, params.position):
                edits = renaming.rename(mention.card, params.new_name, snapshot, self.workspace)
            elif found := self._mechanic(document, snapshot, params.position):
                edits = mechanics.rename(found.use.mechanic, params.new_name, snapshot, self.workspace)
            else:
                return None
            return self.wire.workspace_edit(edits.items())
