"""What the gallery's search knows of each card, and the fields that it can be asked about."""

import re
from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, get_args

from cardwright.model.card import Card
from cardwright.model.definition import Field
from cardwright.model.vocabulary import Status, Term
from cardwright.publish.edition import Edition
from cardwright.publish.face.wording import one_line, tidy
from cardwright.publish.meaning import SYNONYMS, Aspect, meaning_of, spell_costs

_ROLE_KEYWORDS = {"color": ["c", "color", "colour"], "rarity": ["r", "rarity"], "group": ["k", "group"]}
_ASPECT_KEYWORDS = {"inflicts": ["inflict", "gives"], "immune": ["immunity"], "trigger": ["triggers", "when"]}

Record = dict[str, list[str]]


@dataclass(slots=True)
class SearchField:
    key: str
    """Where a record holds it. A game's own fields have a leading dot if they would clash with ours."""
    label: str
    kind: Literal["text", "number", "choice"]
    keywords: list[str]
    values: list[str] = field(default_factory=list)
    synonyms: dict[str, str] = field(default_factory=dict)
    several: bool = False

    def query(self, value: str) -> str:
        """The search for cards with this value."""
        words = one_line(value).replace('"', "")
        return f"{self.keywords[0]}:" + (words if re.fullmatch(r"[\w'-]+", words) else f'"{words}"')


def _synonyms(terms: tuple[Term, ...]) -> dict[str, str]:
    return {
        form: term.name
        for term in terms
        for form in (*term.forms, *(term.adjectives if isinstance(term, Status) else ()))
    }


class SearchIndex:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._wording = edition.designer.wording
        definition, vocabulary = edition.definition, edition.definition.vocabulary
        named = (*vocabulary.statuses, *vocabulary.counters, *vocabulary.materials)
        self._printed = {term.key: term.name for term in named} | {"ap": "AP"}
        types = [kind.label for kind in definition.types.values()]
        ours = [
            SearchField("name", "Name", "text", ["name", "n"]),
            SearchField(
                "kinds", "Type or tag", "choice", ["t", "type"], types, _synonyms(vocabulary.tags), True
            ),
            SearchField("type", "Type", "choice", ["type"], list(types)),
            SearchField("tags", "Tag", "choice", ["tag", "tags"], [], _synonyms(vocabulary.tags), True),
            SearchField("text", "Text", "text", ["o", "text", "oracle"]),
        ]
        later = [
            SearchField("flavor", "Flavor", "text", ["ft", "flavor", "flavour"]),
            SearchField("artist", "Artist", "text", ["a", "artist"]),
            SearchField("cost", "Spell cost", "number", ["cost", "spell"]),
            SearchField("deck", "Deck", "text", ["deck"]),
            SearchField("is", "Is", "choice", ["is"], several=True),
        ]
        meanings = [self._aspect_field(aspect, named) for aspect in get_args(Aspect)]
        taken = {each.key for each in ours + later + meanings}
        self.own = {
            key: self._own_field(f".{key}" if key in taken else key, key, shown)
            for key, shown in definition.fields.items()
            if shown.role != "hidden"
        }
        """The game's own fields, by their keys in the definition."""
        # The first field to claim a keyword has it.
        self.fields = {
            f.key: f for f in (*ours, *(meanings if definition.engine else ()), *self.own.values(), *later)
        }
        self._decks: dict[str, list[str]] = {}
        for deck in edition.decks:
            for card_id in deck.deck.counts:
                self._decks.setdefault(card_id, []).append(deck.deck.name)
        self.records = {card_id: self._record(card) for card_id, card in edition.by_id.items()}
        for key, each in self.fields.items():
            if each.kind == "choice":
                each.values = list(dict.fromkeys([*each.values, *sorted(self.counts(key))]))

    def _aspect_field(self, aspect: Aspect, named: tuple[Term, ...]) -> SearchField:
        keywords = [aspect, *_ASPECT_KEYWORDS.get(aspect, ())]
        values = [] if aspect in ("trigger", "does") else [term.name for term in named]
        synonyms = SYNONYMS.get(aspect) or _synonyms(named)
        return SearchField(aspect, aspect.title(), "choice", keywords, values, synonyms, True)

    def _own_field(self, record_key: str, key: str, shown: Field) -> SearchField:
        definition = self._edition.definition
        is_first = next(iter(definition.with_role(shown.role))) == key
        short = _ROLE_KEYWORDS.get(shown.role, []) if is_first else []
        names = [
            re.sub(r"\W+", "_", name).lower()
            for name in (key, shown.label, shown.short, *shown.aliases)
            if name
        ]
        keywords = list(dict.fromkeys([*short[:1], *names, *short]))
        if shown.kind in ("number", "number or text"):
            return SearchField(record_key, shown.label, "number", keywords)
        if shown.kind == "text" and not short:
            return SearchField(record_key, shown.label, "text", keywords)
        terms = definition.terms_of(key)
        values = [shown.label] if shown.kind == "flag" else [tidy(term.name) for term in terms]
        synonyms = dict.fromkeys(("yes", "true"), shown.label) if shown.kind == "flag" else _synonyms(terms)
        return SearchField(
            record_key, shown.label, "choice", keywords, values, synonyms, shown.kind == "list"
        )

    def _record(self, card: Card) -> Record:
        edition, definition = self._edition, self._edition.definition
        effects = edition.effects.get(card.id, ())
        own = {key: self._wording.values(card, key) for key in self.own}
        texts = [tidy(f"{a.name}: {a.text}" if a.name else a.text) for a in card.abilities]
        marks = {
            "Draft": card.draft,
            "Manual": definition.engine and None in effects,
            "Vanilla": not card.abilities,
        }
        record: Record = {
            "name": [one_line(card.name)],
            "type": [definition.types[card.type].label],
            "tags": list(card.tags),
            "kinds": [definition.types[card.type].label, *card.tags],
            "text": texts + [text for key in definition.with_role("text") for text in own[key]],
            "flavor": [tidy(card.flavor)] if card.flavor else [],
            "artist": [one_line(card.artist)] if card.artist else [],
            "cost": [str(cost) for cost in spell_costs(effects)],
            "deck": self._decks.get(card.id, []),
            "is": [mark for mark, holds in marks.items() if holds],
        }
        for aspect, values in meaning_of(
            effects, definition.vocabulary, edition.designer.theme.currency
        ).items():
            record[aspect] = [self._printed.get(value, value) for value in values]
        for key, values in own.items():
            record[self.own[key].key] = values
            if definition.fields[key].kind == "flag":
                record["is"] += values
            if "immune" in self.own[key].keywords:
                record["immune"] = list(dict.fromkeys([*record.get("immune", ()), *values]))
        return {key: values for key, values in record.items() if values}

    def counts(self, key: str, copies: dict[str, int] | None = None) -> Counter[str]:
        """How many cards have each value: of the whole set, or of these copies of cards."""
        counted: Counter[str] = Counter()
        weights = (
            copies if copies is not None else dict.fromkeys((card.id for card in self._edition.cards), 1)
        )
        for card_id, weight in weights.items():
            for value in self.records[card_id].get(key, ()):
                counted[value] += weight
        return counted

    def with_role(self, *roles: Any) -> list[SearchField]:
        return [self.own[key] for key in self._edition.definition.with_role(*roles)]

    def to_json(self, addresses: dict[str, str]) -> dict[str, Any]:
        columns = [
            self.fields["kinds"],
            *self.with_role("color", "rarity", "group", "cost", "stat"),
            self.fields["text"],
        ]
        return {
            "fields": [asdict(each) for each in self.fields.values()],
            "columns": [column.key for column in columns if self.counts(column.key)],
            "cards": [
                {"address": addresses[c.id], "fields": self.records[c.id]} for c in self._edition.cards
            ],
        }
