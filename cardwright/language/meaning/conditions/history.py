"""Conditions on what has happened: "an ally died this turn", "you cast 2 or more Spells"."""

from collections.abc import Iterable
from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import COUNTER, MATERIAL, NUMBER, det, noun, stat
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.conditions.counting import bounded
from cardwright.language.meaning.conditions.reading import is_spare
from cardwright.language.meaning.discourse import NONE, ONE
from cardwright.language.meaning.events import cards, gains, units
from cardwright.language.meaning.events.reading import events_of
from cardwright.language.meaning.frames import Aux, Frame, Lasting, Slot
from cardwright.language.meaning.frames.slots import Placed
from cardwright.language.meaning.nouns import filters
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Argument, Clause


def _is_about_event(scope: Scope) -> bool:
    clause = scope.clause
    if clause.duration or clause.find_aux("did", "didn't"):
        return True
    if clause.verb and clause.verb.form == "past" and not _is_state(clause):
        return True
    # With no blow before it, "you destroyed an enemy" looks back on the turn.
    has_struck = any(
        isinstance(node, st.Damage | st.Strike | st.Destroy) for node in walk(scope.earlier_steps)
    )
    return clause.action in ("destroy", "break") and clause.find_object() is not None and not has_struck


def _is_state(clause: Clause) -> bool:
    """Whether "is destroyed" or "died" is about how a unit now stands."""
    be, action = clause.find_aux("be"), clause.action
    if action == "damage" and not clause.back and be and be.form == "past":
        return True
    if clause.find_after("by", "from", "with", "in"):
        return action == "equip" and clause.find_after("with") is not None
    is_present = be.form != "past" if be else clause.subject is None
    return action in ("die", "survive", "destroy") or (action in filters.PARTICIPLES and is_present)


class _Event(Slot):
    """The rest of the clause, which has frames of its own. It is declared last."""

    def place(self, scope: Scope, clause: Clause) -> Placed:
        event = clause.without(*filter(is_spare, (*clause.aux, *clause.arguments)))
        return lambda scope: event, clause.without(event.subject, *event.aux, *event.arguments)


def _happened(scope: Scope, time: Argument | None, clause: Clause) -> ex.Condition:
    period = times.duration(scope, time)
    if period and period.span != "this turn":
        raise Unreadable(scope.clause, "a card can look back only over this turn", 'write "this turn"')
    if clause.subject and (every := clause.subject.first.find(det("all", "each", "both"))):
        raise Unreadable(every, "a card can ask whether this happened, but not whether it did to each")
    comparison, amount, clause = _how_often(scope, clause)
    events = events_of(scope, clause)
    if len(events) > 1 and (comparison, amount) not in ((">=", ONE), ("=", NONE)):
        raise Unreadable(clause, "one kind of event can be counted at a time")
    tallies = tuple(ex.Compare(ex.Tally(event), comparison, amount) for event in events)
    return tallies[0] if len(tallies) == 1 else ex.AllOf(tallies) if amount == NONE else ex.AnyOf(tallies)


def _how_often(scope: Scope, clause: Clause) -> tuple[ex.Comparison, ex.Amount, Clause]:
    """The bound in "no ally died" or "you cast 2 or more Spells", and the clause without it."""
    lists = [clause.subject, *(argument.nouns for argument in clause.back if not argument.word)]
    counted = next((nouns for nouns in lists if nouns and nouns.first.find(det("no") | NUMBER)), None)
    if counted is None:
        return ">=", ONE, clause
    phrase = counted.first
    if phrase.head in NUMBER:
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say of what")
    comparison, amount, rest = bounded(scope, counted)
    if phrase.head in stat() | COUNTER | MATERIAL | noun("damage", "ap") and amount != NONE:
        raise Unreadable(phrase, "a card can ask how often something happened this turn, but not how much")
    back = tuple(replace(each, nouns=rest) if each.nouns is counted else each for each in clause.back)
    return (
        comparison,
        amount,
        replace(clause, subject=rest if clause.subject is counted else clause.subject, back=back),
    )


def looking_back(events: Iterable[Frame[list[ex.Event]]], example: str) -> Frame[ex.Condition]:
    """Whatever an ability can watch for, it can ask about afterwards."""
    verbs = tuple(dict.fromkeys(verb for frame in events for verb in frame.verbs if verb != "be"))
    did = Aux("did", default=None)
    return Frame(
        verbs, _happened, example, _is_about_event, _did=did, time=Lasting(), clause=_Event("", None)
    )


CONDITIONS = (
    looking_back((*units.EVENTS, *gains.EVENTS, *cards.EVENTS), "If an ally died this turn, draw a card."),
)
