"""Verbs on a fight: leaving it, starting one, and striking first."""

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.binder import references
from cardwright.language.binder.scope import ALWAYS, HARM, UNIT, Scope
from cardwright.language.binder.verbs import goods, roles, standing
from cardwright.language.syntax import Argument, Clause, Group, Phrase, Word


def withdraw(scope: Scope, clause: Clause) -> bool:
    """ "Remove an attacker from combat"."""
    combat = clause.prep("from", "from among", test=lambda phrase: phrase.is_noun("combat"))
    if combat is None:
        return False
    combat.first.head.use()
    roles.active(scope, clause)
    scope.emit(st.Withdraw(roles.required(scope, clause, UNIT).selector))
    return True


def fight(scope: Scope, clause: Clause) -> None:
    """ "This minion fights an enemy minion", "they deal their damage to each other"."""
    each_other = clause.object(_is_mutual) or clause.prep("to", test=_is_mutual)
    if each_other:
        each_other.first.head.use()
    if clause.action == "deal" and not _takes_own_damage(clause):
        raise roles.misfit(scope, clause)
    first = roles.subject_units(scope, clause, UNIT)
    second = None if each_other else roles.acted_on(scope, clause, HARM)
    pair: tuple[ex.Selector, ...] = (
        (first.selector, second.selector) if second else getattr(first.selector, "parts", ())
    )
    many = [ex.Ref(var) for var in scope.plural_vars]
    if len(pair) != 2 or any(
        not isinstance(one, ex.This | ex.Bearer | ex.Ref | ex.Participant) or one in many for one in pair
    ):
        raise roles.misfit(scope, clause, "name two minions, one at a time")
    for dealer, victim in zip(pair, pair[::-1], strict=True):
        source = None if isinstance(dealer, ex.This | ex.Bearer) else dealer
        scope.emit(st.Damage(victim, ex.Stat("attack", dealer), source=source, with_weapon=True))


def _is_mutual(phrase: Phrase) -> bool:
    return phrase.head.means("pronoun", "each other")


def is_mutual(scope: Scope, clause: Clause) -> bool:
    return scope.dialect.has_materials and clause.peek("to", test=_is_mutual) is not None


def _takes_own_damage(clause: Clause) -> bool:
    hit = clause.object(lambda phrase: phrase.is_noun("damage"))
    if hit:
        hit.first.head.use()
        hit.first.take("det", "their")
        if not hit.first.take("stat", "attack"):
            hit.first.take("noun", "combat")
    if equal := clause.prep(
        "equal to", test=lambda p: p.head.means("stat", "attack") and p.take("det", "their")
    ):
        equal.first.head.use()
    return hit is not None


def strike_first(scope: Scope, clause: Clause) -> None:
    """ "Strikes first" is "has long reach"."""
    assert clause.verb is not None
    clause.verb.value = "have"
    clause.back.insert(
        0, Argument(None, Group([Phrase(Word("keyword", "long reach", clause.start, clause.end))]))
    )
    goods.gain(scope, clause)


def disarm(scope: Scope, clause: Clause) -> None:
    roles.active(scope, clause)
    who = roles.required(scope, clause, HARM)
    standing.put(scope, clause, who, [rules.Armament(who.selector, ())])


def rests(scope: Scope, clause: Clause) -> bool:
    """ "Attacks only every other turn", "can't attack two turns in a row"."""
    barred = clause.has_aux("can't")
    if (
        clause.action != "attack"
        or scope.states == "never"
        or not clause.adverb("twice running" if barred else "every other turn")
    ):
        return False
    if not (clause.take_aux("can't") or clause.take_aux("only") or clause.adverb("only")):
        raise roles.misfit(scope, clause)
    clause.take_aux("can", "may")
    who = standing.covered(scope, clause, HARM)
    if not references.is_self(who):
        raise roles.misfit(scope, clause)
    rest = st.Apply(rules.Restriction(who.selector, "attack"), st.Duration("during your turn"))
    scope.emit(st.Apply(rules.Reaction(ex.Event("attack", who.selector), (rest,)), ALWAYS))
    return True


def wins(scope: Scope, clause: Clause) -> bool:
    """ "You win the game", "you lose the game"."""
    game = clause.object(lambda phrase: phrase.is_noun("game"))
    if not roles.is_player_subject(scope, clause) or (game is None and clause.action != "win"):
        return False
    if game:
        game.first.head.use()
        game.first.take("det", "the")
    side = roles.acting_side(scope, clause)
    if side == "both":
        raise roles.misfit(scope, clause)
    scope.emit(st.Win("you" if (side == "you") == (clause.action == "win") else "opponent"))
    return True
