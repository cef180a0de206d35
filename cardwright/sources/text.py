"""A text file in any of the encodings that people save, and the places in it."""

import math
import re
import stat
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from charset_normalizer import from_bytes

from cardwright.diagnostics import Diagnostic, DiagnosticError, Fix, Place
from cardwright.sources import limits
from cardwright.sources.nodes import Node, Scalar
from cardwright.sources.opened import note_read

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
"""Bytes that are sound in several of these are read as the first."""
_NOT_WESTERN = re.compile(
    r"[À-ÖØ-öø-ÿ]{5}|[À-ÿ]{3} [À-ÿ]{4}|[À-ÿ]{4} [À-ÿ]{3}"  # Cyrillic, Greek, Hebrew, Arabic
    r"|(?=[¡-ÿ]{0,3}[¤-¨¬¯±-¶¸¹])(?=[¡-ÿ]{0,3}[À-ÖØ-ÿ])[¡-ÿ]{4}"  # Chinese, Korean, Thai
    r"|(?:[‚ƒ][^ ‚ƒ]){2}"  # Japanese
    r"|[a-z][£¥³¹][a-z]{2}"  # Polish
)
"""How other code pages look in Windows-1252. Detectors take too many short Western files for one of them."""
LINE_BREAK = re.compile(r"\r\n|\r|\n")
_ESCAPE = re.compile(r"\\ud[89ab]..\\u....|\\(?:x..|u....|(?-i:U).{8}|.)|.", re.DOTALL | re.IGNORECASE)
# How each style of quoting spells one character. `""` is CSV's.
_PIECES = {'"': _ESCAPE, "'": re.compile("''|.", re.DOTALL), '""': re.compile('""|.', re.DOTALL)}
_ANY = re.compile(".", re.DOTALL)
_LONGEST_MAPPED = 50_000
_SAFE_UNQUOTED = re.compile(r"[\w '’.()+-]*")
_HELD: ContextVar[Mapping[Path, bytes]] = ContextVar("held")


@dataclass(eq=False)
class SourceText:
    file: str
    text: str
    """As saved, line endings and all, so that a fix leaves the rest alone."""
    encoding: str = "utf-8"
    has_bom: bool = False

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in LINE_BREAK.finditer(self.text))]

    def lines(self) -> Iterator[Scalar]:
        """Each line, with no line break."""
        for number, start in enumerate(self._line_starts, 1):
            line = self.line(number) or ""
            yield Scalar(self, start, start + len(line), nfc(line), "line")

    def line(self, number: int) -> str | None:
        starts = self._line_starts
        if not 1 <= number <= len(starts):
            return None
        end = starts[number] if number < len(starts) else None
        return self.text[starts[number - 1] : end].rstrip("\r\n")

    def offset(self, line: int, column: int) -> int:
        return self._line_starts[line - 1] + column - 1

    def place(self, start: int, end: int) -> Place:
        starts = self._line_starts
        first, last = bisect_right(starts, start), bisect_right(starts, end)
        return Place(self.file, first, start - starts[first - 1] + 1, last, end - starts[last - 1] + 1)

    def error(
        self, code: str, message: str, help: str, start: int, end: int | None = None
    ) -> DiagnosticError:
        start = min(start, len(self.text))
        end = start if end is None else end
        return DiagnosticError(Diagnostic(code, message, help, self.place(start, end)))

    def encoded(self, text: str) -> bytes:
        return ("\ufeff" * self.has_bom + text).encode(self.encoding)

    def place_of(self, node: Node) -> Place:
        """A list or mapping is shown by its first line."""
        line_end = LINE_BREAK.search(self.text, node.start, node.end)
        return self.place(node.start, line_end.start() if line_end else node.end)

    def place_within(self, scalar: Scalar, start: int, end: int) -> Place:
        return self.place(*self._offsets(scalar, start, end))

    def fix_within(self, scalar: Scalar, start: int, end: int, text: str) -> Fix | None:
        first, last = self._offsets(scalar, start, end)
        if nfc(self.text[first:last]) != scalar.text[start:end]:
            return None
        if scalar.style == '"':
            text = text.replace("\\", "\\\\").replace('"', '\\"')
        elif scalar.style == "'":
            text = text.replace("'", "''")
        elif not scalar.style and not _SAFE_UNQUOTED.fullmatch(text):
            return None
        return Fix(self.place(first, last), text)

    def _offsets(self, scalar: Scalar, start: int, end: int) -> tuple[int, int]:
        """Find `scalar.text[start:end]` in the file.

        Quoting, folding and indentation change only the white space, so the other characters pair
        off. They are counted from the end, since an anchor or a block's header may come first.
        """
        text = scalar.text
        if self.text[scalar.start : scalar.end] == text:
            return scalar.start + start, scalar.start + end
        is_simply_quoted = scalar.style in ('"', "'") and self.text[scalar.start + 1 : scalar.end - 1] == text
        if is_simply_quoted and start < end and not (text[start].isspace() or text[end - 1].isspace()):
            return scalar.start + 1 + start, scalar.start + 1 + end
        if scalar.end - scalar.start > _LONGEST_MAPPED:
            return scalar.start, scalar.end
        marks = self._marks(scalar)
        first, last = len(marks) - _weight(text[start:]), len(marks) - _weight(text[end:])
        if first < 0 or not _weight(text):
            return scalar.start, scalar.end
        if first < last:
            return marks[first][0], marks[last - 1][1]
        after_a_word = first == len(marks) or (start > 0 and not text[start - 1].isspace())
        at = marks[first - 1][1] if after_a_word else marks[first][0]
        return at, at

    def _marks(self, scalar: Scalar) -> list[tuple[int, int]]:
        """The span in the file of each character of the scalar that isn't white space."""
        start, end = scalar.start, scalar.end
        if scalar.style in _PIECES:
            start, end = self.text.find(scalar.style[0], start) + 1, end - 1
        pieces = _PIECES.get(scalar.style, _ANY)
        marks: list[tuple[int, int]] = []
        for piece in pieces.finditer(self.text, start, end):
            marks += [piece.span()] * _weight(_meaning(piece[0]))
        return marks


def _meaning(piece: str) -> str:
    """The character that an escape stands for; any one that isn't white space will do for the rest."""
    if len(piece) == 1:
        return piece
    if piece[1] in "xuU" and re.fullmatch("[0-9a-fA-F]+", piece[2:]):
        return chr(min(int(piece[2:], 16), 0x10FFFF))
    return " " if piece[1] in "tnvfrN_LP" or piece[1].isspace() else "?"


def _weight(text: str) -> int:
    return sum(not c.isspace() for c in unicodedata.normalize("NFD", text))


def nfc(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def file_error(code: str, message: str, help: str, file: str) -> DiagnosticError:
    return DiagnosticError(Diagnostic(code, message, help, Place(file)))


@contextmanager
def holding(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Meanwhile, these absolute paths have these contents whatever is on disk: an editor's unsaved text."""
    token = _HELD.set({**_HELD.get({}), **contents})
    try:
        yield
    finally:
        _HELD.reset(token)


def read_bytes(path: Path, file: str) -> bytes:
    """The content of `path`, which diagnostics call `file`."""
    note_read(path)
    held = _HELD.get({}).get(path)
    if held is not None and len(held) <= limits.FILE_BYTES:
        return held
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise file_error("bad-file", "this is not an ordinary file", "save the text in a file", file)
        if status.st_size > limits.FILE_BYTES:
            message = f"this file is over {limits.FILE_BYTES // 1_000_000} MB"
            raise file_error("too-large", message, "split it into smaller files", file)
        return path.read_bytes()
    except OSError as error:
        message = f"this file can't be read: {error.strerror or error}"
        raise file_error(
            "bad-file", message, "check that it is there, and that you may read it", file
        ) from None


def read_text(path: Path, file: str) -> SourceText:
    return decode(read_bytes(path, file), file)


def decode(data: bytes, file: str) -> SourceText:
    # With no threshold, untidy text is not turned down: the checks say what is wrong with it, and where.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    read = min(readings, key=lambda one: (not one.bom, _ENCODINGS.index(one.encoding)), default=None)
    if read is None or "\0" in str(read):
        message = "this is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark"
        help = "save it as UTF-8 text"
        if data.startswith(b"PK"):
            help = "it looks like a workbook: give it the ending .xlsx or .ods"
        raise file_error("bad-file", message, help, file)
    # --fix writes the file again in the order of bytes that it has.
    order = ("_le" if data[0] == 0xFF else "_be") if read.encoding in ("utf_16", "utf_32") else ""
    source = SourceText(file, str(read), read.encoding + order, read.bom)
    if read.encoding == "cp1252" and (odd := _NOT_WESTERN.search(source.text)):
        message = "this text's encoding is neither UTF-8 nor Windows-1252, so its letters can't be read"
        help = 'save it as UTF-8; in a spreadsheet program, as "CSV UTF-8" or as a workbook'
        raise source.error("bad-file", message, help, *odd.span())
    return source


def line_finder(root: Path) -> Callable[[Place], str | None]:
    """Gives the line at a place in a file under `root`, if the file can be read. Each is read once."""

    @cache
    def source(file: str) -> SourceText | None:
        try:
            return read_text(root / file, file)
        except DiagnosticError:
            return None

    def line_of(place: Place) -> str | None:
        text = source(place.file)
        return text.line(place.line) if text else None

    return line_of
