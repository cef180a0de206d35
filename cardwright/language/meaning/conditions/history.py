"""Conditions on what has happened: "an ally died this turn", "you cast 2 or more Spells"."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, cast

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.categories import EARLIER_TURN
from cardwright.language.lexing.words import COUNTER, MATERIAL, NUMBER, Word, det, noun, stat
from cardwright.language.meaning.amounts import numbers, times
from cardwright.language.meaning.conditions.counting import bounded
from cardwright.language.meaning.conditions.reading import is_spare
from cardwright.language.meaning.discourse import NONE, ONE
from cardwright.language.meaning.events import cards, gains, units
from cardwright.language.meaning.events.reading import events_of
from cardwright.language.meaning.frames import Aux, Either, Frame, Lasting, Slot
from cardwright.language.meaning.frames.slots import Placed
from cardwright.language.meaning.nouns import filters, relatives, results, selectors
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.rewriting import with_argument, with_first
from cardwright.language.syntax.tree import Argument, Clause

_VERBS = {
    "damage": "deal",
    **dict.fromkeys(("gain stat", "gain resource"), "gain"),
    "lose stat": "lose",
    "spend resource": "spend",
}
"""The verb that orders each kind of event, where that has another name."""
_ON_OWN_TURN = (
    "attack",
    "cast",
    "activate",
    "play",
    "summon",
    "draw",
    "pool",
    "equip",
    "spend resource",
    "gain resource",
)


def _is_about_event(scope: Scope) -> bool:
    clause = scope.clause
    if (
        clause.duration
        or clause.find_aux("did", "didn't")
        or any(a.word in EARLIER_TURN for a in clause.back)
    ):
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
        event = clause.without(*filter(is_spare, clause.particles))
        return lambda scope: event, clause.without(event.subject, *event.aux, *event.arguments)


def _happened(scope: Scope, time: Argument | None, earlier: Word | None, clause: Clause) -> ex.Condition:
    period = times.duration(scope, time)
    if period and (period.span not in ("this turn", "this round") or period.span in scope.dialect.lacks):
        raise Unreadable(
            scope.clause, "a card can look back only over this turn or round", 'write "this turn"'
        )
    since: Literal["you"] | None = "you" if period and period.span == "this round" else None
    if clause.subject and (every := clause.subject.first.find(det("all", "each", "both"))):
        raise Unreadable(every, "a card can ask whether this happened, but not whether it did to each")
    comparison, amount, clause = _how_often(scope, clause)
    is_another, clause = _besides_this(scope, clause)
    if is_another and (period is None or earlier or (comparison, amount) != (">=", ONE)):
        raise Unreadable(clause, '"another" Spell can be asked about only for this turn')
    amount = ex.Number(2, printed=False) if is_another else amount
    events = events_of(scope, clause)
    if is_another and [event.actor for event in events] != [ex.Units("you")]:
        raise Unreadable(clause, '"another" Spell can be asked about only of your own')
    if earlier and period:
        raise Unreadable(earlier, "one time can be asked about at once")
    if len(events) > 1 and (comparison, amount) not in ((">=", ONE), ("=", NONE)):
        raise Unreadable(clause, "one kind of event can be counted at a time")
    counts = [
        (None if period or earlier else _just_now(scope, event))
        or ex.Tally(event, since, _earlier_turn(scope, earlier, event) if earlier else None)
        for event in events
    ]
    tallies = tuple(ex.Compare(count, comparison, amount) for count in counts)
    return tallies[0] if len(tallies) == 1 else ex.AllOf(tallies) if amount == NONE else ex.AnyOf(tallies)


def _earlier_turn(scope: Scope, word: Word, event: ex.Event) -> ex.Period:
    """What a player or their unit did "last turn", they did on their own."""
    is_own = word.value == "its last turn"
    if not is_own and (word.value != "last turn" or event.kind not in _ON_OWN_TURN):
        return cast(ex.Period, word.value)
    doer = event.actor if event.kind in ("attack", "cast", "activate") else None
    named = doer or event.target or event.actor
    side = event.player
    if side == "both" and named is not None:
        side = getattr(named, "player", None) or scope.discourse.side_of(getattr(named, "of", named))
    if event.kind == "attack" and doer is None and not is_own:
        return "last turn"
    if side not in ("you", "opponent"):
        raise Unreadable(word, "it isn't clear whose turn this is", 'write "on your last turn"')
    return "your last turn" if side == "you" else "your opponent's last turn"


def _besides_this(scope: Scope, clause: Clause) -> tuple[bool, Clause]:
    """In a Spell's own text, "another Spell" is a second one: this one has been cast already."""
    spell = clause.find_object(lambda p: p.head in noun("spell") and p.find(det("another")))
    if not (spell and spell.nouns and results.is_cast(scope)):
        return False, clause
    return True, with_argument(clause, spell, with_first(spell, spell.nouns.first.without(det("another"))))


def _just_now(scope: Scope, event: ex.Event) -> ex.Amount | None:
    """With no "this turn", "if you drew a Troop" asks about what the ability has just ordered."""
    done = [
        outcome for outcome in scope.discourse.outcomes if outcome.verb == _VERBS.get(event.kind, event.kind)
    ]
    cards = event.actor if event.kind in ("attach", "equip") else event.target
    side = getattr(cards, "player", getattr(cards, "side", "both"))
    found = [o.things.selector for o in done if o.things and side in ("both", o.things.side)]
    if found and isinstance(cards, ex.Cards | ex.Units):
        return ex.Count(
            selectors.subset(found[0] if len(found) == 1 else ex.Together(tuple(found)), cards.where)
        )
    # An amount that was dealt, healed or gained is at least 1 just when that happened.
    results = {
        getattr(step, "result", None)
        for step in walk(scope.earlier_steps)
        if isinstance(step, st.Step) and _is_same_deed(step, event)
    }
    sizes = [ex.Value(outcome.var) for outcome in done if outcome.var in results]
    return numbers.added(*sizes) if sizes else None


def _is_same_deed(step: st.Step, event: ex.Event) -> bool:
    if event.causes or event.materials or event.actor not in (None, ex.This(), ex.Units("you")):
        return False
    if isinstance(step, st.ChangeResource):
        return (step.name, step.player) == (event.detail, event.player)
    is_same_stat = event.detail in (None, getattr(step, "stat", None))
    return is_same_stat and hasattr(step, "to") and event.target in (None, step.to)


def _how_often(scope: Scope, clause: Clause) -> tuple[ex.Comparison, ex.Amount, Clause]:
    """The bound in "no ally died" or "you cast 2 or more Spells", and the clause without it."""
    if (often := clause.find_object(lambda p: p.head in noun("time") and p.find(NUMBER))) and often.nouns:
        comparison, amount, rest = bounded(scope, often.nouns)
        rest.one().only()
        return comparison, amount, clause.without(often)
    on = clause.find_after("on") if clause.action == "inflict" else None
    lists = [clause.subject, *(each.nouns for each in clause.back if not each.word or each is on)]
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
        verbs,
        _happened,
        example,
        _is_about_event,
        _did=did,
        time=Lasting(),
        earlier=Either(relatives.EARLIER, default=None),
        clause=_Event("", None),
    )


CONDITIONS = (
    looking_back((*units.EVENTS, *gains.EVENTS, *cards.EVENTS), "If an ally died this turn, draw a card."),
)
