"""Any sheet file to its tables."""

from pathlib import Path

from cardwright.sources.sheets.delimited import read_delimited
from cardwright.sources.sheets.table import Table
from cardwright.sources.text import decode, file_error, read_bytes


def read_tables(path: Path, file: str) -> list[Table]:
    data = read_bytes(path, file)
    if path.suffix.lower() in (".csv", ".tsv", ".txt"):
        return [read_delimited(decode(data, file))]
    if path.suffix.lower() not in (".xlsx", ".xlsm", ".xls", ".ods") and not data.startswith(b"PK"):
        help = "save the cards as .csv, .tsv, .xlsx, .ods, .json or .yaml"
        raise file_error("bad-file", "cards can't be read from this kind of file", help, file)
    from cardwright.sources.sheets.workbook import read_workbook

    return read_workbook(data, file)
