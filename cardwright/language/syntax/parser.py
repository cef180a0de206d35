"""Parses a line's words with Lark, by grammar/core.lark."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, cast

from lark import Lark, Token, UnexpectedToken
from lark.lexer import Lexer

from cardwright.language.lexing.words import Span, Word
from cardwright.language.problems import Unreadable
from cardwright.language.rivals import Rivals
from cardwright.language.syntax.attachment import Attacher
from cardwright.language.syntax.builder import Builder
from cardwright.language.syntax.cues import cues
from cardwright.language.syntax.grammars import built, saved
from cardwright.language.syntax.tree import Sentence

_QUALIFIES = frozenset({"LINK", "POSTWORD", "CONTACT"})


class _Words(Lexer):
    """Hands Lark words that are already lexed."""

    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, words: Sequence[Word]) -> Iterator[Token]:  # type: ignore[override]
        for terminal, word in cues(words):
            token = Token(terminal, "")
            token.value = word
            yield token


def build() -> Lark:
    return built("core", start="text", lexer=_Words, transformer=Builder())


@cache
def _lark() -> Lark:
    return saved("core") or build()


def _parsed(words: Sequence[Word]) -> tuple[Sentence, ...]:
    return cast(tuple[Sentence, ...], _lark().parse(cast(Any, words)))


def parse(words: Sequence[Word], text: str, rivals: Rivals) -> tuple[Sentence, ...]:
    try:
        sentences = _parsed(words)
    except UnexpectedToken as fault:
        raise _stuck(words, fault, text) from None
    # A lone qualifier can describe only the noun before it.
    return (
        Attacher(rivals).sentences(sentences)
        if sum([word.terminal in _QUALIFIES for word in words]) > 1
        else sentences
    )


def accepts(words: Sequence[Word]) -> bool:
    """Whether a line may start with these words."""
    try:
        _parsed(words)
    except UnexpectedToken as fault:
        return bool(fault.token.type == "$END")
    return True


def _stuck(words: Sequence[Word], fault: UnexpectedToken, text: str) -> Unreadable:
    is_open = text.count("(") + text.count("[") > text.count(")") + text.count("]")
    help = "close the bracket" if is_open else ""
    word: Word | None = None if fault.token.type == "$END" else fault.token.value
    read = [each for each in words if each.start < word.start] if word else words
    understood = text[read[0].start : read[-1].end] if read else ""
    understood = "\u2026" + understood[-40:] if len(understood) > 41 else understood
    if word is None or word.cls == "stop":
        end = len(text.rstrip())
        return Unreadable(word or Span(end - 1, end), f'the sentence stops short after "{understood}"', help)
    after = f'understood as far as "{understood}", but ' if read else ""
    return Unreadable(word, f'{after}"{text[word.start : word.end]}" does not fit here', help)
