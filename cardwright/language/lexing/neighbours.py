"""What can be seen from a lexeme whose sense is being chosen: words before it, and lexemes after it."""

from collections.abc import Sequence
from typing import NamedTuple

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import NOMINAL, NOUNS
from cardwright.language.lexing.lexemes import NO_LEXEME, Lexeme
from cardwright.language.lexing.words import NOTHING, Pattern, Word

OPENS_CLAUSE = w.classes("", "stop", "colon", "bullet", "bracket", "conj", "sub")
CLOSES_PHRASE = NOUNS | w.classes("pronoun", "post", "material", "rarity", "label")
_DETERMINES = w.classes("det", "pronoun", "predet")
_FOR_EACH = w.prep("for each")
_PARENTHESIS = w.term("bracket", "(", ")")


class Neighbours(NamedTuple):
    """Its methods count lexemes from this one, so that 1 is the next."""

    chosen: Sequence[Word]
    lexemes: Sequence[Lexeme]

    def before(self, distance: int = 1) -> Word:
        return self.chosen[-distance] if len(self.chosen) >= distance else NOTHING

    def ahead(self, distance: int) -> Lexeme:
        at = len(self.chosen) + distance
        return self.lexemes[at] if at < len(self.lexemes) else NO_LEXEME

    def may_be(self, distance: int, pattern: Pattern) -> bool:
        return self.ahead(distance).may_be(pattern)

    def verb_form(self, distance: int) -> str | None:
        sense = self.ahead(distance).senses.get("verb")
        return sense.form if sense else None

    def is_nominal(self, distance: int = 1) -> bool:
        """Whether it may be a noun, or describe one."""
        while not self.ahead(distance).may_be(NOMINAL):
            if self.verb_form(distance) != "past":
                return False
            # "Each damaged or Frozen enemy".
            is_listed = self.may_be(distance + 2, w.adjective() | w.AFFLICTED | w.COLOR)
            distance += 2 if is_listed and self.may_be(distance + 1, w.conj("or", "and")) else 1
        return True

    def opens_phrase(self, distance: int = 1) -> bool:
        return self.may_be(distance, _DETERMINES) or self.is_nominal(distance)

    def is_finite(self, distance: int = 1) -> bool:
        """Whether it can only be a clause's verb."""
        senses = self.ahead(distance).senses
        return "aux" in senses or (len(senses) == 1 and "verb" in senses and senses["verb"].form != "past")

    def is_time(self, distance: int = 1) -> bool:
        """ "This turn", "next round"."""
        is_period = self.may_be(distance + 1, w.noun("turn", "round"))
        return is_period and self.may_be(distance, w.det() | w.adjective())

    def verb_is_ahead(self) -> bool:
        """Before the next conjunction or mark."""
        for distance in range(1, len(self.lexemes) - len(self.chosen)):
            if self.may_be(distance, OPENS_CLAUSE):
                break
            if self.is_finite(distance):
                return True
        return False

    def verb_is_behind(self) -> bool:
        """Since the last conjunction or mark."""
        for word in reversed(self.chosen):
            if word.cls == "verb" or (word in OPENS_CLAUSE and word not in _PARENTHESIS):
                return word.cls == "verb"
        return False

    def is_counting(self) -> bool:
        """Whether a "for each" has come since the last conjunction or mark."""
        marks = (word for word in reversed(self.chosen) if word in OPENS_CLAUSE or word in _FOR_EACH)
        return next(marks, NOTHING) in _FOR_EACH

    def opener(self) -> Word:
        """The last conjunction or mark."""
        return next((word for word in reversed(self.chosen) if word in OPENS_CLAUSE), NOTHING)
