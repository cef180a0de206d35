"""A definition that extends a built-in game, and its cards, from a sheet in a designer's own words."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from cardwright.diagnostics.wording import counted, listed, quoted
from cardwright.model.definition import GameDefinition
from cardwright.model.notation import Notation
from cardwright.model.spelling import plural, word_key
from cardwright.sources.inference.adapted_columns import BOTH_STATS, PAIR, claimed_columns
from cardwright.sources.inference.drafting import Draft, draft
from cardwright.sources.inference.listing import Listing
from cardwright.sources.inference.meanings import Meaning
from cardwright.sources.inference.shapes import distinct
from cardwright.sources.inference.synonyms import looked_up, synonyms_of
from cardwright.sources.records import Record
from cardwright.sources.values import whole_number

_SUBTYPES = re.compile(r"\s+[-–—]\s+|\s*[—–:(/]\s*")
_BARE_WORD = re.compile(r"([A-Z][a-z]+(?: [A-Z][a-z]+)?)(?: \+?\d+|: \(\d+\))?(?::.*)?")
_A_NAME = re.compile(r"[^\W\d_]+(?: [^\W\d_]+){0,2}")
_NO_TAG = ("none", "neutral", "general", "n/a", "-")


def draft_adapted(
    listings: Sequence[Listing],
    name: str,
    has_picture: Callable[[str], bool],
    icons: Mapping[str, str],
    game: GameDefinition,
) -> Draft:
    words: dict[str, str] = {}

    def claimed(listing: Listing) -> dict[str, Meaning]:
        claims = claimed_columns(listing, game)
        words.update(pair for claim in claims.values() for pair in claim.renames if pair[0] not in words)
        return {key: claim.meaning for key, claim in claims.items()}

    drafted = draft(listings, name, has_picture, icons, claimed)
    _Adapter(drafted, game, words, Notation(drafted.markup, icons)).adapt()
    return drafted


class _Adapter:
    """Changes a draft in place."""

    def __init__(
        self, drafted: Draft, game: GameDefinition, words: dict[str, str], notation: Notation
    ) -> None:
        self.draft, self.game, self.words = drafted, game, words
        self.synonyms = synonyms_of(game.id)
        self.said = drafted.assumptions
        self.added: dict[str, Any] = {}
        """The card types that the game has nothing like."""
        self.records = [record for _, records in drafted.cards for record in records]
        self.numbers = tuple(game.with_role("cost", "stat"))
        lines = (line for record in self.records for line in record.get("abilities", ()))
        self.texts = [notation.plain(line if isinstance(line, str) else line["text"]) for line in lines]

    def adapt(self) -> None:
        old = self.draft.definition
        self._find_cost(old["fields"])
        for record in self.records:
            self._read_numbers(record)
        self._settle_types({key: kind.get("label", "Card") for key, kind in old["types"].items()})
        self._read_texts()
        fields = {key: self._own_field(field) for key, field in old["fields"].items()} | self._rarities()
        tags = self._tags()
        for record in self.records:
            self._finish(record)
        if self.words:
            pairs = (f"{quoted(new)} for {own}" for own, new in self.words.items())
            self.said.append(f"your words are {listed(pairs, 'and', 30)}")
        self.said.append(
            f"decks and matches follow the {self.game.id}'s own `limits` and `rules`, until you state yours"
        )
        if old.get("repeated_names"):
            self.said.append("each card needs a name of its own here, so `check` will ask you to rename some")
        parts = {
            "words": self.words,
            "fields": fields,
            "types": self.added,
            "vocabulary": tags and {"tags": tags},
        }
        self.draft.definition = {"name": old["name"], "extends": self.game.id}
        self.draft.definition |= {key: part for key, part in parts.items() if part}

    def _find_cost(self, fields: dict[str, Any]) -> None:
        """Where no header is known for a cost, the one other number is it, and names what pays."""
        cost, paid_in = next(iter(self.game.with_role("cost"))), next(iter(self.synonyms.resources))
        spare = [key for key, field in fields.items() if field["role"] in ("cost", "stat")]
        if len(spare) != 1 or any(cost in record for record in self.records):
            return
        label = fields.pop(spare[0])["label"]
        for record in (record for record in self.records if spare[0] in record):
            record[cost] = str(record.pop(spare[0]))
        guess = re.compile(r'"(.+?)"(?: in .+)? is a number')
        told = (s for s in self.said if not ((of := guess.match(s)) and word_key(of[1]) == word_key(label)))
        self.said[:] = [*told, f"{quoted(label)} is the card's cost, since no other column can be"]
        if _A_NAME.fullmatch(word := label.lower().removesuffix(" cost")) and self._is_free(word):
            self.words[paid_in] = word

    def _read_numbers(self, record: Record) -> None:
        if pair := PAIR.fullmatch(record.get(BOTH_STATS, "")):
            del record[BOTH_STATS]
            record |= dict(zip(self.game.with_role("stat"), pair.groups(), strict=False))
        elif BOTH_STATS in record:
            record.setdefault("extra", {})["Stats"] = record.pop(BOTH_STATS)
        for key in record.keys() & self.numbers:
            number = whole_number(record[key])
            record[key] = record[key] if number is None else number

    def _by_shape(self, record: Record) -> str:
        """The type whose stats are most nearly the card's. Sheets have a 0 for a stat that a card lacks."""
        stats, costs = self.game.with_role("stat"), self.game.with_role("cost").keys()
        held = {key for key in stats if key in record and (record[key] != 0 or not stats[key].min)}
        held = held if any(map(record.get, held)) else set()

        def distance(kind: str) -> tuple[int, int]:
            own = set(self.game.types[kind].fields)
            return len(held ^ (own & stats.keys())), len((record.keys() ^ own) & costs)

        return min(self.game.types, key=distance)

    def _settle_types(self, labels: Mapping[str, str]) -> None:
        """Gives each card the game's own type, or one that is `added`."""
        groups: dict[str, list[Record]] = {}
        for record in self.records:
            groups.setdefault(self._head(record, labels[record["type"]]), []).append(record)
        names: dict[str, list[str]] = {}
        kinds = {head: self._type_of(head, records) for head, records in groups.items()}
        for head, records in sorted(groups.items(), key=lambda group: -len(group[1])):
            # A type that no name in the sheet stands for goes to the largest unknown one of its shape.
            if not kinds[head] and word_key(head) not in ("card", ""):
                shape = self._likeliest(records)
                kinds[head] = None if shape in kinds.values() else shape
        for head, records in groups.items():
            if word_key(head) in ("card", ""):
                self.said.append(f"the numbers give the type of {counted(len(records), 'card')} with none")
                for record in records:
                    record["type"] = self._by_shape(record)
                continue
            kind = kinds[head]
            if kind is None:
                kind = head.lower()
                self.added[kind] = {"optional": [k for k in self.game.fields if any(k in r for r in records)]}
                free = listed(own for own in self.game.types if own not in kinds.values())
                mend = f". If it is your word for {free}, move it from `types` to `words`" * bool(free)
                self.said.append(
                    f"{quoted(head)} is a type of your own: it is printed, and bots don't play it{mend}"
                )
            else:
                names.setdefault(kind, []).append(head)
            for record in records:
                record["type"] = kind
        for kind, heads in names.items():
            self._name_type(kind, {head: groups[head] for head in heads})

    def _head(self, record: Record, label: str) -> str:
        """Of a type line such as `Token Creature - Elf Scout`. Its other words go to the card."""
        main, *rest = _SUBTYPES.split(label.rstrip(")"), maxsplit=1)
        *before, head = main.split() or [""]
        if not looked_up(head, self.synonyms.types) and head.lower() != "token":
            before, head = [], main
        others = [*before, *re.findall(r"[^\s,/]+", "".join(rest))]
        if "token" in (word.lower() for word in (head, *others)):
            record["token"] = True
        rarities = {value: key for key in self.game.with_role("rarity") for value in self.game.values_of(key)}
        for word in (word for word in others if word.lower() != "token"):
            if word.lower() not in rarities or record.setdefault(rarities[word.lower()], word) != word:
                record["tags"] = [*record.get("tags", ()), word]
        known = looked_up(head, self.synonyms.types)
        return "" if head.lower() == "token" else known[1].capitalize() if known else head

    def _likeliest(self, records: Sequence[Record]) -> str:
        return Counter(map(self._by_shape, records)).most_common(1)[0][0]

    def _type_of(self, head: str, records: Sequence[Record]) -> str | None:
        """Its name decides, unless its cards have numbers that such a type can't."""
        likeliest = self._likeliest(records)
        stats = self.game.with_role("stat").keys()
        has_stats = bool(stats & set(self.game.types[likeliest].required))
        if (known := looked_up(head, self.synonyms.types)) is None:
            return likeliest if has_stats else None
        needs_stats = bool(stats & set(self.game.types[known[0]].required))
        if known[0] == known[1] or has_stats == needs_stats:
            return known[0]
        return likeliest if has_stats else None

    def _name_type(self, kind: str, groups: Mapping[str, Sequence[Record]]) -> None:
        """Where the sheet has several names for one type, the commonest is its name and the rest are tags."""
        name = max(groups, key=lambda head: (head.lower() == kind, len(groups[head])))
        if self._is_free(name) and _A_NAME.fullmatch(name):
            self.words[kind] = name.lower()
        for head, records in groups.items():
            if head.lower() != self.words.get(kind, kind):
                self.said.append(
                    f"{quoted(head)} cards are {plural(self.words.get(kind, kind))} with that tag"
                )
                for record in records:
                    record["tags"] = [head, *record.get("tags", ())]

    def _is_free(self, word: str) -> bool:
        taken = (*self.game.types, *self.game.fields, *self.words.values(), *self.added)
        return word_key(word) not in map(word_key, taken)

    def _read_texts(self) -> None:
        """The words that only the rules text shows."""
        text = "\n".join(self.texts)
        taken = {word_key(tag) for record in self.records for tag in record.get("tags", ())}
        zoned = {kind for zone in self.game.zones.values() for kind in zone.types}
        for kind, others in self.synonyms.types.items():
            lead = r"your|enemy|opponent['’]s" if kind in zoned else "friendly|allied|enemy"
            free = (word for word in others if self._is_free(word) and word_key(word) not in taken)
            self._take(kind, {w: len(re.findall(rf"(?i)\b(?:{lead}) {w}s?\b", text)) for w in free})
        for own, others in self.synonyms.terms.items():
            self._take(own, {word: len(re.findall(rf"(?i)\b{word}s?\b", text)) for word in others})
        for own in self.game.with_role("stat"):
            shorts = self.synonyms.abbreviations.get(own, ())
            self._take(own, {word: len(re.findall(rf"(?i)\b{word}\b", text)) for word in shorts})
        bare = Counter(self._bare_words())
        for own, others in self.synonyms.keywords.items():
            self._take(own, {word: bare[word.title()] for word in others})
        known = {
            word.title() for word in (*self.synonyms.keywords, *self.words.values(), "Pay", "Choose One")
        }
        if unknown := [quoted(word) for word, uses in bare.most_common() if uses > 1 and word not in known]:
            where = "under `words` if the game has it by another name, or else under `vocabulary.keywords`"
            self.said.append(f"these may be keywords: {listed(unknown, 'and')}. Put each {where}")

    def _take(self, own: str, uses: Mapping[str, int]) -> None:
        if own not in self.words and any(uses.values()):
            self.words[own] = max(uses, key=uses.__getitem__)

    def _bare_words(self) -> Iterator[str]:
        """Those that stand alone in a line, or before a colon."""
        for text in self.texts:
            for piece in re.split(r"[.,;]\s*", re.sub(r"\s*\([^\d)][^)]*\)", "", text)):
                opening, colon, rest = piece.strip().partition(":")
                label = opening.title() if colon and len(opening.split()) < 3 else opening
                if found := _BARE_WORD.fullmatch(label + colon + rest):
                    yield found[1]

    def _own_field(self, field: dict[str, Any]) -> dict[str, Any]:
        """Only the game's own cost is paid."""
        return field | {"role": "detail"} if field["role"] in ("cost", "rarity") else field

    def _rarities(self) -> dict[str, Any]:
        found = {}
        for key in self.game.with_role("rarity"):
            used = distinct(record[key] for record in self.records if key in record)
            if not used.keys() <= set(map(word_key, self.game.values_of(key))):
                order = list(map(word_key, self.synonyms.rarities))
                ranked = sorted(used, key=lambda value: order.index(value) if value in order else len(order))
                found[key] = {"values": [used[value][:1].upper() + used[value][1:] for value in ranked]}
                self.said.append(f"the rarities are your own, from lowest: {', '.join(found[key]['values'])}")
        return found

    def _tags(self) -> list[str]:
        for record in self.records:
            if tags := [tag for tag in record.pop("tags", ()) if tag.lower() not in _NO_TAG]:
                record["tags"] = list(distinct(tags).values())
        return sorted(distinct(tag for record in self.records for tag in record.get("tags", ())).values())

    def _finish(self, record: Record) -> None:
        """In the designer's words, with the numbers where the card's type has them."""
        kind = self.game.types.get(record["type"])
        if kind is not None:
            spare = [key for key in self.numbers if key in record and key not in kind.fields]
            lacking = [k for k in self.game.with_role("stat") if k in kind.required and not record.get(k)]
            for key in spare:
                if record[key] == 0:
                    del record[key]
                elif lacking and key not in self.game.with_role("cost"):
                    record[lacking.pop()] = record.pop(key)
            for key in self.game.with_role("cost").keys() & kind.required if record.get("token") else ():
                record.setdefault(key, 0)
        record["type"] = self.words.get(record["type"], record["type"])
        first = ("name", "id", "type", *self.game.fields, "tags")
        ordered = {self.words.get(key, key): record.pop(key) for key in first if key in record} | record
        record.clear()
        record |= ordered
