"""Mana and its slots."""

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import det, noun
from cardwright.language.meaning.amounts import numbers, scaling, times
from cardwright.language.meaning.frames import Frame, Object, One
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import with_argument, with_first
from cardwright.language.syntax.tree import Argument, Clause, Phrase

SUPPLIES = frozenset({"mana", "mana slot", "empty mana slot"})


def for_this_turn(scope: Scope, clause: Clause) -> Clause:
    """A slot that is gained "this turn only" is just its mana."""
    slots = clause.find_object(noun("mana slot")) if clause.action in ("gain", "give", "get") else None
    if not (slots and slots.nouns and (clause.duration or scope.duration)):
        return clause
    if (times.duration(scope, clause.duration, "you") or scope.duration) == st.PERMANENT:
        return clause.without(clause.duration)
    mana = replace(slots.nouns.first, head=slots.nouns.first.head._replace(value="mana"))
    return with_argument(clause, slots, with_first(slots, mana))


def _refresh(scope: Scope, player: ex.Player, what: Phrase, scaled: tuple[Argument, ...]) -> st.Step:
    amount, rest = numbers.quantity(scope, what)
    own = rest.find(det("your", "their"))
    rest.only(own)
    scale = scaling.scale(scope, scaled)
    printed = amount or (ex.Everything() if own and not scale.base else None)
    return st.ChangeResource(player, "spent mana", "lose", scale.of(scope, printed, what))


FRAMES = (
    Frame(
        ("refresh", "heal"),
        _refresh,
        "Refresh 2 mana slots.",
        player=roles.PLAYER,
        what=Object(One("AMOUNT mana", noun("mana", "mana slot", "empty mana slot"))),
        scaled=scaling.SCALED,
    ),
)
