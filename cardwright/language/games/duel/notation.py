"""A duel's card text: its one prefix."""

from lark import ParseTree

from cardwright.effects.abilities import Limit, Prefix, Spell
from cardwright.effects.expressions import Event
from cardwright.effects.steps import PERMANENT
from cardwright.language.reading import Bearer
from cardwright.language.syntax.notation import BadPrefix, Heading, Notation

ONCE_A_TURN = Limit(1, "turn")
PLAYED = Event("directions")
"""When an instruction with no trigger runs. `finishing` makes it the playing of this card."""


def _heading(tree: ParseTree | None, bearer: Bearer) -> Heading:
    if tree is None:
        return Heading(None, "automatic", None, PLAYED, "by verb", PERMANENT, has_one_trigger=True)
    if bearer.type == "visitation":
        raise BadPrefix("a spell is never in play, to be used there", "remove the prefix")
    cost = int(str(tree.children[0]))
    return Heading(Spell(cost), "activated", ONCE_A_TURN, states="never", duration=PERMANENT)


def _say_prefix(prefix: Prefix | None, activated: bool) -> str:
    return f"Pay {prefix.cost}:" if isinstance(prefix, Spell) else ""


def _say_cost(prefix: Prefix | None) -> str:
    return f"{prefix.cost} mana." if isinstance(prefix, Spell) else "Nothing beyond the card's own."


NOTATION = Notation(
    id="duel",
    title="duel",
    # A price in any other words is caught too, or it would be read as an instruction to run once.
    prefix_pattern=r" *(?:pay\b[^:.a-z]{0,12}|\(?\d+\)?)(?:(?<=[\d)])(?: [a-z]+){1,2})?:",
    prefix_help='start with "Pay 2:", or with no prefix',
    trigger_help='say how long the trigger lasts: "Until your next turn, whenever …"',
    rounding_help='add "rounded up" or "rounded down"',
    heading=_heading,
    say_prefix=_say_prefix,
    say_cost=_say_cost,
    always="",
    activation="When you use it, on your turn",
    afflictions=lambda effect, rules, say: [],
)
