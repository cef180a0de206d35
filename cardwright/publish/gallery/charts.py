"""Bar charts of a set, a group or a deck."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from cardwright.checks.compiled import CheckedDeck
from cardwright.checks.deck_profile import profile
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


def _whole_numbers(values: Iterable[str]) -> set[int]:
    """`7`, `007` and `+7` are one number, as they are in a search. `X` is none."""
    return {int(found[1]) for value in values if (found := re.fullmatch(r"([-+]?[0-9]{1,15})(\.0+)?", value))}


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

    def _by_number(self, field: SearchField, copies: dict[str, int] | None) -> Counter[int]:
        """A card counts once for each different number that it has, as it does in a search."""
        numbers: Counter[int] = Counter()
        for card_id, count in (dict.fromkeys(self._edition.effects, 1) if copies is None else copies).items():
            numbers.update(
                dict.fromkeys(_whole_numbers(self._index.records[card_id].get(field.key, ())), count)
            )
        return numbers

    def of(self, field: SearchField, copies: dict[str, int] | None = None, within: str = "") -> Chart | None:
        if field.kind == "number":
            return self._curve(field, self._by_number(field, copies), within)
        counts = self._index.counts(field.key, copies)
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

    def _curves(self, fields: list[SearchField], copies: dict[str, int], within: str) -> list[Chart]:
        fields = [*fields, *self._index.with_role("stat")[:1]]
        return [replace(chart, title=f"{chart.title} curve") for chart in self._all(fields, copies, within)]

    def _mix(self, copies: dict[str, int], within: str) -> list[Chart]:
        index = self._index
        fields = [*index.with_role("color"), index.fields["type"], *index.with_role("rarity")]
        return self._all(fields, copies, within)

    def of_group(self, card_ids: list[str], within: str) -> list[Chart]:
        """The curves, and the mix of colours, types and rarities."""
        copies, costs = (
            dict.fromkeys(card_ids, 1),
            [*self._index.with_role("cost"), self._index.fields["cost"]],
        )
        return self._curves(costs, copies, within) + self._mix(copies, within)

    def of_deck(self, deck: CheckedDeck) -> list[Chart]:
        """The same, in copies."""
        index = self._index
        within = index.fields["deck"].query(index.deck_names[deck.file])
        own = {card_id: n for card_id, n in deck.deck.counts.items() if card_id in self._edition.effects}
        costs = index.with_role("cost")
        curves = self._curves(costs if len(costs) > 1 else [], own, within)
        return [*filter(None, [self._deck_curve(deck, within)]), *curves, *self._mix(own, within)]

    def _deck_curve(self, deck: CheckedDeck, within: str) -> Chart | None:
        """The one that `cardwright deck` shows. It leaves out the cards that aren't drawn."""
        definition, fields = self._edition.definition, self._index.fields
        drawn = [entry for entry in deck.deck.entries if definition.zones[entry.zone].drawn]
        kinds = {entry.card.type for entry in deck.deck.entries} & definition.types.keys()
        apart = kinds - {entry.card.type for entry in drawn}
        others = (f"-{fields['type'].query(definition.types[kind].label)}" for kind in sorted(apart))
        counts = Counter(profile(deck.deck, self._edition.project).curve)
        if (chart := self._curve(fields["curve"], counts, " ".join([within, *others]))) is None:
            return None
        # A search doesn't find the game's built-in cards, and can't leave out a sideboard.
        own = {e.card.id: e.count for e in drawn if e.card.id in self._edition.effects}
        has_sideboard = any(entry.aside for entry in deck.deck.entries)
        is_findable = self._by_number(fields["curve"], own) == counts and not has_sideboard
        bars = chart.bars if is_findable else [replace(bar, query="") for bar in chart.bars]
        printed, *more = [field.label for field in definition.with_role("cost").values()] or [""]
        return Chart(
            f"{printed} curve" if printed and not more else "Curve, by lowest cost", bars, chart.upright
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
