"""Reads what a duel's cards say with marks and capitals: quotations, "(2)", and tokens described in place."""

from collections.abc import Sequence
from itertools import takewhile

from cardwright.language.lexing import words as w
from cardwright.language.lexing.keywords import numbered
from cardwright.language.lexing.lexemes import NO_LEXEME, Lexeme
from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.tokens import LARGEST_NUMBER
from cardwright.language.lexing.words import Sense, Word
from cardwright.language.problems import Unreadable

DESCRIBED = "?"
"""The meaning of a name that follows a token's stats. Which card that is, if any, is settled later."""

_STOP, _COLON, _COMMA = w.term("stop"), w.term("colon"), w.conj(",")
_OPEN, _CLOSE = w.term("bracket", "("), w.term("bracket", ")")
_QUOTE, _APOSTROPHE = w.term("unknown", '"'), w.term("possessive")
_GRAMMAR = w.classes("link", "prep", "conj", "sub", "adverb", "det", "post", "pronoun", "aux")
_THAT = w.pronoun("that") | w.det("that")
_SIZED_NOUN = w.noun("minion", "weapon", "token", "copy")
_COUNTS = w.det("a", "another", "that much", "any number") | w.NUMBER | w.LABEL | w.pronoun("that much")
_OPENING = w.prep("at", "for each")


def _at(lexemes: Sequence[Lexeme], at: int) -> Lexeme:
    return lexemes[at] if 0 <= at < len(lexemes) else NO_LEXEME


def _made(cls: w.WordClass, value: str, first: Lexeme, last: Lexeme, form: str = "") -> Lexeme:
    return Lexeme.of(Word(cls, value, first.start, last.end, form))


def _quotation(start: int, end: int, lead: int = 0, tail: int = 0) -> Lexeme:
    """`lead` and `tail` are how many characters at either end are no part of the ability."""
    return Lexeme.of(Word("quotation", "", start, end, "", lead, tail))


def _quote_mark(lexemes: Sequence[Lexeme], at: int, text: str) -> str:
    """An apostrophe opens a quotation after a space."""
    lexeme = lexemes[at]
    if lexeme.may_be(_QUOTE):
        return '"'
    is_single = text[lexeme.start : lexeme.end] == "'" and text[lexeme.start - 1 : lexeme.start] == " "
    return "'" if is_single else ""


def quotations(lexemes: Sequence[Lexeme], text: str, lexicon: Lexicon) -> list[Lexeme]:
    """A quoted ability is one word. The marks around a card's name say nothing."""
    out: list[Lexeme] = []
    at = 0
    while at < len(lexemes):
        first = lexemes[at]
        if not (mark := _quote_mark(lexemes, at, text)):
            out.append(first)
            at += 1
            continue
        closers = [n for n in range(at + 2, len(lexemes)) if text[lexemes[n].start : lexemes[n].end] == mark]
        if not closers:
            raise Unreadable(first, "this quotation has no end", f"close it with {mark}")
        inner, last = lexemes[at + 1 : closers[0]], lexemes[closers[0]]
        at = closers[0] + 1
        if all(each.may_be(w.NAME | w.term("unknown")) for each in inner):
            out += inner
            continue
        out.append(_quotation(first.start, last.end, 1, 1))
        if inner[-1].may_be(_STOP) and at < len(lexemes) and text[lexemes[at].start].isupper():
            out.append(Lexeme.of(Word("stop", ".", last.end, last.end)))
    return out


def bare_numbers(lexemes: Sequence[Lexeme], text: str, lexicon: Lexicon) -> list[Lexeme]:
    """ "(2)" is 2, and "(2) or less" is "2 or less"."""
    out: list[Lexeme] = []
    for lexeme in lexemes:
        number, before = _at(out, len(out) - 1), _at(out, len(out) - 2)
        if lexeme.may_be(_CLOSE) and before.may_be(_OPEN) and number.word in w.NUMBER | w.LABEL:
            assert number.word is not None
            out[-2:] = [Lexeme.of(number.word._replace(start=before.start, end=lexeme.end))]
        elif lexeme.may_be(w.adjective("more", "less")) and number.may_be(w.conj("or")) and _is_plain(before):
            assert before.word is not None
            form = ">=" if lexeme.may_be(w.adjective("more")) else "<="
            out[-2:] = [Lexeme.of(before.word._replace(form=form, end=lexeme.end))]
        else:
            out.append(lexeme)
    return out


def _is_plain(lexeme: Lexeme) -> bool:
    return lexeme.word is not None and lexeme.word in w.NUMBER and not lexeme.word.form


def openers(lexemes: Sequence[Lexeme], text: str, lexicon: Lexicon) -> list[Lexeme]:
    """Keeps "after" apart from "when", and gives "On death," the colon of a label."""
    out = list(lexemes)
    for at, lexeme in enumerate(lexemes):
        if lexeme.must_be(w.sub("when")) and text[lexeme.start : lexeme.end].lower() == "after":
            out[at] = lexeme._replace(senses={"sub": Sense("sub", "when", "after")})
        elif at == 1 and lexeme.may_be(_COMMA) and (sense := lexemes[0].senses.get("keyword")):
            keyword = lexicon.keywords.get(sense.value)
            out[at] = _made("colon", ":", lexeme, lexeme) if keyword and keyword.when else lexeme
    return out


def under_conditions(lexemes: Sequence[Lexeme], text: str, lexicon: Lexicon) -> list[Lexeme]:
    """A label that is a condition governs all the sentences after it, unless it brings an "instead"."""
    for at, lexeme in enumerate(lexemes):
        keyword = lexicon.keywords.get(lexeme.senses["keyword"].value) if "keyword" in lexeme.senses else None
        colon = at + 1 + numbered(keyword, lexemes[at + 1 :], text)[1] if keyword and keyword.if_ else -1
        if not _at(lexemes, colon).may_be(_COLON):
            continue
        body = lexemes[colon + 1 :]
        first = list(takewhile(lambda each: not each.may_be(w.term("stop", ".")), body))
        if len(first) + 1 < len(body) and not any(each.may_be(w.adverb("instead")) for each in first):
            opening = Word("bracket", "[", body[0].start, body[0].start)
            closing = Word("bracket", "]", body[-1].end, body[-1].end)
            inner = under_conditions(body, text, lexicon)
            return [*lexemes[: colon + 1], Lexeme.of(opening), *inner, Lexeme.of(closing)]
    return list(lexemes)


def later_triggers(lexemes: Sequence[Lexeme], text: str, lexicon: Lexicon) -> list[Lexeme]:
    """In "When played: At the start of your next turn, …" or "…: For each …", the label ends first."""
    sense = _at(lexemes, 0).senses.get("keyword")
    keyword = lexicon.keywords.get(sense.value) if sense else None
    if not (keyword and keyword.when and _at(lexemes, 1).may_be(_COLON) and _at(lexemes, 2).may_be(_OPENING)):
        return list(lexemes)
    opening = Word("bracket", "[", lexemes[2].start, lexemes[2].start)
    closing = Word("bracket", "]", lexemes[-1].end, lexemes[-1].end)
    return [*lexemes[:2], Lexeme.of(opening), *lexemes[2:], Lexeme.of(closing)]


def described(lexemes: Sequence[Lexeme], text: str, lexicon: Lexicon) -> list[Lexeme]:
    """In "two 2/1 Wild Boars with Guard", the stats are an adjective, and the name is one word."""
    out: list[Lexeme] = []
    at = 0
    while at < len(lexemes):
        lexeme, at = lexemes[at], at + 1
        pair = lexeme.word
        if pair is None or pair not in w.PAIR or pair.form != "==":
            out.append(lexeme)
            continue
        if max(pair.number, pair.high or 0) > LARGEST_NUMBER:
            out.append(lexeme)
            continue
        nouns, end = _token_nouns(lexemes, at, text)
        if not nouns and not _at(out, len(out) - 1).may_be(_COUNTS):
            out.append(lexeme)
            continue
        out.append(Lexeme.of(pair._replace(cls="adjective", value="sized", form="")))
        out += nouns or [Lexeme.of(Word("noun", "minion", pair.end, pair.end))]
        at = end if out[-1].may_be(w.noun("copy")) else _borne(lexemes, end, out, text, lexicon)
    return out


def _token_nouns(lexemes: Sequence[Lexeme], at: int, text: str) -> tuple[list[Lexeme], int]:
    """The name and the noun after a token's stats, either of which may be missing, and where they end."""

    def is_name(place: int) -> bool:
        lexeme = _at(lexemes, place)
        is_capital = text[lexeme.start : lexeme.end][:1].isupper()
        return is_capital and not lexeme.may_be(_GRAMMAR | _SIZED_NOUN)

    end = at
    while True:
        joiners = (n for n in (0, 1, 2) if end > at or not n)
        spans = ((n, text[_at(lexemes, end).start : _at(lexemes, end + n).start].split()) for n in joiners)
        step = next((n for n, words in spans if is_name(end + n) and set(words) <= {"of", "the", "'s"}), None)
        if step is None:
            break
        end += step + 1
    if end == at and _at(lexemes, at).may_be(w.term("unknown") | w.TAG | w.NAME):
        end += text[lexemes[at].start].isalpha()
    run, noun = lexemes[at:end], _at(lexemes, end)
    has_noun = noun.may_be(_SIZED_NOUN)
    if has_noun and all(each.may_be(w.KEYWORD | w.TAG) for each in run):
        return [*run, _as_noun(noun)], end + 1
    if not run:
        return [], end
    name = _made("name", DESCRIBED, run[0], run[-1], "plural" * (text[run[-1].end - 1] == "s"))
    if has_noun:
        return [Lexeme.of(Word("adjective", "named", name.start, name.end)), _as_noun(noun)], end + 1
    return [name], end


def _as_noun(lexeme: Lexeme) -> Lexeme:
    return Lexeme.of(lexeme.as_word("noun"))


def _borne(lexemes: Sequence[Lexeme], at: int, out: list[Lexeme], text: str, lexicon: Lexicon) -> int:
    """Adds the abilities that a token comes "with", or what it "can't" do, and says where they end."""
    if _at(lexemes, at).may_be(_THAT) and _at(lexemes, at + 1).may_be(w.aux("can't")):
        rule = list(takewhile(lambda each: not each.may_be(_STOP), lexemes[at + 1 :]))
        if not any(each.may_be(w.conj() | w.prep("for") | w.noun("turn")) for each in rule):
            out += [
                _made("link", "bearing", lexemes[at], lexemes[at]),
                _quotation(rule[0].start, rule[-1].end),
            ]
            return at + 1 + len(rule)
    joins = w.link("with")
    while _at(lexemes, at).may_be(joins):
        start = at + 1 + (_at(lexemes, at).may_be(_COMMA) and _at(lexemes, at + 1).may_be(w.conj("and")))
        first = _at(lexemes, start)
        keyword = lexicon.keywords.get(first.senses["keyword"].value) if "keyword" in first.senses else None
        end = start + 1
        if keyword and keyword.takes_amount:
            end += _at(lexemes, end).may_be(_COLON)
            end += _at(lexemes, end).may_be(w.NUMBER)
        if not (first.may_be(w.QUOTATION) or (keyword and keyword.has)):
            break
        out.append(_made("link", "bearing", lexemes[at], lexemes[start - 1]))
        out.append(_quotation(first.start, lexemes[end - 1].end) if keyword else first)
        at, joins = end, w.conj("and", ",")
    return at
