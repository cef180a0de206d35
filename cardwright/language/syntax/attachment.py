"""Decides which noun each qualifier describes: in "a Troop with 2 Gems attached" that is the Gems.

The grammar hangs a phrase's qualifiers in a row on its first noun. `_nests` is the one fork.
"""

from dataclasses import replace

from cardwright.language.lexing import words as w
from cardwright.language.syntax.tree import (
    Argument,
    Block,
    Clause,
    NounList,
    Part,
    Phrase,
    Qualifier,
    Sentence,
    Until,
)

_CARRIED = w.noun("gem", "status", "weapon", "magic item", "marker", "damage")
_TAKES_NO_QUALIFIER = w.noun("deck", "gem deck", "turn", "color", "type")


def _nests(outer: Phrase, link: str, inner: Phrase, qualifier: Qualifier) -> bool:
    """Whether the qualifier in "OUTER LINK INNER QUALIFIER" describes the inner noun."""
    value, noun = qualifier.word.value, inner.head
    if value in ("of", "than", "remaining"):
        return True
    if value in ("attached", "attached to", "on", "equip") and noun in _CARRIED:
        return True
    if value == "other than":
        return link == "of" and outer.head in w.noun("spell", "skill", "trait")
    if link == "in":
        return noun in w.noun("column") and value in ("opposing", "ahead")
    if link == "with":
        return noun in w.noun("troop", "ally", "one") and value in ("ahead", "behind", "in", "adjacent")
    is_open = link in ("attached to", "of", "on", "than") or (
        link == "other than" and any(word in w.det("all") for word in inner.words)
    )
    return is_open and noun.cls in ("noun", "tag") and noun not in _TAKES_NO_QUALIFIER


def _with(phrase: Phrase, qualifier: Qualifier) -> Phrase:
    kept = phrase.qualifiers
    last = kept[-1] if kept and kept[-1].word.cls == "link" else None
    if last and last.phrase and _nests(phrase, last.word.value, last.phrase, qualifier):
        kept, qualifier = kept[:-1], Qualifier(last.word, _with(last.phrase, qualifier))
    return Phrase(phrase.head, phrase.words, phrase.leads, phrase.owner, (*kept, qualifier))


def _phrase(flat: Phrase) -> Phrase:
    phrase = Phrase(flat.head, flat.words, flat.leads, flat.owner)
    for qualifier in flat.qualifiers:
        phrase = _with(phrase, qualifier)
    return phrase


def _nouns(nouns: NounList | None) -> NounList | None:
    if nouns is None or all(len(member.qualifiers) < 2 for member in nouns.members):
        return nouns
    return NounList(tuple(map(_phrase, nouns.members)), nouns.conjunctions)


def _argument(argument: Argument) -> Argument:
    if isinstance(argument, Until):
        return replace(argument, clause=_clause(argument.clause))
    nouns = _nouns(argument.nouns)
    return argument if nouns is argument.nouns else replace(argument, nouns=nouns)


def _clause(clause: Clause) -> Clause:
    front, back = tuple(map(_argument, clause.front)), tuple(map(_argument, clause.back))
    return replace(clause, subject=_nouns(clause.subject), front=front, back=back)


def _part(part: Part) -> Part:
    if isinstance(part, Block):
        return replace(part, sentences=attach(part.sentences))
    return replace(part, clauses=tuple(map(_clause, part.clauses)))


def attach(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    return tuple(Sentence(tuple(map(_part, sentence.parts)), sentence.opener) for sentence in sentences)
