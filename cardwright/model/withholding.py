"""A game's limits and formats, without the names of the cards that players may not see."""

from collections.abc import Iterable
from typing import Any, TypeVar

from cardwright.model import where as wheres
from cardwright.model.card import Card
from cardwright.model.definition import GameDefinition
from cardwright.model.limits import Format, LimitChanges, Limits
from cardwright.model.rulebook import card_names
from cardwright.model.selectors import selectors
from cardwright.model.spelling import folded

L = TypeVar("L", Limits, LimitChanges)


def naming_only(cards: Iterable[Card], definition: GameDefinition) -> GameDefinition:
    """It judges a deck of these cards as `definition` does."""
    names = {name for card in (*cards, *definition.built_in_cards) for name in card_names(card)}
    kinds = {"default", *selectors(definition)}

    def where(tests: wheres.Where) -> dict[str, Any]:
        hidden = {
            path for path, name in wheres.named_cards(tests, definition).items() if folded(name) not in names
        }
        return wheres.rewritten(tests, lambda path, leaf: [] if path in hidden else leaf)

    def limits(part: L) -> L:
        copies = {key: most for key, most in part.copies.items() if key in kinds or folded(key) in names}
        rules = tuple(rule.model_copy(update={"where": where(rule.where)}) for rule in part.rules)
        return part.model_copy(update={"copies": copies, "rules": rules})

    def format(part: Format) -> Format:
        banned = tuple(name for name in part.banned if folded(name) in names)
        return Format(label=part.label, where=where(part.where), banned=banned, limits=limits(part.limits))

    formats = {key: format(part) for key, part in definition.formats.items()}
    return definition.model_copy(update={"limits": limits(definition.limits), "formats": formats})
