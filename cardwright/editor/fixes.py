"""The quick fixes for a diagnostic."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cardwright.checks.compiled import CompiledAbility, CompiledCard
from cardwright.diagnostics import Diagnostic
from cardwright.editor.documents import Document, Edit
from cardwright.editor.outline import Outline
from cardwright.editor.quoting import double_quoted, replacements
from cardwright.sources.marked import as_written
from cardwright.sources.nodes import Map, Scalar, Seq

_SUGGESTION = re.compile(r'did you mean ("[^"]+"(?: or "[^"]+")*)\?')
_UNREAD_CODES = ("unknown-word", "unreadable-text")


@dataclass(frozen=True, slots=True)
class QuickFix:
    title: str
    edits: list[Edit]
    is_certain: bool = False


def quick_fixes(problem: Diagnostic, document: Document, outline: Outline) -> Iterator[QuickFix]:
    span = document.span(problem.place)
    if problem.fix is not None:
        edit = Edit(document.span(problem.fix.place), problem.fix.text)
        yield QuickFix(f'Change to "{edit.text}"', [edit], is_certain=True)
    elif (suggested := _SUGGESTION.match(problem.help)) and problem.place.cell is None:
        for word in re.findall('"([^"]+)"', suggested[1]):
            if edits := replacements(document, [span], word):
                yield QuickFix(f'Change to "{word}"', edits)
    if not document.is_tree:
        return
    for _, cards in outline.scopes:
        for card in cards:
            if not card.entry.node.start <= span[0] <= card.entry.node.end or card.card.name != problem.card:
                continue
            if problem.code in _UNREAD_CODES:
                around = (a for a in card.abilities if a.source.start <= span[0] <= a.source.end)
                yield from (fix for ability in around for fix in _made_manual(ability, card, document))
            elif not problem.is_error and not card.card.draft:
                yield from _allowed(problem.code, card, document)


def _key(name: str, document: Document) -> str:
    return double_quoted(name) if document.suffix == ".json" else name


def _made_manual(ability: CompiledAbility, card: CompiledCard, document: Document) -> Iterator[QuickFix]:
    listed, source = card.entry.values["abilities"], ability.source
    title, manual = "Resolve this ability by hand (manual: true)", f"{_key('manual', document)}: true"
    for item in listed.items if isinstance(listed, Seq) and source.style not in ("|", ">") else ():
        if item.start == source.start:
            text = f"{{{_key('text', document)}: {double_quoted(as_written(source))}, {manual}}}"
            yield QuickFix(title, [Edit((source.start, source.end), text)])
        elif isinstance(item, Map) and item.start < source.start < item.end and item.get("manual") is None:
            yield QuickFix(title, [_added_pair(item, source, manual, document)])


def _allowed(code: str, card: CompiledCard, document: Document) -> Iterator[QuickFix]:
    node, name, allow = card.entry.node, card.entry.values.get("name"), card.entry.values.get("allow")
    title, word = f"Allow {code} on this card", _key(code, document)
    if isinstance(allow, Seq) and allow.flow and allow.items and node.start < allow.start < node.end:
        yield QuickFix(title, [Edit((allow.items[-1].end,) * 2, f", {word}")])
    elif allow is None and isinstance(node, Map) and isinstance(name, Scalar) and node.start < name.start:
        yield QuickFix(title, [_added_pair(node, name, f"{_key('allow', document)}: [{word}]", document)])


def _added_pair(mapping: Map, after: Scalar, pair: str, document: Document) -> Edit:
    """A further key and value, following one of the mapping's values."""
    text, first = document.text, mapping.pairs[mapping.merged][0]
    if "{" in text[mapping.start : first.start]:
        return Edit((after.end, after.end), f", {pair}")
    place = document.source.place(after.end, after.end)
    end = document.source.offset(place.line, len(document.source.line(place.line) or "") + 1)
    indent = " " * (document.source.place(first.start, first.start).column - 1)
    return Edit((end, end), ("\r\n" if "\r\n" in text else "\n") + indent + pair)
