"""Cuts text into tokens: single words, numbers and marks."""

import re
import unicodedata
from typing import NamedTuple

from cardwright.language.lexing.words import Word
from cardwright.model.spelling import without_accents

LARGEST_NUMBER = 1_000_000

_LOOKALIKES = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"),
        **dict.fromkeys("\u201c\u201d", '"'),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
        **dict.fromkeys("\u00a0\u202f\u2009\u200b\ufeff\t\r\n", " "),
        **dict.fromkeys("\u00b7\u25cf\u25e6", "\u2022"),
        "\u00d7": "x",
    }
)
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_TOKEN = re.compile(
    r" *+(?:(?P<plain>[a-zA-Z]++(?=[ ,.]|$))"  # Most tokens; the next choices would find them too.
    r"|(?P<pair>[+-]?\d+ ?/ ?[+-]?\d+)"
    r"|(?P<number>(?:\+ ?|(?<![\w)])-)?\d{1,3}(?:,\d{3})+(?!\d)"
    r"|\d+ ?- ?\d+|(?:\+ ?|(?<![\w)])-)?\d+(?:\.\d+)?)"
    rf"|(?P<word>(?:'[sS]\b|{_LETTER}(?:{_LETTER}|\d)*(?:'(?![sS]\b){_LETTER}+)*)(?:\([sS]\))?)"
    rf"|(?P<hyphen>(?<=\w)-(?={_LETTER}))"
    r"|(?P<mark>\S))"
)
NUMBER_WORDS = {
    word: value
    for value, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "  # noqa: SIM905
        "sixteen seventeen eighteen nineteen twenty".split()
    )
} | {"thirty": 30, "forty": 40, "fifty": 50}


class Token(NamedTuple):
    key: str
    """How it is looked up: in lower case, with no accents."""
    start: int
    end: int
    number: Word | None = None


def plain(text: str) -> str:
    """The text with ordinary quotes, dashes and spaces; every character keeps its place."""
    return text if text.isascii() and text.isprintable() else text.translate(_LOOKALIKES)


def _number(text: str, start: int, end: int, is_pair: bool) -> Word:
    """From "3", "+2", "1-3" or "+1/-1"."""
    if text.isdecimal() and len(text) < 10:
        return Word("number", "", start, end, "", int(text))
    if "." in text:
        return Word("fraction", "", start, end)
    parts = re.findall(r"([+-]?)(\d+)", text.replace(",", "").replace(" ", ""))
    values = [int(digits) if len(digits) < 10 else LARGEST_NUMBER + 1 for _, digits in parts]
    signs = "".join(sign or "=" for sign, _ in parts) if is_pair else parts[0][0]
    high = values[1] if len(values) > 1 else None
    return Word("pair" if is_pair else "number", "", start, end, signs, values[0], high)


def _key(word: str) -> str:
    key = word.lower().replace("(s)", "s")
    return key if key.isascii() else without_accents(unicodedata.normalize("NFC", key))


def tokenize(text: str, start: int = 0) -> list[Token]:
    """The tokens of `text[start:]`. A hyphen between words is a space, and "card(s)" is "cards"."""
    tokens = []
    for match in _TOKEN.finditer(text, start):
        kind = match.lastgroup or ""
        written, (begin, end) = match[kind], match.span(kind)
        if kind == "plain" or kind == "word":
            key = written.lower() if kind == "plain" else _key(written)
            number = Word("number", "", begin, end, "", NUMBER_WORDS[key]) if key in NUMBER_WORDS else None
            tokens.append(Token(key, begin, end, number))
        elif kind != "hyphen":
            number = None if kind == "mark" else _number(written, begin, end, kind == "pair")
            tokens.append(Token(written, begin, end, number))
    return tokens
