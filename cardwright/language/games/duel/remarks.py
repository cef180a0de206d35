"""Remarks, often in brackets, that narrow what came before: "(excluding this card)", "(once per turn)"."""

import re
from collections.abc import Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.lexemes import Lexeme
from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.words import Word

_LIMIT = re.compile(
    r"\(?this (?:effect|ability) (?:can )?(?:only )?(?:be )?(?:activate|trigger|use)(?:e?d|s)? (?:only )?"
    r"(?=(?:once|twice|\d+ times) (?:per|each|a) (?:turn|match|game)\.?\)?\.?(?: |$))",
    re.IGNORECASE,
)
_STILL_DIES = re.compile(
    r"(can't be destroyed by [\w ]+\.? *)\(can (?:still )?be destroyed by damage(?: from [\w ]+)?\.?\)",
    re.IGNORECASE,
)
_SINGLE = re.compile(r"\((?:not stackable|does(?: not|n't) stack)\)", re.IGNORECASE)
_OPEN, _CLOSE = w.term("bracket", "("), w.term("bracket", ")")
_THINGS = w.noun("minion", "visitation", "weapon", "relic", "card", "unit", "ally") | w.TAG | w.NAME
_LEAVES_OUT = w.link("other than") | w.prep("except")


def _outside(lexemes: Sequence[Lexeme], start: int, end: int) -> list[Lexeme]:
    return [each for each in lexemes if not start <= each.start < end]


def on_effects(lexemes: Sequence[Lexeme], text: str, lexicon: Lexicon) -> list[Lexeme]:
    """How often an effect works, whether it stacks, and the reminder that damage still kills."""
    out = list(lexemes)
    for found in _LIMIT.finditer(text):
        close = text.find(")", found.end()) if found[0].startswith("(") else -1
        out = _outside(_outside(out, *found.span()), close, close + 1)
    for found in _STILL_DIES.finditer(text):
        out = _outside(out, found.end(1), found.end())
    for found in _SINGLE.finditer(text):
        at = sum(each.start < found.start() for each in out) - 1
        if at >= 0 and (gift := out[at].word) and gift in w.QUOTATION:
            out[at] = Lexeme.of(gift._replace(value="single"))
            out = _outside(out, *found.span())
    return out


def _exception(words: Sequence[Word], at: int) -> tuple[Sequence[Word], int] | None:
    """What "(excluding …)" comes to, and where it ends."""
    end = next((n for n in range(at, len(words)) if words[n] in _CLOSE), at)
    inner = words[at + 1 : end]
    if words[at] not in _OPEN or len(inner) < 2 or inner[0] not in _LEAVES_OUT:
        return None
    if len(inner) == 2 and inner[1] in w.NAME:
        name = inner[1]._replace(form="plural")
        return (inner[0]._replace(cls="link", value="other than"), name), end
    is_this = inner[1] in w.pronoun("self") | w.det("this") and len(inner) == 2 + (inner[1] in w.det())
    return ([Word("post", "excluding self", words[at].start, words[end].end)], end) if is_this else None


def exceptions(words: Sequence[Word]) -> list[Word]:
    """ "(Excluding this card)" goes with the last things that its sentence has named."""
    out = list(words)
    for at in reversed(range(len(out))):
        if (found := _exception(out, at)) is None:
            continue
        noun = next((n for n in reversed(range(at)) if out[n] in _THINGS | w.term("stop")), None)
        if noun is not None and out[noun] in _THINGS:
            out[noun + 1 : found[1] + 1] = (*found[0], *out[noun + 1 : at])
    return out
