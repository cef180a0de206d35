"""Trading a resource for something else, all or nothing."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import Word
from cardwright.language.meaning.frames import After, Frame, Object, One, Several
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import gains, resources, roles
from cardwright.language.meaning.verbs.grants import Grant
from cardwright.language.meaning.verbs.roles import PLAYER
from cardwright.language.syntax.tree import NounList, Phrase


def _trade(scope: Scope, player: ex.Player, price: Phrase, bought: NounList) -> st.Step:
    paying, buying = scope.nested(), scope.nested()
    paying.emit(resources.pay(paying, price, player))
    gains.change(buying, Grant(bought, "gain", "gain"))
    return st.Attempt(tuple(paying.steps), tuple(buying.steps))


def _convert(scope: Scope, player: ex.Player, price: Phrase, bought: NounList) -> st.Step:
    """With no rate, it is one for one."""
    if not (bought.first.words or scope.clause.find_after("equal to", "for each")):
        as_many = Word("det", "that much", bought.start, bought.end)
        bought = roles.with_first(bought, replace(bought.first, words=(as_many,)))
    return _trade(scope, player, price, bought)


_PRICE = Object(One("AMOUNT RESOURCE", resources.is_resource))
_BOUGHT = After(("for", "into", "to"), Several("GAINS", roles.anything))

FRAMES = (
    Frame(
        ("trade", "swap"), _trade, "Trade 5 Gold for 2 Attack.", player=PLAYER, price=_PRICE, bought=_BOUGHT
    ),
    Frame(
        "convert", _convert, "Convert all your Gold into Armor.", player=PLAYER, price=_PRICE, bought=_BOUGHT
    ),
)
