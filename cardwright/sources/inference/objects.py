"""The lists of objects in a JSON or YAML file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.wording import quoted
from cardwright.model.spelling import word_key
from cardwright.sources.inference.headers import NAME_HEADERS, RULES_HEADERS, likely_meaning, names_a_stat
from cardwright.sources.inference.listing import Line, Listing
from cardwright.sources.inference.shapes import has_letters, is_sentences
from cardwright.sources.json_file import read_json
from cardwright.sources.nodes import Map, Node, Scalar, Seq
from cardwright.sources.text import SourceText
from cardwright.sources.yaml_file import cut_short, read_yaml

Object = dict[str, Any]

_TEXT_KEYS = ("text", *RULES_HEADERS)


def from_objects(source: SourceText, is_json: bool, warnings: list[Diagnostic]) -> list[Listing]:
    problems: list[Diagnostic] = []
    try:
        nodes = read_json(source) if is_json else read_yaml(source, problems)
    except DiagnosticError as error:
        problems += error.diagnostics
    if problems:
        raise DiagnosticError(*problems)
    groups: dict[str | None, list[Object]] = {}
    for node in nodes:
        for name, objects in _lists(_data(node, warnings), None):
            groups.setdefault(name, []).extend(objects)
    return [_listing(source.file, name, objects) for name, objects in groups.items()]


def _data(node: Node, warnings: list[Diagnostic]) -> Any:
    if isinstance(node, Map):
        # Files for Ruby write their keys as symbols: `:title`.
        return {key.text.removeprefix(":"): _data(value, warnings) for key, value in node.pairs}
    if isinstance(node, Seq):
        return [_data(item, warnings) for item in node.items]
    assert isinstance(node, Scalar)
    if warning := cut_short(node):
        warnings.append(warning)
    return "" if node.empty else node.text


def _lists(data: Any, name: str | None) -> Iterator[tuple[str | None, list[Object]]]:
    """Each collection that may be cards, with the key that it stands under."""
    if isinstance(data, list):
        if objects := [item for item in data if isinstance(item, dict)]:
            yield from _in_list(objects, name)
        elif data and all(isinstance(item, str) for item in data) and is_sentences(data):
            yield name, [{"text": item} for item in data]
    elif isinstance(data, dict):
        shared = data["defaults"] if isinstance(data.get("defaults"), dict) else {}
        inner = {key: value for key, value in data.items() if value is not shared}
        if _is_named(inner) and not _is_a_set(inner):
            yield name, [data]
        elif _is_by_name(inner):
            objects = [_keyed(key, shared | value) for key, value in inner.items() if isinstance(value, dict)]
            yield from _in_list(objects, name)
        else:
            for key, value in inner.items():
                # A lone object beside lists is the set's own details.
                if not (isinstance(value, dict) and _is_flat(value)):
                    yield from ((under, [shared | o for o in found]) for under, found in _lists(value, key))


def _in_list(objects: list[Object], name: str | None) -> Iterator[tuple[str | None, list[Object]]]:
    if all(map(_is_a_set, objects)):
        for item in objects:
            yield from _lists(item, name)
    elif all(len(item) == 1 and _is_by_name(item) for item in objects):
        yield name, [_keyed(*pair) for item in objects for pair in item.items()]
    else:
        yield name, objects


def _is_flat(item: Object) -> bool:
    return not any(isinstance(value, dict) or _holds_objects(value) for value in item.values())


def _holds_objects(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _is_named(item: Object) -> bool:
    return any(word_key(key) in NAME_HEADERS and isinstance(value, str) for key, value in item.items())


def _is_a_set(item: Object) -> bool:
    """As against a card, which may hold named things too, such as its attacks."""
    if isinstance(item.get("cards"), list | dict):
        return True
    is_cardlike = any(likely_meaning(key) in ("abilities", "type") or names_a_stat(key) for key in item)
    return not is_cardlike and any(map(_is_a_collection, item.values()))


def _is_a_collection(value: Any) -> bool:
    items = list(value.values()) if isinstance(value, dict) else value
    return isinstance(items, list) and any(isinstance(item, dict) and _is_named(item) for item in items)


def _is_by_name(data: Object) -> bool:
    objects = [value for value in data.values() if isinstance(value, dict)]
    with_values = [item for item in objects if any(isinstance(value, str) for value in item.values())]
    has_lists = "cards" in data or any(map(_holds_objects, data.values()))
    return len(with_values) * 2 > len(data) and not has_lists


def _keyed(key: str, item: Object) -> Object:
    return {"id" if _is_named(item) else "name": key} | item


def _listing(file: str, name: str | None, objects: Sequence[Object]) -> Listing:
    listing = Listing(file, name)
    nested: Counter[str] = Counter()
    for number, item in enumerate(objects, 1):
        line = Line(number, {})
        for header, value in item.items():
            key = word_key(header)
            if key in line.cells:
                line.own[header] = value
                continue
            listing.headers.setdefault(key, header)
            text = _text(header, value)
            if text is None:
                nested[key] += 1
            elif text := listing.tidy(text):
                line.cells[key] = text
            if value and (text is None or isinstance(value, dict) or _holds_objects(value)):
                line.own[header] = value
        listing.lines.append(line)
    columns = listing.columns()
    for key, count in nested.items():
        if count >= len(columns.get(key, ())):
            listing.private[key] = "it holds nested data"
        else:
            listing.tidied[f"nested values of {quoted(listing.headers[key])}, kept as your own data"] += count
    return listing


def _text(header: str, value: Any) -> str | None:
    """None for data that has no one way of being printed."""
    if isinstance(value, str) or not value:
        return value or ""
    is_rules = likely_meaning(header) == "abilities" or word_key(header) in RULES_HEADERS
    if isinstance(value, dict):
        return _text(header, value["en"]) if "en" in value else _ability(value) if is_rules else None
    if is_rules:
        lines = [_ability(item) for item in value]
        return None if None in lines else "\n".join(filter(None, lines))
    if all(isinstance(item, str) for item in value) and any(map(has_letters, value)):
        return ("\n" if is_sentences(value) else ", ").join(value)
    return None


def _ability(item: Any) -> str | None:
    if not isinstance(item, dict):
        return item if isinstance(item, str) else None
    parts = {word_key(key): value for key, value in item.items() if isinstance(value, str) and value}
    if text := next((parts[key] for key in _TEXT_KEYS if key in parts), None):
        return f"{parts['name']}: {text}" if "name" in parts else text
    if len(item) == 1 and is_sentences(list(parts.values())):  # `- Haul: Gain 2.`, with no quotes
        return ": ".join(*item.items())
    return None
