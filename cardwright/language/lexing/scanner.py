"""Cuts text into items, longest match first, each with every meaning that it could have."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from cardwright.language.lexing.draft import Word
from cardwright.language.lexing.lexicon import Lexicon, Sense
from cardwright.language.problems import Unreadable
from cardwright.model.spelling import without_accents

LARGEST_NUMBER = 1_000_000
LABELS = "XYZWVUTSRQPONMLKJHGF"

_LOOKALIKES = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"),
        **dict.fromkeys("\u201c\u201d", '"'),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
        **dict.fromkeys("\u00a0\u202f\u2009\u200b\ufeff\t\r\n", " "),
        **dict.fromkeys("\u00b7\u25cf\u25e6", "\u2022"),
        "\u00d7": "x",
    }
)
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_PIECE = re.compile(
    r"(?P<pair>[+-]?\d+ ?/ ?[+-]?\d+)"
    r"|(?P<number>(?:\+ ?|(?<![\w)])-)?\d{1,3}(?:,\d{3})+(?!\d)"
    r"|\d+ ?- ?\d+|(?:\+ ?|(?<![\w)])-)?\d+(?:\.\d+)?)"
    rf"|(?P<word>'s\b|{_LETTER}(?:{_LETTER}|\d)*(?:'(?!s\b){_LETTER}+)*)(?P<optional_s>\(s\))?"
    rf"|(?P<hyphen>(?<=\w)-(?={_LETTER}))"
    r"|(?P<mark>\S)",
    re.IGNORECASE,
)
_NUMBER_WORDS = {
    word: value
    for value, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "  # noqa: SIM905
        "sixteen seventeen eighteen nineteen twenty".split()
    )
} | {"thirty": 30, "forty": 40, "fifty": 50}
_CONTRACTIONS = {
    "isn't": ("is", "not"),
    "aren't": ("are", "not"),
    "wasn't": ("was", "not"),
    "weren't": ("were", "not"),
    "hasn't": ("has", "not"),
    "haven't": ("have", "not"),
    "they're": ("they", "are"),
    "you're": ("you", "are"),
    "you've": ("you", "have"),
    "they've": ("they", "have"),
    "i'm": ("i", "am"),
    "usable": ("can", "be", "used"),
}
_MARKS = {
    **dict.fromkeys(".!", Sense("stop", ".")),
    ";": Sense("stop", ";"),
    ",": Sense("conj", ","),
    ":": Sense("colon", ":"),
    "-": Sense("colon", ":"),
    "\u2022": Sense("bullet", "\u2022"),
    "/": Sense("conj", "or"),
    **{mark: Sense("bracket", mark) for mark in "()[]"},
    "'s": Sense("possessive", "'s"),
    "'": Sense("possessive", "'s"),
}
_BEFORE_NUMBER = {
    ("up", "to"): "up to",
    ("at", "least"): ">=",
    ("at", "most"): "<=",
    ("no", "more", "than"): "<=",
    ("more", "than"): ">",
    ("greater", "than"): ">",
    ("higher", "than"): ">",
    ("less", "than"): "<",
    ("fewer", "than"): "<",
    ("lower", "than"): "<",
    ("under",): "<",
    ("below",): "<",
    ("above",): ">",
    ("at", "or", "below"): "<=",
    ("at", "or", "above"): ">=",
    ("exactly",): "=",
}
_AFTER_NUMBER = {
    **dict.fromkeys(("more", "higher", "better", "greater", "above", "over"), ">="),
    **dict.fromkeys(("less", "fewer", "lower", "worse", "below", "under"), "<="),
}
_PERIODS = {"turn": "turn", "round": "round", "match": "match", "game": "match", "battle": "match"}
_ANY_UNIT = (("(", "troop", "or", "hero", ")"), ("(", "minion", "or", "god", ")"))
_HIDES_A_VERB = ("yours", "theirs", "you have", "they have", "it has", "your choice", "their choice")
_CAN_END_PHRASE = ("noun", "tag", "stat", "counter", "material", "rarity", "post", "status")
_OPENS_A_PATTERN = frozenset({"(", "between", "once", "twice", "or", *(words[0] for words in _BEFORE_NUMBER)})
"""Besides a number, the pieces that `_Scan._pattern` can do anything with."""
# Text whose pieces `_PIECE` would find one word at a time, with nothing to join or to normalise.
_SIMPLE_TEXT = re.compile(r"(?:[A-Za-z]++(?![0-9])|[0-9]++(?![A-Za-z]|[.,][0-9])|[ .,:])*+")
_SIMPLE_PIECE = re.compile(r"[A-Za-z]+|[0-9]+|[.,:]")
PATTERN_WORDS = frozenset(
    {*_NUMBER_WORDS, *_AFTER_NUMBER, *_CONTRACTIONS, "once", "chance", "call", "exactly", "least"}
)
"""Words that the scanner knows only in its own patterns."""


@dataclass(slots=True)
class Piece:
    key: str
    start: int
    end: int
    number: Word | None = None


@dataclass(slots=True)
class Item:
    senses: Mapping[str, Sense]
    start: int
    end: int
    word: Word | None = None
    """Set when the scanner has already settled the meaning."""

    def as_word(self, cls: str) -> Word:
        if self.word:
            return self.word
        sense = self.senses[cls]
        return Word(cls, sense.value, self.start, self.end, sense.form)


@dataclass(slots=True)
class CardNames:
    """A set's card names, as the scanner matches them."""

    ids: dict[tuple[str, ...], str] = field(default_factory=dict)
    printed: dict[str, str] = field(default_factory=dict)
    longest: dict[str, int] = field(default_factory=dict)

    @classmethod
    def of(cls, ids_by_name: Mapping[str, str]) -> "CardNames":
        names = cls()
        for name, card_id in ids_by_name.items():
            key = tuple(piece.key for piece in _cut(plain(name), 0))
            if key:
                names.ids[key] = card_id
                names.printed[card_id] = name
                names.longest[key[0]] = max(names.longest.get(key[0], 0), len(key))
        return names


def plain(text: str) -> str:
    """The text with ordinary quotes, dashes and spaces; every character keeps its place."""
    return text if text.isascii() and text.isprintable() else text.translate(_LOOKALIKES)


def _settled(word: Word) -> Item:
    return Item({word.cls: Sense(word.cls, word.value, word.form)}, word.start, word.end, word)


def _number(text: str, start: int, end: int, is_pair: bool) -> Word:
    word = Word("pair" if is_pair else "number", "", start, end)
    if "." in text:
        word.cls = "fraction"
        return word
    parts = re.findall(r"([+-]?)(\d+)", text.replace(",", "").replace(" ", ""))
    values = [int(digits) if len(digits) < 10 else LARGEST_NUMBER + 1 for _, digits in parts]
    word.number, word.high = values[0], values[1] if len(values) > 1 else None
    word.form = "".join(sign or "=" for sign, _ in parts) if is_pair else parts[0][0]
    return word


def _cut(text: str, start: int) -> list[Piece]:
    found: list[Piece] = []
    if text.isascii() and _SIMPLE_TEXT.fullmatch(text, start):
        for key in _SIMPLE_PIECE.findall(text := text.lower(), start):
            begin = text.index(key, start)
            start = begin + len(key)
            if key in _NUMBER_WORDS or key.isdigit():
                count = (
                    _NUMBER_WORDS[key] if key.isalpha() else int(key) if len(key) < 10 else LARGEST_NUMBER + 1
                )
                found.append(Piece(key, begin, start, Word("number", "", begin, start, "", count)))
            else:
                found.append(Piece(key, begin, start))
        return found
    for match in _PIECE.finditer(text, start):
        begin, end = match.span()
        if word := match["word"]:
            key = (
                word.lower()
                if word.isascii()
                else without_accents(unicodedata.normalize("NFC", word.lower()))
            )
            key += "s" if match["optional_s"] else ""
            value = _NUMBER_WORDS.get(key)
            found.append(
                Piece(key, begin, end, None if value is None else Word("number", "", begin, end, "", value))
            )
        elif match["mark"]:
            found.append(Piece(match[0], begin, end))
        elif not match["hyphen"]:
            found.append(Piece(match[0], begin, end, _number(match[0], begin, end, bool(match["pair"]))))
    return found


class _Scan:
    def __init__(self, text: str, start: int, lexicon: Lexicon, names: CardNames | None, eager: bool) -> None:
        self.text, self.lexicon, self.names, self.eager = text, lexicon, names, eager
        self.pieces = _cut(text, start)
        self.keys = tuple([piece.key for piece in self.pieces])
        self.items: list[Item] = []

    def run(self) -> list[Item]:
        at, keys, items = 0, self.keys, self.items
        senses, pairs = self.lexicon.senses, self.lexicon.first_pairs
        for number, piece in enumerate(self.pieces):
            if number < at:
                continue
            is_ordinary = not (self.names or piece.number or piece.key in _OPENS_A_PATTERN)
            if is_ordinary and keys[at : at + 2] not in pairs and (alone := senses.get((piece.key,))):
                items.append(Item(alone, piece.start, piece.end))
                at += 1
            else:
                at += self._next(at)
        return items

    def _key(self, at: int) -> str:
        return self.keys[at] if at < len(self.keys) else ""

    def _number_at(self, at: int) -> Word | None:
        number = self.pieces[at].number if at < len(self.pieces) else None
        return number if number and number.cls == "number" else None

    def _add(self, word: Word, at: int, length: int) -> int:
        word.start, word.end = self.pieces[at].start, self.pieces[at + length - 1].end
        self.items.append(_settled(word))
        return length

    def _next(self, at: int) -> int:
        """Add the items that start at a piece, and say how many pieces they took."""
        piece = self.pieces[at]
        if self.keys[at : at + 2] in self.lexicon.first_pairs:
            known = self._longest(at, self.lexicon.longest, self.lexicon.senses)
        else:
            known = int((piece.key,) in self.lexicon.senses)
        while known > 1 and not self._may_stand(self.lexicon.senses[self.keys[at : at + known]], at + known):
            known = self._longest(at, {self.keys[at]: known - 1}, self.lexicon.senses)
        if self.names and not self.text[piece.start].islower():
            named = self._longest(at, self.names.longest, self.names.ids)
            if named > known or (named and self.eager):
                return self._add(Word("name", self.names.ids[self.keys[at : at + named]]), at, named)
        if known < 3 and (piece.number or piece.key in _OPENS_A_PATTERN) and (length := self._pattern(at)):
            return length
        if known:
            senses = self.lexicon.senses[self.keys[at : at + known]]
            self.items.append(Item(senses, piece.start, self.pieces[at + known - 1].end))
            return known
        return self._loner(at)

    def _may_stand(self, senses: Mapping[str, Sense], after: int) -> bool:
        """ "You have" and "attached to" are fixed phrases only after a noun."""
        before = self.items[-1].senses if self.items else {}
        after_be = (
            "verb" in before
            and before["verb"].value in ("be", "get")
            or ("aux" in before and before["aux"].value == "not")
        )
        if senses.keys() == {"post"} and senses["post"].value in _HIDES_A_VERB:
            arrives = "verb" in before and before["verb"].value == "enter"
            is_self = (
                "pronoun" in before and before["pronoun"].value == "self" and senses["post"].value == "yours"
            )
            return arrives or is_self or not before.keys().isdisjoint(_CAN_END_PHRASE)
        if "pronoun" in senses and senses["pronoun"].value == "each other":
            return self._key(after) in ("", ".", ",", "]", "and")
        return not (after_be and "link" in senses and senses["link"].value in ("attached to", "blocked by"))

    def _longest(self, at: int, longest: Mapping[str, int], table: Mapping[tuple[str, ...], object]) -> int:
        for length in range(min(longest.get(self.keys[at], 0), len(self.keys) - at), 0, -1):
            if self.keys[at : at + length] in table:
                return length
        return 0

    def _loner(self, at: int) -> int:
        piece = self.pieces[at]
        before = self.keys[at - 1] if at else ""
        expansion: tuple[str, ...] | None = _CONTRACTIONS.get(piece.key)
        if piece.key == "'s" and before in ("it", "there", "that", "he", "she"):
            expansion = ("is",)
        if expansion:
            self.items += [Item(self.lexicon.senses[(key,)], piece.start, piece.end) for key in expansion]
        elif sense := _MARKS.get(piece.key):
            self._add(Word(sense.cls, sense.value), at, 1)
        elif len(piece.key) == 1 and self.text[piece.start] in LABELS:
            self._add(Word("label", piece.key.upper()), at, 1)
        else:
            self._add(Word("unknown", self.text[piece.start : piece.end]), at, 1)
        return 1

    def _pattern(self, at: int) -> int:
        key = self.keys[at]
        if key == "(" and self._key(at + 1) == "call" and self._key(at + 4) == ")":
            label = self._key(at + 3).upper()
            if self._key(at + 2) in ("it", "them", "that") and len(label) == 1 and label in LABELS:
                return self._add(Word("adverb", "call it", form=label), at, 5)
        if self.keys[at : at + 5] in _ANY_UNIT and (self.keys[at + 1],) in self.lexicon.senses:
            return self._add(Word("post", "any unit"), at, 5)
        low, high = self._number_at(at + 1), self._number_at(at + 3)
        if key == "between" and self._key(at + 2) == "and" and low and high:
            low.high = high.number
            self._check(low)
            return self._add(low, at, 4)
        if key in ("once", "twice") or (self.pieces[at].number and self._key(at + 1) == "times"):
            return self._limit(at)
        if self.pieces[at].number:
            return self._numeric(at, 0, "")
        if (
            key == "or"
            and self.items
            and "rarity" in self.items[-1].senses
            and self._key(at + 1) in _AFTER_NUMBER
        ):
            rarity = self.items.pop().as_word("rarity")
            length = 3 if self._key(at + 2) == "rarity" else 2
            rarity.form, rarity.end = _AFTER_NUMBER[self.keys[at + 1]], self.pieces[at + length - 1].end
            self.items.append(_settled(rarity))
            return length
        for length in (2, 3):
            bound = _BEFORE_NUMBER.get(self.keys[at : at + length])
            if bound in ("up to", "<=") and (taken := self._bounded_limit(at, length)):
                return taken
            is_barred = bound == ">" and [next(iter(i.senses.values())).value for i in self.items[-3:-1]] == [
                "can't",
                "be",
            ]
            if is_barred and (taken := self._bounded_limit(at, length)):
                # "Can't be used more than once a turn" is "Can be used once a turn".
                self.items[-4].senses = self.lexicon.senses[("can",)]
                return taken
        for length in (1, 2, 3):
            if self._number_at(at + length) and (
                comparison := _BEFORE_NUMBER.get(self.keys[at : at + length])
            ):
                return self._numeric(at, length, comparison)
        return 0

    def _bounded_limit(self, at: int, lead: int) -> int:
        """ "No more than twice a turn"."""
        size = (
            1
            if self._key(at + lead) in ("once", "twice")
            else 2
            if self._key(at + lead + 1) == "times"
            else 0
        )
        if (
            not size
            or self._key(at + lead + size + 1) not in _PERIODS
            or not (length := self._limit(at + lead))
        ):
            return 0
        assert self.items[-1].word is not None
        self.items[-1].start = self.items[-1].word.start = self.pieces[at].start
        return lead + length

    def _limit(self, at: int) -> int:
        """ "once per turn", or a bare count of times: "3 times"."""
        number = self._number_at(at)
        if self.pieces[at].number and (number is None or number.high is not None or number.form):
            return 0
        times, length = (number.number, 2) if number else (1 if self.keys[at] == "once" else 2, 1)
        period = _PERIODS.get(self._key(at + length + 1))
        if period and self._key(at + length) in ("per", "each", "a", "every"):
            return self._add(Word("adverb", "limit", form=period, number=times), at, length + 2)
        if self._key(at + length) in ("", ".", ",", ":", "and", "to", "for", "instead", "if", "]"):
            return self._add(Word("adverb", "times", number=times), at, length)
        return 0

    def _numeric(self, at: int, lead: int, comparison: str) -> int:
        number = self.pieces[at + lead].number
        assert number is not None
        self._check(number)
        length = lead + 1
        following = self.keys[at + length : at + length + 2]
        if number.cls == "number" and not number.form and number.high is None:
            if comparison:
                number.form = comparison
            elif following[:1] == ("or",) and self._key(at + 2) in _AFTER_NUMBER:
                number.form, length = _AFTER_NUMBER[following[1]], 3
            elif following[:1] == ("+",):
                number.form, length = ">=", 2
            elif following[:1] == ("%",) and number.number == 50 and following[1:] != ("chance",):
                return self._add(Word("predet", "half"), at, 3 if following[1:] == ("of",) else 2)
            elif following == ("%", "chance") and self._key(at + 3) in ("to", "for", "of"):
                return self._chance(number, at)
        elif comparison:
            return 0
        self._add(number, at, length)
        if self.keys[at] == "one" and length == 1:
            self.items[-1].senses = {**self.items[-1].senses, "noun": Sense("noun", "one")}
        return length

    def _check(self, number: Word) -> None:
        if number.cls == "fraction":
            raise Unreadable(number, "card text counts in whole numbers")
        if max(number.number, number.high or 0) > LARGEST_NUMBER:
            raise Unreadable(
                number, f"a number can be at most {LARGEST_NUMBER:,}", "use a smaller one", "too-large"
            )
        if number.cls == "number" and number.high is not None and number.high <= number.number:
            raise Unreadable(number, "a range must run from a lower number to a higher one")

    def _chance(self, percent: Word, at: int) -> int:
        """ "There's a 25% chance to" is one word, which stands before a verb as "may" does."""
        if not 0 < percent.number <= 100:
            raise Unreadable(percent, "a chance must be from 1% to 100%")
        start = percent.start
        before = ["/".join(sense.value for sense in item.senses.values()) for item in self.items[-3:]]
        for opening in (["there", "be", "a"], ["with", "a"], ["have", "a"], ["a"]):
            if before[-len(opening) :] == opening:
                first = self.items[-len(opening)]
                del self.items[-len(opening) :]
                start = first.start
                if opening[0] == "with":
                    self.items.append(_settled(Word("conj", "and", start, start)))
                break
        end = self.pieces[at + 3].end
        self.items.append(_settled(Word("aux", "chance", start, end, number=percent.number)))
        if self.keys[at + 3] == "for":
            self.items.append(_settled(Word("verb", "gain", start, end)))
        return 4


def scan(
    text: str, start: int, lexicon: Lexicon, names: CardNames | None = None, eager: bool = False
) -> list[Item]:
    """The items of `text[start:]`. A name must be longer than the words that it hides, unless `eager`."""
    return _Scan(text, start, lexicon, names, eager).run()
