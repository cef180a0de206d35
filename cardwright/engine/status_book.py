"""The statuses of a game and a project, prepared once for any number of matches."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files
from string import capwords

from cardwright.effects.abilities import Triggered
from cardwright.effects.bundle import BundleCard, BundleStatus, read_status
from cardwright.engine.cards import CardAbility, CardSpec

_NUMBER = re.compile(r'"\{(\w+)\}"')
"""In a game's file of statuses, a number that is a switch."""


class StatusBook:
    """`own` adds to the game's `usual` statuses, or restates parts of them."""

    def __init__(self, usual: Sequence[BundleStatus], own: Sequence[BundleStatus]) -> None:
        known = {status.id: status for status in usual}
        for status in own:
            old = known.get(status.id, status)
            abilities = old.abilities if status.abilities is None else status.abilities
            known[status.id] = replace(status, abilities=abilities, lasts=status.lasts or old.lasts)
        every = known.values()
        self.names = {s.id: s.name for s in every}
        self.negative = tuple(s.id for s in every if s.polarity == "negative")
        self.positive = tuple(s.id for s in every if s.polarity == "positive")
        self.turns = {s.id: s.lasts for s in every if isinstance(s.lasts, int)}
        self.unstated = tuple(s.id for s in every if s.polarity == "negative" and s.lasts is None)
        """The negative ones that don't say how long they last, which a game may have a rule for."""
        self.restated = frozenset(s.id for s in own if s.abilities is not None)
        """Those that do what a project's lines say, and nothing that the game has for them."""
        self.reended = frozenset(s.id for s in own if s.until is not None)
        """Those that their `until` ends, and no event that the game has for them."""
        self.cards = {s.id: _as_card(s) for s in every if s.abilities or s.until}
        """Those that are defined in card text."""
        self.ticks = self._abilities(ticking=True)
        """What they do in a Status Phase, which runs these itself."""
        self.lines = self._abilities(ticking=False)
        """All else that they give their bearers."""

    def _abilities(self, ticking: bool) -> dict[str, tuple[CardAbility, ...]]:
        return {
            status: found
            for status, card in self.cards.items()
            if (found := tuple(ability for ability in card.abilities if ability.ticks == ticking))
        }

    def printed(self, status: str) -> str:
        return self.names.get(status) or capwords(status)


def status_book(game: str, settings: Mapping[str, int], own: tuple[BundleStatus, ...] = ()) -> StatusBook:
    return _book(game, tuple([(name, settings[name]) for name in _switches(game)]), own)


@cache
def _written(game: str) -> str:
    return files("cardwright.schema").joinpath(f"{game}.statuses.json").read_text(encoding="utf-8")


@cache
def _switches(game: str) -> list[str]:
    return _NUMBER.findall(_written(game))


@lru_cache(maxsize=64)
def _book(game: str, numbers: tuple[tuple[str, int], ...], own: tuple[BundleStatus, ...]) -> StatusBook:
    text = _NUMBER.sub(lambda blank: str(int(dict(numbers)[blank[1]])), _written(game))
    return StatusBook([read_status(status, game) for status in json.loads(text)], own)


def _as_card(status: BundleStatus) -> CardSpec:
    lines = (*(status.abilities or ()), *filter(None, [status.until]))
    card = CardSpec(BundleCard(status.id, status.name, "status", {}, lines))
    for ability in card.abilities:
        ability.ends_status = status.until is not None and ability.number == len(lines)
        kinds = {event.kind for event in ability.part.events} if isinstance(ability.part, Triggered) else ()
        ability.ticks = kinds == {"status phase"} and not ability.ends_status
        ability.status, ability.number, ability.steady = status.id, 0, False
    return card
