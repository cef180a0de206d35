"""The surface of a match."""

import subprocess
import sys
from collections import Counter

import pytest

import cardwright
from cardwright.diagnostics import DiagnosticError
from cardwright.effects.abilities import Activated, Spell, Trait, Triggered
from cardwright.effects.expressions import Event, Number, This
from cardwright.effects.steps import Attempt, ChangeStat, Repeat
from cardwright.engine.chance import Chance, OutOfChance
from cardwright.engine.decisions import Move, Refused, SetupError
from cardwright.engine.start import start_match
from tests.support.engine import bundle_of, card, play_out, snapshot

ARMOR = ChangeStat(This(), "armor", "gain", Number(1))
PAWN = card("Pawn", "troop", attack=3, life=4, colors=["red"])
CHIEF = card("Chief", "hero", life=35)
DECK = {"Chief": 1, "Pawn": 20, "Skull Gem": 10, "Red Gem": 15, "Blue Gem": 10}
PLAIN = bundle_of("gow", [PAWN, CHIEF])


def led_by(*effects):
    hero = card("Echo", "hero", *effects, life=35)
    return start_match(bundle_of("gow", [hero, PAWN]), [{"Echo": 1, "Pawn": 9}, {"Pawn": 9}], first=0)


def moves(match, verb):
    return [move for move in match.pending.options if move.verb == verb]


def test_a_match_starts_with_heroes_and_five_cards_and_then_the_first_draw():
    match = start_match(PLAIN, [DECK, DECK], first=1)
    sizes = [[len(seat.piles[name]) for name in ("hand", "deck", "pond", "gem deck")] for seat in match.seats]
    assert sizes == [[5, 25, 0, 25], [6, 24, 1, 24]]
    assert [[match.name(thing) for thing in seat.board] for seat in match.seats] == [["Chief"], ["Chief"]]
    assert (match.pending.player, match.seats[1].resources) == (1, {"ap": 1})


def test_the_starting_hand_is_a_switch():
    match = start_match(PLAIN, [DECK, DECK], first=0, rules={"starting_hand": 7})
    assert len(match.seats[1].piles["hand"]) == 7


def test_a_coin_decides_who_starts():
    firsts = Counter(start_match(PLAIN, [DECK, DECK], seed=seed).first_player for seed in range(200))
    assert 70 < firsts[0] < 130


@pytest.mark.parametrize(
    "answer",
    [
        None,
        3,
        "end turn",
        [],
        Move("fly"),
        Move("play", 999, 2),
        Move("attack", 0, 0),
        Move("cast", 0, 1),
        Move("swap", None, 9),
        Move("attach", "x"),
    ],
)
def test_a_refused_answer_changes_nothing(answer):
    match = start_match(PLAIN, [DECK, DECK], first=0)
    before = snapshot(match)
    with pytest.raises(Refused, match=r"\w+ \w+"):
        match.apply(answer)
    assert snapshot(match) == before


@pytest.mark.parametrize(
    ("decks", "message"),
    [
        ([DECK], "two decks"),
        ([DECK, {"Pwan": 1}], 'no card "Pwan"'),
        ([DECK, {"Pawn": -1}], "whole number"),
        ([DECK, {"Chief": 2}], "2 Heroes"),
    ],
)
def test_decks_that_make_no_match_are_refused(decks, message):
    with pytest.raises(SetupError, match=message):
        start_match(PLAIN, decks)


def test_conceding_ends_the_match():
    match = start_match(PLAIN, [DECK, DECK])
    match.concede(0)
    assert (match.result.winner, match.pending) == (1, None)
    assert match.refusal(Move("end turn")) == "The match is over."


def test_the_log_is_kept_only_when_asked_and_hides_draws():
    assert start_match(PLAIN, [DECK, DECK]).log is None
    match = start_match(PLAIN, [{"Pawn": 9}, DECK], first=0, log=True, names=("Red", "Blue"))
    assert "Red drew Pawn." in [line.seen_by(0) for line in match.log]
    assert "Red drew a card." in [line.seen_by(1) for line in match.log]
    assert not any("Pawn" in line.seen_by(1) for line in match.log)


def test_an_imagined_match_owes_nothing_to_what_is_hidden():
    match = start_match(PLAIN, [DECK, DECK], first=0)
    other = match.clone()
    piles = other.seats[1].piles
    piles["hand"], piles["deck"] = piles["deck"][-5:], piles["hand"] + piles["deck"][:-5]
    other.seats[0].piles["deck"].reverse()
    other.seats[0].piles["gem deck"].reverse()
    other.chance = Chance(99)
    imagined = match.imagined_by(0, seed=5)
    assert snapshot(imagined) == snapshot(other.imagined_by(0, seed=5))
    assert imagined.seats[0].piles["hand"] == match.seats[0].piles["hand"]


def test_usage_counts_plays_and_abilities():
    match = led_by(Activated(Spell(0), (ARMOR,)))
    match.usage = Counter()
    for verb in ("cast", "cast", "play"):
        match.apply(moves(match, verb)[0])
    assert match.usage == {(0, "echo", 1): 2, (0, "pawn", 0): 1}


@pytest.mark.parametrize("steps", [(ARMOR,), (Attempt((ARMOR,), optional=True),)])
def test_an_endless_chain_ends_the_match_and_names_its_cards(steps):
    echo = Triggered(Trait(0, advanced=True), (Event("gain stat", target=This()),), steps)
    match = led_by(Activated(Spell(0), (ARMOR,)), echo)
    match.apply(moves(match, "cast")[0])
    while match.result is None:
        match.apply(True)
    assert (match.result.kind, match.result.winner, match.result.cards) == ("loop", None, ("Echo",))


def test_a_long_repeat_is_played_to_its_end():
    match = led_by(Activated(Spell(0), (Repeat(Number(20_000), (ARMOR,)),)))
    [cast] = moves(match, "cast")
    before = match.stat(cast.card, "armor")
    match.apply(cast)
    assert (match.result, match.stat(cast.card, "armor")) == (None, before + 20_000)


def test_a_vast_repeat_is_a_loop():
    match = led_by(Activated(Spell(0), (Repeat(Number(10**9), (ARMOR,)),)))
    match.apply(moves(match, "cast")[0])
    assert match.result.cards == ("Echo",)


def test_free_moves_are_not_offered_for_ever_and_cannot_go_on_for_ever():
    match = start_match(PLAIN, [{"Pawn": 9}, {"Pawn": 9}], first=0, asks_all=True)
    match.apply(Move("end turn"))
    for slot in (2, 5):
        match.apply(next(move for move in moves(match, "play") if move.target == slot))
    (swap,) = moves(match, "swap")
    match.apply(swap)
    assert not moves(match, "swap")
    for _ in range(1000):
        if match.result is None:
            match.apply(swap)
    assert match.result.kind == "loop"


def test_seeds_differ():
    logs = set()
    for seed in range(3):
        match = start_match(PLAIN, [DECK, DECK], seed=seed, first=0, log=True)
        play_out(match, 0)
        logs.add(tuple(match.log))
    assert len(logs) == 3


def test_dice_are_fair_and_a_script_runs_out():
    chance = Chance(1)
    counts = Counter(chance.die() for _ in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())
    scripted = Chance(dice=[4], coins=["tails"])
    assert (scripted.copy().die(), scripted.die(), scripted.heads()) == (4, 4, False)
    with pytest.raises(OutOfChance):
        scripted.die()


def test_a_match_runs_from_a_bundle_file_with_no_parser(tmp_path):
    hero = card("Echo", "hero", Activated(Spell(1), (ARMOR,)), life=5)
    path = tmp_path / "effects.json"
    path.write_text(bundle_of("gow", [hero, PAWN]).dumps(), "utf-8")
    script = """
import random, sys, cardwright
deck = {"Echo": 1, "Pawn": 20, "Skull Gem": 10, "Red Gem": 25}
match = cardwright.start_match(cardwright.load_bundle(sys.argv[1]), [deck, deck], seed=3)
pick = random.Random(0).choice
while match.result is None:
    match.apply(pick(match.pending.options))
print(match.result.kind, [name for name in sys.modules if name.startswith(("lark", "cardwright.language"))])
"""
    done = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "win []"


@pytest.mark.parametrize(
    "content", [None, b"", b"\xff\xfe\x00", b"[]", b'{"format": "cardwright-effects", "version": 2}']
)
def test_a_file_that_is_no_bundle_gets_a_plain_error(tmp_path, content):
    path = tmp_path / "effects.json"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(DiagnosticError) as caught:
        cardwright.load_bundle(path)
    assert caught.value.diagnostics[0].place.file.endswith("effects.json")
