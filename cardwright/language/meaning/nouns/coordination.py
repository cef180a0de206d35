"""What the members of a list share: "an enemy Troop or Hero" names two enemies."""

from dataclasses import replace

from cardwright.language.lexing.words import (
    AFFLICTED,
    COLOR,
    NUMBER,
    STATUS,
    TAG,
    Word,
    adjective,
    conj,
    det,
    link,
    noun,
    participle,
    post,
    pronoun,
    stat,
    term,
)
from cardwright.language.meaning.nouns.kinds import CARD_TYPE, EXTREME
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList, Phrase, Qualifier

_SIDE = noun("enemy", "ally") | adjective("enemy", "allied")
_GENERAL = noun("minion", "unit")
_ALIKE = (TAG, CARD_TYPE | noun("troop", "minion"))
_PICKING = det() | NUMBER | noun("target") | adjective("random", "other")
_DESCRIBING = adjective("attacking", "blocking", "unblocked", "damaged", "undamaged", "dying", "unique")
_DESCRIBING |= (
    adjective("armed", "unarmed") | AFFLICTED | participle() | COLOR | term("rarity") | term("kingdom")
)
HOW_PICKED = post("random", "their choice")


def spread(nouns: NounList) -> NounList:
    """The list with each member written out in full."""
    members = nouns.each()
    if len(members) == 1:
        return _both_extremes(nouns)
    if whole := _one_description(nouns) or _one_exception(nouns) or _with_both(nouns):
        return NounList((whole,))
    first, last = members[0], members[-1]
    if first.is_bare and all(word in conj(",") for word in nouns.conjunctions):
        raise Unreadable(nouns, "this could be one thing or several", 'write "that is not … or …"')
    if all(map(_is_undetermined, members[1:])) and not _starts_afresh(first, last):
        members = (first, *(_with_words_of(first, member) for member in members[1:]))
        is_place = all(q.word in post() | link("in", "attached to", "from") for q in last.qualifiers)
        members = tuple(
            replace(m, qualifiers=last.qualifiers)
            if not m.qualifiers and (is_place or _are_peers(m.head, last.head))
            else m
            for m in members
        )
    elif (place := _shared_place(first, last)) and all(map(_is_plain, members[:-1])):
        members = (*(replace(member, qualifiers=(place,)) for member in members[:-1]), last)
    return replace(nouns, members=members)


def place_of(phrase: Phrase) -> Qualifier | None:
    """Where its things are, or whose: "in your hand", "you control"."""
    return phrase.qualifier(post("yours", "theirs")) or phrase.qualifier(link("in"))


def is_unplaced(phrase: Phrase) -> bool:
    """Whether it names units or cards, and says nothing of where they are or whose."""
    is_general = phrase.head in TAG | CARD_TYPE | noun("troop", "minion", "unit", "card", "gem")
    is_sided = phrase.owner or phrase.find(_SIDE | det("your", "my", "their", "its", "this", "that", "the"))
    return is_general and not (phrase.qualifiers or is_sided)


def is_left_to_pick(phrase: Phrase) -> bool:
    """Whether it is some things of a kind, and doesn't say how they are picked."""
    says_how = HOW_PICKED | EXTREME | adjective("random") | noun("target") | participle("choose")
    says_how |= post("your choice")
    return bool(phrase.find(det("a", "another") | NUMBER)) and not phrase.find(says_how)


def _shared_place(first: Phrase, last: Phrase) -> Qualifier | None:
    """ "Each Elf and each Orc in your hand" are all in the hand."""
    place = place_of(last)
    is_zone = place and place.phrase and place.phrase.head in noun("hand", "deck", "discard")
    # So are "an Elf or an Orc in your hand", but not "a Troop or a card in your hand".
    are_alike = last.find(det("a")) and any(first.head in kind and last.head in kind for kind in _ALIKE)
    is_shared = place and (not place.phrase or are_alike or (is_zone and last.find(det("each"))))
    return place if is_shared else None


def _are_peers(head: Word, last: Word) -> bool:
    """ "Rogues or minions with long reach" would not name rogues if they too needed long reach."""
    return head.cls == last.cls and (last not in _GENERAL or head in _GENERAL | noun("god", "hero"))


def _is_undetermined(phrase: Phrase) -> bool:
    return not (phrase.leads or phrase.owner or phrase.find(det() | NUMBER) or phrase.head in pronoun())


def _starts_afresh(first: Phrase, member: Phrase) -> bool:
    """The "this" of "this minion and target enemy minion" is not of both."""
    return bool(first.find(det("this")) and member.find(noun("target")))


def _is_plain(phrase: Phrase) -> bool:
    is_unsided = not phrase.qualifiers and phrase.head not in _SIDE
    return is_unsided and all(word in det("each", "a", "all") for word in phrase.words)


def _one_description(nouns: NounList) -> Phrase | None:
    """In "all non-Elf and non-Dwarf enemies", the tags are adjectives of one noun."""
    *before, last = nouns.members
    first = before[0]
    if not (first.words and first.words[-1] in adjective("non") and last.words):
        return None
    # In "all non-Elves and non-Dwarves", the last tag stands as that noun.
    is_noun = last.head in TAG and last.words[-1] in adjective("non")
    if not (is_noun or last.head in noun()):
        return None
    if any(m.head not in TAG or (m.head.plural and not is_noun) or m.qualifiers for m in before):
        return None
    if not all(map(_is_undetermined, nouns.members[1:])):
        return None
    pairs = zip(before, nouns.conjunctions, strict=True)
    words = [word for member, join in pairs for word in (*member.words, member.head, join)]
    return replace(last, words=(*words, *last.words), leads=first.leads, owner=first.owner)


def _one_exception(nouns: NounList) -> Phrase | None:
    """ "A minion that isn't a Witch or a Demon" is neither, and "except Elves and Beasts" spares both."""
    first, *others = nouns.members
    last = first.qualifiers[-1] if first.qualifiers else None
    if last is None or last.phrase is None:
        return None
    are_kin = all(member.head.cls == last.phrase.head.cls for member in others)
    if last.word in link("other than"):
        if not are_kin or any(member.find(det()) for member in others):
            raise Unreadable(nouns, "it isn't clear how far this exception reaches", "put the exception last")
        if last.phrase.head.plural:
            # "Except your Elves and Orcs" spares only your Orcs.
            words = last.phrase.words
            sides = [word for word in words if word in _SIDE | det("your", "my")]
            others = [
                m
                if m.words or m.head in _SIDE or place_of(m) or not m.head.plural
                else replace(m, words=(*sides, *_adjectives(words, m.head in TAG)))
                for m in others
            ]
    elif not (last.word in link("that isn't") and nouns.is_choice and are_kin) or any(
        m.qualifiers or any(word not in det("a") for word in m.words) for m in others
    ):
        return None
    return replace(
        first, qualifiers=(*first.qualifiers, *(Qualifier(last.word, member) for member in others))
    )


def _with_both(nouns: NounList) -> Phrase | None:
    """ "A Troop with 3 or less Life and no Armor" has both."""
    first, *others = nouns.members
    last = first.qualifiers[-1] if first.qualifiers else None
    if last is None or last.word not in link("with") or nouns.is_choice:
        return None
    if not all(
        m.head in stat() | STATUS | noun("gem", "status") and (_is_bounded(m) or _is_held(last, m))
        for m in others
    ):
        return None
    return replace(
        first, qualifiers=(*first.qualifiers, *(Qualifier(last.word, member) for member in others))
    )


def _is_held(first: Qualifier, phrase: Phrase) -> bool:
    """The second of "with Barrier and Enrage"."""
    held = (first.phrase, phrase)
    return all(p and p.head in STATUS | stat() and not (p.words or p.owner or p.qualifiers) for p in held)


def _is_bounded(phrase: Phrase) -> bool:
    number = phrase.find(NUMBER)
    return bool(phrase.find(det("no")) or (number and number.form in ("<", "<=", ">=", ">")))


def _with_words_of(first: Phrase, member: Phrase) -> Phrase:
    shared = [word for word in first.words if word in _PICKING]
    if not member.words:
        shared += _adjectives(first.words, member.head in TAG)
    if not (member.head in noun("ally", "enemy") or member.find(adjective("allied") | noun("enemy"))):
        shared += [word for word in first.words if word in _SIDE]
    return replace(member, words=(*shared, *member.words), leads=first.leads, owner=first.owner)


def _adjectives(words: tuple[Word, ...], is_tag: bool) -> list[Word]:
    """What "a non-Red or Rare Goblin or Orc" says of the Orc too. Only a tag shares "non-Elf" or a place."""
    shared: list[Word] = []
    for before, word in reversed(list(zip((None, *words), words, strict=False))):
        is_of_tags = word in noun("front", "back") or (word in TAG and before in adjective("non"))
        leads_on = word in conj() | adjective("non") and shared and shared[0] is words[words.index(word) + 1]
        if word in _DESCRIBING or (is_tag and is_of_tags) or leads_on:
            shared.insert(0, word)
    return shared


def _both_extremes(nouns: NounList) -> NounList:
    """ "The strongest and weakest enemies" is one of each."""
    phrase = nouns.one()
    extremes = [word for word in phrase.words if word in EXTREME]
    if len(extremes) != 2 or not (join := phrase.find(conj("and"))):
        return nouns
    one = replace(phrase, head=phrase.head._replace(form=""))
    return NounList((one.without(join, extremes[1]), one.without(join, extremes[0])), (join,))
