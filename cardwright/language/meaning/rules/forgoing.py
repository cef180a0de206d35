"""Skipping an attack or a draw."""

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import adjective, det, noun, stat
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.discourse import HARM, NONE, UNIT, Things
from cardwright.language.meaning.frames import Frame, Object, One
from cardwright.language.meaning.nouns import owners, players
from cardwright.language.meaning.rules.lasting import TIME, Time
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Leftover
from cardwright.language.syntax.tree import NounList, Phrase

_NEXT = adjective("next")
_ATTACK = stat("attack") | noun("attack phase")


def forgo_attack(scope: Scope, who: Things, duration: st.Duration) -> None:
    if who.is_self:
        # An attack that has been made, or can't be, is not there to skip.
        can_attack = ex.Compare(ex.Tally(ex.Event("attack", who.selector)), "=", NONE)
        scope.require(ex.AllOf((ex.TurnOf("you"), can_attack)))
    scope.emit(st.Apply(rules.Restriction(who.selector, "attack"), duration))


def _skip_draw(scope: Scope, side: ex.Side, draw: Phrase) -> None:
    draw.only(_NEXT, det("your", "their"))
    scope.apply(rules.PlayerRestriction(side, "draw"), None, once=True)


def _is_a_players(scope: Scope, phrase: Phrase) -> bool:
    subject = scope.clause.subject
    return phrase.head in _ATTACK and bool(
        phrase.find(det("your")) or (subject and players.is_player(scope, subject.first))
    )


def _skip_combat(scope: Scope, side: ex.Side, attack: Phrase, time: Time) -> None:
    attack.only(_NEXT, det("your", "their"))
    if time and (side != "you" or times.duration(scope, time) != st.THIS_TURN):
        raise Leftover(time)
    if side == "both" or (side == "you") == bool(attack.find(_NEXT)):
        raise scope.misfit('write "You can\'t attack this turn" or "… during your next turn"')
    if side == "you" and scope.following and scope.following.joined_by == "to":
        # As a price, it can't be paid once you have attacked.
        unspent = ex.Compare(ex.Tally(ex.Event("attack", ex.Units(side))), "=", NONE)
        scope.require(ex.AllOf((ex.TurnOf(side), unspent)))
    scope.apply(
        rules.Restriction(ex.Units(side), "attack"), st.THIS_TURN if side == "you" else times.turn_of(side)
    )


def _skip_attack(scope: Scope, subject: NounList | None, attack: Phrase, time: Time) -> None:
    who, rest = (
        (roles.read_subject(scope, subject, HARM), attack)
        if subject
        else owners.possessor(scope, attack, UNIT)
    )
    rest.only(_NEXT, det("its"))
    if who is None or (time and attack.find(_NEXT)):
        raise scope.misfit()
    if attack.find(_NEXT):
        scope.apply(rules.Restriction(who.selector, "attack"), None, once=True)
    else:
        forgo_attack(scope, who, times.duration(scope, time, who.side) or st.THIS_TURN)


FRAMES = (
    Frame(
        "skip",
        _skip_draw,
        "Your opponent skips their next draw.",
        side=roles.SIDE,
        draw=Object(
            One("the next draw", lambda scope, phrase: phrase.head in noun("draw") and phrase.find(_NEXT))
        ),
    ),
    Frame(
        "skip",
        _skip_combat,
        "Your opponent skips their next attack.",
        side=roles.SIDE,
        attack=Object(One("the next attack", _is_a_players)),
        time=TIME,
    ),
    Frame(
        "skip",
        _skip_attack,
        "An enemy skips its next attack.",
        subject=roles.SUBJECT,
        attack=Object(One("its next attack", _ATTACK)),
        time=TIME,
    ),
)
