"""What a `balance` run will play: which cards, in which decks, on which seeds."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from random import Random
from typing import NamedTuple

from cardwright.diagnostics import DiagnosticError
from cardwright.diagnostics.wording import quoted
from cardwright.effects.bundle import Bundle
from cardwright.engine.cards import Catalog
from cardwright.engine.decisions import SetupError
from cardwright.engine.start import start_match
from cardwright.model.rulebook import Rulebook
from cardwright.playtest.balance.decks import Built, DeckBuilder, NoDeck
from cardwright.playtest.balance.matches import Bout, Records, Table, Variant, play_bouts
from cardwright.playtest.lineup import faults_of
from cardwright.playtest.seating import derived_seed
from cardwright.playtest.simulation.fingerprint import release
from cardwright.playtest.simulation.planning import one_each
from cardwright.playtest.simulation.runner import Job
from cardwright.project import Project


class Trial(NamedTuple):
    """One `--vary`."""

    asked: tuple[Variant, ...]
    printed: Variant


@dataclass(frozen=True)
class Study:
    project: Project
    bundle: Bundle
    table: Table
    builder: DeckBuilder
    samples: Mapping[str, Built]
    """For each card that can be measured, a legal deck that holds it."""
    left_out: Mapping[str, str]
    """Why each other card can't be, tokens aside."""
    games: int
    seed: int
    format: str | None = None
    trials: tuple[Trial, ...] = ()

    @cached_property
    def places(self) -> dict[str, object]:
        return {card: place for card, place in self.builder.places().items() if card in self.samples}

    @property
    def variants(self) -> list[Variant]:
        return list(dict.fromkeys(v for trial in self.trials for v in (*trial.asked, trial.printed)))

    @property
    def total(self) -> int:
        return self.games * max(1, len(self.variants))

    def stand_ins(self, card: str) -> list[str]:
        return [other for other, place in self.places.items() if place == self.places[card] and other != card]

    def job(self) -> Job[Records]:
        records, play = Records(), partial(play_bouts, self.table)
        return Job(self.total, self._batches, play, self.table.bots, records, records.add)

    def bouts(self) -> Iterator[Bout]:
        return self._paired() if self.trials else self._survey()

    def _batches(self, size: int) -> Iterator[list[Bout]]:
        bouts = self.bouts()
        while batch := list(islice(bouts, size)):
            yield batch

    def _survey(self) -> Iterator[Bout]:
        """Two new decks for each match tell more than the same two played twice. Each card has its turn."""
        shuffle = Random(derived_seed(self.seed, "order"))
        turns = sorted(self.samples, key=lambda _: shuffle.random())
        for number in range(self.games):
            luck, card = Random(derived_seed(self.seed, "decks", number)), turns[number % len(turns)]
            one, other = self._holding(card, luck).cards, self._any(luck, self.samples[card]).cards
            decks = (one, other) if luck.random() < 0.5 else (other, one)
            yield Bout(number, derived_seed(self.seed, number), decks, (number % 2, 1 - number % 2))

    def _paired(self) -> Iterator[Bout]:
        """Two decks play twice on one seed: first one has the card and the other stand-ins, and then the
        reverse. Every value gets the same decks and seeds."""
        for pair, start in enumerate(range(0, self.games, 2)):
            seed, bots = derived_seed(self.seed, pair), (pair % 2, 1 - pair % 2)
            for card in dict.fromkeys(variant.card for variant in self.variants):
                luck = Random(derived_seed(self.seed, "decks", pair))
                one, other = self._holding(card, luck), self._holding(card, luck)
                bare = [self.builder.without(deck, card, self.stand_ins(card), luck) for deck in (one, other)]
                seatings = ((one.cards, bare[1]), (bare[0], other.cards))[: self.games - start]
                for variant in (variant for variant in self.variants if variant.card == card):
                    for number, decks in enumerate(seatings, start):
                        yield Bout(number, seed, decks, bots, variant)

    def _holding(self, card: str, luck: Random) -> Built:
        try:
            return self.builder.deck(luck, card)
        except NoDeck:
            return self.samples[card]

    def _any(self, luck: Random, otherwise: Built) -> Built:
        try:
            return self.builder.deck(luck)
        except NoDeck:
            return otherwise


def make_study(
    project: Project, bots: Sequence[str], games: int, seed: int, format: str | None = None
) -> Study:
    """Raises `SetupError` for wrong usage, `NoDeck`, and `DiagnosticError` if the set itself is at fault."""
    if faults := faults_of(project, ()):
        raise DiagnosticError(*faults)
    seats = one_each(bots, 2)
    bundle = replace(project.bundle(drafts=True), decks=())
    playable = {card.id for card in bundle.cards}
    cards = [compiled.card for compiled in project.cards if not compiled.card.token]
    left_out = {
        card.id: "it has errors, or makes a card that has; see `cardwright check`"
        for card in cards
        if card.id not in playable or faults_of(project, (), [card.id])
    }
    sound = [card for card in cards if card.id not in left_out]
    builder = DeckBuilder(Rulebook(project.definition, format), sound)
    try:
        builder.deck(Random(0))
    except NoDeck as rule:
        aside = f", without the {len(left_out):,} that have errors," if left_out else ""
        raise NoDeck(
            f"The set's cards{aside} make no deck that keeps the limit {quoted(str(rule))}"
        ) from None
    samples = {}
    for card in sorted(card.id for card in sound):
        try:
            samples[card] = builder.deck(Random(card), card)
        except NoDeck as rule:
            left_out[card] = f"no deck was found that holds it and keeps the limit {quoted(str(rule))}"
    if not samples:
        raise NoDeck("The set has no card that a deck could hold")
    try:
        start_match(Catalog(bundle), [Counter(next(iter(samples.values())).cards)] * 2)
    except SetupError as error:
        raise NoDeck(f"The set's legal decks can't be played: {error}") from None
    table = Table({None: bundle.dumps()}, seats, release())
    return Study(project, bundle, table, builder, samples, left_out, games, seed, format)
