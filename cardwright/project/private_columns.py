"""Abilities in a sheet's columns that are kept as the designer's own data, and so never printed or played."""

import re
from collections.abc import Iterable

from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import quoted
from cardwright.language.reading import Bearer
from cardwright.model.spelling import word_key
from cardwright.project.compiler import Compiler
from cardwright.sources import limits
from cardwright.sources.abilities import ability_lines
from cardwright.sources.entry import CardEntry
from cardwright.sources.marked import plain_scalar
from cardwright.sources.nodes import Map, Scalar

_PLACE = r"(?:[ivx]+|[a-e]|one|two|three|four|first|second|third|fourth|\d(?:st|nd|rd|th)|extra|other)"
_ABILITY_HEADER = re.compile(rf"{_PLACE}ability|ability{_PLACE}")
_COST_PREFIX = re.compile(r"[-=−–] ?\d[A-Za-z ]{0,30}:\s*\S")


class PrivateColumns:
    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler
        self._known: dict[object, bool] = {}

    def warnings(self, entry: CardEntry) -> Iterable[Diagnostic]:
        extra = entry.values.get("extra")
        for header, cell in extra.pairs if isinstance(extra, Map) else ():
            if isinstance(cell, Scalar) and cell.in_sheet and self._is_an_ability(header, cell, entry):
                message = (
                    f"this reads as an ability, but the column {quoted(header.text)} is kept as data "
                    "of your own, so the card doesn't have it"
                )
                help = 'head such columns "Ability 1", "Ability 2" and so on; a remark goes in "Notes"'
                yield Diagnostic(
                    "unknown-field", message, help, cell.place, "warning", entry.card.name or None
                )

    def _is_an_ability(self, header: Scalar, cell: Scalar, entry: CardEntry) -> bool:
        if len(cell.text) > limits.ABILITY_CHARACTERS or not re.search(r"\s", cell.text):
            return False
        notation = self._compiler.definition.notation
        lines = [plain_scalar(line, notation).text for line in ability_lines(cell, notation)]
        if set(lines) <= {notation.plain(ability.text) for ability in entry.card.abilities}:
            return False
        if _ABILITY_HEADER.fullmatch(word_key(header.text[:100])):
            return True
        if self._compiler.definition.engine is None:
            return False
        bearer = self._compiler.bearer(entry.card)
        return any(_COST_PREFIX.match(line) or self._compiles(line, bearer) for line in lines)

    def _compiles(self, text: str, bearer: Bearer) -> bool:
        key = (text, bearer.type, bearer.rarity)
        if key not in self._known:
            assert self._compiler.language is not None
            self._known[key] = self._compiler.language.compiles(text, bearer, None)
        return self._known[key]
