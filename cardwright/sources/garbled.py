"""Text that some program decoded wrongly before it reached us, so that ’ became â€™."""

import re
from os.path import commonprefix

from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import quoted
from cardwright.sources.nodes import Scalar

# A garbled character is two or more that aren't ASCII, or one whose partner was lost to a space, a "?" or a
# control character. No dash, quote or bullet opens a pair of the second kind.
_MAY_BE_GARBLED = re.compile(r"[^\0-\x7f]{2}|(?![\u2010-\u2027])[^\0-\x7f][ ?]|[\x1a\x80-\x9f]")


def mended(text: str) -> str:
    if not _MAY_BE_GARBLED.search(text):
        return text
    from ftfy import fix_encoding

    # Both of these would guess at sound text, such as "MAÇÃ VERDE".
    return fix_encoding(text, restore_byte_a0=False, fix_c1_controls=False)


def garbled_fault(scalar: Scalar, code: str = "bad-value") -> Diagnostic | None:
    text = scalar.text
    if text.isascii():
        return None
    if (at := text.find("\ufffd")) >= 0:
        message = "a character was lost when this text was decoded wrongly, before it got here"
        return Diagnostic(
            code, message, "retype it, and save with the UTF-8 encoding", scalar.span(at, at + 1)
        )
    if (meant := mended(text)) == text:
        return None
    start = len(commonprefix([text, meant]))
    after = len(commonprefix([text[start:][::-1], meant[start:][::-1]]))
    end = len(text) - after
    message = f"{quoted(text[start:end])} is garbled: UTF-8 text was decoded wrongly before it got here"
    help = f"it should read {quoted(meant)}; retype it, or open the original again as UTF-8"
    fix = scalar.fix(start, end, meant[start : len(meant) - after])
    return Diagnostic(code, message, help, scalar.span(start, end), fix=fix)
