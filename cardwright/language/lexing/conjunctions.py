"""Tells a conjunction between clauses (JOIN) from one in a list (CONJ), and from a mere pause (COMMA)."""

from collections.abc import Sequence
from itertools import pairwise

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import BOUNDARY, ENDS_PHRASE, VERBAL
from cardwright.language.lexing.words import NOTHING, Terminal, Word

_COMMA, _IF = w.conj(","), w.sub("if")
_IMMUNE = w.prep("immune to")
_PROPERTY = w.PAIR | w.KEYWORD
_PLACE = w.noun("hand", "deck", "discard", "top", "bottom")
_TOWARDS = w.prep("to", "into", "on", "on top of", "on bottom of")
_GAIN = w.classes("number", "pair", "status")
_ENDS_A_TIME = w.noun("turn", "round") | w.adverb("permanently")
_AFTER_COMMA: dict[Terminal, Terminal] = {"LINK": "PREP", "POSTWORD": "ADVERB"}
"""After a comma, "with 1 Life" can only belong to the verb."""


def tag_conjunctions(words: Sequence[Word]) -> list[Word]:
    """Also puts in the comma that is missing between two clauses."""
    line = w.padded(words)
    out: list[Word] = []
    clause: list[Word] = []
    last = NOTHING
    for at, word in enumerate(words):
        terminal = word.terminal
        if terminal == "CONJ":
            word = word.tagged(_conjunction(clause, line, at))
        elif terminal == "PREP" and _opens_purpose(line, at):
            word = word.tagged("JOIN")
        elif terminal in ("VERB", "LBRACKET") and _lacks_comma(clause, last, word):
            out.append(Word("conj", ",", word.start, word.start, terminal="JOIN"))
            clause = []
        if word.terminal in ("JOIN", "STOP", "LBRACKET"):
            clause = []
        elif terminal == "SUB":
            clause = [word]
        else:
            clause.append(word)
        if last.terminal == "COMMA" and terminal in _AFTER_COMMA:
            word = word.tagged(_AFTER_COMMA[terminal])
        out.append(last := word)
    return out


def _has_verb(words: Sequence[Word]) -> bool:
    return not VERBAL.isdisjoint([word.terminal for word in words])


def _has_comma(conjunction: Word) -> bool:
    return "," in (conjunction.value, conjunction.form)


def _opens_purpose(line: Sequence[Word], at: int) -> bool:
    """ "Spend 2 Gold to draw a card"."""
    return line[at] in w.prep("to") and line[at + 1 + (line[at + 1].terminal == "ADVERB")].terminal == "VERB"


def _lacks_comma(clause: Sequence[Word], last: Word, word: Word) -> bool:
    """ "When this Troop dies draw a card"."""
    if word.terminal == "LBRACKET":
        return last.terminal not in ("JOIN", "STOP", "LBRACKET", "")
    is_imperative = last.terminal != "AUX" and not word.form
    return is_imperative and bool(clause) and clause[0].terminal == "SUB" and _has_verb(clause)


def _run_after(line: Sequence[Word], at: int) -> tuple[Sequence[Word], int]:
    """The words up to the next conjunction or mark, and its place."""
    end = at + 1
    while line[end].terminal not in BOUNDARY and not (line[end].cls == "prep" and _opens_purpose(line, end)):
        end += 1
    return line[at + 1 : end], end


def _is_fronted(clause: Sequence[Word]) -> bool:
    """Whether the words lead up to a main clause: "If it dies", "Each turn", "On heads"."""
    if clause[0].terminal in ("SUB", "PREP", "ADVERB") and clause[0] not in _IMMUNE:
        return True
    return clause[-1] in w.noun("turn", "round", "heads", "tails") and not _has_verb(clause)


def _conjunction(clause: Sequence[Word], line: Sequence[Word], at: int) -> Terminal:
    word = line[at]
    run, end = _run_after(line, at)
    if not run or not clause or word in w.conj("then", "but") or word.form == ";":
        return "JOIN"
    first, closer = run[0], line[end]
    if _has_verb(run):
        is_complete = (
            first.terminal in VERBAL
            or _has_verb(clause)
            or any(each in _PROPERTY | _IMMUNE or each.form == "+" for each in clause)
            or (_has_comma(word) and _is_fronted(clause))
        )
        return "JOIN" if is_complete else "CONJ"
    if first.terminal in ("PREP", "ADVERB", "LINK", "POSTWORD", "LPAR"):
        stands_alone = _IMMUNE | w.adverb("doubled", "tripled", "halved", "otherwise")
        # In "When it dies, for each Elf, …" the phrase opens what follows.
        opens_next = clause[0].terminal == "SUB" and _has_verb(clause) and closer in _COMMA
        return "JOIN" if word not in _COMMA or first in stands_alone or opens_next else "COMMA"
    if word in _COMMA and _is_fronted(clause) and _main_clause_follows(line, first, end):
        return "JOIN"
    if word in w.conj("and") and _has_verb(clause) and _opens_a_subject(line, run, end):
        return "JOIN"
    return "JOIN" if _is_gapped(clause, word, run, closer) else "CONJ"


def _opens_a_subject(line: Sequence[Word], run: Sequence[Word], end: int) -> bool:
    """ "Stun an enemy and an Elf or Orc gains 1 Life": the two tags share a determiner, and so a verb."""
    is_determined = run[0].terminal == "DET" or run[0] in w.noun("target")
    if not is_determined or line[end].terminal != "CONJ" or _has_comma(line[end]):
        return False
    rest, _ = _run_after(line, end)
    return run[-1] in w.TAG and _has_verb(rest) and rest[0] in w.TAG


def _main_clause_follows(line: Sequence[Word], first: Word, end: int) -> bool:
    """Whether a run with no verb is a gain ("+1/+1"), or the first of the subjects of a later verb."""
    if first in _PROPERTY or first.form in ("+", "-"):
        return True
    while line[end].terminal == "CONJ" and not _has_comma(line[end]):
        run, end = _run_after(line, end)
        if _has_verb(run):
            return run[0].terminal not in VERBAL
    return False


def _is_gapped(clause: Sequence[Word], conjunction: Word, run: Sequence[Word], closer: Word) -> bool:
    """Whether the run is a clause whose verb is left out: "Deal 3 damage to an enemy and 1 to its Hero"."""
    first, last = run[0], run[-1]
    if first in w.pronoun("the rest") and len(run) > 1 and _has_verb(clause):
        return True
    if _is_sent_elsewhere(clause, run):
        return True
    prepositions = {word.value for word in clause if word.terminal == "PREP"}
    if any(word.terminal == "PREP" and word.value in prepositions for word in run):
        return True
    if _is_bonus_apart(clause, conjunction, run, closer):
        return True
    if first.cls == "predet" and closer in _IF and last in w.noun("damage") | w.predet("2", "3"):
        return True
    if first in w.NUMBER | w.PAIR and _has_verb(clause):
        is_bonus = first.form == "+"
        return (
            last in w.adjective("more", "extra")
            or ("to" in prepositions and (first.terminal == "BARE" or is_bonus))
            or (conjunction in w.conj("or") and closer in _IF)
            or (conjunction in _COMMA and is_bonus and any(word in w.prep("for each") for word in run))
        )
    has_two_objects = any(a.terminal in ENDS_PHRASE and b in _GAIN for a, b in pairwise(run))
    if first in _PLACE | w.noun("team") and clause[-1] in _PLACE:
        # "Give Guard units in your hand and deck +1/+1".
        return False
    return has_two_objects and any(word in _GAIN | w.KEYWORD for word in clause)


def _is_bonus_apart(clause: Sequence[Word], conjunction: Word, run: Sequence[Word], closer: Word) -> bool:
    """Whether the second bonus of "+2/+0, and an additional +0/+2 while …" has terms of its own."""
    size = next((word for word in run if word not in w.det("a", "another") | w.adjective("extra")), NOTHING)
    if size in w.NUMBER and conjunction in w.conj("and") and len(run) > 2 and run[1] in w.stat():
        # "2 Attack this turn, and 2 Armor permanently".
        return clause[-1] in _ENDS_A_TIME and run[-1] in _ENDS_A_TIME and _has_verb(clause)
    if size not in w.PAIR or conjunction not in w.conj("and") or not any(word in w.PAIR for word in clause):
        return False
    if clause[-1] in _ENDS_A_TIME:
        return run[-1] is not size
    has_terms = closer in w.sub("if", "while", "unless") or any(word in w.prep("for each") for word in run)
    is_list = any(word in _COMMA for word in clause)
    return has_terms and (size is not run[0] or (_has_comma(conjunction) and not is_list))


def _is_sent_elsewhere(clause: Sequence[Word], run: Sequence[Word]) -> bool:
    """ "Put one into your hand and the other on the bottom"."""
    if not (
        clause[-1] in _PLACE and run[-1] in _PLACE and any(word in w.verb("put", "return") for word in clause)
    ):
        return False
    is_sent = any(
        word in _TOWARDS or (word in w.link("in") and before in w.NUMBER | w.pronoun())
        for before, word in pairwise(clause)
    )
    if any(word in w.prep("from") for word in clause) and not any(
        word in w.adjective("other") for word in run[:2]
    ):
        # The second might come from the same place, or not.
        return False
    return is_sent and any(word in _TOWARDS for word in run[1:])
