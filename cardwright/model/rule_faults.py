"""What is wrong with a deck rule or a format, beyond its shape."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from cardwright.diagnostics.wording import listed, quoted
from cardwright.model import where as wheres
from cardwright.model.definition import GameDefinition
from cardwright.model.limits import LimitChanges, Limits
from cardwright.model.selectors import selectors
from cardwright.model.spelling import word_key
from cardwright.model.where import Fault, Path


class RuleSettler:
    """Gives the zones and fields of a rule their proper keys, and notes each fault with its path."""

    def __init__(self, definition: GameDefinition) -> None:
        self._definition = definition
        self._keys = wheres.card_keys(definition)
        zones = definition.zones.items()
        self._zones = {word_key(name): key for key, zone in zones for name in (zone.label, *zone.headings)}
        self._zones |= {word_key(key): key for key, _ in zones}
        self.faults: list[Fault] = []

    def rule(self, written: Mapping[str, Any]) -> dict[str, Any]:
        rule = dict(written)
        rule["zone"] = [self._zone(name, ("zone", at)) for at, name in enumerate(rule.get("zone", ()))]
        rule["where"] = self.where(rule.get("where", {}), may_read=True)
        if "sum" in rule and "distinct" in rule:
            self._fail(("distinct",), 'a rule has "sum" or "distinct", not both', "make it two rules", True)
        for key in rule.keys() & {"sum", "distinct"}:
            rule[key] = self._field(rule[key], (key,), is_number=key == "sum")
        for key in ("min", "max"):
            if isinstance(rule.get(key), Mapping):
                rule[key] = self._reading(rule[key], (key,), is_number=True, may_be_own="each" in rule)
        least, most = rule.get("min"), rule.get("max")
        if least is None and most is None:
            help = 'add "min" or "max"; to bar the cards that fit, write "max: 0"'
            self.faults.append(Fault(("name",), "missing-field", "this rule has no bound", help))
        elif isinstance(least, int) and isinstance(most, int) and least > most:
            message = f"no deck can have at least {least} and at most {most}"
            self._fail(("max",), message, "give both `min` and `max`, the smaller first")
        elif isinstance(most, int) and most < 0 and "sum" not in rule:
            self._fail(("max",), f"no deck can have at most {most}", "use 0 or more")
        return rule

    def where(self, where: wheres.Where, may_read: bool) -> dict[str, Any]:
        where = wheres.with_lists(where, self._definition)
        self.faults += [replace(f, path=("where", *f.path)) for f in wheres.faults(where, self._definition)]

        def settled(path: Path, reading: Mapping[str, Any]) -> Mapping[str, Any]:
            if may_read:
                return self._reading(reading, ("where", *path), wheres.is_bound(path))
            message = "a format's cards can't depend on the rest of a deck"
            self._fail(("where", *path), message, "make it a rule, under the format's `limits.rules`")
            return reading

        return wheres.with_readings(where, settled)

    def _reading(
        self, reading: Mapping[str, Any], path: Path, is_number: bool, may_be_own: bool = False
    ) -> dict[str, Any]:
        for key in sorted(reading.keys() - {"of", "field"}):
            help = f"put one inside the other, as in {{{key}: {{of: ..., field: ...}}}}"
            self._fail((*path, key), f'"{key}" can\'t stand beside "of" and "field"', help, True)
        if "field" not in reading:
            self.faults.append(Fault(path, "missing-field", 'this has no "field"', 'add "field"'))
            return {}
        key = self._field(reading["field"], (*path, "field"), is_number)
        if "of" not in reading:
            if not may_be_own:
                each = "" if path[0] == "where" else ', or "each: card" to read it from every card'
                message = f"this doesn't say whose {quoted(reading['field'])} to read"
                self.faults.append(Fault(path, "missing-field", message, f'add "of: ZONE"{each}'))
            return {"field": key}
        definition, zone = self._definition, self._zone(reading["of"], (*path, "of"))
        kinds = [kind for name, kind in definition.types.items() if zone in definition.zones_of(name)]
        if zone in definition.zones and key in definition.fields and not any(key in k.fields for k in kinds):
            message = f"no card in the {definition.zones[zone].label} has {quoted(key)}"
            self._fail((*path, "field"), message, "read another zone, or give the field to its card type")
        return {"of": zone, "field": key}

    def _zone(self, name: str, path: Path) -> str:
        if word_key(name) not in self._zones:
            self._fail(path, f"{quoted(name)} is not a zone of this game", wheres.advice(name, self._zones))
        return self._zones.get(word_key(name), name)

    def _field(self, name: str, path: Path, is_number: bool) -> str:
        key = self._keys.get(word_key(name))
        if key is None:
            message = f"cards have no field {quoted(name)}"
            self.faults.append(Fault(path, "unknown-field", message, wheres.advice(name, self._keys)))
        elif is_number and not self._is_number(key):
            numbers = listed(filter(self._is_number, self._definition.fields))
            help = f"use {numbers}, or give" if numbers else "give"
            self._fail(path, f"{quoted(name)} is not a number", f'{help} the field "kind: number"')
        return key or name

    def _is_number(self, key: str) -> bool:
        field = self._definition.fields.get(key)
        if field is not None and field.kind == "choice":
            return all(
                wheres.number(v, self._definition) is not None for v in self._definition.values_of(key)
            )
        return (field.kind.startswith("number") or field.role == "cost") if field else key == "copies"

    def _fail(self, path: Path, message: str, help: str, in_key: bool = False) -> None:
        self.faults.append(Fault(path, "bad-value", message, help, in_key))


def loose_ends(definition: GameDefinition) -> Iterator[str]:
    """What is wrong with the limits of a definition that no file's reader has judged."""
    known, settler = selectors(definition), RuleSettler(definition)
    parts: list[Limits | LimitChanges] = [definition.limits, *(f.limits for f in definition.formats.values())]
    for part in parts:
        yield from (f"{quoted(key)} names no cards" for key in (*part.size, *part.quota) if key not in known)
        for rule in part.rules:
            settler.rule(rule.model_dump(exclude_none=True))
    for format in definition.formats.values():
        settler.where(format.where, may_read=False)
    yield from (fault.message for fault in settler.faults)
    if not definition.zones or not definition.types:
        yield "it has no zones, or no card types"
