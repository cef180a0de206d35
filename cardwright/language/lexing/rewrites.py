"""Rules that put other words in the place of a short run of words, and the pass that applies them."""

from collections.abc import Callable, Sequence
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


class Rules:
    """Read from left to right. At each word, the first rule holds whose run ends there."""

    def __init__(self) -> None:
        self._rules: list[tuple[tuple[Pattern, ...], Rewrite]] = []
        self._by_last: dict[tuple[WordClass, str], list[tuple[tuple[Pattern, ...], Rewrite]]] = {}

    def of(self, *run: Pattern) -> Callable[[Rewrite], Rewrite]:
        """Declares a rule for a run of words."""

        def declare(rewrite: Rewrite) -> Rewrite:
            self._rules.append((run, rewrite))
            return rewrite

        return declare

    def apply(self, words: Sequence[Word]) -> list[Word]:
        out: list[Word] = []
        for at, word in enumerate(words):
            out.append(word)
            rules = self._by_last.get(word[:2])
            if rules is None:
                rules = self._by_last[word[:2]] = [rule for rule in self._rules if word in rule[0][-1]]
            for run, rewrite in rules:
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
