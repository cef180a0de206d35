"""What the gallery's search knows of each card, and the fields that it can be asked about."""

import re
from collections import Counter, defaultdict
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any, Literal, get_args

from cardwright.checks.deck_profile import lowest_cost
from cardwright.checks.usage import own_mechanics, uses_on
from cardwright.language.mechanics import mechanic_words, spellings_of, stem_of
from cardwright.model.card import Card
from cardwright.model.definition import Field
from cardwright.model.spelling import folded, word_key
from cardwright.model.vocabulary import Status, Term
from cardwright.publish.edition import Edition
from cardwright.publish.face.wording import one_line
from cardwright.publish.meaning import SYNONYMS, Aspect, meaning_of, spell_costs

_ROLE_KEYWORDS = {"color": ["c", "color", "colour"], "rarity": ["r", "rarity"], "group": ["k", "group"]}
_ASPECT_KEYWORDS = {"inflicts": ["inflict", "gives"], "immune": ["immunity"], "trigger": ["triggers", "when"]}
_FOR_SCRIPTS: dict[str, dict[str, Any]] = {"deck": {"byWord": True}, "inflicts": {"anyLabel": "Any status"}}
"""A deck is found by any part of its name, and the filter of statuses has a choice for them all."""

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
    ranked: bool = False
    """Its values run from worst to best."""
    printed: bool = False
    """It is on the card, so a word with no key may be looked for in it."""
    families: dict[str, str] = field(default_factory=dict)
    """For some values, a word that stands for them and their like: `negative`."""

    def query(self, value: str) -> str:
        """The search for exactly the cards with this value."""
        return self.keywords[0] + ("=" if self.kind == "text" else ":") + search_word(value)


def search_word(value: str) -> str:
    words = one_line(value)
    return words if re.fullmatch(r"[\w'-]+", words) else '"' + re.sub(r'["“”\\]', r"\\\g<0>", words) + '"'


def _share_out_keywords(fields: list[SearchField]) -> None:
    """The first field to claim a keyword has it. One that is left with none gets `card_KEY`."""
    claimed: set[str] = set()
    for each in fields:
        usable = (word for word in each.keywords if re.fullmatch(r"[^\W\d]\w*", word))
        free = [word for word in usable if word_key(folded(word)) not in claimed]
        spare = "card_" + re.sub(r"\W+", "_", each.key.lstrip(".").lower())
        while word_key(folded(spare)) in claimed:
            spare = f"card_{spare}"
        each.keywords = free or [spare]
        claimed.update(word_key(folded(word)) for word in each.keywords)


def _synonyms(terms: tuple[Term, ...]) -> dict[str, str]:
    return {
        form: term.name
        for term in terms
        for form in (term.name, *term.forms, *(term.adjectives if isinstance(term, Status) else ()))
    }


class SearchIndex:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._wording = edition.designer.wording
        definition, vocabulary = edition.definition, edition.definition.vocabulary
        named = (*vocabulary.statuses, *vocabulary.counters, *vocabulary.materials)
        self._printed = {term.key: term.name for term in named} | {"ap": "AP"}
        types = [kind.label for kind in definition.types.values()]
        renamed = (definition.types[key] for key in definition.shown if key in definition.types)
        kinds = {spelling: kind.label for kind in renamed for spelling in kind.spellings}
        paid = "Ability cost" if definition.with_role("cost") else "Spell cost"
        ours = [
            SearchField("name", "Name", "text", ["name", "n"]),
            SearchField(
                "kinds",
                "Type or tag",
                "choice",
                ["t", "type"],
                types,
                kinds | _synonyms(vocabulary.tags),
                True,
            ),
            SearchField("type", "Type", "choice", ["type"], list(types), kinds),
            SearchField("tags", "Tag", "choice", ["tag", "tags"], [], _synonyms(vocabulary.tags), True),
            SearchField("text", "Text", "text", ["o", "text", "oracle"]),
        ]
        later = [
            SearchField("flavor", "Flavor", "text", ["ft", "flavor", "flavour"]),
            SearchField("artist", "Artist", "text", ["a", "artist"]),
            SearchField("cost", paid, "number", ["cost", "spell", "pay"]),
            SearchField("curve", "Lowest cost", "number", ["curve", "lowest_cost"]),
            SearchField("deck", "Deck", "choice", ["deck"]),
            SearchField("is", "Is", "choice", ["is"], ["Draft", "Manual", "Token", "Vanilla"], several=True),
        ]
        self._mechanics = {mechanic.key: mechanic for mechanic in own_mechanics(definition)}
        if self._mechanics:
            later.append(self._keyword_field())
        meanings = [self._aspect_field(aspect, named) for aspect in get_args(Aspect)]
        self._symbol_costs = {
            key
            for key in definition.with_role("cost")
            if any(self._amount(card, key) for card in edition.cards)
        }
        taken = {each.key for each in ours + later + meanings}
        self.own = {
            key: self._own_field(f".{key}" if key in taken else key, key, shown)
            for key, shown in definition.fields.items()
            if shown.role != "hidden"
        }
        """The game's own fields, by their keys in the definition."""
        self.fields = {
            f.key: f for f in (*ours, *(meanings if definition.engine else ()), *self.own.values(), *later)
        }
        self._immunity_keys = [key for key, each in self.own.items() if "immune" in each.keywords]
        _share_out_keywords(list(self.fields.values()))
        for each in (
            *self.own.values(),
            *(self.fields[key] for key in ("kinds", "text", "flavor", "artist")),
        ):
            each.printed = each.kind != "number"
        self.deck_names = self._deck_names()
        """What a search calls each deck, by its file."""
        self._copies: dict[str, dict[str, int]] = {}
        for deck in edition.decks:
            name = self.deck_names[deck.file]
            self.fields["deck"].synonyms[PurePosixPath(deck.file).stem] = name
            for card_id, count in deck.deck.counts.items():
                self._copies.setdefault(card_id, {})[name] = count
        self.records = {card_id: self._record(card) for card_id, card in edition.by_id.items()}
        for key, each in self.fields.items():
            if each.kind == "choice":
                each.values = list(dict.fromkeys([*each.values, *sorted(self.counts(key))]))

    def _deck_names(self) -> dict[str, str]:
        titles = {deck.file: self._edition.deck_title(deck) for deck in self._edition.decks}
        uses = Counter(titles.values())
        return {file: title if uses[title] == 1 else f"{title} ({file})" for file, title in titles.items()}

    def _aspect_field(self, aspect: Aspect, named: tuple[Term, ...]) -> SearchField:
        keywords = [aspect, *_ASPECT_KEYWORDS.get(aspect, ())]
        values = [] if aspect in ("trigger", "does") else [term.name for term in named]
        new = {key: term.name.lower() for key, term in self._edition.definition.words.items()}
        own = {key: name for key, name in new.items() if key not in new.values()}
        synonyms = own | (SYNONYMS.get(aspect) or _synonyms(named))
        families: dict[str, str] = {term.name: term.polarity for term in named if isinstance(term, Status)}
        return SearchField(
            aspect, aspect.title(), "choice", keywords, values, synonyms, True, families=families
        )

    def _keyword_field(self) -> SearchField:
        mechanics = self._mechanics.values()
        synonyms = {word: stem_of(mechanic) for mechanic in mechanics for word in spellings_of(mechanic)}
        names = list(map(stem_of, mechanics))
        return SearchField(
            "keyword", "Keyword", "choice", ["keyword", "kw", "k", "keywords"], names, synonyms, True
        )

    def _keywords(self, card: Card) -> list[str]:
        """Those of the project's own keywords and statuses that it names, or that these do."""
        definition, compiled = self._edition.definition, self._edition.project.by_id.get(card.id)
        if compiled is None or not self._mechanics:
            return []
        uses = mechanic_words(definition.vocabulary).at_any_depth(uses_on(compiled, definition))
        return list(
            dict.fromkeys(stem_of(use.mechanic) for use in uses if use.mechanic.key in self._mechanics)
        )

    def _own_field(self, record_key: str, key: str, shown: Field) -> SearchField:
        definition = self._edition.definition
        is_first = next(iter(definition.with_role(shown.role))) == key
        short = _ROLE_KEYWORDS.get(shown.role, []) if is_first else []
        names = [
            re.sub(r"\W+", "_", name).lower()
            for name in (definition.shown.get(key, key), shown.label, shown.short, *shown.aliases)
            if name
        ]
        keywords = list(dict.fromkeys([*short[:1], *names, *short]))
        if shown.kind in ("number", "number or text") or key in self._symbol_costs:
            return SearchField(record_key, shown.label, "number", keywords)
        if shown.kind == "text" and not short:
            return SearchField(record_key, shown.label, "text", keywords)
        terms = definition.terms_of(key)
        values = [shown.label] if shown.kind == "flag" else [self._wording.plain(term.name) for term in terms]
        synonyms = dict.fromkeys(("yes", "true"), shown.label) if shown.kind == "flag" else _synonyms(terms)
        return SearchField(
            record_key,
            shown.label,
            "choice",
            keywords,
            values,
            synonyms,
            shown.kind == "list",
            shown.role == "rarity",
        )

    def _amount(self, card: Card, key: str) -> list[str]:
        """What a cost in symbols counts as."""
        cost = card.fields.get(key)
        amount = self._wording.notation.amount(cost)
        return [] if amount is None or self._wording.plain(str(cost)).isdecimal() else [str(amount)]

    def _record(self, card: Card) -> Record:
        edition, definition = self._edition, self._edition.definition
        effects = edition.all_effects.get(card.id, ())
        own = {key: self._wording.values(card, key) for key in self.own}
        texts = list(map(self._wording.ability_text, card.abilities))
        tags = list(map(self._wording.notation.plain, card.tags))
        marks = {
            "Draft": card.draft,
            "Token": card.token,
            "Manual": definition.engine and None in effects,
            "Vanilla": not card.abilities,
        }
        record: Record = {
            "name": [one_line(card.name)],
            "type": [definition.types[card.type].label],
            "tags": tags,
            "kinds": [definition.types[card.type].label, *tags],
            "text": texts + [text for key in definition.with_role("text") for text in own[key]],
            "flavor": [self._wording.plain(card.flavor)] if card.flavor else [],
            "artist": [one_line(card.artist)] if card.artist else [],
            "cost": [str(cost) for cost in spell_costs(effects)],
            "curve": [] if (cost := lowest_cost(card, edition.project)) is None else [str(cost)],
            "deck": list(self._copies.get(card.id, ())),
            "keyword": self._keywords(card),
            "is": [mark for mark, holds in marks.items() if holds],
        }
        for aspect, values in meaning_of(effects, definition, edition.designer.theme.currency).items():
            record[aspect] = [self._printed.get(value, value) for value in values]
        for key, values in own.items():
            record[self.own[key].key] = (
                self._amount(card, key) + values if key in self._symbol_costs else values
            )
            if definition.fields[key].kind == "flag":
                record["is"] += values
            if key in self._immunity_keys:
                record["immune"] = list(dict.fromkeys([*record.get("immune", ()), *values]))
        return {key: values for key, values in record.items() if values}

    def counts(self, key: str, copies: dict[str, int] | None = None) -> Counter[str]:
        """How many cards have each value: of the whole set, or of these copies of cards."""
        if copies is None:
            return self._in_the_set.get(key) or Counter()
        counted: Counter[str] = Counter()
        for card_id, weight in copies.items():
            for value in dict.fromkeys(self.records[card_id].get(key, ())):
                counted[value] += weight
        return counted

    @cached_property
    def _in_the_set(self) -> dict[str, Counter[str]]:
        held: dict[str, list[str]] = defaultdict(list)
        for card in self._edition.cards:
            for key, values in self.records[card.id].items():
                held[key] += values if len(values) == 1 else dict.fromkeys(values)
        return {key: Counter(values) for key, values in held.items()}

    def with_role(self, *roles: Any) -> list[SearchField]:
        return [self.own[key] for key in self._edition.definition.with_role(*roles)]

    def fields_json(self) -> list[dict[str, Any]]:
        return [asdict(each) | _FOR_SCRIPTS.get(key, {}) for key, each in self.fields.items()]

    def to_json(self, addresses: dict[str, str]) -> dict[str, Any]:
        columns = [
            self.fields["kinds"],
            *self.with_role("color", "rarity", "group", "cost", "stat"),
            self.fields["text"],
        ]
        return {
            "fields": self.fields_json(),
            "columns": [column.key for column in columns if self.counts(column.key)],
            "cards": [
                {
                    "address": addresses[c.id],
                    "fields": self.records[c.id],
                    "copies": self._copies.get(c.id, {}),
                }
                for c in self._edition.cards
            ],
        }
