"""What a clause says about an amount after it: "equal to", "for each", "boosted by", "(max 3)"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import COUNTER, NUMBER, Located, adjective, det, noun, stat
from cardwright.language.meaning.amounts import measures, numbers
from cardwright.language.meaning.discourse import ONE, UNIT, Want
from cardwright.language.meaning.frames.slots import Placed, Slot
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import Argument, Clause, Moment, NounList, Phrase

_UNITS_OF_AMOUNT = NUMBER | stat() | COUNTER | noun("damage")
_MORE = adjective("more", "extra")


@dataclass(slots=True)
class Term:
    base: ex.Amount | None = None
    per: ex.Amount | None = None
    group: ex.Number = ONE
    rounding: ex.Rounding = "down"
    most: ex.Number | None = None

    def amount(self, printed: ex.Amount = ONE) -> ex.Amount:
        base = self.base or printed
        if self.per is not None:
            is_plain = (base, self.group) == (ONE, ONE)
            base = self.per if is_plain else ex.Per(base, self.per, self.group, self.rounding)
        return ex.Capped(base, self.most) if self.most else base


@dataclass(slots=True)
class Scale:
    """A sum with a place for the amount that the clause prints."""

    first: Term = field(default_factory=Term)
    boosts: list[Term] = field(default_factory=list)
    cuts: list[Term] = field(default_factory=list)
    most: ex.Number | None = None

    @property
    def base(self) -> ex.Amount | None:
        """What follows "equal to"."""
        return self.first.base

    def of(self, scope: Scope, printed: ex.Amount | None, where: Located) -> ex.Amount:
        base = printed or self.base
        if base is None:
            raise Unreadable(where, f"{scope.quote(where)} doesn't say how much")
        if printed and self.base:
            raise Unreadable(where, f'{scope.quote(where)} has both a number and an "equal to"')
        if isinstance(base, ex.Everything) and self != Scale():
            raise Unreadable(where, f"{scope.quote(where)} can't be added to or multiplied")
        total = numbers.added(self.first.amount(base), *(boost.amount() for boost in self.boosts))
        for cut in self.cuts:
            total = ex.Difference(total, cut.amount())
        if self.most and isinstance(total, ex.Number):
            raise Unreadable(where, "a maximum holds one amount, and not what several uses add up to")
        return ex.Capped(total, self.most) if self.most else total


def _operations(arguments: Sequence[Argument]) -> Iterator[tuple[Argument, NounList, str]]:
    """The arguments that make one sum, each with what it does. A term has only one "for each"."""
    has_base = has_per = has_cut = False
    for argument in arguments:
        nouns, operation = argument.nouns, argument.value
        if nouns is None or isinstance(argument, Moment):
            continue
        head = nouns.first.head
        # "Equal to its Attack +2".
        is_signed = not operation and has_base and head in NUMBER and head.form == "+"
        if operation == "equal to" and not has_base:
            has_base = True
        elif operation == "for each" and not has_per:
            has_per = True
        elif operation == "minus" or (not has_cut and (is_signed or operation in ("boosted by", "plus"))):
            has_base, has_per, has_cut = True, False, operation == "minus"
        elif operation != "max" or not nouns.first.find(NUMBER):
            continue
        yield argument, nouns, operation


def arguments_of(clause: Clause) -> tuple[Argument, ...]:
    """Those that scale its amount."""
    return tuple(argument for argument, _, _ in _operations(clause.arguments))


class _Scaled(Slot):
    position = 5

    def place(self, scope: Scope, clause: Clause) -> Placed:
        found = arguments_of(clause)
        return (lambda scope: found, clause.without(*found)) if found else None


SCALED = _Scaled("for each …", ())
"""Its value is for `scale`. It is handed over unread, since it may speak of the other slots' units."""


def scale(scope: Scope, arguments: Sequence[Argument], want: Want = UNIT) -> Scale:
    operations = list(_operations(arguments))
    if len(operations) < len(arguments):
        raise Leftover(next(a for a in arguments if all(a is not taken for taken, _, _ in operations)))
    found = Scale()
    term = found.first
    for _, nouns, operation in operations:
        if operation == "equal to":
            term.base = measures.measure(scope, nouns, want)
        elif operation == "for each":
            term.group, term.rounding, counted = _in_groups(scope, nouns)
            term.per = measures.measure(scope, counted, want)
        elif operation == "max":
            most, is_of_boost = _maximum(nouns.one())
            (term if is_of_boost and found.boosts else found).most = most
        else:
            term = Term(_addend(scope, nouns, want))
            (found.cuts if operation == "minus" else found.boosts).append(term)
    return found


def _addend(scope: Scope, nouns: NounList, want: Want) -> ex.Amount:
    if not (nouns.first.find(NUMBER) and nouns.first.head in _UNITS_OF_AMOUNT | _MORE):
        return measures.measure(scope, nouns, want)
    found, rest = numbers.printed_count(scope, nouns.one())
    rest.only(_MORE, det("a"))
    return found or ONE


def _in_groups(scope: Scope, nouns: NounList) -> tuple[ex.Number, ex.Rounding, NounList]:
    """The size of the groups in "for each 2 Gems", which way a part of one rounds, and what is counted."""
    number = numbers.number_in(nouns.first)
    if number is None or number == nouns.first.head:
        return ONE, "down", nouns
    size = numbers.constant(number, ("",))
    if not size.value:
        raise Unreadable(number, "nothing can be counted in groups of 0")
    counted = replace(nouns, members=(nouns.first.without(number), *nouns.members[1:]))
    return size, scope.line.roundings.get(number.start, "down"), counted


def _maximum(phrase: Phrase) -> tuple[ex.Number, bool]:
    """ "(max +3)" holds the boost, and "(max 8)" the total."""
    number = phrase.find(NUMBER)
    if number is None or phrase.only(number, noun("damage")) not in _UNITS_OF_AMOUNT:
        raise Leftover(phrase.head)
    return numbers.constant(number), number.form == "+"
