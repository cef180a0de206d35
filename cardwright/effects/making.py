"""Which cards an effect makes, through its keywords and statuses too."""

from collections.abc import Iterable, Iterator, Sequence

from cardwright.effects.bundle import Bundle, BundleStatus
from cardwright.effects.steps import Inflict, InflictRandom, Printed, RandomCard
from cardwright.effects.walk import all_nodes


def cards_made(effects: object, statuses: Sequence[BundleStatus] = ()) -> Iterator[str]:
    """By id, maybe with repeats. What those cards make in turn is not among them."""
    pending, unmet = [effects], list(statuses)
    while pending:
        for node in all_nodes(pending.pop()):
            if isinstance(node, Printed):
                yield node.card
            elif isinstance(node, Inflict | InflictRandom):
                for status in [status for status in unmet if _may_give(node, status)]:
                    unmet.remove(status)
                    pending.append(tuple(line.effect for line in status.abilities or ()))


def _may_give(step: Inflict | InflictRandom, status: BundleStatus) -> bool:
    return (
        step.status == status.id
        if isinstance(step, Inflict)
        else step.polarity in (status.polarity, "fitting")
    )


def needed_by(bundle: Bundle, card_ids: Iterable[str]) -> set[str]:
    """These cards, and all that could be made in a match of them."""
    effects = {card.id: tuple(line.effect for line in card.abilities) for card in bundle.cards}
    lines = tuple(line.effect for status in bundle.statuses for line in status.abilities or ())
    # The game's own rules may give a status too.
    pending, found = [*card_ids, *cards_made(lines)], set()
    while pending:
        if (card_id := pending.pop()) not in found:
            found.add(card_id)
            pending += cards_made(effects.get(card_id, ()))
    if any(isinstance(node, RandomCard) for node in all_nodes((lines, *map(effects.get, found)))):
        return found | set(effects)
    return found
