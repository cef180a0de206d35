"""Destroying things, and taking control of them."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, STATUS, adjective, det, pronoun, stat
from cardwright.language.meaning.discourse import ANYTHING, HARM, Outcome, Things, other_side
from cardwright.language.meaning.frames import After, Aux, Frame, Lasting, Subject
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.objects import ZONE, Named, Taken
from cardwright.language.meaning.verbs.roles import SIDE
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Argument, Condition

_DOOMED = replace(ANYTHING, intent="harm")
_GIVING = ("give", "gain", "get")
_VICTIM = Taken("UNITS", After(("from", "on"), ZONE, None))


def _dies(scope: Scope, what: Things) -> st.Step:
    # Where the dead stay until the end of the turn, a leader is destroyed only by name.
    names_leader = scope.dialect.defaults.death != "at once" and scope.dialect.leader in what.nouns
    scope.discourse.outcomes.append(Outcome("destroy", "", -1, what, not what.plural))
    return st.Destroy(what.selector, names_leader)


def _just_named(scope: Scope) -> list[str]:
    """The stats, statuses and equipment that the trigger, a condition or the last order gives a unit."""
    found = [event.detail or "" for event in scope.events if event.kind in ("gain stat", "gain status")]
    found += [scope.dialect.equipment for event in scope.events if event.kind == "equip"]
    for part in scope.sentence:
        test = part.clause
        is_asked = isinstance(part, Condition) and part.word.value == "if" and part.start < scope.clause.start
        held = (
            test.find_object(stat() | STATUS) if is_asked and test.action == "have" and not test.aux else None
        )
        phrase = held.nouns.first if held and held.nouns else None
        if phrase and not (phrase.find(NUMBER | det("no") | adjective()) or phrase.qualifiers):
            found.append(phrase.head.value)
        elif test.action in _GIVING and part.start < scope.clause.start:
            found += [a.nouns.first.head.value for a in test.back if a.nouns and a.nouns.first.head in STATUS]
    last, counted = scope.earlier_steps[-1:], scope.discourse.counted[-1:]
    if last and isinstance(last[0], st.ChangeStat):
        found += [head.value for verb, head in counted if verb in _GIVING and head.value == last[0].stat]
    return found


def _check_not_what_it_has(scope: Scope, what: Named, unit: Things) -> None:
    """In "If it has Armor, steal it", the second "it" may well be the Armor."""
    named, action = what.direct(scope), scope.clause.action
    if named is None or named.head not in pronoun("it") or action not in ("steal", "destroy", "break"):
        return
    polarity, breakable = scope.line.lexicon.polarity, ("armor", scope.dialect.equipment)

    def is_a_prize(name: str) -> bool:
        return polarity[name] == "positive" if name in polarity else action == "steal" or name in breakable

    if unit.kind == "unit" and (prize := next(filter(is_a_prize, _just_named(scope)), None)):
        message = f"{scope.quote(named)} could mean the unit or its {prize}, and is read as the unit"
        scope.warn(named, "ambiguous", message, f'write "that unit" or "its {prize}"')


def _destroy(scope: Scope, side: ex.Side, what: Named, is_own: bool = False) -> st.Step:
    victim, after = what.direct(scope), scope.following
    reward = after.clause.subject if after and after.joined_by == "and" and not scope.clause.join else None
    if reward and reward.first.head in pronoun("you") and victim and victim.head in pronoun():
        raise Unreadable(scope.clause, "this could be an order or a condition", 'write "If that kills it, …"')
    doomed = what.pick(replace(scope, actor=side), replace(_DOOMED, side=side) if is_own else _DOOMED)
    _check_not_what_it_has(scope, what, doomed)
    return _dies(scope, doomed)


def _take_control(scope: Scope, taker: ex.Side, what: Named, lasting: Argument | None) -> st.Step:
    if taker == "both":
        raise scope.misfit()
    taken = roles.check_can_move(scope, what.pick(scope, replace(HARM, side=other_side(taker))))
    _check_not_what_it_has(scope, what, taken)
    if taken.side == taker:
        raise Unreadable(scope.clause, "that player controls it already")
    return st.TakeControl(taken.selector, roles.lasts(scope, lasting) or st.PERMANENT, taker)


FRAMES = (
    Frame(
        ("die", "break"),
        _dies,
        "Draw 2 cards, then this card dies.",
        what=Subject(roles.Targets(_DOOMED), lambda scope: scope.me()),
        _be=Aux("be", default=None),
    ),
    Frame(("destroy", "break"), _destroy, "Destroy a damaged enemy.", what=_VICTIM, side=SIDE),
    Frame("sacrifice", _destroy, "Sacrifice another ally.", what=_VICTIM, side=SIDE, is_own=True),
    Frame(
        ("take control", "steal"),
        _take_control,
        "Take control of an enemy minion this turn.",
        what=Taken("UNITS"),
        taker=SIDE,
        lasting=Lasting(),
    ),
)
