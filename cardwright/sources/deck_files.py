"""A deck file of any kind: a text list, YAML, or Cockatrice's `.cod`."""

from pathlib import PurePosixPath
from xml.parsers import expat

from cardwright.diagnostics import DiagnosticError
from cardwright.model.spelling import word_key
from cardwright.sources import limits
from cardwright.sources.card_index import CardIndex
from cardwright.sources.deck_headings import Heading, headings, sideboard
from cardwright.sources.deck_list import DeckList, LineReader, add_line, set_format
from cardwright.sources.keys import Spellings, free_pairs, match_keys
from cardwright.sources.nodes import Map, Node, Scalar, Seq
from cardwright.sources.text import SourceText, nfc
from cardwright.sources.values import read_scalar, read_words
from cardwright.sources.yaml_file import cut_short, read_yaml

_KEYS = Spellings({"name": ["title"], "format": [], "cards": [], "notes": ["description"], "$schema": []})


def read_deck(source: SourceText, index: CardIndex) -> DeckList:
    """Raises only if the file as a whole can't be read."""
    path = PurePosixPath(source.file)
    deck = DeckList(nfc(path.stem.encode("utf-8", "surrogateescape").decode("utf-8", "replace")), source.file)
    if path.suffix.lower() in (".yaml", ".yml"):
        _read_yaml(source, deck, index)
    elif path.suffix.lower() == ".cod":
        _Cockatrice(source, deck, index).read()
    else:
        LineReader(deck, index).read(source.lines())
    return deck


def _read_yaml(source: SourceText, deck: DeckList, index: CardIndex) -> None:
    documents = [document for document in read_yaml(source, deck.problems) if not document.empty]
    if len(documents) != 1 or not isinstance(documents[0], Map):
        help = 'write "name:" and "cards:", with a "Card Name: count" line for each card; one deck to a file'
        at = documents[-1].start if documents else 0
        raise source.error("bad-file", "this is not one YAML deck", help, at)
    known, unknown = match_keys(documents[0], _KEYS, deck.problems)
    sections = headings(index.definition)
    if "name" in known and not (name := known["name"][1]).empty:
        deck.name = read_words(name, "the deck's name")
        deck.problems += filter(None, [cut_short(name)] if isinstance(name, Scalar) else [])
    if "format" in known and not known["format"][1].empty:
        set_format(deck, index, read_scalar(known["format"][1], "the deck's format"))
    for key, value in sorted([*unknown, *filter(None, [known.get("cards")])], key=lambda pair: pair[0].start):
        if word_key(key.text) in sections:
            _read_section(value, sections[word_key(key.text)], deck, index)
        else:
            message = f'"{key.text[:60]}" is not a key of a deck'
            deck.problems.append(_KEYS.unknown(key, "unknown-field", message, 'list cards under "cards:"'))
            deck.unread += limits.DECK_COUNT


def _read_section(node: Node, under: Heading, deck: DeckList, index: CardIndex) -> None:
    if isinstance(node, Seq):
        for item in node.items:
            _read_section(item, under, deck, index)
    elif isinstance(node, Map):
        for name, count in free_pairs(node, deck.problems):
            if not isinstance(count, Scalar) or count.empty:
                deck.problems.append(name.fault("bad-deck-line", "this card has no count", 'write "Name: 2"'))
                deck.unread += limits.DECK_COUNT
                continue
            longer = (index.find(f"{name.text} {kind}") for kind in under.types[:1])
            add_line(deck, index, name, count, index.find(name.text) or next(longer, None), under.zone)
    elif isinstance(node, Scalar) and not node.empty:
        reader = LineReader(deck, index, under)
        start = 0
        lines = []
        for line in node.text.split("\n"):
            lines.append(node.part(start, start + len(line)))
            start += len(line) + 1
        reader.read(lines)


class _Cockatrice:
    """`side` is the sideboard for the types that it takes, and other cards go by type. Tokens are skipped."""

    def __init__(self, source: SourceText, deck: DeckList, index: CardIndex) -> None:
        self.source, self.deck, self.index = source, deck, index
        self.open: list[str] = []
        self.zone = ""
        self.name: list[str] = []
        self.parser = expat.ParserCreate("utf-8")
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = lambda _: self.open.pop()
        self.parser.CharacterDataHandler = self._text
        self.parser.EntityDeclHandler = self._entity

    def read(self) -> None:
        try:
            self.parser.Parse(self.source.text.encode("utf-8"), True)
        except expat.ExpatError as error:
            message = f"this is not valid XML: {expat.ErrorString(error.code)}"
            raise self._error(message) from None
        self.deck.name = "".join(self.name).strip() or self.deck.name

    def _offset(self) -> int:
        return self.source.offset(self.parser.CurrentLineNumber, self.parser.CurrentColumnNumber + 1)

    def _error(self, message: str) -> DiagnosticError:
        return self.source.error("bad-file", message, "save the deck again from Cockatrice", self._offset())

    def _entity(self, *_: object) -> None:
        raise self._error("a deck file may not declare XML entities")

    def _text(self, text: str) -> None:
        if self.open[1:] == ["deckname"]:
            self.name.append(text)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self.open and tag != "cockatrice_deck":
            raise self._error("this is not a Cockatrice deck")
        if len(self.open) >= limits.NESTING:
            raise self._error(f"elements are nested more than {limits.NESTING} deep")
        self.open.append(tag)
        if tag == "zone":
            self.zone = attributes.get("name", "")
        elif tag == "card" and self.zone != "tokens":
            name = self._value(attributes.get("name", ""), "name")
            count = self._value(attributes["number"], "number") if "number" in attributes else None
            card, definition = self.index.find(name.text), self.index.definition
            named = sideboard(definition) if self.zone == "side" else definition.main_zone
            zone = named if card and named in definition.zones_of(card.type) else None
            add_line(self.deck, self.index, name, count, card, zone)

    def _value(self, text: str, attribute: str) -> Scalar:
        """Located at the attribute if it is written there as it reads, and else at its element."""
        element = self._offset()
        at = self.source.text.find(f'{attribute}="{text}"', element, element + 2000)
        start = at + len(attribute) + 2
        if at < 0 or not text or "<" in self.source.text[element + 1 : at]:
            return Scalar(self.source, element, element + len("<card"), nfc(text) or "(no name)", "xml")
        return Scalar(self.source, start, start + len(text), nfc(text), "xml")
