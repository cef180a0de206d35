"""What a column's header means, and which rows are no cards."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from cardwright.model.spelling import word_key
from cardwright.sources.keys import Spellings
from cardwright.sources.values import NO

_ABILITY = re.compile(r"(?:ability|text)#?(\d{0,4})\(?(name|title|manual|text|)\)?(\d{0,4})")
_KIND_OF_ABILITY = re.compile(
    r"(spell|trait|skill|bonus|passive|active|effect)(?:e?s)?#?(\d{0,4})\(?(name|title|manual|text|)\)?:?"
)


@dataclass(frozen=True, slots=True, order=True)
class AbilityPart:
    """`Ability 2 Name` is the `name` of ability 2. A plain `Ability` column is number 0."""

    number: int
    part: str


def column_meaning(header: str, keys: Spellings) -> str | AbilityPart | None:
    """A field's key, a part of an ability, or None for a column of the designer's own."""
    if key := keys.find(header) or keys.find(header.rstrip(":*").replace("(s)", "s")):
        return key
    if found := _ABILITY.fullmatch(word_key(header[:100])):
        return AbilityPart(int(found[1] or found[3] or 0), found[2].replace("title", "name") or "text")
    return None


def abilities_by_kind(headers: Iterable[str]) -> dict[str, AbilityPart]:
    """Headers such as `Spell`, `Spell Name` and `Trait 2`, as abilities numbered from left to right."""
    found = {
        header: kind for header in headers if (kind := _KIND_OF_ABILITY.fullmatch(word_key(header[:100])))
    }
    texts = dict.fromkeys(kind.group(1, 2) for kind in found.values() if kind[3] in ("", "text"))
    numbers = {ability: number for number, ability in enumerate(texts, 1)}
    return {
        header: AbilityPart(numbers[kind.group(1, 2)], kind[3].replace("title", "name") or "text")
        for header, kind in found.items()
        if kind.group(1, 2) in numbers
    }


def is_filler(cells: Iterable[str], has_name: bool) -> bool:
    """A row of totals, or of check boxes and formulas that were filled down past the last card."""
    filled = [text.lower() for text in cells if text.lower() not in NO]
    words = [text for text in filled if not re.fullmatch(r"[-\d.,%]+", text)]
    if words:
        return len(filled) > len(words) and all(
            re.fullmatch("(?:(?:grand |sub-?)?total|sum|summe|gesamt)s?(?: cards)?:?", word) for word in words
        )
    return not has_name and not filled
