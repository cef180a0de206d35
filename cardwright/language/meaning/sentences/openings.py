"""Phrases that open a sentence: a duration, "for each enemy", "otherwise", "during your turn"."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import adjective, det, noun, pronoun
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.rules import forgoing
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import branching, flow, repeating, sequels
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.meaning.variables import CHOICES
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.rewriting import with_clause
from cardwright.language.syntax.tree import Clause, Order, Part


def read(scope: Scope, head: Part, body: Parts) -> None:
    clause = head.clause
    if otherwise := clause.find_adverb("otherwise"):
        if isinstance(head, Order):
            body = (with_clause(body[0], clause.without(otherwise)), *body[1:])
        else:
            clause.only(otherwise)
        sequels.otherwise(scope, head, body)
    elif so := clause.find_adverb("if so"):
        clause.only(so)
        sequels.if_done(scope, head, body, succeeded=True)
    elif during := branching.circumstance(scope, clause):
        during[1].only()
        is_state = scope.states != "never" and all(part.clause.action != "gain" for part in body)
        inner = replace(scope, states="always") if is_state else scope
        branching.conditional(inner, during[0], branching.branch(inner, body), head)
    elif each := clause.find_after("for each"):
        repeating.for_each(scope, clause, each, body)
    else:
        _lasting(scope, head, body)


def _lasting(scope: Scope, head: Part, body: Parts) -> None:
    clause, first = head.clause, body[0].clause
    forgone, instead = clause.find_adverb("not attacking"), clause.find_adverb("instead", "on a tie")
    clause.only(
        forgone, instead, clause.duration, clause.find_adverb("also"), clause.find_adverb("either way")
    )
    if forgone:
        forgoing.forgo_attack(scope, scope.mention(scope.me(forgone), forgone), st.THIS_TURN)
    if instead:
        body = (with_clause(body[0], replace(first, back=(*first.back, instead))), *body[1:])
    stated, start = times.duration(scope, clause.duration, _whose_doing(first)), len(scope.steps)
    flow.chain(replace(scope, duration=stated or scope.duration), body)
    actions = [step for step in scope.steps[start:] if not isinstance(step, (*CHOICES, st.Roll, st.Flip))]
    if stated and not all(
        any(getattr(n, "duration", None) == stated for n in walk(step)) for step in actions
    ):
        message = f"{scope.quote(head)} is a duration, and part of this happens at once"
        raise Unreadable(head, message, 'for a delay, write "At the start of your next turn,"')


def _whose_doing(clause: Clause) -> ex.Side | None:
    """Whose "next turn" an opening means: that of whoever does something in it."""
    if clause.subject is None:
        return "you"
    doer = clause.subject.first
    if clause.action not in ("deal", "cost", "attack", "cast", "draw", "pool", "play") or clause.find_aux(
        "be"
    ):
        return None
    if (
        doer.head in noun("opponent", "enemy")
        or doer.find(noun("enemy"))
        or (doer.owner and doer.owner.head in noun("opponent"))
    ):
        return "opponent"
    return "you" if doer.head in pronoun("you") or doer.find(det("your") | adjective("allied")) else None


def during_a_turn(scope: Scope, clause: Clause) -> tuple[ex.Condition, Clause] | None:
    """Of a lasting state or in a trigger, "during your opponent's turn" is a condition."""
    turn = clause.find_after(
        "during",
        "on",
        test=lambda p: p.head in noun("turn") and not p.find(adjective("next") | det("this", "each")),
    )
    if not (turn and turn.nouns and (scope.states != "never" or scope.events)):
        return None
    side, rest = times.whose_turn(scope, turn.nouns.one())
    if side not in ("you", "opponent"):
        return None
    rest.only()
    return ex.TurnOf(side), clause.without(turn)
