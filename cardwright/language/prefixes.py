"""Reads what stands before the colon."""

import re
from functools import lru_cache

from cardwright.language.dialect import BadPrefix, Dialect, Heading
from cardwright.language.problems import Unreadable
from cardwright.language.reading import Bearer
from cardwright.language.scanner import LARGEST_NUMBER
from cardwright.language.syntax import Word
from cardwright.language.tables import Refused, Tree, grammar_text, tree_parser

_SPREADSHEET_ERROR = re.compile(r" *#(NAME\?|ERROR!|VALUE!|REF!|N/A|DIV/0!)", re.IGNORECASE)


@lru_cache(maxsize=1024)
def _parse(game: str, written: str) -> Tree | None:
    parser = tree_parser(game)
    try:
        tree: Tree = parser.parse(parser.tokens(written))
    except Refused:
        return None
    return tree


def prefix_words(dialect: Dialect) -> list[str]:
    """The words that a prefix may hold, in lower case."""
    return re.findall(r'"([a-z]+)"i', grammar_text(dialect.id))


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
        if found and any(int(digits) > LARGEST_NUMBER for digits in re.findall("[0-9]+", found[0])):
            raise BadPrefix(f"a number can be at most {LARGEST_NUMBER:,}", "use a smaller one", "too-large")
        if found and tree is None:
            raise BadPrefix(f'"{found[0].strip()}" is not a prefix in {dialect.title}', dialect.prefix_help)
        return dialect.heading(tree, bearer), span
    except BadPrefix as fault:
        first_word = re.compile(r"\S*").match(text, start)
        span.end = max(span.end, first_word.end() if first_word and not found else 0)
        raise Unreadable(span, fault.message, fault.help, fault.code) from None
