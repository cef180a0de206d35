"""Telling a mistyped word from an invented one.

Card games are full of words that no dictionary has, so being unlisted is not enough. A word is a typo when
a likely slip makes it from a word that is common, in the language or in this set. The evidence is summed in
powers of ten, and must clear a bar that is higher for whatever looks like a name or a coinage.
"""

import re
from collections import defaultdict
from functools import cached_property
from math import log10

from cardwright.checks.proofreading import edits, english
from cardwright.checks.proofreading.passages import Doubt, Line, cased_like, is_word
from cardwright.checks.proofreading.usage import Usage
from cardwright.model.dictionary import OBSCURE, Dictionary
from cardwright.model.spelling import without_accents

_NEAR = 15
_HEARD_PER_USE = 20_000
"""One use in the set makes a word as likely as this frequency in the dictionary."""
_BAR_BY_LENGTH = {3: 4.0, 4: 3.0, 5: 2.1, 6: 1.3, 7: 1.1}
"""Almost any short string is one edit from some word."""
_BAR_FOR_LONG_WORDS = 0.9
_AS_A_NAME, _AS_AN_OPENER, _BESIDE_A_NAME, _LESS_FOR_EACH_LETTER = 2.9, 2.0, 0.7, 0.2
_AS_A_COINAGE, _IN_DIALECT, _FOR_EACH_REPEAT, _IF_LISTED = 1.7, 1.4, 2.0, 3.0
_IF_UNSAYABLE = 1.5
_RARELY_HEARD, _INFORMALLY_HEARD = 200, 1000
_OUTNUMBERED = 4
"""A word that the set repeats is its own, unless the set has a neighbour this many times as often."""
_DRAWN_OUT = re.compile(r"(.)\1\1")


class Speller:
    def __init__(self, usage: Usage, dictionary: Dictionary, is_english: bool) -> None:
        self._usage, self._dictionary, self._is_english = usage, dictionary, is_english
        self._guesses: dict[str, tuple[float, str] | None] = {}
        self.suspects = {word for word in usage.words if self._is_suspect(word)}
        """The words that may be wrong whatever their neighbours are."""

    def doubt(self, line: Line, at: int) -> Doubt | None:
        word = line.keys[at]
        if line.kind == "compiled" or not is_word(word):
            return None
        if word == line.keys[at - 1] and word in english.SMALL_WORDS and line.tokens[at].islower():
            return Doubt(at - 1, at, line.tokens[at - 1], "repeats a word") if self._is_english else None
        found = self._misspelt(line, at) if word in self.suspects else None
        return found or (self._misplaced(line, at) if line.is_rules else None)

    def _is_suspect(self, word: str) -> bool:
        if not 3 <= len(word) <= edits.LONGEST_WORD:
            return False
        stem = english.without_clitic(word)
        if heard := self._heard(word) or self._heard(stem):
            is_doubtful = heard <= _RARELY_HEARD and self._usage.words[word] == 1 and "'" not in word
            return is_doubtful and word not in self._usage.names
        if self._usage.names.intersection((word, stem, *english.singulars(stem))):
            return False
        return not (self._is_english and self._heard(english.american(stem)))

    def _heard(self, word: str) -> int:
        """French and Italian join a short word to the next: "l'ennemi"."""
        if not self._is_english:
            return self._dictionary.frequency(word.rpartition("'")[2])
        return max(self._dictionary.frequency(word), _INFORMALLY_HEARD * (word in english.INFORMAL))

    def _misspelt(self, line: Line, at: int) -> Doubt | None:
        word, written = line.keys[at], line.tokens[at]
        is_mixed = not (written[1:].islower() or written.isupper())
        if is_mixed or (written.isupper() and len(word) < 4):
            return None
        if word not in self._guesses:
            self._guesses[word] = self._guess(word)
        if (guess := self._guesses[word]) is None:
            return None
        margin, meant = guess
        lacking = self._allowance(line, at, meant) - margin
        if 0 < lacking <= _IF_UNSAYABLE and line.is_capitalized(at) and self._is_unsayable(word, meant):
            lacking = 0
        if lacking > 0 or _is_clipped(line, at):
            return None
        is_certain = line.is_rules and self._is_certain(word, meant)
        meant = meant.replace("'", "’") if "’" in line.text else meant
        return Doubt(at, at, cased_like(written, meant), "looks misspelt", is_certain)

    def _is_unsayable(self, word: str, meant: str) -> bool:
        """Invented names follow the habits of the language, and slips often don't: "Sqdire"."""
        if not word.isalpha() or _DRAWN_OUT.search(word):
            return False
        typed, right = f" {word} ", f" {meant} "
        runs = (typed[at : at + 3] for at in range(len(word)))
        return any(run not in right and self._dictionary.is_rare(run) for run in runs)

    def _allowance(self, line: Line, at: int, meant: str) -> float:
        """How much more the place of a word asks of the evidence."""
        as_a_name = _name_allowance(line, at)
        if line.is_rules:
            # Here a capital marks a keyword as often as a name.
            return 0 if self._usage.rules[meant] or meant in self._usage.names else as_a_name * 0.7
        # Flavor with other odd words near this one is "vewy, vewy" likely meant as it is.
        near = (i for i in range(max(at - _NEAR, 1), min(at + _NEAR, len(line.keys))) if i != at)
        odd = [key for i in near if (key := line.keys[i]) in self.suspects and line.tokens[i].islower()]
        is_repeated = line.keys[at] in odd
        return as_a_name + _IN_DIALECT * (min(sum(not self._heard(key) for key in odd), 2) + is_repeated)

    def _guess(self, word: str) -> tuple[float, str] | None:
        """The likeliest word that was meant, and by how much it clears the bar."""
        usage, heard = self._usage, self._heard(word)
        # A long word that is listed is hardly ever a slip for another that the set doesn't use.
        listed = {} if heard and len(word) > 6 else edits.listed_neighbours(word, self._dictionary)
        if self._is_english and word in map(without_accents, listed):
            return None
        rivals = {**listed, **self._own_neighbours(word)}
        kin = {*english.singulars(word), word + "s"} & self.suspects
        uses = sum(usage.words[form] for form in (word, *kin))
        scores = [
            (chance + log10(weight), meant)
            for meant, chance in rivals.items()
            if (weight := self._weight(meant, word))
        ]
        for at in range(1, len(word)):
            if (together := usage.pairs[word[:at], word[at:]]) > uses:
                scores.append(
                    (edits.NEAR_MISS + log10(together * _HEARD_PER_USE), f"{word[:at]} {word[at:]}")
                )
        if not scores:
            return None
        score, meant = max(scores)
        bar = _BAR_BY_LENGTH.get(len(word), _BAR_FOR_LONG_WORDS)
        if heard:
            bar = max(bar, 2.0) + _IF_LISTED + 1.7 * log10(max(heard, OBSCURE) / OBSCURE)
        elif self._is_coined(word, meant):
            bar += _AS_A_COINAGE
        if uses > 1 and usage.words[meant] < uses * _OUTNUMBERED:
            bar += _FOR_EACH_REPEAT * (uses - 1)
        return score - bar, meant

    def _weight(self, meant: str, typed: str) -> int:
        """How likely it is that the designer wanted this word."""
        usage, heard = self._usage, self._heard(meant)
        uses = usage.words[meant] + (meant in usage.names)
        is_an_ending = english.are_inflections(typed, meant) and (
            "'" not in meant or heard < _INFORMALLY_HEARD
        )
        if is_an_ending and (not heard or self._heard(typed) or typed.endswith("s")):
            return 0
        if not heard and meant not in usage.names and uses <= usage.words[typed]:
            return 0
        return heard + uses * _HEARD_PER_USE

    def _is_coined(self, word: str, meant: str) -> bool:
        """Whether it is drawn out for effect, or made by the rules from words that are known."""
        if _DRAWN_OUT.search(word):
            return not re.search(r"(.)\1", meant)
        if not self._is_english:
            return word[:-2] == meant[: len(word) - 2] or self._is_compound(word)
        stems = english.stems(english.without_clitic(word))
        return any(map(self._is_familiar, stems)) or self._is_compound(word)

    def _is_compound(self, word: str) -> bool:
        return any(
            self._is_familiar(word[:at]) and self._is_familiar(word[at:]) for at in range(4, len(word) - 3)
        )

    def _is_familiar(self, word: str) -> bool:
        return len(word) > 2 and (word in self._usage.names or self._heard(word) > _RARELY_HEARD)

    def _is_certain(self, word: str, meant: str) -> bool:
        """A plain slip, inside a word that the rules use often, and that nothing else is as near to."""
        usage = self._usage
        if len(word) < 5 or self._heard(word) or usage.rules[meant] < 3 * usage.words[word]:
            return False
        if self._own_neighbours(word) != {meant: edits.SLIP} or not (
            self._heard(meant) or meant in usage.declared
        ):
            return False
        others = edits.listed_neighbours(word, self._dictionary).items()
        return set(word) == set(meant) and all(
            chance < edits.SLIP for other, chance in others if other != meant
        )

    def _misplaced(self, line: Line, at: int) -> Doubt | None:
        """A real word, in a place where the rules always have one that is a letter away: "form your hand"."""
        usage, (before, word, after) = self._usage, line.keys[at - 1 : at + 2]
        if max(usage.pairs[before, word], usage.pairs[word, after]) > 1 or word in usage.declared:
            return None
        uses = usage.rules[word]
        if line.is_capitalized(at) and not line.opens(at) and word in usage.names:
            return None
        fits = [
            (usage.fit(before, meant, after), usage.rules[meant], meant)
            for meant, chance in self._own_neighbours(word).items()
            if usage.rules[meant] >= max(3, uses * _OUTNUMBERED if uses < 3 else 0)
            and not (english.are_inflections(word, meant) and uses > 1)
            and not (english.are_inflections(word, meant) and max(word, meant, key=len)[-1] in "sd")
            and ((len(word) > 3 and uses == 1) or len(word) != len(meant) or sorted(word) == sorted(meant))
            and english.american(word) != english.american(meant)
        ]
        fit, _, meant = max(fits, default=(0, 0, ""))
        if fit < (1 if uses == 1 else 3):
            return None
        return Doubt(
            at, at, cased_like(line.tokens[at], meant), "looks like a slip for a word that fits here"
        )

    def _own_neighbours(self, word: str) -> dict[str, float]:
        near = {
            own for form in edits.gapped(word[: edits.LONGEST_WORD]) for own in self._by_gapped.get(form, ())
        }
        return {own: edits.likelihood(word, own) for own in near - {word} if edits.one_edit_apart(word, own)}

    @cached_property
    def _by_gapped(self) -> dict[str, list[str]]:
        """The set's words that a dictionary may not suggest: those of its rules, names and jargon."""
        usage, index = self._usage, defaultdict(list)
        own = {word for word in self.suspects if usage.words[word] > 1}
        own.update(filter(is_word, usage.rules), usage.names)
        for word in own:
            for form in edits.gapped(word) if 2 <= len(word) <= edits.LONGEST_WORD else ():
                index[form].append(word)
        return index


def _name_allowance(line: Line, at: int) -> float:
    """A short name is often a letter from a word by chance, and a long one seldom."""
    if not line.is_capitalized(at):
        return 0
    for_length = _LESS_FOR_EACH_LETTER * min(len(line.keys[at]), 10)
    if line.kind == "title" or line.tokens[at].isupper():
        return _AS_AN_OPENER - for_length
    has_company = line.is_capitalized(at + 1) or (line.is_capitalized(at - 1) and not line.opens(at - 1))
    is_an_opener = line.opens(at) and line.keys[at - 1] not in "-–—"  # A dash brings in who said it.
    return (_AS_AN_OPENER if is_an_opener else _AS_A_NAME) + _BESIDE_A_NAME * has_company - for_length


def _is_clipped(line: Line, at: int) -> bool:
    """As in speech: "nothin'", "wha--"."""
    end = line.span(at, at)[1]
    after = line.text[end : end + 2]
    return after in ("-", "--") or (after[:1] in ("'", "’") and line.keys[at].endswith("in"))
