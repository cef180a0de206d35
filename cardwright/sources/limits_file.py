"""`limits` and `formats`, as `cardwright.yaml` and a game definition both write them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from cardwright.diagnostics import Diagnostic, DiagnosticError
from cardwright.diagnostics.wording import quoted
from cardwright.model import where as wheres
from cardwright.model.card import Card
from cardwright.model.definition import GameDefinition
from cardwright.model.limits import DeckRule, Format, LimitChanges, Limits
from cardwright.model.limits_schema import pool_schema, rule_schema
from cardwright.model.rule_faults import RuleSettler
from cardwright.model.rulebook import card_names, format_named
from cardwright.model.selectors import selector_spellings
from cardwright.model.spelling import folded, name_key, word_key
from cardwright.sources import values as read
from cardwright.sources.keys import Spellings, as_map, free_pairs, match_keys, read_keys, repeated_key
from cardwright.sources.nodes import Map, Node, Scalar, Seq
from cardwright.sources.schema_reader import SchemaReader

_SECTIONS = Spellings(list(Limits.model_fields))
_FORMAT_KEYS = Spellings(list(Format.model_fields))
_COMMAS, _LINES = re.compile(r"[,;\n]"), re.compile(r"\n")
_SELECTORS = "a card type, zone, group, flag, value or tag"


@dataclass(frozen=True, slots=True)
class CardMention:
    """A name that has to be a card's. That can be told only once the cards are read."""

    name: Scalar
    code: str = "unknown-card"
    rivals: tuple[str, ...] = ()
    """The other words that could stand there."""


def unknown_cards(
    mentions: Iterable[CardMention], cards: Iterable[Card], unread_texts: Iterable[str] = ()
) -> Iterator[Diagnostic]:
    """A card that seems to be in a file which couldn't be read is left to that file's error."""
    if not (mentions := list(mentions)):
        return
    names = {name: card.name for card in cards for name in card_names(card)}
    unread = [name_key(text) for text in unread_texts]
    for mention in mentions:
        name = mention.name
        if folded(name.text) in names or any(name_key(name.text) in text for text in unread):
            continue
        message = f"no card is named {quoted(name.text)}"
        if mention.rivals:
            message = f"{quoted(name.text)} is not a card's name, nor {_SELECTORS} of this game"
        words = Spellings([*mention.rivals, *names.values()], may_grow=True)
        yield words.unknown(name, mention.code, message, "check the spelling, or remove it")


class LimitsReader:
    """A faulty entry is reported and left out. `code` is for a key that names nothing."""

    def __init__(
        self, definition: GameDefinition, problems: list[Diagnostic], mentions: list[CardMention], code: str
    ) -> None:
        self._definition, self._problems, self._mentions, self._code = definition, problems, mentions, code
        self._selectors = selector_spellings(definition)

    def applied(self, limits: Node | None, formats: Node | None) -> GameDefinition:
        """The definition with these changes."""
        game = self._definition
        changed = game.limits.changed(self._changes(limits, game.limits)) if limits else game.limits
        found = dict(game.formats)
        seen: dict[str, Scalar] = {}
        listed = as_map(formats, "`formats`", self._problems) if formats else None
        for name, node in free_pairs(listed, self._problems) if listed else ():
            if (first := seen.setdefault(word_key(name.text), name)) is not name:
                self._problems.append(repeated_key(name, first))
            elif name.empty:
                self._problems.append(name.fault("bad-value", "a format needs a name", "name it"))
            else:
                key = format_named(game, name.text) or " ".join(name.text.split())
                found[key] = self._format(node, found.get(key) or Format(label=_label(key)), changed)
        return game.model_copy(update={"limits": changed, "formats": found})

    def _format(self, node: Node, earlier: Format, limits: Limits) -> Format:
        """Each key that is given takes the place of the earlier format's."""
        given = read_keys(node, _FORMAT_KEYS, "a format", self._problems)
        parts: dict[str, Any] = {}
        for key, value in given.items():
            try:
                if key == "label":
                    parts[key] = read.read_words(value, "label")
                elif key == "banned":
                    is_quoted = isinstance(value, Scalar) and value.style in ("'", '"')
                    bans = read.read_items(value, "banned", _LINES if is_quoted else _COMMAS)
                    self._mentions += map(CardMention, bans)
                    parts[key] = tuple(name.text for name in bans)
                elif key == "where":
                    parts[key] = self._settled(value, is_rule=False).get("where", {})
                else:
                    parts[key] = self._changes(value, limits)
            except DiagnosticError as error:
                self._problems += error.diagnostics
        return earlier.model_copy(update=parts)

    def _changes(self, node: Node, limits: Limits) -> LimitChanges:
        changes: dict[str, Any] = {}
        for section, value in read_keys(node, _SECTIONS, "`limits`", self._problems).items():
            try:
                if section == "by_name":
                    changes[section] = read.read_flag(value, "by_name")
                elif section == "rules":
                    changes[section] = self._rules(value)
                else:
                    changes[section] = self._section(section, value, limits)
            except DiagnosticError as error:
                self._problems += error.diagnostics
        return LimitChanges.model_validate(changes)

    def _section(self, section: str, node: Node, limits: Limits) -> dict[str, Any]:
        is_copies = section == "copies"
        keys = Spellings(
            self._selectors | ({"default": ()} if is_copies else {}), True, self._definition.shown
        )
        known, unknown = match_keys(as_map(node, f"`limits.{section}`", self._problems), keys, self._problems)
        names: dict[str, Scalar] = {}
        for name, value in unknown:
            if not is_copies:
                message = f"{quoted(name.text)} is not {_SELECTORS} of this game"
                self._problems.append(keys.unknown(name, self._code, message))
            elif (first := names.setdefault(folded(name.text), name)) is not name:
                self._problems.append(repeated_key(name, first))
            else:
                self._mentions.append(CardMention(name, self._code, keys.words))
                known[name.text.strip()] = name, value
        found: dict[str, Any] = {}
        for key, value in ((key, value) for key, (_, value) in known.items() if not value.empty):
            try:
                if is_copies:
                    found[key] = read.read_number(value, "a copy limit", 0)
                else:
                    found[key] = self._bounds(value, section, key, limits)
            except DiagnosticError as error:
                self._problems += error.diagnostics
        return found

    def _bounds(self, node: Node, section: str, key: str, limits: Limits) -> dict[str, int]:
        """`25`, `30-40`, `[30, 40]`, or `{min: 30, max: 40}`."""
        if isinstance(node, Map):
            given = read_keys(node, Spellings(["min", "max"]), "a limit", self._problems)
        else:
            ends = read.read_items(node, "a limit", read.RANGE_DASH)
            if not 1 <= len(ends) <= 2:
                raise read.bad_value(node, "a limit is one number or two", "write 25, or {min: 30, max: 40}")
            given = {"min": ends[0], "max": ends[-1]}
        bounds = {end: read.read_number(value, "a limit", 0) for end, value in given.items()}
        result = limits.changed(LimitChanges.model_validate({section: {key: bounds}}))
        allowed = getattr(result, section).get(key) or (result.size | result.quota)[key]
        if allowed.max is not None and allowed.min > allowed.max:
            message = f"no deck can have at least {allowed.min} and at most {allowed.max}"
            raise read.bad_value(node, message, "give both `min` and `max`, the smaller first")
        return bounds

    def _rules(self, node: Node) -> list[DeckRule]:
        if not isinstance(node, Seq):
            raise read.bad_value(node, "the rules must be a list", 'start each with "- name: ..."')
        settled = (self._settled(item, is_rule=True) for item in node.items if not item.empty)
        return [DeckRule.model_validate(rule) for rule in settled if rule]

    def _settled(self, node: Node, is_rule: bool) -> dict[str, Any]:
        """A rule, or a format's `where` under that key. Empty if it has a fault."""
        found: list[Diagnostic] = []
        reader = SchemaReader(rule_schema() if is_rule else pool_schema(), found)
        data, settler = reader.read(node), RuleSettler(self._definition)
        if not found:
            if is_rule and isinstance(data.get("zone"), str):
                data["zone"] = [name.strip() for name in _COMMAS.split(data["zone"])]
            data = settler.rule(data) if is_rule else {"where": settler.where(data, may_read=False)}
        for fault in settler.faults:
            at = (reader.key if fault.in_key else reader.value)(fault.path[not is_rule :])
            found.append(at.fault(fault.code, fault.message, fault.help))
        self._problems += found
        if found:
            return {}
        for path in wheres.named_cards(data["where"], self._definition):
            name = reader.value(("where", *path)[not is_rule :])
            self._mentions += [CardMention(name)] if isinstance(name, Scalar) else []
        return dict(data)


def _label(key: str) -> str:
    """A key in small letters gets a capital, and spaces for its underscores."""
    return key.replace("_", " ").capitalize() if key.islower() else key
