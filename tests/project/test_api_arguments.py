"""The public functions say what is wrong with an argument."""

import pytest

import cardwright
from tests.support.files import TROOP, project

DECK = {"Imp": 20, "Skull Gem": 10, "Red Gem": 25}


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    return project(tmp_path_factory.mktemp("set"), {"cards/a.yaml": f"- {{name: Imp, {TROOP}}}"})


def start(loaded, **arguments):
    return cardwright.start_match(**{"cards": loaded.bundle(), "decks": [DECK, DECK], **arguments})


def simulate(loaded, **arguments):
    return cardwright.simulate(**{"cards": loaded, "decks": [DECK, DECK], "games": 1, **arguments})


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda p: start(p, rules={"startng_hand": 3}), ValueError, "startng_hand.*starting_hand"),
        (lambda p: start(p, rules=["starting_hand"]), TypeError, "rules"),
        (lambda p: start(p, cards=p), TypeError, "bundle"),
        (lambda p: start(p, decks=[["Imp"], ["Imp"]]), TypeError, "decks"),
        (lambda p: start(p, decks=DECK), TypeError, "decks"),
        (lambda p: start(p, seed="1"), TypeError, "seed"),
        (lambda p: start(p, names="Al"), TypeError, "names"),
        (lambda p: start(p).stat(0, "lief"), ValueError, "lief"),
        (lambda p: start(p).stat(0, "wet statuses"), ValueError, "wet statuses"),
        (lambda p: start(p).stat(0, 3), TypeError, "stat"),
        (lambda p: start(p).stat(9999, "life"), ValueError, "9999"),
        (lambda p: start(p).stat("Imp", "life"), TypeError, "Imp"),
        (lambda p: start(p).name(-1), ValueError, "-1"),
        (lambda p: start(p).concede(2), ValueError, "0 or 1"),
        (lambda p: simulate(p, cards="site/effects.json"), TypeError, "cards"),
        (lambda p: simulate(p, decks="ab"), TypeError, "decks"),
        (lambda p: simulate(p, decks=DECK), TypeError, "decks"),
        (lambda p: simulate(p, swaps=("Imp", "Ox")), TypeError, "swaps"),
        (lambda p: simulate(p, bot=None), TypeError, "bot"),
        (lambda p: simulate(p, jobs="2"), TypeError, "jobs"),
        (lambda p: cardwright.compile_ability(None, "gow"), TypeError, "text"),
        (lambda p: cardwright.compile_ability("-1: Draw a card.", p.bundle()), TypeError, "game"),
        (lambda p: cardwright.compile_ability("-1: Draw a card.", p, rarity="mithic"), ValueError, "mithic"),
        (lambda p: cardwright.load_project(p.root, 3), TypeError, "game"),
    ],
)
def test_a_faulty_argument(loaded, call, kind, cause):
    with pytest.raises(kind, match=cause):
        call(loaded)


@pytest.mark.parametrize("form", [tuple, list])
def test_a_move_that_equals_an_option_is_taken(loaded, form):
    match, twin = start(loaded, log=True), start(loaded, log=True)
    for _ in range(40):
        option = match.pending.options[0]
        twin.apply(form(option) if match.pending.kind == "move" else option)
        match.apply(option)
    assert (twin.log, twin.pending) == (match.log, match.pending)
    with pytest.raises(cardwright.Refused):
        twin.apply(form(("dance", None, None)))
