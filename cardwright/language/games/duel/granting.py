"""Abilities that are given without quotation marks: "the following effect: …", "the ability to …"."""

import re
from collections.abc import Callable, Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.lexemes import NO_LEXEME, Lexeme
from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.words import Word

_EFFECT = w.noun("effect", "ability")
_FULL_STOP, _COLON = w.term("stop", "."), w.term("colon")
_GIVES = w.verb("give", "gain", "get", "have")
_ENDS_DEED = (
    w.classes("stop", "conj", "sub") | w.prep("until", "to") | w.det("this") | w.adverb("permanently")
)
_TERMS = re.compile(
    r"\(?(?:this (?:effect|ability)|these effects) "
    r"(?:(?P<single>(?:is|are)(?: not|n't) stackable|(?:does(?: not|n't)|can(?:no|')t) stack)"
    r"(?:,? and (?=last))?)?(?:lasts? (?P<time>[^.()]+))?\.?\)?\.?",
    re.IGNORECASE,
)
_ENDS_ITSELF = re.compile(r"(?:,? (?:and then|then|and)|\. then,?) remove this effect(?=\.|$)", re.IGNORECASE)

Abilities = Callable[[Sequence[Lexeme]], Sequence[tuple[int, int]]]
"""Where each ability of some lexemes starts and ends."""


def _is_run(lexemes: Sequence[Lexeme], at: int, *run: w.Pattern) -> bool:
    return len(lexemes) >= at + len(run) and all(map(Lexeme.may_be, lexemes[at:], run))


def _is_given(earlier: Sequence[Lexeme]) -> bool:
    last = next((each for each in reversed(earlier) if each.may_be(_GIVES | _FULL_STOP)), NO_LEXEME)
    return last.may_be(_GIVES)


def _terms_at(lexemes: Sequence[Lexeme], at: int, text: str) -> re.Match[str] | None:
    """A sentence about the gift, and no part of it: "This effect lasts for the rest of the match"."""
    is_first = at < len(lexemes) and lexemes[at - 1].may_be(_FULL_STOP | w.QUOTATION)
    found = _TERMS.match(text, lexemes[at].start) if is_first else None
    return found if found and (found["single"] or found["time"]) else None


def _length(body: Sequence[Lexeme], text: str, are_several: bool, abilities: Abilities) -> int:
    """One effect is one ability. Several run to the end of the line."""
    if body[0].may_be(w.QUOTATION):
        return 1
    size = next((at for at in range(1, len(body)) if _terms_at(body, at, text)), len(body))
    spans = abilities(body[:size])
    return size if are_several or len(spans) < 2 else spans[1][0]


def following(lexemes: Sequence[Lexeme], text: str, abilities: Abilities) -> list[Lexeme]:
    """ "The following effect" becomes a quotation of what comes after the colon."""
    for at, the in enumerate(lexemes):
        if not (
            _is_run(lexemes, at, w.det("the"), w.adjective("following"), _EFFECT) and _is_given(lexemes[:at])
        ):
            continue
        marks = (n for n in range(at + 3, len(lexemes) - 1) if lexemes[n].may_be(_COLON | _FULL_STOP))
        if (colon := next(marks, None)) is None:
            continue
        named, body = lexemes[at + 2], lexemes[colon + 1 :]
        size = _length(body, text, named.senses["noun"].form == "plural", abilities)
        margin = int(size == 1 and body[0].may_be(w.QUOTATION))
        first, last = body[0].start + margin, body[size - 1].end - margin
        ending = None if margin else _ENDS_ITSELF.search(text, first, body[-1].end)
        ending = ending if ending and ending.start() <= last else None
        if ending:
            last, size = ending.start(), sum(each.start < ending.end() for each in body)
        gift = Word(
            "quotation",
            "once" if ending else "",
            the.start,
            named.end,
            "",
            first - the.start,
            named.end - last,
        )
        size += size < len(body) and body[size].may_be(_FULL_STOP)
        end, time = body[size - 1].end, list[Lexeme]()
        while terms := _terms_at(body, size, text):
            start, stop = terms.span("time")
            time += [each for each in body if start <= each.start < stop]
            gift = gift._replace(value=f"{gift.value} single".strip()) if terms["single"] else gift
            size, end = sum(each.start < terms.end() for each in body), terms.end()
        head = (*lexemes[:at], Lexeme.of(gift), *time, *lexemes[at + 3 : colon])
        return [*head, Lexeme.of(Word("stop", ".", end - 1, end)), *following(body[size:], text, abilities)]
    return list(lexemes)


def abilities_to(lexemes: Sequence[Lexeme], text: str, lexicon: Lexicon) -> list[Lexeme]:
    """ "The ability to attack twice" is a quotation of "can attack twice"."""
    out = list(lexemes)
    for at in reversed(range(len(out))):
        if _is_run(out, at, w.det("the"), w.noun("ability"), w.prep("to"), w.verb()) and _is_given(out[:at]):
            end = next((n for n in range(at + 4, len(out)) if out[n].may_be(_ENDS_DEED)), len(out))
            start = out[at].start
            out[at:end] = [
                Lexeme.of(Word("quotation", "", start, out[end - 1].end, "can ", out[at + 3].start - start))
            ]
    return out
