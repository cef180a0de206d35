"""Small projects on disk, and the command run in-process."""

import io
import json
import zipfile
from xml.sax.saxutils import escape, quoteattr

from cardwright.cli.main import cli
from click.testing import CliRunner

from cardwright.project import load_project

TROOP = "type: troop, rarity: common, colors: [red], attack: 1, life: 2"


def write(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode("utf-8"))
    return root


def project(root, files, game="gow"):
    # Cards made up for a test are often alike.
    settings = f"game: {game}\nlint: {{ignore: [duplicate-card, strictly-better]}}\n"
    return load_project(write(root, {"cardwright.yaml": settings, **files}))


def faults(loaded):
    """Each diagnostic as (code, line, column)."""
    return [(d.code, d.place.line, d.place.column) for d in loaded.diagnostics]


def codes(loaded):
    return [d.code for d in loaded.diagnostics]


def cards(loaded):
    assert loaded.diagnostics == (), loaded.diagnostics
    return [compiled.card for compiled in loaded.cards]


def run(*arguments):
    return CliRunner().invoke(cli, [str(argument) for argument in arguments], catch_exceptions=False)


def run_json(*arguments):
    result = run(*arguments, "--format", "json")
    return result.exit_code, json.loads(result.stdout)


def snapshot(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def xlsx(sheets):
    """A workbook of rows by worksheet name. A cell `(formula, saved value)` is a formula."""
    import xlsxwriter

    output = io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False, "default_date_format": "d-mmm"}
    with xlsxwriter.Workbook(output, options) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for r, row in enumerate(rows):
                for c, cell in enumerate(row):
                    if isinstance(cell, tuple):
                        sheet.write_formula(r, c, cell[0], None, cell[1])
                    else:
                        sheet.write(r, c, cell)
    return output.getvalue()


def ods_row(cells):
    def cell(value):
        if isinstance(value, bytes):
            return value.decode()
        if value == "":
            return "<table:table-cell/>"
        kind = f'"float" office:value="{value}"' if isinstance(value, int | float) else '"string"'
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in str(value).split("\n"))
        return f"<table:table-cell office:value-type={kind}>{lines}</table:table-cell>"

    return f"<table:table-row>{''.join(map(cell, cells))}</table:table-row>"


def ods(sheets):
    """The same for OpenDocument. A row given as text, or a cell as bytes, is XML."""
    tables = "".join(
        f"<table:table table:name={quoteattr(name)}>"
        f"{''.join(row if isinstance(row, str) else ods_row(row) for row in rows)}</table:table>"
        for name, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text")
    )
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>{tables}"
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return output.getvalue()
