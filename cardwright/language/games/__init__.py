"""The games that have a language. Each adds its own frames, words and defaults to the shared ones."""

from importlib import import_module

from cardwright.language.meaning.dialect import Dialect


def dialect_of(engine: str) -> Dialect:
    dialect: Dialect = import_module(f"{__name__}.{engine}.dialect").DIALECT
    return dialect
