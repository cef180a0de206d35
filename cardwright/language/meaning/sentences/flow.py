"""Reads a sentence statement by statement, sending each to the construction that it is."""

from collections.abc import Sequence
from typing import assert_never

from cardwright.language.lexing.words import LABEL
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import (
    branching,
    cues,
    delayed,
    ellipsis,
    offers,
    openings,
    orders,
    regrouping,
    repeating,
    rephrasing,
    scoping,
    subclauses,
    tables,
)
from cardwright.language.meaning.sentences import statements as s
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import joined
from cardwright.language.syntax.tree import Definition, Order, Part, Result, Sentence, Subordinate


def prepared(scope: Scope, parts: Parts) -> Parts:
    """A new sentence's parts, with its letters defined and nothing left out."""
    scope.discourse.sentence += 1
    kept = [subclauses.as_adverbs(scope, part) for part in parts if not _defines(scope, part)]
    return ellipsis.filled_in(scope, rephrasing.rephrased(scope, tuple(kept)))


def _defines(scope: Scope, part: Part) -> bool:
    if not isinstance(part, Definition):
        return False
    define(scope, part)
    return True


def define(scope: Scope, part: Part) -> None:
    clause = part.clause
    meaning = clause.find_after("equal to") or clause.find_object()
    is_letter = clause.subject and clause.subject.first.head in LABEL and clause.action == "be"
    if not (clause.subject and is_letter and meaning and meaning.nouns and len(part.clauses) == 1):
        raise Unreadable(part, f"{scope.quote(part)} doesn't define a letter", 'write "where X is …"')
    terms = tuple(each for each in clause.back if each.value in ("plus", "minus", "max"))
    clause.only(clause.subject, meaning, *terms)
    scope.discourse.definitions[clause.subject.one().only().value] = meaning.nouns, terms


def read_sentences(scope: Scope, sentences: Sequence[Sentence]) -> None:
    for sentence in regrouping.regrouped(sentences):
        parts = prepared(scope, sentence.parts)
        read_sentence(replace(scope, sentence=parts), parts)


def read_sentence(scope: Scope, parts: Parts) -> None:
    start = len(scope.steps)
    chain(scope, parts)
    acts = sum(isinstance(p, Order) and p.clause.action not in ("choose", "roll", "flip") for p in parts)
    if len(scope.steps) > start and acts:
        scope.blocks[-1].last_sentence = (start, acts)


def chain(scope: Scope, parts: Parts) -> None:
    while parts:
        delaying = scope if scope.states == "never" else None
        if apart := cues.own_trigger_at(parts, delaying) or cues.undelayed_at(scope, parts):
            chain(scope, parts[:apart])
            parts = (joined(parts[apart]), *parts[apart + 1 :])
        if not scoping.test_word(parts[0]) or cues.is_future(parts[0]):
            scope, parts, cue = (
                (scope, parts, None) if isinstance(parts[0], Result) else cues.find(scope, parts)
            )
            if cue:
                delayed.set_up(scope, cue)
                return
        parts = read(scope, *scoping.first_statement(scope, parts))


def read(scope: Scope, statement: s.Statement, rest: Parts) -> Parts:
    """Read a statement. What is left of the sentence comes back, less any that it took as its own."""
    match statement:
        case s.Run():
            return orders.run(scope, statement.orders, rest)
        case s.Led(head=Result()):
            tables.entry(scope, statement.head, statement.body)
        case s.Led(head=Subordinate() as head):
            branching.leading(scope, head, statement.body)
        case s.Led():
            openings.read(scope, statement.head, statement.body)
        case s.Guarded():
            branching.trailing(scope, statement)
        case s.ByChance():
            branching.by_chance(scope, statement)
        case s.Repeated():
            repeating.repeat(scope, statement)
        case s.Offered():
            offers.optional(scope, statement.body)
        case s.Menu():
            offers.menu(scope, statement)
        case s.Alternatives():
            offers.alternatives(scope, statement.options)
        case s.Priced():
            offers.priced(scope, statement)
        case _:
            assert_never(statement)
    return rest
