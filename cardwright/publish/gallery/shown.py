"""What templates are given: plain values that hold nothing unpublished."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from cardwright.diagnostics import Diagnostic
from cardwright.model.deck import Verdict
from cardwright.publish.face.model import Paragraph
from cardwright.publish.face.wording import one_line
from cardwright.publish.gallery.charts import Chart
from cardwright.publish.gallery.legality import FormatVerdict
from cardwright.publish.glossary import Entry


@dataclass(frozen=True, slots=True)
class Fact:
    label: str
    value: str
    address: str | None = None
    drawn: Sequence[Paragraph] = ()
    """The value with its emphasis and its icons."""


@dataclass(frozen=True, slots=True)
class AbilityView:
    text: str
    name: str | None
    meaning: Sequence[tuple[str, str]]
    by_hand: bool
    afflicted: Sequence[tuple[str, str]] = ()
    """The rows of `meaning` that say what becomes of the ability while its user has a status."""
    drawn: Sequence[Paragraph] = ()
    """The text with its emphasis, its lists and its icons."""


@dataclass(frozen=True, slots=True)
class CardDetails:
    type_line: str
    facts: list[Fact]
    abilities: list[AbilityView]
    terms: list[Entry]
    flavor: str
    artist: str
    artist_query: str
    draft: bool
    formats: list[FormatVerdict]
    drawn_flavor: Sequence[Paragraph] = ()
    whole_art: str = ""
    """The designer's own picture, uncropped."""
    back: Markup | None = None
    """A back that is a picture."""

    @property
    def summary(self) -> str:
        facts = ", ".join(f"{fact.label} {fact.value}" for fact in self.facts)
        lines = (f"{self.type_line}.", facts and f"{facts}.", *(ability.text for ability in self.abilities))
        return one_line(" ".join(lines))


@dataclass(frozen=True, slots=True)
class CardView:
    """It has the attributes of its `CardDetails` too, which are worked out only for a page that asks."""

    id: str
    name: str = field(repr=False)
    address: str = field(repr=False)
    face: Markup = field(repr=False)
    art: str = field(repr=False)
    art_position: str = field(repr=False)
    """The style that keeps the art's focus in a banner."""
    problems: Sequence[Diagnostic]
    _key: str
    """It stands for all that the `repr` leaves out."""
    _details: Callable[[], CardDetails] = field(repr=False, compare=False)

    def __getattr__(self, name: str) -> Any:
        if not hasattr(CardDetails, name):
            raise AttributeError(name)
        return getattr(self._details(), name)


@dataclass(frozen=True, slots=True)
class ZoneView:
    label: str
    size: int
    entries: list[tuple[CardView, int]]
    leads: bool
    """It is one card, and no sideboard."""


@dataclass(frozen=True, slots=True)
class DeckView:
    name: str
    address: str
    legal: bool
    summary: str
    zones: list[ZoneView]
    text: str
    verdicts: Sequence[Verdict]
    faults: list[str]
    format: str
    """The label of the one that it names, if any."""
    formats: list[FormatVerdict]
    builder: str
    """The address that opens it in the builder, if there is one."""
    charts: list[Chart]
    highlights: list[CardView]


@dataclass(frozen=True, slots=True)
class GroupView:
    name: str
    address: str
    about: str
    progress: str
    cards: list[CardView]
    charts: list[Chart]
    highlights: list[CardView]
