"""What may be typed at the cursor.

A half-typed file is seldom valid. So a mark is put at the cursor, whatever is open there is closed, and the
mark is looked for in what the ordinary readers make of that.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

from cardwright.editor.documents import Document, Edit
from cardwright.editor.hovering import summary
from cardwright.editor.outline import labels_in, names_a_card, outline_of, scenario_project, scenarios_in
from cardwright.editor.quoting import double_quoted, within
from cardwright.editor.trees import Leaf, leaves
from cardwright.editor.workspace import Snapshot
from cardwright.language.advice.completion import Usage, next_words
from cardwright.model.spelling import name_key
from cardwright.project import Project
from cardwright.sources.cards import CardReader
from cardwright.sources.deck_headings import Heading, headings
from cardwright.sources.entry import CardEntry
from cardwright.sources.nodes import Scalar

_MARK = "\ue000"
_CLOSERS = [
    quote + brackets for brackets in ("", "]", "}", "]}", "}]", "}}", "}]}") for quote in ("", '"', "'")
]
_BEFORE_A_NAME = re.compile(r"\s*(?:[-*•]\s+)?(?:([^:\d]+):\s*)?(?:[x×]?\d+\s*[x×*]?\s+)?")
_MOST_NAMES = 500


@dataclass(frozen=True, slots=True)
class Completion:
    label: str
    edit: Edit
    kind: Literal["word", "term", "card", "value"]
    detail: str = ""


def completions(document: Document, snapshot: Snapshot, offset: int) -> list[Completion]:
    """The likeliest come first."""
    if document.kind == "deck" and not document.is_tree:
        is_list = snapshot.project is not None and document.suffix == ".txt"
        return list(_in_deck_line(document, snapshot.project, offset)) if is_list and snapshot.project else []
    for marked in _marked(document, offset) if document.kind != "other" else ():
        leaf = next((leaf for leaf in leaves(marked.trees or ()) if _MARK in leaf.scalar.text), None)
        if leaf is not None or not marked.is_tree:
            return list(_at_mark(marked, snapshot, offset, leaf))
    return []


def _marked(document: Document, offset: int) -> Iterator[Document]:
    text = document.text
    line_end = re.compile(r"[^\r\n]*").match(text, offset)
    assert line_end is not None
    in_place = document.with_edits([Edit((offset, offset), _MARK)])
    scalar = next((leaf.scalar for leaf in leaves(in_place.trees or ()) if _MARK in leaf.scalar.text), None)
    # An open quote can pair with one on a later line, and still be valid YAML.
    is_runaway = scalar is not None and scalar.style in ('"', "'") and scalar.end > line_end.end() + 1
    if not is_runaway:
        yield in_place
    for end in (line_end.end(), len(text)):
        for closer in (*_CLOSERS, ": 1"):
            closed = document.with_edits([Edit((offset, end), _MARK + closer)])
            if closed.trees is not None:
                yield closed
                break
    yield in_place


def _at_mark(marked: Document, snapshot: Snapshot, offset: int, leaf: Leaf | None) -> Iterator[Completion]:
    if marked.kind == "deck":
        if leaf and snapshot.project and leaf.keys and leaf.keys[0] in headings(snapshot.project.definition):
            is_count = not leaf.is_key and len(leaf.keys) > 1
            yield from () if is_count else _names(snapshot.project, _typed(leaf.scalar), offset, leaf.scalar)
        return
    for project, cards in outline_of(marked, snapshot).scopes:
        for card in cards:
            for ability in card.abilities:
                if _MARK in ability.text and not ability.manual and project.compiler.language is not None:
                    typed, compiler = ability.text.partition(_MARK)[0], project.compiler
                    language, style = project.compiler.language, leaf.scalar.style if leaf else "cell"
                    for word in next_words(
                        language,
                        typed,
                        compiler.bearer(card.card),
                        compiler.names,
                        _usage(language.dialect.id),
                    ):
                        span = (offset - len(typed) + word.start, offset)
                        edit = Edit(span, within(style or "", word.text) or word.text)
                        yield Completion(word.text, edit, word.kind, word.meaning)
                    return
            if leaf is not None and not leaf.is_key:
                yield from _field_values(card.entry, project, leaf.scalar, offset)
    if leaf is not None and marked.kind == "scenarios" and "cards" not in leaf.keys and names_a_card(leaf):
        yield from _in_scenario(marked, snapshot, offset, leaf.scalar)


@cache
def _usage(engine: str) -> Usage:
    """That of the game's starter set."""
    paths = files("cardwright.cards").joinpath(engine).joinpath("cards").iterdir()
    texts = (path.read_text(encoding="utf-8") for path in paths)
    return Usage(". ".join(line for text in texts for line in re.findall(r'(?:- |text: )"(.*)"', text)))


def _typed(scalar: Scalar) -> str:
    return scalar.text.partition(_MARK)[0]


def _in_scenario(marked: Document, snapshot: Snapshot, offset: int, scalar: Scalar) -> Iterator[Completion]:
    for tree in marked.trees or ():
        project = scenario_project(tree, snapshot.project) if tree.start <= offset <= tree.end else None
        if project is not None:
            labels = labels_in(node for node in scenarios_in(tree) if node.start <= offset <= node.end)
            yield from _offered(
                ((label, "a label") for label in labels), _typed(scalar), offset, scalar, "value"
            )
            yield from _names(project, _typed(scalar), offset, scalar)


def _field_values(entry: CardEntry, project: Project, scalar: Scalar, offset: int) -> Iterator[Completion]:
    definition = project.definition
    for key, node in entry.values.items():
        if not entry.node.start <= node.start <= offset < node.end:
            continue
        values: Iterable[str] = definition.values_of(key) if key in definition.fields else ()
        if key == "type":
            values = CardReader(definition).types.spellings.words
        elif key == "tags":
            values = (term.name for term in definition.vocabulary.tags)
        typed = _typed(scalar).rpartition(",")[2].lstrip()
        yield from _offered(((value, key) for value in values), typed, offset, scalar, "value")


def _in_deck_line(document: Document, project: Project, offset: int) -> Iterator[Completion]:
    line = document.text[offset - document.source.place(offset, offset).column + 1 : offset]
    lead = _BEFORE_A_NAME.match(line)
    if lead is not None and not line.lstrip().startswith(("#", "//")):
        under = headings(project.definition).get((lead[1] or "").strip().lower(), Heading()).types
        yield from _names(project, line[lead.end() :], offset, None, under)


def _names(
    project: Project, typed: str, offset: int, scalar: Scalar | None, types: tuple[str, ...] = ()
) -> Iterator[Completion]:
    key = name_key(typed)
    own = (c for c in project.cards if key in name_key(c.card.name) and (not types or c.card.type in types))
    best = sorted(own, key=lambda c: not name_key(c.card.name).startswith(key))[:_MOST_NAMES]
    options = [(card.card.name, summary(card, project)) for card in best]
    built_in = project.definition.built_in_cards
    options += [(card.name, "built in") for card in built_in if not types or card.type in types]
    return _offered(options, typed, offset, scalar, "card")


def _offered(
    options: Iterable[tuple[str, str]],
    typed: str,
    offset: int,
    scalar: Scalar | None,
    kind: Literal["card", "value"],
) -> Iterator[Completion]:
    for label, detail in options:
        if name_key(typed) in name_key(label):
            text = label if scalar is None else within(scalar.style or "", label) or double_quoted(label)
            yield Completion(label, Edit((offset - len(typed), offset), text), kind, detail)
