"""A changelog for a terminal, a forum or a program."""

import re
from typing import Any

from cardwright.diagnostics.terminal import printable
from cardwright.publish.changes.changelog import RULES_TITLE, TITLES, Changelog, Difference

_BROKEN = "Decks that are no longer legal"
_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]#~|!@$]|(?<=\w):(?=[/\w])|(?<=www)\.")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def _heading(log: Changelog) -> str:
    any_change = log.changes or log.rules or log.broken_decks
    return f"{log.title}: {'changes' if any_change else 'no changes'} since {log.since}"


def _escaped(text: str) -> str:
    """Text that stays text: no emphasis, link, picture, mention or HTML."""
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", printable(text).strip()).translate(_ENTITIES)


def _in_words(difference: Difference) -> str:
    label, old, new = difference.label, difference.old, difference.new
    if old and new:
        # An arrow is lost among an ability's own colons and minus signs.
        is_short = len(old + new) < 60 and ":" not in old + new
        return f"{label}: {old} -> {new}" if is_short else f"{label}, was: {old}\n{label}, now: {new}"
    return f"{label} added: {new}" if new else f"{label} removed: {old}" if old else f"{label} changed"


def as_text(log: Changelog) -> str:
    lines = [_heading(log)]
    if log.rules:
        lines += [
            "",
            RULES_TITLE,
            *(f"  {line}" for each in log.rules for line in _in_words(each).split("\n")),
        ]
    for kind, changes in log.by_kind().items():
        lines += ["", TITLES[kind]]
        for change in changes:
            lines.append(f"  {change.card}")
            lines += [f"    {line}" for each in change.differences for line in _in_words(each).split("\n")]
    if log.broken_decks:
        lines += ["", _BROKEN]
        for deck in log.broken_decks:
            lines += [f"  {deck.name} ({deck.file})", *(f"    {reason}" for reason in deck.reasons)]
    return "\n".join(map(printable, lines))


def _in_markdown(difference: Difference) -> str:
    label, old, new = map(_escaped, (difference.label, difference.old, difference.new))
    if old and new:
        return f"{label}: ~~{old}~~ → {new}"
    return f"{label} added: {new}" if new else f"{label} removed: ~~{old}~~" if old else f"{label} changed"


def as_markdown(log: Changelog) -> str:
    lines = [f"## {_escaped(_heading(log))}"]
    if log.rules:
        lines += ["", f"### {RULES_TITLE}", "", *(f"- {_in_markdown(each)}" for each in log.rules)]
    for kind, changes in log.by_kind().items():
        lines += ["", f"### {TITLES[kind]}", ""]
        for change in changes:
            lines += [
                f"- **{_escaped(change.card)}**",
                *(f"  - {_in_markdown(d)}" for d in change.differences),
            ]
    if log.broken_decks:
        lines += ["", f"### {_BROKEN}", ""]
        for deck in log.broken_decks:
            lines += [f"- **{_escaped(deck.name)}**", *(f"  - {_escaped(reason)}" for reason in deck.reasons)]
    return "\n".join(lines)


def as_json(log: Changelog) -> dict[str, Any]:
    changes = [
        {
            "card": change.card,
            "kind": change.kind,
            "differences": [
                {"what": d.label, "kind": d.kind, "old": d.old, "new": d.new} for d in change.differences
            ],
        }
        for change in log.changes
    ]
    rules = [{"what": each.label, "old": each.old, "new": each.new} for each in log.rules]
    return {"changes": changes, "rules": rules, "broken_decks": [deck.file for deck in log.broken_decks]}
