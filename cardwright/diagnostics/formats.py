"""Diagnostics for other programs: JSON, GitHub annotations and SARIF."""

from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import quote

from cardwright.diagnostics.codes import Code
from cardwright.diagnostics.diagnostic import Diagnostic, Place
from cardwright.diagnostics.terminal import printable


def to_json(diagnostic: Diagnostic) -> dict[str, Any]:
    return {
        "code": diagnostic.code,
        "severity": diagnostic.severity,
        "message": diagnostic.message,
        "help": diagnostic.help,
        **_place_json(diagnostic.place),
        "card": diagnostic.card,
        "related": [{"message": words, **_place_json(place)} for words, place in diagnostic.related],
        "fix": diagnostic.fix and {**_place_json(diagnostic.fix.place), "text": diagnostic.fix.text},
    }


def _place_json(place: Place) -> dict[str, Any]:
    more = {"end_line": place.end_line, "end_column": place.end_column, "sheet": place.sheet}
    given = {key: value for key, value in more.items() if value is not None}
    return {"file": place.file, "line": place.line, "column": place.column, **given}


def to_github(diagnostic: Diagnostic) -> str:
    """A workflow command that annotates the file in a pull request."""
    place = diagnostic.place
    properties: dict[str, object] = {"file": place.file, "line": place.line}
    if place.end_line not in (None, place.line):
        properties["endLine"] = place.end_line
    else:
        properties["col"] = place.column
        if place.end_column is not None:
            properties["endColumn"] = max(place.column, place.end_column - 1)
    properties["title"] = diagnostic.code + (f": {diagnostic.card}" if diagnostic.card else "")
    written = ",".join(
        f"{key}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in properties.items()
    )
    return f"::{diagnostic.severity} {written}::{_escaped(_full_text(diagnostic))}"


def _escaped(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _full_text(diagnostic: Diagnostic) -> str:
    cell = [f"at {diagnostic.place}"] if diagnostic.place.cell else []
    return "\n".join([diagnostic.message, *cell, f"help: {diagnostic.help}"])


def to_sarif(diagnostics: Sequence[Diagnostic], codes: Mapping[str, Code], version: str) -> dict[str, Any]:
    used = sorted({diagnostic.code for diagnostic in diagnostics})
    rules = [
        {"id": name, **({"shortDescription": _sarif_message(codes[name].reason)} if name in codes else {})}
        for name in used
    ]
    run = {
        "tool": {"driver": {"name": "cardwright", "version": version, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(d, used.index(d.code)) for d in diagnostics],
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _sarif_message(text: str) -> dict[str, str]:
    """A single brace would begin a placeholder."""
    return {"text": text.replace("{", "{{").replace("}", "}}")}


def _sarif_result(diagnostic: Diagnostic, rule: int) -> dict[str, Any]:
    result: dict[str, Any] = {
        "ruleId": diagnostic.code,
        "ruleIndex": rule,
        "level": diagnostic.severity,
        "message": _sarif_message(_full_text(diagnostic)),
        "locations": [{"physicalLocation": _sarif_place(diagnostic.place)}],
    }
    if diagnostic.related:
        result["relatedLocations"] = [
            {"id": number, "message": _sarif_message(words), "physicalLocation": _sarif_place(place)}
            for number, (words, place) in enumerate(diagnostic.related)
        ]
    if fix := diagnostic.fix:
        where = _sarif_place(fix.place)
        replacement = {"deletedRegion": where["region"], "insertedContent": {"text": fix.text}}
        change = {"artifactLocation": where["artifactLocation"], "replacements": [replacement]}
        result["fixes"] = [{"artifactChanges": [change]}]
    return result


def _sarif_place(place: Place) -> dict[str, Any]:
    region = {"startLine": place.line, "startColumn": place.column}
    if place.end_line is not None and place.end_column is not None:
        region |= {"endLine": place.end_line, "endColumn": place.end_column}
    return {"artifactLocation": {"uri": quote(place.file, errors="replace")}, "region": region}
