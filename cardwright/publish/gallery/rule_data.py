"""The deck rules as data that a page can evaluate knowing nothing of fields or of `where`.

Whatever depends on one card alone is worked out here, by the code that `check` runs. The page is left to
look up, add and compare. `templates/gallery/builder/data.js` describes the form.
"""

import json
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import product
from typing import Any

from cardwright.checks.deck_limits import counts_zone
from cardwright.model import where as wheres
from cardwright.model.card import Card
from cardwright.model.definition import GameDefinition
from cardwright.model.limits import Bound, Reading
from cardwright.model.rulebook import Rule, Rulebook, distinct_values
from cardwright.model.spelling import name_key, word_key

Data = dict[str, Any]
_NO_CARD = -1


def _choice(picked: Sequence[bool]) -> Data:
    """The places that are true, told by the shorter of two lists."""
    most = 2 * sum(picked) > len(picked)
    return {"all": most, "but": [at for at, is_picked in enumerate(picked) if is_picked != most]}


def _classes(cards: Sequence[Card], look: Callable[[Card], Hashable]) -> tuple[list[int], list[Card]]:
    """A number for each card, the same for those that look alike; and a card of each number."""
    numbers: dict[Hashable, tuple[int, Card]] = {}
    column = [numbers.setdefault(look(card), (len(numbers), card))[0] for card in cards]
    return column, [card for _, card in numbers.values()]


class RuleData:
    def __init__(self, definition: GameDefinition, cards: Sequence[Card]) -> None:
        self._definition, self._cards = definition, cards
        self._columns: dict[str, int] = {}

    def to_json(self) -> Data:
        books = [self._book(key) for key in (None, *self._definition.formats)]
        return {"books": books, "columns": [json.loads(column) for column in self._columns]}

    def _column(self, cells: Iterable[object]) -> int:
        """Where to find something of every card. Rules and formats share those that are the same."""
        return self._columns.setdefault(json.dumps(list(cells)), len(self._columns))

    def _book(self, key: str | None) -> Data:
        book, by_name = Rulebook(self._definition, key), None
        if book.limits.by_name:
            ranks = {card.id: at for at, card in enumerate(sorted(self._cards, key=book.strictness))}
            by_name = {
                "names": self._column(_classes(self._cards, lambda card: name_key(card.name))[0]),
                "strictness": self._column(ranks[card.id] for card in self._cards),
            }
        rules = [self._rule(rule, book) for rule in book.rules]
        return {
            "key": key,
            "label": book.format.label if book.format else "",
            "byName": by_name,
            "rules": rules,
        }

    def _rule(self, rule: Rule, book: Rulebook) -> Data:
        zones = self._definition.zones
        return {
            "code": rule.code,
            "label": rule.label,
            "noun": [rule.selector.one, rule.selector.label],
            "cards": _choice([rule.selector.fits(card) for card in self._cards]),
            "zones": rule.zones,
            "fills": next((zone for zone in zones if counts_zone(rule, zone, self._definition)), None),
            "reads": rule.reads,
            "tests": [self._test({key: test}) for key, test in rule.where.items()],
            "measure": rule.measure,
            "column": self._measured(rule, book),
            "each": rule.each,
            "namesACard": rule.names_a_card,
            "min": self._bound(rule.min),
            "max": self._bound(rule.max),
        }

    def _measured(self, rule: Rule, book: Rulebook) -> int | None:
        if rule.measure == "distinct":
            spelt: dict[str, str] = {}
            held = (distinct_values(card, rule.key).items() for card in self._cards)
            return self._column([spelt.setdefault(*value) for value in values] for values in held)
        return self._column(book.weight(rule, card) for card in self._cards) if rule.key else None

    def _bound(self, bound: Bound) -> Data | int | None:
        if not isinstance(bound, Reading):
            return bound
        numbers = (wheres.amount(card, bound.field, self._definition) for card in self._cards)
        return {"of": bound.of, "column": self._column(numbers)}

    def _test(self, where: wheres.Where) -> Data:
        """A test of one field, tried on a card of each class against each class of card that it may read."""
        definition, (written,) = self._definition, where
        key = wheres.card_keys(definition)[word_key(written)]
        column, tested = _classes(self._cards, lambda card: wheres.held(card, key))
        fields: dict[str, list[str]] = {}
        for _, reading in wheres.readings(where):
            fields.setdefault(reading["of"], []).append(reading["field"])
        leaders = {zone: self._leaders(zone, keys) for zone, keys in fields.items()}
        passes = {}
        for read in product(*([(_NO_CARD, None), *enumerate(cards)] for _, cards in leaders.values())):
            cards = {zone: card for zone, (_, card) in zip(leaders, read, strict=True) if card}
            fits = wheres.matcher(wheres.resolved(where, cards, definition), definition)
            passes[",".join(str(number) for number, _ in read)] = _choice(list(map(fits, tested)))
        reads = [[zone, self._column(classes)] for zone, (classes, _) in leaders.items()]
        return {"column": self._column(column), "reads": reads, "passes": passes}

    def _leaders(self, zone: str, keys: Sequence[str]) -> tuple[list[int], list[Card]]:
        def look(card: Card) -> Hashable:
            is_possible = zone in self._definition.zones_of(card.type)
            return tuple(wheres.held(card, key) for key in keys) if is_possible else None

        return _classes(self._cards, look)
