"""A deck against its game's sizes, quotas and copy limits."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardwright.diagnostics import Diagnostic, Place
from cardwright.diagnostics.wording import a, counted, listed
from cardwright.model.card import Card
from cardwright.model.deck import Verdict
from cardwright.model.definition import GameDefinition, Range
from cardwright.model.selectors import Selector, selectors
from cardwright.model.spelling import name_key
from cardwright.sources.deck_list import DeckLine, DeckList

_ANY_CARD = Selector("cards", "card", lambda card: True)


@dataclass(frozen=True, slots=True)
class _Copies:
    """All the lines that name one card, or cards that count as one."""

    card: Card
    lines: tuple[DeckLine, ...]

    @property
    def count(self) -> int:
        return sum(line.count for line in self.lines)


class DeckLimits:
    def __init__(self, definition: GameDefinition) -> None:
        self.limits = definition.limits
        self.selectors = {"default": _ANY_CARD} | selectors(definition)

    def copy_limit(self, card: Card) -> str | None:
        """The key of the copy limit that holds for `card`."""
        copies = self.limits.copies
        fitting = [key for key in copies if key != "default" and self.selectors[key].fits(card)]
        return min(fitting, key=copies.__getitem__, default="default" if "default" in copies else None)

    def most_copies(self, card: Card) -> int | None:
        """The most of `card` that any legal deck can hold."""
        sums = (*self.limits.size.items(), *self.limits.quota.items())
        caps = [
            allowed.max for key, allowed in sums if allowed.max is not None and self.selectors[key].fits(card)
        ]
        key = self.copy_limit(card)
        return min(caps + ([self.limits.copies[key]] if key else []), default=None)

    def judge(self, deck: DeckList) -> tuple[list[Verdict], list[Diagnostic]]:
        by_card: dict[str, list[DeckLine]] = {}
        for line in deck.lines:
            by_card.setdefault(line.card.id, []).append(line)
        cards = [_Copies(lines[0].card, tuple(lines)) for lines in by_card.values()]
        namesakes = self._by_name(cards)
        judged = [*self._sums(deck, cards), *self._copies(namesakes if self.limits.by_name else cards)]
        faults = [fault for _, faults in judged for fault in faults]
        if not self.limits.by_name:
            over = {name_key(copies.card.name) for copies in cards if self._excess(copies) > 0}
            help = "if they count as one, set `limits: {by_name: true}`; if not, put this in `lint.ignore`"
            faults += [
                replace(fault, severity="warning", help=help)
                for _, found in self._copies([c for c in namesakes if name_key(c.card.name) not in over])
                for fault in found
            ]
        return [verdict for verdict, _ in judged], faults

    def _by_name(self, cards: Sequence[_Copies]) -> list[_Copies]:
        """The cards of each name as one, which has the tightest of their limits."""
        named: dict[str, list[_Copies]] = {}
        for copies in cards:
            named.setdefault(name_key(copies.card.name), []).append(copies)

        def most(copies: _Copies) -> float:
            key = self.copy_limit(copies.card)
            return self.limits.copies[key] if key else math.inf

        return [
            _Copies(min(same, key=most).card, tuple(line for copies in same for line in copies.lines))
            for same in named.values()
        ]

    def _sums(self, deck: DeckList, cards: Sequence[_Copies]) -> Iterator[tuple[Verdict, list[Diagnostic]]]:
        untyped = sum(line.count for line in deck.lines if not line.card.type)
        for is_size, ranges in ((True, self.limits.size), (False, self.limits.quota)):
            for key, allowed in ranges.items():
                selector = self.selectors[key]
                lines = [line for line in deck.lines if selector.fits(line.card)]
                count = sum(line.count for line in lines)
                label = selector.label[0].upper() + selector.label[1:]
                verdict = Verdict("deck-size" if is_size else "deck-quota", label, count, allowed)
                # Don't say again what an unknown card or a broken copy limit has said already.
                if count < allowed.min:
                    explained = count + deck.unread + untyped >= allowed.min
                else:
                    fitting = [copies for copies in cards if selector.fits(copies.card)]
                    explained = len(fitting) == 1 and self._excess(fitting[0]) > 0
                faulty = not verdict.ok and not explained
                yield verdict, [_sum_fault(verdict, selector, lines, deck)] if faulty else []

    def _excess(self, copies: _Copies) -> int:
        key = self.copy_limit(copies.card)
        return copies.count - self.limits.copies[key] if key else 0

    def _copies(self, cards: Sequence[_Copies]) -> Iterator[tuple[Verdict, list[Diagnostic]]]:
        for key, most in self.limits.copies.items():
            held = [copies for copies in cards if self.copy_limit(copies.card) == key]
            one = self.selectors[key].one
            count = max((copies.count for copies in held), default=0)
            faults = [_copy_fault(copies, most, one) for copies in held if copies.count > most]
            yield Verdict("copy-limit", f"Copies of one {one}", count, Range(max=most)), faults


def _first_over(lines: Sequence[DeckLine], most: int) -> DeckLine:
    count = 0
    return next(line for line in lines if (count := count + line.count) > most)


def _sum_fault(verdict: Verdict, selector: Selector, lines: Sequence[DeckLine], deck: DeckList) -> Diagnostic:
    count, allowed = verdict.count, verdict.allowed
    has = counted(count, selector.one, selector.label) if count else f"no {selector.label}"
    message = f"this deck has {has}, and must have {allowed}"
    if allowed.max is None or count < allowed.min:
        place = lines[-1].place if lines else Place(deck.file)
        return Diagnostic(verdict.code, message, f"add {allowed.min - count:,}", place)
    names = list(dict.fromkeys(line.card.name for line in lines))
    among = f" of {listed(names, 'and')}" if 1 < len(names) <= 4 else ""
    place = _first_over(lines, allowed.max).place
    return Diagnostic(verdict.code, message, f"take out {count - allowed.max:,}{among}", place)


def _copy_fault(copies: _Copies, most: int, one: str) -> Diagnostic:
    over = _first_over(copies.lines, most)
    name = copies.card.name
    has = counted(copies.count, "copy", "copies")
    different = len({line.card.id for line in copies.lines})
    what = f'{different} cards named "{name}"' if different > 1 else f'"{name}"'
    message = f"this deck has {has} of {what}, and {a(one)} is limited to {most}"
    others = tuple((f"{line.count} more here", line.place) for line in copies.lines[:5] if line is not over)
    return Diagnostic(
        "copy-limit", message, f"take out {copies.count - most:,}", over.place, card=name, related=others
    )
