"""How a broken rule is told: by how much, and which cards count."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from cardwright.diagnostics import Diagnostic, Place
from cardwright.diagnostics.wording import a, counted, listed, quoted
from cardwright.model import where as wheres
from cardwright.model.card import Card
from cardwright.model.definition import GameDefinition
from cardwright.model.limits import Range, Reading
from cardwright.model.rulebook import Rule, Rulebook, distinct_values
from cardwright.sources.deck_list import DeckLine, DeckList

_MOST_NAMED = 30


@dataclass(frozen=True, slots=True)
class Figure:
    """What a rule makes of some lines, with its bounds as they stand in this deck."""

    lines: Sequence[DeckLine]
    value: int
    least: int | None
    most: int | None
    leaders: Mapping[str, Card]
    """The card that was read in each zone."""

    @property
    def is_short(self) -> bool:
        return self.least is not None and self.value < self.least

    @property
    def slack(self) -> float:
        """How far it is inside its bounds. Below 0, how far outside."""
        above = math.inf if self.least is None else self.value - self.least
        return (
            above if self.is_short else min(above, math.inf if self.most is None else self.most - self.value)
        )


def breach(rule: Rule, figure: Figure, deck: DeckList, book: Rulebook) -> Iterator[Diagnostic]:
    if rule.code == "not-in-format":
        yield from _outsiders(rule, figure)
    elif rule.code == "copy-limit":
        yield _too_many_copies(rule, figure, deck, book)
    elif rule.code == "deck-rule":
        yield _broken_rule(rule, figure, deck, book)
    else:
        yield _wrong_number(rule, figure, deck, book)


def crowded(rule: Rule, zone: str, deck: DeckList, definition: GameDefinition) -> Diagnostic:
    lines = list({line.card.id: line for line in deck.lines if line.zone == zone}.values())
    names = listed((line.card.name for line in lines), "and")
    reads = f"reads the one card in the {definition.zones[zone].label}"
    message = f"the rule {quoted(rule.label)} {reads}, and this deck has {len(lines)} there: {names}"
    return Diagnostic(rule.code, message, "keep one of them", lines[1].place)


def _place(rule: Rule, figure: Figure, deck: DeckList, book: Rulebook) -> Place:
    """The line that goes over, or else the last that counts."""
    total, values = 0, set[str]()
    for line in figure.lines if figure.most is not None and not figure.is_short else ():
        if rule.measure == "distinct":
            values.update(distinct_values(line.card, rule.key))
        total = (
            len(values) if rule.measure == "distinct" else total + line.count * book.weight(rule, line.card)
        )
        if total > (figure.most or 0):
            return line.place
    return figure.lines[-1].place if figure.lines else Place(deck.file)


def _remedy(figure: Figure) -> str:
    return f"{'add' if figure.is_short else 'take out'} {-int(figure.slack):,}"


def _wrong_number(rule: Rule, figure: Figure, deck: DeckList, book: Rulebook) -> Diagnostic:
    selector = rule.selector
    has = counted(figure.value, selector.one, selector.label) if figure.value else f"no {selector.label}"
    message = f"this deck has {has}, and must have {Range(min=figure.least or 0, max=figure.most)}"
    names = list(dict.fromkeys(line.card.name for line in figure.lines))
    among = f" of {listed(names, 'and')}" if 1 < len(names) <= 4 and not figure.is_short else ""
    return Diagnostic(rule.code, message, _remedy(figure) + among, _place(rule, figure, deck, book))


def _one_card(figure: Figure) -> str:
    name, different = figure.lines[0].card.name, len({line.card.id for line in figure.lines})
    return f'{different} cards named "{name}"' if different > 1 else f'"{name}"'


def _other_lines(figure: Figure, place: Place) -> tuple[tuple[str, Place], ...]:
    return tuple((f"{line.count} more here", line.place) for line in figure.lines[:5] if line.place != place)


def _too_many_copies(rule: Rule, figure: Figure, deck: DeckList, book: Rulebook) -> Diagnostic:
    has = f"{counted(figure.value, 'copy', 'copies')} of {_one_card(figure)}"
    limited = "it" if rule.names_a_card else a(rule.selector.one)
    within = f" in {book.format.label}" if book.format else ""
    message = f"this deck has {has}, and {limited} is limited to {figure.most}{within}"
    place, name = _place(rule, figure, deck, book), figure.lines[0].card.name
    return Diagnostic(
        rule.code, message, _remedy(figure), place, card=name, related=_other_lines(figure, place)
    )


def _outsiders(rule: Rule, figure: Figure) -> Iterator[Diagnostic]:
    for line in {line.card.id: line for line in reversed(figure.lines)}.values():
        name = line.card.name
        message = f'"{name}" is {rule.selector.one}'
        yield Diagnostic(rule.code, message, "take it out, or choose another format", line.place, card=name)


def _broken_rule(rule: Rule, figure: Figure, deck: DeckList, book: Rulebook) -> Diagnostic:
    definition = book.definition
    field = definition.fields[rule.key].label if rule.key in definition.fields else rule.key
    if rule.measure == "sum":
        has = f"{figure.value:,} {field}" + (f" from {_one_card(figure)}" if rule.each else "")
        help = f"{_remedy(figure)} {field}"
    elif rule.measure == "distinct":
        has = f"{counted(figure.value, 'value')} of {field}" + (f" on {_one_card(figure)}" * rule.each)
        help = f"{_remedy(figure)} of the values" if not figure.is_short else f"{_remedy(figure)} more"
    else:
        copies = f"{counted(figure.value, 'copy', 'copies')} of {_one_card(figure)}" if rule.each else ""
        has, help = copies or f"{counted(figure.value, 'card')} that it counts", _remedy(figure)
    cards = "" if rule.each else listed(_contributions(rule, figure, book), "and", _MOST_NAMED)
    message = f"{quoted(rule.label)} {_asks(rule, figure, definition)}, and this deck has {has}"
    place = _place(rule, figure, deck, book)
    return Diagnostic(
        rule.code,
        f"the rule {message}" + (f": {cards}" if cards else ""),
        help,
        place,
        card=figure.lines[0].card.name if rule.each else None,
        related=_other_lines(figure, place) if rule.each else (),
    )


def _asks(rule: Rule, figure: Figure, definition: GameDefinition) -> str:
    """The bound that is broken, and the card that set it or that picked the cards."""
    bound, number = (rule.min, figure.least) if figure.is_short else (rule.max, figure.most)
    asks = f"needs at least {number:,}" if figure.is_short else f"allows at most {number:,}"
    asks = asks if number or figure.is_short or rule.measure != "count" else "allows none"
    zones = [reading["of"] for _, reading in wheres.readings(rule.where)]
    zones += [bound.of] if isinstance(bound, Reading) and bound.of else []
    with_ = [
        figure.leaders[zone].name if zone in figure.leaders else f"no {definition.zones[zone].label}"
        for zone in dict.fromkeys(zones)
    ]
    return f"{asks} with {listed(with_, 'and')}" if with_ else asks


def _contributions(rule: Rule, figure: Figure, book: Rulebook) -> list[str]:
    """The cards that count, the weightiest first; or the values, with the cards of each."""
    copies: Counter[str] = Counter()
    shares: Counter[str] = Counter()
    holders: dict[str, dict[str, None]] = {}
    for line in figure.lines:
        copies[line.card.name] += line.count
        shares[line.card.name] += line.count * book.weight(rule, line.card)
        for value in distinct_values(line.card, rule.key).values() if rule.measure == "distinct" else ():
            holders.setdefault(value, {})[line.card.name] = None
    if rule.measure == "distinct":
        return [f"{value} ({listed(names, 'and', 4)})" for value, names in holders.items()]
    return [
        f"{copies[name]} {name}" + (f" ({share:,})" if rule.measure == "sum" else "")
        for name, share in shares.most_common()
        if share
    ]
