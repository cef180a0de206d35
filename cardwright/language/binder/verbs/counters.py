"""Counters that are kept on a card, and what a card comes into play with."""

from dataclasses import replace
from typing import Literal

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.binder import amounts, references, scaling, targets
from cardwright.language.binder.scope import ALWAYS, Scope, Want
from cardwright.language.binder.verbs import grants, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase, Word

_HOLDERS = Want(("unit", "equipment"))


def is_counter(phrase: Phrase) -> bool:
    return phrase.is_noun("marker")


def change(scope: Scope, clause: Clause) -> bool:
    """ "Put a counter on this minion", "it gains two charges", "remove a counter"."""
    group = clause.object(is_counter)
    if group is None:
        return False
    phrase = group.first
    mode: Literal["gain", "lose"] = "lose" if clause.action in ("remove", "spend", "lose") else "gain"
    on = phrase.detach("on")
    named = Group([on]) if on else clause.prep("to" if mode == "gain" else "from", test=roles.is_thing(scope))
    named = named or (clause.object(roles.is_thing(scope)) if clause.action == "give" else None)
    if clause.action in ("gain", "get", "lose") and clause.subject and named is None:
        named = clause.subject
    else:
        roles.doer(scope, clause)
    if named:
        holder = targets.target(scope, named, _HOLDERS)
    elif scope.this.kind == "card":
        raise Unreadable(
            clause, "this doesn't say which card has the counters", "name a target", "unclear-target"
        )
    else:
        clause.adverb("here")
        holder = scope.mention(scope.this, clause)
    if scope.states == "always":
        raise roles.misfit(scope, clause, 'start with a trigger, such as "At the start of your turn,"')
    _emit(scope, clause, phrase, holder.selector, mode)
    return True


def _emit(
    scope: Scope, clause: Clause, phrase: Phrase, holder: ex.Selector, mode: Literal["gain", "lose"]
) -> None:
    phrase.head.use()
    printed = amounts.quantity(scope, phrase, ex.Stat("counters", holder))
    amount = scaling.scale(scope, clause).of(scope, printed, phrase)
    if mode == "gain" and isinstance(amount, ex.Everything):
        raise roles.misfit(scope, clause)
    scope.emit(st.ChangeCounters(holder, mode, amount, scope.outcome(mode, "marker", amount)))


def _is_bonus(phrase: Phrase) -> bool:
    """ "+1/+1", "+1 health", "2 extra health"."""
    number = phrase.find("number")
    is_more = (number is not None and number.form in ("+", "-")) or phrase.find("adjective", "extra")
    return (
        phrase.head.cls == "pair" and phrase.head.form != "" or (phrase.head.cls == "stat" and bool(is_more))
    )


def enters_with(scope: Scope, clause: Clause) -> None:
    """ "Comes into play with three charges", "Enemy minions come into play with 1 damage on them"."""
    group = clause.prep(
        "with", test=lambda phrase: is_counter(phrase) or phrase.is_noun("damage") or _is_bonus(phrase)
    )
    if group is None or scope.states == "never" or not scope.dialect.deaths_wait:
        raise roles.misfit(scope, clause)
    phrase = group.first
    if (on := phrase.detach("on")) and on.head.means("pronoun", "it", "he", "them"):
        on.head.use()
    who = (
        targets.pool(scope, clause.subject, _HOLDERS) if clause.subject else scope.mention(scope.this, clause)
    )
    newcomer = who.selector if references.is_self(who) else ex.Participant("target")
    with scope.sealed_block() as steps:
        if is_counter(phrase):
            _emit(scope, clause, phrase, newcomer, "gain")
        elif who.kind == "unit" and _is_bonus(phrase):
            scope.bound[holder := Group([Phrase(Word("pronoun", "it"))])] = replace(
                who, selector=newcomer, plural=False
            )
            with scope.setting(states="never", duration=st.PERMANENT):
                grants.Grant(scope, clause, group, "gain", holder).run()
        elif who.kind == "unit" and (number := phrase.find("number")):
            phrase.head.use()
            left = ex.Difference(ex.Stat(scope.dialect.life, newcomer), amounts.constant(number, ("",)))
            scope.emit(st.ChangeStat(newcomer, scope.dialect.life, "set", left))
        else:
            raise roles.misfit(scope, clause)
    scope.emit(st.Apply(rules.Reaction(ex.Event("enter", target=who.selector), tuple(steps)), ALWAYS))
