"""Reads what stands before the colon."""

import re
from functools import cache, lru_cache

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedInput

from cardwright.language.dialect import BadPrefix, Dialect, Heading
from cardwright.language.parser import grammar_text
from cardwright.language.problems import Unreadable
from cardwright.language.reading import Bearer
from cardwright.language.scanner import LARGEST_NUMBER
from cardwright.language.syntax import Word

_SPREADSHEET_ERROR = re.compile(r" *#(NAME\?|ERROR!|VALUE!|REF!|N/A|DIV/0!)", re.IGNORECASE)


@cache
def _lark(game: str) -> Lark:
    return Lark(grammar_text(game), start="prefix", parser="lalr", maybe_placeholders=False)


@lru_cache(maxsize=1024)
def _parse(game: str, written: str) -> Tree[Token] | None:
    try:
        return _lark(game).parse(written)
    except UnexpectedInput:
        return None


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
    tree = _parse(dialect.id, found[0][:-1]) if found else None
    try:
        if found and tree is None:
            raise BadPrefix(f'"{found[0].strip()}" is not a prefix in {dialect.title}', dialect.prefix_help)
        if found and any(int(digits) > LARGEST_NUMBER for digits in re.findall("[0-9]+", found[0])):
            raise BadPrefix(f"a number can be at most {LARGEST_NUMBER:,}", "use a smaller one", "too-large")
        return dialect.heading(tree, bearer), span
    except BadPrefix as fault:
        first_word = re.compile(r"\S*").match(text, start)
        span.end = max(span.end, first_word.end() if first_word and not found else 0)
        raise Unreadable(span, fault.message, fault.help, fault.code) from None
