"""What a clause says about an amount after it: "equal to", "for each", "boosted by", "(max 3)"."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.language.binder import amounts
from cardwright.language.binder.scope import ONE, UNIT, Scope, Want
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Located, Word


@dataclass(slots=True)
class _Term:
    base: ex.Amount | None = None
    per: ex.Amount | None = None
    group: ex.Number = ONE
    rounding: ex.Rounding = "down"
    most: ex.Number | None = None

    def amount(self, base: ex.Amount) -> ex.Amount:
        if self.per is not None:
            base = (
                self.per
                if (base, self.group) == (ONE, ONE)
                else ex.Per(base, self.per, self.group, self.rounding)
            )
        return ex.Capped(base, self.most) if self.most else base


@dataclass(slots=True)
class Scale:
    """What a clause says about its amounts, after them: "equal to …", "for each …", "boosted by …"."""

    first: _Term = field(default_factory=_Term)
    boosts: list[_Term] = field(default_factory=list)
    cuts: list[_Term] = field(default_factory=list)
    most: ex.Number | None = None

    def of(self, scope: Scope, printed: ex.Amount | None, where: Located) -> ex.Amount:
        base = printed or self.first.base
        if base is None:
            raise Unreadable(where, f"{scope.quote(where)} doesn't say how much")
        if printed and self.first.base:
            raise Unreadable(where, f'{scope.quote(where)} has both a number and an "equal to"')
        if isinstance(base, ex.Everything) and (self.first.per or self.boosts or self.cuts or self.most):
            raise Unreadable(where, f"{scope.quote(where)} can't be added to or multiplied")
        total = amounts.added(
            self.first.amount(base), *(term.amount(term.base or ONE) for term in self.boosts)
        )
        for cut in self.cuts:
            total = ex.Difference(total, cut.amount(cut.base or ONE))
        if self.most and isinstance(total, ex.Number):
            raise Unreadable(where, "a maximum holds one amount, and not what several uses add up to")
        return ex.Capped(total, self.most) if self.most else total


def scale(scope: Scope, clause: Clause, intent: Want = UNIT) -> Scale:
    found = Scale()
    term = found.first
    for argument in clause.open():
        word, group = argument.word, argument.group
        if (
            word is None
            and group
            and term.base is not None
            and group.first.head.form == "+"
            and group.first.head.cls == "number"
        ):
            # "Equal to its Attack +2".
            word = Word("prep", "plus")
        if word is None or group is None:
            continue
        if word.value == "equal to" and term is found.first and term.base is None:
            term.base = amounts.measure_group(scope, group, intent)
        elif word.value == "for each" and term.per is None:
            _per(scope, term, group, intent)
        elif word.value == "minus":
            term = _Term(_boost(scope, group, intent))
            found.cuts.append(term)
        elif word.value in ("boosted by", "plus") and not found.cuts:
            term = _Term(_boost(scope, group, intent))
            found.boosts.append(term)
        elif word.value == "max" and (most := group.first.find("number")):
            _cap(found, term, most)
            group.first.take("noun", "damage")
            if group.first.head.cls in ("stat", "counter") or group.first.is_noun("damage"):
                group.first.head.use()
        else:
            continue
        argument.take()
    return found


def _boost(scope: Scope, group: Group, intent: Want) -> ex.Amount:
    phrase = group.first
    if phrase.find("number") and (
        phrase.head.cls in ("number", "stat", "counter")
        or phrase.is_noun("damage")
        or phrase.head.value in ("more", "extra")
    ):
        phrase.head.use()
        phrase.take("adjective", "more", "extra")
        phrase.take("det", "a")
        return amounts.printed_count(scope, phrase) or ONE
    return amounts.measure_group(scope, group, intent)


def _per(scope: Scope, term: _Term, group: Group, intent: Want) -> None:
    if (
        number := group.first.find("number")
        or next((w for w in group.first.leads if w.value == "some"), None)
    ) and number.type != "BARE":
        term.group = amounts.constant(number, ("",))
        if not term.group.value:
            raise Unreadable(number, "nothing can be counted in groups of 0")
        word = next((w for w in scope.roundings if w.start > number.start and not w.used), None)
        term.rounding = cast(ex.Rounding, word.use().value) if word else "down"
        group.first.leads = [word for word in group.first.leads if word is not number]
    term.per = amounts.measure_group(scope, group, intent)


def _cap(found: Scale, term: _Term, most: Word) -> None:
    """ "(max +3)" holds the boost, and "(max 8)" the total."""
    if most.form == "+" and found.boosts:
        term.most = amounts.constant(most)
    else:
        found.most = amounts.constant(most)
