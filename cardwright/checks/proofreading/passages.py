"""The text of a card that is proofread, and its words, seen through any markup.

It is taken as written, and not as the project's notation reads it: markup that a project hasn't turned on
still hides no typo and makes none.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from cardwright.checks.compiled import CompiledCard
from cardwright.sources.marked import raw_of
from cardwright.sources.nodes import Map, Node, Scalar, Seq

Kind = Literal["compiled", "rules", "title", "prose"]
"""Rules text that the compiler has read, other rules text, an ability's name, or flavor and the like."""

NUMBER, ICON, BREAK = "#", "\ufffc", "\n"
OPENERS = frozenset('\n.:;!?"“”„«»(•-–—…|>[]')
"""After one of these, a capital says nothing about a word."""

_MARKUP = re.compile(
    r"(?P<gap>\n|\\n|</?(?i:br|p|li|ul|ol|div)\b[^<>]{0,200}>)"
    r"|(?P<icon>\{[^{}\n]{0,60}\}|\[[a-z0-9_/-]{1,40}\]|:[a-z0-9_-]{1,40}:|<(?i:img)\b[^<>]{0,200}>"
    r"|(?:https?://|www\.)\S+|\b[\w.+-]{1,64}@[\w.-]+|&#?\w{2,8};)"
    r"|\*+|</?[A-Za-z][^<>\n]{0,200}>|\u00ad"
)
_MAY_HAVE_MARKUP = re.compile(r"[\n\\<{\[&*@\u00ad]|:[a-z0-9/]|www\.")
_TOKEN = re.compile(r"[^\W_]+(?:['’][^\W_]+)*|[^\s_]|\n")


class Passage(NamedTuple):
    card: CompiledCard
    field: str
    kind: Kind
    source: Scalar


def passages_of(card: CompiledCard, paragraphs: Iterable[str]) -> Iterator[Passage]:
    """`paragraphs` are the game's own fields that hold running text."""
    values = card.entry.values
    for ability in card.abilities:
        yield Passage(card, "abilities", "compiled" if ability.effect else "rules", raw_of(ability.source))
    if titles := {ability.name for ability in card.abilities if ability.name}:
        named = (node for node in _scalars(values["abilities"]) if node.text.strip() in titles)
        yield from (Passage(card, "abilities", "title", node) for node in named)
    for key in ("flavor", *paragraphs):
        if isinstance(node := values.get(key), Scalar):
            yield Passage(card, key, "prose", node)


def _scalars(node: Node) -> Iterator[Scalar]:
    for item in node.items if isinstance(node, Seq) else [node]:
        if isinstance(item, Map):
            yield from (value for _, value in item.pairs if isinstance(value, Scalar))


def _stand_in(markup: re.Match[str]) -> str:
    return "|" if markup["gap"] else ICON if markup["icon"] else ""


def bare(text: str) -> str:
    """One line, without emphasis or tags, and with one sign for each icon, placeholder or address."""
    return _MARKUP.sub(_stand_in, text) if _MAY_HAVE_MARKUP.search(text) else text


def written_span(text: str, start: int, end: int) -> tuple[int, int]:
    """Where `bare(text)[start:end]` is in `text`."""
    offsets: list[int] = []
    done = 0
    for markup in _MARKUP.finditer(text):
        offsets += range(done, markup.start() + len(_stand_in(markup)))
        done = markup.end()
    offsets += range(done, len(text))
    return offsets[start], offsets[end - 1] + 1


def tokens(text: str) -> list[str]:
    """The words, numbers and marks of bare text."""
    return _TOKEN.findall(text)


@lru_cache(maxsize=1 << 16)
def key_of(token: str) -> str:
    """How a token is counted: in lower case, and all numbers alike."""
    if token == "X" or any(map(str.isdigit, token)):
        return NUMBER
    return token.lower().replace("’", "'")


def is_word(key: str) -> bool:
    return key[:1].isalpha()


class Line:
    """A bare passage's tokens, between two breaks, so that every word has neighbours."""

    def __init__(self, text: str, kind: Kind) -> None:
        self.text, self.kind = text, kind
        self.is_rules = kind in ("rules", "compiled")
        self.tokens = [BREAK, *tokens(text), BREAK]
        self.keys = list(map(key_of, self.tokens))
        self._spans: list[tuple[int, int]] = []

    def span(self, first: int, last: int) -> tuple[int, int]:
        """From one token to another, both included."""
        self._spans = self._spans or [found.span() for found in _TOKEN.finditer(self.text)]
        return self._spans[first - 1][0], self._spans[last - 1][1]

    def opens(self, at: int) -> bool:
        return self.keys[at - 1] in OPENERS

    def is_capitalized(self, at: int) -> bool:
        return is_word(self.keys[at]) and self.tokens[at][0].isupper()


class Doubt(NamedTuple):
    """Some tokens of a line, and what they should probably be."""

    first: int
    last: int
    meant: str
    why: str
    """Follows the written words in the message."""
    is_certain: bool = False


def cased_like(written: str, meant: str) -> str:
    if written.isupper() and len(written) > 3:
        return meant.upper()
    return meant[0].upper() + meant[1:] if written[0].isupper() else meant
