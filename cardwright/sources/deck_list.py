"""Deck lists as people type and paste them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from cardwright.diagnostics import Diagnostic, DiagnosticError, Place
from cardwright.diagnostics.wording import quoted
from cardwright.model.card import Card
from cardwright.model.rulebook import format_named
from cardwright.model.spelling import name_key, nearest, word_key
from cardwright.sources import deck_remarks as remarks
from cardwright.sources import limits
from cardwright.sources.card_index import CardIndex
from cardwright.sources.deck_headings import Heading, Section, headings, sideboard
from cardwright.sources.keys import Spellings
from cardwright.sources.nodes import Scalar
from cardwright.sources.values import whole_number

_LONGEST_LINE = 1000
_LONGEST_HEADING = 100
_COUNT = r"(?P<count>[-−+]?[0-9]+(?:\.[0-9]+)?)"
_FORMS = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_COUNT}\s*[x×*]\s+(?P<name>.+)",
        rf"[x×]\s?{_COUNT}\s+(?P<name>.+)",
        rf"{_COUNT}(?:\s*[,;]\s*|\s+-\s+|\s+)(?P<name>.+)",
        rf"(?P<name>.+)\s[x×]\s?{_COUNT}",
        rf"(?P<name>.+)\([x×]?{_COUNT}[x×]?\)",
        rf"(?P<name>.+)(?:\t|[,;:]\s*){_COUNT}",
        rf"{_COUNT}[x×](?P<name>.+)",
    )
)
_BULLET = re.compile(r"(?:[*•·◦▪‣–—+]|-(?![0-9]))(?![0-9]+\s*$)\s*")
_LABEL_END = re.compile(r":|\s[-–—]\s")
_COMMENT = re.compile(r"\s(?:#|//)")
_SET_MARK = re.compile(r"\s(?:\([A-Za-z][\w-]{1,7}\)|\([0-9]+[A-Za-z]\w*\)|\[[\w-]{2,8}\])(?:\s+[\w-]+)?$")
_FORMAT = re.compile(r"[*_]*format[*_]*\s*:[*_]*(?P<name>.*?)(?:\s(?:#|//).*)?", re.IGNORECASE)
_HEADING = re.compile(r"(?P<name>[^:(\d]+)[\s:(\-]*(?:[0-9]+(?:\s*(?a:[a-z]+))?\)?)?\s*:?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class DeckLine:
    card: Card
    count: int
    place: Place
    zone: str


@dataclass(slots=True)
class DeckList:
    """What a deck file says, before it is judged."""

    name: str
    file: str
    lines: list[DeckLine] = field(default_factory=list)
    problems: list[Diagnostic] = field(default_factory=list)
    unread: int = 0
    """How many cards the lines that weren't understood may stand for."""
    unknown: list[tuple[str, int]] = field(default_factory=list)
    """The names that are no card's, with their counts."""
    format: str | None = None
    format_faults: list[Diagnostic] = field(default_factory=list)
    """Those of `problems` that are about the format which it names."""
    is_readable: bool = True


def add_line(
    deck: DeckList, index: CardIndex, name: Scalar, count: Scalar | None, card: Card | None, zone: str | None
) -> None:
    """Record so many copies of `card`, or why that can't be done. `zone` is that of its heading."""
    try:
        number = _count(count) if count is not None else 1
    except DiagnosticError as error:
        deck.problems += [replace(d, card=card.name if card else None) for d in error.diagnostics]
        deck.unread += limits.DECK_COUNT
        return
    if card is not None:
        zones = index.definition.zones_of(card.type)
        deck.lines.append(DeckLine(card, number, name.place, zone if zone in zones else zones[0]))
        deck.problems += filter(None, [index.shared(name, card)])
        if zone not in (None, *zones) and zone == sideboard(index.definition) and card.type:
            deck.problems.append(remarks.not_for_sideboard(name, card, index.definition))
        return
    deck.unread += number
    deck.unknown.append((name.text, number))
    if fault := index.unknown(name):
        deck.problems.append(fault)


def set_format(deck: DeckList, index: CardIndex, name: Scalar) -> None:
    formats = index.definition.formats
    key = format_named(index.definition, name.text)
    if key is None:
        message = f"{quoted(name.text)} is not a format of this game"
        none = "" if formats else "it has none: remove the line, or add `formats` to cardwright.yaml"
        fault = Spellings(list(formats)).unknown(name, "bad-deck-line", message, none)
    elif deck.format not in (None, key):
        help = 'keep one; "cardwright deck --legal-in" asks about any other'
        fault = name.fault("bad-deck-line", "this deck names a format already", help)
    else:
        deck.format = key
        return
    deck.problems.append(fault)
    deck.format_faults.append(fault)


def _count(count: Scalar) -> int:
    number = whole_number(count.text.strip())
    if number is None or number < 1:
        message = f"a count must be a whole number, 1 or more, and this is {quoted(count.text)}"
        raise DiagnosticError(count.fault("bad-deck-line", message, "change the count, or remove the line"))
    if number > limits.DECK_COUNT:
        message = f"this count is over {limits.DECK_COUNT:,}"
        raise DiagnosticError(count.fault("too-large", message, "use a smaller count"))
    return number


_Reading = tuple[Scalar, Scalar | None, Heading]
"""A way to take a line: its name, its count, and the heading that it is under."""


class LineReader:
    def __init__(self, deck: DeckList, index: CardIndex, under: Heading | None = None) -> None:
        self.deck = deck
        self.index = index
        self.headings = headings(index.definition)
        self.section = Section(under or Heading())

    def read(self, lines: Iterable[Scalar]) -> None:
        entries, main = list(self._entries(lines)), self.index.definition.main_zone
        for number, (comments, line) in enumerate(entries):
            for comment in comments:
                self.section.enter_by_comment(comment)
            if len(line.text) > _LONGEST_LINE:
                self._refuse(line, "this line is too long to be a card", "put each card on a line of its own")
                continue
            reading, card = self._resolve(line)
            heading = self._heading(line)
            following = [line for _, line in entries[number + 1 : number + 2]]
            # "SB: 2 Asp" has a heading's shape, as "Deck: 32 cards" has.
            is_labelled = _LABEL_END.search(line.text[: reading[0].offset - line.offset]) is not None
            if card is not None:
                heading = (
                    heading if heading and not is_labelled and self._heads(card, line, following) else None
                )
            elif heading and is_labelled and self._may_be_a_card(reading[0].text):
                heading = None
            if heading:
                self.section.enter(heading)
            elif card is None and (found := _FORMAT.fullmatch(line.text)):
                set_format(self.deck, self.index, line.part(*found.span("name")) if found["name"] else line)
            elif card is None and (not any(c.isalpha() for c in reading[0].text) or line.text.endswith(":")):
                help = 'write a count and a name, as in "2 Name"; to keep a remark, start the line with #'
                self._refuse(
                    line, f"{quoted(line.text)} is not a card, nor a heading of this game's decks", help
                )
            else:
                self._add(line, reading, card)
                self.section.note_card(any(last.zone == main for last in self.deck.lines[-1:]))

    def _entries(self, lines: Iterable[Scalar]) -> Iterator[tuple[list[Heading], Scalar]]:
        """The lines that are neither blank nor comments, each with the comments above that are headings."""
        aside, comments = None, list[Heading]()
        for line in (line for raw in lines if (line := raw.stripped()).text):
            if not self._is_comment(line):
                self.deck.problems += [remarks.lost_heading(aside)] if aside else []
                yield comments, line
                aside, comments = None, []
                continue
            heading = self._heading(line.part(len(line.text) - len(line.text.lstrip("#/")), len(line.text)))
            comments += [heading] if heading else []
            is_sideboard = heading and heading.zone and heading.zone == sideboard(self.index.definition)
            if remarks.sets_aside(line) and not is_sideboard:
                aside = line
            elif heading:
                aside = None

    def _add(self, line: Scalar, reading: _Reading, card: Card | None) -> None:
        """What follows the name is dropped only if it can't be the rest of a longer name."""
        name, count, under = reading
        rest = line.part(name.offset - line.offset + len(name.text), len(line.text))
        if card is not None:
            doubt = remarks.doubt(name.text, rest.text, self.index)
            is_longer = doubt == "is a name"
            self.deck.problems += [remarks.cut_name(name, rest)] if doubt == "may be a name" else []
        else:
            is_longer = remarks.looks_like_a_name(rest.text) and not self.index.is_misspelt(name.text)
        if is_longer and (ending := remarks.ending_of(rest.text)):
            end = rest.offset - line.offset + rest.text.index(ending[1]) + len(ending[1])
            name, card = line.part(name.offset - line.offset, end), None
        add_line(self.deck, self.index, name, count, card, under.zone)

    def _is_comment(self, line: Scalar) -> bool:
        """A card may be called "#1 Fan", but a card's name after a comment mark is still a comment."""
        if not line.text.startswith(("#", "//")):
            return False
        if not line.text[1:2].isalnum() or len(line.text) >= _LONGEST_LINE:
            return True
        (name, _, _), card = self._resolve(line)
        return card is None and not nearest(name.text[1:], self.index.endings("", "#"))

    def _refuse(self, line: Scalar, message: str, help: str) -> None:
        self.deck.problems.append(line.fault("bad-deck-line", message, help))
        self.deck.unread += not line.text.endswith(":")

    def _heading(self, line: Scalar) -> Heading | None:
        text = " ".join(_COMMENT.split(line.text)[0].strip("*_=-[] \t").split())
        if len(text) > _LONGEST_HEADING:
            return None
        if (whole := word_key(text.removesuffix(":"))) in self.headings:
            return self.headings[whole]
        found = _HEADING.fullmatch(text)
        return self.headings.get(word_key(found["name"].strip("*_] \t"))) if found else None

    def _may_be_a_card(self, word: str) -> bool:
        """Whether the word after a heading's count is a slip for a card's name."""
        if word_key(word) in ("card", "total", *self.headings):
            return False
        return nearest(word, (card.name for card in self.index.cards)) is not None

    def _heads(self, card: Card, line: Scalar, following: list[Scalar]) -> bool:
        """ "Skull Gems (10)" is ten cards, unless it is the heading of a line that gives them."""
        if name_key(line.text) == name_key(card.name) or not following:
            return False
        below = self._resolve(following[0])[1] if len(following[0].text) <= _LONGEST_LINE else None
        is_plural = not name_key(line.text).startswith(name_key(card.name) + " ")
        return below is not None and below.type == card.type and is_plural

    def _resolve(self, line: Scalar) -> tuple[_Reading, Card | None]:
        """The first way to take the line that names a card; else the likeliest way."""
        likeliest: _Reading = (line, None, self.section.under)
        cuts = [found.start() for found in _COMMENT.finditer(line.text)][:5]
        if line.text.endswith('"'):  # a mark inside quotes is part of the name
            cuts = [cut for cut in cuts if line.text.count('"', 0, cut) % 2 == 0]
        for end in (len(line.text), *reversed(cuts)):
            counted = False
            for name, count, under in self._readings(line.part(0, end)):
                for bare in _bare_names(name):
                    endings = ("", *(f" {kind}" for kind in under.types if len(under.types) == 1))
                    if card := next(filter(None, (self.index.find(bare.text + e) for e in endings)), None):
                        return (bare, count, under), card
                if not counted:
                    likeliest, counted = (bare, count, under), count is not None
        return likeliest, None

    def _readings(self, line: Scalar) -> Iterator[_Reading]:
        starts = [(line, self.section.under)]
        if bullet := _BULLET.match(line.text):
            starts.append((line.part(bullet.end(), len(line.text)), self.section.under))
        rest = starts[-1][0]
        if end := _LABEL_END.search(rest.text):
            under = self.headings.get(word_key(rest.text[: end.start()].strip("*_ ")))
            if under is not None and rest.text[end.end() :].strip():
                starts.append((rest.part(end.end(), len(rest.text)), under))
        yield from ((text, None, under) for text, under in starts)
        for text, under in reversed(starts):
            for form in _FORMS:
                if found := form.fullmatch(text.text):
                    yield text.part(*found.span("name")), text.part(*found.span("count")), under


def _bare_names(name: Scalar) -> Iterator[Scalar]:
    """The name as written, then without quotes round it or a set mark after it."""
    yield name
    if len(name.text) > 2 and name.text[0] == name.text[-1] == '"':
        yield name.part(1, len(name.text) - 1)
    elif mark := _SET_MARK.search(name.text):
        yield name.part(0, mark.start())
