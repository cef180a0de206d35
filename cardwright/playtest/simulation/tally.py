"""What has happened so far. Only whole numbers are added up, so the order of the matches doesn't matter."""

from collections import Counter
from dataclasses import dataclass, field, fields

from cardwright.engine.match import Match
from cardwright.playtest.simulation.plan import Fixture
from cardwright.playtest.simulation.stalls import MOST_WATCHED

Use = tuple[int, str, int]
"""An entrant, a card's id, and the number of a printed ability or 0 for the card's play."""


@dataclass
class Tally:
    """Its size depends on the decks and the turn limit, and not on the number of matches."""

    totals: Counter[str] = field(default_factory=Counter)
    endings: Counter[tuple[tuple[int, int], str, int | None]] = field(default_factory=Counter)
    """By pairing, kind of result and winning entrant."""
    lengths: Counter[int] = field(default_factory=Counter)
    loops: Counter[tuple[str, ...]] = field(default_factory=Counter)
    uses: Counter[Use] = field(default_factory=Counter)
    matches_with: Counter[Use] = field(default_factory=Counter)
    wins_with: Counter[Use] = field(default_factory=Counter)
    first_seats: Counter[tuple[int, int]] = field(default_factory=Counter)
    """Seeds, by how many of their two matches were decided and how many the first player won."""
    swapped: Counter[tuple[int, int, int]] = field(default_factory=Counter)
    """By swap, and how its entrant did as it is and with the new card: 1 for a win, -1 for a loss, or 0."""
    examples: dict[str, list[Fixture]] = field(default_factory=dict)
    """The earliest matches with each kind of result."""
    stalled: list[Fixture] = field(default_factory=list)
    """The earliest that timed out."""

    @property
    def games(self) -> int:
        return self.totals["games"]

    def add(self, fixture: Fixture, match: Match, examples: int) -> None:
        result, seats = match.result, fixture.seats
        assert result is not None and match.usage is not None
        self.totals["games"] += 1
        self.totals["decisions"] += match.decisions
        self.endings[
            fixture.pairing, result.kind, None if result.winner is None else seats[result.winner]
        ] += 1
        self.lengths[result.turns] += 1
        if result.kind == "timeout":
            self.stalled = sorted([*self.stalled, fixture])[:MOST_WATCHED]
        if result.kind == "loop":
            self.loops[result.cards] += 1
        for (seat, card, number), count in match.usage.items():
            if count > 0:
                use = (seats[seat], card, number)
                self.uses[use] += count
                self.matches_with[use] += 1
                if not number and seat == result.winner:
                    self.wins_with[use] += 1
        self._remember(result.kind, [fixture], examples)

    def merge(self, other: "Tally", examples: int) -> None:
        for part in fields(self):
            if isinstance(counter := getattr(self, part.name), Counter):
                counter.update(getattr(other, part.name))
        self.stalled = sorted(self.stalled + other.stalled)[:MOST_WATCHED]
        for kind, fixtures in other.examples.items():
            self._remember(kind, fixtures, examples)

    def _remember(self, kind: str, fixtures: list[Fixture], most: int) -> None:
        if most:
            self.examples[kind] = sorted([*self.examples.get(kind, ()), *fixtures])[:most]
