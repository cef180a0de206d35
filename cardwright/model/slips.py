"""Telling a slip of the finger from a name that is new."""

import re

from cardwright.model.dictionary import dictionary
from cardwright.model.spelling import folded

_SHORTEST = 4


def is_a_slip(written: str, name: str) -> bool:
    """Whether `written`, one edit from the name of a card or tag, can only be that name mistyped.

    Elk is no slip for Elf, nor Angle for Angel, nor Zorax for Zorak: a designer may have meant each.
    """
    typed, meant = (re.findall(r"\w+", folded(text).replace("'", "")) for text in (written, name))
    if "".join(typed) == "".join(meant):
        return True
    changed = [(one, other) for one, other in zip(typed, meant, strict=False) if one != other]
    if len(typed) != len(meant) or len(changed) != 1:
        return False
    word, proper = changed[0]
    is_another_letter = len(word) == len(proper) and sorted(word) != sorted(proper)
    shorter, longer = sorted((word, proper), key=len)
    is_another_ending = shorter in (longer[:-1], longer[1:]) and set(word) != set(proper)
    if is_another_letter or is_another_ending or min(len(word), len(proper)) < _SHORTEST:
        return False
    return not is_english(word) and is_english(proper)


def is_english(word: str) -> bool:
    return dictionary("en").frequency(word) > 0
