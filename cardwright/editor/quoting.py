"""Putting new words into a document, in the way that its format needs."""

import json
import re
from collections.abc import Iterable
from xml.sax.saxutils import escape

from cardwright.editor.documents import Document, Edit, Span
from cardwright.editor.trees import leaves
from cardwright.sources.nodes import Scalar

_SAFE_UNQUOTED = re.compile(r"\w(?:[\w '’.!()/&+-]*[\w'’.!)])?")
_READ_AS_NOTHING = ("null", "NULL")


def double_quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def within(style: str, text: str) -> str | None:
    """`text` as it is spelt inside a YAML value of some style. None if the value would need quotes."""
    if style == '"':
        return double_quoted(text)[1:-1]
    if style == "'":
        return text.replace("'", "''")
    return text if style or (_SAFE_UNQUOTED.fullmatch(text) and text not in _READ_AS_NOTHING) else None


def replacements(document: Document, spans: Iterable[Span], text: str) -> list[Edit]:
    """The edits that put `text` in each span. An unquoted YAML value gets quotes if it then needs them."""
    spans = sorted(set(spans))
    if not document.is_tree:
        written = escape(text, {'"': "&quot;"}) if document.suffix == ".cod" else text
        return [Edit(span, written) for span in spans]
    scalars = {leaf.scalar.start: leaf.scalar for leaf in leaves(document.trees or ())}
    edits = []
    for scalar in scalars.values():
        inside = [span for span in spans if scalar.start <= span[0] and span[1] <= scalar.end]
        if inside and (spelt := within(scalar.style or "", text)) is not None:
            edits += [Edit(span, spelt) for span in inside]
        elif inside:
            edits.append(_requoted(document, scalar, inside, text))
    return edits


def _requoted(document: Document, scalar: Scalar, spans: list[Span], text: str) -> Edit:
    start, end = document.span(scalar.place)
    starts, ends = [start, *(span[1] for span in spans)], [*(span[0] for span in spans), end]
    kept = (re.sub(r"\s*\n\s*", " ", document.text[a:b]) for a, b in zip(starts, ends, strict=True))
    return Edit((start, end), double_quoted(text.join(kept)))
