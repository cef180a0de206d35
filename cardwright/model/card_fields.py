"""Which fields a card may have, and a pydantic model of each type that judges their values."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NotRequired

import pydantic
from typing_extensions import TypedDict

from cardwright.model.card import FieldValue
from cardwright.model.definition import GameDefinition
from cardwright.model.spelling import word_key

COMMON_FIELDS: dict[str, tuple[str, ...]] = {
    "name": ("title", "card name", "card", "card title"),
    "type": ("card type",),
    "id": ("card id",),
    "tags": ("tag", "subtype", "subtypes", "troop type", "troop types"),
    "abilities": ("ability", "text", "rules text", "card text", "ability text", "rules"),
    "flavor": ("flavour", "flavor text", "flavour text"),
    "art": ("image", "picture", "artwork"),
    "artist": ("illustrator",),
    "copies": ("qty", "count", "@count", "quantity"),
    "draft": (),
    "allow": (),
    "notes": ("note",),
    "extra": (),
}
"""What any card may have, with the other names for each."""

FORMAT = 2
"""The newest `format` of a project."""
ADDED_FIELDS = {"art_focus": 2, "back": 2, "token": 2}
"""What any card may also have, with the `format` that brought it. Each is an attribute of `Card`.

Projects are older than these names. So a game's own field of such a name keeps its meaning, and a sheet's
column stays private until the project states that format.
"""
_FIRST_ENGINES = (None, "gow", "idc")
"""Only their projects can be of format 1."""


def added_fields(definition: GameDefinition, project_format: int = FORMAT) -> tuple[str, ...]:
    """Those of `ADDED_FIELDS` that this game's cards have, or a sheet of an older format."""
    names = (name for key, f in definition.fields.items() for name in (key, f.label, *f.aliases))
    taken = set(map(word_key, names))
    newest = project_format if definition.engine in _FIRST_ENGINES else FORMAT
    return tuple(key for key, since in ADDED_FIELDS.items() if since <= newest and word_key(key) not in taken)


def common_fields(definition: GameDefinition, project_format: int = FORMAT) -> dict[str, tuple[str, ...]]:
    return COMMON_FIELDS | dict.fromkeys(added_fields(definition, project_format), ())


def field_spellings(definition: GameDefinition, project_format: int = FORMAT) -> dict[str, tuple[str, ...]]:
    own = {key: (field.label, *field.aliases) for key, field in definition.fields.items()}
    return common_fields(definition, project_format) | own


def type_spellings(definition: GameDefinition) -> dict[str, tuple[str, ...]]:
    """The types that a designer's card may have."""
    types = definition.types.items()
    return {key: kind.spellings for key, kind in types if not kind.built_in}


class TypeModel:
    """The game's own fields on one type of card."""

    def __init__(self, definition: GameDefinition, card_type: str) -> None:
        kind = definition.types[card_type]
        self.keys = tuple(key for key in definition.fields if key in kind.fields)
        blanks: dict[str, FieldValue] = {"list": (), "flag": False}
        self.defaults = {
            key: blanks[definition.fields[key].kind]
            for key in kind.optional
            if definition.fields[key].kind in blanks
        } | kind.defaults
        shape: dict[str, Any] = {key: _annotation(definition, key) for key in self.keys}
        shape |= {key: NotRequired[shape[key]] for key in kind.optional}
        model = TypedDict("Fields", shape)  # type: ignore[misc]
        config = pydantic.ConfigDict(strict=True, extra="forbid")
        self._adapter = pydantic.TypeAdapter(pydantic.with_config(config)(model))

    def faults(self, values: Mapping[str, FieldValue]) -> dict[str, str]:
        """Each faulty key, with `missing`, `extra_forbidden` or another of pydantic's error types."""
        try:
            self._adapter.validate_python(values)
        except pydantic.ValidationError as error:
            return {str(fault["loc"][0]): fault["type"] for fault in error.errors()}
        return {}

    def filled(self, values: Mapping[str, FieldValue]) -> dict[str, FieldValue]:
        """`values` and the defaults, in the definition's order."""
        merged = {**self.defaults, **values}
        return {key: merged[key] for key in self.keys if key in merged}


def _annotation(definition: GameDefinition, key: str) -> Any:
    field = definition.fields[key]
    number = Annotated[int, pydantic.Field(ge=field.min, le=field.max)]
    values = tuple(definition.values_of(key))
    word: Any = Literal[values] if values else str
    return {
        "number": number,
        "number or text": int | str,
        "text": str,
        "choice": word,
        "list": tuple[word, ...],
        "flag": bool,
    }[field.kind]
