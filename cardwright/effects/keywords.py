"""Which of a project's keywords an effect prints, and which it hangs on."""

from collections.abc import Iterator

from cardwright.effects.abilities import Continuous, Replacement, Triggered
from cardwright.effects.expressions import Bearer, Event, Has, Named, This
from cardwright.effects.node import VALUES, Node
from cardwright.effects.rules import Bestow, Grant, Restriction
from cardwright.effects.steps import Described, Perform
from cardwright.effects.walk import walk


def printed_keywords(value: object) -> Iterator[str]:
    """Those that make a card one "with" them: not those in their definitions, nor those that it gives."""
    if isinstance(value, Perform | Named):
        yield value.keyword
    elif isinstance(value, Continuous):
        yield from (
            r.keyword for r in value.rules if isinstance(r, Bestow) and isinstance(r.who, This | Bearer)
        )
        yield from printed_keywords(value.condition)
    elif isinstance(value, Node | tuple) and not isinstance(value, Bestow | Grant | Described):
        if isinstance(value, Triggered | Replacement) and value.keyword:
            yield value.keyword
        for part in value if isinstance(value, tuple) else VALUES[type(value)](value):
            yield from printed_keywords(part)


def named_keywords(value: object) -> Iterator[str]:
    """All that it uses, gives, takes, tests or watches for, at any depth; the game's own among them."""
    for node in walk(value):
        match node:
            case Perform(keyword) | Named(keyword) | Bestow(_, keyword) | Has("keyword", keyword):
                yield keyword
            case Triggered(keyword=str(keyword)) | Replacement(keyword=str(keyword)):
                yield keyword
            case Restriction(deed="have keyword", detail=str(keyword)):
                yield keyword
            case Event("keyword" | "keyword target" | "gain keyword" | "lose keyword", detail=str(keyword)):
                yield keyword
