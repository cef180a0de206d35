"""Clauses that are true or false: "it is Burning", "you have 3 or more Gold Counters", "heads"."""

from collections.abc import Sequence

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import NUMBER, Auxiliary, Word, det
from cardwright.language.meaning.conditions.logic import negated
from cardwright.language.meaning.nouns import asides
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.tree import Argument, Clause

_NEGATIONS: tuple[Auxiliary, ...] = ("not", "don't", "didn't")


def condition_of(scope: Scope, clauses: Sequence[Clause]) -> ex.Condition:
    """The condition of one clause, or of several joined by "and" or by "or"."""
    scope = replace(scope, testing=scope.testing or "if")
    parts = tuple(_condition(scope, clause) for clause in clauses)
    joins = {clause.joined_by for clause in clauses[1:] if clause.join}
    if len(joins) > 1:
        raise Unreadable(clauses[-1], 'a condition can\'t mix "and" with "or"')
    # In "you don't control an Elf or have a Weapon", the one "don't" denies both.
    denial = clauses[0].find_aux(*_NEGATIONS)
    is_either = "or" in joins and not (denial and all(denial in clause.aux for clause in clauses))
    return parts[0] if len(parts) == 1 else ex.AnyOf(parts) if is_either else ex.AllOf(parts)


def is_spare(part: Argument | Word) -> bool:
    """What any condition may have, whatever its frame."""
    is_one_word = isinstance(part, Word) or part.nouns is None
    return is_one_word and part.value in ("already", "also", "now", "do", *_NEGATIONS)


def _condition(scope: Scope, clause: Clause) -> ex.Condition:
    negations = [part for part in clause.particles if part.value in _NEGATIONS]
    is_of_some = clause.subject and clause.subject.first.find(det("a", "any") | NUMBER)
    if negations and is_of_some and clause.action in ("be", "have"):
        help = 'write "if no enemy is …" or "if there is an enemy without …"'
        raise Unreadable(clause, "this could mean none of them, or just one", help)
    found, _ = scope.dialect.conditions.match(scope, clause, is_spare)
    if len(negations) % 2:
        return negated(found)
    asides.note_witness(scope, clause, found)
    return found


def not_a_condition(scope: Scope) -> Unreadable:
    return Unreadable(scope.clause, f"{scope.quote(scope.clause)} is not {scope.dialect.conditions.what}")
