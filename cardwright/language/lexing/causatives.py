"""Turns "have" and "make" with a second verb into an auxiliary: "make it attack" is "it must attack"."""

from collections.abc import Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import BOUNDARY, VERBAL
from cardwright.language.lexing.words import Word

_CAUSES = w.verb("have", "make", "let")
_BARS = w.verb("stop", "prevent", "keep")
_GERUNDS = {"attacking": "attack", "blocking": "block", "dying": "die", "healing": "heal"}
_ENDS_CAUSEE = BOUNDARY | VERBAL | {"PREP"}


def lower_causatives(words: Sequence[Word]) -> list[Word]:
    lowered = list(words)
    for at, word in enumerate(words):
        # "Lets the bearer block …" is said of this card.
        if word.cls != "verb" or (word.form and (word.form != "s" or at or word in w.verb("have"))):
            continue
        if word in _CAUSES and word in lowered:
            lowered = _lowered(lowered, lowered.index(word))
        elif word in _BARS and word in lowered:
            lowered = _barred(lowered, lowered.index(word))
    return lowered


def _doing(word: Word) -> Word | None:
    """The plain verb of "attacking" or "being"."""
    if word.cls in ("verb", "aux") and word.form == "ing":
        return word._replace(form="")
    action = _GERUNDS.get(word.value) if word.cls in ("adjective", "link", "noun") else None
    return Word("verb", action, word.start, word.end, terminal="VERB") if action else None


def _barred(words: Sequence[Word], at: int) -> list[Word]:
    """ "Stop it from attacking" is "it can't attack"."""
    line, size = w.padded(words), len(words)
    end = next((i for i in range(at + 1, size) if line[i].terminal in _ENDS_CAUSEE), at)
    verb, causee = _doing(line[end + 1]), line[at + 1 : end]
    if (
        line[end] not in w.prep("from")
        or verb is None
        or line[end + 1].terminal == "MODIFIER"
        and line[end + 2].terminal == "NOUN"
    ):
        return line[:size]
    if (
        line[at - 1].terminal not in BOUNDARY
        or not causee
        or any(word in w.noun("damage") for word in causee)
    ):
        return line[:size]
    rest = line[end + 2 : size]
    if line[end + 2] in w.conj("or") and (other := _doing(line[end + 3])):
        rest[:2] = line[end + 2].tagged("CONJ"), other
    return [
        *line[:at],
        *causee,
        Word("aux", "can't", line[at].start, line[at].end, terminal="AUX"),
        verb,
        *rest,
    ]


def _lowered(words: Sequence[Word], at: int) -> list[Word]:
    """ "You may have this Troop take …" is "this Troop may take …"."""
    line, size = w.padded(words), len(words)
    cause = line[at]
    end = next((i for i in range(at + 1, size) if line[i].terminal in _ENDS_CAUSEE), at)
    verb_at = end + 1 if line[end] in w.prep("to") else end
    if cause in w.verb("make", "let"):
        is_given = line[end] in w.prep("immune to") or any(
            word in w.adjective("unblockable") and word.terminal == "BARE" for word in line[at + 2 : end]
        )
        if is_given and cause in w.verb("make"):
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
    if cause in w.verb("let"):
        if is_offer or verb not in w.verb("attack", "block", "cast", "activate", "take"):
            return line[:size]
        modal = "will" if verb in w.verb("take") else "can"
    auxiliary = Word("aux", modal, line[start].start, cause.end, terminal="AUX")
    return [*line[:start], *line[at + 1 : end], auxiliary, *line[verb_at:size]]
