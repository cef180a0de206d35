"""How each field of a card is read from its located value."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cardwright.diagnostics.wording import listed, quoted
from cardwright.model import focus
from cardwright.model.builtin import builtin_definition
from cardwright.model.definition import GameDefinition
from cardwright.model.spelling import nearest
from cardwright.model.vocabulary import OPEN_LISTS, Term
from cardwright.sources import values as read
from cardwright.sources.nodes import Node, Scalar, Seq

FieldReader = Callable[[Node], Any]


def field_readers(definition: GameDefinition) -> dict[str, FieldReader]:
    """For every field that holds one value or a list of words. Each raises `DiagnosticError`."""
    return {
        **{key: partial(read.read_words, what=key) for key in ("name", "id", "flavor", "artist", "back")},
        "art_focus": _focus,
        "art": lambda node: read.read_words(node, "art").replace("\\", "/").removeprefix("./"),
        "notes": lambda node: (
            node.text.strip() if isinstance(node, Scalar) else read.read_words(node, "notes")
        ),
        "tags": _list_reader("tag", definition.vocabulary.tags, False, "tags", may_grow=True),
        "copies": partial(read.read_number, what="copies", least=0),
        **{key: partial(read.read_flag, what=key) for key in ("draft", "token")},
        "allow": lambda node: tuple(item.text.lower() for item in read.read_items(node, "allow")),
        **{key: _own_reader(definition, key) for key in definition.fields},
    }


def _own_reader(definition: GameDefinition, key: str) -> FieldReader:
    field, terms = definition.fields[key], definition.terms_of(key)
    noun = field.vocabulary or field.label.lower()
    if field.vocabulary or field.kind == "list":
        noun = noun.removesuffix("s")
    may_grow = _may_grow(definition, key)
    if field.kind == "list":
        return _list_reader(noun, terms, field.lower_case, field.vocabulary, may_grow)
    if field.kind == "choice" and terms:
        return read.Choices(terms, noun, field.lower_case, _advice(terms, field.vocabulary), may_grow).one
    readers: dict[str, Callable[..., Any]] = {
        "number": read.read_number,
        "flag": read.read_flag,
        "number or text": _number_or_text,
    }
    return partial(
        readers.get(field.kind, read.read_words), what=definition.shown.get(key, key).replace("_", " ")
    )


def _may_grow(definition: GameDefinition, key: str) -> bool:
    """Only the values that a built-in game's rules rest on are fixed for good."""
    if definition.engine is None or definition.fields[key].vocabulary in OPEN_LISTS:
        return True
    return key not in builtin_definition(definition.engine).fields


def _list_reader(
    noun: str, terms: tuple[Term, ...], lower_case: bool, words: str | None, may_grow: bool
) -> FieldReader:
    if terms:
        return read.Choices(terms, noun, lower_case, _advice(terms, words), may_grow).several
    return lambda node: tuple(dict.fromkeys(item.text for item in read.read_items(node, f"the {noun} list")))


def _advice(terms: tuple[Term, ...], words: str | None) -> str:
    if words not in OPEN_LISTS:
        return ""
    names = listed((term.name for term in terms), most=8)
    return f'use {names}; or add it to cardwright.yaml, as "vocabulary: {{{words}: [...]}}"'


def _focus(node: Node) -> focus.Focus:
    parts = node.items if isinstance(node, Seq) else [node]
    text = ", ".join(read.read_words(part, "art_focus") for part in parts)
    if found := focus.written(text):
        return found
    near = nearest(text, focus.NAMED)
    help = "give top, bottom, left, right, center or a corner; or a point from 0 to 100 percent, as [30, 20]"
    raise read.bad_value(
        node, f"art_focus can't be {quoted(text)}", f'did you mean "{near}"?' if near else help
    )


def _number_or_text(node: Node, what: str) -> int | str:
    """A number only where that prints the same: `+1` and `007` stay text."""
    text = read.read_words(node, what)
    is_number = text == "0" or (read.whole_number(text) is not None and text[0] not in "+0")
    return read.read_number(node, what) if is_number else text
