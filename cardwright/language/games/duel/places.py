"""Phrases that name several places at once: "units in your hand and deck", "wherever it is"."""

from collections.abc import Sequence

from cardwright.language.lexing.words import Word, det, link, noun
from cardwright.language.meaning.nouns import players
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import copied, implied, with_argument, with_clauses
from cardwright.language.syntax.tree import Clause, NounList, Phrase, Qualifier, Sentence

_PLACE = players.ZONE | noun("team", "play")


def _last_place(phrase: Phrase) -> Phrase | None:
    last = phrase.qualifiers[-1] if phrase.qualifiers else None
    if last is None or last.phrase is None:
        return None
    return last.phrase if last.word in link("in") and last.phrase.head in _PLACE else _last_place(last.phrase)


def _in(place: Phrase) -> Qualifier:
    """The units "in your battlefield" are those that you control."""
    if place.head not in noun("team", "play"):
        return Qualifier(implied("link", "in", place), place)
    whose = place.only(det("your")) and place.find(det("your"))
    return Qualifier(implied("post", "yours" if whose else "in play", place))


def _moved(phrase: Phrase, old: Phrase, place: Phrase) -> Phrase:
    *others, last = phrase.qualifiers
    assert last.phrase is not None
    last = _in(place) if last.phrase is old else replace(last, phrase=_moved(last.phrase, old, place))
    return replace(phrase, qualifiers=(*others, last))


def _in_each(nouns: NounList) -> NounList:
    members: list[Phrase] = []
    for member in nouns.members:
        old = _last_place(members[-1]) if members and member.head in _PLACE else None
        if old and not member.qualifiers:
            is_bare = not (member.words or member.owner)
            place = replace(member, words=old.words, owner=old.owner) if is_bare else member
            member = copied(_moved(members[-1], old, place), lambda phrase: phrase)
        members.append(member)
    return replace(nouns, members=tuple(members))


def _everywhere(nouns: NounList, where: Word) -> NounList:
    phrase = nouns.one()
    if not (your := phrase.find(det("your"))):
        raise Leftover(where)
    # All of them, though the text may speak of one.
    each = replace(phrase.without(your), words=(implied("det", "all", your), *phrase.without(your).words))
    piles = (Phrase(implied("noun", name, where), (your,)) for name in ("team", "hand", "deck"))
    members = tuple(replace(each, qualifiers=(*each.qualifiers, _in(pile))) for pile in piles)
    return NounList(members, (implied("conj", "and", where),) * 2)


def _spelt_out(clause: Clause) -> Clause:
    if (where := clause.find_adverb("wherever")) and where.word and (named := clause.find_object()):
        assert named.nouns is not None
        clause = with_argument(clause, named, replace(named, nouns=_everywhere(named.nouns, where.word)))
        return clause.without(where)
    for argument in clause.arguments:
        if argument.nouns and len(argument.nouns.members) > 1:
            clause = with_argument(clause, argument, replace(argument, nouns=_in_each(argument.nouns)))
    is_listed = clause.subject and len(clause.subject.members) > 1
    return replace(clause, subject=_in_each(clause.subject)) if clause.subject and is_listed else clause


def in_each(scope: Scope, sentences: Sequence[Sentence]) -> list[Sentence]:
    return with_clauses(sentences, _spelt_out)
