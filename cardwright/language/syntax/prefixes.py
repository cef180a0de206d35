"""Reads what stands before the colon."""

import re
from functools import lru_cache

from cardwright.language.dialect import BadPrefix, Dialect, Heading
from cardwright.language.problems import Unreadable
from cardwright.language.reading import Bearer
from cardwright.language.scanner import LARGEST_NUMBER, plain
from cardwright.language.syntax import Word
from cardwright.language.tables import Refused, Tree, grammar_text, tree_parser

_SPREADSHEET_ERROR = re.compile(r" *#(NAME\?|ERROR!|VALUE!|REF!|N/A|DIV/0!)", re.IGNORECASE)


@lru_cache(maxsize=1024)
def _heading(dialect: Dialect, written: str | None, card_type: str, rarity: str | None) -> Heading:
    if written is None:
        return dialect.heading(None, Bearer(card_type, rarity))
    if any(int(digits) > LARGEST_NUMBER for digits in re.findall("[0-9]+", written)):
        raise BadPrefix(f"a number can be at most {LARGEST_NUMBER:,}", "use a smaller one", "too-large")
    parser = tree_parser(dialect.id)
    try:
        tree: Tree = parser.parse(parser.tokens(written[:-1]))
    except Refused:
        message = f'"{written.strip()}" is not a prefix in {dialect.title}'
        raise BadPrefix(message, dialect.prefix_help) from None
    return dialect.heading(tree, Bearer(card_type, rarity))


def prefix_words(dialect: Dialect) -> list[str]:
    """The words that a prefix may hold, in lower case."""
    return re.findall(r'"([a-z]+)"i', grammar_text(dialect.id))


_GRANTED = re.compile(
    r'\s*(?:the +)?equipped +minion +(?:gains|gets|has):? +"((?:spell|skill|when|whenever|at)\b[^"]*)"\.?\s*',
    re.IGNORECASE,
)
_THE_CARD = re.compile(r"\b(?:this +(?:card|one)|i|me|my|myself)\b", re.IGNORECASE)
"""Inside the marks, these are the minion; in the item's own text they would be the item."""


def read_prefix(text: str, dialect: Dialect, bearer: Bearer) -> tuple[Heading, Word]:
    """The line's heading, and the span of its prefix, after which the text starts."""
    if error := _SPREADSHEET_ERROR.match(text):
        raise Unreadable(
            Word("", "", 0, error.end()),
            f"a spreadsheet took this ability for a formula, and left {error[0].strip()} in its place",
            "format the column as text, or put an apostrophe first, and type the ability again",
            "bad-prefix",
        )
    found = re.match(dialect.prefix_pattern, text, re.IGNORECASE)
    start = len(text) - len(text.lstrip())
    span = Word("prefix", "", start, found.end() if found else start)
    try:
        return _heading(dialect, found[0] if found else None, bearer.type, bearer.rarity), span
    except BadPrefix as fault:
        first_word = re.compile(r"\S*").match(text, start)
        span.end = max(span.end, first_word.end() if first_word and not found else 0)
        raise Unreadable(span, fault.message, fault.help, fault.code) from None


def unquoted(text: str, dialect: Dialect, bearer: Bearer) -> str:
    """An ability that an item grants in quotation marks is the item's own. Characters keep their places."""
    found = _GRANTED.fullmatch(plain(text)) if bearer.type == dialect.equipment else None
    if found is None or _THE_CARD.search(found[1]):
        return text
    return " " * found.start(1) + text[found.start(1) : found.end(1)].ljust(len(text) - found.start(1))
