"""Cards as a CSV file or a workbook that reads back the same."""

import csv
import datetime
import io
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from cardwright.diagnostics.diagnostic import column_letters
from cardwright.model.card_fields import ADDED_FIELDS, field_spellings, type_spellings
from cardwright.model.definition import GameDefinition
from cardwright.sources.keys import Spellings
from cardwright.sources.records import Record, key_order
from cardwright.sources.sheets.columns import column_meaning
from cardwright.sources.sheets.table import guarded

LONGEST_CELL = 32_767
_SPARE_ROWS = 500
# XlsxWriter copies the first in as XML, and guards only one of two escapes that share an underscore.
_MISWRITTEN = re.compile(r"(?s)\A<r>.*</r>\Z|_x[0-9A-Fa-f]{4}_x[0-9A-Fa-f]{4}_")
_YES_OR_NO = ("yes", "no")
_ALWAYS = ("name", "type", "tags", "flavor", "art", "artist", "notes")


@dataclass(slots=True)
class Column:
    header: str
    cells: list[str | int]
    choices: Sequence[str] = field(default_factory=tuple)
    several: bool = False
    """A cell may hold more than one of the choices."""
    numeric: bool = False


def columns(records: Sequence[Record], definition: GameDefinition, project_format: int) -> list[Column]:
    used = {key for record in records for key in record if key in ADDED_FIELDS}
    keys = Spellings(
        dict.fromkeys(used, ()) | field_spellings(definition, project_format), shown=definition.shown
    )
    order = key_order(definition)
    result = []
    for key in order:
        if key == "abilities":
            result += _ability_columns(records)
        elif key == "extra":
            extras = [
                {k: v for k, v in r.items() if k not in order} | dict(r.get("extra", {})) for r in records
            ]
            # The sheet may be read into a project of the newest format, where more headers are fields.
            result += _extra_columns(extras, Spellings(field_spellings(definition)))
        elif key in _ALWAYS or key in definition.fields or any(key in record for record in records):
            result.append(
                _field_column(key, [_cell(record.get(key, "")) for record in records], definition, keys)
            )
    return result


def _field_column(key: str, cells: list[str | int], definition: GameDefinition, keys: Spellings) -> Column:
    spec = definition.fields.get(key)
    if spec is None:
        tags = [tag.name for tag in definition.vocabulary.tags]
        choices = {
            "type": [definition.shown.get(kind, kind) for kind in type_spellings(definition)],
            "tags": tags,
        }
        choices |= dict.fromkeys(("draft", "token"), list(_YES_OR_NO))
        header = "ID" if key == "id" else key.replace("_", " ").title()
        return Column(header, cells, choices.get(key, ()), several=key == "tags", numeric=key == "copies")
    header = spec.label if keys.find(spec.label) == key else keys.shown(key)
    values = _YES_OR_NO if spec.kind == "flag" else tuple(definition.values_of(key))
    return Column(header, cells, values, several=spec.kind == "list", numeric=spec.kind == "number")


def _cell(value: Any) -> str | int:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str | int):
        return value
    is_simple = not isinstance(value, dict) and all(
        isinstance(item, str) and re.fullmatch(r"\w[^,;/|\n]*", item) for item in value
    )
    return ", ".join(value) if is_simple else json.dumps(value, ensure_ascii=False)


def _ability_columns(records: Sequence[Record]) -> list[Column]:
    cards = [
        [a if isinstance(a, dict) else {"text": a} for a in record.get("abilities", ())] for record in records
    ]
    result = []
    for index in range(max([2, *map(len, cards)])):
        abilities = [card[index] if index < len(card) else {} for card in cards]
        for part, suffix in (("text", ""), ("name", " Name"), ("manual", " Manual")):
            cells = [_cell(ability.get(part, "")) for ability in abilities]
            if part == "text" or any(cells):
                result.append(
                    Column(f"Ability {index + 1}{suffix}", cells, _YES_OR_NO if part == "manual" else ())
                )
    return result


def _extra_columns(extras: Sequence[dict[str, Any]], keys: Spellings) -> list[Column]:
    """A column for each key, and one of JSON for whatever a cell or a header couldn't hold exactly."""

    def fits(text: object) -> bool:
        return isinstance(text, str) and text == text.strip() != "" and not re.search("[\0\r]", text)

    plain = [
        {k: v for k, v in e.items() if fits(k) and fits(v) and not column_meaning(k, keys)} for e in extras
    ]
    headers = dict.fromkeys(key for extra in plain for key in extra)
    result = [Column(header, [extra.get(header, "") for extra in plain]) for header in headers]
    rest = [
        {k: v for k, v in whole.items() if k not in part} for whole, part in zip(extras, plain, strict=True)
    ]
    if any(rest):
        result.append(
            Column("Extra", [json.dumps(extra, ensure_ascii=False) if extra else "" for extra in rest])
        )
    return result


def to_csv(table: Sequence[Column]) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    text = io.StringIO()
    rows = zip(*([column.header, *column.cells] for column in table), strict=True)
    csv.writer(text).writerows([guarded(str(cell)) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(table: Sequence[Column]) -> bytes:
    import xlsxwriter  # type: ignore[import-untyped]

    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as workbook:
        workbook.set_properties({"created": datetime.datetime(2000, 1, 1)})  # the same cards, the same bytes
        sheet, lists = workbook.add_worksheet("Cards"), workbook.add_worksheet("Choices")
        lists.hide()
        as_text = workbook.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        as_number = workbook.add_format({"valign": "top"})
        as_header = workbook.add_format({"num_format": "@", "bold": True, "bg_color": "#E8E4DA", "bottom": 1})
        count = len(table[0].cells)
        for index, column in enumerate(table):
            style = as_number if column.numeric else as_text
            longest = max((len(str(cell)) for cell in column.cells), default=0)
            sheet.set_column(index, index, min(55, max(longest + 2, len(column.header) + 5)), style)
            _write_text(sheet, 0, index, guarded(column.header, typed=True), as_header)
            for row, cell in enumerate(column.cells, 1):
                if isinstance(cell, int):
                    sheet.write_number(row, index, cell, as_number)
                elif cell:
                    _write_text(sheet, row, index, guarded(cell, typed=True), as_text)
            if column.choices:
                for row, choice in enumerate(column.choices):
                    lists.write_string(row, index, choice)
                rule = {
                    "validate": "list",
                    "source": _source(column, index),
                    "show_error": not column.several,
                }
                sheet.data_validation(1, index, count + _SPARE_ROWS, index, rule)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, count, len(table) - 1)
    return output.getvalue()


def _write_text(sheet: Any, row: int, column: int, text: str, style: Any) -> None:
    if _MISWRITTEN.search(text):
        runs = [text[0], text[1], *filter(None, re.split("(?<=_)", text[2:]))]
        sheet.write_rich_string(row, column, *runs, style)
    else:
        sheet.write_string(row, column, text, style)


def _source(column: Column, index: int) -> list[str] | str:
    """A drop-down's own list holds only 255 characters; a longer one refers to the hidden worksheet."""
    if len(",".join(column.choices)) <= 255 and not re.search('[,"]', "".join(column.choices)):
        return list(column.choices)
    letters = column_letters(index + 1)
    return f"=Choices!${letters}$1:${letters}${len(column.choices)}"
