"""Groups tokens into lexemes, longest match first: words, fixed phrases, numerals and cards' names."""

from collections.abc import Container, Mapping, Sequence

from cardwright.language.lexing import numerals
from cardwright.language.lexing import words as w
from cardwright.language.lexing.lexemes import NO_LEXEME, Lexeme, Match
from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.names import CardNames as CardNames
from cardwright.language.lexing.tokens import tokenize
from cardwright.language.lexing.words import Sense, Word, WordClass

LABELS = "XYZWVUTSRQPONMLKJHGF"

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
_ANY_UNIT = (("(", "troop", "or", "hero", ")"), ("(", "minion", "or", "god", ")"))
_HIDES_A_VERB = w.post("it holds") | w.post(
    "yours", "theirs", "you have", "they have", "it has", "your choice", "their choice"
)
_ENDS_PHRASE = w.classes("noun", "tag", "stat", "counter", "material", "rarity", "post", "status", "name")
_DESCRIBES = w.classes("adjective", "afflicted", "color", "pair") | w.noun("enemy", "ally")
_OF_ONE = w.det("a", "another", "any", "each", "this", "that", "the") | w.noun("target") | w.prep("for each")
_OF_ONE |= w.link("of", "named")
_COPULA = w.verb("be", "get") | w.aux("not")

PATTERN_WORDS = frozenset({*numerals.NUMERAL_WORDS, *_CONTRACTIONS, "call"})
"""Words that the scanner knows only in its own patterns."""


class _Scanner:
    """Says what starts at each token of one line."""

    def __init__(self, text: str, start: int, lexicon: Lexicon, names: CardNames | None, eager: bool) -> None:
        self.text, self.lexicon, self.names, self.eager = text, lexicon, names, eager
        self.tokens = tokenize(text, start)
        self.keys = tuple([token.key for token in self.tokens])

    def lone_word(self, at: int) -> Mapping[WordClass, Sense] | None:
        """The senses of a word that can't start anything longer, as most can't."""
        keys = self.keys[at : at + 2]
        if self.names or keys in self.lexicon.first_pairs or keys[0] in numerals.OPENERS:
            return None
        return None if self.tokens[at].number else self.lexicon.senses.get(keys[:1])

    def match(self, at: int, before: Sequence[Lexeme]) -> Match:
        token = self.tokens[at]
        known = self._known(at, before)
        if self.names and (name := self._name(at, known, self.names, before)):
            return name
        may_count = known < 3 and (token.number or token.key in numerals.OPENERS)
        if may_count and (numeral := numerals.numeral(self.tokens[at : at + 8], before)):
            return numeral
        if known:
            senses = self.lexicon.senses[self.keys[at : at + known]]
            return Match((Lexeme(senses, token.start, self.tokens[at + known - 1].end),), known)
        return (token.key == "(" and self._aside(at)) or self._unlisted(at)

    def _name(self, at: int, known: int, names: CardNames, before: Sequence[Lexeme]) -> Match | None:
        """A name has its capital, but for a token's that is no word of the language."""
        length = self._longest(at, names.longest.get(self.keys[at], 0), names.ids)
        if not length or (length <= known and not self.eager):
            return None
        key = self.keys[at : at + length]
        if self.text[self.tokens[at].start].islower() and (known or not names.is_token(names.ids[key])):
            return None
        is_plural = key in names.plurals or (
            key in names.unchanging and self._are_several(at + length, before)
        )
        return self._settled(Sense("name", names.ids[key], "plural" * is_plural), at, length)

    def _are_several(self, end: int, before: Sequence[Lexeme]) -> bool:
        """Tells "your Sheep" and "Sheep have" from "an enemy Sheep" and "Sheep has"."""
        opener = next((each for each in reversed(before) if not each.may_be(_DESCRIBES)), NO_LEXEME)
        after = self.lexicon.senses.get(self.keys[end : end + 1], {}).get("verb")
        is_one = opener.may_be(_OF_ONE) or self.text[opener.start : opener.end].lower() in ("1", "one")
        is_one = is_one or self.keys[end : end + 1] in (("card",), ("cards",))
        return not (is_one or (after and after.form == "s") or self.keys[end : end + 1] == ("'s",))

    def _settled(self, sense: Sense, at: int, length: int = 1) -> Match:
        start, end = self.tokens[at].start, self.tokens[at + length - 1].end
        word = Word(sense.cls, sense.value, start, end, sense.form)
        return Match((Lexeme({sense.cls: sense}, start, end, word),), length)

    def _longest(self, at: int, most: int, spellings: Container[tuple[str, ...]]) -> int:
        for length in range(min(most, len(self.keys) - at), 0, -1):
            if self.keys[at : at + length] in spellings:
                return length
        return 0

    def _known(self, at: int, before: Sequence[Lexeme]) -> int:
        """How many tokens the longest listed spelling takes that may stand here."""
        lexicon, keys = self.lexicon, self.keys
        if keys[at : at + 2] not in lexicon.first_pairs:
            return int(keys[at : at + 1] in lexicon.senses)
        length = self._longest(at, lexicon.longest[keys[at]], lexicon.senses)
        while length > 1 and not self._may_stand(at, length, before[-1] if before else NO_LEXEME):
            length = self._longest(at, length - 1, lexicon.senses)
        return length

    def _may_stand(self, at: int, length: int, before: Lexeme) -> bool:
        """ "You have" and "attached to" are fixed phrases only after a noun."""
        phrase = Lexeme(self.lexicon.senses[self.keys[at : at + length]], 0, 0)
        if self._helps_a_verb(at, at + length):
            return False
        if phrase.must_be(_HIDES_A_VERB):
            is_self = before.may_be(w.pronoun("self")) and phrase.may_be(w.post("yours"))
            is_held = before.may_be(w.pronoun("anything", "everyone")) and phrase.may_be(
                w.post("it has", "yours", "theirs")
            )
            return is_self or is_held or before.may_be(_ENDS_PHRASE | w.verb("enter"))
        if phrase.may_be(w.prep("immune to")) and before.may_be(w.verb("give")):
            # A designer's keyword is given to someone.
            return "keyword" not in self.lexicon.senses.get(self.keys[at : at + 1], {})
        if phrase.may_be(w.pronoun("each other")):
            return "".join(self.keys[at + length : at + length + 1]) in ("", ".", ",", "]", "and")
        return not (phrase.may_be(w.link("attached to", "blocked by")) and before.may_be(_COPULA))

    def _helps_a_verb(self, at: int, end: int) -> bool:
        """Whether "that has" or "you have" goes on as in "that has been damaged"."""
        last, after = self.keys[end - 1], [key for key in self.keys[end : end + 3] if key != "already"]
        if self.keys[at] == "you":
            return last == "have" and after[:1] == ["played"]
        if self.keys[at] != "that":
            return False
        if last in ("was", "were"):
            return after[:2] == ["dealt", "damage"]
        participles = ("been", "taken") if last == "'s" else ("been", "taken", "not", "attacked")
        return last in ("has", "have", "'s") and bool(after) and after[0] in participles

    def _aside(self, at: int) -> Match | None:
        """ "(Call it X)", "(Troop or Hero)"."""
        match keys := self.keys[at : at + 5]:
            case ("(", "call", "it" | "them" | "that", label, ")") if label in tuple(LABELS.lower()):
                return self._settled(Sense("adverb", "call it", label.upper()), at, 5)
        is_any_unit = keys in _ANY_UNIT and keys[1:2] in self.lexicon.senses
        return self._settled(Sense("post", "any unit"), at, 5) if is_any_unit else None

    def _unlisted(self, at: int) -> Match:
        """A contraction, a mark, a label such as X, or an unknown word."""
        key, start, end, _ = self.tokens[at]
        is_copula = key == "'s" and at and self.keys[at - 1] in ("it", "there", "that", "he", "she")
        if spelt := ("is",) if is_copula else _CONTRACTIONS.get(key):
            return Match(tuple(Lexeme(self.lexicon.senses[(word,)], start, end) for word in spelt), 1)
        if key in _MARKS:
            return self._settled(_MARKS[key], at)
        if len(key) == 1 and self.text[start] in LABELS:
            return self._settled(Sense("label", key.upper()), at)
        return self._settled(Sense("unknown", self.text[start:end]), at)


def scan(
    text: str, start: int, lexicon: Lexicon, names: CardNames | None = None, eager: bool = False
) -> list[Lexeme]:
    """The lexemes of `text[start:]`. A name must be longer than the words that it hides, unless `eager`."""
    scanner = _Scanner(text, start, lexicon, names, eager)
    lexemes: list[Lexeme] = []
    at = 0
    while at < len(scanner.tokens):
        if senses := scanner.lone_word(at):
            lexemes.append(Lexeme(senses, *scanner.tokens[at][1:3]))
            at += 1
            continue
        found, length, replaces = scanner.match(at, lexemes)
        lexemes[len(lexemes) - replaces :] = found
        at += length
    return lexemes
