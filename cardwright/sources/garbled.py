"""UTF-8 that some program took for Windows-1252, so that ’ became â€™."""

import re
from collections.abc import Iterator

from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import quoted
from cardwright.sources.nodes import Scalar

_BYTE_OF = {chr(byte): byte for byte in range(0x80, 0x100)} | {
    character: byte for byte in range(0x80, 0xA0) if (character := bytes([byte]).decode("cp1252", "ignore"))
}
_TAIL = "[" + "".join(character for character, byte in _BYTE_OF.items() if byte < 0xC0) + "]"
# Other lead letters meet these marks in sound text (Spaß“), so they count only twice in a row.
_GARBLED = re.compile(
    f"[ÂÃ]{_TAIL}|â{_TAIL}{{2}}|ï»¿|ð{_TAIL}{{3}}|(?:[Ä-Ù]{_TAIL}){{2,}}|(?:[ã-í]{_TAIL}{{2}}){{2,}}"
)


def garbled_spans(text: str) -> Iterator[tuple[int, int, str]]:
    """Each garbled run, with what it should have been."""
    for found in _GARBLED.finditer(text):
        try:
            yield found.start(), found.end(), bytes(_BYTE_OF[c] for c in found[0]).decode("utf-8")
        except UnicodeDecodeError:
            continue


def mended(text: str) -> str:
    pieces, done = [], 0
    for start, end, meant in garbled_spans(text):
        pieces += [text[done:start], meant]
        done = end
    return "".join(pieces) + text[done:]


def garbled_fault(scalar: Scalar, code: str = "bad-value") -> Diagnostic | None:
    text = scalar.text
    if text.isascii():
        return None
    for start, end, meant in garbled_spans(text):
        message = (
            f"{quoted(text[start:end])} is garbled: UTF-8 text was decoded wrongly, as Windows-1252, "
            "before it got here"
        )
        help = f"it should read {quoted(mended(text))}; retype it, or open the original again as UTF-8"
        return Diagnostic(code, message, help, scalar.span(start, end), fix=scalar.fix(start, end, meant))
    if (at := text.find("\ufffd")) >= 0:
        message = "a character was lost when this text was decoded wrongly, before it got here"
        return Diagnostic(
            code, message, "retype it, and save with the UTF-8 encoding", scalar.span(at, at + 1)
        )
    return None
