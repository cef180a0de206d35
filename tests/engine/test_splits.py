"""Split damage and healing, of any size."""

from statistics import fmean, pstdev

import pytest

from cardwright import start_match
from cardwright.effects import steps as s
from cardwright.effects.abilities import Triggered
from cardwright.effects.expressions import Cards, Event, Has, Number, Units
from cardwright.engine import sharing
from cardwright.engine.match import Match
from cardwright.playtest.bots import make_bot
from tests.support.engine import bundle_of, card

EVERYONE = Units("both")
VAST = 10**9


def gods(*steps, health=VAST, also=()):
    """Two gods, things 0 and 1. The first takes the steps as its turn starts."""
    ability = Triggered(None, (Event("turn start", player="you"), *also), steps)
    cards = [card("One", "god", ability, health=health), card("Two", "god", health=health)]
    return start_match(bundle_of("idc", cards), [{"One": 1}, {"Two": 1}], first=0, asks_all=True)


def wounds(match):
    return [match.stat(thing, "damage") for thing in (0, 1)]


def share(match, wanted):
    while (split := sharing.pending_split(match)) is not None:
        match.apply(0 if split.given[0] + split.lump <= wanted else 1)


@pytest.mark.parametrize("amount", [7, 20_000, VAST - 1])
def test_a_random_split_deals_all_of_its_damage(amount):
    match = gods(s.Damage(EVERYONE, Number(amount), split="random"))
    assert (match.result, sum(wounds(match))) == (None, amount)


@pytest.mark.parametrize("amount", [100, 1_000_000])
def test_a_random_share_is_binomial(amount):
    match = gods()
    draws = [sharing.by_luck(match, amount, 4) for _ in range(400)]
    deviation = (amount * 1 / 4 * 3 / 4) ** 0.5
    for shares in zip(*draws, strict=True):
        assert fmean(shares) == pytest.approx(amount / 4, abs=deviation / 5)
        assert pstdev(shares) == pytest.approx(deviation, rel=0.15)


@pytest.mark.parametrize("amount", [7, 2000, 20_000, VAST - 1])
def test_a_chosen_split_can_be_made_to_the_point(amount):
    match = gods(s.Damage(EVERYONE, Number(amount), split="chosen"))
    share(match, amount // 3)
    assert (match.result, wounds(match)) == (None, [amount // 3, amount - amount // 3])


def test_split_healing_stops_at_each_units_wounds():
    match = gods(s.Damage(EVERYONE, Number(30_001)), s.Heal(EVERYONE, "health", Number(50_000), split=True))
    while sharing.pending_split(match):
        match.apply(match.pending.options[0])
    assert (match.result, wounds(match)) == (None, [0, 2 * 30_001 - 50_000])


def test_a_split_that_sets_itself_off_is_still_a_loop():
    match = gods(s.Damage(EVERYONE, Number(5000), split="random"), also=[Event("damage")])
    assert (match.result.kind, match.result.cards) == ("loop", ("One",))


def test_greedy_gives_each_enemy_just_enough():
    troops = Units("opponent", (Has("type", "troop"),))
    volley = Triggered(
        None, (Event("turn start", player="you"),), (s.Damage(troops, Number(60), split="chosen"),)
    )
    muster = Triggered(None, (Event("turn start", player="you"),), (s.Summon(Cards("hand", "you")),))
    lives = {"Ogre": 50, "Elf": 10, "Imp": 20, "Orc": 30}
    cards = [card("Archer", "hero", volley, life=9), card("Chief", "hero", muster, life=9)]
    cards += [card(name, "troop", life=life, attack=1, rarity="common") for name, life in lives.items()]
    decks = [dict.fromkeys(["Chief", *lives], 1), {"Archer": 1}]
    match, bot = (
        start_match(bundle_of("gow", cards), decks, first=0, asks_all=True),
        make_bot("greedy", "gow", 0),
    )
    while not sharing.pending_split(match):
        match.apply(match.pending.options[-1])
    while sharing.pending_split(match):
        match.apply(bot.choose(match))
    assert {match.name(t): match.stat(t, "life") for t in match.seats[0].board} == {"Chief": 9, "Ogre": 50}


def test_greedy_thinks_no_longer_about_more_damage(monkeypatch):
    clone, clones = Match.clone, []
    monkeypatch.setattr(Match, "clone", lambda match: clones.append(None) or clone(match))

    def tries(amount):
        match, bot = gods(s.Damage(EVERYONE, Number(amount), split="chosen")), make_bot("greedy", "idc", 0)
        clones.clear()
        while sharing.pending_split(match):
            match.apply(bot.choose(match))
        assert wounds(match) == [0, amount]
        return len(clones)

    assert tries(10) == tries(5000)
