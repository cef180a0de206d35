"""Minions that change sides, and what is done by whichever player a unit belongs to."""

from typing import Any, Literal

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import TAG, det, noun, pronoun
from cardwright.language.meaning.discourse import UNIT, Things
from cardwright.language.meaning.frames import After, Filler, Frame, Object, One, Several, Subject, Wording
from cardwright.language.meaning.frames.slots import Rest
from cardwright.language.meaning.nouns import players, targets
from cardwright.language.meaning.rules.lasting import TIME, Time
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import orders
from cardwright.language.meaning.verbs import roles
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import as_list, copied, implied
from cardwright.language.syntax.tree import Clause, NounList, Phrase

_OURS = replace(UNIT, side="you")


def _exchange(scope: Scope, named: NounList, other: Phrase | None, time: Time) -> st.Step:
    phrases = (*named.all(), *filter(None, [other]))
    if len(phrases) != 2:
        raise scope.misfit("name one of your minions and one enemy minion")
    pair = [roles.check_can_move(scope, targets.target(scope, phrase, UNIT)) for phrase in phrases]
    if {one.side for one in pair} != {"you", "opponent"} or any(one.plural for one in pair):
        raise scope.misfit("name one of your minions and one enemy minion")
    ours, theirs = pair if pair[0].side == "you" else pair[::-1]
    duration = roles.lasts(scope, time) or st.PERMANENT
    taken, given = (
        st.TakeControl(theirs.selector, duration),
        st.TakeControl(ours.selector, duration, "opponent"),
    )
    return st.Attempt((taken,), (given,))


def _defect(scope: Scope, who: Things, time: Time) -> st.Step:
    if who.side == "both":
        raise scope.misfit('write "an enemy minion" or "one of your minions"')
    taker: Literal["you", "opponent"] = "opponent" if who.side == "you" else "you"
    duration = roles.lasts(scope, time) or st.PERMANENT
    return st.TakeControl(roles.check_can_move(scope, who).selector, duration, taker)


def _hand_over(scope: Scope, who: Things, time: Time) -> st.Step:
    if who.side != "you":
        raise scope.misfit()
    return _defect(scope, who, time)


def _by_owner(scope: Scope, owner: ex.Player, clause: Clause) -> None:
    """ "Its owner discards a card" is one order for each player that this could be."""

    def done_by(side: ex.Side, inner: Scope) -> tuple[st.Step, ...]:
        player = implied("pronoun", "you", clause) if side == "you" else implied("noun", "opponent", clause)
        orders.perform(inner, replace(clause, subject=as_list(Phrase(player))))
        return tuple(inner.steps)

    if not isinstance(owner, ex.Owner):
        done_by(owner, scope)
        return
    branches, spoken_of = [], scope.discourse.last_player
    for side in ("you", "opponent"):
        with scope.sealed() as inner:
            scope.discourse.last_player = side
            branches.append(done_by(side, inner))
        clause = copied(clause, lambda phrase: phrase)
    scope.discourse.last_player = spoken_of
    scope.emit(st.If(ex.Matches(owner.of, (ex.Has("side", "you"),)), *branches))


def _is_minion(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in noun(*scope.dialect.unit_types) | TAG | pronoun("self")


_EXCHANGED: dict[str, Any] = {
    "_doer": roles.DOER,
    "named": Object(Several("UNITS", _is_minion)),
    "time": TIME,
}

FRAMES = (
    Frame(
        ("discard", "sacrifice"),
        _by_owner,
        "Destroy a minion. Its owner discards a card.",
        owner=Subject(Filler("its owner", noun("owner"), players.players), active=True),
        clause=Rest(),
    ),
    Frame(
        "swap control",
        _exchange,
        "Exchange control of this minion and an enemy minion.",
        other=After(("with", "for"), One("UNIT", _is_minion), None, lifts=True),
        **_EXCHANGED,
    ),
    Frame(
        "trade",
        _exchange,
        "Trade one of your minions for an enemy minion.",
        other=After("for", One("UNIT", _is_minion)),
        **_EXCHANGED,
    ),
    Frame(
        "change sides", _defect, "An enemy minion switches sides this turn.", who=roles.Who(UNIT), time=TIME
    ),
    Frame(
        ("give control", "give"),
        _hand_over,
        "Give control of this minion to your opponent.",
        _doer=roles.DOER,
        who=Object(roles.Targets(_OURS, _is_minion)),
        _taker=After("to", Wording("your opponent", noun("opponent"), det("your", "the"))),
        time=TIME,
    ),
)
