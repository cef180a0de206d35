"""Blanks in a game's texts, which its switches fill.

| Blank | Gives |
|---|---|
| `{burn_damage}` | 3 |
| `{pond_size:word}` | four |
| `{storm_turns|1=one turn|# turns}` | The case for the switch's value, or else the last, with `#` filled |

Braces round anything but a switch's name are left as they are, since an icon is written so.
"""

import re
from collections.abc import Iterator, Mapping

_BLANK = re.compile(r"\{(\w+)(:word)?((?:\|[^{}|]*)*)\}")
_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def in_words(number: int) -> str:
    return _WORDS[number] if 0 <= number < len(_WORDS) else str(number)


def filled(text: str, rules: Mapping[str, int | str]) -> str:
    def fill(blank: re.Match[str]) -> str:
        if blank[1] not in rules:
            return blank[0]
        setting, cases = rules[blank[1]], blank[3].split("|")[1:] or ["#"]
        value = setting if isinstance(setting, str) else int(setting)
        label = f"{value}="
        case = next((case.removeprefix(label) for case in cases if case.startswith(label)), cases[-1])
        return case.replace("#", in_words(value) if blank[2] and isinstance(value, int) else str(value))

    return _BLANK.sub(fill, text) if "{" in text else text


def blanks_in(text: str) -> Iterator[re.Match[str]]:
    """All that has the shape of a blank. The first group is its name."""
    return _BLANK.finditer(text)


def written_span(text: str, rules: Mapping[str, int | str], start: int, end: int) -> tuple[int, int]:
    """Where a span of `filled(text, rules)` was written. One that touches a filled blank takes it all in."""
    for blank in blanks_in(text):
        opening, size = blank.start(), len(filled(blank[0], rules))
        growth = len(blank[0]) - size
        if growth and start > opening:
            start = start + growth if start >= opening + size else opening
        if growth and end > opening:
            end = max(end + growth, blank.end())
    return start, end
