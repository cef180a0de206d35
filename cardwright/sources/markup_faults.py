"""Warnings about markup and icon codes that will be printed as they were typed."""

from collections.abc import Iterable, Iterator, Mapping

from cardwright.diagnostics import Diagnostic, Place
from cardwright.diagnostics.wording import quoted
from cardwright.model.definition import GameDefinition
from cardwright.model.markup import Markup, telltale
from cardwright.model.notation import ICON_FOLDER, Notation, Symbol
from cardwright.model.spelling import nearest
from cardwright.sources.entry import CardEntry
from cardwright.sources.marked import plain_of, plain_scalar, raw_of
from cardwright.sources.nodes import Map, Node, Scalar, Seq
from cardwright.sources.values import as_icon_code

_LANGUAGES: dict[Markup, tuple[str, str]] = {
    "markdown": ("Markdown", "**bold** and *italics*"),
    "html": ("HTML", "<b>bold</b> and <i>italics</i>"),
}


class MarkupFaults:
    def __init__(self, definition: GameDefinition) -> None:
        self._notation = definition.notation
        shown = (key for key, field in definition.fields.items() if field.role != "hidden")
        self._keys = ("flavor", "tags", *shown)

    def warnings(
        self, values: Mapping[str, Node], abilities: Iterable[Scalar | None]
    ) -> Iterator[Diagnostic]:
        """Each once to a card."""
        told: set[str] = set()
        for text in (*filter(None, abilities), *self._fields(values)):
            raw = raw_of(text)
            for markup in _LANGUAGES:
                is_new = markup != self._notation.markup and markup not in told
                if is_new and (span := telltale(raw.text, markup)):
                    told.add(markup)
                    yield _raw_markup(raw, span, markup, self._notation)
            for symbol in plain_of(text).unknown:
                if symbol.code not in told:
                    told.add(symbol.code)
                    yield _unknown_icon(text, symbol, self._notation)

    def icons(self, entry: CardEntry) -> dict[str, Place]:
        """The path of each picture that a card's text calls for, and where it first does."""
        found: dict[str, Place] = {}
        texts = (
            (*filter(None, entry.ability_sources), *self._fields(entry.values))
            if self._notation.icons
            else ()
        )
        for text in texts:
            for symbol in plain_of(text).icons:
                if (path := self._notation.icons[symbol.key]) not in found:
                    found[path] = text.span(symbol.start, symbol.end)
        return found

    def _fields(self, values: Mapping[str, Node]) -> Iterator[Scalar]:
        nodes: list[Node | None] = [values.get(key) for key in self._keys]
        if isinstance(listed := values.get("abilities"), Seq):
            nodes += [item.get("name") for item in listed.items if isinstance(item, Map)]
        for node in filter(None, nodes):
            for item in map(as_icon_code, node.items if isinstance(node, Seq) else (node,)):
                if isinstance(item, Scalar) and not item.text.isalnum():
                    yield plain_scalar(item, self._notation)


def _raw_markup(text: Scalar, span: tuple[int, int], markup: Markup, notation: Notation) -> Diagnostic:
    message = f"{quoted(text.text[slice(*span)])} looks like {_LANGUAGES[markup][0]}, and is printed as typed"
    help = f'to have it drawn, add "markup: {markup}" to cardwright.yaml'
    if notation.markup != "none":
        help = "this project's markup is {}: write {}".format(*_LANGUAGES[notation.markup])
    return Diagnostic("raw-markup", message, help, text.span(*span), "warning")


def _unknown_icon(text: Scalar, symbol: Symbol, notation: Notation) -> Diagnostic:
    help = f"add {ICON_FOLDER}/{symbol.key}.svg, or a .png"
    # Any short code is one letter from another.
    if len(symbol.key) > 2 and (near := nearest(symbol.key, notation.icons)):
        help = f'did you mean "{{{near}}}"? If not, {help}'
    message = f"there is no picture for {symbol.code}, so it is printed as typed"
    return Diagnostic("unknown-icon", message, help, text.span(symbol.start, symbol.end), "warning")
