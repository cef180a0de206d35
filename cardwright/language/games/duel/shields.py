"""What other cards' text can't do to a card: destroy it, or banish it."""

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.language.lexing.words import noun
from cardwright.language.meaning.discourse import Things
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import After, Several
from cardwright.language.meaning.rules.lasting import BE
from cardwright.language.meaning.rules.restrictions import SHIELDED, barred
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs.zones import GAME
from cardwright.language.problems import Leftover
from cardwright.language.syntax.tree import NounList


def _proof(scope: Scope, who: Things, by: NounList | None, deed: rules.Deed) -> list[rules.Rule]:
    if by is None:
        return [rules.Restriction(who.selector, deed)]
    cause, whose, rest = causes.deed(scope, by.one())
    rest.only()
    if whose is not None and not (isinstance(whose, ex.Units) and not whose.where):
        raise Leftover(by)
    kinds = (ex.Has("type", "visitation"),) * (cause == "visitation")
    doers = ex.Cards("hand", whose.side if whose else "both", kinds)
    return [rules.Restriction(who.selector, deed, doers if whose or kinds else None)]


_EFFECTS = Several("effects", noun("card effect", "visitation"))

FRAMES = (
    barred(
        "destroy",
        _proof,
        "This unit can't be destroyed by effects.",
        SHIELDED,
        _be=BE,
        by=After("by", _EFFECTS),
        deed="be destroyed",
    ),
    barred(
        "banish",
        _proof,
        "This unit can't be banished.",
        SHIELDED,
        _be=BE,
        by=After("by", _EFFECTS, None),
        deed="be banished",
    ),
    barred(
        "remove",
        _proof,
        "This unit can't be removed from the game.",
        SHIELDED,
        _be=BE,
        _game=After("from", GAME),
        by=After("by", _EFFECTS, None),
        deed="be banished",
    ),
)
