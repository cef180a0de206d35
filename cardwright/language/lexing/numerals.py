"""Reads a number with the words that belong to it: "at least 3", "twice a turn", "a 25% chance to"."""

from collections.abc import Sequence
from typing import NamedTuple

from cardwright.language.lexing import words as w
from cardwright.language.lexing.lexemes import Lexeme, Match
from cardwright.language.lexing.tokens import LARGEST_NUMBER, NUMBER_WORDS, Token
from cardwright.language.lexing.words import Sense, Word
from cardwright.language.problems import Unreadable

_BEFORE_NUMBER = {
    ("up", "to"): "up to",
    ("as", "many", "as"): "up to",
    ("at", "least"): ">=",
    ("at", "most"): "<=",
    ("no", "more", "than"): "<=",
    ("more", "than"): ">",
    ("greater", "than"): ">",
    ("higher", "than"): ">",
    ("less", "than"): "<",
    ("fewer", "than"): "<",
    ("lower", "than"): "<",
    ("under",): "<",
    ("below",): "<",
    ("above",): ">",
    ("at", "or", "below"): "<=",
    ("at", "or", "above"): ">=",
    ("exactly",): "=",
}
_AFTER_NUMBER = {
    **dict.fromkeys(("more", "higher", "better", "greater", "above", "over"), ">="),
    **dict.fromkeys(("less", "fewer", "lower", "worse", "below", "under"), "<="),
}
_PERIODS = {"turn": "turn", "round": "round", "match": "match", "game": "match", "battle": "match"}
_AFTER_TIMES = ("", ".", ",", ":", "and", "to", "for", "instead", "if", "unless", "]")
_A = w.det("a")
_BEFORE_CHANCE = ((w.pronoun("there"), w.verb("be"), _A), (w.link("with"), _A), (w.verb("have"), _A), (_A,))

OPENERS = frozenset({"between", "once", "twice", "or", *(keys[0] for keys in _BEFORE_NUMBER)})
"""Besides a number, the tokens at which a numeral may start."""
NUMERAL_WORDS = frozenset({*NUMBER_WORDS, *_AFTER_NUMBER, "once", "chance", "exactly", "least"})


class _Ahead(NamedTuple):
    """The tokens from the one at which a numeral may start."""

    tokens: Sequence[Token]
    keys: tuple[str, ...]
    """Empty past the end of the line."""

    def number(self, at: int) -> Word | None:
        number = self.tokens[at].number if at < len(self.tokens) else None
        return number if number in w.NUMBER else None

    def taken(self, word: Word, length: int) -> Match:
        """The word that the first tokens make."""
        start, end = self.tokens[0].start, self.tokens[length - 1].end
        return Match((Lexeme.of(Word(word.cls, word.value, start, end, *word[4:])),), length)


def numeral(tokens: Sequence[Token], before: Sequence[Lexeme]) -> Match | None:
    """The numeral that these tokens start with, after the lexemes found so far."""
    ahead = _Ahead(tokens, (*[token.key for token in tokens[:8]], *[""] * 8))
    keys, number = ahead.keys, tokens[0].number
    if keys[0] in ("once", "twice") or (number and keys[1] == "times"):
        return _frequency(ahead, 0)
    if number:
        return _number(ahead, _checked(number), before)
    if keys[0] == "or":
        return _rarity_bound(ahead, before)
    return _range(ahead) if keys[0] == "between" else _bounded(ahead, before)


def _checked(number: Word) -> Word:
    if number.cls == "fraction":
        raise Unreadable(number, "card text counts in whole numbers")
    if max(number.number, number.high or 0) > LARGEST_NUMBER:
        message = f"a number can be at most {LARGEST_NUMBER:,}"
        raise Unreadable(number, message, "use a smaller one", "too-large")
    if number.cls == "number" and number.high is not None and number.high <= number.number:
        raise Unreadable(number, "a range must run from a lower number to a higher one")
    return number


def _is_plain(number: Word) -> bool:
    return number.cls == "number" and not number.form and number.high is None


def _number(ahead: _Ahead, number: Word, before: Sequence[Lexeme]) -> Match:
    """ "3", "3 or more", "3+", "50% of"."""
    keys = ahead.keys
    if _is_plain(number):
        if keys[1] == "or" and keys[2] in _AFTER_NUMBER:
            return ahead.taken(number._replace(form=_AFTER_NUMBER[keys[2]]), 3)
        if keys[1] == "+":
            return ahead.taken(number._replace(form=">="), 2)
        if keys[1] == "%" and number.number == 50 and keys[2] != "chance":
            return ahead.taken(Word("predet", "half"), 3 if keys[2] == "of" else 2)
        if keys[1:3] == ("%", "chance") and keys[3] in ("to", "for", "of"):
            return _chance(ahead, number, before)
        if keys[1:3] == ("%", "chance") and keys[3] in ("that", "i", "it", "they", "this"):
            return _chance(ahead, number, before, 4 if keys[3] == "that" else 3)
        if keys[1] == "x" and number.number in (2, 3) and keys[2] in ("damage", "true"):
            return ahead.taken(Word("predet", str(number.number)), 2)
    lexeme = Lexeme.of(number)
    if keys[0] == "one":
        lexeme = lexeme._replace(senses={**lexeme.senses, "noun": Sense("noun", "one")})
    return Match((lexeme,), 1)


def _range(ahead: _Ahead) -> Match | None:
    """ "Between 2 and 5"."""
    low, high = ahead.number(1), ahead.number(3)
    if not (low and high and ahead.keys[2] == "and"):
        return None
    return ahead.taken(_checked(low._replace(high=high.number)), 4)


def _rarity_bound(ahead: _Ahead, before: Sequence[Lexeme]) -> Match | None:
    """ "Epic or better"."""
    if not (before and "rarity" in before[-1].senses and ahead.keys[1] in _AFTER_NUMBER):
        return None
    length = 3 if ahead.keys[2] == "rarity" else 2
    rarity = before[-1].as_word("rarity")
    bound = rarity._replace(form=_AFTER_NUMBER[ahead.keys[1]], end=ahead.tokens[length - 1].end)
    return Match((Lexeme.of(bound),), length, replaces=1)


def _bounded(ahead: _Ahead, before: Sequence[Lexeme]) -> Match | None:
    """ "At least 3", "no more than twice a turn"."""
    lead = next((lead for lead in (3, 2, 1) if ahead.keys[:lead] in _BEFORE_NUMBER), 0)
    if not lead:
        return None
    bound = _BEFORE_NUMBER[ahead.keys[:lead]]
    limit = _frequency(ahead, lead) if lead > 1 else None
    if limit and limit.lexemes[0].may_be(w.adverb("limit")):
        if bound in ("up to", "<="):
            return limit
        if bound == ">" and _ends_with(before[:-1], (w.aux("can't"), w.verb("be"))):
            # "Can't be used more than once a turn" is "can be used once a turn".
            can = before[-3]._replace(senses={"aux": Sense("aux", "can")})
            return Match((can, *before[-2:], *limit.lexemes), limit.length, replaces=3)
    if ahead.keys[lead : lead + 2] == ("50", "%") or (ahead.keys[lead] == "half" and "=" in bound):
        length = lead + 1 + (ahead.keys[lead] == "50")
        return ahead.taken(Word("adjective", "half", form=bound), length + (ahead.keys[length] == "of"))
    number = ahead.number(lead)
    if number is None or not _is_plain(_checked(number)):
        return None
    return ahead.taken(number._replace(form=bound), lead + 1)


def _frequency(ahead: _Ahead, at: int) -> Match | None:
    """ "Once per turn", or a bare count of times: "3 times"."""
    keys, number = ahead.keys, ahead.number(at)
    if keys[at] in ("once", "twice"):
        times, end = 1 if keys[at] == "once" else 2, at + 1
    elif number and _is_plain(number) and keys[at + 1] == "times":
        times, end = number.number, at + 2
    else:
        return None
    if keys[end] in ("per", "each", "a", "every") and keys[end + 1] in _PERIODS:
        return ahead.taken(Word("adverb", "limit", form=_PERIODS[keys[end + 1]], number=times), end + 2)
    return ahead.taken(Word("adverb", "times", number=times), end) if keys[end] in _AFTER_TIMES else None


def _ends_with(lexemes: Sequence[Lexeme], run: Sequence[w.Pattern]) -> bool:
    return len(lexemes) >= len(run) and all(map(Lexeme.must_be, lexemes[-len(run) :], run))


def _chance(ahead: _Ahead, percent: Word, before: Sequence[Lexeme], length: int = 4) -> Match:
    """ "There's a 25% chance to" is one word, which stands before a verb as "may" does."""
    if not 0 < percent.number <= 100:
        raise Unreadable(percent, "a chance must be from 1% to 100%")
    opening = next((len(run) for run in _BEFORE_CHANCE if _ends_with(before, run)), 0)
    start, end = (before[-opening] if opening else percent).start, ahead.tokens[length - 1].end
    words = [Word("aux", "chance", start, end, number=percent.number)]
    if opening and before[-opening].may_be(w.link("with")):
        words.insert(0, Word("conj", "and", start, start))
    if ahead.keys[3] == "for":
        words.append(Word("verb", "gain", start, end))
    return Match(tuple(map(Lexeme.of, words)), length, replaces=opening)
