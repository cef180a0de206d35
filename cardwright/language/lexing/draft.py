from __future__ import annotations

from dataclasses import dataclass


@dataclass(slots=True, eq=False)
class Word:
    """One word or fixed phrase. `cls` and `value` are its meaning, and `type` its terminal."""

    cls: str
    value: str
    start: int = 0
    end: int = 0
    form: str = ""
    """`plural` for a noun; `s`, `past` or `ing` for a verb; the comparison or sign of a number."""
    number: int = 0
    high: int | None = None
    """The top of a range, or the second half of `+1/+2`."""
    type: str = ""
    used: bool = False

    @property
    def plural(self) -> bool:
        return self.form == "plural"

    def means(self, cls: str, *values: str) -> bool:
        return self.cls == cls and (not values or self.value in values)

    def use(self) -> Word:
        self.used = True
        return self
