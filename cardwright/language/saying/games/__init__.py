"""The wordings that a game has for itself. They are tried before the shared ones."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from cardwright.language.saying.voice import Manner


@cache
def manner_of(engine: str) -> Manner:
    name = f"{__name__}.{engine}"
    manner: Manner = import_module(name).MANNER if find_spec(name) else Manner()
    return manner
