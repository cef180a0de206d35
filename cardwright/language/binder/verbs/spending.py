"""Spending, trading and stealing what a player has."""

from __future__ import annotations

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.binder import amounts, players, scaling, targets
from cardwright.language.binder.scope import HARM, Scope
from cardwright.language.binder.verbs import grants, roles, stats
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase, Word


def steal_resources(scope: Scope, clause: Clause, group: Group) -> None:
    roles.doer(scope, clause)
    if victim := clause.prep("from"):
        phrase = victim.first
        if phrase.is_noun("enemy", "team") and phrase.take("det", "the"):
            phrase.head.use()
            phrase.take("noun", "enemy")
        elif phrase.head.means("pronoun", "them") and not players.is_player(scope, phrase):
            if targets.target(scope, victim, HARM).side != "opponent":
                raise Unreadable(victim, "this can only be stolen from your opponent")
        elif players.side(scope, victim) != "opponent" if players.is_player(scope, phrase) else True:
            raise Unreadable(victim, "this can only be stolen from your opponent")
    scale = scaling.scale(scope, clause)
    for phrase in group.each() if not group.is_choice else group.members:
        name = amounts.resource_named(scope, phrase)
        if name is None or players.possessor(scope, phrase) not in (None, "opponent"):
            raise roles.misfit(scope, clause)
        phrase.head.use()
        whole = ex.Resource(name, "opponent")
        amount = scale.of(
            scope, amounts.quantity(scope, phrase, whole) or amounts.share(scope, phrase, whole), phrase
        )
        scope.emit(st.ChangeResource("opponent", name, "steal", amount, scope.outcome("steal", name, amount)))


def spend(scope: Scope, clause: Clause) -> None:
    group = clause.object(roles.not_time)
    if group is None:
        raise roles.misfit(scope, clause)
    if stats.is_stat(group.first):
        if clause.subject and clause.subject.first.head.means("pronoun", "you"):
            clause.subject.first.head.use()
            clause.subject = None
        grants.Grant(scope, clause, group, "lose").run()
        return
    player = roles.acting_player(scope, clause)
    for phrase in group.each() if not group.is_choice else group.members:
        pay(scope, phrase, player)


def pay(scope: Scope, phrase: Phrase, player: ex.Player) -> None:
    name = amounts.resource_named(scope, phrase)
    if name is None:
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a player can spend")
    phrase.head.use()
    phrase.take("det", "your", "their", "my")
    phrase.take("adjective", "current", "extra", "more")
    phrase.take_post("remaining")
    whole = ex.Resource(name, player)
    amount = amounts.quantity(scope, phrase, whole) or amounts.share(scope, phrase, whole)
    if amount is None:
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how much")
    scope.emit(st.ChangeResource(player, name, "spend", amount, scope.outcome("spend", name, amount)))


def trade(scope: Scope, clause: Clause) -> None:
    """ "Trade 5 Gold Counters for a Map Counter"."""
    price, bought = clause.object(roles.not_time), clause.prep("for", "into", "to")
    if price is None or bought is None or len(price.members) > 1:
        raise roles.misfit(scope, clause)
    with scope.block() as paid:
        pay(scope, price.first, roles.acting_player(scope, clause))
    if clause.action == "convert" and not (bought.first.words or clause.peek("equal to", "for each")):
        # One for one.
        bought.first.words.append(Word("det", "that much", bought.start, bought.end))
    with scope.block() as gained:
        gaining = Clause(verb=Word("verb", "gain"), start=clause.start, end=clause.end)
        grants.Grant(scope, gaining, bought, "gain").run()
    scope.emit(st.Attempt(tuple(paid), tuple(gained)))
