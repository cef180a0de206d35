"""Telling abilities apart by play: each is added to a set's decks, and the same matches are played."""

import random
from functools import cache
from itertools import combinations

from cardwright.engine.cards import CardSpec
from cardwright.playtest import seating
from tests.support.engine import card, probing_set

LEADERS = {"gow": "hero", "idc": "god", "duel": "leader"}


@cache
def _decks(game):
    catalog, decks = probing_set(game)
    return [[catalog.card(key) for key in seating.card_list(counts)] for counts in decks]


def _table(game, match):
    """All that the players could see, or come to see, but the log: a line there is no effect."""
    units = [
        (u.id, u.attack + u.aura, u.armor, u.life, u.maximum, u.statuses, u.counters, u.gear)
        for u in match.units.values()
    ]
    # In idc a slot is only a serial number, which any rule may advance.
    slots = [(unit.slot, unit.gems) for unit in match.units.values() if game == "gow"]
    seats = [(seat.board, seat.piles, seat.resources) for seat in match.seats]
    asked = match.pending and (match.pending.player, match.pending.options)
    return (
        match.turn,
        asked,
        units,
        slots,
        seats,
        game == "gow" and match.storm_kind(),
        match.result and match.result[:2],
    )


def _play(game, abilities, seed, holder):
    """The table at each decision of a random match in which cards of the `holder` type also have these."""

    @cache
    def given(spec):
        if spec.type != holder:
            return spec
        made = card(spec.name, spec.type, *(line.effect for line in spec.lines), *abilities, **spec.fields)
        return CardSpec(made)

    decks, pick = _decks(game), random.Random(seed).choice
    match = seating.new_match(probing_set(game)[0], seed)
    match.deal([list(map(given, decks[(seed + seat) % len(decks)])) for seat in (0, 1)], 0)
    match.advance()
    while match.result is None:
        yield _table(game, match)
        match.apply(pick(match.pending.options))
    yield _table(game, match)


def alike(game, variants, given=(), holder=None, matches=30):
    """The pairs of names whose abilities played no differently. `given` abilities set the scene for all."""
    pairs = set(combinations(variants, 2))
    for seed in range(matches):
        plays = {
            name: _play(game, (*given, *abilities), seed, holder or LEADERS[game])
            for name, abilities in variants.items()
        }
        while pairs:
            tables = {name: next(plays[name], None) for name in {name for pair in pairs for name in pair}}
            pairs = {(one, other) for one, other in pairs if tables[one] == tables[other]}
            if not any(tables.values()):
                break
    return sorted(pairs, key=str)
