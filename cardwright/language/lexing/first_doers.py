"""A trigger that is written as a subject: "The next enemy to attack this Troop is Burned"."""

from collections.abc import Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import SENTENCE_EDGE
from cardwright.language.lexing.rewrites import spelt
from cardwright.language.lexing.words import Word

_ORDINAL = w.adjective("next", "first")
_DOER = w.noun("enemy", "ally", "troop") | w.TAG
_DESCRIBES = _DOER | w.adjective("allied", "enemy")
_DEED = w.verb("attack", "cast", "die", "damage", "enter") | w.stat("attack") | w.noun("die")
_FINITE = w.classes("verb", "aux")


def as_triggers(words: Sequence[Word]) -> list[Word]:
    """That is "The next time an enemy attacks this Troop, that enemy is Burned"."""
    out = list(words)
    for at in reversed([at for at, word in enumerate(words) if word in _ORDINAL]):
        line = w.padded(out)
        if line[at - 1] in w.det("the") and line[at - 2] in SENTENCE_EDGE:
            out[at - 1 :] = _spelt_out(line[at - 1 : len(out)]) or out[at - 1 :]
    return out


def _spelt_out(words: Sequence[Word]) -> list[Word] | None:
    line, to = w.padded(words), 2
    while line[to] in _DESCRIBES:
        to += 1
    doer, deed = line[to - 1], line[to + 1]
    if (
        doer not in _DOER
        or doer.plural
        or line[to] not in w.prep("to") | w.pronoun("that")
        or deed not in _DEED
    ):
        return None
    end = next(at for at in range(to + 2, len(line)) if line[at] in _FINITE | SENTENCE_EDGE | w.conj())
    if line[end] not in _FINITE or deed.form == "past":
        return None
    the, ordinal, cut = line[0], line[1], line[end].start
    return [
        spelt(the, the, "sub", f"{ordinal.value} time"),
        spelt(ordinal, ordinal, "det", "a"),
        *line[2:to],
        spelt(line[to], deed, "verb", deed.value, "s"),
        *line[to + 2 : end],
        Word("conj", ",", cut, cut),
        Word("det", "that", cut, cut),
        doer._replace(start=cut, end=cut),
        *words[end:],
    ]
