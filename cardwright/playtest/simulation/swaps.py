"""A project's view of the cards that a simulation swaps."""

from collections.abc import Iterable, Iterator

from cardwright.checks.deck_limits import DeckLimits
from cardwright.engine.decisions import SetupError
from cardwright.playtest.simulation.plan import Plan
from cardwright.project import Project


def old_and_new(project: Project, swap: str) -> tuple[str, str]:
    """The two names in "OLD=NEW". A name may itself hold an equals sign."""
    ways = [(swap[:at].strip(), swap[at + 1 :].strip()) for at, sign in enumerate(swap) if sign == "="]
    if not ways:
        raise SetupError('write it as "Old Card=New Card"')
    return max(ways, key=lambda way: sum(project.named(name) is not None for name in way))


def newcomers(project: Project, swaps: Iterable[tuple[str, str]]) -> list[str]:
    """The ids of the project's cards that are swapped in."""
    return [compiled.card.id for _, new in swaps if (compiled := project.named(new))]


def notes_on_copies(project: Project, plan: Plan) -> Iterator[str]:
    """A swap that breaks a limit on copies is still measured, but that is worth saying."""
    for swap in plan.swaps:
        name, cards, _ = plan.entrants[swap.entrant]
        copies, new = sum(card in (swap.old, swap.new) for card in cards), project.by_id.get(swap.new)
        most = DeckLimits(project.definition).most_copies(new.card) if new else None
        if new and most is not None and copies > most:
            yield f"the swap gives {name} {copies} copies of {new.card.name}; the limit is {most}"
