"""The cards that a limit's key names: a zone, a group, a card type, a flag, or a fixed value."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from cardwright.model.card import Card
from cardwright.model.definition import GameDefinition


@dataclass(frozen=True, slots=True)
class Selector:
    label: str
    """For a count of them: "Skull Gems"."""
    one: str
    """For one of them: "Skull Gem"."""
    fits: Callable[[Card], bool]
    aliases: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    """Set if it picks by these alone."""
    zones: tuple[str, ...] = ()
    """Set if a count of them takes in only these."""


def selectors(definition: GameDefinition) -> dict[str, Selector]:
    """By key. Where two things share a name, a type comes before a zone, a group or a value."""
    found: dict[str, Selector] = {}
    for key, selector in _all(definition):
        found.setdefault(key, selector)
    return found


def selector_spellings(definition: GameDefinition) -> dict[str, tuple[str, ...]]:
    return {key: (found.label, found.one, *found.aliases) for key, found in selectors(definition).items()}


def _all(definition: GameDefinition) -> Iterator[tuple[str, Selector]]:
    for key, kind in definition.types.items():
        yield key, Selector(kind.plural_label, kind.label, _of_types((key,)), kind.spellings, (key,))
    for key, zone in definition.zones.items():
        types = tuple(kind for kind in definition.types if key in definition.zones_of(kind))
        label, one = f"cards in the {zone.label}", f"card in the {zone.label}"
        yield key, Selector(label, one, _of_types(types), (zone.label, *zone.headings), zones=(key,))
    for key, group in definition.groups.items():
        types = group.types or tuple(definition.types)
        yield key, Selector(group.label, group.label, _of_types(types), types=types)
    for key, field in definition.fields.items():
        if field.kind == "flag":
            yield key, Selector(f"{field.label} cards", f"{field.label} card", _with_value(key, True))
        for term, value in zip(definition.terms_of(key), definition.values_of(key), strict=False):
            yield (
                term.key,
                Selector(f"{term.name} cards", f"{term.name} card", _with_value(key, value), term.forms),
            )
    for term in definition.vocabulary.tags:
        yield term.key, Selector(f"{term.name} cards", f"{term.name} card", _with_tag(term.name), term.forms)


def _of_types(types: tuple[str, ...]) -> Callable[[Card], bool]:
    return lambda card: card.type in types


def _with_tag(tag: str) -> Callable[[Card], bool]:
    return lambda card: tag in card.tags


def _with_value(key: str, value: str | bool) -> Callable[[Card], bool]:
    def fits(card: Card) -> bool:
        held = card.fields.get(key)
        return value in held if isinstance(held, tuple) else held == value

    return fits
