"""Builds the node of each rule of grammar/core.lark, as Lark reduces it."""

from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar

from lark import Token, Transformer

from cardwright.language.lexing import words as w
from cardwright.language.lexing.words import Word
from cardwright.language.records import replace
from cardwright.language.syntax import tree
from cardwright.language.syntax.tree import Argument, Clause, NounList, Part, Phrase, Qualifier, Sentence

Children: TypeAlias = list[Any]
"""What a rule matched: nodes, and tokens whose `value` is a `Word`."""
A = TypeVar("A", bound=Argument)
S = TypeVar("S", bound=tree.Subordinate)

_PERIOD = w.noun("turn", "round")


class _Rounding(Argument):
    """Left out of its clause: `rounding.roundings` finds what it serves."""


def _kept(arguments: Sequence[Argument]) -> tuple[Argument, ...]:
    return tuple([argument for argument in arguments if type(argument) is not _Rounding])


def _is_time(phrase: Phrase) -> bool:
    period = phrase.linked(w.link("of")) if phrase.head in w.noun("start", "end") else phrase
    return period is not None and period.head in _PERIOD


def _subject(front: Sequence[Argument]) -> Argument | None:
    return next((a for a in front if a.nouns and not a.word and not _is_time(a.nouns.first)), None)


def _argument(kind: type[A], children: Children) -> A:
    first, last = children[0], children[-1]
    return kind(first.value if type(first) is Token else None, last if type(last) is NounList else None)


def _after(join: Word, clause: Clause) -> Clause:
    subject, front, back = clause.subject, clause.front, clause.back
    return Clause(subject, clause.aux, clause.verb, front, back, None, join, clause.start, clause.end)


def _under(word: Word, clause: Clause) -> Clause:
    """The clause that starts at "when" or "if". Here a time may be the subject: "when your turn ends"."""
    subject, front = clause.subject, clause.front
    if (clause.verb or clause.aux) and not subject and len(front) == 1 and not front[0].word:
        subject, front = front[0].nouns, ()
    return Clause(subject, clause.aux, clause.verb, front, clause.back, None, None, word.start, clause.end)


def _subordinate(kind: type[S], children: Children) -> S:
    word = children[0].value
    first, *others = children[1] if len(children) > 1 else [Clause(end=word.end)]
    return kind((_under(word, first), *others), None, word)


def _verbless(arguments: Sequence[Argument]) -> tuple[Clause]:
    return (Clause(front=_kept(arguments), start=arguments[0].start, end=arguments[-1].end),)


class Builder(Transformer[Token, tuple[Sentence, ...]]):
    def text(self, children: Children) -> tuple[Sentence, ...]:
        later = zip(children[1::2], children[2::2], strict=False)
        return (children[0], *[Sentence(sentence.parts, stop.value) for stop, sentence in later])

    def sentence(self, parts: list[Part]) -> Sentence:
        # A rounding between commas leaves an opening with nothing in it.
        return Sentence(tuple([p for p in parts if type(p) is not tree.Opening or p.clause.front]))

    def sequel(self, children: Children) -> Part:
        join: Word = children[0].value
        part: Part = children[1]
        return replace(part, clauses=(_after(join, part.clause), *part.clauses[1:]), join=join)

    alternative = price = sequel

    def order(self, clauses: list[Clause]) -> tree.Order:
        return tree.Order(tuple(clauses), None)

    def block(self, children: Children) -> tree.Block:
        left, sentences, right, *after = children
        clause = Clause(back=_kept(after), start=left.value.start, end=right.value.end)
        return tree.Block((clause,), None, sentences)

    def opening(self, children: Children) -> tree.Opening:
        return tree.Opening(_verbless(children[0]), None)

    def result(self, children: Children) -> tree.Result:
        return tree.Result(_verbless(children[0]), None)

    def trigger(self, children: Children) -> tree.Trigger:
        return _subordinate(tree.Trigger, children)

    def condition(self, children: Children) -> tree.Condition:
        return _subordinate(tree.Condition, children)

    def definition(self, children: Children) -> tree.Definition:
        return _subordinate(tree.Definition, children)

    def clauses(self, children: Children) -> list[Clause]:
        later = zip(children[1::2], children[2::2], strict=True)
        return [children[0], *[_after(join.value, clause) for join, clause in later]]

    def clause(self, children: Children) -> Clause:
        front: list[Argument] = []
        back: list[Argument] = []
        verbs: tuple[Word, ...] = ()
        for child in children:
            if type(child) is tuple:
                verbs = child
            else:
                (back if verbs else front).extend(child)
        verb = verbs[-1] if verbs and verbs[-1].terminal == "VERB" else None
        start, last = (front or verbs)[0].start, (back or verbs or front)[-1]
        end = last.clause.end if isinstance(last, tree.Until) else last.end
        subject = _subject(front) if front else None
        # Of the clauses with no verb, only "Allies immune to Burn" has a subject.
        if subject and (verbs or (not front[0].word and any(a.value == "immune to" for a in front))):
            front.remove(subject)
        else:
            subject = None
        aux = verbs[:-1] if verb else verbs
        nouns = subject.nouns if subject else None
        return Clause(nouns, aux, verb, _kept(front), _kept(back), None, None, start, end)

    def verbs(self, tokens: list[Token]) -> tuple[Word, ...]:
        return tuple([token.value for token in tokens])

    def until(self, children: Children) -> list[tree.Until]:
        word = children[0].value
        return [tree.Until(word, None, _under(word, children[1]))]

    def arguments(self, children: Children) -> list[Argument]:
        return [argument for child in children for argument in (child if type(child) is list else (child,))]

    def aside(self, children: list[list[Argument]]) -> list[Argument]:
        return children[0]

    def object(self, children: list[NounList]) -> tree.Object:
        return tree.Object(None, children[0])

    def prepositional(self, children: Children) -> tree.Prepositional:
        return _argument(tree.Prepositional, children)

    def adverbial(self, children: Children) -> tree.Adverbial:
        return _argument(tree.Adverbial, children)

    def scaling(self, children: Children) -> tree.Scaling:
        return _argument(tree.Scaling, children)

    def rounding(self, children: Children) -> _Rounding:
        return _argument(_Rounding, children)

    def subclause(self, children: Children) -> tree.Subclause:
        word = children[0].value
        return tree.Subclause(word, None, _under(word, children[1]))

    def duration(self, children: Children) -> tree.Duration:
        return _argument(tree.Duration, children)

    def moment(self, children: Children) -> tree.Moment:
        return _argument(tree.Moment, children)

    def noun_list(self, children: Children) -> NounList:
        return NounList(tuple(children[::2]), tuple([token.value for token in children[1::2]]))

    def noun_phrase(self, children: Children) -> Phrase:
        noun, *qualifiers = children
        return Phrase(noun.head, noun.words, noun.leads, noun.owner, tuple(qualifiers))

    def qualifier(self, children: Children) -> Qualifier:
        return Qualifier(children[0].value, *children[1:])

    def contact_clause(self, children: Children) -> Qualifier:
        return Qualifier(children[1].value, children[0])

    def relative_clause(self, children: Children) -> tree.Relative:
        return tree.Relative(children[0].value, clause=children[1])

    def portion(self, children: Children) -> Phrase:
        *leads, noun = children
        return Phrase(noun.head, noun.words, tuple([token.value for token in leads]), noun.owner)

    def possessed(self, children: list[Phrase]) -> Phrase:
        owner, noun = children
        return Phrase(noun.head, noun.words, (), owner)

    def nominal(self, tokens: list[Token]) -> Phrase:
        return Phrase(tokens[-1].value, tuple([token.value for token in tokens[:-1]]))
