"""Finding the card that a deck list means."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import listed, quoted
from cardwright.model.card import Card
from cardwright.model.definition import GameDefinition
from cardwright.model.slips import is_a_slip
from cardwright.model.spelling import certain, folded, name_key, nearest, plurals, word_key
from cardwright.sources.garbled import garbled_fault
from cardwright.sources.nodes import Scalar

_MOST_SUGGESTIONS = 200
MARK = re.compile(r"\s*(#|//|[(\[])\s*")
"""What may begin a comment or a set mark after a name, and may also be inside one."""


class CardIndex:
    def __init__(self, definition: GameDefinition, cards: Iterable[Card], unread_texts: Iterable[str] = ()):
        self.definition = definition
        self.cards = (*cards, *definition.built_in_cards)
        self._named: dict[str, list[Card]] = {}
        for card in self.cards:
            self._named.setdefault(name_key(card.name), []).append(card)
        self._unread_texts = [name_key(text) for text in unread_texts]
        self._suggestions_left = _MOST_SUGGESTIONS

    @cached_property
    def _by_id(self) -> dict[str, Card]:
        return {name_key(text): card for card in self.cards for text in (card.id, with_id(card))}

    @cached_property
    def _loose(self) -> dict[str, Card | None]:
        """By id, with no accents or quotes, in the plural, and "Skull" for Skull Gem. None where two fit."""
        loose: dict[str, Card | None] = {}
        for card, *_ in self._named.values():
            name = folded(card.name)
            head, of, tail = name.partition(" of ")
            irregular = re.sub("man$", "men", re.sub("fe?$", "ves", name))
            for form in (name, irregular, *plurals(name), *(p + of + tail for p in plurals(head))):
                key = _loose_key(form)
                loose[key] = card if loose.get(key, card) is card else None
        short = {
            _loose_key(form): card
            for card in self.definition.built_in_cards
            for alias in short_names(card, self.definition)
            for form in (alias, *plurals(alias))
        }
        return short | {_loose_key(text): card for text, card in self._by_id.items()} | loose

    @cached_property
    def _endings(self) -> dict[tuple[str, str], list[str]]:
        """What follows each mark inside a name, by the words before it and the mark."""
        endings: dict[tuple[str, str], list[str]] = {}
        for name in self._named:
            for mark in MARK.finditer(name):
                endings.setdefault((_loose_key(name[: mark.start()]), mark[1]), []).append(name[mark.end() :])
        return endings

    @cached_property
    def has_split_cards(self) -> bool:
        return any(mark == "//" for _, mark in self._endings)

    def find(self, name: str) -> Card | None:
        key = name_key(name)
        if key in self._named:
            return self._named[key][0]
        return self._by_id.get(key) or self._loose.get(_loose_key(name))

    def endings(self, name: str, mark: str) -> Sequence[str]:
        """How the names go on that start with `name` and `mark`: "flow", for "Ebb" and "//"."""
        return self._endings.get((_loose_key(name), mark), ())

    def is_shared(self, card: Card) -> bool:
        return len(self._named[name_key(card.name)]) > 1

    def shared(self, name: Scalar, card: Card) -> Diagnostic | None:
        """A warning if `name`, which found `card`, fits other cards as well."""
        if not self.is_shared(card):
            return None
        by_id = _loose_key(name.text) in (_loose_key(card.id), _loose_key(with_id(card)))
        if by_id and name_key(name.text) not in self._named:
            return None
        twins = self._named[name_key(card.name)]
        message = f"{len(twins)} cards are named {quoted(card.name)}, and this is read as the first of them"
        help = "say which: write " + listed(f'"{with_id(twin)}"' for twin in twins)
        return name.fault("duplicate-name", message, help, "warning")

    def is_misspelt(self, name: str) -> bool:
        """Whether it is one edit from the name of one card."""
        return certain(name, self._names_to_suggest()) is not None

    def unknown(self, name: Scalar) -> Diagnostic | None:
        """None when the card seems to be in a file that couldn't be read, which has its own error."""
        if fault := garbled_fault(name, "unknown-card"):
            return fault
        if any(name_key(name.text) in text for text in self._unread_texts):
            return None
        self._suggestions_left -= 1
        names = self._names_to_suggest()
        sure = certain(name.text, names)
        whole = [f"{name.text} {ending}" for ending in self.definition.types]
        completed = next((card.name for text in whole if (card := self.find(text))), None)
        near = sure or completed or nearest(name.text, names) or _only_longer(name.text, names)
        help = (
            f'did you mean "{near}"?' if near else "check the name; to keep a remark, start the line with #"
        )
        fix = name.fix(0, len(name.text), sure) if sure and is_a_slip(name.text, sure) else None
        return Diagnostic("unknown-card", f"no card is named {quoted(name.text)}", help, name.place, fix=fix)

    def _names_to_suggest(self) -> list[str]:
        return [card.name for card in self.cards] if self._suggestions_left > 0 else []


def short_names(built_in: Card, definition: GameDefinition) -> tuple[str, ...]:
    """A built-in card that is named as its type is goes by that type's other names too."""
    return definition.types[built_in.type].aliases if name_key(built_in.name) == built_in.type else ()


def with_id(card: Card) -> str:
    """What tells a card from others of its name."""
    return f"{card.name} ({card.id})"


def _only_longer(name: str, names: Iterable[str]) -> str | None:
    """The one name that holds these words and more, as "Elder Yeti" holds "Yeti"."""
    words = f" {name_key(name)} "
    holding = [other for other in names if words in f" {name_key(other)} "]
    return holding[0] if len(holding) == 1 else None


def _loose_key(name: str) -> str:
    return word_key.__wrapped__(re.sub("['\"“”„«»]", "", folded(name))).replace("//", "/")
