"""Spaces that look plain and aren't, where YAML needs a plain one. They come with text pasted from a page."""

import re
from collections.abc import Iterator

from cardwright.diagnostics import Diagnostic
from cardwright.sources.nodes import Node

ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_ODD = ODD_SPACE.pattern
# In the indentation, after a list's dash, or after a key's colon.
_AS_SYNTAX = re.compile(rf"(?:^|(?<=[\r\n{{,]))[ -]*+(?:\w[\w ]{{0,60}}:)?({_ODD})")


def as_syntax(text: str) -> Iterator[int]:
    return (found.start(1) for found in _AS_SYNTAX.finditer(text))


def explanation(space: str) -> tuple[str, str]:
    """The message and help."""
    kind = "a non-breaking space" if space in "\u00a0\u2007\u202f" else "a special space"
    message = f"this is {kind} (U+{ord(space):04X}), and YAML needs a plain one here"
    return message, "delete it and type a space; pasted text may have more of them"


def odd_space_in(node: Node) -> Diagnostic | None:
    """Of a value that is of the wrong shape: the odd space that made it so, if one did."""
    text: str = getattr(node.origin, "text", "")
    at = next(as_syntax(text[node.start : node.end]), None)
    if at is None:
        return None
    at += node.start
    return Diagnostic("bad-file", *explanation(text[at]), node.origin.place_of(Node(node.origin, at, at + 1)))
