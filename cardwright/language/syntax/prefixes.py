"""Reads what stands before the colon."""

import re
from functools import cache, lru_cache

from lark import Lark, UnexpectedInput

from cardwright.language.lexing.tokens import LARGEST_NUMBER, plain
from cardwright.language.lexing.words import Span
from cardwright.language.problems import Unreadable
from cardwright.language.reading import Bearer
from cardwright.language.syntax.grammars import built, grammar_text, saved
from cardwright.language.syntax.notation import BadPrefix, Heading, Notation

_SPREADSHEET_ERROR = re.compile(r" *#(NAME\?|ERROR!|VALUE!|REF!|N/A|DIV/0!)", re.IGNORECASE)


def build(game: str) -> Lark:
    return built(game, start="prefix", lexer="basic")


@cache
def _lark(game: str) -> Lark:
    return saved(game) or build(game)


@lru_cache(maxsize=1024)
def _heading(notation: Notation, written: str | None, card_type: str, rarity: str | None) -> Heading:
    if written is None:
        return notation.heading(None, Bearer(card_type, rarity))
    if any(int(digits) > LARGEST_NUMBER for digits in re.findall("[0-9]+", written)):
        raise BadPrefix(f"a number can be at most {LARGEST_NUMBER:,}", "use a smaller one", "too-large")
    try:
        tree = _lark(notation.id).parse(written[:-1])
    except UnexpectedInput:
        message = f'"{written.strip()}" is not a prefix in {notation.title}'
        raise BadPrefix(message, notation.prefix_help) from None
    return notation.heading(tree, Bearer(card_type, rarity))


def prefix_words(notation: Notation) -> list[str]:
    """The words that a prefix may hold, in lower case."""
    return re.findall(r'"([a-z]+)"i', grammar_text(notation.id))


_GRANTED = re.compile(
    r'\s*(?:the +)?equipped +minion +(?:gains|gets|has):? +"((?:spell|skill|when|whenever|at)\b[^"]*)"\.?\s*',
    re.IGNORECASE,
)
_THE_CARD = re.compile(r"\b(?:this +(?:card|one)|i|me|my|myself)\b", re.IGNORECASE)
"""Inside the marks, these are the minion; in the item's own text they would be the item."""


def read_prefix(text: str, notation: Notation, bearer: Bearer) -> tuple[Heading, Span]:
    """The line's heading, and the span of its prefix, after which the text starts."""
    if error := _SPREADSHEET_ERROR.match(text):
        raise Unreadable(
            Span(0, error.end()),
            f"a spreadsheet took this ability for a formula, and left {error[0].strip()} in its place",
            "format the column as text, or put an apostrophe first, and type the ability again",
            "bad-prefix",
        )
    found = re.match(notation.prefix_pattern, text, re.IGNORECASE)
    start = len(text) - len(text.lstrip())
    span = Span(start, found.end() if found else start)
    try:
        return _heading(notation, found[0] if found else None, bearer.type, bearer.rarity), span
    except BadPrefix as fault:
        first_word = re.compile(r"\S*").match(text, start)
        span = Span(start, first_word.end()) if first_word and not found else span
        raise Unreadable(span, fault.message, fault.help, fault.code) from None


def unquoted(text: str, is_equipment: bool) -> str:
    """An ability that an item grants in quotation marks is the item's own. Characters keep their places."""
    found = _GRANTED.fullmatch(plain(text)) if is_equipment else None
    if found is None or _THE_CARD.search(found[1]):
        return text
    return " " * found.start(1) + text[found.start(1) : found.end(1)].ljust(len(text) - found.start(1))
