"""The filters, orders and search examples that make sense for one set."""

import re
from dataclasses import dataclass

from cardwright.model.spelling import folded, word_key
from cardwright.model.theme import outlines
from cardwright.publish.edition import Edition
from cardwright.publish.gallery.index import SearchField, SearchIndex, search_word

_MOST_FILTERS = 6
_MOST_OPTIONS = 60
_MOST_LISTED = 24
_MEANINGS = {
    "inflicts": "that give this status, and not those that only mention it",
    "immune": "that have or give this immunity",
    "makes": "that make this counter or resource",
    "spends": "that spend it",
    "trigger": "that answer this event",
    "does": "whose abilities do this",
    "keyword": "that use this keyword or status, even inside another",
}


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    label: str
    tint: str = ""
    icon: str = ""


@dataclass(frozen=True, slots=True)
class Filter:
    key: str
    label: str
    options: list[Option]
    pips: bool


def _filter(edition: Edition, index: SearchIndex, field: SearchField) -> Filter | None:
    counts = index.counts(field.key)
    used = [value for value in field.values if counts[value]]
    if not used or len(used) > _MOST_OPTIONS or all(counts[value] == len(edition.cards) for value in used):
        return None
    looks = edition.designer.looks
    key = looks.key("color")
    if key and field is index.own[key]:
        held = {printed: value for value, printed in edition.definition.values_of(key).items()}
        found = [looks.of_value(key, held.get(value, value)) for value in used]
        if all(look.icon for look in found):
            pips = [
                Option(v, v, c.tint or "", outlines()[c.icon or ""]) for v, c in zip(used, found, strict=True)
            ]
            return Filter(field.key, field.label, pips, True)
    return Filter(field.key, field.label, [Option(value, value) for value in used], False)


def filters(edition: Edition, index: SearchIndex) -> list[Filter]:
    fields = [
        *index.with_role("color"),
        index.fields["type"],
        *index.with_role("rarity", "group"),
        index.fields["tags"],
        *filter(None, [index.fields.get("inflicts")]),
        *index.with_role("detail"),
    ]
    found = (_filter(edition, index, field) for field in fields if field.kind == "choice")
    return [each for each in found if each][:_MOST_FILTERS]


def sorts(index: SearchIndex) -> list[tuple[str, str]]:
    choices = [("name", "Name")]
    for field in (index.fields["type"], *index.with_role("color", "rarity", "group")):
        if len(index.counts(field.key)) > 1:
            choices.append((field.key, field.label))
    for field in (*index.with_role("cost", "stat"), index.fields["cost"]):
        if index.counts(field.key):
            choices += [
                (f"-{field.key}", f"{field.label}, high first"),
                (field.key, f"{field.label}, low first"),
            ]
    return choices


def _commonest(index: SearchIndex, field: SearchField) -> str | None:
    counts = index.counts(field.key).most_common(1)
    if not counts:
        return None
    # Small letters are as people type, but only the capitals may tell two values apart.
    value = counts[0][0]
    is_alone = (
        sum(word_key(folded(other)) == word_key(folded(value)) for other in index.counts(field.key)) == 1
    )
    return field.query(value.lower() if is_alone else value)


def _from_middle(index: SearchIndex, field: SearchField, sign: str) -> str | None:
    counts = index.counts(field.key)
    numbers = sorted((value for value in counts if re.fullmatch("[0-9]{1,9}", value)), key=int)
    used = numbers if field.kind == "number" else [value.lower() for value in field.values if counts[value]]
    return f"{field.keywords[0]}{sign}{search_word(used[len(used) // 2])}" if used else None


def keys(index: SearchIndex) -> list[tuple[list[str], str]]:
    """The keywords of each field that some card has, and what it holds."""
    found = []
    for key, field in index.fields.items():
        if counts := index.counts(key):
            used = [value for value in field.values if counts[value]]
            listed = ", ".join(used[:_MOST_LISTED]) + (" and more" if len(used) > _MOST_LISTED else "")
            about = f"Cards {_MEANINGS[key]}" if key in _MEANINGS else field.label
            found.append(
                (field.keywords, f"{about}: {listed or ('a number' if field.kind == 'number' else 'words')}")
            )
    return found


def examples(edition: Edition, index: SearchIndex) -> list[tuple[str, str]]:
    """Searches that find something in this set, each with what it finds."""
    found: list[tuple[str | None, str]] = []
    if edition.cards and (words := edition.cards[0].name.lower().replace('"', "").split()[:4]):
        found += [
            (search_word(words[0]), "with this in their name"),
            (f'"{" ".join(words)}"', "with this phrase in their name"),
        ]
    kind = _commonest(index, index.fields["kinds"])
    found.append((kind, "of this type, or with this tag"))
    if texts := index.counts("text"):
        word = max(next(iter(texts)).lower().split() or [""], key=lambda w: len(w) * w.isalpha())
        found.append((f"{index.fields['text'].keywords[0]}:{search_word(word)}", "with this in their text"))
    for field in index.own.values():
        if field.kind == "choice":
            found.append((_commonest(index, field), f"by {field.label.lower()}"))
        elif field.kind == "number":
            found.append((_from_middle(index, field, ">="), f"with this {field.label.lower()} or more"))
        if field.ranked and field.kind == "choice":
            found.append((_from_middle(index, field, ">="), f"of this {field.label.lower()} or better"))
    found.append((_from_middle(index, index.fields["cost"], "<="), "with an ability of this cost or less"))
    if index.counts("inflicts") and "inflicts" in index.fields:
        found.append(("inflicts:any", "that give any status"))
    found += [
        (_commonest(index, index.fields[key]), words)
        for key, words in _MEANINGS.items()
        if key in index.fields
    ]
    for key, meaning in (("deck", "in this deck"), ("artist", "by this artist")):
        found.append((_commonest(index, index.fields[key]), meaning))
    queries = [query for query, _ in found[2:] if query]
    if len(queries) > 2:
        found.append((f"-{queries[0]}", "that don't match"))
        found.append((f"{queries[0]} or {queries[2]}", "that match either"))
    return [(query, meaning) for query, meaning in found if query]


def hint(index: SearchIndex) -> str:
    fields = [index.fields["kinds"], *index.with_role("color"), *filter(None, [index.fields.get("inflicts")])]
    tries = [
        query for field in fields if len(index.counts(field.key)) > 1 and (query := _commonest(index, field))
    ]
    return f"Search: a name, or {' '.join(tries)}" if tries else "Search"
