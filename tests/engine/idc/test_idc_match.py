"""What a scenario can't show: the deal, who is asked when, and blocks against a count of every case."""

import itertools
import random

import pytest

from cardwright.effects import abilities as a
from cardwright.effects import expressions as x
from cardwright.effects import rules as r
from cardwright.effects import steps as s
from cardwright.engine import zones
from cardwright.engine.cards import Catalog
from cardwright.engine.chance import Chance
from cardwright.engine.decisions import Move, Refused, SetupError
from cardwright.engine.idc import MATCH, turn
from cardwright.engine.start import start_match
from tests.support.engine import bundle_of, card

HEAL = a.Activated(a.Spell(1), (s.Heal(x.This(), "health", x.Number(1)),))
GOD = card("God", "god", HEAL, attack=0, health=20)
CARDS = Catalog(bundle_of("idc", [GOD, card("Page", "combatant", attack=1, health=2)]))
DECK = {"God": 1, "Page": 23}
PASS = Move("pass")


def sizes(match, pile):
    return [len(seat.piles[pile]) for seat in match.seats]


def magic(match):
    return [seat.resources["magic"] for seat in match.seats]


def test_each_is_dealt_five_of_23_and_the_first_player_draws_and_has_the_only_magic():
    match = start_match(CARDS, [DECK, DECK], first=1, asks_all=True)
    assert (sizes(match, "hand"), sizes(match, "deck"), magic(match)) == ([5, 6], [18, 17], [0, 4])
    assert [match.name(thing) for seat in match.seats for thing in seat.board] == ["God", "God"]


def test_the_starting_hand_is_a_switch():
    match = start_match(CARDS, [DECK, DECK], first=0, rules={"starting_hand": 2}, asks_all=True)
    assert sizes(match, "hand") == [3, 2]


@pytest.mark.parametrize(("dice", "first"), [([5, 2], 0), ([3, 3, 1, 6], 1)])
def test_the_higher_die_starts_and_ties_are_rolled_again(dice, first):
    match = MATCH(chance=Chance(dice=dice))
    match.deal([[CARDS.card("God")]] * 2, None)
    assert (match.first_player, match.chance.dice) == (first, ())


@pytest.mark.parametrize("gods", [0, 2])
def test_a_deck_needs_one_god(gods):
    with pytest.raises(SetupError, match="exactly one god"):
        start_match(CARDS, [DECK, {**DECK, "God": gods}])


def test_players_alternate_until_two_passes_in_a_row():
    match = start_match(CARDS, [DECK, DECK], first=0, asks_all=True)
    while match.turn < 2 or match.phase == "play":
        match.apply(match.pending.options[-1])
    asked = []
    for move in ("cast", "cast", "pass", "cast", "cast", "pass", "pass"):
        assert match.phase == "first spell"
        asked.append(match.pending.player)
        match.apply(next(option for option in match.pending.options if option.verb == move))
    assert (asked, match.phase, magic(match)) == ([1, 0, 1, 0, 1, 0, 1], "attack", [2, 2])


def test_any_move_is_either_legal_or_refused_with_a_reason():
    match, pick = start_match(CARDS, [DECK, DECK], asks_all=True), random.Random(1).choice
    verbs = ("play", "cast", "activate", "pass", "attack", "done", "block", "hold", "assign", "dance")
    while match.result is None and match.turn < 12:
        parts = (None, -1, 1, 99, *list(match.units)[-3:])
        for move in (Move(pick(verbs), pick(parts), pick(parts)) for _ in range(20)):
            assert match.describe(move)
            if match.refusal(move) is None:
                assert move in match.pending.options or move.verb == "play"
        match.apply(pick(match.pending.options))


def at_blocks(barred, attackers=3, blockers=4):
    """A match at its first block, where each (blocker, attacker) of `barred` is forbidden by card text."""
    cards = [GOD, *(card(f"A{n}", "combatant", attack=1, health=1) for n in range(attackers))]
    for n in range(blockers):
        others = [x.Units("both", (x.Has("card", f"a{held}"),)) for blocker, held in barred if blocker == n]
        rules = tuple(r.Restriction(x.This(), "block", other) for other in others)
        cards.append(card(f"B{n}", "combatant", a.Continuous(None, rules), attack=1, health=1))
    catalog, match = Catalog(bundle_of("idc", cards)), MATCH(asks_all=True)
    for player, (letter, count) in enumerate((("A", attackers), ("B", blockers))):
        match.seat_god(match.add(catalog.card("God"), player, "hand"), player)
        for n in range(count):
            zones.enter(match, match.add(catalog.card(f"{letter}{n}"), player, "hand"), player, n + 1)
    match.turn = 3
    turn.resume(match)
    match.advance()
    for move in (PASS, PASS, *(Move("attack", thing) for thing in match.minions(0)), Move("done")):
        match.apply(move)
    return match


def declarations(match):
    if match.phase != "block":
        yield frozenset((int(match.name(b)[1]), int(match.name(held)[1])) for b, held in match.blocks)
        return
    for move in match.pending.options:
        twin = match.clone()
        twin.apply(move)
        yield from declarations(twin)


@pytest.mark.parametrize("seed", range(25))
def test_the_blocks_on_offer_are_exactly_those_that_cover_the_most_attackers(seed):
    luck = random.Random(seed)
    barred = {pair for pair in itertools.product(range(4), range(3)) if luck.random() < seed / 30}
    legal = []
    for picks in itertools.product((None, 0, 1, 2), repeat=4):
        pairs = frozenset((blocker, held) for blocker, held in enumerate(picks) if held is not None)
        if not pairs & barred and all(picks.count(held) <= 3 for held in range(3)):
            legal.append((len({held for _, held in pairs}), pairs))
    most = max(covered for covered, _ in legal)
    assert set(declarations(at_blocks(barred))) == {pairs for covered, pairs in legal if covered == most}


def test_a_block_out_of_order_is_refused():
    match = at_blocks(set())
    with pytest.raises(Refused, match="B0 is next"):
        match.apply(Move("block", match.minions(1)[1], match.minions(0)[0]))
