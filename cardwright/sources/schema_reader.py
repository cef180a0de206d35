"""Located values to typed data that a JSON Schema accepts, with each fault at its place."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import listed, quoted
from cardwright.sources import values as read
from cardwright.sources.keys import Spellings, free_pairs, match_keys, without_cuts
from cardwright.sources.nodes import Map, Node, Scalar, Seq

if TYPE_CHECKING:
    from jsonschema import ValidationError

Path = tuple[str | int, ...]
Schema = dict[str, Any]

_KINDS = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "boolean": "true or false",
}


class SchemaReader:
    """The schema tells which type each scalar is, so a value called `No` or `010` stays text."""

    def __init__(self, schema: Schema, problems: list[Diagnostic]) -> None:
        self.schema = schema
        self.problems = problems
        self._values: dict[Path, Node] = {}
        self._keys: dict[Path, Scalar] = {}

    def read(self, node: Node) -> Any:
        from jsonschema import Draft202012Validator

        data = self._typed(node, self.schema, ())
        self.problems += map(self._fault, Draft202012Validator(self.schema).iter_errors(data))
        return data

    def value(self, path: Sequence[str | int]) -> Node:
        """The value at `path`, or the nearest one round it."""
        return self._values.get(tuple(path)) or self.value(path[:-1])

    def key(self, path: Sequence[str | int]) -> Node:
        return self._keys.get(tuple(path)) or self.value(path)

    def rekey(self, path: Path, keys: Mapping[str, str]) -> None:
        """What stands under some keys of the mapping at `path` is from now on found under others."""
        depth = len(path)

        def moved(at: Path) -> Path:
            key = at[depth] if at[:depth] == path and len(at) > depth else None
            return (*path, keys[key], *at[depth + 1 :]) if isinstance(key, str) and key in keys else at

        self._values = {moved(at): node for at, node in self._values.items()}
        self._keys = {moved(at): node for at, node in self._keys.items()}

    def _typed(self, node: Node, schema: Schema, path: Path) -> Any:
        self._values[path] = node
        kinds = _kinds(schema)
        if isinstance(node, Map):
            return self._mapping(node, schema, path)
        if isinstance(node, Seq) or (kinds == ["array"] and isinstance(node, Scalar)):
            items = node.items if isinstance(node, Seq) else read.read_items(node, "this list")
            filled = (item for item in items if not item.empty or _keeps_null(schema.get("items", {})))
            return [self._typed(item, schema.get("items", {}), (*path, i)) for i, item in enumerate(filled)]
        assert isinstance(node, Scalar)
        text = node.text.strip()
        if node.empty and _keeps_null(schema):
            return None
        if node.empty and kinds == ["object"]:
            return {}
        must_stay_text = bool(node.style) and "string" in kinds
        if "integer" in kinds and not must_stay_text and (number := read.whole_number(text)) is not None:
            return number
        if "boolean" in kinds and not must_stay_text and text.lower() in ("true", "false", "yes", "no"):
            return text.lower() in read.YES
        return _choices(schema).find(text) or text

    def _mapping(self, node: Map, schema: Schema, path: Path) -> dict[str, Any]:
        properties: Schema = schema.get("properties", {})
        if not properties:
            pairs = {key.text.strip(): (key, value) for key, value in free_pairs(node, self.problems)}
            schemas: Schema = dict.fromkeys(pairs, schema.get("additionalProperties", {}))
        else:
            keys = Spellings(list(properties))
            known, unknown = match_keys(without_cuts(node, keys, self.problems)[0], keys, self.problems)
            for key, _ in unknown:
                self.problems.append(
                    keys.unknown(key, "unknown-field", f"{quoted(key.text)} is not a key here")
                )
            pairs = {k: pair for k, pair in known.items() if not pair[1].empty or _keeps_null(properties[k])}
            schemas = properties
        self._keys |= {(*path, name): key for name, (key, _) in pairs.items()}
        return {name: self._typed(value, schemas[name], (*path, name)) for name, (_, value) in pairs.items()}

    def _fault(self, error: "ValidationError") -> Diagnostic:
        path = tuple(error.absolute_path)
        node = self.value(path)
        schema: Any = error.schema
        what = next((quoted(part) for part in reversed(path) if isinstance(part, str)), "this")
        if error.validator == "required":
            needed = listed((f'"{key}"' for key in schema["required"] if key not in error.instance), "and")  # type: ignore[operator]
            return node.fault("missing-field", f"this has no {needed}", f"add {needed}")
        if error.validator == "enum" and isinstance(node, Scalar) and "string" in _kinds(schema):
            return _choices(schema).unknown(node, "bad-value", f"{what} can't be {quoted(node.text)}")
        if "enum" in schema:
            return node.fault(
                "bad-value",
                f"{what} can't be this",
                f"use {listed(_choices(schema).words or map(str, schema['enum']))}",
            )
        if error.validator == "type":
            kinds = listed(_KINDS[kind] for kind in _kinds(schema) if kind != "null")
            return node.fault(
                "bad-value", f"{what} must be {kinds}", schema.get("description") or f"give {kinds}"
            )
        if error.validator in ("minimum", "maximum"):
            return read.out_of_range(node, what, error.instance, schema["minimum"], schema["maximum"])  # type: ignore[arg-type]
        is_color = "#" in schema.get("pattern", "")
        help = 'write a colour in quotes, as "#c8372d"' if is_color else "give a word or a short phrase"
        return node.fault("bad-value", f"{what} can't be {quoted(str(error.instance))}", help)


def _kinds(schema: Schema) -> list[str]:
    kinds = schema.get("type", [])
    return [kinds] if isinstance(kinds, str) else kinds


def _keeps_null(schema: Schema) -> bool:
    """Where any kind of value will do, null is one too. Elsewhere it is as good as left out."""
    return {"null", "string", "array", "object"} <= set(_kinds(schema))


def _choices(schema: Schema) -> Spellings:
    return Spellings([value for value in schema.get("enum", ()) if isinstance(value, str)])
