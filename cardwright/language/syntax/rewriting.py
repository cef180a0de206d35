"""Small copies of tree nodes with one thing different, for the passes from tree to tree."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from cardwright.language.lexing.words import Located, Word, WordClass
from cardwright.language.records import replace
from cardwright.language.syntax.tree import Argument, Block, Clause, NounList, Object, Part, Phrase, Sentence

P = TypeVar("P", bound=Part)


def implied(cls: WordClass, value: str, where: Located, form: str = "") -> Word:
    """A word that the text leaves out."""
    return Word(cls, value, where.start, where.end, form)


def as_list(phrase: Phrase) -> NounList:
    return NounList((phrase,))


def as_object(phrase: Phrase) -> Object:
    return Object(None, as_list(phrase))


def with_argument(clause: Clause, old: Argument, new: Argument) -> Clause:
    front, back = (tuple(new if a is old else a for a in side) for side in (clause.front, clause.back))
    return replace(clause, front=front, back=back)


def with_first(argument: Argument, phrase: Phrase) -> Argument:
    """The argument with another phrase at the head of its list."""
    assert argument.nouns is not None
    return replace(argument, nouns=replace(argument.nouns, members=(phrase, *argument.nouns.members[1:])))


def with_verb(clause: Clause, action: str) -> Clause:
    return replace(
        clause, verb=(clause.verb or Word("verb", "", clause.start, clause.start))._replace(value=action)
    )


def with_clause(part: P, clause: Clause) -> P:
    return replace(part, clauses=(clause, *part.clauses[1:]))


def with_clauses(sentences: Sequence[Sentence], change: Callable[[Clause], Clause]) -> list[Sentence]:
    """With every clause changed, those in square brackets too."""

    def changed(part: Part) -> Part:
        part = replace(part, clauses=tuple(map(change, part.clauses)))
        return (
            replace(part, sentences=tuple(with_clauses(part.sentences, change)))
            if isinstance(part, Block)
            else part
        )

    return [replace(sentence, parts=tuple(map(changed, sentence.parts))) for sentence in sentences]


def joined(part: P) -> P:
    """The part, once a construction has given its conjunction a meaning."""
    return replace(part, join=None) if part.join else part


def copied(node: Any, change: Callable[[Phrase], Phrase]) -> Any:
    """A copy of a tree that shares no node with it, and in which each phrase has been through `change`."""
    if type(node) is tuple:
        return tuple([copied(each, change) for each in node])
    if not hasattr(node, "is_record"):
        return node
    node = change(node) if isinstance(node, Phrase) else node
    return replace(node, **{name: copied(value, change) for name, value in vars(node).items()})
