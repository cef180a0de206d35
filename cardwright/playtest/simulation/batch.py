"""Playing a plan's matches. This is all that a worker runs, and it needs only the engine."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from cardwright.effects.bundle import Bundle
from cardwright.engine.cards import Catalog
from cardwright.engine.match import Match
from cardwright.playtest import seating
from cardwright.playtest.simulation.fingerprint import require_release
from cardwright.playtest.simulation.own_bots import Chooser, chooser
from cardwright.playtest.simulation.plan import Batch, Fixture, Plan, Swap
from cardwright.playtest.simulation.tally import Tally


@lru_cache(maxsize=2)
def catalog_of(bundle: str) -> Catalog:
    return Catalog(Bundle.loads(bundle))


def set_up(plan: Plan, fixture: Fixture) -> Match:
    """A fixture's match before the deal. Its luck depends on nothing but the seed and the fixture."""
    seed = seating.derived_seed(plan.seed, fixture.pairing, fixture.number // 2)
    return seating.new_match(catalog_of(plan.bundle), seed)


def play_out(plan: Plan, fixture: Fixture, match: Match, swap: Swap | None = None) -> Match:
    seating.play_to_the_end(match, deal(plan, fixture, match, swap))
    return match


def deal(plan: Plan, fixture: Fixture, match: Match, swap: Swap | None = None) -> list[Chooser]:
    """Deal the decks, and give who answers for each seat."""
    catalog, decks, choosers = catalog_of(plan.bundle), [], []
    for index in fixture.seats:
        _, cards, bot = plan.entrants[index]
        if swap is not None and swap.entrant == index:
            cards = tuple([swap.new if card == swap.old else card for card in cards])
        decks.append(cards)
        seed = seating.derived_seed(plan.seed, fixture.pairing, fixture.number, index)
        choosers.append(chooser(bot, catalog.engine or "", seed))
    seating.deal(match, catalog, decks, 0)
    return choosers


def play_batch(plan: Plan, batch: Batch, stopping: Callable[[], bool] = bool) -> Tally:
    """The tally of a batch, or of as many pairs of matches as were over when `stopping` came true."""
    require_release(plan.release)
    tally = Tally()
    for _, numbers in groupby(batch.numbers, lambda number: number // 2):
        if stopping():
            break
        winners = [_play(plan, Fixture(number, batch.pairing), tally) for number in numbers]
        tally.first_seats[len(winners) - winners.count(None), winners.count(0)] += 1
    return tally


def _play(plan: Plan, fixture: Fixture, tally: Tally) -> int | None:
    """Play a fixture, and again for each swap that touches it. Give the winning seat."""
    match = set_up(plan, fixture)
    match.usage = Counter()
    winner = _winner(play_out(plan, fixture, match))
    tally.add(fixture, match, plan.examples)
    for place, swap in enumerate(plan.swaps):
        if swap.entrant in fixture.pairing:
            seat = fixture.seats.index(swap.entrant)
            again = _winner(play_out(plan, fixture, set_up(plan, fixture), swap))
            before, after = (0 if won is None else 1 if won == seat else -1 for won in (winner, again))
            tally.swapped[place, before, after] += 1
    return winner


def _winner(match: Match) -> int | None:
    return None if match.result is None else match.result.winner
