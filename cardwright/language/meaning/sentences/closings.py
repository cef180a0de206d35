"""A comma that keeps a closing condition or duration from reaching back over the whole order."""

from copy import copy

from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, Located, noun
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import branching
from cardwright.language.meaning.sentences.statements import Guarded, Parts
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import with_clause
from cardwright.language.syntax.tree import (
    Argument,
    Clause,
    Condition,
    Duration,
    NounList,
    Order,
    Part,
    Subordinate,
)

_MANNERS = (
    *("times", "true", "piercing", "past barrier", "carry-over", "free", "no skull", "own weapon"),
    *("split", "split randomly", "randomly", "random", "fully"),
)


def _follows_comma(scope: Scope, where: Located) -> bool:
    return scope.line.text[: where.start].rstrip().removesuffix("or").rstrip().endswith((",", "("))


def manner_apart(scope: Scope, statement: Guarded) -> tuple[Parts, list[st.Step]] | None:
    """In "Heal it for 2, twice if it is equipped", only the "twice" hangs on the condition.

    Gives the orders for when it holds, and the steps for when it doesn't. Both number their variables alike.
    """
    *earlier, last = statement.body
    clause, test = last.clause, statement.condition
    manner = clause.back[-1] if clause.back and not test.join and not statement.chance else None
    if not (manner and (isinstance(manner, Duration) or manner.value in _MANNERS)):
        return None
    if not _follows_comma(scope, manner):
        return None
    replaced = clause.duration if isinstance(manner, Duration) and clause.duration is not manner else None
    try:
        plain = branching.branch(_on_trial(scope), (*earlier, with_clause(last, clause.without(manner))))
    except Unreadable:
        plain = None
    if plain is None or plain.amends:
        warn_of_reach(scope, test)
        return None
    if clause.joined_by == "and" and not earlier:
        message = f"{scope.quote(manner)} is read with the last instruction only"
        scope.warn(manner, "ambiguous", message, "write a sentence for each")
    return (*earlier, with_clause(last, clause.without(replaced))), plain.steps


def warn_if_set_off(scope: Scope, clause: Clause, plain: Clause) -> None:
    """For "Deal 2 damage, as True damage during a Storm". `plain` is the clause without its circumstance."""
    manner = plain.back[-1] if plain.back else None
    later = [argument for argument in clause.back if argument not in plain.back]
    if manner and later and manner.value in _MANNERS and _follows_comma(scope, manner):
        warn_of_reach(scope, later[0])


def _on_trial(scope: Scope) -> Scope:
    """A scope in which reading leaves no trace."""
    discourse, findings = copy(scope.discourse), copy(scope.findings)
    for record in (discourse, findings):
        for name in record.__dataclass_fields__:
            if isinstance(value := getattr(record, name), list | dict | set):
                setattr(record, name, copy(value))
    blocks = tuple(replace(block, steps=[*block.steps]) for block in scope.blocks)
    return replace(scope, discourse=discourse, findings=findings, blocks=blocks)


def warn_of_reach(scope: Scope, terms: Located) -> None:
    message = f"{scope.quote(terms)} is read as covering what comes before the comma too"
    scope.warn(terms, "ambiguous", message, "put it first, or write a sentence for each")


def last_member_apart(scope: Scope, part: Part, after: Parts) -> Parts | None:
    """ "Immune to iron, and to fire while blocking" is two orders, of which the second has the "while"."""
    clause = part.clause
    arguments = clause.back or clause.front
    listed = next((a for a in reversed(arguments) if a.nouns and _ends_apart(a.nouns)), None)
    if listed is None or listed.nouns is None or (clause.verb and not clause.back):
        return None
    own = arguments[arguments.index(listed) + 1 :]
    test = after[0] if after and isinstance(after[0], Subordinate) and not after[0].join else None
    terms = own[0] if own else test
    if terms is None or not all(map(_is_term, own)) or _follows_comma(scope, terms):
        return None
    if terms is not test and own[0].value == "for each" and not listed.nouns.members[-1].find(NUMBER):
        return None
    question = "could cover all of the list, or only what follows its comma"
    can_part = own or isinstance(test, Condition)
    if not (can_part and scope.line.rivals.choose(terms, question, (True, False), "decided")):
        warn_of_reach(scope, terms)
        return None
    (*members, last), (*joins, comma) = listed.nouns.members, listed.nouns.conjunctions
    start = arguments[: arguments.index(listed)]
    before = replace(listed, nouns=NounList(tuple(members), tuple(joins)))
    first = replace(_holding(clause, (*start, before)), end=before.end)
    closing = _holding(clause, (*start, replace(listed, nouns=NounList((last,))), *own))
    second = replace(closing.without(clause.find_aux("may", "chance")), join=comma, start=last.start)
    return with_clause(part, first), Order((second,), comma)


def _holding(clause: Clause, arguments: tuple[Argument, ...]) -> Clause:
    return replace(clause, back=arguments) if clause.back else replace(clause, front=arguments)


def _ends_apart(nouns: NounList) -> bool:
    """Its only comma stands before its last "and"."""
    joins = nouns.conjunctions
    has_one_comma = not any("," in (join.value, join.form) for join in joins[:-1])
    return bool(joins) and (joins[-1].value, joins[-1].form) == ("and", ",") and has_one_comma


def _is_term(argument: Argument) -> bool:
    is_turn = argument.value == "on" and argument.nouns and argument.nouns.first.head in noun("turn")
    is_named = argument.value in ("during", "against", "for each")
    return bool(is_turn or is_named or isinstance(argument, Duration))
