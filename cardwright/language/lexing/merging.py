"""Joins the runs of words that act as one."""

from __future__ import annotations

from cardwright.language.lexing import idioms
from cardwright.language.lexing.draft import Word
from cardwright.language.lexing.runs import word_at
from cardwright.language.lexing.senses import NOMINAL, NOUNS


def _merged(first: Word, last: Word, cls: str, value: str) -> Word:
    return Word(cls, value, first.start, last.end, first.form, first.number, first.high)


def _opened_asides(words: list[Word]) -> list[Word]:
    """ "(4 if it is a Vampire)" is ", or 4 if it is a Vampire"; "nobody" is "no player"."""
    if {"(", "whoever", "nobody"}.isdisjoint([word.value for word in words]):
        return list(words)
    out: list[Word] = []
    is_open = False
    for at, word in enumerate(words):
        following = [word_at(words, at + distance) for distance in (1, 2, 3)]
        if (
            word.means("bracket", "(")
            and following[0].cls == "number"
            and any(w.means("sub", "if") for w in following)
        ):
            is_open = True
            out.append(Word("conj", "or", word.start, word.end, ","))
        elif word.means("bracket", ")") and is_open:
            is_open = False
        elif word.means("pronoun", "whoever"):
            spelt = (("det", "any"), ("noun", "unit"), ("pronoun", "that"))
            out += [Word(cls, value, word.start, word.end) for cls, value in spelt]
        elif word.means("pronoun", "nobody"):
            out += [Word("det", "no", word.start, word.end), Word("noun", "player", word.start, word.end)]
        else:
            out.append(word)
    return out


def _repeats_preposition(out: list[Word], word: Word, following: Word) -> bool:
    """The second "to" of "to an enemy and to your Hero"."""
    if not (word.means("prep", "to", "from") and word_at(out, len(out) - 1).means("conj", "and", "or")):
        return False
    latest = next((w for w in reversed(out) if w.cls in ("prep", "verb", "stop")), word)
    return latest is not word and latest.value.endswith(word.value) and following.cls != "verb"


def _is_subject(before: list[Word]) -> bool:
    """Whether the words since the last stop have no verb yet."""
    latest = next((word for word in reversed(before) if word.cls in ("verb", "stop")), None)
    return bool(before) and (latest is None or (latest.cls == "stop" and latest is not before[-1]))


def merge_fixed(words: list[Word]) -> list[Word]:
    """Join the runs that act as one word: ", and then", "2 of", "that died this turn"."""
    out: list[Word] = []
    words = idioms.rewritten(_opened_asides(words))
    for at, word in enumerate(words):
        last = word_at(out, len(out) - 1)
        if word.means("link", "that was"):
            word.value, word.form = "that is", "past"
        if word.cls == "conj" and last.cls in ("conj", "stop", "") and word.value != ",":
            if last.cls == "conj":
                out[-1] = Word(
                    "conj", word.value, word.start, word.end, "," if "," in (last.value, last.form) else ""
                )
            elif last.value == ";" or word.value == "or":
                out[-1:] = [Word("conj", word.value, word.start, word.end, ";")]
            elif not out or word.value not in ("then", "and", "but"):
                out.append(word)
        elif word.means("conj", ",") and (last.means("conj", "then") or (last.cls == "stop" and out)):
            pass
        elif word.cls == "colon" and last.means("adverb", "either"):
            out[-1].end = word.end
        elif word.cls == "bullet" and last.cls in ("stop", "colon", "conj"):
            out[-1] = word
        elif word.means("link", "of") and (
            last.cls == "number" or last.means("det", "all", "each", "any", "both")
        ):
            out[-1] = _merged(last, word, "predet", last.value or "some")
        elif (
            word.means("link", "of")
            and last.means("det", "another")
            and word_at(words, at + 1).means("det", "your")
        ):
            # "Another of your Troops" is "one of your other Troops".
            out[-1] = Word("predet", "some", last.start, word.end, number=1)
            words.insert(at + 2, Word("adjective", "other", last.start, word.end))
        elif (
            word.means("link", "of")
            and last.means("det", "no")
            and word_at(words, at + 1).means("det", "your")
        ):
            # "None of your minions" is "no allied minions".
            last.end = word.end
        elif word.means("aux", "can") and (size := _neither(out)):
            # "Neither of them can" is "they can't".
            start, end = out[-size].start, last.end
            out[-size:] = [Word("pronoun", "them", start, end), Word("aux", "can't", word.start, word.end)]
        elif (
            word.means("noun", "enemy")
            and last.means("adjective", "enemy")
            and word_at(out, len(out) - 2).means("det", "the")
            and not word.plural
        ):
            # In "the opposing enemy", the adjective can't be there to name the side.
            last.value = "facing"
            out.append(word)
        elif word.means("link", "of") and last.means("pronoun", "that much"):
            out[-1].end = word.end
        elif word.cls == "det" and last.means("det", "all", "both"):
            out[-1:] = [_merged(last, last, "predet", last.value), word]
        elif word.cls in ("verb", "done") and last.value == "that" and _is_relative(out, word):
            out[-1] = Word("relative", word.value, last.start, word.end, word.form)
        elif _ends_this_turn(out, word):
            out[-2].end, out[-2].number = word.end, 1
            out.pop()
        elif (
            word.means("unknown")
            and word.value.lower() == "way"
            and last.value == "this"
            and word_at(out, len(out) - 2).cls == "done"
        ):
            out[-2].end = word.end
            out.pop()
        elif last.means("pronoun", "that much") and word.cls in NOMINAL and word.cls != "number":
            last.cls = "det"
            out.append(word)
        elif last.means("link", "that is", "that isn't") and word.means("adverb", "already", "now"):
            last.end = word.end
        elif last.means("link", "that isn't") and (word.cls == "link" or word.means("prep", "from")):
            out[-1] = Word("link", word.value, last.start, word.end, "not")
        elif last.means("link", "that is") and (
            word.means("prep", "from") or word.cls == "link" or word.means("post", "in play")
        ):
            word.start = last.start
            out[-1] = word
        elif word.means("verb", "be") and word_at(out, len(out) - 2).means("link", "whose"):
            # "Whose Attack is 2 or less" is "with an Attack of 2 or less".
            out[-2].value = "with"
            out.append(Word("link", "of", word.start, word.end))
        elif word.means("link", "that is") and last.means("det", "any", "all", "each", "these"):
            out += [Word("noun", "one", last.start, last.end, "plural"), word]
        elif _repeats_preposition(out, word, word_at(words, at + 1)):
            pass
        elif word.cls in ("stop", "conj") and last.means("prep", "for each"):
            out += [Word("pronoun", "them", last.start, last.end), word]
        elif (
            word.cls == "verb"
            and word.form == "s"
            and last.means("conj", "then")
            and not last.form
            and _is_subject(out[:-1])
        ):
            # "Each player then draws".
            out[-1] = word
        elif word.means("adjective", "allied") and last.means("det", "its", "his"):
            last.end = word.end
        elif word.means("post", "both sides", "including self") and last.means("conj", ","):
            out[-1] = word
        elif (
            (word.means("pronoun", "self") or word.means("det", "this"))
            and last.means("conj", "but")
            and not last.form
            and word_at(out, len(out) - 2).plural
            and word_at(words, at + 1 + (word.cls == "det")).cls in ("", "stop")
        ):
            # "All Troops but this one".
            last.cls, last.value = "link", "other than"
            out.append(word)
        elif (
            word.cls == "verb"
            and (last.means("det", "both") or last.means("adverb", "each"))
            and word_at(out, len(out) - 2).cls in ("noun", "tag", "pronoun")
        ):
            # "They each gain" says no more than "they gain".
            word.start = last.start
            out[-1] = word
        elif word.cls == "material" and last.means("conj", "but") and not last.form:
            last.cls, last.value = "prep", "except"
            out.append(word)
        elif (
            word.means("number")
            and word.form == "up to"
            and last.means("conj", ",")
            and word_at(words, at + 1).cls in ("", "stop")
        ):
            out[-1], word.form = Word("prep", "max", word.start, word.start), ""
            out.append(word)
        elif number := _bounded_number(out, word, word_at(words, at + 1)):
            number.form = ">=" if word.value == "more" else "<="
            out.pop()
            out[-1].end = word.end
        elif last.cls == "possessive" and word.cls in ("stop", "conj", "sub", "prep", "adverb"):
            # "Swap its Life with that Troop's" leaves the noun out.
            out += [Word("noun", "same", last.start, last.end), word]
        elif word.cls == "colon" and word_at(words, at + 1).cls == "bullet":
            pass
        else:
            out.append(word)
    return out


def _bounded_number(out: list[Word], word: Word, following: Word) -> Word | None:
    """The number in "3 Attack or less"."""
    if word.cls != "adjective":
        return None
    number, noun, conj = (word_at(out, len(out) - back) for back in (3, 2, 1))
    fits = (
        word.means("adjective", "more", "less")
        and conj.means("conj", "or")
        and noun.cls in (*NOUNS, "material")
    )
    return (
        number
        if fits and number.cls == "number" and not number.form and following.cls not in NOMINAL
        else None
    )


def _neither(out: list[Word]) -> int:
    """How many words at the end say "neither" or "none of them"."""
    if [word.value for word in out[-3:]] == ["no", "of", "them"]:
        return 3
    return int(word_at(out, len(out) - 1).means("det", "no"))


def _is_relative(out: list[Word], verb: Word) -> bool:
    noun = word_at(out, len(out) - 2)
    return noun.cls in ("noun", "tag", "post") or noun.means("pronoun", "anything")


def _ends_this_turn(out: list[Word], word: Word) -> bool:
    """ "this turn" after "that died" belongs to it; the merged word's `number` records it."""
    if word.value != "turn":
        return False
    verb = word_at(out, len(out) - 2)
    is_past = (
        verb.cls in ("relative", "done")
        and (verb.form == "past" or verb.value == "cast")
        and verb.value != "deal"
    )
    return is_past and word.means("noun", "turn") and out[-1].means("det", "this")
