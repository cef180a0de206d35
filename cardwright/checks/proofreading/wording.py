"""The odd one out: rules text that says in its own way what the rest of the set says in one way."""

from collections.abc import Iterator

from cardwright.checks.proofreading import english
from cardwright.checks.proofreading.passages import NUMBER, Doubt, Line, cased_like, is_word
from cardwright.checks.proofreading.synonyms import SYNONYMS, Phrase
from cardwright.checks.proofreading.usage import Usage

RARE = 3
"""What a set says more often than this, it means to say."""
_HABIT = 3
"""What a set says this often is its way."""
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9}
_LABEL_MARKS = (":", "-", "–", "—")


def _outnumbers(usual: int, odd: int) -> bool:
    return odd <= RARE and usual >= _HABIT * odd * odd


def _doubt(first: int, last: int, meant: str, uses: int) -> Doubt:
    return Doubt(first, last, meant, f"is the odd one out: the set says it another way {uses:,} times")


class Stylist:
    def __init__(self, usage: Usage, is_english: bool) -> None:
        self._usage = usage
        self._tests = [self._capitals, self._joined, self._label_mark]
        if is_english:
            self._tests += [self._synonym, self._verb_form, self._numeral, self._dialect]
        self._dialects: dict[str, list[str]] = {}
        for word in filter(is_word, usage.rules) if is_english else ():
            self._dialects.setdefault(english.american(word), []).append(word)

    def doubts(self, line: Line, at: int) -> Iterator[Doubt]:
        return (found for test in self._tests if (found := test(line, at)))

    def _capitals(self, line: Line, at: int) -> Doubt | None:
        """ "On Death" among "On death". The word before must agree: "can't attack" is not "+1 Attack"."""
        usage, written, (before, word) = self._usage, line.tokens[at], line.keys[at - 1 : at + 1]
        forms = usage.cased.get((before, word))
        if not forms or (written.isupper() and word not in usage.declared):
            return None
        is_in_a_name = line.is_capitalized(at + 1) or (line.is_capitalized(at - 1) and not line.opens(at - 1))
        if line.is_capitalized(at) and (is_in_a_name or (line.opens(at) and not written.isupper())):
            return None
        if forms.total() < _HABIT and self._has_one_use(word, line.keys[at + 1]):
            forms = usage.forms[word]
        meant, uses = max(forms.items(), key=lambda pair: pair[::-1])
        if meant.replace("’", "'") == written.replace("’", "'") or not _outnumbers(uses, forms[written]):
            return None
        is_a_label = line.keys[at + 1] in _LABEL_MARKS
        if not is_a_label and sum(usage.pairs[word, mark] for mark in _LABEL_MARKS) >= uses:
            return None
        if is_a_label and line.opens(at - 1) and is_word(before):
            return _doubt(at - 1, at, f"{line.tokens[at - 1]} {meant}", uses)
        return _doubt(at, at, meant, uses)

    def _has_one_use(self, word: str, after: str) -> bool:
        """A keyword that the set nearly always capitalizes, and has before this very word or mark."""
        forms = self._usage.forms.get(word)
        return (
            forms is not None
            and forms[word] == 1
            and forms.total() > 2 * _HABIT
            and self._usage.pairs[word, after] > _HABIT
        )

    def _joined(self, line: Line, at: int) -> Doubt | None:
        """ "Battle cry" or "Battle-cry" among "Battlecry"."""
        usage, keys = self._usage, line.keys
        last = at + 1 + (keys[at + 1] == "-")
        whole = keys[at] + keys[last]
        if not (is_word(keys[at]) and is_word(keys[last])) or min(len(keys[at]), len(keys[last])) < 3:
            return None
        if not _outnumbers(usage.rules[whole], usage.fit(*keys[at : last + 1])):
            return None
        return _doubt(at, last, cased_like(line.tokens[at], whole), usage.rules[whole])

    def _label_mark(self, line: Line, at: int) -> Doubt | None:
        """ "Battlecry - Draw" among "Battlecry: Draw"."""
        pairs, (word, mark) = self._usage.pairs, line.keys[at : at + 2]
        if mark not in _LABEL_MARKS or not is_word(word) or not line.is_capitalized(at + 2):
            return None
        uses, usual = max((pairs[word, other], other) for other in _LABEL_MARKS)
        if not _outnumbers(uses, pairs[word, mark]):
            return None
        return _doubt(at, at + 1, line.tokens[at] + (usual if usual == ":" else f" {usual}"), uses)

    def _synonym(self, line: Line, at: int) -> Doubt | None:
        """ "minions" among "creatures", and "2 points of damage" among "2 damage"."""
        usage = self._usage
        for phrase, others in SYNONYMS.get(line.keys[at], ()):
            last = at + len(phrase) - 1
            if tuple(line.keys[at : last + 1]) != phrase or (odd := self._uses(phrase)) > RARE:
                continue
            if len(phrase) == 1 and (self._is_a_term(phrase[0], line, at)):
                continue
            before, after = line.keys[at - 1], line.keys[last + 1]
            for uses, usual in sorted(((self._uses(other), other) for other in others), reverse=True):
                is_in_place = usage.pairs[before, usual[0]] or usage.pairs[usual[-1], after]
                if _outnumbers(uses, odd) and is_in_place:
                    return _doubt(at, last, self._written(usual, line, at), uses)
        return None

    def _is_a_term(self, word: str, line: Line, at: int) -> bool:
        """The game has a thing of this name, so it may be no synonym."""
        forms = {word, *english.singulars(word)}
        is_a_name = line.is_capitalized(at) and not line.opens(at) and forms & self._usage.names
        return bool(is_a_name or forms & self._usage.declared)

    def _uses(self, phrase: Phrase) -> int:
        """With or without a final "s". For a phrase, no fewer than its true count."""
        stem = phrase[-1].removesuffix("s")
        ends = (stem, stem + "s", stem + "'s")
        if len(phrase) == 1:
            return sum(self._usage.rules[end] for end in ends)
        return sum(self._usage.fit(*phrase[:-1], end) for end in ends)

    def _written(self, phrase: Phrase, line: Line, at: int) -> str:
        """As the set writes these words."""
        words = [
            line.tokens[at]
            if key == NUMBER
            else max(forms := self._usage.forms.get(key, {key: 1}), key=forms.__getitem__)
            for key in phrase
        ]
        return cased_like(line.tokens[at][0], " ".join(words)) if line.opens(at) else " ".join(words)

    def _verb_form(self, line: Line, at: int) -> Doubt | None:
        """ "Deals 2" among "Deal 2", at the start of a sentence."""
        usage, word, after = self._usage, line.keys[at], line.keys[at + 1]
        if not (line.opens(at) and line.is_capitalized(at)) or after not in (NUMBER, "a", "an", "all"):
            return None
        usual = word[:-1] if word.endswith("s") else word + "s"
        uses = usage.openings[usual]
        if not _outnumbers(uses, usage.openings[word]) or not usage.pairs[usual, after]:
            return None
        return _doubt(at, at, cased_like(line.tokens[at], usual), uses)

    def _numeral(self, line: Line, at: int) -> Doubt | None:
        """ "Draw two cards" among "Draw 2 cards", and "Draw 1 card" among "Draw a card"."""
        usage, (before, word, after) = self._usage, line.keys[at - 1 : at + 2]
        if not is_word(before) or not is_word(after) or after in english.SMALL_WORDS:
            return None
        if word in _NUMBERS:
            odd, usual, meant = sum(usage.pairs[n, after] for n in _NUMBERS), NUMBER, str(_NUMBERS[word])
        elif line.tokens[at] == "1":
            odd, usual, meant = usage.pairs[NUMBER, after], "a", "a"
        else:
            return None
        uses = usage.fit(before, usual, after)
        if not _outnumbers(uses, odd):
            return None
        first, last = line.tokens[at - 1], line.tokens[at + 1]
        return _doubt(at - 1, at + 1, f"{first} {meant} {last}", uses)

    def _dialect(self, line: Line, at: int) -> Doubt | None:
        """ "Armour" among "Armor"."""
        rules, word = self._usage.rules, line.keys[at]
        if not is_word(word) or rules[word] > RARE:
            return None
        uses, usual = max((rules[other], other) for other in self._dialects[english.american(word)])
        return (
            _doubt(at, at, cased_like(line.tokens[at], usual), uses)
            if _outnumbers(uses, rules[word])
            else None
        )
