"""What a layout's text layer says on one card."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardwright.model.card import Card
from cardwright.model.layouts import SLOT, TextLayer, slot_keys
from cardwright.model.where import held
from cardwright.publish.face.compose import Designer
from cardwright.publish.face.model import Paragraph, Run, Style
from cardwright.publish.face.runs import paragraphs_of
from cardwright.publish.face.wording import one_line, tidy

_BLOCKS = re.compile(r"(\{abilities\}|^\{flavor\}$)", re.MULTILINE)
"""What makes paragraphs of its own."""
_HOLE = "\N{DESERET CAPITAL LETTER LONG I}"
"""A letter to stand for each field while the layer's markup is read, so that a value's `*` is no mark."""


def _styled(runs: Iterable[Run], style: Style) -> list[Run]:
    """Bold or italic, as well as whatever they are."""

    def both(own: Style) -> Style:
        return "-".join(name for name in ("bold", "italic") if name in style or name in own) or "regular"

    return [replace(run, style=both(run.style)) for run in runs]


class LayerText:
    def __init__(self, designer: Designer) -> None:
        self._designer, self._wording = designer, designer.wording
        self._keys = set(slot_keys(designer.definition, True).values())

    def paragraphs(self, layer: TextLayer, card: Card) -> list[Paragraph]:
        found: list[Paragraph] = []
        for part in _BLOCKS.split(tidy(layer.written)):
            if part == "{abilities}":
                found += [paragraph for a in card.abilities for paragraph in self._wording.ability(a)]
            elif part == "{flavor}" and part != layer.written:
                found += self._wording.flavor(card)
            else:
                found += paragraphs_of(list(self._runs(part.strip(), card)))
        is_flavor = layer.written == "{flavor}" and layer.font is None and layer.style == "regular"
        style = "italic" if is_flavor else layer.style
        return [replace(paragraph, runs=tuple(_styled(paragraph.runs, style))) for paragraph in found]

    def _runs(self, written: str, card: Card) -> Iterator[Run]:
        """A line is left out if the card has none of its fields."""
        lines, values = [], []
        for line in written.replace(_HOLE, "").split("\n"):
            own = [self._value(key, card) for key in SLOT.findall(line) if key in self._keys]
            if any(own) or not own:
                lines.append(SLOT.sub(lambda slot: _HOLE if slot[1] in self._keys else slot[0], line))
                values += own
        waiting = iter(values)
        for run in self._wording.runs("\n".join(lines)):
            for piece in filter(None, re.split(f"({_HOLE})", run.text)):
                yield from _styled(next(waiting), run.style) if piece == _HOLE else [replace(run, text=piece)]

    def _value(self, key: str, card: Card) -> list[Run]:
        designer, wording = self._designer, self._wording
        if field := designer.definition.fields.get(key):
            return wording.runs(", ".join(wording.written(card, key)), terms=field.role in ("text", "detail"))
        if key == "type_line":
            return wording.runs(wording.type_line(card, written=True))
        others = {
            "type": designer.definition.types[card.type].label,
            "draft": "DRAFT" * card.draft,
            "token": "TOKEN" * card.token,
            "set_title": designer.title,
            "set_version": designer.version,
        }
        text = others[key] if key in others else ", ".join(map(str, held(card, key)))
        if key in ("flavor", "tags"):
            return wording.runs(tidy(text))
        return [Run(one_line(text))] if text else []
