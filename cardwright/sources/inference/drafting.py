"""A game definition and its cards, drafted from listings alone."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from textwrap import wrap
from typing import Any

from cardwright.diagnostics.wording import counted, listed, quoted
from cardwright.model.card_fields import ADDED_FIELDS, COMMON_FIELDS
from cardwright.model.definition import LARGEST_NUMBER
from cardwright.model.markup import Markup, marks
from cardwright.model.notation import Notation
from cardwright.model.spelling import name_key, slug, word_key
from cardwright.sources import limits
from cardwright.sources.abilities import ability_lines
from cardwright.sources.inference.fields import Guess, arrange, crowding, guess_field
from cardwright.sources.inference.headers import COMMON, label
from cardwright.sources.inference.listing import Line, Listing
from cardwright.sources.inference.meanings import Meaning, column_meanings, name_column, private
from cardwright.sources.inference.notation import icon_codes, likely_markup, remarks
from cardwright.sources.inference.private import is_coded_trait, why_private, why_unsure
from cardwright.sources.inference.rows import keep_cards
from cardwright.sources.inference.shapes import distinct, singular
from cardwright.sources.marked import as_written
from cardwright.sources.nodes import Scalar
from cardwright.sources.records import Record
from cardwright.sources.sheets.columns import AbilityPart, column_meaning
from cardwright.sources.text import SourceText
from cardwright.sources.values import YES, whole_number

_LONGEST_MADE_NAME = 40
_MOST_ROWS_NAMED = 8
_UNNAMED_SHEET = re.compile(r"(?:sheet|tabelle|feuille?|hoja|foglio|blad) ?\d+", re.IGNORECASE)

Claims = Callable[[Listing], Mapping[str, Meaning]]
"""The columns whose meaning is settled before any guess, by their keys."""


@dataclass(slots=True)
class Draft:
    definition: dict[str, Any]
    cards: list[tuple[Listing, list[Record]]]
    markup: Markup
    icons: list[str]
    """The paths of the pictures that the cards call for."""
    assumptions: list[str] = field(default_factory=list)


def draft(
    listings: Sequence[Listing],
    name: str,
    has_picture: Callable[[str], bool],
    icons: Mapping[str, str],
    claimed: Claims = lambda listing: {},
) -> Draft:
    return _Drafter(listings, has_picture, claimed).draft(name, icons)


class _Drafter:
    def __init__(
        self, listings: Sequence[Listing], has_picture: Callable[[str], bool], claimed: Claims
    ) -> None:
        self.listings, self.has_picture = listings, has_picture
        self.said: list[str] = []
        for listing in listings:
            self._sift(listing)
        self.meanings = {
            listing: column_meanings(listing, has_picture, claimed(listing)) for listing in listings
        }
        self.count = sum(len(listing.lines) for listing in listings)
        self.guesses: dict[str, tuple[str, Guess]] = {}
        self.notation = Notation()
        self.made = 0
        self.ids: set[str] = set()
        self.repeats: Counter[str] = Counter()

    def _sift(self, listing: Listing) -> None:
        if listing.fault:
            raise listing.fault
        if listing.header_row is not None:
            found = f"its header in row {listing.header_row}" if listing.header_row else "no header"
            self.said.append(f"{listing.where} has {found}")
        of = f" of {_title(listing)}" if len(self.listings) > 1 else ""
        for kind, lines in keep_cards(listing).items():
            self.said.append(f"{kind}{of}, not taken for cards: {_rows(lines, listing)}")
        listing.clear_blanks(name_column(listing))
        if unsure := [line for line in listing.lines if line.unsure]:
            self.said.append(
                f"unfinished rows{of}, made drafts and built only with --drafts: {_rows(unsure, listing)}"
            )

    def draft(self, name: str, icons: Mapping[str, str]) -> Draft:
        types = self._types()
        self._assign_fields(has_types=len(types) > 1)
        self._say_columns()
        printed = list(self._printed())
        self.notation = Notation(likely_markup(printed), icons)
        self.said += remarks(printed, self.notation)
        cards = [(each, [self._record(line, each, types) for line in each.lines]) for each in self.listings]
        records = [record for _, records in cards for record in records]
        repeats = len(records) - len({name_key(record["name"]) for record in records})
        definition: dict[str, Any] = {"version": 1, "id": slug(name), "name": name}
        if repeats:
            definition["repeated_names"] = True
            self.said.append(f"names may repeat: {counted(repeats, 'card')} got a numbered id")
        used = {record["type"] for record in records}
        definition["fields"] = {key: guess.field for key, guess in self.guesses.values()}
        definition["types"] = {key: {"label": label} for key, label in types.values() if key in used} or {
            "card": {}
        }
        tidied = sum((listing.tidied for listing in self.listings), Counter[str]())
        self.said += [f"{what}: {count:,}" for what, count in tidied.items()]
        pictures = [icons[key] for key in icon_codes(printed) if key in icons]
        return Draft(definition, cards, self.notation.markup, pictures, self.said)

    def _printed(self) -> Iterator[str]:
        for listing, meanings in self.meanings.items():
            for key, values in listing.columns().items():
                meaning = meanings[key].field
                if isinstance(meaning, AbilityPart) or meaning in ("abilities", "flavor", "tags", "field"):
                    yield from values

    def _lines(self, text: str) -> list[str]:
        """A list stays whole, and an emphasis goes on from line to line."""
        if not marks(text, self.notation.markup).swaps:
            return text.split("\n")
        cell = Scalar(SourceText("", text), 0, len(text), text)
        return [as_written(line) for line in ability_lines(cell, self.notation)]

    def _types(self) -> dict[str, tuple[str, str]]:
        """Each type's key and label, by the key of its spelling."""
        labels = [self._type(line, listing) for listing in self.listings for line in listing.lines]
        if not any(meaning.field == "type" for found in self.meanings.values() for meaning in found.values()):
            kinds = listed(map(quoted, dict.fromkeys(labels)))
            self.said.append(f"with no type column, cards are of type {kinds}")
        return {key: (text.lower(), text[0].upper() + text[1:]) for key, text in distinct(labels).items()}

    def _type(self, line: Line, listing: Listing) -> str:
        meanings = self.meanings[listing]
        written = (
            text for key, text in line.cells.items() if key in meanings and meanings[key].field == "type"
        )
        is_one_card = listing.header_row is None and not listing.name and len(listing.lines) == 1
        name = (
            "" if len(self.listings) == 1 or is_one_card else listing.name or PurePosixPath(listing.file).stem
        )
        name = "" if _UNNAMED_SHEET.fullmatch(name) else name
        return (next(written, "") or singular(name)).replace("_", " ").strip() or "Card"

    def _assign_fields(self, has_types: bool) -> None:
        """A column that has no common meaning is one field in every listing that has it."""
        headers: dict[str, str] = {}
        values: dict[str, list[str]] = {}
        for listing in self.listings:
            for key, held in listing.columns().items():
                if key not in self.meanings[listing]:
                    headers.setdefault(key, listing.headers[key])
                    values.setdefault(key, []).extend(held)
        guesses, kept = {}, {}
        for key, header in headers.items():
            if reason := why_private(header, values[key]) or why_unsure(header, values[key], self.count):
                kept[key] = reason
            else:
                headers[key] = (
                    label(header).rpartition(" ")[0] if is_coded_trait(header, values[key]) else header
                )
                guesses[key] = guess_field(headers[key], values[key])
        arrange(list(guesses.values()), self.count, has_types)
        kept |= dict.fromkeys(crowding(guesses, self.count), "the face has no room for it")
        taken = set(map(word_key, COMMON_FIELDS))
        taken |= {
            word_key(str(m.field))
            for of in self.meanings.values()
            for m in of.values()
            if m.field in ADDED_FIELDS
        }
        for key in (key for key in guesses if key not in kept):
            name = slug(headers[key][:60]).replace("-", "_")
            while word_key(name) in taken or column_meaning(name, COMMON):
                name += "_field"
            taken.add(word_key(name))
            self.guesses[key] = name, guesses[key]
        for listing, meanings in self.meanings.items():
            for key in listing.columns():
                if key not in meanings:
                    meanings[key] = private(kept[key]) if key in kept else Meaning("field", str(guesses[key]))

    def _say_columns(self) -> None:
        told: dict[str, dict[str, list[Listing]]] = {}
        for listing, meanings in self.meanings.items():
            for key, meaning in meanings.items():
                told.setdefault(listing.headers[key], {}).setdefault(meaning.words, []).append(listing)
            if listing.lines and not any(meaning.field == "name" for meaning in meanings.values()):
                of = f" of {_title(listing)}" if len(self.listings) > 1 else ""
                self.said.append(f"no column{of} holds names, so each card is named by its first words")
        lines = []
        for header, senses in told.items():
            for words, listings in senses.items():
                where = f" in {listed(map(_title, listings), 'and')}" if len(senses) > 1 else ""
                lines.append((words.startswith("kept"), f"{quoted(header)}{where} is {words}"))
        self.said += [line for _, line in sorted(lines, key=lambda line: line[0])]
        headers = dict.fromkeys(header for listing in self.listings for header in listing.headers.values())
        if empty := [quoted(header) for header in headers if header not in told]:
            self.said.append(f"empty columns were left out: {listed(empty, 'and')}")

    def _record(self, line: Line, listing: Listing, types: dict[str, tuple[str, str]]) -> Record:
        self.made += 1
        common: Record = {}
        fields, extra = {}, {}
        shown = []
        abilities: dict[int, Record] = {}
        lines: list[str | Record] = []
        for key, text in line.cells.items():
            meaning = self.meanings[listing][key].field
            shown += [text] * (meaning in ("field", "flavor", "type"))
            if meaning == "field":
                name, guess = self.guesses[key]
                fields[name] = guess.value(text)
            elif isinstance(meaning, AbilityPart):
                abilities.setdefault(meaning.number, {})[meaning.part] = text
            elif meaning == "abilities":
                lines += [piece for part in self._lines(text) for piece in _pieces(part.strip())]
            elif (value := self._common_value(meaning, text)) is not None:
                common[meaning] = (
                    common[meaning] + value if meaning == "tags" and meaning in common else value
                )
            else:
                extra[listing.headers[key]] = text
        for _, parts in sorted(abilities.items()):
            first, *rest = _pieces(parts.get("text") or parts.get("name", "")) or [""]
            named = {"name": parts["name"]} if parts.keys() >= {"name", "text"} else {}
            manual = {"manual": True} if first and parts.get("manual", "").lower() in YES else {}
            lines.append({**named, "text": first, **manual} if named or manual else first)
            lines += [{"text": text, **manual} if manual else text for text in rest]
        lines = [ability for ability in lines if ability]
        texts = (*(a if isinstance(a, str) else a["text"] for a in lines), *shown, f"Card {self.made}")
        worded = next(text for text in texts if not text.lstrip("-+").isdigit())
        name = " ".join(common.pop("name", "").split()) or _first_words(self.notation.plain(worded))
        common |= {"type": types[word_key(self._type(line, listing))][0]}
        common |= {"draft": True} if line.unsure else {}
        extra = line.own | extra
        head = {"name": name, **self._id(name, common.pop("id", None)), "type": common.pop("type")}
        return (
            head
            | fields
            | ({"abilities": lines} if lines else {})
            | common
            | ({"extra": extra} if extra else {})
        )

    def _common_value(self, meaning: str, text: str) -> object:
        """None if it must be kept as the designer's own data."""
        if meaning == "copies":
            number = whole_number(text)
            return number if number is not None and 0 <= number <= LARGEST_NUMBER else None
        if meaning == "tags":
            return [tag.strip() for tag in re.split("[,;/|\n]", text) if tag.strip()]
        if meaning in ("draft", "token"):
            return text.lower() in YES
        return None if meaning == "extra" or (meaning == "art" and not self.has_picture(text)) else text

    def _id(self, name: str, given: str | None) -> Record:
        stem = given or slug(name)
        unique = stem
        while unique.casefold() in self.ids:
            self.repeats[stem] += 1
            unique = f"{stem}-{self.repeats[stem] + 1}"
        self.ids.add(unique.casefold())
        return {"id": unique} if unique != slug(name) else {}


def _title(listing: Listing) -> str:
    return quoted(listing.name or listing.file)


def _rows(lines: Sequence[Line], listing: Listing) -> str:
    """How many, and enough of each to find it by."""
    named = [f"{line.number} {quoted(_first_words(line.label))}" for line in lines[:_MOST_ROWS_NAMED]]
    unit = "item" if listing.header_row is None else "row"
    more = ", …" * (len(lines) > len(named))
    return f"{len(lines):,} ({unit}{'s' * (len(lines) > 1)} {', '.join(named)}{more})"


def _pieces(text: str) -> list[str]:
    """Text too long for one ability becomes several."""
    return (
        wrap(text, limits.ABILITY_CHARACTERS)
        if len(text) > limits.ABILITY_CHARACTERS
        else [text] * bool(text)
    )


def _first_words(text: str) -> str:
    words = " ".join(text.split())
    if len(words) <= _LONGEST_MADE_NAME:
        return words.rstrip(".") or words
    cut = words[: _LONGEST_MADE_NAME + 1].rpartition(" ")[0] or words[:_LONGEST_MADE_NAME]
    return re.sub(r"(?:[\s,.;:]+(?:a|an|the|of|to|and|or|for|with|in|on|was|is)\b)*[\s,.;:]*$", "", cut) + "…"
