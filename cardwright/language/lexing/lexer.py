"""Turns text into words, each with one meaning and its terminal."""

from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.scanner import CardNames, scan
from cardwright.language.lexing.senses import choose_senses
from cardwright.language.lexing.tagger import tag
from cardwright.language.lexing.words import Word


def lex(
    text: str, start: int, lexicon: Lexicon, names: CardNames | None = None, eager: bool = False
) -> tuple[Word, ...]:
    words = tag(choose_senses(scan(text, start, lexicon, names, eager)))
    return tuple(Word(w.cls, w.value, w.start, w.end, w.form, w.number, w.high, w.type) for w in words)
