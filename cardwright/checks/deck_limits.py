"""A deck against each rule of its game and format."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from cardwright.checks.deck_breaches import Figure, breach, crowded
from cardwright.diagnostics import Diagnostic
from cardwright.model import where as wheres
from cardwright.model.card import Card
from cardwright.model.deck import Verdict
from cardwright.model.definition import GameDefinition
from cardwright.model.limits import Bound, Range, Reading
from cardwright.model.rulebook import Rule, Rulebook, distinct_values
from cardwright.model.spelling import name_key
from cardwright.sources.deck_list import DeckLine, DeckList

_SHARED_NAME = "if they count as one, set `limits: {by_name: true}`; if not, put this in `lint.ignore`"


@dataclass(frozen=True, slots=True)
class _Standing:
    rule: Rule
    figures: Sequence[Figure]
    """One, or one for each card."""
    unclear: Mapping[str, Sequence[Card]]
    """The zones that it reads and that don't hold just one card, with what they hold."""

    @property
    def is_blind(self) -> bool:
        """It has several cards to read, where it needs one."""
        return any(self.unclear.values())

    @property
    def verdict(self) -> Verdict:
        rule = self.rule
        worst = min(self.figures, key=lambda figure: (figure.slack, -figure.value), default=None)
        least, most = (worst.least, worst.most) if worst else (rule.min, rule.max)
        allowed = Range(
            min=least if isinstance(least, int) else 0, max=most if isinstance(most, int) else None
        )
        ok = not self.is_blind and (worst is None or worst.slack >= 0)
        return Verdict(rule.code, rule.label, worst.value if worst else 0, allowed, ok)


class DeckLimits:
    def __init__(self, definition: GameDefinition) -> None:
        self.definition = definition
        self._books: dict[str | None, Rulebook] = {}

    def book(self, format: str | None = None) -> Rulebook:
        if format not in self._books:
            self._books[format] = Rulebook(self.definition, format)
        return self._books[format]

    def most_copies(self, card: Card, format: str | None = None) -> int | None:
        return self.book(format).most_copies(card)

    def judge(self, deck: DeckList) -> tuple[list[Verdict], list[Diagnostic]]:
        book = self.book(deck.format)
        by_name = book.limits.by_name
        standings = [_standing(rule, book, deck.lines, by_name) for rule in book.rules]
        faults = [fault for standing in standings for fault in _faults(standing, standings, deck, book)]
        if self.definition.repeated_names and not by_name:
            faults += _namesakes(standings, deck, book)
        return [s.verdict for s in standings if s.figures or not s.rule.names_a_card], faults


def _standing(rule: Rule, book: Rulebook, lines: Sequence[DeckLine], by_name: bool) -> _Standing:
    held = {
        zone: list({line.card.id: line.card for line in lines if line.zone == zone}.values())
        for zone in rule.reads
    }
    leaders = {zone: cards[0] for zone, cards in held.items() if len(cards) == 1}
    tightest = _tightest(lines, book) if by_name and rule.code == "copy-limit" else None
    taken = [x for x in lines if rule.takes(tightest[name_key(x.card.name)] if tightest else x.card, x.zone)]
    if rule.where:
        fits = wheres.matcher(wheres.resolved(rule.where, leaders, book.definition), book.definition)
        taken = [line for line in taken if fits(line.card)]
    groups: dict[str, list[DeckLine]] = {} if rule.each else {"": taken}
    for line in taken if rule.each else ():
        groups.setdefault(name_key(line.card.name) if by_name else line.card.id, []).append(line)
    figures = [
        Figure(
            group,
            _measured(rule, group, book),
            max(_numbers(rule.min, group, leaders, book), default=None),
            min(_numbers(rule.max, group, leaders, book), default=None),
            leaders,
        )
        for group in groups.values()
    ]
    return _Standing(rule, figures, {zone: cards for zone, cards in held.items() if zone not in leaders})


def _tightest(lines: Sequence[DeckLine], book: Rulebook) -> dict[str, Card]:
    """For each name, the card whose copy limit holds for all that share it."""
    cards = sorted((line.card for line in lines), key=book.strictness, reverse=True)
    return {name_key(card.name): card for card in cards}


def _measured(rule: Rule, lines: Sequence[DeckLine], book: Rulebook) -> int:
    if rule.measure == "distinct":
        return len({value for line in lines for value in distinct_values(line.card, rule.key)})
    return sum(line.count * book.weight(rule, line.card) for line in lines)


def _numbers(
    bound: Bound, lines: Sequence[DeckLine], leaders: Mapping[str, Card], book: Rulebook
) -> list[int]:
    """What a bound comes to: nothing if it is missing, and several numbers for cards that count as one."""
    if not isinstance(bound, Reading):
        return [] if bound is None else [bound]
    cards = [leaders.get(bound.of)] if bound.of else [line.card for line in lines]
    numbers = (wheres.amount(card, bound.field, book.definition) for card in cards if card)
    return [number for number in numbers if number is not None]


def _faults(
    standing: _Standing, standings: Sequence[_Standing], deck: DeckList, book: Rulebook
) -> Iterator[Diagnostic]:
    """Less those that only say again what another fault has said."""
    rule, definition = standing.rule, book.definition
    if any(_is_reported(zone, standings, deck, definition) for zone in standing.unclear):
        return
    if standing.is_blind:
        yield from (crowded(rule, zone, deck, definition) for zone, held in standing.unclear.items() if held)
        return
    unsure = deck.unread + sum(line.count for line in deck.lines if not line.card.type)
    over_limit = [f for s in standings if s.rule.code == "copy-limit" for f in s.figures if f.slack < 0]
    for figure in (figure for figure in standing.figures if figure.slack < 0):
        if figure.is_short:
            explained = unsure >= (-figure.slack if rule.measure == "count" else 1)
        else:
            cards = {line.card.id for line in figure.lines}
            explained = rule.code in ("deck-size", "deck-quota") and any(
                cards == {line.card.id for line in other.lines} for other in over_limit if len(cards) == 1
            )
        yield from () if explained else breach(rule, figure, deck, book)


def _is_reported(
    zone: str, standings: Sequence[_Standing], deck: DeckList, definition: GameDefinition
) -> bool:
    """Whether another fault says that a zone lacks its one card, or has more."""
    if deck.unread and not any(line.zone == zone for line in deck.lines):
        return True
    return any(
        not s.unclear and not s.verdict.ok and counts_zone(s.rule, zone, definition) for s in standings
    )


def counts_zone(rule: Rule, zone: str, definition: GameDefinition) -> bool:
    """Whether a rule counts the cards of this zone, by the zone or by their type."""
    if rule.each or rule.measure != "count" or rule.reads:
        return False
    types = rule.selector.types
    return rule.zones == (zone,) or (bool(types) and all(definition.zone_of(kind) == zone for kind in types))


def _namesakes(standings: Sequence[_Standing], deck: DeckList, book: Rulebook) -> Iterator[Diagnostic]:
    """A warning for the cards of one name that are too many only together."""
    each = [standing for standing in standings if standing.rule.each]
    over = {name_key(f.lines[0].card.name) for s in each for f in s.figures if f.slack < 0}
    for rule in (standing.rule for standing in each if not standing.unclear):
        for figure in _standing(rule, book, deck.lines, by_name=True).figures:
            if figure.slack < 0 and name_key(figure.lines[0].card.name) not in over:
                found = breach(rule, figure, deck, book)
                yield from (replace(fault, severity="warning", help=_SHARED_NAME) for fault in found)
