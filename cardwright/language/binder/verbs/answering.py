"""Countering a Spell or a Skill as it is used."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import causes, times
from cardwright.language.binder.scope import (
    Scope,
)
from cardwright.language.binder.verbs import roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Phrase


def is_power(phrase: Phrase) -> bool:
    return phrase.is_noun("spell", "skill")


def names_a_power(scope: Scope, clause: Clause) -> bool:
    return scope.dialect.has_blocks and clause.peek_object(is_power) is not None


def counter(scope: Scope, clause: Clause) -> None:
    """ "Counter a healing spell", "cancel the next spell your opponent casts", "that spell fails"."""
    if clause.action == "fail" or clause.take_aux("be"):
        group = clause.subject
    else:
        roles.doer(scope, clause)
        group = clause.object(roles.not_time)
    if group is None or len(group.members) > 1 or scope.states != "never":
        raise roles.misfit(scope, clause)
    phrase = group.first
    is_next = is_power(phrase) and phrase.take("adjective", "next")
    if not is_next and scope.events:
        _counter_this(scope, clause, phrase)
        return
    if not is_power(phrase) or phrase.head.plural:
        raise roles.misfit(scope, clause, 'write, say, "Counter an enemy spell"')
    kind = causes.spell_kind(scope, phrase)
    phrase.take("noun", "target")
    is_now = phrase.take_post("just cast")
    cause, user = causes.deed(scope, phrase)
    if user and scope.side_of(user) == "you":
        raise Unreadable(phrase, "only what your opponent uses can be countered")
    if user is None and is_next:
        raise Unreadable(phrase, f"this doesn't say whose {scope.quote(phrase)}", 'add "your opponent casts"')
    user = replace(user, side="opponent") if isinstance(user, ex.Units) else user or ex.Units("opponent")
    event = ex.Event("cast" if cause == "spell" else "activate", user, causes=(kind,) if kind else ())
    if is_next:
        scope.apply(rules.Reaction(event, (st.Counter(),)), times.duration(scope, clause), clause, once=True)
        return
    if scope.heading.prefix is None or any(
        isinstance(node, st.Counter) for node in walk(tuple(map(tuple, scope.blocks)))
    ):
        raise Unreadable(
            clause,
            "only a Spell or a Skill can be used in answer to one",
            'write "Counter the next spell your opponent casts"',
        )
    scope.any_turn = scope.any_turn or is_now is not None
    scope.emit(st.Counter(event))


def _counter_this(scope: Scope, clause: Clause, phrase: Phrase) -> None:
    kinds = {
        "spell" if event.kind == "cast" else "skill" if event.kind == "activate" else ""
        for event in scope.events
    }
    is_that = phrase.head.value in kinds and phrase.take("det", "that", "the")
    if "" in kinds or not (is_that or phrase.head.means("pronoun", "it")):
        raise Unreadable(
            clause, "this has no Spell or Skill to counter", 'start with "When your opponent casts a spell,"'
        )
    phrase.head.use()
    scope.emit(st.Counter())
