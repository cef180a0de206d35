"""Who a standing rule covers, and for how long it is put in force."""

from collections.abc import Callable, Sequence
from typing import cast

from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import Word, noun
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.discourse import Things, Want, other_side
from cardwright.language.meaning.frames import Aux, Filler, Lasting, Slot, Subject
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Argument, Clause, NounList

Time = Argument | None
TIME = Lasting()
BE = Aux("be")
CAN = Aux("can", "may")
CANT = Aux("can't", "don't")


def standing(
    scope: Scope, who: Things, time: Time, rule: Callable[..., rules.Rule], **fields: object
) -> None:
    """For a frame whose slots are the fields of one rule."""
    values = {name: value.selector if isinstance(value, Things) else value for name, value in fields.items()}
    put(scope, who, [rule(who.selector, **values)], time)


def put(
    scope: Scope, who: Things | None, found: Sequence[rules.Rule], time: Time, once: bool = False
) -> None:
    if not found:
        raise scope.misfit()
    deeds = {getattr(rule, "deed", None) or getattr(rule, "keyword", None) for rule in found}
    blocks = deeds <= {"block", "let pass"}
    fights = who.side != "both" if who and blocks else deeds <= {"attack", "must attack"}
    if who and fights and time and _is_bare_next_turn(time):
        # Of attacking and blocking, that is the next turn in which the unit could do it.
        duration: st.Duration | None = times.turn_of(other_side(who.side) if blocks else who.side)
    else:
        duration = times.duration(scope, time, who.side if who else None)
    if who and blocks and (duration or scope.duration) == times.turn_of(who.side):
        message = "a minion blocks on the other player's turn, and not on its own"
        raise Unreadable(scope.clause, message, 'write "until the end of your next turn"')
    if duration is None and _is_granted(scope):
        duration = scope.duration or scope.usual_duration() or st.PERMANENT
    for rule in found:
        scope.apply(rule, duration, once)


def _is_bare_next_turn(time: Argument) -> bool:
    turn = time.nouns.first if time.nouns and not time.word and len(time.nouns.members) == 1 else None
    is_plain = (
        turn is not None and turn.head in noun("turn") and not (turn.owner or turn.leads or turn.qualifiers)
    )
    return is_plain and turn is not None and [word.value for word in turn.words] == ["next"]


def bare_next_turn(clause: Clause) -> Argument | None:
    return next(filter(_is_bare_next_turn, clause.arguments), None)


def _is_granted(scope: Scope) -> bool:
    clause = scope.clause
    return (
        clause.action in ("gain", "give")
        and not clause.find_aux("can't", "don't")
        and scope.states != "always"
    )


def covered(scope: Scope, subject: NounList | None, want: Want) -> Things:
    """The subject of a rule. What is gained goes to the units that are there now."""
    return roles.read_subject(scope, subject, want, live=not _is_granted(scope))


def Covering(want: Want) -> Slot:
    filler = Filler("UNITS", roles.anything, lambda scope, nouns: covered(scope, nouns, want))
    return Subject(filler, lambda scope: covered(scope, None, want))


def grant_keyword(scope: Scope, word: Word, who: Things, duration: st.Duration | None) -> None:
    if word.value == "unblockable":
        scope.apply(rules.Restriction(who.selector, "be blocked"), duration)
    else:
        scope.apply(rules.Permission(who.selector, cast(rules.Keyword, word.value)), duration)
