"""Letters that stand for amounts: "Gain +X/+X. X equals the number of enemy units"."""

import re
from collections.abc import Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.lexemes import Lexeme
from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.words import Word
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import flow
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.tree import Block, Order, Part, Sentence

_BRACKETED = re.compile(
    r"\([XYZ] (?:equals|is) (?:[^()]|\([^()]*\))*\)(?=\.|$)|(?<=\. )\([XYZ] (?:equals|is) [^()]*\.\)"
)
_SIGNED = re.compile(r"([+-])([XYZ]|\d{1,7})/([+-])([XYZ]|\d{1,7})\b|(?<= )([+-])([XYZ])\b")


def _words_of(found: re.Match[str]) -> list[Word]:
    start, end = found.span()
    if found[5]:
        way = Word("adjective", "more" if found[5] == "+" else "less", end, end)
        return [Word("label", found[6], start, end), way]
    sizes = [int(half) if half.isdigit() else 1 for half in (found[2], found[4])]
    return [Word("pair", f"{found[2]}/{found[4]}", start, end, found[1] + found[3], sizes[0], sizes[1])]


def signed(lexemes: Sequence[Lexeme], text: str, lexicon: Lexicon) -> list[Lexeme]:
    """ "+X/+0" is a pair that means "X/0", "+X attack" is "X more attack", and "(X is …)" a sentence."""
    out = list(lexemes)
    for found in _BRACKETED.finditer(text):
        stop = Lexeme.of(Word("stop", ".", found.start(), found.start() + 1))
        before = [each for each in out if each.start < found.start()]
        opening = [] if before and before[-1].may_be(w.term("stop")) else [stop]
        out = [*before, *opening, *(e for e in out if e.start > found.start() and e.end != found.end())]
    for found in _SIGNED.finditer(text):
        inside = [at for at, each in enumerate(out) if found.start() <= each.start < found.end()]
        if inside and found[0].lower() != found[0] and out[inside[0]].start == found.start():
            out[inside[0] : inside[-1] + 1] = map(Lexeme.of, _words_of(found))
    return out


def _letter_of(part: Part) -> Word | None:
    clause = part.clause
    is_said = type(part) is Order and clause.action == "be" and part.joined_by in ("", "and", ",")
    head = clause.subject.first.head if is_said and clause.subject else None
    return head if head in w.LABEL else None


def defined(scope: Scope, sentences: Sequence[Sentence]) -> list[Sentence]:
    """A sentence that only defines letters holds for the whole ability."""
    kept = []
    for sentence in sentences:
        letters = [letter for letter in map(_letter_of, sentence.parts) if letter]
        if len(letters) < len(sentence.parts):
            parts = (
                replace(p, sentences=tuple(defined(scope, p.sentences))) if isinstance(p, Block) else p
                for p in sentence.parts
            )
            kept.append(replace(sentence, parts=tuple(parts)))
            continue
        for letter, part in zip(letters, sentence.parts, strict=True):
            if letter.value in scope.discourse.definitions:
                raise Unreadable(letter, f"{letter.value} is defined twice", "use another letter")
            if not re.search(rf"\b{letter.value}\b", scope.line.text[: letter.start]):
                raise Unreadable(letter, f"nothing before this uses {letter.value}", "put this sentence last")
            flow.define(scope, part)
    return kept
