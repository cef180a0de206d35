"""Phrases about what has been done: "each spell you've cast this game", "that died this game"."""

from collections.abc import Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.lexemes import NO_LEXEME, Lexeme
from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.words import Word

_THINGS = w.noun("minion", "visitation", "weapon", "relic", "card", "unit", "ally", "enemy")
_THINGS |= w.TAG | w.NAME | w.NUMBER | w.KEYWORD | w.post("different names")
_THAT = w.pronoun("that") | w.link("with", "that was")
_DONE = w.verb("play", "cast", "summon", "draw", "discard")
_GONE = w.verb("die", "destroy", "enter", "leave")
_ASKS = w.sub("if", "unless", "while")
_HELPS = w.verb("have", "be")


def _time(later: Sequence[Lexeme]) -> tuple[int, int]:
    """A past verb's `number` for the time that starts here, and how many lexemes that takes."""
    first, second = (*later, NO_LEXEME, NO_LEXEME)[:2]
    if first.may_be(w.det("this")) and second.may_be(w.noun("turn")):
        return w.THIS_TURN, 2
    return (w.THIS_GAME, 1) if first.may_be(w.adverb("this game")) else (0, 0)


def _doer(later: Sequence[Lexeme]) -> tuple[str, int]:
    first, second = (*later, NO_LEXEME, NO_LEXEME)[:2]
    if first.may_be(w.pronoun("you") | w.post("you have")):
        return "yours", 1
    if first.may_be(w.post("theirs")):
        return "theirs", 1
    return ("theirs", 2) if first.may_be(w.det("your")) and second.may_be(w.noun("opponent")) else ("", 0)


def _deed(lexemes: Sequence[Lexeme]) -> tuple[list[Word], int] | None:
    """Whose things they are and what was done to them, and how many lexemes say so."""
    at = int(lexemes[0].may_be(_THAT))
    whose, length = _doer(lexemes[at:])
    at += length
    while at < len(lexemes) and lexemes[at].may_be(_HELPS):
        at += 1
    verb = lexemes[at].senses.get("verb") if at < len(lexemes) else None
    when, length = _time(lexemes[at + 1 :])
    if not (verb and when and (verb.form == "past" or verb.value in ("cast", "enter"))):
        return None
    if verb not in (_DONE if whose else _DONE | _GONE) or (
        verb.value in ("die", "enter", "leave") and not lexemes[0].may_be(_THAT)
    ):
        return None
    start, end = lexemes[0].start, lexemes[at + length].end
    # To cast a spell is to play it.
    done = Word(
        "relative" if verb.value == "die" else "done",
        verb.value.replace("cast", "play"),
        start,
        end,
        "past",
        when,
    )
    return [*[Word("post", whose, start, start)] * bool(whose), done], at + 1 + length


def _is_asked_about(earlier: Sequence[Lexeme]) -> bool:
    """The subject of a condition has its deed for a verb: "if an ally was destroyed this turn"."""
    ends = w.conj(",") | w.prep("for each") | w.verb("have", "control", "be") | w.term("stop")
    ends |= w.predet("number of")
    opener = next((each for each in reversed(earlier) if each.may_be(ends | _ASKS)), NO_LEXEME)
    return opener.may_be(_ASKS)


def past_deeds(lexemes: Sequence[Lexeme], text: str, lexicon: Lexicon) -> list[Lexeme]:
    out: list[Lexeme] = []
    at = 0
    while at < len(lexemes):
        is_asked = _is_asked_about(out)
        if out and out[-1].may_be(_THINGS) and not is_asked and (found := _deed(lexemes[at:])):
            out += map(Lexeme.of, found[0])
            at += found[1]
        else:
            out.append(lexemes[at])
            at += 1
    return out
