"""Changes to a game's switches, deck limits and formats."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardwright.diagnostics.wording import quoted
from cardwright.model.limits import Limits
from cardwright.model.renaming import Words
from cardwright.model.rewording import reworded_text
from cardwright.model.selectors import Selector, selectors
from cardwright.model.withholding import naming_only
from cardwright.publish.changes.changelog import Difference
from cardwright.publish.edition import Edition

_Stated = dict[tuple[str, str], tuple[str, str]]
"""Each thing's label, and its value as players read it."""


def _in_words(value: bool | int | str) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _label(switch: str, words: Words) -> str:
    label = " ".join("AP" if word.lower() == "ap" else word for word in switch.capitalize().split("_"))
    return reworded_text(label, words)


def stated_switches(edition: Edition) -> dict[str, tuple[str, str]]:
    """By key, each one's label and its value as players read it."""
    words = edition.definition.words
    return {key: (_label(key, words), _in_words(value)) for key, value in edition.project.rules.items()}


def _described(part: Any) -> str:
    """A piece of a rule as the designer may write it: `{not: [Neutral, the hero's faction]}`."""
    if isinstance(part, Mapping) and "field" in part:
        return f"the {part.get('of', 'card')}'s {part['field']}"
    if isinstance(part, Mapping):
        return "{" + ", ".join(f"{key}: {_described(value)}" for key, value in part.items()) + "}"
    if isinstance(part, list | tuple):
        return f"[{', '.join(map(_described, part))}]" if len(part) != 1 else _described(part[0])
    return "none" if part is None else _in_words(part)


def _limits(limits: Limits, named: Mapping[str, Selector]) -> _Stated:
    found: _Stated = {}
    for kind, bounds in (("size", limits.size), ("quota", limits.quota)):
        for key, allowed in bounds.items():
            found[kind, key] = f"Number of {named[key].label if key in named else key}", str(allowed)
    for key, most in limits.copies.items():
        one = f"one {named[key].one}" if key in named else "one card" if key == "default" else key
        found["copies", key] = f"Copies of {one}", f"at most {most}"
    found["copies", ""] = "Cards of one name share a copy limit", _in_words(limits.by_name)
    for name in dict.fromkeys(rule.name for rule in limits.rules):
        same = (rule for rule in limits.rules if rule.name == name)
        stated = (_described(rule.model_dump(exclude={"name"}, exclude_defaults=True))[1:-1] for rule in same)
        found["rule", name] = f"The rule {quoted(name)}", "; ".join(stated)
    return found


def _rules(edition: Edition) -> _Stated:
    """Each switch, limit and format."""
    definition = naming_only(edition.cards, edition.definition)
    named = selectors(definition)
    found = {("rules", key): stated for key, stated in stated_switches(edition).items()}
    usual = _limits(definition.limits, named)
    found |= usual
    for key, format in definition.formats.items():
        found["format", key] = f"Cards in {format.label}", _described(format.where)[1:-1] or "all"
        found |= {(f"ban {key}", name): (f"{name} in {format.label}", "banned") for name in format.banned}
        for (kind, part), (label, value) in _limits(definition.limits.changed(format.limits), named).items():
            if usual.get((kind, part)) != (label, value):
                found[f"{kind} {key}", part] = f"{label}, in {format.label}", value
    return found


def changed_rules(old: Edition, new: Edition) -> Iterator[Difference]:
    before, after = _rules(old), _rules(new)
    for key, (label, _) in (before | after).items():
        was, now = (side[key][1] if key in side else "" for side in (before, after))
        if was != now:
            yield Difference("functional", label, was, now)
    games = old.definition, new.definition
    for own in dict.fromkeys([*games[0].words, *games[1].words]):
        was, now = (game.word(own) for game in games)
        if was.lower() != now.lower():
            yield Difference("wording", "Word", was, now)
