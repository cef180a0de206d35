"""JSON to located values."""

import json
import re

from cardwright.sources import limits
from cardwright.sources.nodes import Map, Node, Scalar, Seq
from cardwright.sources.text import SourceText, nfc
from cardwright.sources.yaml_file import too_deep

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]|[^\s,:\[\]{}"]+', re.DOTALL)
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def read_json(source: SourceText) -> list[Node]:
    """The file's one document, or none if it is blank."""
    if not source.text.strip():
        return []
    _check_syntax(source)
    stack: list[tuple[int, list[Node]]] = [(0, [])]
    for token in _TOKEN.finditer(source.text):
        text = token[0]
        if text in ("[", "{"):
            stack.append((token.start(), []))
            continue
        node: Node
        if text in ("]", "}"):
            start, items = stack.pop()
            if text == "]":
                node = Seq(source, start, token.end(), items)
            else:
                keys = [key for key in items[::2] if isinstance(key, Scalar)]
                node = Map(source, start, token.end(), list(zip(keys, items[1::2], strict=True)))
        elif text[0] == '"':
            value = _LONE_SURROGATE.sub("\ufffd", json.loads(text, strict=False))
            node = Scalar(source, *token.span(), nfc(value), '"')
        else:
            node = Scalar(source, *token.span(), "" if text == "null" else text)
        stack[-1][1].append(node)
    return stack[0][1]


def _check_syntax(source: SourceText) -> None:
    depth = 0
    for token in _TOKEN.finditer(source.text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if depth > limits.NESTING:
            raise too_deep(source, token.start())
    try:
        json.loads(source.text, strict=False, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        help = "look for a missing or extra comma, quote or bracket; JSON allows no comments"
        message = f"this is not valid JSON: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at')}"
        raise source.error("bad-file", message, help, error.pos) from None
