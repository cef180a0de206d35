"""YAML to located values, built from the parser's events so that a hostile shape is refused early."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from yaml import MarkedYAMLError, events

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.model.builtin import SAFE_LOADER
from cardwright.sources import limits, odd_spaces
from cardwright.sources.nodes import Map, Node, Scalar, Seq
from cardwright.sources.text import LINE_BREAK, SourceText, nfc

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_HIDDEN_COLON = "\U0010fffd"
_MOST_RETRIES = 25
_QUOTE_IT = "put the whole text in double quotes"


def read_yaml(source: SourceText, problems: list[Diagnostic]) -> list[Node]:
    """The documents of a file. Faults that it can read past go in `problems`; others are raised."""
    text = source.text
    if found := _UNPRINTABLE.search(text):
        message = f"YAML can't hold the control character U+{ord(found[0]):04X}"
        help = "delete it; if the words round it look garbled, the text was decoded wrongly on its way here"
        raise source.error("bad-file", message, help, *found.span())
    retries = _MOST_RETRIES if len(text) < 1_000_000 else 0
    while True:
        try:
            return _Builder(source, hides_colons=text is not source.text).build(_events(text))
        except MarkedYAMLError as error:
            at = min(error.problem_mark.index if error.problem_mark else 0, len(text))
            if "nesting depth" in str(error.problem):
                text = text[: at - 1]  # the parser looked ahead to its own limit; ours comes earlier
                continue
            if (space := _space_at_fault(text, at)) is not None:
                raise source.error(
                    "bad-file", *odd_spaces.explanation(text[space]), space, space + 1
                ) from None
            if not _is_second_colon(error, text, at) and text[:at].rstrip("\r\n -").endswith(_HIDDEN_COLON):
                raise DiagnosticError() from None  # the lines under that colon: the same fault
            if not retries or not _is_second_colon(error, text, at):
                raise _explained(error, source, at) from None
            # Hide the colon and read on, so that one run shows the file's other faults too.
            problems += _explained(error, source, at).diagnostics
            text, retries = text[:at] + _HIDDEN_COLON + text[at + 1 :], retries - 1
        except (UnicodeError, ValueError) as error:
            raise source.error("bad-file", f"this is not valid YAML: {error}", _QUOTE_IT, 0) from None


def _events(text: str) -> Iterator[Any]:
    return iter(SAFE_LOADER(text).get_event, None)


def _space_at_fault(text: str, at: int) -> int | None:
    """The odd space that stops the parser at `at`: with plain ones, it gets further."""
    end = found.start() if (found := LINE_BREAK.search(text, at)) else len(text)
    spaces = list(odd_spaces.as_syntax(text[:end]))
    if not spaces:
        return None
    try:
        for event in _events(odd_spaces.ODD_SPACE.sub(" ", text)):
            if event.start_mark.index > at:
                break
    except MarkedYAMLError as error:
        if error.problem_mark is None or error.problem_mark.index <= at:
            return None
    return spaces[-1]


def _line_before(text: str, at: int) -> str:
    return text[max(text.rfind("\n", 0, at), text.rfind("\r", 0, at)) + 1 : at]


def _is_second_colon(error: MarkedYAMLError, text: str, at: int) -> bool:
    if "mapping values are not allowed" not in str(error.problem):
        return False
    _, colon, between = _line_before(text, at).partition(": ")
    return bool(colon) and between.lstrip()[:1] not in ("", '"', "'", "[", "{")


def _explained(error: MarkedYAMLError, source: SourceText, at: int) -> DiagnosticError:
    text, problem, context = source.text, str(error.problem), str(error.context)
    began = error.context_mark.index if error.context_mark else at
    message, help = f"this is not valid YAML: {problem}", "check the indentation, brackets and quotes here"
    if _is_second_colon(error, text, at):
        message = 'YAML can\'t read a second ": " in unquoted text'
        help = "quote the line: " + _QUOTE_IT
    elif "found unexpected ':'" in problem:
        return _tight_colon(source, at)
    elif text[at : at + 1] == "\t" or "tab character" in problem:
        message, help = "YAML can't be indented with a tab", "use spaces instead"
    elif "mapping values are not allowed" in problem:
        message = "YAML doesn't expect a key here"
        help = "line it up with the other keys of its card; if it is part of some text, quote the line"
    elif "quoted scalar" in context and "escape" not in problem:
        message, help, at = "this quote is never closed", "add the closing quote", began
    elif "escape" in problem:
        message, help = (
            "YAML doesn't know this backslash escape",
            "double the backslash, or use single quotes",
        )
    elif "simple key" in context:
        message, at = "this line has no key", began
        help = 'write "key: value", with a space after the colon, or indent the line if it goes on from above'
    elif "flow" in context and "expected ','" in problem:
        opened = source.place(began, began).line
        message = f'the "{text[began : began + 1]}" on line {opened} is not closed, or a comma is missing'
        help = "close it, and put quotes round any text that holds a comma, a colon or a bracket"
    elif "cannot start any token" in problem or "alias" in context or "anchor" in context:
        message, help = "unquoted YAML text can't start with this character", _QUOTE_IT
        at = began
    elif text.startswith("manual:", at) and text[:at].rstrip().endswith(('"', "'")):
        message = "`manual` can't follow an ability that is written as plain text"
        help = 'write the ability as - {text: "\u2026", manual: true}'
    elif _line_before(text, at).rstrip()[-1:] in ('"', "'", "]", "}"):
        message = "the text goes on after its closing quote or bracket"
        help = 'put all of it in double quotes, and write \\" for a quote inside'
    if at >= len(text.rstrip()):
        at = began if began < at else max(0, len(text.rstrip()) - 1)
    return source.error("bad-file", message, help, at, min(at + 1, len(text)))


def _tight_colon(source: SourceText, at: int) -> DiagnosticError:
    """YAML would read `{name: Ox cost:2}` as one long name."""
    if space := odd_spaces.ODD_SPACE.match(source.text, at + 1):
        return source.error("bad-file", *odd_spaces.explanation(space[0]), *space.span())
    message = 'inside brackets, a ":" needs a space after it'
    return source.error("bad-file", message, f"add the space or, if this is text, {_QUOTE_IT}", at, at + 1)


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end hasn't come yet."""

    event: Any
    nodes_before: int
    items: list[Node] = field(default_factory=list)
    height: int = 0
    anchored: bool = False


class _Builder:
    def __init__(self, source: SourceText, hides_colons: bool) -> None:
        self.source = source
        self.hides_colons = hides_colons
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        """Each anchor's node, how many nodes it stands for, and how deep it goes."""
        self.nodes = 0
        self.aliased = 0

    def build(self, stream: Iterator[Any]) -> list[Node]:
        source = self.source
        top = _Open(None, 0)
        stack = [top]
        for event in stream:
            kind = type(event)
            if kind is events.ScalarEvent:
                text, style = event.value, event.style or ""
                if ":" in text and not style and top.event and top.event.flow_style:
                    raise _tight_colon(source, source.text.index(":", event.start_mark.index))
                if not text.isascii():
                    text = nfc(text.replace(_HIDDEN_COLON, ":") if self.hides_colons else text)
                scalar = Scalar(source, event.start_mark.index, event.end_mark.index, text, style)
                top.items.append(scalar)
                # Long text counts as many nodes, or aliases could repeat it without bound.
                size = 1 + len(text) // 100
                self.nodes += size
                if event.anchor:
                    self.anchors[event.anchor] = scalar, size, 0
                    top.anchored = True
                if event.tag:
                    self._check_tag(event)
            elif kind is events.MappingStartEvent or kind is events.SequenceStartEvent:
                if len(stack) > limits.NESTING:
                    raise too_deep(source, event.start_mark.index)
                if event.tag:
                    self._check_tag(event)
                top = _Open(event, self.nodes, anchored=bool(event.anchor))
                stack.append(top)
                self.nodes += 1
            elif kind is events.MappingEndEvent or kind is events.SequenceEndEvent:
                done, top = stack.pop(), stack[-1]
                top.items.append(self._close(done, event))
                top.height = max(top.height, done.height + 1)
                top.anchored |= done.anchored
            elif kind is events.AliasEvent:
                self._alias(event, top, len(stack) - 1)
        return top.items

    def _close(self, done: _Open, end_event: Any) -> Node:
        start, end = done.event.start_mark.index, end_event.end_mark.index
        node: Seq | Map
        if type(end_event) is events.SequenceEndEvent:
            node = Seq(self.source, start, end, done.items, bool(done.event.flow_style), done.anchored)
        else:
            merged, own = self._pairs(done.items)
            node = Map(self.source, start, end, merged + own, len(merged), done.anchored)
        if done.event.anchor:
            node.has_anchor = True
            self.anchors[done.event.anchor] = node, self.nodes - done.nodes_before, done.height + 1
        return node

    def _pairs(self, items: list[Node]) -> tuple[list[tuple[Scalar, Node]], list[tuple[Scalar, Node]]]:
        merged: list[tuple[Scalar, Node]] = []
        own: list[tuple[Scalar, Node]] = []
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, Scalar):
                message = "a key must be plain text, and YAML reads these brackets as a list or mapping"
                raise DiagnosticError(key.fault("bad-file", message, _QUOTE_IT))
            if key.text != "<<" or key.style:
                own.append((key, value))
                continue
            for parent in reversed(value.items) if isinstance(value, Seq) else [value]:
                if not isinstance(parent, Map):
                    help = 'write "<<: *name", where "&name" marks a mapping'
                    raise DiagnosticError(key.fault("bad-file", '"<<" can only merge mappings', help))
                merged += parent.pairs
        return merged, own

    def _alias(self, event: Any, top: _Open, depth: int) -> None:
        span = event.start_mark.index, event.end_mark.index
        if event.anchor not in self.anchors:
            message = (
                f'"*{event.anchor}" is a YAML alias, and nothing finished above is marked "&{event.anchor}"'
            )
            raise self.source.error("bad-file", message, f"if this is text, {_QUOTE_IT}", *span)
        node, size, height = self.anchors[event.anchor]
        if isinstance(node, Seq | Map):
            node.aliased = True
        self.nodes += size
        self.aliased += size
        if self.aliased > limits.ALIASED_NODES:
            message = f"aliases add more than {limits.ALIASED_NODES:,} values to this file"
            raise self.source.error("too-large", message, "use `defaults` for what cards share", *span)
        if depth + height > limits.NESTING:
            raise too_deep(self.source, span[0])
        top.items.append(node)
        top.height = max(top.height, height)

    def _check_tag(self, event: Any) -> None:
        if not re.fullmatch(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)", str(event.tag)):
            message = 'unquoted text that starts with "!" is a YAML tag, and tags are not read'
            start = event.start_mark.index
            raise self.source.error("bad-file", message, f"remove it, or {_QUOTE_IT}", start, start + 1)


def too_deep(source: SourceText, at: int) -> DiagnosticError:
    message = f"lists and mappings are nested more than {limits.NESTING} deep here"
    return source.error("too-large", message, "flatten them; a card needs only three levels", at, at + 1)


_COMMENT = re.compile(r"[ \t]*(#[^\r\n]*)")
_UNFINISHED = re.compile(r"\b(?:the|an?|of|to|is|are|and|or|your|its|their|number)$", re.IGNORECASE)


def cut_short(scalar: Scalar) -> Diagnostic | None:
    """A warning if a comment seems to have taken the end of this unquoted text."""
    source = scalar.origin
    if scalar.style or not isinstance(source, SourceText):
        return None
    found = _COMMENT.match(source.text, scalar.end)
    if not found or scalar.text.endswith((".", "!", "?")) and not found[1][1:2].isdigit():
        return None
    if not (re.match(r"#[^\s#]|# \d|# of ", found[1]) or _UNFINISHED.search(scalar.text[-10:])):
        return None
    message = '" #" begins a YAML comment, so the text stops here'
    help = f"{_QUOTE_IT}; if this is a comment, move it to its own line"
    return Diagnostic("cut-short", message, help, source.place(*found.span(1)), "warning")
