"""Guessing what the columns of another game's sheet hold."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cardwright.model.card_fields import COMMON_FIELDS
from cardwright.model.definition import LARGEST_NUMBER
from cardwright.model.spelling import word_key
from cardwright.sources.sheets.table import Row, Table
from cardwright.sources.values import NO, YES, whole_number

NAME_HEADERS = (
    "name",
    "cardname",
    "title",
    "cardtitle",
    "card",
    "titletext",
    "nom",
    "nombre",
    "nome",
    "titel",
)
LIKELY_MEANINGS = {
    header: meaning
    for meaning, headers in {
        "type": "kind cardkind typ tipo kartentyp",
        "copies": "anzahl menge quantité cantidad quantità quantidade aantal cardcount numcopies #ofcopies "
        "#ofcards #indeck numberofcopies numberofcards",
        "notes": "anmerkung anmerkungen notiz notizen notas remarques",
    }.items()
    for header in headers.split()
}
"""Headers that a game's own field may have too, so that only a guess takes them for a field of any card."""
_USUAL_HEADERS = frozenset(
    word_key(word) for key, others in COMMON_FIELDS.items() for word in (key, *others, "cost", "effect")
)
_COLOR_HEADERS = re.compile("colou?r|faction|element|suit|school|class|house|team")
_SERIAL_HEADERS = re.compile(r"(?:card|collector|set)?(?:#|no\.?|nr\.?|num|number|index|order)")
_COST_HEADERS = re.compile("cost|price|mana|kosten|preis|coût|prix")
# Short words count only at the start of a word: "Profile" is no file, and "Empathy" no path.
_SETTING_HEADERS = re.compile(
    r"\b(?:icon|url|link(?!ed)|file|path\b|bg)|svg|layout|template|font|image|img|background|^[xy]$"
)
_PRIVATE_HEADERS = re.compile(r"comment|to ?do\b|playtest|\bstatus$|notes|balance|designer|^done\b")
_ADDRESS = re.compile(
    r"https?://\S+|\S+\.(?:png|jpe?g|svg|gif|webp)|(?:#|0x)[0-9a-f]{3,8}|\d{4}-\d\d-\d\d", re.IGNORECASE
)
_RULES_WORDS = re.compile("text|descr|effect|abilit|rules")
_UNSPACED = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
_LIKE_A_NUMBER = re.compile(
    r"[-+−]?(?:[\d.,]+|[xyn*?])(?:\s?[-+*/dx]\s?(?:\d+|[xy*])){0,2}[+*%]?|d\d+(?:[-+]\d+)?|n/a|[-–—∞]",
    re.IGNORECASE,
)
_PALETTE = (
    *("#b5432f", "#2a6fc9", "#2f8f46", "#c99412", "#7d43b5", "#148a8a"),
    *("#c2478f", "#8a5a34", "#5b6b7f", "#7c8f1d", "#d9691f", "#3f47a8"),
)
_TITLE_ROWS = 20
_MOST_CHOICES = 24
_MOST_BADGES = 6


def likely_header(table: Table) -> Row:
    """The row near the top that names the most usual fields; or the first that is wide, wordy and varied."""
    rows = table.rows[:_TITLE_ROWS]
    usual = sorted(len(row.cells) for row in rows)[len(rows) // 2]

    def fits(row: Row) -> bool:
        words = {cell.text for cell in row.cells.values() if not _LIKE_A_NUMBER.fullmatch(cell.text)}
        return len(words) >= max(0.6 * len(row.cells), 0.75 * usual)

    def known(row: Row) -> set[str]:
        return {word_key(cell.text) for cell in row.cells.values()} & _USUAL_HEADERS

    # Some headers are numbers, such as counts of players, and some leave columns unnamed.
    plainest = max((row for row in rows if len(row.cells) * 2 > usual), key=lambda row: len(known(row)))
    if len(known(plainest)) > 1 or ("name" in known(plainest) and len(plainest.cells) >= usual):
        return plainest
    fitting = [row for row in rows if fits(row)] or rows
    named = (row for row in fitting if any(word_key(c.text) in NAME_HEADERS[:4] for c in row.cells.values()))
    widest = max(len(row.cells) for row in fitting[:3])
    header = next(named, None) or next(row for row in fitting if len(row.cells) * 2 > widest or usual == 1)
    return Row(header.number - 1, {}) if _is_a_card(header, rows) else header


def _is_a_card(row: Row, rows: Sequence[Row]) -> bool:
    """Whether a would-be header is the first card of a sheet with none: it is shaped like the rows below."""

    def shape(row: Row) -> dict[int, str]:
        return {
            column: "number" if cell.text.isdigit() else "sentence" if _is_sentence(cell.text) else "words"
            for column, cell in row.cells.items()
        }

    own = shape(row)
    if any(word_key(cell.text) in NAME_HEADERS for cell in row.cells.values()):
        return False
    alike = [shape(other) == own for other in rows if other.number > row.number]
    return "sentence" in own.values() and sum(alike) * 2 > len(alike)


def _is_sentence(text: str) -> bool:
    return text.endswith((".", "!", "。")) and _words(text) >= 3


def _words(text: str) -> float:
    """Chinese and Japanese have no spaces, and about two characters to a word."""
    return len(text.split()) + len(_UNSPACED.findall(text)) / 2


def likely_tables(tables: Sequence[Table]) -> list[Table]:
    """The worksheet most like a card list, and the others that are like it."""
    headers = {
        t: {word_key(cell.text) for cell in likely_header(t).cells.values()}
        for t in tables
        if len(t.rows) > 1
    }
    if not headers:
        return []

    def is_named(table: Table) -> bool:
        return not headers[table].isdisjoint(NAME_HEADERS)

    def size(table: Table) -> int:
        return sum(len(row.cells) for row in table.rows)

    best = max(headers, key=lambda table: (not table.hidden, size(table) * (5 if is_named(table) else 1)))

    def is_like_best(table: Table) -> bool:
        shared = len(headers[table] & headers[best])
        has_rules = any(map(_RULES_WORDS.search, headers[table]))
        has_cost = any("cost" in header for header in headers[table])
        is_counted = not headers[table].isdisjoint(("#", "copies", *COMMON_FIELDS["copies"]))
        cardlike = has_rules or has_cost if is_named(table) else has_rules and (has_cost or is_counted)
        alike = shared >= min(3, len(headers[best])) and shared * 2 >= len(headers[table])
        return not table.hidden and (alike or cardlike)

    return [table for table in headers if table is best or is_like_best(table)]


def is_prose(values: Sequence[str]) -> bool:
    return sum(map(_words, values)) > 4 * len(values)


def is_sentences(values: Sequence[str]) -> bool:
    """Prose, or lines too short for that which end as sentences do."""
    ended = sum(value.endswith((".", "?", "。")) for value in values if len(value) > 3)
    return is_prose(values) or ended * 2 > len(values)


def is_private(header: str, values: Sequence[str]) -> bool:
    """A column for the designer or their layout program, and not for players."""
    words = _label(header).lower()
    is_address = all(map(_ADDRESS.fullmatch, values))
    return is_address or bool(_SETTING_HEADERS.search(words) or _PRIVATE_HEADERS.search(words))


def distinct(values: Sequence[str]) -> dict[str, str]:
    """The first spelling of each different value, by its key."""
    found: dict[str, str] = {}
    for value in values:
        found.setdefault(word_key(value), value)
    return found


def is_category(values: Sequence[str], most: int = _MOST_CHOICES) -> bool:
    kinds = distinct(values)
    return len(kinds) <= min(most, max(2, len(values) * 0.6)) and all(
        len(value) <= 40 and "\n" not in value for value in kinds.values()
    )


@dataclass(slots=True)
class Guess:
    """A field's entry in the definition, and how many cards fill it in."""

    field: dict[str, Any]
    filled: int

    def value(self, text: str) -> str | int | bool:
        kind = self.field["kind"]
        if kind == "flag":
            return text.lower() in YES
        number = whole_number(text)
        return number if kind == "number" and number is not None else text

    def __str__(self) -> str:
        kinds = {"number or text": "a number or text", "flag": "yes or no", "text": "text"}
        kind = kinds.get(self.field["kind"], f"a {self.field['kind']}")
        kind += f" of {len(self.field['values'])}" if "values" in self.field else ""
        roles = {"stat": "a stat", "cost": "a cost", "color": "the frame's colour", "rarity": "the rarity"}
        roles |= {"group": "the set's sections", "text": "a paragraph", "detail": "a labelled line"}
        return f"{kind}, shown as {roles[self.field['role']]}"


def guess_field(header: str, values: Sequence[str]) -> Guess:
    key = word_key(header)
    field: dict[str, Any] = {"label": _label(header), "kind": "text", "role": "detail"}
    numbers = [whole_number(value) for value in values]
    words = {value.lower() for value in values}
    if any(number is not None and abs(number) > LARGEST_NUMBER for number in numbers):
        return Guess(field, len(values))
    if words == {"x"} or (words <= {*YES, *NO} and not words <= {"0", "1", "x"}):
        field["kind"] = "flag"
    elif all(number is not None and value[0] != "+" for number, value in zip(numbers, values, strict=True)):
        field |= {"kind": "number", "role": "cost" if _COST_HEADERS.search(key) else "stat"}
        if _SERIAL_HEADERS.fullmatch(key) and len(set(numbers)) == len(numbers):
            field["role"] = "detail"
        if any(number is not None and number < 0 for number in numbers):
            field["min"] = -LARGEST_NUMBER
    elif (
        max(map(len, values)) <= 8
        and sum(bool(_LIKE_A_NUMBER.fullmatch(v)) for v in values) >= 0.6 * len(values)
        and any(c.isdigit() for c in "".join(values))
    ):
        field |= {"kind": "number or text", "role": "cost" if _COST_HEADERS.search(key) else "stat"}
    elif is_prose(values):
        field["role"] = "text"
    elif is_category(values) and len(distinct(values)) > 1:
        role = "rarity" if "rarity" in key else "color" if _COLOR_HEADERS.search(key) else "detail"
        field |= {"kind": "choice", "role": role, "values": list(distinct(values).values())}
    return Guess(field, len(values))


def arrange(guesses: Sequence[Guess], cards: int, has_types: bool) -> None:
    """Share out the parts of a card face that only one field, or a few, can have."""
    badges = sorted((g for g in guesses if g.field["role"] in ("stat", "cost")), key=lambda g: -g.filled)
    shown = 0.0
    for guess in badges:
        shown += guess.filled / cards
        if shown > _MOST_BADGES:
            guess.field["role"] = "detail"
    taken: Counter[str] = Counter()
    for guess in guesses:
        if (role := guess.field["role"]) in ("color", "rarity"):
            taken[role] += 1
            guess.field["role"] = role if taken[role] == 1 else "detail"
    spare = [g for g in guesses if g.field["role"] == "detail" and len(g.field.get("values", ())) > 1]
    spare = [guess for guess in spare if guess.filled >= 0.98 * cards]
    for role in ("color", "group") if not has_types else ("group",):
        if spare and not taken[role]:
            spare.pop(0).field["role"] = role
    for guess in guesses:
        if guess.field["role"] == "color" and not re.search("colou?r", guess.field["label"].lower()):
            guess.field["tints"] = dict(zip(guess.field["values"], _PALETTE, strict=False))


def _label(header: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z]{2})|[_\s]+", " ", header).split()
    return " ".join(word[0].upper() + word[1:] for word in words)[:60] or "Field"
