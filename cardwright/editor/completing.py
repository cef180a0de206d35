"""What may be typed at the cursor.

A half-typed file is seldom valid. So a mark is put at the cursor, whatever is open there is closed, and the
mark is looked for in what the ordinary readers make of that.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import count
from typing import Literal

from cardwright.checks.usage import own_mechanics, worded_fields
from cardwright.editor.documents import Document, Edit
from cardwright.editor.hovering import summary
from cardwright.editor.mechanics import defining_files, is_defining_text
from cardwright.editor.outline import labels_in, names_a_card, outline_of, scenario_project, scenarios_in
from cardwright.editor.quoting import double_quoted, within
from cardwright.editor.trees import Leaf, leaves
from cardwright.editor.workspace import Snapshot
from cardwright.language import Bearer
from cardwright.language.advice.completion import Usage, next_words
from cardwright.language.mechanics import Use, stem_of
from cardwright.model.spelling import name_key
from cardwright.model.vocabulary import Keyword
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
_LONGEST_NAME = 5


@dataclass(frozen=True, slots=True)
class Completion:
    label: str
    edit: Edit
    kind: Literal["word", "term", "card", "value"]
    detail: str = ""
    snippet: Edit | None = None
    """The same with its blanks, for an editor that can step through them."""


def completions(document: Document, snapshot: Snapshot, offset: int) -> list[Completion]:
    """The likeliest come first."""
    if document.kind == "deck" and not document.is_tree:
        is_list = snapshot.project is not None and document.suffix == ".txt"
        return list(_in_deck_line(document, snapshot.project, offset)) if is_list and snapshot.project else []
    defines = snapshot.project is not None and document.source.file in defining_files(snapshot.project)
    for marked in _marked(document, offset) if document.kind != "other" or defines else ():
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
    style = leaf.scalar.style if leaf else "cell"
    if leaf and snapshot.project and is_defining_text(leaf):
        yield from _mechanics(snapshot.project, _typed(leaf.scalar), offset, style)
    for project, cards in outline_of(marked, snapshot).scopes:
        for card in cards:
            for ability in card.abilities:
                if _MARK in ability.text:
                    typed, bearer = ability.text.partition(_MARK)[0], project.compiler.bearer(card.card)
                    yield from _in_ability(project, typed, None if ability.manual else bearer, offset, style)
                    return
            if leaf is not None and not leaf.is_key:
                yield from _field_values(card.entry, project, leaf.scalar, offset)
    if leaf is not None and marked.kind == "scenarios" and "cards" not in leaf.keys and names_a_card(leaf):
        yield from _in_scenario(marked, snapshot, offset, leaf.scalar)


def _in_ability(
    project: Project, typed: str, bearer: Bearer | None, offset: int, style: str
) -> Iterator[Completion]:
    """With no `bearer`, the text is printed as written."""
    own = {found.label.lower(): found for found in _mechanics(project, typed, offset, style)}
    if bearer and (language := project.compiler.language):
        for word in next_words(language, typed, bearer, project.compiler.names, _usage(language.dialect.id)):
            edit = Edit((offset - len(typed) + word.start, offset), within(style, word.text) or word.text)
            yield own.pop(word.text.lower(), Completion(word.text, edit, word.kind, word.meaning))
        own = {key: found for key, found in own.items() if found.edit.span[0] < offset}
    yield from own.values()


def _mechanics(project: Project, typed: str, offset: int, style: str) -> Iterator[Completion]:
    """The project's own keywords and statuses that go on from the last words typed."""
    starts = [word.start() for word in re.finditer(r"(?<![\w'’])(?:\w|$)", typed)][-_LONGEST_NAME:]
    for mechanic in own_mechanics(project.definition):
        stem = stem_of(mechanic)
        if (
            start := next((at for at in starts if stem.lower().startswith(typed[at:].lower())), None)
        ) is None:
            continue
        span, use = (offset - len(typed) + start, offset), Use(mechanic, 0, 0)
        edit = Edit(span, within(style, stem) or stem)
        snippet = _snippet(mechanic, typed[:start], style) if isinstance(mechanic, Keyword) else None
        reminder = project.definition.notation.plain(use.reminder)
        yield Completion(stem, edit, "term", reminder, Edit(span, snippet) if snippet else None)


def _snippet(keyword: Keyword, before: str, style: str) -> str | None:
    """None where it has no blanks, is only being named, or would need quotes."""
    opens = before.rstrip()[-1:] in ":."
    whole = keyword.name + ": " * (keyword.is_label and opens and bool(style))
    spelt = within(style, whole)
    if (
        whole == keyword.stem
        or spelt is None
        or re.search(r"(?i)\b(with|without|loses?|whenever you) $", before)
    ):
        return None
    numbers = count(1)
    escaped = re.sub(r"[$}\\]", r"\\\g<0>", spelt)
    return re.sub(r"\b(N|TARGET)\b", lambda blank: f"${{{next(numbers)}:{blank[0]}}}", escaped)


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
        if key in worded_fields(definition) and not values:
            yield from _mechanics(project, _typed(scalar), offset, scalar.style)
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
