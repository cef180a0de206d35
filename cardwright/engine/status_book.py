"""The statuses of a game and a project, prepared once for any number of matches."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from string import capwords
from weakref import WeakKeyDictionary

from cardwright.effects.bundle import BundleCard, BundleStatus
from cardwright.engine.cards import CardSpec, Catalog
from cardwright.model.builtin import builtin_definition


class StatusBook:
    """`own` adds to the game's statuses, or restates parts of them."""

    def __init__(self, game: str | None, own: Iterable[BundleStatus] = ()) -> None:
        usual = builtin_definition(game).vocabulary.statuses if game else ()
        known = {s.key: BundleStatus(s.key, s.name, s.polarity, lasts=s.lasts or None) for s in usual}
        for status in own:
            known[status.id] = replace(status, lasts=status.lasts or known.get(status.id, status).lasts)
        every = known.values()
        self.names = {s.id: s.name for s in every}
        self.negative = tuple(s.id for s in every if s.polarity == "negative")
        self.positive = tuple(s.id for s in every if s.polarity == "positive")
        self.turns = {s.id: s.lasts for s in every if isinstance(s.lasts, int)}
        self.unstated = tuple(s.id for s in every if s.polarity == "negative" and s.lasts is None)
        """The negative ones that don't say how long they last, which a game may have a rule for."""
        self.lines = {s.id: _as_card(s) for s in every if s.abilities or s.until}
        """What those that are defined in card text give their bearers."""
        self.restated = frozenset(s.id for s in every if s.abilities is not None)
        """Those that do what their lines say, and nothing that the game has for them."""
        self.reended = frozenset(s.id for s in every if s.until is not None)
        """Those that their `until` ends, and no event that the game has for them."""

    def printed(self, status: str) -> str:
        return self.names.get(status) or capwords(status)


@cache
def usual_statuses(game: str | None) -> StatusBook:
    return StatusBook(game)


_BOOKS: WeakKeyDictionary[Catalog, StatusBook] = WeakKeyDictionary()


def statuses_of(catalog: Catalog) -> StatusBook:
    if not catalog.statuses:
        return usual_statuses(catalog.engine)
    return _BOOKS.get(catalog) or _BOOKS.setdefault(catalog, StatusBook(catalog.engine, catalog.statuses))


def _as_card(status: BundleStatus) -> CardSpec:
    lines = (*(status.abilities or ()), *filter(None, [status.until]))
    card = CardSpec(BundleCard(status.id, status.name, "status", {}, lines))
    for ability in card.abilities:
        ability.ends_status = status.until is not None and ability.number == len(lines)
        ability.status, ability.number, ability.steady = status.id, 0, False
    return card
