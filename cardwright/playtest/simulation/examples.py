"""Saving some of a simulation's matches. The few that are wanted are played again, with a log."""

from collections.abc import Collection, Iterator

from cardwright.playtest.simulation.batch import catalog_of, play_out, set_up
from cardwright.playtest.simulation.plan import Plan
from cardwright.playtest.simulation.tally import Tally
from cardwright.playtest.table.journal import Journal


def saved_matches(
    plan: Plan, tally: Tally, kinds: Collection[str], title: str
) -> Iterator[tuple[str, bytes]]:
    """Each remembered match that ended in one of these ways, with a name for its file."""
    for kind in sorted(tally.examples.keys() & set(kinds)):
        for fixture in tally.examples[kind]:
            one, other = (plan.entrants[index] for index in fixture.seats)
            match = set_up(plan, fixture)
            journal = Journal(match, catalog_of(plan.bundle))
            play_out(plan, fixture, match)
            number = fixture.number * len(plan.pairings) + plan.pairings.index(fixture.pairing) + 1
            origin = f"match {number} of a simulation with seed {plan.seed}"
            saved = journal.saved(title, origin, (one.name, other.name), (str(one.bot), str(other.bot)))
            yield f"{kind}-seed{plan.seed}-{number:04}.json", saved
