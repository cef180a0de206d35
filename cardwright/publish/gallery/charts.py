"""Bar charts of a set, a group or a deck."""

import re
from collections import Counter
from dataclasses import dataclass

from cardwright.publish.edition import Edition
from cardwright.publish.gallery.index import SearchField, SearchIndex

_MOST_COLUMNS = 14
_MOST_BARS = 16
_MEANING_TITLES = {
    "inflicts": "Statuses given",
    "makes": "Resources made",
    "spends": "Resources spent",
    "trigger": "Triggers",
}


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    count: int
    share: float
    """Of the chart's longest bar."""
    query: str
    tint: str | None


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    bars: list[Bar]
    upright: bool


def _by_number(counts: Counter[str]) -> Counter[int]:
    """`7`, `007` and `+7` are one number, as they are in a search. `X` is none."""
    numbers: Counter[int] = Counter()
    for value, count in counts.items():
        if re.fullmatch(r"[-+]?[0-9]{1,15}", value):
            numbers[int(value)] += count
    return numbers


class Charts:
    def __init__(self, edition: Edition, index: SearchIndex) -> None:
        self._edition = edition
        self._index = index
        looks, definition = edition.designer.looks, edition.definition
        self._tints = {
            ("type", kind.label): looks.of_type(key).tint for key, kind in definition.types.items()
        }
        for key in definition.with_role("color", "rarity"):
            for held, printed in definition.values_of(key).items():
                self._tints[index.own[key].key, printed] = looks.of_value(key, held).tint

    def _chart(
        self, title: str, field: SearchField, counts: dict[str, int], within: str, upright: bool
    ) -> Chart:
        longest = max(counts.values())
        bars = []
        for value, count in counts.items():
            query = f"{within} {field.query(value)}".strip() if count else ""
            bars.append(
                Bar(value, count, round(count / longest, 3), query, self._tints.get((field.key, value)))
            )
        return Chart(title, bars, upright)

    def _curve(self, field: SearchField, counts: Counter[int], within: str) -> Chart | None:
        numbers = sorted(counts)
        if not numbers:
            return None
        span = range(numbers[0], numbers[-1] + 1)
        # Every step of a short range has a column, so that a gap in the curve shows.
        shown = {str(number): counts[number] for number in (span if len(span) <= _MOST_COLUMNS else numbers)}
        if len(shown) > 2 * _MOST_BARS:
            size = -(-len(span) // 10)
            ranges = [span[start : start + size] for start in range(0, len(span), size)]
            totals = {f"{r[0]} to {r[-1]}": sum(counts[n] for n in numbers if n in r) for r in ranges}
            longest = max(totals.values())
            return Chart(
                field.label, [Bar(k, n, round(n / longest, 3), "", None) for k, n in totals.items()], False
            )
        upright = len(shown) <= _MOST_COLUMNS and all(len(label) < 4 for label in shown)
        return self._chart(field.label, field, shown, within, upright)

    def of(self, field: SearchField, copies: dict[str, int] | None = None, within: str = "") -> Chart | None:
        counts = self._index.counts(field.key, copies)
        if field.kind == "number":
            return self._curve(field, _by_number(counts), within)
        if field.kind == "text" or not counts or (len(counts) == 1 and field.key not in _MEANING_TITLES):
            return None
        in_order = {value: counts[value] for value in field.values if counts[value]}
        has_order = all((field.key, value) in self._tints for value in in_order)
        shown = in_order if has_order and in_order else dict(counts.most_common(_MOST_BARS))
        title = _MEANING_TITLES.get(field.key, field.label)
        return self._chart(
            title + (f", top {_MOST_BARS}" if len(shown) < len(counts) else ""), field, shown, within, False
        )

    def _all(self, fields: list[SearchField], copies: dict[str, int] | None, within: str) -> list[Chart]:
        return [chart for field in fields if (chart := self.of(field, copies, within))]

    def of_part(self, copies: dict[str, int], within: str) -> list[Chart]:
        """The curve, and the mix of colours, types and rarities, of a deck or a group."""
        index = self._index
        costs = self._all([*index.with_role("cost"), index.fields["cost"]], copies, within)
        curves = [
            Chart(f"{c.title} curve", c.bars, c.upright)
            for c in costs + self._all(index.with_role("stat")[:1], copies, within)
        ]
        return curves + self._all(
            [*index.with_role("color"), index.fields["type"], *index.with_role("rarity")], copies, within
        )

    def of_set(self) -> list[Chart]:
        index = self._index
        fields = [
            index.fields["type"],
            *index.with_role("color", "rarity", "group", "cost"),
            index.fields["cost"],
            *index.with_role("stat"),
            index.fields["tags"],
            *(index.fields[key] for key in _MEANING_TITLES if key in index.fields),
            *index.with_role("detail"),
        ]
        return self._all(fields, None, "")
