"""Which columns are for the designer or their programs, and not for players."""

import re
from collections.abc import Sequence

from cardwright.sources.inference import shapes
from cardwright.sources.inference.headers import COLOR, names_a_stat, words_of

_PART = "(?:text|title|name|body|art|picture|card|box|line|letter|rules|flavou?r|desc|description)"
_SETTING = re.compile(
    r"svg|layout|template|font|image|img|background|^[xy]$|^@|^(?:override|show|hide)\b|^(?:art|artwork|picture|pic)\b"
    r"|\b(?:icon|url|uri|file|path\b|bg|sprite|texture|thumb|illustration|css|hex\b|rgba?\b|dpi\b|px\b)"
    r"|\b(?:style|theme|scale|zoom|offset|align\w*|margin|padding|spacing|opacity|rotation|rotate|crop"
    r"|border|frame|outline|stroke|gradient|tint|hue|overlay|watermark|bold|italic|landscape|orientation)s?\b"
    rf"|^{_PART} ?(?:colou?r|size|width|height|top|left|position|pos|[xy])\b"
    r"|schrift|^(?:bild|police|fuente)\b|^(?:card ?)?backs?$|^(?:pos|position) [xy]$|^[xy] pos"
)
_HISTORY = re.compile(
    r"\b(?:version|ver|rev|revision|iteration|updated?|modified|edited|created|changed?|changes|changelog"
    r"|history|date|timestamp|^v$|released?|old|previous|prev|original|errata|copyright)\b"
)
_REMARK = re.compile(
    r"[ck]omm?ent|to ?do\b|playtest|\bstatus$|notes|balance|\bnote$"
    r"|^(?:print|include|export|count in|enabled)\b"
    r"|\b(?:design\w*|dev|done|author|creator|ideas?|feedback|remarks?|inspiration|reference|rulings?|faq"
    r"|tested|approved|reviewed|implemented|printed|proofread|wip|internal|private|hidden|spoiler|legalit\w+)\b"
)
_SUM = re.compile(
    r"\b(?:ratio|avg|average|efficiency|rating|win ?rate|calc\w*|checksum|(?:word|char) count|adj|sum)\b"
    r"|^total(?! (?:cost|price))\b|\btotal$"
)
_SERIAL = re.compile(
    r"(?:(?:card|collector|collection|set|pack|serial|row) ?)?"
    r"(?:#|no|nr|nº|num|number|index|idx|order|position)"
)
_KEY = re.compile(r"\b(?:ids?|uid|uuid|guid|slug|sku|serial|hash|ref|sort)\b|\bcodes?$|^key$|^duplicate\b")
_TRAIT = re.compile("rarity|type|trait|side|sphere|affiliation")
_ADDRESS = re.compile(
    r"(?:https?://|www\.)\S+|[^\n]+\.(?:png|jpe?g|svg|gif|webp|psd|tiff?|pdf|[ot]tf|html?)", re.I
)
_STYLE = re.compile(
    r"(?:#|0x)[0-9a-f]{3,8}|(?=.*[a-f])(?=.*\d)[0-9a-f]{6}|0{6}|f{6}|(?:rgb|hsl)a?\(.*\)"
    r"|-?[\d.]+ ?(?:px|pt|r?em|mm)|(?:[a-z-]+: ?[^\s;]+; ?)+",
    re.I,
)
_VERSION = re.compile(
    r"v\.? ?\d+(?:\.\d+)*[a-z]?|\d+\.\d{1,2}\.\d+|\d{4}-\d\d-\d\d(?:[T ].*)?|\d\d?/\d\d?/\d{4}", re.I
)
_DATA = re.compile(r"""\{\s*["'].*["']\s*:.*\}|\[\s*[\[{"'].*\]""", re.DOTALL)
_MACHINE_NAME = re.compile(
    r"[a-z][a-z0-9]*(?:[_-][a-z0-9]+)+|[A-Z]{1,5}[-_]?\d{2,}[a-z]?|[A-Z0-9]+(?:_[A-Z0-9]+)+"
)
_RULES_HEADER = re.compile(
    r"text|descr|effect|abilit|rule|action|trigger|reward|penalt|bonus|require|condition|power|special"
    r"|passive|active|skill|spell|option|choice|success|fail|answer|setup|goal|objective|reminder|upgrade"
    r"|outcome|result|keyword|trait|scor|title|^(?:when|on|if|at|after|before)\b|\b(?:top|bottom|win|lose)\b"
)
_RULES_VERB = re.compile(
    r"\b(?:(?:draw|discard|gain|deal|lose|pay|destroy|roll|reveal|shuffle)s?|place|move|choose|you may)\b",
    re.IGNORECASE,
)
_MARKUP = re.compile(r"</?[a-z][^<>]*>|&\w+;", re.IGNORECASE)


def is_serial(header: str, values: Sequence[str]) -> bool:
    """A number that says which card this is, and nothing about it."""
    if names_a_stat(header) or shapes.is_sentences(values):
        return False
    words = words_of(header)
    # A "Number" that repeats among small values is more likely one that the cards are played by.
    is_played = len(set(values)) * 2 <= len(values) and words in ("number", "num", "order", "position")
    lengths = {len(value) if value.isdigit() else 0 for value in values}
    is_long = len(values) > 2 and len(lengths) == 1 and min(lengths) > 4 and shapes.is_unique(values)
    is_so_named = bool(_SERIAL.fullmatch(words)) and not is_played and any(map(str.isdigit, "".join(values)))
    is_so_named |= words.endswith("id") and min(lengths, default=0) > 2 and shapes.is_unique(values)
    return is_so_named or is_long or shapes.has_leading_zeros(values) or shapes.counts_rows(values)


def why_private(header: str, values: Sequence[str]) -> str | None:
    """The reason that the header or the values give."""
    words = words_of(header)

    def mostly(pattern: re.Pattern[str]) -> bool:
        return sum(bool(pattern.fullmatch(value)) for value in values) * 2 > len(values)

    is_rules = shapes.is_sentences(values) and _reads_as_rules(values) and not words.startswith("art")
    reasons = {
        "it holds nested data": mostly(_DATA),
        "it holds links or file names": mostly(_ADDRESS),
        "it looks like a layout setting": (_SETTING.search(words) and not is_rules) or mostly(_STYLE),
        "it looks like a version or a date": _HISTORY.search(words) or mostly(_VERSION),
        "it looks like your own remarks": _REMARK.search(words) or header.startswith(("_", "//")),
        "it looks like a calculation": _SUM.search(words)
        or any(re.fullmatch(r"-?\d+[.,]\d{4,}", value) for value in values),
        "it looks like an id": (_KEY.search(words) and not is_coded_trait(header, values))
        or is_serial(header, values),
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def why_unsure(header: str, values: Sequence[str], cards: int) -> str | None:
    """For a column that is no card's name or main text: why it may not belong on a face."""
    if names_a_stat(header):
        return None
    if len(values) == cards > 3 and len(set(values)) == 1:
        return "it is the same on every card"
    if len(values) > 1 and not shapes.is_category(values) and all(map(_MACHINE_NAME.fullmatch, values)):
        return "it looks like an id"
    if shapes.is_prose(values) and not (_RULES_HEADER.search(words_of(header)) or _reads_as_rules(values)):
        return "it doesn't read as rules"
    return None


def is_coded_trait(header: str, values: Sequence[str]) -> bool:
    """A database's `faction_code` holds words that players know."""
    stem, _, last = words_of(header).rpartition(" ")
    is_a_trait = COLOR.search(stem) or _TRAIT.search(stem)
    return last in ("code", "id", "name") and bool(is_a_trait) and shapes.is_wordy(values)


def _reads_as_rules(values: Sequence[str]) -> bool:
    return sum(bool(_RULES_VERB.search(value)) for value in values) * 2 >= len(values)


def repeats(pairs: Sequence[tuple[str, str]]) -> bool:
    """Whether each first text says again what the second does, but for markup and icons spelt out."""

    def words(text: str) -> set[str]:
        return set(re.findall(r"[^\W\d_]+|\d+", _MARKUP.sub(" ", text).casefold()))

    def is_a_copy(copy: set[str], original: set[str]) -> bool:
        # An upgraded form of the text differs in its numbers.
        new = copy - original
        shared = len(copy) - len(new)
        return shared > 0 and shared >= 0.7 * max(len(copy), len(original)) and not any(map(str.isdigit, new))

    return bool(pairs) and sum(is_a_copy(words(a), words(b)) for a, b in pairs) >= 0.7 * len(pairs)
