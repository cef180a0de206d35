"""Values that know where they were written. Every reader makes these, whatever the file's format."""

import re
from dataclasses import dataclass
from typing import Any, Protocol

from cardwright.diagnostics import Diagnostic, Fix, Place, Severity

_DIGITS = re.compile("[0-9]+")


class Origin(Protocol):
    """A text file or a worksheet: it knows what its nodes' `start` and `end` mean."""

    file: str

    def place_of(self, node: "Node") -> Place: ...

    def place_within(self, scalar: "Scalar", start: int, end: int) -> Place: ...

    def fix_within(self, scalar: "Scalar", start: int, end: int, text: str) -> Fix | None: ...


@dataclass(slots=True, eq=False)
class Node:
    origin: Origin
    start: int
    end: int
    """Offsets in a text file; the row and column in a sheet."""

    @property
    def place(self) -> Place:
        return self.origin.place_of(self)

    @property
    def empty(self) -> bool:
        """Nothing was written, or YAML's word for nothing."""
        return False

    def fault(self, code: str, message: str, help: str, severity: Severity = "error") -> Diagnostic:
        return Diagnostic(code, message, help, self.place, severity)


@dataclass(slots=True, eq=False)
class Scalar(Node):
    """Text as typed. It becomes a number or a flag only once its field is known."""

    text: str
    style: str = ""
    """Empty for plain text; YAML's `"`, `'`, `|` or `>`; or a sheet's `cell`, `date` or `error`."""
    whole: "Scalar | None" = None
    offset: int = 0
    """A part of a longer scalar starts at this offset in `whole`."""

    @property
    def place(self) -> Place:
        return self.span(0, len(self.text))

    @property
    def empty(self) -> bool:
        return not self.text.strip() or (not self.style and self.text in ("~", "null", "NULL"))

    @property
    def in_sheet(self) -> bool:
        return self.style in ("cell", "date", "error")

    def span(self, start: int, end: int) -> Place:
        """Where `text[start:end]` stands in the file."""
        return self.origin.place_within(self.whole or self, self.offset + start, self.offset + end)

    def fix(self, start: int, end: int, text: str) -> Fix | None:
        """The edit to the file that puts `text` for `text[start:end]`, if one can be made safely.

        No change to a number is safe: only the designer knows which was meant.
        """
        if _DIGITS.findall(self.text[start:end]) != _DIGITS.findall(text):
            return None
        return self.origin.fix_within(self.whole or self, self.offset + start, self.offset + end, text)

    def part(self, start: int, end: int) -> "Scalar":
        """`text[start:end]` without the spaces round it."""
        text = self.text[start:end]
        stripped = text.strip()
        if stripped == self.text:
            return self
        offset = self.offset + start + len(text) - len(text.lstrip())
        return Scalar(self.origin, self.start, self.end, stripped, self.style, self.whole or self, offset)

    def stripped(self) -> "Scalar":
        return self.part(0, len(self.text))


@dataclass(slots=True, eq=False)
class Seq(Node):
    items: list[Node]
    flow: bool = False
    """Written in square brackets."""
    anchored: bool = False
    """It has a YAML anchor, or holds something that has."""
    has_anchor: bool = False
    """It has one itself."""
    aliased: bool = False
    """An alias refers to it."""


@dataclass(slots=True, eq=False)
class Map(Node):
    pairs: list[tuple[Scalar, Node]]
    """As written: a key may repeat."""
    merged: int = 0
    """This many pairs at the start came by a YAML merge key, and give way to later ones."""
    anchored: bool = False
    has_anchor: bool = False
    aliased: bool = False

    def get(self, key: str) -> Node | None:
        """The value of a key that is spelt exactly so. `keys.read_keys` forgives and reports."""
        return next((value for name, value in reversed(self.pairs) if name.text == key), None)


def plain(node: Node) -> Any:
    """Lists, dicts and text, with no places."""
    if isinstance(node, Map):
        return {key.text: plain(value) for key, value in node.pairs}
    if isinstance(node, Seq):
        return [plain(item) for item in node.items]
    assert isinstance(node, Scalar)
    return node.text
