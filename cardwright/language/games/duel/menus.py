"""Choices that are announced and then listed: "Choose: …", "one of the following cards: …"."""

from collections.abc import Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.lexemes import NO_LEXEME, Lexeme
from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.words import Word

_COLON, _FULL_STOP = w.term("colon"), w.term("stop", ".")
_OPENS = w.classes("stop", "colon") | w.conj()
_CARDS = w.noun("card", "minion", "visitation", "relic", "weapon", "token")
_RANDOMLY = w.adverb("randomly") | w.post("random")
_MAKES = w.verb("summon", "put", "add", "shuffle")
_CHOOSE, _OR = w.verb("choose"), w.conj("or")


def _at(lexemes: Sequence[Lexeme], at: int) -> Lexeme:
    return lexemes[at] if 0 <= at < len(lexemes) else NO_LEXEME


def _made(cls: w.WordClass, value: str, where: Lexeme, number: int = 0) -> Lexeme:
    return Lexeme.of(Word(cls, value, where.start, where.end, "", number))


def _next(lexemes: Sequence[Lexeme], start: int, pattern: w.Pattern) -> int:
    return next((at for at in range(start, len(lexemes)) if lexemes[at].may_be(pattern)), len(lexemes))


def _is_one_of_these(lexemes: Sequence[Lexeme], at: int) -> bool:
    one, run = lexemes[at].word, (w.link("of"), w.det("the"), w.adjective("following"))
    is_one = one is not None and one in w.NUMBER and (one.number, one.form) == (1, "")
    return is_one and all(_at(lexemes, at + 1 + n).may_be(pattern) for n, pattern in enumerate(run))


def _as_modes(lexemes: Sequence[Lexeme], at: int) -> list[Lexeme]:
    """ "Randomly activate 1 of the following effects:" is "Choose one at random:"."""
    verb, is_random = _at(lexemes, at - 1), _at(lexemes, at - 2).may_be(_RANDOMLY)
    if not verb.may_be(w.verb("choose", "activate", "deal")):
        return list(lexemes)
    how = [_made("post", "random", lexemes[at + 3])] * is_random
    end = at + 4 + (not lexemes[at + 4].may_be(_COLON))
    return [
        *lexemes[: at - 1 - is_random],
        _made("verb", "choose", verb),
        lexemes[at],
        *how,
        *lexemes[end:],
    ]


def _as_names(lexemes: Sequence[Lexeme], at: int) -> list[Lexeme]:
    """The cards that are listed after the colon take the place of "one of the following cards"."""
    colon = _next(lexemes, at, _COLON | _FULL_STOP)
    end = _next(lexemes, colon, _FULL_STOP)
    listed = lexemes[colon + 1 : end]
    names = [each for each in listed if each.may_be(w.NAME)]
    if len(names) < 2 or not all(each.may_be(w.NAME | w.conj(",", "or") | w.det("a")) for each in listed):
        return list(lexemes)
    options = [each for name in names for each in (_made("conj", "or", name), _made("det", "a", name), name)]
    return [*lexemes[:at], *options[1:], *lexemes[at + 5 : colon], *lexemes[end:]]


def _is_a_random_name(lexemes: Sequence[Lexeme], at: int) -> bool:
    """ "A random Knight or Squire", with no place to take it from, is a new one of either."""
    run = (w.det("a"), w.adjective("random"), w.NAME, w.conj("or", ","))
    rest = lexemes[at : _next(lexemes, at, _FULL_STOP)]
    is_placed = any(each.may_be(w.prep("from") | w.link("in") | w.post()) for each in rest[2:])
    return not is_placed and all(_at(lexemes, at + n).may_be(pattern) for n, pattern in enumerate(run))


def _bare_choose(lexemes: Sequence[Lexeme], at: int) -> list[Lexeme]:
    """Before modes it is "Choose one:". Before one instruction, it only announces that one's "or"."""
    sentence = lexemes[at + 2 : _next(lexemes, at, _FULL_STOP)]
    ors = [n for n, each in enumerate(sentence) if each.may_be(_OR)]
    has_modes = any(each.may_be(w.term("stop") | w.term("bullet")) for each in sentence)
    if ors and not has_modes and not any(_at(sentence, n + 1).may_be(w.verb()) for n in ors):
        return [*lexemes[:at], *lexemes[at + 2 :]]
    return [*lexemes[: at + 1], _made("number", "", lexemes[at + 1], 1), *lexemes[at + 1 :]]


def spelt_out(lexemes: Sequence[Lexeme], text: str, lexicon: Lexicon) -> list[Lexeme]:
    out = list(lexemes)
    for at in reversed(range(len(out))):
        if at >= len(out):
            continue
        noun = _at(out, at + 4)
        if _is_one_of_these(out, at) and noun.may_be(_CARDS):
            out = _as_names(out, at)
        elif _is_one_of_these(out, at) and noun.may_be(w.noun("effect", "ability") | _COLON):
            out = _as_modes(out, at)
        elif out[at].may_be(_MAKES) and _is_a_random_name(out, at + 1):
            out = [*out[:at], _made("adverb", "randomly", out[at]), *out[at : at + 2], *out[at + 3 :]]
        elif out[at].may_be(_CHOOSE) and _at(out, at + 1).may_be(_COLON):
            out = _bare_choose(out, at) if not at or out[at - 1].may_be(_OPENS) else out
    return out
