"""Cards back to plain data, with all that was written: what import and export write out."""

from typing import Any

from cardwright.model.card import AbilityText
from cardwright.model.card_fields import ADDED_FIELDS, added_fields
from cardwright.model.definition import GameDefinition
from cardwright.model.spelling import slug
from cardwright.sources.entry import CardEntry

Record = dict[str, Any]


def key_order(definition: GameDefinition) -> tuple[str, ...]:
    stats = definition.with_role("stat", "text", "hidden")
    others = (key for key in definition.fields if key not in stats)
    printed = ("abilities", "flavor", "art", "artist", *added_fields(definition))
    return (
        "name",
        "id",
        "type",
        *others,
        "tags",
        *stats,
        *printed,
        "copies",
        "draft",
        "allow",
        "notes",
        "extra",
    )


def record(entry: CardEntry, definition: GameDefinition) -> Record:
    """Values in their proper spelling, and faulty ones as typed. What the card left out stays out."""
    card = entry.card
    values: Record = {key: value for key, value in card.fields.items() if key in entry.values}
    optional = ("name", "type", "tags", "flavor", "art", "artist", "draft", "allow", "notes", "extra")
    values |= {key: value for key in (*optional, *ADDED_FIELDS) if (value := getattr(card, key))}
    if card.id != slug(card.name) or "id" in entry.values:
        values["id"] = card.id
    if "copies" in entry.values:
        values["copies"] = card.copies
    if card.abilities:
        values["abilities"] = [_ability(ability) for ability in card.abilities]
    if card.type in definition.shown:
        values["type"] = definition.shown[card.type]
    values |= entry.rejected
    return {key: values.pop(key) for key in key_order(definition) if key in values} | values


def with_shown_keys(values: Record, definition: GameDefinition) -> Record:
    """As a card file has it: a field that `words` has renamed is under its new name."""
    shown = {key: name for key, name in definition.shown.items() if key in definition.fields}
    return {shown.get(key, key): value for key, value in values.items()}


def _ability(ability: AbilityText) -> str | Record:
    if not ability.name and not ability.manual:
        return ability.text
    named = {"name": ability.name} if ability.name else {}
    return {**named, "text": ability.text, **({"manual": True} if ability.manual else {})}
