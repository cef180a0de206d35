"""Places and diagnostics as JSON. Nothing is validated: a record's seal has vouched for it."""

from typing import Any

from cardwright.diagnostics import Diagnostic, Fix, Place


def as_tuple(items: list[Any]) -> tuple[Any, ...]:
    return tuple([as_tuple(item) if type(item) is list else item for item in items])


def packed_place(place: Place) -> list[Any]:
    return [place.file, place.line, place.column, place.end_line, place.end_column, place.sheet, place.cell]


def unpacked_place(packed: list[Any]) -> Place:
    return Place(*as_tuple(packed))


def packed_diagnostic(found: Diagnostic) -> list[Any]:
    related = [[words, packed_place(place)] for words, place in found.related]
    fix = found.fix and [packed_place(found.fix.place), found.fix.text]
    place = packed_place(found.place)
    return [found.code, found.message, found.help, place, found.severity, found.card, related, fix]


def unpacked_diagnostic(packed: list[Any]) -> Diagnostic:
    code, message, help, place, severity, card, related, fix = packed
    related = tuple((words, unpacked_place(at)) for words, at in related)
    fix = fix and Fix(unpacked_place(fix[0]), fix[1])
    return Diagnostic(code, message, help, unpacked_place(place), severity, card, related, fix)
