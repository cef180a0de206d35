"""Finds the abilities of a line: "Guard. On death: Draw a card" has two."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cardwright.language.games.duel import granting, letters, marks, remarks
from cardwright.language.lexing import words as w
from cardwright.language.lexing.keywords import numbered, without_reminders
from cardwright.language.lexing.lexemes import NO_LEXEME, Lexeme
from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.scanner import scan
from cardwright.language.lexing.tokens import plain
from cardwright.language.lexing.words import Span
from cardwright.language.problems import Unreadable
from cardwright.model.vocabulary import Keyword

_FULL_STOP, _COLON = w.term("stop", "."), w.term("colon")
_BETWEEN_KEYWORDS = w.term("stop") | w.conj(",", "and")
_TRIGGER = w.sub("when", "whenever", "first time") | w.prep("at")
_POINTS_BACK = w.pronoun("it", "them", "he", "that much") | w.det(
    "its", "their", "that", "these", "that much"
)
_IT = w.pronoun("it", "them") | w.det("its", "their")
_THINGS = w.noun("minion", "hero", "unit", "card", "ally", "enemy", "weapon", "visitation", "relic", "player")
_THINGS |= w.noun("opponent") | w.TAG | w.pronoun("self", "this")
_STATIVE = w.verb("have", "cost") | w.aux("can", "can't") | w.sub("while")
_STATIVE_OPENER = w.aux("can", "can't") | w.sub("while")
_TIMED = w.noun("turn") | w.adjective("next") | w.adverb("this game", "permanently", "instead")
_MORE = w.adjective("more", "extra")
_CONTINUES = w.sub("if", "unless") | w.conj() | w.adverb("otherwise", "if so") | w.pronoun("you")
_IF_YOU_LOSE_THIS = (
    w.sub("if"),
    w.pronoun("you"),
    w.verb("discard", "draw"),
    w.det("this") | w.pronoun("this"),
)


class _Line(NamedTuple):
    text: str
    lexemes: Sequence[Lexeme]
    lexicon: Lexicon

    def at(self, place: int) -> Lexeme:
        return self.lexemes[place] if place < len(self.lexemes) else NO_LEXEME

    def keyword(self, place: int) -> tuple[Keyword | None, int]:
        """The keyword that starts here, and the place after it and its number."""
        sense = self.at(place).senses.get("keyword")
        keyword = self.lexicon.keywords.get(sense.value) if sense else None
        length = numbered(keyword, self.lexemes[place + 1 :], self.text)[1] if keyword else 0
        return keyword, place + 1 + length

    def labels(self, place: int) -> list[tuple[Keyword, Span]]:
        """Those before a colon: one, or the two of "When played and On death:"."""
        keyword, end = self.keyword(place)
        if not (keyword and keyword.is_label):
            return []
        own = keyword, Span(self.at(place).start, self.at(end - 1).end)
        if self.at(end).may_be(_COLON):
            return [own]
        others = self.labels(end + 1) if self.at(end).may_be(w.conj("and", ",", "or")) else []
        return [own, *others] if others and keyword.when and others[0][0].when else []

    def is_prefix(self, place: int) -> bool:
        is_pay = self.text[self.at(place).start : self.at(place).end].lower() == "pay"
        is_priced = is_pay and self.at(place + 1).may_be(w.NUMBER)
        return is_priced and any(self.at(place + n).may_be(_COLON) for n in (2, 3))

    def printed_keywords(self, place: int) -> list[tuple[int, int]]:
        """The places of the keywords that stand alone from here on, if any do."""
        keyword, end = self.keyword(place)
        if not (keyword and keyword.has):
            return []
        after = end + self.at(end).may_be(_BETWEEN_KEYWORDS)
        after += self.at(end).may_be(w.conj(",")) and self.at(after).may_be(w.conj("and"))
        following = self.at(after)
        if following is NO_LEXEME or self.at(end).may_be(w.term("stop")) or self.starts_one(after):
            return [(place, end)]
        if self.keyword(after)[0]:
            later = self.printed_keywords(after)
            return [(place, end), *later] if later else []
        is_sentence = self.text[following.start].isupper() and not following.may_be(_THINGS | w.sub("while"))
        return [(place, end)] if is_sentence and not self.at(end).may_be(w.conj("and")) else []

    def starts_one(self, place: int) -> bool:
        return bool(self.labels(place)) or self.is_prefix(place)

    def sentence(self, place: int) -> Sequence[Lexeme]:
        end = next((n for n in range(place, len(self.lexemes)) if self.at(n).may_be(_FULL_STOP)), None)
        return self.lexemes[place:end]

    def leans_back(self, place: int) -> bool:
        """Whether a sentence speaks of something that it has not named itself."""
        sentence = self.sentence(place)
        is_labelled = bool(self.labels(place))
        if self.at(place).may_be(w.LABEL):
            return True
        if is_labelled and any(
            a.may_be(w.verb("deal")) and b.may_be(_MORE) for a, b in zip(sentence, sentence[2:], strict=False)
        ):
            return True
        if any(lexeme.may_be(w.adverb("instead")) for lexeme in sentence):
            return not any(lexeme.may_be(w.aux("would")) for lexeme in sentence)
        for lexeme in sentence:
            if lexeme.may_be(_POINTS_BACK) or lexeme.senses.get("verb") == ("verb", "choose", "past"):
                return True
            if lexeme.may_be(_THINGS):
                break
        return False

    def opens_another(self, place: int) -> bool:
        """Whether the sentence that starts here is an ability of its own."""
        first, sentence = self.at(place), self.sentence(place)
        if (labels := self.labels(place)) and not labels[0][0].when:
            return not self.leans_back(place)
        keyword = self.keyword(place)[0]
        if self.starts_one(place) or self.printed_keywords(place) or (keyword and keyword.when):
            return True
        is_deed = len(sentence) > 3 and all(map(Lexeme.may_be, sentence, _IF_YOU_LOSE_THIS))
        if is_deed and sentence[2].senses["verb"].form != "past":
            return True
        if self.leans_back(place) or first.may_be(_CONTINUES):
            return False
        if first.may_be(_TRIGGER):
            # "Whenever a unit dies this turn" is set up by the ability before it.
            pairs = zip(sentence, sentence[1:], strict=False)
            opening = next((n for n, each in enumerate(sentence) if each.may_be(w.conj(","))), len(sentence))
            times = (
                a.may_be(w.det("this") | w.adjective("next")) and b.may_be(w.noun("turn")) for a, b in pairs
            )
            return not any(is_time for _, is_time in zip(range(opening), times, strict=False))
        verb = next((each for each in sentence if each.must_be(w.verb()) or each.may_be(_STATIVE)), NO_LEXEME)
        is_order = first is not verb and first.may_be(w.verb())
        is_habit = any(each.may_be(w.det("each")) or each.may_be(w.prep("for each")) for each in sentence)
        is_timed = any(each.may_be(_TIMED) for each in sentence) and not is_habit
        is_had = any(each.may_be(w.verb("get")) for each in sentence) and any(
            a.may_be(w.conj("and")) and b.may_be(w.verb("have")) for a, b in pairwise(sentence)
        )
        return (verb.may_be(_STATIVE) or is_had) and not (is_order or is_timed)


def _spans(line: _Line) -> list[tuple[int, int]]:
    """Of each ability, the places of its first lexeme and of the one after its last."""
    found: list[tuple[int, int]] = []
    at, size = 0, len(line.lexemes)
    while at < size:
        if keywords := line.printed_keywords(at):
            found += keywords
            at = keywords[-1][1]
            while line.at(at).may_be(_BETWEEN_KEYWORDS):
                at += 1
            continue
        start, is_state = at, line.opens_another(at) and not _is_triggered(line, at)
        at += 1
        while at < size and not _ends_before(line, at, is_state):
            at += 1
        found.append((start, at))
    return found


def _is_triggered(line: _Line, at: int) -> bool:
    return bool(line.starts_one(at) or line.keyword(at)[0] or line.at(at).may_be(_TRIGGER))


def _ends_before(line: _Line, at: int, is_state: bool) -> bool:
    before = line.at(at - 1)
    is_quoted = before.may_be(w.QUOTATION) and line.text[line.at(at).start].isupper()
    if before.may_be(_FULL_STOP) or is_quoted:
        return line.opens_another(at) or (is_state and not line.leans_back(at))
    # A label needs no full stop before it.
    is_inner = before.may_be(_COLON | w.conj() | w.classes("verb", "link", "prep", "det", "bracket"))
    return not is_inner and (line.starts_one(at) or _is_capital_opener(line, at)) and line.opens_another(at)


def _is_capital_opener(line: _Line, at: int) -> bool:
    """In "Draw a card At the end of your turn", a full stop has been lost with a line break."""
    before, first = line.at(at - 1), line.at(at)
    written = line.text[first.start : first.end]
    is_marked = written[:1].isupper()
    has_capitals_throughout = all(word[0].isupper() for word in line.text.split() if word[0].isalpha())
    is_apart = line.text[before.end : first.start].isspace()
    return is_marked and is_apart and not has_capitals_throughout and first.may_be(_TRIGGER | _STATIVE_OPENER)


def _check_stands_alone(line: _Line, first: int, last: int) -> None:
    """Refuses what would be misread by itself: each ability of a line is."""
    if line.at(first).may_be(w.adverb("permanently")) and line.keyword(first + 1)[0]:
        message = "a keyword works as it is defined, and can't be made permanent"
        where = Span(line.at(first).start, line.at(last - 1).end)
        raise Unreadable(where, message, "write the keyword alone, or write out what never ends")
    labels, earlier = line.labels(first), line.lexemes[:first]
    names_another = any(
        each.may_be(w.det("a", "another"))
        and any(later.may_be(_THINGS) for later in earlier[at + 1 : at + 4])
        for at, each in enumerate(earlier)
    )
    if not (labels and labels[0][0].when and names_another):
        return
    word = next((each for each in line.lexemes[first:last] if each.may_be(_IT | _THINGS | w.QUOTATION)), None)
    has_made = any(
        each.may_be(w.det("a") | w.NUMBER | w.PAIR | w.NAME)
        for each in line.lexemes[first:last]
        if word and each.start < word.start
    )
    if word and word.may_be(_IT) and not has_made:
        message = "this could mean this card, or the one that an earlier ability named"
        help = 'write "this card": one ability can\'t refer to the target of another'
        raise Unreadable(Span(word.start, word.end), message, help, "unclear-pronoun")


def following_effects(lexemes: Sequence[Lexeme], text: str, lexicon: Lexicon) -> list[Lexeme]:
    return granting.following(lexemes, text, lambda body: _spans(_Line(text, body, lexicon)))


def _alone(text: str, *kept: Span) -> str:
    out = [" "] * len(text)
    for start, end in kept:
        out[start:end] = text[start:end]
    return "".join(out)


def abilities_in(text: str, lexicon: Lexicon) -> Sequence[str]:
    bare = without_reminders(plain(text), lexicon)
    try:
        lexemes = scan(bare, 0, lexicon)
        for read in (
            marks.quotations,
            letters.signed,
            marks.bare_numbers,
            remarks.on_effects,
            following_effects,
        ):
            lexemes = read(lexemes, bare, lexicon)
    except Unreadable:
        return (text,)
    line, found = _Line(bare, lexemes, lexicon), []
    spans = _spans(line)
    for first, last in spans:
        _check_stands_alone(line, first, last)
        start, end = lexemes[first].start, lexemes[last - 1].end
        if len(labels := line.labels(first)) > 1:
            found += [_alone(text, own, Span(labels[-1][1].end, end)) for _, own in labels]
        else:
            # A reminder in brackets stays with the words before it.
            after = line.at(last).start if last < len(lexemes) else len(text)
            found.append(_alone(text, Span(start, after if "(" in text[end:after] else end)))
    return found or (text,)
