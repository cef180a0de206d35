"""The built-in game that a definition extends, as that definition adapts it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardwright.diagnostics.wording import quoted
from cardwright.model.builtin import as_written
from cardwright.model.definition import GameDefinition
from cardwright.model.extending import adapted
from cardwright.model.renaming import renamed
from cardwright.model.spelling import word_key
from cardwright.sources.keys import Spellings
from cardwright.sources.nodes import Map, Node
from cardwright.sources.schema_reader import SchemaReader
from cardwright.sources.words import read_renames


def without_words(document: Node) -> tuple[Node, list[Node]]:
    """`words` has a reader of its own, which a project's settings share."""
    if not isinstance(document, Map):
        return document, []
    others = [pair for pair in document.pairs if word_key(pair[0].text) != "words"]
    return replace(document, pairs=others), [v for key, v in document.pairs if word_key(key.text) == "words"]


def base_game(data: dict[str, Any], words: Sequence[Node], reader: SchemaReader) -> GameDefinition | None:
    """The fields and types that `data` calls by a new name are put under the game's own keys."""
    parent = data.get("extends") or data.get("engine")
    base = as_written(parent) if parent else None
    renames = read_renames(words, base, reader.problems)
    if base is None or not base.adaptable:
        return base
    base = renamed(base, renames)
    for section, inherited in (("fields", base.fields), ("types", base.types)):
        names, given = Spellings(list(inherited), shown=base.shown), data.get(section, {})
        keys = {name: names.find(name) or name for name in given}
        for name, key in keys.items():
            if (first := next(other for other in keys if keys[other] == key)) != name:
                message = f"{quoted(name)} and {quoted(first)} are the same thing in this game"
                at = reader.key((section, name))
                reader.problems.append(at.fault("duplicate-key", message, "keep one of them"))
        if given:
            data[section] = {keys[name]: part for name, part in given.items()}
            reader.rekey((section,), keys)
    fields = Spellings(list(base.fields), shown=base.shown)
    return adapted(base, data, lambda name: fields.find(name) or name)
