"""`templates/layouts.yaml` to layouts, with each fault at its place. What is faulty is left out."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.wording import listed, quoted
from cardwright.model import layouts, where
from cardwright.model.card import Card
from cardwright.model.definition import GameDefinition
from cardwright.model.layout_schema import FAMILY, LAYERS, LAYOUT, THEME_FONTS
from cardwright.model.layouts import Area, Family, FillLayer, Layer, Layout, PictureLayer, Size, TextLayer
from cardwright.model.spelling import word_key
from cardwright.model.theme import FONTS
from cardwright.sources import values as read
from cardwright.sources.font_files import find_font
from cardwright.sources.keys import Spellings, as_map, match_keys, read_keys
from cardwright.sources.nodes import Map, Node, Scalar, Seq
from cardwright.sources.odd_spaces import odd_space_in
from cardwright.sources.schema_reader import SchemaReader
from cardwright.sources.text import SourceText
from cardwright.sources.yaml_file import cut_short, read_yaml

T = TypeVar("T")
Test = Callable[[Card], bool]

_ALIASES = {"picture": ("image",), "color": ("colour",), "center": ("centre",), "for": ("where",)}
_NUMBER = re.compile(r"([+-]?(?:\d{1,9}(?:[.,]\d*)?|\.\d+)) ?(mm|pt)?")
_ROUNDING = 0.051
_MOST_LAYERS = 500


def _spellings(words: Any) -> Spellings:
    return Spellings({word: _ALIASES.get(word, ()) for word in words})


_ANY_LAYER_KEY = _spellings(key for keys in LAYERS.values() for key in keys)


def read_layouts(
    source: SourceText, definition: GameDefinition, root: Path, problems: list[Diagnostic]
) -> list[Layout]:
    reader, found = _Reader(definition, root, problems), []
    for document in read_yaml(source, problems):
        for node in document.items if isinstance(document, Seq) else [document]:
            if not node.empty and (layout := reader.layout(node)):
                found.append(layout)
    return found


class _Reader:
    def __init__(self, definition: GameDefinition, root: Path, problems: list[Diagnostic]) -> None:
        self.definition, self.root, self.problems = definition, root, problems
        self.for_all: Node | None = None
        """The first layout that fits every card."""

    def _tried(self, reader: Callable[..., T], node: Node | None, *more: Any) -> T | None:
        try:
            return None if node is None else reader(node, *more)
        except DiagnosticError as error:
            self.problems += error.diagnostics
            return None

    def _given(self, node: Map, keys: Spellings, what: str) -> dict[str, Node]:
        for name, (key, value) in match_keys(node, keys, [])[0].items():
            if value.empty and name in ("color", "fill", "background"):
                help = 'put a colour in quotes, as "#c8372d": a bare # starts a comment'
                self.problems.append(key.fault("bad-value", f"{quoted(key.text)} has no value", help))
        return read_keys(node, keys, what, self.problems)

    def layout(self, node: Node) -> Layout | None:
        mapping = as_map(node, "a layout", self.problems)
        if mapping is not node:
            return None
        before = len(self.problems)
        given = self._given(mapping, _spellings(LAYOUT), "a layout")
        size = self._tried(_size, given.get("size")) or layouts.POKER
        if self._tried(read.read_flag, given.get("landscape"), "landscape"):
            size = size.upright.turned
        # Boxes are held to the card only if its size is what the designer meant.
        is_sound = len(self.problems) == before
        fits = self._tried(self._where, given.get("for"))
        if self.for_all:
            message = "this layout is never used, since an earlier one fits every card"
            unused = node.fault("bad-value", message, "put the layout with no `for` last", "warning")
            self.problems.append(replace(unused, related=(("the earlier one", self.for_all.place),)))
        elif is_sound and "for" not in given:
            self.for_all = node
        nodes = self._tried(_listed_layers, given.get("layers")) or []
        layers = [self._tried(self._layer, item, size if is_sound else None) for item in nodes]
        back = given.get("back")
        layout = Layout(
            fits or layouts.BUILT_IN.fits,
            node.place,
            size,
            tuple(filter(None, layers)),
            self._tried(self._color, given.get("background")) or layouts.BUILT_IN.background,
            self._tried(self._template, back, False),
            back.place if back else None,
        )
        return layout if fits or "for" not in given else None

    def _where(self, node: Node) -> Test:
        if not isinstance(node, Map):
            raise read.bad_value(node, "this must give fields and their values", "write it as {type: hero}")
        found: list[Diagnostic] = []
        reader = SchemaReader(where.where_schema(), found)
        tests = reader.read(node)
        for fault in () if found else where.faults(tests, self.definition):
            at = reader.key(fault.path) if fault.in_key else reader.value(fault.path)
            found.append(at.fault(fault.code, fault.message, fault.help))
        if found:
            raise DiagnosticError(*found)
        return where.matcher(tests, self.definition)

    def _condition(self, node: Node) -> Test:
        if isinstance(node, Map) and not _is_unquoted(node):
            return self._where(node)
        scalar = node.pairs[0][0] if isinstance(node, Map) else read.read_scalar(node, "a condition")
        keys = {k: key for k, key in layouts.slot_keys(self.definition, True).items() if key == "abilities"}
        key = self._key(scalar, scalar.text.strip("{}"), keys | where.card_keys(self.definition))
        return lambda card: layouts.has(card, key)

    def _key(self, at: Scalar, name: str, keys: Mapping[str, str]) -> str:
        if key := keys.get(word_key(name)):
            return key
        message, help = f"cards have no field {quoted(name)}", where.advice(name, keys)
        if word_key(name) in ("notes", "extra"):
            message, help = f"a card's {quoted(name)} is never published", "give the game a field for it"
        raise DiagnosticError(at.fault("unknown-field", message, help))

    def _template(self, node: Node, in_text: bool) -> str:
        """With its fields under their proper keys. In a text, what is no field may be an icon."""
        if _is_unquoted(node):
            assert isinstance(node, Map)
            help = f'write "{{{node.pairs[0][0].text}}}", with the quotes'
            raise read.bad_value(node, "YAML reads a field in braces as a mapping, unless it is quoted", help)
        scalar, keys = read.read_scalar(node, "this"), layouts.slot_keys(self.definition, in_text)
        self.problems += filter(None, [cut_short(scalar)])
        faults: list[Diagnostic] = []

        def proper(slot: re.Match[str]) -> str:
            try:
                return f"{{{self._key(scalar.part(*slot.span()), slot[1], keys)}}}"
            except DiagnosticError as error:
                faults.extend(() if in_text and self._is_icon(slot[0]) else error.diagnostics)
                return slot[0]

        written = layouts.SLOT.sub(proper, scalar.text)
        if faults:
            raise DiagnosticError(*faults)
        return written if in_text else written.replace("\\", "/").removeprefix("./")

    def _is_icon(self, code: str) -> bool:
        return bool(self.definition.notation.read(code).icons)

    def _color(self, node: Node) -> str:
        from PIL import ImageColor

        written = self._template(node, False)
        if layouts.SLOT.fullmatch(written):
            if written == "{type}" or written[1:-1] in self.definition.fields:
                return written
        elif re.fullmatch("#(?:[0-9a-f]{3}){1,2}", written.lower()) or written.lower() in ImageColor.colormap:
            return "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(written))
        help = 'write "#c8372d", a name such as white, or a field such as "{type}" for its tint'
        raise read.bad_value(node, f"{quoted(written)} is not a colour", help)

    def _font(self, node: Node) -> str:
        name = read.read_words(node, "a font")
        if found := Spellings([*THEME_FONTS, *FONTS]).find(name) or find_font(self.root, name):
            return found
        help = f"use {listed([*THEME_FONTS, *FONTS])}; or the path of a .ttf or .otf file in the project"
        raise read.bad_value(node, f"{quoted(name)} is not a font", help)

    def _family(self, node: Node) -> Family:
        if not isinstance(node, Map):
            return Family(*[self._font(node)] * 3)
        given = read_keys(
            node, Spellings(dict.fromkeys(FAMILY, ()) | {"body": ("regular",)}), "a font", self.problems
        )
        if "body" not in given:
            raise DiagnosticError(node.fault("missing-field", 'this font has no "body"', 'add "body"'))
        return Family(*(self._font(given.get(style, given["body"])) for style in FAMILY))

    def _layer(self, node: Node, size: Size | None) -> Layer | None:
        mapping = as_map(node, "a layer", self.problems)
        known, unknown = match_keys(mapping, _ANY_LAYER_KEY, [])
        kinds = [kind for kind in LAYERS if kind in known]
        if len(kinds) != 1:
            if unknown and not kinds:
                read_keys(mapping, _ANY_LAYER_KEY, "a layer", self.problems)
            elif mapping is node:
                message = f"a layer must have exactly one of {listed(map(quoted, LAYERS), 'and')}"
                self.problems.append(node.fault("bad-value", message, "make a layer for each"))
            return None
        [kind] = kinds
        given = self._given(mapping, _spellings(LAYERS[kind]), f"a {kind} layer")
        for key in (kind, "at"):
            if key not in given and not (key == "fill" or (unknown and key not in known)):
                help = 'add "at: [x, y, width, height]", in millimetres' if key == "at" else "fill it in"
                self.problems.append(node.fault("missing-field", f"this layer has no {quoted(key)}", help))
        written = (
            self._tried(self._color, given.get(kind))
            if kind == "fill"
            else self._tried(self._template, given.get(kind), kind == "text")
        )
        at = self._tried(_area, given.get("at"), size, 0 if kind == "text" else layouts.BLEED)
        tests = {key: self._tried(self._condition, given[key]) for key in ("if", "unless") if key in given}
        settings = {
            key: self._tried(self._setting, given[key], kind, key)
            for key in given.keys() - {kind, "at", *tests}
        }
        if written is None or at is None or None in tests.values():
            return None

        def is_on(card: Card) -> bool:
            return all(test(card) == (key == "if") for key, test in tests.items() if test)

        made: Any = {"picture": PictureLayer, "text": TextLayer, "fill": FillLayer}[kind]
        sound = {"points" if key == "size" else key: v for key, v in settings.items() if v is not None}
        layer: Layer = made(written, at, is_on, given[kind].place, **sound)
        return layer

    def _setting(self, node: Node, kind: str, key: str) -> Any:
        schema = LAYERS[kind][key]
        if "enum" in schema:
            return _choice(node, key, _spellings(schema["enum"]))
        if "minimum" in schema:
            return _number(node, key, schema["minimum"], schema["maximum"], "pt" if key == "size" else "mm")
        return self._family(node) if key == "font" else self._color(node)


def _is_unquoted(node: Node) -> bool:
    """`{name}`, which YAML takes for a mapping."""
    return isinstance(node, Map) and len(node.pairs) == 1 and node.pairs[0][1].empty


def _listed_layers(node: Node) -> list[Node]:
    """A list within the list is spliced in, so that an alias can stand for several layers."""

    def flattened(item: Node) -> Iterator[Node]:
        for inner in item.items if isinstance(item, Seq) else ():
            yield from flattened(inner) if isinstance(inner, Seq) else [] if inner.empty else [inner]

    if not isinstance(node, Seq):
        wrong = node.fault("bad-value", "layers must be written as a list", 'start each layer with "- "')
        raise DiagnosticError(odd_space_in(node) or wrong)
    if len(found := list(flattened(node))) > _MOST_LAYERS:
        raise DiagnosticError(node.fault("too-large", f"this is over {_MOST_LAYERS} layers", "use fewer"))
    return found


def _choice(node: Node, what: str, words: Spellings, otherwise: str = "") -> str:
    scalar = read.read_scalar(node, what)
    if found := words.find(scalar.text):
        return found
    raise DiagnosticError(
        words.unknown(scalar, "bad-value", f"{what} can't be {quoted(scalar.text)}", otherwise)
    )


def _number(node: Node, what: str, least: float, most: float, unit: str = "mm") -> float:
    text = read.read_words(node, what)
    found = _NUMBER.fullmatch(text.replace("−", "-"))
    if found is None or found[2] not in (None, unit):
        raise read.bad_value(
            node, f"{what} must be a number, not {quoted(text)}", "write digits, such as 7.5"
        )
    if not least <= (number := float(found[1].replace(",", "."))) <= most:
        raise read.bad_value(node, f"{what} can't be {text}", f"use {least:g} to {most:g}")
    return number


def _size(node: Node) -> Size:
    sides = read.read_items(node, "size", re.compile(r"(?<=[\dm]) ?(?:[x×]|, ?) ?(?=\d)"))
    help = f"use {listed(layouts.SIZES)}; or [width, height] in millimetres"
    if len(sides) == 1:
        return layouts.SIZES[_choice(sides[0], "size", Spellings(list(layouts.SIZES)), help)]
    if len(sides) != 2:
        raise read.bad_value(node, "a size is a name or two numbers", help)
    return Size(
        *(_number(side, "a side in millimetres", layouts.SHORTEST, layouts.LONGEST) for side in sides)
    )


def _area(node: Node, size: Size | None, overhang: float) -> Area:
    items = read.read_items(node, "at", re.compile(r"[,\s]"))
    if len(items) != 4:
        message = f'"at" must be four numbers, and this is {len(items)}'
        raise read.bad_value(node, message, "write [x, y, width, height] in millimetres, with decimal points")
    x, y, width, height = (_number(item, "a length in millimetres", -1e9, 1e9) for item in items)
    if min(width, height) < 0.1:
        raise read.bad_value(node, "this box has no width or no height", "write [x, y, width, height]")
    card = size or Size(layouts.LONGEST, layouts.LONGEST)
    past = {"left": -x, "top": -y, "right": x + width - card.width, "bottom": y + height - card.height}
    edges = [f"{by:g} mm past the {edge}" for edge, by in past.items() if by > overhang + _ROUNDING]
    if edges:
        message = f"this box is off the card, by {listed(edges, 'and')}"
        bleed = f"; a picture may run {overhang:g} mm over, as bleed" if overhang else ""
        raise read.bad_value(
            node, message, f'the card is {size or "smaller"}, and "at" is [x, y, width, height]{bleed}'
        )
    return x, y, width, height
