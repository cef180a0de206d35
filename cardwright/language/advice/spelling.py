"""Turns a fault into advice. A suggestion is made only if the line reads better with it."""

import re
from collections.abc import Callable
from dataclasses import replace

from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.scanner import PATTERN_WORDS, CardNames
from cardwright.language.lexing.words import Word
from cardwright.language.meaning.dialect import Dialect
from cardwright.language.reading import TextProblem

Compiles = Callable[[str], bool]
MANUAL = "reword it"
_MOST_TRIES = 6
_BARE_PREFIX = re.compile(r" *(-\d+|=\d+(?: [A-Z]{6,9})*|Spell \d+|Skill)(?= [A-Z])")


def _like(word: str, written: str) -> str:
    """A word in the case that the designer would give it."""
    if written.isupper() and len(written) > 1:
        return word.upper()
    return word.capitalize() if written[0].isupper() else word


def _spelt(text: str, fixes: dict[tuple[int, int], str]) -> str:
    for (start, end), word in sorted(fixes.items(), reverse=True):
        text = text[:start] + word + text[end:]
    return text


def _candidates(written: str, known: set[str]) -> list[tuple[int, str]]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    reach = 1 if len(written) < 6 else 2
    found = process.extract(written.lower(), known, scorer=OSA.distance, score_cutoff=reach, limit=None)
    return sorted((int(distance), word) for word, distance, _ in found if distance and len(word) > 1)[
        :_MOST_TRIES
    ]


def unknown_words(
    text: str,
    words: list[Word],
    dialect: Dialect,
    lexicon: Lexicon,
    names: CardNames | None,
    compiles: Compiles,
) -> list[TextProblem]:
    """One problem for each run of unknown words."""
    known = lexicon.words() | PATTERN_WORDS
    runs = _runs(text, words)
    named = {piece for key in names.ids for piece in key} if names else set()
    options = {
        (w.start, w.end): _candidates(w.value, known | named) if w.value.isalpha() else [] for w in runs[:4]
    }
    likeliest = {span: _like(found[0][1], text[slice(*span)]) for span, found in options.items() if found}
    problems = []
    for word in runs:
        span, written = (word.start, word.end), text[word.start : word.end]
        if written.lower() in known:
            problems.append(TextProblem("unreadable-text", f'"{written}" does not fit here', MANUAL, *span))
            continue
        found = options.get(span, [])
        spellings = [(distance, _like(option, written)) for distance, option in found]
        good = [(d, option) for d, option in spellings if compiles(_spelt(text, {**likeliest, span: option}))]
        is_certain = good and good[0][0] == 1 and sum(distance == 1 for distance, _ in found) == 1
        quoted = " or ".join(f'"{option}"' for distance, option in good if distance == good[0][0])
        what = "a word" if " " not in written else "words"
        problem = TextProblem(
            "unknown-word", f'"{written}" is not {what} in {dialect.title} card text', "", *span
        )
        help = f"did you mean {quoted}?" if good else _help(written, text[: word.start])
        problems.append(replace(problem, help=help, fix=good[0][1] if is_certain else None))
    return problems


def missing_colon(text: str, compiles: Compiles) -> TextProblem | None:
    """Of a line that can't be read, and could be if its prefix ended in a colon."""
    found = _BARE_PREFIX.match(text)
    if found is None or not compiles(f"{found[0]}:{text[found.end() :]}"):
        return None
    message, fix = f'the prefix "{found[1]}" has no colon after it', f"{found[1]}:"
    return TextProblem("bad-prefix", message, f'write "{fix}"', *found.span(1), fix=fix)


def _help(written: str, before: str) -> str:
    # A sentence's first word has a capital whatever it is.
    if written[0].isupper() and before.rstrip()[-1:] not in ("", ":", "."):
        return f"if it is a new tag or counter, list it under `vocabulary` in cardwright.yaml; else {MANUAL}"
    return MANUAL


def _runs(text: str, words: list[Word]) -> list[Word]:
    """Neighbouring capitalised unknown words are one fault: most likely a name."""
    runs: list[Word] = []
    for word in words:
        if (
            runs
            and text[runs[-1].end : word.start] == " "
            and word.value[0].isupper()
            and runs[-1].value[0].isupper()
        ):
            runs[-1] = runs[-1]._replace(end=word.end, value=text[runs[-1].start : word.end])
        else:
            runs.append(word)
    return runs
