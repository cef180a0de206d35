"""Decides which noun each qualifier describes: in "a Troop with 2 Gems attached" that is the Gems.

The grammar hangs a phrase's qualifiers in a row on its first noun. Where `_describes` leaves both
nouns open, the two are rival readings.
"""

from functools import reduce

from cardwright.language.lexing import words as w
from cardwright.language.records import record, replace
from cardwright.language.rivals import Rivals
from cardwright.language.syntax.rewriting import copied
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

_CARRIED = w.noun("gem", "status", "weapon", "magic item", "marker", "counter", "damage") | w.COUNTER
_PARTICULAR = w.det("this", "that", "the", "your", "its", "my")
_TRAITS = ("with", "without", "that is", "that isn't", "whose")
_BETWEEN_THINGS = (
    *(
        "other than",
        "ahead",
        "behind",
        "beside",
        "adjacent",
        "opposing",
        "blocking",
        "blocked by",
        "fighting",
    ),
    *("sharing color", "sharing tag"),
)
_INNER, _OUTER = (True,), (False,)
_ZONE = w.noun("hand", "deck", "discard", "gem deck", "pond")
_PLACE = w.post("yours", "theirs") | w.link("in")
_MOST_UNITS = w.noun("troop", "minion", "unit", "ally", "enemy")
"""With no qualifier, an exception of these leaves next to nothing."""
_TAKES_NO_QUALIFIER = w.noun("deck", "gem deck", "turn", "color", "type")


def _describes(outer: Phrase, link: str, inner: Phrase, qualifier: Qualifier) -> tuple[bool, ...]:
    """Whether the qualifier in "OUTER LINK INNER QUALIFIER" describes the inner noun; the likelier first."""
    value, noun = qualifier.word.value, inner.head
    if value == "than" and link == "in":
        return _OUTER
    if value in ("of", "than", "remaining"):
        return _INNER
    if value in ("attached", "attached to", "on", "equip") and noun in _CARRIED:
        return _INNER
    if value == "other than":
        return (link == "of" and outer.head in w.noun("spell", "skill", "trait"),)
    if link == "in" and (outer.head in w.noun("color", "type") or outer.head.cls == "stat"):
        return _INNER
    if link == "in":
        return (noun in w.noun("column") and value in ("opposing", "ahead"),)
    if link == "with" and noun in w.pronoun("that") and inner.qualifiers:
        return _INNER
    if link == "with" and (rival := inner.linked(w.link("than"))) and value in (*_TRAITS, "in"):
        return _describes_object(rival)
    if link in ("with", "without"):
        return (noun in w.noun("troop", "ally", "one") and value in ("ahead", "behind", "in", "adjacent"),)
    if link == "of" and outer.head in w.noun("copy") and noun in w.NAME and inner.words:
        return _INNER
    if noun.cls not in ("noun", "tag") or noun in _TAKES_NO_QUALIFIER:
        return _OUTER
    if link in ("attached to", "of", "on", "than") or (link == "other than" and inner.find(w.det("all"))):
        return _INNER
    if inner.owner or (not noun.plural and inner.find(_PARTICULAR)):
        return _OUTER
    if link == "other than" and value in _TRAITS:
        return _INNER
    if link == "other than" and noun.plural and not _names_a_zone(qualifier):
        return _INNER if noun in _MOST_UNITS else (True, False)
    if link not in _BETWEEN_THINGS:
        return _OUTER
    return (True, False) if value in _TRAITS else (False, True)


def _names_a_zone(qualifier: Qualifier) -> bool:
    return qualifier.phrase is not None and qualifier.phrase.head in _ZONE


def _describes_object(inner: Phrase) -> tuple[bool, ...]:
    """The same, of the noun in "that attack INNER QUALIFIER" or "than INNER QUALIFIER"."""
    is_particular = inner.owner or (not inner.head.plural and inner.find(_PARTICULAR))
    return (True, False) if inner.head.cls in ("noun", "tag") and not is_particular else _OUTER


@record
class Attacher:
    rivals: Rivals

    def sentences(self, flat: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
        return tuple(Sentence(tuple(map(self._part, sentence.parts)), sentence.opener) for sentence in flat)

    def _part(self, part: Part) -> Part:
        if isinstance(part, Block):
            return replace(part, sentences=self.sentences(part.sentences))
        return replace(part, clauses=tuple(map(self._clause, part.clauses)))

    def _clause(self, clause: Clause) -> Clause:
        front, back = tuple(map(self._argument, clause.front)), tuple(map(self._argument, clause.back))
        return replace(clause, subject=self._nouns(clause.subject), front=front, back=back)

    def _argument(self, argument: Argument) -> Argument:
        if isinstance(argument, Until):
            return replace(argument, clause=self._clause(argument.clause))
        nouns = self._nouns(argument.nouns)
        return argument if nouns is argument.nouns else replace(argument, nouns=nouns)

    def _nouns(self, nouns: NounList | None) -> NounList | None:
        if nouns is None:
            return None
        if any(len(member.qualifiers) > 1 for member in nouns.members):
            nouns = NounList(tuple(map(self._phrase, nouns.members)), nouns.conjunctions)
        return self._exceptions(nouns) if len(nouns.members) > 1 else nouns

    def _exceptions(self, nouns: NounList) -> NounList:
        """In "minions except Elves and Orcs you control", yours are both kinds, the Orcs, or the minions."""
        first, *between, last = nouns.members
        if not (first.qualifiers and last.qualifiers):
            return nouns
        *kept, exception = first.qualifiers
        place, spared = last.qualifiers[0], exception.phrase
        if not (spared and exception.word in w.link("other than") and place.word in _PLACE):
            return nouns
        if any(p.qualifiers or p.owner or p.find(_PARTICULAR) for p in (spared, *between)):
            return nouns

        def placed(phrase: Phrase) -> Phrase:
            return replace(phrase, qualifiers=(copied(place, lambda inner: inner),))

        of_each = replace(first, qualifiers=(*kept, Qualifier(exception.word, placed(spared))))
        of_whole = replace(first, qualifiers=(*kept, place, exception))
        shared = (of_each, *map(placed, between), last)
        outer = (of_whole, *between, last.without(place))
        question = "could describe each exception, only the last, or what they are excepted from"
        if _names_a_zone(place):
            members = self.rivals.choose(place, question, (outer, nouns.members), "decided")
        else:
            members = self.rivals.choose(place, question, (shared, nouns.members, outer), "usual")
        return replace(nouns, members=members)

    def _phrase(self, flat: Phrase) -> Phrase:
        return reduce(self._with, flat.qualifiers, Phrase(flat.head, flat.words, flat.leads, flat.owner))

    def _with(self, phrase: Phrase, qualifier: Qualifier) -> Phrase:
        kept = phrase.qualifiers
        if kept and (last := kept[-1]).word.cls in ("link", "relative") and last.phrase:
            options = (
                _describes(phrase, last.word.value, last.phrase, qualifier)
                if last.word.cls == "link"
                else _describes_object(last.phrase)
            )
            if self.rivals.choose(qualifier, "could describe either noun before it", options, "usual"):
                kept, qualifier = kept[:-1], Qualifier(last.word, self._with(last.phrase, qualifier))
        return Phrase(phrase.head, phrase.words, phrase.leads, phrase.owner, (*kept, qualifier))
