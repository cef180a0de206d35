"""Which rows of a listing are cards."""

import re
from statistics import median_high

from cardwright.model.spelling import word_key
from cardwright.sources.inference import shapes
from cardwright.sources.inference.headers import likely_meaning
from cardwright.sources.inference.listing import Line, Listing
from cardwright.sources.inference.meanings import name_column, text_columns
from cardwright.sources.inference.private import why_private
from cardwright.sources.sheets.columns import is_filler
from cardwright.sources.sheets.table import ERROR_VALUE
from cardwright.sources.values import NO

_TOTALS = "rows of totals, blanks or repeated headers"
_PLACEHOLDERS = "placeholder rows"
_HEADINGS = "section headings and remarks"
_PLACEHOLDER = re.compile(
    r"[\W_]*(?:(?:tb[acd]|to ?do|wip|n/a|xxx+|place ?holder|platzhalter|untitled|unnamed|unused"
    r"|reserved|template|(?:new|blank|empty|open|example) (?:card|slot)"
    r"|(?:card )?(?:name|title|text)(?: goes)?(?: here)?"
    r"|card \d+|lorem ipsum.*)[\W_\d]*)?|[(\[<](?:blank|empty|none)[)\]>]|0|[_.][a-z]\w*",
    re.IGNORECASE,
)
_SLOT = re.compile(r"blank|empty|new (\w+)|([^\W\d]+) ?#?\d+", re.IGNORECASE)
_SUM = re.compile(
    r"(?:(?:grand |sub-?)?totals?|sums?|summe|gesamt|averages?|avg|mean|median|count|min|max)\W*"
    r"|(?:total|average|number of|# of) .*|.* (?:sub-?)?totals?\W*",
    re.IGNORECASE,
)
_DECORATED = re.compile(r"(?:[-=*~_#/>—–]{2,}|[#—–] ).*|.*(?:[-=*~]{2,}|:)|\[.*\]", re.DOTALL)
_DATA_TYPE = re.compile("string|str|text|int|integer|number|float|bool|boolean", re.IGNORECASE)


def keep_cards(listing: Listing) -> dict[str, list[Line]]:
    """Take out the other rows, and give them by what they seem to be."""
    judge = _Judge(listing)
    left_out: dict[str, list[Line]] = {}
    kept, section = [], ""
    lines = listing.lines
    for before, line, after in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        opens_a_block = before is None or before.number < line.number - 1
        kind = judge.kind(line, opens_a_block, leads=after is not None and len(after.cells) > 1)
        if kind is None:
            line.own |= {"Section": section} if section else {}
            kept.append(line)
            continue
        left_out.setdefault(kind, []).append(line)
        if kind == _HEADINGS and not shapes.is_sentence(line.label):
            section = line.label.strip("-=*~_#/>—–:[] ")
    listing.lines = kept
    return left_out


def _is_placeholder(text: str) -> bool:
    return len(text) < 500 and bool(_PLACEHOLDER.fullmatch(text) or ERROR_VALUE.fullmatch(text))


class _Judge:
    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        columns = listing.columns()
        self.name = name_column(listing)
        self.texts = text_columns(listing) - {self.name}
        self.private = {
            key
            for key, values in columns.items()
            if key in listing.private or why_private(listing.headers[key], values)
        } - {self.name, *self.texts}
        self.counts = {key for key in columns if likely_meaning(listing.headers[key]) == "copies"}
        names = columns.get(self.name or "", [])
        self.has_real_names = not all(map(_is_placeholder, names))
        self.shouts = sum(map(str.isupper, names)) * 2 > len(names)
        leading = {self.name} if self.name else self.texts or columns.keys()
        full = [line for line in listing.lines if not line.cells.keys().isdisjoint(leading)]
        self.usual = median_high([n for line in full if (n := len(self._shown(line))) > 1] or [1])
        self.terms = {
            shapes.term_key(value)
            for key, values in columns.items()
            if key not in (self.name, *self.texts, *self.private) and len(values) * 2 > len(full)
            for value in set(values)
            if shapes.has_letters(value)
        }
        """The types, rarities and so on, which head sections and label sums."""
        self.has_plain_headings = False

    def _shown(self, line: Line) -> dict[str, str]:
        """Without an empty check box, or a count of none."""
        return {
            key: text
            for key, text in line.cells.items()
            if key not in self.private
            and text.lower() != "false"
            and not (key in self.counts and text == "0")
        }

    def kind(self, line: Line, opens_a_block: bool, leads: bool) -> str | None:
        """None for a card. A row that `leads` has a fuller one below it."""
        cells, name = self._shown(line), line.cells.get(self.name or "", "")
        has_text = any(key in self.texts and not _is_placeholder(text) for key, text in cells.items())
        if self.listing.header_row is not None:
            if self._is_header(line):
                return _TOTALS
            if self._is_heading(line, cells, opens_a_block, leads):
                return _HEADINGS
            if not has_text and self._is_a_sum(cells, name):
                return _TOTALS
        if self.name is None:
            is_thin = bool(self.texts) and len(cells) < self.usual - 1 + (self.usual == 2)
            return _PLACEHOLDERS if not has_text and (is_thin or not cells) else None
        has_stats = any(
            text.isdigit() and text != "0" for key, text in cells.items() if key not in self.counts
        )
        if name and not (self.has_real_names and _is_placeholder(name)):
            line.unsure = self.listing.header_row is not None and len(cells) == 1 and self.usual > 2
            line.unsure |= bool(self.texts) and not (has_text or has_stats) and self._names_a_slot(name)
            return None
        if has_text or name:
            line.unsure = bool(name)
            return None if has_text else _PLACEHOLDERS
        line.unsure = has_stats and len(cells) >= max(2, self.usual - 1)
        return None if line.unsure else _PLACEHOLDERS

    def _names_a_slot(self, name: str) -> bool:
        """`Blank`; or `New unit` and `Rare 7`, where those are kinds of card."""
        found = _SLOT.fullmatch(name)
        return found is not None and all(
            shapes.term_key(kind) in self.terms for kind in found.groups() if kind
        )

    def _is_header(self, line: Line) -> bool:
        """The header again, or the row of data types that some programs put under it."""
        cells = line.cells
        return all(word_key(text) == key for key, text in cells.items()) or (
            len(cells) > 1 and all(map(_DATA_TYPE.fullmatch, cells.values()))
        )

    def _is_a_sum(self, cells: dict[str, str], name: str) -> bool:
        if is_filler(cells.values(), bool(name)):
            return True
        words = [text for text in cells.values() if shapes.has_letters(text) and text.lower() not in NO]
        if not words:
            return bool(self.name) and not name and bool(cells)
        if len(words) > 1 or len(cells) == 1:
            return False
        is_thin = len(cells) < self.usual
        if _SUM.fullmatch(words[0]):  # but "Max" and "Total Eclipse" may be cards
            return is_thin or words[0].endswith(":") or any("." in text for text in cells.values())
        is_a_label = self._names_a_group(name) or bool(_DECORATED.fullmatch(name))
        return len(cells) < self.usual - 1 and words[0] == name and is_a_label

    def _names_a_group(self, text: str) -> bool:
        return (text.isupper() and len(text) > 3 and not self.shouts) or shapes.term_key(text) in self.terms

    def _is_heading(self, line: Line, cells: dict[str, str], opens_a_block: bool, leads: bool) -> bool:
        # Formulas and check boxes are filled down through headings too.
        said = {key: text for key, text in cells.items() if text.lower() not in NO} or line.cells
        if len(set(said.values())) != 1:
            return False
        key, text = next(iter(said.items()))
        if not shapes.has_letters(text) or _is_placeholder(text):
            return False
        if _DECORATED.fullmatch(text) and (self.usual > 1 or key not in self.texts or text[-1] != ":"):
            return self.name is not None or key not in self.texts or not shapes.is_sentence(text)
        if self.usual == 1 or (key in self.texts and (self.name is None or self.usual == 2)):
            return False
        if key != self.name:
            return key in self.texts or key == next(iter(self.listing.headers))
        if self._names_a_group(text):
            return leads or self.usual > 2
        if len(cells) > 1 or self.usual == 2:
            return False
        if leads and (opens_a_block or shapes.singular(text) != text or self.has_plain_headings):
            self.has_plain_headings = True
            return True
        return shapes.is_sentence(text) or shapes.is_prose([text])
