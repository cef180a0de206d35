"""Lark's parser for each grammar in grammar/.

Building one takes longer than checking a small set, so `make schemas` saves each beside its grammar.
If the grammar has changed since, or Lark's version has, the parser is built on each run instead.
"""

from importlib import resources
from typing import Any
from zlib import crc32

import lark

_FOLDER = resources.files("cardwright.grammar")


def grammar_text(name: str) -> str:
    return _FOLDER.joinpath(f"{name}.lark").read_text(encoding="utf-8")


def stamp(name: str) -> bytes:
    """The first line of a saved parser, which says what it was made from."""
    return f"{crc32(grammar_text(name).encode()):08x} lark {lark.__version__}\n".encode()


def built(name: str, **options: Any) -> lark.Lark:
    return lark.Lark(grammar_text(name), parser="lalr", maybe_placeholders=False, **options)


def saved(name: str) -> lark.Lark | None:
    """None if it is missing or out of date."""
    path = _FOLDER.joinpath(f"{name}.lalr")
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return lark.Lark.load(file) if file.readline() == stamp(name) else None
