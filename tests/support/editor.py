"""A language client that talks to `cardwright lsp` over its standard input and output."""

import asyncio
import re
import sys

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from tests.support.files import write

PATIENCE = 60


def units(text):
    return len(text.encode("utf-16-le")) // 2


def offset(text, position):
    lines = re.findall(r"[^\n]*\n?", text)
    line = lines[position.line].encode("utf-16-le")[: position.character * 2].decode("utf-16-le")
    return sum(map(len, lines[: position.line])) + len(line)


class Editor:
    """Files are named from `root`. A place in one is some of its text, with "|" for the cursor."""

    def __init__(self, *options):
        self.loop, self.client = asyncio.new_event_loop(), LanguageClient("tests", "1")
        self.root, self.texts, self.published, self.version = None, {}, {}, 0

        @self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def note(params):
            self.published[params.uri] = params

        self.wait(self.client.start_io(sys.executable, "-m", "cardwright", "lsp", *options))
        rename = types.RenameClientCapabilities(prepare_support=True)
        completion = types.CompletionClientCapabilities(
            completion_item=types.ClientCompletionItemOptions(True)
        )
        on_text = types.TextDocumentClientCapabilities(rename=rename, completion=completion)
        able = types.ClientCapabilities(text_document=on_text)
        self.capabilities = self.ask("initialize", types.InitializeParams(able)).capabilities
        self.client.initialized(types.InitializedParams())

    def wait(self, awaitable):
        return self.loop.run_until_complete(asyncio.wait_for(awaitable, PATIENCE))

    def ask(self, method, params):
        async def request():
            return await self.client.protocol.send_request_async(method, params)

        return self.wait(request())

    def stop(self):
        """The server's exit code and standard error."""
        self.ask("shutdown", None)
        self.client.exit(None)
        process = self.client._server
        errors = self.wait(process.stderr.read())
        self.wait(self.client.stop())
        self.loop.close()
        return process.returncode, errors.decode()

    def visit(self, root, files):
        for name in list(self.texts):
            self.close(name)
        self.root = write(root, files)
        return self

    def uri(self, name):
        return (self.root / name).as_uri()

    def name(self, uri):
        return uri.removeprefix(self.root.as_uri() + "/")

    def text(self, name):
        return self.texts[name] if name in self.texts else (self.root / name).read_bytes().decode()

    def type(self, name, text=None):
        """Open a file, or change its text, without saving it."""
        text, uri = self.text(name) if text is None else text, self.uri(name)
        self.version += 1
        if name in self.texts:
            change = types.TextDocumentContentChangeWholeDocument(text)
            changed = types.VersionedTextDocumentIdentifier(self.version, uri)
            self.client.text_document_did_change(types.DidChangeTextDocumentParams(changed, [change]))
        else:
            opened = types.TextDocumentItem(uri, "yaml", self.version, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(opened))
        self.texts[name] = text

    def close(self, name):
        del self.texts[name]
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.identify(name)))

    def until(self, condition):
        async def poll():
            while not condition():
                await asyncio.sleep(0.01)

        self.wait(poll())

    def diagnostics(self, name):
        return list(getattr(self.published.get(self.uri(name)), "diagnostics", ()))

    def check(self, name, text=None):
        """Type a text, and give the code and the underlined words of each diagnostic that comes for it."""
        self.type(name, text)
        self.until(lambda: getattr(self.published.get(self.uri(name)), "version", None) == self.version)
        return [(found.code, self.covered(name, found.range)) for found in self.diagnostics(name)]

    def covered(self, name, span):
        text = self.text(name)
        return text[offset(text, span.start) : offset(text, span.end)]

    def identify(self, name):
        return types.TextDocumentIdentifier(self.uri(name))

    def position(self, name, place):
        text = self.text(name)
        before = text[: text.index(place.replace("|", "")) + place.index("|")]
        return types.Position(before.count("\n"), units(before.rpartition("\n")[2]))

    def at(self, method, kind, name, place, **more):
        params = kind(text_document=self.identify(name), position=self.position(name, place), **more)
        return self.ask(f"textDocument/{method}", params)

    def hover(self, name, place):
        found = self.at("hover", types.HoverParams, name, place)
        return found and found.contents.value

    def complete(self, name, marked):
        """Type a text with "|" for the cursor. By label, likeliest first, the text that each item makes."""
        self.type(name, marked.replace("|", ""))
        items = self.at("completion", types.CompletionParams, name, marked).items
        return {i.label: self.edited(name, [i.text_edit]) for i in sorted(items, key=lambda i: i.sort_text)}

    def definition(self, name, place):
        found = self.at("definition", types.DefinitionParams, name, place)
        return found and (
            self.name(found.uri),
            found.range.start.line,
            self.covered(self.name(found.uri), found.range),
        )

    def rename(self, name, place, new_name):
        return self.applied(self.at("rename", types.RenameParams, name, place, new_name=new_name))

    def fixes(self, name, place, only=None):
        """By title, the text that each action would make."""
        position, context = self.position(name, place), types.CodeActionContext([], only)
        params = types.CodeActionParams(self.identify(name), types.Range(position, position), context)
        return {a.title: self.applied(a.edit)[name] for a in self.ask("textDocument/codeAction", params)}

    def applied(self, edit):
        return {self.name(uri): self.edited(self.name(uri), edits) for uri, edits in edit.changes.items()}

    def edited(self, name, edits):
        text = self.text(name)
        spans = [(offset(text, e.range.start), offset(text, e.range.end), e.new_text) for e in edits]
        for start, end, new in sorted(spans, reverse=True):
            text = text[:start] + new + text[end:]
        return text
