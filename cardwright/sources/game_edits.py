"""Edits to what a definition takes from a built-in game, where the built-in game's own still holds."""

from collections.abc import Iterator
from typing import Any

from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import listed, quoted
from cardwright.model.definition import GameDefinition
from cardwright.model.extending import entry_name
from cardwright.sources.schema_reader import Path, SchemaReader

_HELP = "undo the edit; a game may add to a built-in one, and change its limits, switches and reminders"
_ORDERED = "values"
_ALWAYS_TAKEN: dict[Path, set[str]] = {(): {"formats"}, ("limits",): {"rules"}}
_SELF_EVIDENT = ("version", "id", "name", "notice", "markup")
"""Nobody who leaves one of these out expects the game to play differently."""
_NEWER = ("has", "lasts")
"""What a copy of an earlier release's file can't have said of a status."""


def lost_edits(
    written: dict[str, Any], base: GameDefinition, game: GameDefinition, reader: SchemaReader
) -> Iterator[Diagnostic]:
    """A warning for each. `written` is the file's own data, and `game` what came of it."""
    # A switch that is left out has its default, as those do that are newer than the copy.
    inherited = base.model_dump(mode="json", exclude_defaults=True, exclude={"switches"})
    # A file that only adds to a game says nothing by leaving a part out. A copy of the game's file does.
    is_a_copy = "extends" not in written and 2 * len(base.fields.keys() & written.get("fields", {})) > len(
        base.fields
    )
    for path, what in _lost(written, inherited if is_a_copy else None, game.to_json(), ()):
        message = f"this edit has no effect: a game with the rules of {base.id} {what}"
        node = reader.key(path) if path and isinstance(path[-1], str) else reader.value(path)
        yield node.fault("bad-value", message, _HELP, "warning")


def _lost(written: Any, copied: Any, result: Any, path: Path) -> Iterator[tuple[Path, str]]:
    """`copied` is the part that `written` began as, if the file is a copy."""
    if isinstance(written, dict) and isinstance(result, dict):
        # A label may come from its key, and a bound that is left out is documented to stay.
        left_out = [
            k for k in copied or () if k not in (*written, "label", *(_NEWER if path else _SELF_EVIDENT))
        ]
        if left_out:
            yield path, f"keeps {listed(map(quoted, left_out), 'and')}"
        for key in written.keys() & result.keys() - _ALWAYS_TAKEN.get(path, set()):
            yield from _lost(written[key], (copied or {}).get(key), result[key], (*path, key))
    elif isinstance(written, list) and isinstance(result, list):
        yield from _lost_in_list(written, copied or [], result, path)
    elif any(isinstance(step, int) for step in path) and _differ(written, result):
        # Outside lists, a change is either made or refused.
        yield path, f"keeps {quoted(str(result))} here"


def _lost_in_list(
    written: list[Any], copied: list[Any], result: list[Any], path: Path
) -> Iterator[tuple[Path, str]]:
    names = [entry_name(entry) for entry in written]
    originals, results = ({entry_name(entry): entry for entry in entries} for entries in (copied, result))
    if left_out := [_printed(entry) for name, entry in originals.items() if name not in names]:
        yield path, f"keeps {listed(map(quoted, left_out), 'and')}"
    elif path[-1] == _ORDERED and [name for name in names if name in originals] != list(originals):
        yield path, "keeps these in their first order"
    elif added := [
        _printed(e) for e in written if entry_name(e) not in results and path[-1] in ("forms", "adjectives")
    ]:
        yield path, f"doesn't learn {listed(map(quoted, added), 'and')}"
    for index, (name, entry) in enumerate(zip(names, written, strict=True)):
        if name in results and isinstance(results[name], dict):
            entry = entry if isinstance(entry, dict) else {"name": entry}
            original = {k: v for k, v in originals.get(name, {}).items() if k != "id"}
            yield from _lost(entry, original, results[name], (*path, index))


def _differ(written: Any, result: Any) -> bool:
    return not isinstance(result, dict | list) and str(written).casefold() != str(result).casefold()


def _printed(entry: Any) -> str:
    return str(entry["name"] if isinstance(entry, dict) else entry)
