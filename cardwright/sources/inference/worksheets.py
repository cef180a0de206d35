"""Which of a file's listings hold cards."""

import re
from collections.abc import Sequence
from functools import cached_property

from cardwright.sources.inference import shapes
from cardwright.sources.inference.headers import (
    COST,
    NAME_HEADERS,
    likely_meaning,
    names_a_stat,
    without_variant,
    words_of,
)
from cardwright.sources.inference.listing import Listing
from cardwright.sources.inference.meanings import name_column, text_columns
from cardwright.sources.inference.private import why_private

_SUMS = re.compile(
    r"\b(?:sums?|summary|totals?|stats|statistics|analysis|balanc\w+|pivot|counts|distribution|curve|calc\w*"
    r"|math|dashboard|breakdown)\b"
)
_LOOK_UPS = re.compile(
    r"(?:card |game )?(?:look ?ups?|lists|legend|key|glossary|keywords?|terms|icons|symbols|types"
    r"|rarit(?:y|ies)|colou?rs|defines|definitions|variables|config\w*|settings|styles?|layouts?|validation"
    r"|drop ?downs?|meta\w*|reference|read ?me|instructions|notes|rules|change ?log|history|versions?|to ?do"
    r"|ideas|credits|faq|playtest\w*(?: \w+)?|sets|packs|cycles|components|bom|budget|pricing)"
)
_DISCARDED = re.compile(r"\b(?:old|backup|copy of|archived?|cut|unused|deprecated|scrapped|removed)\b")
_EXPLAINING = re.compile("term|meaning|definition|explanation|abbreviation")
_NUMERIC = re.compile(r"[-+]?[\d.,]+ ?%?")


def likely_listings(listings: Sequence[Listing]) -> tuple[list[Listing], dict[Listing, str]]:
    """The one most like a card list and the others that hold cards; and what each of the rest seems to be."""
    sheets = [_Sheet(listing) for listing in listings if listing.lines]
    if len(sheets) < 2:
        return [sheet.listing for sheet in sheets], {}
    best = max(sheets, key=lambda sheet: sheet.likelihood)
    taken, skipped = [best], {}
    for sheet in sorted(sheets, key=lambda sheet: sheet.likelihood, reverse=True)[1:]:
        if reason := sheet.why_skipped(taken):
            skipped[sheet.listing] = reason
        else:
            taken.append(sheet)
    return [sheet.listing for sheet in sheets if sheet in taken], skipped


class _Sheet:
    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.title = words_of(listing.name or "")
        self.columns = listing.columns()
        headers = [listing.headers[key] for key in self.columns]
        meanings = set(map(likely_meaning, headers))
        self.name = name_column(listing)
        self.is_named = any(without_variant(header) in NAME_HEADERS for header in headers)
        self.texts = text_columns(listing)
        self.has_cost = any(map(COST.search, self.columns))
        self.is_counted = "copies" in meanings or "#" in self.columns
        self.signs = sum(
            (self.is_named, bool(self.texts), self.has_cost, self.is_counted, "type" in meanings)
        )
        labels = self.columns.get(self.name or next(iter(self.columns), ""), [])
        self.labels = {shapes.term_key(label) for label in labels} - {"", "total"}

    @cached_property
    def terms(self) -> set[str]:
        """What another sheet may explain or count: headers, types, keywords and other short values."""
        short = [
            part
            for key, values in self.columns.items()
            if key != self.name and key not in self.texts
            for value in set(values)
            for part in re.split("[,;/|]", value)
        ]
        return set(map(shapes.term_key, (*self.columns, *short, self.title)))

    @cached_property
    def words(self) -> set[str]:
        written = " ".join(value for key in self.texts for value in self.columns[key])
        return set(map(shapes.term_key, set(re.findall(r"\w+", written))))

    @cached_property
    def likelihood(self) -> tuple[bool, bool, bool, int]:
        is_aside = any(pattern.search(self.title) for pattern in (_SUMS, _DISCARDED))
        is_aside = is_aside or bool(_LOOK_UPS.fullmatch(self.title))
        size = sum(map(len, self.columns.values())) * 3**self.signs
        return not self.listing.hidden, self.signs > 0, not is_aside, size

    def why_skipped(self, taken: Sequence["_Sheet"]) -> str | None:
        def mostly_among(known: set[str]) -> bool:
            return len(self.labels & known) * 2 > len(self.labels)

        if self.listing.hidden:
            return "hidden"
        if _DISCARDED.search(self.title):
            return "old cards"
        shared = max(len(self.columns.keys() & other.columns.keys()) for other in taken)
        is_alike = shared >= min(3, len(taken[0].columns)) and shared * 2 >= len(self.columns)
        headers = [
            self.listing.headers[key] for key, values in self.columns.items() if values[0][-1].isdigit()
        ]
        has_stats = bool(self.name) and any(map(names_a_stat, headers))
        is_playable = bool(self.texts) and (self.has_cost or self.is_counted or has_stats)
        numbers = [v for key, values in self.columns.items() if key != self.name for v in values]
        only_numbers = sum(bool(_NUMERIC.fullmatch(value)) for value in numbers) > 0.7 * len(numbers)
        is_about_terms = mostly_among({term for other in taken for term in other.terms})
        if mostly_among({label for other in taken for label in other.labels}) and self.is_named:
            is_same = any(self._texts() <= other._texts() for other in taken)
            if is_same or not is_alike:
                return "cards that another has"
        if not self.texts and (
            _SUMS.search(self.title)
            or (only_numbers and (is_about_terms or not self.name))
            or (self.listing.calculated and not self.is_named)
        ):
            return "sums"
        if _LOOK_UPS.fullmatch(self.title) and not (is_playable and is_alike):
            return "a look-up table or notes"
        is_mentioned = len(self.columns) <= 2 and any(mostly_among(other.words) for other in taken)
        explains = (is_about_terms or is_mentioned) and not re.search(r"\b(?:cards|tokens)$", self.title)
        explains = explains or any(map(_EXPLAINING.fullmatch, self.columns))
        if explains and not is_playable and not (is_alike and self.is_named):
            return "a look-up table or notes"
        shown = [k for k, values in self.columns.items() if not why_private(self.listing.headers[k], values)]
        has_more = len(shown) > 2 or self.signs > 1
        return None if is_alike or is_playable or (self.is_named and has_more) else "not like cards"

    def _texts(self) -> set[str]:
        return {value for key in self.texts for value in self.columns[key]}
