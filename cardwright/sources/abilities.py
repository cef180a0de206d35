"""A card's abilities, in each of the shapes that files give them."""

import re
from bisect import bisect_right
from collections.abc import Collection
from itertools import pairwise

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.model.card import AbilityText
from cardwright.model.notation import Notation
from cardwright.model.spelling import word_key
from cardwright.sources import limits
from cardwright.sources.keys import Spellings, match_keys
from cardwright.sources.marked import as_written, plain_parts, plain_scalar, raw_of
from cardwright.sources.nodes import Map, Node, Scalar, Seq
from cardwright.sources.values import (
    as_icon_code,
    looks_like_a_date,
    made_a_date,
    read_flag,
    read_scalar,
    read_words,
    spoilt_formula,
)
from cardwright.sources.yaml_file import cut_short

ABILITY_KEYS: dict[str, tuple[str, ...]] = {
    "text": ("ability", "rules text"),
    "name": ("title",),
    "manual": (),
}
_KEYS = Spellings(ABILITY_KEYS)
# A line that starts with a bullet, or follows a colon, is an option of the ability above it.
_NEXT_ABILITY = re.compile(r"(?<![:\s])[ \t]*+(?:(?:\n|\\n|<br ?/?>)\s*+)++(?!•)", re.IGNORECASE)

ReadAbility = tuple[AbilityText, Scalar | None]
"""An ability, and its located plain words unless that has a fault."""


def ability_lines(text: Scalar, notation: Notation) -> list[Scalar]:
    """The abilities of one cell or block of text, a line each. It is cut where its plain words would be."""
    cuts = [cut.span() for cut in _NEXT_ABILITY.finditer(text.text)]
    if not cuts:
        return [line for line in [text.stripped()] if line.text]
    plain = notation.read(text.text)
    ends = [end for _, end in cuts]
    kept = {}
    for cut in _NEXT_ABILITY.finditer(plain.text):
        start, end = plain.source(*cut.span())
        if (last := bisect_right(ends, end) - 1) >= 0 and ends[last] > start:
            kept[last] = cuts[last]
    edges = [0, *(edge for cut in kept.values() for edge in cut), len(text.text)]
    return [
        line for line in plain_parts(text, zip(edges[::2], edges[1::2], strict=True), notation) if line.text
    ]


def written_break(node: Node) -> Diagnostic | None:
    """A warning for a backslash and an n that will be printed as they are."""
    if not isinstance(node, Scalar) or (at := node.text.find("\\n")) < 0:
        return None
    help = "for a line break, write <br>; for another ability, give it a column or an entry of its own"
    return Diagnostic("bad-value", '"\\n" is printed as typed here', help, node.span(at, at + 2), "warning")


def read_abilities(
    node: Node, notation: Notation, problems: list[Diagnostic], keywords: Collection[str] = ()
) -> list[ReadAbility]:
    """`keywords` are the game's that are whole abilities, each as its `word_key`."""
    items: list[Node] = [node]
    if isinstance(node, Seq):
        items = rejoined(node, problems, keywords) if node.flow else node.items
    elif isinstance(node, Scalar):
        items = [*ability_lines(node, notation)]
    abilities = []
    for item in items:
        try:
            if not item.empty:
                abilities.append(_ability(as_icon_code(item), notation, problems))
        except DiagnosticError as error:
            problems += error.diagnostics
    return abilities


def _ability(node: Node, notation: Notation, problems: list[Diagnostic]) -> ReadAbility:
    if not isinstance(node, Map):
        return _text(node, None, False, notation, problems)
    known, unknown = match_keys(node, _KEYS, problems)
    values = {key: value for key, (_, value) in known.items() if not value.empty}
    if "text" not in known and unknown and (text := _unquoted(*unknown[0])):
        values["text"], unknown = text, unknown[1:]
    for key, value in unknown:
        help = "an ability has `text`, `name` and `manual`"
        if value.empty:
            help = "a comma ended the text before this: put the whole text in double quotes"
        problems.append(
            _KEYS.unknown(key, "unknown-field", f'"{key.text[:40]}" is not a key of an ability', help)
        )
    if "text" not in values:
        missing = node.fault("missing-field", "this ability has no text", "give its text, or remove it")
        raise DiagnosticError() if unknown else DiagnosticError(missing)
    name = read_words(values["name"], "an ability's name") if "name" in values else None
    manual = "manual" in values and read_flag(values["manual"], "manual")
    ability, source = _text(values["text"], name, manual, notation, problems)
    return ability, None if any(value.empty for _, value in unknown) else source


def _unquoted(key: Scalar, value: Node) -> Scalar | None:
    """`- -3: Deal 4 damage.` is a mapping to YAML. Put the line together again."""
    if not isinstance(value, Scalar) or value.start < key.end or _KEYS.nearest(key.text):
        return None
    text = f"{key.text}: {value.text}"
    if key.style or value.style:
        return Scalar(key.origin, key.start, value.end - (value.style in ('"', "'")), text, "joined")
    return Scalar(key.origin, key.start, value.end, text)


def _text(
    node: Node, name: str | None, manual: bool, notation: Notation, problems: list[Diagnostic]
) -> ReadAbility:
    given = node.stripped() if isinstance(node, Scalar) else read_scalar(node, "an ability")
    ability, scalar = AbilityText(as_written(given), name, manual), raw_of(given)
    try:
        if len(scalar.text) > limits.ABILITY_CHARACTERS:
            message = f"this ability is over {limits.ABILITY_CHARACTERS:,} characters long"
            raise DiagnosticError(scalar.fault("too-large", message, "shorten it, or make it several"))
        if scalar.style == "error":
            raise DiagnosticError(spoilt_formula(scalar, "bad-prefix"))
        if looks_like_a_date(scalar):
            raise made_a_date(scalar, "this ability")
        read_scalar(scalar, "this ability")
    except DiagnosticError as error:
        problems += error.diagnostics
        return ability, None
    problems += filter(None, (cut_short(scalar), written_break(scalar)))
    return ability, plain_scalar(given, notation)


def rejoined(node: Seq, problems: list[Diagnostic], keywords: Collection[str] = ()) -> list[Node]:
    """The items of a bracketed list, less any that a comma in unquoted text has cut apart."""
    cut: set[Node] = set()
    for before, after in pairwise(node.items):
        end, start = _unquoted_edge(before, 1), _unquoted_edge(after, 0)
        if end and start and not end.text.endswith((".", "!")):
            if end is before and word_key(end.text.rstrip("0123456789+ ")) in keywords:
                continue
            if before not in cut:
                message = "inside [ ], a comma ends unquoted text, so this may be one ability or two"
                problems.append(start.fault("bad-value", message, "put each ability in double quotes"))
            cut |= {before, after}
    return [item for item in node.items if item not in cut]


def _unquoted_edge(node: Node, side: int) -> Scalar | None:
    """The unquoted scalar that an item starts with (side 0) or ends with (side 1)."""
    if isinstance(node, Map) and node.pairs and node.pairs[0][0].start == node.start:
        node = node.pairs[0][side]
    return node if isinstance(node, Scalar) and not node.style else None
