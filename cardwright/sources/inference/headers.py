"""Which row of a sheet is its header, and what the words of a header suggest."""

import re
from collections.abc import Sequence

from cardwright.model.card_fields import COMMON_FIELDS
from cardwright.model.spelling import word_key
from cardwright.sources.inference.shapes import LIKE_A_NUMBER, is_sentence
from cardwright.sources.keys import Spellings
from cardwright.sources.sheets.columns import AbilityPart, column_meaning
from cardwright.sources.sheets.table import Row, Table

COMMON = Spellings(COMMON_FIELDS)
NAME_HEADERS = (
    *("name", "cardname", "title", "cardtitle", "card", "titletext"),
    *("nom", "titre", "nombre", "nome", "titel", "naam"),
)
RULES_HEADERS = (
    *("effect", "effects", "effecttext", "cardeffect", "rule", "ruletext", "specialability", "oracletext"),
    *("description", "desc", "body", "bodytext", "content", "prompt", "question", "effekt", "wirkung"),
    *("effet", "efecto", "texte", "texto", "testo", "beschreibung", "効果"),
)
TYPE_HEADERS = ("category", "cardcategory", "supertype")
"""They give the type where no plainer header does."""
FLAVOR_HEADERS = ("snark", "quote", "lore", "fluff", "story")
COST = re.compile("cost|price|mana|kosten|preis|coût|prix")
COLOR = re.compile("colou?r|faction|element|suit|school|class|house|team")
_STAT = re.compile(
    r"\b(?:attack|atk|power|strength|damage|health|hp|life|toughness|defen[cs]e|def|armou?r|speed|level|rank"
    r"|value|points?|vps?|score|gold|coins?|energy|initiative|tier|range|xp|year)\b"
)
_LIKELY_MEANINGS = {
    header: meaning
    for meaning, headers in {
        "type": "kind cardkind typ tipo kartentyp typename typecode typeid",
        "copies": "anzahl menge quantité cantidad quantità quantidade aantal cardcount numcopies #ofcopies "
        "#ofcards #indeck numberofcopies numberofcards",
        "notes": "anmerkung anmerkungen notiz notizen notas remarques",
        "id": "code cardcode uid uuid guid identifier",
    }.items()
    for header in headers.split()
}
"""Headers that a game's own field may have too, so that only a guess takes them for a field of any card."""
_USUAL_HEADERS = frozenset(
    word_key(word) for key, others in COMMON_FIELDS.items() for word in (key, *others, "cost", "effect")
)
_VARIANTS = re.compile(
    "stripped|plain|raw|clean|(?:un)?formatted|html|markdown|md|real|normalized|search"
    "|en|eng|english|de|fr|es|it|pt|nl|pl|ru|ja|jp|zh|ko|german|french|spanish|italian"
)
"""Words that mark one form of a column among several: `stripped_text`, `Name (FR)`."""
_TITLE_ROWS = 20


def label(header: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z]{2})|[_\s]+", " ", header).split()
    return " ".join(word[0].upper() + word[1:] for word in words)[:60] or "Field"


def words_of(header: str) -> str:
    """`imgPath` and `IMG-PATH:` are both `img path`."""
    return " ".join(re.findall(r"[\w#%@]+", label(header).lower()))


def without_variant(header: str) -> str:
    """The key of the column that this one is a form of; its own if it is none."""
    words = words_of(header).split()
    kept = [word for word in words if not _VARIANTS.fullmatch(word)]
    return word_key("".join(kept) if 0 < len(kept) < len(words) else header)


def likely_meaning(header: str) -> str | AbilityPart | None:
    return column_meaning(header, COMMON) or _LIKELY_MEANINGS.get(word_key(header))


def names_a_stat(header: str) -> bool:
    words = words_of(header)
    return bool(COST.search(words) or _STAT.search(words))


def likely_header(table: Table) -> Row:
    """The row near the top that names the most usual fields; or the first that is wide, wordy and varied."""
    rows = table.rows[:_TITLE_ROWS]
    usual = sorted(len(row.cells) for row in rows)[len(rows) // 2]

    def fits(row: Row) -> bool:
        words = {cell.text for cell in row.cells.values() if not LIKE_A_NUMBER.fullmatch(cell.text)}
        return len(words) >= max(0.6 * len(row.cells), 0.75 * usual)

    def known(row: Row) -> set[str]:
        return {word_key(cell.text) for cell in row.cells.values()} & _USUAL_HEADERS

    # Some headers are numbers, such as counts of players, and some leave columns unnamed.
    plainest = max((row for row in rows if len(row.cells) * 2 > usual), key=lambda row: len(known(row)))
    if len(known(plainest)) > 1 or ("name" in known(plainest) and len(plainest.cells) >= usual):
        return plainest
    fitting = [row for row in rows if fits(row)] or rows
    named = (row for row in fitting if any(word_key(c.text) in NAME_HEADERS[:4] for c in row.cells.values()))
    widest = max(len(row.cells) for row in fitting[:3])
    header = next(named, None) or next(row for row in fitting if len(row.cells) * 2 > widest or usual == 1)
    return Row(header.number - 1, {}) if _is_a_card(header, rows) else header


def _is_a_card(row: Row, rows: Sequence[Row]) -> bool:
    """Whether a would-be header is the first card of a sheet with none: it is shaped like the rows below."""

    def shape(row: Row) -> dict[int, str]:
        return {
            column: "number" if cell.text.isdigit() else "sentence" if is_sentence(cell.text) else "words"
            for column, cell in row.cells.items()
        }

    own = shape(row)
    if any(word_key(cell.text) in NAME_HEADERS for cell in row.cells.values()):
        return False
    alike = [shape(other) == own for other in rows if other.number > row.number]
    return "sentence" in own.values() and sum(alike) * 2 > len(alike)
