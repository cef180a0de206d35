"""Which columns of one listing hold what any card has: its name, type, text and so on."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from cardwright.model import focus
from cardwright.model.spelling import name_key, word_key
from cardwright.sources.inference import shapes
from cardwright.sources.inference.headers import (
    FLAVOR_HEADERS,
    NAME_HEADERS,
    RULES_HEADERS,
    TYPE_HEADERS,
    likely_meaning,
    without_variant,
    words_of,
)
from cardwright.sources.inference.listing import Listing
from cardwright.sources.inference.private import is_coded_trait, is_serial, repeats, why_private
from cardwright.sources.sheets.columns import AbilityPart
from cardwright.sources.values import NO, YES

_SAID = {
    "abilities": "rules text, an ability to a line",
    "flavor": "flavor text",
    "copies": "how many to print",
    "token": "whether the card is a token, which no deck may hold",
    "draft": "whether the card is a draft, built only with --drafts",
}


@dataclass(frozen=True, slots=True)
class Meaning:
    field: str | AbilityPart
    words: str


def private(reason: str) -> Meaning:
    return Meaning("extra", f"kept as your own data, and not published: {reason}")


def name_column(listing: Listing) -> str | None:
    columns = {key: values for key, values in listing.columns().items() if key not in listing.private}
    worded = [key for key, values in columns.items() if not all(map(str.isdigit, values))]
    # Lone cells are likely headings, and rows of them say nothing about a column.
    cards = [line for line in listing.lines if len(line.cells) > 1] or listing.lines

    def could_name(key: str) -> bool:
        values = [line.cells[key] for line in cards if key in line.cells]
        short = max(map(len, values), default=0) <= 60 and not shapes.is_prose(values)
        varied = len(set(values)) >= 0.7 * len(cards)
        return short and varied and shapes.is_wordy(values) and not why_private(listing.headers[key], values)

    named = [key for name in NAME_HEADERS for key in worded if key == name]
    forms = [key for key in worded if without_variant(listing.headers[key]) in NAME_HEADERS]
    named += sorted(forms, key=lambda key: not _is_english(listing.headers[key]))
    if named:
        # A database may have a "name" for programs and a "title" for people.
        return next((key for key in named if _is_typeset(columns[key])), named[0])
    likely = [key for key in worded if key.endswith(("name", "title"))]
    likely += [key for key in worded if not likely_meaning(listing.headers[key]) and key not in RULES_HEADERS]
    return next(filter(could_name, likely), None)


def _is_typeset(names: list[str]) -> bool:
    return any(name != name.lower() or " " in name for name in names)


def _is_english(header: str) -> bool:
    return not {"en", "eng", "english"}.isdisjoint(words_of(header).split())


def text_columns(listing: Listing) -> set[str]:
    """Those that may hold rules or flavor."""

    def holds_text(key: str, values: list[str]) -> bool:
        header = listing.headers[key]
        meaning = likely_meaning(header)
        if meaning in ("abilities", "flavor") or isinstance(meaning, AbilityPart) or key in RULES_HEADERS:
            return any(map(shapes.has_letters, values))
        return not meaning and shapes.is_sentences(values) and not why_private(header, values)

    columns = listing.columns()
    return {key for key, values in columns.items() if key not in listing.private and holds_text(key, values)}


def column_meanings(
    listing: Listing, has_picture: Callable[[str], bool], settled: Mapping[str, Meaning]
) -> dict[str, Meaning]:
    """The columns that are left out may be fields of the game's own."""
    return _Reader(listing, has_picture).read(settled)


class _Reader:
    def __init__(self, listing: Listing, has_picture: Callable[[str], bool]) -> None:
        self.listing, self.has_picture = listing, has_picture
        self.headers, self.values = listing.headers, listing.columns()
        self.found: dict[str, Meaning] = {}

    def read(self, settled: Mapping[str, Meaning]) -> dict[str, Meaning]:
        if (name := name_column(self.listing)) and name not in settled:
            since = "" if name.endswith(NAME_HEADERS) else ", since its values are short and differ"
            self.found[name] = Meaning("name", f"the card's name{since}")
        for key, reason in self.listing.private.items():
            self.found[key] = private(reason)
        # A column of keywords mustn't be taken for all of the rules text, nor for another form of it.
        self.values = {key: values for key, values in self.values.items() if key not in settled}
        self._known()
        kinds = (key for key in self._free() if key in TYPE_HEADERS and self._suits("type", self.values[key]))
        self._assign_first(kinds, "type")
        self._added()
        self._id()
        self._text()
        self._copies_of_others()
        return {**self.found, **{key: m for key, m in settled.items() if key not in self.found}}

    def _free(self) -> list[str]:
        return [key for key in self.values if key not in self.found]

    def _holding(self, field: str) -> list[str]:
        return [
            key
            for key, meaning in self.found.items()
            if meaning.field == field or (field == "abilities" and isinstance(meaning.field, AbilityPart))
        ]

    def _assign(self, key: str, field: str) -> None:
        self.found[key] = Meaning(field, _SAID.get(field, f"the card's {field}"))

    def _assign_first(self, keys: Iterable[str], field: str) -> None:
        if not self._holding(field) and (key := next((k for k in keys if k in self._free()), None)):
            self._assign(key, field)

    def _known(self) -> None:
        """Columns whose header is one of any card's fields, if their values suit it."""
        for key in sorted(self._free(), key=lambda key: (key.endswith(("code", "id")), key != "id")):
            meaning = likely_meaning(self.headers[key])
            if isinstance(meaning, AbilityPart):
                self.found[key] = Meaning(meaning, f"an ability's {meaning.part}")
            elif meaning == "abilities":
                if not self._repeats(key, self._holding("abilities")):
                    self._assign(key, meaning)
            elif meaning and self._suits(meaning, self.values[key]):
                others = self._holding(meaning)
                lines = (line for line in self.listing.lines if key in line.cells)
                if all(line.cells.keys().isdisjoint(others) for line in lines):
                    self._assign(key, meaning)

    def _suits(self, field: str, values: list[str]) -> bool:
        match field:
            case "type":
                return shapes.is_category(values, 60) or (len(values) <= 12 and max(map(len, values)) <= 40)
            case "id":
                return shapes.is_unique(values) and not shapes.is_prose(values)
            case "art":
                return any(map(self.has_picture, values))
            case "draft":
                return all(value.lower() in (*YES, *NO) for value in values)
            case "tags":
                return not shapes.is_prose(values)
        return field not in ("name", "allow", "extra")

    def _added(self) -> None:
        """A game's own field may have one of these names, so the values must leave no doubt."""
        names = {name_key(name) for key in self._holding("name") for name in self.values[key]}
        suits: dict[str, Callable[[str], object]] = {
            "back": lambda value: name_key(value) in names or self.has_picture(value),
            "art_focus": lambda value: focus.written(value) is not None,
            "token": lambda value: value.lower() in (*YES, *NO) and not value.isdigit(),
        }
        for field, is_one in suits.items():
            if (key := word_key(field)) in self._free() and all(map(is_one, self.values[key])):
                self._assign(key, field)

    def _id(self) -> None:
        """A plain count of rows is left private: it would change whenever the sheet was sorted."""
        whole = {
            key: self.values[key] for key in self._free() if len(self.values[key]) == len(self.listing.lines)
        }
        padded = (key for key, values in whole.items() if shapes.has_leading_zeros(values))
        ids = (
            key for key in padded if shapes.is_unique(whole[key]) and is_serial(self.headers[key], whole[key])
        )
        self._assign_first(ids, "id")

    def _text(self) -> None:
        """Rules text and flavor, where no header plainly gave them."""
        free = [key for key in self._free() if not why_private(self.headers[key], self.values[key])]
        forms = {key: without_variant(self.headers[key]) for key in free}
        free.sort(key=lambda key: not _is_english(self.headers[key]))
        rules = [
            key for key in free if likely_meaning(forms[key]) == "abilities" or forms[key] in RULES_HEADERS
        ]
        flavor = [
            key for key in free if likely_meaning(forms[key]) == "flavor" or forms[key] in FLAVOR_HEADERS
        ]
        prose = [key for key in free if key not in flavor and shapes.is_sentences(self.values[key])]
        prose.sort(key=lambda key: -len(self.values[key]))
        special = [key for key in free if key == "special" and shapes.is_wordy(self.values[key])]
        self._assign_first((*RULES_HEADERS, *rules, *prose, *special), "abilities")
        flavor += [key for key in free if key in ("description", "desc")]
        self._assign_first((k for k in flavor if not self._repeats(k, self._holding("abilities"))), "flavor")

    def _repeats(self, key: str, others: list[str]) -> bool:
        """Whether a column says again what one of the others does, or all of them together."""
        rows = [line.cells for line in self.listing.lines if key in line.cells][:200]
        groups = [others, *([other] for other in others if len(others) > 1)]
        return any(
            repeats([(row[key], " ".join(row.get(other, "") for other in group)) for row in rows])
            for group in groups
        )

    def _copies_of_others(self) -> None:
        """Plain, translated or coded forms of what the face already shows."""
        shown = {key for key, meaning in self.found.items() if meaning.field != "extra"}
        forms = {self._form(key): key for key in self.values if key in shown}
        texts = [self._holding(field) for field in ("abilities", "name", "flavor")]
        for key in sorted(self._free(), key=lambda key: (self._form(key) != key, not key.endswith("name"))):
            values = self.values[key]
            if why_private(self.headers[key], values):
                continue
            same = forms.setdefault(self._form(key), key)
            if same == key and shapes.is_wordy(values):
                same = next((group[0] for group in texts if group and self._repeats(key, group)), key)
            if same != key:
                self.found[key] = private(f'it is another form of "{self.headers[same]}"')
            elif shapes.is_sentences(values):
                texts.append([key])

    def _form(self, key: str) -> str:
        header = self.headers[key]
        if is_coded_trait(header, self.values[key]):
            return words_of(header).rpartition(" ")[0].replace(" ", "")
        return without_variant(header)
