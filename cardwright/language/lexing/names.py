"""A set's card names, as the scanner matches them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from cardwright.language.lexing.lexicon import plural_of
from cardwright.language.lexing.tokens import plain, tokenize
from cardwright.language.reading import Outline
from cardwright.model.spelling import plurals

Key = tuple[str, ...]

_ODD_ENDINGS = {
    "lf": "lves",
    "arf": "arves",
    "eaf": "eaves",
    "ief": "ieves",
    "ife": "ives",
    "man": "men",
    "mouse": "mice",
    "louse": "lice",
    "oose": "eese",
    "ooth": "eeth",
    "child": "children",
    "ox": "oxen",
    "us": "i",
    "um": "a",
    "va": "vae",
    "ton": "ta",
    "ops": "opes",
    "staff": "staves",
    "ex": "ices",
}
_USUAL_ENDINGS = ("lf", "arf", "eaf", "ief", "ife", "man", "mouse", "child")
_OWN_PLURALS = ("sheep", "fish", "deer", "folk", "spawn", "undead")


def _key(name: str) -> Key:
    return tuple(token.key for token in tokenize(plain(name)))


def _split(name: str) -> tuple[str, str]:
    """Up to the end of the noun, and the rest: "Wall" and " of Ice"."""
    rest = re.search(r" (of|from|in|with) .*", name, re.IGNORECASE)
    return (name[: rest.start()], rest[0]) if rest else (name, "")


def plurals_of_name(name: str) -> Iterator[str]:
    noun, rest = _split(name.lower())
    odd = (noun.removesuffix(end) + new for end, new in _ODD_ENDINGS.items() if noun.endswith(end))
    return (form + rest for form in (*plurals(noun), *odd))


def plural_name(name: str) -> str:
    noun, rest = _split(name)
    if noun.lower().endswith(_OWN_PLURALS):
        return name
    if end := next(filter(noun.lower().endswith, _USUAL_ENDINGS), None):
        return noun[: len(noun) - len(end) + 1] + _ODD_ENDINGS[end][1:] + rest
    return plural_of(noun) + rest


@dataclass(slots=True)
class CardNames:
    ids: dict[Key, str] = field(default_factory=dict)
    printed: dict[str, str] = field(default_factory=dict)
    longest: dict[str, int] = field(default_factory=dict)
    plurals: set[Key] = field(default_factory=set)
    unchanging: set[Key] = field(default_factory=set)
    """Those that are their own plurals."""
    outlines: Mapping[str, Outline] = field(default_factory=dict)
    """By id."""
    tokens: "CardNames | None" = None
    """The names of the tokens alone, if there are any."""

    @classmethod
    def of(
        cls,
        ids_by_name: Mapping[str, str],
        outlines: Mapping[str, Outline] | None = None,
        any_is_made: bool = False,
    ) -> "CardNames":
        """With `any_is_made`, text can make several of any card, as it can of a token."""
        names = cls(outlines=outlines or {})
        if tokens := {name: card_id for name, card_id in ids_by_name.items() if names.is_token(card_id)}:
            names.tokens = cls(outlines={card_id: names.outlines[card_id] for card_id in tokens.values()})
            names.tokens._add(tokens)
        names._add(ids_by_name, any_is_made)
        return names

    def _add(self, ids_by_name: Mapping[str, str], any_is_made: bool = False) -> None:
        """A token's name also has a plural, and may be followed by "token"."""
        for name, card_id in ids_by_name.items():
            if key := _key(name):
                self.ids[key], self.printed[card_id] = card_id, name
        for card_id in self.printed if any_is_made else filter(self.is_token, self.printed):
            name = self.printed[card_id]
            if plural_name(name) == name:
                self.unchanging.add(_key(name))
            self.ids.setdefault(_key(f"{name} token"), card_id)
            for key in map(_key, (*plurals_of_name(name), f"{name} tokens")):
                if key not in self.ids:
                    self.ids[key] = card_id
                    self.plurals.add(key)
        for key in self.ids:
            self.longest[key[0]] = max(self.longest.get(key[0], 0), len(key))

    def is_token(self, card_id: str) -> bool:
        return card_id in self.outlines and self.outlines[card_id].is_token

    def token_spelt(self, words: str) -> str | None:
        """The id of the token that some words name, whatever else they mean."""
        card_id = self.spelt(words) or ""
        return card_id if self.is_token(card_id) else None

    def spelt(self, words: str) -> str | None:
        return self.ids.get(_key(words))
