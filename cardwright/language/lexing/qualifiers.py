"""Tells the prepositions and verbs that qualify a noun from those that belong to the clause."""

from collections.abc import Sequence
from itertools import takewhile

from cardwright.effects.counters import PLAYERS_OWN
from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import BOUNDARY, COMMON_NOUN, ENDS_PHRASE, VERBAL
from cardwright.language.lexing.words import NOTHING, Word

_COUNTING = w.prep("for each", "equal to", "boosted by", "plus")
_PLACES_COUNTERS = w.verb("put", "add", "give", "inflict")
_CONTACT_VERB = (
    w.verb("attack", "damage", "deal", "take", "destroy", "block", "cast", "start", "play", "summon")
    | w.verb("control", "create", "spend", "recycle", "discard", "equip")
)  # fmt: skip


def tag_qualifiers(words: Sequence[Word]) -> list[Word]:
    line = w.padded(words)
    out: list[Word] = []
    last = governor = verb = opener = NOTHING
    for at, word in enumerate(words):
        terminal, following = word.terminal, line[at + 1]
        if terminal == "LINK":
            if word.cls == "relative" and (
                word.number or following.terminal not in ("DET", "PRONOUN", "NOUN")
            ):
                word = word.tagged("POSTWORD")
            elif last.terminal not in ENDS_PHRASE or (last in w.noun("turn") and following in w.PAIR):
                word = word.tagged("PREP")
        elif terminal == "PREP" and last.terminal in ENDS_PHRASE:
            link = _as_link(last, word, line[at + 1 : at + 3], governor in _COUNTING, verb)
            if word in w.prep("on") and line[at - 2] in w.adjective("excess") and governor in _COUNTING:
                link = "on"
            link = "on" if _holds_counters(last, word, line[at + 1 : at + 4], opener) else link
            if link := "other than" if _narrows_a_subject(out, word, following) else link:
                word = Word("link", link, word.start, word.end, word.form, terminal="LINK")
        elif (terminal == "POSTWORD" and last.terminal not in ENDS_PHRASE) or (
            last.terminal == "VERB" and word in w.aux("not")
        ):
            word = word.tagged("ADVERB")
        elif terminal == "ADVERB" and last.terminal == "AUX" and following.terminal in VERBAL:
            word = word.tagged("AUX")
        elif terminal == "VERB" and (start := _contact_clause(out, word, words[at + 1 :])) is not None:
            out.insert(start, Word("contact", "", out[start].start, out[start].start, terminal="CONTACT"))
            word = word._replace(cls="contact", terminal="CONTACT_VERB")
        if word.terminal in ("PREP", "VERB", "STOP"):
            governor, verb = word, word if word.terminal == "VERB" else verb
        opener = word if word.terminal in ("PREP", "VERB", "STOP", "LINK", "SUB") else opener
        out.append(last := word)
    return out


def _holds_counters(noun: Word, word: Word, after: Sequence[Word], opener: Word) -> bool:
    """Tells "for each Stone Counter on it" from "put a Stone Counter on it" and "… on your turn"."""
    is_own = noun in w.noun("counter") or (noun in w.COUNTER and noun.value not in PLAYERS_OWN)
    if not is_own or word not in w.prep("on") or opener in _PLACES_COUNTERS:
        return False
    head = next((each for each in after if each.terminal in ENDS_PHRASE), NOTHING)
    return head not in w.noun("turn", "round", "death", "heads", "tails", "tie", "kill") | w.NUMBER | w.stat()


def _narrows_a_subject(before: Sequence[Word], word: Word, following: Word) -> bool:
    """In "Minions with 3 health except Demons can't attack", the exception is not the verb's."""
    if word not in w.prep("except") or following.cls == "material":
        return False
    return not any(each.terminal in VERBAL or each in w.prep() for each in _to_boundary(before[::-1]))


def _as_link(
    noun: Word, word: Word, after: Sequence[Word], is_counted: bool, verb: Word
) -> w.Preposition | None:
    """What a preposition means if it belongs to the noun before it."""
    following = after[0]
    if word in w.prep("from"):
        return "from" if after[following in w.det("the")].cls == "kingdom" else None
    if word in w.prep("except"):
        narrows = noun in COMMON_NOUN and noun not in w.noun("weapon") and following.cls != "material"
        return "other than" if narrows else None
    if word in w.prep("among"):
        is_of_a_group = following.cls == "pronoun" or noun in w.noun("color", "type") | w.stat()
        return "in" if is_counted and is_of_a_group and verb not in w.verb("share out") else None
    if word in w.prep("at"):
        is_level = following in w.adjective("full", "half") or (
            following.form in ("<=", ">=") and after[-1] in w.stat()
        )
        return "at" if is_level and noun in COMMON_NOUN else None
    if word not in w.prep("on"):
        return None
    if noun in w.noun("damage"):
        # "For each point of damage on it".
        is_held = following in w.pronoun() | w.det("this")
        is_inflicted = verb in w.verb("deal", "inflict", "prevent", "reduce") and not is_counted
        return "on" if is_held and not is_inflicted else None
    is_counted = is_counted or verb in w.verb("note")
    is_carried = is_counted and noun in w.noun("status", "gem", "effect", "magic item", "buff", "color")
    return "on" if is_carried or noun in w.noun("marker") else None


def contact_subject(before: Sequence[Word]) -> int | None:
    """Where "your Hero" starts, if the words end as in "any Troop your Hero", before "attacks"."""
    line, at = w.padded(before), len(before) - 1
    if line[at] in COMMON_NOUN:
        at -= 1
        while line[at] in w.participle() | w.adjective() | w.noun("enemy", "target"):
            at -= 1
        if line[at] in w.noun("damage") and line[at + 1] in w.noun("target") | w.participle("equip"):
            return at + 1
        if line[at].cls != "det":
            return None
    elif line[at].cls != "pronoun":
        return None
    return at if line[at - 1] in COMMON_NOUN | w.pronoun("anything") else None


def _contact_clause(before: Sequence[Word], verb: Word, after: Sequence[Word]) -> int | None:
    """Where the relative clause with no "that" starts that this verb ends, if it ends one."""
    if not before or verb not in _CONTACT_VERB or verb.form == "ing":
        return None
    start = contact_subject(before)
    if start is None:
        return None
    earlier, later = _to_boundary(before[::-1]), _to_boundary(after)
    has_other_verb = any(word.terminal in VERBAL for word in (*earlier, *later))
    has_other_verb |= verb in w.verb("control") and before[-1] in w.noun("owner")
    takes_object = bool(later) and later[0].terminal in ("NUMBER", "NOUN", "MODIFIER")
    return start if has_other_verb and not takes_object else None


def _to_boundary(words: Sequence[Word]) -> list[Word]:
    return list(takewhile(lambda word: word.terminal not in BOUNDARY, words))
