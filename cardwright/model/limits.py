"""What a game asks of a deck, as its designer states it: limits, rules and formats."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, model_validator

from cardwright.model.spelling import folded


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Range(_Part):
    """Inclusive bounds. A definition may give one number for both."""

    min: int = 0
    max: int | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_number(cls, value: object) -> object:
        return {"min": value, "max": value} if isinstance(value, int) else value

    def __str__(self) -> str:
        if self.max is None:
            return f"at least {self.min}" if self.min else "any number"
        if self.min == self.max:
            return f"exactly {self.max}"
        return f"{self.min} to {self.max}" if self.min else f"at most {self.max}"


class Reading(_Part):
    """A field of the one card in the zone `of`; with no zone, of the card that is being judged."""

    field: str
    of: str | None = None


Bound = int | Reading | None


class DeckRule(_Part):
    """Holds the cards of some zones that fit `where` between two bounds: their count, or else a field's
    `sum` or its number of `distinct` values."""

    name: str
    zone: tuple[str, ...] = ()
    """With none, every zone."""
    where: dict[str, Any] = {}
    sum: str | None = None
    distinct: str | None = None
    each: Literal["card"] | None = None
    min: Bound = None
    max: Bound = None


class LimitChanges(_Part):
    """What a project or a format changes. A bound that is left out stays as it was."""

    size: dict[str, dict[Literal["min", "max"], int]] = {}
    quota: dict[str, dict[Literal["min", "max"], int]] = {}
    copies: dict[str, int] = {}
    by_name: bool | None = None
    rules: tuple[DeckRule, ...] = ()
    """Each takes the place of any earlier rule of its name."""


class Limits(_Part):
    """Each key names some cards: a zone, a group, a card type, a flag, or a fixed value such as a rarity."""

    size: dict[str, Range] = {}
    quota: dict[str, Range] = {}
    copies: dict[str, int] = {}
    """A key may also be a card's name, and then it alone holds. Otherwise the tightest that fits a card
    does; `default` is for the cards that no other key fits."""
    by_name: bool = False
    """Different cards of one name share a copy limit."""
    rules: tuple[DeckRule, ...] = ()

    def changed(self, changes: LimitChanges) -> "Limits":
        size, quota = dict(self.size), dict(self.quota)
        for given, own, other in ((changes.size, size, self.quota), (changes.quota, quota, self.size)):
            for key, bounds in given.items():
                # A size may be changed as a quota, and a quota as a size.
                ranges = own if key in own or key not in other else quota if own is size else size
                ranges[key] = Range.model_validate({**ranges.get(key, Range()).model_dump(), **bounds})
        replaced = {folded(rule.name) for rule in changes.rules}
        return Limits(
            size=size,
            quota=quota,
            copies=self.copies | changes.copies,
            by_name=self.by_name if changes.by_name is None else changes.by_name,
            rules=(*(rule for rule in self.rules if folded(rule.name) not in replaced), *changes.rules),
        )


class Format(_Part):
    """A way to play, with fewer cards or other limits."""

    label: str
    where: dict[str, Any] = {}
    banned: tuple[str, ...] = ()
    limits: LimitChanges = LimitChanges()
