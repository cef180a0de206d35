"""The gallery on this computer alone, built again whenever a file of the project is saved."""

import sys
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from mimetypes import guess_type
from pathlib import Path, PurePosixPath
from socketserver import TCPServer
from urllib.parse import unquote, urlsplit

from jinja2 import Environment
from watchfiles import Change, DefaultFilter, watch

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.terminal import render
from cardwright.diagnostics.wording import counted
from cardwright.playtest.table.host import Host
from cardwright.project import Project
from cardwright.project.cache.memo import Memo
from cardwright.project.output import MANIFEST
from cardwright.publish.gallery import gallery_files
from cardwright.publish.gallery.play import ENDPOINT
from cardwright.publish.gallery.reuse import Earlier
from cardwright.sources.text import line_finder

LOOPBACK = "127.0.0.1"
_MOST_PROBLEMS = 100
_LARGEST_REQUEST = 200_000
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_NO_PAGE = (
    b'<!doctype html><html lang="en"><meta charset="utf-8"><title>No page</title><body>'
    b'<p>There is no page here at the moment. <a href="/">Go to the cards</a>.</p></body></html>'
)


def _ours(name: str) -> str:
    """The live parts are never the project's own, since they must work when its templates don't."""
    return (files("cardwright.templates") / "gallery" / name).read_text(encoding="utf-8")


class _Engine:
    """The table's engine for one version of the set. It starts when it is first asked, and takes turns."""

    def __init__(self, project: Project, drafts: bool) -> None:
        self._host = cache(lambda: Host(project.bundle(drafts)))
        self._turn = threading.Lock()

    def reply(self, request: bytes) -> bytes:
        with self._turn:
            return self._host().reply(request).encode()


@dataclass(frozen=True, slots=True)
class Build:
    files: dict[str, bytes] = field(default_factory=dict)
    diagnostics: Sequence[Diagnostic] = ()
    stamp: str = ""
    additions: bytes = b""
    """The reloading script and the list of problems, for the end of every page."""
    engine: _Engine | None = None

    @property
    def summary(self) -> str:
        errors = sum(diagnostic.is_error for diagnostic in self.diagnostics)
        return f"{counted(errors, 'error')}, {counted(len(self.diagnostics) - errors, 'warning')}"


class LiveGallery(ThreadingHTTPServer):
    """Serves from memory, so no address can reach a file of the project."""

    def __init__(self, root: Path, port: int, drafts: bool, outline: bool = False) -> None:
        self.request_queue_size = 64
        super().__init__((LOOPBACK, port), _Request)
        self.root = root.resolve()
        self.build = Build()
        self._memo = Memo()
        self._drafts, self._outline = drafts, outline
        self._additions = Environment(autoescape=True).from_string(_ours("problems.html"))

    def server_bind(self) -> None:
        # On Windows, reusing an address means taking it from the program that is listening there.
        self.allow_reuse_address = sys.platform != "win32"
        self.allow_reuse_port = False
        # The usual one also looks up this computer's name, which can take many seconds.
        TCPServer.server_bind(self)

    @property
    def address(self) -> str:
        return f"http://{LOOPBACK}:{self.server_address[1]}/"

    def rebuild(self) -> Build:
        """When no gallery can be made at all, the last one stays up, with the reason."""
        pages, engine, has_layouts = self.build.files, self.build.engine, False
        diagnostics: list[Diagnostic] = []
        try:
            project = self._memo.load_project(self.root).with_looks_checked()
            diagnostics += project.diagnostics
            has_layouts = bool(project.design.layouts)
            earlier = Earlier(self._memo, pages.get)
            built = gallery_files(
                project, drafts=self._drafts, live=True, warnings=diagnostics, earlier=earlier
            )
            # A slip that hides a card's name, or its whole file, shouldn't close the page being looked at.
            decks = {deck.file for deck in project.decks}
            may_hide_cards = any(e.card is None and e.place.file not in decks for e in project.errors)
            pages = pages | built if may_hide_cards else built
            engine = _Engine(project, self._drafts) if project.definition.engine else None
        except DiagnosticError as error:
            diagnostics += [fault for fault in error.diagnostics if fault not in diagnostics]

        line_of = line_finder(self.root)
        stamp = uuid.uuid4().hex
        worst_first = sorted(diagnostics, key=lambda diagnostic: not diagnostic.is_error)[:_MOST_PROBLEMS]
        additions = self._additions.render(
            build=stamp,
            outline=self._outline,
            can_outline=has_layouts or self._outline,
            summary=Build(diagnostics=diagnostics).summary,
            errors=any(diagnostic.is_error for diagnostic in diagnostics),
            problems=[{"severity": d.severity, "text": render(d, line_of)} for d in worst_first],
        )
        self.build = Build(pages, diagnostics, stamp, additions.encode("utf-8", "replace"), engine)
        return self.build

    def _matters(self, change: Change, name: str) -> bool:
        """Not the cache, an editor's scratch file, or anything that Cardwright itself wrote."""
        try:
            path = Path(name).relative_to(self.root)
        except ValueError:
            return False
        hidden = any(part.startswith((".", "~$")) for part in path.parts)
        is_output = any((self.root / folder / MANIFEST).exists() for folder in (path, *path.parents[:-1]))
        is_log = (
            len(path.parts) == 1
            and path.suffix.lower() in (".log", ".out", ".txt", ".pdf", "")
            and (self.root / path).is_file()
        )
        return not (hidden or is_output or is_log) and DefaultFilter()(change, str(path))

    def builds(self, stop: threading.Event | None = None) -> Iterator[Build]:
        """Serve, and give each build as it is made. The first waits for the watcher, so no save is missed."""
        saves = watch(
            self.root,
            watch_filter=self._matters,
            stop_event=stop,
            rust_timeout=100,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        next(saves, None)
        first = self.rebuild()
        threading.Thread(target=self.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield first
            yield from (self.rebuild() for changes in saves if changes)
        finally:
            self.shutdown()


class _Request(BaseHTTPRequestHandler):
    server: LiveGallery
    timeout = 30

    @property
    def _is_local(self) -> bool:
        """A page elsewhere could point a name of its own at this computer; its requests carry that name."""
        return self.headers.get("Host", LOOPBACK).lower().rsplit(":", 1)[0] in (LOOPBACK, "localhost")

    def _play(self) -> tuple[HTTPStatus, str, bytes]:
        engine, size = self.server.build.engine, self.headers.get("Content-Length", "")
        if not self._is_local or self.headers.get("Origin") != f"http://{self.headers.get('Host')}":
            return HTTPStatus.FORBIDDEN, "text/plain", b"Only this gallery's own pages may play here."
        if self.path != ENDPOINT or engine is None:
            return HTTPStatus.NOT_FOUND, "text/plain", b"There is nothing to play here."
        if not size.isdecimal():
            return HTTPStatus.LENGTH_REQUIRED, "text/plain", b"A request must state its length."
        if len(size) > 9 or int(size) > _LARGEST_REQUEST:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "text/plain", b"This request is too long."
        return HTTPStatus.OK, "application/json", engine.reply(self.rfile.read(int(size)))

    def _answer(self, name: str) -> tuple[HTTPStatus, str, bytes]:
        build = self.server.build
        if not self._is_local:
            return HTTPStatus.FORBIDDEN, "text/plain", b"This gallery is served to localhost only."
        if name == ".cardwright/build":
            return HTTPStatus.OK, "text/plain", build.stamp.encode()
        suffix = PurePosixPath(name).suffix
        kind = _TYPES.get(suffix) or guess_type(name)[0] or "application/octet-stream"
        if name in (".cardwright/live.js", ".cardwright/live.css"):
            return HTTPStatus.OK, kind, _ours(f"live{suffix}").encode()
        if name in build.files and suffix != ".html":
            return HTTPStatus.OK, kind, build.files[name]
        before, end, after = build.files.get(name, _NO_PAGE).rpartition(b"</body>")
        page = before + build.additions + end + after if end else after + build.additions
        status = HTTPStatus.OK if name in build.files or name == "index.html" else HTTPStatus.NOT_FOUND
        return status, _TYPES[".html"], page

    def do_GET(self) -> None:
        name = unquote(urlsplit("/" + self.path.lstrip("/")).path)[1:] or "index.html"
        status, kind, content = self._answer(name)
        named_by_content = status == HTTPStatus.OK and name.startswith(("pictures/", "fonts/"))
        self._send(status, kind, content, named_by_content)

    def do_POST(self) -> None:
        with suppress(ConnectionError):
            self._send(*self._play())

    def _send(self, status: HTTPStatus, kind: str, content: bytes, named_by_content: bool = False) -> None:
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "max-age=86400" if named_by_content else "no-store")
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is kept for the project's problems."""
