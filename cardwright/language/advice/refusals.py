"""Turns a fault into what a designer is told."""

from typing import TYPE_CHECKING, Literal

from cardwright.language.advice import spelling
from cardwright.language.lexing.scanner import CardNames
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.reading import Bearer, TextProblem
from cardwright.language.readings import Ambiguous, Dispute, UnknownWords

if TYPE_CHECKING:
    from cardwright.language.reader import Language


def disputed(
    language: "Language",
    text: str,
    bearer: Bearer,
    names: CardNames | None,
    dispute: Dispute,
    severity: Literal["error", "warning"],
) -> TextProblem:
    fork = dispute.fork
    wordings = [f'"{language.say(effect, bearer, names)}"' for effect in dispute.effects]
    message = f'"{text[fork.where.start : fork.where.end]}" {fork.question}'
    taken = ", as it is read now," if severity == "warning" else ""
    return TextProblem(
        fork.code,
        message,
        f"write {wordings[0]}{taken} or {' or '.join(wordings[1:])}",
        *fork.where,
        severity,
    )


def problems_of(
    language: "Language", text: str, bearer: Bearer, names: CardNames | None, fault: Unreadable
) -> tuple[TextProblem, ...]:
    def compiles(other: str) -> bool:
        return language.compiles(other, bearer, names)

    if isinstance(fault, UnknownWords):
        return tuple(
            spelling.unknown_words(text, fault.words, language.dialect, language.lexicon, names, compiles)
        )
    if isinstance(fault, Ambiguous):
        return (disputed(language, text, bearer, names, fault.dispute, "error"),)
    start, end = fault.where
    message = fault.message
    if isinstance(fault, Leftover):
        message = f'"{text[start:end]}" has no meaning that the engine can run here'
    fix = fault.fix if fault.fix and compiles(text[:start] + fault.fix + text[end:]) else None
    return (
        spelling.missing_colon(text, compiles)
        or TextProblem(fault.code, message, fault.help, start, end, fix=fix),
    )
