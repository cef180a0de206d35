"""Gems of War card text: its prefixes."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from lark import ParseTree

from cardwright.effects.abilities import Ability, Bonus, Limit, Prefix, Spell, Trait
from cardwright.effects.expressions import Between, Event, Number
from cardwright.effects.node import Node
from cardwright.effects.steps import THIS_TURN
from cardwright.effects.walk import rewrite, walk
from cardwright.language.reading import Bearer
from cardwright.language.syntax.notation import BadPrefix, Heading, Notation

_HELP = 'start with "-3:" for a Spell, "=2 PASSIVE:" or "=2 ACTIVE:" for a Trait, or "1-5:" for a Bonus'


def _heading(tree: ParseTree | None, bearer: Bearer) -> Heading:
    if tree is None:
        raise BadPrefix("this ability has no prefix", _HELP)
    if tree.data == "spell":
        return Heading(Spell(int(str(tree.children[0]))), "activated", states="never")
    return _trait(tree) if tree.data == "trait" else _bonus(tree, bearer)


def _trait(tree: ParseTree) -> Heading:
    threshold, *modes = (str(child).lower() for child in tree.children)
    if len(set(modes)) < len(modes):
        raise BadPrefix("this Trait names a mode twice", "write each mode once")
    if "active" in modes and "passive" in modes:
        raise BadPrefix("a Trait can't be both ACTIVE and PASSIVE", "keep one of the two")
    trait = Trait(int(threshold), "temporary" in modes, "advanced" in modes)
    limit = None if trait.advanced else Limit(1, "turn")
    duration = THIS_TURN if trait.temporary else None
    if "active" in modes:
        return Heading(trait, "activated", limit, states="never", duration=duration)
    states: Literal["never", "by verb"] = "never" if trait.temporary else "by verb"
    return Heading(
        trait,
        "automatic",
        limit,
        Event("passive phase", player="you"),
        states,
        duration,
        "passive" not in modes,
    )


def _bonus(tree: ParseTree, bearer: Bearer) -> Heading:
    spans = []
    for span in tree.find_data("span"):
        low, high = int(str(span.children[0])), int(str(span.children[-1]))
        if low > high:
            raise BadPrefix(f"the range {low}-{high} runs backwards", f'write "{high}-{low}:"')
        spans.append((low, high))
    if not (bearer.type == "hero" or (bearer.type == "troop" and bearer.rarity in ("mythic", None))):
        raise BadPrefix(
            "only a Hero or a Mythic Troop can have a Bonus",
            f'make it a Trait, "={spans[0][0]} PASSIVE:", or a Spell, "-{spans[0][0]}:"',
            "bonus-not-allowed",
        )
    ranges: list[tuple[int, ...]] = []
    for low, high in sorted(spans):
        if ranges and low <= ranges[-1][1] + 1:
            ranges[-1] = (ranges[-1][0], max(high, ranges[-1][1]))
        else:
            ranges.append((low, high))
    return Heading(Bonus(tuple(ranges)), "automatic", states="always")


def _say_prefix(prefix: Prefix | None, activated: bool) -> str:
    if isinstance(prefix, Spell):
        return f"-{prefix.cost}:"
    if isinstance(prefix, Trait):
        modes = ["TEMPORARY"] * prefix.temporary + ["ADVANCED"] * prefix.advanced
        return f"={prefix.threshold} {' '.join([*modes, 'ACTIVE' if activated else 'PASSIVE'])}:"
    if isinstance(prefix, Bonus):
        return ",".join(str(low) if low == high else f"{low}-{high}" for low, high in prefix.ranges) + ":"
    return ""


def _gems(count: int) -> str:
    return f"{count} Gem{'s' * (count != 1)}"


def _say_cost(prefix: Prefix | None) -> str:
    if isinstance(prefix, Spell):
        return f"Recycle {_gems(prefix.cost)} of this card's colors from it, before the Spell takes effect."
    if isinstance(prefix, Trait):
        undone = " What it does is reversed at the end of the turn." * prefix.temporary
        return f"Needs at least {_gems(prefix.threshold)} of its colors attached, and keeps them.{undone}"
    counts = _say_prefix(prefix, False).removesuffix(":").replace(",", " or ").replace("-", " to ")
    return f"Is on with exactly {counts} Gems of this card's colors attached."


def _afflictions(
    effect: Ability, rules: Mapping[str, Any], say: Callable[[Ability], str]
) -> list[tuple[str, str]]:
    prefix = next((node for node in walk(effect) if isinstance(node, Prefix)), None)
    times, number = rules["disease_multiplier"], rules["web_number"]
    if not isinstance(prefix, Spell):
        disease = (
            f"It needs {_gems(times * prefix.threshold)}." if isinstance(prefix, Trait) else "No change."
        )
        return [("Web", "No change: Web affects only Spells."), ("Disease", disease)]
    webbed = rewrite(effect, lambda node: _webbed(node, number))
    unchanged = f"No change: it has no number {'above' if number < 2 else 'but'} {number}."
    web = unchanged if webbed == effect else say(webbed).partition(": ")[2]
    return [("Web", web), ("Disease", f"It needs and recycles {_gems(times * prefix.cost)}.")]


def _webbed(node: Node, number: int) -> Node:
    if isinstance(node, Between):
        return node.low
    return Number(number) if isinstance(node, Number) and node.printed else node


NOTATION = Notation(
    id="gow",
    title="Gems of War",
    prefix_pattern=r" *(?:[-=+]? *\d[^:.]{0,48}|[-=][^:.]{0,48}"
    r"|(?:spell|skill|trait|bonus|passive|active)\b[\w ]{0,12}):",
    prefix_help=_HELP,
    trigger_help='make it a PASSIVE Trait, or say how long the trigger lasts: "Until your next turn, when …"',
    rounding_help="add (rUp) or (rDwn)",
    heading=_heading,
    say_prefix=_say_prefix,
    say_cost=_say_cost,
    always="=0 ADVANCED PASSIVE: ",
    activation="When you use it, in your Action Phase",
    afflictions=_afflictions,
)
