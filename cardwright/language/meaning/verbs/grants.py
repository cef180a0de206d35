"""What the members of a list of gains or losses share: who gets them, for how long, and a number."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, Word, det, predet
from cardwright.language.meaning.amounts import measures, numbers, scaling
from cardwright.language.meaning.discourse import Things
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.syntax.tree import Argument, NounList, Phrase

Mode: TypeAlias = Literal["gain", "lose"]


@dataclass(slots=True)
class Grant:
    """One clause's gains or losses. Its members are read in order, and a number holds until the next."""

    nouns: NounList
    mode: Mode
    action: str
    lasting: Argument | None = None
    scaled: tuple[Argument, ...] = ()
    by: Phrase | None = None
    usual: Phrase | None = None
    """The 4 of "5 magic each round instead of 4"."""
    randomly: Word | None = None
    """Chance picks among the members."""
    named: NounList | None = None
    """The phrase for who gets them, which may be a player."""
    holder: Things | None = None
    is_owned: bool = False
    """The text says "its Armor", which with no number is all of it."""
    is_for_holder: bool = False
    """Counters among them go on the units, and not to a player."""
    is_kept: bool = False
    """They come as counters, which don't wear off."""
    borrowed: list[ex.Amount] | None = None
    """The amounts of "gain its Attack and Armor"."""
    printed: ex.Amount | None = None
    sign: str = ""
    _scale: scaling.Scale | None = None

    @property
    def units(self) -> Things:
        assert self.holder is not None
        return self.holder

    def is_state(self, scope: Scope) -> bool:
        """Whether the clause says how things are, and not what to do."""
        if self.lasting or scope.duration or self.is_kept:
            return False
        return scope.states == "always" or (scope.states == "by verb" and self.action in ("", "have", "get"))

    def duration(self, scope: Scope) -> st.Duration | None:
        return st.PERMANENT if self.is_kept else roles.lasts(scope, self.lasting, self.units.side)

    def scale(self, scope: Scope) -> scaling.Scale:
        self._scale = self._scale or scaling.scale(scope, self.scaled)
        return self._scale

    def amount(self, scope: Scope, phrase: Phrase, whole: ex.Amount, is_owned: bool = False) -> ex.Amount:
        """The amount of one member, of which `whole` is all that there is."""
        scale, is_owned = self.scale(scope), is_owned or self.is_owned
        if self.borrowed:
            return scale.of(scope, self.borrowed.pop(0), phrase)
        rest = self._unsigned(phrase)
        is_share = is_owned or rest.owner or rest.find(det()) or rest.qualifiers
        is_multiple = rest.find(predet("half", "2", "3")) and not (is_share or rest.find(NUMBER))
        if is_multiple and (self.mode == "gain" or numbers.says_as_much(scope, rest)):
            # "Gain twice as much Gold" is twice an earlier amount, and not twice your Gold.
            rest = replace(rest, words=(Word("det", "that much", rest.start, rest.head.end), *rest.words))
        printed: ex.Amount | None
        if self.by:
            printed, self.by = measures.measure(scope, self.by), None
        else:
            printed, rest = numbers.quantity(scope, rest, whole)
        if printed is None:
            printed, rest = numbers.share(scope, rest, whole)
        rest.only()
        self.printed = printed or self.printed
        if not (self.printed or scale.base) and is_owned and self.mode == "lose" and self.action != "reduce":
            self.printed = ex.Everything()
        return scale.of(scope, self.printed, phrase)

    def _unsigned(self, phrase: Phrase) -> Phrase:
        number = phrase.find(NUMBER)
        if number:
            self.sign = number.form if number.form in ("+", "-") else ""
        if not (number and self.sign):
            return phrase
        return replace(phrase, words=tuple(w._replace(form="") if w is number else w for w in phrase.words))
