"""Turns "have" and "make" with a second verb into an auxiliary: "make it attack" is "it must attack"."""

from collections.abc import Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import BOUNDARY, VERBAL
from cardwright.language.lexing.words import Word

_CAUSES = w.verb("have", "make")
_ENDS_CAUSEE = BOUNDARY | VERBAL | {"PREP"}


def lower_causatives(words: Sequence[Word]) -> list[Word]:
    lowered = list(words)
    for word in words:
        if word.cls == "verb" and not word.form and word in _CAUSES and word in lowered:
            lowered = _lowered(lowered, lowered.index(word))
    return lowered


def _lowered(words: Sequence[Word], at: int) -> list[Word]:
    """ "You may have this Troop take …" is "this Troop may take …"."""
    line, size = w.padded(words), len(words)
    cause = line[at]
    end = next((i for i in range(at + 1, size) if line[i].terminal in _ENDS_CAUSEE), at)
    verb_at = end + 1 if line[end] in w.prep("to") else end
    if cause in w.verb("make"):
        if line[end] in w.prep("immune to"):
            return [*words[:at], cause._replace(value="give"), *words[at + 1 :]]
        if line[verb_at].terminal != "VERB" and line[end - 1] in w.stat("attack"):
            end = verb_at = end - 1
            line[end] = Word("verb", "attack", line[end].start, line[end].end, terminal="VERB")
    verb = line[verb_at]
    is_offer = line[at - 2] in w.pronoun("you") and line[at - 1] in w.aux("may")
    start = at - 2 if is_offer else at
    if verb.terminal != "VERB" or verb.form or end <= at + 1:
        return line[:size]
    if line[start - 1] in w.prep("to"):
        # "Discard a card to make your opponent discard one".
        line[start - 1] = line[start - 1].tagged("JOIN")
    if line[start - 1].terminal not in BOUNDARY:
        return line[:size]
    modal = "may" if is_offer else "must" if verb in w.verb("attack", "block") else "will"
    auxiliary = Word("aux", modal, line[start].start, cause.end, terminal="AUX")
    return [*line[:start], *line[at + 1 : end], auxiliary, *line[verb_at:size]]
