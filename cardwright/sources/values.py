"""A located value as text, a number, a flag, a choice or a list. Each raises if it is none."""

import json
import re
from collections.abc import Iterable, Mapping

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.wording import a, quoted
from cardwright.model.definition import LARGEST_NUMBER
from cardwright.model.notation import codes_in
from cardwright.model.spelling import plurals
from cardwright.model.vocabulary import Term
from cardwright.sources.garbled import garbled_fault
from cardwright.sources.keys import Spellings
from cardwright.sources.nodes import Map, Node, Scalar, Seq
from cardwright.sources.text import SourceText

_WHOLE_NUMBER = re.compile(r"([+\-−–]?) ?([0-9]+)(?:[.,](?:00?|0{4,}))?")
_GROUPED_NUMBER = re.compile(r"[0-9]{1,3}(?:(?:[ \u00a0\u202f'][0-9]{3})+|(?:[,.][0-9]{3}){2,})")
_SCIENTIFIC = re.compile(r"-?[0-9](?:\.[0-9]{1,15})?[eE]\+[0-9]{1,2}")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"\d\d?\.?[-/ ]{_MONTH}(?:[-/ ]\d+)?|{_MONTH}[-/ ]\d+|\d{{1,4}}([-/.])\d\d?\1\d{{1,4}}(?:[ T][\d:]+)?",
    re.IGNORECASE,
)
YES = ("true", "yes", "y", "x", "1", "on", "✓", "✔", "wahr", "vrai", "verdadero")
NO = ("false", "no", "n", "0", "off", "falsch", "faux", "falso")
_FREE_SEPARATOR = re.compile(r"[,;/|\n]")
_SEPARATOR = re.compile(r"[,;/|\n+&]|\sand\s", re.IGNORECASE)
RANGE_DASH = re.compile(r"(?<=\d) ?(?:-|–|to) ?")
FORMAT_AS_TEXT = "format the column as text and type it again, or start it with an apostrophe"


def bad_value(node: Node, message: str, help: str) -> DiagnosticError:
    return DiagnosticError(node.fault("bad-value", message, help))


def as_icon_code(node: Node) -> Node:
    """YAML reads an unquoted `{fire}` as a mapping. Where text belongs, it is text."""
    if isinstance(node, Map) and isinstance(node.origin, SourceText):
        text = node.origin.text[node.start : node.end]
        if text[:1] == "{" and next(codes_in(text), None) == (0, len(text)):
            return Scalar(node.origin, node.start, node.end, text)
    return node


def read_scalar(node: Node, what: str) -> Scalar:
    """One value, without the spaces round it, that no spreadsheet or decoder has spoilt."""
    node = as_icon_code(node)
    if not isinstance(node, Scalar):
        shape = "a list" if isinstance(node, Seq) else "a mapping"
        help = "give one value; text that starts with a bracket or holds a colon needs quotes"
        raise bad_value(node, f"{what} must be a single value, and this is {shape}", help)
    if node.style == "date":
        raise made_a_date(node, what)
    if node.style == "error":
        raise DiagnosticError(spoilt_formula(node, "bad-value"))
    if fault := garbled_fault(node):
        raise DiagnosticError(fault)
    return node.stripped()


def looks_like_a_date(scalar: Scalar) -> bool:
    return scalar.in_sheet and _DATE.fullmatch(scalar.text) is not None


def made_a_date(scalar: Scalar, what: str) -> DiagnosticError:
    message = f"{what} is the date {scalar.text}: spreadsheets turn entries such as 1-5 and 3/3 into dates"
    return bad_value(scalar, message, FORMAT_AS_TEXT)


def spoilt_formula(scalar: Scalar, code: str) -> Diagnostic:
    if scalar.text.startswith("="):
        message = f"the workbook holds no usable result for the formula {quoted(scalar.text)}"
        return scalar.fault(code, message, "open it in a spreadsheet program, mend the formula and save it")
    message = (
        f"the spreadsheet took this cell for a formula, as it does text that starts with = or -, "
        f"and saved {scalar.text} in its place"
    )
    return scalar.fault(code, message, FORMAT_AS_TEXT)


def read_words(node: Node, what: str) -> str:
    return read_scalar(node, what).text


def whole_number(text: str) -> int | None:
    """The number that `text` spells, as `3`, `+3`, `3.0` or `3,0`; a vast one is only known to be vast."""
    if found := _WHOLE_NUMBER.fullmatch(text):
        digits = found[2].lstrip("0")
        size = int(digits or "0") if len(digits) < 19 else 10**18
        return size if found[1] in ("", "+") else -size
    if _SCIENTIFIC.fullmatch(text) and float(text).is_integer():
        return int(float(text))
    if _GROUPED_NUMBER.fullmatch(text):
        return whole_number(re.sub("[^0-9]", "", text))
    return None


def read_number(node: Node, what: str, least: int = -LARGEST_NUMBER, most: int = LARGEST_NUMBER) -> int:
    scalar = read_scalar(node, what)
    number = whole_number(scalar.text)
    if number is None:
        if looks_like_a_date(scalar):
            raise made_a_date(scalar, what)
        if re.fullmatch(r"[0-9]{1,3}[.,]000", scalar.text):
            units = scalar.text[:-4]
            message = f"{what} is {scalar.text}, which is {units} in some countries and {units}000 in others"
            raise bad_value(scalar, message, "write the digits alone")
        message = f"{what} must be a whole number, not {quoted(scalar.text)}"
        symbols = '; symbols need a field of the kind "number or text"' * ("{" in scalar.text)
        raise bad_value(scalar, message, f"write it in digits, such as 3{symbols}")
    if number > LARGEST_NUMBER:
        message = f"{what} is over {LARGEST_NUMBER:,}"
        raise DiagnosticError(scalar.fault("too-large", message, "use a smaller number"))
    if not least <= number <= most:
        raise DiagnosticError(out_of_range(scalar, what, number, least, most))
    return number


def out_of_range(node: Node, what: str, number: int, least: int, most: int) -> Diagnostic:
    help = f"use {least:,} or more" if number < least else f"use {most:,} or less"
    return node.fault("bad-value", f"{what} can't be {number:,}", help)


def read_flag(node: Node, what: str) -> bool:
    scalar = read_scalar(node, what)
    word = scalar.text.lower()
    if word in YES or word in NO:
        return word in YES
    if scalar.in_sheet and word == what.lower():
        return True
    raise bad_value(scalar, f"{what} must be true or false, not {quoted(scalar.text)}", "write true or false")


def read_items(node: Node, what: str, separator: re.Pattern[str] = _FREE_SEPARATOR) -> list[Scalar]:
    """The entries of a list, written as one or in a single string."""
    if isinstance(node, Seq):
        return [read_scalar(item, f"an entry of {what}") for item in node.items if not item.empty]
    scalar = read_scalar(node, what)
    if scalar.text.startswith("[") and scalar.text.endswith("]"):
        if (entries := _json_strings(scalar.text)) is not None:
            return [Scalar(scalar.origin, scalar.start, scalar.end, entry, scalar.style) for entry in entries]
        scalar = scalar.part(1, len(scalar.text) - 1)
    return split(scalar, separator)


def _json_strings(text: str) -> list[str] | None:
    try:
        entries = json.loads(text)
        return entries if all(entry.encode("utf-8") for entry in entries) else None
    except (ValueError, RecursionError, AttributeError):
        return None


def split(scalar: Scalar, separator: re.Pattern[str]) -> list[Scalar]:
    parts, start = [], 0
    for found in separator.finditer(scalar.text):
        parts.append(scalar.part(start, found.start()))
        start = found.end()
    return [part for part in (*parts, scalar.part(start, len(scalar.text))) if part.text]


class Choices:
    """The fixed values of one field."""

    def __init__(
        self,
        terms: Iterable[Term],
        noun: str,
        lower_case: bool = False,
        advice: str = "",
        may_grow: bool = False,
        shown: Mapping[str, str] | None = None,
    ) -> None:
        self.noun = noun
        self.advice = advice
        self.spellings = Spellings(
            {term.key if lower_case else term.name: (*plurals(term.name), *term.forms) for term in terms},
            may_grow,
            shown,
        )

    def one(self, node: Node) -> str:
        scalar = read_scalar(node, f"the {self.noun}")
        if value := self.spellings.find(scalar.text):
            return value
        raise DiagnosticError(self._unknown(scalar))

    def several(self, node: Node) -> tuple[str, ...]:
        find = self.spellings.find
        if isinstance(node, Scalar) and (whole := find(node.text)):
            return (whole,)
        values: list[str] = []
        faults = []
        for item in read_items(node, f"the {self.noun} list", re.compile("[,;\n]")):
            for part in [item] if find(item.text) else split(item, _SEPARATOR):
                words = [value] if (value := find(part.text)) else [find(word) for word in part.text.split()]
                if all(words):
                    values += filter(None, words)
                elif part.text.lower() != "none":
                    faults.append(self._unknown(part))
        if faults:
            raise DiagnosticError(*faults)
        return tuple(dict.fromkeys(values))

    def _unknown(self, scalar: Scalar) -> Diagnostic:
        message = f"{quoted(scalar.text)} is not {a(self.noun)} in this game"
        return self.spellings.unknown(scalar, "bad-value", message, self.advice)
