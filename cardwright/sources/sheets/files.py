"""Any sheet file to its tables."""

import json
from pathlib import Path

from cardwright.sources.json_file import read_json
from cardwright.sources.nodes import plain
from cardwright.sources.sheets.delimited import read_delimited
from cardwright.sources.sheets.table import Table
from cardwright.sources.text import SourceText, decode, read_bytes


def read_tables(path: Path, file: str) -> list[Table]:
    data = read_bytes(path, file)
    if path.suffix.lower() in (".csv", ".tsv", ".txt"):
        return [read_delimited(decode(data, file))]
    if path.suffix.lower() == ".json":
        return [_from_json(decode(data, file))]
    from cardwright.sources.sheets.workbook import read_workbook

    return read_workbook(data, file)


def _from_json(source: SourceText) -> Table:
    """Objects, with their keys for a header: a list, the longest list in an object, or objects by name."""
    data: object = next(map(plain, read_json(source)), [])
    lists = [
        value for value in (data.values() if isinstance(data, dict) else [data]) if isinstance(value, list)
    ]
    objects = [item for item in max(lists, key=len, default=[]) if isinstance(item, dict)]
    if not objects and isinstance(data, dict):
        objects = [{"name": name} | item for name, item in data.items() if isinstance(item, dict)]
    keys = dict.fromkeys(key for item in objects for key in item)
    columns = {key: number for number, key in enumerate(keys, 1)}
    table = Table(source.file)
    for number, item in enumerate([{key: key for key in keys}, *objects], 1):
        table.add_row(
            number, [table.cell(number, columns[key], _as_text(value)) for key, value in item.items()]
        )
    return table


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(map(_as_text, value))
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
