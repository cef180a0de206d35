"""Rules that put other words in the place of a short run of words, and the pass that applies them."""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple, TypeAlias

from cardwright.language.lexing.words import NOTHING, Pattern, Word, WordClass

Rewritten: TypeAlias = Sequence[Word] | None
"""What takes the run's place, or None if the rule doesn't hold here."""


class Context(NamedTuple):
    """What stands around a run."""

    earlier: Sequence[Word]
    """Already rewritten."""
    later: Sequence[Word]

    @property
    def previous(self) -> Word:
        return self.earlier[-1] if self.earlier else NOTHING

    @property
    def following(self) -> Word:
        return self.later[0] if self.later else NOTHING


Rewrite: TypeAlias = Callable[..., Rewritten]
"""Takes a `Context`, and then each word of the run."""


class _Rule(NamedTuple):
    run: tuple[Pattern, ...]
    rewrite: Rewrite
    follows: Container[WordClass] | None
    """The classes that its last word but one may have, by which most rules are passed over."""


class Rules:
    """Read from left to right. At each word, the first rule holds whose run ends there."""

    def __init__(self) -> None:
        self._rules: list[_Rule] = []
        self._ending: dict[WordClass | tuple[WordClass, str], list[int]] = {}
        """For a class or a meaning, the numbers of the rules whose last pattern names it."""
        self._by_last: dict[tuple[WordClass, str], list[_Rule]] = {}

    def of(self, *run: Pattern) -> Callable[[Rewrite], Rewrite]:
        """Declares a rule for a run of words."""

        def declare(rewrite: Rewrite) -> Rewrite:
            for key in run[-1].keys:
                self._ending.setdefault(key, []).append(len(self._rules))
            self._rules.append(_Rule(run, rewrite, run[-2].classes if len(run) > 1 else None))
            return rewrite

        return declare

    def apply(self, words: Sequence[Word]) -> list[Word]:
        out: list[Word] = []
        for at, word in enumerate(words):
            out.append(word)
            meaning = word.cls, word.value
            if (rules := self._by_last.get(meaning)) is None:
                numbers = {*self._ending.get(word.cls, ()), *self._ending.get(meaning, ())}
                rules = self._by_last[meaning] = [self._rules[number] for number in sorted(numbers)]
            if not rules:
                continue
            before = out[-2].cls if len(out) > 1 else ""
            for run, rewrite, follows in rules:
                if follows is not None and before not in follows:
                    continue
                start = len(out) - len(run)
                if start < 0 or out[start] not in run[0]:
                    continue
                if all(map(Pattern.__contains__, run, out[start:])):
                    rewritten = rewrite(Context(out[:start], words[at + 1 :]), *out[start:])
                    if rewritten is not None:
                        out[start:] = rewritten
                        break
        return out


def spelt(first: Word, last: Word, cls: WordClass, value: str, form: str = "") -> Word:
    """A word that stands for the text from one word to another."""
    return Word(cls, value, first.start, last.end, form)
