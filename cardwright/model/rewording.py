"""A game's own sentences in a designer's `words`. The engine uses this, so it needs no other library."""

import re
from collections.abc import Mapping, Sequence
from typing import Protocol

from cardwright.diagnostics.wording import a
from cardwright.model.spelling import plural

_ALSO_VERBS = ("attack", "cost")
"""A game's own texts mean the stat by these only after "its"."""
_PLURAL_ENDING = re.compile(r"(?:s|men|ice|eese|ren|ople|i|ae)$")


class Word(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def forms(self) -> Sequence[str]: ...


def plural_of(term: Word) -> str:
    """An irregular one is among its forms."""
    forms = (form for form in term.forms if form[:1].lower() == term.name[:1].lower())
    return next((form for form in forms if _PLURAL_ENDING.search(form)), plural(term.name))


def reworded_text(text: str, words: Mapping[str, Word]) -> str:
    """One of the game's own texts in the new words, with "a" and "an" to suit."""
    if not words:
        return text
    singles = {own: term.name for own, term in words.items()}
    spellings = {plural(own): plural_of(term) for own, term in words.items()} | singles
    pattern = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))

    def replaced(found: re.Match[str]) -> str:
        before, old = found[1] or "", found[2]
        if old.lower().removesuffix("s") in _ALSO_VERBS and before.lower() != "its ":
            return found[0]
        new = spellings[old.lower()]
        new = capital(new) if old[0].isupper() else new
        if before.lower() in ("a ", "an "):
            return capital(a(new)) if before[0].isupper() else a(new)
        return before + new

    return re.sub(rf"\b(an? |its )?({pattern})\b", replaced, text, flags=re.IGNORECASE)


def capital(word: str) -> str:
    return word[:1].upper() + word[1:]
