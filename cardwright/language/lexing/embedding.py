"""Finds the short clauses that stand inside another: "even if it is immune", "that took damage this turn".

Each becomes one word, with its own words `inner`, so that later passes never take its verb for the outer one.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import EARLIER_TURN
from cardwright.language.lexing.chunking import tag_phrases
from cardwright.language.lexing.lexemes import NO_LEXEME, Lexeme
from cardwright.language.lexing.neighbours import OPENS_CLAUSE, Neighbours
from cardwright.language.lexing.qualifiers import tag_qualifiers
from cardwright.language.lexing.senses import choose_senses
from cardwright.language.lexing.words import Word

Found: TypeAlias = tuple[Word, int] | None
"""The clause as one word, and how many lexemes it takes."""

_HELPERS = w.verb("be", "have") | w.aux("not", "didn't") | w.adverb("already", "just")
_SPELL = w.noun("spell")
_DENIAL = w.aux("not", "didn't")


def embed(lexemes: Sequence[Lexeme]) -> list[Lexeme]:
    out: list[Lexeme] = []
    end, lexemes = 0, list(lexemes)
    for at, lexeme in enumerate(lexemes):
        if at < end:
            continue
        sense = lexeme.senses.get("sub") or lexeme.senses.get("pronoun") or lexeme.senses.get("link")
        find = _FINDERS.get(sense[:2]) if sense else None
        if find is _relative:
            lexemes[at:] = _denied_apart(Neighbours((), lexemes[at:]))
        if find and (found := find(Neighbours((), lexemes[at:]), out[-1] if out else NO_LEXEME)):
            lexeme, end = Lexeme.of(found[0]), at + found[1]
        out.append(lexeme)
    return out


def _adverbial(near: Neighbours, length: int) -> Found:
    lexemes = near.lexemes[:length]
    if length < 2 or any("unknown" in lexeme.senses for lexeme in lexemes):
        return None
    opener = lexemes[0].as_word("sub")
    inner = tag_qualifiers(tag_phrases(choose_senses([Lexeme.of(opener), *lexemes[1:]])))
    return Word("adverb", "clause", opener.start, inner[-1].end, inner=tuple(inner)), length


def _concession(near: Neighbours, before: Lexeme) -> Found:
    """ "Even if …" runs up to the next mark, preposition, adverb or time."""
    ends = OPENS_CLAUSE | w.prep() | w.adverb()
    size = len(near.lexemes)
    return _adverbial(
        near, next((at for at in range(1, size) if near.may_be(at, ends) or near.is_time(at)), size)
    )


def _until_gone(near: Neighbours, before: Lexeme) -> Found:
    """ "Until this minion dies" ends with its verb, which has no object."""
    verb = 3 if near.may_be(1, w.det()) and near.may_be(2, w.noun()) else 2
    if near.may_be(verb, w.verb("be")) and near.may_be(verb + 1, w.verb("destroy")):
        return _adverbial(near, verb + 2)
    return _adverbial(near, verb + 1) if near.may_be(verb, w.verb("die", "leave")) else None


def _proviso(near: Neighbours, before: Lexeme) -> Found:
    """An "if" about a tie or the last turn is no test of the match, but a part of what its verb says."""
    for at in range(1, len(near.lexemes)):
        if near.may_be(at, w.noun("tie", "last turn")):
            return _adverbial(near, at + 1)
        if near.may_be(at, OPENS_CLAUSE):
            break
    return None


def _denied_apart(near: Neighbours) -> Sequence[Lexeme]:
    """ "That didn't attack or cast a Spell" is two clauses, each with the denial and the time."""

    def after_deed(at: int) -> int:
        is_cast = near.may_be(at, w.verb("cast")) and near.may_be(at + 1, w.det("a"))
        return at + 3 if is_cast and near.may_be(at + 2, _SPELL) else at + near.may_be(at, w.verb("attack"))

    lexemes, verb = near.lexemes, 1
    while near.may_be(verb, _HELPERS):
        verb += 1
    join = after_deed(verb)
    is_denied = any(helper.may_be(_DENIAL) for helper in lexemes[1:verb])
    if not (is_denied and join > verb and near.may_be(join, w.conj("or"))):
        return lexemes
    if (end := after_deed(join + 1)) == join + 1:
        return lexemes
    has_time = near.may_be(end, w.det("this")) and near.may_be(end + 1, w.noun("turn"))
    time = lexemes[end : end + (2 if has_time else near.may_be(end, EARLIER_TURN))]
    return [*lexemes[:join], *time, *lexemes[:verb], *lexemes[join + 1 :]]


def _relative(near: Neighbours, before: Lexeme) -> Found:
    """A clause about the past with more than a verb. `multiwords` makes one word of "that died"."""
    if before is NO_LEXEME or before.may_be(OPENS_CLAUSE):
        return None
    first = int(near.may_be(0, w.pronoun("that")))
    has_subject = near.may_be(first, w.pronoun("you"))
    at = start = first + has_subject
    while near.may_be(at, _HELPERS):
        at += 1
    helpers, verb = near.lexemes[start:at], near.ahead(at)
    is_denied = any(helper.may_be(_DENIAL) for helper in helpers)
    # "Hurt" is its own participle.
    is_past = near.verb_form(at) == "past" or (len(helpers) > 1 and verb.may_be(w.verb("damage")))
    is_cast = verb.may_be(w.verb("cast")) and near.may_be(at + 1, w.det("a")) and near.may_be(at + 2, _SPELL)
    is_past = is_past or (is_cast and not near.verb_form(at))
    if "verb" not in verb.senses or not (is_past or is_denied):
        return None
    has_object = near.may_be(at + 1, w.noun("damage"))
    time = at + 1 + has_object + 2 * is_cast
    time += near.may_be(time, w.adverb("already"))
    is_earlier = near.may_be(time, EARLIER_TURN)
    has_time = near.may_be(time, w.det("this")) and near.may_be(time + 1, w.noun("turn"))
    is_perfect = len(helpers) > 1 or any(
        helper.may_be(w.verb("have") | w.adverb("just")) for helper in helpers
    )
    if has_subject:
        fits = verb.may_be(w.verb("play")) and (has_time or is_earlier or is_perfect)
    elif is_denied and not (is_earlier or has_time):
        is_bare = not near.may_be(time, w.det() | w.pronoun() | w.prep() | w.conj("or") | w.noun("last turn"))
        fits = is_bare and (is_cast or verb.may_be(w.verb("attack")))
    elif is_earlier or is_cast:
        fits = is_earlier or has_time
    else:
        fits = has_time if is_denied else is_perfect or (has_object and (has_time or bool(helpers)))
    if not fits:
        return None
    inner = [
        Word("sub", "that", near.ahead(0).start, near.ahead(0).start),
        *[subject.as_word("pronoun").tagged("PRONOUN") for subject in near.lexemes[first:start]],
        *map(_auxiliary, helpers),
        verb.as_word("verb").tagged("VERB"),
    ]
    if has_object:
        inner.append(near.ahead(at + 1).as_word("noun").tagged("NOUN"))
    if is_cast:
        inner += tag_phrases([near.ahead(at + 1).as_word("det"), near.ahead(at + 2).as_word("noun")])
    if is_earlier:
        inner.append(near.ahead(time).as_word("adverb").tagged("ADVERB"))
    if has_time:
        inner += tag_phrases([near.ahead(time).as_word("det"), near.ahead(time + 1).as_word("noun")])
    length = time + 2 * has_time + is_earlier
    return Word("post", "clause", inner[0].start, inner[-1].end, inner=tuple(inner)), length


def _fused_relative(near: Neighbours, before: Lexeme) -> Found:
    """ "That has" and "that was" are scanned as one word, which they are not before "cast" or "last turn"."""
    fused, *later = near.lexemes
    if not (near.may_be(1, w.verb("cast")) or near.may_be(2, EARLIER_TURN) or near.may_be(3, EARLIER_TURN)):
        return None
    helper = ("have", "s") if fused.may_be(w.link("with")) else ("be", "past")
    that, verb = (
        Word("pronoun", "that", fused.start, fused.start),
        Word("verb", helper[0], fused.start, fused.end, helper[1]),
    )
    found = _relative(Neighbours((), [Lexeme.of(that), Lexeme.of(verb), *later]), before)
    return found and (found[0], found[1] - 1)


def _auxiliary(helper: Lexeme) -> Word:
    _, value, form = next(sense for sense in helper.senses.values() if sense in _HELPERS)
    return Word("aux", value, helper.start, helper.end, form, terminal="AUX")


_FINDERS: dict[tuple[w.WordClass, str], Callable[[Neighbours, Lexeme], Found]] = {
    ("sub", "even if"): _concession,
    ("sub", "however much"): _concession,
    ("sub", "until"): _until_gone,
    ("sub", "if"): _proviso,
    ("pronoun", "that"): _relative,
    ("pronoun", "you"): _relative,
    ("link", "with"): _fused_relative,
    ("link", "that was"): _fused_relative,
}
