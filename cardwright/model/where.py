"""Which cards a `where` picks. Deck rules, formats and layouts all choose their cards with one.

A `where` is plain JSON data, from a field to a test, and a card must pass every test. A test is one value,
a list of tests (any of them), `{not: TEST}`, `{min, max}`, or None for no value. In a deck rule, the reading
`{of: ZONE, field: FIELD}` may stand for a value or a bound, until `resolved` puts a card's own there.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from cardwright.diagnostics.wording import listed, quoted
from cardwright.model.card import Card
from cardwright.model.card_fields import ADDED_FIELDS, field_spellings, type_spellings
from cardwright.model.definition import GameDefinition
from cardwright.model.spelling import nearest, plurals, word_key

Where = Mapping[str, Any]
Value = int | bool | str
Path = tuple[str | int, ...]
Test = Callable[[tuple[Value, ...]], bool]

_CARD_KEYS = ("name", "id", "type", "tags", "artist", "flavor", "art", "copies", "draft", *ADDED_FIELDS)
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


@dataclass(frozen=True, slots=True)
class Fault:
    path: tuple[str | int, ...]
    """From the `where` to the part at fault."""
    code: str
    message: str
    help: str
    in_key: bool = False
    """The last key of the path is at fault, not its value."""


def card_keys(definition: GameDefinition) -> dict[str, str]:
    """What a card can be asked for: each proper key, under the `word_key` of each of its spellings."""
    known = {
        key: others
        for key, others in field_spellings(definition).items()
        if key in _CARD_KEYS or key in definition.fields
    }
    by_alias = {word_key(other): key for key, others in known.items() for other in others}
    return by_alias | {word_key(key): key for key in known} | _by_new_name(known, definition)


def _by_new_name(keys: Collection[str], definition: GameDefinition) -> dict[str, str]:
    return {word_key(name): key for key, name in definition.shown.items() if key in keys}


def held(card: Card, key: str) -> tuple[Value, ...]:
    """A card's values for a proper key: none, one, or those of a list."""
    value = card.fields.get(key, getattr(card, key) if key in _CARD_KEYS else None)
    return value if isinstance(value, tuple) else () if value is None or value == "" else (value,)


def number(value: Value, definition: GameDefinition) -> int | None:
    """What a value counts as, if it is a number at all. `2{fire}` is 3, as it is in a curve."""
    if isinstance(value, str) and not re.fullmatch(r"[+-]?[0-9]{1,15}", value):
        return definition.notation.amount(value)
    return int(value)


def amount(card: Card, key: str, definition: GameDefinition) -> int | None:
    """A card's number for a proper key."""
    return next((number(value, definition) for value in held(card, key)), None)


def matcher(where: Where, definition: GameDefinition) -> Callable[[Card], bool]:
    """Keys and values match in any spelling that a card may use. `faults` tells of those that can't."""
    keys = card_keys(definition)
    proper = [(keys.get(word_key(key), key), test) for key, test in where.items()]
    tests = [(key, _test(test, _fixed_values(key, definition), definition)) for key, test in proper]
    return lambda card: all(passes(held(card, key)) for key, passes in tests)


def _test(test: Any, fixed: Mapping[str, str], definition: GameDefinition) -> Test:
    if isinstance(test, list | tuple):
        options = [_test(option, fixed, definition) for option in test]
        return lambda values: any(passes(values) for passes in options)
    if isinstance(test, Mapping):
        barred = _test(test.get("not", ()), fixed, definition)
        least, most = test.get("min"), test.get("max")
        return lambda values: (
            not barred(values) and _within((number(v, definition) for v in values), least, most)
        )
    if test is None:
        return lambda values: not values
    text = comparable(test)
    wanted, flag = comparable(fixed.get(text, text)), _FLAGS.get(text)

    def equals(value: Value) -> bool:
        # YAML can't tell the flag `no` from a value that is called No.
        if isinstance(value, bool) or isinstance(test, bool):
            return flag is not None and _FLAGS.get(comparable(value)) == flag
        return comparable(value) == wanted

    return lambda values: any(map(equals, values)) if values else flag is False


def comparable(value: Value) -> str:
    """As `word_key`, which would drop the sign of a number."""
    text = str(value).strip()
    return text if re.fullmatch(r"-[0-9]+", text) else word_key(text)


def _within(values: Iterable[int | None], least: int | None, most: int | None) -> bool:
    """A card with no number is in no range."""
    if least is None and most is None:
        return True
    numbers = (value for value in values if value is not None)
    return any((least is None or n >= least) and (most is None or n <= most) for n in numbers)


def _fixed_values(key: str, definition: GameDefinition) -> dict[str, str]:
    """The only values that a field can have, under the `word_key` of each spelling. Empty if any will do."""
    spellings: dict[str, tuple[str, ...]]
    if key == "type":
        spellings = dict.fromkeys(definition.types, ()) | type_spellings(definition)
    else:
        terms = definition.terms_of(key) if key in definition.fields else ()
        terms = definition.vocabulary.tags if key == "tags" else terms
        spellings = {term.name: (*plurals(term.name), *term.forms) for term in terms}
    by_alias = {word_key(other): value for value, others in spellings.items() for other in others}
    renamed = _by_new_name(spellings, definition) if key == "type" else {}
    return by_alias | {word_key(value): value for value in spellings} | renamed


def _rewritten(test: Any, path: Path, change: Callable[[Path, Any], Any]) -> Any:
    """A test, with `change` made to each value and each reading in it."""
    if isinstance(test, list | tuple):
        return [_rewritten(option, (*path, index), change) for index, option in enumerate(test)]
    if isinstance(test, Mapping) and not _is_reading(test):
        return {key: _rewritten(part, (*path, key), change) for key, part in test.items()}
    return change(path, test)


def rewritten(where: Where, change: Callable[[Path, Any], Any]) -> dict[str, Any]:
    return {key: _rewritten(test, (key,), change) for key, test in where.items()}


def _leaves(where: Where) -> list[tuple[Path, Any]]:
    found: list[tuple[Path, Any]] = []
    rewritten(where, lambda path, leaf: found.append((path, leaf)))
    return found


def _is_reading(test: Any) -> bool:
    return isinstance(test, Mapping) and ("of" in test or "field" in test)


def is_bound(path: Path) -> bool:
    return len(path) > 1 and path[-1] in ("min", "max")


def readings(where: Where) -> list[tuple[Path, Mapping[str, str]]]:
    return [(path, leaf) for path, leaf in _leaves(where) if _is_reading(leaf)]


def with_readings(where: Where, change: Callable[[Path, Mapping[str, str]], Any]) -> dict[str, Any]:
    return rewritten(where, lambda path, leaf: change(path, leaf) if _is_reading(leaf) else leaf)


def resolved(where: Where, cards: Mapping[str, Card], definition: GameDefinition) -> Where:
    """`cards` has the one card of each zone. A missing value fits nothing, and a missing bound is none."""

    def read(path: Path, reading: Mapping[str, str]) -> Any:
        card, key = cards.get(reading["of"]), reading["field"]
        if is_bound(path):
            return amount(card, key, definition) if card else None
        return held(card, key) if card else ()

    return with_readings(where, read)


def with_lists(where: Where, definition: GameDefinition) -> dict[str, Any]:
    """Fixed values that are written in one string, as `Blue/Red`, made a list."""
    keys = card_keys(definition)

    def split(path: Path, leaf: Any) -> Any:
        fixed = _fixed_values(keys.get(word_key(str(path[0])), ""), definition)
        if not isinstance(leaf, str) or comparable(leaf) in fixed:
            return leaf
        parts = [part.strip() for part in re.split("[,;/|]", leaf)]
        return parts if all(comparable(part) in fixed for part in parts) else leaf

    return rewritten(where, split)


def named_cards(where: Where, definition: GameDefinition) -> dict[Path, str]:
    """The names and ids of cards in it, by their paths."""
    keys = card_keys(definition)
    return {
        path: str(leaf)
        for path, leaf in _leaves(where)
        if keys.get(word_key(str(path[0]))) in ("name", "id")
        and isinstance(leaf, str | int)
        and not is_bound(path)
    }


def faults(where: Where, definition: GameDefinition) -> Iterator[Fault]:
    """The keys that no card has, and the values that none can have."""
    keys = card_keys(definition)
    for written, test in where.items():
        if key := keys.get(word_key(written)):
            yield from _test_faults(test, (written,), key, _fixed_values(key, definition))
        else:
            message = f"cards have no field {quoted(written)}"
            yield Fault((written,), "unknown-field", message, advice(written, keys), in_key=True)


def _test_faults(
    test: Any, path: tuple[str | int, ...], key: str, fixed: Mapping[str, str]
) -> Iterator[Fault]:
    if isinstance(test, list | tuple):
        for index, option in enumerate(test):
            yield from _test_faults(option, (*path, index), key, fixed)
    elif isinstance(test, Mapping):
        yield from _test_faults(test.get("not", ()), (*path, "not"), key, fixed)
        least, most = test.get("min"), test.get("max")
        if not all(isinstance(bound, int | None) or _is_reading(bound) for bound in (least, most)):
            yield Fault(path, "bad-value", "a bound must be a whole number", "write it in digits")
        elif (least, most) != (None, None) and fixed and not any(re.search("[0-9{]", word) for word in fixed):
            message = f"a card's {key.replace('_', ' ')} is not a number"
            yield Fault(
                path, "bad-value", message, f"list the values: {listed(dict.fromkeys(fixed.values()))}"
            )
        elif isinstance(least, int) and isinstance(most, int) and least > most:
            yield Fault(path, "bad-value", f"no number is from {least} to {most}", 'swap "min" and "max"')
    elif fixed and not isinstance(test, bool | None) and comparable(test) not in fixed:
        message = f"no card's {key.replace('_', ' ')} can be {quoted(str(test))}"
        yield Fault(path, "bad-value", message, advice(str(test), fixed))


def advice(written: str, proper: Mapping[str, str]) -> str:
    """What to write instead of a word that isn't among the values of `proper`."""
    words = list(dict.fromkeys(proper.values()))
    return f'did you mean "{near}"?' if (near := nearest(written, words)) else f"use {listed(words)}"


def where_schema(reading: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Written out and not by reference, as `SchemaReader` types each value by the schema at its place.

    `reading` has the schemas of `of` and `field`, where those are allowed.
    """
    value = ["string", "integer", "boolean"]
    read = {"type": ["integer", "object"], "properties": reading, "additionalProperties": False}
    bounds = dict.fromkeys(("min", "max"), read if reading else {"type": "integer"})

    def test(depth: int) -> dict[str, Any]:
        if not depth:
            return {"type": value}
        return {
            "type": [*value, "array", "object", "null"],
            "description": "Give one value, a list of values, {not: ...} or {min: ..., max: ...}.",
            "items": test(depth - 1),
            "properties": {"not": test(depth - 1), **bounds, **(reading or {})},
            "additionalProperties": False,
        }

    return {"type": "object", "additionalProperties": test(3)}
