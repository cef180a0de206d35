"""What the counters on a unit are worth, going by whom the set's cards put them on."""

from collections import Counter
from weakref import WeakKeyDictionary

from cardwright.effects.expressions import Participant, Ref, Subset
from cardwright.effects.steps import ChangeCounters, Choose, ForEach
from cardwright.effects.walk import all_nodes
from cardwright.engine.cards import Catalog
from cardwright.engine.match import Match
from cardwright.engine.state import Unit

_EACH, _MOST_COUNTED = 90, 10
_BURDENS: WeakKeyDictionary[Catalog, frozenset[str]] = WeakKeyDictionary()


def counters_worth(match: Match, unit: Unit) -> int:
    """To the unit's own side. Plain counters are valued only by what they do."""
    catalog = match.catalog
    if catalog is None:
        return 0
    if catalog not in _BURDENS:
        _BURDENS[catalog] = _burdens(catalog)
    return sum(
        (-_EACH if name in _BURDENS[catalog] else _EACH) * min(count, _MOST_COUNTED)
        for name, count in unit.counters.items()
        if name
    )


def _burdens(catalog: Catalog) -> frozenset[str]:
    """Those that are put on enemies more often than not."""
    votes: Counter[str] = Counter()
    for nodes in (all_nodes(line.effect) for card in catalog.printed for line in card.abilities):
        for step in nodes:
            if isinstance(step, ChangeCounters) and step.name and step.mode == "gain":
                on, picks = step.on, {n.var: n.among for n in nodes if isinstance(n, Choose | ForEach)}
                while isinstance(on, Subset) or (isinstance(on, Ref) and on.var in picks):
                    on = on.of if isinstance(on, Subset) else picks.pop(on.var)
                is_foe = isinstance(on, Participant) or getattr(on, "side", None) == "opponent"
                votes[step.name] += 1 if is_foe else -1
    return frozenset(name for name, count in votes.items() if count > 0)
