"""Small pieces of English for messages."""

import re
from collections.abc import Iterable

_VOWEL_SOUND = re.compile(r"(?i)(?!uni(?!n|mp|de)|u[rst][aeiou]|eu|one\b)[aeiou]|hour|heir|hono")


def quoted(text: str) -> str:
    """The designer's words in quotes, on one line, and cut if long."""
    line = " ".join(text[:200].split())
    return f'"{line}"' if len(line) <= 60 else f'"{line[:57]}..."'


def listed(words: Iterable[str], last: str = "or", most: int = 12) -> str:
    items = list(words)
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1} more"]
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def a(noun: str) -> str:
    return f"{'an' if _VOWEL_SOUND.match(noun) else 'a'} {noun}"
