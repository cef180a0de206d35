"""Iron Druid Chronicles card text: its prefixes."""

from lark import ParseTree

from cardwright.effects.abilities import Limit, Prefix, Skill, Spell
from cardwright.effects.expressions import Event
from cardwright.effects.steps import THIS_TURN
from cardwright.language.reading import Bearer
from cardwright.language.syntax.notation import BadPrefix, Heading, Notation

_ONCE_A_TURN = Limit(1, "turn")
_DIRECTIONS = Event("directions")


def _heading(tree: ParseTree | None, bearer: Bearer) -> Heading:
    if bearer.type == "visitation":
        if tree is not None:
            raise BadPrefix("a visitation is not in play to use a Spell or a Skill", "remove the prefix")
        return Heading(None, "automatic", None, _DIRECTIONS, "never", THIS_TURN)
    if tree is None and bearer.type == "magic item":
        return Heading(None, "automatic", None, _DIRECTIONS, "by verb", THIS_TURN)
    if tree is None:
        return Heading(None, "automatic", states="always", duration=THIS_TURN)
    if tree.data == "skill":
        return Heading(Skill(), "either", _ONCE_A_TURN, states="never", duration=THIS_TURN)
    cost = int(str(tree.children[0]))
    return Heading(
        Spell(cost), "activated", None if cost else _ONCE_A_TURN, states="never", duration=THIS_TURN
    )


def _say_prefix(prefix: Prefix | None, activated: bool) -> str:
    return f"Spell {prefix.cost}:" if isinstance(prefix, Spell) else "Skill:" if prefix else ""


def _say_cost(prefix: Prefix | None) -> str:
    return f"{prefix.cost} magic." if isinstance(prefix, Spell) else "Free."


NOTATION = Notation(
    id="idc",
    title="Iron Druid Chronicles",
    prefix_pattern=r" *(?:(?:spell|skill)s?\b[^:.a-z]{0,12}(?:[a-z]+[^:.a-z]{0,4})?"
    r"|[-=]\d[^:./]{0,24}|[a-z]+ \d+):",
    prefix_help='start with "Spell 2:" or "Skill:", or with no prefix for text that is always on',
    trigger_help='make it a Skill, or say how long the trigger lasts: "Until your next turn, when …"',
    rounding_help='add "rounded up" or "rounded down"',
    heading=_heading,
    say_prefix=_say_prefix,
    say_cost=_say_cost,
    always="",
    activation="When you use it, in a spell phase (on your opponent's turn, only to heal or buff)",
    afflictions=lambda effect, rules, say: [],
)
