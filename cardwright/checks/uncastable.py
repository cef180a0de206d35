"""Cards whose abilities nothing in their deck can pay for."""

from collections.abc import Iterator, Mapping

from cardwright.checks.compiled import CompiledCard
from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import listed
from cardwright.effects.abilities import Spell, Trait, parts_of
from cardwright.model.card import Card
from cardwright.model.definition import GameDefinition
from cardwright.sources.deck_list import DeckList


def prices(compiled: CompiledCard) -> list[int]:
    """What each of the card's Spells costs and each of its Traits needs."""
    parts = (part for ability in compiled.abilities if ability.effect for part in parts_of(ability.effect))
    prefixes = [getattr(part, "prefix", None) for part in parts]
    return [p.cost if isinstance(p, Spell) else p.threshold for p in prefixes if isinstance(p, Spell | Trait)]


def uncastable(
    deck: DeckList, definition: GameDefinition, cards: Mapping[str, CompiledCard]
) -> Iterator[Diagnostic]:
    if deck.unread:
        return
    for key, zone in definition.zones.items():
        paying = [line.card for line in deck.lines if line.zone == key]
        if zone.pays_for is None or not paying:
            continue
        supplied = {value for card in paying for value in _values(card, zone.pays_for)}
        for line in {line.card.id: line for line in reversed(deck.lines)}.values():
            needed = _values(line.card, zone.pays_for)
            compiled = cards.get(line.card.id)
            if needed and supplied.isdisjoint(needed) and compiled and any(prices(compiled)):
                name = line.card.name
                message = f'"{name}" can\'t use its abilities: the {zone.label} has nothing {listed(needed)}'
                help = f"add {listed(needed)} to the {zone.label}, or take the card out"
                yield Diagnostic("uncastable", message, help, line.place, "warning", name)


def _values(card: Card, key: str) -> tuple[str, ...]:
    values = card.fields.get(key)
    return values if isinstance(values, tuple) else ()
