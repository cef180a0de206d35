"""Extra attacks, leaving a fight, changing places, and winning the game."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import det, link, noun
from cardwright.language.meaning.discourse import HELP, UNIT, Things, other_side
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Either,
    Every,
    Filler,
    Frame,
    Object,
    One,
    Patient,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import kinds, players, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.roles import DOER
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList, Phrase

_OWN = replace(HELP, side="you")
_AT_ONCE = Every(Adverb("no skull", "free", "again"))
_PLAYER = Subject(Filler("PLAYER", players.is_player, roles.read_side))
_GAME = Wording("the game", noun("game"), det("the"))


def _attack(scope: Scope, attacker: Things) -> st.Step:
    var = scope.new_var()
    scope.mention(Things(ex.Ref(var), "unit", "opponent"), scope.clause, by_noun_only=True)
    return st.Strike(attacker.selector, var)


def _this(scope: Scope) -> Things:
    return scope.mention(scope.me(), scope.clause)


def _in_those_places(scope: Scope, nouns: NounList) -> Things:
    whose, rest = nouns.one().split(link("of"))
    rest.only(det("the"))
    return targets.target(scope, whose, UNIT) if whose else _this(scope)


def _swap(scope: Scope, first: Things, other: Phrase | None) -> st.Step:
    roles.check_can_move(scope, first)
    if other is None:
        return st.Exchange(first.selector) if first.plural else st.Reposition(first.selector, "swap")
    second = roles.check_can_move(scope, targets.target(scope, other, replace(UNIT, side=first.side)))
    if second.plural or first.plural or second.side != first.side:
        raise Unreadable(scope.clause, "only two Troops of one side can be swapped")
    return st.Exchange(ex.Together((first.selector, second.selector)))


def _end_game(scope: Scope, side: ex.Side, wins: bool) -> st.Step:
    if side == "both":
        raise scope.misfit()
    return st.Win("you" if (side if wins else other_side(side)) == "you" else "opponent")


FRAMES = (
    Frame(
        "attack",
        _attack,
        "Attack with an ally.",
        _doer=DOER,
        attacker=After("with", roles.Targets(_OWN)),
        _how=_AT_ONCE,
    ),
    Frame("attack", _attack, "Your Hero attacks for free.", attacker=roles.Who(_OWN), _how=_AT_ONCE),
    Frame(
        ("remove", "take"),
        lambda scope, what: st.Withdraw(roles.check_can_move(scope, what).selector),
        "Remove an attacker from combat.",
        _doer=DOER,
        what=roles.ActedOn(UNIT),
        _combat=After(("from", "from among"), Wording("combat", noun("combat"))),
    ),
    Frame(
        "swap",
        _swap,
        "Swap an enemy Troop with another enemy Troop.",
        _doer=DOER,
        first=Either(
            Patient(roles.Targets(UNIT, roles.can_be_acted_on)),
            Object(Filler("places", noun("place"), _in_those_places)),
            default=_this,
        ),
        other=After("with", One("UNITS", kinds.is_thing), None, lifts=True),
    ),
    Frame(
        "win",
        _end_game,
        "If your deck is empty, you win the game.",
        side=_PLAYER,
        _game=Object(_GAME, None),
        wins=True,
    ),
    Frame(
        "lose",
        _end_game,
        "If your deck is empty, you lose the game.",
        side=_PLAYER,
        _game=Object(_GAME),
        wins=False,
    ),
)
