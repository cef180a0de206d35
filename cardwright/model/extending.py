"""A game that extends a built-in one: how the two are joined, and what must stay as it was."""

from collections.abc import Iterator
from typing import Any

from cardwright.model.definition import CardType, GameDefinition
from cardwright.model.spelling import word_key
from cardwright.model.vocabulary import OPEN_LISTS, Vocabulary


def extended(base: Any, changes: Any) -> Any:
    """Mappings are merged, lists gain the entries with new names, and any other value is replaced."""
    if isinstance(base, dict) and isinstance(changes, dict):
        return base | {key: extended(base.get(key), value) for key, value in changes.items()}
    if isinstance(base, list) and isinstance(changes, list):
        known = {_name(entry) for entry in base}
        return base + [entry for entry in changes if _name(entry) not in known]
    return changes


def _name(entry: Any) -> str:
    return word_key(entry["name"] if isinstance(entry, dict) else entry)


def forbidden_changes(base: GameDefinition, game: GameDefinition) -> Iterator[tuple[str, ...]]:
    """The path of each part that the language or the engine relies on, and that `game` has changed."""
    for part in ("engine", "cards", "zones", "switches", "repeated_names"):
        if getattr(game, part) != getattr(base, part):
            yield (part,)
    for kind in Vocabulary.model_fields:
        if kind not in OPEN_LISTS and getattr(game.vocabulary, kind) != getattr(base.vocabulary, kind):
            yield "vocabulary", kind
    yield from (("fields", key) for key, field in base.fields.items() if game.fields[key] != field)
    for key, card_type in game.types.items():
        if _without_additions(card_type, base) != base.types.get(key):
            yield "types", key


def _without_additions(card_type: CardType, base: GameDefinition) -> CardType:
    kept = {
        "required": tuple(key for key in card_type.required if key in base.fields),
        "optional": tuple(key for key in card_type.optional if key in base.fields),
        "defaults": {key: value for key, value in card_type.defaults.items() if key in base.fields},
    }
    return card_type.model_copy(update=kept)
