"""A game definition and its cards, drafted from sheets alone."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from textwrap import wrap
from typing import Any

from cardwright.diagnostics import DiagnosticError
from cardwright.diagnostics.diagnostic import column_letters
from cardwright.diagnostics.wording import counted, listed, quoted
from cardwright.model.card_fields import COMMON_FIELDS
from cardwright.model.definition import LARGEST_NUMBER
from cardwright.model.spelling import name_key, slug, word_key
from cardwright.sources import limits
from cardwright.sources.garbled import mended
from cardwright.sources.keys import Spellings, repeated_key
from cardwright.sources.nodes import Scalar
from cardwright.sources.records import Record
from cardwright.sources.sheets import inferring as infer
from cardwright.sources.sheets.columns import AbilityPart, column_meaning, is_filler
from cardwright.sources.sheets.table import Table
from cardwright.sources.values import NO, YES, whole_number

_COMMON = Spellings(COMMON_FIELDS)
_LINE_BREAK = re.compile(r"[ \t]*(?:<br\s*/?>|\\n)[ \t]*", re.IGNORECASE)
_RULES_HEADERS = (
    *("effect", "effects", "effecttext", "cardeffect", "rule", "ruletext", "specialability", "description"),
    *("desc", "body", "bodytext", "content", "prompt", "question", "effekt", "wirkung", "effet", "efecto"),
    *("texte", "texto", "testo", "beschreibung", "効果"),
)
_FLAVOR_HEADERS = ("snark", "quote", "lore", "fluff", "story")
_LONGEST_MADE_NAME = 40
_SAID = {"copies": "how many to print", "draft": "whether the card is a draft, built only with --drafts"}

Cells = dict[str, str]
"""One row, by the key of each column's header."""


@dataclass(slots=True)
class Draft:
    definition: dict[str, Any]
    cards: list[tuple[Table, list[Record]]]
    assumptions: list[str] = field(default_factory=list)


def draft(tables: Sequence[Table], name: str, has_picture: Callable[[str], bool]) -> Draft:
    return _Drafter(tables, has_picture).draft(name)


class _Drafter:
    def __init__(self, tables: Sequence[Table], has_picture: Callable[[str], bool]) -> None:
        self.has_picture = has_picture
        self.headers: dict[str, str] = {}
        self.said: list[str] = []
        self.tidied: Counter[str] = Counter()
        self.rows = {table: self._read(table) for table in tables}
        every = [row for rows in self.rows.values() for row in rows]
        self.count = len(every)
        self.values = {key: values for key in self.headers if (values := [r[key] for r in every if key in r])}
        self.meanings: dict[str, str | AbilityPart] = {}
        self.guesses: dict[str, tuple[str, infer.Guess]] = {}
        self.made = 0
        self.ids: set[str] = set()
        self.repeats: Counter[str] = Counter()

    def _read(self, table: Table) -> list[Cells]:
        header = infer.likely_header(table)
        counts = [cell for cell in header.cells.values() if _COMMON.find(cell.text) == "copies"]
        if len(counts) > 1:
            raise DiagnosticError(repeated_key(counts[1], counts[0]))
        body = [row for row in table.rows if row.number > header.number]
        keys: dict[int, str] = {}
        for column in sorted({column for row in (header, *body) for column in row.cells}):
            letters = column_letters(column)
            text = " ".join(self._text(header.cells[column]).split()) if column in header.cells else ""
            unnamed = f"Column {letters}" if header.cells else f"Field {letters}"
            text = f"{text} ({letters})" if word_key(text) in keys.values() else text or unnamed
            keys[column] = word_key(text)
            self.headers.setdefault(keys[column], text)
        where = f'worksheet "{table.name}" of {table.file}' if table.name else table.file
        found = f"its header in row {header.number}" if header.cells else "no header: every row is a card"
        self.said.append(f"{where} has {found}")
        rows = []
        for row in body:
            cells = {keys[column]: text for column, cell in row.cells.items() if (text := self._text(cell))}
            is_header = all(word_key(text) == key for key, text in cells.items())
            names = [cells.get(key) for key in keys.values() if key in infer.NAME_HEADERS]
            # A sum often has no label: a last row with no name, and only numbers.
            is_a_sum = (
                row is body[-1]
                and names
                and not any(names)
                and not re.search(r"[^\W\d]", "".join(cells.values()))
            )
            if is_header or is_a_sum or is_filler(cells.values(), any(names)):
                self.tidied["rows of totals, blanks or repeated headers, not taken for cards"] += 1
            else:
                rows.append(cells)
        return rows

    def _text(self, cell: Scalar) -> str:
        if cell.style == "date":
            self.tidied["dates, which may have been typed as 1-5 or 3/3, kept as text"] += 1
        if cell.style == "error":
            self.tidied["formulas with no usable result, kept as text"] += 1
        text, breaks = _LINE_BREAK.subn("\n", cell.text)
        self.tidied["cells with line breaks written as <br> or \\n"] += bool(breaks)
        clean = text if text.isascii() else mended(text).replace("\ufffd", "?")
        self.tidied["cells that had been decoded wrongly, mended where possible"] += clean != text
        return clean.strip()

    def draft(self, name: str) -> Draft:
        self._assign_known()
        for table in self.rows:
            self._assign_text(table)
        types = self._types()
        self._assign_fields(has_types=len(types) > 1)
        cards = [
            (table, [self._record(row, table, types) for row in rows]) for table, rows in self.rows.items()
        ]
        records = [record for _, records in cards for record in records]
        repeats = len(records) - len({name_key(record["name"]) for record in records})
        definition: dict[str, Any] = {"version": 1, "id": slug(name), "name": name}
        if repeats:
            definition["repeated_names"] = True
            self.said.append(f"names may repeat: {counted(repeats, 'card')} got a numbered id")
        used = {record["type"] for record in records}
        definition["fields"] = {key: guess.field for key, guess in self.guesses.values()}
        definition["types"] = {key: {"label": label} for key, label in types.values() if key in used} or {
            "card": {}
        }
        self.said += [f"{what}: {count:,}" for what, count in self.tidied.items() if count]
        return Draft(definition, cards, self.said)

    def _assign(self, key: str, meaning: str | AbilityPart, words: str) -> None:
        self.meanings[key] = meaning
        self.said.append(f"{quoted(self.headers[key])} is {words}")

    def _free(self) -> list[str]:
        return [key for key in self.values if key not in self.meanings]

    def _assign_known(self) -> None:
        """Columns whose header is one of any card's fields, if their values suit it."""
        free = self._free()
        names = [key for key in infer.NAME_HEADERS if key in free]
        names += [key for key in free if key.endswith(("name", "title")) and self._could_name(key)]
        for key in [key for key in names if any(not v.isdigit() for v in self.values[key])]:
            others = [other for other, meaning in self.meanings.items() if meaning == "name"]
            if not self._shares_a_row(key, others):
                self._assign(key, "name", "the card's name")
        for key in self._free():
            meaning, values = column_meaning(self.headers[key], _COMMON), self.values[key]
            meaning = meaning or infer.LIKELY_MEANINGS.get(key)
            suits = {
                "type": infer.is_category(values, 60) or len(values) <= 12 and max(map(len, values)) <= 40,
                "id": len({value.casefold() for value in values}) == len(values)
                and not infer.is_prose(values),
                "art": meaning == "art" and any(map(self.has_picture, values)),
                "draft": all(value.lower() in (*YES, *NO) for value in values),
                "tags": not infer.is_prose(values),
            }
            others = [other for other, taken in self.meanings.items() if taken == meaning]
            if isinstance(meaning, AbilityPart):
                self._assign(key, meaning, f"an ability's {meaning.part}")
            elif meaning == "abilities":
                self._assign(key, meaning, "rules text, an ability to a line")
            elif (
                meaning
                and meaning not in ("name", "allow", "extra")
                and suits.get(meaning, True)
                and not self._shares_a_row(key, others)
            ):
                self._assign(key, meaning, _SAID.get(meaning, f"the card's {meaning}"))

    def _shares_a_row(self, key: str, others: Sequence[str]) -> bool:
        return any(
            key in row and other in row for other in others for rows in self.rows.values() for row in rows
        )

    def _could_name(self, key: str) -> bool:
        values = self.values[key]
        short = max(map(len, values)) <= 60 and not infer.is_prose(values)
        holding = (rows for rows in self.rows.values() if any(key in row for row in rows))
        varied = len(set(values)) >= 0.7 * sum(map(len, holding))
        return short and self._is_wordy(key) and varied and not infer.is_private(self.headers[key], values)

    def _is_wordy(self, key: str) -> bool:
        values = self.values[key]
        return sum(any(map(str.isalpha, value)) for value in values) >= 0.9 * len(values)

    def _assign_text(self, table: Table) -> None:
        """A name, rules text and flavor for one table's cards, where no header plainly gave them."""
        filled = {key for row in self.rows[table] for key in row}

        def holding(meaning: str) -> list[str]:
            return [
                key
                for key, taken in self.meanings.items()
                if taken == meaning or (meaning == "abilities" and isinstance(taken, AbilityPart))
            ]

        def assign_first(keys: Iterable[str], meaning: str, words: str) -> None:
            others = holding(meaning)
            if filled.isdisjoint(others):
                free = (key for key in keys if key in filled and key not in self.meanings)
                if key := next((key for key in free if not self._shares_a_row(key, others)), None):
                    self._assign(key, meaning, words)

        names = filter(self._could_name, self._free())
        assign_first(names, "name", "the card's name, since its values are short and differ")
        prose = [k for k in self._free() if k not in _FLAVOR_HEADERS and infer.is_sentences(self.values[k])]
        prose = [k for k in prose if not infer.is_private(self.headers[k], self.values[k])]
        prose.sort(key=lambda key: -len(self.values[key]))
        special = [key for key in self._free() if key == "special" and self._is_wordy(key)]
        assign_first((*_RULES_HEADERS, *prose, *special), "abilities", "rules text, an ability to a line")
        assign_first((*_FLAVOR_HEADERS, "description"), "flavor", "flavor text")
        if filled.isdisjoint(holding("name")):
            where = f" of {quoted(table.name or table.file)}" if len(self.rows) > 1 else ""
            self.said.append(f"no column{where} holds names, so each card is named by its first words")

    def _types(self) -> dict[str, tuple[str, str]]:
        """Each type's key and label, by the key of its spelling."""
        labels = [
            value for key, meaning in self.meanings.items() if meaning == "type" for value in self.values[key]
        ]
        labels += map(self._table_type, self.rows)
        if "type" not in self.meanings.values():
            self.said.append(
                f"with no type column, cards are of type {listed(map(quoted, dict.fromkeys(labels)))}"
            )
        return {
            key: (label.lower(), label[0].upper() + label[1:])
            for key, label in infer.distinct(labels).items()
        }

    def _table_type(self, table: Table) -> str:
        name = (table.name or PurePosixPath(table.file).stem).strip() if len(self.rows) > 1 else ""
        return re.sub("(?<=[^su])s$", "", re.sub("ies$", "y", name)) or "Card"

    def _assign_fields(self, has_types: bool) -> None:
        taken = set(map(word_key, COMMON_FIELDS))
        for key in self._free():
            header, values = self.headers[key], self.values[key]
            if infer.is_private(header, values) or re.fullmatch("Column [A-Z]+", header):
                self._assign(key, "extra", "kept as your own data, and not published")
                continue
            name = slug(header[:60]).replace("-", "_")
            while word_key(name) in taken or column_meaning(name, _COMMON):
                name += "_field"
            taken.add(word_key(name))
            self.guesses[key] = name, infer.guess_field(header, values)
        infer.arrange([guess for _, guess in self.guesses.values()], self.count, has_types)
        self.said += [f"{quoted(self.headers[key])} is {guess}" for key, (_, guess) in self.guesses.items()]
        if empty := [quoted(header) for key, header in self.headers.items() if key not in self.values]:
            self.said.append(f"empty columns were left out: {listed(empty, 'and')}")

    def _record(self, row: Cells, table: Table, types: dict[str, tuple[str, str]]) -> Record:
        self.made += 1
        common: Record = {}
        fields, extra = {}, {}
        abilities: dict[int, Record] = {}
        lines: list[str | Record] = []
        for key, text in row.items():
            meaning = self.meanings.get(key)
            if key in self.guesses:
                name, guess = self.guesses[key]
                fields[name] = guess.value(text)
            elif isinstance(meaning, AbilityPart):
                abilities.setdefault(meaning.number, {})[meaning.part] = text
            elif meaning == "abilities":
                lines += [piece for line in text.split("\n") for piece in _pieces(line.strip())]
            elif (value := self._common_value(str(meaning), text)) is not None:
                common[str(meaning)] = value
            else:
                extra[self.headers[key]] = text
        for _, parts in sorted(abilities.items()):
            first, *rest = _pieces(parts.get("text") or parts.get("name", "")) or [""]
            lines += [
                {"name": parts["name"], "text": first} if parts.keys() >= {"name", "text"} else first,
                *rest,
            ]
        lines = [line for line in lines if line]
        shown = [
            text
            for key, text in row.items()
            if key in self.guesses or self.meanings.get(key) in ("flavor", "type")
        ]
        texts = (
            *(line if isinstance(line, str) else line["text"] for line in lines),
            *shown,
            f"Card {self.made}",
        )
        worded = next(text for text in texts if not text.lstrip("-+").isdigit())
        name = " ".join(common.pop("name", "").split()) or _first_words(worded)
        card_type = types[word_key(common.pop("type", None) or self._table_type(table))][0]
        head = {"name": name, **self._id(name, common.pop("id", None)), "type": card_type}
        return (
            head
            | fields
            | ({"abilities": lines} if lines else {})
            | common
            | ({"extra": extra} if extra else {})
        )

    def _common_value(self, meaning: str, text: str) -> object:
        """None if it must be kept as the designer's own data."""
        if meaning == "copies":
            number = whole_number(text)
            return number if number is not None and 0 <= number <= LARGEST_NUMBER else None
        if meaning == "tags":
            return [tag.strip() for tag in re.split("[,;/|\n]", text) if tag.strip()]
        if meaning == "draft":
            return text.lower() in YES
        return None if meaning == "extra" or (meaning == "art" and not self.has_picture(text)) else text

    def _id(self, name: str, given: str | None) -> Record:
        stem = given or slug(name)
        unique = stem
        while unique.casefold() in self.ids:
            self.repeats[stem] += 1
            unique = f"{stem}-{self.repeats[stem] + 1}"
        self.ids.add(unique.casefold())
        return {"id": unique} if unique != slug(name) else {}


def _pieces(text: str) -> list[str]:
    """Text too long for one ability becomes several."""
    return (
        wrap(text, limits.ABILITY_CHARACTERS)
        if len(text) > limits.ABILITY_CHARACTERS
        else [text] * bool(text)
    )


def _first_words(text: str) -> str:
    words = " ".join(text.split())
    if len(words) <= _LONGEST_MADE_NAME:
        return words.rstrip(".") or words
    cut = words[: _LONGEST_MADE_NAME + 1].rpartition(" ")[0] or words[:_LONGEST_MADE_NAME]
    return re.sub(r"(?:[\s,.;:]+(?:a|an|the|of|to|and|or|for|with|in|on|was|is)\b)*[\s,.;:]*$", "", cut) + "…"
