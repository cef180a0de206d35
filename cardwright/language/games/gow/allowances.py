"""Rules on the Mana Pond's size, a Storm's length and the attaching of Gems."""

from dataclasses import replace
from typing import Any, Literal

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.language.lexing.words import NUMBER, Word, adjective, contact, det, noun
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.discourse import UNIT, Things
from cardwright.language.meaning.frames import Adverb, After, Aux, Frame, Object, One, Subject, Wording
from cardwright.language.meaning.nouns import players, targets
from cardwright.language.meaning.rules import lasting
from cardwright.language.meaning.rules.bans import A_PLAYER
from cardwright.language.meaning.rules.lasting import CANT, TIME, Time
from cardwright.language.meaning.rules.restrictions import ANY
from cardwright.language.meaning.scope import Scope
from cardwright.language.syntax.tree import NounList, Phrase


def _allowance(
    scope: Scope, holder: Phrase, size: Phrase, longer: Word | None, time: Time, of: Literal["pond", "storm"]
) -> None:
    starter, rest = holder.split(contact("start", "create"))
    owner, rest = (players.side(scope, starter), rest) if starter else players.possessor(scope, holder)
    rest.only()
    way = longer or size.find(adjective("more", "extra", "less"))
    amount, rest = numbers.printed_count(scope, size)
    if way is None or amount is None or isinstance(owner, ex.Owner):
        raise scope.misfit()
    rest.only(way)
    direction: rules.Direction = "less" if way.value in ("less", "shorter") else "more"
    lasting.put(scope, None, [rules.Allowance(owner or "both", of, direction, amount)], time)


def _no_attaching(scope: Scope, side: ex.Side, holders: NounList | None, time: Time) -> None:
    who = Things(ex.Units(side), "unit", side, True)
    receivers = (
        targets.live(scope, holders, replace(UNIT, side=None if side == "both" else side)) if holders else who
    )
    lasting.put(scope, who, [rules.Restriction(receivers.selector, "receive gems")], time)


_BY: dict[str, Any] = {
    "size": Object(
        One("AMOUNT more", lambda scope, p: p.find(NUMBER) and (p.is_bare or p.head in noun("gem", "turn")))
    ),
    "longer": Adverb("longer", "shorter", default=None),
    "_can": Aux("can", default=None),
    "time": TIME,
}

FRAMES = (
    Frame(
        "hold",
        _allowance,
        "Your Mana Pond holds 1 more Gem.",
        holder=Subject(One("your Mana Pond", noun("pond"))),
        of="pond",
        **_BY,
    ),
    Frame(
        "last",
        _allowance,
        "Your Storms last 2 turns longer.",
        holder=Subject(One("your Storms", noun("storm"))),
        of="storm",
        **_BY,
    ),
    Frame(
        "attach",
        _no_attaching,
        "Your opponent can't attach Gems until your next turn.",
        side=A_PLAYER,
        _cant=CANT,
        _gems=Object(Wording("Gems", noun("gem"), det("any"))),
        holders=After("to", ANY, None),
        time=TIME,
    ),
)
