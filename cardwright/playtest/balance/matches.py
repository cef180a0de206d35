"""The matches of a `balance` run, as plain data, and the playing of them. A worker runs only this."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from cardwright.effects.bundle import Bundle
from cardwright.engine.cards import Catalog
from cardwright.engine.match import Match
from cardwright.playtest import seating
from cardwright.playtest.simulation.fingerprint import require_release
from cardwright.playtest.simulation.own_bots import Chooser, OwnBot, chooser


class Variant(NamedTuple):
    """A card, by its id, with one number changed."""

    card: str
    field: str
    value: int


class Table(NamedTuple):
    """What all the matches share."""

    bundles: Mapping[Variant | None, str]
    bots: Sequence[str | OwnBot]
    """Two, which change seats from one match to the next."""
    release: str


class Bout(NamedTuple):
    number: int
    seed: int
    decks: tuple[tuple[str, ...], tuple[str, ...]]
    """The first goes first."""
    bots: tuple[int, int]
    """By seat, a place in the table's."""
    variant: Variant | None = None


class Record(NamedTuple):
    bout: Bout
    ending: str
    winner: int | None
    loop: tuple[str, ...] = ()

    @property
    def score(self) -> float:
        """The first player's. A match that nobody won is half to each."""
        return 0.5 if self.winner is None else 1.0 - self.winner


@dataclass
class Records:
    matches: list[Record] = field(default_factory=list)
    """In the order that they came in."""
    uses: Counter[tuple[Variant | None, str, int]] = field(default_factory=Counter)
    """By a card's id, and the number of a printed ability or 0 for its play."""

    @property
    def games(self) -> int:
        return len(self.matches)

    def add(self, other: "Records") -> None:
        self.matches += other.matches
        self.uses.update(other.uses)


@lru_cache(maxsize=16)
def catalog_of(bundle: str) -> Catalog:
    return Catalog(Bundle.loads(bundle))


def seated(table: Table, bout: Bout) -> tuple[Match, list[Chooser]]:
    """The match, dealt and yet to begin, and who answers for each seat."""
    catalog = catalog_of(table.bundles[bout.variant])
    match = seating.new_match(catalog, bout.seed)
    match.usage = Counter()
    seating.deal(match, catalog, bout.decks, 0)
    seeds = (seating.derived_seed(bout.seed, seat) for seat in (0, 1))
    return match, [chooser(table.bots[bot], match.game, next(seeds)) for bot in bout.bots]


def play_bouts(table: Table, bouts: Sequence[Bout], stopping: Callable[[], bool]) -> Records:
    require_release(table.release)
    records = Records()
    for bout in bouts:
        if stopping():
            break
        match, choosers = seated(table, bout)
        result = seating.play_to_the_end(match, choosers)
        records.matches.append(Record(bout, result.kind, result.winner, result.cards))
        for (_, card, number), count in (match.usage or {}).items():
            records.uses[bout.variant, card, number] += count
    return records
