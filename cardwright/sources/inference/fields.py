"""The kind of field that a column makes, and its place on the face."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from cardwright.model.definition import LARGEST_NUMBER
from cardwright.model.notation import Notation
from cardwright.model.spelling import word_key
from cardwright.sources.inference.headers import COLOR, COST, label, names_a_stat
from cardwright.sources.inference.notation import icon_codes
from cardwright.sources.inference.shapes import (
    LIKE_A_NUMBER,
    distinct,
    has_leading_zeros,
    is_category,
    is_prose,
)
from cardwright.sources.values import NO, YES, whole_number

_PALETTE = (
    *("#b5432f", "#2a6fc9", "#2f8f46", "#c99412", "#7d43b5", "#148a8a"),
    *("#c2478f", "#8a5a34", "#5b6b7f", "#7c8f1d", "#d9691f", "#3f47a8"),
)
_ABOUT_DECKS = re.compile("limit|copies|perdeck|decksize|players")
_MOST_BADGES = 6
_MOST_LINES = 6


@dataclass(slots=True)
class Guess:
    """A field's entry in the definition, and how many cards show it."""

    field: dict[str, Any]
    filled: int

    def value(self, text: str) -> str | int | bool:
        kind = self.field["kind"]
        if kind == "flag":
            return text.lower() in YES
        number = whole_number(text)
        return number if kind == "number" and number is not None else text

    def __str__(self) -> str:
        kinds = {"number or text": "a number or text", "flag": "yes or no", "text": "text"}
        kind = kinds.get(self.field["kind"], f"a {self.field['kind']}")
        kind += f" of {len(self.field['values'])}" if "values" in self.field else ""
        roles = {"stat": "a stat", "cost": "a cost", "color": "the frame's colour", "rarity": "the rarity"}
        roles |= {"group": "the set's sections", "text": "a paragraph", "detail": "a labelled line"}
        return f"{kind}, shown as {roles[self.field['role']]}"


def guess_field(header: str, values: Sequence[str]) -> Guess:
    key = word_key(header)
    field: dict[str, Any] = {"label": label(header), "kind": "text", "role": "detail"}
    numbers = [whole_number(value) for value in values]
    words = {value.lower() for value in values}
    is_vast = any(number is not None and abs(number) > LARGEST_NUMBER for number in numbers)
    if is_vast or (has_leading_zeros(values) and not names_a_stat(header)):
        return Guess(field, len(values))
    is_framing = "rarity" in key or COLOR.search(key)
    if words == {"x"} or (words <= {*YES, *NO} and not words <= {"0", "1", "x"}):
        field |= {"kind": "flag", "label": field["label"].removeprefix("Is ")}
        return Guess(field, sum(value.lower() in YES for value in values))
    if all(number is not None and value[0] != "+" for number, value in zip(numbers, values, strict=True)):
        field |= {"kind": "number", "role": "cost" if COST.search(key) else "stat"}
        if _ABOUT_DECKS.search(key):
            field["role"] = "detail"
        if any(number is not None and number < 0 for number in numbers):
            field["min"] = -LARGEST_NUMBER
    elif (
        max(map(len, values)) <= 8
        and sum(bool(LIKE_A_NUMBER.fullmatch(v)) for v in values) >= 0.6 * len(values)
        and any(c.isdigit() for c in "".join(values))
    ):
        field |= {"kind": "number or text", "role": "cost" if COST.search(key) else "stat"}
    elif COST.search(key) and sum(map(_is_a_cost, values)) >= 0.6 * len(values):
        field |= {"kind": "number or text", "role": "cost"}
    elif is_prose(values):
        field["role"] = "text"
    elif (is_category(values) or is_framing and is_category([*values, *values])) and len(
        distinct(values)
    ) > 1:
        role = "rarity" if "rarity" in key else "color" if COLOR.search(key) else "detail"
        field |= {"kind": "choice", "role": role, "values": list(distinct(values).values())}
    return Guess(field, len(values))


def _is_a_cost(value: str) -> bool:
    """As it would be once each of its icons had a picture."""
    return Notation(icons={key: key for key in icon_codes([value])}).amount(value) is not None


def arrange(guesses: Sequence[Guess], cards: int, has_types: bool) -> None:
    """Share out the parts of a card face that only one field, or a few, can have."""
    badges = sorted((g for g in guesses if g.field["role"] in ("stat", "cost")), key=lambda g: -g.filled)
    shown = 0.0
    for guess in badges:
        shown += guess.filled / cards
        if shown > _MOST_BADGES:
            guess.field["role"] = "detail"
    taken: Counter[str] = Counter()
    for guess in guesses:
        if (role := guess.field["role"]) in ("color", "rarity"):
            taken[role] += 1
            guess.field["role"] = role if taken[role] == 1 else "detail"
    spare = [g for g in guesses if g.field["role"] == "detail" and len(g.field.get("values", ())) > 1]
    spare = [guess for guess in spare if guess.filled >= 0.98 * cards]
    for role in ("color", "group") if not has_types else ("group",):
        if spare and not taken[role]:
            spare.pop(0).field["role"] = role
    for guess in guesses:
        if guess.field["role"] == "color" and not re.search("colou?r", guess.field["label"].lower()):
            guess.field["tints"] = dict(zip(guess.field["values"], _PALETTE, strict=False))


def crowding(guesses: dict[str, Guess], cards: int) -> list[str]:
    """The labelled lines past those that an average face has room for."""
    lines = [key for key, guess in guesses.items() if guess.field["role"] == "detail"]
    totals = accumulate(guesses[key].filled / cards for key in lines)
    return [key for key, total in zip(lines, totals, strict=True) if total > _MOST_LINES]
