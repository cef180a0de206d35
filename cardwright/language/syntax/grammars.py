"""The Lark grammars, from grammar/."""

from importlib import resources


def grammar_text(name: str) -> str:
    return resources.files("cardwright.grammar").joinpath(f"{name}.lark").read_text(encoding="utf-8")
