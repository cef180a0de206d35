"""A game that extends a built-in one: how the two are joined, and what must stay as it was."""

from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from cardwright.model.definition import CardType, GameDefinition
from cardwright.model.spelling import word_key
from cardwright.model.vocabulary import OPEN_LISTS, Vocabulary

_ADAPTED = {"fields": ("label", "short", "tints", "max"), "types": ("label", "plural")}


def extended(base: Any, changes: Any) -> Any:
    """Mappings are merged, lists gain the entries with new names, and any other value is replaced."""
    if isinstance(base, dict) and isinstance(changes, dict):
        return base | {key: extended(base.get(key), value) for key, value in changes.items()}
    if isinstance(base, list) and isinstance(changes, list):
        known = {entry_name(entry) for entry in base}
        return base + [entry for entry in changes if entry_name(entry) not in known]
    return changes


def adapted(base: GameDefinition, changes: dict[str, Any], field_key: Callable[[str], str]) -> GameDefinition:
    """An adaptable game with the names and choices that `changes` gives its fields and types.

    A copy limit goes with the value that it was for.
    """
    data = base.to_json()
    for section, parts in _ADAPTED.items():
        for key in changes.get(section, {}).keys() & data[section].keys():
            old, new = data[section][key], changes[section][key]
            old |= {part: new[part] for part in parts if part in new}
            old["aliases"] = extended(old["aliases"], new.get("aliases", []))
            if section == "types":
                _require(old, map(field_key, new.get("required", ())))
            if old.get("values") and new.get("values"):
                for gone in {*map(entry_name, old["values"])} - {*map(entry_name, new["values"])}:
                    data["limits"]["copies"].pop(gone, None)
                old["values"] = new["values"]
    return GameDefinition.model_validate(data)


def _require(kind: dict[str, Any], keys: Iterable[str]) -> None:
    """What is optional on a type may be made required."""
    for key in keys:
        if key in kind["optional"]:
            kind["optional"].remove(key)
            kind["required"].append(key)


def reworded(game: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """`game` with what `changes` says of its existing words and cards, where no rule rests on that."""

    def edit(entries: list[dict[str, Any]], given: list[Any], words: str, takes_forms: bool = False) -> None:
        edits = {entry_name(entry): entry for entry in reversed(given) if isinstance(entry, dict)}
        for entry in entries:
            new = edits.get(entry_name(entry), {})
            entry[words] = new.get(words, entry[words])
            if takes_forms:
                entry["forms"] = list(dict.fromkeys([*entry["forms"], *new.get("forms", ())]))

    game = deepcopy(game)
    for kind, terms in changes.get("vocabulary", {}).items():
        if kind != "words":
            edit(game["vocabulary"][kind], terms, "reminder", takes_forms=kind in OPEN_LISTS)
    for key, field in changes.get("fields", {}).items():
        edit(game["fields"][key]["values"], field.get("values", []), "reminder")
    edit(game["cards"], changes.get("cards", []), "text")
    return game


def entry_name(entry: Any) -> str:
    return word_key(entry["name"] if isinstance(entry, dict) else entry)


def forbidden_changes(base: GameDefinition, game: GameDefinition) -> Iterator[tuple[str, ...]]:
    """The path of each part that the language or the engine relies on, and that `game` has changed."""
    for part in ("engine", "adaptable", "cards", "repeated_names"):
        if getattr(game, part) != getattr(base, part):
            yield (part,)
    for name, switch in game.switches.items():
        known = base.switches.get(name)
        if known is None or replace(switch, default=known.default, about=known.about) != known:
            yield "switches", name
    # A further zone may only set cards aside, as a sideboard does.
    added = [zone for key, zone in game.zones.items() if key not in base.zones]
    if (
        any(game.zones[key] != zone for key, zone in base.zones.items())
        or any(zone.drawn or zone.pays_for for zone in added)
        or any(game.zone_of(kind) != base.zone_of(kind) for kind in base.types)
    ):
        yield ("zones",)
    for kind in Vocabulary.model_fields:
        is_open = kind in (*OPEN_LISTS, "words") or (base.adaptable and kind == "terms")
        if not is_open and getattr(game.vocabulary, kind) != getattr(base.vocabulary, kind):
            yield "vocabulary", kind
    yield from (("fields", key) for key, field in base.fields.items() if game.fields[key] != field)
    for key, card_type in game.types.items():
        is_added = base.adaptable and key not in base.types
        if not is_added and _without_additions(card_type, base) != base.types.get(key):
            yield "types", key


def _without_additions(card_type: CardType, base: GameDefinition) -> CardType:
    kept = {
        "required": tuple(key for key in card_type.required if key in base.fields),
        "optional": tuple(key for key in card_type.optional if key in base.fields),
        "defaults": {key: value for key, value in card_type.defaults.items() if key in base.fields},
    }
    return card_type.model_copy(update=kept)
