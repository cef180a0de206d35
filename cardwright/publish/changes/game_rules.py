"""Changes to a game's switches and deck limits."""

from collections.abc import Iterator

from cardwright.model.selectors import selectors
from cardwright.project.project import Project
from cardwright.publish.changes.changelog import Difference


def _in_words(value: bool | int) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _label(switch: str) -> str:
    return " ".join("AP" if word.lower() == "ap" else word for word in switch.capitalize().split("_"))


def _rules(project: Project) -> dict[tuple[str, str], tuple[str, str]]:
    """Each switch and limit, with its label and its value as players read them."""
    limits, named = project.definition.limits, selectors(project.definition)
    found = {("rules", key): (_label(key), _in_words(value)) for key, value in project.rules.items()}
    for kind, bounds in (("size", limits.size), ("quota", limits.quota)):
        for key, allowed in bounds.items():
            found[kind, key] = f"Number of {named[key].label if key in named else key}", str(allowed)
    for key, most in limits.copies.items():
        one = named[key].one if key in named else "card" if key == "default" else key
        found["copies", key] = f"Copies of one {one}", f"at most {most}"
    found["copies", ""] = "Cards of one name share a copy limit", _in_words(limits.by_name)
    return found


def changed_rules(old: Project, new: Project) -> Iterator[Difference]:
    before, after = _rules(old), _rules(new)
    for key, (label, _) in (before | after).items():
        was, now = (side[key][1] if key in side else "" for side in (before, after))
        if was != now:
            yield Difference("functional", label, was, now)
