"""Tables to cards: find the header, and give each row to the card reader as a mapping."""

from collections.abc import Sequence
from dataclasses import replace

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.diagnostic import column_letters
from cardwright.diagnostics.wording import listed, quoted
from cardwright.model.card_fields import ADDED_FIELDS
from cardwright.model.spelling import certain, word_key
from cardwright.sources.abilities import ability_lines
from cardwright.sources.cards import CardReader
from cardwright.sources.entry import CardEntry
from cardwright.sources.json_file import read_json
from cardwright.sources.keys import repeated_key
from cardwright.sources.nodes import Map, Node, Scalar, Seq
from cardwright.sources.sheets.columns import AbilityPart, abilities_by_kind, column_meaning, is_filler
from cardwright.sources.sheets.table import Row, Table
from cardwright.sources.text import SourceText, file_error

_TITLE_ROWS = 30


def read_sheet_cards(
    tables: Sequence[Table], file: str, reader: CardReader, problems: list[Diagnostic], notes: list[str]
) -> list[CardEntry]:
    """The cards of each table whose header fits the game."""
    entries, skipped = [], []
    filled = [table for table in tables if table.rows]
    for table in filled:
        problems += table.warnings
        header = _header(table, reader, only_one=len(filled) == 1)
        if header is None:
            skipped.append(table)
        else:
            entries += _Sheet(table, header, reader, problems).entries()
    if filled and len(skipped) == len(filled):
        message = f"no row here is a header for {reader.definition.name} cards"
        columns = listed(
            ["Name", "Type", *(field.label for field in reader.definition.fields.values())][:4], "and"
        )
        help = f"name the columns in a row above the cards, such as {columns}"
        help += '; for another game, use "cardwright import --infer"'
        raise file_error("bad-file", message, help, file)
    if names := [f'"{table.name}"' for table in skipped if not table.hidden]:
        notes.append(
            f"{file}: skipped worksheet{'s' * (len(names) > 1)} {listed(names, 'and')}, with no card header"
        )
    return entries


def _header(table: Table, reader: CardReader, only_one: bool) -> Row | None:
    """The row near the top that names the most fields, if it names enough of them."""

    def meanings(row: Row) -> set[str]:
        found = (column_meaning(cell.text, reader.columns) for cell in row.cells.values())
        return {meaning if isinstance(meaning, str) else "abilities" for meaning in found if meaning}

    header = max(table.rows[:_TITLE_ROWS], key=lambda row: len(meanings(row)))
    found, fields = meanings(header), reader.definition.fields
    signs = len(found & {"type", "abilities", *fields}) + bool(reader.types.spellings.find(table.name or ""))
    # A worksheet that lacks only its name column is cards with a fault, and is not to be skipped.
    needed = 3 if "name" not in found else 0 if only_one else min(2, max(1, len(fields)))
    return header if signs >= needed else None


def _withheld(header: Scalar, key: str) -> Diagnostic:
    message = f"the column {quoted(header.text)} is kept as data of your own, and not published"
    help = f'to have it read as `{key}`, add "format: {ADDED_FIELDS[key]}" to cardwright.yaml; or rename it'
    return header.fault("unknown-field", message, help, "warning")


class _Sheet:
    def __init__(self, table: Table, header: Row, reader: CardReader, problems: list[Diagnostic]) -> None:
        self.table, self.header, self.reader, self.problems = table, header, reader, problems
        self.columns: dict[str | AbilityPart, int] = {}
        self.own: dict[int, Scalar] = {}
        """The headers of the designer's own columns."""
        self.own_names: set[str] = set()
        present = {
            "extra",
            "allow",
            *(key for key in ADDED_FIELDS if key not in reader.definition.fields),
            *(column_meaning(cell.text, reader.columns) for cell in header.cells.values()),
        }
        self.by_kind = self._abilities_by_kind(present)
        self.absent = [word for word in reader.columns.words if reader.columns.find(word) not in present]
        # A proper name comes first, so that beside "Name" a "Title" column is the designer's own.
        for cell in sorted(header.cells.values(), key=lambda cell: not self._is_proper(cell)):
            self._add_column(cell)
        self.own = dict(sorted(self.own.items()))
        self.ability_numbers = sorted({key.number for key in self.columns if isinstance(key, AbilityPart)})
        if 0 in self.ability_numbers and "abilities" in self.columns:
            self.columns[AbilityPart(0, "text")] = self.columns.pop("abilities")
        self.keys = {
            key: Scalar(table, header.number, column, reader.columns.shown(key), "cell")
            for key, column in self.columns.items()
            if isinstance(key, str)
        }

    def _abilities_by_kind(self, present: set[str | AbilityPart | None]) -> dict[str, AbilityPart]:
        """Beside a column of abilities, one called "Effect" or "Bonus" may well be the designer's own."""
        if not self.reader.definition.engine or any(
            meaning == "abilities" or isinstance(meaning, AbilityPart) for meaning in present
        ):
            return {}
        rows = [row for row in self.table.rows if row.number > self.header.number]
        return abilities_by_kind(
            cell.text
            for column, cell in sorted(self.header.cells.items())
            if not self.reader.columns.find(cell.text)
            and (
                word_key(cell.text).rstrip("):").endswith(("name", "title", "manual"))
                or any(" " in row.cells[column].text for row in rows if column in row.cells)
            )
        )

    def _is_proper(self, cell: Scalar) -> bool:
        columns = self.reader.columns
        return word_key(cell.text) == word_key(columns.shown(columns.find(cell.text) or ""))

    def _add_column(self, cell: Scalar) -> None:
        meaning = column_meaning(cell.text, self.reader.columns) or self.by_kind.get(cell.text)
        if meaning is not None and meaning not in self.columns:
            self.columns[meaning] = cell.end
            return
        if meaning is not None:
            first = self.header.cells[self.columns[meaning]]
            if meaning not in ("name", "art", "tags") or self._is_proper(cell) or not self._is_proper(first):
                earlier, later = sorted((first, cell), key=lambda header: header.end)
                self.problems.append(repeated_key(later, earlier))
                return
        elif isinstance(added := column_meaning(cell.text, self.reader.keys), str):
            self.problems.append(_withheld(cell, added))
        elif len(cell.text) > 3 and (meant := self._misspelt(cell.text)):
            if self._is_required(key := self.reader.columns.find(meant) or meant):
                # Read as that field, or every row would lack it as well.
                message = f"the column {quoted(cell.text)} is not a field"
                self.problems.append(self.reader.columns.unknown(cell, "unknown-field", message, "rename it"))
                self.columns.setdefault(key, cell.end)
                return
            message = f"the column {quoted(cell.text)} is not a field, so it is kept as data of your own"
            self.problems.append(cell.fault("unknown-field", message, f'did you mean "{meant}"?', "warning"))
        name = cell.text if cell.text not in self.own_names else f"{cell.text} ({column_letters(cell.end)})"
        self.own[cell.end] = replace(cell, text=name)
        self.own_names.add(name)

    def _is_required(self, key: str) -> bool:
        """By a type of card that this sheet holds."""
        reader = self.reader
        columns = [c for c, cell in self.header.cells.items() if reader.columns.find(cell.text) == "type"]
        written = {row.cells[c].text for row in self.table.rows for c in columns if c in row.cells}
        held = {reader.types.spellings.find(text) for text in written or [self.table.name or ""]}
        types = reader.definition.types
        kinds = [types[name] for name in held if name] or list(types.values())
        return key == "name" or (key == "type" and len(types) > 1) or any(key in k.required for k in kinds)

    def _misspelt(self, header: str) -> str | None:
        """A field that has no column, and whose name is one slip away."""
        word, digits = header.rstrip("0123456789 "), header[len(header.rstrip("0123456789 ")) :]
        if digits.strip():
            return f"Ability{digits}" if certain(word, ["ability"]) else None
        meant = certain(header, self.absent)
        return meant if meant and (len(meant) > 4 or sorted(meant) == sorted(header.lower())) else None

    def entries(self) -> list[CardEntry]:
        rows = [row for row in self.table.rows if row.number > self.header.number and self._holds_a_card(row)]
        defaults = None
        kind = self.reader.types.spellings.find(self.table.name or "")
        if kind and "type" not in self.columns:
            pair = ("type", self.reader.types.spellings.shown(kind))
            key, value = (Scalar(self.table, self.header.number, 1, text, "cell") for text in pair)
            defaults = Map(self.table, self.header.number, 1, [(key, value)])
        return self.reader.read_cards(map(self._mapping, rows), defaults, self.problems)

    def _holds_a_card(self, row: Row) -> bool:
        texts = {column: cell.text for column, cell in row.cells.items()}
        if texts == {column: cell.text for column, cell in self.header.cells.items()}:
            return False
        if len(texts) == 1 and next(iter(texts.values())).startswith(("# ", "//")):
            return False
        if self.columns.get("type") not in texts and is_filler(
            texts.values(), self.columns.get("name") in texts
        ):
            return False
        width = self.table.widths.get(self.header.number)
        if width is not None and max(texts) > width:
            message = f"this row has {max(texts)} cells, and the header has {width}"
            help = "put quotes round any cell that holds the separator, or give the column a header"
            self.problems.append(row.cells[max(texts)].fault("bad-file", message, help))
            return False
        return True

    def _cell(self, row: Row, column: int) -> Scalar:
        return row.cells.get(column) or Scalar(self.table, row.number, column, "", "cell")

    def _mapping(self, row: Row) -> Map:
        values: dict[str, Node] = {key: self._cell(row, header.end) for key, header in self.keys.items()}
        extra = self._extra(row, values.pop("extra", None))
        if numbered := [node for number in self.ability_numbers for node in self._abilities(row, number)]:
            together = values.get("abilities")
            first = ability_lines(together, self.reader.notation) if isinstance(together, Scalar) else []
            values["abilities"] = Seq(self.table, row.number, numbered[0].end, [*first, *numbered])
        if extra:
            values["extra"] = Map(self.table, row.number, 1, extra)
        pairs = [
            (self.keys.get(key) or Scalar(self.table, self.header.number, 1, key, "cell"), value)
            for key, value in values.items()
        ]
        return Map(self.table, row.number, min(row.cells), pairs)

    def _abilities(self, row: Row, number: int) -> Sequence[Node]:
        columns = {
            part: self.columns.get(AbilityPart(number, part), 0) for part in ("text", "name", "manual")
        }
        cells = {part: row.cells[column] for part, column in columns.items() if column in row.cells}
        if not cells.keys() - {"manual"}:
            return []
        if self.by_kind and list(cells) == ["text"]:
            return ability_lines(cells["text"], self.reader.notation)
        pairs: list[tuple[Scalar, Node]] = [(replace(cell, text=part), cell) for part, cell in cells.items()]
        return [Map(self.table, row.number, columns["text"] or columns["name"], pairs)]

    def _extra(self, row: Row, packed: Node | None) -> list[tuple[Scalar, Node]]:
        """The designer's own cells. An `Extra` column holds, as JSON, what fits no column."""
        pairs: list[tuple[Scalar, Node]] = []
        for column, cell in row.cells.items():
            if column in self.own:
                pairs.append((self.own[column], cell))
            elif column not in self.header.cells:
                pairs.append((replace(cell, text=f"Column {column_letters(column)}"), cell))
        if isinstance(packed, Scalar) and packed.text:
            try:
                unpacked = read_json(SourceText(self.table.file, packed.text))[0]
            except DiagnosticError:
                unpacked = packed
            header = self.header.cells[packed.end]
            given = unpacked.pairs if isinstance(unpacked, Map) else [(header, packed)]
            pairs += [(replace(packed, text=key.text), value) for key, value in given]
        return pairs
