"""Sentences that are really one: the options after "Choose one:", and a roll for each with its results."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from cardwright.language.lexing.words import Word
from cardwright.language.meaning.conditions import chances
from cardwright.language.syntax.rewriting import with_clause
from cardwright.language.syntax.tree import Block, Clause, Opening, Part, Sentence, Subordinate


def regrouped(sentences: Sequence[Sentence]) -> list[Sentence]:
    return _looped_rolls(_joined_options(sentences)) if len(sentences) > 1 else list(sentences)


def _joined_options(sentences: Sequence[Sentence]) -> list[Sentence]:
    found: list[Sentence] = []
    for sentence in sentences:
        opener = sentence.opener
        is_option = (
            opener
            and opener.value == ";"
            and any(a.clause.action == "choose" and b.joined_by == ":" for a, b in pairwise(found[-1].parts))
        )
        if is_option:
            first, *rest = sentence.parts
            option = replace(with_clause(first, replace(first.clause, join=opener)), join=opener)
            found[-1] = replace(found[-1], parts=(*found[-1].parts, option, *rest))
        else:
            found.append(sentence)
    return found


def _looped_rolls(sentences: list[Sentence]) -> list[Sentence]:
    """ "Roll a die for each enemy. On a 6, Stun it." is "For each enemy, [Roll a die. On a 6, Stun it.]"."""
    for at, sentence in enumerate(sentences):
        *before, roll = sentence.parts
        if roll.clause.action not in ("roll", "flip") or len(before) > 1:
            continue
        results = tuple(takewhile(_reads_a_roll, sentences[at + 1 :]))
        each = (before[0] if before else roll).clause.find_after("for each")
        if not (results and each) or (
            before[0].clause.verb or not roll.join if before else each not in roll.clause.back
        ):
            continue
        opening: Part = (
            before[0] if before else Opening((Clause(front=(each,), start=each.start, end=each.end),), None)
        )
        thrown = replace(with_clause(roll, replace(roll.clause.without(each), join=None)), join=None)
        frame = Clause(join=Word("conj", ","), start=roll.start, end=results[-1].parts[-1].end)
        body = Block((frame,), None, (Sentence((thrown,)), *results))
        return [
            *sentences[:at],
            Sentence((opening, body)),
            *_looped_rolls(sentences[at + 1 + len(results) :]),
        ]
    return sentences


def _reads_a_roll(sentence: Sentence) -> bool:
    first = sentence.parts[0]
    lists = filter(None, (first.clause.subject, *(argument.nouns for argument in first.clause.arguments)))
    is_test = first.clause.verb is None or isinstance(first, Subordinate)
    return bool(first.clause.find_adverb("otherwise")) or (
        is_test and any(chances.is_chance_result(nouns.first) for nouns in lists)
    )
