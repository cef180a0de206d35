"""Counters that are kept on a card, and what a card comes into play with."""

from dataclasses import replace
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, PAIR, adjective, link, noun, pronoun, stat
from cardwright.language.meaning.amounts import numbers, scaling
from cardwright.language.meaning.discourse import Things, Want
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Either,
    Frame,
    Object,
    One,
    Several,
)
from cardwright.language.meaning.nouns import kinds, targets
from cardwright.language.meaning.scope import ALWAYS, Scope
from cardwright.language.meaning.verbs import gain_lists, roles
from cardwright.language.meaning.verbs.grants import Grant, Mode
from cardwright.language.meaning.verbs.roles import EACH, SUBJECT
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import Argument, NounList, Phrase

_HOLDERS = Want(("unit", "equipment"))
_COUNTER = noun("marker")


def _change(
    scope: Scope, holder: Things, counters: Phrase, scaled: tuple[Argument, ...], mode: Mode = "gain"
) -> None:
    printed, rest = numbers.quantity(scope, counters, ex.Stat("counters", holder.selector))
    rest.only()
    amount = scaling.scale(scope, scaled).of(scope, printed, counters)
    if mode == "gain" and isinstance(amount, ex.Everything):
        raise scope.misfit()
    scope.discourse.last_counters = "counters"
    scope.emit(st.ChangeCounters(holder.selector, mode, amount, scope.outcome(mode, "marker", amount)))


def _put(
    scope: Scope,
    counters: Phrase,
    named: NounList | None,
    subject: NounList | None,
    here: object,
    **rest: Any,
) -> None:
    on, counters = (None, counters) if named else counters.split(link("on"))
    holder: NounList | Phrase | None = on or named
    if subject and not holder and scope.clause.action in ("gain", "get", "lose"):
        holder = subject
    elif subject:
        roles.read_doer(scope, subject)
    if here and holder:
        raise scope.misfit()
    if not holder and scope.this.kind == "card":
        message = "this doesn't say which card has the counters"
        raise Unreadable(scope.clause, message, 'add, say, "on a minion"', "unclear-target")
    found = targets.target(scope, holder, _HOLDERS) if holder else scope.mention(scope.this, scope.clause)
    if scope.states == "always":
        raise scope.misfit('start with a trigger, such as "At the start of your turn,"')
    _change(scope, found, counters, **rest)


def _wound(scope: Scope, newcomer: Things, damage: Phrase) -> None:
    number, life = damage.find(NUMBER), scope.dialect.life
    if number is None or newcomer.kind != "unit":
        raise scope.misfit()
    damage.only(number)
    left = ex.Difference(ex.Stat(life, newcomer.selector), numbers.constant(number, ("",)))
    scope.emit(st.ChangeStat(newcomer.selector, life, "set", left))


def _boost(scope: Scope, newcomer: Things, bonus: NounList, scaled: tuple[Argument, ...]) -> None:
    if newcomer.kind != "unit":
        raise scope.misfit()
    lasting = replace(scope, states="never", duration=st.PERMANENT)
    gain_lists.emit(lasting, Grant(bonus, "gain", "enter", scaled=scaled, holder=newcomer))


def _enter(scope: Scope, subject: NounList | None, what: NounList, scaled: tuple[Argument, ...]) -> st.Step:
    on, phrase = what.first.split(link("on"))
    if on and on.only() not in pronoun("it", "he", "them"):
        raise Leftover(on)
    what = roles.with_first(what, phrase)
    who = targets.pool(scope, subject, _HOLDERS) if subject else scope.mention(scope.this, scope.clause)
    newcomer = replace(who, selector=who.selector if who.is_self else ex.Participant("target"), plural=False)
    with scope.sealed() as inner:
        if phrase.head in _COUNTER:
            _change(inner, newcomer, what.one(), scaled)
        elif phrase.head not in noun("damage"):
            _boost(inner, newcomer, what, scaled)
        elif scaled:
            raise Leftover(scaled[0])
        else:
            _wound(inner, newcomer, what.one())
    return st.Apply(rules.Reaction(ex.Event("enter", target=who.selector), tuple(inner.steps)), ALWAYS)


def _can_come_with(scope: Scope, phrase: Phrase) -> bool:
    """Counters, damage, or a bonus: "+1/+1", "+1 health", "2 extra health"."""
    number = phrase.find(NUMBER)
    if phrase.head in stat():
        return bool((number and number.form in ("+", "-")) or phrase.find(adjective("extra")))
    return phrase.head in _COUNTER | noun("damage") | PAIR


_HOLDER = Several("CARD", kinds.is_thing)
_COUNTS: dict[str, Any] = {
    "subject": SUBJECT,
    "counters": Object(One("AMOUNT counters", _COUNTER)),
    "scaled": scaling.SCALED,
    "here": Adverb("here", default=None),
}

FRAMES = (
    Frame(
        ("put", "add", "gain", "get"),
        _put,
        "Put a counter on this minion.",
        named=After("to", _HOLDER, default=None),
        mode="gain",
        **_COUNTS,
    ),
    Frame(
        "give",
        _put,
        "Give an ally two counters.",
        named=Either(After("to", _HOLDER), Object(_HOLDER), default=None),
        mode="gain",
        **_COUNTS,
    ),
    Frame(
        ("remove", "spend", "lose"),
        _put,
        "Remove a counter from this minion.",
        named=After("from", _HOLDER, default=None),
        mode="lose",
        **_COUNTS,
    ),
    Frame(
        "enter",
        _enter,
        "This minion comes into play with three counters.",
        when=lambda scope: scope.states != "never",
        subject=SUBJECT,
        what=After("with", Several("AMOUNT counters", _can_come_with)),
        scaled=scaling.SCALED,
        _each=EACH,
    ),
)
