"""Random decks that keep a game's deck rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple, TypeVar

from cardwright.model import where as wheres
from cardwright.model.card import Card
from cardwright.model.rulebook import Rulebook
from cardwright.playtest.balance.demands import NO_LIMIT, Demand, Demands, Draft
from cardwright.playtest.seating import card_list

T = TypeVar("T")

PLAYSET = 3
"""Cards go in so many at a time: copies tell more than one card does, until they crowd each other."""
_COLORS = 2
_USUAL_SIZE = 30
_TRIES = 40
_REPAIRS = 600


class NoDeck(ValueError):
    """Its message is the name of the rule that most often stood in the way."""


class Built(NamedTuple):
    cards: tuple[str, ...]
    """An id for each copy."""
    leaders: Mapping[str, Card]
    colors: frozenset[object]
    """Those that the deck can pay for, in a game whose decks bring their own means of paying."""


class DeckBuilder:
    def __init__(self, book: Rulebook, cards: Sequence[Card]) -> None:
        definition = book.definition
        self._book = book
        self._built_in = {card.id for card in definition.built_in_cards}
        self._cards = {card.id: card for card in sorted((*cards, *definition.built_in_cards), key=_id)}
        self._zones = {card.id: definition.zone_of(card.type) for card in self._cards.values()}
        read = {zone for rule in book.rules for zone in rule.reads}
        self._leaders: dict[str, list[Card]] = defaultdict(list)
        """The choices for each zone that is settled first."""
        for card_id, zone in self._zones.items():
            if zone in read or not definition.zones[zone].drawn:
                self._leaders[zone].append(self._cards[card_id])
        self._read = sorted(read & self._leaders.keys())
        paying = {key: zone.pays_for for key, zone in definition.zones.items() if zone.pays_for}
        self._payers = [card for card, zone in self._zones.items() if zone in paying]
        self._colors = {
            card.id: [value for key in paying.values() for value in wheres.held(card, key)]
            for card in self._cards.values()
        }
        self._free = [
            c for c, zone in self._zones.items() if zone not in paying and zone not in self._leaders
        ]
        keys = sorted({key for rule in book.rules for key in rule.where})
        self._factions = {c: tuple(wheres.held(self._cards[c], key) for key in keys) for c in self._free}
        self._demands: dict[tuple[str, ...], Demands] = {}

    def places(self) -> dict[str, object]:
        """The same for cards that could take each other's place: their zone, and the exact quotas on them."""
        exact = [
            rule
            for rule in self._book.rules
            if rule.measure == "count" and rule.min and rule.min == rule.max and not (rule.each or rule.where)
        ]
        return {
            card: (zone, *(rule.takes(self._cards[card], zone) for rule in exact))
            for card, zone in self._zones.items()
            if card not in self._built_in
        }

    def deck(self, luck: Random, holding: str | None = None, lacking: str | None = None) -> Built:
        obstacles: Counter[str] = Counter()
        for _ in range(_TRIES):
            leaders = {
                zone: self._cards[holding]
                if holding and self._zones[holding] == zone
                else _pick(luck, [card for card in choices if card.id != lacking] or choices)
                for zone, choices in self._leaders.items()
            }
            try:
                return self._attempt(luck, leaders, holding, lacking)
            except NoDeck as obstacle:
                obstacles[str(obstacle)] += 1
        raise NoDeck(obstacles.most_common(1)[0][0])

    def without(self, deck: Built, card: str, stand_ins: Iterable[str], luck: Random) -> tuple[str, ...]:
        """The deck with a random legal stand-in for each copy; or if it takes none, another deck."""
        cards, zone = list(deck.cards), self._zones[card]
        stand_ins = list(stand_ins)
        for place in (place for place, held in enumerate(deck.cards) if held == card):
            for other in sorted(stand_ins, key=lambda c: (not self._suits(c, deck.colors), luck.random())):
                cards[place] = other
                leaders = {**deck.leaders, zone: self._cards[other]} if zone in deck.leaders else deck.leaders
                if self._is_legal(Counter(cards), leaders, but=card):
                    break
            else:
                return self.deck(luck, lacking=card).cards
        return tuple(cards)

    def _is_legal(self, counts: Mapping[str, int], leaders: Mapping[str, Card], but: str) -> bool:
        draft = Draft(self._demands_of(leaders))
        for card, copies in counts.items():
            draft.change(card, copies)
        return not any(draft.shortfalls()) and all(draft.allows(card, 0) for card in counts if card != but)

    def _demands_of(self, leaders: Mapping[str, Card]) -> Demands:
        key = tuple(leaders[zone].id for zone in self._read)
        if key not in self._demands:
            self._demands[key] = Demands(self._book, list(self._cards.values()), leaders)
        return self._demands[key]

    def _attempt(
        self, luck: Random, leaders: Mapping[str, Card], holding: str | None, lacking: str | None
    ) -> Built:
        draft = Draft(self._demands_of(leaders))
        fixed = dict.fromkeys([*map(_id, leaders.values()), *filter(None, [holding])])
        for card in fixed:
            if not draft.add(card, 1 if self._zones[card] in leaders else PLAYSET):
                is_allowed = draft.allows(card, draft.demands.least[card])
                draft.change(card, 1)
                raise NoDeck(_worst(draft, over=True) if is_allowed else "Copies of one card")
        colors = self._palette(luck, fixed)
        order = self._order(luck, draft.demands, colors, {*fixed, lacking})
        self._fill(draft, order)
        self._pay(draft, colors)
        spare = [c for choices in self._leaders.values() for c in map(_id, choices) if c not in fixed]
        pool = [*order, *(c for c in spare if self._zones[c] not in self._read and c != lacking)]
        _repair(draft, luck, [*pool, *self._payers], fixed)
        return Built(card_list(draft.counts), leaders, colors)

    def _palette(self, luck: Random, fixed: Iterable[str]) -> frozenset[object]:
        """A colour of each card that the deck is built round, and others up to the usual number."""
        colors: set[object] = set()
        for card in fixed:
            if self._colors[card] and colors.isdisjoint(self._colors[card]):
                colors.add(_pick(luck, self._colors[card]))
        wanted = dict.fromkeys(color for card in self._free for color in self._colors[card])
        others = sorted((color for color in wanted if color not in colors), key=lambda _: luck.random())
        return frozenset([*colors, *others[: max(0, _COLORS - len(colors))]])

    def _suits(self, card: str, colors: frozenset[object]) -> bool:
        return not self._colors[card] or not colors.isdisjoint(self._colors[card])

    def _order(
        self, luck: Random, demands: Demands, colors: frozenset[object], barred: set[str | None]
    ) -> list[str]:
        """Shuffled so that each card gets about as many copies in all, with those of other colours last."""
        # Decks lean to one faction or another, or a leader could not be told apart from its faction's cards.
        leaning = {faction: 16 ** luck.random() for faction in dict.fromkeys(self._factions.values())}

        def turn(card: str) -> tuple[bool, float]:
            chances = max(1, len(self._colors[card]))
            weight = leaning[self._factions[card]] / min(PLAYSET, demands.most[card]) / chances
            return self._suits(card, colors), luck.random() ** (1 / weight)

        allowed = (card for card in self._free if card not in barred and demands.most[card] > 0)
        return sorted(allowed, key=turn, reverse=True)

    def _fill(self, draft: Draft, order: Sequence[str]) -> None:
        """Meet the narrowest demands first, since their cards count towards the wider ones too."""
        demands = draft.demands.all
        for place in sorted(range(len(demands)), key=lambda place: len(demands[place].weights)):
            demand = demands[place]
            members = [card for card in order if demand.weights.get(card, 0) > 0]
            own = [card for card in members if card not in self._built_in]
            goal = demand.least if own or not members else _midway(demand)
            if demand.values is None:
                # What else the demand counts, such as a Gem Deck within a total, is still to come.
                goal -= self._payers_due(draft, demand)
                _draw(draft, own or members, goal - draft.figures[place], demand.weights)
        main = [card for card in order if self._zones[card] == self._book.definition.main_zone]
        if not any(d.least > 0 and d.values is None and d.weights.keys() >= set(main) for d in demands):
            missing = _USUAL_SIZE - sum(draft.counts.get(card, 0) for card in main)
            _draw(
                draft, [card for card in main if card not in self._built_in], missing, dict.fromkeys(main, 1)
            )

    def _payers_due(self, draft: Draft, demand: Demand | None = None) -> int:
        payers = set(self._payers)
        if demand and not (payers and payers <= demand.weights.keys()):
            return 0
        return max((d.least for d in draft.demands.all if d.weights.keys() == payers), default=0)

    def _pay(self, draft: Draft, colors: frozenset[object]) -> None:
        """Share the paying cards among the colours, by how many cards need each."""
        needs: Counter[object] = Counter()
        for card, copies in draft.counts.items():
            own = self._colors[card]
            needs.update(dict.fromkeys([color for color in own if color in colors] or own[:1], copies))
        wanted = {payer: sum(needs[color] for color in self._colors[payer]) for payer in self._payers}
        for _ in range(self._payers_due(draft) if wanted else 0):
            # Each needed colour gets one, and then Sainte-Laguë's method takes over.
            def claim(payer: str) -> tuple[bool, float]:
                held = draft.counts.get(payer, 0)
                return bool(wanted[payer]) and not held, wanted[payer] / (2 * held + 1)

            any(draft.add(payer, 1) for payer in sorted(wanted, key=claim, reverse=True))


def _id(card: Card) -> str:
    return card.id


def _pick(luck: Random, options: Sequence[T]) -> T:
    return options[int(luck.random() * len(options))]


def _midway(demand: Demand) -> int:
    """How many to take of cards that the game itself supplies."""
    return demand.least if demand.most == NO_LIMIT else (max(0, demand.least) + demand.most + 1) // 2


def _draw(draft: Draft, cards: Sequence[str], missing: int, weights: Mapping[str, int]) -> None:
    """Add playsets, and go round again if the cards run out first."""
    cards = sorted(cards, key=lambda card: card in draft.counts)
    refused = 0
    for card in islice(cycle(cards), max(0, missing) * len(cards)):
        added = draft.add(card, min(PLAYSET, -(-missing // weights[card])))
        missing, refused = missing - added * weights[card], 0 if added else refused + 1
        if missing <= 0 or refused == len(cards):
            return


def _repair(draft: Draft, luck: Random, pool: Sequence[str], fixed: Iterable[str]) -> None:
    """Add, drop or exchange cards at random, keeping each change that makes nothing worse."""
    # Being a card short must not be the cheap way to get under a budget of points.
    scales = [max([1, *map(abs, demand.weights.values())]) for demand in draft.demands.all]

    def fault() -> float:
        return sum(gap / scale for gap, scale in zip(draft.shortfalls(), scales, strict=True))

    now = fault()
    for _ in range(_REPAIRS if pool else 0):
        if not now:
            break
        held = [card for card in draft.counts if card not in fixed]
        changes = [(_pick(luck, pool), 1), *([(_pick(luck, held), -1)] if held else [])]
        changes = _pick(luck, [changes, changes, changes[:1], changes[1:]])
        if all(draft.allows(card, change) for card, change in changes):
            for card, change in changes:
                draft.change(card, change)
            if (after := fault()) <= now:
                now = after
            else:
                for card, change in changes:
                    draft.change(card, -change)
    if now:
        raise NoDeck(_worst(draft))


def _worst(draft: Draft, over: bool = False) -> str:
    """The narrowest demand that is not met."""
    standing = zip(draft.demands.all, draft.figures, strict=True)
    unmet = (d for d, figure in standing if figure > d.most or (figure < d.least and not over))
    return min(unmet, key=lambda demand: len(demand.weights)).label
