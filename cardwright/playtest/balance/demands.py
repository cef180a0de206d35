"""A game's deck rules as plain sums, once a deck's leaders are known. They are quick to test card by card."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cardwright.model import where as wheres
from cardwright.model.card import Card
from cardwright.model.limits import Bound, Reading
from cardwright.model.rulebook import Rule, Rulebook, distinct_values
from cardwright.model.spelling import name_key

NO_LIMIT = 1 << 30


class Demand(NamedTuple):
    label: str
    least: int
    most: int
    weights: Mapping[str, int]
    """What one copy adds, by the id of each card that it counts."""
    values: Mapping[str, Sequence[str]] | None = None
    """Set if it counts the different ones among these instead."""


class Demands:
    """All that is asked of a deck with these leaders, each by its zone. Every card is in its type's zone."""

    def __init__(self, book: Rulebook, cards: Sequence[Card], leaders: Mapping[str, Card]) -> None:
        self._book, self._leaders = book, leaders
        self.least = dict.fromkeys((card.id for card in cards), 1)
        """The fewest copies of a card, if the deck holds any."""
        self.most = dict.fromkeys(self.least, NO_LIMIT)
        self.all: list[Demand] = []
        definition = book.definition
        homes = {definition.zone_of(kind) for kind in definition.types}
        # A sideboard isn't played, so none is built.
        for rule in (rule for rule in book.rules if not rule.zones or homes.intersection(rule.zones)):
            fits = wheres.matcher(wheres.resolved(rule.where, leaders, definition), definition)
            taken = [card for card in cards if rule.takes(card, definition.zone_of(card.type)) and fits(card)]
            if rule.each:
                for card in taken:
                    self._hold_alone(rule, card)
            else:
                self.all.append(self._together(rule, taken))
        self._share_among_namesakes(cards)
        self.on: dict[str, list[int]] = {card.id: [] for card in cards}
        """The places in `all` of those that count each card."""
        for place, demand in enumerate(self.all):
            for card_id in demand.weights:
                self.on[card_id].append(place)

    def _bounds(self, rule: Rule, card: Card | None = None) -> tuple[int, int]:
        def read(bound: Bound, missing: int) -> int:
            if isinstance(bound, Reading):
                holder = self._leaders.get(bound.of) if bound.of else card
                bound = wheres.amount(holder, bound.field, self._book.definition) if holder else None
            return missing if bound is None else bound

        return read(rule.min, -NO_LIMIT), read(rule.max, NO_LIMIT)

    def _together(self, rule: Rule, cards: Sequence[Card]) -> Demand:
        weights = {card.id: self._book.weight(rule, card) for card in cards}
        values = {card.id: tuple(distinct_values(card, rule.key)) for card in cards if rule.key}
        return Demand(
            rule.label, *self._bounds(rule), weights, values if rule.measure == "distinct" else None
        )

    def _hold_alone(self, rule: Rule, card: Card) -> None:
        (least, most), weight = self._bounds(rule, card), self._book.weight(rule, card)
        if rule.measure == "distinct" or not weight:
            figure = len(distinct_values(card, rule.key)) if rule.measure == "distinct" else 0
            least, most = 1, NO_LIMIT if least <= figure <= most else 0
        else:
            least, most = (least, most) if weight > 0 else (most, least)
            least, most = -(-least // weight), most // weight
        self.least[card.id] = max(self.least[card.id], least)
        self.most[card.id] = min(self.most[card.id], most)

    def _share_among_namesakes(self, cards: Iterable[Card]) -> None:
        named = defaultdict(list)
        for card in cards:
            named[name_key(card.name)].append(card)
        for alike in (alike for alike in named.values() if alike[1:] and self._book.limits.by_name):
            most = min(self.most[card.id] for card in alike)
            self.all.append(Demand(f"Copies of {alike[0].name}", 0, most, {card.id: 1 for card in alike}))


class Draft:
    """A deck being built, and how it stands against each demand."""

    def __init__(self, demands: Demands) -> None:
        self.demands = demands
        self.counts: dict[str, int] = {}
        self.figures = [0] * len(demands.all)
        self._seen: dict[int, dict[str, int]] = defaultdict(dict)

    def change(self, card: str, copies: int) -> None:
        _count(self.counts, card, copies)
        for place in self.demands.on[card]:
            demand = self.demands.all[place]
            if demand.values is None:
                self.figures[place] += copies * demand.weights[card]
            else:
                for value in demand.values[card]:
                    _count(self._seen[place], value, copies)
                self.figures[place] = len(self._seen[place])

    def add(self, card: str, wanted: int) -> int:
        """As many of these copies as pass no upper limit."""
        demands, held = self.demands, self.counts.get(card, 0)
        fewest = max(1, demands.least[card] - held)
        for copies in range(min(max(wanted, fewest), demands.most[card] - held), fewest - 1, -1):
            self.change(card, copies)
            if all(self.figures[place] <= demands.all[place].most for place in demands.on[card]):
                return copies
            self.change(card, -copies)
        return 0

    def allows(self, card: str, change: int) -> bool:
        """Whether the card's own limits let its count change so."""
        copies = self.counts.get(card, 0) + change
        return not copies or self.demands.least[card] <= copies <= self.demands.most[card]

    def shortfalls(self) -> list[int]:
        """How far each demand is from being met."""
        pairs = zip(self.demands.all, self.figures, strict=True)
        return [max(0, demand.least - figure, figure - demand.most) for demand, figure in pairs]


def _count(counts: dict[str, int], key: str, change: int) -> None:
    counts[key] = counts.get(key, 0) + change
    if not counts[key]:
        del counts[key]
